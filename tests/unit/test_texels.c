/* Which depth a lookup reads, worked out on paper from the specifications. Each row is a scene with
 * one probe, and says what the comparison is made with. */
#include "suite/model/validate.h"
#include "tests/unit/scenes.h"

#include <stdlib.h>

#define SET(name_and_value) "set_texture 0 TEXTURE_" name_and_value "\n"
#define COMPARES(texture)                                                                          \
    "set_texture " texture " TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"                        \
    "set_texture " texture " TEXTURE_MAG_FILTER NEAREST\n"                                         \
    "set_texture " texture " TEXTURE_MIN_FILTER NEAREST_MIPMAP_NEAREST\n"
#define LOOKUP(type, call) "uniform 0 " type "\nlookup 0 " call "\n" COMPARES("0")

// clang-format off
/* A texel of this cube holds (10 face + 2 row + column + 1) / 100. */
#define CUBE(api) "api " api "\ntexture 0 cube size 2 levels 2 format d32f\n" \
    "depths .01 .02 .03 .04  .11 .12 .13 .14  .21 .22 .23 .24  .31 .32 .33 .34  .41 .42 .43 .44\n" \
    "       .51 .52 .53 .54  .9 .9 .9 .9 .9 .9\n" LOOKUP("samplerCubeShadow", "textureGather")

/* Level k of these 8 x 2 texels holds (k + 1) / 10. */
#define CHAIN(api, options) "api " api "\ntexture 0 2d size 8 2 levels 4 " options "\nfill .1\n" \
    "depths level 1 .2 .2 .2 .2 .3 .3 .4\n"
#define BY_LOD(api, options) CHAIN(api, options) LOOKUP("sampler2DShadow", "textureLod")
#define BY_GRADIENT CHAIN("core", "") LOOKUP("sampler2DShadow", "textureGrad")
#define BY_BIAS CHAIN("compat", "") LOOKUP("sampler2DShadow", "shadow2D_bias")
#define LOD(lod) "probe P .3 .3 .5 lod " lod
/* Level 1 of the same has the wrong size. */
#define FLAWED BY_LOD("core", "flaw level_size")

/* Level 0 holds .01 to .04 and .11 to .14, level 1 .21 and .22, and level 2 .31. */
#define GRID(api, call) "api " api "\ntexture 0 2d size 4 2 levels 3\n" \
    "depths .01 .02 .03 .04 .11 .12 .13 .14 .21 .22 .31\n" LOOKUP("sampler2DShadow", call)

/* An image of this array holds (10 level + layer + 1) / 100. Texture 1 shows its layers 1 to 3 from
 * level 1 on, and texture 2 shows layers 1 and 2 of that. */
#define VIEWS(texture) "api core\ntexture 0 1d_array size 4 layers 5 levels 3 immutable\nfill .01\n" \
    "depths level 1 .11 .11 .12 .12 .13 .13 .14 .14 .15 .15 .21 .22 .23 .24 .25\n" \
    "texture 1 1d_array size 2 layers 3 levels 2 view_of 0 min_level 1 min_layer 1\n" \
    "texture 2 1d_array size 1 layers 2 view_of 1 min_level 1 min_layer 1\n" \
    "uniform 0 sampler1DArrayShadow texture " texture "\nlookup 0 textureLod\n" COMPARES(texture)

#define ONE_TEXEL(options, depth) "api core\ntexture 0 2d size 1 " options "\nfill " depth "\n"
#define PLAIN_LOOKUP LOOKUP("sampler2DShadow", "texture")
#define ANYWHERE "probe P .3 .3 .5"
#define SLOPE_WITH_OFFSET "api core\ntexture 0 2d size 4 1\nfill 1\n" \
    "pass 0 polygon_offset -2 0\npolygon -1 -1 -1 1  1 -1 0 1  1 1 0 1  -1 1 -1 1\n" PLAIN_LOOKUP \
    SET("MIN_FILTER NEAREST") "draw_depth 0 pass 0\nprobe P .875 .5 .5"

