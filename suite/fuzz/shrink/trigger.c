#include "suite/fuzz/shrink/trigger.h"

#include "suite/util/memory.h"

#include <string.h>

/* A bug that reads stale or undefined data shows best with some references and neighbours, and
 * which of them a shrink is left with is chance. Beside enough else, they are not insisted on. */
Traits essential_traits(const Trigger *trigger)
{
    static const Mark incidental[] = {MARK_PROBES, MARK_LOOKUPS, MARK_UNIFORMS, MARK_REFERENCE,
                                      MARK_MIPMAPS};
    Traits firm = trigger->traits;
    for (int i = 0; i < COUNT(incidental); i++)
        set_trait(&firm, TRAIT_MARK + (int)incidental[i], false);
    /* Which sampler is probed is chance too, if the failure is not that of a probe. */
    if (trigger->symptom >= SYMPTOM_ERROR &&
        has_trait(&trigger->traits, TRAIT_MARK + MARK_UNIFORMS))
        set_trait(&firm, TRAIT_MARK + MARK_UNIT, false);
    if (has_trait(&firm, TRAIT_MARK + MARK_LEVEL)) { /* it says what they are for */
        set_trait(&firm, TRAIT_MARK + MARK_DERIVATIVES, false);
        set_trait(&firm, TRAIT_MARK + MARK_LOD, false);
    }
    return count_traits(&firm) >= 2 ? firm : trigger->traits;
}

bool trigger_explains(const Trigger *trigger, const Failure *failure, const Traits *traits)
{
    if (trigger->symptom != failure->symptom || strcmp(trigger->message, failure->message) != 0)
        return false;
    if (failure->symptom == SYMPTOM_BUILD)
        return true;
    for (int api = 0; api < API_COUNT; api++)
        if (trigger->spares[api] && has_trait(traits, TRAIT_API + api))
            return false;
    const Traits essential = essential_traits(trigger);
    return includes_traits(traits, &essential);
}

static bool is_about_function(int trait)
{
    return trait >= TRAIT_RESULT && trait <= LAST_TRAIT_TAKES;
}

Trigger trigger_before_shrinking(const Trigger *trigger, const Traits *original)
{
    Trigger earlier = *trigger;
    earlier.traits = common_traits(&trigger->traits, original);
    for (int gained = 0; gained < TRAIT_COUNT; gained++) {
        if (!has_trait(&trigger->traits, gained) || has_trait(original, gained))
            continue;
        bool exchanged = false;
        for (int lost = 0; lost < TRAIT_COUNT; lost++) {
            if (has_trait(original, lost) &&
                (traits_are_rivals(lost, gained) ||
                 (is_about_function(lost) && is_about_function(gained)))) {
                set_trait(&earlier.traits, lost, true);
                exchanged = true;
            }
        }
        if (!exchanged)
            return *trigger;
    }
    return earlier;
}
