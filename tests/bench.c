/* bench [PEER-COMMAND]: time, memory and work of the whole suite, with the shader cache off. A peer
 * is run in the same way, in PAIRS turns with the suite, and the ratio printed. ROUNDS=10 repeats
 * the cases, to show leaks. */
#include "suite/commands/meet.h"
#include "suite/commands/search.h"
#include "suite/commands/shrinking.h"
#include "suite/util/clock.h"
#include "suite/util/memory.h"
#include "tests/quiet_run.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

typedef struct {
    double wall, cpu;
} Times;

/* Of this process and the children that it has waited for. */
static Times now(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    const double children = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                            (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    return (Times){wall_seconds(), cpu_seconds() + children};
}

static Times since(Times start)
{
    const Times end = now();
    return (Times){end.wall - start.wall, end.cpu - start.cpu};
}

typedef struct {
    int cases, programs, draws, probes;
    double wall, cpu, driver;
    long peak;
} Sums;

static Sums sum_results(const Run *run, const Family *family)
{
    Sums sums = {0};
    for (const Result *result = run->results; result < run->results + run->count; result++) {
        const Finding *finding = &result->finding;
        if (family && result->test->family != family)
            continue;
        sums.cases++;
        sums.programs += finding->work.programs;
        sums.draws += finding->work.draws;
        sums.probes += finding->probes;
        sums.wall += result->seconds;
        sums.cpu += finding->cpu_seconds;
        sums.driver += finding->work.driver_seconds;
        sums.peak = finding->peak_kilobytes > sums.peak ? finding->peak_kilobytes : sums.peak;
    }
    return sums;
}

static void print_row(const char *name, Sums sums)
{
    printf("%-11s %6d %9d %6d %8d %7.2f %7.2f %8ld\n", name, sums.cases, sums.programs, sums.draws,
           sums.probes, sums.wall, sums.cpu, sums.peak / 1024);
}

static Times measure(char *jobs, int rounds, bool in_detail)
{
    Options options;
    Text error = {0};
    parse_options(3, (char *[]){"bench", "--jobs", jobs, NULL}, &options, &error);
    const Times start = now();
    Run run = quiet_run(&options, rounds);
    const Times times = since(start);
    const Sums all = sum_results(&run, NULL);
    if (in_detail) {
        printf("%s, %s\n\nfamily       cases  programs  draws   probes  wall s   CPU s  peak MB\n",
               driver_identity(&run)->renderer, driver_identity(&run)->version);
        for (const Family *const *family = families; *family; family++)
            print_row((*family)->name, sum_results(&run, *family));
        print_row("all", all);
        puts("");
    }
    printf("--jobs %s, %d cases: %.1f s wall, %.1f s CPU (%.1f%% outside the driver), largest "
           "worker %ld MB\n",
           jobs, all.cases, times.wall, times.cpu, 100 * (1 - all.driver / times.cpu),
           all.peak / 1024);
    fflush(stdout);
    run_free(&run);
    return times;
}

static bool suspects_nothing(Search *search, const Scene *scene, const Result *result)
{
    (void)search, (void)scene, (void)result;
    return false;
}

/* The search alone: what fails is not shrunk. */
static void measure_exploring(void)
{
    enum { SECONDS = 20 };
    Options options;
    Text error = {0};
    Run run = {0};
    Shrinking shrinking;
    parse_options(1, (char *[]){"bench", NULL}, &options, &error);
    Pool *pool = pool_new(&options.workers);
    meet_driver(&options, pool, &run, &error);
    start_shrinking(&shrinking, pool, run.contexts);
    const Times start = now();
    static Search search = {.is_suspect = suspects_nothing};
    search.generator = generator_new(1, shrinking.tester.caps);
    search.deadline = start.wall + SECONDS;
    if (search.generator)
        run_search(&search, pool);
    pool_free(pool);
    const Times times = since(start);
    printf("--explore: %.1f scenes a second on %d workers, %.1f a CPU second; the driver's share of "
           "the CPU time is %.1f%%\n",
           (double)search.effort.scenes / times.wall, options.workers.jobs,
           (double)search.effort.scenes / times.cpu, 100 * search.effort.driver_seconds / times.cpu);
    if (search.generator)
        generator_free(search.generator);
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

/* A shared machine changes pace from minute to minute, so one pair of runs can mislead. */
static void compare_with_peer(const char *command, int pairs)
{
    double *ratios = allocate(pairs, sizeof *ratios);
    for (int i = 0; i < pairs; i++) {
        const Times own = measure("1", 1, false), peer = measure_command(command);
        ratios[i] = own.cpu / peer.cpu;
        printf("peer: %.1f s wall, %.1f s CPU; ratio %.2f\n", peer.wall, peer.cpu, ratios[i]);
        fflush(stdout);
    }
    qsort(ratios, (size_t)pairs, sizeof *ratios, ascending);
    printf("CPU time against the peer: %.2f (the median of %d, from %.2f to %.2f)\n",
           (ratios[(pairs - 1) / 2] + ratios[pairs / 2]) / 2, pairs, ratios[0], ratios[pairs - 1]);
    free(ratios);
}

static int count_setting(const char *name, int usual)
{
    const char *text = getenv(name);
    char *end = NULL;
    const long count = text ? strtol(text, &end, 10) : usual;
    if (count < 1 || count > 100 || (end && *end)) {
        fprintf(stderr, "bench: %s must be a number from 1 to 100, not '%s'\n", name, text);
        exit(2);
    }
    return (int)count;
}

int main(int argc, char **argv)
{
    const int rounds = count_setting("ROUNDS", 1), pairs = count_setting("PAIRS", 3);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    const Times one = measure("1", 1, true), two = measure("2", 1, false);
    printf("--jobs 2 is %.2f times as fast\n", one.wall / two.wall);
    if (rounds > 1)
        measure("2", rounds, false);
    measure_exploring();
    printf("--list: %.3f s\n", measure_command(BUILD_FOLDER "/shadow-cts --list >/dev/null").wall);
    printf("one case: %.3f s\n",
           measure_command(BUILD_FOLDER "/shadow-cts --out " BUILD_FOLDER
                                        "/bench-results compare.es3.2d.linear.d24.order >/dev/null")
               .wall);
    fflush(stdout);
    if (argc > 1 && *argv[1])
        compare_with_peer(argv[1], pairs);
    return 0;
}
