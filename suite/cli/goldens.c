#include "suite/cli/goldens.h"

#include "suite/util/files.h"
#include "suite/util/png.h"

#include <stdlib.h>
#include <string.h>

static Text path_for(const Goldens *goldens, const Scene *scene)
{
    const bool has_one = goldens->folder && scene->kind == SCENE_PICTURE && *scene->picture.golden;
    return has_one ? text_of("%s/%s.png", goldens->folder, scene->picture.golden) : (Text){};
}

const Golden *find_golden(const Goldens *goldens, const Scene *scene)
{
    SCOPED_TEXT path = path_for(goldens, scene);
    for (int i = 0; i < goldens->count && path.length; i++)
        if (strcmp(goldens->items[i].path.data, path.data) == 0)
            return &goldens->items[i];
    return nullptr;
}

Golden *add_golden(Goldens *goldens, const Case *test)
{
    Scene *scene = arrange_case(test, nullptr);
    const Text path = find_golden(goldens, scene) ? (Text){} : path_for(goldens, scene);
    scene_free(scene);
    if (!path.length)
        return nullptr;
    APPEND(goldens->items, goldens->count, (Golden){.path = path});
    return &goldens->items[goldens->count - 1];
}

bool load_goldens(Goldens *goldens, const Run *run, Text *error)
{
    if (goldens->folder && !png_is_built_in)
        return refuse(error, "--golden needs libpng, and this program was built with PNG=0\n");
    bool ok = true;
    for (int i = 0; i < run->count && goldens->folder && ok; i++) {
        Golden *golden = add_golden(goldens, run->results[i].test);
        SCOPED_TEXT contents = {};
        ok = !golden || (read_file(golden->path.data, &contents, error) &&
                         decode_golden(golden->path.data, &contents, &golden->image, error));
    }
    return ok || refuse(error, "--write-golden DIR draws the golden pictures again\n");
}

void goldens_free(Goldens *goldens)
{
    for (int i = 0; i < goldens->count; i++)
        text_free(&goldens->items[i].path);
    free(goldens->items);
}
