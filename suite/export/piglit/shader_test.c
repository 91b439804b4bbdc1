/* A reproducer for piglit's shader_runner, of a scene from scene_for_piglit(). */
#include "suite/export/legal_bytes.h"
#include "suite/export/literals.h"
#include "suite/export/preconditions.h"
#include "suite/gl/glsl/portable.h"
#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Scene *scene;
    Text *out, *obstacle;
    double wanted[MAX_TEXTURES][PARAM_COUNT]; /* by the scene, so far */
    double set[MAX_TEXTURES][PARAM_COUNT];    /* by the commands */
    bool made[MAX_TEXTURES];
    int last_made; /* the only one that texparameter reaches */
} Commands;

static void add_numbers(Text *out, const float *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        text_add(out, "%s", i ? " " : "");
        add_float(out, numbers[i]);
    }
}

static bool add_requirements(Text *out, const Reproduction *reproduction, Text *obstacle)
{
    const Scene *scene = reproduction->scene;
    int usage[LIMIT_COUNT];
    scene_usage(scene, usage);
    const Preconditions required = find_preconditions(reproduction, (Requirements)NO_NEEDS, usage);
    if (required.fragment_bits || required.npot)
        return refuse(obstacle, "it cannot require highp of OpenGL ES 2.0");
    /* shader_runner takes "!=" for ">", so the versions are one range around that of this driver.
     */
    const int own = reproduction->repro->caps.version, *barred = required.barred;
    while (*barred && *barred < own)
        barred++;
    const int version = barred == required.barred ? required.oldest : own;
    const int size = scene->kind == SCENE_PICTURE ? GRID_SIZE : FRAME_SIZE;
    const int glsl =
        apis[scene->api].legacy ? apis[scene->api].glsl : glsl_version(scene->api, version);
    const char *profile = apis[scene->api].es ? " ES" : "";
    text_add(out, "[require]\n");
    if (*barred) /* first, since the last line about GL chooses the context */
        text_add(out, "GL%s < %d.%d\n", profile, *barred / 10, *barred % 10);
    text_add(out, "GL%s >= %d.%d\nGLSL%s >= %d.%02d\n",
             scene->api == API_CORE && version >= 32 ? " CORE"
             : scene->api == API_COMPAT              ? " COMPAT"
                                                     : profile,
             version / 10, version % 10, profile, glsl / 100, glsl % 100);
    for (int i = 0; i < required.extension_count; i++)
        text_add(out, "%s\n", required.extensions[i]);
    for (const RequiredLimit *limit = required.limits;
         limit < required.limits + required.limit_count; limit++)
        text_add(out, "INT %s %s %d\n", limit->query->title,
                 limit->least > 0 ? ">=" : "<=", limit->least);
    if (scene->probe_count)
        text_add(out, "SIZE %d %d\n", size, size);
    return true;
}

static void add_shaders(Text *out, const Source *source)
{
    for (int i = 0; i < STAGE_COUNT; i++)
        if (source->shaders[pipeline_order[i]].length)
            text_add(out, "\n[%s shader]\n%s", stages[pipeline_order[i]].title,
                     source->shaders[pipeline_order[i]].data);
}

/* shader_runner takes no column for an attribute that the compiler has dropped: a_x, where x is
 * declared and not used. */
static bool is_live(const Source *source, const char *attribute)
{
    const char *name = attribute + strlen("a_");
    int mentions = 0;
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        const char *text = text_string(&source->shaders[stage]);
        for (const char *at = text; (at = strstr(at, name)); at++)
            mentions +=
                at > text && !isalnum(at[-1]) && at[-1] != '_' && !isalnum(at[strlen(name)]);
    }
    return mentions != 1;
}

static void add_vertices(Text *out, const Scene *scene, const Source *source)
{
    static const char *const types[] = {"float", "vec2", "vec3", "vec4"};
    const VertexLayout layout = vertex_layout(scene);
    float *numbers = allocate(layout.vertices * layout.floats, sizeof(float));
    bool live[MAX_ATTRIBUTES] = {false};
    fill_vertices(scene, numbers);
    text_add(out, "\n[vertex data]");
    for (int i = 0; i < layout.count; i++) {
        live[i] = i == 0 || is_live(source, source->attributes[i]);
        if (live[i])
            text_add(out, "%s%s/float/%s", i ? "  " : "\n", source->attributes[i],
                     types[layout.widths[i] - 1]);
    }
    const float *next = numbers;
    for (int vertex = 0; vertex < layout.vertices; vertex++) {
        for (int i = 0; i < layout.count; next += layout.widths[i++]) {
            text_add(out, "%s", !i ? "\n" : live[i] ? "  " : "");
            add_numbers(out, next, live[i] ? layout.widths[i] : 0);
        }
    }
    text_add(out, "\n");
    free(numbers);
}