/* `depths` has one depth or range for each component. "0" stands for an incomplete texture, and "?"
 * for an undefined result. `version` is 0 for the newest. */
static const struct {
    const char *statements, *depths;
    int version;
} rows[] = {
    /* Seams (OpenGL 4.6, 8.13 and 8.13.1). On +x, s = 0.975 is by the edge with -z, whose column 0
     * adjoins it with the same t. A gather gives (i0, j1), (i1, j1), (i1, j0), (i0, j0). */
    {CUBE("es3") "probe P 1 0 -.95 reference .5", ".04 .53 .51 .02", 0},
    /* The edge t = 0 of +x meets column 1 of +y. s grows with -z on +x, and t with +z on +y. */
    {CUBE("es3") "probe P 1 .95 0 reference .5", ".01 .02 .22 .24", 0},
    /* The edge t = 1 of -z meets row 1 of -y. s grows with -x on -z, and with +x on -y. */
    {CUBE("es3") "probe P 0 -.95 -1 reference .5", ".34 .33 .54 .53", 0},
    /* At a corner the fourth texel is free. */
    {CUBE("es3") "probe P 1 .95 -.95 reference .5", ".02 .51 -inf:inf .22", 0},
    /* Desktop GL wraps within the face until it is told otherwise. */
    {CUBE("core") "probe P 1 0 -.95 reference .5", ".04 .03 .01 .02", 0},
    {CUBE("core") "set_seamless 1\nprobe P 1 0 -.95 reference .5", ".04 .53 .51 .02", 0},

    /* Levels (8.14.1 and 8.14.3): base + ceil(lod + 1/2) - 1, up to q. */
    {BY_LOD("core", "") LOD("1.4"), ".2", 0},
    {BY_LOD("core", "") LOD("1.5"), ".2:.3", 0},
    {BY_LOD("core", "") LOD("9"), ".4", 0},
    {BY_LOD("core", "") SET("BASE_LEVEL 1") LOD("1"), ".3", 0},
    {BY_LOD("core", "") SET("MAX_LEVEL 2") LOD("9"), ".3", 0},
    {BY_LOD("core", "") SET("MIN_FILTER NEAREST_MIPMAP_LINEAR") LOD("1.3"), ".2:.3", 0},
    /* The bias comes before the clamp, and may be cut to 2. */
    {BY_LOD("core", "") SET("LOD_BIAS 2") SET("MAX_LOD 2") LOD("1"), ".3", 0},
    {BY_LOD("core", "") SET("LOD_BIAS 3") LOD("0"), ".3:.4", 0},
    /* 7/16 of 8 texels is a scale of 3.5 to 4.95, and 7/16 of 2 one of 0.88 to 1.24. */
    {BY_GRADIENT "probe P .3 .3 .5 dPdx .4375 0", ".3", 0},
    {BY_GRADIENT "probe P .3 .3 .5 dPdx 0 .4375", ".1", 0},
    {BY_GRADIENT SET("BASE_LEVEL 1") "probe P .3 .3 .5 dPdy .4375 0", ".3", 0},
    /* Anisotropy may read any finer level, and blend. */
    {BY_GRADIENT SET("MAX_ANISOTROPY 4") "probe P .3 .3 .5 dPdx .21875 0", ".1:.3", 0},
    /* The unit's, the texture's and the shader's bias add up: 1.5 - 0.5 + 1. */
    {BY_BIAS "set_unit_bias 1.5 unit 0\n" SET("LOD_BIAS -.5") "probe P .3 .3 .5 dFdx .11 0 0 bias 1", ".3", 0},
    /* A sampler object's bias replaces the texture's, and the base level stays. */
    {BY_LOD("core", "") SET("LOD_BIAS 2") SET("BASE_LEVEL 1") "sampler 0\nbind_sampler 0 unit 0\n"
     "set_sampler 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\nset_sampler 0 TEXTURE_LOD_BIAS 1\n"
     "set_sampler 0 TEXTURE_MIN_FILTER NEAREST_MIPMAP_NEAREST\n" LOD("0"), ".3", 0},
    /* Immutable textures clamp their base and max level; others become incomplete. */
    {BY_LOD("es3", "immutable") SET("BASE_LEVEL 7") LOD("0"), ".4", 0},
    {BY_LOD("es3", "immutable") SET("BASE_LEVEL 2") SET("MAX_LEVEL 1") LOD("3"), ".3", 0},
    {BY_LOD("es3", "") SET("BASE_LEVEL 7") LOD("0"), "0", 0},
    {BY_LOD("es3", "") SET("BASE_LEVEL 2") SET("MAX_LEVEL 1") LOD("3"), "0", 0},
    /* Only the levels from the base to q count (8.17). */
    {FLAWED LOD("0"), "0", 0},
    {FLAWED SET("BASE_LEVEL 2") LOD("1"), ".4", 0},
    {FLAWED SET("MAX_LEVEL 0") LOD("1"), ".1", 0},
    /* Generation replaces the levels above the base, and makes those that are missing (8.14.4). */
    {BY_LOD("core", "") SET("BASE_LEVEL 1") "generate_mipmap 0\n" SET("BASE_LEVEL 0") LOD("3"), ".2", 0},
    {BY_LOD("core", "") SET("MAX_LEVEL 2") "generate_mipmap 0\n" SET("MAX_LEVEL 3") LOD("3"), ".4", 0},
    {"api core\ntexture 0 2d size 2 1\ndepths .2 .6\n" LOOKUP("sampler2DShadow", "textureLod")
     "generate_mipmap 0\n" LOD("1"), ".2:.6", 0},

    /* Offsets (8.14.1) count texels of the level that is read, before wrapping. */
    {GRID("es3", "textureLodOffset offset 2 1") "probe P .125 .25 .5 lod 0", ".13", 0},
    {GRID("es3", "textureLodOffset offset -1 0") "probe P .125 .25 .5 lod 0", ".04", 0},
    {GRID("es3", "textureLodOffset offset 1 0") "probe P .25 .5 .5 lod 1", ".22", 0},
    {GRID("es3", "textureLodOffset offset -2 0") SET("WRAP_S MIRRORED_REPEAT") "probe P .125 .25 .5 lod 0", ".02", 0},
    /* They are not divided by w. */
    {GRID("es3", "textureProjOffset offset 2 0") "probe P .25 .5 1 2", ".03", 0},
    {GRID("compat", "shadow2DProjOffset offset 3 -1") "probe P .25 .5 1 2", ".14", 0},
    /* Each of four offsets moves (i0, j0), which is (0, 0) here. */
    {GRID("core", "textureGatherOffsets offsets 0 0 3 0 1 1 -2 1") "probe P .25 .5 reference .5", ".01 .04 .12 .13", 0},
    {GRID("core", "textureGatherOffset offset 1 0") "probe P .25 .5 reference .5", ".12 .13 .03 .02", 0},
    /* u = -2 and v = 1 give i0 = -3 and i1 = -2, which mirror to 2 and 1. */
    {GRID("core", "textureGather") SET("WRAP_S MIRROR_CLAMP_TO_EDGE") "probe P -.5 .5 reference .5", ".13 .12 .02 .03", 0},
    {GRID("es3", "textureGather") SET("WRAP_S MIRROR_CLAMP_TO_EDGE") "probe P -.5 .5 reference .5", ".12:.13 .12:.13 .02:.03 .02:.03", 0},

    /* Views (8.18) count from their own first level and layer, and clamp to their own last. */
    {VIEWS("1") "probe P .25 0 .5 lod 0", ".12", 0},
    {VIEWS("1") "probe P .25 9 .5 lod 1", ".24", 0},
    {VIEWS("2") "probe P .5 0 .5 lod 0", ".23", 0},
    {VIEWS("2") "probe P .5 9 .5 lod 9", ".24", 0},
    /* They share their storage, and keep it when the original goes. */
    {VIEWS("2") "clear_depth 0 .75 level 2 layer 2\nprobe P .5 0 .5 lod 0", ".75", 0},
    {VIEWS("2") "recreate_texture 0 from 0\nclear_depth 0 .75 level 2 layer 2\nprobe P .5 0 .5 lod 0", ".23", 0},

    /* A unit holds one texture for each target, and a new texture has the initial state. */
    {ONE_TEXEL("", ".25") "texture 1 cube size 1\n" PLAIN_LOOKUP "bind_texture 1 unit 0\n" ANYWHERE, ".25", 0},
    {ONE_TEXEL("", ".25") PLAIN_LOOKUP "recreate_texture 0 from 0\nbind_texture 0 unit 0\n" ANYWHERE, "?", 0},
    {ONE_TEXEL("", ".25") "texture 1 2d size 2 1 levels 2\ndepths .5 .6 .7\n" PLAIN_LOOKUP
     "respecify 0 from 1\nprobe P .75 .5 .5", ".6", 0},
    /* Data is what its type can hold: 77/255, and 38/127 or before OpenGL 4.2 77/255 (2.3.5.1). */
    {ONE_TEXEL("format d32f type UNSIGNED_BYTE", ".301") PLAIN_LOOKUP ANYWHERE, ".30196", 0},
    {ONE_TEXEL("format d32f type BYTE", ".301") PLAIN_LOOKUP ANYWHERE, ".29921", 0},
    {ONE_TEXEL("format d32f type BYTE", ".301") PLAIN_LOOKUP ANYWHERE, ".29921:.30196", 33},
    {ONE_TEXEL("format d32f type SHORT", "-.5") PLAIN_LOOKUP ANYWHERE, ".0", 0},
    /* 7/16, give or take 1/16 pixel, less two slopes of 1/8, give or take 1/16 of that. Up to OpenGL 4.1
     * (3.6.4) the left edge may lose all of its offset to the clamp. */
    {SLOPE_WITH_OFFSET, ".16406:.21094", 42},
    {SLOPE_WITH_OFFSET, ".16406:.47656", 41},
    /* The last texel of a large texture. */
    {"api core\ntexture 0 2d size 2048 4\nfill .25\ndepths x 2047 y 3 .5\n" PLAIN_LOOKUP
     SET("MIN_FILTER NEAREST") "probe P .999756 .875 .5", ".5", 0},
};
// clang-format on

