#include "suite/gl/routes/images.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/pixels.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* By the number of dimensions. */
// clang-format off
#define IMAGE(call) {FN_glTex##call, NO_FUNCTION, FN_glTexture##call##EXT, FN_glMultiTex##call##EXT}
#define STORAGE(call) {FN_glTex##call, FN_glTexture##call, FN_glTexture##call##EXT}
static const Edit images[] = {[1] = IMAGE(Image1D), IMAGE(Image2D), IMAGE(Image3D)};
static const Edit storages[] = {[1] = STORAGE(Storage1D), STORAGE(Storage2D), STORAGE(Storage3D)};
static const Edit sub_images[] = {
    [1] = EVERY_REACH(SubImage1D), EVERY_REACH(SubImage2D), EVERY_REACH(SubImage3D)};
// clang-format on

static void add_triple(Call *call, Target target, int dimensions, int x, int y, int layer)
{
    add_arg(call, INT(x));
    if (dimensions > 1)
        add_arg(call, INT(target == TARGET_1D_ARRAY ? layer : y));
    if (dimensions > 2)
        add_arg(call, INT(layer));
}

static void specify_with_border(Planner *planner, int texture, const Texture *contents, Box box,
                                int border)
{
    const int dimensions = texture_dimensions(contents->target);
    Call call =
        start_edit(planner, texture, images[dimensions], face_target(contents, box.from.layer));
    add_arg(&call, INT(box.from.level));
    add_arg(&call, contents->flaw == FLAW_COLOUR ? ENUM(GL_RGBA)
                                                 : token_arg(formats[contents->format].internal));
    add_triple(&call, contents->target, dimensions, box.width, box.height, box.layers);
    add_arg(&call, INT(border));
    box.from.level *= !border; /* such contents have just that image */
    emit_with_pixels(planner, call, contents, box, dimensions);
}

void specify_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    if (ROUTE(TEXTURES) != TEXTURES_BORDERED) {
        specify_with_border(planner, texture, contents, box, 0);
        return;
    }
    const int above = contents->target != TARGET_1D;
    Texture framed = *contents;
    framed.width = box.width + 2;
    framed.height = box.height + 2 * above;
    framed.levels = 1;
    framed.depths = allocate(texel_count(&framed), sizeof(float));
    for (Texel at = box.from; at.y < box.height && !contents->blank; at.y++)
        memcpy(framed.depths + texel_index(&framed, (Texel){.x = 1, .y = at.y + above}),
               contents->depths + texel_index(contents, at), (size_t)box.width * sizeof(float));
    specify_with_border(planner, texture, &framed, (Box){box.from, framed.width, framed.height, 1},
                        1);
    free(framed.depths);
}

Call start_sub_image(Planner *planner, int texture, const Texture *contents, Box box)
{
    const bool as_layers = edits_faces_as_layers(planner, texture);
    const int dimensions = texture_dimensions(contents->target) + as_layers;
    Call call =
        start_edit(planner, texture, sub_images[dimensions],
                   as_layers ? target_arg(contents) : face_target(contents, box.from.layer));
    add_arg(&call, INT(box.from.level));
    add_triple(&call, contents->target, dimensions, box.from.x, box.from.y, box.from.layer);
    add_triple(&call, contents->target, dimensions, box.width, box.height, box.layers);
    return call;
}

void replace_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    emit_with_pixels(planner, start_sub_image(planner, texture, contents, box), contents, box,
                     texture_dimensions(contents->target) +
                         edits_faces_as_layers(planner, texture));
}

/* In up to eight parts, from the far corner, so that a part put at the origin is overwritten. */
static void replace_in_tiles(Planner *planner, int texture, const Texture *contents, Box box)
{
    const int half[3] = {box.width / 2, box.height / 2, box.layers / 2};
    for (int part = 7; part >= 0; part--) {
        Box tile = box;
        int *const starts[3] = {&tile.from.x, &tile.from.y, &tile.from.layer};
        int *const extents[3] = {&tile.width, &tile.height, &tile.layers};
        for (int axis = 0; axis < 3; axis++) {
            const bool far = part >> axis & 1;
            *starts[axis] += far ? half[axis] : 0;
            *extents[axis] = far ? *extents[axis] - half[axis] : half[axis];
        }
        if (tile.width && tile.height && tile.layers)
            replace_box(planner, texture, contents, tile);
    }
}

