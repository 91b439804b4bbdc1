/* Golden pictures: the scenes as the model draws them, as 256x256 grey PNGs. Black is shadowed,
 * white is lit, and grey is not judged. */
#pragma once

#include "suite/model/judge.h"

enum { GOLDEN_SCALE = 4, GOLDEN_SIZE = GOLDEN_SCALE * GRID_SIZE };
enum { GOLDEN_SHADOWED = 0, GOLDEN_OPEN = 128, GOLDEN_LIT = 255 };

typedef struct {
    uint8_t pixels[GOLDEN_SIZE][GOLDEN_SIZE];
} GoldenImage;

typedef struct {
    Text path;
    GoldenImage image;
} Golden;

void draw_golden(const Expected *expected, GoldenImage *image);
bool encode_golden(Text *png, GoldenImage *image, Text *error);
bool decode_golden(const char *path, const Text *contents, GoldenImage *image, Text *error);
/* Replaces what the model expects of a picture with what the file says. */
void expect_golden(const GoldenImage *image, Expected *expected);
