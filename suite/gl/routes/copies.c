#include "suite/gl/routes/copies.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"
#include "suite/gl/routes/pixels.h"
#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* By the number of dimensions. */
// clang-format off
#define COPY(n) {FN_glCopyTexSubImage##n##D, FN_glCopyTextureSubImage##n##D}
static const Edit image_copies[] = {[1] = {FN_glCopyTexImage1D}, {FN_glCopyTexImage2D}};
static const Edit sub_image_copies[] = {[1] = COPY(1), COPY(2), COPY(3)};
// clang-format on

/* A scratch texture, and where an image lies in it, among decoys. */
typedef struct {
    Arg name;
    int x, y;
} CopySource;

/* As many texels of decoys as fit beside `extent`, up to `wanted`. */
static int take_margin(const Planner *planner, int extent, int wanted)
{
    while (wanted && !take_room(planner, LIMIT_TEXTURE_SIZE, extent + wanted))
        wanted--;
    return wanted;
}

/* A 2D texture with the box's rows. */
static CopySource make_source(Planner *planner, const Texture *contents, Box box)
{
    const int rows = box.height * box.layers;
    const int left = take_margin(planner, box.width, 1), below = take_margin(planner, rows, 2);
    Texture source = {.format = contents->format,
                      .type = contents->type,
                      .width = box.width + left,
                      .height = rows + below,
                      .layers = 1,
                      .levels = 1};
    const float *depths = contents->depths + texel_index(contents, box.from);
    source.depths = allocate(texel_count(&source), sizeof(float));
    for (int i = 0; i < texel_count(&source); i++) {
        const int x = i % source.width - left, y = i / source.width - below;
        source.depths[i] = x < 0 || y < 0 ? (float)(i % 2) : depths[y * box.width + x];
    }
    const Arg name = create_object(planner, FN_glGenTextures, OBJECT("source_texture"));
    const Arg target = ENUM(GL_TEXTURE_2D);
    bind_scratch_texture(planner, name);
    CALL(glTexParameteri, target, ENUM(GL_TEXTURE_MIN_FILTER), ENUM(GL_NEAREST));
    CALL(glTexParameteri, target, ENUM(GL_TEXTURE_MAG_FILTER), ENUM(GL_NEAREST));
    const Call call = {.function = FN_glTexImage2D,
                       .args = {target, INT(0), token_arg(formats[source.format].internal),
                                INT(source.width), INT(source.height), INT(0)}};
    emit_with_pixels(planner, call, &source, (Box){{0}, source.width, source.height, 1}, 2);
    free(source.depths);
    return (CopySource){name, left, below};
}

/* Returns how many there are. EXT_framebuffer_object has none for depth and stencil at once. */
static int attachments_for(const Planner *planner, const Texture *contents, Arg points[2])
{
    const char *extension = planner->caps->extension[REQUIRES_FRAMEBUFFER];
    const bool packed = formats[contents->format].layout == TOKEN_DEPTH_STENCIL;
    const bool apart = packed && extension && strstr(extension, "GL_EXT_");
    points[0] = packed && !apart ? ENUM(GL_DEPTH_STENCIL_ATTACHMENT) : ENUM(GL_DEPTH_ATTACHMENT);
    points[1] = ENUM(GL_STENCIL_ATTACHMENT);
    return 1 + apart;
}

static Arg read_from(Planner *planner, const Texture *contents, CopySource source)
{
    const Arg framebuffer = context_object(planner, "copy_source");
    bind_depth_framebuffer(planner, framebuffer);
    Arg points[2];
    for (int i = 0; i < attachments_for(planner, contents, points); i++)
        CALL(glFramebufferTexture2D, ENUM(GL_FRAMEBUFFER), points[i], ENUM(GL_TEXTURE_2D),
             source.name, INT(0));
    CALL(check_framebuffer, {0});
    return framebuffer;
}

static void blit_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    const CopySource source = make_source(planner, contents, box);
    const Arg framebuffer = read_from(planner, contents, source);
    Arg points[2];
    for (int i = 0; i < attachments_for(planner, contents, points); i++)
        attach_depth(planner, context_object(planner, "copy_target"), points[i], texture, box.from);
    CALL(glBindFramebuffer, ENUM(GL_READ_FRAMEBUFFER), framebuffer);
    CALL(glBlitFramebuffer, INT(source.x), INT(source.y), INT(source.x + box.width),
         INT(source.y + box.height), INT(0), INT(0), INT(box.width), INT(box.height),
         ENUM(GL_DEPTH_BUFFER_BIT), ENUM(GL_NEAREST));
}

/* Of a box, from column x and row y on; the rows of a 1D array are its layers. */
typedef struct {
    int x, y, width, rows;
} Part;

static void copy_part_by_name(Planner *planner, int texture, Box box, Part part, CopySource source)
{
    CALL(glCopyImageSubData, source.name, ENUM(GL_TEXTURE_2D), INT(0), INT(source.x + part.x),
         INT(source.y + part.y), INT(0), TEXTURE(texture), target_arg(&planner->shapes[texture]),
         INT(box.from.level), INT(part.x), INT(part.y), INT(box.from.layer), INT(part.width),
         INT(part.rows), INT(1));
}

