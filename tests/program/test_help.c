/* --help, the man page, the manual and the completion say the same. */
#include "suite/cli/option_table.h"
#include "tests/program/shell.h"

#define DOCS "'" SOURCE_FOLDER "/docs'"
#define EACH_LISTED(row)                                                                           \
    for (const Option *(row) = option_table; (row) < option_table + option_count; (row)++)         \
        if ((row)->name && (row)->help)

START_TEST(the_man_page_has_the_same_options_under_the_same_headings)
{
    shell(0,
          "cts --help | sed -n 's/^\\([A-Z][^(:]*[a-z]\\)\\( (.*\\)*:$/\\1/p; "
          "s/^  \\(--[a-z-]*\\).*/\\1/p' >help; grep -qx Reports help && grep -qxe --junit help");
    shell(0, "tr -d '\\\\' <" DOCS "/shadow-cts.1 | sed -n '/^.SH OPTIONS/,/^.SH EXIT/{s/^.SS //p; "
             "s/^.BI* \\(--[a-z-]*\\).*/\\1/p}' | diff help -");
}
END_TEST

START_TEST(the_manual_has_every_option)
{
    EACH_LISTED (row)
        shell(0, "grep -qe '`--%s[ `]' " DOCS "/usage.md", row->name);
}
END_TEST

static const char *complete(const char *before, const char *word)
{
    return shell(
        0,
        "bash -c 'source \"$1\"/shadow-cts.bash; compopt() { echo $2; }; COMP_CWORD=2; "
        "COMP_WORDS=(\"$PROGRAM\" \"$2\" \"$3\"); _shadow_cts; echo \"${COMPREPLY[*]} \"' - " DOCS
        " '%s' '%s'",
        before, word);
}

START_TEST(the_completion_knows_every_option_and_what_it_takes)
{
    Text options = {}, option = {};
    text_add(&options, "%s", complete("cube", "--"));
    EACH_LISTED (row) {
        option.length = 0;
        text_add(&option, "--%s ", row->name);
        assert_contains(options.data, option.data);
        option.data[option.length - 1] = '\0';
        for (int i = 0; row->taking == TAKE_WORD && i < row->high; i++)
            if (row->words[i])
                assert_contains(complete(option.data, ""), row->words[i]);
    }
    ck_assert_str_eq(complete("--junit", ""), "default\n \n");
    ck_assert_str_eq(complete("--jobs", ""), " \n");
    ck_assert_str_eq(complete("--only", "proj"), "nospace\nprojection. \n");
    ck_assert_str_eq(complete("--resume", "compare.es3.function.les"),
                     "compare.es3.function.less \n");
    text_free(&options);
    text_free(&option);
}
END_TEST

void add_help_tests(TCase *tests)
{
    tcase_add_test(tests, the_man_page_has_the_same_options_under_the_same_headings);
    tcase_add_test(tests, the_manual_has_every_option);
    tcase_add_test(tests, the_completion_knows_every_option_and_what_it_takes);
}
