/* The program that looks up: its stages, and what travels between them. */
#include "suite/gl/glsl/access.h"
#include "suite/gl/glsl/block.h"
#include "suite/gl/glsl/calls.h"
#include "suite/gl/glsl/flow.h"
#include "suite/gl/glsl/matrices.h"
#include "suite/gl/glsl/plumbing.h"
#include "suite/gl/glsl/portable.h"
#include "suite/gl/glsl/samplers.h"
#include "suite/gl/glsl/varyings.h"
#include "suite/gl/glsl/words.h"
#include "suite/scene/needs.h"

#include <string.h>

/* The values that travel between two stages: operands before the lookups, the result after. */
typedef struct {
    const char *name, *type;
    bool is_operand;
} Varying;

typedef struct {
    int count;
    Varying values[INPUT_COUNT + 2 + MAX_MEMBER_ATTRIBUTES];
} Varyings;

static const Varying result_varying = {"result", "vec4", false};
static const Varying matrix_varying = {"matrix", "mat4", false};

/* A program while its stages are written, one after another. */
typedef struct {
    Shader shader;
    bool decoy;
    const char *from; /* the prefix of what the stage takes in */
    Varyings received;
} Program;

static const char *const member_attributes[MAX_MEMBER_ATTRIBUTES] = {"a_member0", "a_member1",
                                                                     "a_member2", "a_member3"};

static int count_member_attributes(const Scene *scene)
{
    return takes_route(scene, VALUES_ATTRIBUTES) ? scene->block.member_count : 0;
}

static Varyings attributes_of(const Scene *scene)
{
    Varyings varyings = {};
    for (Input input = INPUT_P; input < INPUT_COUNT; input++)
        if (scene_uses_input(scene, input) && (input == INPUT_P || scene->kind != SCENE_PICTURE))
            varyings.values[varyings.count++] = (Varying){
                inputs[input].name, float_type(1, inputs[input].width), inputs[input].is_operand};
    if (has_matrix_attribute(scene) && scene->kind != SCENE_PICTURE)
        varyings.values[varyings.count++] = matrix_varying;
    for (int i = 0; i < count_member_attributes(scene); i++) {
        const Member *own = &scene->block.members[i];
        varyings.values[varyings.count++] =
            (Varying){member_attributes[i] + sizeof "a",
                      type_name(own->scalar, own->columns, own->rows), false};
    }
    return varyings;
}

/* P may take a shape between the vertex stage, whose prefix this is, and the next. */
static bool is_shaped(const Scene *scene, const Varying *varying, const char *prefix)
{
    return scene->route[ROUTE_VARYINGS] && varying->name == inputs[INPUT_P].name &&
           prefix == plumbing[STAGE_VERTEX]->prefix;
}

static void declare_varyings(const Shader *shader, const Varyings *varyings, const char *keyword,
                             const char *prefix, const char *subscript)
{
    const char *brackets = *subscript ? "[]" : "";
    for (const Varying *own = varyings->values; own < varyings->values + varyings->count; own++) {
        if (is_shaped(shader->scene, own, prefix))
            write_shaped_varying(shader->out, shader->scene, VARYING_DECLARED, keyword, brackets);
        else
            text_add(shader->out, "%s %s %s%s%s;\n", keyword, own->type, prefix, own->name,
                     brackets);
    }
}

static void write_received(Text *out, const Program *program, const Varying *varying)
{
    const Scene *scene = program->shader.scene;
    const char *subscript = plumbing[program->shader.stage]->in_subscript;
    if (is_shaped(scene, varying, program->from))
        write_shaped_varying(out, scene, VARYING_READ, "in", subscript);
    else
        text_add(out, "%s%s%s", program->from, varying->name, subscript);
}

static void write_sending(const Program *program, const Varying *varying, bool is_local)
{
    const Scene *scene = program->shader.scene;
    const Plumbing *own = plumbing[program->shader.stage];
    Text value = {}, statements = {};
    if (is_local)
        text_add(&value, "%s", varying->name);
    else
        write_received(&value, program, varying);
    if (is_shaped(scene, varying, own->prefix))
        write_shaped_varying(&statements, scene, VARYING_WRITTEN, "out", value.data);
    else
        text_add(&statements, "%s%s%s = %s;\n", own->prefix, varying->name, own->out_subscript,
                 value.data);
    text_add_indented(program->shader.out, "    ", statements.data);
    text_free(&value);
    text_free(&statements);
}

