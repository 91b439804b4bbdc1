/* --resume takes results only from the same driver and suite. */
#include "tests/program/shell.h"

#define CASES " --jobs 1 --trigger-time 0 compare.es3.function"
#define ON(library) "\"$PROGRAM\" --egl-library " library CASES
#define SAME ON("./egl.so")
#define SCENES "\"$PROGRAM\" --egl-library ./egl.so --jobs 1 --trigger-time 0 --scene scenes"
#define BENEATH "SHADOW_BENEATH=./beneath.so " ON("\"$LAWFUL\"")
#define DUMP(function) "cts --dump compare.es3.function." function " >scenes/"

/* An EGL that loads late.so at its first sampler state, as a Vulkan layer or a compiler may be
 * loaded. */
#define LATE_LOADER                                                                                \
    "echo 'int build = 1;' | cc -shared -fPIC -xc - -o late.so && cat >late.c <<'END' && "         \
    "cc -shared -fPIC late.c -Wl,--no-as-needed \"$FAULTY\" -ldl -o egl.so\n"                      \
    "#include <dlfcn.h>\n#include <stdlib.h>\n#include <string.h>\n"                               \
    "static void (*real)(int, int, int);\n"                                                        \
    "static void set(int a, int b, int c) { dlopen(\"./late.so\", RTLD_NOW); real(a, b, c); }\n"   \
    "void *eglGetProcAddress(const char *name) {\n"                                                \
    "  void *(*get)(const char *) = dlsym(dlopen(getenv(\"FAULTY\"), RTLD_NOW), __func__);\n"      \
    "  if (strcmp(name, \"glTexParameteri\")) return get(name);\n"                                 \
    "  real = get(name); return set; }\nEND"

static const struct {
    const char *setup, *command, *change, *named;
} changes[] = {
    {"true", SAME, "echo >>egl.so;", "/egl.so"},
    {"cp egl.so beneath.so", BENEATH, "echo >>beneath.so;", "/beneath.so"},
    {LATE_LOADER, SAME, "echo >>late.so;", "/late.so"},
    {"cp \"$PROGRAM\" own", "./own --egl-library ./egl.so" CASES, "echo >>own;", "the program"},
    {"true", SAME, "SHADOW_FAULT=lequal_is_less", "SHADOW_FAULT"},
    {"true", SAME, "MESA_NO_ERROR=0", "MESA_NO_ERROR"},
    {"true", SAME " $more", "more='--timeout 99';", "--timeout"},
    {"true", SAME " $more", "more=\"--golden $GOLDEN\";", "--golden"},
    {"mkdir scenes; " DUMP("never") "a.scene; " DUMP(
         "less") "b.scene; cp scenes/a.scene scenes/c.scene",
     SCENES, DUMP("greater") "a.scene;", "/scenes/a.scene"},
};

static void stop_half_way(const char *setup, const char *command)
{
    shell(0, "cp \"$FAULTY\" egl.so; %s", setup);
    shell(1, "export SHADOW_FAULT=less_mirrored; %s --fail-fast", command);
}

START_TEST(a_change_that_could_alter_a_verdict_is_refused_and_named)
{
    stop_half_way(changes[_i].setup, changes[_i].command);
    shell(0, "cp results/journal.txt before");
    const char *printed = shell(2, "export SHADOW_FAULT=less_mirrored; %s %s --resume",
                                changes[_i].change, changes[_i].command);
    assert_contains(printed, "is of another driver or suite");
    assert_contains(printed, changes[_i].named);
    shell(0, "cmp before results/journal.txt");
}
END_TEST

START_TEST(a_new_login_or_a_new_copy_of_the_same_files_is_no_change)
{
    stop_half_way(LATE_LOADER, SAME);
    shell(0, "cp \"$PROGRAM\" copy; cp egl.so new; mv new egl.so");
    const char *printed = shell(1, "SHADOW_FAULT=less_mirrored TERM=new SSH_TTY=7 RUN_OF_TODAY=2 "
                                   "./copy --egl-library ./egl.so --resume" CASES);
    assert_contains(printed, "Resuming: 2 of the results");
    ck_assert_str_eq(last_line(printed), "6 passed, 2 failed, 0 skipped\n");
}
END_TEST

START_TEST(a_late_library_from_another_place_fails_the_run)
{
    stop_half_way(LATE_LOADER "\nmkdir a b; cp late.so a; echo >>late.so; mv late.so b; "
                              "ln -s a/late.so .",
                  SAME);
    assert_contains(shell(1, "ln -sf b/late.so .; SHADOW_FAULT=less_mirrored " SAME " --resume"),
                    "/a/late.so, and this one has ");
}
END_TEST

START_TEST(a_case_that_was_withheld_is_run)
{
    stop_half_way("echo never >skips", SAME " --skips skips");
    shell(1, "SHADOW_FAULT=less_mirrored " SAME " --resume");
    shell(0, "grep never,Pass results/results.csv");
}
END_TEST

START_TEST(a_failure_that_is_taken_is_still_held_to_its_line_of_the_baseline)
{
    shell(1,
          "faulty draw_nothing --trigger-time 0 --write-baseline b.txt compare.es3.function.less");
    stop_half_way("true", SAME);
    shell(1, "SHADOW_FAULT=less_mirrored " SAME " --resume --baseline b.txt");
    shell(0, "grep function.less,Fail results/failures.csv");
}
END_TEST

void add_resume_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_change_that_could_alter_a_verdict_is_refused_and_named, 0,
                        COUNT(changes));
    tcase_add_test(tests, a_new_login_or_a_new_copy_of_the_same_files_is_no_change);
    tcase_add_test(tests, a_late_library_from_another_place_fails_the_run);
    tcase_add_test(tests, a_failure_that_is_taken_is_still_held_to_its_line_of_the_baseline);
    tcase_add_test(tests, a_case_that_was_withheld_is_run);
}
