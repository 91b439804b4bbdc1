#include "suite/export/webgl/webgl.h"

#include "suite/catalog/known_bugs.h"
#include "suite/export/formats.h"
#include "suite/export/literals.h"
#include "suite/export/page.h"
#include "suite/export/webgl/case.h"
#include "suite/util/compress.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Where this fails as a bug's scene does, the scene says nothing of that bug. */
#define PLAIN_CASE "compare.es3.function.lequal"

static const char trial_script[] = {
#embed "suite/export/embedded/webgl.js" suffix(, 0)
};
static const char view_script[] = {
#embed "suite/export/embedded/webgl_view.js" suffix(, 0)
};
static const char run_script[] = {
#embed "suite/export/embedded/webgl_run.js" suffix(, 0)
};
static const char unpack_script[] = {
#embed "suite/export/embedded/webgl_unpack.js" suffix(, 0)
};

static void add_opening(Text *out, const char *heading)
{
    start_page(out, "RUNNING");
    text_add_element(
        out, "<h1>", heading,
        "</h1>\n<p id=renderer class=quiet></p>\n<p id=count></p>\n<p id=totals role=status></p>\n"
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
    SCOPED_TEXT background = {};
    add_opening(out, repro->test->name);
    text_add(out, "<div id=results></div>\n<script>\n");
    add_background(&background, "// ", repro);
    for (char *at = background.data; (at = strchr(at, '<'));)
        *at = '(';
    text_add(out, "%sconst theCase = ", background.data);
    if (!write_webgl_case(out, nullptr, repro->test, repro->scene, repro->chosen, obstacle))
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
    if (i == page->omission_count)
        APPEND(page->omissions, page->omission_count,
               (Omission){.reason = text_of("%s", reason->data)});
    page->omissions[i].count++;
    for (; i && page->omissions[i].count > page->omissions[i - 1].count; i--)
        EXCHANGE(Omission, page->omissions[i], page->omissions[i - 1]);
}

static void add_record(Text *out, const Text *record)
{
    const size_t length = record->length;
    const uint8_t bytes[4] = {(uint8_t)length, (uint8_t)(length >> 8), (uint8_t)(length >> 16),
                              (uint8_t)(length >> 24)};
    text_add_bytes(out, bytes, sizeof bytes);
    text_add_bytes(out, text_string(record), length);
}

static void add_case(WebglPage *page, const Case *test)
{
    SCOPED_TEXT script = {}, arrays = {}, obstacle = {};
    Scene *scene = scene_for_webgl(test);
    if (write_webgl_case(&script, &arrays, test, scene, (Chosen){}, &obstacle)) {
        add_record(&page->cases, &script);
        add_record(&page->cases, &arrays);
        page->has[case_index(test)] = true;
        page->count++;
    } else {
        omit(page, &obstacle);
    }
    scene_free(scene);
}

/* The scenes of known bugs run first, but last if they may take the browser down. */
enum { TURN_OF_BUGS, TURN_OF_FAMILIES, TURN_OF_HARMFUL_BUGS, TURNS };

static int turn_of(const Case *test)
{
    const KnownBug *bug = known_bug_of_case(test->name);
    return !bug ? TURN_OF_FAMILIES : bug->own_process ? TURN_OF_HARMFUL_BUGS : TURN_OF_BUGS;
}

WebglPage webgl_page_of(const bool *selected)
{
    WebglPage page = {.has = allocate(catalog()->count, sizeof(bool))};
    const Case *plain = find_case(PLAIN_CASE);
    for (int turn = 0; turn < TURNS; turn++) {
        for (int i = 0; i < catalog()->count; i++) {
            const Case *test = &catalog()->cases[i];
            if (!selected[i] || test->params.api != API_ES3 || turn_of(test) != turn)
                continue;
            if (turn != TURN_OF_FAMILIES && !page.has[case_index(plain)])
                add_case(&page, plain);
            if (!page.has[i])
                add_case(&page, test);
        }
    }
    return page;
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
        text_add_element(out, "", page->omissions[i].reason.data, "\n");
    }
    text_add(out, "</table></details>\n");
}

static void add_member(Text *out, const char *opening, const char *string)
{
    text_add(out, "%s", opening);
    add_json_string(out, string);
    text_add(out, ", ");
}

/* Unless the page has none of its scenes. */
static void add_known_bug(Text *out, const WebglPage *page, const KnownBug *bug)
{
    static const char *const symptoms[] = {[SYMPTOM_VALUE] = "value",
                                           [SYMPTOM_ANSWER] = "answer",
                                           [SYMPTOM_BUILD] = "build",
                                           [SYMPTOM_ERROR] = "error",
                                           [SYMPTOM_CRASH] = "crash"};
    SCOPED_TEXT scenes = {};
    for (int i = 0; i < bug->scene_count; i++) {
        const Case *test = find_case(bug->scenes[i].name);
        if (test && page->has[case_index(test)])
            add_member(&scenes, "", test->name);
    }
    if (!scenes.length)
        return;
    add_member(out, "{name: ", bug->name);
    add_member(out, "title: ", bug->title);
    add_member(out, "rule: ", bug->rule);
    add_member(out, "workaround: ", bug->workaround);
    text_add(out, "scenes: [%s], symptoms: [", scenes.data);
    for (int symptom = SYMPTOM_VALUE; symptom < COUNT(symptoms); symptom++)
        if (bug->symptoms >> symptom & 1)
            text_add(out, "SYMPTOMS.%s, ", symptoms[symptom]);
    text_add(out, "], maskedBy: [");
    for (int i = 0; i < bug->masked_by.count; i++)
        add_member(out, "", bug->masked_by.items[i]);
    text_add(out, "]},\n");
}

void write_webgl_html(Text *out, const WebglPage *page)
{
    SCOPED_TEXT packed = {};
    compress_bytes(&packed, &page->cases);
    add_opening(out, "shadow-cts on WebGL 2");
    text_add(
        out,
        "<progress max=%d value=0></progress>\n"
        "<p><button id=save>Save results.csv</button></p>\n<div id=results><div id=bugs></div>\n"
        "<div id=others hidden><h2>Other failures, by the rule that they break</h2><p "
        "class=quiet>A browser cannot tell which bugs these are: many may be those "
        "above.</p></div>\n"
        "<h2>The rest</h2></div>\n",
        page->count);
    if (page->omission_count)
        add_omissions(out, page);
    text_add(out, "<script id=cases type=application/octet-stream>");
    add_base64(out, &packed);
    text_add(out, "</script>\n");
    add_engine(out);
    text_add(out, "%s%sconst PLAIN_CASE = '" PLAIN_CASE "', knownBugs = [\n", unpack_script,
             run_script);
    for (int i = 0; i < known_bugs()->count; i++)
        add_known_bug(out, page, &known_bugs()->items[i]);
    text_add(out,
             "];\nshowAll(unpackCases(find('#cases').textContent, %zu), "
             "knownBugs);\n</script>\n</html>\n",
             page->cases.length);
}

void webgl_page_free(WebglPage *page)
{
    for (int i = 0; i < page->omission_count; i++)
        text_free(&page->omissions[i].reason);
    free(page->omissions);
    free(page->has);
    text_free(&page->cases);
}
