/* What goes between the parent and a worker. Both are one program, so structs go as they are. */
#pragma once

#include "suite/runner/trial.h"

typedef enum { REQUEST_TRIAL, REQUEST_CONTEXT, REQUEST_READ_BACK, REQUEST_DEVICES } RequestKind;

typedef struct {
    RequestKind kind;
    Api api;
    Trial trial;
} Request;

/* For REQUEST_CONTEXT, the message holds the extensions; or, with FAILURE_START, what was tried for
 * a display. For REQUEST_DEVICES it holds the list. */
typedef struct {
    Result result;
    ContextFacts facts;
} Reply;

/* A packet starts with its own length, as a size_t. A reply follows one byte, which the worker
 * sends as soon as it has a current context. */
Text pack_request(const Request *request);
/* Returns the trial's scene, which is the caller's, or null. */
Scene *unpack_request(const char *packet, Request *request);
/* A reply also brings known_libraries() up to date. */
Text pack_reply(const Reply *reply);
void unpack_reply(const char *packet, Reply *reply);
bool packet_is_whole(const char *packet, size_t length);
/* Gives up if the other end is gone, which the next read shows. */
void send_all(int socket, const void *bytes, size_t length);
