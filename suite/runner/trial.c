#include "suite/runner/trial.h"

#include "suite/gl/split.h"

#include <stdlib.h>

static void note_wrong_probes(const Evidence *evidence, const Expected *expected, Verdict *verdict)
{
    const Scene *scene = evidence->scene;
    bool *wrong = allocate(scene->probe_count, sizeof *wrong);
    for (int i = 0; i < scene->probe_count; i++) {
        wrong[i] = grade_probe(scene, expected, &evidence->observed, i) == GRADE_WRONG;
        verdict->wrong_probes[i / 8] |= (uint8_t)(wrong[i] << i % 8);
        if (wrong[i] && expected->traces[i].texture != NO_OBJECT)
            verdict->wrong_formats |= 1U << expected->traces[i].format;
    }
    verdict->wrong = choose_among(wrong, scene->probe_count);
    free(wrong);
}

static bool differs_from_golden(const Evidence *evidence, Expected *expected)
{
    if (!evidence->golden)
        return false;
    expect_golden(&evidence->golden->image, expected);
    return judge(evidence->scene, expected, &evidence->observed).wrong_probes;
}

static void judge_drawing(const Evidence *evidence, bool seek_causes, Verdict *verdict)
{
    const Scene *scene = evidence->scene;
    Expected expected = evaluate(scene, &evidence->caps);
    const Grades grades = judge(scene, &expected, &evidence->observed);
    for (int i = 0; i < scene->probe_count && !evidence->observed.no_pixels; i++)
        verdict->decisive_probes += is_decisive(&expected.probes[i]);
    if (any_is_wrong(&grades)) {
        verdict->kind = grades.wrong_probes ? FAILURE_VALUE : FAILURE_ANSWER;
        note_wrong_probes(evidence, &expected, verdict);
        while (grades.wrong_answers &&
               answer_is_right(scene, &expected, &evidence->observed, verdict->wrong_step))
            verdict->wrong_step++;
        if (seek_causes)
            verdict->causes = diagnose(scene, &evidence->caps, &expected, &evidence->observed);
    } else if (differs_from_golden(evidence, &expected)) {
        verdict->kind = FAILURE_GOLDEN;
    } else {
        verdict->status = grades.coarse_probes ? STATUS_WARN : STATUS_PASS;
    }
    if (verdict->kind)
        sign_results(&verdict->signature, scene, &expected, &evidence->observed);
    expected_free(&expected);
}

/* What was drawn after the error counts too, or a second bug could hide there. */
static void sign_error(const Evidence *evidence, const char *message, Signature *signature)
{
    Expected expected = evaluate(evidence->scene, &evidence->caps);
    sign_trouble(signature, message);
    sign_results(signature, evidence->scene, &expected, &evidence->observed);
    expected_free(&expected);
}

/* Returns whether there is something to show. */
static bool draw_and_judge(Driver *driver, Evidence *evidence, const Trial *trial, Result *result)
{
    Verdict *verdict = &result->verdict;
    verdict->probes = evidence->scene->probe_count;
    const DrawStatus drawn =
        driver_draw(driver, evidence->scene, &evidence->observed, &verdict->work, &result->message);
    evidence->observed.no_pixels = trial->no_pixels;
    verdict->status = STATUS_FAIL;
    switch (drawn) {
    case DRAWN:
        judge_drawing(evidence, trial->diagnose, verdict);
        return verdict->status != STATUS_PASS;
    case DRAW_ERRED:
        verdict->kind = FAILURE_ERROR;
        sign_error(evidence, text_string(&result->message), &verdict->signature);
        return true;
    case DRAW_UNSUPPORTED:
        verdict->status = STATUS_SKIP;
        return false;
    default:
        verdict->kind = verdict->work.failed_builds ? FAILURE_BUILD : FAILURE_ABORT;
        sign_trouble(&verdict->signature, text_string(&result->message));
        return false;
    }
}

void try_scene(Driver *driver, Scene *scene, const Trial *trial, Result *result)
{
    Evidence *evidence = allocate(1, sizeof *evidence);
    *evidence = (Evidence){scene, *driver_caps(driver), .golden = trial->golden};
    result->verdict.status = STATUS_SKIP;
    fit_scene(scene, &evidence->caps);
    if (scene_is_supported(scene, &evidence->caps, &result->message)) {
        complete_scene(scene);
        if (evidence->caps.translation)
            take_route(scene, INTERFACE_PORTABLE);
        keep_transcript(trial->transcript);
        if (draw_and_judge(driver, evidence, trial, result))
            result->evidence = evidence;
        keep_transcript(nullptr);
    }
    if (!result->evidence)
        evidence_free(evidence);
}
