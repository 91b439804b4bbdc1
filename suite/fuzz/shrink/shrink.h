/* Cuts a failing scene down to what its failure needs. */
#pragma once

#include "suite/fuzz/shrink/trigger.h"

typedef struct {
    Scene *scene; /* completed */
    Failure failure;
    int probe; /* a wrong one, or NO_PROBE */
    Trigger trigger;
    Text words;   /* the trigger's */
    bool minimal; /* false if the tester ran out of time first */
    bool flaky;   /* the scene did not fail when it was run once more */
} Shrunk;

/* `scene` is completed, and has failed as `failure` says; `probe` is the wrong one to keep if that
 * can be done, or NO_PROBE. In the result no single reduction is left that keeps the failure. */
Shrunk shrink(const Scene *scene, const Failure *failure, int probe, const Tester *tester);
/* Adds to the words the APIs in which the same scene passes. Each takes a context of its own. */
void try_other_apis(Shrunk *shrunk, const Tester *tester);
void shrunk_free(Shrunk *shrunk);

bool fails_alike(const Failure *a, const Failure *b);
/* Starts the message of a failure that is gone without the translator, and so is unlike any that
 * stays. */
#define TRANSLATED_MARK "translated: "
bool is_translators(const Failure *failure);
int first_wrong_probe(const Scene *scene, const Failure *failure);
