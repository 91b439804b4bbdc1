#include "suite/cli/commands.h"
#include "suite/cli/goldens.h"
#include "suite/describe/engine/sketch.h"
#include "suite/util/files.h"

#include <stdio.h>

static bool encode_picture(Text *png, const Case *test, Text *error)
{
    static GoldenImage image;
    Scene *scene = model_scene(test, nullptr);
    const Caps caps = ideal_caps_for(test);
    Expected expected = evaluate(scene, &caps);
    draw_golden(&expected, &image);
    expected_free(&expected);
    scene_free(scene);
    return encode_golden(png, &image, error);
}

/* Points get the picture that --explain draws. */
static bool encode_file(Text *png, const Case *test, Text *error)
{
    Outline outline = {.scene = arrange_case(test, nullptr)};
    Advice advice = {};
    const SceneKind kind = outline.scene->kind;
    const bool ok =
        kind == SCENE_PICTURE ? encode_picture(png, test, error)
        : kind == SCENE_POINTS
            ? advise(&advice, &outline, error) && encode_sketch(png, &advice, error)
            : refuse(error, "%s has no picture: that takes 'kind points' or 'kind picture'",
                     test->path);
    advice_free(&advice);
    outline_free(&outline);
    return ok;
}

static bool write_golden(const Case *test, const char *path, Text *error)
{
    SCOPED_TEXT png = {};
    return (test->path ? encode_file : encode_picture)(&png, test, error) &&
           write_file(path, &png, error);
}

ExitStatus write_goldens(const Options *options, Text *error)
{
    Goldens goldens = {.folder = options->subject};
    bool ok = make_folders(goldens.folder, error);
    const int files = catalog()->file_count;
    for (int i = 0; i < catalog()->count && ok; i++) {
        const Case *test = &catalog()->cases[i];
        const Golden *golden = files ? nullptr : add_golden(&goldens, test);
        SCOPED_TEXT path = text_of("%s/%s.png", goldens.folder, test->name);
        ok = !(golden || test->path) ||
             write_golden(test, golden ? golden->path.data : path.data, error);
    }
    const int count = files + goldens.count;
    if (ok)
        printf("Wrote %d picture%s to %s\n", count, count == 1 ? "" : "s", goldens.folder);
    goldens_free(&goldens);
    return ok ? EXIT_AS_EXPECTED : EXIT_USAGE;
}
