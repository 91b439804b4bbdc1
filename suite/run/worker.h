/* A process that answers requests one at a time, and that may crash or hang in the driver. */
#pragma once

#include "suite/run/trial.h"

#include <sys/types.h>

/* A zeroed Worker with `options` set is idle, and starts its process when it is first asked. */
typedef struct {
    const Options *options;
    pid_t process;
    int socket, output; /* `output` has what the driver prints */
    bool busy;
    bool prepared; /* the request got as far as a current context */
    double start;
    long first_peak; /* in kilobytes, after the process's first case */
    bool suspect;    /* a case failed in the latest process, and may have damaged its memory */
    Text inbox, printed;
    Bench bench; /* with --in-process */
    Reply reply;
} Worker;

/* From here on SIGINT, SIGTERM and SIGHUP end await_reply() instead of the program. */
void catch_signals(const Options *options);
int caught_signal(void);

void send_request(Worker *worker, const Request *request);
/* The next busy worker to finish; its `reply` is then the caller's to take. A death or a hang is a
 * reply too. NULL if none is busy, or on a signal. */
Worker *await_reply(Worker *workers, int count);
/* Both at once. On a signal the status is STATUS_NONE. */
Reply ask_worker(Worker *worker, const Request *request);
void stop_worker(Worker *worker);