static bool add_parameter(Commands *commands, int texture, Param param)
{
    static const char *const words[PARAM_COUNT] = {
        [PARAM_FUNC] = "compare_func",     [PARAM_MIN_FILTER] = "min",
        [PARAM_MAG_FILTER] = "mag",        [PARAM_WRAP_S] = "wrap_s",
        [PARAM_WRAP_T] = "wrap_t",         [PARAM_WRAP_R] = "wrap_r",
        [PARAM_BORDER] = "border_color",   [PARAM_LOD_BIAS] = "lod_bias",
        [PARAM_BASE_LEVEL] = "base_level", [PARAM_MAX_LEVEL] = "max_level",
        [PARAM_SWIZZLE_R] = "swizzle_r",   [PARAM_DEPTH_MODE] = "depth_mode"};
    const double value = commands->wanted[texture][param];
    const bool is_token = parameters[param].kind == VALUE_TOKEN;
    if (!words[param] || texture != commands->last_made ||
        (is_token && (value <= TOKEN_ONE || value == TOKEN_CLAMP ||
                      (param_is_wrap(param) && value >= TOKEN_MIRRORED_REPEAT)))) {
        text_add(commands->obstacle, "it cannot set %s to ", token_name(parameters[param].name));
        describe_value(commands->obstacle, parameters[param].kind, value);
        return refuse(commands->obstacle, "%s",
                      texture == commands->last_made ? "" : " on any texture but the newest");
    }
    Text *out = commands->out;
    text_add(out, "texparameter %s %s ",
             targets[commands->scene->textures[texture].target].in_piglit, words[param]);
    for (const char *at = is_token ? token_name((int)value) + strlen("GL_") : ""; *at; at++)
        text_add(out, "%c", tolower(*at));
    if (!is_token)
        add_float(out, (float)value);
    text_add(out, param == PARAM_BORDER ? " 0 0 0\n" : "\n");
    commands->set[texture][param] = value;
    return true;
}

static void make_texture(Commands *commands, int index, int unit)
{
    const Texture *texture = &commands->scene->textures[index];
    Text *out = commands->out;
    text_add(out, "texture shadow%s %d (%d", targets[texture->target].in_piglit, unit,
             texture->width);
    if (targets[texture->target].coordinates > 1)
        text_add(out, ", %d", texture->height);
    if (targets[texture->target].arrayed)
        text_add(out, ", %d", texture->layers);
    text_add(out, ")\n");
    double *set = commands->set[index];
    set[PARAM_MODE] = TOKEN_COMPARE_REF_TO_TEXTURE;
    set[PARAM_FUNC] = TOKEN_GREATER;
    set[PARAM_MIN_FILTER] = set[PARAM_MAG_FILTER] = TOKEN_NEAREST;
    set[PARAM_WRAP_S] = set[PARAM_WRAP_T] = TOKEN_CLAMP_TO_EDGE;
    commands->made[index] = true;
    commands->last_made = index;
}

static bool settle_textures(Commands *commands)
{
    const Scene *scene = commands->scene;
    for (int i = 0; i < scene->uniform_count; i++) {
        const Uniform *uniform = &scene->uniforms[i];
        const int texture = uniform->texture;
        if (!uniform_is_read(scene, i) || texture == NO_OBJECT)
            continue;
        for (int other = 0; other < i; other++)
            if (uniform_is_read(scene, other) && scene->uniforms[other].texture == texture &&
                scene->uniforms[other].unit != uniform->unit)
                return refuse(commands->obstacle, "it cannot bind a texture to two units");
        if (!commands->made[texture])
            make_texture(commands, texture, uniform->unit);
        for (Param param = 0; param < PARAM_COUNT; param++)
            if (commands->wanted[texture][param] != commands->set[texture][param] &&
                !add_parameter(commands, texture, param))
                return false;
    }
    return true;
}

/* Only the uniforms that a lookup reads are active, and shader_runner sets no others. */
static void point_uniforms(Text *out, const Scene *scene)
{
    for (int i = 0; i < scene->uniform_count; i++) {
        if (!uniform_is_read(scene, i) || !(scene->uniforms[i].unit || linked_unit(scene, i)))
            continue;
        text_add(out, "uniform int ");
        write_uniform_name(out, scene, i);
        text_add(out, " %d\n", scene->uniforms[i].unit);
    }
}