static bool own_stage(const Shader *shader)
{
    return shader->stage == shader->scene->stage;
}

static bool every_stage(const Shader *shader)
{
    return shader;
}

/* Whether a shader has the lookups. */
static bool (*const looks_up[ROUTE_COUNT])(const Shader *) = {own_stage, STAGES_ROUTES(CODE_ITEM)};

static void start_shader(const Shader *shader)
{
    static const char *const versions[ROUTE_COUNT] = {VERSION_ROUTES(CODE_ITEM)};
    const char *version = versions[shader->scene->route[ROUTE_VERSION]];
    SCOPED_TEXT usual = {};
    write_version(&usual, shader->caps, scene_needs(shader->scene), shader->stage);
    if (version)
        text_add(shader->out, "#version %s", version);
    text_add(shader->out, "%s", version ? strchr(usual.data, '\n') : usual.data);
}

static void declare_zero(const Shader *shader)
{
    if (any_route(shader->scene->route, READS_ZERO))
        text_add(shader->out, "uniform %sint zero;\n", top_precision(shader->caps));
}

static void declare_idly(Shader shader)
{
    shader.is_idle = true;
    declare_zero(&shader);
    write_sampler_declarations(&shader);
    write_block_declarations(&shader);
}

/* Adds 0 to `sum`, in a way that keeps one sampler and one member active. */
static void use_idly(const Shader *shader, const char *sum)
{
    text_add(shader->out, "    if (zero != 0)\n        %s += ", sum);
    write_idle_lookup(shader->out, shader->scene);
    write_idle_member(shader->out, shader->scene);
    text_add(shader->out, ";\n");
}

/* The second shader object of a stage. It has main(), which only calls the first. */
static void write_main_apart(const Shader *shader)
{
    static const bool declares[ROUTE_COUNT] = {LINKING_ROUTES(CODE_ITEM)};
    const Scene *scene = shader->scene;
    text_add(shader->out, NEXT_SHADER_OBJECT);
    start_shader(shader);
    text_add(shader->out, "vec4 handed;\nvoid look_up();\n");
    if (declares[scene->route[ROUTE_LINKING]])
        declare_idly(*shader);
    if (takes_route(scene, HOLDER_PARAMETER))
        write_call_functions(shader, true);
    text_add(shader->out, "void main()\n{\n    handed = vec4(0.0);\n");
    if (declares[scene->route[ROUTE_LINKING]])
        use_idly(shader, "handed");
    text_add(shader->out, "    look_up();\n}\n");
}

static bool has_main_apart(const Program *program)
{
    return program->shader.scene->route[ROUTE_LINKING] && own_stage(&program->shader) &&
           !program->decoy;
}

static void write_lookup_declarations(const Program *program)
{
    const Shader *shader = &program->shader;
    if (program->decoy) {
        text_add(shader->out, "uniform %svec4 decoys[3];\n", top_precision(shader->caps));
        return;
    }
    declare_zero(shader);
    write_sampler_declarations(shader);
    write_call_functions(shader,
                         !has_main_apart(program) || !takes_route(shader->scene, HOLDER_PARAMETER));
    write_flow_function(shader);
    if (shader->scene->kind == SCENE_PICTURE)
        return;
    write_matrix_declarations(shader);
    write_access_declarations(shader);
    write_block_declarations(shader);
}

/* Each input becomes a local variable of its own name. */
static void write_locals(const Program *program, const Shader *shader)
{
    const Scene *scene = shader->scene;
    for (int i = 0; i < program->received.count; i++) {
        const Varying *varying = &program->received.values[i];
        if (varying->name == result_varying.name || varying->name == matrix_varying.name)
            continue;
        Text value = {}, matrix = {};
        write_received(&value, program, varying);
        write_received(&matrix, program, &matrix_varying);
        text_add(shader->out, "%s%s %s = ", varying->is_operand ? operand_precision(scene) : "",
                 varying->type, varying->name);
        if (i == 0 && scene->kind == SCENE_POINTS && !program->decoy)
            write_shadow_point(shader, value.data, matrix.data);
        else
            text_add(shader->out, "%s", value.data);
        text_add(shader->out, ";\n");
        text_free(&value);
        text_free(&matrix);
    }
    for (Input input = INPUT_WHICH; input < INPUT_COUNT && scene->kind == SCENE_PICTURE; input++) {
        const char *type = float_type(1, inputs[input].width);
        if (scene_uses_input(scene, input))
            text_add(shader->out, "%s %s = %s(0.0);\n", type, inputs[input].name, type);
    }
}

