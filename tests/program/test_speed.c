/* What spares time and memory must change no verdict. Nothing here is timed. */
#include "tests/program/shell.h"

#define SOME "'state.es3.*'"

START_TEST(quick_narrows_any_selection_to_the_listed_cases)
{
    shell(0, "grep -v '^#' '" SOURCE_FOLDER "/cases/quick.txt' | sort >listed; "
             "cts --quick --list | sort | cmp - listed && "
             "for k in 1 2; do cts --quick --list --shard $k/2; done | sort | cmp - listed && "
             "cts --list --quick " SOME " | sort >some && grep ^state.es3 listed | cmp - some");
    assert_contains(shell(2, "cts --quick $(cts --list | grep -vxFf listed | head -n 1)"),
                    "--quick leaves no case");
}
END_TEST

START_TEST(every_report_tells_a_quick_run_from_a_whole_one)
{
    const char *printed = shell(0, "cts --quick --junit j.xml --html r.html " SOME);
    assert_contains(printed, " quick cases\n");
    assert_contains(printed, "\nA quick run: ");
    shell(0, "grep -q 'name=\"selection\" value=\"quick\"' j.xml && grep -q 'A quick run' r.html");
    assert_contains(shell(0, "cts --compare results results"), " in a quick run");
}
END_TEST

START_TEST(a_long_run_starts_with_a_quick_case_and_a_few_names_keep_their_order)
{
#define FIRST "faulty crash_always --jobs 1 --fail-fast --trigger-time 0 "
    shell(1, FIRST "'storage.core.*'");
    shell(0, "cts --list --quick 'storage.core.*' | head -n 1 >first; "
             "cut -d, -f1 results/failures.csv | cmp - first");
    shell(1, FIRST "compare.core.function.less " BEFORE_CUBE);
    ck_assert_str_eq(shell(0, "cat results/failures.csv"), "compare.core.function.less,Crash\n");
}
END_TEST

START_TEST(scene_files_beyond_those_in_memory_are_read_again)
{
    shell(0, "mkdir d; cts --dump compare.es3.function.never >a; "
             "for n in $(seq 100 169); do cp a d/$n.scene; done; "
             "cts --dump compare.es3.function.less >d/last.scene");
    shell(1, "faulty less_mirrored --trigger-time 0 --scene d");
    ck_assert_str_eq(shell(0, "cat results/failures.csv"), "last,Fail\n");
    /* The list is read after the scenes, and a pipe holds the program there. */
    assert_contains(shell(2, "mkfifo list; { exec 3>list; echo >>d/last.scene; echo last >&3; } & "
                             "cts --scene d --caselist list"),
                    "d/last.scene has changed");
}
END_TEST

/* An EGL that prints E at each glGetError, and has glTexParameteri raise an error if $BAD is set.
 */
#define WATCHER                                                                                    \
    "cat >w.c <<'END' && cc -shared -fPIC w.c -Wl,--no-as-needed \"$FAULTY\" -ldl -o egl.so\n"     \
    "#include <dlfcn.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"           \
    "static int (*error)(void); static void (*set)(int, int, int);\n"                              \
    "static int ask(void) { FILE *f = fopen(\"asked\", \"a\"); fputs(\"E\\n\", f); fclose(f);\n"   \
    "  return error(); }\n"                                                                        \
    "static void bad(int a, int b, int c) { set(a, b, c); set(a, strtol(getenv(\"BAD\"), 0, 0), "  \
    "-1); }\n"                                                                                     \
    "void *eglGetProcAddress(const char *name) {\n"                                                \
    "  void *(*get)(const char *) = dlsym(dlopen(getenv(\"FAULTY\"), RTLD_NOW), __func__);\n"      \
    "  if (!strcmp(name, \"glGetError\")) return error = get(name), ask;\n"                        \
    "  if (!strcmp(name, \"glTexParameteri\") && getenv(\"BAD\")) return set = get(name), bad;\n"  \
    "  return get(name); }\nEND"
#define WATCHED "\"$PROGRAM\" --egl-library ./egl.so --jobs 1 --trigger-time 0 "

START_TEST(a_sound_driver_is_seldom_asked_for_errors)
{
    shell(0, WATCHER);
    shell(0, WATCHED "compare.es3.function.less && mv asked one");
    shell(0, WATCHED "compare.es3.function");
    ck_assert_str_eq(shell(0, "echo $(($(wc -l <asked) - $(wc -l <one)))"), "14\n"); /* 7 more */
}
END_TEST

START_TEST(an_error_is_put_down_to_its_call_in_every_case)
{
    static const struct {
        const char *parameter, *error;
    } errors[] = {{"1", "GL_INVALID_ENUM"}, {"0x813C" /* BASE_LEVEL */, "GL_INVALID_VALUE"}};
    shell(0, WATCHER);
    shell(1, "BAD=%s " WATCHED "--junit j.xml compare.es3.function", errors[_i].parameter);
    ck_assert_str_eq(shell(0, "grep -c '<failure.*observed %s from glTexParameteri with' j.xml",
                           errors[_i].error),
                     "8\n");
}
END_TEST

START_TEST(an_error_that_does_not_come_again_still_fails)
{
    assert_contains(shell(1, "faulty one_error --trigger-time 0 compare.es3.function.less"),
                    "GL_INVALID_VALUE from a call that did not raise it again");
}
END_TEST

START_TEST(where_most_cases_fail_a_listed_one_is_not_tried_alone_either)
{
#define BROKEN "faulty draw_nothing --jobs 1 --bisect --baseline b.txt --pictures none "
#define NOT_TRIED "xmllint --xpath '//testcase[contains(@name, \"weights.cube\")]' j.xml | grep 'Not tried alone'"
    shell(0, "echo " ON_CUBE ",Fail,build >b.txt; cts --list address.es3 history.es3 route.es3 "
             "storage.es3 | awk -F. 'seen[$1 $3]++ < 3' | head -n 40 >many");
    shell(1, BROKEN "--junit j.xml --caselist many " ON_CUBE);
    shell(0, NOT_TRIED);
    shell(1, BROKEN "--junit j.xml " THREE);
    shell(1, NOT_TRIED);
}
END_TEST

void add_speed_tests(TCase *tests)
{
    tcase_add_test(tests, quick_narrows_any_selection_to_the_listed_cases);
    tcase_add_test(tests, every_report_tells_a_quick_run_from_a_whole_one);
    tcase_add_test(tests, a_long_run_starts_with_a_quick_case_and_a_few_names_keep_their_order);
    tcase_add_test(tests, scene_files_beyond_those_in_memory_are_read_again);
    tcase_add_test(tests, where_most_cases_fail_a_listed_one_is_not_tried_alone_either);
    tcase_add_test(tests, a_sound_driver_is_seldom_asked_for_errors);
    tcase_add_loop_test(tests, an_error_is_put_down_to_its_call_in_every_case, 0, 2);
    tcase_add_test(tests, an_error_that_does_not_come_again_still_fails);
}
