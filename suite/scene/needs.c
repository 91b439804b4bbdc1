#include "suite/scene/needs.h"

#include <string.h>

Features scene_needs(const Scene *scene)
{
    return scene->needs;
}

static void use(int *usage, int amount)
{
    *usage = amount > *usage ? amount : *usage;
}

static void use_gather_offset(int usage[LIMIT_COUNT], const int offset[2])
{
    for (int axis = 0; axis < 2; axis++)
        use(&usage[LIMIT_GATHER_REACH], offset[axis] < 0 ? -offset[axis] : offset[axis] + 1);
}

static void use_gather_offsets(const Scene *scene, int usage[LIMIT_COUNT])
{
    for (int i = 0; i < scene->lookup_count; i++) {
        const Lookup *lookup = &scene->lookups[i];
        for (int k = 0; k < offset_count(&lookup->builtin); k++)
            if (lookup->builtin.result == RESULT_GATHER)
                use_gather_offset(usage, lookup->offsets[k]);
    }
    for (int i = 0; i < scene->probe_count; i++)
        if (probe_lookup(scene, &scene->probes[i])->builtin.takes & TAKES_VARIABLE_OFFSET)
            use_gather_offset(usage, scene->probes[i].offset);
}

void scene_usage(const Scene *scene, int usage[LIMIT_COUNT])
{
    memset(usage, 0, LIMIT_COUNT * sizeof *usage);
    usage[LIMIT_STAGE_UNITS + scene->stage] = scene->uniform_count;
    usage[LIMIT_STAGE_STORAGE_BLOCKS + scene->stage] = scene->block.storage;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (strstr(scene->snippets[0].part[stage].declarations, "sampler"))
            use(&usage[LIMIT_STAGE_UNITS + stage], 1);
    for (int i = 0; i < scene->texture_count; i++) {
        const Texture *texture = &scene->textures[i];
        int *size = &usage[targets[texture->target].cube    ? LIMIT_CUBE_SIZE
                           : texture->target == TARGET_RECT ? LIMIT_RECTANGLE_SIZE
                                                            : LIMIT_TEXTURE_SIZE];
        use(size, texture->width);
        use(size, texture->height);
    }
    for (int i = 0; i < scene->step_count; i++)
        use(&usage[LIMIT_COMBINED_UNITS], scene->steps[i].unit + 1);
    use_gather_offsets(scene, usage);
}

void fit_scene(Scene *scene, const Caps *caps)
{
    for (int i = scene->lookup_count - 1; i >= 0; i--) {
        const Lookup *lookup = &scene->lookups[i];
        if ((builtin_needs(&lookup->builtin, lookup_target(scene, lookup), scene->stage) &
             ~caps->present) &&
            !lookup_is_probed(scene, i))
            remove_lookup(scene, i);
    }
}

bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason)
{
    const Features missing = scene_needs(scene) & ~caps->present;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (missing & FEATURE_BIT(feature)) {
            text_add(reason, "needs ");
            describe_feature(reason, scene->api, feature);
            return false;
        }
    }
    int usage[LIMIT_COUNT];
    scene_usage(scene, usage);
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++) {
        if (usage[limit] > caps->limits[limit]) {
            text_add(reason, "needs ");
            describe_limit(reason, limit, usage[limit]);
            return false;
        }
    }
    return true;
}
