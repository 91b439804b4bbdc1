/* CK_RUN_CASE=NAME runs the tests of test_NAME.c. */
#include "suite/util/memory.h"
#include "tests/program/shell.h"

#include <stdio.h>
#include <stdlib.h>

int sweep_step(void)
{
    const char *text = getenv("SWEEP_STEP");
    const long step = text ? strtol(text, NULL, 10) : 1;
    return step > 1 && step < 100 ? (int)step : 1;
}

int main(void)
{
    static const struct {
        const char *name;
        AddTests *add;
        bool runs_program;
#define TEST_GROUP(name, runs_program) {#name, add_##name##_tests, runs_program},
    } groups[] = {TEST_GROUPS};
    check_set_max_msg_size(1 << 16);
    Suite *suite = suite_create("shadow-cts");
    for (int i = 0; i < COUNT(groups); i++) {
        TCase *tests = tcase_create(groups[i].name);
        tcase_set_timeout(tests, 300);
        tcase_set_tags(tests, groups[i].runs_program ? "program" : "unit");
        if (groups[i].runs_program)
            tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
        groups[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    /* Tests that need more than the system's Mesa run only when they are asked for. */
    if (!getenv("CK_RUN_CASE") && !getenv("CK_INCLUDE_TAGS"))
        setenv("CK_EXCLUDE_TAGS", "mesa25", 0);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner), total = srunner_ntests_run(runner);
    printf("%d passed, %d failed\n", total - failed, failed);
    srunner_free(runner);
    return failed || !total;
}
