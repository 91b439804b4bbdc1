/* --explain, as an engine's author uses it. */
#include "suite/util/png.h"
#include "tests/program/shell.h"

#define EXAMPLES SOURCE_FOLDER "/docs/scenes"
#define MINE EXAMPLES "/mine.scene"

static const struct {
    const char *name, *edit, *warning;
} examples[] = {
    {"spot_light", "", nullptr},
    {"transposed", "", "The light matrix looks transposed"},
    {"transposed", "", "The bias matrix looks transposed"},
    {"transposed", "s/^block.*/block std140/", nullptr},
    {"transposed", "s/^kind.*/&\\nvector_times_light\\nvector_times_bias/", nullptr},
    {"spot_light", "s/matrix bias/& transpose/", "The bias matrix looks transposed"},
    {"spot_light", "s/textureProj/texture/", "the lookup does not divide"},
    {"spot_light", "s/0 0 0.5 0$/0 0 1 0/; s/0.5 0.5 0.5 1/0.5 0.5 0 1/",
     "The bias of z looks missing"},
    {"bias_missing", "", "The bias looks missing"},
    {"bias_twice", "", "The bias looks applied twice"},
    {"bias_twice", "/matrix bias/,+4d", nullptr},
    {"zero_to_one", "", "z is biased"},
    {"zero_to_one", "s/0 0 0.5 0$/0 0 1 0/; s/0.5 0.5 0.5 1/0.5 0.5 0 1/", nullptr},
    {"behind_light", "", "w <= 0 at probe 2"},
    {"mine", "", nullptr},
    {"mine", "s|/ w ||", "the lookup does not divide"},
    {"mine", "/^remap/s/ . 0.5.*//", "The bias looks missing"},
    {"mine", "s/^probe world 2.5.*/probe world 0.3001 0 -1.4/", "All 2 points land in one texel"},
    {"spot_light", "s/^probe world 2.5.*/probe world 0.2 2 0.3/", "shadows itself"},
    {"spot_light", "s/^probe world 2.5.*/probe world 0.2 2 0.3/; s/^pass 0/& polygon_offset 1 2/",
     nullptr},
    {"spot_light", "s/fill 1/fill 0/", "cleared to the nearest depth"},
    {"spot_light", "s/^pass 0/& depth_func GREATER/", "keeps the farthest surface"},
    {"spot_light", "s/^pass 0/& depth_range 0 0.5/", "differ in depth"},
    {"spot_light", "s/^pass 0/& UPPER_LEFT/", "y is flipped"},
    {"spot_light", "s/^pass 0/& viewport 0 0 64 64/", nullptr},
    {"spot_light", "s/^pass 0/& viewport 0 0 48 32/", "check the pass's viewport"},
    {"spot_light", "s/transform/& row_major/", "its matrix looks transposed"},
    {"spot_light", "/MIN_FILTER/d", "GL_NEAREST_MIPMAP_LINEAR needs mipmaps"},
};

START_TEST(each_example_gets_its_warning)
{
    const char *printed =
        shell(0, "sed '%s' " EXAMPLES "/%s.scene >my.scene; cts --explain my.scene",
              examples[_i].edit, examples[_i].name);
    assert_contains(printed, "Probe 2 of 2:\n  world:");
    ck_assert_int_eq(strncmp(printed, examples[_i].warning ? "Warning: " : "No mistake", 9), 0);
    if (examples[_i].warning)
        assert_contains(printed, examples[_i].warning);
    else
        assert_lacks(printed, "Warning");
}
END_TEST

#define FAR_SUN                                                                                    \
    "printf 'shadow-cts scene 1\\napi es3\\nshadow_map size 8192\\nlookup 0 texture\\n"            \
    "load_matrix light 1 0 0 0  0 0 -0.1 0  0 1 0 0  -9000 0 0 1\\nremap * 0.5 + 0.5\\n"           \
    "probe world 8999.5 0 0.1\\n'"
#define CUBE                                                                                       \
    "printf 'shadow-cts scene 1\\napi es3\\ntexture 0 cube size 64\\nuniform 0 "                   \
    "samplerCubeShadow\\nlookup 0 texture\\n"                                                      \
    "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\\n"
#define FACE "pass 0\\ntransform 1 0 0 0  0 1 0 0  0 0 -1.02 -1  0 0 -0.202 0\\n"

