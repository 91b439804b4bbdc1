#include "suite/scene/text/text.h"

#include "suite/scene/needs.h"
#include "suite/scene/text/depths.h"
#include "suite/scene/text/field_text.h"
#include "suite/scene/validate/statements.h"
#include "suite/util/memory.h"

#include <math.h>
#include <stdlib.h>

static void print_rest(Text *out, const Scene *scene, const Field *fields, const void *record,
                       const void *defaults)
{
    print_fields(out, scene, fields, record, defaults);
    text_add(out, "\n");
}

/* What goes without saying, given the API and the rest of the scene. An unprobed lookup says
 * nothing, since a context that lacks it drops it. */
static Requirements implied_requirements(Scene *copy)
{
    const int lookups = copy->lookup_count;
    Requirements implied = NO_NEEDS;
    for (Requirement requirement = 0; requirement < FIRST_OPTIONAL_REQUIREMENT; requirement++)
        implied.has[requirement] = true;
    for (const Lookup *lookup = copy->lookups; lookup < copy->lookups + lookups; lookup++)
        if (lookup_is_probed(copy, (int)(lookup - copy->lookups)))
            join_requirements(&implied, builtin_needs(&lookup->builtin, lookup_target(copy, lookup),
                                                      copy->stage));
    copy->required = (Requirements)NO_NEEDS;
    copy->lookup_count = 0;
    join_requirements(&implied, scene_needs(copy));
    return implied;
}

static void print_settings(Text *out, const Scene *scene)
{
    static const Scene defaults;
    Scene *copy = duplicate(scene, 1, sizeof *scene);
    const Requirements implied = implied_requirements(copy);
    copy->required = requirements_without(scene->required, implied);
    for (const Field *field = setting_fields; field->key; field++) {
        SCOPED_TEXT line = {};
        if (print_field(&line, scene, field, copy, &defaults))
            text_add(out, "%s\n", line.data + 1);
    }
    free(copy);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        if (!scene->route[kind])
            continue;
        text_add(out, "%s ", is_shape(kind) ? "shape" : "route");
        describe_route(out, scene->route[kind]);
        text_add(out, "\n");
    }
}

static void print_objects(Text *out, const Scene *scene)
{
    for (int i = 0; i < scene->texture_count; i++) {
        const Texture texture = texture_statement(&scene->textures[i]);
        const Texture defaults = default_texture(scene->api, texture.target);
        text_add(out, "texture %d", i);
        print_rest(out, scene, texture_fields, &texture, &defaults);
        print_depths(out, scene, i);
    }
    for (int i = 0; i < scene->sampler_object_count; i++)
        text_add(out, "sampler %d\n", i);
}

static void print_program(Text *out, const Scene *scene)
{
    for (int i = 0; i < scene->uniform_count; i++) {
        const UniformStatement uniform = uniform_statement(&scene->uniforms[i]);
        text_add(out, "uniform %d", i);
        print_rest(out, scene, uniform_fields, &uniform, &(UniformStatement){0, i, i});
    }
    for (int i = 0; i < scene->lookup_count; i++) {
        Lookup lookup = scene->lookups[i];
        Lookup defaults = {.offsets[0][1] = MAX_OFFSET + 1};
        if (targets[lookup_target(scene, &lookup)].coordinates == 1)
            lookup.offsets[0][1] = defaults.offsets[0][1];
        const FieldList fields = lookup_fields(&lookup.builtin);
        text_add(out, "lookup %d %s", i, lookup.builtin.name);
        print_rest(out, scene, fields.list, &lookup, &defaults);
    }
}

static void print_members(Text *out, const Scene *scene)
{
    const char *path[MAX_MEMBER_DEPTH + 1] = {"", "", ""};
    for (int i = 0; i < scene->block.member_count; i++) {
        const Member *member = &scene->block.members[i];
        path[member->depth] = member->name;
        text_add(out, "  member %s",
                 member->rows ? type_name(member->scalar, member->columns, member->rows)
                              : "struct");
        for (int depth = 0; depth <= member->depth; depth++)
            text_add(out, "%s%s", depth ? "." : " ", path[depth]);
        write_array_sizes(out, member);
        print_rest(out, scene, member_fields, member, &(Member){});
    }
}

