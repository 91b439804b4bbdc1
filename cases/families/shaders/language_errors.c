/* Programs that must not build, each beside a near twin that must. */
#include "suite/catalog/family.h"
#include "suite/scene/build/arrange.h"
#include "suite/scene/needs.h"

#include <stdio.h>
#include <string.h>

extern const Topic rejected_programs, missing_overloads;

/* In the text, `{right|wrong}` is where the twins differ, `$` is "mediump " on OpenGL ES, and `@`
 * is the API's plain 2D shadow lookup. */
typedef struct {
    const char *name;
    Requirements needs;
    const char *declarations, *statement;
    Stage stage;
    Requirements right_only; /* what the wrong twin does not enable */
} Twins;

#define MAP "uniform $sampler2DShadow s;"
#define ARRAY_MAP "uniform $sampler2DArrayShadow s;"
#define CUBE_MAP "uniform $samplerCubeShadow s;"
#define BIASED "result = vec4(@(s, P.xyz{|, 1.0}));"
#define GLSL_ES_310 NEEDS(ES3, GATHER)
#define MODERN NEEDS(MODERN)
#define ES2 NEEDS(ES2)
#define COMPAT NEEDS(COMPAT)
#define FRAGMENT .stage = STAGE_FRAGMENT
#define VERTEX .stage = STAGE_VERTEX

