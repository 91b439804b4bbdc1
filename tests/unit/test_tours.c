/* State that is set but that no probe can see tests nothing. These tests leave a step out of a
 * case, and ask the model whether a probe would tell. */
#include "suite/model/sampling/operands.h"
#include "tests/unit/each_case.h"
#include "tests/unit/scenes.h"

#include <string.h>

static bool in_family(const Case *test, const char *name)
{
    return strcmp(test->family->name, name) == 0;
}

static Expected evaluate_at_oldest(const Scene *scene)
{
    const Caps caps = oldest_caps(scene->api, scene_needs(scene));
    return evaluate(scene, &caps);
}

/* Whether, without the step, some probe would no longer have the one result that it must have. */
static bool step_tells(const Scene *scene, const Expected *right, int step)
{
    Scene *stale = scene_copy(scene);
    stale->steps[step] = (Step){.kind = STEP_NOTHING};
    resolve_operands(stale);
    Expected wrong = evaluate_at_oldest(stale);
    bool tells = false;
    for (int i = 0; i < scene->probe_count && !tells; i++) {
        const Legal *must = &right->probes[i], *would = &wrong.probes[i];
        for (int k = 0; k < must->width && is_decisive(must); k++)
            tells |= !would->width || would->value[k].low < must->value[k].low - 0.01 ||
                     would->value[k].high > must->value[k].high + 0.01;
    }
    expected_free(&wrong);
    scene_free(stale);
    return tells;
}

#define KIND(name) (1U << STEP_##name)
#define SETS (KIND(SET_TEXTURE) | KIND(SET_SAMPLER))
#define BINDS (KIND(BIND_TEXTURE) | KIND(BIND_SAMPLER))
enum { ANY_PARAM = PARAM_COUNT };

/* How many steps of these kinds tell after the first draw, up to `enough`. */
static int telling_changes(const Scene *scene, unsigned kinds, int param, int enough)
{
    Expected right = {};
    int count = 0;
    bool drawn = false;
    for (int i = 0; i < scene->step_count && count < enough; i++) {
        const Step *step = &scene->steps[i];
        if (drawn && step->kind != STEP_DRAW && (kinds >> step->kind & 1) &&
            (param == ANY_PARAM || (int)step->param == param)) {
            right = right.probes ? right : evaluate_at_oldest(scene);
            count += step_tells(scene, &right, i);
        }
        drawn |= step->kind == STEP_DRAW;
    }
    expected_free(&right);
    return count;
}

START_TEST(every_history_has_a_change_that_tells)
{
    EACH_CASE (test) {
        if (!in_family(test, "history") && !in_family(test, "route"))
            continue;
        Scene *scene = model_scene(test, nullptr);
        require(count_steps(scene, STEP_DRAW) > 1 || strstr(test->name, ".units."), test);
        require(count_steps(scene, STEP_DRAW) == 1 || telling_changes(scene, ~0U, ANY_PARAM, 1),
                test);
        scene_free(scene);
    }
}
END_TEST

/* A change and the change back must both tell, with these exceptions. */
static int changes_wanted(StepKind kind, Param param)
{
    const bool sets = SETS >> kind & 1;
    const StepRole role = step_kinds[kind].role;
    /* No shadow lookup depends on these. */
    if (sets ? param == PARAM_WRAP_R || (param_is_swizzle(param) && param != PARAM_SWIZZLE_R) ||
                   (kind == STEP_SET_SAMPLER && !sampler_has_param(param))
             : param || (role != CHANGES_STATE && role != CHANGES_CONTENTS))
        return 0;
    /* One of the two values allows all that the other does; a depth pass is undone by a clear. */
    const bool one_way = param == PARAM_MAG_FILTER || param == PARAM_ANISOTROPY ||
                         param == PARAM_STENCIL_MODE || kind == STEP_DRAW_DEPTH;
    return one_way ? 1 : 2;
}

START_TEST(every_piece_of_state_is_seen_to_change_and_change_back)
{
    const Stage stage = (Stage)_i;
    bool seen[STEP_KIND_COUNT][PARAM_COUNT] = {{false}};
    EACH_CASE (test) {
        if (test->params.stage != stage ||
            !(in_family(test, "history") || in_family(test, "matrix")))
            continue;
        Scene *scene = model_scene(test, nullptr);
        EACH_STEP (step, scene) {
            const int wanted = changes_wanted(step->kind, step->param);
            bool *piece = &seen[step->kind][step->param];
            *piece = *piece ||
                     telling_changes(scene, 1U << step->kind, (int)step->param, wanted) == wanted;
        }
        scene_free(scene);
    }
    for (StepKind kind = 0; kind < STEP_KIND_COUNT; kind++)
        for (Param param = 0; param < PARAM_COUNT; param++)
            ck_assert_msg(seen[kind][param] || !changes_wanted(kind, param),
                          "no history in the %s stage tells %s %s", stages[stage].name,
                          step_kinds[kind].name,
                          SETS >> kind & 1 ? token_name((int)parameters[param].name) : "");
}
END_TEST

/* The steps that a route carries out. Any other way is taken by each draw, so that it is enough for
 * the case to tell right from wrong, which test_catalog.c asks of every case. */
