#include "suite/runner/spread.h"

#include <stdlib.h>

/* Neighbours often have the same program, so a worker takes several in a row. */
typedef struct {
    int next, end;
    Trial trial;
} Stretch;

void spread_trials(Pool *pool, const Spread *spread)
{
    const int jobs = pool->settings.jobs;
    Stretch *stretches = allocate(jobs, sizeof *stretches);
    for (int worker = 0, handed_out = 0; worker != NO_WORKER;) {
        for (int i = 0; i < jobs; i++) {
            Stretch *own = &stretches[i];
            if (own->next == own->end) {
                own->next = handed_out;
                own->end = handed_out += (spread->count - handed_out + jobs - 1) / jobs;
            }
            if (!pool->workers[i].busy && own->next < own->end &&
                spread->prepare(spread->state, own->next, &own->trial))
                submit_trial(pool, i, &own->trial);
        }
        Result result;
        if ((worker = await_result(pool, &result)) != NO_WORKER)
            spread->take(spread->state, stretches[worker].next++, &stretches[worker].trial,
                         &result);
    }
    free(stretches);
}
