/* PNG files of one byte a pixel. After `make PNG=0`, both functions refuse. */
#pragma once

#include "suite/util/text.h"

#include <stdint.h>

typedef struct {
    int width, height;
    uint8_t *pixels;
    const void *palette; /* three bytes a colour; null: the pixels are greys */
    int colours;
} Bitmap;

extern const bool png_is_built_in;

bool encode_png(Text *png, const Bitmap *bitmap, Text *error);
/* Into greys, if the file has the bitmap's size. Where it is transparent, the pixels stay. */
bool decode_png(const char *path, const Text *png, const Bitmap *bitmap, Text *error);
