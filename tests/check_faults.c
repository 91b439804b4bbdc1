/* check-faults LIBRARY [GLOB]: runs the whole suite under each fault of the faulty libEGL, and
 * checks that it is caught and that the cause which is named is the true one. */
#include "tests/faulty/faults.h"
#include "tests/quiet_run.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_PERCENT_NAMED = 80 };

/* Counts of the cases that pass without the fault and not with it. */
typedef struct {
    int caught, broken, named, misnamed;
    const Result *first_caught, *first_broken, *first_misnamed;
} Catch;

static bool names_cause(const Causes *causes, const char *start)
{
    for (int i = 0; i < mistake_count && start; i++)
        if (causes->fits[i] && strncmp(mistakes[i].cause, start, strlen(start)) == 0)
            return true;
    return false;
}

static Catch compare_runs(const Fault *fault, const Run *clean, const Run *faulty)
{
    Catch catch = {0};
    for (int i = 0; i < clean->count; i++) {
        const Result *result = &faulty->results[i];
        if (status_is_bad(clean->results[i].finding.status) ||
            !status_is_bad(result->finding.status))
            continue;
        /* A shader that the fault broke proves nothing about values. */
        const bool counts = fault->effect == CHANGES_VALUE ? result->finding.wrong.count
                                                           : result->finding.status == STATUS_FAIL;
        if (counts && !catch.caught++)
            catch.first_caught = result;
        if (!counts && !catch.broken++)
            catch.first_broken = result;
        if (names_cause(&result->finding.causes, fault->cause))
            catch.named++;
        else if (names_cause(&result->finding.causes, "") && !catch.misnamed++)
            catch.first_misnamed = result;
    }
    return catch;
}

static bool report(const Fault *fault, const Catch *catch)
{
    printf("%-36s %4d caught, %4d with its cause  %s\n", fault->name, catch->caught, catch->named,
           catch->caught ? catch->first_caught->test->name : "SURVIVED");
    if (catch->broken)
        printf("  (%d more fail in other ways, such as %s)\n", catch->broken,
               catch->first_broken->test->name);
    if (catch->misnamed) {
        Text causes = {0};
        describe_causes(&causes, &catch->first_misnamed->finding.causes);
        printf("  MISNAMED in %d, such as %s\n  %s", catch->misnamed,
               catch->first_misnamed->test->name, causes.data);
        text_free(&causes);
    }
    fflush(stdout);
    return catch->caught && !catch->misnamed;
}

int main(int argc, char **argv)
{
    Options options;
    Text error = {0};
    if (argc < 2 ||
        !parse_options(3, (char *[]){argv[0], "--egl-library", argv[1], NULL}, &options, &error))
        return 2;
    unsetenv("SHADOW_FAULT");
    Run clean = quiet_run(&options, 1);
    int passed = 0, failed = 0, changing_values = 0, named = 0;
    for (const Fault *fault = faults; fault < faults + fault_count; fault++) {
        if (fault->effect == MAKES_TROUBLE ||
            (argc > 2 && fnmatch(argv[2], fault->name, FNM_EXTMATCH) != 0))
            continue;
        setenv("SHADOW_FAULT", fault->name, 1);
        Run faulty = quiet_run(&options, 1);
        const Catch catch = compare_runs(fault, &clean, &faulty);
        *(report(fault, &catch) ? &passed : &failed) += 1;
        changing_values += fault->effect == CHANGES_VALUE;
        named += fault->effect == CHANGES_VALUE && catch.named && !catch.misnamed;
        run_free(&faulty);
    }
    run_free(&clean);
    printf("The cause is named for %d of the %d faults that change a value\n%d passed, %d failed\n",
           named, changing_values, passed, failed);
    return failed || !passed || 100 * named < LEAST_PERCENT_NAMED * changing_values;
}
