#include "suite/gl/routes/textures.h"

#include "suite/gl/routes/copies.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/parameters.h"

static Filler replace_contents;

/* Level 0 in another size and format, which the driver then has to forget. */
static void specify_after_decoy(Planner *planner, int texture, const Texture *contents)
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
    return ROUTE(DATA) == DATA_AFTER_SETTINGS ? count_opening_settings(planner->scene) : 0;
}

void create_texture(Planner *planner, int texture, const Texture *contents, int steps)
{
    name_texture(planner, texture, contents);
    if (contents->view.used)
        return;
    for (const Step *step = planner->scene->steps; step < planner->scene->steps + steps; step++)
        if (step->object == texture)
            plan_set_parameter(planner, step);
    give_storage(planner, texture, contents);
    if (!contents->immutable)
        emitters[ROUTE(DATA)].specify(planner, texture, contents);
    else if (!contents->blank)
        replace_contents(planner, texture, contents);
}

void plan_upload(Planner *planner, const Step *step)
{
    Texture contents = planner->shapes[step->object];
    contents.depths = planner->scene->textures[step->source].depths;
    contents.blank = false;
    replace_contents(planner, step->object, &contents);
}

void plan_respecify(Planner *planner, const Step *step)
{
    Texture *shape = &planner->shapes[step->object];
    *shape = planner->scene->textures[step->source];
    shape->immutable = false;
    emitters[ROUTE(DATA)].specify(planner, step->object, shape);
}
