/* Over all cases, without a driver. */
#include "suite/catalog/scene_files.h"
#include "suite/catalog/selection.h"
#include "suite/describe/explain.h"
#include "suite/export/repro.h"
#include "suite/model/golden.h"
#include "suite/scene/parts.h"
#include "suite/triage/baseline/baseline.h"
#include "suite/util/files.h"
#include "suite/util/png.h"
#include "tests/unit/each_case.h"
#include "tests/unit/scenes.h"

#include <glob.h>
#include <malloc.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

static Text contents_of(const char *path)
{
    Text contents = {}, error = {};
    ck_assert_msg(read_file(path, &contents, &error), "%s", error.data);
    return contents;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(a, b);
}

START_TEST(names_are_plain_and_unique_even_without_punctuation)
{
    char (*squeezed)[MAX_NAME] = allocate(catalog()->count, MAX_NAME);
    EACH_CASE (test) {
        const char *name = test->name;
        require(!name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_.")], test);
        require(!strstr(name, "..") && !strstr(name, ".info."), test);
        require(*test->topic->claim && strpbrk(test->topic->spec, "0123456789_"), test);
        for (char *out = squeezed[case_index(test)]; *name; name++)
            if (*name != '.' && *name != '_')
                *out++ = *name;
    }
    qsort(squeezed, (size_t)catalog()->count, MAX_NAME, compare_strings);
    for (int i = 1; i < catalog()->count; i++)
        ck_assert_str_ne(squeezed[i - 1], squeezed[i]);
    free(squeezed);
}
END_TEST

/* Where the specification leaves a lookup only one result, or a result that is no comparison.
 * A finding is shrunk to the probe that shows it. */
static bool allows_one_outcome(const Case *test, const Scene *scene)
{
    const char *name = test->name;
    return strcmp(test->family->name, "found") == 0 || strstr(name, ".function.never") ||
           strstr(name, ".function.always") || strstr(name, ".comparison_off.") ||
           !builtin_compares(&probe_lookup(scene, scene->probes)->builtin);
}

static void check_strength(const Case *test)
{
    Scene *scene = model_scene(test, nullptr);
    /* Later versions leave open what the depth mode does to a comparison. */
    const Caps caps = strstr(test->name, ".components.")
                          ? oldest_caps(scene->api, scene_needs(scene))
                          : ideal_caps(scene->api, scene_needs(scene));
    const int component = strstr(test->name, ".shadow2d.alpha") ? 3 : 0;
    Expected expected = evaluate(scene, &caps);
    int decisive = 0, lit = 0, answers = 0;
    for (int i = 0; i < scene->probe_count; i++) {
        decisive += is_decisive(&expected.probes[i]);
        lit += is_decisive(&expected.probes[i]) && expected.probes[i].value[component].low >= 1;
    }
    for (int i = 0; i < scene->step_count; i++)
        answers += step_has_answer(&scene->steps[i]);
    require(scene->probe_count ? decisive > 0 : answers > 0, test);
    require(!scene->probe_count || allows_one_outcome(test, scene) || (lit > 0 && lit < decisive),
            test);
    require(scene->kind != SCENE_PICTURE || 10 * decisive >= 9 * scene->probe_count, test);
    require(requirements_possible(scene->api, scene_needs(scene)), test);

    /* A driver that follows the model passes, and one that does nothing fails. */
    Observed observed = draw_like(scene, &expected);
    const Grades right = judge(scene, &expected, &observed);
    require(!any_is_wrong(&right), test);
    memset(observed.pixels, UNDRAWN_BYTE, (size_t)scene->probe_count * sizeof *observed.pixels);
    for (int i = 0; i < scene->step_count; i++)
        observed.answers[i] = 0;
    const Grades idle = judge(scene, &expected, &observed);
    require(any_is_wrong(&idle), test);
    observed_free(&observed);
    expected_free(&expected);
    scene_free(scene);
}

START_TEST(every_case_can_tell_right_from_wrong)
{
    EACH_CASE (test)
        check_strength(test);
}
END_TEST

START_TEST(every_case_can_be_explained_and_reproduced)
{
    for (int i = 0; i < catalog()->count; i += sweep_step()) {
        const Case *test = &catalog()->cases[i];
        const Caps caps = ideal_caps_for(test);
        Text text = {};
        write_explanation(&text, test);
        Scene *small = model_scene(test, &caps);
        Repro repro = {test, small, {.count = small->probe_count > 0}, caps, .trigger = ""};
        keep_probes(small, (const bool[MAX_PROBES]){true});
        require(write_repro(&text, &repro, REPRO_C, &text), test);
        scene_free(small);
        require(strstr(text.data, "  result:  ") || strstr(text.data, ": expect "), test);
        require(strstr(text.data, "    wrong += is_wrong("), test);
        require(!strstr(text.data, "(null)"), test);
        Scene *scene = arrange_case(test, &caps);
        require(scene_is_supported(scene, &caps, &text), test);
        scene_free(scene);
        text_free(&text);
    }
}
END_TEST

START_TEST(an_explanation_reaches_the_draw_after_a_change)
{
    Text text = {};
    write_explanation(&text, find_case("state.compat.result.intensity"));
    assert_contains(text.data, "in draw 1 of 3");
    assert_contains(text.data, "in draw 2 of 3");
    text_free(&text);
}
END_TEST

START_TEST(every_overload_has_a_case_in_every_stage)
{
    static bool probed[BUILTIN_COUNT][TARGET_COUNT][API_COUNT][STAGE_COUNT];
    EACH_CASE (test) {
        Scene *scene = arrange_case(test, nullptr);
        const Lookup *lookup = scene->probe_count ? probe_lookup(scene, scene->probes) : nullptr;
        for (int row = 0; row < BUILTIN_COUNT && lookup; row++)
            probed[row][lookup_target(scene, lookup)][scene->api][scene->stage] |=
                lookup->builtin.name == builtins[row].name;
        scene_free(scene);
    }
    for (int row = 0; row < BUILTIN_COUNT; row++) {
        int cases = 0;
        for (int i = 0; i < TARGET_COUNT * API_COUNT * STAGE_COUNT; i++) {
            const Target target = (Target)(i % TARGET_COUNT);
            const Api api = (Api)(i / TARGET_COUNT % API_COUNT);
            const Stage stage = (Stage)(i / TARGET_COUNT / API_COUNT);
            ck_assert_msg(probed[row][target][api][stage] ==
                              builtin_exists(&builtins[row], api, target, stage),
                          "%s on %s, %s, %s", builtins[row].name, targets[target].name,
                          apis[api].name, stages[stage].name);
            cases += probed[row][target][api][stage];
        }
        ck_assert_msg(cases, "%s has no case", builtins[row].name);
    }
}
END_TEST

/* Whether a driver that read 0 for the operand, or 1 for w, would fail. */
static bool operand_decides(const Scene *scene, const Observed *right, size_t operand, int offset)
{
    Scene *changed = scene_copy(scene);
    for (int i = 0; i < changed->probe_count; i++) {
        if (offset < 0)
            *(double *)((char *)&changed->probes[i] + operand) = operand == offsetof(Probe, at.w);
        else
            changed->probes[i].offset[offset % 2] =
                changed->lookups[changed->probes[i].lookup].offsets[offset / 2][offset % 2] = 0;
    }
    Expected expected = evaluate_ideally(changed);
    const Grades grades = judge(changed, &expected, right);
    expected_free(&expected);
    scene_free(changed);
    return any_is_wrong(&grades);
}

static void check_operands(const Case *test)
{
    const Builtin *builtin = &builtins[test->params.builtin];
    const TargetInfo *target = &targets[test->params.target];
    const bool has_levels = test->params.target != TARGET_RECT;
    Scene *scene = model_scene(test, nullptr);
    Expected expected = evaluate_ideally(scene);
    Observed right = draw_like(scene, &expected);
#define DECIDES(field, index)                                                                      \
    operand_decides(scene, &right, offsetof(Probe, field) + (size_t)(index) * sizeof(double), -1)
    require(DECIDES(at.reference, 0), test);
    require(!target->arrayed || DECIDES(at.layer, 0), test);
    require(!(builtin->takes & TAKES_W) || DECIDES(at.w, 0), test);
    require(!(builtin->takes & TAKES_LOD) || DECIDES(lod, 0), test);
    require(!(builtin->takes & TAKES_BIAS) || DECIDES(bias, 0), test);
    for (int i = 0; i < target->coordinates; i++) {
        require(DECIDES(at.coord, i), test);
        require(!(builtin->takes & TAKES_GRADIENTS) || !has_levels ||
                    (DECIDES(gradient, i) && DECIDES(gradient, 3 + i)),
                test);
    }
    const int offsets = builtin->takes & TAKES_FOUR_OFFSETS ? 8
                        : builtin->takes & (TAKES_OFFSET | TAKES_VARIABLE_OFFSET)
                            ? target->coordinates
                            : 0;
    for (int i = 0; i < offsets; i++)
        require(operand_decides(scene, &right, 0, i), test);
    observed_free(&right);
    expected_free(&expected);
    scene_free(scene);
}

START_TEST(every_operand_of_every_overload_decides_some_probe)
{
    int checked = 0;
    EACH_CASE (test) {
        const bool in_stage =
            strcmp(test->family->name, "stage") == 0 && !strstr(test->name, ".functions.");
        if ((in_stage || strstr(test->name, ".operands") == strrchr(test->name, '.')) &&
            builtin_compares(&builtins[test->params.builtin])) {
            check_operands(test);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 500);
}
END_TEST

static void draw_case(const Case *test, GoldenImage *image, char name[64])
{
    Scene *scene = model_scene(test, nullptr);
    snprintf(name, 64, "%s", scene->picture.golden);
    if (*name) {
        Expected expected = evaluate_ideally(scene);
        draw_golden(&expected, image);
        expected_free(&expected);
    }
    scene_free(scene);
}

START_TEST(the_model_still_draws_the_golden_pictures)
{
    static GoldenImage drawn, stored;
    int checked = 0;
    EACH_CASE (test) {
        char name[64];
        Text path = {}, error = {};
        draw_case(test, &drawn, name);
        if (!*name)
            continue;
        text_add(&path, SOURCE_FOLDER "/golden/%s.png", name);
        Text contents = contents_of(path.data);
        require(decode_golden(path.data, &contents, &stored, &error), test);
        require(memcmp(&drawn, &stored, sizeof drawn) == 0, test);
        checked++;
        text_free(&path);
        text_free(&contents);
    }
    ck_assert_int_gt(checked, 100);
}
END_TEST

START_TEST(a_transposed_or_missing_bias_gives_another_picture)
{
    static const char *const names[][2] = {
        {"bias.es2.shadow2dprojext.columns.right.perspective",
         "bias.es2.shadow2dprojext.columns.transposed.perspective"},
        {"bias.es2.shadow2dprojext.columns.right.orthographic",
         "bias.es2.shadow2dprojext.columns.transposed.orthographic"},
        {"bias.es2.shadow2dprojext.columns.right.perspective",
         "bias.es2.none.shadow2dprojext.perspective"},
        {"block.es3.scene.std140.row_major_block.matching",
         "block.es3.scene.std140.row_major_block.mismatched"}};
    static GoldenImage images[2];
    char golden[64];
    for (int i = 0; i < 2; i++)
        draw_case(find_case(names[_i][i]), &images[i], golden);
    int opposite = 0;
    for (int y = 0; y < GOLDEN_SIZE; y++)
        for (int x = 0; x < GOLDEN_SIZE; x++)
            opposite += abs(images[0].pixels[y][x] - images[1].pixels[y][x]) == GOLDEN_LIT;
    ck_assert_int_gt(opposite, GOLDEN_SIZE * GOLDEN_SIZE / 10);
}
END_TEST

START_TEST(a_copy_of_a_scene_can_grow)
{
    Scene *scene = scene_new(API_ES3);
    for (int count = 0; count < 40; count++) {
        Scene *copy = scene_copy(scene);
        for (int i = count; i < 2 * count + 2; i++) {
            add_probe(copy, (Probe){.lod = i});
            bind_texture(copy, 0, i);
        }
        for (int i = 0; i < copy->probe_count; i++)
            ck_assert(copy->probes[i].lod == i && copy->steps[i].object == i);
        ck_assert_uint_ge(malloc_usable_size(copy->probes),
                          (size_t)copy->probe_count * sizeof(Probe));
        scene_free(copy);
        add_probe(scene, (Probe){.lod = count});
        bind_texture(scene, 0, count);
    }
    scene_free(scene);
}
END_TEST

START_TEST(the_baselines_name_only_cases)
{
    glob_t files;
    ck_assert_int_eq(
        glob(SOURCE_FOLDER "/golden/baselines/{,no-pixels/}*.txt", GLOB_BRACE, nullptr, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Text contents = contents_of(files.gl_pathv[i]), problems = {};
        Expectation *listed = allocate(catalog()->count, sizeof *listed);
        parse_baseline(files.gl_pathv[i], &contents, listed, &problems, &problems);
        ck_assert_str_eq(text_string(&problems), "");
        free(listed);
        text_free(&contents);
    }
    globfree(&files);
}
END_TEST

START_TEST(the_docs_name_only_cases)
{
    glob_t files;
    regex_t regex;
    regmatch_t match;
    bool *set = new_case_set();
    regcomp(&regex, "[a-z]+\\.(es2|es3|core|compat|\\*)\\.[a-z0-9_.*]*[a-z0-9*]", REG_EXTENDED);
    ck_assert_int_eq(glob(SOURCE_FOLDER "/{docs/,}*.md", GLOB_BRACE, nullptr, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Text contents = contents_of(files.gl_pathv[i]);
        for (const char *at = contents.data; regexec(&regex, at, 1, &match, 0) == 0;
             at += match.rm_eo) {
            char pattern[2 * MAX_NAME];
            snprintf(pattern, sizeof pattern, "%.*s", match.rm_eo - match.rm_so, at + match.rm_so);
            if (has_scene_suffix(pattern)) /* the file of a kept scene */
                *strrchr(pattern, '.') = '\0';
            ck_assert_msg(mark_pattern(pattern, set), "%s: %s", files.gl_pathv[i], pattern);
        }
        text_free(&contents);
    }
    free(set);
    regfree(&regex);
    globfree(&files);
}
END_TEST

void add_catalog_tests(TCase *tests)
{
    tcase_add_test(tests, names_are_plain_and_unique_even_without_punctuation);
    tcase_add_test(tests, every_case_can_tell_right_from_wrong);
    tcase_add_test(tests, every_case_can_be_explained_and_reproduced);
    tcase_add_test(tests, an_explanation_reaches_the_draw_after_a_change);
    tcase_add_test(tests, every_overload_has_a_case_in_every_stage);
    tcase_add_test(tests, every_operand_of_every_overload_decides_some_probe);
    if (png_is_built_in)
        tcase_add_test(tests, the_model_still_draws_the_golden_pictures);
    tcase_add_loop_test(tests, a_transposed_or_missing_bias_gives_another_picture, 0, 4);
    tcase_add_test(tests, a_copy_of_a_scene_can_grow);
    tcase_add_test(tests, the_baselines_name_only_cases);
    tcase_add_test(tests, the_docs_name_only_cases);
}
