#include "suite/gl/glsl_parts.h"

#include <string.h>

// clang-format off
#define INPUT(name, width) {#name, "a_" #name, width}
const InputInfo inputs[INPUT_COUNT] = {
    [INPUT_POSITION] = INPUT(position, 2), [INPUT_P] = INPUT(P, 4),
    [INPUT_WHICH] = INPUT(which, 1),       [INPUT_REFERENCE] = INPUT(reference, 1),
    [INPUT_LOD] = INPUT(lod, 1),           [INPUT_BIAS] = INPUT(bias, 1),
    [INPUT_DX] = INPUT(dPdx, 4),           [INPUT_DY] = INPUT(dPdy, 4),
    [INPUT_OFFSET] = INPUT(shift, 2),
};
// clang-format on

const Stage pipeline_order[STAGE_COUNT] = {STAGE_VERTEX,          STAGE_TESS_CONTROL,
                                           STAGE_TESS_EVALUATION, STAGE_GEOMETRY,
                                           STAGE_FRAGMENT,        STAGE_COMPUTE};

static const char *const float_types[] = {"", "float", "vec2", "vec3", "vec4"};
static const InputInfo result_input = {"result", NULL, 4};

/* How a stage takes values in and hands them on. */
typedef struct {
    const char *layout;
    const char *prefix;        /* of its outputs */
    const char *in_subscript;  /* non-empty where inputs are arrays */
    const char *out_subscript; /* likewise */
    const char *open, *close;  /* around the statements that hand values on */
} Plumbing;

static const Plumbing plumbing[STAGE_COUNT] = {
    [STAGE_VERTEX] = {"", "v_", "", "", "    gl_Position = vec4(a_position, 0.0, 1.0);\n", ""},
    [STAGE_TESS_CONTROL] = {"layout(vertices = 3) out;\n", "tc_", "[gl_InvocationID]",
                            "[gl_InvocationID]",
                            "    gl_out[gl_InvocationID].gl_Position = "
                            "gl_in[gl_InvocationID].gl_Position;\n"
                            "    gl_TessLevelInner[0] = 1.0;\n    gl_TessLevelOuter[0] = 1.0;\n"
                            "    gl_TessLevelOuter[1] = 1.0;\n    gl_TessLevelOuter[2] = 1.0;\n",
                            ""},
    [STAGE_TESS_EVALUATION] = {"layout(triangles) in;\n", "te_", "[0]", "",
                               "    gl_Position = gl_TessCoord.x * gl_in[0].gl_Position +\n"
                               "        gl_TessCoord.y * gl_in[1].gl_Position +\n"
                               "        gl_TessCoord.z * gl_in[2].gl_Position;\n",
                               ""},
    [STAGE_GEOMETRY] = {"layout(triangles) in;\nlayout(triangle_strip, max_vertices = 3) out;\n",
                        "g_", "[0]", "",
                        "    for (int i = 0; i < 3; i++) {\n"
                        "    gl_Position = gl_in[i].gl_Position;\n",
                        "    EmitVertex();\n    }\n"},
    [STAGE_FRAGMENT] = {"", "", "", "", "", ""},
    [STAGE_COMPUTE] = {.layout = "layout(local_size_x = 1) in;\n"},
};

bool scene_uses_input(const Scene *scene, Input input)
{
    unsigned takes = 0;
    bool separate = false;
    for (int i = 0; i < scene->lookup_count; i++) {
        const Lookup *lookup = &scene->lookups[i];
        takes |= lookup->builtin.takes;
        separate |= reference_is_separate(&lookup->builtin, lookup_target(scene, lookup));
    }
    const bool used[INPUT_COUNT] = {
        [INPUT_POSITION] = scene->stage != STAGE_COMPUTE,
        [INPUT_P] = true,
        [INPUT_WHICH] = scene->kind == SCENE_BLOCK || scene->lookup_count > 1,
        [INPUT_REFERENCE] = separate,
        [INPUT_LOD] = takes & TAKES_LOD,
        [INPUT_BIAS] = takes & TAKES_BIAS,
        [INPUT_DX] = takes & TAKES_GRADIENTS,
        [INPUT_DY] = takes & TAKES_GRADIENTS,
        [INPUT_OFFSET] = takes & TAKES_VARIABLE_OFFSET,
    };
    return used[input];
}

