#include "suite/scene/needs.h"

#include "suite/scene/parts.h"
#include "suite/scene/validate/conditions.h"

#include <string.h>

static Requirements texture_needs(const Texture *texture)
{
    const bool odd_mipmaps =
        has_odd_size(texture) && texture->levels > 1; /* OpenGL ES 2.0, 3.7.1 */
    Requirements needs = targets[texture->target].needs;
    join_requirements(&needs, formats[texture->format].needs);
    join_requirements(&needs, upload_type(texture)->needs);
    join_requirements(&needs, flaws[texture->flaw].needs);
    needs.has[REQUIRES_STORAGE] |= texture->immutable;
    needs.has[REQUIRES_VIEW] |= texture->view.used;
    needs.has[REQUIRES_NPOT] |= odd_mipmaps;
    return needs;
}

static bool leaves_unit_range(double value)
{
    return value < 0 || value > 1;
}

static Requirements pass_needs(const DepthPass *pass, bool float_depth)
{
    const bool wide_range = leaves_unit_range(pass->near) || leaves_unit_range(pass->far);
    /* ARB_depth_buffer_float alone does not clamp gl_FragDepth. */
    const Requirement frag_depth =
        leaves_unit_range(pass->frag_depth) ? REQUIRES_VERSION_3 : REQUIRES_BEYOND_ES2;
    Requirements needs = NO_NEEDS;
    needs.has[REQUIRES_CLIP_CONTROL] = pass->zero_to_one || pass->upper_left;
    needs.has[REQUIRES_OFFSET_CLAMP] = pass->offset_clamp != 0;
    needs.has[frag_depth] = pass->writes_frag_depth;
    needs.has[REQUIRES_CLAMPED_DEPTH_ARGUMENTS] = float_depth && wide_range;
    return needs;
}

static Requirements parameter_needs(const Step *step)
{
    const ParamChoice *choice =
        step_sets(step, step->param) ? find_choice(step->param, step->value) : nullptr;
    Requirements needs = parameters[step->param].needs;
    if (choice)
        join_requirements(&needs, choice->needs);
    needs.has[REQUIRES_INTEGER_PARAMETERS] |= form_is_unconverted(step->form);
    return needs;
}

static Requirements step_needs(const Scene *scene, const Step *step)
{
    Requirements needs = step_kinds[step->kind].needs;
    const bool renders = step->kind == STEP_CLEAR_DEPTH || step->kind == STEP_DRAW_DEPTH;
    const bool float_depth = renders && !formats[scene->textures[step->object].format].bits;
    if (step_names_param(step))
        join_requirements(&needs, parameter_needs(step));
    if (step->level > 0)
        needs.has[REQUIRES_BEYOND_ES2] = true;
    if (step->kind == STEP_CLEAR_DEPTH && float_depth && leaves_unit_range(step->value))
        needs.has[REQUIRES_CLAMPED_DEPTH_ARGUMENTS] = true;
    if (step->kind == STEP_DRAW_DEPTH)
        join_requirements(&needs, pass_needs(&scene->passes[step->source], float_depth));
    if (step->transpose)
        needs.has[step->checks_error ? REQUIRES_TRUE_ES2 : REQUIRES_TRANSPOSE] = true;
    if (step->property == TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET ||
        step->property == TOKEN_MAX_PROGRAM_TEXTURE_GATHER_OFFSET)
        needs.has[REQUIRES_GATHER] = needs.has[REQUIRES_GATHER_OFFSETS] = true;
    return needs;
}

