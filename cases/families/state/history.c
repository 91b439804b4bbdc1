/* State that changes between draws, by the usual route and by every other. */
#include "cases/families/state/history.h"
#include "suite/scene/build/aim.h"

static const Choice seam_owners[] = {{"texture", NO_NEEDS},
                                     {"sampler", NO_NEEDS},
                                     {"each_texture", NEEDS(SEAMLESS_PER_TEXTURE)},
                                     {"each_sampler", NEEDS(SEAMLESS_PER_TEXTURE)}};

/* Each face has one depth, so a tap across an edge shows in a gather. */
static void arrange_seamless(const Params *params, Scene *scene)
{
    const int cube = add_texture(scene, (Texture){.target = TARGET_CUBE, .format = params->format});
    const int lookup = add_lookup(scene, add_uniform(scene, cube),
                                  find_builtin(params->api, TARGET_CUBE, RESULT_GATHER, 0));
    fill_with_grain(scene, cube, 8);
    set_filters(scene, cube, TOKEN_LINEAR, TOKEN_LINEAR);
    if (has_requirements(CHOSEN(params, seam_owners).needs))
        take_route(scene, TEXTURES_SEAMLESS_EACH);
    if (chosen_row(params, seam_owners) % 2)
        hand_over_to_sampler(scene, cube, 0);
    for (int draw = 0; draw < 3; draw++) {
        if (draw)
            add_step(scene, (Step){.kind = STEP_SET_SEAMLESS, .value = draw % 2});
        for (int face = 0; face < CUBE_FACES; face++)
            straddle_at(scene, lookup, (Aim){.u = face % 2 ? 7.8 : 0.2, .v = 4, .face = face});
        draw_probes(scene);
    }
}

static const Topic seamless = {
    .name = "seamless",
    .claim = "A draw sees seamless filtering turned on since the draw before, and the next draw "
             "sees it turned off.",
    .spec = "OpenGL 4.6, 8.13.1",
    .needs = NEEDS(CORE, GATHER),
    .axes = {STAGE_AXIS, AXIS(seam_owners)},
    .free_axes = 1,
    .keep = is_vertex_or_fragment,
    .arrange = arrange_seamless,
};

const Family history_family = {
    "history",
    "Every piece of state is seen to change between draws, and to change back.",
    TOPICS(&parameter_histories, &object_histories, &target_histories, &seamless),
};

const Family route_family = {
    "route",
    "State reaches a lookup by every route that the API has.",
    TOPICS(&parameter_routes, &object_routes, &target_routes, &program_routes, &language_routes,
           &route_pairs, &draw_routes, &language_formats, &route_stories, &unchecked_stories),
};
