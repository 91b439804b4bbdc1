#include "suite/export/webgl/case.h"

#include "suite/describe/describe.h"
#include "suite/export/legal_bytes.h"
#include "suite/export/literals.h"
#include "suite/export/webgl/calls.h"
#include "suite/scene/usage.h"
#include "suite/scene/validate/conditions.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* The extensions that WebGL offers under the same name, less "GL_". */
#define EXTENSIONS                                                                                 \
    " GL_EXT_clip_control GL_EXT_polygon_offset_clamp GL_EXT_texture_filter_anisotropic "          \
    "GL_EXT_texture_mirror_clamp_to_edge "

/* The limits are the least that OpenGL ES 3.0 allows (its 6.2). */
static Caps webgl_caps(void)
{
    Caps caps = caps_from(API_ES3, 30, EXTENSIONS);
    caps.limits[LIMIT_STAGE_UNITS + STAGE_VERTEX] = 16;
    caps.limits[LIMIT_STAGE_UNITS + STAGE_FRAGMENT] = 16;
    caps.limits[LIMIT_COMBINED_UNITS] = 32;
    caps.limits[LIMIT_TEXTURE_SIZE] = caps.limits[LIMIT_CUBE_SIZE] = 2048;
    caps.limits[LIMIT_LAYERS] = 256;
    caps.limits[LIMIT_FRAGMENT_UNIFORMS] = 896;
    caps.limits[LIMIT_VERTEX_UNIFORMS] = 1024;
    return caps;
}

Scene *scene_for_webgl(const Case *test)
{
    const Caps caps = test->params.api == API_ES3 ? webgl_caps() : ideal_caps_for(test);
    Scene *scene = model_scene(test, &caps);
    /* So that a lookup that does not compile fails its own cases alone. */
    remove_unprobed_lookups(scene);
    return scene;
}

/* An extension is off until a page asks for it. */
static Caps caps_for(const Scene *scene)
{
    Caps caps = webgl_caps();
    const Requirements needs = scene_needs(scene);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        if (caps.extension[requirement] && !needs.has[requirement]) {
            caps.extension[requirement] = nullptr;
            caps.present.has[requirement] = false;
        }
    }
    return caps;
}

/* In OpenGL ES the result is undefined. */
static bool has_mismatched_sampler(const State *state)
{
    const Scene *scene = state->scene;
    for (int i = 0; i < scene->lookup_count; i++) {
        const int uniform = scene->lookups[i].uniform;
        const Binding binding = resolve_binding(state, uniform);
        if (!binding.shape || !binding.complete)
            continue;
        const bool compares = binding.value[PARAM_MODE] != 0 && binding.shape->flaw != FLAW_COLOUR;
        if (compares == scene->uniforms[uniform].plain)
            return true;
    }
    return false;
}

static bool keeps_to_webgl_rules(const Scene *scene, const Caps *caps, Text *obstacle)
{
    static const struct {
        Route route;
        const char *reason;
    } refused[] = {
        {TEXTURES_CHOSEN_NAMES, "it binds no texture that has been deleted"},
        {TEXTURES_DEFAULT, "it has no default texture"},
        {BYSTANDER_OTHER_PROGRAM, "it refuses a draw that writes no colour to its colour buffer"}};
    for (int i = 0; i < COUNT(refused); i++)
        if (takes_route(scene, refused[i].route))
            return refuse(obstacle, "%s", refused[i].reason);
    const Block *block = &scene->block;
    if (block->member_count && driver_lays_out(block) && block->packing_place != PACKING_UNSTATED)
        return refuse(obstacle, "it has no shared or packed layout");
    State state;
    bool mismatch = false;
    state_start(&state, scene, caps);
    EACH_STEP (step, scene) {
        mismatch |=
            step->kind == STEP_DRAW && !step->checks_error && has_mismatched_sampler(&state);
        apply_step(&state, step);
    }
    state_end(&state);
    return !mismatch ||
           refuse(obstacle, "it refuses a draw whose sampler and compare mode do not match");
}

/* WebGL takes no array of GL_FLOAT_32_UNSIGNED_INT_24_8_REV, but it does take a buffer. */
static Script *plan_for_webgl(const Scene *scene, const Caps *caps)
{
    Scene *routed = scene_copy(scene);
    for (int i = 0; i < scene->texture_count; i++) {
        const TypeInfo *type = upload_type(&scene->textures[i]);
        if (type && type->token == TOKEN_FLOAT_32_UNSIGNED_INT_24_8_REV &&
            !routed->route[ROUTE_UNPACK])
            try_route(routed, UNPACK_BUFFER);
    }
    Script *script = plan_scene(routed, caps);
    scene_free(routed);
    return script;
}

