/* A shape changes no result: a scene that a driver draws rightly stays right under each shape, and
 * under mixtures of them. SHAPE_MIXTURES=N tries more of those. */
#include "suite/gl/glsl/glsl.h"
#include "suite/gl/glsl/sites.h"
#include "suite/gl/split.h"
#include "suite/scene/validate/structure.h"
#include "suite/util/memory.h"
#include "tests/unit/scenes.h"

#include <stdlib.h>
#include <string.h>

static int pick(unsigned *seed, int count)
{
    return rand_r(seed) / 256 % count;
}

/* Two lookups, on two samplers of one type. */
static void add_probes(Scene *scene, unsigned *seed)
{
    const Target target = (Target)pick(seed, TARGET_COUNT);
    const int levels = pick(seed, 2) ? ALL_LEVELS : 1, count = 1 + pick(seed, 3);
    for (int i = 0; i < count; i++) {
        const Builtin *builtin = nullptr;
        for (int tries = 0; tries < 500 && !builtin; tries++) {
            builtin = &builtins[pick(seed, BUILTIN_COUNT)];
            builtin = builtin_exists(builtin, scene->api, target, scene->stage) ? builtin : nullptr;
        }
        if (!builtin)
            return;
        const int texture = add_texture(scene, (Texture){.target = target,
                                                         .format = usual_format(scene->api),
                                                         .width = 8,
                                                         .height = 8,
                                                         .levels = levels});
        const int lookup = add_lookup(scene, add_uniform(scene, texture), builtin);
        if (levels == 1)
            set_filters(scene, texture, TOKEN_NEAREST, TOKEN_NEAREST);
        if (builtin->result == RESULT_GATHER)
            scene->lookups[lookup].components = (unsigned)pick(seed, 16);
        exercise_briefly(scene, lookup, 2);
    }
}