static void add_matrix(Text *out, const char *name, const MatrixData *data)
{
    text_add(out, "uniform mat4 %s", name);
    for (int i = 0; i < COUNT(data->number); i++) {
        text_add(out, " ");
        add_float(out, (float)data->number[i]);
    }
    text_add(out, "\n");
}

static void add_leaf(Text *out, const Scene *scene, const Leaf *leaf, const float *data)
{
    float numbers[16];
    for (int i = 0; i < leaf->columns * leaf->rows; i++)
        numbers[i] = data[element_slot(leaf, i / leaf->rows, i % leaf->rows)];
    if (leaf->columns > 1)
        text_add(out, "uniform mat%dx%d ", leaf->columns, leaf->rows);
    else
        text_add(out, leaf->rows > 1 ? "uniform vec%d " : "uniform float ", leaf->rows);
    write_member_name(out, scene, leaf);
    if (leaf->array_stride && scene->block.packing != PACKING_NONE) {
        out->length -= strlen("0]");
        text_add(out, "%d]", leaf->element);
    }
    text_add(out, " ");
    add_numbers(out, numbers, leaf->columns * leaf->rows);
    text_add(out, "\n");
}

static bool leaf_is_read(const Scene *scene, int leaf)
{
    for (int i = 0; i < scene->probe_count; i++)
        if (scene->kind != SCENE_BLOCK || scene->probes[i].element.leaf == leaf)
            return true;
    return false;
}

static bool store_block(Commands *commands, const Step *step)
{
    const Scene *scene = commands->scene;
    const Block *block = &scene->block;
    const float *data = block->data[step->source];
    Layout layout;
    lay_out_stored(block, step->transpose, &layout);
    if (block->packing == PACKING_NONE && step->transpose)
        return refuse(commands->obstacle, "it cannot load a matrix transposed");
    if (!has_only_floats(block))
        return refuse(commands->obstacle, "its members are written as floats only");
    if (block->storage && driver_lays_out(block))
        return refuse(commands->obstacle, "it cannot ask for the layout of a storage block");
    if (block->storage)
        text_add(commands->out, "ssbo 0 %d\n", (layout.end + 15) / 16 * 16);
    for (int i = 0; i < layout.end / 4 && block->storage; i++) {
        text_add(commands->out, "ssbo 0 subdata float %d ", 4 * i);
        add_float(commands->out, data[i]);
        text_add(commands->out, "\n");
    }
    for (int i = 0; i < layout.leaf_count && !block->storage; i++)
        if (keeps_unread_members(block) || leaf_is_read(scene, i))
            add_leaf(commands->out, scene, &layout.leaves[i], data);
    return true;
}

static void add_draw(Text *out, const Scene *scene, const Step *step)
{
    const VertexLayout layout = vertex_layout(scene);
    const bool patches = needs_only(stages[scene->stage].needs, REQUIRES_TESSELLATION);
    if (scene->kind == SCENE_PICTURE)
        text_add(out, "draw arrays GL_TRIANGLE_FAN 0 %d\n", layout.vertices);
    else
        text_add(out, "draw arrays GL_%s %d %d\n",
                 patches                 ? "PATCHES"
                 : layout.per_probe == 1 ? "POINTS"
                                         : "TRIANGLES",
                 step->first * layout.per_probe, step->count * layout.per_probe);
}

static bool add_step(Commands *commands, const Step *step)
{
    const Scene *scene = commands->scene;
    switch (step->checks_error ? STEP_KIND_COUNT : step->kind) {
    case STEP_NOTHING:
        return true;
    case STEP_SET_TEXTURE:
        commands->wanted[step->object][step->param] = step->value;
        return true;
    case STEP_LOAD_MATRIX:
        if (!scene->route[step->object == MATRIX_LIGHT ? ROUTE_LIGHT_MATRIX : ROUTE_BIAS_MATRIX])
            add_matrix(commands->out, matrix_names[step->object], &step->matrix);
        return !step->transpose || refuse(commands->obstacle, "it cannot load a matrix transposed");
    case STEP_STORE_BLOCK:
        return store_block(commands, step);
    case STEP_DRAW:
        if (!settle_textures(commands))
            return false;
        add_draw(commands->out, scene, step);
        return true;
    default:
        text_add(commands->obstacle, "it has no command for the step \"");
        describe_step(commands->obstacle, scene, step);
        return refuse(commands->obstacle, "\"");
    }
}

