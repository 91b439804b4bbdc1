/* Scenes that a driver cannot take in one piece. */
#include "tests/program/shell.h"

#include <stdio.h>

#define SMALL_GPU "lawful opengl_2_1,least_limits"
#define SHARED_PROGRAM "'stage.es3.vertex.2d.texture*'"

START_TEST(an_overload_that_does_not_build_fails_alone)
{
    const char *printed = shell(1, "faulty one_overload_rejected " SHARED_PROGRAM
                                   " --exclude '*size' --exclude '*gather*'");
    assert_contains(printed, "what does not build, even alone: textureProjGrad on sampler2DShadow");
    assert_contains(printed, "drawn without what does not build: textureProjGrad on");
    ck_assert_str_eq(shell(0, "grep -v ,Pass results/results.csv | cut -d, -f1,2"),
                     "stage.es3.vertex.2d.textureprojgrad,Fail\n");
}
END_TEST

START_TEST(a_program_that_fails_only_as_a_whole_is_not_forgiven)
{
    const char *printed = shell(1, "faulty long_programs_rejected stage.es3.vertex.2d.texturelod");
    assert_contains(printed, "expected the program to build");
    assert_contains(printed, "lookups builds alone");
}
END_TEST

START_TEST(a_case_is_drawn_with_its_own_shader_in_any_selection)
{
    const char *const selections[] = {".row_major_member.nested_arrays", ".*"};
    shell(1, "faulty row_major_ignored_in_only_block 'matrix.es3.members.storage_std430%s'",
          selections[_i]);
    shell(0, "grep row_major_member.nested_arrays,Fail results/results.csv");
}
END_TEST

START_TEST(an_overload_that_does_not_build_spares_its_neighbours)
{
    shell(1, "faulty one_overload_rejected 'builtin.es3.2d.textureproj*.operands'");
    ck_assert_str_eq(shell(0, "grep -v ,Pass results/results.csv | cut -d, -f1,2"),
                     "builtin.es3.2d.textureprojgrad.operands,Fail\n");
}
END_TEST

static void write_scene(const char *body)
{
    FILE *file = fopen("own.scene", "w");
    ck_assert(file && fputs(body, file) >= 0 && fclose(file) == 0);
}

/* Uniform 1 comes to read the unit that only uniform 2 gives a texture. */
#define UNITS_SCENE                                                                                \
    "shadow-cts scene 1\napi compat\n"                                                             \
    "texture 0 TEXTURE_2D size 1 1\n depths 0.25\n"                                                \
    "texture 1 TEXTURE_2D size 1 1\n depths 0.75\n"                                                \
    "texture 2 TEXTURE_2D size 1 1\n depths 0.375\n"                                               \
    "uniform 0 sampler2DShadow texture 0 unit 3\n"                                                 \
    "uniform 1 sampler2DShadow texture 1 unit 5\n"                                                 \
    "uniform 2 sampler2DShadow texture 2 unit 9\n"                                                 \
    "lookup 0 shadow2D uniform 0\nlookup 1 shadow2D uniform 1\nlookup 2 shadow2D uniform 2\n"      \
    "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"                                  \
    "set_texture 1 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"                                  \
    "set_texture 2 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"                                  \
    "probe lookup 0 P 0.5 0.5 0.125\nprobe lookup 0 P 0.5 0.5 0.3125\nprobe lookup 1 P 0.5 0.5 "   \
    "0.5\ndraw\n"                                                                                  \
    "point_uniform 1 unit 9\nquery_texture 1 TEXTURE_COMPARE_MODE\n"                               \
    "probe lookup 1 P 0.5 0.5 0.5\nprobe lookup 1 P 0.5 0.5 0.3125\ndraw\n"

