#include "suite/runner/control.h"

#include "suite/util/exit_status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* A case is tried in both ways this often, or a race in the driver could pass for the translator's
 * bug. */
enum { ROUNDS = 3 };

Control control_new(void)
{
    Control control = {};
    if (translator()->command)
        control.transcript = mmap(nullptr, sizeof *control.transcript, PROT_READ | PROT_WRITE,
                                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (control.transcript == MAP_FAILED) {
        perror("shadow-cts: no memory to share with a worker");
        exit(EXIT_USAGE);
    }
    return control;
}

static void forget_trial(Control *control)
{
    scene_free((Scene *)control->request.trial.scene);
    result_free(&control->failure);
    *control = (Control){.transcript = control->transcript};
}

void control_free(Control *control)
{
    forget_trial(control);
    if (control->transcript)
        munmap(control->transcript, sizeof *control->transcript);
}

/* Every second one is untranslated. */
static void send_try(Control *control, Worker *worker)
{
    const Trial *trial = &control->request.trial;
    if (trial->isolation == IN_NEW_PROCESS && !worker->settings->in_process)
        stop_worker(worker);
    *control->transcript =
        (Transcript){.untranslated = control->tries++ % 2 ? EVERY_STAGE : trial->untranslated};
    send_request(worker, &control->request);
}

void send_controlled(Control *control, Worker *worker, const Request *request)
{
    if (!control->transcript) {
        send_request(worker, request);
        return;
    }
    forget_trial(control);
    control->request = *request;
    control->request.trial.scene = scene_copy(request->trial.scene);
    control->request.trial.transcript = control->transcript;
    send_try(control, worker);
}

/* Only the stage that does not compile, if the message names one. */
static ShaderKeys suspect_shaders(const ShaderKeys *built, const char *message)
{
    ShaderKeys named = {};
    for (const ShaderKey *key = built->keys; key < built->keys + built->count; key++) {
        char words[64];
        snprintf(words, sizeof words, "the %s shader does not", stages[key->stage].name);
        if (strstr(message, words))
            named = (ShaderKeys){1, {*key}};
    }
    return named.count ? named : *built;
}

/* CULPRIT_UNSOUGHT if it takes more tries to tell. */
static Culprit weigh_try(const Control *control, const Verdict *latest)
{
    const Verdict *first = &control->failure.verdict;
    const bool is_translated = control->tries % 2, fails = status_is_bad(latest->status);
    if (control->tries == 2 && fails && latest->kind != FAILURE_START)
        return latest->status == first->status && latest->kind == first->kind &&
                       !signatures_differ(&first->signature, &latest->signature, nullptr)
                   ? CULPRIT_DRIVER
               : first->kind == FAILURE_BUILD && latest->kind != FAILURE_BUILD ? CULPRIT_BOTH
                                                                               : CULPRIT_DRIVER_TOO;
    if (fails != is_translated || latest->status == STATUS_SKIP)
        return CULPRIT_UNCLEAR;
    const bool may_be_race = first->kind != FAILURE_BUILD && first->status != STATUS_TIMEOUT;
    const int rounds = control->request.trial.diagnose && may_be_race ? ROUNDS : 1;
    return control->tries == 2 * rounds ? CULPRIT_TRANSLATOR : CULPRIT_UNSOUGHT;
}

bool reply_is_final(Control *control, Worker *worker)
{
    Result *latest = &worker->reply.result, *failure = &control->failure;
    if (!control->transcript)
        return true;
    if (control->tries == 1) {
        if (!status_is_bad(latest->verdict.status) || latest->verdict.kind == FAILURE_START)
            return true;
        *failure = *latest;
        failure->verdict.shaders =
            suspect_shaders(&control->transcript->shaders, text_string(&failure->message));
    } else {
        failure->verdict.culprit = weigh_try(control, &latest->verdict);
        result_free(latest);
    }
    if (!failure->verdict.culprit) {
        send_try(control, worker);
        return false;
    }
    *latest = *failure;
    *failure = (Result){};
    return true;
}