/* The lowest version that has the features, with a directive for each that is an extension. */
static void write_header(Text *out, const Caps *caps, Features needs, Stage stage)
{
    const ApiInfo *api = &apis[caps->api];
    Text directives = {0};
    int version = api->glsl;
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++) {
        if (!(needs & FEATURE_BIT(feature)) || !features[feature].in_glsl)
            continue;
        const Provision *provision = &features[feature].on[caps->api];
        const char *extension = caps->extension[feature];
        const int wanted = 10 * (extension ? provision->extension_version : provision->version);
        version = wanted > version ? wanted : version;
        /* A stage's own extension is no concern of the other stages. */
        const bool of_a_stage = feature == FEATURE_GEOMETRY || feature == FEATURE_TESSELLATION;
        if (extension && !strstr(text_string(&directives), extension) &&
            (!of_a_stage || stages[stage].needs == FEATURE_BIT(feature)))
            text_add(&directives, "#extension %s : require\n", extension);
    }
    text_add(out, "#version %d%s\n%s", version, caps->api == API_ES3 ? " es" : "",
             text_string(&directives));
    if (api->es)
        text_add(out, "precision highp float;\nprecision highp int;\n");
    text_free(&directives);
}

static const char *in_keyword(Api api, Stage stage)
{
    if (!apis[api].legacy)
        return "in";
    return stage == STAGE_VERTEX ? "attribute" : "varying";
}

static const char *out_keyword(Api api)
{
    return apis[api].legacy ? "varying" : "out";
}

static void declare_colour(Text *out, Api api)
{
    if (!apis[api].legacy)
        text_add(out, "layout(location = 0) out vec4 colour;\n");
}

static void write_colour(Text *out, Api api)
{
    text_add(out, "    %s = (%d.0 + result) / 255.0;\n",
             apis[api].legacy ? "gl_FragColor" : "colour", ZERO_BYTE);
}

/* The values that travel between two stages: operands before the lookups, the result after. */
typedef struct {
    int count;
    const InputInfo *values[INPUT_COUNT];
} Varyings;

static Varyings operands_of(const Scene *scene)
{
    Varyings varyings = {0};
    for (Input input = INPUT_P; input < INPUT_COUNT; input++)
        if (scene_uses_input(scene, input))
            varyings.values[varyings.count++] = &inputs[input];
    return varyings;
}

static void declare_varyings(Text *out, const Varyings *varyings, const char *keyword,
                             const char *prefix, const char *subscript)
{
    for (int i = 0; i < varyings->count; i++)
        text_add(out, "%s %s %s%s%s;\n", keyword, float_types[varyings->values[i]->width], prefix,
                 varyings->values[i]->name, *subscript ? "[]" : "");
}

static void write_lookup_statements(Text *out, const Scene *scene)
{
    if (scene->kind == SCENE_BLOCK)
        write_block_reference(out, &scene->block);
    write_lookups(out, scene);
}

static void write_lookup_declarations(Text *out, const Scene *scene)
{
    write_sampler_declarations(out, scene);
    if (scene->kind == SCENE_BLOCK)
        write_block_declaration(out, &scene->block);
}

