/* check-faults LIBRARY CATCHERS RENEWED MODE [GLOB]: checks that the suite catches each fault of
 * the faulty libEGL, and that the cause which it names is the true one. CATCHERS lists, for each
 * fault, cases that have caught it. In the mode "listed" those are tried first, and the rest of the
 * suite only if they fail to; the mode "all" runs the whole suite under each fault. RENEWED gets
 * the list as it should now be. */
#include "suite/util/files.h"
#include "suite/util/lines.h"
#include "tests/faulty/faults.h"
#include "tests/quiet_run.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_PERCENT_NAMED = 80, MOST_CATCHERS = 3, SLICES = 12 };

/* Counts of the cases that pass without the fault and not with it. */
typedef struct {
    int caught, broken, named, misnamed;
    const Case *catchers[MOST_CATCHERS], *first_broken;
    Text first_misnamed;
} Catch;

static Options options;
static Status *clean; /* of each case without a fault, once that is known */

static Run run_under(const char *fault, Selection selection)
{
    setenv("SHADOW_FAULT", fault, 1);
    options.selection = selection;
    return quiet_run(&options, 1);
}

static void learn_clean_statuses(const Run *faulty)
{
    Strings names = {};
    for (const Result *result = faulty->results; result < faulty->results + faulty->count; result++)
        if (status_is_bad(result->verdict.status) && !clean[case_index(result->test)])
            APPEND(names.items, names.count, result->test->name);
    if (!names.count)
        return;
    Run run = run_under("", (Selection){.patterns = names});
    for (int i = 0; i < run.count; i++)
        clean[case_index(run.results[i].test)] = run.results[i].verdict.status;
    run_free(&run);
    free(names.items);
}

static bool names_cause(const Causes *causes, const char *start)
{
    for (int i = 0; i < mistake_count && start; i++)
        if (causes->fits[i] && strncmp(mistakes[i].cause, start, strlen(start)) == 0)
            return true;
    return false;
}

/* The first case that names the cause leads; the others come from other families. */
static void keep_catcher(Catch *catch, const Case *test, bool leads)
{
    if (leads && catch->catchers[0]) {
        catch->catchers[0] = test;
        return;
    }
    for (int i = 0; i < MOST_CATCHERS; i++) {
        if (!catch->catchers[i])
            catch->catchers[i] = test;
        if (catch->catchers[i]->family == test->family)
            return;
    }
}

static void count_catch(Catch *catch, const Fault *fault, const Result *result)
{
    const Verdict *verdict = &result->verdict;
    /* A shader that the fault broke proves nothing about values. */
    if (verdict->status != STATUS_FAIL ||
        (fault->effect == CHANGES_VALUE && !verdict->wrong.count)) {
        catch->first_broken = catch->broken++ ? catch->first_broken : result->test;
        return;
    }
    const bool named = names_cause(&verdict->causes, fault->cause);
    keep_catcher(catch, result->test, named && !catch->named);
    catch->caught++;
    catch->named += named;
    if (!named && names_cause(&verdict->causes, "") && !catch->misnamed++) {
        text_add(&catch->first_misnamed, "%s\n  ", result->test->name);
        describe_causes(&catch->first_misnamed, &verdict->causes);
    }
}

static void try_cases(Catch *catch, const Fault *fault, Selection selection)
{
    Run run = run_under(fault->name, selection);
    learn_clean_statuses(&run);
    for (const Result *result = run.results; result < run.results + run.count; result++)
        if (status_is_bad(result->verdict.status) &&
            !status_is_bad(clean[case_index(result->test)]))
            count_catch(catch, fault, result);
    run_free(&run);
}

static Catch hunt(const Fault *fault, const Case *const *catchers, bool everywhere)
{
    Catch catch = {};
    Strings names = {};
    for (int i = 0; i < MOST_CATCHERS && !everywhere; i++)
        if (catchers[i])
            APPEND(names.items, names.count, catchers[i]->name);
    if (names.count)
        try_cases(&catch, fault, (Selection){.patterns = names});
    if (catch.caught)
        memcpy(catch.catchers, catchers, sizeof catch.catchers);
    const bool found = catch.caught;
    for (int part = 1; part <= SLICES && !found; part++)
        if (everywhere || !(fault->cause && *fault->cause ? catch.named : catch.caught))
            try_cases(&catch, fault, (Selection){.shard = part, .shard_count = SLICES});
    free(names.items);
    return catch;
}

