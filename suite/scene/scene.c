#include "suite/scene/scene.h"

#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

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
    return scene;
}

void pack_scene(Text *bytes, const Scene *scene)
{
    text_add_bytes(bytes, scene, sizeof *scene);
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        if (texture->depths)
            text_add_bytes(bytes, texture->depths, (size_t)texel_count(texture) * sizeof(float));
    text_add_bytes(bytes, scene->steps, (size_t)scene->step_count * sizeof(Step));
    text_add_bytes(bytes, scene->probes, (size_t)scene->probe_count * sizeof(Probe));
}

static void *take_items(const char **at, int count, size_t item_size)
{
    void *items = duplicate(*at, count, item_size);
    *at += (size_t)count * item_size;
    return items;
}

Scene *unpack_scene(const Text *bytes)
{
    const char *at = bytes->data;
    Scene *scene = take_items(&at, 1, sizeof *scene);
    for (Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        if (texture->depths)
            texture->depths = take_items(&at, texel_count(texture), sizeof(float));
    scene->steps = take_items(&at, scene->step_count, sizeof(Step));
    scene->probes = take_items(&at, scene->probe_count, sizeof(Probe));
    return scene;
}

Scene *scene_copy(const Scene *scene)
{
    Scene *copy = duplicate(scene, 1, sizeof *scene);
    for (int i = 0; i < scene->texture_count; i++) {
        const Texture *texture = &scene->textures[i];
        copy->textures[i].depths = duplicate(texture->depths, texel_count(texture), sizeof(float));
    }
    copy->steps = duplicate(scene->steps, scene->step_count, sizeof(Step));
    copy->probes = duplicate(scene->probes, scene->probe_count, sizeof(Probe));
    return copy;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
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
    *observed = (Observed){};
}

void remove_lookup(Scene *scene, int lookup)
{
    scene->lookup_count--;
    for (int i = lookup; i < scene->lookup_count; i++)
        scene->lookups[i] = scene->lookups[i + 1];
    for (int i = 0; i < scene->probe_count; i++)
        scene->probes[i].lookup -= scene->probes[i].lookup > lookup;
}

bool lookup_is_probed(const Scene *scene, int lookup)
{
    for (int i = 0; i < scene->probe_count; i++)
        if (scene->probes[i].lookup == lookup)
            return true;
    return !scene->probe_count && lookup == 0; /* that of a picture, or of a query */
}

void remove_unprobed_lookups(Scene *scene)
{
    EACH_STEP (step, scene)
        if (step_has_answer(step))
            return;
    for (int i = scene->lookup_count - 1; i >= 0 && scene->probe_count; i--)
        if (!lookup_is_probed(scene, i))
            remove_lookup(scene, i);
}

void take_route(Scene *scene, Route route)
{
    if (route != USUAL_ROUTE)
        scene->route[routes[route].kind] = route;
}

int depth_count(const Scene *scene, const Texture *texture)
{
    return texture->depths && !scene->outline ? texel_count(texture) : 0;
}

bool takes_route(const Scene *scene, Route route)
{
    return scene->route[routes[route].kind] == route;
}

int count_steps(const Scene *scene, StepKind kind)
{
    int count = 0;
    EACH_STEP (step, scene)
        count += step->kind == kind;
    return count;
}

int count_opening_settings(const Scene *scene)
{
    int count = 0;
    while (count < scene->step_count && scene->steps[count].kind == STEP_SET_TEXTURE &&
           !scene->steps[count].checks_error &&
           !scene->textures[scene->steps[count].object].view.used)
        count++;
    return count;
}

Step first_store(const Block *block)
{
    return (Step){.kind = STEP_STORE_BLOCK,
                  .transpose = block->packing == PACKING_NONE && block->order == ORDER_ROW_MAJOR};
}

bool has_matrices(const Scene *scene)
{
    return scene->kind == SCENE_POINTS || scene->kind == SCENE_PICTURE;
}

MatrixSource matrix_source(const Scene *scene, MatrixName matrix)
{
    for (int i = 0; i < scene->block.member_count && scene->kind != SCENE_BLOCK; i++)
        if (!scene->block.members[i].depth &&
            strcmp(scene->block.members[i].name, matrix_names[matrix]) == 0)
            return MATRIX_IN_BLOCK;
    EACH_STEP (step, scene)
        if (step->kind == STEP_LOAD_MATRIX && step->object == (int)matrix)
            return MATRIX_LOADED;
    return MATRIX_ABSENT;
}

bool leaf_is_active(const Scene *scene, const Leaf *leaf)
{
    return scene->kind == SCENE_BLOCK || keeps_unread_members(&scene->block) ||
           strcmp(leaf->path, matrix_names[MATRIX_LIGHT]) == 0 ||
           strcmp(leaf->path, matrix_names[MATRIX_BIAS]) == 0;
}

const Lookup *probe_lookup(const Scene *scene, const Probe *probe)
{
    return &scene->lookups[probe->lookup];
}

Target lookup_target(const Scene *scene, const Lookup *lookup)
{
    return scene->uniforms[lookup->uniform].target;
}

/* A 1D lookup has an unused y before its reference. */
static int leading_coordinates(Target target)
{
    return target == TARGET_1D ? 2 : targets[target].coordinates;
}

int reference_component(const Scene *scene, const Lookup *lookup)
{
    const Target target = lookup_target(scene, lookup);
    if (!builtin_compares(&lookup->builtin) || reference_is_separate(&lookup->builtin, target))
        return -1;
    return leading_coordinates(target) + targets[target].arrayed;
}

void pack_point(const Scene *scene, const Lookup *lookup, const Point *point, double packed[4])
{
    const Target target = lookup_target(scene, lookup);
    const int count = leading_coordinates(target), reference = reference_component(scene, lookup);
    for (int i = 0; i < 4; i++)
        packed[i] = i < count ? point->coord[i] : point->w;
    if (targets[target].arrayed)
        packed[count] = point->layer;
    if (reference >= 0)
        packed[reference] = point->reference;
}

void unpack_point(const Scene *scene, const Lookup *lookup, const double packed[4], Point *point)
{
    const Target target = lookup_target(scene, lookup);
    const int count = leading_coordinates(target), reference = reference_component(scene, lookup);
    for (int i = 0; i < count; i++)
        point->coord[i] = packed[i];
    if (targets[target].arrayed)
        point->layer = packed[count];
    if (reference >= 0)
        point->reference = packed[reference];
    if (lookup->builtin.takes & TAKES_W)
        point->w = packed[3];
}

Area pass_viewport(const DepthPass *pass, int width, int height)
{
    const Area *own = &pass->viewport;
    return own->x || own->y || own->width || own->height ? *own : (Area){0, 0, width, height};
}
