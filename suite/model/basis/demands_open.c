#include "suite/model/basis/demands.h"

#include "suite/scene/needs.h"

static bool reads_texture(const Demand *demand)
{
    return demand->probe && demand->binding->shape;
}

static bool compares(const Demand *demand)
{
    return reads_texture(demand) && builtin_compares(&demand->lookup->builtin) &&
           !demand->scene->uniforms[demand->lookup->uniform].plain;
}

/* Only where the two sections differ: a wrong x under LUMINANCE is wrong by both. */
bool spreads_by_depth_mode(const Demand *demand)
{
    if (demand->scene->api != API_COMPAT || demand->caps->version < 42 ||
        demand->scene->route[ROUTE_LANGUAGE] || demand->component == NO_COMPONENT ||
        !compares(demand) || demand->trace->incomplete)
        return false;
    const double *value = demand->binding->value;
    return demand->component > 0 || value[PARAM_DEPTH_MODE] == TOKEN_ALPHA ||
           (value[PARAM_DEPTH_MODE] != TOKEN_RED && value[PARAM_SWIZZLE_R] > TOKEN_RED);
}

/* Whether the step, or one before it, did this to the texture that is read. */
static bool follows(const Demand *demand, StepKind kind,
                    bool (*is_such)(const Scene *scene, const Step *step))
{
    const bool any_texture = demand->component == NO_COMPONENT;
    const int texture = demand->probe ? demand->binding->texture : demand->step->object;
    if (!demand->probe && !any_texture && demand->step->kind != kind)
        return false;
    for (const Step *step = demand->scene->steps; step <= demand->step; step++)
        if (step->kind == kind && (any_texture || step->object == texture) &&
            is_such(demand->scene, step))
            return true;
    return false;
}

static bool is_accepted(const Scene *scene, const Step *)
{
    return !apis[scene->api].es;
}

static bool is_accepted_with_stencil(const Scene *scene, const Step *step)
{
    return is_accepted(scene, step) &&
           formats[scene->textures[step->object].format].layout == TOKEN_DEPTH_STENCIL;
}

bool generates_with_stencil(const Demand *demand)
{
    return follows(demand, STEP_GENERATE_MIPMAP, is_accepted_with_stencil);
}

bool has_generated_mipmaps(const Demand *demand)
{
    return follows(demand, STEP_GENERATE_MIPMAP, is_accepted);
}

static bool offsets_polygons(const Scene *scene, const Step *step)
{
    const DepthPass *pass = &scene->passes[step->source];
    return pass->offset_factor != 0 || pass->offset_units != 0;
}

bool has_polygon_offset(const Demand *demand)
{
    return follows(demand, STEP_DRAW_DEPTH, offsets_polygons);
}

static bool maps_depth(const Scene *scene, const Step *step)
{
    const DepthPass *pass = &scene->passes[step->source];
    return pass->writes_frag_depth || pass->near != 0 || pass->far != 1;
}

bool has_mapped_depth(const Demand *demand)
{
    return follows(demand, STEP_DRAW_DEPTH, maps_depth);
}

bool updates_a_named_cube(const Demand *demand)
{
    const Scene *scene = demand->scene;
    if (demand->component != NO_COMPONENT || !takes_route(scene, EDITING_DIRECT_EXT))
        return false;
    const bool updates = takes_route(scene, DATA_SUB_IMAGE) || takes_route(scene, DATA_TILES) ||
                         count_steps(scene, STEP_UPLOAD);
    for (int i = 0; i < scene->texture_count; i++)
        if (scene->textures[i].target == TARGET_CUBE && (updates || scene->textures[i].immutable))
            return true;
    return false;
}

bool orders_any_member_early(const Demand *demand)
{
    return !demand->caps->present.has[REQUIRES_ORDER_ON_ANY_MEMBER] &&
           orders_any_member(&demand->scene->block);
}

bool is_incomplete(const Demand *demand)
{
    return demand->probe && demand->trace->incomplete;
}

bool is_tie(const Demand *demand)
{
    const Trace *trace = demand->trace;
    if (demand->component == NO_COMPONENT || !compares(demand) || trace->remark ||
        trace->function == TOKEN_NEVER || trace->function == TOKEN_ALWAYS)
        return false;
    const bool gathers = demand->lookup->builtin.result == RESULT_GATHER;
    const Range depth = trace->depth[gathers ? demand->component : 0];
    const double reference =
        formats[trace->format].bits ? clamp(trace->reference, 0, 1) : trace->reference;
    return reference == depth.low || reference == depth.high;
}

bool has_cube_gradients(const Demand *demand)
{
    return reads_texture(demand) && targets[demand->binding->shape->target].cube &&
           (demand->lookup->builtin.takes & TAKES_GRADIENTS);
}

bool has_array_in_vertex_shader(const Demand *demand)
{
    return compares(demand) && demand->scene->stage == STAGE_VERTEX &&
           demand->binding->shape->target == TARGET_2D_ARRAY &&
           demand->lookup->builtin.result == RESULT_FLOAT && !demand->lookup->builtin.takes;
}

bool gathers_a_corner(const Demand *demand)
{
    return demand->component != NO_COMPONENT && compares(demand) &&
           demand->binding->state->seamless && demand->lookup->builtin.result == RESULT_GATHER &&
           targets[demand->binding->shape->target].cube &&
           demand->trace->texel[demand->component].x < 0;
}

bool must_not_build(const Demand *demand)
{
    return demand->step->kind == STEP_BUILD &&
           !demand->scene->snippets[demand->step->object].must_build;
}

bool is_on_compat(const Demand *demand)
{
    return demand->scene->api == API_COMPAT;
}

bool uses_shadow_samplers_extension(const Demand *demand)
{
    return demand->scene->api == API_ES2;
}

bool is_anything(const Demand *)
{
    return true;
}
