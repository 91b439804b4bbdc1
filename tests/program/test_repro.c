/* Reproducers of the scenes that need the less common calls and helpers. Those of each family
 * under a fault are in test_commands.c. */
#include "suite/catalog/catalog.h"
#include "suite/gl/routes/plan.h"
#include "suite/model/validate.h"
#include "suite/scene/needs.h"
#include "suite/scene/text/text.h"
#include "suite/scene/validate/conditions.h"
#include "suite/util/files.h"
#include "tests/program/shell.h"
#include "tests/unit/each_case.h"

static const char *const samples[] = {
    "bias.compat.shadow2dproj.attribute.transposed.orthographic",
    "block.core.std140.row_major_global.small.reports",
    "block.es3.storage_std430.row_major_block.non_square.reports",
    "stage.es3.compute.2d_array.texturegatheroffset",
    "stage.core.geometry.1d.textureprojgradoffset",
    "state.core.bad_value.sampler.fv",
    "state.es3.uniform_type.cube",
    "state.es3.undefined.not_finite",
    "state.core.view.array_as_cube",
    "render.core.with.d32f.reversed_z",
    "level.compat.limit.2d.unit_bias",
};

START_TEST(a_reproducer_builds_and_passes)
{
    shell(0, "cts --repro %s >repro.c && cc -std=c11 -pedantic -Wall -Wextra -Werror repro.c -lEGL",
          samples[_i]);
    const char *printed = shell(0, "./a.out");
    assert_contains(printed, "expected");
    assert_contains(printed, ": right\n");
}
END_TEST

START_TEST(one_can_be_written_without_a_driver)
{
    shell(0, "cts --egl-library ./later.so --repro " ON_CUBE " >repro.c && cc repro.c -ldl");
    assert_contains(shell(2, "./a.out"), "cannot run: ./later.so");
    assert_contains(shell(0, "cp \"$FAULTY\" later.so && ./a.out"), ": right\n");
}
END_TEST

START_TEST(one_does_not_blame_a_driver_that_lacks_what_it_needs)
{
    shell(0, "cts --repro builtin.core.cube.texturelod.operands >repro.c && cc repro.c -lEGL && "
             "./a.out");
    assert_contains(shell(2, "MESA_EXTENSION_OVERRIDE=-GL_EXT_texture_shadow_lod ./a.out"),
                    "the driver lacks GL_EXT_texture_shadow_lod");
    assert_contains(shell(0, "cts --repro bias.es2.transpose_error.shadow2dprojext >repro.c"),
                    "is skipped here, as it needs");
    assert_contains(shell(2, "cc -Wall -Werror repro.c -lEGL && ./a.out"), "not for this version");
}
END_TEST

/* Written on one lawful driver and run on another, which has other rules or less room. */
static const struct {
    const char *name, *written_on, *run_on;
    int status;
    const char *printed;
} moves[] = {
    {"found.core.signed_byte_data", "", "opengl_3_3", 2, "not for this version"},
    {"found.core.signed_byte_data", "opengl_3_3", "", 0, ": right"},
    {"clamp.scene", "", "opengl_4_2", 2, "not for this version"},
    {"clamp.scene", "", "opengl_3_3", 0, ": right"},
    {"compare.compat.2d.nearest.d24.order", "", "opengl_2_1,least_limits", 2, "it needs a GL_MAX_"},
    {"level.compat.weights.2d", "", "exact_versions", 0, ": right"},
};

START_TEST(one_judges_by_the_driver_that_it_runs_on_or_skips)
{
    shell(0, "cp " SOURCE_FOLDER "/tests/program/clamped_reference.scene clamp.scene");
    shell(0, "lawful '%s' --repro %s >repro.c && cc -Wall -Werror repro.c -ldl",
          moves[_i].written_on, moves[_i].name);
    assert_contains(shell(moves[_i].status, "SHADOW_CHOICES=%s ./a.out", moves[_i].run_on),
                    moves[_i].printed);
}
END_TEST

START_TEST(one_of_a_crash_crashes)
{
    shell(0, "faulty crash_on_cubes --repro " ON_CUBE " >repro.c && cc repro.c -lEGL && ./a.out");
    shell(128 + 11, "SHADOW_FAULT=crash_on_cubes LD_PRELOAD=\"$FAULTY\" ./a.out");
}
END_TEST

