#include "suite/export/repro.h"
#include "suite/cli/commands.h"
#include "suite/cli/probe_driver.h"
#include "suite/describe/explain.h"
#include "suite/export/piglit/ramps.h"
#include "suite/export/webgl/case.h"
#include "suite/model/validate.h"
#include "suite/report/verdicts.h"
#include "suite/scene/parts.h"
#include "suite/triage/shrinking.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const Options *options;
    const Case *test;
    Pool *pool;
    Run run;
    bool ran, fails; /* the case, here */
    Text trigger;
    Text out, obstacle;
} Job;

/* A completed scene, how it fares here, and the probes that show it. */
typedef struct {
    Scene *scene;
    Finding finding;
    Chosen chosen;
} Candidate;

static Caps caps_for(const Job *job, const Scene *scene)
{
    const ContextFacts *facts = &job->run.contexts[scene->api].facts;
    return job->ran && facts->info.available ? facts->caps
                                             : ideal_caps(scene->api, scene_needs(scene));
}

static bool is_failure(const Finding *finding)
{
    return status_is_bad(finding->status) && !finding->no_context;
}

/* It takes the scene. */
static Candidate try_candidate(Job *job, Scene *scene)
{
    Result result = run_trial(job->pool, &(Trial){.scene = scene, .isolation = IN_NEW_PROCESS});
    Candidate candidate = {scene, result.finding, result.finding.wrong};
    result_free(&result);
    if (!candidate.chosen.count) {
        const Caps caps = caps_for(job, scene);
        Expected expected = evaluate(scene, &caps);
        candidate.chosen = telling_probes(scene, &expected);
        expected_free(&expected);
    }
    return candidate;
}

/* A copy with only the chosen probes, unless it is then invalid or fares otherwise. Every draw
 * stays, since one may leave behind what a later one trips over. */
static Candidate cut_down(Job *job, const Candidate *whole)
{
    Scene *scene = scene_copy(whole->scene);
    bool kept[MAX_PROBES] = {false};
    for (int i = 0; i < whole->chosen.count; i++)
        kept[whole->chosen.probes[i]] = true;
    EACH_STEP (step, scene)
        if (step->kind == STEP_DRAW && !memchr(kept + step->first, true, (size_t)step->count))
            kept[step->first] = true;
    keep_probes(scene, kept);
    remove_unprobed_lookups(scene);
    Text reason = {0};
    if (validate(scene, &reason)) {
        const Candidate small = try_candidate(job, scene);
        if (is_failure(&small.finding) == is_failure(&whole->finding) &&
            small.finding.kind == whole->finding.kind)
            return small;
    }
    text_free(&reason);
    scene_free(scene);
    return (Candidate){scene_copy(whole->scene), whole->finding, whole->chosen};
}

/* With no context here, the reproducer goes by the options alone. */
static Approach approach_for(const DriverChoice *choice, Api api, const ContextInfo *info)
{
    if (info->available)
        return info->approach;
    Approach approach = {choice->platform, choice->device < 0 ? 0 : choice->device,
                         .pbuffer = true};
    const char *library = apis[api].es ? choice->gles_library : choice->gl_library;
    if (choice->device != NO_OBJECT || choice->drm_node)
        approach.platform = choice->device != NO_OBJECT ? PLATFORM_DEVICE : PLATFORM_GBM;
    snprintf(approach.drm_node, sizeof approach.drm_node, "%s",
             choice->drm_node ? choice->drm_node : "/dev/dri/renderD128");
    snprintf(approach.gl_library, sizeof approach.gl_library, "%s", library ? library : "");
    return approach;
}

static bool write_candidate(Job *job, const Candidate *candidate)
{
    const DriverChoice *choice = &job->options->workers.driver;
    const Api api = candidate->scene->api;
    const ContextInfo *info = &job->run.contexts[api].facts.info;
    const Repro repro = {.test = job->test,
                         .scene = candidate->scene,
                         .chosen = candidate->chosen,
                         .caps = caps_for(job, candidate->scene),
                         .egl_library =
                             strcmp(choice->library, DEFAULT_LIBRARY) != 0 ? choice->library : NULL,
                         .approach = approach_for(choice, api, info),
                         .driver = job->ran && info->available ? info : NULL,
                         .status = status_names[candidate->finding.status],
                         .trigger = text_string(&job->trigger)};
    return write_repro(&job->out, &repro, job->options->repro_format, &job->obstacle);
}

