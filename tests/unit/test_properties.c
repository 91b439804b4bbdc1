/* What must hold for any operands. The seeds are fixed. */
#include "tests/unit/scenes.h"

#include <stdlib.h>

enum { TRIALS = 400 };

static double between(unsigned short seed[3], double low, double high)
{
    return low + (high - low) * erand48(seed);
}

static Probe any_probe(unsigned short seed[3])
{
    return AT({between(seed, -1.5, 2.5), between(seed, -1.5, 2.5), between(seed, -2, 2)}, 0,
              between(seed, -0.2, 1.2), 1);
}

/* Holds if the model has the test's own result wherever it is certain, and it mostly is. */
typedef struct {
    int certain, lit;
} Agreement;

static void agree(Agreement *agreement, double said, bool lit)
{
    if (said == EITHER)
        return;
    ck_assert_double_eq(said, lit);
    agreement->certain++;
    agreement->lit += lit;
}

static void conclude_trials(const Agreement *agreement, Scene *scene)
{
    ck_assert_int_gt(agreement->certain, TRIALS * 2 / 3);
    ck_assert(agreement->lit > TRIALS / 8 && agreement->certain - agreement->lit > TRIALS / 8);
    scene_free(scene);
}

/* 16 x 8 texels that repeat, or a cube of 8 x 8. */
static Scene *patterned(Target target, unsigned takes)
{
    Scene *scene =
        small_scene(API_CORE, (Texture){.target = target}, RESULT_FLOAT, takes, nullptr, 0);
    set_wraps(scene, 0, TOKEN_REPEAT);
    return scene;
}

static double repeated_depth(const Scene *scene, const Probe *probe, int du, int dv)
{
    const int i = ((int)floor(probe->at.coord[0] * 16) + du + 160) % 16;
    const int j = ((int)floor(probe->at.coord[1] * 8) + dv + 160) % 8;
    return scene->textures[0].depths[16 * j + i];
}

START_TEST(a_projective_lookup_divides_by_any_w)
{
    unsigned short seed[3] = {1};
    Scene *scene = patterned(TARGET_2D, TAKES_W);
    Agreement agreement = {};
    for (int i = 0; i < TRIALS; i++) {
        const Probe probe = any_probe(seed);
        const double k = (i % 2 ? -1 : 1) * exp2(between(seed, -30, 30));
        const Probe scaled =
            AT({k * probe.at.coord[0], k * probe.at.coord[1]}, 0, k * probe.at.reference, k);
        agree(&agreement, model_says(scene, scaled),
              probe.at.reference <= repeated_depth(scene, &probe, 0, 0));
    }
    conclude_trials(&agreement, scene);
}
END_TEST

START_TEST(a_direction_of_any_length_follows_the_table)
{
    unsigned short seed[3] = {2};
    Scene *scene = patterned(TARGET_CUBE, 0);
    set_wraps(scene, 0, TOKEN_CLAMP_TO_EDGE);
    Agreement agreement = {};
    for (int i = 0; i < TRIALS; i++) {
        const double k = exp2(between(seed, -3, 8)), reference = between(seed, 0, 1);
        const double x = k * between(seed, -1, 1), y = k * between(seed, -1, 1),
                     z = k * between(seed, -1, 1);
        /* OpenGL 4.6, table 8.19: ma, sc and tc. */
        const double rows[CUBE_FACES][3] = {{x, -z, -y}, {-x, z, -y}, {y, x, z},
                                            {-y, x, -z}, {z, x, -y},  {-z, -x, -y}};
        int face = 0;
        for (int other = 1; other < CUBE_FACES; other++)
            face = rows[other][0] > rows[face][0] ? other : face;
        const int column = (int)(4 * (rows[face][1] / rows[face][0] + 1));
        const int row = (int)(4 * (rows[face][2] / rows[face][0] + 1));
        agree(&agreement, model_says(scene, AT({x, y, z}, 0, reference, 1)),
              reference <= scene->textures[0].depths[64 * face + 8 * row + column]);
    }
    conclude_trials(&agreement, scene);
}
END_TEST