static const unsigned carried_out[ROUTE_KIND_COUNT] = {
    [ROUTE_PARAMETERS] = SETS,
    [ROUTE_EDITING] = SETS,
    [ROUTE_BINDING] = BINDS,
    [ROUTE_DATA] = KIND(UPLOAD),
    [ROUTE_UNPACK] = KIND(UPLOAD),
    [ROUTE_CLEAR] = KIND(CLEAR_DEPTH),
    [ROUTE_FRAMEBUFFER] = KIND(CLEAR_DEPTH),
    [ROUTE_PROGRAM] = KIND(POINT_UNIFORM),
    [ROUTE_UNIFORMS] = KIND(POINT_UNIFORM),
    [ROUTE_BUFFER] = KIND(STORE_BLOCK),
    [ROUTE_RECORDING] = SETS,
    [ROUTE_CONTEXT] = SETS | KIND(POINT_UNIFORM),
    [ROUTE_LANGUAGE] = SETS,
    [ROUTE_PASS] = KIND(DRAW_DEPTH),
    [ROUTE_BYSTANDER] = KIND(UPLOAD) | SETS,
    [ROUTE_DRAW] = SETS,
};

START_TEST(every_route_and_shape_is_taken_where_probes_can_tell)
{
    bool seen[ROUTE_COUNT] = {[USUAL_ROUTE] = true};
    EACH_CASE (test) {
        Scene *scene = arrange_case(test, nullptr);
        for (RouteKind route_kind = 0; route_kind < ROUTE_KIND_COUNT; route_kind++) {
            if (seen[scene->route[route_kind]])
                continue;
            Scene *complete = model_scene(test, nullptr);
            seen[scene->route[route_kind]] =
                carried_out[route_kind]
                    ? telling_changes(complete, carried_out[route_kind], ANY_PARAM, 1) > 0
                    : complete->probe_count > 0;
            scene_free(complete);
        }
        scene_free(scene);
    }
    for (Route route = 0; route < ROUTE_COUNT; route++)
        ck_assert_msg(seen[route], "no case tells %s", routes[route].name);
}
END_TEST

/* What each map of a round has: its parameters, its format, and what its texture holds while a
 * sampler object overrides it. */
enum { FORMAT_CELL = PARAM_COUNT, HIDDEN, CELLS = HIDDEN + SAMPLER_PARAM_COUNT, MAX_ROWS = 128 };
typedef struct {
    int count;
    double cells[MAX_ROWS][CELLS];
} Rows;

static void add_rows(Rows *rows, const Scene *scene)
{
    double (*cells)[CELLS] = rows->cells + rows->count;
    bool drawn = false;
    EACH_STEP (step, scene) {
        if (step->kind == STEP_SET_TEXTURE && step->param != PARAM_MODE)
            cells[step->object][(drawn ? HIDDEN : 0) + (int)step->param] = step->value;
        drawn |= step->kind == STEP_DRAW;
    }
    for (int i = 0; i < scene->texture_count; i++)
        cells[i][FORMAT_CELL] = scene->textures[i].format;
    rows->count += scene->texture_count;
}

/* Only a function that orders lets the rest of the state show. */
static bool pair_is_met(const Rows *rows, int a, double of_a, int b, double of_b)
{
    for (int i = 0; i < rows->count; i++) {
        const double *row = rows->cells[i], function = row[PARAM_FUNC];
        const bool orders = function == TOKEN_LESS || function == TOKEN_LEQUAL ||
                            function == TOKEN_GREATER || function == TOKEN_GEQUAL;
        if (row[a] == of_a && row[b] == of_b && (orders || a == PARAM_FUNC || b == PARAM_FUNC))
            return true;
    }
    return false;
}

START_TEST(every_pair_of_values_meets_in_some_round)
{
    static Rows rows;
    rows = (Rows){};
    EACH_CASE (test) {
        if (in_family(test, "pairs") && strstr(test->name, ".round.") &&
            test->params.api == (Api)_i) {
            Scene *scene = arrange_case(test, nullptr);
            add_rows(&rows, scene);
            scene_free(scene);
        }
    }
    for (const ParamChoice *filter = parameters[PARAM_MIN_FILTER].choices;
         filter->token != END_OF_CHOICES; filter++)
        ck_assert(pair_is_met(&rows, PARAM_MIN_FILTER, filter->token, PARAM_WRAP_T,
                              TOKEN_CLAMP_TO_BORDER));
    int missed = 0;
    for (int a = 0; a < HIDDEN; a++)
        for (int b = a + 1; b < CELLS; b++)
            for (int i = 0; i < rows.count * rows.count; i++)
                missed += !pair_is_met(&rows, a, rows.cells[i / rows.count][a], b,
                                       rows.cells[i % rows.count][b]);
    ck_assert_int_eq(missed, 0);
}
END_TEST

void add_tours_tests(TCase *tests)
{
    tcase_add_test(tests, every_history_has_a_change_that_tells);
    tcase_add_loop_test(tests, every_piece_of_state_is_seen_to_change_and_change_back,
                        STAGE_FRAGMENT, STAGE_VERTEX + 1);
    tcase_add_test(tests, every_route_and_shape_is_taken_where_probes_can_tell);
    tcase_add_loop_test(tests, every_pair_of_values_meets_in_some_round, API_ES3, API_COUNT);
}
