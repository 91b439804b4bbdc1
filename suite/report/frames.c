#include "suite/report/frames.h"

#include "suite/util/png.h"

#include <stdlib.h>
#include <string.h>

const char *const frame_names[FRAME_KINDS] = {"expected", "observed", "difference"};

/* Greys from shadowed to lit, then colours. */
typedef enum { INK_LIT = 15, INK_GAP, INK_OPEN, INK_STRAY, INK_WRONG, INK_RIGHT, INK_COUNT } Ink;

/* Outside pictures a probe is a square of four components, with a gap after it. */
enum { CELL = 5 };

static Ink grey(ResultKind kind, double value)
{
    const double level = value * result_scale(kind) / result_scale(RESULT_FLOAT);
    return level < -0.02 || level > 1.02 ? INK_STRAY : (Ink)lrint(clamp(level, 0, 1) * INK_LIT);
}

static void ink_probe(const Scene *scene, const Expected *expected, const Observed *observed,
                      int probe, int corner, uint8_t inks[FRAME_KINDS])
{
    const Legal *legal = &expected->probes[probe];
    const ResultKind kind = probe_lookup(scene, &scene->probes[probe])->builtin.result;
    const int component = kind != RESULT_LEGACY || scene->kind != SCENE_PICTURE
                              ? (corner < legal->width ? corner : 0)
                              : 0;
    const Range value = legal->value[component];
    const bool open = !legal->width || value.high - value.low >= 1;
    inks[FRAME_EXPECTED] = (uint8_t)(open ? INK_OPEN : grey(kind, middle(value)));
    inks[FRAME_OBSERVED] =
        (uint8_t)grey(kind, decode_byte(kind, observed->pixels[probe][component]));
    inks[FRAME_DIFFERENCE] = grade_probe(scene, expected, observed, probe) == GRADE_WRONG
                                 ? INK_WRONG
                             : open ? INK_OPEN
                                    : INK_RIGHT;
}

static void ink_answer(const Scene *scene, const Expected *expected, const Observed *observed,
                       int step, uint8_t inks[FRAME_KINDS])
{
    const bool right = answer_is_right(scene, expected, observed, step);
    const bool judged = step_has_answer(&scene->steps[step]);
    inks[FRAME_EXPECTED] = judged ? INK_LIT : INK_GAP;
    inks[FRAME_OBSERVED] = !judged ? INK_GAP : right ? INK_LIT : INK_STRAY;
    inks[FRAME_DIFFERENCE] = !judged ? INK_GAP : right ? INK_RIGHT : INK_WRONG;
}

Frames draw_frames(const Scene *scene, const Expected *expected, const Observed *observed)
{
    const int count = scene->probe_count ? scene->probe_count : scene->step_count;
    const int cell = scene->kind == SCENE_PICTURE ? 1 : CELL;
    /* An even number of columns keeps each straddling pair side by side. */
    const int columns = 2 * (int)ceil(sqrt(count) / 2), rows = (count + columns - 1) / columns;
    Frames frames = {.width = columns * cell, .height = rows * cell};
    const int area = frames.width * frames.height;
    uint8_t *pixels = allocate(FRAME_KINDS * area, 1);
    for (int i = 0; i < area; i++) {
        const int x = i % frames.width, y = i / frames.width;
        /* A picture's rows count upward, as GL's do. */
        const int index =
            (scene->kind == SCENE_PICTURE ? rows - 1 - y : y / cell) * columns + x / cell;
        uint8_t inks[FRAME_KINDS] = {INK_GAP, INK_GAP, INK_GAP};
        const bool in_cell = index < count && x % cell < CELL - 1 && y % cell < CELL - 1;
        if (in_cell && scene->probe_count)
            ink_probe(scene, expected, observed, index, x % cell / 2 + y % cell / 2 * 2, inks);
        else if (in_cell)
            ink_answer(scene, expected, observed, index, inks);
        for (int kind = 0; kind < FRAME_KINDS; kind++)
            pixels[kind * area + i] = inks[kind];
    }
    text_add_bytes(&frames.pixels, pixels, (size_t)area * FRAME_KINDS);
    free(pixels);
    return frames;
}

bool encode_frame(Text *png, const Frames *frames, FrameKind kind, int least_width, Text *error)
{
    uint8_t palette[INK_COUNT][3] = {[INK_GAP] = {120, 135, 160},
                                     [INK_OPEN] = {70, 130, 220},
                                     [INK_STRAY] = {230, 60, 230},
                                     [INK_WRONG] = {225, 30, 30},
                                     [INK_RIGHT] = {205, 232, 205}};
    for (int i = 0; i <= INK_LIT; i++)
        memset(palette[i], i * 255 / INK_LIT, sizeof palette[i]);

    const size_t scale = (size_t)((least_width + frames->width - 1) / frames->width),
                 across = (size_t)frames->width, down = (size_t)frames->height;
    const char *source = frames->pixels.data + kind * across * down;
    uint8_t *pixels = reallocate(nullptr, across * down * scale * scale);
    for (size_t y = 0; y < down * scale; y++)
        for (size_t x = 0; x < across; x++)
            memset(pixels + (y * across + x) * scale, source[y / scale * across + x], scale);

    const Bitmap bitmap = {(int)(across * scale), (int)(down * scale), pixels, palette, INK_COUNT};
    const bool ok = encode_png(png, &bitmap, error);
    free(pixels);
    return ok;
}
