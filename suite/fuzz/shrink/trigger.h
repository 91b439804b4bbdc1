/* What a bug needs in order to show: the features that shrinking could not take away. */
#pragma once

#include "suite/fuzz/features.h"

typedef struct {
    Symptom symptom;
    char message[sizeof((Failure){}).message];
    Features features;
} Trigger;

/* Those that a failure must have to be put down to it. */
Features essential_features(const Trigger *trigger);
/* Leaves out what any small scene has in one form or another. */
void drop_commonplace_features(Trigger *trigger);
/* Whether a probe has them, or has what shrinking would exchange for them. */
bool has_trigger(const Features *features, const Trigger *trigger);
/* Whether half of the smaller one is in the other too, or another value of the same thing is. */
bool triggers_are_akin(const Trigger *a, const Trigger *b);
/* The one feature of `known` that the other lacks, if they share three more; or -1. A route is
 * often all that a bug is about, so it comes or goes only in exchange for another. */
int sole_difference(const Trigger *trigger, const Trigger *known);
/* Whether its failure is like the trigger's, too. That proves nothing yet. */
bool trigger_explains(const Trigger *trigger, const Failure *failure, const Features *features);
/* The trigger as it stood in the scene that it was shrunk from, where shrinking has exchanged one
 * value for another: a geometry shader, say, for a vertex shader. */
Trigger trigger_before_shrinking(const Trigger *trigger, const Features *original);
