/* Skips and flakes: one unanchored POSIX extended regular expression a line. */
#pragma once

#include "suite/util/strings.h"
#include "suite/util/text.h"

#include <regex.h>

/* Letter case is ignored. Refuses what is too large, and what would not do as it reads. */
bool compile_regex(regex_t *regex, const char *expression, Text *error);
bool mark_regex_list(const char *path, const Text *contents, bool *set, Text *error);
/* Whether one of them matches a name that is no case's. They have been marked, and so are sound. */
bool regex_files_match(const Strings *paths, const char *name);
bool mark_regex_files(const Strings *paths, bool *set, Text *error);
