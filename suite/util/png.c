#include "suite/util/png.h"

#if defined(SHADOW_CTS_PNG) && !SHADOW_CTS_PNG

const bool png_is_built_in = false;

bool encode_png(Text *, const Bitmap *, Text *error)
{
    return refuse(error, "cannot write a picture: this program was built with PNG=0\n");
}

bool decode_png(const char *path, const Text *, const Bitmap *, Text *error)
{
    return refuse(error, "cannot read %s: this program was built with PNG=0\n", path);
}

#else

#include "suite/util/memory.h"

#include <png.h>
#include <stdlib.h>

const bool png_is_built_in = true;

bool encode_png(Text *png, const Bitmap *bitmap, Text *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)bitmap->width,
                       .height = (png_uint_32)bitmap->height,
                       .format = bitmap->palette ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_GRAY,
                       .flags = bitmap->palette ? PNG_IMAGE_FLAG_FAST : 0,
                       .colormap_entries = (png_uint_32)bitmap->colours};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *bytes = reallocate(nullptr, size);
    const bool ok =
        png_image_write_to_memory(&image, bytes, &size, 0, bitmap->pixels, 0, bitmap->palette);
    if (ok)
        text_add_bytes(png, bytes, size);
    free(bytes);
    return ok || refuse(error, "cannot encode a picture: %s\n", image.message);
}

bool decode_png(const char *path, const Text *png, const Bitmap *bitmap, Text *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool ok = png_image_begin_read_from_memory(&image, text_string(png), png->length);
    if (ok && ((int)image.width != bitmap->width || (int)image.height != bitmap->height)) {
        png_image_free(&image);
        return refuse(error, "%s is %ux%u, not %dx%d\n", path, image.width, image.height,
                      bitmap->width, bitmap->height);
    }
    image.format = PNG_FORMAT_GRAY;
    ok = ok && png_image_finish_read(&image, nullptr, bitmap->pixels, 0, nullptr);
    return ok || refuse(error, "%s is not a usable PNG: %s\n", path,
                        png->length ? image.message : "it is empty");
}

#endif
