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
    const Symptom symptom = trigger->symptom;
    if ((symptom == SYMPTOM_ERROR || symptom == SYMPTOM_CRASH || symptom == SYMPTOM_HANG) &&
        has_feature(&trigger->features, FEATURE_MARK + MARK_UNIFORMS))
        set_feature(&firm, FEATURE_MARK + MARK_UNIT, false);
    if (has_feature(&firm, FEATURE_MARK + MARK_LEVEL)) { /* it says what they are for */
        set_feature(&firm, FEATURE_MARK + MARK_DERIVATIVES, false);
        set_feature(&firm, FEATURE_MARK + MARK_LOD, false);
    }
    return count_features(&firm) >= 2 ? firm : trigger->features;
}

void drop_commonplace_features(Trigger *trigger)
{
    Features *features = &trigger->features;
    for (int feature = FEATURE_API; feature <= LAST_FEATURE_API; feature++)
        set_feature(features, feature, false);
    for (int feature = FEATURE_BUILTIN; feature <= LAST_FEATURE_BUILTIN; feature++)
        set_feature(features, feature, false);
    set_feature(features, FEATURE_STORAGE, false);
    if (count_features(features) > 4) /* beside so much else, it is where a probe happened to be */
        set_feature(features, FEATURE_MARK + MARK_FACE, false);
    const bool rect = has_feature(features, FEATURE_TARGET + TARGET_RECT);
    for (Param param = 0; param < PARAM_COUNT; param++)
        if (parameters[param].choices)
            set_feature(features,
                        value_feature(param, initial_value(rect ? TARGET_RECT : TARGET_2D, param)),
                        false);
    if (has_feature(features, FEATURE_MARK + MARK_LEVEL)) /* one way of many to get there */
        set_feature(features, FEATURE_TAKES + __builtin_ctz(TAKES_LOD), false);
    if (trigger->symptom != SYMPTOM_VALUE) /* it has just lost its filters */
        set_feature(features, FEATURE_MARK + MARK_INCOMPLETE, false);
}

/* The bytes of the normalized integers that a feature says are uploaded, or 0. */
static int integer_bytes(int feature)
{
    const TypeInfo *type =
        feature >= FEATURE_TYPE && feature <= LAST_FEATURE_TYPE
            ? &upload_types[feature - FEATURE_TYPE]
        : feature >= FEATURE_FORMAT && feature <= LAST_FEATURE_FORMAT
            ? upload_type(&(Texture){.format = (Format)(feature - FEATURE_FORMAT)})
            : nullptr;
    return type && type->bits && !type->is_signed ? type->bytes : 0;
}

/* Whether a bug whose scene has the `simple` one can be expected to show with the other too. */
static bool reduces_to(int feature, int simple)
{
    static const int exchanges[][2] = {
        {FEATURE_TARGET + TARGET_CUBE_ARRAY, FEATURE_TARGET + TARGET_CUBE},
        {FEATURE_TARGET + TARGET_CUBE_ARRAY, FEATURE_TARGET + TARGET_2D_ARRAY},
        {FEATURE_TARGET + TARGET_1D_ARRAY, FEATURE_TARGET + TARGET_1D},
        {FEATURE_TARGET + TARGET_1D_ARRAY, FEATURE_TARGET + TARGET_2D_ARRAY},
        /* A face is a layer, and a view stands for a part of immutable storage. */
        {FEATURE_TARGET + TARGET_CUBE, FEATURE_TARGET + TARGET_2D_ARRAY},
        {FEATURE_MARK + MARK_FACE, FEATURE_MARK + MARK_LAYER},
        {FEATURE_MARK + MARK_VIEW, FEATURE_STORAGE + 1},
        {FEATURE_MARK + MARK_VIEW_LEVEL, FEATURE_MARK + MARK_LEVEL},
        {FEATURE_MARK + MARK_VIEW_LAYER, FEATURE_MARK + MARK_LAYER},
        {FEATURE_MARK + MARK_VIEW_LAYER, FEATURE_TARGET + TARGET_2D_ARRAY},
        /* The matrices of points are plain uniforms. */
        {FEATURE_KIND + SCENE_POINTS, FEATURE_PACKING + PACKING_NONE},
        {FEATURE_STEP + STEP_LOAD_MATRIX, FEATURE_STEP + STEP_STORE_BLOCK},
        {FEATURE_LATE_STEP + STEP_LOAD_MATRIX, FEATURE_LATE_STEP + STEP_STORE_BLOCK},
        {FEATURE_KIND + SCENE_PICTURE, FEATURE_KIND + SCENE_POINTS},
        {FEATURE_STEP + STEP_BLIT_DEPTH, FEATURE_STEP + STEP_DRAW_DEPTH},
        {FEATURE_LATE_STEP + STEP_BLIT_DEPTH, FEATURE_LATE_STEP + STEP_DRAW_DEPTH},
        {FEATURE_STEP + STEP_DRAW_DEPTH, FEATURE_STEP + STEP_CLEAR_DEPTH},
        {FEATURE_STEP + STEP_BLIT_DEPTH, FEATURE_STEP + STEP_CLEAR_DEPTH},
        {FEATURE_LATE_STEP + STEP_DRAW_DEPTH, FEATURE_LATE_STEP + STEP_CLEAR_DEPTH},
        {FEATURE_LATE_STEP + STEP_BLIT_DEPTH, FEATURE_LATE_STEP + STEP_CLEAR_DEPTH},
    };
    for (int i = 0; i < COUNT(exchanges); i++)
        if (feature == exchanges[i][0] && simple == exchanges[i][1])
            return true;
    if (simple >= FEATURE_TYPE && simple <= LAST_FEATURE_TYPE)
        return integer_bytes(simple) && integer_bytes(simple) == integer_bytes(feature);
    if (simple >= FEATURE_OTHER_PARAM && simple <= LAST_FEATURE_OTHER_PARAM)
        return feature == simple - FEATURE_OTHER_PARAM + FEATURE_LATE_PARAM ||
               features_are_rivals(feature,
                                   FEATURE_VALUE + (simple - FEATURE_OTHER_PARAM) * MAX_CHOICES);
    if (simple >= FEATURE_ROUTE && simple <= LAST_FEATURE_ROUTE)
        return features_are_rivals(feature, simple) &&
               route_is_simpler((Route)(simple - FEATURE_ROUTE), (Route)(feature - FEATURE_ROUTE));
    return simple == FEATURE_STAGE + STAGE_VERTEX && features_are_rivals(feature, simple);
}

