/* The files that a run leaves behind. */
#pragma once

#include "suite/report/frames.h"
#include "suite/run/run.h"

/* Refuses, before the run, any that cannot be written. */
bool prepare_outputs(const Options *options, Text *error);
/* Tries every one, even after a failure. */
bool write_outputs(const Run *run, const Text *earlier_baseline, Text *error);
void write_frame_path(Text *out, const Options *options, const Result *result, FrameKind kind);

void write_junit(Text *out, const Run *run); /* junit.c */
void write_html(Text *out, const Run *run);  /* html.c */
