#include "suite/scene/tables/routes.h"

#include <ctype.h>

#define DEMAND_CODE(how, name, condition, code, ...)                                               \
    _Static_assert(sizeof #code > sizeof "()", #how "." #name " has no code");
WAYS(DEMAND_CODE)
_Static_assert(HOW_COUNT <= 32, "a set of kinds is an unsigned");

#define DEFINE_WAY(kind, own, condition, code, ...)                                                \
    {.name = #kind "." #own, .how = HOW_##kind, __VA_ARGS__},
const WayInfo ways[WAY_COUNT] = {{.name = "usual"}, WAYS(DEFINE_WAY)};

#define NAME_HOW(how, name, unused) name,
const char *const how_names[HOW_COUNT] = {ROUTE_KINDS(NAME_HOW, ) SHAPE_KINDS(NAME_HOW, )};

bool is_shape(How how)
{
    return ALL_SHAPES >> how & 1;
}

bool any_way(const Way taken[HOW_COUNT], unsigned facts)
{
    for (How how = 0; how < HOW_COUNT; how++)
        if (ways[taken[how]].facts & facts)
            return true;
    return false;
}

bool way_is_simpler(Way simple, Way way)
{
    for (const Way *next = ways[way].simpler; next < ways[way].simpler + 2; next++)
        if (*next && (*next == simple || way_is_simpler(simple, *next)))
            return true;
    return false;
}

void describe_way(Text *out, Way way)
{
    for (const char *at = ways[way].name; *at; at++)
        text_add(out, "%c", *at == '.' ? ' ' : tolower((unsigned char)*at));
}
