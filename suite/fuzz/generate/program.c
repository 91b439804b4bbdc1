/* What decides the shaders: the API, the stage, the lookups and the shapes. */
#include "suite/fuzz/generate/mutator.h"
#include "suite/scene/validate/conditions.h"
#include "suite/util/memory.h"

#include <string.h>

static bool is_offered(const Mutator *mutator, Requirements needs)
{
    return requirements_within(needs, mutator->caps->present);
}

static void vary_offsets(Mutator *mutator, Lookup *lookup)
{
    const int gather_reach = mutator->caps->limits[LIMIT_GATHER_REACH];
    const bool far = lookup->builtin.result == RESULT_GATHER && gather_reach > 8;
    const int reach =
        ANY_OF(mutator->random, int, 2, 4, 8, far ? (gather_reach < 31 ? gather_reach : 31) : 4);
    for (int i = 0; i < 2 * offset_count(&lookup->builtin); i++)
        lookup->offsets[i / 2][i % 2] = between(mutator->random, -reach, reach - 1);
}

static void renew_draw(Scene *scene)
{
    for (int i = scene->step_count - 1; i >= 0; i--)
        if (scene->steps[i].kind == STEP_DRAW)
            remove_step(scene, i);
    add_stand_in_draw(scene);
}

/* The subject is the uniform. */
static bool add_some_lookup(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    const Target target = scene->uniforms[mutator->subject].target;
    const Builtin *offered[BUILTIN_COUNT];
    int count = 0;
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++)
        if (builtin_exists(row, scene->api, target, scene->stage) &&
            is_offered(mutator, builtin_needs(row, target, scene->stage)))
            offered[count++] = row;
    if (!count)
        return false;
    /* The plainest functions come first in the table, and alone suit some kinds and routes. */
    const bool plainest = !scene->lookup_count && one_in(mutator->random, scene->kind ? 2 : 4);
    const Builtin *builtin = offered[below(mutator->random, plainest && count > 3 ? 3 : count)];
    /* A driver may have code of its own for each function on each target in each stage. Few suit a
     * block or another language, and there the others would stay the least used. */
    const long *uses = mutator->uses->functions[scene->stage][target];
    const bool any_suits = scene->kind != SCENE_BLOCK && !scene->route[ROUTE_LANGUAGE];
    for (int i = 0; i < 3 && any_suits && !plainest; i++) {
        const Builtin *other = offered[below(mutator->random, count)];
        builtin = uses[builtin_index(other)] < uses[builtin_index(builtin)] ? other : builtin;
    }
    /* A new function tells more than a repeated one. */
    for (int i = 0; i < scene->lookup_count; i++)
        if (scene->lookups[i].uniform == mutator->subject &&
            strcmp(scene->lookups[i].builtin.name, builtin->name) == 0 &&
            scene->lookups[i].builtin.takes == builtin->takes && !one_in(mutator->random, 4))
            return false;
    Lookup *lookup = &scene->lookups[add_lookup(scene, mutator->subject, builtin)];
    const int width = result_width(builtin, target);
    vary_offsets(mutator, lookup);
    if (width > 1 && builtin->result != RESULT_LEGACY && one_in(mutator->random, 5))
        lookup->components = (unsigned)between(mutator->random, 1, (1 << width) - 2);
    renew_draw(scene);
    return true;
}

static bool add_sampler_uniform(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    const bool alike = scene->uniform_count && one_in(mutator->random, 3);
    const Target target = alike ? scene->uniforms[0].target
                          : one_in(mutator->random, 5)
                              ? TARGET_2D
                              : (Target)choose(mutator, FEATURE_TARGET, TARGET_COUNT);
    if (!is_offered(mutator, targets[target].needs))
        return false;
    const int texture =
        add_texture(scene, (Texture){.target = target, .format = usual_format(scene->api)});
    mutator->subject = add_bare_uniform(scene, texture);
    set_up_object(scene, 0, STEP_SET_TEXTURE, texture, &scene->textures[texture]);
    if (mutator->subject && target == TARGET_2D && one_in(mutator->random, 3)) {
        scene->uniforms[mutator->subject].plain = true;
        remove_step(scene, 0); /* the compare mode */
        add_plain_lookup(scene, mutator->subject, 0);
        renew_draw(scene);
        return true;
    }
    return add_some_lookup(mutator);
}

static void add_matrices(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    for (MatrixName name = 0; name < MATRIX_COUNT; name++)
        scene->vector_first[name] = one_in(mutator->random, 8);
    if (mutator->caps->present.has[REQUIRES_BEYOND_ES2] && one_in(mutator->random, 3))
        make_block(mutator);
    for (MatrixName name = 0; name < MATRIX_COUNT; name++) {
        Step load = {.kind = STEP_LOAD_MATRIX, .object = (int)name};
        load.transpose =
            mutator->caps->present.has[REQUIRES_TRANSPOSE] && one_in(mutator->random, 2);
        load.matrix = make_matrix(mutator, name, load.transpose);
        if (matrix_source(scene, name) == MATRIX_ABSENT)
            add_step(scene, load);
    }
    if (scene->kind == SCENE_PICTURE)
        scene->picture = (Picture){
            .camera = identity_matrix,
            .receiver = {
                4, {{-2, -2, -0.75, 1}, {2, -2, 0.25, 1}, {2, 2, 0.75, 1}, {-2, 2, -0.25, 1}}}};
}

static Stage some_stage(Mutator *mutator)
{
    const Features chosen = mutator->chosen;
    for (;; mutator->chosen = chosen) {
        const Stage stage = (Stage)choose(mutator, FEATURE_STAGE, STAGE_COUNT);
        if (is_offered(mutator, stages[stage].needs))
            return stage;
    }
}