static Expected evaluate_on(const Scene *scene, int version)
{
    Caps caps = ideal_caps(scene->api, scene_needs(scene));
    caps.version = version ? version : caps.version;
    return evaluate(scene, &caps);
}

static void check_depths(const Trace *trace, const char *depths)
{
    ck_assert_pstr_eq(trace->remark, nullptr);
    for (const Range *depth = trace->depth; *depths; depth++) {
        char *rest = nullptr;
        const double low = strtod(depths, &rest),
                     high = *rest == ':' ? strtod(rest + 1, &rest) : low;
        ck_assert_msg(!(fabs(depth->low - low) > 1e-4) && !(fabs(depth->high - high) > 1e-4),
                      "%g:%g in place of %s", depth->low, depth->high, depths);
        depths = rest;
    }
}

START_TEST(the_right_depth_is_read)
{
    Scene *scene = scene_from_text(rows[_i].statements);
    Expected expected = evaluate_on(scene, rows[_i].version);
    const Legal *legal = expected.probes;
    Text reason = {};
    ck_assert_msg(validate(scene, &reason) == (*rows[_i].depths != '?'), "%s",
                  text_string(&reason));
    if (*rows[_i].depths == '?')
        ck_assert_int_eq(legal->width, 0);
    else if (*rows[_i].depths == '0')
        ck_assert(expected.traces->incomplete && legal->width && legal->value[0].high == 0);
    else
        check_depths(expected.traces, rows[_i].depths);
    text_free(&reason);
    expected_free(&expected);
    scene_free(scene);
}
END_TEST

