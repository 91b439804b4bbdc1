#include "suite/cli/commands.h"
#include "suite/cli/probe_driver.h"
#include "suite/cli/testers.h"
#include "suite/export/shell.h"
#include "suite/export/smallest.h"
#include "suite/report/verdicts.h"
#include "suite/runner/printed.h"

#include <stdio.h>
#include <string.h>

static bool is_failure(const Verdict *verdict)
{
    return status_is_bad(verdict->status) && !verdict->no_context;
}

static Attempt attempt(void *pool, const Scene *scene)
{
    Result result = run_trial(pool, &(Trial){.scene = scene, .isolation = IN_NEW_PROCESS});
    const Verdict *verdict = &result.verdict;
    const char *complaint = complaint_of(&result);
    Attempt outcome = {is_failure(verdict), (int)verdict->kind, status_names[verdict->status],
                       .wrong = verdict->wrong};
    snprintf(outcome.complaint, sizeof outcome.complaint, "%.*s", (int)strcspn(complaint, "\\\n"),
             complaint);
    result_free(&result);
    return outcome;
}

/* Tries the case as a run would, and returns its completed scene. */
static Scene *try_case(ReproJob *job, Pool *pool)
{
    const Api api = job->test->params.api;
    Scene *scene = arrange_case(job->test, job->info[api]->available ? job->caps[api] : nullptr);
    Result result = run_trial(pool, &(Trial){.scene = scene, .isolation = IN_NEW_PROCESS});
    result.test = job->test;
    describe_result(&result);
    job->ran = result.verdict.status != STATUS_SKIP && !result.verdict.no_context;
    job->fails = is_failure(&result.verdict);
    job->translated = blames_translator(&result.verdict);
    if (!job->ran)
        fprintf(stderr, "shadow-cts: %s is skipped here, as it %s\n", job->test->name,
                text_string(&result.message));
    result_free(&result);
    scene_free(scene);
    const Caps caps = job->ran ? *job->caps[api] : ideal_caps_for(job->test);
    return model_scene(job->test, &caps);
}

/* With as few stages translated as will do. SPIR-V does not link with GLSL. */
static Result try_stages(Pool *pool, const Scene *scene)
{
    for (Stage stage = 0; stage < STAGE_COUNT && !translator()->spirv; stage++) {
        Result result =
            run_trial(pool, &(Trial){scene, .untranslated = EVERY_STAGE & ~(1U << stage)});
        if (blames_translator(&result.verdict) && result.verdict.shaders.count)
            return result;
        result_free(&result);
    }
    return run_trial(pool, &(Trial){.scene = scene});
}

/* It takes the scenes, as write_smallest() does. */
static void write_for_translator(ReproJob *job, Pool *pool, Scene *scene, Scene *shrunk)
{
    Result result = try_stages(pool, shrunk ? shrunk : scene);
    SCOPED_TEXT remarks = {};
    result.test = job->test;
    describe_result(&result);
    text_add(&remarks,
             "%s, from shadow-cts " SHADOW_CTS_VERSION ", fails only through the translator.\n",
             job->test->name);
    if (job->trigger.length)
        text_add(&remarks, "It needs: %s.\n", job->trigger.data);
    text_add_indented(&remarks, "", text_string(&result.message));
    write_shell_reproducer(&job->out, remarks.data, &result.verdict.shaders);
    result_free(&result);
    scene_free(scene);
    scene_free(shrunk);
}

ExitStatus reproduce_case(const Options *options, Text *error)
{
    static const char *const readers[REPRO_FORMAT_COUNT] = {"C", "C", "shader_runner", "WebGL 2"};
    const Case *test = one_case(options->subject, error);
    if (!test)
        return EXIT_USAGE;
    Pool *pool = pool_new(&options->workers);
    Run run = {};
    SCOPED_TEXT problem = {};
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
        Scene *shrunk = job.fails ? shrunk_scene(pool, run.contexts, scene, &job.trigger) : nullptr;
        const bool as_script = job.translated && job.format == REPRO_USUAL;
        if (as_script)
            write_for_translator(&job, pool, scene, shrunk);
        status = as_script || write_smallest(&job, scene, shrunk) ? print_and_free(&job.out)
                                                                  : EXIT_USAGE;
    }
    if (job.obstacle.length)
        text_add(error, "%s cannot say %s: %s\n%s", readers[job.format], test->name,
                 job.obstacle.data,
                 job.translated ? "Leave out --format" : "--format c can say any scene");
    text_free(&job.trigger);
    text_free(&job.obstacle);
    pool_free(pool);
    run_free(&run);
    return status;
}
