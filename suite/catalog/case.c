#include "suite/catalog/case.h"

#include "suite/model/model.h"
#include "suite/model/validate.h"
#include "suite/scene/build/arrange.h"
#include "suite/scene/text/text.h"
#include "suite/util/exit_status.h"
#include "suite/util/files.h"

#include <stdio.h>
#include <stdlib.h>

static Scene *read_again(const Case *test)
{
    SCOPED_TEXT contents = {}, error = {};
    Scene *scene = read_file(test->path, &contents, &error) && file_stamp(test->path) == test->stamp
                       ? parse_scene(test->path, &contents, validate_structure, &error)
                       : nullptr;
    if (!scene) {
        fprintf(stderr, "shadow-cts: %s has changed or gone since the start\n", test->path);
        exit(EXIT_USAGE);
    }
    return scene;
}

Scene *sketch_case(const Case *test, const Caps *caps)
{
    if (test->scene)
        return scene_copy(test->scene);
    if (test->path)
        return read_again(test);
    Params params = test->params;
    if (caps && !caps->present.has[REQUIRES_FRAGMENT_HIGHP]) {
        params.mediump_bits = caps->fragment_bits;
        params.mediump_range = caps->fragment_range;
    }
    Scene *scene = scene_new(test->params.api);
    scene->required = test->needs;
    scene->stage = test->params.stage;
    test->topic->arrange(&params, scene);
    draw_probes(scene);
    return scene;
}

Scene *arrange_case(const Case *test, const Caps *caps)
{
    Scene *scene = sketch_case(test, caps);
    Text reason = {};
    if (!validate(scene, &reason)) {
        fprintf(stderr, "shadow-cts: the case %s is not valid: %s\n", test->name,
                text_string(&reason));
        exit(EXIT_USAGE);
    }
    if (caps)
        fit_scene(scene, caps);
    return scene;
}

Scene *model_scene(const Case *test, const Caps *caps)
{
    Scene *scene = arrange_case(test, caps);
    complete_scene(scene);
    return scene;
}

Caps ideal_caps_for(const Case *test)
{
    Scene *scene = sketch_case(test, nullptr);
    fit_scene(scene, &(Caps){.api = test->params.api});
    const Caps caps = ideal_caps(test->params.api, scene_needs(scene));
    scene_free(scene);
    return caps;
}
