#include "suite/result/verdict.h"

#include <stdlib.h>

const char *const status_names[STATUS_COUNT] = {"",     "Pass",  "Warn",    "Skip",
                                                "Fail", "Crash", "Timeout", "Flake"};
const char *const failure_names[FAILURE_KIND_COUNT] = {"",      "value", "answer", "error",
                                                       "build", "abort", "golden", "start"};

bool status_is_bad(Status status)
{
    return status == STATUS_FAIL || status == STATUS_FLAKE || status_is_loss(status);
}

bool status_is_loss(Status status)
{
    return status == STATUS_CRASH || status == STATUS_TIMEOUT;
}

bool blames_translator(const Verdict *verdict)
{
    return verdict->culprit == CULPRIT_TRANSLATOR || verdict->culprit == CULPRIT_BOTH;
}

void evidence_free(Evidence *evidence)
{
    if (!evidence)
        return;
    scene_free(evidence->scene);
    observed_free(&evidence->observed);
    free(evidence);
}
