/* Changes to shader text. */
#pragma once

#include "suite/util/text.h"

/* Rewrites calls. In `with`, $F is the function, $1 is an argument, and $>1 is that one and all
 * after it, each behind a comma. */
typedef struct {
    const char *function, *sampler; /* globs */
    int arguments;                  /* 0: any number */
    const char *with;
} CallRule;

/* Replaces each match of an extended regular expression; \1 is a group. */
typedef struct {
    const char *pattern, *with;
} TextRule;

void rewrite_calls(Text *out, const char *source, const CallRule *rule);
void rewrite_text(Text *out, const char *source, const TextRule *rule);
