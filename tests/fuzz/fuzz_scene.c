#include "suite/describe/engine/advice.h"
#include "suite/describe/explain.h"
#include "suite/gl/routes/plan.h"
#include "suite/model/model.h"
#include "suite/model/validate.h"
#include "suite/scene/text/text.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_round_trip(const Scene *scene, Text *messages)
{
    Text printed = {}, again = {};
    print_scene(&printed, scene);
    Scene *read = parse_scene("printed", &printed, validate_structure, messages);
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

/* Advice reads a file again, with fewer limits. */
static void take_advice(const Text *contents, Text *messages)
{
    Outline outline;
    Advice advice = {};
    if (parse_outline("scene", contents, &outline, messages))
        advise(&advice, &outline, messages);
    advice_free(&advice);
    outline_free(&outline);
}

void fuzz_file(const Text *contents, Text *messages)
{
    enum { QUICK_TEXELS = 1 << 16 }; /* more of them only take longer */
    take_advice(contents, messages);
    Scene *scene = parse_scene("scene", contents, validate_structure, messages);
    if (!scene)
        return;
    int texels = 0;
    for (int i = 0; i < scene->texture_count; i++)
        texels += texel_count(&scene->textures[i]);
    if (texels <= QUICK_TEXELS) {
        check_round_trip(scene, messages);
        if (validate(scene, messages))
            work_out(scene, messages);
    }
    scene_free(scene);
}

static size_t start_of_line(const uint8_t *text, size_t at)
{
    while (at && text[at - 1] != '\n')
        at--;
    return at;
}

/* Puts one whole line of the second scene into the first. Cuts at any byte would seldom parse. */
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_length, const uint8_t *second,
                                 size_t second_length, uint8_t *out, size_t room, unsigned seed)
{
    const size_t cut = start_of_line(first, (size_t)rand_r(&seed) % (first_length + 1));
    const size_t start = start_of_line(second, (size_t)rand_r(&seed) % (second_length + 1));
    const uint8_t *end = memchr(second + start, '\n', second_length - start);
    const size_t length = end ? (size_t)(end - second) + 1 - start : 0;
    if (first_length + length > room)
        return 0;
    memcpy(out, first, cut);
    memcpy(out + cut, second + start, length);
    memcpy(out + cut + length, first + cut, first_length - cut);
    return first_length + length;
}