START_TEST(a_kept_program_has_no_uniform_of_an_earlier_case)
{
    write_scene("shadow-cts scene 1\napi es3\ntexture 0 TEXTURE_2D size 1 1\n depths 0.5\n"
                "uniform 0 sampler2DShadow unit 3\nlookup 0 texture\n"
                "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"
                "probe P 0.5 0.5 0.25\nprobe P 0.5 0.5 0.75\ndraw\n");
    shell(1,
          "sed '/^api/a route uniforms vector' own.scene >then.scene; "
          "faulty sampler_array_takes_one_unit --jobs 1 --bisect %s --scene then.scene",
          _i ? "--scene own.scene" : "");
    ck_assert_str_eq(shell(0, "cat results/failures.csv"), "then,Fail\n");
}
END_TEST

START_TEST(two_units_serve_any_number_of_samplers)
{
    ck_assert_str_eq(last_line(shell(0, SMALL_GPU " compare.compat.2d.nearest.d16.order")),
                     "1 passed, 0 failed, 0 skipped\n");
    write_scene(UNITS_SCENE);
    ck_assert_str_eq(last_line(shell(0, SMALL_GPU " --scene own.scene")),
                     "1 passed, 0 failed, 0 skipped\n");
}
END_TEST

START_TEST(two_units_serve_a_sampler_that_visits_three)
{
    write_scene(UNITS_SCENE "point_uniform 1 unit 3\nprobe lookup 1 P 0.5 0.5 0.3125\n");
    ck_assert_str_eq(last_line(shell(0, SMALL_GPU " --scene own.scene")),
                     "1 passed, 0 failed, 0 skipped\n");
}
END_TEST

START_TEST(two_units_serve_the_routes_that_keep_another_active)
{
    ck_assert_str_eq(last_line(shell(0, SMALL_GPU " 'route.compat.object.editing.*.function'")),
                     "3 passed, 0 failed, 0 skipped\n");
}
END_TEST

START_TEST(a_stage_without_units_is_skipped_with_the_reason)
{
    assert_contains(shell(0, SMALL_GPU " stage.compat.vertex.2d.shadow2d"),
                    "needs 1 texture unit in vertex shaders");
}
END_TEST

START_TEST(plain_uniforms_are_read_a_few_members_at_a_time)
{
    Text scene = {};
    text_add(&scene, "shadow-cts scene 1\napi compat\nkind block\n"
                     "texture 0 TEXTURE_2D size 1 1\n depths 0.5\n"
                     "uniform 0 sampler2DShadow\nlookup 0 shadow2D\nblock none\n");
    for (int i = 0; i < 6; i++)
        text_add(&scene, "member mat4 m%d\n", i);
    text_add(&scene, "data\n");
    for (int i = 0; i < 6 * 16; i++)
        text_add(&scene, "%s\n", i % 5 < 2 ? "0.25" : "0.75");
    text_add(&scene, "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n");
    for (int i = 0; i < 6 * 4; i++)
        text_add(&scene, "probe P 0.5 0.5 0 member m%d column %d row 1\n", i / 4, i % 4);
    write_scene(scene.data);
    text_free(&scene);
    ck_assert_str_eq(last_line(shell(0, SMALL_GPU " --scene own.scene")),
                     "1 passed, 0 failed, 0 skipped\n");
}
END_TEST

void add_splitting_tests(TCase *tests)
{
    tcase_add_test(tests, an_overload_that_does_not_build_fails_alone);
    tcase_add_test(tests, a_program_that_fails_only_as_a_whole_is_not_forgiven);
    tcase_add_loop_test(tests, a_case_is_drawn_with_its_own_shader_in_any_selection, 0, 2);
    tcase_add_test(tests, an_overload_that_does_not_build_spares_its_neighbours);
    tcase_add_loop_test(tests, a_kept_program_has_no_uniform_of_an_earlier_case, 0, 2);
    tcase_add_test(tests, two_units_serve_any_number_of_samplers);
    tcase_add_test(tests, two_units_serve_a_sampler_that_visits_three);
    tcase_add_test(tests, two_units_serve_the_routes_that_keep_another_active);
    tcase_add_test(tests, a_stage_without_units_is_skipped_with_the_reason);
    tcase_add_test(tests, plain_uniforms_are_read_a_few_members_at_a_time);
}
