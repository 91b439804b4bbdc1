/* The generator, and the shrinker against drivers that are no more than a rule. */
#include "suite/fuzz/edit.h"
#include "suite/fuzz/generate/generator.h"
#include "suite/model/judge.h"
#include "suite/scene/text/text.h"
#include "suite/triage/blame.h"
#include "suite/util/memory.h"
#include "tests/suites.h"

#include <stdlib.h>
#include <string.h>

static Caps ideal[API_COUNT];

static Generator *ideal_generator(uint64_t seed)
{
    return generator_new(seed, (const Caps *[]){&ideal[0], &ideal[1], &ideal[2], &ideal[3]});
}

static Text next_text(Generator *generator)
{
    Text text = {};
    Scene *scene = next_scene(generator);
    print_scene(&text, scene);
    scene_free(scene);
    return text;
}

START_TEST(a_seed_fixes_the_sequence)
{
    Generator *generators[] = {ideal_generator(7), ideal_generator(7), ideal_generator(8)};
    for (int i = 0; i < 20; i++) {
        Text texts[] = {next_text(generators[0]), next_text(generators[1]),
                        next_text(generators[2])};
        ck_assert(strcmp(texts[0].data, texts[1].data) == 0 &&
                  strcmp(texts[0].data, texts[2].data) != 0);
        for (int k = 0; k < COUNT(texts); k++)
            text_free(&texts[k]);
    }
    for (int k = 0; k < COUNT(generators); k++)
        generator_free(generators[k]);
}
END_TEST

static void assert_reads_back(const Scene *scene)
{
    Text text = {}, again = {}, error = {};
    print_scene(&text, scene);
    Scene *parsed = parse_scene("generated", &text, validate_structure, &error);
    ck_assert_msg(parsed, "%s", error.data);
    print_scene(&again, parsed);
    ck_assert(strcmp(text.data, again.data) == 0);
    scene_free(parsed);
    text_free(&text);
    text_free(&again);
}

START_TEST(scenes_are_valid_and_decisive_and_can_be_kept_as_text)
{
    Generator *generator = ideal_generator(1);
    for (int n = 0; n < 200; n++) {
        Scene *scene = next_scene(generator);
        ck_assert(scene_can_run(scene, &ideal[scene->api]));
        Expected expected = evaluate(scene, &ideal[scene->api]);
        int decisive = 0;
        for (int i = 0; i < scene->probe_count; i++)
            decisive += is_decisive(&expected.probes[i]);
        ck_assert(decisive && 10 * decisive >= 9 * scene->probe_count);
        assert_reads_back(scene);
        expected_free(&expected);
        scene_free(scene);
    }
    generator_free(generator);
}
END_TEST

static int seen_among(const Generator *generator, int first, int last)
{
    int seen = 0;
    for (int feature = first; feature <= last; feature++)
        seen += has_feature(&generator->pairs.met[feature], feature);
    return seen;
}

START_TEST(the_tables_are_reached)
{
    Generator *generator = ideal_generator(2);
    double early = 0;
    for (int n = 0; n < 1500; n++) {
        scene_free(next_scene(generator));
        early = n == 150 ? share_of_pairs(&generator->pairs, generator->caps) : early;
    }
#define SEEN(aspect) seen_among(generator, FEATURE_##aspect, LAST_FEATURE_##aspect)
    /* The default is no feature. */
    ck_assert_int_eq(SEEN(API), API_COUNT);
    ck_assert_int_eq(SEEN(STAGE), STAGE_COUNT - 1);
    ck_assert_int_eq(SEEN(TARGET), TARGET_COUNT - 1);
    ck_assert_int_eq(SEEN(FORMAT), FORMAT_COUNT - 1);
    ck_assert_int_gt(SEEN(PACKING), PACKING_COUNT / 2);
    ck_assert_int_gt(SEEN(BUILTIN), BUILTIN_COUNT * 2 / 3);
    ck_assert_int_gt(SEEN(ROUTE), ROUTE_COUNT * 2 / 3);
    ck_assert_int_gt(SEEN(LATE_STEP), STEP_KIND_COUNT * 2 / 3);
    ck_assert_int_gt(SEEN(LATE_PARAM), PARAM_COUNT * 2 / 3);
    ck_assert_double_gt(share_of_pairs(&generator->pairs, generator->caps), early);
    generator_free(generator);
}
END_TEST

/* Says whether a driver gets this probe wrong. */
typedef bool Rule(const Scene *scene, const Bound *bound, const Probe *probe);

static bool upper_levels_of_mutable_1d_arrays(const Scene *scene, const Bound *bound,
                                              const Probe *probe)
{
    return scene->api == API_CORE && bound->shape.target == TARGET_1D_ARRAY &&
           !bound->shape.immutable && !bound->shape.view.used &&
           builtin_compares(&probe_lookup(scene, probe)->builtin) && scene->kind == SCENE_PROBES &&
           aim_of(scene, probe, bound).level > 0;
}

