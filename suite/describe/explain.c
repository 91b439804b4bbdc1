#include "suite/describe/explain.h"

#include "suite/describe/basis.h"
#include "suite/describe/describe.h"
#include "suite/gl/glsl/glsl.h"
#include "suite/model/sampling/operands.h"
#include "suite/scene/layout.h"

#include <stdlib.h>

Chosen telling_probes(const Scene *scene, const Expected *expected)
{
    bool *marked = allocate(scene->probe_count, sizeof *marked);
    bool *candidates = allocate(scene->probe_count, sizeof *candidates);
    for (int lit = 0; lit < 2; lit++) {
        for (int i = 0; i < scene->probe_count; i++)
            candidates[i] =
                is_decisive(&expected->probes[i]) && (expected->probes[i].value[0].low >= 1) == lit;
        const Chosen some = choose_among(candidates, scene->probe_count);
        /* The first, the middle and the last: a scene often makes its point in its last draw. */
        for (int i = 0; i < 3 && some.count; i++)
            marked[some.probes[i * (some.count - 1) / 2]] = true;
    }
    const Chosen chosen = choose_among(marked, scene->probe_count);
    free(marked);
    free(candidates);
    return chosen;
}

static void add_requirements(Text *out, const Scene *scene)
{
    const ApiInfo *api = &apis[scene->api];
    text_add(out, "Requires:\n  %s %d.%d (%s)\n", api->title, api->accepted / 10,
             api->accepted % 10, api->name);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        SCOPED_TEXT need = {};
        if (scene_needs(scene).has[requirement])
            describe_requirement(&need, scene->api, requirement);
        text_add_indented(out, "  ", text_string(&need));
    }
}

static void add_number(Text *out, double number, int index, int count)
{
    text_add(out, "%s%9.4g%s", index % 4 ? " " : "   ", number + 0.0,
             index % 4 == 3 || index == count - 1 ? "\n" : "");
}

static void add_matrix_data(Text *out, const MatrixData *data)
{
    for (int i = 0; i < 16; i++)
        add_number(out, data->number[i], i, 16);
}

static void add_matrix(Text *out, const char *name, const Matrix *matrix)
{
    const MatrixData data = matrix_data(matrix, ORDER_COLUMN_MAJOR);
    text_add(out, "  %s\n", name);
    add_matrix_data(out, &data);
}

static void add_block(Text *out, const Block *block, int set)
{
    Layout layout;
    lay_out(block, &layout);
    text_add(out, "  the block%s%s\n", set ? ", set 1" : "",
             driver_lays_out(block) ? " (as std140; each member is moved to where the driver says)"
                                    : "");
    for (int i = 0; i < layout.end / 4; i++)
        add_number(out, block->data[set][i], i, layout.end / 4);
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++)
        text_add(out, "    %s at byte %d%s\n", leaf->path, leaf->offset,
                 leaf->columns == 1 ? ""
                 : leaf->row_major  ? ", row by row"
                                    : ", column by column");
}

static void add_pass_state(Text *out, const DepthPass *pass)
{
    text_add(out, "%d polygon%s, depth test %s, range %g to %g", pass->polygon_count,
             pass->polygon_count == 1 ? "" : "s", token_name(pass->test), pass->near, pass->far);
    text_add(out, "%s%s", pass->zero_to_one ? ", GL_ZERO_TO_ONE" : "",
             pass->upper_left ? ", GL_UPPER_LEFT" : "");
    if (pass->offset_factor != 0 || pass->offset_units != 0)
        text_add(out, ", polygon offset factor %g, units %g, clamp %g", pass->offset_factor,
                 pass->offset_units, pass->offset_clamp);
    if (pass->writes_frag_depth)
        text_add(out, ", gl_FragDepth = %g", pass->frag_depth);
}

static void add_matrices(Text *out, const Scene *scene)
{
    if (scene->kind != SCENE_PICTURE && !scene->pass_count && !scene->block.member_count)
        return;
    text_add(out, "\nMatrices, in memory order:\n");
    for (int i = 0; i < scene->pass_count; i++) {
        const DepthPass *pass = &scene->passes[i];
        SCOPED_TEXT name = text_of("light of depth pass %d (", i);
        add_pass_state(&name, pass);
        text_add(&name, ")");
        add_matrix(out, name.data, &pass->transform);
    }
    if (scene->kind == SCENE_PICTURE)
        add_matrix(out, "camera", &scene->picture.camera);
    if (scene->block.member_count)
        add_block(out, &scene->block, 0);
    bool stores_second = false;
    EACH_STEP (step, scene)
        stores_second |= step->kind == STEP_STORE_BLOCK && step->source;
    if (stores_second)
        add_block(out, &scene->block, 1);
}

