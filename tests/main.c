/* CK_RUN_CASE=NAME runs one of the groups below. */
#include "suite/util/memory.h"
#include "tests/program/shell.h"

#include <stdio.h>

int main(void)
{
    static const struct {
        const char *name;
        AddTests *add;
        bool runs_program;
    } groups[] = {
        {"model", add_model_tests, false},         {"layout", add_layout_tests, false},
        {"properties", add_property_tests, false}, {"catalog", add_catalog_tests, false},
        {"lists", add_list_tests, false},          {"diagnosis", add_diagnosis_tests, false},
        {"reports", add_report_tests, false},      {"commands", add_command_tests, true},
        {"recovery", add_recovery_tests, true},    {"bad_files", add_bad_file_tests, true},
        {"repro", add_repro_tests, true},          {"deqp", add_deqp_tests, true},
    };
    check_set_max_msg_size(1 << 16);
    Suite *suite = suite_create("shadow-cts");
    for (int i = 0; i < COUNT(groups); i++) {
        TCase *tests = tcase_create(groups[i].name);
        tcase_set_timeout(tests, 300);
        if (groups[i].runs_program)
            tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
        groups[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner), total = srunner_ntests_run(runner);
    printf("%d passed, %d failed\n", total - failed, failed);
    srunner_free(runner);
    return failed || !total;
}