static bool report(const Fault *fault, const Catch *catch)
{
    printf("%-42s %4d caught, %4d with its cause  %s\n", fault->name, catch->caught, catch->named,
           catch->caught ? catch->catchers[0]->name : "SURVIVED");
    if (catch->broken)
        printf("  (%d more fail in other ways, such as %s)\n", catch->broken,
               catch->first_broken->name);
    if (catch->misnamed)
        printf("  MISNAMED in %d, such as %s", catch->misnamed, catch->first_misnamed.data);
    fflush(stdout);
    return catch->caught && !catch->misnamed;
}

typedef const Case *Catchers[MOST_CATCHERS];

static bool read_catchers(const char *path, Catchers *catchers, Text *error)
{
    Text contents = {};
    if (!read_file(path, &contents, error))
        return false;
    Lines lines = lines_of(path, &contents);
    while (next_line(&lines, error)) {
        char *rest = lines.line.data;
        const char *name = lines.line.length ? next_field(&rest) : "";
        for (int fault = 0; fault < fault_count; fault++)
            for (int i = 0; strcmp(faults[fault].name, name) == 0 && rest && i < MOST_CATCHERS; i++)
                catchers[fault][i] = find_case(next_field(&rest));
    }
    const bool ok = lines_end(&lines);
    text_free(&contents);
    return ok;
}

static bool write_catchers(const char *path, Catchers *catchers, Text *error)
{
    Text contents = {};
    text_add(&contents,
             "# Each fault, and cases that catch it. `make renew-catchers` writes this.\n");
    for (int fault = 0; fault < fault_count; fault++) {
        for (int i = 0; i < MOST_CATCHERS && catchers[fault][i]; i++)
            text_add(&contents, "%s,%s", i ? "" : faults[fault].name, catchers[fault][i]->name);
        text_end_line(&contents);
    }
    const bool ok = write_file(path, &contents, error);
    text_free(&contents);
    return ok;
}

int main(int argc, char **argv)
{
    Text error = {};
    if (argc == 2 && strcmp(argv[1], "--list") == 0) { /* those that change a value */
        for (const Fault *fault = faults; fault < faults + fault_count; fault++)
            if (fault->effect == CHANGES_VALUE)
                puts(fault->name);
        return 0;
    }
    Catchers *catchers = allocate(fault_count, sizeof *catchers);
    bool ok = argc > 4 &&
              parse_options(3, (char *[]){argv[0], "--egl-library", argv[1], nullptr}, &options,
                            &error) &&
              read_catchers(argv[2], catchers, &error);
    clean = allocate(catalog()->count, sizeof *clean);
    int passed = 0, failed = 0, with_cause = 0, named = 0;
    for (int i = 0; i < fault_count && ok; i++) {
        const Fault *fault = &faults[i];
        if (fault->effect == MAKES_TROUBLE ||
            (argc > 5 && fnmatch(argv[5], fault->name, FNM_EXTMATCH) != 0))
            continue;
        Catch catch = hunt(fault, catchers[i], strcmp(argv[4], "all") == 0);
        *(report(fault, &catch) ? &passed : &failed) += 1;
        const bool counts = fault->effect == CHANGES_VALUE && (!fault->cause || *fault->cause);
        with_cause += counts;
        named += counts && catch.named && !catch.misnamed;
        text_free(&catch.first_misnamed);
        memcpy(catchers[i], catch.catchers, sizeof catch.catchers);
        ok = write_catchers(argv[3], catchers, &error);
    }
    printf("%sThe cause is named for %d of the %d faults that have one effect on a value\n"
           "%d passed, %d failed\n",
           text_string(&error), named, with_cause, passed, failed);
    free(catchers);
    free(clean);
    return !ok || failed || !passed || 100 * named < LEAST_PERCENT_NAMED * with_cause;
}