static void write_lookup_statements(const Program *program)
{
    const Scene *scene = program->shader.scene;
    Text body = {};
    Shader shader = program->shader;
    shader.out = &body;
    if (any_route(scene->route, UNDER_MEDIUMP))
        text_add(&body, "precision highp float;\n");
    write_locals(program, &shader);
    if (program->decoy) {
        text_add(&body, "vec4 result = decoys[0] + decoys[2] * P;\n");
    } else {
        if (scene->kind == SCENE_BLOCK)
            write_block_reference(&shader);
        write_lookups(&shader);
    }
    if (has_main_apart(program))
        text_add(&body, "result += handed;\n");
    if (takes_route(scene, STAGES_BOTH) && shader.stage == STAGE_FRAGMENT)
        text_add(&body, "result = turn.z %c 0.5 ? v_result : result;\n",
                 scene->stage == STAGE_FRAGMENT ? '>' : '<');
    text_add_indented(program->shader.out, "    ", body.data);
    text_free(&body);
}

/* A separable program must redeclare the built-in block that it writes (OpenGL 4.6, 7.4.1). GLSL
 * has had one since 1.50. */
static void redeclare_per_vertex(const Shader *shader)
{
    if (shader->stage == STAGE_VERTEX && !apis[shader->scene->api].es &&
        shader->caps->version >= 32 && any_route(shader->scene->route, IN_PIPELINE))
        text_add(shader->out, "out gl_PerVertex {\n    vec4 gl_Position;\n"
                              "    float gl_PointSize;\n};\n");
}

/* Leaves in `program` what the stage hands on. */
static void write_stage(Program *program)
{
    const Scene *scene = program->shader.scene;
    const Stage stage = program->shader.stage;
    const Plumbing *own = plumbing[stage];
    const bool is_active = looks_up[scene->route[ROUTE_STAGES]](&program->shader);
    const bool is_idle = !is_active && takes_route(scene, STAGES_IDLE_NEIGHBOUR) && !program->decoy;
    Text *out = program->shader.out;
    Varyings sent = program->received;
    if (is_active && !takes_route(scene, STAGES_BOTH))
        sent.count = 0;
    if (is_active && stage != STAGE_FRAGMENT)
        sent.values[sent.count++] = result_varying;

    text_add(out, "%s", own->layout);
    if (stage == STAGE_VERTEX)
        text_add(out, "%s vec2 a_position;\n", in_keyword(scene->api, stage));
    declare_varyings(&program->shader, &program->received, in_keyword(scene->api, stage),
                     program->from, own->in_subscript);
    if (stage == STAGE_FRAGMENT)
        declare_colour(out, program->shader.caps);
    else
        declare_varyings(&program->shader, &sent, out_keyword(scene->api), own->prefix,
                         own->out_subscript);
    if (is_active)
        write_lookup_declarations(program);
    if (is_idle)
        declare_idly(program->shader);

    text_add(out,
             has_main_apart(program) ? "vec4 handed;\nvoid look_up()\n{\n" : "void main()\n{\n");
    if (is_active)
        write_lookup_statements(program);
    else if (stage == STAGE_FRAGMENT)
        text_add(out, "    vec4 result = %sresult;\n", program->from);
    text_add(out, "%s", own->open);
    if (is_idle)
        use_idly(&program->shader, stage == STAGE_VERTEX ? "gl_Position" : "result");
    if (stage == STAGE_VERTEX && scene->exact)
        text_add(out, "    gl_PointSize = 1.0;\n");
    if (stage == STAGE_FRAGMENT)
        write_colour(out, scene->api);
    for (int i = 0; i < sent.count && stage != STAGE_FRAGMENT; i++)
        write_sending(program, &sent.values[i],
                      is_active && sent.values[i].name == result_varying.name);
    text_add(out, "%s}\n", own->close);
    if (has_main_apart(program))
        write_main_apart(&program->shader);
    program->received = sent;
}

