#include "suite/report/repro.h"
#include "suite/commands/commands.h"
#include "suite/commands/meet.h"
#include "suite/report/verdicts.h"

#include <stdio.h>

static Finding try_once(Pool *pool, const Case *test, const ContextFacts *facts, Chosen chosen)
{
    Scene *scene = arrange_case(test, facts->info.available ? &facts->caps : NULL);
    Result result = run_trial(pool, &(Trial){scene, IN_NEW_PROCESS, .chosen = chosen});
    result.test = test;
    describe_result(&result);
    if (result.finding.status == STATUS_SKIP || result.finding.no_context)
        fprintf(stderr, "shadow-cts: %s is skipped here, as it %s\n", test->name,
                text_string(&result.message));
    result_free(&result);
    scene_free(scene);
    return result.finding;
}

static ExitStatus print_repro(Pool *pool, const Case *test, const ContextFacts *facts)
{
    const Finding whole = try_once(pool, test, facts, (Chosen){0});
    const bool ran = facts->info.available && whole.status != STATUS_SKIP;
    Repro repro = {.test = test,
                   .caps = ran ? facts->caps : ideal_caps_for(test),
                   .device = pool->settings.driver.device,
                   .driver = ran ? &facts->info : NULL,
                   .status = whole.no_context ? STATUS_SKIP : whole.status,
                   .chosen = whole.wrong};
    /* Some bugs need their neighbours: cut the scene down only if it then still fails. */
    repro.reduced = !status_is_bad(repro.status) ||
                    (whole.wrong.count && try_once(pool, test, facts, whole.wrong).wrong.count);
    Text text = {0};
    write_repro(&text, &repro);
    return print_and_free(&text);
}

ExitStatus reproduce_case(const Options *options, Text *error)
{
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Pool *pool = pool_new(&options->workers);
    Run run = {0};
    Text problem = {0};
    survey_driver(pool, run.contexts, &problem); /* with none, the case is printed untried */
    ExitStatus status = check_renderer(options->expected_renderer, &run, error);
    if (status == EXIT_AS_EXPECTED)
        status = print_repro(pool, test, &run.contexts[test->params.api].facts);
    text_free(&problem);
    pool_free(pool);
    run_free(&run);
    return status;
}
