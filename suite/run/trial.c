#include "suite/run/trial.h"

#include "suite/report/describe.h"
#include "suite/report/frames.h"
#include "suite/report/golden.h"
#include "suite/util/clock.h"

#include <stdlib.h>
#include <sys/resource.h>

void prepare_bench(Bench *bench, const Request *request, Reply *reply)
{
    const double start = cpu_seconds();
    if (request->kind != REQUEST_DEVICES && !bench->driver && !bench->problem.length)
        bench->driver = driver_open(&bench->options->driver, &bench->problem);
    if (bench->driver)
        driver_use(bench->driver, request->api);
    reply->finding.cpu_seconds = reply->finding.work.driver_seconds = cpu_seconds() - start;
}

void close_bench(Bench *bench)
{
    driver_close(bench->driver);
    text_free(&bench->problem);
    bench->driver = NULL;
}

void reply_free(Reply *reply)
{
    text_free(&reply->message);
    text_free(&reply->data);
}

static void note_wrong_probes(const Scene *scene, const Expected *expected,
                              const Observed *observed, Finding *finding)
{
    bool *wrong = allocate(scene->probe_count, sizeof *wrong);
    for (int i = 0; i < scene->probe_count; i++) {
        wrong[i] = grade_probe(scene, expected, observed, i) == GRADE_WRONG;
        if (wrong[i])
            finding->wrong_formats |= 1U << scene->textures[expected->traces[i].texture].format;
    }
    finding->wrong = choose_among(wrong, scene->probe_count);
    free(wrong);
}

static Status grade_drawing(const Scene *scene, const Expected *expected, const Observed *observed,
                            Text *message)
{
    const Verdict verdict = judge(scene, expected, observed);
    if (verdict_fails(&verdict) || verdict.coarse_probes)
        describe_verdict(message, scene, expected, observed);
    if (verdict_fails(&verdict))
        return STATUS_FAIL;
    return verdict.coarse_probes ? STATUS_WARN : STATUS_PASS;
}

/* Wrong values on a context that other cases have used are tried again on a new one, so that the
 * verdict is the one that the case gets alone. */
static DrawStatus draw_until_certain(Driver *driver, const Scene *scene, const Expected *expected,
                                     Observed *observed, Reply *reply)
{
    const bool first = driver_context_is_new(driver);
    Work *work = &reply->finding.work;
    DrawStatus status = driver_draw(driver, scene, observed, work, &reply->message);
    Verdict verdict = judge(scene, expected, observed);
    if (status != DRAWN || first || !verdict_fails(&verdict))
        return status;

    const double start = cpu_seconds();
    driver_forget_context(driver);
    const bool renewed = driver_use(driver, scene->api)->available;
    work->driver_seconds += cpu_seconds() - start;
    if (!renewed)
        return status;
    observed_free(observed);
    status = driver_draw(driver, scene, observed, work, &reply->message);
    verdict = judge(scene, expected, observed);
    if (status == DRAWN && !verdict_fails(&verdict) && !verdict.coarse_probes)
        text_add(&reply->message,
                 "wrong on a context that other cases had used, right on a new one");
    return status;
}

static void try_scene(Driver *driver, const Scene *scene, Reply *reply)
{
    const Caps caps = *driver_caps(driver);
    Finding *finding = &reply->finding;
    Expected expected = evaluate(scene, &caps);
    Observed observed;
    const DrawStatus drawn = draw_until_certain(driver, scene, &expected, &observed, reply);
    finding->probes = scene->probe_count;
    finding->status = drawn == DRAW_UNSUPPORTED ? STATUS_SKIP : STATUS_FAIL;
    if (drawn == DRAWN)
        finding->status = grade_drawing(scene, &expected, &observed, &reply->message);
    if (drawn == DRAW_ERRED) {
        text_add(&reply->message, "after it: ");
        if (grade_drawing(scene, &expected, &observed, &reply->message) == STATUS_PASS)
            text_add(&reply->message, "every result is right\n");
    }
    if (drawn == DRAWN && finding->status == STATUS_FAIL) {
        note_wrong_probes(scene, &expected, &observed, finding);
        finding->causes = diagnose(scene, &caps, &expected, &observed);
    } else if (drawn == DRAWN &&
               !agrees_with_golden(scene, &observed, &expected, &reply->message)) {
        finding->status = STATUS_FAIL;
    }
    if (finding->status == STATUS_FAIL)
        draw_frames(scene, &expected, &observed, &reply->data, &finding->frame_width,
                    &finding->frame_height);
    observed_free(&observed);
    expected_free(&expected);
}

static void try_case(Bench *bench, const Request *request, Reply *reply)
{
    const ContextInfo *info = bench->driver ? driver_use(bench->driver, request->api) : NULL;
    reply->finding.status = STATUS_SKIP;
    if (!info || !info->available) {
        reply->finding.no_context = true;
        describe_missing_context(&reply->message, request->api,
                                 info ? info->problem : bench->problem.data);
        return;
    }
    Scene *scene = arrange_case(&catalog()->cases[request->index], driver_caps(bench->driver));
    if (scene_is_supported(scene, driver_caps(bench->driver), &reply->message)) {
        Chosen chosen = request->chosen;
        complete_scene(scene);
        if (chosen.count)
            reduce_scene(scene, &chosen);
        try_scene(bench->driver, scene, reply);
    }
    scene_free(scene);
}

static void describe_context(Bench *bench, Api api, Reply *reply)
{
    if (!bench->driver) {
        text_add(&reply->message, "%s", text_string(&bench->problem));
        return;
    }
    ContextFacts facts = {.info = *driver_use(bench->driver, api)};
    facts.caps = *driver_caps(bench->driver);
    text_add_bytes(&reply->data, &facts, sizeof facts);
    text_add(&reply->message, "%s", driver_extensions(bench->driver));
}

void answer_request(Bench *bench, const Request *request, Reply *reply)
{
    const double start = cpu_seconds();
    reply->finding.status = STATUS_PASS;
    if (request->kind == REQUEST_CASE)
        try_case(bench, request, reply);
    else if (request->kind == REQUEST_CONTEXT)
        describe_context(bench, request->api, reply);
    else if (!list_devices(bench->options->driver.library, &reply->message))
        reply->finding.status = STATUS_FAIL;

    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    reply->finding.peak_kilobytes = usage.ru_maxrss;
    reply->finding.cpu_seconds += cpu_seconds() - start;
}
