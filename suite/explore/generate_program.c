/* What decides the shaders: the API, the stage, the lookups and the shapes. */
#include "suite/explore/maker.h"
#include "suite/scene/conditions.h"
#include "suite/util/memory.h"

#include <string.h>

static bool is_offered(const Maker *maker, Features needs)
{
    return !(needs & ~maker->caps->present);
}

static void vary_offsets(Maker *maker, Lookup *lookup)
{
    const int gather_reach = maker->caps->limits[LIMIT_GATHER_REACH];
    const bool far = lookup->builtin.result == RESULT_GATHER && gather_reach > 8;
    const int reach =
        ANY_OF(maker->random, int, 2, 4, 8, far ? (gather_reach < 31 ? gather_reach : 31) : 4);
    for (int i = 0; i < 2 * offset_count(&lookup->builtin); i++)
        lookup->offsets[i / 2][i % 2] = between(maker->random, -reach, reach - 1);
}

/* The subject is the uniform. */
static bool add_some_lookup(Maker *maker)
{
    Scene *scene = maker->scene;
    const Target target = scene->uniforms[maker->subject].target;
    const Builtin *offered[BUILTIN_COUNT];
    int count = 0;
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++)
        if (builtin_exists(row, scene->api, target, scene->stage) &&
            is_offered(maker, builtin_needs(row, target, scene->stage)))
            offered[count++] = row;
    if (!count)
        return false;
    /* The plainest functions come first in the table, and alone suit some kinds and ways. */
    const bool plainest = !scene->lookup_count && one_in(maker->random, scene->kind ? 2 : 4);
    const Builtin *builtin = offered[below(maker->random, plainest && count > 3 ? 3 : count)];
    /* A driver may have code of its own for each function on each target in each stage. Few suit a
     * block or another language, and there the others would stay the least used. */
    const long *uses = maker->uses->functions[scene->stage][target];
    const bool any_suits = scene->kind != SCENE_BLOCK && !scene->way[HOW_LANGUAGE];
    for (int i = 0; i < 3 && any_suits && !plainest; i++) {
        const Builtin *other = offered[below(maker->random, count)];
        builtin = uses[builtin_index(other)] < uses[builtin_index(builtin)] ? other : builtin;
    }
    /* A new function tells more than a repeated one. */
    for (int i = 0; i < scene->lookup_count; i++)
        if (scene->lookups[i].uniform == maker->subject &&
            strcmp(scene->lookups[i].builtin.name, builtin->name) == 0 &&
            scene->lookups[i].builtin.takes == builtin->takes && !one_in(maker->random, 4))
            return false;
    Lookup *lookup = &scene->lookups[add_lookup(scene, maker->subject, builtin)];
    const int width = result_width(builtin, target);
    vary_offsets(maker, lookup);
    if (width > 1 && builtin->result != RESULT_LEGACY && one_in(maker->random, 5))
        lookup->components = (unsigned)between(maker->random, 1, (1 << width) - 2);
    return true;
}

static void renew_draw(Scene *scene)
{
    for (int i = scene->step_count - 1; i >= 0; i--)
        if (scene->steps[i].kind == STEP_DRAW)
            remove_step(scene, i);
    add_round(scene);
}

static bool add_lookup_and_draw(Maker *maker)
{
    if (!add_some_lookup(maker))
        return false;
    renew_draw(maker->scene);
    return true;
}

static bool add_sampler_uniform(Maker *maker)
{
    Scene *scene = maker->scene;
    const bool alike = scene->uniform_count && one_in(maker->random, 3);
    const Target target = alike ? scene->uniforms[0].target
                          : one_in(maker->random, 5)
                              ? TARGET_2D
                              : (Target)choose(maker, TRAIT_TARGET, TARGET_COUNT);
    if (!is_offered(maker, targets[target].needs))
        return false;
    const int texture =
        add_texture(scene, (Texture){.target = target, .format = usual_format(scene->api)});
    maker->subject = add_bare_uniform(scene, texture);
    set_up_object(scene, 0, STEP_SET_TEXTURE, texture, &scene->textures[texture]);
    if (maker->subject && target == TARGET_2D && one_in(maker->random, 3)) {
        scene->uniforms[maker->subject].plain = true;
        remove_step(scene, 0); /* the compare mode */
        add_plain_lookup(scene, maker->subject, 0);
        renew_draw(scene);
        return true;
    }
    return add_lookup_and_draw(maker);
}

static void add_matrices(Maker *maker)
{
    Scene *scene = maker->scene;
    for (MatrixName name = 0; name < MATRIX_COUNT; name++)
        scene->vector_first[name] = one_in(maker->random, 8);
    if (is_offered(maker, NEEDS(BEYOND_ES2)) && one_in(maker->random, 3))
        make_block(maker);
    for (MatrixName name = 0; name < MATRIX_COUNT; name++) {
        Step load = {.kind = STEP_LOAD_MATRIX, .object = (int)name};
        load.transpose = is_offered(maker, NEEDS(TRANSPOSE)) && one_in(maker->random, 2);
        load.matrix = make_matrix(maker, name, load.transpose);
        if (matrix_source(scene, name) == MATRIX_ABSENT)
            add_step(scene, load);
    }
    if (scene->kind == SCENE_PICTURE)
        scene->picture = (Picture){
            .camera = identity_matrix,
            .receiver = {
                4, {{-2, -2, -0.75, 1}, {2, -2, 0.25, 1}, {2, 2, 0.75, 1}, {-2, 2, -0.25, 1}}}};
}

