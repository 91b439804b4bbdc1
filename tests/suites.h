/* Each file of tests adds its own to a TCase. */
#pragma once

#include <check.h>

typedef void AddTests(TCase *tests);

AddTests add_model_tests, add_layout_tests, add_property_tests, add_catalog_tests, add_list_tests,
    add_diagnosis_tests, add_report_tests;
AddTests add_command_tests, add_recovery_tests, add_bad_file_tests, add_repro_tests, add_deqp_tests;

#define assert_contains(haystack, needle)                                                          \
    ck_assert_msg(strstr(haystack, needle), "no \"%s\" in:\n%.3000s", needle, haystack)
#define assert_lacks(haystack, needle)                                                             \
    ck_assert_msg(!strstr(haystack, needle), "\"%s\" in:\n%.3000s", needle, haystack)