// clang-format off
static const Twins rejected[] = {
    {"no_directive", ES2, MAP, "result = vec4(@(s, P.xyz));", .right_only = NEEDS(SHADOW_SAMPLERS)},
    {"plain_sampler.shadow2dprojext", ES2, "uniform ${sampler2DShadow|sampler2D} s;",
     "result = vec4(shadow2DProjEXT(s, P));", FRAGMENT},
    {"plain_sampler.shadow2dext", ES2, "uniform ${sampler2DShadow|sampler2D} s;",
     "result = vec4(shadow2DEXT(s, P.xyz));", FRAGMENT},
    {"plain_sampler.shadow2dproj", COMPAT, "uniform {sampler2DShadow|sampler2D} s;",
     "result = shadow2DProj(s, P);", FRAGMENT},
    {"vec3.shadow2dprojext", ES2, MAP, "result = vec4(shadow2DProjEXT(s, P{|.xyz}));", FRAGMENT},
    {"bias.shadow2dprojext", ES2, MAP, "result = vec4(shadow2DProjEXT(s, P{|, 1.0}));", FRAGMENT},
    {"vec4_result.shadow2dprojext", ES2, MAP, "result{.x|} = shadow2DProjEXT(s, P);", FRAGMENT},
    {"vec4_result.texture", MODERN, MAP, "result{.x|} = texture(s, P.xyz);", FRAGMENT},
    {"float_result", COMPAT, MAP, "result{|.x} = shadow2D(s, P.xyz);", FRAGMENT},
    {"texture2d_on_es", ES2, "uniform ${sampler2D|sampler2DShadow} s;",
     "result = vec4(texture2D(s, P.xy));", FRAGMENT},
    {"texture2d", COMPAT, "uniform {sampler2D|sampler2DShadow} s;",
     "result = vec4(texture2D(s, P.xy));", FRAGMENT},
    {"texel_fetch", MODERN, "uniform ${sampler2D|sampler2DShadow} s;",
     "result = vec4(texelFetch(s, ivec2(P.xy), 0));", FRAGMENT},
    {"no_reference", NO_NEEDS, MAP, "result = vec4(@(s, P.{xyz|xy}));", FRAGMENT},
    {"gather_component", NEEDS(GATHER), MAP, "result = textureGather(s, P.xy, P.z{|, 1});", FRAGMENT},
    {"no_precision.2d", NEEDS(ES3), "uniform {highp |}sampler2DShadow s;",
     "result = vec4(texture(s, P.xyz));", FRAGMENT},
    {"no_precision.vertex", NEEDS(ES3), "uniform {highp |}sampler2DShadow s;",
     "result = vec4(texture(s, P.xyz));", VERTEX},
    {"no_precision.2d_array", NEEDS(ES3), "uniform {highp |}sampler2DArrayShadow s;",
     "result = vec4(texture(s, P));", FRAGMENT},
    {"no_precision.cube", NEEDS(ES3), "uniform {highp |}samplerCubeShadow s;",
     "result = vec4(texture(s, P));", FRAGMENT},
    {"no_precision.cube_array", NEEDS(ES3, CUBE_ARRAY),
     "uniform {highp |}samplerCubeArrayShadow s;", "result = vec4(texture(s, P, 0.5));", FRAGMENT},
    {"no_precision.glsl_310", GLSL_ES_310, "uniform {highp |}sampler2DShadow s;",
     "result = vec4(texture(s, P.xyz));", FRAGMENT},
    {"no_precision.parameter", NEEDS(ES3),
     MAP "\nfloat f({highp |}sampler2DShadow t) [ return texture(t, vec3(0.5)); ]",
     "result = vec4(f(s));", FRAGMENT},
    {"vertex_bias.2d", NEEDS(BEYOND_ES2), MAP, BIASED, VERTEX},
    {"vertex_bias.cube", MODERN, CUBE_MAP, "result = vec4(texture(s, P{|, 1.0}));", VERTEX},
    {"vertex_bias.2d_array", NEEDS(SHADOW_LOD), ARRAY_MAP, "result = vec4(texture(s, P{|, 1.0}));",
     VERTEX},
    {"stage_bias.tess_control", NEEDS(TESSELLATION), MAP, BIASED, .stage = STAGE_TESS_CONTROL},
    {"stage_bias.tess_evaluation", NEEDS(TESSELLATION), MAP, BIASED, .stage = STAGE_TESS_EVALUATION},
    {"stage_bias.geometry", NEEDS(GEOMETRY), MAP, BIASED, .stage = STAGE_GEOMETRY},
    {"stage_bias.compute", NEEDS(COMPUTE), MAP, BIASED, .stage = STAGE_COMPUTE},
    {"fragment_lod", NEEDS(SHADER_TEXTURE_LOD), MAP, "result = shadow2DLod(s, P.xyz, 1.0);",
     .right_only = NEEDS(SHADER_TEXTURE_LOD)},
    {"no_directive.array_lod", NEEDS(SHADOW_LOD), ARRAY_MAP, "result = vec4(textureLod(s, P, 1.0));",
     .right_only = NEEDS(SHADOW_LOD)},
    {"no_directive.cube_lod", NEEDS(SHADOW_LOD), CUBE_MAP, "result = vec4(textureLod(s, P, 1.0));",
     .right_only = NEEDS(SHADOW_LOD)},
    {"no_directive.array_bias", NEEDS(SHADOW_LOD), ARRAY_MAP, "result = vec4(texture(s, P, 1.0));",
     .right_only = NEEDS(SHADOW_LOD)},
    {"no_directive.array_offset", NEEDS(SHADOW_LOD, ES3), ARRAY_MAP,
     "result = vec4(textureOffset(s, P, ivec2(1)));", .right_only = NEEDS(SHADOW_LOD)},
    {"variable_offset", MODERN, MAP, "result = vec4(textureOffset(s, P.xyz, ivec2({1|P.w})));",
     FRAGMENT},
    {"variable_gather_offset", GLSL_ES_310, MAP,
     "result = textureGatherOffset(s, P.xy, P.z, ivec2({1|P.w}));", FRAGMENT},
    {"variable_gather_offsets", NEEDS(GATHER, GPU_SHADER5), MAP,
     "result = textureGatherOffsets(s, P.xy, P.z,\n"
     "    ivec2<4>(ivec2({1|P.w}), ivec2(0), ivec2(2), ivec2(3)));", FRAGMENT},
    {"variable_index", MODERN, "uniform $sampler2DShadow s<2>;\n{const|uniform} int i{ = 1|};",
     "result = vec4(texture(s<i>, P.xyz));", FRAGMENT},
    {"variable_index_glsl_310", GLSL_ES_310, "uniform $sampler2DShadow s<2>;\n{const|uniform} int i{ = 1|};",
     "result = vec4(texture(s<i>, P.xyz));", FRAGMENT},
    {"loop_index", MODERN, "uniform $sampler2DShadow s<2>;",
     "for (int i = 0; i != 2; i++)\n    result.x += texture(s<{1|i}>, P.xyz);", FRAGMENT},
    {"assigned", NO_NEEDS, MAP "\nuniform $sampler2DShadow t;", "{|s = t;\n}result = vec4(@(s, P.xyz));",
     FRAGMENT},
    {"arithmetic", NO_NEEDS, MAP, "result = vec4(@(s{| + s}, P.xyz));", FRAGMENT},
    {"local", NO_NEEDS, MAP, "{|$sampler2DShadow t;\n}result = vec4(@(s, P.xyz));", FRAGMENT},
    {"out_parameter", NO_NEEDS, MAP "\nvoid f({in|out} $sampler2DShadow t) []",
     "result = vec4(@(s, P.xyz));", FRAGMENT},
    {"inout_parameter", NO_NEEDS, MAP "\nvoid f({in|inout} $sampler2DShadow t) []",
     "result = vec4(@(s, P.xyz));", FRAGMENT},
    {"in_block", NEEDS(UNIFORM_BLOCK), "{|uniform B [ }{uniform |}$sampler2DShadow s;{| ];}",
     "result = vec4(texture(s, P.xyz));", FRAGMENT},
    {"other_parameter_type", NO_NEEDS, MAP "\nfloat f(${sampler2DShadow|sampler2D} t) [ return 1.0; ]",
     "result = vec4(f(s));", FRAGMENT},
    {"row_major_outside_block", NEEDS(UNIFORM_BLOCK), MAP "\n{|layout(row_major) }uniform mat4 m;",
     "result = vec4(textureProj(s, m * P));", FRAGMENT},
    {"packing_on_member", NEEDS(UNIFORM_BLOCK), MAP "\nuniform B [ layout({row_major|std140}) mat4 m; ];",
     "result = vec4(textureProj(s, m * P));", FRAGMENT},
    {"std430_uniform_block", NEEDS(STORAGE_BLOCK), MAP "\nlayout({std140|std430}) uniform B [ mat4 m; ];",
     "result = vec4(textureProj(s, m * P));", FRAGMENT},
    /* With STAGE_COUNT, both stages get the text and only the fragment shader differs. */
    {"precision_mismatch", NEEDS(ES), "uniform {mediump|lowp} sampler2DShadow s;",
     "result += vec4(@(s, P.xyz));", .stage = STAGE_COUNT},
    {"major_order_mismatch", NEEDS(UNIFORM_BLOCK),
     "layout(std140) uniform B [ layout({row_major|column_major}) mat4 m; ];", "result = m * P;",
     .stage = STAGE_COUNT},
};
// clang-format on

