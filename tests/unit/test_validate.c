/* What the one gate lets through, and what it says of the rest. */
#include "suite/model/validate.h"
#include "suite/scene/build/aim.h"
#include "suite/scene/parts.h"
#include "suite/scene/usage.h"
#include "suite/util/exit_status.h"
#include "tests/unit/scenes.h"

#include <stdio.h>
#include <string.h>

static void check_parts(const Scene *scene, Caps caps, const char *name, int *count)
{
    FittingParts parts = {};
    Text need = {}, reason = {};
    for (int limit = LIMIT_STAGE_UNITS; limit <= LIMIT_COMBINED_UNITS; limit++)
        caps.limits[limit] = 1;
    if (!keeps_within_limits(scene, &caps, &need))
        split_scene(scene, &caps, &parts, &need);
    /* A part may get just the probes that are undefined, and drawn to see that the draw ends. */
    for (int i = 0; i < parts.count; i++, ++*count, text_free(&reason))
        if (!validate(parts.parts[i].scene, &reason) && !strstr(reason.data, "no probe has a"))
            ck_abort_msg("a slice of %s: %s", name, reason.data);
    parts_free(&parts);
    text_free(&need);
}

/* arrange_case() ends the program at a case that is not. */
START_TEST(every_case_is_valid_and_so_are_its_parts)
{
    int parts = 0;
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++) {
        Caps caps = ideal_caps_for(test);
        Scene *scene = arrange_case(test, nullptr);
        check_parts(scene, caps, test->name, &parts);
        scene_free(scene);
        caps.present.has[REQUIRES_FRAGMENT_HIGHP] = false;
        caps.fragment_bits = 10;
        caps.fragment_range = 14;
        if (test->params.api == API_ES2)
            scene_free(arrange_case(test, &caps));
    }
    ck_assert_int_gt(parts, 1000);
}
END_TEST

static void arrange_without_comparing(const Params *params, Scene *scene)
{
    add_shadow_map(scene, (Texture){.format = params->format});
    set_texture(scene, 0, PARAM_MODE, TOKEN_NONE);
    straddle_some(scene, 0);
}

START_TEST(a_family_cannot_get_past_the_gate)
{
    static const Topic topic = {.arrange = arrange_without_comparing};
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    arrange_case(&(Case){.name = "undefined", .topic = &topic, .params.api = API_ES3}, nullptr);
}
END_TEST

#define MAP(api, texture, type, function)                                                          \
    "api " api "\ntexture 0 " texture "\nuniform 0 " type "\nlookup 0 " function                   \
    "\nset_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE"                                  \
    "\nset_texture 0 TEXTURE_MIN_FILTER NEAREST\n"
#define FLAT(api) MAP(api, "2d size 4 levels 2", "sampler2DShadow", "texture")
#define RECTANGLE MAP("core", "rect size 4", "sampler2DRectShadow", "texture")
#define PROJECTIVE MAP("es3", "2d size 4", "sampler2DShadow", "textureProj")
#define PICTURE "kind picture\n" PROJECTIVE

