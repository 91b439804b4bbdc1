/* Faults in shader text. */
#pragma once

#include "suite/util/text.h"
#include "tests/faulty/faults.h"

void rewrite_calls(Text *out, const char *source, const CallRule *rule);
void rewrite_text(Text *out, const char *source, const TextRule *rule);
