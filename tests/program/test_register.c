/* --known-bugs, a user's folder of bugs, and their comments in a baseline. */
#include "tests/program/shell.h"

/* It passes on any Mesa. */
#define CUBE_SCENE                                                                                 \
    "api es3\\ntexture 0 TEXTURE_CUBE_MAP size 2 2\\nuniform 0 samplerCubeShadow\\n"               \
    "lookup 0 texture\\nset_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\\n"              \
    "set_texture 0 TEXTURE_MIN_FILTER NEAREST\\n"
#define HEADER "# shadow-cts bug 1\\n"

static void write_bug(const char *name, const char *comments)
{
    shell(0, "mkdir -p bugs && printf 'shadow-cts scene 1\\n%s" CUBE_SCENE "' >bugs/%s.scene",
          comments, name);
}

static const struct {
    const char *comments, *complaint;
} bad_files[] = {
    {"", "b.scene:1: a known bug needs the comment '# shadow-cts bug 1'"},
    {"# shadow-cts bug 2\\n", "b.scene:2: this program reads only"},
    {HEADER "# Title: T\\n", "b.scene:2: '# Bug: NAME' or"},
    {HEADER "# Bug: b\\n", "b.scene:2: '# Title: TEXT' must follow"},
    {HEADER "# Bug: Two Words\\n", "b.scene:3: 'Two Words' is no name"},
    {HEADER "# Bug: a\\n# Title: T\\n", "b.scene:3: bugs/a.scene is the bug 'a' already"},
    {HEADER "# Bug: b\\n# Titel: T\\n", "b.scene:4: 'Titel' is not one of: Bug,"},
    {HEADER "# Bug: b\\n# Certainty: sure\\n", "b.scene:4: 'sure' is not one of: mustpass"},
    {HEADER "# Bug: b\\n# Seen: llvmpipe\\n", "b.scene:4: 'llvmpipe' is not a renderer and"},
    {HEADER "# Bug: b\\n# Masked-by: c\\n# Title: T\\n", "b.scene:4: there is no other bug 'c'"},
    {HEADER "# Shows: c\\n", "b.scene:3: there is no bug 'c'"},
    {HEADER "# Shows: a\\n# Flags: own_process\\n", "b.scene:4: 'Flags:' belongs in the file"},
};

START_TEST(a_bad_file_is_refused_with_its_line)
{
    write_bug("a", HEADER "# Bug: a\\n# Title: T\\n");
    write_bug("b", bad_files[_i].comments);
    assert_contains(shell(2, "cts --bugs bugs --known-bugs"), bad_files[_i].complaint);
}
END_TEST

START_TEST(a_bug_is_named_only_for_its_own_symptom)
{
    write_bug("a",
              HEADER "# Bug: ours\\n# Title: Cubes\\n# Title: fail\\n# Workaround: Use 2D.\\n");
    write_bug("b", HEADER "# Bug: behind\\n# Title: T\\n# Masked-by: ours\\n");
    write_bug("c", HEADER "# Bug: a_value\\n# Title: T\\n# Symptom: value\\n");
    const char *printed = shell(1, "faulty crash_on_cubes --bugs bugs --known-bugs");
    assert_contains(printed, "\nours: Cubes fail. Way round: Use 2D.\n");
    assert_contains(printed, "run the suite: a_value");
    assert_contains(strstr(printed, "Hidden behind"), ", behind");
    assert_lacks(printed, "\nbehind:");
}
END_TEST

START_TEST(a_pass_says_nothing_of_a_bug_that_needs_a_translator)
{
    write_bug("a", HEADER "# Bug: zz_plain\\n# Title: T\\n# Seen: * 0.0\\n");
    write_bug("b", HEADER "# Bug: zz_hid\\n# Title: T\\n# Seen: * 0.0\\n# Flags: translated\\n");
    const char *printed = shell(0, "cts --bugs bugs --known-bugs | grep ^Gone");
    assert_contains(printed, "zz_plain");
    assert_lacks(printed, "zz_hid");
}
END_TEST

START_TEST(a_baseline_s_comments_follow_the_register)
{
    write_bug("a", HEADER "# Bug: ours\\n# Title: Cubes fail\\n# Spec: GL 8.13\\n");
    shell(0, "printf '# Bug ours: old\\n" ON_CUBE ",Fail\\n\\n# Bug of a neighbour\\n' >b.txt");
    shell(0, "cts --bugs bugs --write-baseline b.txt " BEFORE_CUBE);
    assert_contains(shell(0, "cat b.txt"),
                    "\n# Bug ours: Cubes fail (GL 8.13).\n" ON_CUBE ",Fail\n");
    shell(0, "cts --bugs bugs --write-baseline b.txt " ON_CUBE);
    assert_lacks(shell(0, "cat b.txt"), "Bug ours");
    assert_contains(shell(0, "cat b.txt"), "# Bug of a neighbour\n");
}
END_TEST

void add_register_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bad_file_is_refused_with_its_line, 0, COUNT(bad_files));
    tcase_add_test(tests, a_bug_is_named_only_for_its_own_symptom);
    tcase_add_test(tests, a_pass_says_nothing_of_a_bug_that_needs_a_translator);
    tcase_add_test(tests, a_baseline_s_comments_follow_the_register);
}
