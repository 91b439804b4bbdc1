#include "suite/gl/routes/textures.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/copies.h"
#include "suite/gl/routes/depth/attachments.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"

static Filler replace_contents;

/* Of another size and format, which the driver then has to forget. */
static Texture decoy_for(const Planner *planner, const Texture *contents, int width)
{
    const Format usual = usual_format(planner->scene->api);
    return (Texture){.target = contents->target,
                     .format = contents->format != usual ? usual
                               : format_is_sized(usual)  ? FORMAT_D24
                                                         : FORMAT_UNSIZED32,
                     .width = width,
                     .height = targets[contents->target].coordinates == 1 ? 1 : width,
                     .layers = contents->layers,
                     .levels = 1,
                     .blank = true};
}

static void specify_after_decoy(Planner *planner, int texture, const Texture *contents)
{
    const Texture decoy = decoy_for(planner, contents, contents->width == 2 ? 4 : 2);
    if (!contents->flaw)
        specify_levels(planner, texture, &decoy);
    specify_levels(planner, texture, contents);
}

static void specify_blank(Planner *planner, int texture, const Texture *contents)
{
    const bool at_once = contents->blank || contents->flaw;
    Texture specified = *contents;
    specified.blank |= !at_once;
    specify_levels(planner, texture, &specified);
    if (!at_once)
        replace_contents(planner, texture, contents);
}

/* glCopyTexImage makes the images itself. */
static void specify_by_copy(Planner *planner, int texture, const Texture *contents)
{
    if (contents->blank || contents->flaw || texture_dimensions(contents->target) == 3)
        specify_blank(planner, texture, contents);
    else
        replace_contents(planner, texture, contents);
}

static void specify_again(Planner *planner, int texture, const Texture *contents)
{
    const bool has_storage = contents->immutable || contents->view.used;
    (has_storage ? replace_levels : specify_levels)(planner, texture, contents);
}

static const struct {
    Filler *specify; /* makes the images of a mutable texture, and fills them */
    Filler *replace; /* fills images that are there */
    Transfer transfer;
} emitters[ROUTE_COUNT] = {{specify_levels, replace_levels, UPLOADS}, DATA_ROUTES(CODE_ROW)};

static void replace_contents(Planner *planner, int texture, const Texture *contents)
{
    const Route route = ROUTE(DATA);
    if (emitters[route].transfer == UPLOADS)
        emitters[route].replace(planner, texture, contents);
    else if (contents->flaw)
        replace_levels(planner, texture, contents);
    else
        copy_into_texture(planner, texture, contents, emitters[route].replace,
                          emitters[route].transfer);
}

int early_steps(const Planner *planner)
{
    return ROUTE(TEXTURES) == TEXTURES_PARAMETERS_FIRST ? count_opening_settings(planner->scene)
                                                        : 0;
}

/* A texture that a step makes anew comes too late for them. */
static void set_first_parameters(Planner *planner, int texture, const Texture *)
{
    for (int i = 0; i < early_steps(planner) && !planner->step; i++)
        if (planner->scene->steps[i].object == texture)
            plan_set_parameter(planner, &planner->scene->steps[i]);
}

static void specify_before_storage(Planner *planner, int texture, const Texture *contents)
{
    Texture decoy = decoy_for(planner, contents, contents->width == 16 ? 8 : 16);
    decoy.levels = contents->target == TARGET_RECT ? 1 : full_level_count(decoy.width, 1);
    if (contents->immutable)
        specify_levels(planner, texture, &decoy);
}

/* The name is then as free as any that the application makes up. */
static void give_name_back(Planner *planner, int texture, const Texture *)
{
    CALL(glDeleteTextures, INT(1), address_of(TEXTURE(texture)));
    if (editing_reach(planner) != BY_NAME_EXT || ROUTE(CONTEXT))
        bind_for_editing(planner, texture);
}

/* An image of size 0 is no image (OpenGL 4.6, 8.5). */
static void empty_texture(Planner *planner, int texture, const Texture *contents)
{
    Texture none = *contents;
    none.blank = true;
    for (int level = 0; level < contents->levels; level++)
        for (int face = 0; face < (contents->target == TARGET_CUBE ? CUBE_FACES : 1); face++)
            specify_box(planner, texture, &none, (Box){.from = {level, face, 0, 0}});
}

static const struct {
    Filler *before_images;     /* of a new texture that is no view */
    Filler *before_specifying; /* those of a mutable one */
} makers[ROUTE_COUNT] = {TEXTURES_ROUTES(CODE_ROW)};

static void specify_contents(Planner *planner, int texture, const Texture *contents)
{
    if (makers[ROUTE(TEXTURES)].before_specifying && !contents->flaw)
        makers[ROUTE(TEXTURES)].before_specifying(planner, texture, contents);
    emitters[ROUTE(DATA)].specify(planner, texture, contents);
}

void create_texture(Planner *planner, int texture, const Texture *contents)
{
    name_texture(planner, texture, contents);
    if (!contents->view.used && makers[ROUTE(TEXTURES)].before_images)
        makers[ROUTE(TEXTURES)].before_images(planner, texture, contents);
    attach_new_texture(planner, texture);
    if (contents->view.used)
        return;
    if (!contents->immutable) {
        specify_contents(planner, texture, contents);
        return;
    }
    give_storage(planner, texture, contents);
    if (!contents->blank)
        replace_contents(planner, texture, contents);
}

void reset_default_texture(Planner *planner)
{
    const Scene *scene = planner->scene;
    for (int texture = 0; texture < scene->texture_count; texture++) {
        if (!is_default_texture(scene, texture))
            continue;
        Texture shape = {
            .target = scene->textures[texture].target, .flaw = FLAW_COLOUR, .levels = 1};
        for (const Texture *other = scene->textures; other < scene->textures + scene->texture_count;
             other++)
            if (other->target == shape.target && shape.target != TARGET_RECT &&
                full_level_count(other->width, other->height) > shape.levels)
                shape.levels = full_level_count(other->width, other->height);
        double values[PARAM_COUNT];
        for (Param param = 0; param < PARAM_COUNT; param++)
            values[param] = initial_value(shape.target, param);
        change_values(planner, texture, values);
        empty_texture(planner, texture, &shape);
    }
}

/* Where the next step generates mipmaps, GENERATE_MIPMAP may do that as level 0 changes. */
static void fill_by_step(Planner *planner, const Step *step, Texture contents, Filler *fill)
{
    const Scene *scene = planner->scene;
    const bool generates = ROUTE(TEXTURES) == TEXTURES_AUTOMATIC_MIPMAPS &&
                           step + 1 < scene->steps + scene->step_count &&
                           step[1].kind == STEP_GENERATE_MIPMAP;
    if (generates) {
        contents.levels = 1;
        set_texture_switch(planner, step->object, ENUM(GL_GENERATE_MIPMAP), true);
    }
    fill(planner, step->object, &contents);
    if (generates)
        set_texture_switch(planner, step->object, ENUM(GL_GENERATE_MIPMAP), false);
}

void plan_upload(Planner *planner, const Step *step)
{
    Texture contents = planner->shapes[step->object];
    contents.depths = planner->scene->textures[step->source].depths;
    contents.blank = false;
    fill_by_step(planner, step, contents, replace_contents);
}

void plan_respecify(Planner *planner, const Step *step)
{
    Texture *shape = &planner->shapes[step->object];
    *shape = planner->scene->textures[step->source];
    shape->immutable = false;
    fill_by_step(planner, step, *shape, specify_contents);
}