static int lowest_feature(int word, uint64_t bits)
{
    return 64 * word + __builtin_ctzll(bits);
}

static bool can_reduce_to(const Features *features, int simple)
{
    for (int word = 0; word < COUNT(features->bits); word++)
        for (uint64_t bits = features->bits[word]; bits; bits &= bits - 1)
            if (reduces_to(lowest_feature(word, bits), simple))
                return true;
    return false;
}

bool has_trigger(const Features *features, const Trigger *trigger)
{
    const Features essential = essential_features(trigger);
    for (int word = 0; word < COUNT(essential.bits); word++)
        for (uint64_t bits = essential.bits[word] & ~features->bits[word]; bits; bits &= bits - 1)
            if (!can_reduce_to(features, lowest_feature(word, bits)))
                return false;
    return true;
}

/* Clamping makes ties of references outside [0, 1]. */
static bool is_about_ties(int feature)
{
    return feature == FEATURE_MARK + MARK_REFERENCE ||
           feature == FEATURE_MARK + MARK_WIDE_REFERENCE;
}

bool triggers_are_akin(const Trigger *a, const Trigger *b)
{
    int shared = 0;
    for (int own = 0; own < FEATURE_COUNT; own++) {
        bool has_kin = false;
        for (int other = 0; other < FEATURE_COUNT && has_feature(&a->features, own); other++)
            has_kin |=
                has_feature(&b->features, other) &&
                (features_are_rivals(own, other) || (is_about_ties(own) && is_about_ties(other)));
        shared += has_kin;
    }
    return 2 * shared >= count_features(&a->features) || 2 * shared >= count_features(&b->features);
}

static bool is_route(int feature)
{
    return feature >= FEATURE_ROUTE && feature <= LAST_FEATURE_ROUTE;
}

int sole_difference(const Trigger *trigger, const Trigger *known)
{
    enum { LEAST_SHARED = 3 };
    const Features essential = essential_features(known);
    int missing = -1, shared = 0;
    bool has_other_route = false;
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!has_feature(&essential, feature)) {
            has_other_route |= is_route(feature) && has_feature(&trigger->features, feature);
            continue;
        }
        const bool is_there =
            has_feature(&trigger->features, feature) || can_reduce_to(&trigger->features, feature);
        if (!is_there && missing >= 0)
            return -1;
        missing = is_there ? missing : feature;
        /* A step after a draw is three features, and counts as one. */
        shared += is_there && feature != FEATURE_MARK + MARK_EARLIER_DRAW &&
                  (feature < FEATURE_LATE_STEP || feature > LAST_FEATURE_LATE_STEP);
    }
    const bool is_exchanged =
        has_other_route == is_route(missing) && missing != FEATURE_MARK + MARK_INCOMPLETE;
    return shared >= LEAST_SHARED && is_exchanged ? missing : -1;
}

bool trigger_explains(const Trigger *trigger, const Failure *failure, const Features *features)
{
    return trigger->symptom == failure->symptom &&
           strcmp(trigger->message, failure->message) == 0 && has_trigger(features, trigger);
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
