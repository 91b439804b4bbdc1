/* The side of a worker that touches the driver. With --in-process it runs in the parent. */
#pragma once

#include "suite/runner/protocol.h"

typedef struct {
    const DriverChoice *choice;
    Driver *driver;
    Text problem; /* why there is none */
} Server;

/* Answers what comes through the socket until it is closed. */
[[noreturn]] void serve(const DriverChoice *choice, int socket);
Reply answer_in_process(Server *server, const Request *request);
void close_server(Server *server);
