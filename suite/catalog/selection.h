/* Which cases to run. A set of cases is one flag for each case of the catalog. */
#pragma once

#include "suite/catalog/catalog.h"
#include "suite/run/options.h"

bool *new_case_set(void);
/* Adds the cases that a pattern matches, and returns how many it does. */
int mark_pattern(const char *pattern, bool *set);
bool mark_caselist(const char *path, const Text *contents, bool *set, Text *error);
/* Adds "Did you mean:" and the nearest names. */
void suggest_names(Text *out, const char *pattern);
/* NULL, with a message, unless the pattern matches one case. */
const Case *one_case(const char *pattern, Text *error);
/* By the patterns, lists, exclusions and shard. */
bool select_cases(const Options *options, bool *set, Text *error);
