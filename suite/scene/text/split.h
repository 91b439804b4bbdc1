/* Cuts a scene file into statements, and those into words. */
#pragma once

#include "suite/scene/text/words.h"

/* A pasted matrix ends at a line whose first word passes this test. */
typedef bool StatementTest(const Text *word);

bool split_words(Words *words, const char *path, const Text *contents, StatementTest *is_statement,
                 Text *error);
