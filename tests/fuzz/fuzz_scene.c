#include "suite/gl/script.h"
#include "suite/model/model.h"
#include "suite/scene/form.h"
#include "suite/report/explain.h"
#include "suite/scene/text_form.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_round_trip(const Scene *scene, Text *messages)
{
    Text printed = {0}, again = {0};
    print_scene(&printed, scene);
    Scene *read = parse_scene("printed", &printed, messages);
    if (read)
        print_scene(&again, read);
    if (!read || strcmp(printed.data, again.data) != 0) {
        fprintf(stderr, "%s\n%s\n%s", text_string(messages), printed.data, text_string(&again));
        abort();
    }
    scene_free(read);
    text_free(&printed);
    text_free(&again);
}

/* The explanation takes the scene through the model and the shader writer. */
static void work_out(Scene *scene, Text *messages)
{
    static const Topic topic = {.claim = "", .spec = ""};
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    write_explanation(messages, &(Case){.topic = &topic, .scene = scene, .path = "scene"});
    complete_scene(scene);
    script_free(plan_scene(scene, &caps));
}

void fuzz_file(const Text *contents, Text *messages)
{
    enum { QUICK_TEXELS = 1 << 16 }; /* more of them only take longer */
    Scene *scene = parse_scene("scene", contents, messages);
    if (!scene)
        return;
    int texels = 0;
    for (int i = 0; i < scene->texture_count; i++)
        texels += texel_count(&scene->textures[i]);
    if (texels <= QUICK_TEXELS) {
        check_round_trip(scene, messages);
        if (scene_is_well_formed(scene, messages))
            work_out(scene, messages);
    }
    scene_free(scene);
}
