#include "suite/scene/company.h"

#include "suite/scene/needs.h"

#include <string.h>

/* Compilers slow down more than in step with a shader's size. */
enum { MAX_COMPANY_LOOKUPS = 64, MAX_COMPANY_BLOCKS = 4 };

bool can_keep_company(const Scene *scene)
{
    for (How how = 0; how < HOW_COUNT; how++)
        if (scene->way[how] && how != HOW_ACCESS && scene->way[how] != INSTANCE_NAMED)
            return false;
    EACH_STEP (step, scene)
        if (step_has_answer(step))
            return false;
    if (scene->mediump)
        return false;
    const bool has_block = scene->block.member_count;
    return count_steps(scene, STEP_DRAW) && scene->lookup_count <= MAX_SEAT_LOOKUPS &&
           has_block == (scene->kind != SCENE_PROBES) && scene->kind != SCENE_POINTS &&
           scene->block.packing != PACKING_NONE && !takes_way(scene, ACCESS_STORED) &&
           scene->api != API_ES2;
}

static bool lookups_match(const Lookup *a, const Lookup *b)
{
    return a->builtin.name == b->builtin.name && a->uniform == b->uniform &&
           a->components == b->components && memcmp(a->offsets, b->offsets, sizeof a->offsets) == 0;
}

static bool textures_match(const Texture *a, const Texture *b)
{
    return a->target == b->target && a->format == b->format && a->width == b->width &&
           a->height == b->height && a->layers == b->layers && a->levels == b->levels;
}

static const Step *next_change(const Scene *scene, int *index)
{
    while (*index < scene->step_count) {
        const Step *step = &scene->steps[(*index)++];
        if (step->kind != STEP_DRAW && step->kind != STEP_STORE_BLOCK)
            return step;
    }
    return NULL;
}

/* Any difference here could make a driver compile the program again. */
static bool histories_match(const Scene *a, const Scene *b)
{
    for (int i = 0, k = 0;;) {
        const Step *x = next_change(a, &i), *y = next_change(b, &k);
        if (!x || !y)
            return !x && !y;
        if (x->kind != y->kind || x->object != y->object || x->unit != y->unit ||
            x->param != y->param || x->value != y->value)
            return false;
    }
}

bool scenes_go_together(const Scene *a, const Scene *b)
{
    bool alike = a->api == b->api && a->kind == b->kind && a->stage == b->stage &&
                 a->exact == b->exact && a->block.storage == b->block.storage &&
                 a->uniform_count == b->uniform_count && a->texture_count == b->texture_count;
    for (MatrixName matrix = 0; matrix < MATRIX_COUNT && alike; matrix++)
        alike = a->vector_first[matrix] == b->vector_first[matrix] &&
                matrix_source(a, matrix) == matrix_source(b, matrix);
    for (int i = 0; i < a->uniform_count && alike; i++)
        alike = a->uniforms[i].target == b->uniforms[i].target &&
                a->uniforms[i].plain == b->uniforms[i].plain &&
                a->uniforms[i].texture == b->uniforms[i].texture &&
                a->uniforms[i].unit == b->uniforms[i].unit;
    for (int i = 0; i < a->texture_count && alike; i++)
        alike = textures_match(&a->textures[i], &b->textures[i]);
    /* Seats with blocks share their one lookup. */
    if (a->block.member_count)
        alike &= lookups_match(a->lookups, b->lookups);
    return alike && histories_match(a, b) && scene_needs(a) == scene_needs(b);
}

static bool blocks_match(const Block *a, const Block *b)
{
    return a->member_count == b->member_count && a->packing == b->packing &&
           a->packing_place == b->packing_place && a->global_order == b->global_order &&
           a->overruled_order == b->overruled_order && a->order == b->order &&
           memcmp(a->members, b->members, (size_t)a->member_count * sizeof(Member)) == 0;
}

static bool seat_suits(const Seat *seat, const Scene *scene)
{
    bool suits =
        seat->lookup_count == scene->lookup_count && seat->access == scene->way[HOW_ACCESS] &&
        seat->instance == scene->way[HOW_INSTANCE] && blocks_match(&seat->block, &scene->block);
    for (int i = 0; i < seat->lookup_count && suits; i++)
        suits = lookups_match(&seat->lookups[i], &scene->lookups[i]);
    return suits;
}

int take_seat(Company *company, const Scene *scene)
{
    int lookups = scene->lookup_count;
    for (int i = 0; i < company->count; i++) {
        if (seat_suits(&company->seats[i], scene))
            return i;
        lookups += company->seats[i].lookup_count;
    }
    if (company->count == (scene->block.member_count ? MAX_COMPANY_BLOCKS : MAX_SEATS) ||
        lookups > MAX_COMPANY_LOOKUPS)
        return NO_OBJECT;
    Seat *seat = &company->seats[company->count];
    *seat = (Seat){.lookup_count = scene->lookup_count,
                   .block = scene->block,
                   .access = scene->way[HOW_ACCESS],
                   .instance = scene->way[HOW_INSTANCE]};
    memcpy(seat->lookups, scene->lookups, sizeof seat->lookups);
    memset(seat->block.data, 0, sizeof seat->block.data);
    return company->count++;
}

bool company_fits(const Company *company, const Scene *scene, const Caps *caps)
{
    const Stage stage = scene->kind == SCENE_PICTURE ? STAGE_VERTEX : scene->stage;
    const int storage_blocks = scene->block.storage * company->count + (stage == STAGE_COMPUTE);
    Text need = {0};
    Scene seated = *scene, view;
    seated.company = company;
    bool fits = storage_blocks <= caps->limits[LIMIT_STAGE_STORAGE_BLOCKS + stage];
    for (int i = 0; i < company->count && fits; i++) {
        view_seat(&seated, i, &view);
        fits = keeps_within_limits(&view, caps, &need);
    }
    text_free(&need);
    return fits;
}

int seat_count(const Scene *scene)
{
    return scene->company ? scene->company->count : 1;
}

void view_seat(const Scene *scene, int seat, Scene *view)
{
    *view = *scene;
    if (!scene->company)
        return;
    const Seat *own = &scene->company->seats[seat];
    view->seat = seat;
    view->probe_count = 0;
    view->lookup_count = own->lookup_count;
    memcpy(view->lookups, own->lookups, sizeof own->lookups);
    view->block = own->block;
    view->way[HOW_ACCESS] = own->access;
    view->way[HOW_INSTANCE] = own->instance;
}
