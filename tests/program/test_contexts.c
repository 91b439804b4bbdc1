/* Reaching a context: through the EGL of vendors, as the lawful driver imitates it, and on drivers
 * that offer one and then fail. */
#include "tests/program/shell.h"

/* Each API, with drawing into the frame after drawing into a texture. */
#define EACH_API                                                                                   \
    "state.es2.default level.es3.weights.2d render.es3.d24.draw render.core.d24.draw "             \
    "render.compat.d24.draw"

static const struct {
    const char *fault, *reason;
} breakages[] = {
    {"context_bad_alloc", "eglCreateContext failed with 0x3003 (EGL_BAD_ALLOC)"},
    {"current_bad_alloc", "eglMakeCurrent failed with 0x3003 (EGL_BAD_ALLOC)"},
    {"current_bad_match", "eglMakeCurrent failed with 0x3009 (EGL_BAD_MATCH)"},
    {"es3_bit_refused", "eglChooseConfig failed with 0x3004 (EGL_BAD_ATTRIBUTE)"},
    {"null_version", "GL_VERSION is NULL"},
    {"no_texture_units", "GL_MAX_TEXTURE_IMAGE_UNITS is 0, but OpenGL ES 3."},
};

START_TEST(a_broken_context_fails_its_cases)
{
    const char *printed =
        shell(1, "faulty %s level.es3.weights.2d level.core.weights.2d", breakages[_i].fault);
    assert_contains(printed, breakages[_i].reason);
    ck_assert_str_eq(last_line(printed), "1 passed, 1 failed, 0 skipped\n");
}
END_TEST

START_TEST(an_api_that_is_not_offered_skips)
{
    const char *printed = shell(0, "lawful no_context_versions level.es3.weights.2d "
                                   "level.core.weights.2d level.compat.weights.2d");
    assert_contains(printed, "a core profile needs EGL_KHR_create_context");
    ck_assert_str_eq(last_line(printed), "2 passed, 0 failed, 1 skipped\n");
}
END_TEST

START_TEST(a_context_that_needs_a_surface_skips_where_there_is_none)
{
    const char *printed =
        shell(0, "lawful no_pbuffers,surface_needed level.compat.weights.2d " BEFORE_CUBE);
    assert_contains(printed, "the context needs a surface");
    ck_assert_str_eq(last_line(printed), "1 passed, 0 failed, 1 skipped\n");
}
END_TEST

START_TEST(compat_gets_the_newest_version_from_a_driver_that_gives_what_is_asked)
{
    shell(0, "lawful '' --info >usual && lawful exact_versions --info >exact && diff usual exact");
}
END_TEST

static const struct {
    const char *choices, *options, *route;
} vendors[] = {
    {"no_core_addresses", "", "pbuffer, functions from libGLESv2.so.2"},
    {"no_core_addresses", "--gl-library libGL.so.1", "pbuffer, functions from libGL.so.1"},
    {"no_pbuffers", "", "framebuffer object, functions from eglGetProcAddress"},
    {"only_default_display", "", "default display"},
    {"only_devices", "", "device 0"},
    {"only_gbm", "--drm-node /dev/null", "gbm on /dev/null"},
    {"only_native_gbm", "--drm-node /dev/null", "gbm on /dev/null"},
    {"no_es3_bit", "", "pbuffer"},
    {"''", "--platform device", "device 0"},
    {"''", "--platform default", "default display"},
    {"''", "--platform surfaceless", "surfaceless platform"},
};

START_TEST(each_kind_of_egl_is_reached)
{
    assert_contains(shell(0, "lawful %s %s --info", vendors[_i].choices, vendors[_i].options),
                    vendors[_i].route);
    shell(0, "lawful %s %s " EACH_API, vendors[_i].choices, vendors[_i].options);
    ck_assert_str_eq(shell(0, "grep -v '\\.es2\\.' results/results.csv | cut -d, -f2 | uniq"),
                     "Pass\n");
}
END_TEST

static const struct {
    const char *command;
    int status;
    const char *message;
} refusals[] = {
    {"lawful only_devices --platform surfaceless", 3, "no EGL_MESA_platform_surfaceless"},
    {"lawful only_devices --platform default", 3, "default display: no display"},
    {"lawful only_gbm --drm-node missing", 3, "gbm on missing: No such file"},
    {"lawful only_devices --drm-node /dev/null", 3, "gbm on /dev/null: gbm_create_device failed"},
    {"cts --gles-library missing.so", 3, "cannot load missing.so"},
    {"cts --gl-library libm.so.6", 3, "libm.so.6 is not a GL library"},
    {"cts --platform gbm --device 0", 2, "--device cannot go with --platform gbm"},
    {"cts --device 0 --drm-node /dev/null", 2, "--device cannot go with --drm-node"},
    /* As the system's own libEGL.so.1, which has loaded and then fails. */
    {"GALLIUM_DRIVER=missing cts", 3, "eglInitialize failed with 0x3001 (EGL_NOT_INITIALIZED)"},
};

START_TEST(a_failure_says_what_was_tried)
{
    const char *printed = shell(refusals[_i].status, "%s " BEFORE_CUBE, refusals[_i].command);
    assert_contains(printed, refusals[_i].message);
    assert_lacks(printed, "apt-get");
}
END_TEST

START_TEST(verbose_shows_debug_messages)
{
    assert_lacks(shell(0, "cts state.es3.bad_call.negative_level"), "KHR_debug");
    assert_contains(shell(0, "cts --verbose state.es3.bad_call.negative_level"),
                    "KHR_debug: GL_INVALID_VALUE");
}
END_TEST

void add_contexts_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_broken_context_fails_its_cases, 0, COUNT(breakages));
    tcase_add_test(tests, an_api_that_is_not_offered_skips);
    tcase_add_test(tests, a_context_that_needs_a_surface_skips_where_there_is_none);
    tcase_add_test(tests, compat_gets_the_newest_version_from_a_driver_that_gives_what_is_asked);
    tcase_add_loop_test(tests, each_kind_of_egl_is_reached, 0, COUNT(vendors));
    tcase_add_loop_test(tests, a_failure_says_what_was_tried, 0, COUNT(refusals));
    tcase_add_test(tests, verbose_shows_debug_messages);
}
