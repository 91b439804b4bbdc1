/* Every report of a failure says how sure the suite is. */
#include "tests/program/shell.h"

#define VECTOR "builtin.compat.2d.shadow2d.vector"
#define ON_4_5 "export MESA_GL_VERSION_OVERRIDE=4.5COMPAT; "

static const struct {
    const char *command, *line;
} failures[] = {
    {ON_4_5 "faulty result_fills_the_vector " VECTOR, "disputed: "},
    {ON_4_5 "faulty result_in_red_alone " VECTOR, "disputed: "},
    {"export MESA_GL_VERSION_OVERRIDE=3.3COMPAT; faulty result_fills_the_vector " VECTOR,
     "specified: "},
    /* A wrong x is wrong by either reading. */
    {ON_4_5 "faulty draw_nothing " VECTOR, "specified: "},
    {"faulty less_mirrored compare.es3.2d.nearest.d16.order", "mustpass: "},
    {"faulty crash_on_cubes " ON_CUBE, "mustpass: "},
    /* All Mesa refuses these calls. */
    {"cts found.core.generate_mipmap_with_stencil", "disputed: "},
    {"cts found.compat.texture_sub_image_cube_face", "disputed: "},
};

START_TEST(a_failure_gives_its_basis_once_in_each_report)
{
    shell(1, "%s --jobs 1 --junit j.xml --html r.html >log", failures[_i].command);
    ck_assert_str_eq(shell(0, "grep -c 'basis: ' log j.xml"), "log:1\nj.xml:1\n");
    shell(0, "for file in log j.xml r.html; do grep 'basis:   %s' $file || exit; done",
          failures[_i].line);
}
END_TEST

START_TEST(an_explanation_gives_it_for_a_scene_file_too)
{
    assert_contains(shell(0, "cts --explain " VECTOR), "\nBasis:\n  disputed: ");
    assert_contains(shell(0, "cts --dump found.compat.texture_sub_image_cube_face >a.scene; "
                             "cts --scene a.scene --explain a"),
                    "\n  disputed: the text is disputed. A cube face");
}
END_TEST

START_TEST(an_order_on_any_member_is_judged_on_old_versions)
{
    shell(1, "export MESA_GL_VERSION_OVERRIDE=3.3; faulty member_order_ignored "
             "block.core.std140.column_major_over_block.struct_array.reads");
}
END_TEST

void add_certainty_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_failure_gives_its_basis_once_in_each_report, 0, COUNT(failures));
    tcase_add_test(tests, an_explanation_gives_it_for_a_scene_file_too);
    tcase_add_test(tests, an_order_on_any_member_is_judged_on_old_versions);
}
