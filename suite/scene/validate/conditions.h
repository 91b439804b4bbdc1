/* Which scenes can take which routes and shapes. */
#pragma once

#include "suite/scene/scene.h"

/* A call of its own for each probe costs compile time. */
enum { MAX_LITERAL_PROBES = 256 };
/* SwiftShader takes many seconds over a loop with a few dozen calls. */
enum { MAX_LITERALS_IN_FLOW = 16 };
/* So do the ten or so twins of each lookup. */
enum { MAX_TWINNED_LOOKUPS = 8 };
/* Each probe stores into matrices of its own. */
enum { MAX_STORED_PROBES = 1024 };
enum { MAX_MEMBER_ATTRIBUTES = 4 };

/* Whether the level of detail can decide a level or a filter in some draw. */
bool lod_can_matter(const Scene *scene);

/* Whether the route, which the scene has taken, suits the rest of it. If not, `reason` says why. */
bool route_suits(const Scene *scene, Route route, Text *reason);
/* Takes the route if the API can have it, and it suits the scene and the routes already taken. */
bool try_route(Scene *scene, Route route);
