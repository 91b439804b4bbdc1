#include "suite/export/piglit/ramps.h"

#include "suite/model/model.h"
#include "suite/model/validate.h"
#include "suite/scene/build/aim.h"
#include "suite/util/memory.h"

#include <stdlib.h>

/* Fine enough for a texel to lie between any two numbers of a block. */
enum { BLOCK_RAMP_WIDTH = 2048 };

static bool is_read(const Scene *scene, int texture)
{
    for (int i = 0; i < scene->lookup_count; i++)
        if (scene->uniforms[scene->lookups[i].uniform].texture == texture)
            return true;
    return false;
}

static bool can_become_ramp(const Texture *texture, bool freely, Text *obstacle)
{
    const bool usual = texture->format == FORMAT_D16 || texture->format == FORMAT_D24 ||
                       !format_is_sized(texture->format);
    if (!targets[texture->target].in_piglit)
        return refuse(obstacle, "it makes no %s depth texture", targets[texture->target].name);
    if (texture->view.used || texture->flaw)
        return refuse(obstacle, "it makes no %s", texture->flaw ? "flawed texture" : "view");
    if (!freely && texture->levels > 1)
        return refuse(obstacle, "its depth textures have one level");
    if (!freely && (!usual || texture->immutable))
        return refuse(obstacle, "its depth textures are mutable, and GL_DEPTH_COMPONENT");
    return true;
}

static void make_ramp(Texture *texture, int least_width)
{
    free(texture->depths);
    *texture = (Texture){.target = texture->target,
                         .format = FORMAT_UNSIZED32,
                         .type = TOKEN_FLOAT,
                         .width = texture->width > least_width ? texture->width : least_width,
                         .height = least_width == BLOCK_RAMP_WIDTH ? 1 : texture->height,
                         .layers = texture->layers,
                         .levels = 1};
    texture->depths = allocate(texel_count(texture), sizeof(float));
    for (int i = 0; i < texel_count(texture); i++)
        texture->depths[i] = (float)(i % texture->width) / (float)(texture->width - 1);
}

/* The references of a block cannot move, so each probe moves to where the ramp has its depth. */
static void follow_depths(Scene *scene)
{
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    Expected expected = evaluate(scene, &caps);
    for (int i = 0; i < scene->probe_count; i++) {
        const double x = rint(middle(expected.traces[i].depth[0]) * (BLOCK_RAMP_WIDTH - 1));
        scene->probes[i].at.coord[0] = (x + 0.5) / BLOCK_RAMP_WIDTH * scene->probes[i].at.w;
    }
    expected_free(&expected);
}

static void give_up_what_piglit_lacks(Scene *scene)
{
    if (scene->api == API_ES3 && scene->kind != SCENE_BUILD) {
        scene->api = API_CORE;
        scene->required = (Requirements)NO_NEEDS;
        scene->mediump = false;
        scene->route[ROUTE_PRECISION] = scene->route[ROUTE_MEMBER_PRECISION] = USUAL_ROUTE;
    }
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        if (!is_shape(kind))
            scene->route[kind] = USUAL_ROUTE;
    EACH_STEP (step, scene)
        if (!step->checks_error)
            step->form = FORM_NATURAL;
}

static bool adapt(Scene *scene, Adaptation adaptation, Text *obstacle)
{
    const bool freely = adaptation.freely;
    if (scene->kind == SCENE_BLOCK)
        follow_depths(scene);
    if (freely)
        give_up_what_piglit_lacks(scene);
    if (apis[scene->api].es && scene->kind != SCENE_BUILD)
        return refuse(obstacle, "it makes no depth texture on OpenGL ES");
    EACH_STEP (step, scene)
        if (step_kinds[step->kind].role == CHANGES_CONTENTS)
            return refuse(obstacle, "it cannot change the depths in a texture");
    for (int i = 0; i < scene->texture_count; i++) {
        if (!is_read(scene, i))
            continue;
        if (!can_become_ramp(&scene->textures[i], freely, obstacle))
            return false;
        if (adaptation.turned && targets[scene->textures[i].target].coordinates == 2)
            EXCHANGE(int, scene->textures[i].width, scene->textures[i].height);
        make_ramp(&scene->textures[i], scene->kind == SCENE_BLOCK ? BLOCK_RAMP_WIDTH : 2);
    }
    if (adaptation.turned && scene->kind == SCENE_PROBES)
        turn_scene(scene);
    for (int i = 0; i < scene->probe_count && adaptation.side && scene->kind == SCENE_PROBES; i++)
        scene->probes[i].side = adaptation.side;

    SCOPED_TEXT reason = {};
    return validate(scene, &reason) ||
           refuse(obstacle, "its depth textures are a ramp of one level, on which %s", reason.data);
}

Scene *scene_for_piglit(const Scene *original, Adaptation adaptation, Text *obstacle)
{
    Scene *scene = scene_copy(original);
    if (!adapt(scene, adaptation, obstacle)) {
        scene_free(scene);
        return nullptr;
    }
    complete_scene(scene);
    return scene;
}
