/* The model against values worked out on paper. */
#include "tests/unit/scenes.h"

START_TEST(functions_put_the_reference_on_the_left)
{
    /* Below, at and above the depth, for NEVER to ALWAYS. */
    static const char *const results[] = {"000", "100", "010", "110", "001", "101", "011", "111"};
    Scene *scene =
        small_scene(API_ES3, (Texture){.format = FORMAT_D32F}, RESULT_FLOAT, 0, DEPTHS(0.5));
    set_texture(scene, 0, PARAM_FUNC, TOKEN_NEVER + _i);
    for (int i = 0; i < 3; i++)
        EXPECT(scene, AT(.reference = 0.25 * (i + 1)), results[_i][i] - '0');
    scene_free(scene);
}
END_TEST

START_TEST(single_comparisons)
{
    static const struct {
        Api api;
        Format format;
        double depth, reference, result;
    } rows[] = {
        {API_ES3, FORMAT_D16, 1, 1.5, 1}, /* clamped to a tie */
        {API_ES3, FORMAT_D24S8, 1, 1.5, 1},
        {API_ES2, FORMAT_UNSIZED32, 1, 1.5, 1},
        {API_ES3, FORMAT_D32F, 1, 1.5, 0},            /* not clamped */
        {API_ES3, FORMAT_D32F, 2, 1.5, 0},            /* but the upload was */
        {API_CORE, FORMAT_UNSIZED32, 1, 1.5, EITHER}, /* may be stored as float */
        {API_ES3, FORMAT_D24, 0.5, 0.5, EITHER},      /* 0.5 is no fixed-point code */
        {API_ES3, FORMAT_D16, 0.3, 0.3 + 0x1p-14, 0},
        {API_ES3, FORMAT_D16, 0.3, 0.3 - 0x1p-14, 1},
        {API_ES3, FORMAT_D16, 0.3, 0.3 + 0x1p-17, EITHER},
        {API_ES3, FORMAT_D16, 0.5, NAN, UNDEFINED},
    };
    for (int i = 0; i < COUNT(rows); i++) {
        Scene *scene = small_scene(rows[i].api, (Texture){.format = rows[i].format}, RESULT_FLOAT,
                                   0, &rows[i].depth, 1);
        ck_assert_msg(model_says(scene, AT(.reference = rows[i].reference)) == rows[i].result,
                      "row %d", i);
        scene_free(scene);
    }
}
END_TEST

START_TEST(projection_divides_all_three)
{
    Scene *scene =
        small_scene(API_ES2, (Texture){.format = FORMAT_UNSIZED16, .width = 2, .height = 1},
                    RESULT_FLOAT, TAKES_W, DEPTHS(0.5, 0.1));
    EXPECT(scene, AT({0.6, 1}, 0, 0.8, 2), 1);      /* texel 0, 0.4 <= 0.5 */
    EXPECT(scene, AT({1.6, 1}, 0, 0.8, 2), 0);      /* texel 1 */
    EXPECT(scene, AT({0.1, 0.25}, 0, 0.3, 0.5), 0); /* 0.6 > 0.5 */
    EXPECT(scene, AT({-0.6, -1}, 0, -0.8, -2), 1);
    EXPECT(scene, AT({0.6, 1}, 0, 0.8, 0), UNDEFINED);
    scene_free(scene);
}
END_TEST

