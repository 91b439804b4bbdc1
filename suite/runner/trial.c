#include "suite/runner/trial.h"

#include "suite/gl/split.h"

#include <stdlib.h>

static void note_wrong_probes(const Evidence *evidence, const Expected *expected, Finding *finding)
{
    const Scene *scene = evidence->scene;
    bool *wrong = allocate(scene->probe_count, sizeof *wrong);
    for (int i = 0; i < scene->probe_count; i++) {
        wrong[i] = grade_probe(scene, expected, &evidence->observed, i) == GRADE_WRONG;
        finding->wrong_probes[i / 8] |= (uint8_t)(wrong[i] << i % 8);
        if (wrong[i] && expected->traces[i].texture != NO_OBJECT)
            finding->wrong_formats |= 1U << expected->traces[i].format;
    }
    finding->wrong = choose_among(wrong, scene->probe_count);
    free(wrong);
}

static bool differs_from_golden(const Evidence *evidence, Expected *expected)
{
    if (!evidence->golden)
        return false;
    expect_golden(&evidence->golden->image, expected);
    return judge(evidence->scene, expected, &evidence->observed).wrong_probes;
}

static void judge_drawing(const Evidence *evidence, bool seek_causes, Finding *finding)
{
    const Scene *scene = evidence->scene;
    Expected expected = evaluate(scene, &evidence->caps);
    const Verdict verdict = judge(scene, &expected, &evidence->observed);
    for (int i = 0; i < scene->probe_count; i++)
        finding->decisive_probes += is_decisive(&expected.probes[i]);
    if (verdict_fails(&verdict)) {
        finding->kind = verdict.wrong_probes ? FAILURE_VALUE : FAILURE_ANSWER;
        note_wrong_probes(evidence, &expected, finding);
        while (verdict.wrong_answers &&
               answer_is_right(scene, &expected, &evidence->observed, finding->wrong_step))
            finding->wrong_step++;
        if (seek_causes)
            finding->causes = diagnose(scene, &evidence->caps, &expected, &evidence->observed);
    } else if (differs_from_golden(evidence, &expected)) {
        finding->kind = FAILURE_GOLDEN;
    } else {
        finding->status = verdict.coarse_probes ? STATUS_WARN : STATUS_PASS;
    }
    if (finding->kind)
        sign_results(&finding->signature, scene, &expected, &evidence->observed);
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
    Finding *finding = &result->finding;
    finding->probes = evidence->scene->probe_count;
    const DrawStatus drawn =
        driver_draw(driver, evidence->scene, &evidence->observed, &finding->work, &result->message);
    finding->status = STATUS_FAIL;
    switch (drawn) {
    case DRAWN:
        judge_drawing(evidence, trial->diagnose, finding);
        return finding->status != STATUS_PASS;
    case DRAW_ERRED:
        finding->kind = FAILURE_ERROR;
        sign_error(evidence, text_string(&result->message), &finding->signature);
        return true;
    case DRAW_UNSUPPORTED:
        finding->status = STATUS_SKIP;
        return false;
    default:
        finding->kind = finding->work.failed_builds ? FAILURE_BUILD : FAILURE_ABORT;
        sign_trouble(&finding->signature, text_string(&result->message));
        return false;
    }
}

void try_scene(Driver *driver, Scene *scene, const Trial *trial, Result *result)
{
    Evidence *evidence = allocate(1, sizeof *evidence);
    *evidence = (Evidence){scene, *driver_caps(driver), .golden = trial->golden};
    result->finding.status = STATUS_SKIP;
    fit_scene(scene, &evidence->caps);
    if (scene_is_supported(scene, &evidence->caps, &result->message)) {
        complete_scene(scene);
        if (draw_and_judge(driver, evidence, trial, result))
            result->evidence = evidence;
    }
    if (!result->evidence)
        evidence_free(evidence);
}
