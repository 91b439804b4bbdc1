#include "suite/gl/routes/depth/clears.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/depth/attachments.h"
#include "suite/gl/routes/depth/buffers.h"
#include "suite/gl/routes/depth/passes.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/util/memory.h"

#include <stdlib.h>

static void clear_framebuffer(Planner *planner, double depth)
{
    clear_to_depth(planner, depth,
                   ROUTE(FRAMEBUFFER) == FRAMEBUFFER_WITH_COLOUR
                       ? BITS(GL_COLOR_BUFFER_BIT, GL_DEPTH_BUFFER_BIT)
                       : ENUM(GL_DEPTH_BUFFER_BIT));
}

static double decoy_for(const Step *step)
{
    return step->value < 0.5;
}

static void clear_at_once(Planner *planner, const Step *step)
{
    start_rendering(planner, step, false);
    clear_framebuffer(planner, step->value);
    end_rendering(planner);
}

/* A decoy goes into one half, another at each step, and is mended by quarters. So each edge of the
 * scissor box has its turn as the only one that cuts. */
static void clear_and_mend(Planner *planner, const Step *step, Box box)
{
    const int turn = (int)(step - planner->scene->steps) + step->layer + planner->draws;
    const int axis = turn % 2, side = turn / 2 % 2;
    const int cuts[2][3] = {{0, box.width / 2, box.width}, {0, box.height / 2, box.height}};
    clear_framebuffer(planner, step->value);
    for (int piece = 0; piece < 3; piece++) {
        int from[2], to[2];
        from[axis] = cuts[axis][side];
        to[axis] = cuts[axis][side + 1];
        from[!axis] = cuts[!axis][piece == 2];
        to[!axis] = cuts[!axis][piece == 1 ? 1 : 2];
        set_scissor(planner, &(Area){from[0], from[1], to[0] - from[0], to[1] - from[1]});
        clear_framebuffer(planner, piece ? step->value : decoy_for(step));
    }
    set_scissor(planner, &(Area){});
    clear_framebuffer(planner, decoy_for(step));
    set_scissor(planner, nullptr);
}

static void clear_in_halves(Planner *planner, const Step *step)
{
    clear_and_mend(planner, step, start_rendering(planner, step, false));
    end_rendering(planner);
}

/* glClearBuffer leaves the clear value as it is. */
static void clear_after_buffers(Planner *planner, const Step *step)
{
    const float decoy = (float)decoy_for(step);
    start_rendering(planner, step, false);
    set_clear_depth(planner, step->value);
    CALL(glClearBufferfv, ENUM(GL_DEPTH), INT(0), floats_arg(planner, &decoy, 1, 1));
    CALL(glClearBufferfi, ENUM(GL_DEPTH_STENCIL), INT(0), FLOAT(decoy), INT(1));
    CALL(glClear, ENUM(GL_DEPTH_BUFFER_BIT));
    end_rendering(planner);
}

static void clear_to_popped_depth(Planner *planner, const Step *step)
{
    start_rendering(planner, step, false);
    set_clear_depth(planner, step->value);
    CALL(glPushAttrib, ENUM(GL_DEPTH_BUFFER_BIT));
    set_clear_depth(planner, decoy_for(step));
    CALL(glPopAttrib, {0});
    CALL(glClear, ENUM(GL_DEPTH_BUFFER_BIT));
    end_rendering(planner);
}

/* One image changes, where an upload changes them all. */
static void clear_by_upload(Planner *planner, const Step *step)
{
    Texture even = planner->shapes[step->object];
    const bool specifies = ROUTE(CLEAR) == CLEAR_RESPECIFIED && !even.immutable &&
                           !even.view.used && !targets[even.target].arrayed;
    even.type = TOKEN_NONE;
    even.blank = false;
    even.depths = allocate(texel_count(&even), sizeof(float));
    for (int i = texel_count(&even) - 1; i >= 0; i--)
        even.depths[i] = (float)step->value;
    (specifies ? specify_box : replace_box)(planner, step->object, &even, image_box(planner, step));
    free(even.depths);
}

static void clear_with_stencil(Planner *planner, const Step *step)
{
    start_rendering(planner, step, false);
    clear_to_depth(planner, step->value, BITS(GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT));
    end_rendering(planner);
}

/* Few chips can clear some bits of the stencil, so drivers draw instead. */
static void clear_with_masked_stencil(Planner *planner, const Step *step)
{
    CALL(glStencilMask, INT(0x3c));
    clear_with_stencil(planner, step);
    CALL(glStencilMask, INT(0xff));
}

/* Ends a call of the glClearBuffer kind, which by name takes the framebuffer first. */
static void clear_buffer_by(Planner *planner, const Step *step, Function by_name, Call call)
{
    start_rendering(planner, step, false);
    if (editing_reach(planner) == BY_NAME) {
        return_to_frame(planner);
        call = (Call){.function = by_name,
                      .args = {depth_target(planner), call.args[0], call.args[1], call.args[2],
                               call.args[3]}};
    }
    emit(planner, call);
    end_rendering(planner);
}

static void clear_buffer(Planner *planner, const Step *step)
{
    const Arg depth = floats_arg(planner, &(float){(float)step->value}, 1, 1);
    clear_buffer_by(
        planner, step, FN_glClearNamedFramebufferfv,
        (Call){.function = FN_glClearBufferfv, .args = {ENUM(GL_DEPTH), INT(0), depth}});
}

static void clear_both_buffers(Planner *planner, const Step *step)
{
    clear_buffer_by(
        planner, step, FN_glClearNamedFramebufferfi,
        (Call){.function = FN_glClearBufferfi,
               .args = {ENUM(GL_DEPTH_STENCIL), INT(0), FLOAT(step->value), INT(0xa5)}});
}

