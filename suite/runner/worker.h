/* A process that answers requests one at a time, and that may crash or hang in the driver. */
#pragma once

#include "suite/runner/server.h"

#include <sys/types.h>

typedef struct {
    DriverChoice driver;
    int jobs;
    double timeout; /* in seconds, for each request */
    bool in_process;
    bool brief_survey; /* it asks for no more contexts once one time-out has passed */
} WorkerSettings;

/* A zeroed Worker with `settings` set is idle, and starts its process when it is first asked. */
typedef struct {
    const WorkerSettings *settings;
    pid_t process;
    int socket, output; /* `output` has what the driver prints */
    bool busy;
    double start, timeout;
    const Transcript *transcript; /* the time that a translator takes is not the driver's */
    int trials;                   /* that the process has been sent */
    long first_peak;              /* in kilobytes, after the first of them */
    bool had_second_context;
    Text inbox, printed;
    Server server; /* with --in-process */
    Reply reply;
} Worker;

void send_request(Worker *worker, const Request *request);
/* The next busy worker to finish; its `reply` is then the caller's to take. A death or a hang is a
 * reply too. null if none is busy, or on a signal. */
Worker *await_reply(Worker *workers, int count);
/* Both at once. On a signal the status is STATUS_NONE. */
Reply call_worker(Worker *worker, const Request *request);
void stop_worker(Worker *worker);