static void write_compute(const Program *program)
{
    const Scene *scene = program->shader.scene;
    Text *out = program->shader.out;
    text_add(out, "%s", plumbing[STAGE_COMPUTE]->layout);
    text_add(out,
             "layout(std430, binding = %d) readonly buffer Probes { float data[]; };\n"
             "layout(rgba8, binding = 0) writeonly uniform highp image2D frame;\n"
             "uniform int first;\n",
             PROBE_BINDING);
    write_lookup_declarations(program);
    text_add(out,
             "void main()\n{\n    int probe = first + int(gl_GlobalInvocationID.x);\n"
             "    int at = %d * probe;\n",
             vertex_layout(scene).floats);
    int offset = 0;
    for (Input input = INPUT_P; input < INPUT_COUNT; input++) {
        if (!scene_uses_input(scene, input))
            continue;
        const char *type = float_type(1, inputs[input].width);
        text_add(out, "    %s%s %s = %s(", top_precision(program->shader.caps), type,
                 inputs[input].attribute, type);
        for (int k = 0; k < inputs[input].width; k++)
            text_add(out, "%sdata[at + %d]", k ? ", " : "", offset++);
        text_add(out, ");\n");
    }
    write_lookup_statements(program);
    text_add(out,
             "    imageStore(frame, 2 * ivec2(probe %% %d, probe / %d), (%d.0 + result) / 255.0);"
             "\n}\n",
             GRID_SIZE, GRID_SIZE, ZERO_BYTE);
}

static void write_picture_vertex(const Program *program)
{
    const Shader *shader = &program->shader;
    const Api api = shader->scene->api;
    text_add(shader->out, "%s vec4 a_position;\n", in_keyword(api, STAGE_VERTEX));
    if (has_matrix_attribute(shader->scene))
        text_add(shader->out, "%s mat4 a_matrix;\n", in_keyword(api, STAGE_VERTEX));
    text_add(shader->out, "%s vec4 v_P;\n", out_keyword(api));
    if (program->decoy) {
        text_add(shader->out, "void main()\n{\n    gl_Position = v_P = a_position;\n}\n");
        return;
    }
    text_add(shader->out, "uniform mat4 camera;\n");
    write_matrix_declarations(shader);
    write_block_declarations(shader);
    text_add(shader->out, "void main()\n{\n    gl_Position = camera * %s;\n    vec4 P = ",
             takes_route(shader->scene, MATRIX_STATE_FTRANSFORM) ? "gl_Vertex" : "a_position");
    write_shadow_point(shader, "a_position", "a_matrix");
    text_add(shader->out, ";\n    v_P = P;\n}\n");
}

static Source program_source(const Scene *scene, const Caps *caps, bool decoy)
{
    Source source = {.attributes = {inputs[INPUT_POSITION].attribute}};
    int count = 1;
    for (Input input = INPUT_P; input < INPUT_COUNT && scene->kind != SCENE_PICTURE; input++)
        if (scene_uses_input(scene, input))
            source.attributes[count++] = inputs[input].attribute;
    if (has_matrix_attribute(scene))
        source.attributes[count] = "a_matrix";
    for (int i = 0; i < count_member_attributes(scene); i++)
        for (int column = 0; column < scene->block.members[i].columns; column++)
            source.attributes[count++] = column ? "a_next_column" : member_attributes[i];

    Program program = {{.scene = scene, .caps = caps}, decoy, "a_", attributes_of(scene)};
    for (int i = 0; i < STAGE_COUNT; i++) {
        const Stage stage = pipeline_order[i];
        if (!stage_is_used(scene->stage, stage))
            continue;
        program.shader.out = &source.shaders[stage];
        program.shader.stage = stage;
        start_shader(&program.shader);
        redeclare_per_vertex(&program.shader);
        if (stage == STAGE_COMPUTE)
            write_compute(&program);
        else if (stage == STAGE_VERTEX && scene->kind == SCENE_PICTURE)
            write_picture_vertex(&program);
        else
            write_stage(&program);
        program.from = plumbing[stage]->prefix;
    }
    make_portable(&source, scene);
    return source;
}

Source lookup_source(const Scene *scene, const Caps *caps)
{
    return program_source(scene, caps, false);
}

Source other_order_source(const Scene *scene, const Caps *caps)
{
    Scene *other = scene_copy(scene);
    other->block = aliased_block(&scene->block);
    const Source source = lookup_source(other, caps);
    scene_free(other);
    return source;
}

Source decoy_source(const Scene *scene, const Caps *caps)
{
    return program_source(scene, caps, true);
}
