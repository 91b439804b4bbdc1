/* Scenes that differ only in their lookups or their block can be drawn with one program, in which
 * each has a seat. A driver then compiles once for them all. */
#pragma once

#include "suite/scene/scene.h"

enum { MAX_SEATS = 16, MAX_SEAT_LOOKUPS = 8 };

typedef struct {
    int lookup_count;
    Lookup lookups[MAX_SEAT_LOOKUPS];
    Block block; /* without its data */
    Way access, instance;
} Seat;

struct Company {
    int count;
    Seat seats[MAX_SEATS];
};

bool can_keep_company(const Scene *scene);
/* Whether two that can have the same needs, samplers, textures and state. */
bool scenes_go_together(const Scene *a, const Scene *b);
/* The scene's seat, which is added if there is none like it; NO_OBJECT if the company is full. */
int take_seat(Company *company, const Scene *scene);
/* Whether the context has room for the whole program. */
bool company_fits(const Company *company, const Scene *scene, const Caps *caps);
/* A scene without a company has one seat. */
int seat_count(const Scene *scene);
/* The scene as the shader of that seat sees it. It shares all that it points to with `scene`. */
void view_seat(const Scene *scene, int seat, Scene *view);
