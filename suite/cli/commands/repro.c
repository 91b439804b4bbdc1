#include "suite/cli/commands.h"
#include "suite/cli/probe_driver.h"
#include "suite/cli/testers.h"
#include "suite/export/smallest.h"
#include "suite/report/verdicts.h"

#include <stdio.h>

static bool is_failure(const Verdict *verdict)
{
    return status_is_bad(verdict->status) && !verdict->no_context;
}

static Attempt attempt(void *pool, const Scene *scene)
{
    Result result = run_trial(pool, &(Trial){.scene = scene, .isolation = IN_NEW_PROCESS});
    const Verdict verdict = result.verdict;
    result_free(&result);
    return (Attempt){is_failure(&verdict), (int)verdict.kind, status_names[verdict.status],
                     verdict.wrong};
}

/* Tries the case as a run would, and returns its completed scene. */
static Scene *try_case(ReproJob *job, Pool *pool)
{
    const Api api = job->test->params.api;
    Scene *scene = arrange_case(job->test, job->info[api]->available ? job->caps[api] : NULL);
    Result result = run_trial(pool, &(Trial){.scene = scene, .isolation = IN_NEW_PROCESS});
    result.test = job->test;
    describe_result(&result);
    job->ran = result.verdict.status != STATUS_SKIP && !result.verdict.no_context;
    job->fails = is_failure(&result.verdict);
    if (!job->ran)
        fprintf(stderr, "shadow-cts: %s is skipped here, as it %s\n", job->test->name,
                text_string(&result.message));
    result_free(&result);
    scene_free(scene);
    const Caps caps = job->ran ? *job->caps[api] : ideal_caps_for(job->test);
    return model_scene(job->test, &caps);
}

ExitStatus reproduce_case(const Options *options, Text *error)
{
    static const char *const readers[REPRO_FORMAT_COUNT] = {"C", "shader_runner", "WebGL 2"};
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Pool *pool = pool_new(&options->workers);
    Run run = {0};
    Text problem = {0};
    survey_driver(pool, run.contexts, &problem); /* with none, it is printed untried */
    ReproJob job = {test, options->repro_format, .choice = &options->workers.driver,
                    .attempt = attempt, .state = pool};
    for (Api api = 0; api < API_COUNT; api++) {
        job.info[api] = &run.contexts[api].facts.info;
        job.caps[api] = &run.contexts[api].facts.caps;
    }
    ExitStatus status = check_renderer(options->expected_renderer, &run, error);
    if (status == EXIT_AS_EXPECTED)
        status = check_pixels(&run, error);
    if (status == EXIT_AS_EXPECTED) {
        Scene *scene = try_case(&job, pool);
        Scene *shrunk = job.fails ? shrunk_scene(pool, run.contexts, scene, &job.trigger) : NULL;
        status = write_smallest(&job, scene, shrunk) ? print_and_free(&job.out) : EXIT_USAGE;
    }
    if (job.obstacle.length)
        text_add(error, "%s cannot say %s: %s\n--format c can say any scene", readers[job.format],
                 test->name, job.obstacle.data);
    text_free(&problem);
    text_free(&job.trigger);
    text_free(&job.obstacle);
    pool_free(pool);
    run_free(&run);
    return status;
}