/* Writes one stage that takes `varyings` from outputs named by `from`, and updates `varyings`. */
static void write_stage(Text *out, const Scene *scene, Stage stage, const char *from,
                        Varyings *varyings)
{
    const Plumbing *own = &plumbing[stage];
    const Varyings received = *varyings;
    if (stage == scene->stage)
        *varyings = (Varyings){1, {&result_input}};

    text_add(out, "%s", own->layout);
    if (stage == STAGE_VERTEX)
        text_add(out, "%s vec2 a_position;\n", in_keyword(scene->api, stage));
    declare_varyings(out, &received, in_keyword(scene->api, stage), from, own->in_subscript);
    if (stage == STAGE_FRAGMENT)
        declare_colour(out, scene->api);
    else
        declare_varyings(out, varyings, out_keyword(scene->api), own->prefix, own->out_subscript);
    if (stage == scene->stage)
        write_lookup_declarations(out, scene);

    text_add(out, "void main()\n{\n");
    for (int i = 0; i < received.count; i++)
        text_add(out, "    %s %s = %s%s%s;\n", float_types[received.values[i]->width],
                 received.values[i]->name, from, received.values[i]->name, own->in_subscript);
    if (stage == scene->stage)
        write_lookup_statements(out, scene);
    text_add(out, "%s", own->open);
    if (stage == STAGE_VERTEX && scene->exact)
        text_add(out, "    gl_PointSize = 1.0;\n");
    if (stage == STAGE_FRAGMENT)
        write_colour(out, scene->api);
    for (int i = 0; i < varyings->count && stage != STAGE_FRAGMENT; i++)
        text_add(out, "    %s%s%s = %s;\n", own->prefix, varyings->values[i]->name,
                 own->out_subscript, varyings->values[i]->name);
    text_add(out, "%s}\n", own->close);
}

static void write_compute(Text *out, const Scene *scene, const Varyings *varyings)
{
    int stride = 0;
    for (int i = 0; i < varyings->count; i++)
        stride += varyings->values[i]->width;
    text_add(out, "%s", plumbing[STAGE_COMPUTE].layout);
    text_add(out, "layout(std430, binding = 1) readonly buffer Probes { float data[]; };\n"
                  "layout(rgba8, binding = 0) writeonly uniform highp image2D frame;\n"
                  "uniform int first;\n");
    write_lookup_declarations(out, scene);
    text_add(out,
             "void main()\n{\n    int probe = first + int(gl_GlobalInvocationID.x);\n"
             "    int at = %d * probe;\n",
             stride);
    for (int i = 0, offset = 0; i < varyings->count; i++) {
        const char *type = float_types[varyings->values[i]->width];
        text_add(out, "    %s %s = %s(", type, varyings->values[i]->name, type);
        for (int k = 0; k < varyings->values[i]->width; k++)
            text_add(out, "%sdata[at + %d]", k ? ", " : "", offset++);
        text_add(out, ");\n");
    }
    write_lookup_statements(out, scene);
    text_add(out,
             "    imageStore(frame, 2 * ivec2(probe %% %d, probe / %d), (%d.0 + result) / 255.0);"
             "\n}\n",
             GRID_SIZE, GRID_SIZE, ZERO_BYTE);
}

static void write_picture_vertex(Text *out, const Scene *scene)
{
    const Picture *picture = &scene->picture;
    const char *in = in_keyword(scene->api, STAGE_VERTEX);
    text_add(out, "%s vec4 a_position;\n%s vec4 v_P;\nuniform mat4 camera;\nuniform mat4 light;\n",
             in, out_keyword(scene->api));
    if (picture->route == ROUTE_BLOCK) {
        write_block_declaration(out, &scene->block);
    } else if (picture->route == ROUTE_CONSTRUCTOR) {
        text_add(out, "const mat4 bias = mat4(");
        for (int i = 0; i < 16; i++)
            text_add(out, "%s%.1f%s", i % 4 ? " " : "\n    ", picture->listings[0].number[i],
                     i < 15 ? "," : ");\n");
    } else {
        text_add(out, "%s mat4 bias;\n", picture->route == ROUTE_ATTRIBUTE ? in : "uniform");
    }
    text_add(out, "void main()\n{\n    gl_Position = camera * a_position;\n    v_P = %s;\n}\n",
             picture->route == ROUTE_VECTOR_FIRST ? "(light * a_position) * bias"
                                                  : "bias * (light * a_position)");
}

static bool stage_is_used(Stage of_lookups, Stage stage)
{
    if (of_lookups == STAGE_COMPUTE || stage == STAGE_COMPUTE)
        return stage == of_lookups;
    return !stages[stage].needs || stages[stage].needs == stages[of_lookups].needs;
}