/* One call for each level, or for each face of a cube, with the texture's flaw if it has one. */
static void write_levels(Planner *planner, int texture, const Texture *contents, BoxWriter *write,
                         bool backwards)
{
    const bool by_face = contents->target == TARGET_CUBE &&
                         (write == specify_box || !edits_faces_as_layers(planner, texture));
    const int faces = by_face ? CUBE_FACES - (contents->flaw == FLAW_FACE_MISSING) : 1;
    const int count = contents->levels * faces;
    for (int i = 0; i < count; i++) {
        const int image = backwards ? count - 1 - i : i;
        const int level = image / faces, face = image % faces;
        const int sized_as = level + (level == 1 && contents->flaw == FLAW_LEVEL_SIZE) +
                             (level == 0 && contents->flaw == FLAW_FIRST_SIZE) +
                             (face == CUBE_FACES - 1 && contents->flaw == FLAW_FACE_SIZE);
        Texture written = *contents;
        if (level == 0 && contents->flaw == FLAW_FIRST_MISSING)
            continue;
        if (level == 0 && contents->flaw == FLAW_FIRST_COLOUR)
            written.flaw = FLAW_COLOUR;
        if (level <= 1 && contents->flaw == (level ? FLAW_LEVEL_FORMAT : FLAW_FIRST_FORMAT)) {
            written.format = contents->format == FORMAT_D32F ? FORMAT_D16 : FORMAT_D32F;
            written.type = TOKEN_NONE;
        }
        write(planner, texture, &written,
              (Box){{level, face, 0, 0},
                    level_extent(contents->width, sized_as),
                    level_extent(contents->height, sized_as),
                    by_face ? 1 : contents->layers});
    }
}

void specify_levels(Planner *planner, int texture, const Texture *contents)
{
    write_levels(planner, texture, contents, specify_box, false);
}

void specify_backwards(Planner *planner, int texture, const Texture *contents)
{
    write_levels(planner, texture, contents, specify_box, true);
}

void replace_levels(Planner *planner, int texture, const Texture *contents)
{
    write_levels(planner, texture, contents, replace_box, false);
}

void replace_backwards(Planner *planner, int texture, const Texture *contents)
{
    write_levels(planner, texture, contents, replace_box, true);
}

/* Whole levels, and parts of them by turns. */
void replace_invalidated(Planner *planner, int texture, const Texture *contents)
{
    for (int level = 0; level < contents->levels && !contents->flaw; level++) {
        if (level % 2)
            CALL(glInvalidateTexSubImage, TEXTURE(texture), INT(level), INT(0), INT(0), INT(0),
                 INT(1), INT(1), INT(1));
        else
            CALL(glInvalidateTexImage, TEXTURE(texture), INT(level));
    }
    replace_tiles(planner, texture, contents);
}

void replace_tiles(Planner *planner, int texture, const Texture *contents)
{
    write_levels(planner, texture, contents, replace_in_tiles, false);
}

/* No data means zero (OpenGL 4.6, 8.21). That section does not promise the clamp of an upload. */
static Arg clear_value(Planner *planner, const TypeInfo *type, float depth)
{
    return depth <= 0 ? NO_DATA : texel_arg(planner, type, depth < 1 ? depth : 1);
}

void clear_box(Planner *planner, int texture, Box box, const TypeInfo *type, float depth)
{
    const bool rows_are_layers = planner->shapes[texture].target == TARGET_1D_ARRAY;
    CALL(glClearTexSubImage, TEXTURE(texture), INT(box.from.level), INT(box.from.x),
         INT(rows_are_layers ? box.from.layer : box.from.y),
         INT(rows_are_layers ? 0 : box.from.layer), INT(box.width),
         INT(rows_are_layers ? box.layers : box.height), INT(rows_are_layers ? 1 : box.layers),
         token_arg(type->layout), token_arg(type->token), clear_value(planner, type, depth));
}

