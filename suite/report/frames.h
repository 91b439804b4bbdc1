/* The three pictures of a failure. A frame has one byte for each pixel, an index into a palette. */
#pragma once

#include "suite/result/result.h"

typedef enum { FRAME_EXPECTED, FRAME_OBSERVED, FRAME_DIFFERENCE, FRAME_KINDS } FrameKind;
extern const char *const frame_names[FRAME_KINDS];

/* All three, one after another, at their least size. */
Frames draw_frames(const Scene *scene, const Expected *expected, const Observed *observed);
/* Enlarged by a whole factor to at least `least_width`. */
bool encode_frame(Text *png, const Frames *frames, FrameKind kind, int least_width, Text *error);
