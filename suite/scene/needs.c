#include "suite/scene/needs.h"

#include "suite/scene/parts.h"

#include <string.h>

static Requirements texture_needs(const Texture *texture)
{
    const bool power_of_two =
        !(texture->width & (texture->width - 1)) && !(texture->height & (texture->height - 1));
    const bool odd_mipmaps = !power_of_two && texture->levels > 1; /* OpenGL ES 2.0, 3.7.1 */
    return targets[texture->target].needs | formats[texture->format].needs |
           upload_type(texture)->needs | (texture->immutable ? NEEDS(STORAGE) : 0) |
           (texture->view.used ? NEEDS(VIEW) : 0) | (odd_mipmaps ? NEEDS(NPOT) : 0) |
           flaws[texture->flaw].needs;
}

static bool leaves_unit_range(double value)
{
    return value < 0 || value > 1;
}

static Requirements pass_needs(const DepthPass *pass, bool float_depth)
{
    const bool wide_range = leaves_unit_range(pass->near) || leaves_unit_range(pass->far);
    /* ARB_depth_buffer_float alone does not clamp gl_FragDepth. */
    const Requirements frag_depth =
        leaves_unit_range(pass->frag_depth) ? NEEDS(VERSION_3) : NEEDS(BEYOND_ES2);
    return (pass->zero_to_one || pass->upper_left ? NEEDS(CLIP_CONTROL) : 0) |
           (pass->offset_clamp != 0 ? NEEDS(OFFSET_CLAMP) : 0) |
           (pass->writes_frag_depth ? frag_depth : 0) |
           (float_depth && wide_range ? NEEDS(CLAMPED_DEPTH_ARGUMENTS) : 0);
}

static Requirements parameter_needs(const Step *step)
{
    const ParamChoice *choice =
        step_sets(step, step->param) ? find_choice(step->param, step->value) : NULL;
    return parameters[step->param].needs | (choice ? choice->needs : 0) |
           (form_is_unconverted(step->form) ? NEEDS(INTEGER_PARAMETERS) : 0);
}

static Requirements step_needs(const Scene *scene, const Step *step)
{
    Requirements needs = step_kinds[step->kind].needs;
    const bool renders = step->kind == STEP_CLEAR_DEPTH || step->kind == STEP_DRAW_DEPTH;
    const bool float_depth = renders && !formats[scene->textures[step->object].format].bits;
    if (step_names_param(step))
        needs |= parameter_needs(step);
    if (step->level > 0)
        needs |= NEEDS(BEYOND_ES2);
    if (step->kind == STEP_CLEAR_DEPTH && float_depth && leaves_unit_range(step->value))
        needs |= NEEDS(CLAMPED_DEPTH_ARGUMENTS);
    if (step->kind == STEP_DRAW_DEPTH)
        needs |= pass_needs(&scene->passes[step->source], float_depth);
    if (step->transpose)
        needs |= step->checks_error ? NEEDS(TRUE_ES2) : NEEDS(TRANSPOSE);
    if (step->property == TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET ||
        step->property == TOKEN_MAX_PROGRAM_TEXTURE_GATHER_OFFSET)
        needs |= NEEDS(GATHER) | NEEDS(GATHER_OFFSETS);
    return needs;
}

bool orders_any_member(const Block *block)
{
    for (int i = 0; i < block->member_count; i++)
        if (block->members[i].order && block->members[i].columns < 2)
            return true;
    return false;
}

static Requirements block_needs(const Block *block)
{
    return (block->packing == PACKING_NONE ? NEEDS(BEYOND_ES2) : NEEDS(MODERN)) |
           (block->storage ? NEEDS(STORAGE_BLOCK) : 0);
}

static bool needs_highp(const Scene *scene)
{
    bool needs = false;
    for (int i = 0; i < scene->snippet_count; i++)
        needs |= strstr(scene->snippets[i].part[STAGE_FRAGMENT].declarations, "highp") ||
                 strstr(scene->snippets[i].part[STAGE_FRAGMENT].statement, "highp");
    return needs && scene->api == API_ES2;
}

Requirements scene_needs(const Scene *scene)
{
    Requirements needs = scene->required | NEEDS(SHADOW_SAMPLERS) | stages[scene->stage].needs |
                         (needs_highp(scene) ? NEEDS(FRAGMENT_HIGHP) : 0) |
                         (scene->mediump ? NEEDS(ES) : 0) |
                         (scene->block.member_count ? block_needs(&scene->block) : 0);
    for (int i = 0; i < scene->texture_count; i++)
        needs |= texture_needs(&scene->textures[i]);
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++)
        needs |= builtin_needs(&lookup->builtin, lookup_target(scene, lookup), scene->stage);
    for (int i = 0; i < scene->snippet_count; i++)
        needs |= scene->snippets[i].enabled | stages[scene->snippets[i].stage].needs;
    EACH_STEP (step, scene)
        needs |= step_needs(scene, step);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        needs |= routes[scene->route[kind]].needs;
    return needs;
}

void fit_scene(Scene *scene, const Caps *caps)
{
    if (orders_any_member(&scene->block))
        scene->required |= caps->present & NEEDS(ORDER_ON_ANY_MEMBER);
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
    const Requirements missing = scene_needs(scene) & ~caps->present;
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        if (missing & REQUIREMENT_BIT(requirement)) {
            text_add(reason, "needs ");
            describe_requirement(reason, scene->api, requirement);
            return false;
        }
    }
    Text need = {0};
    FittingParts parts = {0};
    const bool fits =
        keeps_within_limits(scene, caps, &need) || split_scene(scene, caps, &parts, reason);
    parts_free(&parts);
    text_free(&need);
    return fits;
}