static bool floats_outside_fragments(const Scene *scene, const Bound *bound, const Probe *)
{
    return scene->stage != STAGE_FRAGMENT && !formats[bound->shape.format].bits;
}

static bool sampler_objects_on_es3(const Scene *scene, const Bound *bound, const Probe *)
{
    return scene->api == API_ES3 && bound->by_sampler;
}

static bool any_other_function(const Scene *, const Bound *bound, const Probe *)
{
    return bound->texture != NO_OBJECT && bound->value[PARAM_MODE] != TOKEN_NONE &&
           bound->value[PARAM_FUNC] != TOKEN_LEQUAL && bound->value[PARAM_FUNC] != TOKEN_LESS;
}

static const struct {
    Rule *rule;
    const char *trigger;
} drivers[] = {
    {upper_levels_of_mutable_1d_arrays, "1D array, mutable storage, level 1; not on compat"},
    {floats_outside_fragments, "format d32f, vertex stage"},
    {sampler_objects_on_es3, "a sampler object; not on core or compat"},
    {any_other_function, "TEXTURE_COMPARE_FUNC GREATER"},
};

typedef struct {
    Rule *rule;
    int tries_left;
} RuledDriver;

static bool run_by_rule(void *state, const Scene *scene, Failure *failure)
{
    RuledDriver *driver = state;
    ck_assert(scene_can_run(scene, &ideal[scene->api]));
    Bound *bounds = bound_textures(scene, &ideal[scene->api]);
    *failure = (Failure){};
    for (int i = 0; i < scene->probe_count; i++) {
        failure->wrong[i] =
            bounds[i].complete && driver->rule(scene, &bounds[i], &scene->probes[i]);
        failure->symptom = failure->wrong[i] ? SYMPTOM_VALUE : failure->symptom;
    }
    free(bounds);
    return driver->tries_left-- > 0;
}

static Tester tester_for(RuledDriver *driver)
{
    return (Tester){run_by_rule, nullptr, driver, {&ideal[0], &ideal[1], &ideal[2], &ideal[3]}};
}

static Scene *next_failing(Generator *generator, Rule *rule, Failure *failure)
{
    for (;;) {
        Scene *scene = next_scene(generator);
        run_by_rule(&(RuledDriver){rule, 1}, scene, failure);
        if (failure->symptom)
            return scene;
        scene_free(scene);
    }
}

START_TEST(different_scenes_shrink_to_one_trigger_and_a_few_lines)
{
    Generator *generator = ideal_generator(3);
    RuledDriver driver = {drivers[_i].rule, 100000};
    const Tester tester = tester_for(&driver);
    const Testers testers = {tester, tester, nullptr};
    BugScenes bugs = {.testers = &testers}; /* with no known ones */
    for (int n = 0; n < 5; n++) {
        Failure failure;
        Scene *scene = next_failing(generator, driver.rule, &failure);
        Shrunk shrunk = shrink(scene, &failure, first_wrong_probe(scene, &failure), &tester);
        try_other_apis(&shrunk, &tester);
        const Scene *small = shrunk.scene;
        ck_assert(shrunk.minimal && small->probe_count == 1 && small->lookup_count == 1);
        ck_assert(small->texture_count == 1 && small->step_count <= 4);
        Text text = {};
        print_scene(&text, small);
        ck_assert_msg(strcmp(shrunk.words.data, drivers[_i].trigger) == 0, "%s from\n%s",
                      shrunk.words.data, text.data);
        text_free(&text);
        const Blame blame = blame_failure(&bugs, nullptr, scene, &failure, true);
        ck_assert(!blame.unfinished && blame.count == 1 && blames(&blame, bugs.items[0]));
        shrunk_free(&shrunk);
        scene_free(scene);
    }
    bug_scenes_free(&bugs);
    generator_free(generator);
}
END_TEST

START_TEST(a_shrink_that_is_cut_short_still_gives_a_failing_scene)
{
    Generator *generator = ideal_generator(4);
    RuledDriver driver = {floats_outside_fragments, 3};
    const Tester tester = tester_for(&driver);
    Failure failure;
    Scene *scene = next_failing(generator, driver.rule, &failure);
    Shrunk shrunk = shrink(scene, &failure, first_wrong_probe(scene, &failure), &tester);
    ck_assert(!shrunk.minimal && shrunk.scene->probe_count < scene->probe_count);
    run_by_rule(&driver, shrunk.scene, &failure);
    ck_assert_int_eq(failure.symptom, SYMPTOM_VALUE);
    shrunk_free(&shrunk);
    scene_free(scene);
    generator_free(generator);
}
END_TEST

