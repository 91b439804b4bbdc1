#include "suite/gl/routes/copies.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/depth/buffers.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"
#include "suite/gl/routes/pixels.h"
#include "suite/gl/routes/sources.h"
#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* By the number of dimensions. */
// clang-format off
#define COPY(call) {FN_glCopyTex##call, FN_glCopyTexture##call, FN_glCopyTexture##call##EXT, FN_glCopyMultiTex##call##EXT}
#define COPY_WHOLE(call) {FN_glCopyTex##call, NO_FUNCTION, FN_glCopyTexture##call##EXT, FN_glCopyMultiTex##call##EXT}
static const Edit image_copies[] = {[1] = COPY_WHOLE(Image1D), COPY_WHOLE(Image2D)};
static const Edit sub_image_copies[] = {[1] = COPY(SubImage1D), COPY(SubImage2D), COPY(SubImage3D)};
// clang-format on

static Arg attach_target(Planner *planner, int texture, const Texture *contents, Box box)
{
    const Arg framebuffer = context_object(planner, "copy_target");
    Arg points[2];
    for (int i = 0; i < attachments_for(planner, contents, points); i++)
        attach_depth(planner, framebuffer, points[i], texture, box.from);
    return framebuffer;
}

/* How a route turns the rectangles of its blit. */
static const struct {
    Sketch sketch;
    bool reversed[2]; /* both rectangles have their corners the other way round */
    bool overhangs;   /* it takes the decoys too, to outside its target */
} blits[ROUTE_COUNT] = {
    [DATA_BLIT_MIRRORED] = {.sketch = {.mirrored = {true, true}}},
    [DATA_BLIT_FROM_MIRRORED] = {{.mirrored = {true, true}}, .reversed = {true, true}},
    [DATA_BLIT_REVERSED] = {.reversed = {true, true}},
    [DATA_BLIT_SCALED] = {.sketch = {.doubled = true}},
    [DATA_BLIT_CLIPPED] = {{.mirrored = {true, false}}, .overhangs = true},
    [DATA_BLIT_OVERHANGING] = {{.mirrored = {false, true}}, {true, true}, .overhangs = true},
};

static Area reverse(Area area, const bool axes[2])
{
    if (axes[0])
        area = (Area){area.x + area.width, area.y, -area.width, area.height};
    return axes[1] ? (Area){area.x, area.y + area.height, area.width, -area.height} : area;
}

static void blit_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    const Route route = ROUTE(DATA);
    const CopySource source = make_source(planner, contents, box, blits[route].sketch);
    const Arg from = source.framebuffer, to = attach_target(planner, texture, contents, box);
    const Arg buffers = route == DATA_BLIT_WITH_STENCIL
                            ? BITS(GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT)
                            : ENUM(GL_DEPTH_BUFFER_BIT);
    const Area all = {0, 0, box.width, box.height};
    Area read = source.area, written = all;
    if (blits[route].overhangs) {
        written = (Area){-read.x, -read.y, read.x + read.width, read.y + read.height};
        read = (Area){0, 0, written.width, written.height};
    }
    if (blits[route].sketch.mirrored[0])
        written = (Area){box.width - written.x, written.y, -written.width, written.height};
    if (blits[route].sketch.mirrored[1])
        written = (Area){written.x, box.height - written.y, written.width, -written.height};
    blit(planner, from, reverse(read, blits[route].reversed), to,
         reverse(written, blits[route].reversed), buffers);
    if (route != DATA_BLIT_CLIPPED && route != DATA_BLIT_SCISSORED)
        return;
    /* A decoy, which the scissor keeps out of the image, or within a part that is then mended. */
    const Area part =
        route == DATA_BLIT_CLIPPED
            ? (Area){box.width, 0, 1, box.height}
            : (Area){box.width / 3, box.height / 4, (box.width + 2) / 3, (box.height + 1) / 2};
    set_scissor(planner, &part);
    blit(planner, from, (Area){0, 0, 1, 1}, to, all, buffers);
    set_scissor(planner, nullptr);
    if (route == DATA_BLIT_SCISSORED)
        blit(planner, from, (Area){read.x + part.x, read.y + part.y, part.width, part.height}, to,
             part, buffers);
}

