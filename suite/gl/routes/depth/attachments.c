#include "suite/gl/routes/depth/attachments.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/depth/buffers.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/objects.h"

#include <string.h>

typedef void Attacher(Planner *planner, const Step *step, Texel image);

/* It holds the texture's first image from before that exists. */
static Arg first_image_target(Planner *planner, int texture)
{
    return OBJECT("target%d", texture);
}

Arg depth_target(Planner *planner)
{
    const Step *step = planner->step;
    if (ROUTE(FRAMEBUFFER) == FRAMEBUFFER_BEFORE_IMAGES && !step->level && !step->layer)
        return first_image_target(planner, step->object);
    return context_object(planner, "depth_target");
}

Box image_box(const Planner *planner, const Step *step)
{
    const Texture *shape = &planner->shapes[step->object];
    return (Box){{step->level, step->layer, 0, 0},
                 level_extent(shape->width, step->level),
                 level_extent(shape->height, step->level),
                 1};
}

static void detach(Planner *planner, Arg attachment)
{
    CALL(glFramebufferTexture2D, ENUM(GL_FRAMEBUFFER), attachment, ENUM(GL_TEXTURE_2D), INT(0),
         INT(0));
}

/* The stencil of the texture before must not stay beside the depth of this one. */
static void detach_stencil(Planner *planner)
{
    bind_depth_framebuffer(planner, depth_target(planner));
    detach(planner, ENUM(GL_STENCIL_ATTACHMENT));
}

static void attach_usually(Planner *planner, const Step *step, Texel image)
{
    const bool with_stencil = HAS(ABOUT_STENCIL);
    if (with_stencil)
        detach_stencil(planner);
    attach_depth(planner, depth_target(planner),
                 with_stencil ? attachment_for(&planner->shapes[step->object])
                              : ENUM(GL_DEPTH_ATTACHMENT),
                 step->object, image);
}

static void attach_twice(Planner *planner, const Step *step, Texel image)
{
    const Arg points[] = {ENUM(GL_DEPTH_ATTACHMENT), ENUM(GL_STENCIL_ATTACHMENT)};
    const int count = 1 + format_has_stencil(planner->shapes[step->object].format);
    const bool backwards = ROUTE(FRAMEBUFFER) == FRAMEBUFFER_STENCIL_FIRST;
    detach_stencil(planner);
    for (int i = 0; i < count; i++)
        attach_image(planner, depth_target(planner), ENUM(GL_FRAMEBUFFER),
                     points[backwards ? count - 1 - i : i], step->object, image);
    CALL(check_framebuffer, {0});
}

/* Of attachments that differ in size, a framebuffer has what they share (OpenGL 4.6, 9.2). */
static void attach_with_colour(Planner *planner, const Step *step, Texel image)
{
    Box box = image_box(planner, step);
    if (ROUTE(FRAMEBUFFER) == FRAMEBUFFER_WITH_LARGER_COLOUR) {
        box.width += 3;
        box.height += 5;
    }
    bind_depth_framebuffer(planner, depth_target(planner));
    attach_colour(planner, box);
    attach_usually(planner, step, image);
}

static void attach_to_read_target(Planner *planner, const Step *step, Texel image)
{
    attach_image(planner, depth_target(planner), ENUM(GL_READ_FRAMEBUFFER),
                 ENUM(GL_DEPTH_ATTACHMENT), step->object, image);
    CALL(check_framebuffer, {0});
}

void attach_new_texture(Planner *planner, int texture)
{
    if (ROUTE(FRAMEBUFFER) != FRAMEBUFFER_BEFORE_IMAGES)
        return;
    bind_for_editing(planner, texture);
    attach_image(planner, first_image_target(planner, texture), ENUM(GL_FRAMEBUFFER),
                 ENUM(GL_DEPTH_ATTACHMENT), texture, (Texel){});
}

static void attach_if_not_first(Planner *planner, const Step *step, Texel image)
{
    if (step->level || step->layer) {
        attach_usually(planner, step, image);
        return;
    }
    bind_depth_framebuffer(planner, depth_target(planner));
    CALL(check_framebuffer, {0});
}

/* Attaching again would make the driver look at the image anew. */
static void attach_once(Planner *planner, const Step *step, Texel image)
{
    Attached *attached = &planner->now->attached;
    const Attached wanted = {step->object + 1, image};
    if (memcmp(attached, &wanted, sizeof wanted) == 0)
        bind_depth_framebuffer(planner, depth_target(planner));
    else
        attach_depth(planner, depth_target(planner), ENUM(GL_DEPTH_ATTACHMENT), step->object,
                     image);
    *attached = wanted;
}

void forget_attachment(Planner *planner, int texture)
{
    for (ContextState *context = planner->contexts; context < planner->contexts + CONTEXT_COUNT;
         context++)
        if (context->attached.texture_from_1 == texture + 1)
            context->attached = (Attached){};
}

/* A clear or a blit replaces all that was there. */
static void attach_and_invalidate(Planner *planner, const Step *step, Texel image)
{
    attach_usually(planner, step, image);
    if (step->kind != STEP_DRAW_DEPTH)
        invalidate_attachment(planner, depth_target(planner), GL_DEPTH_ATTACHMENT);
}

static void delete_framebuffers(Planner *planner)
{
    delete_object(planner, depth_target(planner));
    delete_object(planner, context_object(planner, "blit_source"));
}

static void unbind_and_delete(Planner *planner)
{
    return_to_frame(planner);
    delete_framebuffers(planner);
}

/* A clear that follows must find nothing to clear. */
static void detach_depth(Planner *planner)
{
    bind_depth_framebuffer(planner, depth_target(planner));
    detach(planner, ENUM(GL_STENCIL_ATTACHMENT));
    detach(planner, ENUM(GL_DEPTH_ATTACHMENT));
    attach_colour(planner, (Box){.width = 1, .height = 1});
    clear_to_depth(planner, 0, ENUM(GL_DEPTH_BUFFER_BIT));
    delete_object(planner, context_object(planner, "colour_buffer"));
    if (!apis[planner->scene->api].es)
        CALL(glDrawBuffer, ENUM(GL_NONE));
}

static const struct {
    Attacher *attach;
    void (*after)(Planner *planner);
} emitters[ROUTE_COUNT] = {{attach_usually, nullptr}, FRAMEBUFFER_ROUTES(CODE_ROW)};

Box start_rendering(Planner *planner, const Step *step, bool layered)
{
    const Box box = image_box(planner, step);
    const Texel image = {step->level, layered ? EVERY_LAYER : step->layer, 0, 0};
    if (step->kind == STEP_BLIT_DEPTH)
        attach_depth(planner, context_object(planner, "blit_source"), ENUM(GL_DEPTH_ATTACHMENT),
                     step->source, (Texel){});
    emitters[ROUTE(FRAMEBUFFER)].attach(planner, step, image);
    return box;
}

void end_rendering(Planner *planner)
{
    if (emitters[ROUTE(FRAMEBUFFER)].after)
        emitters[ROUTE(FRAMEBUFFER)].after(planner);
}

void plan_blit_depth(Planner *planner, const Step *step)
{
    const Box box = start_rendering(planner, step, false);
    const Area all = {0, 0, box.width, box.height};
    blit(planner, context_object(planner, "blit_source"), all, depth_target(planner), all,
         ENUM(GL_DEPTH_BUFFER_BIT));
    end_rendering(planner);
}
