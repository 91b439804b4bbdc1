/* The files that a run leaves behind. */
#pragma once

#include "suite/report/pictures.h"
#include "suite/util/strings.h"

/* Any path may be null. */
typedef struct {
    const char *folder; /* for the CSV files and the pictures */
    const char *junit, *html, *deqp_log;
    Pictures pictures;
    int shard;        /* from 1 if other shards may use the same folder, else 0 */
    bool one_of_many; /* as deqp-runner starts them: all may use the same folder */
} Outputs;

/* What else the run reads and writes, and no report may replace. */
typedef struct {
    const Strings *skips, *flakes, *caselists;
    const char *baseline, *new_baseline;
} OtherFiles;

/* Refuses a folder that is in use, and any file that cannot be written. Then voids the reports. */
bool prepare_outputs(const Outputs *outputs, const OtherFiles *others, Text *error);
/* Replaces the reports of an earlier run by ones that say why this one has none. */
bool void_reports(const Outputs *outputs, const char *reason, Text *error);
/* Likewise for the files in the folder, but for those that the run reads. */
bool void_folder(const Outputs *outputs, const OtherFiles *others, const Run *run, Text *error);
/* Empty if the run keeps none. */
Text journal_path(const Outputs *outputs);
/* Tries every one but the dEQP log, even after a failure. */
bool write_outputs(const Outputs *outputs, const Run *run, Text *error);
/* "Wrote results/, junit.xml". */
void describe_outputs(Text *out, const Outputs *outputs, const char *new_baseline);
