#include "suite/cli/fuzz_loop.h"

#include "suite/report/status.h"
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
    FuzzLoop *loop;
    Pool *pool;
    Share *shares; /* one for each worker */
    Suspect *suspects;
    int suspect_count;
    long examined;
    double examining_seconds, last_shown;
} Crew;

static void empty_share(Share *share)
{
    for (int i = 0; i < share->count; i++)
        scene_free(share->scenes[i]);
    share->count = share->next = 0;
}

static bool is_over(const FuzzLoop *loop)
{
    return loop->stopped || caught_signal() || wall_seconds() > loop->deadline;
}

/* Each scene depends on those before it, so a shard makes the others' too, and drops them. */
static void refill(FuzzLoop *loop, Share *share)
{
    Generator *generator = loop->generator;
    for (bool own = false; !own;) {
        empty_share(share);
        if (is_over(loop))
            return;
        own = !loop->shard_count ||
              generator->count / SCENES_PER_PROGRAM % loop->shard_count == loop->shard - 1;
        share->first = generator->count + 1;
        while (share->count < SCENES_PER_PROGRAM &&
               (!loop->count || generator->count < loop->count))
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
           crew->suspect_count * each > crew->loop->deadline - wall_seconds();
}

static void feed(Crew *crew, int worker)
{
    Share *share = &crew->shares[worker];
    if (crew->pool->workers[worker].busy || is_over(crew->loop) || is_behind(crew))
        return;
    if (share->next == share->count)
        refill(crew->loop, share);
    if (share->next < share->count)
        submit_trial(crew->pool, worker, &(Trial){.scene = share->scenes[share->next++]});
}

static void count_effort(FuzzLoop *loop, const Scene *scene, const Verdict *verdict)
{
    Effort *effort = &loop->effort;
    effort->scenes++;
    effort->probes += verdict->decisive_probes ? verdict->probes : 0; /* or none was judged */
    effort->decisive_probes += verdict->decisive_probes;
    effort->driver_seconds += verdict->work.driver_seconds;
    add_scene_pairs(&loop->pairs, scene, loop->generator->caps[scene->api]);
}

static void take(Crew *crew, int worker, Result *result)
{
    FuzzLoop *loop = crew->loop;
    const Share *share = &crew->shares[worker];
    const Scene *scene = share->scenes[share->next - 1];
    count_effort(loop, scene, &result->verdict);
    if (wall_seconds() > crew->last_shown + 0.1) {
        crew->last_shown = wall_seconds();
        show_status("%ld scenes, %.0f s left", loop->effort.scenes,
                    loop->deadline - crew->last_shown);
    }
    /* Each scene was made to suit the context, so a skip too means that something is amiss; but
     * only in drawing can it turn out that a shader is too large or declined by the translator, or
     * a framebuffer unsupported. */
    const Status status = result->verdict.status;
    if (loop->examine && status != STATUS_PASS && status != STATUS_WARN &&
        (status != STATUS_SKIP || !(result->verdict.probes || result->verdict.work.programs)))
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
    while (next < crew->suspect_count && status_is_loss(crew->suspects[next].result.verdict.status))
        next++;
    Suspect *place = &crew->suspects[next % crew->suspect_count];
    const Suspect suspect = *place;
    memmove(place, place + 1,
            (size_t)(crew->suspects + --crew->suspect_count - place) * sizeof *place);
    return suspect;
}

/* On one idle worker, while the others go on. */
static void examine_next(Crew *crew, int worker)
{
    FuzzLoop *loop = crew->loop;
    Suspect suspect = next_suspect(crew);
    const double start = wall_seconds();
    for (int other = 0; other < crew->pool->settings.jobs; other++)
        if (other != worker)
            feed(crew, other);
    if (!loop->stopped)
        loop->examine(loop, suspect.scene, &suspect.result, suspect.number);
    crew->examined++;
    crew->examining_seconds += wall_seconds() - start;
    scene_free(suspect.scene);
    result_free(&suspect.result);
}

void run_fuzz_loop(FuzzLoop *loop, Pool *pool)
{
    const int jobs = pool->settings.jobs;
    Crew crew = {loop, pool, .shares = allocate(jobs, sizeof *crew.shares)};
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
    pool->meanwhile = (Meanwhile){};
    for (int i = 0; i < jobs; i++)
        empty_share(&crew.shares[i]);
    free(crew.shares);
    free(crew.suspects);
}
