#include "suite/gl/planner.h"

#include <string.h>

/* The images that one call specifies: a whole level, or one face of it. */
typedef struct {
    Arg target;
    int level, first_layer, layers;
    int width, height;
    Format format;
    Token type;
} Slab;

void activate_unit(Planner *planner, int unit)
{
    static const char *const names[MAX_UNITS] = {
        "GL_TEXTURE0",  "GL_TEXTURE1",  "GL_TEXTURE2",  "GL_TEXTURE3",
        "GL_TEXTURE4",  "GL_TEXTURE5",  "GL_TEXTURE6",  "GL_TEXTURE7",
        "GL_TEXTURE8",  "GL_TEXTURE9",  "GL_TEXTURE10", "GL_TEXTURE11",
        "GL_TEXTURE12", "GL_TEXTURE13", "GL_TEXTURE14", "GL_TEXTURE15"};
    if (unit != planner->active_unit)
        CALL(glActiveTexture,
             {.kind = ARG_ENUM, .number = GL_TEXTURE0 + unit, .text = names[unit]});
    planner->active_unit = unit;
}

Arg face_target(const Texture *texture, int layer)
{
    const Arg faces[CUBE_FACES] = {
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_X), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_X),
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_Y), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y),
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_Z), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z)};
    return texture->target == TARGET_CUBE ? faces[layer]
                                          : token_arg(targets[texture->target].binding);
}

static int dimensions(Target target)
{
    return (targets[target].coordinates == 1 ? 1 : 2) + targets[target].arrayed;
}

static uint32_t depth_code(float depth, uint32_t largest)
{
    return (uint32_t)((depth < 0 ? 0 : depth > 1 ? 1 : (double)depth) * largest + 0.5);
}

static Arg pixel_data(Planner *planner, const Texture *contents, const Slab *slab)
{
    const Token type = slab->type;
    const int words = type == TOKEN_FLOAT_32_UNSIGNED_INT_24_8_REV ? 2 : 1;
    const int count = slab->width * slab->height * slab->layers;
    if (contents->blank)
        return NO_DATA;
    const Arg arg = data_arg(planner,
                             type == TOKEN_FLOAT            ? ARG_FLOATS
                             : type == TOKEN_UNSIGNED_SHORT ? ARG_SHORTS
                                                            : ARG_WORDS,
                             count * words, slab->width * words);
    const float *depths =
        contents->depths + texel_index(contents, (Texel){slab->level, slab->first_layer, 0, 0});
    uint32_t *word = arg.data;
    for (int i = 0; i < count; i++) {
        const uint32_t stencil = (uint32_t)(0xa5 + 0x4d * i) & 0xff; /* must not matter */
        if (type == TOKEN_UNSIGNED_SHORT)
            ((uint16_t *)arg.data)[i] = (uint16_t)depth_code(depths[i], 0xffff);
        else if (type == TOKEN_UNSIGNED_INT)
            *word++ = depth_code(depths[i], 0xffffffff);
        else if (type == TOKEN_UNSIGNED_INT_24_8)
            *word++ = depth_code(depths[i], 0xffffff) << 8 | stencil;
        else
            memcpy(word++, &depths[i], sizeof *word);
        if (words == 2)
            *word++ = stencil;
    }
    return arg;
}

static void specify_slab(Planner *planner, const Texture *contents, const Slab *slab, bool replace)
{
    const FormatInfo *format = &formats[slab->format];
    const int count = dimensions(contents->target);
    const int extents[3] = {slab->width,
                            contents->target == TARGET_1D_ARRAY ? slab->layers : slab->height,
                            slab->layers};
    const bool colour = contents->flaw == FLAW_COLOUR;
    Call call = {(Function)((replace ? FN_glTexSubImage1D : FN_glTexImage1D) + count - 1),
                 {slab->target, INT(slab->level)}};
    Arg *arg = call.args + 2;
    if (!replace)
        *arg++ = colour ? ENUM(GL_RGBA) : token_arg(format->internal);
    for (int i = 0; i < count && replace; i++)
        *arg++ = INT(0);
    for (int i = 0; i < count && i < 3; i++)
        *arg++ = INT(extents[i]);
    if (!replace)
        *arg++ = INT(0);
    *arg++ = colour ? ENUM(GL_RGBA) : token_arg(format->layout);
    *arg++ = colour ? ENUM(GL_UNSIGNED_BYTE) : token_arg(slab->type);
    *arg = colour ? NO_DATA : pixel_data(planner, contents, slab);
    emit(planner, call);
}

static void specify_levels(Planner *planner, const Texture *contents, bool replace)
{
    const bool by_face = contents->target == TARGET_CUBE;
    const int slabs = by_face ? CUBE_FACES - (contents->flaw == FLAW_FACE_MISSING) : 1;
    for (int level = 0; level < contents->levels; level++) {
        const bool other_format = level == 1 && contents->flaw == FLAW_LEVEL_FORMAT;
        for (int i = 0; i < slabs; i++) {
            const int sized_as = level + (level == 1 && contents->flaw == FLAW_LEVEL_SIZE) +
                                 (i == CUBE_FACES - 1 && contents->flaw == FLAW_FACE_SIZE);
            const Slab slab = {.target = face_target(contents, i),
                               .level = level,
                               .first_layer = i,
                               .layers = by_face ? 1 : contents->layers,
                               .width = level_extent(contents->width, sized_as),
                               .height = level_extent(contents->height, sized_as),
                               .format = other_format ? FORMAT_D32F : contents->format,
                               .type = other_format ? TOKEN_FLOAT : upload_type(contents)};
            specify_slab(planner, contents, &slab, replace);
        }
    }
}

void plan_upload(Planner *planner, int texture, const Texture *contents)
{
    Texture same_shape = planner->scene->textures[texture];
    same_shape.depths = contents->depths;
    same_shape.blank = false;
    specify_levels(planner, &same_shape, true);
}

void plan_view(Planner *planner, const char *name, const Texture *view)
{
    CALL(glTextureView, OBJECT("%s", name), token_arg(targets[view->target].binding),
         OBJECT("texture%d", view->view.of), token_arg(formats[view->format].internal),
         INT(view->view.level), INT(view->levels), INT(view->view.layer), INT(view->layers));
}

void plan_texture(Planner *planner, int texture)
{
    const Texture *shape = &planner->scene->textures[texture];
    const Arg target = token_arg(targets[shape->target].binding);
    const Arg name = ADDRESS_OF("texture%d", texture);
    CALL(glGenTextures, INT(1), name);
    if (shape->view.used) {
        plan_view(planner, planner->script->objects[(int)name.number], shape);
        return;
    }
    CALL(glBindTexture, target, OBJECT("texture%d", texture));
    if (shape->immutable) {
        const int count = dimensions(shape->target);
        Call call = {(Function)(FN_glTexStorage1D + count - 1),
                     {target, INT(shape->levels), token_arg(formats[shape->format].internal),
                      INT(shape->width), INT(shape->height), INT(shape->layers)}};
        if (shape->target == TARGET_1D_ARRAY)
            call.args[4] = INT(shape->layers);
        call.args[3 + count] = (Arg){0};
        emit(planner, call);
    }
    if (!shape->immutable || !shape->blank)
        specify_levels(planner, shape, shape->immutable);
}
