/* Workers that try any scene. A crash or a hang is a result like another. */
#pragma once

#include "suite/runner/control.h"

enum { NO_WORKER = -1 };

/* Takes the results that other workers give while run_trial() waits, and may set them going again.
 */
typedef struct {
    void (*take)(void *state, int worker, Result *result);
    void *state;
} Meanwhile;

typedef struct {
    WorkerSettings settings;
    Meanwhile meanwhile; /* without one, those results wait for await_result() */
    Control *controls;   /* one for each worker */
    Worker workers[];    /* settings.jobs of them; each starts its process when it is first used */
} Pool;

Pool *pool_new(const WorkerSettings *settings);
void pool_free(Pool *pool);

/* To an idle worker, which keeps the programs that it has built. The scene is copied. */
void submit_trial(Pool *pool, int worker, const Trial *trial);
/* The next worker to finish, with a result for the caller to free. NO_WORKER if none is busy, or
 * after a signal. */
int await_result(Pool *pool, Result *result);
/* Both at once, on the first idle worker; there must be one. After a signal the status is
 * STATUS_NONE. */
Result run_trial(Pool *pool, const Trial *trial);
/* Ends its process, and drops the trial that it is busy with. */
void retire_worker(Pool *pool, int worker);

/* Asks for each API's context. False, with what was tried, if the driver answered and has none. */
bool survey_driver(Pool *pool, Context contexts[API_COUNT], Text *problem);
/* One line for each device; or false, and why not. */
bool survey_devices(Pool *pool, Text *out);
