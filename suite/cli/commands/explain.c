#include "suite/describe/explain.h"
#include "suite/catalog/scene_files.h"
#include "suite/cli/commands.h"
#include "suite/report/explanation.h"
#include "suite/util/files.h"

#include <stdio.h>

/* A case's matrices are right or wrong on purpose, and only a picture has them as an engine would.
 */
static bool explain_listed(Explanation *explanation, const char *pattern, Text *error)
{
    const Case *test = one_case(pattern, error);
    if (!test)
        return false;
    Outline outline = {.scene = arrange_case(test, nullptr)};
    const bool ok =
        outline.scene->kind != SCENE_PICTURE || advise(&explanation->advice, &outline, error);
    snprintf(explanation->name, sizeof explanation->name, "%s", test->name);
    text_add(&explanation->answer, "%s", text_string(&explanation->advice.warnings));
    write_explanation(&explanation->working, test);
    outline_free(&outline);
    return ok;
}

/* An engine's scene gets its answer even if it is too large or too broken for the suite to run. */
static bool explain_outline(Explanation *explanation, const Outline *outline, const char *path,
                            const Text *contents, Text *error)
{
    static Cases files;
    const Advice *advice = &explanation->advice;
    SCOPED_TEXT refusal = {};
    if (!advise(&explanation->advice, outline, &refusal))
        return refuse(error, "%s: %s", path, refusal.data);
    text_add(&explanation->answer, "%s",
             text_string(advice->warnings.length ? &advice->warnings : &advice->all_clear));
    const bool runs = add_scene_text(&files, path, contents, &refusal);
    if (runs && model_reads_points(outline->scene))
        write_explanation(&explanation->working, &files.cases[files.count - 1]);
    else
        text_add(&explanation->working, "%s", text_string(&advice->points));
    if (!runs && explanation->answer.length)
        text_add(&explanation->working, "\n--scene cannot try this on a driver. ");
    text_add(explanation->answer.length ? &explanation->working : error, "%s",
             text_string(&refusal));
    return runs || explanation->answer.length;
}

static bool explain_file(Explanation *explanation, const char *path, Text *error)
{
    SCOPED_TEXT contents = {};
    Outline outline = {};
    const bool ok = name_case(explanation->name, path, error) &&
                    read_scene_text(&(Case){.path = path}, &contents, error) &&
                    parse_outline(path, &contents, &outline, error) &&
                    explain_outline(explanation, &outline, path, &contents, error);
    outline_free(&outline);
    return ok;
}

ExitStatus explain_case(const Options *options, Text *error)
{
    const char *subject = options->subject, *page = options->outputs.html,
               *folder = options->outputs.folder;
    Explanation explanation = {};
    SCOPED_TEXT text = {};
    bool ok = names_scene_file(subject) && !is_folder(subject)
                  ? explain_file(&explanation, subject, error)
                  : explain_listed(&explanation, subject, error);
    text_add(&text, "%s", text_string(&explanation.answer));
    if (ok && page && is_same_file(page, subject))
        ok = refuse(error, "the page would replace %s", subject);
    ok = ok && (!page || write_explanation_page(&explanation, page, error)) &&
         (!folder || write_explanation_picture(&text, &explanation, folder, error));
    text_add(&text, "%s%s", text.length ? "\n" : "", text_string(&explanation.working));
    explanation_free(&explanation);
    return ok ? print_and_free(&text) : EXIT_USAGE;
}
