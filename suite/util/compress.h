/* Bytes with their repeats taken out, for suite/export/embedded/webgl_unpack.js. The repeats of a
 * WebGL page lie megabytes apart, where deflate does not look, and old phones have no inflate. */
#pragma once

#include "suite/util/text.h"

/* A series of: a count, that many bytes, and the length and distance of a copy of earlier bytes.
 * The numbers have seven bits to a byte, the lowest first; the top bit says that more follow. */
void compress_bytes(Text *out, const Text *bytes);