static void draw_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    attach_target(planner, texture, contents, box);
    draw_depth_pixels(planner, contents, box);
}

/* A zoom of -1 turns back a source that is upside down. */
static void copy_box_pixels(Planner *planner, int texture, const Texture *contents, Box box)
{
    const bool zooms = ROUTE(DATA) == DATA_COPY_PIXELS_ZOOMED;
    const CopySource source = make_source(planner, contents, box,
                                          (Sketch){.mirrored = {false, zooms}, .transfers = true});
    attach_target(planner, texture, contents, box);
    CALL(glBindFramebuffer, ENUM(GL_READ_FRAMEBUFFER), source.framebuffer);
    switch_depth_writes(planner, true);
    if (zooms) {
        CALL(glWindowPos2i, INT(0), INT(box.height));
        CALL(glPixelZoom, FLOAT(1), FLOAT(-1));
    }
    CALL(glCopyPixels, INT(source.area.x), INT(source.area.y), INT(box.width), INT(box.height),
         ENUM(GL_DEPTH));
    if (zooms)
        CALL(glPixelZoom, FLOAT(1), FLOAT(1));
    switch_depth_writes(planner, false);
}

/* Out of the source into a buffer, and from there into the texture. */
static void copy_box_through_buffer(Planner *planner, int texture, const Texture *contents, Box box)
{
    const bool whole = ROUTE(DATA) == DATA_GET_TEX_IMAGE;
    const CopySource source =
        make_source(planner, contents, box, (Sketch){.bare = whole, .by_name = whole});
    const bool as_floats = ROUTE(DATA) == DATA_READ_AS_FLOATS;
    const FormatInfo *format = &formats[as_floats ? FORMAT_D32F : contents->format];
    const Arg layout = token_arg(format->layout), type = token_arg(format->type);
    const Arg buffer = create_object(planner, FN_glGenBuffers, OBJECT("pack_buffer"));
    const Arg pack = ENUM(GL_PIXEL_PACK_BUFFER), unpack = ENUM(GL_PIXEL_UNPACK_BUFFER);
    const Arg offset = NUMBER(ARG_OFFSET, 16);
    CALL(glBindBuffer, pack, buffer);
    CALL(glBufferData, pack, SIZE(16 + 8 * box.width * box.height), NO_DATA, ENUM(GL_STREAM_COPY));
    if (whole) {
        CALL(glGetTexImage, source.target, INT(0), layout, type, offset);
    } else {
        CALL(glReadPixels, INT(source.area.x), INT(source.area.y), INT(box.width), INT(box.height),
             layout, type, offset);
    }
    CALL(glBindBuffer, pack, INT(0));
    reset_pixel_store(planner);
    CALL(glBindBuffer, unpack, buffer);
    Call call = start_sub_image(planner, texture, contents, box);
    add_arg(&call, layout);
    add_arg(&call, type);
    add_arg(&call, offset);
    emit(planner, call);
    CALL(glBindBuffer, unpack, INT(0));
}

/* A part of a box. The rows of a 1D array are its layers. */
static void copy_part_by_name(Planner *planner, int texture, Box box, Area part, CopySource source)
{
    CALL(glCopyImageSubData, source.name, source.target, INT(source.image.level),
         INT(source.area.x + part.x), INT(source.area.y + part.y), INT(source.image.layer),
         TEXTURE(texture), target_arg(&planner->shapes[texture]), INT(box.from.level), INT(part.x),
         INT(part.y), INT(box.from.layer), INT(part.width), INT(part.height), INT(1));
}

static void copy_part_from_framebuffer(Planner *planner, int texture, Box box, Area part,
                                       CopySource source)
{
    const Texture *shape = &planner->shapes[texture];
    const bool as_layers = edits_faces_as_layers(planner, texture);
    const int dimensions = texture_dimensions(shape->target) + as_layers;
    Call call = start_edit(planner, texture, sub_image_copies[dimensions],
                           as_layers ? target_arg(shape) : face_target(shape, box.from.layer));
    const int offsets[3] = {
        part.x, part.y + (shape->target == TARGET_1D_ARRAY ? box.from.layer : 0), box.from.layer};
    add_arg(&call, INT(box.from.level));
    for (int i = 0; i < dimensions && i < 3; i++)
        add_arg(&call, INT(offsets[i]));
    add_arg(&call, INT(source.area.x + part.x));
    add_arg(&call, INT(source.area.y + part.y));
    add_arg(&call, INT(part.width));
    if (dimensions > 1)
        add_arg(&call, INT(part.height));
    emit(planner, call);
}