START_TEST(wrap_modes)
{
    /* The texel of four that indices -5 to 8 read; b is the border. */
    static const struct {
        Token wrap;
        const char *texels;
    } rows[] = {{TOKEN_REPEAT, "30123012301230"},
                {TOKEN_CLAMP_TO_EDGE, "00000012333333"},
                {TOKEN_MIRRORED_REPEAT, "33210012332100"},
                {TOKEN_CLAMP_TO_BORDER, "bbbbb0123bbbbb"},
                {TOKEN_MIRROR_CLAMP_TO_EDGE, "33210012333333"},
                {TOKEN_MIRROR_CLAMP_EXT, "33210012333333"},
                {TOKEN_MIRROR_CLAMP_TO_BORDER_EXT, "b32100123bbbbb"}};
    Scene *scene =
        small_scene(_i < 5 ? API_CORE : API_COMPAT, (Texture){.width = 4, .height = 1},
                    _i < 5 ? RESULT_FLOAT : RESULT_LEGACY, 0, DEPTHS(0.1, 0.2, 0.3, 0.4));
    set_texture(scene, 0, PARAM_WRAP_S, rows[_i].wrap);
    set_texture(scene, 0, PARAM_BORDER, 0.9);
    for (int i = 0; i < 14; i++) {
        const double depth =
            rows[_i].texels[i] == 'b' ? 0.9 : (rows[_i].texels[i] - '0' + 1) / 10.0;
        EXPECT(scene, AT({(i - 4.5) / 4, 0.5}, .reference = depth - 0.05), 1);
        EXPECT(scene, AT({(i - 4.5) / 4, 0.5}, .reference = depth + 0.05), 0);
    }
    scene_free(scene);
}
END_TEST

START_TEST(layers_round_and_clamp)
{
    const Texture shape = {.target = TARGET_2D_ARRAY, .width = 1, .height = 1, .layers = 3};
    Scene *scene = small_scene(API_ES3, shape, RESULT_FLOAT, 0, DEPTHS(0.25, 0.75, 0.25));
    const double layers[] = {-3, 0.49, 0.5, 0.51, 1.49, 1.5, 9},
                 results[] = {0, 0, EITHER, 1, 1, 0, 0};
    for (int i = 0; i < COUNT(layers); i++)
        EXPECT(scene, AT({0.5, 0.5}, layers[i], 0.5, 1), results[i]);
    scene_free(scene);
}
END_TEST

START_TEST(cube_faces_follow_the_table)
{
    /* For each face, a direction into its texel (1, 0): sc = 0.5 and tc = -0.5. */
    static const double directions[CUBE_FACES][3] = {{1, .5, -.5}, {-1, .5, .5}, {.5, 1, -.5},
                                                     {.5, -1, .5}, {.5, .5, 1},  {-.5, .5, -1}};
    Scene *scene = small_scene(API_ES3, (Texture){.target = TARGET_CUBE, .width = 2}, RESULT_FLOAT,
                               0, DEPTHS(0.25));
    set_texel(scene, 0, (Texel){0, _i, 1, 0}, 0.75);
    for (int face = 0; face < CUBE_FACES; face++) {
        const double *d = directions[face];
        EXPECT(scene, AT({3 * d[0], 3 * d[1], 3 * d[2]}, .reference = 0.5), face == _i);
    }
    scene_free(scene);
}
END_TEST

START_TEST(gather_order)
{
    /* The component that reads texels (0,0), (1,0), (0,1) and (1,1). */
    static const int components[] = {3, 2, 0, 1};
    Scene *scene =
        small_scene(API_ES3, (Texture){.width = 2, .height = 2}, RESULT_GATHER, 0, DEPTHS(0.25));
    set_texel(scene, 0, (Texel){0, 0, _i % 2, _i / 2}, 0.75);
    const Legal legal = ask_model(scene, AT({0.5, 0.5}, .reference = 0.5));
    for (int i = 0; i < 4; i++)
        ck_assert_double_eq(middle(legal.value[i]), i == components[_i]);
    scene_free(scene);
}
END_TEST

START_TEST(a_gather_may_average_the_results_at_a_corner)
{
    Scene *scene = small_scene(API_ES3, (Texture){.target = TARGET_CUBE, .width = 2}, RESULT_GATHER,
                               0, DEPTHS(0.25));
    const Probe corner = AT({1, 0.95, -0.95}, .reference = 0.5);
    ck_assert(ask_model(scene, corner).whole);
    set_texel(scene, 0, (Texel){0, 0, 1, 0}, 0.75);
    ck_assert(!ask_model(scene, corner).whole);
    scene_free(scene);
}
END_TEST

