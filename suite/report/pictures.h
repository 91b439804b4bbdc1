/* The PNG files of a run's failures. */
#pragma once

#include "suite/report/frames.h"
#include "suite/result/run.h"

/* PICTURES_FEW: those of the first unexpected results of each bug. */
typedef enum { PICTURES_ALL, PICTURES_FEW, PICTURES_NONE, PICTURES_COUNT } Pictures;
extern const char *const pictures_names[PICTURES_COUNT];

/* A flag for each result. The caller frees them. */
bool *choose_pictures(const Run *run, Pictures pictures);
void write_picture_path(Text *out, const char *folder, const Result *result, FrameKind kind);
bool write_pictures(const char *folder, const Run *run, const bool *chosen, Text *error);
/* Those of earlier runs, which would pass for this one's: of the cases of `only`, or all for null.
 */
void remove_pictures(const char *folder, const Run *only);