static void specify_from_framebuffer(Planner *planner, int texture, const Texture *contents,
                                     Box box)
{
    const CopySource source = make_source(planner, contents, box, (Sketch){.transfers = true});
    const Texture *shape = &planner->shapes[texture];
    const int dimensions = texture_dimensions(shape->target);
    Call call =
        start_edit(planner, texture, image_copies[dimensions], face_target(shape, box.from.layer));
    add_arg(&call, INT(box.from.level));
    add_arg(&call, token_arg(formats[shape->format].internal));
    add_arg(&call, INT(source.area.x));
    add_arg(&call, INT(source.area.y));
    add_arg(&call, INT(box.width));
    if (dimensions > 1)
        add_arg(&call, INT(box.height * box.layers));
    add_arg(&call, INT(0));
    emit(planner, call);
}

static void copy_in_parts(Planner *planner, int texture, Box box, CopySource source,
                          void (*copy)(Planner *, int, Box, Area, CopySource))
{
    Area parts[MAX_PARTS];
    const int count = cut_into_parts((Area){0, 0, box.width, box.height * box.layers}, parts);
    for (int i = 0; i < count; i++)
        copy(planner, texture, box, parts[i], source);
}

static void copy_box_by_name(Planner *planner, int texture, const Texture *contents, Box box)
{
    copy_in_parts(planner, texture, box,
                  make_source(planner, contents, box, (Sketch){.by_name = true}),
                  copy_part_by_name);
}

static void copy_box_from_framebuffer(Planner *planner, int texture, const Texture *contents,
                                      Box box)
{
    copy_in_parts(planner, texture, box,
                  make_source(planner, contents, box, (Sketch){.transfers = true}),
                  copy_part_from_framebuffer);
}

/* The source lacks the first column and row, which that leaves undefined (OpenGL 4.6, 18.2.2). */
static void copy_clipped_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    const int x = box.width > 1, y = box.height > 1;
    const Box rest = {{box.from.level, box.from.layer, x, y}, box.width - x, box.height - y, 1};
    CopySource source =
        make_source(planner, contents, rest, (Sketch){.bare = true, .transfers = true});
    source.area = (Area){-x, -y, box.width, box.height};
    copy_part_from_framebuffer(planner, texture, box, (Area){0, 0, box.width, box.height}, source);
    source = make_source(planner, contents, box, (Sketch){.transfers = true});
    copy_part_from_framebuffer(planner, texture, box, (Area){0, 0, x, box.height}, source);
    copy_part_from_framebuffer(planner, texture, box, (Area){0, 0, box.width, y}, source);
}

/* A framebuffer's rows can be all the layers of a 1D array. */
static void copy_boxes(Planner *planner, int texture, const Texture *contents, BoxWriter *copy,
                       bool rows_as_layers)
{
    const int layers = contents->target == TARGET_1D_ARRAY && rows_as_layers ? contents->layers : 1;
    for (int level = 0; level < contents->levels; level++)
        for (int layer = contents->layers - layers; layer >= 0; layer -= layers)
            copy(planner, texture, contents,
                 (Box){{level, layer, 0, 0},
                       level_extent(contents->width, level),
                       level_extent(contents->height, level),
                       layers});
}

void copy_images(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, copy_box_by_name, false);
}

void copy_tex_sub_images(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, copy_box_from_framebuffer, true);
}

void copy_tex_images(Planner *planner, int texture, const Texture *contents)
{
    const bool specifies =
        texture_dimensions(contents->target) < 3 && !contents->immutable && !contents->view.used;
    copy_boxes(planner, texture, contents,
               specifies ? specify_from_framebuffer : copy_box_from_framebuffer, true);
}

void blit_images(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, blit_box, false);
}

void copy_clipped_images(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, copy_clipped_box, false);
}

void draw_pixels(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, draw_box, false);
}

void copy_pixels(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, copy_box_pixels, false);
}