START_TEST(levels)
{
    const Texture shape = {.width = 2, .height = 2, .levels = 2};
    Scene *scene =
        small_scene(API_ES3, shape, RESULT_FLOAT, TAKES_LOD, DEPTHS(0.25, 0.25, 0.25, 0.25, 0.75));
    const double lods[] = {-1, 0.4, 0.5, 0.6, 7}, results[] = {0, 0, EITHER, 1, 1};
    for (int i = 0; i < COUNT(lods); i++)
        EXPECT(scene, ((Probe){.at = {{0.25, 0.25}, .reference = 0.5}, .lod = lods[i]}),
               results[i]);
    set_texture(scene, 0, PARAM_MAX_LOD, 0.25);
    EXPECT(scene, ((Probe){.at = {{0.25, 0.25}, .reference = 0.5}, .lod = 1}), 0);
    set_texture(scene, 0, PARAM_BASE_LEVEL, 1);
    EXPECT(scene, AT({0.25, 0.25}, .reference = 0.5), 1);
    scene_free(scene);
}
END_TEST

START_TEST(linear_is_free_at_an_edge_and_graded)
{
    Scene *scene = small_scene(API_ES3, (Texture){.width = 8, .height = 1}, RESULT_FLOAT, 0,
                               DEPTHS(0.25, 0.25, 0.25, 0.25, 0.75, 0.75, 0.75, 0.75));
    set_filters(scene, 0, TOKEN_LINEAR, TOKEN_LINEAR);
    EXPECT(scene, AT({2 / 8.0, 0.5}, .reference = 0.5), 0);
    EXPECT(scene, AT({6 / 8.0, 0.5}, .reference = 0.5), 1);
    const Legal legal = ask_model(scene, AT({3.75 / 8, 0.5}, .reference = 0.5));
    ck_assert(legal.graded && !legal.whole && legal.value[0].low == 0 && legal.value[0].high == 1);
    ck_assert_double_eq_tol(middle(legal.ideal), 0.25, 1e-9);

    add_probe(scene, AT({3.75 / 8, 0.5}, .reference = 0.5));
    const Expected expected = {
        .probes = &(Legal){legal.width, {legal.value[0]}, false, true, legal.ideal}};
    const uint8_t bytes[] = {96, 64, 192, 200, UNDRAWN_BYTE};
    const Grade grades[] = {GRADE_RIGHT, GRADE_COARSE, GRADE_COARSE, GRADE_WRONG, GRADE_WRONG};
    for (int i = 0; i < COUNT(bytes); i++)
        ck_assert_int_eq(
            grade_probe(scene, &expected, &(Observed){.pixels = (uint8_t[1][4]){{bytes[i]}}}, 0),
            grades[i]);
    scene_free(scene);
}
END_TEST

