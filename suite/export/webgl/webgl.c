#include "suite/export/webgl/webgl.h"

#include "suite/export/formats.h"
#include "suite/export/literals.h"
#include "suite/export/page.h"
#include "suite/export/webgl/case.h"
#include "suite/util/compress.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

static const char trial_script[] = {
#include "suite/export/embedded/webgl.js.inc"
};
static const char view_script[] = {
#include "suite/export/embedded/webgl_view.js.inc"
};
static const char unpack_script[] = {
#include "suite/export/embedded/webgl_unpack.js.inc"
};

static void add_opening(Text *out, const char *heading)
{
    start_page(out, "RUNNING");
    text_add(out, "<h1>");
    text_add_markup(out, heading);
    text_add(out, "</h1>\n<p id=renderer class=quiet></p>\n<p id=totals role=status></p>\n"
                  "<noscript><p class=failed>This page needs JavaScript.</p></noscript>\n");
}

static void add_engine(Text *out)
{
    text_add(out,
             "<script>\nconst FRAME_SIZE = %d, GRID_SIZE = %d, ZERO_BYTE = %d, UNDRAWN_BYTE = %d;\n"
             "%s%s",
             FRAME_SIZE, GRID_SIZE, ZERO_BYTE, UNDRAWN_BYTE, trial_script, view_script);
}

bool write_webgl_reproducer(Text *out, const Reproduction *reproduction, Text *obstacle)
{
    const Repro *repro = reproduction->repro;
    Text background = {0};
    add_opening(out, repro->test->name);
    text_add(out, "<div id=results></div>\n<script>\n");
    add_background(&background, "// ", repro);
    for (char *at = background.data; (at = strchr(at, '<'));)
        *at = '(';
    text_add(out, "%sconst theCase = ", background.data);
    text_free(&background);
    if (!write_webgl_case(out, NULL, repro->test, repro->scene, repro->chosen, obstacle))
        return false;
    text_add(out, ";\n</script>\n");
    add_engine(out);
    text_add(out, "showOne(theCase);\n</script>\n</html>\n");
    return true;
}

static void omit(WebglPage *page, const Text *reason)
{
    int i = 0;
    while (i < page->omission_count && strcmp(page->omissions[i].reason.data, reason->data) != 0)
        i++;
    if (i == page->omission_count) {
        APPEND(page->omissions, page->omission_count, (Omission){0});
        text_add(&page->omissions[i].reason, "%s", reason->data);
    }
    page->omissions[i].count++;
    for (; i && page->omissions[i].count > page->omissions[i - 1].count; i--) {
        const Omission commoner = page->omissions[i];
        page->omissions[i] = page->omissions[i - 1];
        page->omissions[i - 1] = commoner;
    }
}

static void add_record(Text *out, const Text *record)
{
    const size_t length = record->length;
    const uint8_t bytes[4] = {(uint8_t)length, (uint8_t)(length >> 8), (uint8_t)(length >> 16),
                              (uint8_t)(length >> 24)};
    text_add_bytes(out, bytes, sizeof bytes);
    text_add_bytes(out, text_string(record), length);
}

void add_to_webgl_page(WebglPage *page, const Case *test)
{
    Text script = {0}, arrays = {0}, obstacle = {0};
    Scene *scene = scene_for_webgl(test);
    if (write_webgl_case(&script, &arrays, test, scene, (Chosen){0}, &obstacle)) {
        add_record(&page->cases, &script);
        add_record(&page->cases, &arrays);
        page->count++;
    } else {
        omit(page, &obstacle);
    }
    scene_free(scene);
    text_free(&script);
    text_free(&arrays);
    text_free(&obstacle);
}

int count_omitted(const WebglPage *page)
{
    int count = 0;
    for (int i = 0; i < page->omission_count; i++)
        count += page->omissions[i].count;
    return count;
}

void describe_omissions(Text *out, const WebglPage *page)
{
    for (int i = 0; i < page->omission_count; i++)
        text_add(out, "%6d  %s\n", page->omissions[i].count, page->omissions[i].reason.data);
}

static void add_omissions(Text *out, const WebglPage *page)
{
    text_add(out, "<details><summary>%d left out, as WebGL 2 cannot say them</summary><table>\n",
             count_omitted(page));
    for (int i = 0; i < page->omission_count; i++) {
        text_add(out, "<tr><td nowrap>%d<td>", page->omissions[i].count);
        text_add_markup(out, page->omissions[i].reason.data);
        text_add(out, "\n");
    }
    text_add(out, "</table></details>\n");
}

void write_webgl_html(Text *out, const WebglPage *page)
{
    Text packed = {0};
    compress_bytes(&packed, &page->cases);
    add_opening(out, "shadow-cts on WebGL 2");
    text_add(out,
             "<progress max=%d value=0></progress>\n"
             "<p><button id=save>Save results.csv</button></p>\n<div id=results></div>\n",
             page->count);
    if (page->omission_count)
        add_omissions(out, page);
    text_add(out, "<script id=cases type=application/octet-stream>");
    add_base64(out, &packed);
    text_add(out, "</script>\n");
    add_engine(out);
    text_add(out, "%sshowAll(unpackCases(find('#cases').textContent, %zu));\n</script>\n</html>\n",
             unpack_script, page->cases.length);
    text_free(&packed);
}

void webgl_page_free(WebglPage *page)
{
    for (int i = 0; i < page->omission_count; i++)
        text_free(&page->omissions[i].reason);
    free(page->omissions);
    text_free(&page->cases);
}
