#include "suite/case/scene.h"

#include "suite/util/memory.h"

#include <stdlib.h>

int result_scale(ResultKind result)
{
    static const int scales[] = {[RESULT_FLOAT] = 128, [RESULT_LEGACY] = 128, [RESULT_GATHER] = 128,
                                 [RESULT_SIZE] = 4,    [RESULT_LOD] = 16,     [RESULT_LEVELS] = 4};
    return scales[result];
}

Scene *scene_new(Api api)
{
    Scene *scene = allocate(1, sizeof *scene);
    scene->api = api;
    scene->needs = NEEDS(SHADOW_SAMPLERS) | (api == API_ES2 ? NEEDS(FRAGMENT_HIGHP) : 0);
    return scene;
}

Scene *scene_copy(const Scene *scene)
{
    Scene *copy = duplicate(scene, 1, sizeof *scene);
    for (int i = 0; i < scene->texture_count; i++) {
        const Texture *texture = &scene->textures[i];
        copy->textures[i].depths = duplicate(texture->depths, texel_count(texture), sizeof(float));
    }
    copy->probes = duplicate(scene->probes, scene->probe_count, sizeof(Probe));
    copy->steps = NULL;
    copy->step_count = 0;
    for (int i = 0; i < scene->step_count; i++)
        APPEND(copy->steps, copy->step_count, scene->steps[i]);
    return copy;
}

void scene_free(Scene *scene)
{
    for (int i = 0; i < scene->texture_count; i++)
        free(scene->textures[i].depths);
    free(scene->steps);
    free(scene->probes);
    free(scene);
}

void observed_free(Observed *observed)
{
    free(observed->pixels);
    free(observed->answers);
    text_free(&observed->log);
    *observed = (Observed){0};
}

bool step_has_answer(const Step *step)
{
    return step->watched || step->kind >= STEP_ASK_TEXTURE;
}

const Lookup *probe_lookup(const Scene *scene, const Probe *probe)
{
    return &scene->lookups[probe->lookup];
}

Target lookup_target(const Scene *scene, const Lookup *lookup)
{
    return scene->uniforms[lookup->uniform].target;
}

bool reference_comes_from_block(const Scene *scene)
{
    return scene->block.member_count && !scene->picture.used;
}

void pack_point(const Scene *scene, const Lookup *lookup, const Point *point, double packed[4])
{
    const Target target = lookup_target(scene, lookup);
    int count = target == TARGET_1D ? 2 : targets[target].coordinates;
    for (int i = 0; i < 4; i++)
        packed[i] = i < count ? point->coord[i] : point->w;
    if (targets[target].arrayed)
        packed[count++] = point->layer;
    if (count < 4 && !reference_is_separate(&lookup->builtin, target))
        packed[count] = point->reference;
}

bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason)
{
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (scene->needs & ~caps->present & FEATURE_BIT(feature)) {
            text_add(reason, "needs ");
            describe_feature(reason, scene->api, feature);
            return false;
        }
    }
    if (scene->uniform_count > caps->texture_units[scene->stage])
        return refuse(reason, "needs %d texture units in %s shaders", scene->uniform_count,
                      stages[scene->stage].name);
    return true;
}