#define LEGACY "api compat\nwhole_vector\ntexture 0 2d size 1\nfill .75\n"
#define RECTANGLE_UNDER_SAMPLER                                                                    \
    "api core\ntexture 0 rect size 1\nfill .75\nuniform 0 sampler2DRectShadow\nlookup 0 texture\n" \
    "sampler 0\nbind_sampler 0 unit 0\nset_sampler 0 TEXTURE_MIN_FILTER NEAREST\n"                 \
    "set_sampler 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"                                  \
    "set_sampler 0 TEXTURE_WRAP_S CLAMP_TO_EDGE\nset_sampler 0 TEXTURE_WRAP_T "                    \
    "CLAMP_TO_EDGE\n" ANYWHERE

/* A character for each component that is judged: 0, 1, d for the depth 0.75, and e for 0 or 1. */
// clang-format off
static const struct {
    const char *statements, *results;
    int version;
} results[] = {
    {ONE_TEXEL("", "1") PLAIN_LOOKUP "probe P .5 .5 1.5", "1", 41},
    {ONE_TEXEL("", "1") PLAIN_LOOKUP "probe P .5 .5 1.5", "e", 42},
    {ONE_TEXEL("", "1") PLAIN_LOOKUP "probe P .5 .5 1.5", "1", 43},
    {RECTANGLE_UNDER_SAMPLER, "", 41},
    {RECTANGLE_UNDER_SAMPLER, "1", 42},
    {LEGACY LOOKUP("sampler2DShadow", "shadow2D") "set_texture 0 DEPTH_TEXTURE_MODE ALPHA\n" ANYWHERE, "0001", 21},
    {LEGACY LOOKUP("sampler2DShadow", "shadow2D") "set_texture 0 DEPTH_TEXTURE_MODE ALPHA\n" ANYWHERE, "0001", 46},
    {LEGACY LOOKUP("sampler2D", "shadow2D") SET("COMPARE_MODE NONE") ANYWHERE, "ddd1", 46},
    {LEGACY LOOKUP("sampler2D", "shadow2D") "bind_texture none unit 0\n" ANYWHERE, "0001", 46},
    {ONE_TEXEL("", ".75") LOOKUP("sampler2D", "texture") SET("COMPARE_MODE NONE") SET("SWIZZLE_R ALPHA")
     SET("SWIZZLE_B RED") SET("SWIZZLE_A GREEN") ANYWHERE, "10d0", 0},
    {ONE_TEXEL("", ".75") LOOKUP("sampler2DShadow", "textureGather components yw") "probe P .5 .5 reference .5", "0101", 0},
    {ONE_TEXEL("", ".75") LOOKUP("sampler2DShadow", "textureGather") SET("SWIZZLE_R ONE") "probe P .5 .5 reference .5", "", 0},
};
// clang-format on

START_TEST(the_result_follows_the_version_and_the_state)
{
    Scene *scene = scene_from_text(results[_i].statements);
    Expected expected = evaluate_on(scene, results[_i].version);
    char said[5] = "";
    for (int i = 0; i < expected.probes->width; i++) {
        const Range value = expected.probes->value[i];
        said[i] = (char)(value.low != value.high         ? 'e'
                         : fabs(value.low - 0.75) < 1e-4 ? 'd'
                                                         : '0' + (int)value.low);
    }
    ck_assert_str_eq(said, results[_i].results);
    expected_free(&expected);
    scene_free(scene);
}
END_TEST

void add_texels_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_right_depth_is_read, 0, COUNT(rows));
    tcase_add_loop_test(tests, the_result_follows_the_version_and_the_state, 0, COUNT(results));
}
