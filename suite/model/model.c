#include "suite/model/model.h"

#include "suite/model/errors.h"
#include "suite/model/sampling/operands.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <stdlib.h>

/* OpenGL 4.6, 7.3.1.1. */
static Range member_property(const State *state, const Step *step)
{
    const Block *block = &state->scene->block;
    Layout layout;
    lay_out(block, &layout);
    const bool driver_decides = driver_lays_out(block);
    if (step->kind == STEP_QUERY_BLOCK_SIZE)
        return (Range){driver_decides ? 4 : layout.end, INFINITY};

    const Leaf *leaf = &layout.leaves[step->object];
    if (step->property == TOKEN_UNIFORM_IS_ROW_MAJOR)
        return exactly(leaf->row_major);
    if (step->property == TOKEN_UNIFORM_OFFSET)
        return driver_decides ? (Range){0, INFINITY} : exactly(leaf->offset);
    const int stride =
        step->property == TOKEN_UNIFORM_ARRAY_STRIDE ? leaf->array_stride : leaf->matrix_stride;
    return driver_decides && stride ? (Range){4, INFINITY} : exactly(stride);
}

/* A driver may keep a number as it was given, or as it will use it. */
static Range parameter(const Settings *settings, const Step *query)
{
    const double given = settings->value[query->param];
    Range value = range_union(exactly(given), exactly((float)given));
    if (query->param == PARAM_FAIL_VALUE)
        value = range_union(value, range_clamp(value, 0, 1));
    if (query->param == PARAM_LOD_BIAS || query->param == PARAM_ANISOTROPY)
        value = range_union(value, range_clamp(value, -2, 2));
    if (query->form && query->form != FORM_F && query->form != FORM_FV) /* OpenGL 4.6, 2.2.2 */
        value = range_clamp((Range){ceil(value.low - 0.5), floor(value.high + 0.5)}, INT32_MIN,
                            INT32_MAX);
    return value;
}

static Range texture_parameter(const State *state, const Step *query)
{
    const TextureObject *texture = &state->textures[query->object];
    const Range value = parameter(&texture->settings, query);
    const bool is_level = query->param == PARAM_BASE_LEVEL || query->param == PARAM_MAX_LEVEL;
    if (!is_level || !(texture->shape.immutable || texture->shape.view.used))
        return value;
    /* ARB_texture_storage and OpenGL 4.2 (3.9.8) do not say when these are clamped. */
    const Chain chain = mipmap_chain(texture);
    return range_union(value, exactly(query->param == PARAM_BASE_LEVEL ? chain.base : chain.last));
}

static Range sampler_parameter(const State *state, const Step *query)
{
    return parameter(&state->samplers[query->object], query);
}

static Range uniform_type(const State *state, const Step *)
{
    return exactly(targets[state->scene->uniforms[0].target].uniform_type);
}

static Range offset_limit(const State *, const Step *query)
{
    return query->property == TOKEN_MIN_PROGRAM_TEXEL_OFFSET ||
                   query->property == TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET
               ? (Range){-INFINITY, -8}
               : (Range){7, INFINITY};
}

static Range build_status(const State *state, const Step *query)
{
    return exactly(state->scene->snippets[query->object].must_build);
}