static void add_block(Scene *scene, unsigned *seed)
{
    static const Member members[] = {
        {"m", 0, 3, 3, 0, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
        {"s", 0, 0, 0, 2, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
        {"k", 1, 2, 3, 2, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
        {"v", 1, 1, 2, 0, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
        {"a", 0, 4, 2, 2, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
        {"b", 0, 2, 4, 0, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
        {"after", 0, 1, 1, 2, ORDER_INHERITED, .scalar = SCALAR_FLOAT},
    };
    Block *block = &scene->block;
    scene->kind = SCENE_BLOCK;
    block->member_count = pick(seed, 4) ? COUNT(members) : 1;
    memcpy(block->members, members, sizeof members);
    block->packing = apis[scene->api].legacy || !pick(seed, 4) ? PACKING_NONE : PACKING_STD140;
    block->order = pick(seed, 2) ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR;
    const int map = add_shadow_map(
        scene, (Texture){.format = usual_format(scene->api), .width = 16, .height = 8});
    set_filters(scene, map, TOKEN_NEAREST, TOKEN_NEAREST);
    for (int i = 0; i < 128; i++)
        scene->textures[map].depths[i] = ((float)i + 0.5F) / 128;
    Layout layout;
    lay_out(block, &layout);
    for (int leaf = 0, step = 1; leaf < layout.leaf_count; leaf++) {
        const Leaf *shape = &layout.leaves[leaf];
        for (int i = 0; i < shape->columns * shape->rows; i++, step++) {
            const Element element = {leaf, i / shape->rows, i % shape->rows};
            block->data[0][element_slot(shape, element.column, element.row)] = (float)step / 128;
            for (int texel = step - 1; texel <= step; texel++) {
                const int x = texel % 16, y = texel / 16;
                Probe probe = aim_probe(scene, 0, (Aim){.u = x + 0.5, .v = y + 0.5});
                probe.element = element;
                add_probe(scene, probe);
            }
        }
    }
}

static void add_points(Scene *scene, unsigned *seed)
{
    static const Matrix light = {{{0, 2, 0, 0}, {2, 0, 0, 0}, {0, 0, 1, 0.25}, {0, 0, 0, 2}}};
    const int map =
        add_texture(scene, (Texture){.format = usual_format(scene->api), .width = 4, .height = 4});
    scene->kind = SCENE_POINTS;
    add_plain_lookup(scene, add_uniform(scene, map), TAKES_W);
    set_filters(scene, map, TOKEN_NEAREST, TOKEN_NEAREST);
    load_matrix(scene, MATRIX_LIGHT, &light, ORDER_COLUMN_MAJOR, false);
    scene->vector_first[MATRIX_BIAS] = !pick(seed, 4);
    load_matrix(scene, MATRIX_BIAS, &bias_matrix,
                scene->vector_first[MATRIX_BIAS] ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR, false);
    for (int i = 0; i < 32; i++)
        add_probe(scene, (Probe){.world = {0.5 * pick(seed, 4) - 0.75, 0.5 * pick(seed, 4) - 0.75,
                                           0.25 * pick(seed, 12) - 1.8, 1}});
}

static Scene *sample_scene(unsigned *seed)
{
    static void (*const kinds[])(Scene *, unsigned *) = {add_probes, add_probes, add_probes,
                                                         add_block,  add_block,  add_points};
    Scene *scene = scene_new((Api)pick(seed, API_COUNT));
    scene->stage = (Stage)pick(seed, pick(seed, 2) ? STAGE_COUNT : 2);
    if (requirements_possible(scene->api, stages[scene->stage].needs))
        kinds[pick(seed, COUNT(kinds))](scene, seed);
    draw_probes(scene);
    return scene;
}

static bool meets_known_bug(const Scene *scene)
{
    /* Mesa takes another invocation's lod, as stage.core.vertex.2d.texturesize shows, and a flow
     * makes the lods differ. */
    for (int i = 0; i < scene->lookup_count && scene->route[ROUTE_FLOW]; i++)
        if (scene->lookups[i].builtin.result == RESULT_SIZE &&
            (scene->stage == STAGE_VERTEX || scene->stage == STAGE_GEOMETRY))
            return true;
    /* Mesa 25 rejects these, as language.es2.precision shows. */
    return scene->api == API_ES2 &&
           (takes_route(scene, PRECISION_STATEMENT) || takes_route(scene, PRECISION_DEFAULT));
}

static bool can_draw(Driver *driver, const Scene *scene)
{
    Text reason = {};
    const bool can = scene->probe_count && !meets_known_bug(scene) &&
                     validate_structure(scene, &(Location){}, &reason) &&
                     driver_use(driver, scene->api)->available &&
                     scene_is_supported(scene, driver_caps(driver), &reason);
    text_free(&reason);
    return can;
}

static bool draws_rightly(Driver *driver, const Scene *scene, Text *message)
{
    driver_use(driver, scene->api);
    Expected expected = evaluate(scene, driver_caps(driver));
    Observed observed;
    const bool drawn = driver_draw(driver, scene, &observed, &(Work){}, message) == DRAWN;
    const Grades grades = judge(scene, &expected, &observed);
    text_add(message, "%d of %d probes are wrong\n", grades.wrong_probes, grades.judged_probes);
    observed_free(&observed);
    expected_free(&expected);
    return drawn && grades.judged_probes && !any_is_wrong(&grades);
}

/* The routes here are those that change a shader. */
static bool changes_glsl(Route route)
{
    const RouteKind kind = routes[route].kind;
    return (ALL_SHAPES | MATRIX_ROUTES | STATE_ROUTES) >> kind & 1
               ? route != TEXTURE_MATRIX_PARTLY_GENERATED &&
                     route != TEXTURE_MATRIX_OBJECT_LINEAR && route != TEXTURE_MATRIX_EYE_LINEAR &&
                     route != MATRIX_STATE_FTRANSFORM && route != MATRIX_STATE_PROGRAM_MATRIX &&
                     route != MATRIX_STATE_ENV_PARAMETERS && route != MATRIX_STATE_LOCAL_PARAMETERS
               : route == PROGRAM_PIPELINE || route == UNIFORMS_LAYOUT_BINDING;
}

static void add_routes(Driver *driver, Scene *scene, unsigned *seed, int count)
{
    for (int tries = 0; tries < 200 && count; tries++) {
        const Route route = (Route)(1 + pick(seed, ROUTE_COUNT - 1));
        const RouteKind kind = routes[route].kind;
        if (!changes_glsl(route) || scene->route[kind] || !try_route(scene, route))
            continue;
        if (can_draw(driver, scene))
            count--;
        else
            scene->route[kind] = USUAL_ROUTE;
    }
}

static void add_failure(Text *failures, const Scene *scene, unsigned seed, const Text *message)
{
    text_add(failures, "seed %u, %s %s", seed, apis[scene->api].name, stages[scene->stage].name);
    for (int i = 0; i < scene->lookup_count; i++)
        text_add(failures, " %s.%s", targets[lookup_target(scene, &scene->lookups[i])].name,
                 scene->lookups[i].builtin.name);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        if (scene->route[kind])
            text_add(failures, " %s", routes[scene->route[kind]].name);
    text_add(failures, ": %s", text_string(message));
}

/* False if the seed gives no scene that can take `way` and that is right without it. */
static bool try_shapes(Driver *driver, unsigned seed, Route route, int others, Text *failures)
{
    unsigned state = seed;
    Scene *plain = sample_scene(&state), *shaped = scene_copy(plain);
    Text message = {};
    bool tried =
        plain->probe_count && (!route || try_route(shaped, route)) && can_draw(driver, shaped);
    scene_free(shaped);
    if (tried) {
        complete_scene(plain);
        tried = draws_rightly(driver, plain, &message);
    }
    if (tried) {
        take_route(plain, route);
        add_routes(driver, plain, &state, others);
        text_free(&message);
        if (!draws_rightly(driver, plain, &message))
            add_failure(failures, plain, seed, &message);
    }
    text_free(&message);
    scene_free(plain);
    return tried;
}

/* softpipe compiles in a tenth of llvmpipe's time. It stays open, since Mesa leaks when unloaded.
 */
static Driver *open_quick_driver(void)
{
    Text problem = {};
    setenv("GALLIUM_DRIVER", "softpipe", 0);
    static Driver *volatile driver;
    driver = driver_open(&(DriverChoice){"libEGL.so.1", .device = NO_OBJECT}, &problem);
    ck_assert_msg(driver, "%s", text_string(&problem));
    text_free(&problem);
    return driver;
}

START_TEST(each_shape_keeps_the_results)
{
    Driver *driver = open_quick_driver();
    Text failures = {};
    for (Route route = 1; route < ROUTE_COUNT; route++) {
        int tried = 0;
        for (unsigned seed = 1; seed < 1000 && tried < 3 && changes_glsl(route); seed++)
            tried += try_shapes(driver, 1000 * route + seed, route, 0, &failures);
        /* Any other can be had on every driver. */
        const Requirements plain_needs = NEEDS(ES, BEYOND_ES2, COMPAT);
        if (!tried && changes_glsl(route) && requirements_within(routes[route].needs, plain_needs))
            text_add(&failures, "no scene took %s\n", routes[route].name);
    }
    ck_assert_msg(!failures.length, "%.30000s", failures.data);
}
END_TEST

START_TEST(mixed_shapes_keep_the_results)
{
    const char *setting = getenv("SHAPE_MIXTURES");
    long left = setting ? strtol(setting, nullptr, 10) : 60;
    Driver *driver = open_quick_driver();
    Text failures = {};
    for (unsigned seed = 1; left > 0; seed++) {
        ck_assert_uint_lt(seed, 100000);
        left -= try_shapes(driver, seed, USUAL_ROUTE, 2 + (int)seed % 4, &failures);
    }
    ck_assert_msg(!failures.length, "%.30000s", failures.data);
}
END_TEST

/* Or a compiler could drop a run of the lookup, or take one for another, and not be caught. */
START_TEST(every_run_of_a_lookup_answers_some_probe)
{
    Scene *scene = scene_new(API_CORE);
    const int map = add_texture(scene, (Texture){.format = FORMAT_D24, .levels = ALL_LEVELS});
    add_plain_lookup(scene, add_uniform(scene, map), TAKES_W | TAKES_GRADIENTS);
    exercise_operands(scene, 0);
    draw_probes(scene);
    complete_scene(scene);
    ck_assert(try_route(scene, TWINS_AFTER) && try_route(scene, STAGES_BOTH));
    Sites sites;
    list_sites(scene, &sites);
    bool loops[LOOP_TURNS] = {false}, twins[1 + OPERAND_COUNT] = {false}, guests[2] = {false};
    for (int i = 0; i < scene->probe_count; i++) {
        const Turn turn = turn_of(scene, sites.sites, &scene->probes[i]);
        loops[turn.loop] = twins[turn.twin] = guests[turn.guest] = true;
    }
    ck_assert(loops[0] && loops[1] && loops[2] && guests[0] && guests[1] && twins[0]);
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++)
        ck_assert_int_eq(twins[1 + operand], takes_operand(scene, scene->lookups, operand));
    scene_free(scene);
}
END_TEST

void add_shapes_tests(TCase *tests)
{
    tcase_add_test(tests, each_shape_keeps_the_results);
    tcase_add_test(tests, mixed_shapes_keep_the_results);
    tcase_add_test(tests, every_run_of_a_lookup_answers_some_probe);
}
