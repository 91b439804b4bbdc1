#include "suite/report/golden.h"

#include "suite/util/files.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Text path;
    char name[sizeof((Picture *)0)->golden];
    GoldenImage image;
} Golden;

typedef struct {
    Golden *items;
    int count;
} Goldens;

static Goldens loaded;

static Golden *find_golden(const Goldens *goldens, const Scene *scene)
{
    for (int i = 0; i < goldens->count; i++)
        if (strcmp(goldens->items[i].name, scene->picture.golden) == 0)
            return &goldens->items[i];
    return NULL;
}

/* NULL unless the case has a golden picture that is not among them yet. */
static Golden *add_golden(Goldens *goldens, const Case *test, const char *folder)
{
    Scene *scene = arrange_case(test, NULL);
    Golden *golden = NULL;
    if (*scene->picture.golden && !find_golden(goldens, scene)) {
        APPEND(goldens->items, goldens->count, (Golden){0});
        golden = &goldens->items[goldens->count - 1];
        memcpy(golden->name, scene->picture.golden, sizeof golden->name);
        text_add(&golden->path, "%s/%s.png", folder, golden->name);
    }
    scene_free(scene);
    return golden;
}

static void free_goldens(Goldens *goldens)
{
    for (int i = 0; i < goldens->count; i++)
        text_free(&goldens->items[i].path);
    free(goldens->items);
    *goldens = (Goldens){0};
}

void forget_goldens(void)
{
    free_goldens(&loaded);
}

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

static bool write_golden(const Case *test, Golden *golden, Text *error)
{
    Scene *scene = model_scene(test, NULL);
    const Caps caps = ideal_caps_for(test);
    Expected expected = evaluate(scene, &caps);
    draw_golden(&expected, &golden->image);
    expected_free(&expected);
    scene_free(scene);

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = GOLDEN_SIZE,
                       .height = GOLDEN_SIZE,
                       .format = PNG_FORMAT_GRAY};
    Text png = {.length = PNG_IMAGE_PNG_SIZE_MAX(image)};
    png.data = reallocate(NULL, png.length);
    const bool ok =
        png_image_write_to_memory(&image, png.data, &png.length, 0, golden->image.pixels, 0, NULL)
            ? write_file(golden->path.data, &png, error)
            : refuse(error, "cannot encode %s: %s", golden->path.data, image.message);
    text_free(&png);
    return ok;
}

int write_goldens(const char *folder, Text *error)
{
    Goldens goldens = {0};
    bool ok = make_folders(folder, error);
    for (int i = 0; i < catalog()->count && ok; i++) {
        Golden *golden = add_golden(&goldens, &catalog()->cases[i], folder);
        ok = !golden || write_golden(&catalog()->cases[i], golden, error);
    }
    const int count = goldens.count;
    free_goldens(&goldens);
    return ok ? count : -1;
}

bool decode_golden(const char *path, const Text *contents, GoldenImage *golden, Text *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool ok = png_image_begin_read_from_memory(&image, text_string(contents), contents->length);
    if (ok && (image.width != GOLDEN_SIZE || image.height != GOLDEN_SIZE)) {
        png_image_free(&image);
        return refuse(error, "%s is %ux%u, not %dx%d", path, image.width, image.height, GOLDEN_SIZE,
                      GOLDEN_SIZE);
    }
    image.format = PNG_FORMAT_GRAY;
    memset(golden->pixels, GOLDEN_OPEN,
           sizeof golden->pixels); /* shows through where transparent */
    ok = ok && png_image_finish_read(&image, NULL, golden->pixels, 0, NULL);
    return ok || refuse(error, "%s is not a usable PNG: %s", path,
                        contents->length ? image.message : "it is empty");
}

bool load_goldens(const char *folder, const Run *run, Text *error)
{
    bool ok = true;
    for (int i = 0; i < run->count && ok; i++) {
        Golden *golden = add_golden(&loaded, run->results[i].test, folder);
        Text contents = {0};
        ok = !golden || (read_file(golden->path.data, &contents, error) &&
                         decode_golden(golden->path.data, &contents, &golden->image, error));
        text_free(&contents);
    }
    if (!ok) {
        text_end_line(error);
        text_add(error, "--write-golden DIR draws the golden pictures again\n");
    }
    return ok;
}

bool agrees_with_golden(const Scene *scene, const Observed *observed, Expected *expected,
                        Text *message)
{
    enum { MARGIN = 64 }; /* for a picture that has been through an editor */
    const Golden *golden = find_golden(&loaded, scene);
    int wrong = 0, first = 0;
    for (int i = 0; golden && i < scene->probe_count; i++) {
        const int x = i % GRID_SIZE * GOLDEN_SCALE,
                  y = (GRID_SIZE - 1 - i / GRID_SIZE) * GOLDEN_SCALE;
        const int grey = golden->image.pixels[y + GOLDEN_SCALE / 2][x + GOLDEN_SCALE / 2];
        const Range value = {grey >= GOLDEN_LIT - MARGIN, grey > GOLDEN_SHADOWED + MARGIN};
        expected->probes[i] = (Legal){.width = 1, .value = {value}};
        if (grade_probe(scene, expected, observed, i) == GRADE_WRONG && !wrong++)
            first = i;
    }
    return !wrong || refuse(message,
                            "expected %g by %s, observed %g at pixel (%d, %d) (the first of %d)\n"
                            "The model accepts this frame, so the golden picture is the one that "
                            "is out of date.\n",
                            expected->probes[first].value[0].low, golden->path.data,
                            decode_byte(RESULT_FLOAT, observed->pixels[first][0]),
                            first % GRID_SIZE, first / GRID_SIZE, wrong);
}
