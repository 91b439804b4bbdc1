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

/* Holds if the two agree wherever both are certain, and most are. */
typedef struct {
    int certain, lit;
} Agreement;

static void agree(Agreement *agreement, double a, double b)
{
    if ((a != 0 && a != 1) || (b != 0 && b != 1))
        return;
    ck_assert_double_eq(a, b);
    agreement->certain++;
    agreement->lit += a == 1;
}

static void conclude_trials(const Agreement *agreement, Scene *first, Scene *second)
{
    ck_assert_int_gt(agreement->certain, TRIALS * 3 / 4);
    ck_assert(agreement->lit > TRIALS / 8 && agreement->certain - agreement->lit > TRIALS / 8);
    scene_free(first);
    if (second)
        scene_free(second);
}

static Scene *patterned(Target target, unsigned takes)
{
    Scene *scene = small_scene(API_CORE, (Texture){.target = target}, RESULT_FLOAT, takes, NULL, 0);
    set_wraps(scene, 0, TOKEN_REPEAT);
    return scene;
}

START_TEST(scaling_p_changes_no_projective_result)
{
    unsigned short seed[3] = {1};
    Scene *projective = patterned(TARGET_2D, TAKES_W), *plain = patterned(TARGET_2D, 0);
    Agreement agreement = {0};
    for (int i = 0; i < TRIALS; i++) {
        const Probe probe = any_probe(seed);
        const double k = (i % 2 ? -1 : 1) * exp2(between(seed, -30, 30));
        const Probe scaled =
            AT({k * probe.at.coord[0], k * probe.at.coord[1]}, 0, k * probe.at.reference, k);
        agree(&agreement, model_says(plain, probe), model_says(projective, scaled));
    }
    conclude_trials(&agreement, projective, plain);
}
END_TEST

START_TEST(the_length_of_a_direction_changes_nothing)
{
    unsigned short seed[3] = {2};
    Scene *scene = patterned(TARGET_CUBE, 0);
    Agreement agreement = {0};
    for (int i = 0; i < TRIALS; i++) {
        const Probe probe = any_probe(seed);
        const double k = exp2(between(seed, -3, 8)), *c = probe.at.coord;
        agree(&agreement, model_says(scene, probe),
              model_says(scene, AT({k * c[0], k * c[1], k * c[2]}, 0, probe.at.reference, 1)));
    }
    conclude_trials(&agreement, scene, NULL);
}
END_TEST

START_TEST(an_offset_is_a_move_by_whole_texels)
{
    unsigned short seed[3] = {3};
    Scene *offset = patterned(TARGET_2D, TAKES_OFFSET), *plain = patterned(TARGET_2D, 0);
    Agreement agreement = {0};
    for (int i = 0; i < TRIALS; i++) {
        Probe probe = any_probe(seed);
        const int x = i % 16 - 8, y = i / 16 % 16 - 8;
        offset->lookups[0].offsets[0][0] = x;
        offset->lookups[0].offsets[0][1] = y;
        const double result = model_says(offset, probe);
        probe.at.coord[0] += x / 16.0;
        probe.at.coord[1] += y / 8.0;
        agree(&agreement, result, model_says(plain, probe));
    }
    conclude_trials(&agreement, offset, plain);
}
END_TEST

START_TEST(opposite_functions_add_up_to_one)
{
    unsigned short seed[3] = {4};
    Scene *scene = patterned(TARGET_2D_ARRAY, 0);
    Agreement agreement = {0};
    for (int i = 0; i < TRIALS; i++) {
        const Probe probe = any_probe(seed);
        set_texture(scene, 0, PARAM_FUNC, TOKEN_NEVER + i % FUNCTION_COUNT);
        const double result = model_says(scene, probe);
        set_texture(scene, 0, PARAM_FUNC, TOKEN_ALWAYS - i % FUNCTION_COUNT);
        agree(&agreement, result, 1 - model_says(scene, probe));
    }
    conclude_trials(&agreement, scene, NULL);
}
END_TEST

START_TEST(the_ideal_result_is_always_legal)
{
    unsigned short seed[3] = {5};
    Scene *scene =
        small_scene(API_ES3, (Texture){.levels = ALL_LEVELS}, RESULT_FLOAT, TAKES_LOD, NULL, 0);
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
    tcase_add_test(tests, scaling_p_changes_no_projective_result);
    tcase_add_test(tests, the_length_of_a_direction_changes_nothing);
    tcase_add_test(tests, an_offset_is_a_move_by_whole_texels);
    tcase_add_test(tests, opposite_functions_add_up_to_one);
    tcase_add_test(tests, the_ideal_result_is_always_legal);
}
