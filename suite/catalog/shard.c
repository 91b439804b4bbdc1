#include "suite/catalog/shard.h"

#include "suite/catalog/catalog.h"

#include <stdlib.h>

typedef struct {
    int number, cost, shard;
} Batch;

/* Changes when a driver would compile again: for other sampler state, lookups or block. */
static unsigned state_signature(const Scene *scene)
{
    const Block *block = &scene->block;
    unsigned hash = (unsigned)scene->lookup_count + 64 * scene->lookups[0].builtin.takes;
    hash = 31 * hash + (unsigned)block->member_count + 32 * scene->route[ROUTE_ACCESS];
    hash = 31 * hash + block->packing + 8 * block->order + 32 * block->members[0].order;
    for (int i = 0; i < scene->texture_count; i++)
        hash = 31 * hash + scene->textures[i].format;
    EACH_STEP (step, scene)
        if (step->kind == STEP_SET_TEXTURE || step->kind == STEP_SET_SAMPLER)
            hash = 31 * hash +
                   (parameters[step->param].kind == VALUE_TOKEN ? (unsigned)step->value : 0);
    return hash;
}

/* Roughly in milliseconds on llvmpipe, where compiling is nearly everything. */
static int case_cost(const Case *test, bool first_in_batch, unsigned *signature)
{
    Scene *scene = sketch_case(test, nullptr);
    const unsigned before = *signature;
    *signature = state_signature(scene);
    const bool draws = scene->probe_count || scene->kind == SCENE_PICTURE;
    const int compiling = 12 + 4 * scene->lookup_count + 6 * scene->block.member_count;
    const int cost = 1 + 3 * (scene->kind == SCENE_PICTURE) + (draws && first_in_batch ? 15 : 0) +
                     (draws && (first_in_batch || *signature != before) ? compiling : 0);
    scene_free(scene);
    return cost;
}

static int costliest_first(const void *left, const void *right)
{
    const Batch *a = *(Batch *const *)left, *b = *(Batch *const *)right;
    return a->cost != b->cost ? b->cost - a->cost : a->number - b->number;
}

void keep_shard(bool *set, int shard, int shard_count)
{
    const Catalog *all = catalog();
    const int batch_count = all->cases[all->count - 1].batch + 1;
    Batch *batches = allocate(batch_count, sizeof *batches);
    Batch **order = allocate(batch_count, sizeof(Batch *));
    int *loads = allocate(shard_count, sizeof *loads);
    int used = 0;
    unsigned signature = 0;
    for (int i = 0; i < all->count; i++) {
        Batch *batch = &batches[all->cases[i].batch];
        if (!set[i])
            continue;
        if (!batch->cost)
            order[used++] = batch;
        batch->number = all->cases[i].batch;
        batch->cost += case_cost(&all->cases[i], !batch->cost, &signature);
    }
    qsort(order, (size_t)used, sizeof(Batch *), costliest_first);
    for (int i = 0; i < used; i++) {
        for (int other = 1; other < shard_count; other++)
            if (loads[other] < loads[order[i]->shard])
                order[i]->shard = other;
        loads[order[i]->shard] += order[i]->cost;
    }
    for (int i = 0; i < all->count; i++)
        set[i] = set[i] && batches[all->cases[i].batch].shard == shard;
    free(batches);
    free(order);
    free(loads);
}
