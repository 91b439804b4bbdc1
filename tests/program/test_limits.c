/* Scenes that go right up to a driver's limits, where what the suite adds to them has no room. */
#include "tests/program/shell.h"

#define GL_2_1 "opengl_2_1,least_limits"
#define GL_3_3 "opengl_3_3,least_limits"

static const struct {
    const char *choices, *api, *route, *texture, *lookup;
} full_textures[] = {
    {GL_2_1, "compat", "copy_tex_sub_image", "2D size 64 2", "2DShadow shadow2D 0.25 0.25 0.5"},
    {GL_2_1, "compat", "copy_tex_image", "2D size 64 64", "2DShadow shadow2D 0.26 0.26 0.5"},
    {GL_3_3, "core", "blit", "2D size 2 1023", "2DShadow texture 0.25 0.25 0.5"},
    {GL_3_3, "core", "copy_image", "RECTANGLE size 1024 2", "2DRectShadow texture 0.5 0.5 0.5"},
    {GL_3_3, "core", "copy_image_levels", "2D size 1024 2", "2DShadow texture 0.25 0.25 0.5"},
    {GL_3_3, "core", "copy_image_levels", "2D_ARRAY size 2 2 layers 256",
     "2DArrayShadow texture 0.25 0.25 255 0.5"},
};

/* `lookup` is the sampler's type, the function and P. */
static void save_scene(const char *api, const char *route, const char *texture, const char *lookup)
{
    shell(0,
          "set -- %s; printf '%%s\\n' 'shadow-cts scene 1' 'api %s' 'route data %s' "
          "'texture 0 TEXTURE_%s' \"uniform 0 sampler$1\" \"lookup 0 $2\" "
          "'set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE' "
          "'set_texture 0 TEXTURE_MIN_FILTER NEAREST' 'set_texture 0 TEXTURE_MAG_FILTER NEAREST' "
          "\"probe P $3 $4 $5 $6\" >full.scene",
          lookup, api, route, texture);
}

START_TEST(a_copy_keeps_within_the_limits)
{
    save_scene(full_textures[_i].api, full_textures[_i].route, full_textures[_i].texture,
               full_textures[_i].lookup);
    ck_assert_str_eq(last_line(shell(0, "lawful %s full.scene", full_textures[_i].choices)),
                     "1 passed, 0 failed, 0 skipped\n");
}
END_TEST

START_TEST(a_copy_has_decoys_where_there_is_room)
{
    save_scene("compat", "copy_tex_image", "2D size 64 2", "2DShadow shadow2D 0.25 0.25 0.5");
    assert_contains(shell(0, "cts --repro full.scene"), ", 1, 2, 64, 2, 0);");
    assert_contains(shell(0, "lawful " GL_2_1 " --repro full.scene"), ", 0, 2, 64, 2, 0);");
}
END_TEST

START_TEST(too_many_layers_skip)
{
    save_scene("compat", "tiles", "2D_ARRAY size 2 2 layers 65",
               "2DArrayShadow shadow2DArray 0.25 0.25 0 0.5");
    assert_contains(shell(0, "lawful " GL_2_1 " full.scene | cat"), "needs 65 layers");
}
END_TEST

START_TEST(a_frame_that_no_texture_can_hold_skips)
{
    assert_contains(shell(0, "lawful no_pbuffers," GL_2_1 " level.compat.weights.2d " BEFORE_CUBE),
                    "neither pbuffers nor textures of 128 by 128");
}
END_TEST

void add_limits_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_copy_keeps_within_the_limits, 0, COUNT(full_textures));
    tcase_add_test(tests, a_copy_has_decoys_where_there_is_room);
    tcase_add_test(tests, too_many_layers_skip);
    tcase_add_test(tests, a_frame_that_no_texture_can_hold_skips);
}