#define IS_NO_QUERY(kind, calls, effect, check, rule, name, role, ...)                             \
    static_assert((role) != ANSWERS, #kind " belongs among QUERY_STEPS");
ACTING_STEPS(IS_NO_QUERY)

static Range answer(const State *state, const Step *step)
{
#define ANSWER_BY(query, calls, function, ...)                                                     \
    if (step->kind == STEP_##query)                                                                \
        return function(state, step);
    QUERY_STEPS(ANSWER_BY)
    return legal_errors(state, step);
}

Draw prepare_draw(const State *state, int step)
{
    const Scene *scene = state->scene;
    const bool refused = step_error(state, &scene->steps[step]) != TOKEN_NO_ERROR;
    Draw draw;
    draw.scene = scene;
    for (MatrixName name = 0; name < MATRIX_COUNT && has_matrices(scene); name++)
        draw.matrices[name] = effective_matrix(scene, name, step);
    for (int i = 0; i < scene->uniform_count; i++) {
        draw.bindings[i] = resolve_binding(state, i);
        if (scene->kind == SCENE_POINTS)
            draw.bindings[i].terms = product_of_magnitudes(draw.matrices);
        if (refused)
            draw.bindings[i].undefined = "samplers of two types share a unit, which fails the draw";
    }
    return draw;
}

Legal probe_results(const Draw *draw, const Probe *probe, Trace *trace)
{
    const Binding *binding = &draw->bindings[probe_lookup(draw->scene, probe)->uniform];
    const Legal legal = legal_results(binding, probe, trace);
    if (!has_matrices(draw->scene) || trace->remark ||
        product_is_precise(draw->matrices, probe->world, probe->at.w))
        return legal;
    trace->remark = "the terms of P exceed 64 times w, so a float may lose too much of it";
    return (Legal){};
}

static void evaluate_draw(const State *state, int step, int first, int end, Expected *expected)
{
    const Step *own = &state->scene->steps[step];
    first = own->first > first ? own->first : first;
    end = own->first + own->count < end ? own->first + own->count : end;
    if (first >= end)
        return;
    const Draw draw = prepare_draw(state, step);
    for (int i = first; i < end; i++)
        expected->probes[i] = probe_results(&draw, &state->scene->probes[i], &expected->traces[i]);
}

Expected evaluate_some(const Scene *scene, const Caps *caps, int first, int end)
{
    Expected expected = {allocate(end, sizeof(Legal)), allocate(end, sizeof(Trace)),
                         allocate(scene->step_count, sizeof(Range))};
    State state;
    state_start(&state, scene, caps);
    for (int i = 0; i < scene->step_count; i++) {
        const Step *step = &scene->steps[i];
        expected.answers[i] = answer(&state, step);
        if (step->kind == STEP_DRAW)
            evaluate_draw(&state, i, first, end, &expected);
        apply_step(&state, step);
    }
    state_end(&state);
    return expected;
}

Expected evaluate(const Scene *scene, const Caps *caps)
{
    return evaluate_some(scene, caps, 0, scene->probe_count);
}

void expected_free(Expected *expected)
{
    free(expected->probes);
    free(expected->traces);
    free(expected->answers);
    *expected = (Expected){};
}

static double reference_beside(const Probe *probe, const Trace *trace)
{
    const double margin = 1.0 / 128;
    const Range depth = trace->depth[probe->component];
    const double below = depth.low - margin, above = depth.high + margin;
    if (!isfinite(below) || !isfinite(above))
        return probe->side == SIDE_BELOW ? 0.25 : 0.75;
    /* Beyond [0, 1] a fixed-point format would make a tie, which has cases of its own. */
    const bool clamps = formats[trace->format].bits;
    if (probe->side == SIDE_BELOW)
        return clamps && below < 0 ? above + margin : below;
    return clamps && above > 1 ? below - margin : above;
}

static bool has_straddles(const Scene *scene)
{
    for (int i = 0; i < scene->probe_count; i++)
        if (scene->probes[i].side != SIDE_GIVEN)
            return true;
    return false;
}

void complete_scene(Scene *scene)
{
    resolve_operands(scene);
    if (!has_straddles(scene))
        return;
    const Caps caps = oldest_caps(scene->api, scene_needs(scene));
    Expected expected = evaluate(scene, &caps);
    for (int i = 0; i < scene->probe_count; i++) {
        Probe *probe = &scene->probes[i];
        if (probe->side == SIDE_GIVEN)
            continue;
        const double reference = reference_beside(probe, &expected.traces[i]);
        probe->at.reference = reference * probe->at.w;
        for (int d = 0; d < 2; d++)
            probe->slope[d].reference = reference * probe->slope[d].w;
    }
    expected_free(&expected);
}
