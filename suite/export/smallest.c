#include "suite/export/smallest.h"

#include "suite/describe/explain.h"
#include "suite/export/piglit/ramps.h"
#include "suite/export/webgl/case.h"
#include "suite/model/validate.h"
#include "suite/scene/parts.h"

#include <stdio.h>
#include <string.h>

/* A completed scene, how it fares here, and the probes that show it. */
typedef struct {
    Scene *scene;
    Attempt attempt;
    Chosen chosen;
} Candidate;

static Caps caps_for(const ReproJob *job, const Scene *scene)
{
    return job->ran && job->info[scene->api]->available
               ? *job->caps[scene->api]
               : ideal_caps(scene->api, scene_needs(scene));
}

/* It takes the scene. */
static Candidate try_candidate(ReproJob *job, Scene *scene)
{
    const Attempt attempt = job->attempt(job->state, scene);
    Candidate candidate = {scene, attempt, attempt.wrong};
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
static Candidate cut_down(ReproJob *job, const Candidate *whole)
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
    SCOPED_TEXT reason = {};
    if (validate(scene, &reason)) {
        const Candidate small = try_candidate(job, scene);
        if (small.attempt.fails == whole->attempt.fails &&
            small.attempt.kind == whole->attempt.kind)
            return small;
    }
    scene_free(scene);
    return (Candidate){scene_copy(whole->scene), whole->attempt, whole->chosen};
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

static bool write_candidate(ReproJob *job, const Candidate *candidate)
{
    const DriverChoice *choice = job->choice;
    const Api api = candidate->scene->api;
    const ContextInfo *info = job->info[api];
    if (job->ran && job->caps[api]->translation)
        take_route(candidate->scene, INTERFACE_PORTABLE);
    const Repro repro = {
        .test = job->test,
        .scene = candidate->scene,
        .chosen = candidate->chosen,
        .caps = caps_for(job, candidate->scene),
        .egl_library = strcmp(choice->library, DEFAULT_LIBRARY) != 0 ? choice->library : nullptr,
        .approach = approach_for(choice, api, info),
        .driver = job->ran && info->available ? info : nullptr,
        .status = candidate->attempt.status,
        .complaint = candidate->attempt.complaint,
        .translated = job->translated,
        .trigger = text_string(&job->trigger)};
    return write_repro(&job->out, &repro, job->format, &job->obstacle);
}

/* On piglit's textures the probes may have to move for the bug to show. */
static bool write_for_piglit(ReproJob *job, const Scene *original)
{
    static const Adaptation for_a_pass = {};
    static const Adaptation for_a_bug[] = {{true, SIDE_GIVEN, false},
                                           {true, SIDE_BELOW, false},
                                           {true, SIDE_ABOVE, false},
                                           {true, SIDE_BELOW, true},
                                           {true, SIDE_ABOVE, true}};
    bool written = false;
    for (int i = 0; i < (job->fails ? COUNT(for_a_bug) : 1) && !written; i++) {
        SCOPED_TEXT later = {}; /* the first obstacle is the one that tells */
        Scene *scene = scene_for_piglit(original, job->fails ? for_a_bug[i] : for_a_pass,
                                        i ? &later : &job->obstacle);
        if (!scene)
            return false;
        text_free(&job->obstacle);
        const Candidate adapted = try_candidate(job, scene), small = cut_down(job, &adapted);
        written = job->fails && !small.attempt.fails
                      ? refuse(&job->obstacle, "the bug does not show on its depth textures, which "
                                               "are one level of GL_DEPTH_COMPONENT on desktop GL")
                      : write_candidate(job, &small);
        scene_free(adapted.scene);
        scene_free(small.scene);
    }
    return written;
}

/* The obstacle that is kept is the first, as that scene is the smallest. */
static bool write_in_format(ReproJob *job, const Candidate *candidate)
{
    Text earlier = job->obstacle;
    job->obstacle = (Text){};
    const bool written = job->format == REPRO_SHADER_TEST ? write_for_piglit(job, candidate->scene)
                                                          : write_candidate(job, candidate);
    if (written || !earlier.length) {
        text_free(&earlier);
    } else {
        text_free(&job->obstacle);
        job->obstacle = earlier;
    }
    return written;
}

bool write_smallest(ReproJob *job, Scene *scene, Scene *shrunk)
{
    bool written = false;
    if (shrunk) {
        const Candidate smallest = try_candidate(job, shrunk);
        written = smallest.attempt.fails && write_in_format(job, &smallest);
        scene_free(shrunk);
    }
    if (!written && job->format == REPRO_WEBGL) {
        /* The bug is in some browser, and may be in any probe. */
        const Candidate on_page = try_candidate(job, scene_for_webgl(job->test));
        written = write_in_format(job, &on_page);
        scene_free(on_page.scene);
    } else if (!written) {
        const Candidate whole = try_candidate(job, scene), small = cut_down(job, &whole);
        written = write_in_format(job, &small) || (job->fails && write_in_format(job, &whole));
        scene_free(small.scene);
    }
    scene_free(scene);
    return written;
}
