#include "suite/run/commands.h"

#include "suite/catalog/selection.h"
#include "suite/report/console.h"
#include "suite/report/explain.h"
#include "suite/report/golden.h"
#include "suite/report/repro.h"
#include "suite/run/pool.h"
#include "suite/run/regex_list.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

ExitStatus show_help(const Options *options, Text *error)
{
    (void)options, (void)error;
    print_help(stdout);
    return EXIT_AS_EXPECTED;
}

ExitStatus show_version(const Options *options, Text *error)
{
    (void)options, (void)error;
    puts("shadow-cts " SHADOW_CTS_VERSION);
    return EXIT_AS_EXPECTED;
}

ExitStatus list_cases(const Options *options, Text *error)
{
    bool *set = new_case_set();
    const bool ok = select_cases(options, set, error);
    for (int i = 0; i < catalog()->count && ok; i++)
        if (set[i])
            puts(catalog()->cases[i].name);
    free(set);
    return ok ? EXIT_AS_EXPECTED : EXIT_USAGE;
}

ExitStatus refuse_driver(Text *error, const Text *problem)
{
    text_add(error, "no usable driver. Tried:\n");
    text_add_indented(error, "  ", text_string(problem));
    text_add(error, "Install an EGL driver. Mesa's needs no GPU or display; on Debian and Ubuntu:\n"
                    "  apt-get install libegl1 libegl-mesa0 libgl1-mesa-dri\n"
                    "Or name another with --egl-library or --device.\n");
    return EXIT_NO_DRIVER;
}

ExitStatus check_renderer(const Run *run, Text *error)
{
    const char *expression = run->options->expected_renderer;
    const ContextInfo *seen = driver_identity(run);
    if (!expression)
        return EXIT_AS_EXPECTED;
    regex_t regex;
    Text problem = {0};
    if (!compile_regex(&regex, expression, &problem)) {
        text_add(error, "--expect-renderer '%s' is not usable: %s", expression, problem.data);
        text_free(&problem);
        return EXIT_USAGE;
    }
    bool matches = seen->available;
    for (Api api = 0; api < API_COUNT && matches; api++) {
        seen = &run->contexts[api].facts.info;
        matches = !seen->available || regexec(&regex, seen->renderer, 0, NULL, 0) == 0;
    }
    regfree(&regex);
    if (!matches)
        text_add(error, "expected a renderer that matches '%s', but it is '%s'", expression,
                 seen->available ? seen->renderer : "unknown: the driver did not start");
    return matches ? EXIT_AS_EXPECTED : EXIT_NO_DRIVER;
}

ExitStatus show_info(const Options *options, Text *error)
{
    Run run = {.options = options};
    Pool pool = pool_for(&run);
    Text problem = {0};
    const bool answered = survey_driver(&pool, &problem);
    for (Api api = 0; api < API_COUNT && answered; api++)
        text_add(&problem, "%s: %s\n", apis[api].name, run.contexts[api].facts.info.problem);
    const ExitStatus status = driver_identity(&run)->available ? check_renderer(&run, error)
                                                               : refuse_driver(error, &problem);
    if (status == EXIT_AS_EXPECTED)
        print_driver_details(&run);
    text_free(&problem);
    pool_free(&pool);
    run_free(&run);
    return status;
}

ExitStatus show_devices(const Options *options, Text *error)
{
    Worker worker = {.options = options};
    Reply reply = ask_worker(&worker, &(Request){.kind = REQUEST_DEVICES});
    const bool ok = reply.finding.status == STATUS_PASS;
    if (ok)
        fputs(text_string(&reply.message), stdout);
    const ExitStatus status = ok ? EXIT_AS_EXPECTED : refuse_driver(error, &reply.message);
    reply_free(&reply);
    stop_worker(&worker);
    return status;
}

static ExitStatus print_and_free(Text *text)
{
    fputs(text_string(text), stdout);
    text_free(text);
    return EXIT_AS_EXPECTED;
}

ExitStatus explain_case(const Options *options, Text *error)
{
    const Case *test = one_case(options->subject, error);
    Text text = {0};
    if (!test)
        return EXIT_USAGE;
    write_explanation(&text, test);
    return print_and_free(&text);
}

static Finding try_once(Worker *worker, const Case *test, Chosen chosen)
{
    Reply reply = ask_worker(
        worker, &(Request){.api = test->params.api, .index = case_index(test), .chosen = chosen});
    if (reply.finding.status == STATUS_SKIP)
        fprintf(stderr, "shadow-cts: %s is skipped here, as it %s\n", test->name,
                text_string(&reply.message));
    reply_free(&reply);
    stop_worker(worker);
    return reply.finding;
}

static ExitStatus print_repro(Worker *worker, const Case *test, const ContextFacts *facts)
{
    const Finding whole = try_once(worker, test, (Chosen){0});
    const bool ran = facts->info.available && whole.status != STATUS_SKIP;
    Repro repro = {.test = test,
                   .caps = ran ? facts->caps : ideal_caps_for(test),
                   .device = worker->options->driver.device,
                   .driver = ran ? &facts->info : NULL,
                   .status = whole.status,
                   .chosen = whole.wrong};
    /* Some bugs need their neighbours: cut the scene down only if it then still fails. */
    repro.reduced = !status_is_bad(whole.status) ||
                    (whole.wrong.count && try_once(worker, test, whole.wrong).wrong.count);
    Text text = {0};
    write_repro(&text, &repro);
    return print_and_free(&text);
}

ExitStatus reproduce_case(const Options *options, Text *error)
{
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Worker worker = {.options = options};
    Run run = {.options = options};
    ContextFacts *facts = &run.contexts[test->params.api].facts;
    Reply context =
        ask_worker(&worker, &(Request){.kind = REQUEST_CONTEXT, .api = test->params.api});
    if (context.data.length == sizeof *facts)
        memcpy(facts, context.data.data, sizeof *facts);
    reply_free(&context);
    ExitStatus status = check_renderer(&run, error);
    if (status == EXIT_AS_EXPECTED)
        status = print_repro(&worker, test, facts);
    stop_worker(&worker);
    return status;
}

ExitStatus write_golden_pictures(const Options *options, Text *error)
{
    const int count = write_goldens(options->subject, error);
    if (count < 0)
        return EXIT_USAGE;
    printf("Wrote %d pictures to %s\n", count, options->subject);
    return EXIT_AS_EXPECTED;
}

/* A reader that has seen enough, as `head` has, is no error. */
static bool output_was_lost(Text *error)
{
    struct stat output;
    const bool is_pipe = fstat(STDOUT_FILENO, &output) == 0 &&
                         (S_ISFIFO(output.st_mode) || S_ISSOCK(output.st_mode));
    errno = 0;
    if ((fflush(stdout) == 0 && !ferror(stdout)) || is_pipe)
        return false;
    text_add(error, "cannot write to standard output: %s\n",
             errno ? strerror(errno) : "is the disk full?");
    return true;
}

int conclude(ExitStatus status, Text *error)
{
    const bool lost = output_was_lost(error);
    if (error->length) {
        Text clean = {0};
        text_add_printable(&clean, error->data, error->length);
        text_end_line(&clean);
        fprintf(stderr, "shadow-cts: %s", clean.data);
        text_free(&clean);
    }
    text_free(error);
    if (lost)
        return EXIT_USAGE;
    return caught_signal() ? EXIT_SIGNALLED + caught_signal() : (int)status;
}