static void add_legal(Text *out, const Scene *scene, const Expected *expected, int probe)
{
    text_add(out, "[%d", result_scale(probe_lookup(scene, &scene->probes[probe])->builtin.result));
    for (int i = 0; i < expected->probes[probe].width; i++) {
        const LegalBytes bytes = find_legal_bytes(scene, expected, probe, i);
        text_add(out, ",[");
        for (int k = 0; k < bytes.count; k++)
            text_add(out, "%s%d,%d", k ? "," : "", bytes.ranges[k].low, bytes.ranges[k].high);
        text_add(out, "]");
    }
    text_add(out, "]");
}

/* Most probes share one of a few sets of legal results, so each set is written once. */
static void add_legal_results(Text *out, const Scene *scene, const Expected *expected)
{
    Text *sets = nullptr;
    SCOPED_TEXT indices = {};
    int count = 0;
    for (int probe = 0; probe < scene->probe_count; probe++) {
        Text set = {};
        add_legal(&set, scene, expected, probe);
        int index = 0;
        while (index < count && strcmp(sets[index].data, set.data) != 0)
            index++;
        if (index == count)
            APPEND(sets, count, set);
        else
            text_free(&set);
        text_add(&indices, "%s%d", probe ? "," : "", index);
    }
    text_add(out, "  legal: [");
    for (int i = 0; i < count; i++) {
        text_add(out, "%s%s", i ? "," : "", sets[i].data);
        text_free(&sets[i]);
    }
    text_add(out, "],\n  probes: [%s],\n", text_string(&indices));
    free(sets);
}

static void add_workings(Text *out, const Scene *scene, const Expected *expected, Chosen described)
{
    SCOPED_TEXT text = {};
    text_add(out, "  workings: {");
    for (int i = 0; i < described.count; i++, text.length = 0) {
        text_add(&text, "lookup:  ");
        describe_lookup(&text, scene, described.probes[i]);
        text_add(&text, "\n");
        describe_trace(&text, scene, expected, described.probes[i]);
        text_add(out, "\n    %d: ", described.probes[i]);
        add_json_string(out, text.data);
        text_add(out, ",");
    }
    text_add(out, "},\n");
}

static void add_heading(Text *out, const Case *test, const Scene *scene, const Caps *caps)
{
    const char *const fields[][2] = {
        {"name", test->name}, {"claim", test->topic->claim}, {"spec", test->topic->spec}};
    text_add(out, "{\n");
    for (int i = 0; i < COUNT(fields); i++) {
        text_add(out, "  %s: ", fields[i][0]);
        add_json_string(out, fields[i][1]);
        text_add(out, ",\n");
    }
    text_add(out, "  extensions: [");
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++)
        if (caps->extension[requirement])
            text_add(out, "'%s',", caps->extension[requirement] + strlen("GL_"));
    int cell = 0, y = 0;
    probe_pixel(scene, 1, &cell, &y);
    text_add(out, "],\n  cell: %d,\n", cell);
}

bool write_webgl_case(Text *out, Text *arrays, const Case *test, const Scene *scene,
                      Chosen described, Text *obstacle)
{
    if (scene->api != API_ES3)
        return refuse(obstacle, "it is OpenGL ES 3.0, and the scene is for %s",
                      apis[scene->api].name);
    const Caps caps = caps_for(scene);
    SCOPED_TEXT lack = {};
    /* The page does not cut a scene into parts. */
    if (!scene_is_supported(scene, &caps, &lack) || !keeps_within_limits(scene, &caps, &lack))
        return refuse(obstacle, "the scene %s", lack.data);
    if (!keeps_to_webgl_rules(scene, &caps, obstacle))
        return false;

    Expected expected = evaluate(scene, &caps);
    Script *script = plan_for_webgl(scene, &caps);
    add_heading(out, test, scene, &caps);
    text_add(out, "  run(gl, t) {\n");
    const bool written =
        write_webgl_calls(out, &(WebglPlan){scene, &expected, script, arrays}, obstacle);
    text_add(out, "  },\n");
    add_legal_results(out, scene, &expected);
    add_workings(out, scene, &expected, described);
    text_add(out, "}");
    script_free(script);
    expected_free(&expected);
    return written;
}
