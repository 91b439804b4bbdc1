/* The three pictures of a failure. A frame has one byte for each pixel, an index into a palette. */
#pragma once

#include "suite/model/verdict.h"

typedef enum { FRAME_EXPECTED, FRAME_OBSERVED, FRAME_DIFFERENCE, FRAME_KINDS } FrameKind;
extern const char *const frame_names[FRAME_KINDS];

/* Adds all three, one after another, at their least size. */
void draw_frames(const Scene *scene, const Expected *expected, const Observed *observed,
                 Text *frames, int *width, int *height);
/* Enlarged by a whole factor to at least `least_width`. */
void encode_frame(Text *png, const Text *frames, FrameKind kind, int width, int height,
                  int least_width);
