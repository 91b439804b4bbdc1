#include "suite/model/storage.h"

#include "suite/util/memory.h"

#include <stdlib.h>

Storage *storage_new(const Texture *shape, Storage *older)
{
    const int chain = full_level_count(shape->width, shape->height);
    Storage *storage = allocate(1, sizeof *storage);
    *storage =
        (Storage){shape->layers, chain > shape->levels ? chain : shape->levels, nullptr, older};
    storage->images = allocate(storage->room * storage->layers, sizeof(Contents));
    for (int i = 0; i < storage->room * storage->layers; i++)
        storage->images[i].even = any_number();
    return storage;
}

void storage_free(Storage *storage)
{
    while (storage) {
        Storage *older = storage->older;
        for (int i = 0; i < storage->room * storage->layers; i++)
            free(storage->images[i].drawn);
        free(storage->images);
        free(storage);
        storage = older;
    }
}

void fill_contents(Contents *contents, Range depth)
{
    free(contents->drawn);
    *contents = (Contents){.even = depth};
}

void upload_contents(Contents *contents, const Texture *source, Texel image, const TypeInfo *type)
{
    fill_contents(contents, any_number());
    contents->uploaded = source->depths + texel_index(source, image);
    contents->type = type;
}

void copy_contents(Contents *contents, const Contents *from, int count)
{
    Contents copy = *from;
    if (from->drawn)
        copy.drawn = duplicate(from->drawn, count, sizeof(Range));
    free(contents->drawn);
    *contents = copy;
}

static double as_half_float(double depth)
{
    const double unit = exp2(most(floor(log2(depth)), -14) - 10);
    return rint(depth / unit) * unit;
}

/* Uploads clamp to [0, 1], for floating-point formats too (OpenGL ES 3.2, 8.5). */
static Range uploaded_depth(double given, const TypeInfo *type, const Caps *caps)
{
    const double depth = clamp(given, 0, 1);
    if (!type->bits)
        return exactly(type->token == TOKEN_HALF_FLOAT ? as_half_float(depth) : depth);
    const double largest = (double)((1ULL << type->bits) - 1), code = floor(depth * largest + 0.5);
    /* Before OpenGL 4.2 a signed code c stands for (2c + 1) / (2^b - 1) (OpenGL 4.1, 2.1.2). */
    if (type->is_signed && caps->version < 42)
        return (Range){code / largest, (2 * code + 1) / (2 * largest + 1)};
    return exactly(code / largest);
}

Range content_at(const Contents *contents, const Caps *caps, int index)
{
    if (contents->drawn)
        return contents->drawn[index];
    return contents->uploaded ? uploaded_depth(contents->uploaded[index], contents->type, caps)
                              : contents->even;
}

Range *expand_contents(Contents *contents, const Caps *caps, int count)
{
    if (!contents->drawn) {
        Range *texels = reallocate(nullptr, (size_t)count * sizeof *texels);
        for (int i = 0; i < count; i++)
            texels[i] = content_at(contents, caps, i);
        contents->drawn = texels;
    }
    return contents->drawn;
}