static const TypeInfo *own_type(const Planner *planner, const Step *step)
{
    return upload_type(&(Texture){.format = planner->shapes[step->object].format});
}

static void clear_texture(Planner *planner, const Step *step)
{
    clear_box(planner, step->object, image_box(planner, step), own_type(planner, step),
              (float)step->value);
}

static bool continues(const Step *step, const Step *next)
{
    return next->kind == step->kind && next->object == step->object && next->level == step->level &&
           next->layer == step->layer + 1 && next->value == step->value;
}

/* The images of the steps around this one that give successive layers the same depth. One call can
 * stand for them all. */
static Box run_of_layers(const Planner *planner, const Step *step)
{
    const Scene *scene = planner->scene;
    const Step *first = step, *last = step;
    while (first > scene->steps && continues(first - 1, first))
        first--;
    while (last + 1 < scene->steps + scene->step_count && continues(last, last + 1))
        last++;
    Box box = image_box(planner, first);
    box.layers = (int)(last - first) + 1;
    return box;
}

static bool clears_every_layer(const Planner *planner, const Step *step)
{
    return run_of_layers(planner, step).layers == planner->shapes[step->object].layers;
}

/* After the whole, a decoy goes into the far part alone and is mended one layer at a time. */
static void clear_texture_parts(Planner *planner, const Step *step)
{
    Box box = run_of_layers(planner, step);
    const TypeInfo *type = own_type(planner, step);
    const bool is_first = step->layer == box.from.layer;
    if (is_first)
        clear_box(planner, step->object, box, type, (float)step->value);
    Area parts[MAX_PARTS];
    cut_into_parts((Area){0, 0, box.width, box.height}, parts);
    box = (Box){{step->level, step->layer, parts[0].x, parts[0].y},
                parts[0].width,
                parts[0].height,
                box.layers};
    if (is_first)
        clear_box(planner, step->object, box, type, (float)decoy_for(step));
    box.layers = 1;
    clear_box(planner, step->object, box, type, (float)step->value);
}

static void clear_whole_level(Planner *planner, const Step *step)
{
    if (!clears_every_layer(planner, step))
        clear_texture(planner, step);
    else if (!step->layer)
        clear_image(planner, TEXTURE(step->object), step->level, own_type(planner, step),
                    (float)step->value);
}

static void clear_layered(Planner *planner, const Step *step)
{
    const bool layered = clears_every_layer(planner, step);
    if (layered && step->layer)
        return;
    const Box box = start_rendering(planner, step, layered);
    if (ROUTE(CLEAR) == CLEAR_LAYERED_SCISSORED)
        clear_and_mend(planner, step, box);
    else
        clear_framebuffer(planner, step->value);
    end_rendering(planner);
}

static void clear_view(Planner *planner, const Step *step)
{
    const Texture *shape = &planner->shapes[step->object];
    const Arg name = OBJECT("cleared_view");
    const Texture view = {.target = shape->target == TARGET_RECT              ? TARGET_RECT
                                    : targets[shape->target].coordinates == 1 ? TARGET_1D
                                                                              : TARGET_2D,
                          .format = shape->format,
                          .layers = 1,
                          .levels = 1,
                          .view = {true, step->object, step->level, step->layer}};
    plan_view(planner, name, &view);
    clear_image(planner, name, 0, own_type(planner, step), (float)step->value);
    delete_object(planner, name);
}

/* A resolve may take any depth between those of a pixel's samples (OpenGL 4.6, 18.3.1), so they
 * are all alike. The rest of the source holds a decoy each time. Asked for one sample, a driver
 * gives the fewest that it has. */
static void clear_by_resolve(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step, false);
    const Arg source = bind_scratch_depth(planner, &planner->shapes[step->object], box, 1);
    Area parts[MAX_PARTS];
    for (int i = cut_into_parts((Area){0, 0, box.width, box.height}, parts) - 1; i >= 0; i--) {
        bind_depth_framebuffer(planner, source);
        clear_to_depth(planner, decoy_for(step), ENUM(GL_DEPTH_BUFFER_BIT));
        set_scissor(planner, &parts[i]);
        clear_to_depth(planner, step->value, ENUM(GL_DEPTH_BUFFER_BIT));
        set_scissor(planner, nullptr);
        bind_depth_framebuffer(planner, depth_target(planner));
        blit(planner, source, parts[i], depth_target(planner), parts[i], ENUM(GL_DEPTH_BUFFER_BIT));
    }
    delete_scratch_depth(planner);
    end_rendering(planner);
}

/* A quad outside the view volume is flattened onto the nearer end of the depth range, as the
 * casters before a light's near plane are. */
static void clear_by_depth_clamp(Planner *planner, const Step *step)
{
    const bool at_far = step->value > 0.5;
    DepthPass pass = covering_pass(at_far ? 1.5 : -1.5);
    if (planner->draws % 2) /* the other end too, which reverses the range */
        pass.near = pass.far = at_far;
    *(at_far ? &pass.far : &pass.near) = step->value;
    const Box box = start_rendering(planner, step, false);
    SWITCH(GL_DEPTH_CLAMP, true);
    draw_plain_pass(planner, &pass, box);
    SWITCH(GL_DEPTH_CLAMP, false);
    end_rendering(planner);
}

void plan_clear_depth(Planner *planner, const Step *step)
{
    static StepPlan *const routes[ROUTE_COUNT] = {clear_at_once, CLEAR_ROUTES(CODE_ITEM)};
    routes[ROUTE(CLEAR)](planner, step);
}