static void copy_part_from_framebuffer(Planner *planner, int texture, Box box, Part part,
                                       CopySource source)
{
    const Texture *shape = &planner->shapes[texture];
    const bool as_layers = edits_faces_as_layers(planner, texture);
    const int dimensions = texture_dimensions(shape->target) + as_layers;
    Call call = start_edit(planner, texture, sub_image_copies[dimensions],
                           as_layers ? target_arg(shape) : face_target(shape, box.from.layer));
    const int offsets[3] = {part.x, part.y, box.from.layer};
    add_arg(&call, INT(box.from.level));
    for (int i = 0; i < dimensions && i < 3; i++)
        add_arg(&call, INT(offsets[i]));
    add_arg(&call, INT(source.x + part.x));
    add_arg(&call, INT(source.y + part.y));
    add_arg(&call, INT(part.width));
    if (dimensions > 1)
        add_arg(&call, INT(part.rows));
    emit(planner, call);
}

static void specify_from_framebuffer(Planner *planner, int texture, const Texture *contents,
                                     Box box)
{
    const CopySource source = make_source(planner, contents, box);
    read_from(planner, contents, source);
    const Texture *shape = &planner->shapes[texture];
    const int dimensions = texture_dimensions(shape->target);
    Call call =
        start_edit(planner, texture, image_copies[dimensions], face_target(shape, box.from.layer));
    add_arg(&call, INT(box.from.level));
    add_arg(&call, token_arg(formats[shape->format].internal));
    add_arg(&call, INT(source.x));
    add_arg(&call, INT(source.y));
    add_arg(&call, INT(box.width));
    if (dimensions > 1)
        add_arg(&call, INT(box.height * box.layers));
    add_arg(&call, INT(0));
    emit(planner, call);
}

static void copy_in_parts(Planner *planner, int texture, Box box, CopySource source,
                          void (*copy)(Planner *, int, Box, Part, CopySource))
{
    const int rows = box.height * box.layers, x = box.width / 2, y = rows / 2;
    const Part parts[] = {
        {x, y, box.width - x, rows - y}, {0, y, x, rows - y}, {0, 0, box.width, y}};
    for (const Part *part = parts; part < parts + COUNT(parts); part++)
        if (part->width && part->rows)
            copy(planner, texture, box, *part, source);
}

static void copy_box_by_name(Planner *planner, int texture, const Texture *contents, Box box)
{
    copy_in_parts(planner, texture, box, make_source(planner, contents, box), copy_part_by_name);
}

static void copy_box_from_framebuffer(Planner *planner, int texture, const Texture *contents,
                                      Box box)
{
    const CopySource source = make_source(planner, contents, box);
    read_from(planner, contents, source);
    copy_in_parts(planner, texture, box, source, copy_part_from_framebuffer);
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

static void change_values(Planner *planner, int texture, const double values[PARAM_COUNT])
{
    for (Param param = 0; param < PARAM_COUNT; param++)
        if (values[param] != planner->values[texture][param])
            plan_set_parameter(planner, &(Step){.kind = STEP_SET_TEXTURE,
                                                .object = texture,
                                                .param = param,
                                                .value = values[param]});
}

/* From a texture of the same target, in which the images lie a level and some layers further on, if
 * there is room. */
void copy_whole_levels(Planner *planner, int texture, const Texture *contents)
{
    const TargetInfo *target = &targets[contents->target];
    const int extent = contents->width > contents->height ? contents->width : contents->height;
    const int level_shift = contents->target != TARGET_RECT &&
                            take_room(planner, size_limit(contents->target), 2 * extent);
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
    allocate_texture(planner, SPARE_TEXTURE, &source);
    replace_levels(planner, SPARE_TEXTURE, &source);
    double values[PARAM_COUNT];
    memcpy(values, planner->values[SPARE_TEXTURE], sizeof values);
    values[PARAM_MIN_FILTER] = values[PARAM_MAG_FILTER] = TOKEN_NEAREST;
    change_values(planner, SPARE_TEXTURE, values);
    for (int level = 0; level < contents->levels; level++)
        CALL(glCopyImageSubData, TEXTURE(SPARE_TEXTURE), target_arg(&source),
             INT(level + level_shift), INT(0), INT(0), INT(layer_shift), TEXTURE(texture),
             target_arg(contents), INT(level), INT(0), INT(0), INT(0),
             INT(level_extent(contents->width, level)), INT(level_extent(contents->height, level)),
             INT(contents->layers));
    delete_object(planner, TEXTURE(SPARE_TEXTURE));
    forget_texture(planner, SPARE_TEXTURE);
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
    /* The next texture may have no stencil to replace the attachment with. */
    delete_object(planner, context_object(planner, "copy_source"));
    delete_object(planner, context_object(planner, "copy_target"));
}
