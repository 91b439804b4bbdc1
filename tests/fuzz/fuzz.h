/* libFuzzer targets for the files that users hand in. */
#pragma once

#include "suite/util/text.h"

#include <stdint.h>

void fuzz_file(const Text *contents, Text *messages);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