Source lookup_source(const Scene *scene, const Caps *caps)
{
    Source source = {.attributes = {inputs[INPUT_POSITION].attribute}};
    Varyings varyings = operands_of(scene);
    for (int i = 0; i < varyings.count && scene->kind != SCENE_PICTURE; i++)
        source.attributes[i + 1] = varyings.values[i]->attribute;
    if (scene->picture.route == ROUTE_ATTRIBUTE)
        source.attributes[1] = "bias";

    const char *from = "a_";
    for (int i = 0; i < STAGE_COUNT; i++) {
        const Stage stage = pipeline_order[i];
        Text *out = &source.shaders[stage];
        if (!stage_is_used(scene->stage, stage))
            continue;
        write_header(out, caps, scene->needs, stage);
        if (stage == STAGE_COMPUTE)
            write_compute(out, scene, &varyings);
        else if (stage == STAGE_VERTEX && scene->kind == SCENE_PICTURE)
            write_picture_vertex(out, scene);
        else
            write_stage(out, scene, stage, from, &varyings);
        from = plumbing[stage].prefix;
    }
    return source;
}

Source depth_source(const Caps *caps, bool writes_frag_depth)
{
    Source source = {.attributes = {inputs[INPUT_POSITION].attribute}};
    Text *vertex = &source.shaders[STAGE_VERTEX], *fragment = &source.shaders[STAGE_FRAGMENT];
    write_header(vertex, caps, 0, STAGE_VERTEX);
    text_add(vertex,
             "%s vec4 a_position;\nuniform mat4 light;\n"
             "void main()\n{\n    gl_Position = light * a_position;\n}\n",
             in_keyword(caps->api, STAGE_VERTEX));
    write_header(fragment, caps, 0, STAGE_FRAGMENT);
    text_add(fragment, "%s",
             writes_frag_depth
                 ? "uniform float depth;\nvoid main()\n{\n    gl_FragDepth = depth;\n}\n"
                 : "void main()\n{\n}\n");
    return source;
}

static void write_snippet_stage(Text *out, const Snippet *snippet, Api api, Stage stage)
{
    /* Where each stage finds P, and what it does with the result. */
    static const struct {
        const char *input, *ending;
    } ends[STAGE_COUNT] = {
        [STAGE_VERTEX] = {"a_P", "gl_Position = P;\nv_P = result;"},
        [STAGE_TESS_CONTROL] = {"gl_in[0].gl_Position",
                                "gl_out[gl_InvocationID].gl_Position = result;"},
        [STAGE_TESS_EVALUATION] = {"gl_in[0].gl_Position", "gl_Position = P;\nv_P = result;"},
        [STAGE_GEOMETRY] = {"gl_in[0].gl_Position",
                            "gl_Position = P;\nv_P = result;\nEmitVertex();"},
        [STAGE_FRAGMENT] = {"v_P", ""},
        [STAGE_COMPUTE] = {"vec4(gl_GlobalInvocationID, 1.0)", ""},
    };
    text_add(out, "%s", plumbing[stage].layout);
    if (stage == STAGE_VERTEX || stage == STAGE_FRAGMENT)
        text_add(out, "%s vec4 %s;\n", in_keyword(api, stage), ends[stage].input);
    if (strstr(ends[stage].ending, "v_P"))
        text_add(out, "%s vec4 v_P;\n", out_keyword(api));
    if (stage == STAGE_FRAGMENT)
        declare_colour(out, api);
    text_add_indented(out, "", snippet->part[stage].declarations);
    text_add(out, "void main()\n{\n    vec4 P = %s;\n    vec4 result = P;\n", ends[stage].input);
    text_add_indented(out, "    ", snippet->part[stage].statement);
    text_add_indented(out, "    ", ends[stage].ending);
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
        write_header(&source.shaders[stage], caps, snippet->enabled, stage);
        write_snippet_stage(&source.shaders[stage], snippet, caps->api, stage);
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
        write_source(out, depth_source(caps, scene->passes[0].writes_frag_depth),
                     " of the depth pass");
    if (scene->lookup_count)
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

bool sources_equal(const Source *a, const Source *b)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (strcmp(text_string(&a->shaders[stage]), text_string(&b->shaders[stage])) != 0)
            return false;
    return true;
}

void source_free(Source *source)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        text_free(&source->shaders[stage]);
}
