/* The margins for mediump hide no fault on a driver that really rounds to half floats, and a
 * reproducer does not blame one. */
#include "tests/program/shell.h"

static const struct {
    const char *fault, *cases, *cause;
} rows[] = {
    {"projext_reference_undivided", "projection.es2.*.fragment.w_above_one",
     "the reference is not divided"},
    {"projext_xy_undivided", "projection.es2.*.fragment.w_below_one", "xy is not divided"},
    {"projext_abs_w", "projection.es2.*.fragment.w_negative", "the sign of w is lost"},
    {"projext_reference_undivided", "projection.es2.*.fragment.w_tiny",
     "the reference is not divided"},
    {"projext_reference_undivided", "projection.es2.*.fragment.w_large",
     "the reference is not divided"},
    {"less_mirrored", "compare.es2.2d.nearest.*.close", "the function is mirrored"},
    {"projext_xy_undivided", "matrix.es2.loaded.fragment.usual",
     "needs: shadow2DProjEXT, w other than 1"},
    {"less_mirrored", "compare.es2.function.less", "the function is mirrored"},
    {"lequal_is_less", "compare.es2.2d.nearest.unsized16.tie", "ties go the wrong way"},
    {"vector_first_commuted", "bias.es2.*vector_first*", "the bias matrix is transposed"},
};

START_TEST(a_fault_is_caught_and_named_without_highp)
{
    assert_contains(shell(0, "lawful no_highp '%s'", rows[_i].cases), "0 failed, 0 skipped");
    assert_contains(shell(1,
                          "export SHADOW_BENEATH=\"$FAULTY\" SHADOW_FAULT=%s; lawful no_highp '%s'",
                          rows[_i].fault, rows[_i].cases),
                    rows[_i].cause);
}
END_TEST

static const struct {
    const char *name, *written_on, *run_on;
    int status;
    const char *printed;
} moves[] = {
    {"compare.es2.function.less", "", "no_highp", 2, "less precision"},
    {"compare.es2.function.less", "no_highp", "", 0, ": right"},
    {"compare.es2.function.less", "", "es_2_0", 0, ": right"},
    {"render.es2.unsized16.clear", "", "es_2_0,depth_alone_unsupported", 2, "only a depth texture"},
};

START_TEST(a_reproducer_does_not_blame_a_smaller_driver)
{
    shell(0, "lawful '%s' --repro %s >repro.c && cc -Wall -Werror repro.c -ldl",
          moves[_i].written_on, moves[_i].name);
    assert_contains(shell(moves[_i].status, "SHADOW_CHOICES=%s ./a.out", moves[_i].run_on),
                    moves[_i].printed);
}
END_TEST

void add_mediump_tests(TCase *tests)
{
    tcase_set_tags(tests, "mesa25"); /* for EXT_shadow_samplers */
    tcase_add_loop_test(tests, a_fault_is_caught_and_named_without_highp, 0, COUNT(rows));
    tcase_add_loop_test(tests, a_reproducer_does_not_blame_a_smaller_driver, 0, COUNT(moves));
}
