/* A case does what its name says: what it asks for shows in its calls or in its shaders. That
 * every route is in some case is for test_tours.c. */
#include "suite/gl/routes/plan.h"
#include "tests/unit/each_case.h"

#include <stdlib.h>
#include <string.h>

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < sizeof word ? size - at : sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15U + 1;
        hash ^= hash >> 32;
    }
    return hash;
}

static uint64_t mix_argument(uint64_t hash, const Arg *arg)
{
    hash = mix(hash, &arg->number, sizeof arg->number);
    if (arg->text)
        hash = mix(hash, arg->text, strlen(arg->text));
    return arg->count ? mix(hash, arg->data, (size_t)arg->count * arg_item_size(arg->kind)) : hash;
}

/* Of all that the driver is given before the frame has been read. */
static uint64_t script_hash(const Scene *scene, const Caps *caps)
{
    Script *script = plan_scene(scene, caps);
    uint64_t hash = scene->api;
    for (const Call *call = script->calls; call < script->calls + script->first_cleanup; call++) {
        hash = mix(hash, &call->function, sizeof call->function);
        for (int i = 0; i < MAX_ARGUMENTS && call->args[i].kind; i++)
            hash = mix_argument(hash, &call->args[i]);
    }
    for (int i = 0; i < script->source_count * STAGE_COUNT; i++) {
        const Text *shader = &script->sources[i / STAGE_COUNT].shaders[i % STAGE_COUNT];
        hash = mix(hash, shader->data, shader->length);
    }
    script_free(script);
    return hash;
}

static void name_idle_routes(Text *out, const Case *test, Scene *scene, const Caps *caps,
                             uint64_t hash)
{
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        const Route route = scene->route[kind];
        scene->route[kind] = USUAL_ROUTE;
        if (route && script_hash(scene, caps) == hash)
            text_add(out, "%s: %s changes nothing\n", test->name, routes[route].name);
        scene->route[kind] = route;
    }
}

START_TEST(every_route_shows_in_its_cases_and_no_case_repeats_another)
{
    uint64_t *hashes = allocate(catalog()->count, sizeof *hashes);
    Text faults = {0};
    EACH_CASE (test) {
        const Caps caps = ideal_caps_for(test);
        Scene *scene = model_scene(test, &caps);
        const int index = case_index(test);
        hashes[index] = script_hash(scene, &caps);
        for (int i = 0; i < index; i++)
            if (hashes[i] == hashes[index])
                text_add(&faults, "%s repeats %s\n", test->name, catalog()->cases[i].name);
        name_idle_routes(&faults, test, scene, &caps, hashes[index]);
        scene_free(scene);
    }
    free(hashes);
    ck_assert_msg(!faults.length, "%.2000s", faults.data);
}
END_TEST

void add_scripts_tests(TCase *tests)
{
    tcase_add_test(tests, every_route_shows_in_its_cases_and_no_case_repeats_another);
}