void clear_image(Planner *planner, Arg texture, int level, const TypeInfo *type, float depth)
{
    CALL(glClearTexImage, texture, INT(level), token_arg(type->layout), token_arg(type->token),
         clear_value(planner, type, depth));
}

/* The whole level gets the first texel's depth, and then each run of another depth its own. */
static void clear_level(Planner *planner, int texture, const Texture *contents, int level)
{
    const TypeInfo *type = upload_type(contents);
    const int width = level_extent(contents->width, level);
    const int height = level_extent(contents->height, level);
    const float *depths = contents->depths + texel_index(contents, (Texel){.level = level});
    clear_image(planner, TEXTURE(texture), level, type, depths[0]);
    for (int end = width * height * contents->layers, at = end - 1; at >= 0; at--) {
        if (at % width && depths[at - 1] == depths[at])
            continue;
        const Texel from = {level, at / width / height, at % width, at / width % height};
        if (depths[at] != depths[0])
            clear_box(planner, texture, (Box){from, end - at, 1, 1}, type, depths[at]);
        end = at;
    }
}

void clear_levels(Planner *planner, int texture, const Texture *contents)
{
    for (int level = 0; level < contents->levels; level++)
        clear_level(planner, texture, contents, level);
}

void get_image(Planner *planner, int texture, Arg target, int level, Arg room)
{
    static const Edit edit = {FN_glGetTexImage, FN_glGetTextureImage, FN_glGetTextureImageEXT,
                              FN_glGetMultiTexImageEXT};
    const FormatInfo *format = &formats[planner->shapes[texture].format];
    Call call = start_edit(planner, texture, edit, target);
    add_arg(&call, INT(level));
    add_arg(&call, token_arg(format->layout));
    add_arg(&call, token_arg(format->type));
    if (call.function == FN_glGetTextureImage)
        add_arg(&call, INT(room.count));
    add_arg(&call, room);
    emit(planner, call);
}

void plan_view(Planner *planner, Arg name, const Texture *view)
{
    /* Counts that go beyond the original are clamped (OpenGL 4.6, 8.18). */
    const Texture *original = &planner->shapes[view->view.of];
    const int excess = ROUTE(TEXTURES) == TEXTURES_LOOSE_VIEWS ? 6 * CUBE_FACES : 0;
    const bool to_last_level = view->view.level + view->levels == original->levels;
    const bool to_last_layer =
        view->view.layer + view->layers == original->layers && targets[view->target].arrayed;
    CALL(glTextureView, create_object(planner, FN_glGenTextures, name), target_arg(view),
         TEXTURE(view->view.of), token_arg(formats[view->format].internal), INT(view->view.level),
         INT(view->levels + to_last_level * excess), INT(view->view.layer),
         INT(view->layers + to_last_layer * excess));
}

void name_texture(Planner *planner, int texture, const Texture *contents)
{
    const Arg name = TEXTURE(texture);
    planner->shapes[texture] = *contents;
    for (Param param = 0; param < PARAM_COUNT; param++)
        planner->values[texture][param] = initial_value(contents->target, param);
    if (contents->view.used) {
        plan_view(planner, name, contents);
    } else if (editing_reach(planner) == BY_NAME) {
        CALL(glCreateTextures, target_arg(contents), INT(1), address_of(name));
        adopt_object(planner, FN_glCreateTextures, name);
    } else if (!is_default_texture(planner->scene, texture)) {
        create_object(planner, FN_glGenTextures, name);
    }
}

void give_storage(Planner *planner, int texture, const Texture *contents)
{
    const int dimensions = texture_dimensions(contents->target);
    Call call = start_edit(planner, texture, storages[dimensions], target_arg(contents));
    add_arg(&call, INT(contents->levels));
    add_arg(&call, token_arg(formats[contents->format].internal));
    add_triple(&call, contents->target, dimensions, contents->width, contents->height,
               contents->layers);
    emit(planner, call);
}
