#include "suite/gl/routes/frame.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/objects.h"

void bind_depth_framebuffer(Planner *planner, Arg framebuffer)
{
    const bool is_new = !object_exists(planner, framebuffer);
    CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER),
         create_object(planner, FN_glGenFramebuffers, framebuffer));
    planner->now->left_frame = true;
    if (is_new && !apis[planner->scene->api].es) {
        CALL(glDrawBuffer, ENUM(GL_NONE));
        CALL(glReadBuffer, ENUM(GL_NONE));
    }
}

void return_to_frame(Planner *planner)
{
    if (planner->now->left_frame)
        CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER), {.kind = ARG_FRAMEBUFFER});
    planner->now->left_frame = false;
}

Arg attachment_for(const Texture *shape)
{
    return format_has_stencil(shape->format) ? ENUM(GL_DEPTH_STENCIL_ATTACHMENT)
                                             : ENUM(GL_DEPTH_ATTACHMENT);
}

void attach_image(Planner *planner, Arg framebuffer, Arg binding, Arg attachment, int texture,
                  Texel image)
{
    enum { WHOLE, LAYER, IMAGE_1D, IMAGE_2D };
    static const Function functions[][BY_NAME_EXT + 1] = {
        {FN_glFramebufferTexture, FN_glNamedFramebufferTexture},
        {FN_glFramebufferTextureLayer, FN_glNamedFramebufferTextureLayer},
        {FN_glFramebufferTexture1D, NO_FUNCTION, FN_glNamedFramebufferTexture1DEXT},
        {FN_glFramebufferTexture2D, NO_FUNCTION, FN_glNamedFramebufferTexture2DEXT}};
    const Texture *shape = &planner->shapes[texture];
    const TargetInfo *target = &targets[shape->target];
    Reach reach = editing_reach(planner);
    /* EXT_direct_state_access has calls for layers only beside EXT_geometry_shader4. */
    if (reach == BY_UNIT_EXT ||
        (reach == BY_NAME_EXT && (target->arrayed || image.layer == EVERY_LAYER)))
        reach = BY_TARGET;
    const int form = image.layer == EVERY_LAYER                              ? WHOLE
                     : target->arrayed || (target->cube && reach == BY_NAME) ? LAYER
                     : reach == BY_NAME                                      ? WHOLE
                     : shape->target == TARGET_1D                            ? IMAGE_1D
                                                                             : IMAGE_2D;
    Call call = {.function = functions[form][reach],
                 .args = {reach == BY_TARGET ? binding : framebuffer, attachment}};
    if (form == IMAGE_1D || form == IMAGE_2D)
        add_arg(&call, face_target(shape, image.layer));
    add_arg(&call, TEXTURE(texture));
    add_arg(&call, INT(image.level));
    if (form == LAYER)
        add_arg(&call, INT(image.layer));
    bind_depth_framebuffer(planner, framebuffer);
    /* A call that went by the draw framebuffer must not find the same one. */
    const bool aside = reach != BY_TARGET || binding.number != GL_FRAMEBUFFER;
    if (aside)
        return_to_frame(planner);
    if (binding.number != GL_FRAMEBUFFER)
        CALL(glBindFramebuffer, binding, framebuffer);
    emit(planner, call);
    if (aside)
        CALL(glBindFramebuffer,
             reach == BY_TARGET ? ENUM(GL_DRAW_FRAMEBUFFER) : ENUM(GL_FRAMEBUFFER), framebuffer);
    planner->now->left_frame = true;
}

void attach_depth(Planner *planner, Arg framebuffer, Arg attachment, int texture, Texel image)
{
    attach_image(planner, framebuffer, ENUM(GL_FRAMEBUFFER), attachment, texture, image);
    CALL(check_framebuffer, {0});
}

void bind_vertex_array(Planner *planner)
{
    if (apis[planner->scene->api].legacy)
        return;
    const Arg array = context_object(planner, "vertex_array");
    if (!object_exists(planner, array))
        CALL(glBindVertexArray, create_object(planner, FN_glGenVertexArrays, array));
}

