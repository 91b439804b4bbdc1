/* A case does what its name says: what it asks for shows in its calls or in its shaders. That
 * every route is in some case is for test_tours.c. */
#include "suite/catalog/known_bugs.h"
#include "suite/scene/validate/conditions.h"
#include "tests/unit/each_case.h"
#include "tests/unit/scenes.h"

#include <stdlib.h>

/* False where a route rests on one that has been taken out. */
static bool routes_suit(const Scene *scene)
{
    SCOPED_TEXT reason = {};
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        if (!route_suits(scene, scene->route[kind], &reason))
            return false;
    return true;
}

static void name_idle_routes(Text *out, const Case *test, Scene *scene, const Caps *caps,
                             uint64_t hash)
{
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++) {
        const Route route = scene->route[kind];
        scene->route[kind] = USUAL_ROUTE;
        if (route && routes_suit(scene) && script_hash(scene, caps) == hash)
            text_add(out, "%s: %s changes nothing\n", test->name, routes[route].name);
        scene->route[kind] = route;
    }
}

/* One plain scene can be the smallest of a crash on one driver, and of a wrong value on another. */
static bool show_unlike_bugs(const Case *test, const Case *other)
{
    const KnownBug *bug = known_bug_of_case(test->name), *second = known_bug_of_case(other->name);
    return bug && second && bug != second && !(bug->symptoms & second->symptoms);
}

START_TEST(every_route_shows_in_its_cases_and_no_case_repeats_another)
{
    uint64_t *hashes = allocate(catalog()->count, sizeof *hashes);
    Text faults = {};
    EACH_CASE (test) {
        const Caps caps = ideal_caps_for(test);
        Scene *scene = model_scene(test, &caps);
        const int index = case_index(test);
        hashes[index] = script_hash(scene, &caps);
        /* A known bug needs a file of its own, and a pair of builds cannot be made smaller. */
        const bool may_repeat = test->scene && scene->kind == SCENE_BUILD;
        for (int i = 0; i < index && !may_repeat; i++)
            if (hashes[i] == hashes[index] && !show_unlike_bugs(test, &catalog()->cases[i]))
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
