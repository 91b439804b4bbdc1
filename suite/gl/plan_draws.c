/* The frame, the draws of probes, and reading them back. */
#include "suite/gl/inputs.h"
#include "suite/gl/planner.h"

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

void prepare_for_probes(Planner *planner)
{
    const Scene *scene = planner->scene;
    if (planner->now->lost_program)
        use_program(planner);
    /* Before a dispatch too: a texture that is attached to the draw framebuffer has undefined
     * texels in every stage (OpenGL ES 3.2 and OpenGL 4.6, 8.14.2.1). */
    return_to_frame(planner);
    if (scene->stage == STAGE_COMPUTE || planner->now->ready_for_probes)
        return;
    planner->now->ready_for_probes = true;
    const int size = scene->kind == SCENE_PICTURE ? GRID_SIZE : FRAME_SIZE;
    const VertexLayout layout = vertex_layout(scene);
    if (count_steps(scene, STEP_DRAW_DEPTH))
        CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), OBJECT("probe_buffer"));
    CALL(glViewport, INT(0), INT(0), INT(size), INT(size));
    UNDO(glViewport, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    point_attributes(planner, layout.widths, uses_glsl(scene) ? layout.count : 0);
}

static void draw_probes_from(Planner *planner, int first, int count)
{
    const Scene *scene = planner->scene;
    const VertexLayout layout = vertex_layout(scene);
    if (scene->stage == STAGE_COMPUTE) {
        set_integer_uniform(planner, STAGE_COMPUTE, "first", first);
        CALL(glDispatchCompute, INT(count), INT(1), INT(1));
    } else if (scene->kind == SCENE_PICTURE) {
        CALL(glDrawArrays, ENUM(GL_TRIANGLE_FAN), INT(0), INT(layout.vertices));
    } else {
        const Arg primitive = stages[scene->stage].needs == NEEDS(TESSELLATION) ? ENUM(GL_PATCHES)
                              : layout.per_probe == 1                           ? ENUM(GL_POINTS)
                                                      : ENUM(GL_TRIANGLES);
        CALL(glDrawArrays, primitive, INT(first * layout.per_probe), INT(count * layout.per_probe));
    }
}

void draw_decoy(Planner *planner, const Step *draw)
{
    draw_probes_from(planner, draw->first, draw->count);
    if (planner->scene->stage == STAGE_COMPUTE)
        CALL(glMemoryBarrier, ENUM(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT));
}

/* Without a shader to choose between them, each lookup takes a draw of its own. */
static int run_length(const Scene *scene, const Step *draw, int first)
{
    int end = first + 1;
    while (end < draw->first + draw->count &&
           (uses_glsl(scene) || scene->probes[end].lookup == scene->probes[first].lookup))
        end++;
    return end - first;
}

void plan_probe_draw(Planner *planner, const Step *step)
{
    const Scene *scene = planner->scene;
    prepare_for_probes(planner);
    settle_bindings(planner);
    load_texture_matrices(planner);
    finish_program(planner, step);
    attach_block(planner);
    for (Step run = *step; run.first < step->first + step->count; run.first += run.count) {
        run.count = run_length(scene, step, run.first);
        if (!uses_glsl(scene))
            select_fixed_lookup(planner, run.first);
        if (TAKES(RECORDING_PUSH_ATTRIB) && !step->checks_error)
            draw_with_pushed_state(planner, &run);
        if (TAKES(TEXTURE_MATRIX_POPPED)) {
            switch_texture_matrices(planner, true);
            draw_decoy(planner, &run);
            switch_texture_matrices(planner, false);
        }
        if (TAKES(RECORDING_DISPLAY_LIST))
            compile_decoy_list(planner);
        draw_probes_from(planner, run.first, run.count);
    }
    planner->draws++;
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