/* Braces are taken, so the text writes [] for {} and <> for []. */
static void expand(char *out, size_t size, const char *text, Api api, bool right)
{
    static const char *const lookups[API_COUNT] = {"shadow2DEXT", "texture", "texture", "shadow2D"};
    static const char written[] = "[]<>", meant[] = "{}[]";
    SCOPED_TEXT expanded = {};
    for (bool skipping = false; *text; text++) {
        const char *bracket = strchr(written, *text);
        if (strchr("{|}", *text))
            skipping = *text != '}' && right == (*text == '|');
        else if (skipping)
            continue;
        else if (*text == '$' || *text == '@')
            text_add(&expanded, "%s", *text == '@' ? lookups[api] : apis[api].es ? "mediump " : "");
        else
            text_add(&expanded, "%c", bracket ? meant[bracket - written] : *text);
    }
    snprintf(out, size, "%s", text_string(&expanded));
}

static void add_twins(Scene *scene, const Twins *twins)
{
    scene->kind = SCENE_BUILD;
    const bool in_both = twins->stage == STAGE_COUNT;
    const Requirements needs = scene_needs(scene);
    for (int i = 0; i < 2; i++) {
        Snippet *snippet = &scene->snippets[scene->snippet_count++];
        snippet->must_build = i == 0;
        snippet->stage = in_both ? STAGE_FRAGMENT : twins->stage;
        snippet->enabled =
            snippet->must_build ? needs : requirements_without(needs, twins->right_only);
        for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
            if (in_both ? !stages[stage].basic : stage != twins->stage)
                continue;
            const bool right = i == 0 || (in_both && stage == STAGE_VERTEX);
            expand(snippet->part[stage].declarations, sizeof snippet->part[stage].declarations,
                   twins->declarations, scene->api, right);
            expand(snippet->part[stage].statement, sizeof snippet->part[stage].statement,
                   twins->statement, scene->api, right);
        }
        add_step(scene, (Step){.kind = STEP_BUILD, .object = i});
    }
}

