#include "suite/runner/earlier_cases.h"

#include "suite/runner/signals.h"
#include "suite/util/clock.h"

#include <stdlib.h>
#include <string.h>

/* No replay starts after this, so the last may end later. */
enum { REPLAY_SECONDS = 20 };

typedef struct {
    Pool *pool;
    Arrange *arrange;
    void *state;
    const Result *flake;
    double deadline;
} FlakeReplay;

static Status try_case(const FlakeReplay *replay, const Case *test, Isolation isolation)
{
    Trial trial = {.isolation = isolation};
    Scene *scene = replay->arrange(replay->state, test, &trial);
    trial.scene = scene;
    Result result = run_trial(replay->pool, &trial);
    scene_free(scene);
    result_free(&result);
    return result.verdict.status;
}

static bool has_time(const FlakeReplay *replay)
{
    return wall_seconds() < replay->deadline && !caught_signal();
}

static bool comes_back(const FlakeReplay *replay, const Case *const *cases, int count)
{
    for (int i = 0; i < count && !caught_signal(); i++)
        try_case(replay, cases[i], i ? ON_ANY_CONTEXT : IN_NEW_PROCESS);
    return try_case(replay, replay->flake->test, ON_ANY_CONTEXT) == replay->flake->first_try;
}

/* The cause is most often near, so it tries the last 1, 2, 4... */
static void keep_shortest_tail(const FlakeReplay *replay, EarlierCases *earlier)
{
    const int all = earlier->count;
    earlier->count = 0;
    for (int length = 0; length < all && !earlier->count && has_time(replay);) {
        length = !length ? 1 : 2 * length < all ? 2 * length : all;
        if (comes_back(replay, earlier->cases + all - length, length))
            earlier->count = length;
    }
    memmove(earlier->cases, earlier->cases + all - earlier->count,
            (size_t)earlier->count * sizeof(const Case *));
}

static void drop_spans(const FlakeReplay *replay, EarlierCases *earlier, int span)
{
    const Case **rest = allocate(earlier->count, sizeof(const Case *));
    for (int end = earlier->count; end > 0 && has_time(replay); end -= span) {
        int count = 0;
        for (int i = 0; i < earlier->count; i++)
            if (i < end - span || i >= end)
                rest[count++] = earlier->cases[i];
        if (count && comes_back(replay, rest, count)) {
            memcpy(earlier->cases, rest, (size_t)count * sizeof(const Case *));
            earlier->count = count;
        }
    }
    free(rest);
}

void reduce_earlier_cases(Pool *pool, Arrange *arrange, void *state, Result *flake)
{
    const FlakeReplay replay = {pool, arrange, state, flake, wall_seconds() + REPLAY_SECONDS};
    EarlierCases *earlier = &flake->earlier;
    keep_shortest_tail(&replay, earlier);
    for (int span = earlier->count; span > 1;) {
        span = (span + 1) / 2;
        drop_spans(&replay, earlier, span);
    }
    earlier->sought = earlier->count || !caught_signal();
}
