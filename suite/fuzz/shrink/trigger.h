/* What a bug needs in order to show: the features that shrinking could not take away. */
#pragma once

#include "suite/fuzz/features.h"

typedef struct {
    Symptom symptom;
    char message[sizeof((Failure){0}).message];
    Features features;
    bool spares[API_COUNT]; /* the same scene was seen to pass there */
} Trigger;

/* Those that a failure must have to be put down to it. */
Features essential_features(const Trigger *trigger);
/* Whether a failure of a probe with these features may be put down to the trigger. */
bool trigger_explains(const Trigger *trigger, const Failure *failure, const Features *features);
/* The trigger as it stood in the scene that it was shrunk from, where shrinking has exchanged one
 * value for another: a geometry shader, say, for a vertex shader. */
Trigger trigger_before_shrinking(const Trigger *trigger, const Features *original);
