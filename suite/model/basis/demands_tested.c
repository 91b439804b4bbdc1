/* Each of these keeps to what the tests that basis.c names for it do, and errs towards "no". */
#include "suite/model/basis/demands.h"

#define BIT(number) (1U << (number))
#define ES3_TARGETS (BIT(TARGET_2D) | BIT(TARGET_2D_ARRAY) | BIT(TARGET_CUBE))

static bool is_tested_setting(const Demand *demand, Param param)
{
    const Texture *shape = demand->binding->shape;
    const double value = demand->binding->value[param];
    const bool gathers = demand->lookup->builtin.result == RESULT_GATHER;
    if (param_is_comparison(param) || param == PARAM_MIN_FILTER || param == PARAM_MAG_FILTER ||
        value == initial_value(shape->target, param))
        return true;
    if (param_is_wrap(param))
        return value == TOKEN_CLAMP_TO_EDGE || value == TOKEN_CLAMP_TO_BORDER ||
               (gathers && value == TOKEN_MIRRORED_REPEAT);
    if (param == PARAM_BORDER)
        return value >= 0 && value <= 1;
    if (param == PARAM_MAX_LEVEL)
        return value >= shape->levels - 1;
    return param == PARAM_BASE_LEVEL && gathers && demand->scene->api == API_ES3 &&
           !targets[shape->target].cube;
}

static bool has_border(const Demand *demand)
{
    return demand->binding->value[PARAM_WRAP_S] == TOKEN_CLAMP_TO_BORDER ||
           demand->binding->value[PARAM_WRAP_T] == TOKEN_CLAMP_TO_BORDER;
}

static bool has_everyday_size(const Demand *demand)
{
    const Texture *shape = demand->binding->shape;
    return shape->width <= 256 && shape->height <= 256 &&
           (!has_odd_size(shape) || demand->lookup->builtin.result == RESULT_GATHER);
}

/* A w near 1, and a direction that ends near the cube. */
static bool has_everyday_scale(const Demand *demand)
{
    const Point *at = &demand->probe->at;
    if (targets[demand->binding->shape->target].cube)
        return fabs(largest_component(at->coord) - 1) <= 0.125;
    return !(demand->lookup->builtin.takes & TAKES_W) || (at->w >= 0.25 && at->w <= 4);
}

/* A comparison on an uploaded texture of one of these targets, with everyday settings. */
static bool is_everyday(const Demand *demand, unsigned target_bits)
{
    const Scene *scene = demand->scene;
    if (!demand->simple || !demand->probe || scene->kind != SCENE_PROBES || scene->mediump ||
        apis[scene->api].legacy || demand->trace->remark || demand->lookup->components ||
        scene->uniforms[demand->lookup->uniform].plain)
        return false;
    const Texture *shape = demand->binding->shape;
    if (!(target_bits & BIT(shape->target)) || !format_is_sized(shape->format) || shape->type ||
        shape->flaw || shape->view.used || !has_everyday_size(demand))
        return false;
    for (Param param = 0; param < PARAM_COUNT; param++)
        if (!is_tested_setting(demand, param))
            return false;
    return has_everyday_scale(demand);
}

static bool is_in_fragments(const Demand *demand, Api api, unsigned target_bits, ResultKind result)
{
    return demand->scene->api == api && demand->scene->stage == STAGE_FRAGMENT &&
           is_everyday(demand, target_bits) && demand->lookup->builtin.result == result &&
           !has_border(demand);
}

static bool needs_shadow_lod(const Demand *demand)
{
    return builtin_needs(&demand->lookup->builtin, demand->binding->shape->target,
                         demand->scene->stage)
        .has[REQUIRES_SHADOW_LOD];
}

bool is_tested_comparison(const Demand *demand)
{
    return is_in_fragments(demand, API_ES3, ES3_TARGETS, RESULT_FLOAT) &&
           !demand->lookup->builtin.takes;
}

/* The tests of overloads compare one texel of 16 bits. */
static bool takes_one_short_texel(const Demand *demand, unsigned target_bits)
{
    return stages[demand->scene->stage].basic && is_everyday(demand, target_bits) &&
           demand->lookup->builtin.result == RESULT_FLOAT && demand->binding->single_tap &&
           demand->trace->format == FORMAT_D16 && !has_border(demand);
}

bool is_tested_overload(const Demand *demand)
{
    return demand->scene->api == API_ES3 && takes_one_short_texel(demand, ES3_TARGETS) &&
           !needs_shadow_lod(demand);
}

bool is_tested_shadow_lod(const Demand *demand)
{
    return takes_one_short_texel(demand, ES3_TARGETS | BIT(TARGET_CUBE_ARRAY)) &&
           demand->scene->stage == STAGE_FRAGMENT && needs_shadow_lod(demand);
}

bool is_tested_border(const Demand *demand)
{
    return demand->scene->api == API_ES3 && demand->scene->stage == STAGE_FRAGMENT &&
           is_everyday(demand, BIT(TARGET_2D)) && !demand->lookup->builtin.takes &&
           has_border(demand);
}

bool is_tested_es_gather(const Demand *demand)
{
    return is_in_fragments(demand, API_ES3, ES3_TARGETS, RESULT_GATHER);
}

bool is_tested_core_gather(const Demand *demand)
{
    return is_in_fragments(demand, API_CORE, BIT(TARGET_2D) | BIT(TARGET_2D_ARRAY), RESULT_GATHER);
}

static bool names_its_cube(const Demand *demand)
{
    const int cube = demand->trace->texel[0].layer / CUBE_FACES;
    return demand->probe->at.layer == cube;
}

bool is_tested_cube_array(const Demand *demand)
{
    return is_in_fragments(demand, demand->scene->api, BIT(TARGET_CUBE_ARRAY), RESULT_FLOAT) &&
           !demand->lookup->builtin.takes && demand->binding->single_tap && names_its_cube(demand);
}

/* A member of a block that has no struct and states its own layout. */
static bool reads_flat_block(const Demand *demand)
{
    const Block *block = &demand->scene->block;
    for (int i = 0; i < block->member_count; i++)
        if (!block->members[i].rows || block->members[i].inner_array)
            return false;
    return demand->simple && stages[demand->scene->stage].basic &&
           (demand->probe ? demand->scene->kind == SCENE_BLOCK
                          : demand->step->kind == STEP_QUERY_MEMBER) &&
           has_only_floats(block) && block->packing != PACKING_NONE &&
           block->packing_place == PACKING_ON_BLOCK && !block->global_order &&
           !block->overruled_order && !places_members(block);
}

bool is_tested_uniform_block(const Demand *demand)
{
    return !demand->scene->block.storage && reads_flat_block(demand);
}

bool is_tested_storage_block(const Demand *demand)
{
    return demand->scene->api == API_ES3 && demand->scene->block.storage &&
           reads_flat_block(demand);
}

bool is_tested_query(const Demand *demand)
{
    const Step *step = demand->step;
    return demand->scene->api == API_ES3 && demand->simple &&
           (step->kind == STEP_QUERY_TEXTURE || step->kind == STEP_QUERY_SAMPLER) &&
           param_is_comparison(step->param) && !form_is_unconverted(step->form);
}

bool is_tested_transpose(const Demand *demand)
{
    return demand->scene->api == API_ES2 && demand->step->kind == STEP_LOAD_MATRIX &&
           demand->step->transpose;
}