/* One lookup. It need not be valid. */
static bool start_scene(Mutator *mutator, bool any_kind)
{
    Random *random = mutator->random;
    const Api api = mutator->caps->api;
    Scene *scene = mutator->scene = scene_new(api);
    mutator->chosen = (Features){};
    set_feature(&mutator->chosen, FEATURE_API + (int)api, true);
    scene->kind =
        any_kind || one_in(random, 6) ? (SceneKind)below(random, SCENE_BUILD) : SCENE_PROBES;
    if (scene->kind == SCENE_PICTURE && !one_in(random, any_kind ? 2 : 6)) /* they are slow */
        scene->kind = SCENE_BLOCK;
    if (scene->kind != SCENE_PICTURE && !one_in(random, 4))
        scene->stage = some_stage(mutator);
    if (scene->kind == SCENE_BLOCK)
        make_block(mutator);
    else if (scene->kind != SCENE_PROBES)
        add_matrices(mutator);
    if (!add_sampler_uniform(mutator))
        return false;
    return scene->kind != SCENE_BLOCK || !scene->lookups[0].builtin.takes;
}

/* Some routes make sense only beside another. */
static bool take_focus(Scene *scene, Route focus)
{
    if (focus == USUAL_ROUTE || try_route(scene, focus))
        return true;
    for (Route other = USUAL_ROUTE + 1; other < ROUTE_COUNT && scene->kind == SCENE_PICTURE;
         other++) {
        if (try_route(scene, other) && try_route(scene, focus))
            return true;
        scene->route[routes[other].kind] = USUAL_ROUTE;
    }
    return false;
}

/* The least used of a few that the context offers. */
static Route neglected_route(const Mutator *mutator)
{
    Route best = USUAL_ROUTE;
    for (int i = 0; i < 8; i++) {
        const Route route = (Route)between(mutator->random, 1, ROUTE_COUNT - 1);
        if (is_offered(mutator, routes[route].needs) &&
            (!best || mutator->uses->routes[route] < mutator->uses->routes[best]))
            best = route;
    }
    return best;
}

bool take_some_route(Mutator *mutator)
{
    const Features chosen = mutator->chosen;
    const int by_neglect = one_in(mutator->random, 2) ? 6 : 0; /* and else by new pairs */
    for (int tries = 0; tries < 24; tries++) {
        mutator->chosen = chosen;
        const Route route = tries < by_neglect ? neglected_route(mutator)
                                               : (Route)choose(mutator, FEATURE_ROUTE, ROUTE_COUNT);
        set_feature(&mutator->chosen, FEATURE_ROUTE + (int)route, route != USUAL_ROUTE);
        if (route && is_shape(routes[route].kind) == mutator->subject &&
            !mutator->scene->route[routes[route].kind] &&
            is_offered(mutator, routes[route].needs) && try_route(mutator->scene, route))
            return true;
    }
    return false;
}

static bool set_some_flag(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    bool *const flags[] = {&scene->exact, &scene->whole_vector, &scene->mediump};
    bool *flag = flags[below(mutator->random, COUNT(flags))];
    return *flag = flag != &scene->whole_vector || scene->api == API_COMPAT;
}

/* Another language is another compiler in the driver, and so earns more than one route's share. */
static Route some_focus(const Mutator *mutator, bool indirect)
{
    const Route language =
        ANY_OF(mutator->random, Route, LANGUAGE_FIXED_FUNCTION, LANGUAGE_ASSEMBLY);
    if (!indirect && is_offered(mutator, routes[language].needs) && one_in(mutator->random, 3))
        return language;
    return one_in(mutator->random, indirect ? 1 : 3) ? neglected_route(mutator) : USUAL_ROUTE;
}

/* Each route gets its turn as the focus of a program, which is then built around it. Taken by
 * chance alone, one that asks much of a scene would hardly ever fit. */
void make_program(Mutator *mutator, bool indirect)
{
    enum { PATIENCE = 300 };
    Random *random = mutator->random;
    Route focus = some_focus(mutator, indirect);
    for (int tries = 0;; tries++) {
        if (tries == PATIENCE) { /* it may never fit, and must not stay the most neglected */
            mutator->uses->routes[focus] += 2;
            focus = USUAL_ROUTE;
        }
        if (start_scene(mutator, focus && tries > 20) &&
            (!indirect || mutator->scene->kind != SCENE_PROBES || tries > 2 * PATIENCE) &&
            take_focus(mutator->scene, focus) && scene_is_sound(mutator))
            break;
        scene_free(mutator->scene);
    }
    set_feature(&mutator->chosen, FEATURE_ROUTE + (int)focus, focus != USUAL_ROUTE);
    for (int flags = ANY_OF(random, int, 0, 0, 1, 1, 2); flags > 0; flags--)
        try_mutation(mutator, set_some_flag, 0, 1);
    for (int shapes = ANY_OF(random, int, 0, 0, 1, 1, 2); shapes > 0; shapes--)
        try_mutation(mutator, take_some_route, true, 2);
    if (mutator->scene->kind == SCENE_BLOCK || mutator->scene->kind == SCENE_PICTURE)
        return;
    const int tries = mutator->scene->route[ROUTE_LANGUAGE] ? 12 : 2; /* few functions suit it */
    for (int uniforms = ANY_OF(random, int, 0, 1, 2, 3); uniforms > 0; uniforms--)
        try_mutation(mutator, add_sampler_uniform, 0, 2 * tries);
    for (int lookups = ANY_OF(random, int, 0, 2, 4, 6); lookups > 0; lookups--)
        try_mutation(mutator, add_some_lookup, below(random, mutator->scene->uniform_count), tries);
}
