/* All that a run's results depend on. --resume takes them only if none of it has changed. */
#pragma once

#include "suite/util/lines.h"

#include <stdint.h>

typedef enum {
    INPUT_SETTING,
    INPUT_VARIABLE,  /* of the environment */
    INPUT_FILE,      /* that every run with these settings reads from its start */
    INPUT_LATE_FILE, /* that only some cases need */
    INPUT_KIND_COUNT
} InputKind;

typedef struct {
    InputKind kind;
    Text name;
    uint64_t stamp; /* a hash of the value, or of the contents */
} OriginInput;

typedef struct {
    OriginInput *inputs;
    int count;
} Origin;

void origin_add_setting(Origin *origin, const char *name, const char *value);
/* The file need not exist. One that is there already, with these contents, is not added again. */
void origin_add_file(Origin *origin, InputKind kind, const char *path);
/* This program, the kernel, the environment and Mesa's configuration files. */
void origin_add_system(Origin *origin);

/* null if `now` is shown to be the same, and then it gets the late files of `earlier`. Otherwise
 * the name of what differs. */
const char *origin_difference(const Origin *earlier, Origin *now);
/* A late file before input `index` that has its name, but is another file; or null. */
const char *origin_namesake(const Origin *origin, int index);

/* A line for each input from `first` on. */
void write_origin(Text *out, const Origin *origin, int first);
/* False if this is no such line. */
bool read_origin_line(const Lines *lines, Origin *origin);
void origin_free(Origin *origin);
