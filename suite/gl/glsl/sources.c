/* The programs beside the one that looks up, and what is done with any source. */
#include "suite/gl/capacity.h"
#include "suite/gl/glsl/plumbing.h"
#include "suite/gl/glsl/portable.h"
#include "suite/gl/glsl/words.h"

#include <string.h>

#define OUTSIDE                                                                                    \
    "any(lessThan(gl_FragCoord.xy, kept.xy)) || any(greaterThan(gl_FragCoord.xy, kept.zw))"

/* What a route for passes adds to one stage of the depth program. */
static const struct {
    Stage stage;
    const char *declaration, *statement;
} additions[ROUTE_COUNT] = {
    [PASS_DISCARD] = {STAGE_FRAGMENT, "uniform vec4 kept;\n",
                      "    if (" OUTSIDE ")\n        discard;\n"},
    [PASS_ALPHA_TEST] = {STAGE_FRAGMENT, "uniform vec4 kept;\n",
                         "    gl_FragColor = vec4(1.0, 1.0, 1.0, " OUTSIDE " ? 0.0 : 1.0);\n"},
    [PASS_EMPTY_SHADER] = {STAGE_FRAGMENT, "", ""},
    [PASS_CLIP_DISTANCES] =
        {STAGE_VERTEX, "uniform vec4 kept;\n",
         "    vec4 inside = gl_Position.xyxy - kept * gl_Position.w;\n"
         "    gl_ClipDistance[0] = inside.x;\n    gl_ClipDistance[1] = inside.y;\n"
         "    gl_ClipDistance[2] = -inside.z;\n    gl_ClipDistance[3] = -inside.w;\n"},
    [PASS_LAYERED] = {STAGE_GEOMETRY, "uniform int layer;\n", "    gl_Layer = layer;\n"},
    [PASS_FRAG_COORD] = {STAGE_FRAGMENT, "", "    gl_FragDepth = gl_FragCoord.z;\n"},
    [PASS_EARLY_TESTS] = {STAGE_FRAGMENT, "layout(early_fragment_tests) in;\n",
                          "    if (gl_FragCoord.x > 1.0)\n        discard;\n"},
    [PASS_VIEWPORT_ARRAYS] = {STAGE_GEOMETRY, "", "    gl_ViewportIndex = 1;\n"},
    [PASS_VIEWPORT_INDEX] = {STAGE_GEOMETRY, "", "    gl_ViewportIndex = 1;\n"},
};

bool has_own_depth_shader(Route route)
{
    return additions[route].statement;
}

Source depth_source(const Scene *scene, const Caps *caps, Route route, bool writes_frag_depth)
{
    Source source = {.attributes = {inputs[INPUT_POSITION].attribute}};
    const bool is_own = has_own_depth_shader(route);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        const bool adds = is_own && additions[route].stage == stage;
        const bool writes = writes_frag_depth && stage == STAGE_FRAGMENT;
        /* An empty fragment shader is legal, but i915 refuses it: only its own route has one. */
        const bool paints = stage == STAGE_FRAGMENT && !writes && is_small_chip(caps);
        const char *usual = paints ? "    gl_FragColor = vec4(1.0);\n" : "";
        Text *out = &source.shaders[stage];
        if (!stages[stage].basic && !adds)
            continue;
        write_version(out, caps, routes[is_own ? route : USUAL_ROUTE].needs, stage);
        if (stage == STAGE_VERTEX)
            text_add(out, "%s vec4 a_position;\nuniform mat4 light;\n",
                     in_keyword(caps->api, stage));
        text_add(out, "%s%s%svoid main()\n{\n%s%s%s%s}\n", plumbing[stage]->layout,
                 adds ? additions[route].declaration : "", writes ? "uniform float depth;\n" : "",
                 stage == STAGE_VERTEX ? "    gl_Position = light * a_position;\n"
                                       : plumbing[stage]->open,
                 adds ? additions[route].statement : usual,
                 writes ? "    gl_FragDepth = depth;\n" : "", plumbing[stage]->close);
    }
    make_portable(&source, scene);
    return source;
}

Source later_version_source(void)
{
    Source source = {.attributes = {inputs[INPUT_POSITION].attribute}};
    text_add(
        &source.shaders[STAGE_VERTEX],
        "#version 130\nin vec4 a_position;\nvoid main()\n{\n    gl_Position = a_position;\n}\n");
    text_add(&source.shaders[STAGE_FRAGMENT],
             "#version 130\nuniform sampler2DShadow map;\n"
             "void main()\n{\n    gl_FragColor = vec4(texture(map, vec3(0.5)));\n}\n");
    return source;
}

static void write_snippet_stage(Text *out, const Snippet *snippet, const Caps *caps, Stage stage)
{
    const Api api = caps->api;
    const Plumbing *own = plumbing[stage];
    text_add(out, "%s", own->layout);
    if (stages[stage].basic)
        text_add(out, "%s vec4 %s;\n", in_keyword(api, stage), own->input);
    if (strstr(own->ending, "v_P"))
        text_add(out, "%s vec4 v_P;\n", out_keyword(api));
    if (stage == STAGE_FRAGMENT)
        declare_colour(out, caps);
    text_add_indented(out, "", snippet->part[stage].declarations);
    text_add(out, "void main()\n{\n    vec4 P = %s;\n    vec4 result = P;\n", own->input);
    text_add_indented(out, "    ", snippet->part[stage].statement);
    text_add_indented(out, "    ", own->ending);
    if (stage == STAGE_FRAGMENT)
        write_colour(out, api);
    text_add(out, "}\n");
}

Source snippet_source(const Snippet *snippet, const Caps *caps)
{
    Source source = {.attributes = {inputs[INPUT_P].attribute}};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (!stage_is_used(snippet->stage, stage))
            continue;
        write_version(&source.shaders[stage], caps, snippet->enabled, stage);
        write_snippet_stage(&source.shaders[stage], snippet, caps, stage);
    }
    return source;
}

static void write_source(Text *out, Source source, const char *role)
{
    for (int i = 0; i < STAGE_COUNT; i++)
        if (source.shaders[pipeline_order[i]].length)
            text_add(out, "// %s shader%s\n%s\n", stages[pipeline_order[i]].name, role,
                     text_string(&source.shaders[pipeline_order[i]]));
    source_free(&source);
}

void write_all_shaders(Text *out, const Scene *scene, const Caps *caps)
{
    if (scene->pass_count)
        write_source(
            out,
            depth_source(scene, caps, scene->route[ROUTE_PASS], scene->passes[0].writes_frag_depth),
            " of the depth pass");
    if (scene->lookup_count && !scene->route[ROUTE_LANGUAGE])
        write_source(out, lookup_source(scene, caps), "");
    for (int i = 0; i < scene->step_count; i++) {
        if (scene->steps[i].kind != STEP_BUILD)
            continue;
        const Snippet *snippet = &scene->snippets[scene->steps[i].object];
        write_source(out, snippet_source(snippet, caps),
                     snippet->must_build ? " of the program that must build"
                                         : " of the program that must not build");
    }
}
