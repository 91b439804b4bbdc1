/* How sure the suite says that it is, and the manual's table of that. */
#include "suite/model/basis/basis.h"
#include "suite/util/files.h"
#include "tests/unit/each_case.h"

#include <string.h>

#define MUSTPASS CERTAINTY_MUSTPASS
#define SPECIFIED CERTAINTY_SPECIFIED
#define DISPUTED CERTAINTY_DISPUTED
#define VECTOR "builtin.compat.2d.shadow2d.vector"
#define MEMBERS "block.core.std140.column_major_over_block.struct_array.reads"

/* A case, and some words of the surest row that it rests on. */
static const struct {
    const char *name;
    Certainty certainty;
    const char *words;
    int version; /* 0: the newest */
} examples[] = {
    {VECTOR, DISPUTED, "DEPTH_TEXTURE_MODE", 42},
    {VECTOR, SPECIFIED, "compatibility", 41},
    {"route.compat.parameter.language.assembly.depth_mode", SPECIFIED, "", 0},
    {"found.core.generate_mipmap_with_stencil", DISPUTED, "glGenerateMipmap", 0},
    {MEMBERS, DISPUTED, "major order", 43},
    {MEMBERS, SPECIFIED, "Anything else", 44},
    {"state.es3.incomplete.missing_levels", MUSTPASS, "functions", 0}, /* beside a whole texture */
    {"found.es3.incomplete_at_zero", SPECIFIED, "Incomplete", 0},
    {"found.es2.wide_reference_on_unsigned_int", SPECIFIED, "Ties", 0},
    {"render.core.with.d16.offset_clamp", SPECIFIED, "polygon offset", 0},
    {"storage.core.generated.1d.depth.bound", SPECIFIED, "Generated", 0},
    {"builtin.es3.cube.texturegrad.operands", SPECIFIED, "textureGrad", 0},
    {"stage.es3.vertex.2d_array.texture", SPECIFIED, "vertex shader", 0},
    {"stage.es3.vertex.2d_array.texturegrad", MUSTPASS, "overloads", 0},
    {"render.core.with.d16.range_clamped", SPECIFIED, "depth range", 0},
    {"address.core.seam.cube.gather.seamless", SPECIFIED, "corner", 0},
    {"language.core.rejected.texel_fetch", SPECIFIED, "must not build", 0},
    {"gather.es3.border.2d.texturegather", MUSTPASS, "border", 0},
    {"compare.es3.2d.gather.d16.order", MUSTPASS, "3: gathers", 0},
    {"compare.core.2d.gather.d16.order", MUSTPASS, "Core: gathers", 0},
    {"state.es3.default.sampler.2d", MUSTPASS, "queries", 0},
    {"compare.es3.cube_array.nearest.d16.order", MUSTPASS, "cube array", 0},
    {"builtin.core.2d_array.texture_bias.operands", MUSTPASS, "shadow_lod", 0},
    {"block.es3.std140.row_major_block.non_square.reads", MUSTPASS, "uniform block", 0},
    {"block.es3.storage_std430.row_major_block.array.reads", MUSTPASS, "storage block", 0},
    {"bias.es2.transpose_error.shadow2dprojext", MUSTPASS, "transposed", 0},
    {"compare.es2.2d.nearest.unsized16.order", SPECIFIED, "EXT_shadow_samplers", 0},
    {"found.es3.unit_changed_in_relinked_pipeline", SPECIFIED, "Anything else", 0},
};

static BasisCounts counts_of(const Case *test, int version)
{
    Scene *scene = model_scene(test, nullptr);
    const Caps caps =
        version ? caps_from(scene->api, version, " ") : ideal_caps(scene->api, scene_needs(scene));
    Expected expected = evaluate(scene, &caps);
    const BasisCounts counts = count_bases(scene, &caps, &expected, nullptr);
    expected_free(&expected);
    scene_free(scene);
    return counts;
}

START_TEST(a_case_rests_on_what_it_leans_on)
{
    const Case *test = find_case(examples[_i].name);
    ck_assert_msg(test, "no case %s", examples[_i].name);
    const BasisCounts counts = counts_of(test, examples[_i].version);
    const Basis *basis = surest_basis(&counts);
    assert_contains(basis->what, examples[_i].words);
    ck_assert_int_eq(basis->certainty, examples[_i].certainty);
}
END_TEST

/* It leaves the manual as it should be in the build folder, where `make renew-docs` finds it. */
START_TEST(the_manual_has_the_table)
{
    static const char heading[] = "| Basis | What is demanded | Why |\n|---|---|---|\n";
    Text manual = {}, renewed = {}, error = {};
    ck_assert(read_file(SOURCE_FOLDER "/docs/coverage.md", &manual, &error));
    const char *table = strstr(manual.data, heading);
    ck_assert_ptr_nonnull(table);
    text_add(&renewed, "%.*s%s", (int)(table - manual.data), manual.data, heading);
    for (Certainty certainty = 0; certainty < CERTAINTY_COUNT; certainty++)
        for (const Basis *basis = bases; basis < bases + BASIS_COUNT; basis++)
            if (basis->certainty == certainty)
                text_add(&renewed, "| `%s` | %s | %s |\n", certainties[certainty].name, basis->what,
                         basis->why);
    const char *end = strstr(table, "\n\n");
    text_add(&renewed, "%s", end ? end + 1 : "");
    ck_assert(write_file(BUILD_FOLDER "/coverage.md", &renewed, &error));
    const bool same = strcmp(manual.data, renewed.data) == 0;
    text_free(&manual);
    text_free(&renewed);
    ck_assert_msg(same, "docs/coverage.md is out of date: run `make renew-docs`");
}
END_TEST

void add_basis_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_case_rests_on_what_it_leans_on, 0, COUNT(examples));
    tcase_add_test(tests, the_manual_has_the_table);
}
