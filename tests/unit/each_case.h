/* For tests over the whole catalog. */
#pragma once

#include "suite/catalog/catalog.h"
#include "tests/suites.h"

#define EACH_CASE(test)                                                                            \
    for (const Case *(test) = catalog()->cases; (test) < catalog()->cases + catalog()->count;      \
         (test)++)
/* Check logs every assertion that passes, which is too slow for millions. */
#define require(condition, test)                                                                   \
    ((condition) ? (void)0 : ck_abort_msg("%s: not %s", (test)->name, #condition))
