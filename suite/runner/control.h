/* Under a translator, a scene that fails is tried again untranslated, to learn whose fault it is.
 */
#pragma once

#include "suite/runner/worker.h"

/* Of one worker. */
typedef struct {
    Transcript *transcript; /* null without a translator */
    Request request;        /* with a scene of its own */
    Result failure;         /* of the first try, while the others go on */
    int tries;
} Control;

/* Before the worker has a process. */
Control control_new(void);
void control_free(Control *control);
/* In place of send_request(). */
void send_controlled(Control *control, Worker *worker, const Request *request);
/* For a worker that has replied. True if its reply stands, with the culprit of a failure; false if
 * it has been sent another try. */
bool reply_is_final(Control *control, Worker *worker);
