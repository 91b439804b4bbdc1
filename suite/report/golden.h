/* Golden pictures: the scenes as the model draws them, as 256x256 grey PNGs. Black is shadowed,
 * white is lit, and grey is not judged. */
#pragma once

#include "suite/run/run.h"

enum { GOLDEN_SCALE = 4, GOLDEN_SIZE = GOLDEN_SCALE * GRID_SIZE };
enum { GOLDEN_SHADOWED = 0, GOLDEN_OPEN = 128, GOLDEN_LIT = 255 };

typedef struct {
    uint8_t pixels[GOLDEN_SIZE][GOLDEN_SIZE];
} GoldenImage;

void draw_golden(const Expected *expected, GoldenImage *image);
bool decode_golden(const char *path, const Text *contents, GoldenImage *image, Text *error);
/* Returns how many there are, or -1. */
int write_goldens(const char *folder, Text *error);

/* Loads those that the run's cases need. Workers that start afterwards inherit them. */
bool load_goldens(const char *folder, const Run *run, Text *error);
void forget_goldens(void);
/* True where none is loaded. If false, `expected` becomes what the file says. */
bool agrees_with_golden(const Scene *scene, const Observed *observed, Expected *expected,
                        Text *message);