START_TEST(an_offset_is_added_before_wrapping)
{
    unsigned short seed[3] = {3};
    Scene *scene = patterned(TARGET_2D, TAKES_OFFSET);
    Agreement agreement = {};
    for (int i = 0; i < TRIALS; i++) {
        const Probe probe = any_probe(seed);
        int *offset = scene->lookups[0].offsets[0];
        offset[0] = i % 16 - 8;
        offset[1] = i / 16 % 16 - 8;
        agree(&agreement, model_says(scene, probe),
              probe.at.reference <= repeated_depth(scene, &probe, offset[0], offset[1]));
    }
    conclude_trials(&agreement, scene);
}
END_TEST

static double as_half(double value)
{
    int exponent = 0;
    const double fraction = frexp(value, &exponent);
    return ldexp(trunc(ldexp(fraction, 11)), exponent - 11);
}

/* The references crowd around the depth, where rounding decides. */
START_TEST(half_floats_stay_within_the_margins_of_mediump)
{
    unsigned short seed[3] = {4};
    Scene *scene = small_scene(API_ES3, (Texture){}, RESULT_FLOAT, TAKES_W, nullptr, 0);
    set_wraps(scene, 0, TOKEN_REPEAT);
    scene->mediump = true;
    Agreement agreement = {};
    for (int i = 0; i < 4 * TRIALS; i++) {
        const Probe probe = AT(.coord = {between(seed, 0, 1), between(seed, 0, 1)});
        const double w = between(seed, 0.5, 4), x = w * probe.at.coord[0],
                     y = w * probe.at.coord[1];
        const double z = w * (repeated_depth(scene, &probe, 0, 0) + between(seed, -0.008, 0.008));
        const double scale = as_half(1 / as_half(w));
        const Probe rounded =
            AT(.coord = {as_half(as_half(x) * scale), as_half(as_half(y) * scale)});
        agree(&agreement, model_says(scene, AT({x, y}, 0, z, w)),
              as_half(as_half(z) * scale) <= repeated_depth(scene, &rounded, 0, 0));
    }
    conclude_trials(&agreement, scene);
}
END_TEST

static int decisive_probes(const Case *test, const Caps *caps)
{
    Scene *scene = model_scene(test, caps);
    Expected expected = evaluate(scene, caps);
    int count = 0;
    for (int i = 0; i < scene->probe_count; i++)
        count += is_decisive(&expected.probes[i]);
    expected_free(&expected);
    scene_free(scene);
    return count;
}

START_TEST(cases_stay_decisive_without_highp)
{
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++) {
        if (test->scene || test->params.api != API_ES2)
            continue;
        Caps caps = ideal_caps_for(test);
        const int before = decisive_probes(test, &caps);
        caps.present.has[REQUIRES_FRAGMENT_HIGHP] = false;
        caps.fragment_bits = 10;
        caps.fragment_range = 14;
        const int after = decisive_probes(test, &caps);
        /* Two products of matrices lose much more than one operand does. */
        const double share = strstr(test->name, ".loaded.fragment.") ? 0.4 : 0.75;
        ck_assert_msg(after >= share * before, "%s keeps %d of %d decisive probes", test->name,
                      after, before);
    }
}
END_TEST

START_TEST(the_ideal_result_is_always_legal)
{
    unsigned short seed[3] = {5};
    Scene *scene =
        small_scene(API_ES3, (Texture){.levels = ALL_LEVELS}, RESULT_FLOAT, TAKES_LOD, nullptr, 0);
    set_filters(scene, 0, TOKEN_LINEAR_MIPMAP_LINEAR, TOKEN_LINEAR);
    for (int i = 0; i < TRIALS; i++) {
        Probe probe = any_probe(seed);
        probe.lod = between(seed, -1, 5);
        const Legal legal = ask_model(scene, probe);
        ck_assert(legal.ideal.low >= legal.value[0].low - 1e-9 &&
                  legal.ideal.high <= legal.value[0].high + 1e-9);
    }
    scene_free(scene);
}
END_TEST

void add_properties_tests(TCase *tests)
{
    tcase_add_test(tests, a_projective_lookup_divides_by_any_w);
    tcase_add_test(tests, a_direction_of_any_length_follows_the_table);
    tcase_add_test(tests, an_offset_is_added_before_wrapping);
    tcase_add_test(tests, half_floats_stay_within_the_margins_of_mediump);
    tcase_add_test(tests, cases_stay_decisive_without_highp);
    tcase_add_test(tests, the_ideal_result_is_always_legal);
}
