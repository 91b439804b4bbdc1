#include "suite/gl/glsl_parts.h"

static const char *precision_qualifier(const Scene *scene)
{
    static const char *const qualifiers[] = {[PRECISION_HIGHP] = "highp ",
                                             [PRECISION_MEDIUMP] = "mediump ",
                                             [PRECISION_LOWP] = "lowp ",
                                             [PRECISION_STATEMENT] = "",
                                             [PRECISION_UNSTATED] = ""};
    return apis[scene->api].es ? qualifiers[scene->precision] : "";
}

static void write_sampler_type(Text *out, const Scene *scene, int uniform)
{
    const Uniform *sampler = &scene->uniforms[uniform];
    text_add(out, "%s%s%s", precision_qualifier(scene), targets[sampler->target].sampler,
             sampler->plain ? "" : "Shadow");
}

void write_uniform_name(Text *out, const Scene *scene, int uniform)
{
    static const struct {
        const char *before, *after;
    } names[] = {
        [HELD_ALONE] = {"map", ""},
        [HELD_IN_ARRAY] = {"maps[", "]"},
        [HELD_IN_ARRAY_BY_UNIFORM] = {"maps[", "]"},
        [HELD_IN_STRUCT] = {"light.map", ""},
        [HELD_IN_STRUCT_ARRAY] = {"lights[", "].map"},
        [HELD_IN_PARAMETER] = {"map", ""},
    };
    text_add(out, "%s%d%s", names[scene->holder].before, uniform, names[scene->holder].after);
}

static void write_call_on(Text *out, const Scene *scene, const Lookup *lookup, const char *sampler)
{
    if (scene->uniforms[lookup->uniform].plain) {
        text_add(out, "%s(%s, P.xy)", apis[scene->api].legacy ? "texture2D" : "texture", sampler);
        return;
    }
    const CallText call = {.sampler = sampler,
                           .position = "P",
                           .reference = "reference",
                           .lod = "lod",
                           .bias = "bias",
                           .dx = "dPdx",
                           .dy = "dPdy",
                           .variable_offset = "ivec2(floor(shift + 0.5))",
                           .offsets = lookup->offsets};
    write_call(out, &lookup->builtin, lookup_target(scene, lookup), &call);
}

void write_lookup_call(Text *out, const Scene *scene, const Lookup *lookup)
{
    Text sampler = {0};
    if (scene->holder == HELD_IN_ARRAY_BY_UNIFORM)
        text_add(&sampler, "maps[zero + %d]", lookup->uniform);
    else
        write_uniform_name(&sampler, scene, lookup->uniform);
    write_call_on(out, scene, lookup, text_string(&sampler));
    text_free(&sampler);
}

static void write_each_sampler(Text *out, const Scene *scene, const char *prefix)
{
    for (int i = 0; i < scene->uniform_count; i++) {
        text_add(out, "%s", prefix);
        write_sampler_type(out, scene, i);
        text_add(out, " map%d;\n", i);
    }
}

/* One function serves every lookup of the scene, so they must all be alike. */
static void write_helper(Text *out, const Scene *scene)
{
    text_add(out, "vec4 look_up(");
    write_sampler_type(out, scene, 0);
    text_add(out, " map, vec4 P, float reference)\n{\n    return vec4(");
    write_call_on(out, scene, &scene->lookups[0], "map");
    text_add(out, ");\n}\n");
}

