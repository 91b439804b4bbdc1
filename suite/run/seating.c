#include "suite/run/seating.h"

#include "suite/util/memory.h"

#include <stdlib.h>

static Place find_place(Seating *seating, const Scene *scene)
{
    for (int i = 0; i < seating->company_count; i++) {
        const int seat = scenes_go_together(seating->founders[i], scene)
                             ? take_seat(&seating->companies[i], scene)
                             : NO_OBJECT;
        if (seat != NO_OBJECT)
            return (Place){i, seat};
    }
    const int last = seating->company_count++;
    seating->founders = grow(seating->founders, last, sizeof(Scene *));
    seating->companies = grow(seating->companies, last, sizeof(Company));
    seating->founders[last] = scene_copy(scene);
    seating->companies[last].count = 0;
    return (Place){last, take_seat(&seating->companies[last], scene)};
}

void seat_scene(Seating *seating, Scene *scene)
{
    const Place place = scene && can_keep_company(scene) ? find_place(seating, scene)
                                                         : (Place){NO_OBJECT, NO_OBJECT};
    APPEND(seating->places, seating->place_count, place);
    if (scene)
        scene_free(scene);
}

const Company *company_at(const Seating *seating, int place, int *seat)
{
    if (place >= seating->place_count || seating->places[place].company == NO_OBJECT)
        return NULL;
    const Company *company = &seating->companies[seating->places[place].company];
    *seat = seating->places[place].seat;
    return company->count > 1 ? company : NULL;
}

void disband(Seating *seating, int place)
{
    seating->companies[seating->places[place].company].count = 0;
}

void seating_free(Seating *seating)
{
    for (int i = 0; i < seating->company_count; i++)
        scene_free(seating->founders[i]);
    free(seating->founders);
    free(seating->companies);
    free(seating->places);
    *seating = (Seating){0};
}