static void add_state(Text *out, const Scene *scene, const Expected *expected)
{
    for (int i = 0; i < scene->texture_count; i++) {
        text_add(out, "%s  %d: ", i ? "" : "\nTextures:\n", i);
        describe_texture(out, &scene->textures[i]);
        text_add(out, "\n");
    }
    for (int i = 0; i < scene->uniform_count; i++)
        text_add(out, "%s  %d: starts with texture %d on unit %d\n",
                 i ? "" : "\nSampler uniforms:\n", i, scene->uniforms[i].texture,
                 scene->uniforms[i].unit);
    text_add(out, "\nSteps (any other state keeps its initial value):\n");
    for (int i = 0; i < scene->step_count; i++) {
        text_add(out, "  ");
        describe_step(out, scene, &scene->steps[i]);
        if (step_has_answer(&scene->steps[i])) {
            text_add(out, ": expect ");
            describe_answer(out, &scene->steps[i], expected->answers[i]);
        }
        text_add(out, "\n");
        if (scene->steps[i].kind == STEP_LOAD_MATRIX)
            add_matrix_data(out, &scene->steps[i].matrix);
    }
}

static void add_vector(Text *out, const char *label, Vector v)
{
    text_add(out, "%-9s(%.7g, %.7g, %.7g, %.7g)\n", label, v.x + 0.0, v.y + 0.0, v.z + 0.0,
             v.w + 0.0);
}

static void describe_point(Text *out, const Scene *scene, int probe)
{
    int step = scene->step_count - 1;
    while (scene->steps[step].kind != STEP_DRAW || scene->steps[step].first > probe)
        step--;
    const Matrix light = effective_matrix(scene, MATRIX_LIGHT, step);
    const Matrix bias = effective_matrix(scene, MATRIX_BIAS, step);
    const Vector clip = matrix_apply(&light, scene->probes[probe].world);
    add_vector(out, "world:", scene->probes[probe].world);
    if (matrix_source(scene, MATRIX_LIGHT))
        add_vector(out, "light:", clip);
    if (matrix_source(scene, MATRIX_BIAS))
        add_vector(out, "bias:", matrix_apply(&bias, clip));
}

static void add_probe(Text *out, const Scene *scene, const Expected *expected, int probe)
{
    SCOPED_TEXT lines = {};
    if (scene->kind == SCENE_POINTS)
        describe_point(&lines, scene, probe);
    text_add(&lines, "lookup:  ");
    describe_lookup(&lines, scene, probe);
    text_add(&lines, "\n");
    describe_trace(&lines, scene, expected, probe);
    text_add(&lines, "result:  ");
    describe_legal(&lines, &expected->probes[probe]);
    text_add(out, "\nProbe %d of %d:\n", probe + 1, scene->probe_count);
    text_add_indented(out, "  ", lines.data);
}

/* Whoever wrote a few probes into a file wants to see them all. */
static void add_probes(Text *out, const Case *test, const Scene *scene, const Expected *expected)
{
    const bool all =
        test->scene && scene->probe_count <= (scene->kind == SCENE_POINTS ? MAX_PROBES : 16);
    const Chosen chosen = telling_probes(scene, expected);
    for (int i = 0; i < (all ? scene->probe_count : chosen.count); i++)
        add_probe(out, scene, expected, all ? i : chosen.probes[i]);
    if (!all && !chosen.count && scene->probe_count) {
        add_probe(out, scene, expected, 0);
        text_add(out,
                 "\nWarning: No probe has just one legal result, so this scene checks little.\n");
    }
}

static void add_heading(Text *out, const Case *test)
{
    text_add(out, "%s\n\n", test->name);
    if (!test->path)
        text_add(out, "Family: %s\n", test->family->claim);
    text_add_indented(out, "Claim: ", test->topic->claim);
    text_add_indented(out, "Spec: ", test->topic->spec);
}

static void add_routes(Text *out, const Scene *scene)
{
    for (RouteKind kind = 0, shown = 0; kind < ROUTE_KIND_COUNT; kind++) {
        if (!scene->route[kind])
            continue;
        text_add(out, "%s  ", shown++ ? "" : "Routes and shapes:\n");
        describe_route(out, scene->route[kind]);
        text_add(out, "\n");
    }
}

void write_explanation(Text *out, const Case *test)
{
    Scene *scene = model_scene(test, nullptr), *least = arrange_case(test, &(Caps){});
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    fit_scene(scene, &caps);
    Expected expected = evaluate(scene, &caps);
    SCOPED_TEXT shaders = {};
    add_heading(out, test);
    explain_bases(out, scene, &caps, &expected);
    add_requirements(out, least);
    add_routes(out, scene);
    write_all_shaders(&shaders, scene, &caps);
    if (shaders.length) {
        text_add(out, "\nShaders%s:\n",
                 least->lookup_count < scene->lookup_count
                     ? " (less any lookup that the driver lacks and that no probe uses)"
                     : "");
        shaders.data[--shaders.length] = '\0'; /* the blank line after the last */
        text_add_indented(out, "  ", shaders.data);
    }
    add_state(out, scene, &expected);
    add_matrices(out, scene);
    add_probes(out, test, scene, &expected);
    expected_free(&expected);
    scene_free(least);
    scene_free(scene);
}
