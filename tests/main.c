/* Runs a group of tests on each core. CK_RUN_CASE=NAME runs the tests of test_NAME.c, and
 * TEST_TIMES=FILE adds a line there with the CPU time of each test that passes. */
#include "suite/util/clock.h"
#include "suite/util/memory.h"
#include "suite/util/system.h"
#include "tests/program/shell.h"
#include "tests/times.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

int sweep_step(void)
{
    const char *text = getenv("SWEEP_STEP");
    const long step = text ? strtol(text, nullptr, 10) : 1;
    return step > 1 && step < 100 ? (int)step : 1;
}

int swept(int count)
{
    return (count + sweep_step() - 1) / sweep_step();
}

static const struct {
    const char *name;
    AddTests *add;
    bool runs_program;
#define TEST_GROUP(name, runs_program) {#name, add_##name##_tests, runs_program},
} groups[] = {TEST_GROUPS};

typedef struct {
    int failed, total;
} Counts;

static const char *group_name;

static void note_time(void)
{
    FILE *file = getenv("TEST_TIMES") ? fopen(getenv("TEST_TIMES"), "a") : nullptr;
    if (!file)
        return;
    fprintf(file, "%.2f %s %s\n", cpu_seconds() + children_cpu_seconds(), group_name, tcase_name());
    fclose(file);
}

static Counts run_group(int index)
{
    group_name = groups[index].name;
    Suite *suite = suite_create("shadow-cts");
    TCase *tests = tcase_create(groups[index].name);
    tcase_set_timeout(tests, 300);
    tcase_set_tags(tests, groups[index].runs_program ? "program" : "unit");
    tcase_add_checked_fixture(tests, nullptr, note_time);
    if (groups[index].runs_program)
        tcase_add_checked_fixture(tests, enter_scratch_folder, leave_scratch_folder);
    groups[index].add(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    const Counts counts = {srunner_ntests_failed(runner), srunner_ntests_run(runner)};
    if (counts.failed || (counts.total && getenv("CK_VERBOSITY")))
        srunner_print(runner, CK_ENV);
    srunner_free(runner);
    return counts;
}

int main(void)
{
    check_set_max_msg_size(1 << 16);
    /* Tests that need more than the system's Mesa run only when they are asked for. */
    if (!getenv("CK_RUN_CASE") && !getenv("CK_INCLUDE_TAGS"))
        setenv("CK_EXCLUDE_TAGS", "mesa25", 0);
    Counts *counts = mmap(nullptr, sizeof(Counts[COUNT(groups)]), PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    /* Those that run the program come last in the table, and take longest. */
    for (int i = COUNT(groups) - 1, running = 0; i >= 0; i--) {
        counts[i] = (Counts){1, 1}; /* unless it ends well */
        if (fork() == 0) {
            counts[i] = run_group(i);
            return 0;
        }
        if (++running >= usable_cores())
            running -= wait(nullptr) > 0;
    }
    while (wait(nullptr) > 0)
        continue;
    Counts all = {};
    for (int i = 0; i < COUNT(groups); i++) {
        all.failed += counts[i].failed;
        all.total += counts[i].total;
    }
    printf("%d passed, %d failed\n", all.total - all.failed, all.failed);
    return all.failed || !all.total;
}
