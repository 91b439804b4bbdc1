/* The command line of a translator: words as a shell would split them, though none reads them. */
#pragma once

#include "suite/util/strings.h"
#include "suite/util/text.h"

typedef enum { PLACE_STAGE, PLACE_IN, PLACE_OUT, PLACE_COUNT } Placeholder;

/* The words last for good. */
bool split_command(const char *command, Strings *words, Text *error);
/* The word, with each placeholder replaced. */
void fill_word(Text *out, const char *word, const char *const values[PLACE_COUNT]);
