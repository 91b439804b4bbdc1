/* The files that a run leaves behind. */
#pragma once

#include "suite/report/pictures.h"
#include "suite/util/strings.h"

/* Any path may be NULL. */
typedef struct {
    const char *folder; /* for the CSV files and the pictures */
    const char *junit, *html, *deqp_log;
    Pictures pictures;
} Outputs;

/* What else the run reads and writes, and no report may replace. */
typedef struct {
    const Strings *skips, *flakes, *caselists;
    const char *baseline, *new_baseline;
} OtherFiles;

/* Refuses, before the run, any that cannot be written. */
bool prepare_outputs(const Outputs *outputs, const OtherFiles *others, Text *error);
/* Tries every one but the dEQP log, even after a failure. */
bool write_outputs(const Outputs *outputs, const Run *run, Text *error);
/* "Wrote results/, junit.xml". */
void describe_outputs(Text *out, const Outputs *outputs, const char *new_baseline);