static bool add_commands(Text *out, const Scene *scene, Text *obstacle)
{
    Commands commands = {.scene = scene, .out = out, .obstacle = obstacle};
    const Step store = first_store(&scene->block);
    for (int i = 0; i < scene->texture_count; i++)
        for (Param param = 0; param < PARAM_COUNT; param++)
            commands.wanted[i][param] = commands.set[i][param] =
                initial_value(scene->textures[i].target, param);
    text_add(out, "clear color 0 0 0 0\nclear\n");
    point_uniforms(out, scene);
    if (scene->kind == SCENE_PICTURE) {
        const MatrixData camera = matrix_data(&scene->picture.camera, ORDER_COLUMN_MAJOR);
        add_matrix(out, "camera", &camera);
    }
    bool said = !scene->block.member_count || store_block(&commands, &store);
    for (int i = 0; i < scene->step_count && said; i++)
        said = add_step(&commands, &scene->steps[i]);
    return said;
}

static void add_probe(Text *out, const Reproduction *reproduction, int probe)
{
    const Scene *scene = reproduction->scene;
    const Legal *legal = &reproduction->expected->probes[probe];
    SCOPED_TEXT text = {}, tolerance = {}, colour = {};
    describe_lookup(&text, scene, probe);
    text_add(&text, ": expected ");
    describe_legal(&text, legal);
    text_add(&text, ", drawn as (%d + %d * result) / 255", ZERO_BYTE,
             result_scale(probe_lookup(scene, &scene->probes[probe])->builtin.result));
    for (int i = 0; i < 4; i++) {
        const LegalBytes bytes = i < legal->width
                                     ? find_legal_bytes(scene, reproduction->expected, probe, i)
                                     : (LegalBytes){1, {{0, UINT8_MAX}}};
        const double low = bytes.ranges[0].low - 0.5;
        const double high = bytes.ranges[bytes.count ? bytes.count - 1 : 0].high + 0.5;
        text_add(&tolerance, " %.3g", i < legal->width ? (high - low) / 2 / UINT8_MAX : 1);
        text_add(&colour, " %.3g", i < legal->width ? (high + low) / 2 / UINT8_MAX : 0);
    }
    int x = 0, y = 0;
    probe_pixel(scene, probe, &x, &y);
    add_comment(out, "# ", text.data);
    text_add(out, "tolerance%s\nprobe rgba %d %d%s\n", tolerance.data, x, y, colour.data);
}

static bool can_take_routes(const Scene *scene, Text *obstacle)
{
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        const Route route = scene->route[kind];
        const bool needs_calls =
            is_shape(kind)
                ? kind == ROUTE_ALIAS || kind == ROUTE_LINKING || route == FLOW_SUBROUTINE ||
                      route == ACCESS_LENGTH || (routes[route].facts & (USES_SCRATCH | BLOCK_ARRAY))
                : kind == ROUTE_ERRORS || !(routes[route].facts & MAKES_NO_CALL);
        if (route && needs_calls) {
            text_add(obstacle, "it has no commands for \"");
            describe_route(obstacle, route);
            return refuse(obstacle, "\"");
        }
    }
    return scene->stage != STAGE_COMPUTE ||
           refuse(obstacle, "it has no buffer of probes for a compute shader");
}

/* shader_runner takes a shader that does not compile for a broken test. */
static bool add_snippet(Text *out, const Reproduction *reproduction, Text *obstacle)
{
    const Scene *scene = reproduction->scene;
    const Snippet *snippet = &scene->snippets[scene->steps[0].object];
    if (scene->step_count != 1 || scene->steps[0].kind != STEP_BUILD || !snippet->must_build)
        return refuse(obstacle, "it builds one program, and cannot expect a compile error");
    Source source = snippet_source(snippet, &reproduction->repro->caps);
    add_shaders(out, &source);
    text_add(out, "\n[test]\nlink success\n");
    source_free(&source);
    return true;
}

bool write_shader_test(Text *out, const Reproduction *reproduction, Text *obstacle)
{
    const Repro *repro = reproduction->repro;
    const Scene *scene = reproduction->scene;
    if (!can_take_routes(scene, obstacle))
        return false;
    add_background(out, "# ", repro);
    if (!add_requirements(out, reproduction, obstacle))
        return false;
    if (scene->kind == SCENE_BUILD)
        return add_snippet(out, reproduction, obstacle);
    if (!repro->chosen.count)
        return refuse(obstacle, "it can only judge pixels, and this has none to judge");

    Source source = lookup_source(scene, &repro->caps);
    add_shaders(out, &source);
    add_vertices(out, scene, &source);
    source_free(&source);
    text_add(out, "\n[test]\n");
    if (!add_commands(out, scene, obstacle))
        return false;
    for (int i = 0; i < repro->chosen.count; i++)
        add_probe(out, reproduction, repro->chosen.probes[i]);
    return true;
}