static bool setting_the_function(const Scene *scene, const Bound *, const Probe *)
{
    EACH_STEP (step, scene)
        if (step_sets(step, PARAM_FUNC))
            return true;
    return false;
}

/* An empty trigger would explain every other bug too. */
START_TEST(a_setting_that_changes_nothing_is_part_of_a_trigger)
{
    RuledDriver driver = {setting_the_function, 100000};
    const Tester tester = tester_for(&driver);
    Scene *scene = scene_new(API_CORE);
    add_shadow_map(scene, (Texture){.format = usual_format(API_CORE)});
    set_texture(scene, 0, PARAM_FUNC, TOKEN_LEQUAL);
    straddle_at(scene, 0, (Aim){.u = 0.5, .v = 0.5});
    draw_probes(scene);
    complete_scene(scene);
    Failure failure;
    run_by_rule(&driver, scene, &failure);
    Shrunk shrunk = shrink(scene, &failure, 0, &tester);
    ck_assert_str_eq(shrunk.words.data, "TEXTURE_COMPARE_FUNC LEQUAL");
    shrunk_free(&shrunk);
    scene_free(scene);
}
END_TEST

static bool refuse_mirroring(void *, const Scene *scene, Failure *failure)
{
    *failure = (Failure){};
    EACH_STEP (step, scene)
        if (step_sets(step, step->param) && step->value == TOKEN_MIRRORED_REPEAT)
            failure->symptom = SYMPTOM_ERROR;
    return true;
}

START_TEST(an_error_from_a_setting_shrinks_to_it_whatever_object_it_was_on)
{
    Generator *generator = ideal_generator(6);
    const Tester tester = {
        refuse_mirroring, nullptr, nullptr, {&ideal[0], &ideal[1], &ideal[2], &ideal[3]}};
    for (int left = 12; left > 0;) {
        Scene *scene = next_scene(generator);
        Failure failure;
        refuse_mirroring(nullptr, scene, &failure);
        if (failure.symptom) {
            Shrunk shrunk = shrink(scene, &failure, NO_PROBE, &tester);
            Text text = {};
            print_scene(&text, shrunk.scene);
            ck_assert_msg(strcmp(shrunk.words.data, "TEXTURE_WRAP_S MIRRORED_REPEAT") == 0,
                          "%s from\n%s", shrunk.words.data, text.data);
            text_free(&text);
            shrunk_free(&shrunk);
            left--;
        }
        scene_free(scene);
    }
    generator_free(generator);
}
END_TEST

static bool two_bugs_about_programs(const Scene *scene, const Bound *, const Probe *)
{
    return scene->route[ROUTE_PROGRAM] == PROGRAM_PIPELINE_RELINKED_UNBOUND ||
           scene->route[ROUTE_PROGRAM] == PROGRAM_BINARY_OF_USED;
}

START_TEST(a_shrink_does_not_slip_into_the_bug_of_an_unrelated_route)
{
    Generator *generator = ideal_generator(5);
    RuledDriver driver = {two_bugs_about_programs, 100000};
    const Tester tester = tester_for(&driver);
    for (Route route = USUAL_ROUTE; route != PROGRAM_PIPELINE_RELINKED_UNBOUND;) {
        Failure failure;
        Scene *scene = next_failing(generator, driver.rule, &failure);
        Shrunk shrunk = shrink(scene, &failure, first_wrong_probe(scene, &failure), &tester);
        route = scene->route[ROUTE_PROGRAM];
        ck_assert_int_eq(shrunk.scene->route[ROUTE_PROGRAM], route);
        shrunk_free(&shrunk);
        scene_free(scene);
    }
    generator_free(generator);
}
END_TEST

void add_explore_tests(TCase *tests)
{
    for (Api api = 0; api < API_COUNT; api++)
        ideal[api] = ideal_caps(api, (Requirements)NO_NEEDS);
    tcase_add_test(tests, a_seed_fixes_the_sequence);
    tcase_add_test(tests, scenes_are_valid_and_decisive_and_can_be_kept_as_text);
    tcase_add_test(tests, the_tables_are_reached);
    tcase_add_loop_test(tests, different_scenes_shrink_to_one_trigger_and_a_few_lines, 0,
                        COUNT(drivers));
    tcase_add_test(tests, a_shrink_that_is_cut_short_still_gives_a_failing_scene);
    tcase_add_test(tests, a_setting_that_changes_nothing_is_part_of_a_trigger);
    tcase_add_test(tests, an_error_from_a_setting_shrinks_to_it_whatever_object_it_was_on);
    tcase_add_test(tests, a_shrink_does_not_slip_into_the_bug_of_an_unrelated_route);
}
