/* Reproducers of the scenes that need the less common calls and helpers. Those of each family
 * under a fault are in test_commands.c. */
#include "tests/program/shell.h"

static const char *const samples[] = {
    "bias.compat.shadow2dproj.attribute.transposed.orthographic",
    "block.core.std140.row_major_global.small.reports",
    "block.es3.storage_std430.row_major_block.non_square.reports",
    "stage.es3.compute.2d_array.texturegatheroffset",
    "stage.core.geometry.1d.textureprojgradoffset",
    "state.core.bad_value.sampler.fv",
    "state.es3.uniform_type.cube",
    "state.es3.undefined.not_finite",
    "state.core.view.array_as_cube",
    "render.core.with.d32f.reversed_z",
    "level.compat.limit.2d.unit_bias",
};

START_TEST(a_reproducer_builds_and_passes)
{
    shell(0, "cts --repro %s >repro.c && cc -std=c11 -pedantic -Wall -Wextra -Werror repro.c -lEGL",
          samples[_i]);
    const char *printed = shell(0, "./a.out");
    assert_contains(printed, "expected");
    assert_contains(printed, ": right\n");
}
END_TEST

START_TEST(one_can_be_written_without_a_driver)
{
    shell(0, "cts --egl-library none --repro " ON_CUBE " >repro.c && cc repro.c -lEGL && ./a.out");
}
END_TEST

START_TEST(one_does_not_blame_a_driver_that_lacks_what_it_needs)
{
    shell(0, "cts --repro builtin.core.cube.texturelod.operands >repro.c && cc repro.c -lEGL && "
             "./a.out");
    assert_contains(shell(2, "MESA_EXTENSION_OVERRIDE=-GL_EXT_texture_shadow_lod ./a.out"),
                    "the driver lacks GL_EXT_texture_shadow_lod");
    assert_contains(shell(0, "cts --repro bias.es2.transpose_error.shadow2dprojext >repro.c"),
                    "is skipped here, as it needs");
    assert_contains(shell(2, "cc -Wall -Werror repro.c -lEGL && ./a.out"), "not for this version");
}
END_TEST

START_TEST(one_of_a_crash_crashes)
{
    shell(0, "faulty crash_on_cubes --repro " ON_CUBE " >repro.c && cc repro.c -lEGL && ./a.out");
    shell(128 + 11, "SHADOW_FAULT=crash_on_cubes LD_PRELOAD=\"$FAULTY\" ./a.out");
}
END_TEST

void add_repro_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_reproducer_builds_and_passes, 0, COUNT(samples));
    tcase_add_test(tests, one_can_be_written_without_a_driver);
    tcase_add_test(tests, one_does_not_blame_a_driver_that_lacks_what_it_needs);
    tcase_add_test(tests, one_of_a_crash_crashes);
}