static Stage some_stage(Maker *maker)
{
    const Traits chosen = maker->chosen;
    for (;; maker->chosen = chosen) {
        const Stage stage = (Stage)choose(maker, TRAIT_STAGE, STAGE_COUNT);
        if (is_offered(maker, stages[stage].needs))
            return stage;
    }
}

/* One lookup. It need not be valid. */
static bool start_scene(Maker *maker, bool any_kind)
{
    Random *random = maker->random;
    const Api api = maker->caps->api;
    Scene *scene = maker->scene = scene_new(api);
    maker->chosen = (Traits){0};
    set_trait(&maker->chosen, TRAIT_API + (int)api, true);
    scene->kind =
        any_kind || one_in(random, 6) ? (SceneKind)below(random, SCENE_BUILD) : SCENE_PROBES;
    if (scene->kind == SCENE_PICTURE && !one_in(random, any_kind ? 2 : 6)) /* they are slow */
        scene->kind = SCENE_BLOCK;
    if (scene->kind != SCENE_PICTURE && !one_in(random, 4))
        scene->stage = some_stage(maker);
    if (scene->kind == SCENE_BLOCK)
        make_block(maker);
    else if (scene->kind != SCENE_PROBES)
        add_matrices(maker);
    if (!add_sampler_uniform(maker))
        return false;
    return scene->kind != SCENE_BLOCK || !scene->lookups[0].builtin.takes;
}

/* Some ways make sense only beside another. */
static bool take_theme(Scene *scene, Way theme)
{
    if (theme == USUAL_WAY || try_way(scene, theme))
        return true;
    for (Way other = USUAL_WAY + 1; other < WAY_COUNT && scene->kind == SCENE_PICTURE; other++) {
        if (try_way(scene, other) && try_way(scene, theme))
            return true;
        scene->way[ways[other].how] = USUAL_WAY;
    }
    return false;
}

/* The least used of a few that the context offers. */
static Way neglected_way(const Maker *maker)
{
    Way best = USUAL_WAY;
    for (int i = 0; i < 8; i++) {
        const Way way = (Way)between(maker->random, 1, WAY_COUNT - 1);
        if (is_offered(maker, ways[way].needs) &&
            (!best || maker->uses->ways[way] < maker->uses->ways[best]))
            best = way;
    }
    return best;
}

bool take_some_way(Maker *maker)
{
    const Traits chosen = maker->chosen;
    const int by_neglect = one_in(maker->random, 2) ? 6 : 0; /* and else by new pairs */
    for (int tries = 0; tries < 24; tries++) {
        maker->chosen = chosen;
        const Way way =
            tries < by_neglect ? neglected_way(maker) : (Way)choose(maker, TRAIT_WAY, WAY_COUNT);
        set_trait(&maker->chosen, TRAIT_WAY + (int)way, way != USUAL_WAY);
        if (way && (ways[way].how >= FIRST_SHAPE) == maker->subject &&
            !maker->scene->way[ways[way].how] && is_offered(maker, ways[way].needs) &&
            try_way(maker->scene, way))
            return true;
    }
    return false;
}

static bool set_some_flag(Maker *maker)
{
    Scene *scene = maker->scene;
    bool *const flags[] = {&scene->exact, &scene->whole_vector, &scene->mediump};
    bool *flag = flags[below(maker->random, COUNT(flags))];
    return *flag = flag != &scene->whole_vector || scene->api == API_COMPAT;
}

/* Another language is another compiler in the driver, and so earns more than one way's share. */
static Way some_theme(const Maker *maker, bool indirect)
{
    const Way language = ANY_OF(maker->random, Way, LANGUAGE_FIXED_FUNCTION, LANGUAGE_ASSEMBLY);
    if (!indirect && is_offered(maker, ways[language].needs) && one_in(maker->random, 3))
        return language;
    return one_in(maker->random, indirect ? 1 : 3) ? neglected_way(maker) : USUAL_WAY;
}

/* Each way gets its turn as the theme of a program, which is then built around it. Taken by chance
 * alone, one that asks much of a scene would hardly ever fit. */
void make_program(Maker *maker, bool indirect)
{
    enum { PATIENCE = 300 };
    Random *random = maker->random;
    Way theme = some_theme(maker, indirect);
    for (int tries = 0;; tries++) {
        if (tries == PATIENCE) { /* it may never fit, and must not stay the most neglected */
            maker->uses->ways[theme] += 2;
            theme = USUAL_WAY;
        }
        if (start_scene(maker, theme && tries > 20) &&
            (!indirect || maker->scene->kind != SCENE_PROBES || tries > 2 * PATIENCE) &&
            take_theme(maker->scene, theme) && scene_is_sound(maker))
            break;
        scene_free(maker->scene);
    }
    set_trait(&maker->chosen, TRAIT_WAY + (int)theme, theme != USUAL_WAY);
    for (int flags = ANY_OF(random, int, 0, 0, 1, 1, 2); flags > 0; flags--)
        attempt(maker, set_some_flag, 0, 1);
    for (int shapes = ANY_OF(random, int, 0, 0, 1, 1, 2); shapes > 0; shapes--)
        attempt(maker, take_some_way, true, 2);
    if (maker->scene->kind == SCENE_BLOCK || maker->scene->kind == SCENE_PICTURE)
        return;
    const int tries = maker->scene->way[HOW_LANGUAGE] ? 12 : 2; /* few functions suit it */
    for (int uniforms = ANY_OF(random, int, 0, 1, 2, 3); uniforms > 0; uniforms--)
        attempt(maker, add_sampler_uniform, 0, 2 * tries);
    for (int lookups = ANY_OF(random, int, 0, 2, 4, 6); lookups > 0; lookups--)
        attempt(maker, add_lookup_and_draw, below(random, maker->scene->uniform_count), tries);
}