void load_buffer(Planner *planner, Arg buffer, Arg data)
{
    CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), create_object(planner, FN_glGenBuffers, buffer));
    CALL(glBufferData, ENUM(GL_ARRAY_BUFFER), SIZE(4 * data.count), data, ENUM(GL_STATIC_DRAW));
}

void point_attributes(Planner *planner, const int *widths, int count)
{
    int stride = 0, *enabled = &planner->now->enabled_arrays;
    for (int i = 0; i < count; i++)
        stride += 4 * widths[i];
    for (int i = 0, offset = 0; i < count; offset += 4 * widths[i++])
        CALL(glVertexAttribPointer, INT(i), INT(widths[i]), ENUM(GL_FLOAT), ENUM(GL_FALSE),
             INT(stride), NUMBER(ARG_OFFSET, offset));
    for (; *enabled < count; ++*enabled)
        CALL(glEnableVertexAttribArray, INT(*enabled));
    while (*enabled > count)
        CALL(glDisableVertexAttribArray, INT(--*enabled));
}

/* A compute shader cannot write to the pbuffer, so it gets a texture in its place. */
static void plan_compute_frame(Planner *planner)
{
    const Arg texture = create_object(planner, FN_glGenTextures, OBJECT("frame_texture"));
    const Arg target = ENUM(GL_TEXTURE_2D);
    bind_scratch_texture(planner, texture);
    CALL(glTexStorage2D, target, INT(1), ENUM(GL_RGBA8), INT(FRAME_SIZE), INT(FRAME_SIZE));
    CALL(glTexParameteri, target, ENUM(GL_TEXTURE_MIN_FILTER), ENUM(GL_NEAREST));
    CALL(glBindImageTexture, INT(0), texture, INT(0), ENUM(GL_FALSE), INT(0), ENUM(GL_WRITE_ONLY),
         ENUM(GL_RGBA8));
    CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER),
         create_object(planner, FN_glGenFramebuffers, OBJECT("frame_target")));
    CALL(glFramebufferTexture2D, ENUM(GL_FRAMEBUFFER), ENUM(GL_COLOR_ATTACHMENT0), target, texture,
         INT(0));
    planner->now->left_frame = true;
}

void plan_frame(Planner *planner)
{
    const Scene *scene = planner->scene;
    const Arg undrawn = FLOAT(UNDRAWN_BYTE / 255.0);
    if (scene->stage == STAGE_COMPUTE)
        plan_compute_frame(planner);
    CALL(glDisable, ENUM(GL_DITHER));
    /* Blending by ONE and ZERO changes no pixel, but spares llvmpipe a second compilation of each
     * fragment shader for opaque tiles. */
    CALL(glEnable, ENUM(GL_BLEND));
    CALL(glClearColor, undrawn, undrawn, undrawn, undrawn);
    CALL(glClear, ENUM(GL_COLOR_BUFFER_BIT));
    /* Some drivers let a deferred clear overwrite image stores, which is no bug of shadows. */
    if (scene->stage == STAGE_COMPUTE)
        CALL(glFinish, {0});

    const VertexLayout layout = vertex_layout(scene);
    const Arg data = data_arg(planner, ARG_FLOATS, layout.vertices * layout.floats, layout.floats);
    fill_vertices(scene, data.data);
    bind_vertex_array(planner);
    load_buffer(planner, OBJECT("probe_buffer"), data);
    if (scene->stage == STAGE_COMPUTE)
        CALL(glBindBufferBase, ENUM(GL_SHADER_STORAGE_BUFFER), INT(PROBE_BINDING),
             OBJECT("probe_buffer"));
}

void plan_read_back(Planner *planner)
{
    int x = 0, last_row = 0;
    probe_pixel(planner->scene, planner->scene->probe_count - 1, &x, &last_row);
    if (planner->scene->stage == STAGE_COMPUTE) {
        CALL(glMemoryBarrier, ENUM(GL_FRAMEBUFFER_BARRIER_BIT));
        CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER), OBJECT("frame_target"));
        planner->now->left_frame = true;
    } else {
        return_to_frame(planner);
    }
    CALL(glReadPixels, INT(0), INT(0), INT(FRAME_SIZE), INT(last_row + 1), ENUM(GL_RGBA),
         ENUM(GL_UNSIGNED_BYTE), {.kind = ARG_FRAME});
}
