/* libFuzzer targets for the files that users hand in. */
#pragma once

#include "suite/util/text.h"

#include <stdint.h>

void fuzz_file(const Text *contents, Text *messages);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_length, const uint8_t *second,
                                 size_t second_length, uint8_t *out, size_t room, unsigned seed);
