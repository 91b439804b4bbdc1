/* Signatures and digests, and the baselines that are shipped or were released. */
#include "suite/model/judge.h"
#include "suite/scene/text/text.h"
#include "suite/triage/baseline/baseline.h"
#include "suite/triage/baseline/case_digest.h"
#include "suite/triage/baseline/offers.h"
#include "suite/util/files.h"
#include "tests/suites.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* Its probes must give 1, 0 and 1. */
static Scene *three_probes(const char *first_reference)
{
    Text text = {}, error = {};
    text_add(&text,
             SCENE_HEADER "\napi es3\ntexture 0 TEXTURE_2D size 1 1\n  depths 0.5\n"
                          "uniform 0 sampler2DShadow\nlookup 0 texture\n"
                          "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"
                          "probe P 0.5 0.5 %s\nprobe P 0.5 0.5 0.75\nprobe P 0.5 0.5 0.25\n",
             first_reference);
    Scene *scene = parse_scene("scene", &text, validate_structure, &error);
    ck_assert_msg(scene, "%s", text_string(&error));
    text_free(&text);
    return scene;
}

static Signature signature_of(const uint8_t bytes[3])
{
    Scene *scene = three_probes("0.3");
    const Caps caps = caps_from(API_ES3, 30, " ");
    Expected expected = evaluate(scene, &caps);
    uint8_t pixels[3][4] = {{bytes[0]}, {bytes[1]}, {bytes[2]}};
    Signature signature = {};
    sign_results(&signature, scene, &expected,
                 &(Observed){.pixels = pixels, .answers = (double[4]){0}});
    expected_free(&expected);
    scene_free(scene);
    return signature;
}

static const struct {
    uint8_t was[3], now[3];
    const char *change;
} drawings[] = {
    {{127, 64, 192}, {128, 65, 191}, ""},
    {{127, 66, 192}, {127, 65, 192}, ""},
    {{127, 64, 192}, {127, 192, 192}, "1 wrong result, not 2"},
    {{127, 64, 64}, {127, 64, 192}, "2 wrong results, not 1"},
    {{127, 64, 192}, {192, 64, 127}, "as many wrong results, but not these"},
    {{127, 64, 192},
     {64, 64, 192},
     "wrong bytes of 127 to 127 with a mean of 127, not 64 to 64 and 64"},
};

START_TEST(a_signature_changes_with_the_bug_and_not_with_noise)
{
    const Signature was = signature_of(drawings[_i].was), now = signature_of(drawings[_i].now);
    Text change = {};
    ck_assert_int_eq(signatures_differ(&was, &now, &change), *drawings[_i].change != '\0');
    ck_assert_str_eq(text_string(&change), drawings[_i].change);
    text_free(&change);
}
END_TEST

static uint32_t digest_with(const char *first_reference)
{
    Run run = {};
    run.contexts[API_ES3].facts = (ContextFacts){{.available = true}, caps_from(API_ES3, 30, " ")};
    Scene *scene = three_probes(first_reference);
    const uint32_t digest = case_digest(&run, &(Case){.params.api = API_ES3, .scene = scene});
    scene_free(scene);
    return digest;
}

/* Users' files hold such fields, so these numbers must never change. */
START_TEST(what_a_line_stores_is_the_same_everywhere)
{
    const Expectation line = {STATUS_FAIL, FAILURE_VALUE,
                              signature_of((const uint8_t[]){127, 66, 192}), digest_with("0.3"),
                              .leeway = {}};
    Text text = {};
    write_expectation(&text, &line);
    ck_assert_str_eq(text.data,
                     ",Fail,value,wrong=2,at=94331d,borderline=1,bytes=66/96/127,case=752063");
    ck_assert_uint_eq(digest_with("0.30000000000000004"), line.digest);
    ck_assert_uint_ne(digest_with("0.3000001"), line.digest);
    text_free(&text);
}
END_TEST

/* It must open without a remark, and record what the driver offers. */
static Expectation *read_whole(const char *path)
{
    Text contents = {}, remarks = {};
    Expectation *listed = allocate(catalog()->count, sizeof *listed);
    Run run = {};
    Losses lost = {};
    for (Api api = 0; api < API_COUNT; api++)
        run.contexts[api].facts = (ContextFacts){{.available = true}, {.api = api}};
    ck_assert(read_file(path, &contents, &remarks));
    parse_baseline(path, &contents, listed, &remarks, &remarks);
    find_lost_offers(path, &contents, &run, &lost, &remarks);
    ck_assert_str_eq(text_string(&remarks), "");
    ck_assert_msg(lost.in[API_ES2], "%s has no offers: run `make baselines`", path);
    text_free(&lost.text);
    text_free(&contents);
    return listed;
}

static bool says_how(const Expectation *line)
{
    const bool has_route = line->digest && (line->signature.wrong || *line->signature.trouble);
    return line->leeway.varies || (has_route && (line->kind || line->status == STATUS_CRASH));
}

START_TEST(every_shipped_line_says_how_its_case_fails)
{
    glob_t files;
    ck_assert_int_eq(
        glob(SOURCE_FOLDER "/golden/baselines/{,no-pixels/}*.txt", GLOB_BRACE, nullptr, &files), 0);
    for (size_t file = 0; file < files.gl_pathc; file++) {
        Expectation *listed = read_whole(files.gl_pathv[file]);
        for (int i = 0; i < catalog()->count; i++)
            if (listed[i].status && listed[i].status != STATUS_TIMEOUT)
                ck_assert_msg(says_how(&listed[i]), "%s does not say how %s fails",
                              files.gl_pathv[file], catalog()->cases[i].name);
        free(listed);
    }
    globfree(&files);
}
END_TEST

START_TEST(the_second_release_s_baseline_opens_whole)
{
    Expectation *listed = read_whole(SOURCE_FOLDER "/tests/released/second/baseline.txt");
    int kinds = 0, crashes = 0;
    for (int i = 0; i < catalog()->count; i++) {
        kinds += listed[i].kind != FAILURE_NONE;
        crashes += listed[i].status == STATUS_CRASH;
    }
    ck_assert_int_eq(kinds, 165);
    ck_assert_int_eq(crashes, 5);
    free(listed);
}
END_TEST

void add_baseline_lines_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_signature_changes_with_the_bug_and_not_with_noise, 0,
                        COUNT(drawings));
    tcase_add_test(tests, what_a_line_stores_is_the_same_everywhere);
    tcase_add_test(tests, every_shipped_line_says_how_its_case_fails);
    tcase_add_test(tests, the_second_release_s_baseline_opens_whole);
}