static void arrange_rejected(const Params *params, Scene *scene)
{
    add_twins(scene, &CHOSEN(params, rejected));
}

const Topic rejected_programs = {
    .name = "rejected",
    .claim = "A program that breaks a rule about shadow samplers or block layout fails to compile "
             "or link, while its near twin builds.",
    .spec = "By the shader's #version: GLSL ES 1.00, 3.4, 4.1.7 and 4.2.4; GLSL ES 3.00, 4.1.7, "
            "4.3.7, 4.3.8.3, 4.5.3, 4.5.4 and 8.8; GLSL ES 3.10 and 3.20, 4.1.7, 4.4.4, 4.7.4 and "
            "8.9; GLSL 1.20, 4.1.7 and 8.7; GLSL 3.30, 4.1.7, 4.3.7, 4.3.8.3 and 8.7; GLSL 4.60, "
            "8.9; EXT_texture_shadow_lod",
    .axes = {AXIS(rejected)},
    .free_axes = 1,
    .arrange = arrange_rejected,
};

static void write_overload(Text *out, const Builtin *builtin, Target target)
{
    static const int offsets[4][2] = {{1, 1}, {0, 1}, {1, 0}, {0, 0}};
    const char *offset = builtin->takes & TAKES_VARIABLE_OFFSET ? "ivec2(P.xy)" : nullptr;
    const CallText call = {"s", "P", "P.w", "P.x", "P.y", "P", "P.wzyx", offset, offsets};
    write_call(out, builtin, target, &call);
}

static void arrange_missing(const Params *params, Scene *scene)
{
    const Builtin *missing = &builtins[params->builtin];
    const Builtin *const twins[] = {find_builtin(params->api, params->target, RESULT_FLOAT, 0),
                                    missing};
    scene->kind = SCENE_BUILD;
    join_requirements(&scene->required, missing->on[TARGET_2D]);
    const Requirements needs = scene_needs(scene);
    for (int i = 0; i < COUNT(twins); i++) {
        Snippet *snippet = &scene->snippets[scene->snippet_count++];
        SCOPED_TEXT call = {};
        write_overload(&call, twins[i], params->target);
        *snippet = (Snippet){.enabled = needs, .must_build = i == 0};
        snprintf(snippet->part[STAGE_FRAGMENT].declarations, sizeof snippet->part[0].declarations,
                 "uniform %s%sShadow s;", apis[params->api].es ? "mediump " : "",
                 targets[params->target].sampler);
        snprintf(snippet->part[STAGE_FRAGMENT].statement, sizeof snippet->part[0].statement,
                 "result = vec4(%s);", text_string(&call));
        add_step(scene, (Step){.kind = STEP_BUILD, .object = i});
    }
}

static bool is_missing(const Params *params)
{
    const Builtin *builtin = &builtins[params->builtin];
    /* Where there is no projective form at all, the plainest one stands for the rest. */
    const bool compound = (builtin->takes & TAKES_W) && builtin->takes != TAKES_W &&
                          !find_builtin(params->api, params->target, RESULT_FLOAT, TAKES_W);
    return !apis[params->api].legacy && builtin_compares(builtin) && !compound &&
           builtin_exists(builtin, params->api, TARGET_2D, STAGE_FRAGMENT) &&
           !has_requirements(builtin->on[params->target]);
}

const Topic missing_overloads = {
    .name = "no_overload",
    .claim = "A lookup that the language does not list for this sampler type fails to build.",
    .spec = "GLSL ES 3.20, 8.9; GLSL 4.60, 8.9",
    .axes = {TARGET_AXIS, BUILTIN_AXIS},
    .free_axes = 2,
    .keep = is_missing,
    .arrange = arrange_missing,
};
