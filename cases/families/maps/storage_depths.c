/* The maps that the topics start from, with depths that differ from case to case. */
#include "cases/families/maps/storage.h"
#include "suite/scene/build/arrange.h"

int map_of_format(Api api, Format format)
{
    int map = format_turns(api) - 1;
    while (map && format_in_turn(api, map) != format)
        map--;
    return map;
}

/* By a list or else by name, so that a new row in the table of routes leaves the depths of these
 * cases as they are. */
static int route_phase(Route route)
{
    enum { FIRST_PHASE = 14 };
    // clang-format off
    static const Route in_order[] = {
        DATA_SUB_IMAGE, DATA_TILES, DATA_LAST_LEVEL_FIRST, DATA_RESPECIFIED, DATA_COPY_IMAGE,
        DATA_COPY_IMAGE_LEVELS, DATA_COPY_TEX_IMAGE, DATA_COPY_TEX_SUB_IMAGE, DATA_BLIT,
        DATA_CLEAR_TEX_IMAGE, UNPACK_ALIGNED, UNPACK_ROW_LENGTH, UNPACK_SKIPS, UNPACK_SWAP_BYTES,
        UNPACK_BUFFER, UNPACK_BUFFER_SKIPS, CLEAR_SCISSORED, CLEAR_BUFFER, CLEAR_TEXTURE,
        FRAMEBUFFER_DELETED_BOUND, FRAMEBUFFER_DELETED_UNBOUND};
    // clang-format on
    int place = 0;
    while (place < COUNT(in_order) && in_order[place] != route)
        place++;
    int phase = FIRST_PHASE + place;
    for (const char *letter = routes[route].name; *letter && place == COUNT(in_order); letter++)
        phase = (3 * phase + *letter) % PATTERN_DEPTHS;
    return route ? phase : 0;
}

void fill_for_case(const Params *params, Scene *scene, int texture)
{
    Pattern pattern = usual_pattern(texture);
    for (int i = 0; i < params->choice_count; i++) {
        int row = params->choices[i].row;
        if (params->choices[i].table == routes)
            row = route_phase((Route)row);
        else if (params->choices[i].table == formats)
            row = map_of_format(params->api, (Format)row);
        pattern.phase = (pattern.phase + (2 * i + 1) * row) % PATTERN_DEPTHS;
    }
    fill_with_pattern(scene, texture, pattern);
}

int add_each_format(const Params *params, Scene *scene, bool immutable)
{
    /* Rows of 16-bit depth that are an odd number of texels long need padding. */
    static const int sizes[MAX_FORMAT_TURNS][2] = {{7, 4}, {8, 4}, {4, 8}, {6, 3}, {4, 4}};
    const TargetInfo *target = &targets[params->target];
    const int count = format_turns(params->api);
    for (int i = 0; i < count; i++) {
        const bool es2 = params->api == API_ES2;
        /* The size topic has the odd 1D arrays, so that their bugs hide none here. */
        const int width = params->target == TARGET_1D_ARRAY ? 8 : sizes[i][0];
        add_shadow_map(scene, (Texture){.target = params->target,
                                        .format = format_in_turn(params->api, i),
                                        .width = width,
                                        .height = sizes[i][1],
                                        .layers = target->cube && target->arrayed ? 12 : 0,
                                        .levels = es2 && !i ? 1 : ALL_LEVELS,
                                        .immutable = immutable});
        fill_for_case(params, scene, i);
    }
    return count;
}

void draw_each_image(Scene *scene)
{
    for (int lookup = 0; lookup < scene->lookup_count; lookup++)
        probe_images(scene, lookup);
    draw_probes(scene);
}

void upload_anew(const Params *params, Scene *scene, int map)
{
    const int source = add_texture(scene, scene->textures[map]);
    fill_for_case(params, scene, source);
    add_step(scene, (Step){.kind = STEP_UPLOAD, .object = map, .source = source});
}
