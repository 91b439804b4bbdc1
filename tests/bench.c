/* bench peer [COMMAND] | exploring | work [OPTION...]: time, memory and work of the suite, with the
 * shader cache off. docs/performance.md says what each measures. */
#include "suite/cli/commands.h"
#include "suite/cli/fuzz_loop.h"
#include "suite/cli/probe_driver.h"
#include "suite/util/clock.h"
#include "suite/util/memory.h"
#include "tests/quiet_run.h"
#include "tests/times.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { MOST_REPEATS = 100, EXPLORED_SCENES = 1000 };

typedef struct {
    double wall, cpu;
} Times;

/* Of this process and the children that it has waited for. */
static Times now(void)
{
    return (Times){wall_seconds(), cpu_seconds() + children_cpu_seconds()};
}

static Times since(Times start)
{
    const Times end = now();
    return (Times){end.wall - start.wall, end.cpu - start.cpu};
}

typedef struct {
    int cases, programs, draws, probes, error_checks;
    double wall, cpu, driver;
    long peak;
} Sums;

static Sums sum_results(const Run *run, const Family *family)
{
    Sums sums = {};
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        const Verdict *verdict = &result->verdict;
        if (family && result->test->family != family)
            continue;
        sums.cases++;
        sums.programs += verdict->work.programs;
        sums.draws += verdict->work.draws;
        sums.error_checks += verdict->work.error_checks;
        sums.probes += verdict->probes;
        sums.wall += result->seconds;
        sums.cpu += verdict->cpu_seconds;
        sums.driver += verdict->work.driver_seconds;
        sums.peak = verdict->peak_kilobytes > sums.peak ? verdict->peak_kilobytes : sums.peak;
    }
    return sums;
}

static void print_row(const char *name, Sums sums)
{
    printf("%-11s %6d %9d %6d %8d %11d %7.2f %7.2f %8ld\n", name, sums.cases, sums.programs,
           sums.draws, sums.probes, sums.error_checks, sums.wall, sums.cpu, sums.peak / 1024);
}

/* `arguments` start with a name for the program, and end with null. */
static Options options_from(char **arguments)
{
    int count = 0;
    while (arguments[count])
        count++;
    Options options;
    Text error = {};
    if (!parse_options(count, arguments, &options, &error))
        exit(conclude(EXIT_USAGE, &error));
    return options;
}
#define OPTIONS(...) options_from((char *[]){"bench", __VA_ARGS__, nullptr})

static Times measure(Options options, int rounds, bool in_detail)
{
    const Times start = now();
    Run run = quiet_run(&options, rounds);
    const Times times = since(start);
    const Sums all = sum_results(&run, nullptr);
    if (in_detail) {
        printf("%s, %s\n\nfamily       cases  programs  draws   probes  glGetError  wall s   CPU s "
               " peak MB\n",
               driver_identity(&run)->renderer, driver_identity(&run)->version);
        for (const Family *const *family = families; *family; family++)
            print_row((*family)->name, sum_results(&run, *family));
        print_row("all", all);
        puts("");
    }
    printf("--jobs %d, %d cases: %.1f s wall, %.1f s CPU (%.1f%% outside the driver), largest "
           "worker %ld MB\n",
           options.workers.jobs, all.cases, times.wall, times.cpu,
           100 * (1 - all.driver / times.cpu), all.peak / 1024);
    fflush(stdout);
    run_free(&run);
    return times;
}

/* The fuzz loop alone: no failure is shrunk. */
static void measure_exploring(void)
{
    const Options options = OPTIONS("--jobs", "1");
    Run run = {};
    Text error = {};
    Pool *pool = pool_new(&options.workers);
    if (probe_driver(&options, pool, &run, &error) != EXIT_AS_EXPECTED)
        exit(conclude(EXIT_NO_DRIVER, &error));
    const Caps *caps[API_COUNT];
    for (Api api = 0; api < API_COUNT; api++)
        caps[api] =
            run.contexts[api].facts.info.available ? &run.contexts[api].facts.caps : nullptr;
    const Times start = now();
    FuzzLoop loop = {
        .generator = generator_new(1, caps), .count = EXPLORED_SCENES, .deadline = INFINITY};
    if (!loop.generator) {
        text_add(&error, "the driver has no shadow samplers to explore");
        exit(conclude(EXIT_NO_DRIVER, &error));
    }
    run_fuzz_loop(&loop, pool);
    pool_free(pool);
    const Times times = since(start);
    printf("exploring, %ld scenes: %.0f a second of CPU time (%.0f%% in the driver)\n",
           loop.effort.scenes, (double)loop.effort.scenes / times.cpu,
           100 * loop.effort.driver_seconds / times.cpu);
    generator_free(loop.generator);
    run_free(&run);
}

static Times measure_command(const char *command)
{
    const Times start = now();
    const int status = system(command); // NOLINT(cert-env33-c): running it is the point
    if (status != 0)
        printf("'%s' ended with status %d\n", command,
               WIFEXITED(status) ? WEXITSTATUS(status) : status);
    return since(start);
}

static int ascending(const void *left, const void *right)
{
    const double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static void print_median(const char *what, double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    printf("%s: %.2f (the median of %d, from %.2f to %.2f)\n", what,
           (values[(count - 1) / 2] + values[count / 2]) / 2, count, values[0], values[count - 1]);
}

/* A shared machine changes pace from minute to minute, so one pair of runs can mislead. */
static void take_turns(const char *peer, int turns)
{
    double speedups[MOST_REPEATS], whole[MOST_REPEATS], quick[MOST_REPEATS];
    for (int i = 0; i < turns; i++) {
        const Times all = measure(OPTIONS("--jobs", "1"), 1, i == 0);
        const Times other = *peer ? measure_command(peer) : all;
        if (*peer)
            printf("peer: %.1f s wall, %.1f s CPU\n", other.wall, other.cpu);
        const Times one = measure(OPTIONS("--quick", "--jobs", "1"), 1, false);
        speedups[i] = one.wall / measure(OPTIONS("--quick", "--jobs", "2"), 1, false).wall;
        whole[i] = all.cpu / other.cpu;
        quick[i] = one.cpu / other.cpu;
    }
    print_median("--jobs 2 against --jobs 1, times as fast", speedups, turns);
    if (*peer) {
        print_median("CPU time against the peer, the catalog", whole, turns);
        print_median("CPU time against the peer, --quick", quick, turns);
    }
}

static int count_setting(const char *name, int usual)
{
    const char *text = getenv(name);
    char *end = nullptr;
    const long count = text ? strtol(text, &end, 10) : usual;
    if (count < 1 || count > MOST_REPEATS || (end && *end)) {
        fprintf(stderr, "bench: %s must be a number from 1 to %d, not '%s'\n", name, MOST_REPEATS,
                text);
        exit(2);
    }
    return (int)count;
}

int main(int argc, char **argv)
{
    const char *part = argc > 1 ? argv[1] : "";
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    if (strcmp(part, "peer") == 0) {
        take_turns(argc > 2 ? argv[2] : "", count_setting("PAIRS", 3));
    } else if (strcmp(part, "exploring") == 0) {
        measure_exploring();
    } else if (strcmp(part, "work") == 0) {
        measure(options_from(argv + 1), count_setting("ROUNDS", 1), true);
    } else {
        fputs("usage: bench peer [COMMAND] | exploring | work [OPTION...]\n", stderr);
        return 2;
    }
    return 0;
}
