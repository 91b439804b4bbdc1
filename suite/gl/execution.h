/* Shared by the files that run scripts. */
#pragma once

#include "suite/gl/context.h"

/* Enough for the plain lookup of each target to outlive the families that keep using it. */
enum { CACHED_PROGRAMS = 48 };

typedef struct {
    Source source;
    int name;
    long last_use;
} CachedProgram;

struct Cache {
    Address addresses[FIRST_HELPER];
    CachedProgram programs[CACHED_PROGRAMS];
    long program_uses;
};

/* One script while it runs. */
typedef struct {
    Driver *driver;
    Observed *observed;
    Work *work;
    Text *message;
    GLuint objects[MAX_OBJECTS];
    GLuint listed[MAX_UNITS]; /* the names of an ARG_OBJECTS */
    GLint integer[4];
    GLfloat real[4];
    uint8_t frame[FRAME_SIZE][FRAME_SIZE][4];
} Execution;

DrawStatus call_helper(Execution *execution, Function helper, const Value *values);
/* Builds a program and deletes it. If it does not build, `log`, unless NULL, gets the reason. */
bool source_builds(Driver *driver, const Source *source, Work *work, Text *log);
/* Plans the scene and runs the script, as it is and in one piece. */
DrawStatus draw_whole(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                      Text *message);
