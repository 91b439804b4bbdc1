/* Sampler uniforms and what holds them. */
#include "suite/gl/glsl_parts.h"

static const char *sampler_precision(const Shader *shader)
{
    static const char *const qualifiers[WAY_COUNT] = {[PRECISION_MEDIUMP] = "mediump ",
                                                      [PRECISION_LOWP] = "lowp ",
                                                      [PRECISION_STATEMENT] = "",
                                                      [PRECISION_DEFAULT] = ""};
    const Way way = shader->scene->way[HOW_PRECISION];
    return way ? qualifiers[way] : top_precision(shader->caps);
}

static void write_bare_type(Text *out, const Uniform *sampler)
{
    text_add(out, "%s%s", targets[sampler->target].sampler, sampler->plain ? "" : "Shadow");
}

void write_sampler_type(const Shader *shader, int uniform)
{
    text_add(shader->out, "%s", sampler_precision(shader));
    write_bare_type(shader->out, &shader->scene->uniforms[uniform]);
}

void write_uniform_name(Text *out, const Scene *scene, int uniform)
{
    static const struct {
        const char *before, *after;
    } names[WAY_COUNT] = {
        [USUAL_WAY] = {"map", ""},
        [HOLDER_ARRAY] = {"maps[", "]"},
        [HOLDER_ARRAY_BY_UNIFORM] = {"maps[", "]"},
        [HOLDER_ARRAY_BY_LOOP] = {"maps[", "]"},
        [HOLDER_STRUCT] = {"lamp.map", ""},
        [HOLDER_STRUCT_ARRAY] = {"lamps[", "].map"},
        [HOLDER_PARAMETER] = {"map", ""},
    };
    const Way holder = scene->way[HOW_HOLDER];
    if (holder == HOLDER_NESTED)
        text_add(out, "lamps[%d].shade.maps[%d]", uniform / 2, uniform % 2);
    else if (holds_pairs(holder))
        text_add(out, "maps[%d][%d]", uniform / 2, uniform % 2);
    else
        text_add(out, "%s%d%s", names[holder].before, uniform, names[holder].after);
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
    if (takes_way(shader->scene, UNIFORMS_LAYOUT_BINDING))
        text_add(shader->out, "layout(binding = %d) ", shader->scene->uniforms[uniform].unit);
    text_add(shader->out, "uniform ");
    write_sampler_type(shader, uniform);
}

void write_sampler_declarations(const Shader *shader)
{
    const Scene *scene = shader->scene;
    Text *out = shader->out;
    if (takes_way(scene, PRECISION_STATEMENT))
        write_precision_statements(shader);
    switch (scene->way[HOW_HOLDER]) {
    case HOLDER_ARRAY:
    case HOLDER_ARRAY_BY_UNIFORM:
    case HOLDER_ARRAY_BY_LOOP:
        start_uniform(shader, 0);
        text_add(out, " maps[%d];\n", scene->uniform_count);
        break;
    case HOLDER_GRID:
    case HOLDER_GRID_BY_UNIFORM:
        start_uniform(shader, 0);
        text_add(out, " maps[%d][2];\n", (scene->uniform_count + 1) / 2);
        break;
    case HOLDER_NESTED:
        text_add(out, "struct Shade {\n    ");
        write_sampler_type(shader, 0);
        text_add(out,
                 " maps[2];\n};\nstruct Lamp {\n    Shade shade;\n};\nuniform Lamp lamps[%d];\n",
                 (scene->uniform_count + 1) / 2);
        break;
    case HOLDER_STRUCT:
        text_add(out, "struct Lamp {\n");
        for (int i = 0; i < scene->uniform_count; i++) {
            text_add(out, "    ");
            write_sampler_type(shader, i);
            text_add(out, " map%d;\n", i);
        }
        text_add(out, "};\nuniform Lamp lamp;\n");
        break;
    case HOLDER_STRUCT_ARRAY:
        text_add(out, "struct Lamp {\n    %sfloat strength;\n    ", top_precision(shader->caps));
        write_sampler_type(shader, 0);
        text_add(out, " map;\n};\nuniform Lamp lamps[%d];\n", scene->uniform_count);
        break;
    default:
        for (int i = 0; i < scene->uniform_count; i++) {
            start_uniform(shader, i);
            text_add(out, " map%d;\n", i);
        }
    }
}
