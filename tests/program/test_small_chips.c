/* Old versions, older extensions, and chips that hold only a small shader. */
#include "tests/program/shell.h"

#define SMALL "opengl_2_1,small_shaders "
#define MANY_LOOKUPS "shape.compat.fragment.2d.holder.array.implicit"
#define FREE_LOOP "language.compat.called_in.loop_by_uniform.fragment"

START_TEST(a_shader_that_is_too_large_is_drawn_in_parts)
{
    assert_contains(shell(0, "lawful " SMALL MANY_LOOKUPS), "1 passed, 0 failed, 0 skipped");
    assert_contains(shell(1,
                          "export SHADOW_BENEATH=$FAULTY SHADOW_FAULT=less_mirrored; lawful " SMALL
                          "compare.compat.2d.nearest.d16.order"),
                    "0 passed, 1 failed");
}
END_TEST

START_TEST(what_cannot_be_made_smaller_skips)
{
    const char *printed = shell(0, "lawful " SMALL FREE_LOOP
                                   " shape.compat.fragment.2d.twins.before.implicit " MANY_LOOKUPS);
    assert_contains(printed, "has a loop that this chip need not run: Loops must be unrollable");
    assert_contains(printed, "has a shader that is too large for this chip: Too many texture");
}
END_TEST

START_TEST(a_capable_driver_has_no_such_excuse)
{
    assert_contains(shell(1, "lawful small_shaders --trigger-time 0 " MANY_LOOKUPS " " FREE_LOOP),
                    "0 passed, 2 failed, 0 skipped");
}
END_TEST

static const struct {
    const char *version, *printed, *totals;
} dummies[] = {
    {"2.1", "Too many ALU instructions", "0 passed, 0 failed, 1 skipped"},
    {"2.1", "Unknown opcode", "0 passed, 1 failed"},
    {"3.0", "Too many ALU instructions", "0 passed, 1 failed"},
};

START_TEST(wrong_pixels_of_a_dummy_shader_are_no_bug)
{
    assert_contains(shell(_i > 0,
                          "export MESA_GL_VERSION_OVERRIDE=%s SHADOW_PRINTS='FP: Compiler Error:\n"
                          "%s'; faulty print_and_less_mirrored --trigger-time 0 "
                          "compare.compat.function.less",
                          dummies[_i].version, dummies[_i].printed),
                    dummies[_i].totals);
}
END_TEST

START_TEST(only_its_own_case_has_an_empty_fragment_shader)
{
    static const char command[] = "export MESA_GL_VERSION_OVERRIDE=2.1; cts --repro %s";
    assert_contains(shell(0, command, "render.compat.d16.draw"), "gl_FragColor = vec4(1.0);");
    assert_lacks(shell(0, command, "storage.compat.rendered.2d.bound.pass.empty_shader"),
                 "gl_FragColor = vec4(1.0);");
}
END_TEST

#define EXT_ONLY                                                                                   \
    "export MESA_GL_VERSION_OVERRIDE=2.1 MESA_EXTENSION_OVERRIDE=-GL_ARB_framebuffer_object; "

START_TEST(ext_framebuffer_object_serves_alone)
{
    assert_contains(
        shell(0, EXT_ONLY "lawful no_pbuffers render.compat.d16.draw render.compat.d24s8.blit"),
        "2 passed, 0 failed, 0 skipped");
    shell(0, EXT_ONLY "lawful no_pbuffers --repro render.compat.d24s8.blit >repro.c && "
                      "grep -q glBlitFramebufferEXT repro.c && ! grep -E "
                      "'gl(Gen|Bind|Blit)Framebuffers?\\b' repro.c");
}
END_TEST

/* It has GLSL 1.30, 1.40 or 1.50, and of these cases lacks what the last column says. */
static const struct {
    const char *version, *glsl, *totals, *reason;
} old_versions[] = {
    {"3.0", "130", "4 passed, 0 failed, 3 skipped", "needs OpenGL 3.1, for rectangle"},
    {"3.1", "140", "5 passed, 0 failed, 2 skipped", "needs OpenGL 3.2, for block instance"},
    {"3.2", "150", "7 passed, 0 failed, 0 skipped", "core    3.2"},
};

START_TEST(core_cases_run_on_what_an_old_version_can_express)
{
    const char *printed =
        shell(0,
              "export MESA_GL_VERSION_OVERRIDE=%s MESA_GLSL_VERSION_OVERRIDE=%s; cts "
              "level.core.weights.2d render.core.d16.draw block.core.stage.vertex "
              "language.core.rejected.in_block "
              "compare.core.rect.nearest.d16.order block.core.stage.geometry "
              "block.core.std140.row_major_block.instance_name.reads",
              old_versions[_i].version, old_versions[_i].glsl);
    assert_contains(printed, old_versions[_i].totals);
    assert_contains(printed, old_versions[_i].reason);
}
END_TEST

START_TEST(a_version_that_is_too_old_is_named)
{
    assert_contains(
        shell(0, "export MESA_GL_VERSION_OVERRIDE=2.1; cts level.core.weights.2d " BEFORE_CUBE),
        "the driver has no OpenGL 3.0 or later");
}
END_TEST

void add_small_chips_tests(TCase *tests)
{
    tcase_add_test(tests, a_shader_that_is_too_large_is_drawn_in_parts);
    tcase_add_test(tests, what_cannot_be_made_smaller_skips);
    tcase_add_test(tests, a_capable_driver_has_no_such_excuse);
    tcase_add_loop_test(tests, wrong_pixels_of_a_dummy_shader_are_no_bug, 0, COUNT(dummies));
    tcase_add_test(tests, only_its_own_case_has_an_empty_fragment_shader);
    tcase_add_test(tests, ext_framebuffer_object_serves_alone);
    tcase_add_loop_test(tests, core_cases_run_on_what_an_old_version_can_express, 0,
                        COUNT(old_versions));
    tcase_add_test(tests, a_version_that_is_too_old_is_named);
}
