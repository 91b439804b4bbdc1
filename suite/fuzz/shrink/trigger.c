#include "suite/fuzz/shrink/trigger.h"

#include "suite/util/memory.h"

#include <string.h>

/* A bug that reads stale or undefined data shows best with some references and neighbours, and
 * which of them a shrink is left with is chance. Beside enough else, they are not insisted on. */
Features essential_features(const Trigger *trigger)
{
    static const Mark incidental[] = {MARK_PROBES, MARK_LOOKUPS, MARK_UNIFORMS, MARK_REFERENCE,
                                      MARK_MIPMAPS};
    Features firm = trigger->features;
    for (int i = 0; i < COUNT(incidental); i++)
        set_feature(&firm, FEATURE_MARK + (int)incidental[i], false);
    /* Which sampler is probed is chance too, if the failure is not that of a probe. */
    if (trigger->symptom >= SYMPTOM_ERROR &&
        has_feature(&trigger->features, FEATURE_MARK + MARK_UNIFORMS))
        set_feature(&firm, FEATURE_MARK + MARK_UNIT, false);
    if (has_feature(&firm, FEATURE_MARK + MARK_LEVEL)) { /* it says what they are for */
        set_feature(&firm, FEATURE_MARK + MARK_DERIVATIVES, false);
        set_feature(&firm, FEATURE_MARK + MARK_LOD, false);
    }
    return count_features(&firm) >= 2 ? firm : trigger->features;
}

bool trigger_explains(const Trigger *trigger, const Failure *failure, const Features *features)
{
    if (trigger->symptom != failure->symptom || strcmp(trigger->message, failure->message) != 0)
        return false;
    if (failure->symptom == SYMPTOM_BUILD)
        return true;
    for (int api = 0; api < API_COUNT; api++)
        if (trigger->spares[api] && has_feature(features, FEATURE_API + api))
            return false;
    const Features essential = essential_features(trigger);
    return includes_features(features, &essential);
}

static bool is_about_function(int feature)
{
    return feature >= FEATURE_RESULT && feature <= LAST_FEATURE_TAKES;
}

Trigger trigger_before_shrinking(const Trigger *trigger, const Features *original)
{
    Trigger earlier = *trigger;
    earlier.features = common_features(&trigger->features, original);
    for (int gained = 0; gained < FEATURE_COUNT; gained++) {
        if (!has_feature(&trigger->features, gained) || has_feature(original, gained))
            continue;
        bool exchanged = false;
        for (int lost = 0; lost < FEATURE_COUNT; lost++) {
            if (has_feature(original, lost) &&
                (features_are_rivals(lost, gained) ||
                 (is_about_function(lost) && is_about_function(gained)))) {
                set_feature(&earlier.features, lost, true);
                exchanged = true;
            }
        }
        if (!exchanged)
            return *trigger;
    }
    return earlier;
}
