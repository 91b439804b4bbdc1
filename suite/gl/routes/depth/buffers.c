#include "suite/gl/routes/depth/buffers.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"

int cut_into_parts(Area area, Area parts[MAX_PARTS])
{
    const int x = area.width / 2, y = area.height / 2;
    const Area all[MAX_PARTS] = {{area.x + x, area.y + y, area.width - x, area.height - y},
                                 {area.x, area.y + y, x, area.height - y},
                                 {area.x, area.y, area.width, y}};
    int count = 0;
    for (int i = 0; i < MAX_PARTS; i++)
        if (all[i].width && all[i].height)
            parts[count++] = all[i];
    return count;
}

void set_scissor(Planner *planner, const Area *area)
{
    if (planner->now->scissored != (area != nullptr))
        SWITCH(GL_SCISSOR_TEST, area);
    planner->now->scissored = area;
    if (!area)
        return;
    CALL(glScissor, INT(area->x), INT(area->y), INT(area->width), INT(area->height));
    UNDO(glScissor, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
}

void set_clear_depth(Planner *planner, double depth)
{
    if (apis[planner->scene->api].es || ROUTE(CLEAR) == CLEAR_SINGLE_PRECISION) {
        CALL(glClearDepthf, FLOAT(depth));
        UNDO(glClearDepthf, FLOAT(1));
    } else {
        CALL(glClearDepth, NUMBER(ARG_DOUBLE, depth));
        UNDO(glClearDepth, NUMBER(ARG_DOUBLE, 1));
    }
}

void clear_to_depth(Planner *planner, double depth, Arg buffers)
{
    set_clear_depth(planner, depth);
    CALL(glClear, buffers);
}

void clear_stencil(Planner *planner, int value)
{
    CALL(glClearStencil, INT(value));
    UNDO(glClearStencil, INT(0));
    CALL(glClear, ENUM(GL_STENCIL_BUFFER_BIT));
}

static void add_corners(Call *call, Area area)
{
    add_arg(call, INT(area.x));
    add_arg(call, INT(area.y));
    add_arg(call, INT(area.x + area.width));
    add_arg(call, INT(area.y + area.height));
}

void blit(Planner *planner, Arg from, Area source, Arg to, Area target, Arg buffers)
{
    Call call = {.function = FN_glBlitFramebuffer};
    if (editing_reach(planner) == BY_NAME) {
        call = (Call){.function = FN_glBlitNamedFramebuffer, .args = {from, to}};
        return_to_frame(planner);
    } else {
        CALL(glBindFramebuffer, ENUM(GL_READ_FRAMEBUFFER), from);
    }
    add_corners(&call, source);
    add_corners(&call, target);
    add_arg(&call, buffers);
    add_arg(&call, ENUM(GL_NEAREST));
    emit(planner, call);
}

void invalidate_attachment(Planner *planner, Arg framebuffer, GLenum attachment)
{
    const bool by_name = editing_reach(planner) == BY_NAME;
    CALL_OF(by_name ? FN_glInvalidateNamedFramebufferData : FN_glInvalidateFramebuffer,
            by_name ? framebuffer : ENUM(GL_FRAMEBUFFER), INT(1),
            words_arg(planner, (const int[]){(int)attachment}, 1));
}

static void attach_renderbuffer(Planner *planner, Arg name, Arg attachment, Arg format, Box box,
                                int samples)
{
    const Arg target = ENUM(GL_RENDERBUFFER);
    CALL(glBindRenderbuffer, target, create_object(planner, FN_glGenRenderbuffers, name));
    if (samples)
        CALL(glRenderbufferStorageMultisample, target, INT(samples), format, INT(box.width),
             INT(box.height));
    else
        CALL(glRenderbufferStorage, target, format, INT(box.width), INT(box.height));
    CALL(glFramebufferRenderbuffer, ENUM(GL_FRAMEBUFFER), attachment, target, name);
}

void attach_colour(Planner *planner, Box box)
{
    attach_renderbuffer(planner, context_object(planner, "colour_buffer"),
                        ENUM(GL_COLOR_ATTACHMENT0), ENUM(GL_RGBA8), box, 0);
    if (!apis[planner->scene->api].es)
        CALL(glDrawBuffer, ENUM(GL_COLOR_ATTACHMENT0));
}

Arg bind_scratch_depth(Planner *planner, const Texture *shape, Box box, int samples)
{
    const Arg framebuffer = context_object(planner, "scratch_target");
    bind_depth_framebuffer(planner, framebuffer);
    attach_renderbuffer(planner, SCRATCH_DEPTH, attachment_for(shape),
                        token_arg(formats[shape->format].internal), box, samples);
    CALL(check_framebuffer, {0});
    return framebuffer;
}

void delete_scratch_depth(Planner *planner)
{
    delete_object(planner, context_object(planner, "scratch_target"));
    delete_object(planner, SCRATCH_DEPTH);
}

void start_pixel_rectangles(Planner *planner)
{
    CALL(glUseProgram, INT(0));
    planner->now->lost_program = true;
    CALL(glWindowPos2i, INT(0), INT(0));
}
