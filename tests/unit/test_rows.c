/* The tables of a scene's vocabulary: no row may be left out of the catalog, or of --quick, in
 * silence. */
#include "tests/unit/each_case.h"

#include <stdlib.h>

#define REMEDY ": add a case if none does, and run `make renew-quick`"

START_TEST(every_row_is_in_a_quick_case)
{
    bool format[FORMAT_COUNT] = {false}, target_in[TARGET_COUNT][STAGE_COUNT] = {{false}};
    bool step_taken[STEP_KIND_COUNT] = {[STEP_NOTHING] = true}, route[ROUTE_COUNT] = {false};
    bool called[BUILTIN_COUNT] = {false};
    EACH_CASE (test) {
        if (!test->quick)
            continue;
        Scene *scene = sketch_case(test, nullptr);
        for (int i = 0; i < scene->probe_count; i++) {
            const Lookup *lookup = probe_lookup(scene, &scene->probes[i]);
            const Uniform *uniform = &scene->uniforms[lookup->uniform];
            called[builtin_index(&lookup->builtin)] = true;
            target_in[uniform->target][scene->stage] = true;
            if (uniform->texture != NO_OBJECT)
                format[scene->textures[uniform->texture].format] = true;
        }
        EACH_STEP (step, scene)
            step_taken[step->kind] = true;
        for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
            route[scene->route[kind]] = true;
        scene_free(scene);
    }
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++)
        ck_assert_msg(step_taken[kind], "no quick case takes the step %s" REMEDY,
                      step_kinds[kind].name);
    for (Route row = 0; row < ROUTE_COUNT; row++)
        ck_assert_msg(route[row], "no quick case takes the route %s" REMEDY, routes[row].name);
    for (int row = 0; row < BUILTIN_COUNT; row++)
        ck_assert_msg(called[row], "no quick case calls %s" REMEDY, builtins[row].name);
    for (Format row = 0; row < FORMAT_COUNT; row++)
        ck_assert_msg(format[row], "no quick case probes the format %s" REMEDY, formats[row].name);
    for (Target row = 0; row < TARGET_COUNT; row++)
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            ck_assert_msg(target_in[row][stage],
                          "no quick case probes the target %s in the %s stage" REMEDY,
                          targets[row].name, stages[stage].name);
}
END_TEST

/* Topics of one name are one to a user, who sees only the names of cases. */
static const char *name_of(const Topic *topic)
{
    return topic->name ? topic->name : "";
}

START_TEST(every_topic_has_a_quick_case)
{
    for (const Family *const *family = families; *family; family++) {
        for (const Topic *const *topic = (*family)->topics; *topic; topic++) {
            bool found = false;
            EACH_CASE (test)
                found |= test->quick && test->family == *family &&
                         strcmp(name_of(test->topic), name_of(*topic)) == 0;
            ck_assert_msg(found, "no quick case is of the topic %s.*.%s" REMEDY, (*family)->name,
                          name_of(*topic));
        }
    }
}
END_TEST

START_TEST(append_grows_an_array_of_any_origin)
{
    int count = 5, *items = allocate(count, sizeof *items);
    for (int i = count; i < 1000; i++)
        APPEND(items, count, i);
    for (int i = 5; i < count; i++)
        ck_assert_int_eq(items[i], i);
    free(items);
}
END_TEST

void add_rows_tests(TCase *tests)
{
    tcase_add_test(tests, every_row_is_in_a_quick_case);
    tcase_add_test(tests, every_topic_has_a_quick_case);
    tcase_add_test(tests, append_grows_an_array_of_any_origin);
}
