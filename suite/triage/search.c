#include "suite/triage/search.h"

#include "suite/runner/signals.h"
#include "suite/util/clock.h"

#include <stdlib.h>
#include <string.h>

/* The scenes of one program go to one worker, which then builds it once. */
typedef struct {
    Scene *scenes[SCENES_PER_PROGRAM];
    int count, next;
    long first; /* the number of the first */
} Share;

typedef struct {
    Scene *scene;
    Result result;
    long number;
} Suspect;

typedef struct {
    Search *search;
    Pool *pool;
    Share *shares; /* one for each worker */
    Suspect *suspects;
    int suspect_count;
    long examined;
    double examining_seconds;
} Crew;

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

/* Every suspect is examined in the end, so no more are sought than there is time for. */
static bool is_behind(const Crew *crew)
{
    enum { MOST_SUSPECTS = 64 };
    const double each = crew->examining_seconds / most(1, (double)crew->examined);
    return crew->suspect_count >= MOST_SUSPECTS ||
           crew->suspect_count * each > crew->search->deadline - wall_seconds();
}

static void feed(Crew *crew, int worker)
{
    Share *share = &crew->shares[worker];
    if (crew->pool->workers[worker].busy || is_over(crew->search) || is_behind(crew))
        return;
    if (share->next == share->count)
        refill(crew->search, share);
    if (share->next < share->count)
        submit_trial(crew->pool, worker, &(Trial){.scene = share->scenes[share->next++]});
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

static void take(Crew *crew, int worker, Result *result)
{
    Search *search = crew->search;
    const Share *share = &crew->shares[worker];
    const Scene *scene = share->scenes[share->next - 1];
    count_effort(search, scene, &result->finding);
    if (search->is_suspect(search, scene, result))
        APPEND(crew->suspects, crew->suspect_count,
               ((Suspect){scene_copy(scene), *result, share->first + share->next - 1}));
    else
        result_free(result);
}

static void take_and_feed(void *state, int worker, Result *result)
{
    take(state, worker, result);
    feed(state, worker);
}

/* The oldest; but a crash or a hang comes last, since each of its tries costs a process. */
static Suspect next_suspect(Crew *crew)
{
    int next = 0;
    while (next < crew->suspect_count && status_is_loss(crew->suspects[next].result.finding.status))
        next++;
    Suspect *place = &crew->suspects[next % crew->suspect_count];
    const Suspect suspect = *place;
    memmove(place, place + 1,
            (size_t)(crew->suspects + --crew->suspect_count - place) * sizeof *place);
    return suspect;
}

/* On one idle worker, while the others search on. */
static void examine_next(Crew *crew, int worker)
{
    Search *search = crew->search;
    Suspect suspect = next_suspect(crew);
    const double start = wall_seconds();
    for (int other = 0; other < crew->pool->settings.jobs; other++)
        if (other != worker)
            feed(crew, other);
    search->examining = true;
    if (!search->stopped)
        search->examine(search, suspect.scene, &suspect.result, suspect.number);
    search->examining = false;
    crew->examined++;
    crew->examining_seconds += wall_seconds() - start;
    scene_free(suspect.scene);
    result_free(&suspect.result);
}

void run_search(Search *search, Pool *pool)
{
    const int jobs = pool->settings.jobs;
    Crew crew = {search, pool, .shares = allocate(jobs, sizeof *crew.shares)};
    pool->meanwhile = (Meanwhile){take_and_feed, &crew};
    for (int worker = 0; worker != NO_WORKER;) {
        while (crew.suspect_count)
            examine_next(&crew, worker);
        for (int i = 0; i < jobs; i++)
            feed(&crew, i);
        Result result;
        if ((worker = await_result(pool, &result)) != NO_WORKER)
            take(&crew, worker, &result);
    }
    pool->meanwhile = (Meanwhile){0};
    for (int i = 0; i < jobs; i++)
        empty_share(&crew.shares[i]);
    free(crew.shares);
    free(crew.suspects);
}
