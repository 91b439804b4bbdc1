#include "suite/cli/commands.h"
#include "suite/cli/goldens.h"
#include "suite/util/files.h"

#include <stdio.h>

static bool write_golden(const Case *test, Golden *golden, Text *error)
{
    Scene *scene = model_scene(test, NULL);
    const Caps caps = ideal_caps_for(test);
    Expected expected = evaluate(scene, &caps);
    Text png = {0};
    draw_golden(&expected, &golden->image);
    const bool ok =
        encode_golden(&png, &golden->image, error) && write_file(golden->path.data, &png, error);
    text_free(&png);
    expected_free(&expected);
    scene_free(scene);
    return ok;
}

ExitStatus write_goldens(const Options *options, Text *error)
{
    Goldens goldens = {.folder = options->subject};
    bool ok = make_folders(goldens.folder, error);
    for (int i = 0; i < catalog()->count && ok; i++) {
        Golden *golden = add_golden(&goldens, &catalog()->cases[i]);
        ok = !golden || write_golden(&catalog()->cases[i], golden, error);
    }
    if (ok)
        printf("Wrote %d pictures to %s\n", goldens.count, goldens.folder);
    goldens_free(&goldens);
    return ok ? EXIT_AS_EXPECTED : EXIT_USAGE;
}
