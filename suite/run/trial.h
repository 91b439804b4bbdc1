/* The work that touches the driver. It happens in a worker, unless --in-process is given. */
#pragma once

#include "suite/run/run.h"

typedef enum { REQUEST_CASE, REQUEST_CONTEXT, REQUEST_DEVICES } RequestKind;

typedef struct {
    RequestKind kind;
    Api api;
    int index;     /* of the case in the catalog */
    Chosen chosen; /* if not empty, the scene is reduced to these probes */
} Request;

/* For REQUEST_CONTEXT, `message` holds the extensions and `data` a ContextFacts; or, with no
 * display, `message` says what was tried and `data` is empty. For a case, `data` holds frames. */
typedef struct {
    Finding finding;
    Text message, data;
} Reply;

typedef struct {
    const Options *options;
    Driver *driver;
    Text problem; /* why there is none */
} Bench;

/* Opens the driver and makes the request's context current, if that is still to do. */
void prepare_bench(Bench *bench, const Request *request, Reply *reply);
void answer_request(Bench *bench, const Request *request, Reply *reply);
void close_bench(Bench *bench);
void reply_free(Reply *reply);
