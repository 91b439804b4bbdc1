#include "suite/cli/commands.h"
#include "suite/export/webgl/webgl.h"
#include "suite/util/files.h"

#include <stdlib.h>

static ExitStatus save_page(const WebglPage *page, const char *path, Text *error)
{
    if (!page->count) {
        text_add(error, page->omission_count ? "WebGL 2 can say none of the selected es3 cases:\n"
                                             : "WebGL 2 runs es3 cases, and none is selected");
        describe_omissions(error, page);
        return EXIT_USAGE;
    }
    Text text = {};
    write_webgl_html(&text, page);
    const double megabytes = (double)text.length / 1e6;
    const bool written = write_file(path, &text, error);
    text_free(&text);
    if (!written)
        return EXIT_USAGE;
    if (page->omission_count)
        text_add(&text, "Left out, as WebGL 2 cannot say them:\n");
    describe_omissions(&text, page);
    text_add(&text, "Wrote %s, %.1f MB: %d es3 case%s, and %d left out\n", path, megabytes,
             page->count, page->count == 1 ? "" : "s", count_omitted(page));
    return print_and_free(&text);
}

ExitStatus write_webgl_page(const Options *options, Text *error)
{
    bool *set = new_case_set();
    const bool ready =
        select_cases(&options->selection, set, error) && prepare_to_write(options->subject, error);
    WebglPage page = ready ? webgl_page_of(set) : (WebglPage){};
    const ExitStatus status = ready ? save_page(&page, options->subject, error) : EXIT_USAGE;
    webgl_page_free(&page);
    free(set);
    return status;
}