START_TEST(state_decides_between_a_result_zero_and_nothing)
{
    Scene *scene = small_scene(API_ES3, (Texture){}, RESULT_FLOAT, 0, DEPTHS(0.75));
    const Probe probe = AT({0.5, 0.5}, .reference = 0.5);
    EXPECT(scene, probe, 1);
    set_texture(scene, 0, PARAM_MIN_FILTER, TOKEN_NEAREST_MIPMAP_NEAREST);
    EXPECT(scene, probe, 0); /* incomplete */
    bind_sampler(scene, 0, add_sampler_object(scene));
    EXPECT(scene, probe, UNDEFINED); /* the sampler's own mode is NONE */
    set_sampler(scene, 0, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    set_sampler(scene, 0, PARAM_MIN_FILTER, TOKEN_NEAREST);
    EXPECT(scene, probe, 1);
    set_texture(scene, 0, PARAM_SWIZZLE_R, TOKEN_GREEN);
    EXPECT(scene, probe, 0);
    scene_free(scene);
}
END_TEST

START_TEST(plain_es2_repeats_only_powers_of_two)
{
    Scene *scene =
        small_scene(API_ES2, (Texture){.format = FORMAT_UNSIZED16, .width = 4, .height = 3 + _i},
                    RESULT_FLOAT, 0, DEPTHS(0.5));
    const Probe probe = AT(.reference = 0.25);
    scene->required.has[REQUIRES_LIMITED_NPOT] = true;
    EXPECT(scene, probe, 1);
    set_texture(scene, 0, PARAM_WRAP_S, TOKEN_REPEAT);
    EXPECT(scene, probe, _i); /* 4 x 3 is incomplete, and 4 x 4 is not */
    scene->required.has[REQUIRES_LIMITED_NPOT] = false;
    EXPECT(scene, probe, 1);
    scene_free(scene);
}
END_TEST

START_TEST(a_drawn_plane_has_its_window_depth)
{
    /* z = x over the left half, so column 1 of 4 has z = -0.25, and depth 0.2 + 0.4 * 0.375. */
    Scene *scene =
        small_scene(API_ES3, (Texture){.width = 4, .height = 4}, RESULT_FLOAT, 0, DEPTHS(0));
    DepthPass pass = usual_pass();
    pass.near = 0.2;
    pass.far = 0.6;
    pass.polygons[pass.polygon_count++] =
        (Polygon){4, {{-1, -1, -1, 1}, {0, -1, 0, 1}, {0, 1, 0, 1}, {-1, 1, -1, 1}}};
    clear_depth(scene, 0, (Texel){}, 0.9);
    draw_depth(scene, 0, (Texel){}, &pass);
    EXPECT(scene, AT({0.375, 0.625}, .reference = 0.34), 1);
    EXPECT(scene, AT({0.375, 0.625}, .reference = 0.36), 0);
    EXPECT(scene, AT({0.625, 0.625}, .reference = 0.89), 1);
    scene_free(scene);
}
END_TEST

START_TEST(the_bias_matrix_both_ways)
{
    const MatrixData listing = matrix_data(&bias_matrix, ORDER_COLUMN_MAJOR);
    ck_assert(listing.number[12] == 0.5 && listing.number[13] == 0.5 && listing.number[14] == 0.5 &&
              listing.number[3] == 0);
    const Matrix transposed = matrix_from_data(&listing, ORDER_ROW_MAJOR);
    const Vector point = {0.5, 0, 0.5, 1};
    const Vector right = matrix_apply(&bias_matrix, point),
                 wrong = matrix_apply(&transposed, point);
    ck_assert(right.x == 0.75 && right.y == 0.5 && right.z == 0.75 && right.w == 1);
    ck_assert(wrong.x == 0.25 && wrong.y == 0 && wrong.z == 0.25 && wrong.w == 1.5);
}
END_TEST

void add_model_tests(TCase *tests)
{
    tcase_add_loop_test(tests, functions_put_the_reference_on_the_left, 0, FUNCTION_COUNT);
    tcase_add_test(tests, single_comparisons);
    tcase_add_test(tests, projection_divides_all_three);
    tcase_add_loop_test(tests, wrap_modes, 0, 7);
    tcase_add_test(tests, layers_round_and_clamp);
    tcase_add_loop_test(tests, cube_faces_follow_the_table, 0, CUBE_FACES);
    tcase_add_loop_test(tests, gather_order, 0, 4);
    tcase_add_test(tests, a_gather_may_average_the_results_at_a_corner);
    tcase_add_test(tests, levels);
    tcase_add_test(tests, linear_is_free_at_an_edge_and_graded);
    tcase_add_test(tests, state_decides_between_a_result_zero_and_nothing);
    tcase_add_loop_test(tests, plain_es2_repeats_only_powers_of_two, 0, 2);
    tcase_add_test(tests, a_drawn_plane_has_its_window_depth);
    tcase_add_test(tests, the_bias_matrix_both_ways);
}
