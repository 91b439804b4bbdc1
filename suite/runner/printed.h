/* What a driver prints, as evidence. */
#pragma once

#include "suite/result/result.h"

/* A worker prints this byte when the driver has started. What follows is the scene's doing. */
#define SCENE_MARK '\036'

/* Keeps its start in a result that is good, and its end in one that is bad. With no pixels to show
 * that a compiler gave up, its own error also decides the verdict, and so does a small chip's
 * "too large" beside wrong pixels. Then it returns true. */
bool weigh_printed(Result *result, const Text *printed, bool no_pixels);
/* The error that has failed the result, up to a newline; or "". */
const char *complaint_of(const Result *result);
