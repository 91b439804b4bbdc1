#include "suite/report/compare/compare.h"
#include "suite/cli/commands.h"
#include "suite/util/files.h"

static bool have_a_case_in_common(const Comparison *comparison, Text *error)
{
    const int last = comparison->run_count - 1;
    for (int i = 0; i < comparison->case_count; i++)
        if (comparison->cases[i].in[0].fate && comparison->cases[i].in[last].fate)
            return true;
    return refuse(error, "%s and %s have no case in common", comparison->runs[0].label.data,
                  comparison->runs[last].label.data);
}

static bool spares_the_input(const char *page, const char *const *paths, int count, Text *error)
{
    static const char *const inputs[] = {"", ("/" RECORD_FILE), ("/" RESULTS_FILE),
                                         ("/" FAILURES_FILE), ("/" BUGS_FILE)};
    for (int i = 0; i < count * COUNT(inputs); i++) {
        SCOPED_TEXT path = text_of("%s%s", paths[i / COUNT(inputs)], inputs[i % COUNT(inputs)]);
        if (is_same_file(page, path.data))
            return refuse(error, "the page would replace %s, which is being compared", path.data);
    }
    return true;
}

static bool save_page(const Comparison *comparison, const char *path, Text *error)
{
    SCOPED_TEXT page = {};
    write_comparison_page(&page, comparison);
    return prepare_to_write(path, error) && write_file(path, &page, error);
}

ExitStatus compare_runs(const Options *options, Text *error)
{
    const Strings *others = &options->selection.patterns;
    const char *paths[MAX_COMPARED_RUNS] = {options->subject}, *page = options->outputs.html;
    const int count = 1 + others->count;
    if (count < 2 || count > MAX_COMPARED_RUNS) {
        text_add(error, "--compare takes 2 to %d result folders, and got %d", MAX_COMPARED_RUNS,
                 count);
        return EXIT_USAGE;
    }
    for (int i = 1; i < count; i++)
        paths[i] = others->items[i - 1];

    Comparison comparison = {};
    ExitStatus status = EXIT_USAGE;
    if (read_runs(&comparison, paths, count, error) && have_a_case_in_common(&comparison, error) &&
        (!page ||
         (spares_the_input(page, paths, count, error) && save_page(&comparison, page, error)))) {
        Text text = {};
        describe_runs(&text, &comparison);
        status = describe_changes(&text, &comparison) ? EXIT_UNEXPECTED : EXIT_AS_EXPECTED;
        print_and_free(&text);
    }
    comparison_free(&comparison);
    return status;
}
