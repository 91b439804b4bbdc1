#include "suite/gl/glsl/samplers.h"

/* The usual shape has no qualifier here, and takes the top precision. */
static const struct {
    const char *qualifier;
    bool stated;
} precisions[ROUTE_COUNT] = {PRECISION_ROUTES(CODE_ROW)};

static void write_bare_type(Text *out, const Uniform *sampler)
{
    text_add(out, "%s%s", targets[sampler->target].sampler, sampler->plain ? "" : "Shadow");
}

void write_sampler_type(const Shader *shader, int uniform)
{
    const char *qualifier = precisions[shader->scene->route[ROUTE_PRECISION]].qualifier;
    text_add(shader->out, "%s", qualifier ? qualifier : top_precision(shader->caps));
    write_bare_type(shader->out, &shader->scene->uniforms[uniform]);
}

static void write_precision_statements(const Shader *shader)
{
    const Scene *scene = shader->scene;
    bool stated[TARGET_COUNT][2] = {{false}};
    for (const Uniform *sampler = scene->uniforms; sampler < scene->uniforms + scene->uniform_count;
         sampler++) {
        if (stated[sampler->target][sampler->plain])
            continue;
        stated[sampler->target][sampler->plain] = true;
        text_add(shader->out, "precision %s", top_precision(shader->caps));
        write_bare_type(shader->out, sampler);
        text_add(shader->out, ";\n");
    }
}

static void start_uniform(const Shader *shader, int uniform)
{
    if (any_route(shader->scene->route, DECLARES_BINDINGS) && !shader->is_idle)
        text_add(shader->out, "layout(binding = %d) ", shader->scene->uniforms[uniform].unit);
    text_add(shader->out, "uniform ");
    write_sampler_type(shader, uniform);
}

static void declare_each(const Shader *shader, int count)
{
    for (int i = 0; i < count; i++) {
        start_uniform(shader, i);
        text_add(shader->out, " map%d;\n", i);
    }
}

static void declare_array(const Shader *shader, int count)
{
    start_uniform(shader, 0);
    /* Another shader object of the stage may give the size (GLSL 4.60, 4.1.9). */
    const bool unsized = shader->is_idle && shader->stage == shader->scene->stage;
    text_add(shader->out, unsized ? " maps[];\n" : " maps[%d];\n", count);
}

static void declare_grid(const Shader *shader, int count)
{
    start_uniform(shader, 0);
    text_add(shader->out, " maps[%d][2];\n", (count + 1) / 2);
}

static void declare_lamp(const Shader *shader, int count, bool alike)
{
    text_add(shader->out, "struct Lamp {\n");
    for (int i = 0; i < count; i++) {
        text_add(shader->out, "    ");
        write_sampler_type(shader, alike ? 0 : i);
        text_add(shader->out, " map%d;\n", i);
    }
    text_add(shader->out, "};\n");
}

static void declare_struct(const Shader *shader, int count)
{
    declare_lamp(shader, count, false);
    text_add(shader->out, "uniform Lamp lamp;\n");
}

static void declare_struct_pairs(const Shader *shader, int count)
{
    declare_lamp(shader, 2, true);
    text_add(shader->out, "uniform Lamp lamps[%d];\n", (count + 1) / 2);
}

static void declare_struct_array(const Shader *shader, int count)
{
    text_add(shader->out, "struct Lamp {\n    %sfloat strength;\n    ",
             top_precision(shader->caps));
    write_sampler_type(shader, 0);
    text_add(shader->out, " map;\n};\nuniform Lamp lamps[%d];\n", count);
}

static void declare_nested(const Shader *shader, int count)
{
    text_add(shader->out, "struct Shade {\n    ");
    write_sampler_type(shader, 0);
    text_add(shader->out,
             " maps[2];\n};\nstruct Lamp {\n    Shade shade;\n};\nuniform Lamp lamps[%d];\n",
             (count + 1) / 2);
}

/* At each depth, a sampler follows an array and a struct. */
static void declare_among_numbers(const Shader *shader, int count)
{
    const char *precision = top_precision(shader->caps);
    text_add(shader->out,
             "struct Span {\n    %sfloat from, to;\n};\n"
             "struct Side {\n    %sfloat gains[2];\n    Span span;\n    ",
             precision, precision);
    write_sampler_type(shader, 0);
    text_add(shader->out,
             " map;\n};\nstruct Lamp {\n    Span spans[2];\n    Side side0;\n    %smat2 turn;\n"
             "    Side side1;\n};\nuniform Lamp lamps[%d];\n",
             precision, (count + 1) / 2);
}

static void write_hidden_element(Text *out, const Scene *, int uniform)
{
    text_add(out, "maps[");
    write_hidden_index(out, uniform);
    text_add(out, "]");
}

static void write_hidden_struct(Text *out, const Scene *, int uniform)
{
    text_add(out, "lamps[");
    write_hidden_index(out, uniform / 2);
    text_add(out, "].map%d", uniform % 2);
}

/* One index of each kind, and both, take different paths through a compiler. */
static void write_hidden_pair(Text *out, const Scene *scene, int uniform)
{
    if (uniform == 1)
        text_add(out, "maps[0]");
    else
        write_hidden_element(out, scene, uniform / 2);
    text_add(out, "[");
    if (uniform == 3)
        text_add(out, "1");
    else
        write_hidden_index(out, uniform % 2);
    text_add(out, "]");
}

static const struct {
    void (*declare)(const Shader *shader, int count);
    const char *name; /* a format for the sampler's index, or for its two */
    void (*write)(Text *out, const Scene *scene, int uniform); /* the sampler, for a lookup */
} holders[ROUTE_COUNT] = {{declare_each, "map%d", write_uniform_name}, HOLDER_ROUTES(CODE_ROW)};

void write_uniform_name(Text *out, const Scene *scene, int uniform)
{
    const int row = any_route(scene->route, IN_PAIRS) ? 2 : 1;
    text_add(out, holders[scene->route[ROUTE_HOLDER]].name, uniform / row, uniform % row);
}

void write_sampler(Text *out, const Scene *scene, int uniform)
{
    holders[scene->route[ROUTE_HOLDER]].write(out, scene, uniform);
}

void write_sampler_declarations(const Shader *shader)
{
    const Scene *scene = shader->scene;
    if (precisions[scene->route[ROUTE_PRECISION]].stated)
        write_precision_statements(shader);
    holders[scene->route[ROUTE_HOLDER]].declare(shader, scene->uniform_count);
}
