#include "suite/scene/tables/routes.h"

#include <ctype.h>

#define DEMAND_CODE(which, name, condition, code, ...)                                             \
    static_assert(sizeof #code > sizeof "()", #which "." #name " has no code");
ROUTES(DEMAND_CODE)
static_assert(ROUTE_KIND_COUNT <= 64, "a set of kinds has 64 bits");

#define DEFINE_ROUTE(which, own, condition, code, ...)                                             \
    {.name = #which "." #own, .kind = ROUTE_##which, __VA_ARGS__},
const RouteInfo routes[ROUTE_COUNT] = {{.name = "usual"}, ROUTES(DEFINE_ROUTE)};

#define NAME_KIND(which, name, unused) name,
const char *const route_kind_names[ROUTE_KIND_COUNT] = {API_KINDS(NAME_KIND, )
                                                            SHAPE_KINDS(NAME_KIND, )};

bool is_shape(RouteKind kind)
{
    return ALL_SHAPES >> kind & 1;
}

bool any_route(const Route taken[ROUTE_KIND_COUNT], unsigned facts)
{
    for (RouteKind which = 0; which < ROUTE_KIND_COUNT; which++)
        if (routes[taken[which]].facts & facts)
            return true;
    return false;
}

bool route_is_simpler(Route simple, Route route)
{
    for (const Route *next = routes[route].simpler; next < routes[route].simpler + 2; next++)
        if (*next && (*next == simple || route_is_simpler(simple, *next)))
            return true;
    return false;
}

void describe_route(Text *out, Route route)
{
    for (const char *at = routes[route].name; *at; at++)
        text_add(out, "%c", *at == '.' ? ' ' : tolower((unsigned char)*at));
}
