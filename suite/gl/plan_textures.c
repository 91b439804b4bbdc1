/* Making textures, and the data routes that upload their depths. */
#include "suite/gl/planner.h"

Arg target_arg(const Texture *texture)
{
    return token_arg(targets[texture->target].binding);
}

Arg face_target(const Texture *texture, int layer)
{
    const Arg faces[CUBE_FACES] = {
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_X), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_X),
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_Y), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y),
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_Z), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z)};
    return texture->target == TARGET_CUBE ? faces[layer] : target_arg(texture);
}

int texture_dimensions(Target target)
{
    return (targets[target].coordinates == 1 ? 1 : 2) + targets[target].arrayed;
}

static void add_triple(Call *call, Target target, int dimensions, int x, int y, int layer)
{
    add_arg(call, INT(x));
    if (dimensions > 1)
        add_arg(call, INT(target == TARGET_1D_ARRAY ? layer : y));
    if (dimensions > 2)
        add_arg(call, INT(layer));
}

/* A whole level, or one face of it. */
static void specify_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    const int dimensions = texture_dimensions(contents->target);
    Call call = start_edit(planner, texture, (Edit)(EDIT_IMAGE + dimensions - 1),
                           face_target(contents, box.from.layer));
    add_arg(&call, INT(box.from.level));
    add_arg(&call, contents->flaw == FLAW_COLOUR ? ENUM(GL_RGBA)
                                                 : token_arg(formats[contents->format].internal));
    add_triple(&call, contents->target, dimensions, box.width, box.height, box.layers);
    add_arg(&call, INT(0));
    emit_with_pixels(planner, call, contents, box, dimensions);
}

static void replace_box(Planner *planner, int texture, const Texture *contents, Box box)
{
    const bool as_layers = edits_faces_as_layers(planner, texture);
    const int dimensions = texture_dimensions(contents->target) + as_layers;
    Call call =
        start_edit(planner, texture, (Edit)(EDIT_SUB_IMAGE + dimensions - 1),
                   as_layers ? target_arg(contents) : face_target(contents, box.from.layer));
    add_arg(&call, INT(box.from.level));
    add_triple(&call, contents->target, dimensions, box.from.x, box.from.y, box.from.layer);
    add_triple(&call, contents->target, dimensions, box.width, box.height, box.layers);
    emit_with_pixels(planner, call, contents, box, dimensions);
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

typedef void BoxWriter(Planner *planner, int texture, const Texture *contents, Box box);

/* One call for each level, or for each face of a cube, with the texture's flaw if it has one. */
static void write_levels(Planner *planner, int texture, const Texture *contents, BoxWriter *write)
{
    const bool by_face = contents->target == TARGET_CUBE &&
                         (write == specify_box || !edits_faces_as_layers(planner, texture));
    const int faces = by_face ? CUBE_FACES - (contents->flaw == FLAW_FACE_MISSING) : 1;
    const int count = contents->levels * faces;
    for (int i = 0; i < count; i++) {
        const int image = TAKES(DATA_LAST_LEVEL_FIRST) ? count - 1 - i : i;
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

static void replace_contents(Planner *planner, int texture, const Texture *contents)
{
    if (!contents->flaw && texture != SPARE_TEXTURE &&
        planner->scene->way[HOW_DATA] >= DATA_COPY_IMAGE)
        copy_into_texture(planner, texture, contents);
    else
        write_levels(planner, texture, contents,
                     TAKES(DATA_TILES) ? replace_in_tiles : replace_box);
}

/* Level 0 in another size and format, which the driver then has to forget. */
static void specify_decoy(Planner *planner, int texture, const Texture *contents)
{
    const Format usual = usual_format(planner->scene->api);
    Texture decoy = {.target = contents->target,
                     .format = contents->format != usual ? usual
                               : format_is_sized(usual)  ? FORMAT_D24
                                                         : FORMAT_UNSIZED32,
                     .width = contents->width == 2 ? 4 : 2,
                     .layers = contents->layers,
                     .levels = 1,
                     .blank = true};
    decoy.height = targets[contents->target].coordinates == 1 ? 1 : decoy.width;
    write_levels(planner, texture, &decoy, specify_box);
}

static void specify_contents(Planner *planner, int texture, const Texture *contents)
{
    const Way way = planner->scene->way[HOW_DATA];
    const bool at_once = contents->blank || contents->flaw || !way ||
                         way == DATA_LAST_LEVEL_FIRST || way == DATA_RESPECIFIED;
    Texture specified = *contents;
    specified.blank |= !at_once;
    if (way == DATA_RESPECIFIED && !contents->flaw)
        specify_decoy(planner, texture, contents);
    /* glCopyTexImage makes the images itself. */
    if (at_once || way != DATA_COPY_TEX_IMAGE || texture_dimensions(contents->target) == 3)
        write_levels(planner, texture, &specified, specify_box);
    if (!at_once)
        replace_contents(planner, texture, contents);
}

void plan_upload(Planner *planner, const Step *step)
{
    Texture contents = planner->shapes[step->object];
    contents.depths = planner->scene->textures[step->source].depths;
    contents.blank = false;
    if (TAKES(DATA_RESPECIFIED) && !contents.immutable && !contents.view.used)
        write_levels(planner, step->object, &contents, specify_box);
    else
        replace_contents(planner, step->object, &contents);
}

void plan_respecify(Planner *planner, const Step *step)
{
    Texture *shape = &planner->shapes[step->object];
    *shape = planner->scene->textures[step->source];
    shape->immutable = false;
    specify_contents(planner, step->object, shape);
}

void plan_view(Planner *planner, Arg name, const Texture *view)
{
    CALL(glTextureView, create_object(planner, FN_glGenTextures, name), target_arg(view),
         TEXTURE(view->view.of), token_arg(formats[view->format].internal), INT(view->view.level),
         INT(view->levels), INT(view->view.layer), INT(view->layers));
}

void create_texture(Planner *planner, int texture, const Texture *contents)
{
    const Arg name = TEXTURE(texture), target = target_arg(contents);
    planner->shapes[texture] = *contents;
    for (Param param = 0; param < PARAM_COUNT; param++)
        planner->values[texture][param] = initial_value(contents->target, param);
    if (contents->view.used) {
        plan_view(planner, name, contents);
        return;
    }
    if (TAKES(EDITING_DIRECT)) {
        CALL(glCreateTextures, target, INT(1), address_of(name));
        adopt_object(planner, FN_glCreateTextures, name);
    } else {
        create_object(planner, FN_glGenTextures, name);
    }
    if (!contents->immutable) {
        specify_contents(planner, texture, contents);
        return;
    }
    const int dimensions = texture_dimensions(contents->target);
    Call call = start_edit(planner, texture, (Edit)(EDIT_STORAGE + dimensions - 1), target);
    add_arg(&call, INT(contents->levels));
    add_arg(&call, token_arg(formats[contents->format].internal));
    add_triple(&call, contents->target, dimensions, contents->width, contents->height,
               contents->layers);
    emit(planner, call);
    if (!contents->blank)
        replace_contents(planner, texture, contents);
}