static void print_data(Text *out, const Scene *scene, int set)
{
    const float *data = scene->block.data[set];
    int count = BLOCK_FLOATS;
    while (count && data[count - 1] == 0)
        count--;
    if (!count)
        return;
    text_add(out, "  data");
    print_fields(out, scene, data_fields, &(DataStart){.set = set}, &(DataStart){});
    for (int i = 0; i < count || i % 4; i++) {
        text_add(out, "%s", i % 4 ? " " : "\n    ");
        print_number(out, data[i], true);
    }
    text_add(out, "\n");
}

static void print_block(Text *out, const Scene *scene)
{
    static const Block defaults;
    text_add(out, "block");
    print_rest(out, scene, block_fields, &scene->block, &defaults);
    print_members(out, scene);
    for (int set = 0; set < BLOCK_DATA_SETS; set++)
        print_data(out, scene, set);
}

static void print_matrix(Text *out, const Scene *scene, const char *name, const Matrix *matrix)
{
    const MatrixData data = matrix_data(matrix, ORDER_COLUMN_MAJOR);
    const MatrixData identity = matrix_data(&identity_matrix, ORDER_COLUMN_MAJOR);
    bool differs = false;
    for (int i = 0; i < 16; i++)
        differs |= data.number[i] != identity.number[i];
    if (!differs)
        return;
    text_add(out, "%s", name);
    print_rest(out, scene, matrix_fields, &data, &identity);
}

static void print_polygon(Text *out, const Scene *scene, const char *name, const Polygon *polygon)
{
    const Polygon unlike = {.corners[3] = {NAN, NAN, NAN, NAN}};
    text_add(out, "%s", name);
    print_rest(out, scene, polygon_fields, polygon, polygon->corner_count == 3 ? polygon : &unlike);
}

static void print_pass(Text *out, const Scene *scene, int index)
{
    const DepthPass defaults = pass_statement(usual_pass());
    const DepthPass pass = pass_statement(scene->passes[index]);
    text_add(out, "pass %d", index);
    print_rest(out, scene, pass_fields, &pass, &defaults);
    print_matrix(out, scene, "  transform", &pass.transform);
    for (int i = 0; i < pass.polygon_count; i++)
        print_polygon(out, scene, "  polygon", &pass.polygons[i]);
}

static void print_snippet(Text *out, const Scene *scene, int index)
{
    static const Snippet defaults;
    const Snippet *snippet = &scene->snippets[index];
    text_add(out, "program %d", index);
    print_rest(out, scene, snippet_fields, snippet, &defaults);
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (!*snippet->part[stage].declarations && !*snippet->part[stage].statement)
            continue;
        text_add(out, "  shader %s", stages[stage].name);
        print_rest(out, scene, shader_fields, &snippet->part[stage], defaults.part);
    }
}

static void print_probes(Text *out, const Scene *scene, const Step *draw)
{
    const ProbeStatement defaults = default_probe();
    for (int i = draw->first; i < draw->first + draw->count && scene->kind != SCENE_PICTURE; i++) {
        const ProbeStatement probe = probe_statement(scene, &scene->probes[i]);
        const FieldList fields = probe_fields(scene, probe.probe.lookup);
        text_add(out, "probe");
        print_rest(out, scene, fields.list, &probe, &defaults);
    }
}

static void print_steps(Text *out, const Scene *scene)
{
    const Step *last = nullptr;
    EACH_STEP (step, scene)
        last = step->kind == STEP_NOTHING ? last : step;
    EACH_STEP (step, scene) {
        const bool draws = step->kind == STEP_DRAW;
        if (draws)
            print_probes(out, scene, step);
        const bool implied =
            draws && step == last && !step->checks_error && scene->kind != SCENE_PICTURE;
        if (step->kind == STEP_NOTHING || implied)
            continue;
        text_add(out, "%s", step_kinds[step->kind].name);
        print_rest(out, scene, step_kinds[step->kind].fields, step, &(Step){});
    }
}

void print_scene(Text *out, const Scene *scene)
{
    text_add(out, SCENE_HEADER "\n");
    print_settings(out, scene);
    print_objects(out, scene);
    print_program(out, scene);
    if (scene->block.member_count)
        print_block(out, scene);
    for (int i = 0; i < scene->pass_count; i++)
        print_pass(out, scene, i);
    if (scene->kind == SCENE_PICTURE) {
        print_matrix(out, scene, "camera", &scene->picture.camera);
        print_polygon(out, scene, "receiver", &scene->picture.receiver);
    }
    for (int i = 0; i < scene->snippet_count; i++)
        print_snippet(out, scene, i);
    print_steps(out, scene);
}
