/* Sorts the cases of a batch into companies, each of which shares one program. */
#pragma once

#include "suite/scene/company.h"

typedef struct {
    int company, seat; /* NO_OBJECT for a scene that is drawn alone */
} Place;

typedef struct {
    Company *companies;
    Scene **founders; /* the first scene of each */
    int company_count;
    Place *places;
    int place_count;
} Seating;

/* Takes the scene, which may be NULL, and gives it the next place. */
void seat_scene(Seating *seating, Scene *scene);
/* NULL if the scene in that place has none, or is the only one in it. */
const Company *company_at(const Seating *seating, int place, int *seat);
/* From now on, the scenes of that place's company are drawn alone. */
void disband(Seating *seating, int place);
void seating_free(Seating *seating);
