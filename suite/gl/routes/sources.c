#include "suite/gl/routes/sources.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/depth/buffers.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"
#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Puts a sheet, which is one 2D image, where the route has it. */
typedef void Placer(Planner *planner, const Texture *sheet, Sketch sketch, CopySource *source);

static Box whole_of(const Texture *sheet)
{
    return (Box){{}, sheet->width, sheet->height, 1};
}

static void fill_with_decoys(Texture *texture)
{
    texture->depths = allocate(texel_count(texture), sizeof(float));
    for (int i = 0; i < texel_count(texture); i++)
        texture->depths[i] = (float)(i % 2);
}

/* EXT_framebuffer_object has none for depth and stencil at once. */
int attachments_for(const Planner *planner, const Texture *contents, Arg points[2])
{
    const char *extension = planner->caps->extension[REQUIRES_FRAMEBUFFER];
    const bool packed = format_has_stencil(contents->format);
    const bool apart = packed && extension && strstr(extension, "GL_EXT_");
    points[0] = packed && !apart ? ENUM(GL_DEPTH_STENCIL_ATTACHMENT) : ENUM(GL_DEPTH_ATTACHMENT);
    points[1] = ENUM(GL_STENCIL_ATTACHMENT);
    return 1 + apart;
}

static void bind_unfiltered(Planner *planner, Arg name)
{
    bind_scratch_texture(planner, name);
    CALL(glTexParameteri, ENUM(GL_TEXTURE_2D), ENUM(GL_TEXTURE_MIN_FILTER), ENUM(GL_NEAREST));
    CALL(glTexParameteri, ENUM(GL_TEXTURE_2D), ENUM(GL_TEXTURE_MAG_FILTER), ENUM(GL_NEAREST));
}

static void attach_2d(Planner *planner, const Texture *sheet, const CopySource *source)
{
    Arg points[2];
    bind_depth_framebuffer(planner, source->framebuffer);
    for (int i = 0; i < attachments_for(planner, sheet, points); i++)
        CALL(glFramebufferTexture2D, ENUM(GL_FRAMEBUFFER), points[i], source->target, source->name,
             INT(0));
    CALL(check_framebuffer, {0});
}

static void place_in_texture(Planner *planner, const Texture *sheet, Sketch sketch,
                             CopySource *source)
{
    bind_unfiltered(planner, create_object(planner, FN_glGenTextures, source->name));
    const Call call = {.function = FN_glTexImage2D,
                       .args = {source->target, INT(0), token_arg(formats[sheet->format].internal),
                                INT(sheet->width), INT(sheet->height), INT(0)}};
    emit_with_pixels(planner, call, sheet, whole_of(sheet), 2);
    if (!sketch.by_name)
        attach_2d(planner, sheet, source);
}

/* A framebuffer that is not bound keeps what is attached to it (OpenGL 4.6, 5.1.3). */
static void place_and_delete(Planner *planner, const Texture *sheet, Sketch sketch,
                             CopySource *source)
{
    place_in_texture(planner, sheet, sketch, source);
    return_to_frame(planner);
    delete_object(planner, source->name);
    bind_depth_framebuffer(planner, source->framebuffer);
}

/* One that is at least as precise, and has a stencil. */
static void place_in_other_format(Planner *planner, const Texture *sheet, Sketch sketch,
                                  CopySource *source)
{
    Texture other = *sheet;
    const bool to_floats = sheet->format == FORMAT_D24S8 || sheet->format == FORMAT_D24;
    other.format = to_floats ? FORMAT_D32FS8 : FORMAT_D24S8;
    place_in_texture(planner, &other, sketch, source);
}

void make_spare_texture(Planner *planner, const Texture *shape)
{
    name_texture(planner, SPARE_TEXTURE, shape);
    give_storage(planner, SPARE_TEXTURE, shape);
    replace_levels(planner, SPARE_TEXTURE, shape);
    double values[PARAM_COUNT];
    memcpy(values, planner->values[SPARE_TEXTURE], sizeof values);
    values[PARAM_MIN_FILTER] = values[PARAM_MAG_FILTER] = TOKEN_NEAREST;
    change_values(planner, SPARE_TEXTURE, values);
}

/* In level 1 if there is room, and in a layer that is neither the first nor the last. */
static void place_in_spare(Planner *planner, const Texture *sheet, Target target, bool attaches,
                           CopySource *source)
{
    const bool cube = target == TARGET_CUBE;
    const int extent = sheet->width > sheet->height ? sheet->width : sheet->height;
    const int level = take_room(planner, targets[target].size_limit, 2 * extent);
    Texture spare = {.target = target,
                     .format = sheet->format,
                     .type = sheet->type,
                     .width = (cube ? extent : sheet->width) << level,
                     .height = (cube ? extent : sheet->height) << level,
                     .layers = cube ? CUBE_FACES : 3,
                     .levels = level + 1,
                     .immutable = true};
    source->image = (Texel){level, spare.layers / 2, 0, 0};
    fill_with_decoys(&spare);
    for (Texel at = source->image; at.y < sheet->height; at.y++)
        memcpy(spare.depths + texel_index(&spare, at),
               sheet->depths + texel_index(sheet, (Texel){.y = at.y}),
               (size_t)sheet->width * sizeof(float));
    make_spare_texture(planner, &spare);
    free(spare.depths);
    source->name = TEXTURE(SPARE_TEXTURE);
    source->target = target_arg(&spare);
    if (attaches)
        attach_depth(planner, source->framebuffer, attachment_for(sheet), SPARE_TEXTURE,
                     source->image);
}

