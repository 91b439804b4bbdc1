#include "tests/unit/scenes.h"

#include "suite/gl/routes/plan.h"
#include "suite/scene/text/text.h"

#include <string.h>

Scene *small_scene(Api api, Texture shape, ResultKind result, unsigned takes, const double *depths,
                   int count)
{
    Scene *scene = scene_new(api);
    scene->exact = true;
    add_lookup(scene, add_uniform(scene, add_texture(scene, shape)),
               find_builtin(api, shape.target, result, takes));
    for (int i = 0; count && i < texel_count(&scene->textures[0]); i++)
        scene->textures[0].depths[i] = (float)depths[i % count];
    return scene;
}

Scene *scene_from_text(const char *statements)
{
    Text text = {}, error = {};
    text_add(&text, SCENE_HEADER "\n%s\n", statements);
    Scene *scene = parse_scene("test", &text, validate_structure, &error);
    ck_assert_msg(scene, "%s\nin:\n%s", text_string(&error), statements);
    text_free(&text);
    return scene;
}

Expected evaluate_ideally(const Scene *scene)
{
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    return evaluate(scene, &caps);
}

Legal ask_model(const Scene *scene, Probe probe)
{
    Scene *copy = scene_copy(scene);
    add_probe(copy, probe);
    draw_probes(copy);
    complete_scene(copy);
    Expected expected = evaluate_ideally(copy);
    const Legal legal = expected.probes[0];
    expected_free(&expected);
    scene_free(copy);
    return legal;
}

double model_says(const Scene *scene, Probe probe)
{
    const Legal legal = ask_model(scene, probe);
    return legal.width ? middle(legal.value[0]) : -1;
}

Observed draw_like(const Scene *scene, const Expected *expected)
{
    Observed observed = {.pixels = allocate(scene->probe_count, sizeof *observed.pixels),
                         .answers = allocate(scene->step_count, sizeof *observed.answers)};
    for (int i = 0; i < scene->probe_count; i++) {
        const Legal *legal = &expected->probes[i];
        const int scale = result_scale(probe_lookup(scene, &scene->probes[i])->builtin.result);
        for (int k = 0; k < legal->width; k++) {
            const double value =
                legal->graded && k == 0
                    ? clamp(middle(legal->ideal), legal->value[0].low, legal->value[0].high)
                    : legal->value[k].high;
            observed.pixels[i][k] = (uint8_t)lrint(clamp(ZERO_BYTE + scale * value, 0, 255));
        }
    }
    for (int i = 0; i < scene->step_count; i++)
        observed.answers[i] = clamp(0, expected->answers[i].low, expected->answers[i].high);
    return observed;
}

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U + 1;
        hash ^= hash >> 32;
    }
    return hash;
}

static uint64_t mix_argument(uint64_t hash, const Arg *arg)
{
    hash = mix(hash, &arg->number, sizeof arg->number);
    if (arg->text)
        hash = mix(hash, arg->text, strlen(arg->text));
    return arg->count ? mix(hash, arg->data, (size_t)arg->count * arg_item_size(arg->kind)) : hash;
}

uint64_t script_hash(const Scene *scene, const Caps *caps)
{
    Script *script = plan_scene(scene, caps);
    uint64_t hash = scene->api + API_COUNT * scene->route[ROUTE_ERRORS];
    for (const Call *call = script->calls; call < script->calls + script->first_cleanup; call++) {
        hash = mix(hash, &call->function, sizeof call->function);
        for (int i = 0; i < MAX_ARGUMENTS && call->args[i].kind; i++)
            hash = mix_argument(hash + call->args[i].found_in, &call->args[i]);
    }
    for (int i = 0; i < script->source_count * STAGE_COUNT; i++) {
        const Text *shader = &script->sources[i / STAGE_COUNT].shaders[i % STAGE_COUNT];
        hash = mix(hash, shader->data, shader->length);
    }
    script_free(script);
    return hash;
}
