/* Each file of tests adds its own to a TCase. */
#pragma once

#include <check.h>

typedef void AddTests(TCase *tests);

/* The build lists each tests/unit/test_NAME.c and tests/program/test_NAME.c in TEST_GROUPS. */
#define TEST_GROUP(name, runs_program) AddTests add_##name##_tests;
TEST_GROUPS
#undef TEST_GROUP

/* The slowest sweeps of the catalog take every Nth case. N is 1, but for SWEEP_STEP where CI
 * repeats the tests under the sanitizers or an emulator. */
int sweep_step(void);
/* Likewise, how many turns a slow loop test takes. */
int swept(int count);

#define assert_contains(haystack, needle)                                                          \
    ck_assert_msg(strstr(haystack, needle), "no \"%s\" in:\n%.3000s", needle, haystack)
#define assert_lacks(haystack, needle)                                                             \
    ck_assert_msg(!strstr(haystack, needle), "\"%s\" in:\n%.3000s", needle, haystack)