// clang-format off
static const struct {
    const char *statements, *reason; /* null where the scene is valid */
} scenes[] = {
    {FLAT("es3"), nullptr},
    {FLAT("es3") "set_texture 0 TEXTURE_COMPARE_MODE NONE", "needs the compare mode COMPARE_REF"},
    {FLAT("es3") "draw\nset_texture 0 TEXTURE_COMPARE_MODE NONE\ndraw", nullptr},
    {FLAT("es3") "bind_texture none unit 0", "no texture is bound"},
    {FLAT("es3") "set_texture 0 TEXTURE_MIN_LOD 2\nset_texture 0 TEXTURE_MAX_LOD 1", "above the max lod"},
    {FLAT("es3") "set_texture 0 TEXTURE_BASE_LEVEL -1", "raises GL_INVALID_VALUE"},
    {FLAT("es3") "set_texture 0 TEXTURE_BASE_LEVEL -1 check_error", nullptr},
    {FLAT("es3") "generate_mipmap 0", "raises GL_INVALID_OPERATION"},
    {FLAT("core") "generate_mipmap 0", nullptr},
    {FLAT("core") "set_texture 0 TEXTURE_BASE_LEVEL 2\ngenerate_mipmap 0", "needs a base level"},
    {FLAT("core") "set_texture 0 TEXTURE_BORDER_COLOR 1 form Iiv", "border of integers"},
    {FLAT("core") "set_texture 0 TEXTURE_BORDER_COLOR 0 form iv", "a border of exactly 0"},
    {FLAT("core") "query_texture 0 TEXTURE_BORDER_COLOR", "four numbers"},
    {FLAT("es3") "clear_depth 0 0.5 level 1", "a framebuffer takes"},
    {FLAT("es3") "set_texture 0 TEXTURE_MAX_LEVEL 1\nclear_depth 0 0.5 level 1", nullptr},
    {FLAT("es3") "set_texture 0 TEXTURE_BASE_LEVEL 1\nclear_depth 0 0.5", "a framebuffer takes"},
    {FLAT("es3") "uniform 1 sampler2D texture 0 unit 0\nlookup 1 texture uniform 1", "share a unit"},
    {FLAT("es3") "stage vertex\nprobe P 0.4 0.4 0.5 dFdx 0.1 0 0", "vary between pixels"},
    {FLAT("es3") "pass 0\npolygon 0 0 0 1  1 0 0 1  1 1 0.5 1  0 1 0 1", "not flat and convex"},
    {FLAT("es3") "pass 0\npolygon 0 0 0 1  1 1 0 1  1 0 0 1  0 1 0 1", "not flat and convex"},
    {FLAT("es3") "pass 0\npolygon 0 0 0 1  900 0 0 1  0 1 0 1", "so far out"},
    {MAP("core", "2d size 4 format DEPTH_COMPONENT\ntexture 1 2d size 4 format DEPTH_COMPONENT", "sampler2DShadow", "texture")
     "blit_depth 0 from 1", "needs equal formats"},
    {RECTANGLE "set_texture 0 TEXTURE_WRAP_S REPEAT", "raises GL_INVALID_ENUM"},
    {RECTANGLE "set_texture 0 TEXTURE_MIN_FILTER NEAREST_MIPMAP_NEAREST", "raises GL_INVALID_ENUM"},
    {RECTANGLE "set_texture 0 TEXTURE_BASE_LEVEL 1", "raises GL_INVALID_OPERATION"},
    {RECTANGLE "set_texture 0 TEXTURE_WRAP_R REPEAT check_error", "versions differ"},
    {RECTANGLE "generate_mipmap 0 check_error", "has no mipmaps"},
    {PROJECTIVE "probe P 1 1 1 0", "w is zero"},
    {MAP("es3", "cube size 4", "samplerCubeShadow", "texture") "probe P 0 0 0 0.5", "direction is zero"},
    {PICTURE "receiver -1 -1 0 1  1 -1 0 1  1 1 0 1  -1 1 0 1", nullptr},
    {PICTURE "receiver -1 -1 0 1  0 -1 0 1  0 1 0 1  -1 1 0 1", "must fill the view"},
    {"kind points\n" PROJECTIVE "probe world 0.5 0.5 0.5", nullptr},
    {"kind points\n" PROJECTIVE "load_matrix light 1 0 0 0  0 1 0 0  0 0 1 0  -9000 0 0 1\n"
     "probe world 9000.5 0.5 0.5", "exceed 64 times w"},
    {MAP("es2", "2d size 4", "sampler2DShadow", "shadow2DEXT") "requires true_es2 transpose", "no context has both"},
};
// clang-format on

START_TEST(a_refusal_gives_its_reason)
{
    Scene *scene = scene_from_text(scenes[_i].statements);
    Text reason = {};
    const bool valid = validate(scene, &reason);
    ck_assert_msg(valid == !scenes[_i].reason, "%s: %s", scenes[_i].statements,
                  text_string(&reason));
    if (!valid)
        assert_contains(reason.data, scenes[_i].reason);
    text_free(&reason);
    scene_free(scene);
}
END_TEST

void add_validate_tests(TCase *tests)
{
    tcase_add_test(tests, every_case_is_valid_and_so_are_its_parts);
    tcase_add_exit_test(tests, a_family_cannot_get_past_the_gate, EXIT_USAGE);
    tcase_add_loop_test(tests, a_refusal_gives_its_reason, 0, COUNT(scenes));
}