static const char *const approaches[][3] = {
    {"cts --device 0", "", "#define DEVICE 0\n"},
    {"cts --gles-library libGLESv2.so.2", "", "#define GL_LIBRARY \"libGLESv2.so.2\"\n"},
    {"lawful no_pbuffers", "SHADOW_CHOICES=no_pbuffers", "    make_frame();\n"},
    {"lawful no_es3_bit", "SHADOW_CHOICES=no_es3_bit", "_surfaceless"},
    {"lawful no_context_versions", "SHADOW_CHOICES=no_context_versions", "_surfaceless"},
    {"lawful only_gbm --drm-node /dev/null", "SHADOW_CHOICES=only_gbm", "DRM_NODE"},
    {"lawful only_native_gbm --drm-node /dev/null", "SHADOW_CHOICES=only_native_gbm", "DRM_NODE"},
};

START_TEST(one_reaches_the_driver_as_the_suite_did)
{
    shell(0, "%s --repro render.es3.d16.clear >repro.c", approaches[_i][0]);
    assert_contains(shell(0, "cat repro.c"), approaches[_i][2]);
    assert_contains(
        shell(0, "cc -std=c11 -pedantic -Wall -Wextra -Werror repro.c -lEGL -ldl && %s ./a.out",
              approaches[_i][1]),
        ": right\n");
}
END_TEST

START_TEST(one_for_a_missing_device_cannot_run)
{
    shell(0, "cts --device 31 --repro " ON_CUBE " >repro.c && cc repro.c -lEGL");
    assert_contains(shell(2, "./a.out"), "no such device");
}
END_TEST

START_TEST(one_of_a_bug_is_shrunk_and_opens_the_chosen_library)
{
    shell(0, "faulty less_mirrored --repro compare.es3.function.less >repro.c && cc repro.c -ldl");
    assert_contains(shell(0, "test $(wc -l <repro.c) -le 170 && cat repro.c"), "It needs: ");
    assert_lacks(shell(0, "cat repro.c"), "check_framebuffer");
    assert_contains(shell(1, "SHADOW_FAULT=less_mirrored ./a.out"), ": WRONG\n");
}
END_TEST

/* Enough to tell whether a route has changed the calls. */
static unsigned fingerprint(const Scene *scene)
{
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    Script *script = plan_scene(scene, &caps);
    unsigned sum = 0;
    for (const Call *call = script->calls; call < script->calls + script->first_cleanup; call++)
        sum = 31 * sum + call->function + (unsigned)(int64_t)call->args[1].number;
    script_free(script);
    return sum;
}

static bool take_if_it_shows(Scene *scene, Route route)
{
    const RouteKind kind = routes[route].kind;
    if (scene->route[kind])
        return false;
    const unsigned before = fingerprint(scene);
    Text reason = {};
    const bool taken =
        try_route(scene, route) && validate(scene, &reason) && fingerprint(scene) != before;
    scene->route[kind] = taken ? route : USUAL_ROUTE;
    text_free(&reason);
    return taken;
}

typedef struct {
    const char *name;
    Packing packing; /* for its block, which is then stored a second time */
    Route route;     /* that other routes build on */
    bool whole;      /* it keeps its own routes and block */
} Base;

/* Saves a scene that takes as many of the waiting routes as it can, and says whether it takes any.
 */
static bool save_with_routes(const Base *base, bool waiting[ROUTE_COUNT], int number)
{
    ck_assert_msg(find_case(base->name), "there is no case %s", base->name);
    Scene *scene = model_scene(find_case(base->name), nullptr);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        if (base->whole)
            waiting[scene->route[kind]] = false;
        else if (!is_shape(kind))
            scene->route[kind] = USUAL_ROUTE;
    }
    ck_assert(!base->route || try_route(scene, base->route));
    if (scene->block.member_count && !base->whole) {
        scene->block.packing = base->packing;
        if (base->packing == PACKING_NONE)
            scene->block.order = scene->block.global_order = 0;
        APPEND(scene->steps, scene->step_count, first_store(&scene->block));
    }
    bool takes_any = base->whole;
    for (Route route = USUAL_ROUTE + 1; route < ROUTE_COUNT; route++) {
        const bool taken = waiting[route] && take_if_it_shows(scene, route);
        waiting[route] &= !taken;
        takes_any |= taken;
    }
    Text text = {}, path = {};
    print_scene(&text, scene);
    text_add(&path, "routes%d.scene", number);
    ck_assert(!takes_any || write_file(path.data, &text, &text));
    text_free(&text);
    text_free(&path);
    scene_free(scene);
    return takes_any;
}

