/* The numbers that a context reports. */
#pragma once

#include "suite/gl/context.h"

int read_integer(const Gl *gl, GLenum name);
/* Fills in the limits, and takes away the features that they rule out. */
void read_limits(const Gl *gl, Caps *caps);
/* False if one is below what the context's version promises. */
bool check_limits(const Gl *gl, const Caps *caps, Text *problem);
