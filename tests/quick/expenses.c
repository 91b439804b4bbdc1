/* A model of llvmpipe, which compiles each program, and compiles it again for each sampler state.
 * The milliseconds are fitted to Mesa 22.3.6. */
#include "suite/gl/routes/uniforms.h"
#include "suite/model/sampling/binding.h"
#include "tests/quick/coverage.h"

static Key sampler_state(const State *state, Key key)
{
    for (int uniform = 0; uniform < state->scene->uniform_count; uniform++) {
        const Binding binding = resolve_binding(state, uniform);
        if (binding.texture == NO_OBJECT)
            continue;
        const Texture *shape = binding.shape;
        key = mix(mix(mix(key, shape->target), shape->format), binding.complete);
        key = mix(mix(key, shape->levels > 1), !(shape->width & (shape->width - 1)));
        key = mix(key, !(shape->height & (shape->height - 1)));
        for (Param param = 0; param < PARAM_COUNT; param++)
            key = mix(key, parameters[param].kind == VALUE_TOKEN
                               ? (Key)binding.value[param]
                               : binding.value[param] != parameters[param].initial);
    }
    return key;
}

static double lookup_cost(const State *state, const Lookup *lookup)
{
    const Binding binding = resolve_binding(state, lookup->uniform);
    const bool filtered = filter_blends_texels(binding.value[PARAM_MIN_FILTER]) ||
                          filter_blends_texels(binding.value[PARAM_MAG_FILTER]);
    return 1.8 + 6 * filtered + 3.4 * targets[lookup_target(state->scene, lookup)].cube;
}

/* Without GLSL, the driver writes a program for each lookup. */
static void note_draw(const State *state, Key program, void (*note)(Expense))
{
    const Scene *scene = state->scene;
    const Key key = sampler_state(state, program);
    double cost = 6.5;
    for (int i = 0; i < scene->lookup_count; i++) {
        const Lookup *lookup = &scene->lookups[i];
        if (uses_glsl(scene))
            cost += lookup_cost(state, lookup);
        else
            note((Expense){mix_text(mix(key, (Key)i), lookup->builtin.name), 14});
    }
    note((Expense){key, cost});
    if (takes_route(scene, RECORDING_PUSH_ATTRIB))
        note((Expense){mix(key, RECORDING_PUSH_ATTRIB), cost});
}

/* A worker keeps a program only for the cases near by, and never one that is linked again. */
static Key note_program(const Subject *subject, void (*note)(Expense))
{
    const Scene *scene = subject->scene;
    const Script *script = subject->script;
    Key key = mix(mix_text(0, subject->test->family->name), scene->api);
    key = mix(mix(key, scene->route[ROUTE_LANGUAGE]), scene->route[ROUTE_TEXTURE_MATRIX]);
    double cost = 4.5 * scene->block.member_count;
    for (int i = 0; i < script->source_count; i++) {
        for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
            const Text *shader = &script->sources[i].shaders[stage];
            key = mix_text(key, shader->data);
            cost += shader->length ? 6 + 0.0075 * (double)shader->length : 0;
        }
    }
    for (const Call *call = script->calls; call < script->calls + script->call_count; call++)
        if (call->function == FN_link_program || call->function == FN_reload_binary)
            key = mix_text(key, subject->test->name);
    note((Expense){key, scene->probe_count ? cost : 0.6 * script->source_count});
    return key;
}

void find_expenses(const Subject *subject, void (*note)(Expense))
{
    const Scene *scene = subject->scene;
    note((Expense){mix_text(0, subject->test->name),
                   0.3 + 0.001 * subject->script->call_count + 0.0025 * scene->probe_count});
    const Key program = note_program(subject, note);
    State state;
    state_start(&state, scene, subject->caps);
    EACH_STEP (step, scene) {
        if (step->kind == STEP_DRAW)
            note_draw(&state, program, note);
        if (step->kind == STEP_GENERATE_MIPMAP) {
            const Texture *texture = &scene->textures[step->object];
            note((Expense){mix(mix(scene->api, texture->target), texture->format), 40});
        }
        apply_step(&state, step);
    }
    state_end(&state);
}