/* The suite could run none of these on a driver as an engine means them. */
static const struct {
    const char *command, *answer;
} unrunnable[] = {
    {"sed 's/size 2048/size 8192/' " MINE, "No mistake found"},
    {"sed '/COMPARE_MODE/d' " EXAMPLES "/spot_light.scene",
     "Warning: The lookup is undefined: a shadow sampler needs"},
    {"sed 's/^probe world 0.3/generate_mipmap 0\\n&/' " MINE,
     "Warning: generate_mipmap raises GL_INVALID_OPERATION"},
    {"sed 's/2D size 64 64/2D_ARRAY size 64 layers 3/; s/2DShadow/2DArrayShadow/; "
     "s/textureProj/texture/' " EXAMPLES "/spot_light.scene",
     "stored depth 1, result 1"},
    {FAR_SUN, "Warning: Single precision is too coarse at probe 1: rounding alone can move it by "
              "4.4 texels"},
    {CUBE "probe P 0 3 4 5\\nprobe P 6 0 8 10\\n'",
     "Warning: Every reference is above 1 and looks like a distance"},
    {CUBE FACE "probe P 0 3 4 0.5\\nprobe P 0 0 -2 0.2\\n'", "use 1.01 - 0.101 / max("},
};

START_TEST(a_scene_that_cannot_run_still_gets_its_answer)
{
    assert_contains(shell(0, "%s | cts --explain /dev/stdin", unrunnable[_i].command),
                    unrunnable[_i].answer);
}
END_TEST

START_TEST(points_on_a_cube_are_refused)
{
    assert_contains(
        shell(2, "%s", CUBE "kind points\\nprobe world 1 2 3\\n' >a.scene; cts --explain a.scene"),
        "a.scene: lookup 0: a cube map is read by a direction");
}
END_TEST

static const char *const mistaken[] = {"bias_missing", "bias_twice", "zero_to_one"};

START_TEST(the_corrected_matrix_can_be_pasted)
{
    assert_contains(shell(0,
                          "f=" EXAMPLES "/%s.scene; grep -v ^probe $f >a.scene; "
                          "cts --explain $f | sed '1,/^Corrected/d; /^$/,$d' >>a.scene; "
                          "grep ^probe $f >>a.scene; cts --explain a.scene",
                          mistaken[_i]),
                    "No mistake found");
}
END_TEST

START_TEST(the_short_file_runs_on_a_driver)
{
    assert_contains(shell(0, "cts --scene " MINE), "1 passed");
}
END_TEST

START_TEST(pictures_are_written_when_asked_for)
{
    shell(0, "cts --explain " MINE " && test ! -e results");
    assert_contains(shell(0, "cp " EXAMPLES
                             "/bias_missing.scene '<b>.scene'; cts --explain ./'<b>.scene' "
                             "--html a/b.html >/dev/null; cat a/b.html"),
                    "<h1>_b_</h1>\n<pre>Warning: The bias looks missing");
    assert_contains(shell(2, "cts --explain ./'<b>.scene' --html '<b>.scene'"), "would replace");
    if (!png_is_built_in)
        return;
    assert_contains(shell(0, "cts --explain ./'<b>.scene' --out o"), "Picture: o/_b_.png");
    shell(0, "grep -qF \"base64,$(base64 -w0 o/_b_.png)\" a/b.html");
    assert_contains(shell(0, "cts --scene '<b>.scene' --write-golden g && cmp g/_b_.png o/_b_.png"),
                    "Wrote 1 picture to g");
    shell(0, "cts --dump bias.es2.shadow2dprojext.columns.transposed.perspective >p.scene; "
             "cts --scene p.scene --write-golden g; cts --write-golden all; cmp g/p.png "
             "all/bias.perspective.transposed.png");
    assert_contains(shell(2, "cts --scene " EXAMPLES "/first.scene --write-golden g"),
                    "has no picture");
}
END_TEST

void add_advice_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_example_gets_its_warning, 0, COUNT(examples));
    tcase_add_loop_test(tests, a_scene_that_cannot_run_still_gets_its_answer, 0, COUNT(unrunnable));
    tcase_add_test(tests, points_on_a_cube_are_refused);
    tcase_add_loop_test(tests, the_corrected_matrix_can_be_pasted, 0, COUNT(mistaken));
    tcase_add_test(tests, the_short_file_runs_on_a_driver);
    tcase_add_test(tests, pictures_are_written_when_asked_for);
}
