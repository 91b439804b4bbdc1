/* An unexpected result after other cases may be their doing. A second try, in a new process, tells.
 */
#pragma once

#include "suite/result/result.h"

/* The unexpected results that a new process has confirmed, or shown to be flakes. */
typedef struct {
    const Result **results;
    int count;
    int cases, failures; /* first tries, and the unexpected results among them */
} Precedents;

void add_precedent(Precedents *precedents, const Result *result);
void count_first_try(Precedents *precedents, const Result *result);
/* Whether a few of its kind have been confirmed, and none was a flake. Where a driver gets case
 * after case wrong, those of any kind count, and only a sample is tried again. */
bool has_precedents(const Precedents *precedents, const Result *result);
/* Whether a quarter of all cases fail, and many have done so alone. That spares a listed case too.
 */
bool is_one_of_many(const Precedents *precedents, const Result *result);
/* Makes one result of both tries, and frees the second. With `excused`, a first try that went wrong
 * is not held against the case. */
void take_second_try(Result *result, Result *second, bool excused);
