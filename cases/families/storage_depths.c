/* Depths that differ from case to case. */
#include "cases/families/storage.h"
#include "suite/scene/build/arrange.h"

int map_of_format(Api api, Format format)
{
    int map = format_turns(api) - 1;
    while (map && format_in_turn(api, map) != format)
        map--;
    return map;
}

/* Listed, so that a new row in the table of routes leaves the depths of these cases as they are. */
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
    return route ? FIRST_PHASE + place : 0;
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