void copy_through_buffers(Planner *planner, int texture, const Texture *contents)
{
    copy_boxes(planner, texture, contents, copy_box_through_buffer, false);
}

/* glCopyImageSubData takes complete textures (OpenGL 4.6, 18.3.3), and a framebuffer takes a level
 * of a complete mipmap (9.4.1). */
static void find_complete_values(const Planner *planner, int texture, Transfer transfer,
                                 double values[PARAM_COUNT])
{
    const Texture *shape = &planner->shapes[texture];
    const int last = shape->levels - 1;
    const bool full = shape->levels == full_level_count(shape->width, shape->height);
    const bool needs_mipmap = last || filter_uses_mipmaps(values[PARAM_MIN_FILTER]);
    if (!shape->immutable && !shape->view.used) {
        values[PARAM_BASE_LEVEL] = 0;
        if (needs_mipmap && (!full || values[PARAM_MAX_LEVEL] < last))
            values[PARAM_MAX_LEVEL] = last;
    }
    const bool unfilterable = (apis[planner->scene->api].es && !values[PARAM_MODE]) ||
                              values[PARAM_STENCIL_MODE] == TOKEN_STENCIL_INDEX;
    if (unfilterable && transfer == COPIES_TO_COMPLETE)
        values[PARAM_MIN_FILTER] = values[PARAM_MAG_FILTER] = TOKEN_NEAREST;
}

/* From a texture of the same target, in which the images lie a level and some layers further on, if
 * there is room. */
void copy_whole_levels(Planner *planner, int texture, const Texture *contents)
{
    const TargetInfo *target = &targets[contents->target];
    const int extent = contents->width > contents->height ? contents->width : contents->height;
    const int level_shift =
        contents->target != TARGET_RECT && take_room(planner, target->size_limit, 2 * extent);
    const int one_more = target->cube ? CUBE_FACES : 1;
    const int layer_shift =
        target->arrayed && take_room(planner, LIMIT_LAYERS, contents->layers + one_more) ? one_more
                                                                                         : 0;
    Texture source = {.target = contents->target,
                      .format = contents->format,
                      .type = contents->type,
                      .width = contents->width << level_shift,
                      .height = target->coordinates == 1 ? 1 : contents->height << level_shift,
                      .layers = contents->layers + layer_shift,
                      .levels = contents->levels + level_shift,
                      .immutable = true};
    source.depths = allocate(texel_count(&source), sizeof(float));
    for (int i = 0; i < texel_count(&source); i++)
        source.depths[i] = (float)(i % 2);
    for (int level = 0; level < contents->levels; level++) {
        const int first = texel_index(contents, (Texel){.level = level});
        const int count = texel_index(contents, (Texel){.level = level + 1}) - first;
        memcpy(source.depths +
                   texel_index(&source, (Texel){level + level_shift, layer_shift, 0, 0}),
               contents->depths + first, (size_t)count * sizeof(float));
    }
    make_spare_texture(planner, &source);
    /* The later layers in one call, and then the first. */
    for (int level = 0; level < contents->levels; level++)
        for (int first = contents->layers > 1; first >= 0; first--)
            CALL(glCopyImageSubData, TEXTURE(SPARE_TEXTURE), target_arg(&source),
                 INT(level + level_shift), INT(0), INT(0), INT(layer_shift + first),
                 TEXTURE(texture), target_arg(contents), INT(level), INT(0), INT(0), INT(first),
                 INT(level_extent(contents->width, level)),
                 INT(level_extent(contents->height, level)), INT(first ? contents->layers - 1 : 1));
    free(source.depths);
}

void copy_into_texture(Planner *planner, int texture, const Texture *contents, Filler *copy,
                       Transfer transfer)
{
    double before[PARAM_COUNT], complete[PARAM_COUNT];
    for (Param param = 0; param < PARAM_COUNT; param++)
        before[param] = complete[param] = planner->values[texture][param];
    if (transfer != COPIES)
        find_complete_values(planner, texture, transfer, complete);
    change_values(planner, texture, complete);
    copy(planner, texture, contents);
    change_values(planner, texture, before);
    release_source(planner);
    /* The next texture may have no stencil to replace the attachment with. */
    delete_object(planner, context_object(planner, "copy_source"));
    delete_object(planner, context_object(planner, "copy_target"));
}