bool orders_any_member(const Block *block)
{
    for (int i = 0; i < block->member_count; i++)
        if (block->members[i].order && block->members[i].columns < 2)
            return true;
    return false;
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
    Requirements needs = scene->required;
    join_requirements(&needs, stages[scene->stage].needs);
    needs.has[REQUIRES_SHADOW_SAMPLERS] = true;
    needs.has[REQUIRES_FRAGMENT_HIGHP] |= needs_highp(scene);
    needs.has[REQUIRES_ES] |= scene->mediump;
    if (scene->block.member_count) {
        needs.has[scene->block.packing == PACKING_NONE ? REQUIRES_BEYOND_ES2
                                                       : REQUIRES_UNIFORM_BLOCK] = true;
        needs.has[REQUIRES_STORAGE_BLOCK] |= scene->block.storage;
        needs.has[REQUIRES_ENHANCED_LAYOUTS] |= places_members(&scene->block);
        for (int i = 0; i < scene->block.member_count; i++)
            needs.has[REQUIRES_ARRAYS_OF_ARRAYS] |= scene->block.members[i].inner_array != 0;
        needs.has[REQUIRES_MODERN] |= has_scalar(&scene->block, SCALAR_UINT);
        if (has_scalar(&scene->block, SCALAR_DOUBLE)) {
            needs.has[REQUIRES_DOUBLES] = true;
            needs.has[REQUIRES_DOUBLE_ATTRIBUTES] |= takes_route(scene, VALUES_ATTRIBUTES);
        }
    }
    for (int i = 0; i < scene->texture_count; i++)
        join_requirements(&needs, texture_needs(&scene->textures[i]));
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++)
        join_requirements(
            &needs, builtin_needs(&lookup->builtin, lookup_target(scene, lookup), scene->stage));
    for (int i = 0; i < scene->snippet_count; i++) {
        join_requirements(&needs, scene->snippets[i].enabled);
        join_requirements(&needs, stages[scene->snippets[i].stage].needs);
    }
    EACH_STEP (step, scene)
        join_requirements(&needs, step_needs(scene, step));
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        join_requirements(&needs, routes[scene->route[kind]].needs);
    return needs;
}

void fit_scene(Scene *scene, const Caps *caps)
{
    if (orders_any_member(&scene->block))
        scene->required.has[REQUIRES_ORDER_ON_ANY_MEMBER] |=
            caps->present.has[REQUIRES_ORDER_ON_ANY_MEMBER];
    for (int i = scene->lookup_count - 1; i >= 0; i--) {
        const Lookup *lookup = &scene->lookups[i];
        if (!requirements_within(
                builtin_needs(&lookup->builtin, lookup_target(scene, lookup), scene->stage),
                caps->present) &&
            !lookup_is_probed(scene, i))
            remove_lookup(scene, i);
    }
}

static bool can_be_translated(const Scene *scene, const Caps *caps, Text *reason)
{
    const Requirement wanted =
        caps->translation == TRANSLATED_TO_SPIRV && !caps->present.has[REQUIRES_SPIRV]
            ? REQUIRES_SPIRV
            : REQUIRES_EXPLICIT_LOCATIONS;
    if (caps->present.has[wanted] && route_suits(scene, INTERFACE_PORTABLE, reason))
        return true;
    if (!requirements_possible(scene->api, one_requirement(wanted))) {
        text_add(reason, "needs the API %s", wanted == REQUIRES_SPIRV ? "core" : "core or es3");
    } else if (!caps->present.has[wanted]) {
        text_add(reason, "needs ");
        describe_requirement(reason, scene->api, wanted);
    }
    return refuse(reason, ", to be translated");
}

/* An extension or a title speaks for itself. */
static void name_what_a_version_brings(Text *out, Api api, Requirement requirement)
{
    const RequirementInfo *info = &requirements[requirement];
    if (info->title || info->on[api].extensions[0] || requirement == REQUIRES_VERSION_3)
        return;
    text_add(out, ", for ");
    for (const char *letter = info->name; *letter; letter++)
        text_add(out, "%c", *letter == '_' ? ' ' : *letter);
}

bool scene_is_supported(const Scene *scene, const Caps *caps, Text *reason)
{
    if (caps->translation && !can_be_translated(scene, caps, reason))
        return false;
    const Requirements missing = requirements_without(scene_needs(scene), caps->present);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        if (missing.has[requirement]) {
            text_add(reason, "needs ");
            describe_requirement(reason, scene->api, requirement);
            name_what_a_version_brings(reason, scene->api, requirement);
            return false;
        }
    }
    SCOPED_TEXT need = {};
    FittingParts parts = {};
    const bool fits =
        keeps_within_limits(scene, caps, &need) || split_scene(scene, caps, &parts, reason);
    parts_free(&parts);
    return fits;
}
