#include "suite/report/verdicts.h"

#include "suite/describe/basis.h"
#include "suite/describe/describe.h"
#include "suite/report/frames.h"

static void describe_golden(Text *out, const Evidence *evidence, Expected *expected)
{
    const Observed *observed = &evidence->observed;
    expect_golden(&evidence->golden->image, expected);
    int first = 0;
    while (grade_probe(evidence->scene, expected, observed, first) != GRADE_WRONG)
        first++;
    text_add(out,
             "expected %g by %s, observed %g at pixel (%d, %d) (the first of %d)\n"
             "The model accepts this frame, so the golden picture is the one that is out of "
             "date.\n",
             expected->probes[first].value[0].low, evidence->golden->path.data,
             decode_byte(RESULT_FLOAT, observed->pixels[first][0]), first % GRID_SIZE,
             first / GRID_SIZE, judge(evidence->scene, expected, observed).wrong_probes);
}

static void describe_evidence(Result *result)
{
    const Evidence *evidence = result->evidence;
    Expected expected = evaluate(evidence->scene, &evidence->caps);
    const Grades grades = judge(evidence->scene, &expected, &evidence->observed);
    SCOPED_TEXT text = {};
    if (result->verdict.kind == FAILURE_ERROR)
        text_add(&text, "after it: ");
    if (result->verdict.kind == FAILURE_GOLDEN)
        describe_golden(&text, evidence, &expected);
    else if (any_is_wrong(&grades) || grades.coarse_probes)
        describe_verdict(&text, evidence->scene, &expected, &evidence->observed);
    else
        text_add(&text, "every %s is right\n", evidence->observed.no_pixels ? "answer" : "result");
    if (result->verdict.kind == FAILURE_VALUE || result->verdict.kind == FAILURE_ANSWER)
        describe_wrong_results_basis(&text, evidence->scene, &evidence->caps, &expected,
                                     &evidence->observed);
    text_add_printable(&result->message, text.data, text.length);
    if (result->verdict.kind && !evidence->observed.no_pixels)
        result->frames = draw_frames(evidence->scene, &expected, &evidence->observed);
    expected_free(&expected);
}

static void describe_no_context(Result *result)
{
    const Api api = result->test->params.api;
    SCOPED_TEXT problem = result->message;
    result->message = (Text){};
    if (result->verdict.status == STATUS_SKIP)
        describe_missing_context(&result->message, api, text_string(&problem));
    else
        text_add(&result->message, "the driver failed to make its %s context: %s", apis[api].name,
                 text_string(&problem));
}

static void describe_tries(Result *result)
{
    text_end_line(&result->message);
    if (result->not_retried)
        text_add(&result->message, "Not tried alone, as cases like it have failed alone too\n");
    else if (result->verdict.status == STATUS_FLAKE)
        text_add(&result->message, "%s after other cases, but not when tried again alone\n",
                 status_names[result->first_try]);
    else
        text_add(&result->message, "That is its result alone; after other cases it was a %s\n",
                 status_names[result->first_try]);
}

void describe_result(Result *result)
{
    if (result->verdict.no_context && result->test)
        describe_no_context(result);
    if (result->evidence)
        describe_evidence(result);
    if (result->first_try || result->not_retried)
        describe_tries(result);
    if (result->printed.length) {
        text_end_line(&result->message);
        text_add(&result->message, "%s%s",
                 result->message.length ? "The last that the driver printed:\n"
                                        : "the driver printed: ",
                 result->printed.data);
    }
    evidence_free(result->evidence);
    result->evidence = nullptr;
    text_free(&result->printed);
}
