/* The tables of a scene's vocabulary: no row may be left out of the catalog in silence. */
#include "suite/catalog/catalog.h"
#include "tests/suites.h"

#include <stdlib.h>

START_TEST(every_format_target_stage_and_step_is_in_a_case)
{
    bool format[FORMAT_COUNT] = {false}, target_in[TARGET_COUNT][STAGE_COUNT] = {{false}};
    bool taken[STEP_KIND_COUNT] = {[STEP_NOTHING] = true};
    for (int i = 0; i < catalog()->count; i++) {
        Scene *scene = arrange_case(&catalog()->cases[i], NULL);
        for (const Probe *probe = scene->probes; probe < scene->probes + scene->probe_count;
             probe++) {
            const Uniform *uniform = &scene->uniforms[probe_lookup(scene, probe)->uniform];
            target_in[uniform->target][scene->stage] = true;
            if (uniform->texture != NO_OBJECT)
                format[scene->textures[uniform->texture].format] = true;
        }
        EACH_STEP (step, scene)
            taken[step->kind] = true;
        scene_free(scene);
    }
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++)
        ck_assert_msg(taken[kind], "no case takes the step %s", step_kinds[kind].name);
    for (Format row = 0; row < FORMAT_COUNT; row++)
        ck_assert_msg(format[row], "no case probes the format %s", formats[row].name);
    for (Target row = 0; row < TARGET_COUNT; row++)
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            ck_assert_msg(target_in[row][stage], "no case probes the target %s in the %s stage",
                          targets[row].name, stages[stage].name);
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
    tcase_add_test(tests, every_format_target_stage_and_step_is_in_a_case);
    tcase_add_test(tests, append_grows_an_array_of_any_origin);
}