void write_sampler_declarations(Text *out, const Scene *scene)
{
    if (scene->precision == PRECISION_STATEMENT)
        text_add(out, "precision highp %sShadow;\n", targets[scene->uniforms[0].target].sampler);
    switch (scene->holder) {
    case HELD_IN_ARRAY:
    case HELD_IN_ARRAY_BY_UNIFORM:
        text_add(out, "uniform ");
        write_sampler_type(out, scene, 0);
        text_add(out, " maps[%d];\n", scene->uniform_count);
        break;
    case HELD_IN_STRUCT:
        text_add(out, "struct Light {\n");
        write_each_sampler(out, scene, "    ");
        text_add(out, "};\nuniform Light light;\n");
        break;
    case HELD_IN_STRUCT_ARRAY:
        text_add(out, "struct Light {\n    vec4 colour;\n    ");
        write_sampler_type(out, scene, 0);
        text_add(out, " map;\n};\nuniform Light lights[%d];\n", scene->uniform_count);
        break;
    default:
        write_each_sampler(out, scene, "uniform ");
    }
    if (scene->holder == HELD_IN_ARRAY_BY_UNIFORM || scene->flow == FLOW_LOOP_BY_UNIFORM ||
        scene->block.access == ACCESS_DYNAMIC)
        text_add(out, "uniform int zero;\n");
    if (scene->holder == HELD_IN_PARAMETER)
        write_helper(out, scene);
}

static void write_as_vec4(Text *out, const Scene *scene, const Lookup *lookup)
{
    static const char *const padding[] = {"", "", ", 0, 0", ", 0", ""};
    const Target target = lookup_target(scene, lookup);
    if (scene->holder == HELD_IN_PARAMETER) {
        text_add(out, "look_up(map%d, P, %s)", lookup->uniform,
                 scene_uses_input(scene, INPUT_REFERENCE) ? "reference" : "0.0");
        return;
    }
    text_add(out, "vec4(");
    write_lookup_call(out, scene, lookup);
    text_add(out, "%s)", padding[result_width(&lookup->builtin, target)]);
}

static void write_result(Text *out, const Scene *scene, const Lookup *lookup)
{
    text_add(out, "result = %d.0 * ", result_scale(lookup->builtin.result));
    write_as_vec4(out, scene, lookup);
    text_add(out, ";\n");
}

/* Each probe takes the branch of its own lookup. */
static void write_in_branches(Text *out, const Scene *scene)
{
    text_add(out, "    vec4 result;\n    ");
    for (int i = 0; i + 1 < scene->lookup_count; i++) {
        text_add(out, "if (which < %d.5)\n        ", i);
        write_result(out, scene, &scene->lookups[i]);
        text_add(out, "    else\n        ");
    }
    write_result(out, scene, &scene->lookups[scene->lookup_count - 1]);
}

/* The turns differ in P.z alone, which is the probe's own only in the turn that counts. A compiler
 * that merges or hoists the lookups keeps a wrong one. */
static void write_in_loop(Text *out, const Scene *scene)
{
    text_add(out,
             "    vec4 kept = vec4(0.0);\n    float z = P.z, turn = floor(which + 0.5);\n"
             "    for (int i = 0; i < %s%d; i++) {\n"
             "        P.z = z + 2.0 * (float(i) - turn);\n        vec4 ",
             scene->flow == FLOW_LOOP_BY_UNIFORM ? "zero + " : "", scene->lookup_count);
    write_result(out, scene, &scene->lookups[0]);
    text_add(out, "        kept += i == int(turn) ? result : vec4(0.0);\n    }\n"
                  "    vec4 result = kept;\n");
}

/* Every lookup runs for every probe, which keeps implicit derivatives defined. */
static void write_straight(Text *out, const Scene *scene)
{
    for (int i = 0; i < scene->lookup_count; i++) {
        text_add(out, "    vec4 r%d = ", i);
        write_as_vec4(out, scene, &scene->lookups[i]);
        text_add(out, ";\n");
    }
    for (int i = 0; i < scene->lookup_count; i++) {
        const int scale = result_scale(scene->lookups[i].builtin.result);
        if (i == 0)
            text_add(out, "    vec4 result = %d.0 * r0;\n", scale);
        else
            text_add(out, "    result = which > %d.5 ? %d.0 * r%d : result;\n", i - 1, scale, i);
    }
}

void write_lookups(Text *out, const Scene *scene)
{
    static void (*const writers[])(Text *, const Scene *) = {
        [FLOW_STRAIGHT] = write_straight,
        [FLOW_BRANCH] = write_in_branches,
        [FLOW_LOOP] = write_in_loop,
        [FLOW_LOOP_BY_UNIFORM] = write_in_loop,
    };
    writers[scene->flow](out, scene);
}