/* On piglit's textures the probes may have to move for the bug to show. */
static bool write_for_piglit(Job *job, const Scene *original)
{
    static const Adaptation for_a_pass = {0};
    static const Adaptation for_a_bug[] = {{true, SIDE_GIVEN, false},
                                           {true, SIDE_BELOW, false},
                                           {true, SIDE_ABOVE, false},
                                           {true, SIDE_BELOW, true},
                                           {true, SIDE_ABOVE, true}};
    bool written = false;
    for (int i = 0; i < (job->fails ? COUNT(for_a_bug) : 1) && !written; i++) {
        Text later = {0}; /* the first obstacle is the one that tells */
        Scene *scene = scene_for_piglit(original, job->fails ? for_a_bug[i] : for_a_pass,
                                        i ? &later : &job->obstacle);
        text_free(&later);
        if (!scene)
            return false;
        text_free(&job->obstacle);
        const Candidate adapted = try_candidate(job, scene), small = cut_down(job, &adapted);
        written = job->fails && !is_failure(&small.finding)
                      ? refuse(&job->obstacle, "the bug does not show on its depth textures, which "
                                               "are one level of GL_DEPTH_COMPONENT on desktop GL")
                      : write_candidate(job, &small);
        scene_free(adapted.scene);
        scene_free(small.scene);
    }
    return written;
}

/* The obstacle that is kept is the first, as that scene is the smallest. */
static bool write_in_format(Job *job, const Candidate *candidate)
{
    Text earlier = job->obstacle;
    job->obstacle = (Text){0};
    const bool written = job->options->repro_format == REPRO_SHADER_TEST
                             ? write_for_piglit(job, candidate->scene)
                             : write_candidate(job, candidate);
    if (written || !earlier.length) {
        text_free(&earlier);
    } else {
        text_free(&job->obstacle);
        job->obstacle = earlier;
    }
    return written;
}

/* Tries the case as a run would, and returns its completed scene. */
static Scene *meet_case(Job *job)
{
    const ContextFacts *facts = &job->run.contexts[job->test->params.api].facts;
    Scene *scene = arrange_case(job->test, facts->info.available ? &facts->caps : NULL);
    Result result = run_trial(job->pool, &(Trial){.scene = scene, .isolation = IN_NEW_PROCESS});
    result.test = job->test;
    describe_result(&result);
    job->ran = result.finding.status != STATUS_SKIP && !result.finding.no_context;
    job->fails = is_failure(&result.finding);
    if (!job->ran)
        fprintf(stderr, "shadow-cts: %s is skipped here, as it %s\n", job->test->name,
                text_string(&result.message));
    result_free(&result);
    scene_free(scene);
    const Caps caps = job->ran ? facts->caps : ideal_caps_for(job->test);
    return model_scene(job->test, &caps);
}

/* The smallest scene that the format can say. */
static bool write_smallest(Job *job)
{
    const Candidate whole = try_candidate(job, meet_case(job));
    Scene *shrunk = job->fails ? shrunk_scene(job->pool, whole.scene, &job->trigger) : NULL;
    bool written = false;
    if (shrunk) {
        const Candidate smallest = try_candidate(job, shrunk);
        written = is_failure(&smallest.finding) && write_in_format(job, &smallest);
        scene_free(shrunk);
    }
    if (!written && job->options->repro_format == REPRO_WEBGL) {
        /* The bug is in some browser, and may be in any probe. */
        const Candidate on_page = try_candidate(job, scene_for_webgl(job->test));
        written = write_in_format(job, &on_page);
        scene_free(on_page.scene);
    } else if (!written) {
        const Candidate small = cut_down(job, &whole);
        written = write_in_format(job, &small) || (job->fails && write_in_format(job, &whole));
        scene_free(small.scene);
    }
    scene_free(whole.scene);
    return written;
}

ExitStatus reproduce_case(const Options *options, Text *error)
{
    static const char *const readers[REPRO_FORMAT_COUNT] = {"C", "shader_runner", "WebGL 2"};
    Job job = {.options = options, .test = one_case(options->subject, error)};
    if (!job.test)
        return EXIT_USAGE;
    job.pool = pool_new(&options->workers);
    Text problem = {0};
    survey_driver(job.pool, job.run.contexts, &problem); /* with none, it is printed untried */
    ExitStatus status = check_renderer(options->expected_renderer, &job.run, error);
    if (status == EXIT_AS_EXPECTED)
        status = write_smallest(&job) ? print_and_free(&job.out) : EXIT_USAGE;
    if (job.obstacle.length)
        text_add(error, "%s cannot say %s: %s\n--format c can say any scene",
                 readers[options->repro_format], job.test->name, job.obstacle.data);
    text_free(&problem);
    text_free(&job.trigger);
    text_free(&job.obstacle);
    pool_free(job.pool);
    run_free(&job.run);
    return status;
}
