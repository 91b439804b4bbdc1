#include "suite/report/explanation.h"

#include "suite/describe/engine/sketch.h"
#include "suite/export/page.h"
#include "suite/util/files.h"
#include "suite/util/png.h"

bool write_explanation_picture(Text *out, const Explanation *explanation, const char *folder,
                               Text *error)
{
    if (!explanation->advice.as_it_is.points) {
        text_add(out, "There is no picture: that takes 'kind points' or 'kind picture'.\n");
        return true;
    }
    SCOPED_TEXT png = {}, path = {};
    text_add(&path, "%s/%s.png", folder, explanation->name);
    const bool ok = encode_sketch(&png, &explanation->advice, error) &&
                    make_folders(folder, error) && write_file(path.data, &png, error);
    text_add(out, "Picture: %s. ", path.data);
    describe_sketch(out, &explanation->advice);
    return ok;
}

static bool add_picture(Text *page, const Advice *advice, Text *error)
{
    SCOPED_TEXT png = {}, caption = {};
    const bool ok = encode_sketch(&png, advice, error);
    describe_sketch(&caption, advice);
    text_add(
        page,
        "<img alt=\"The map, the shadow as it is, and as corrected\" src=\"data:image/png;base64,");
    add_base64(page, &png);
    text_add(page, "\">\n<p class=quiet>%s</p>\n", caption.data);
    return ok;
}

static void add_text(Text *page, const Text *text)
{
    if (text->length)
        text_add_element(page, "<pre>", text->data, "</pre>\n");
}

bool write_explanation_page(const Explanation *explanation, const char *path, Text *error)
{
    const Advice *advice = &explanation->advice;
    SCOPED_TEXT page = {};
    start_page(&page, "shadow-cts: an explanation");
    text_add_element(&page, "<h1>", explanation->name, "</h1>\n");
    add_text(&page, &explanation->answer);
    bool ok = !advice->as_it_is.points || !png_is_built_in || add_picture(&page, advice, error);
    add_text(&page, &explanation->working);
    ok = ok && prepare_to_write(path, error) && write_file(path, &page, error);
    return ok;
}

void explanation_free(Explanation *explanation)
{
    text_free(&explanation->answer);
    text_free(&explanation->working);
    advice_free(&explanation->advice);
}