static void place_in_layer(Planner *planner, const Texture *sheet, Sketch sketch,
                           CopySource *source)
{
    place_in_spare(planner, sheet, TARGET_2D_ARRAY, !sketch.by_name, source);
}

static void place_in_face(Planner *planner, const Texture *sheet, Sketch sketch, CopySource *source)
{
    place_in_spare(planner, sheet, TARGET_CUBE, !sketch.by_name, source);
}

static void place_in_view(Planner *planner, const Texture *sheet, Sketch sketch, CopySource *source)
{
    CopySource original = *source;
    place_in_spare(planner, sheet, TARGET_2D_ARRAY, false, &original);
    Texture view = *sheet;
    view.view =
        (typeof(view.view)){true, SPARE_TEXTURE, original.image.level, original.image.layer};
    delete_object(planner, source->name);
    plan_view(planner, source->name, &view);
    bind_unfiltered(planner, source->name);
    if (!sketch.by_name)
        attach_2d(planner, sheet, source);
}

static void place_in_renderbuffer(Planner *planner, const Texture *sheet, Sketch,
                                  CopySource *source)
{
    const Area all = {0, 0, sheet->width, sheet->height};
    place_in_texture(planner, sheet, (Sketch){}, source);
    const Arg framebuffer = bind_scratch_depth(planner, sheet, whole_of(sheet), 0);
    blit(planner, source->framebuffer, all, framebuffer, all, ENUM(GL_DEPTH_BUFFER_BIT));
    bind_depth_framebuffer(planner, framebuffer);
    *source = (CopySource){SCRATCH_DEPTH, ENUM(GL_RENDERBUFFER), {}, source->area, framebuffer};
}

void switch_depth_writes(Planner *planner, bool on)
{
    if (on)
        start_pixel_rectangles(planner);
    SWITCH(GL_DEPTH_TEST, on);
    CALL(glDepthFunc, on ? ENUM(GL_ALWAYS) : ENUM(GL_LESS));
}

void draw_depth_pixels(Planner *planner, const Texture *contents, Box box)
{
    switch_depth_writes(planner, true);
    emit_with_pixels(planner,
                     (Call){.function = FN_glDrawPixels, .args = {INT(box.width), INT(box.height)}},
                     contents, box, 2);
    switch_depth_writes(planner, false);
}

/* Drivers keep a window's rows in the other order than a texture's. */
static void place_in_window(Planner *planner, const Texture *sheet, Sketch, CopySource *source)
{
    source->framebuffer = (Arg){.kind = ARG_FRAMEBUFFER};
    return_to_frame(planner);
    CALL(glColorMask, BOOLEAN(false), BOOLEAN(false), BOOLEAN(false), BOOLEAN(false));
    draw_depth_pixels(planner, sheet, whole_of(sheet));
    CALL(glColorMask, BOOLEAN(true), BOOLEAN(true), BOOLEAN(true), BOOLEAN(true));
}

void release_source(Planner *planner)
{
    if (ROUTE(SOURCE) == SOURCE_RENDERBUFFER)
        delete_scratch_depth(planner);
    delete_object(planner, TEXTURE(SPARE_TEXTURE));
    forget_texture(planner, SPARE_TEXTURE);
}

/* As many texels of decoys as fit beside `extent`, up to `wanted`. */
static int take_margin(const Planner *planner, int extent, int wanted)
{
    while (wanted && !take_room(planner, LIMIT_TEXTURE_SIZE, extent + wanted))
        wanted--;
    return wanted;
}

CopySource make_source(Planner *planner, const Texture *contents, Box box, Sketch sketch)
{
    static Placer *const placers[ROUTE_COUNT] = {place_in_texture, SOURCE_ROUTES(CODE_ITEM)};
    const int rows = box.height * box.layers;
    const int scale = 1 + (sketch.doubled && take_room(planner, LIMIT_TEXTURE_SIZE,
                                                       2 * (rows > box.width ? rows : box.width)));
    const Area area = {take_margin(planner, scale * box.width, !sketch.bare),
                       take_margin(planner, scale * rows, 2 * !sketch.bare), scale * box.width,
                       scale * rows};
    Texture sheet = {.format = contents->format,
                     .type = contents->type,
                     .width = area.x + area.width,
                     .height = area.y + area.height,
                     .layers = 1,
                     .levels = 1};
    const float *depths = contents->depths + texel_index(contents, box.from);
    const int stride = level_extent(contents->width, box.from.level);
    fill_with_decoys(&sheet);
    for (int i = 0; i < area.width * area.height; i++) {
        const int x = i % area.width, y = i / area.width;
        const int column = (sketch.mirrored[0] ? area.width - 1 - x : x) / scale;
        const int row = (sketch.mirrored[1] ? area.height - 1 - y : y) / scale;
        const float depth = depths[row * stride + column];
        sheet.depths[(area.y + y) * sheet.width + area.x + x] =
            sketch.transfers ? before_transfer(planner, depth) : depth;
    }
    CopySource source = {OBJECT("source_texture"),
                         ENUM(GL_TEXTURE_2D),
                         {},
                         area,
                         context_object(planner, "copy_source")};
    release_source(planner);
    placers[ROUTE(SOURCE)](planner, &sheet, sketch, &source);
    free(sheet.depths);
    return source;
}
