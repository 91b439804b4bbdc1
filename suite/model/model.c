#include "suite/model/model.h"

#include "suite/model/errors.h"
#include "suite/model/operands.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <stdlib.h>

/* OpenGL 4.6, 7.3.1.1. */
static Range member_property(const Block *block, const Step *step)
{
    Layout layout;
    lay_out(block, &layout);
    const bool driver_decides =
        block->packing == PACKING_SHARED || block->packing == PACKING_PACKED;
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

static Range answer(const State *state, const Step *step)
{
    const Scene *scene = state->scene;
    switch (step->kind) {
    case STEP_QUERY_TEXTURE:
        return exactly(state->textures[step->object].settings.value[step->param]);
    case STEP_QUERY_SAMPLER:
        return exactly(state->samplers[step->object].value[step->param]);
    case STEP_QUERY_TYPE:
        return exactly(targets[scene->uniforms[0].target].uniform_type);
    case STEP_QUERY_LIMIT:
        return step->property == TOKEN_MIN_PROGRAM_TEXEL_OFFSET ||
                       step->property == TOKEN_MIN_PROGRAM_TEXTURE_GATHER_OFFSET
                   ? (Range){-INFINITY, -8}
                   : (Range){7, INFINITY};
    case STEP_QUERY_MEMBER:
    case STEP_QUERY_BLOCK_SIZE:
        return member_property(&scene->block, step);
    case STEP_BUILD:
        return exactly(scene->snippets[step->object].must_build);
    default:
        return exactly(step_error(state, step));
    }
}

static void evaluate_draw(const State *state, const Step *draw, Expected *expected)
{
    const Scene *scene = state->scene;
    const bool refused = step_error(state, draw) != TOKEN_NO_ERROR;
    Binding bindings[MAX_UNITS];
    for (int i = 0; i < scene->uniform_count; i++) {
        bindings[i] = resolve_binding(state, i);
        bindings[i].mismatched |= refused;
    }
    for (int i = draw->first; i < draw->first + draw->count; i++) {
        const Probe *probe = &scene->probes[i];
        expected->probes[i] = legal_results(&bindings[probe_lookup(scene, probe)->uniform], probe,
                                            &expected->traces[i]);
    }
}

Expected evaluate(const Scene *scene, const Caps *caps)
{
    Expected expected = {allocate(scene->probe_count, sizeof(Legal)),
                         allocate(scene->probe_count, sizeof(Trace)),
                         allocate(scene->step_count, sizeof(Range))};
    State state;
    state_start(&state, scene, caps);
    for (int i = 0; i < scene->step_count; i++) {
        const Step *step = &scene->steps[i];
        expected.answers[i] = answer(&state, step);
        if (step->kind == STEP_DRAW)
            evaluate_draw(&state, step, &expected);
        apply_step(&state, step);
    }
    state_end(&state);
    return expected;
}

void expected_free(Expected *expected)
{
    free(expected->probes);
    free(expected->traces);
    free(expected->answers);
    *expected = (Expected){0};
}

static double reference_beside(const Scene *scene, const Probe *probe, const Trace *trace)
{
    const double margin = 1.0 / 128;
    const Range depth = trace->depth[probe->component];
    const double below = depth.low - margin, above = depth.high + margin;
    if (!isfinite(below) || !isfinite(above))
        return probe->side == SIDE_BELOW ? 0.25 : 0.75;
    /* Beyond [0, 1] a fixed-point format would make a tie, which has cases of its own. */
    const bool clamps = formats[scene->textures[trace->texture].format].bits;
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
        const double reference = reference_beside(scene, probe, &expected.traces[i]);
        probe->at.reference = reference * probe->at.w;
        for (int d = 0; d < 2; d++)
            probe->slope[d].reference = reference * probe->slope[d].w;
    }
    expected_free(&expected);
}
