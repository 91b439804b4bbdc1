/* Puts what a worker found into words and pictures. */
#pragma once

#include "suite/result/result.h"

/* Completes the message and draws the frames, and frees the evidence. Call it once. */
void describe_result(Result *result);
