#include "suite/triage/shrinking.h"

#include "suite/scene/text/text.h"
#include "suite/util/digest.h"
#include "suite/util/system.h"

#include <ctype.h>
#include <string.h>

/* The last character of the quotation that starts here, or else this one. */
static const char *end_of_quotation(const char *at)
{
    const char *end = strchr("`'", *at) ? at + 1 + strcspn(at + 1, "'\n") : at;
    return *end == '\'' ? end : at;
}

/* From the first "error:", or else from the start of a translator's output or of all, to the end of
 * the line; without what varies from scene to scene: line numbers, the numbers that end names, the
 * brackets of arrays, the function that raised an error, and what is quoted of a translation. */
static void keep_gist(Failure *failure, const char *message)
{
    const char *error = strcasestr(message, "error:");
    const char *printed = strstr(message, TRANSLATOR_PRINTED);
    const char *at = error     ? error + strlen("error:")
                     : printed ? printed + strlen(TRANSLATOR_PRINTED)
                               : message;
    const char *function = strstr(at, " from gl");
    size_t length = strlen(failure->message);
    for (at += strspn(at, " :()0123456789");
         *at && *at != '\n' && at != function && length < sizeof failure->message - 1; at++) {
        if (is_translators(failure) && end_of_quotation(at) > at)
            at = end_of_quotation(at);
        else if (isdigit((unsigned char)*at) ? isalpha((unsigned char)at[1]) : !strchr("[]", *at))
            failure->message[length++] = *at;
    }
}

static void note_answer(Failure *failure, const Result *result, const Scene *scene)
{
    const Step *step = &scene->steps[result->verdict.wrong_step];
    if (step->kind == STEP_BUILD && scene->snippets[step->object].must_build && result->evidence) {
        failure->symptom = SYMPTOM_BUILD;
        keep_gist(failure, text_string(&result->evidence->observed.log));
    } else {
        keep_gist(failure, step_kinds[step->kind].name);
    }
}

/* Generated code lies at no fixed place, so the first frame has to be in a library. */
static uint32_t crash_site(const Result *result)
{
    const char *frames = strstr(text_string(&result->printed), CRASH_FRAMES);
    frames = frames ? frames : strstr(text_string(&result->message), CRASH_FRAMES);
    if (!frames || frames[strcspn(frames, "(+\n")] != '+')
        return 0;
    uint32_t site = EMPTY_DIGEST;
    for (; *frames && *frames != '\n'; frames++)
        site = digest_integer(site, *frames);
    return site;
}

Failure failure_of(const Result *result, const Scene *scene)
{
    static const Symptom symptoms[FAILURE_KIND_COUNT] = {[FAILURE_VALUE] = SYMPTOM_VALUE,
                                                         [FAILURE_ANSWER] = SYMPTOM_ANSWER,
                                                         [FAILURE_BUILD] = SYMPTOM_BUILD,
                                                         [FAILURE_ERROR] = SYMPTOM_ERROR,
                                                         [FAILURE_ABORT] = SYMPTOM_ERROR};
    const Verdict *verdict = &result->verdict;
    const Status status = verdict->status == STATUS_FLAKE ? result->first_try : verdict->status;
    Failure failure = {.symptom = verdict->no_context        ? SYMPTOM_NONE
                                  : status == STATUS_CRASH   ? SYMPTOM_CRASH
                                  : status == STATUS_TIMEOUT ? SYMPTOM_HANG
                                                             : symptoms[verdict->kind]};
    for (int i = 0; i < scene->probe_count; i++)
        failure.wrong[i] = verdict->wrong_probes[i / 8] >> i % 8 & 1;
    if (blames_translator(verdict))
        memcpy(failure.message, TRANSLATED_MARK, sizeof TRANSLATED_MARK);
    if (failure.symptom == SYMPTOM_CRASH)
        failure.site = crash_site(result);
    else if (failure.symptom == SYMPTOM_ANSWER)
        note_answer(&failure, result, scene);
    else if (failure.symptom == SYMPTOM_BUILD || failure.symptom == SYMPTOM_ERROR)
        keep_gist(&failure, text_string(&result->message));
    return failure;
}

static bool fails_again(const Tester *tester, const Scene *scene, const Failure *failure)
{
    Failure again;
    return tester->run(tester->state, scene, &again) && fails_alike(&again, failure);
}

/* Earlier tries can make any scene fail, and one that is merely slow is no smaller form of one that
 * hangs. If there is no time to find out, the result is no trigger. */
static bool survives_new_process(const Tester *alone, Shrunk *shrunk)
{
    Failure again;
    if (shrunk->scene && !alone->run(alone->state, shrunk->scene, &again))
        shrunk->minimal = false;
    else if (shrunk->scene && !fails_alike(&again, &shrunk->failure))
        shrunk_free(shrunk);
    return shrunk->scene;
}

Shrunk shrink_in_a_hurry(const Testers *testers, const Scene *scene, const Failure *failure,
                         int probe)
{
    if (failure->symptom != SYMPTOM_HANG && !fails_again(&testers->quick, scene, failure))
        return (Shrunk){};
    Shrunk shrunk = shrink(scene, failure, probe, &testers->quick);
    /* A bug that reads stale memory is cured by the first try that leaves the right data there. */
    if (shrunk.flaky)
        shrunk_free(&shrunk);
    if (failure->symptom == SYMPTOM_HANG)
        survives_new_process(&testers->alone, &shrunk);
    return shrunk;
}

bool confirm_shrunk(const Testers *testers, Shrunk *shrunk, const Scene *scene,
                    const Failure *failure, int probe)
{
    /* A hang has been waited for in full already. */
    if (shrunk->scene &&
        (failure->symptom == SYMPTOM_HANG || survives_new_process(&testers->alone, shrunk)))
        return true;
    if (fails_again(&testers->alone, scene, failure))
        *shrunk = shrink(scene, failure, probe, &testers->alone);
    return shrunk->scene;
}

void print_shrunk(Text *out, const Shrunk *shrunk)
{
    Text text = {};
    print_scene(&text, shrunk->scene);
    text_add(out, SCENE_HEADER "\n# %s: %s\n%s",
             shrunk->minimal ? "needs" : "not fully shrunk; has", text_string(&shrunk->words),
             text.data + sizeof SCENE_HEADER);
    if (shrunk->flaky)
        text_add(out, "# It does not fail every time.\n");
    text_free(&text);
}
