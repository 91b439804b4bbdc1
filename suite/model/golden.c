#include "suite/model/golden.h"

#include "suite/util/png.h"

#include <string.h>

void draw_golden(const Expected *expected, GoldenImage *image)
{
    for (int y = 0; y < GOLDEN_SIZE; y++) {
        for (int x = 0; x < GOLDEN_SIZE; x++) {
            const int row = GRID_SIZE - 1 - y / GOLDEN_SCALE;
            const Legal *legal = &expected->probes[row * GRID_SIZE + x / GOLDEN_SCALE];
            image->pixels[y][x] = !is_decisive(legal)       ? GOLDEN_OPEN
                                  : legal->value[0].low > 0 ? GOLDEN_LIT
                                                            : GOLDEN_SHADOWED;
        }
    }
}

static Bitmap bitmap_of(GoldenImage *image)
{
    return (Bitmap){GOLDEN_SIZE, GOLDEN_SIZE, .pixels = (uint8_t *)image->pixels};
}

bool encode_golden(Text *png, GoldenImage *image, Text *error)
{
    const Bitmap bitmap = bitmap_of(image);
    return encode_png(png, &bitmap, error);
}

bool decode_golden(const char *path, const Text *contents, GoldenImage *image, Text *error)
{
    const Bitmap bitmap = bitmap_of(image);
    memset(image->pixels, GOLDEN_OPEN, sizeof image->pixels);
    return decode_png(path, contents, &bitmap, error);
}

void expect_golden(const GoldenImage *image, Expected *expected)
{
    enum { MARGIN = 64 }; /* for a picture that has been through an editor */
    for (int i = 0; i < GRID_SIZE * GRID_SIZE; i++) {
        const int x = i % GRID_SIZE * GOLDEN_SCALE,
                  y = (GRID_SIZE - 1 - i / GRID_SIZE) * GOLDEN_SCALE;
        const int grey = image->pixels[y + GOLDEN_SCALE / 2][x + GOLDEN_SCALE / 2];
        const Range value = {grey >= GOLDEN_LIT - MARGIN, grey > GOLDEN_SHADOWED + MARGIN};
        expected->probes[i] = (Legal){.width = 1, .value = {value}};
    }
}