START_TEST(every_route_gives_the_suites_verdict)
{
    static const Base bases[] = {
        {.name = "block.core.std140.row_major_block.array.reads"},
        {.name = "block.core.std140.row_major_block.array.reads", .packing = PACKING_NONE},
        {.name = "render.core.d16.clear"},
        {.name = "bias.compat.shadow2dproj.columns.right.orthographic"},
        {.name = "bias.compat.shadow2dproj.columns.right.orthographic",
         .route = LANGUAGE_FIXED_FUNCTION},
        {.name = "compare.compat.function.less"},
        {.name = "state.core.sampler.min_lod"}};
    bool waiting[ROUTE_COUNT] = {false};
    for (Route route = USUAL_ROUTE + 1; route < ROUTE_COUNT; route++)
        waiting[route] = !is_shape(routes[route].kind);
    int count = 0;
    for (int i = 0; i < COUNT(bases); i++)
        while (save_with_routes(&bases[i], waiting, count))
            count++;
    /* The routes that ask for more of a scene start from a case of their own. */
    EACH_CASE (test) {
        Scene *sketch = sketch_case(test, nullptr);
        bool is_wanted = false;
        for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
            is_wanted |= waiting[sketch->route[kind]];
        scene_free(sketch);
        if (is_wanted)
            count += save_with_routes(&(Base){.name = test->name, .whole = true}, waiting, count);
    }
    Text left = {};
    for (Route route = USUAL_ROUTE + 1; route < ROUTE_COUNT; route++)
        if (waiting[route])
            text_add(&left, " %s", routes[route].name);
    ck_assert_msg(!left.length, "no scene takes these routes:%s", left.data);
    /* Mesa has program binaries only with its cache. */
    for (int i = 0; i < count; i += sweep_step())
        shell(0,
              "export MESA_SHADER_CACHE_DISABLE=false MESA_SHADER_CACHE_DIR=$PWD; "
              "cts --repro routes%d.scene >repro.c 2>said && "
              "cc -std=c11 -pedantic -Wall -Wextra -Werror repro.c -lEGL && { ./a.out >printed; "
              "case $? in 0) grep '^ . \\(Pass\\|Warn\\) on' repro.c && grep expected printed;; "
              "2) grep 'is skipped here' said;; "
              "*) grep '^ . Fail on' repro.c && grep expected printed;; esac; }",
              i);
}
END_TEST

static const char *const refusals[][2] = {
    {"shader_test --repro " ON_CUBE, "no depth texture on OpenGL ES"},
    {"shader_test --repro level.core.weights.cube", "no cube depth texture"},
    {"shader_test --repro render.core.d16.clear", "cannot change the depths"},
    {"webgl --repro level.core.weights.cube", "the scene is for core"},
    {"webgl --repro stage.es3.compute.2d_array.texturegatheroffset", "needs OpenGL ES 3.1"},
    {"webgl --repro state.es3.change.mode", "sampler and compare mode do not match"},
    {"pascal --repro " ON_CUBE, "--format takes c, shader_test, or webgl"},
    {"webgl " ON_CUBE, "--format goes with --repro"},
};

START_TEST(a_format_that_cannot_say_the_scene_says_why)
{
    assert_contains(shell(2, "cts --format %s >printed", refusals[_i][0]), refusals[_i][1]);
    shell(0, "test ! -s printed");
}
END_TEST

START_TEST(the_webgl_page_is_small_and_accounts_for_every_es3_case)
{
    shell(0, "cts --egl-library none --write-webgl page.html >log && "
             "test $(wc -c <page.html) -lt 5000000 && "
             "test $(($(sed -n 's/^Wrote.*: \\(.*\\) es3 cases, and \\(.*\\) left out/\\1+\\2/p' "
             "log))) = $(cts --list | grep -c '^[^.]*\\.es3\\.')");
    assert_contains(shell(2, "cts --write-webgl page.html level.core"), "none is selected");
    assert_contains(shell(2, "cts --write-webgl page.html stage.es3.compute"), "OpenGL ES 3.1");
    assert_contains(shell(2, "cts --write-webgl page.html/page.html"), "page.html");
    shell(0, "test $(wc -c <page.html) -gt 100000");
}
END_TEST

void add_repro_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_reproducer_builds_and_passes, 0, swept(COUNT(samples)));
    tcase_add_test(tests, one_can_be_written_without_a_driver);
    tcase_add_test(tests, one_does_not_blame_a_driver_that_lacks_what_it_needs);
    tcase_add_loop_test(tests, one_judges_by_the_driver_that_it_runs_on_or_skips, 0, COUNT(moves));
    tcase_add_test(tests, one_of_a_crash_crashes);
    tcase_add_loop_test(tests, one_reaches_the_driver_as_the_suite_did, 0, COUNT(approaches));
    tcase_add_test(tests, one_for_a_missing_device_cannot_run);
    tcase_add_test(tests, one_of_a_bug_is_shrunk_and_opens_the_chosen_library);
    tcase_add_test(tests, every_route_gives_the_suites_verdict);
    tcase_add_loop_test(tests, a_format_that_cannot_say_the_scene_says_why, 0, COUNT(refusals));
    tcase_add_test(tests, the_webgl_page_is_small_and_accounts_for_every_es3_case);
}
