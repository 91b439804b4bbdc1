#include "suite/commands/search.h"

#include "suite/run/signals.h"
#include "suite/util/clock.h"

#include <stdlib.h>

/* The scenes of one program go to one worker, which then builds it once. */
typedef struct {
    Scene *scenes[SCENES_PER_PROGRAM];
    int count, next;
    long first;     /* the number of the first */
    Result suspect; /* of the scene before `next`, while `waits` */
    bool waits;
} Share;

static void empty_share(Share *share)
{
    for (int i = 0; i < share->count; i++)
        scene_free(share->scenes[i]);
    share->count = share->next = 0;
}

static bool is_over(const Search *search)
{
    return search->stopped || caught_signal() || wall_seconds() > search->deadline;
}

/* Each scene depends on those before it, so a shard makes the others' too, and drops them. */
static void refill(Search *search, Share *share)
{
    Generator *generator = search->generator;
    for (bool own = false; !own;) {
        empty_share(share);
        if (is_over(search))
            return;
        own = !search->shard_count ||
              generator->count / SCENES_PER_PROGRAM % search->shard_count == search->shard - 1;
        share->first = generator->count + 1;
        while (share->count < SCENES_PER_PROGRAM &&
               (!search->count || generator->count < search->count))
            share->scenes[share->count++] = next_scene(generator);
        own |= !share->count;
    }
}

static void feed_workers(Search *search, Pool *pool, Share *shares)
{
    for (int worker = 0; worker < pool->settings.jobs && !is_over(search); worker++) {
        Share *share = &shares[worker];
        if (pool->workers[worker].busy)
            continue;
        if (share->next == share->count)
            refill(search, share);
        if (share->next < share->count)
            submit_trial(pool, worker, &(Trial){.scene = share->scenes[share->next++]});
    }
}

static void count_effort(Search *search, const Scene *scene, const Finding *finding)
{
    Effort *effort = &search->effort;
    effort->scenes++;
    effort->probes += finding->decisive_probes ? finding->probes : 0; /* or none was judged */
    effort->decisive_probes += finding->decisive_probes;
    effort->driver_seconds += finding->work.driver_seconds;
    add_scene_pairs(&search->pairs, scene, search->generator->caps[scene->api]);
}

static void examine_suspects(Search *search, Share *shares, int count)
{
    for (Share *share = shares; share < shares + count; share++) {
        if (!share->waits)
            continue;
        if (!search->stopped && !caught_signal())
            search->examine(search, share->scenes[share->next - 1], &share->suspect,
                            share->first + share->next - 1);
        result_free(&share->suspect);
        share->waits = false;
    }
}

void run_search(Search *search, Pool *pool)
{
    const int jobs = pool->settings.jobs;
    Share *shares = allocate(jobs, sizeof *shares);
    for (bool draining = false;;) {
        Result result;
        if (!draining)
            feed_workers(search, pool, shares);
        const int worker = await_result(pool, &result);
        if (worker == NO_WORKER && !draining)
            break;
        if (worker == NO_WORKER) {
            examine_suspects(search, shares, jobs);
            draining = false;
            continue;
        }
        Share *share = &shares[worker];
        const Scene *scene = share->scenes[share->next - 1];
        count_effort(search, scene, &result.finding);
        share->waits = search->is_suspect(search, scene, &result);
        draining |= share->waits;
        if (share->waits)
            share->suspect = result;
        else
            result_free(&result);
    }
    for (int i = 0; i < jobs; i++)
        empty_share(&shares[i]);
    free(shares);
}
