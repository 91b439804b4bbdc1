#include "suite/gl/planner.h"

#include <string.h>

static int vertices_per_probe(const Scene *scene)
{
    return scene->exact || scene->stage == STAGE_COMPUTE ? 1 : 3;
}

static int floats_per_vertex(const Scene *scene)
{
    if (scene->kind == SCENE_PICTURE)
        return scene->picture.route == ROUTE_ATTRIBUTE ? 20 : 4;
    int count = 0;
    for (Input input = 0; input < INPUT_COUNT; input++)
        count += scene_uses_input(scene, input) ? inputs[input].width : 0;
    return count;
}

/* The inputs of a vertex that lies `step` pixels from the probe's own pixel centre. */
static void find_inputs(const Scene *scene, int index, const double step[2],
                        double values[INPUT_COUNT][4])
{
    const Probe *probe = &scene->probes[index];
    const Lookup *lookup = probe_lookup(scene, probe);
    int pixel[2];
    probe_pixel(scene, index, &pixel[0], &pixel[1]);
    pack_point(scene, lookup, &probe->at, values[INPUT_P]);
    values[INPUT_REFERENCE][0] = probe->at.reference;
    for (int d = 0; d < 2; d++) {
        double slope[4];
        pack_point(scene, lookup, &probe->slope[d], slope);
        for (int i = 0; i < 4; i++)
            values[INPUT_P][i] += step[d] * slope[i];
        values[INPUT_REFERENCE][0] += step[d] * probe->slope[d].reference;
        values[INPUT_POSITION][d] = (pixel[d] + 0.5 + step[d]) * 2 / FRAME_SIZE - 1;
        values[INPUT_OFFSET][d] = probe->offset[d];
        memcpy(values[INPUT_DX + d], probe->gradient[d], sizeof probe->gradient[d]);
    }
    values[INPUT_LOD][0] = probe->lod;
    values[INPUT_BIAS][0] = probe->bias;
    values[INPUT_WHICH][0] = probe->lookup;
    if (scene->kind == SCENE_BLOCK) {
        values[INPUT_P][2] = probe->element.column;
        values[INPUT_P][3] = probe->element.row;
        values[INPUT_WHICH][0] = probe->element.leaf;
    }
}

static void fill_probe_vertices(const Scene *scene, float *number)
{
    /* A triangle over half of the probe's 2x2 pixels, with its corners on the pixel grid. */
    static const double corners[3][2] = {{-0.5, -0.5}, {1.5, -0.5}, {-0.5, 1.5}}, centre[2];
    const int vertices = vertices_per_probe(scene);
    int widths[INPUT_COUNT];
    for (Input input = 0; input < INPUT_COUNT; input++)
        widths[input] = scene_uses_input(scene, input) ? inputs[input].width : 0;
    for (int i = 0; i < scene->probe_count * vertices; i++) {
        double values[INPUT_COUNT][4] = {{0}};
        find_inputs(scene, i / vertices, vertices == 1 ? centre : corners[i % 3], values);
        for (Input input = 0; input < INPUT_COUNT; input++)
            for (int k = 0; k < widths[input]; k++)
                *number++ = (float)values[input][k];
    }
}

static float *put_vector(float *number, Vector v)
{
    memcpy(number, (float[]){(float)v.x, (float)v.y, (float)v.z, (float)v.w}, 4 * sizeof *number);
    return number + 4;
}

static void fill_receiver_vertices(const Picture *picture, float *number)
{
    for (int i = 0; i < picture->receiver.corner_count; i++) {
        number = put_vector(number, picture->receiver.corners[i]);
        for (int k = 0; k < 16 && picture->route == ROUTE_ATTRIBUTE; k++)
            *number++ = picture->listings[0].number[k];
    }
}

static void load_buffer(Planner *planner, const char *name, Arg data)
{
    if (!has_object(planner, name))
        CALL(glGenBuffers, INT(1), ADDRESS_OF("%s", name));
    CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), OBJECT("%s", name));
    CALL(glBufferData, ENUM(GL_ARRAY_BUFFER), SIZE(4 * data.count), data, ENUM(GL_STATIC_DRAW));
}

/* Points attributes 0, 1... at interleaved floats in the bound buffer. */
static void point_attributes(Planner *planner, const int *widths, int count)
{
    int stride = 0;
    for (int i = 0; i < count; i++)
        stride += 4 * widths[i];
    for (int i = 0, offset = 0; i < count; offset += 4 * widths[i++])
        CALL(glVertexAttribPointer, INT(i), INT(widths[i]), ENUM(GL_FLOAT), ENUM(GL_FALSE),
             INT(stride), NUMBER(ARG_OFFSET, offset));
    for (; planner->enabled_arrays < count; planner->enabled_arrays++)
        CALL(glEnableVertexAttribArray, INT(planner->enabled_arrays));
    while (planner->enabled_arrays > count)
        CALL(glDisableVertexAttribArray, INT(--planner->enabled_arrays));
}

static void load_matrix(Planner *planner, const char *program, const char *name,
                        const Matrix *matrix)
{
    const MatrixData listing = matrix_data(matrix, ORDER_COLUMN_MAJOR);
    CALL(glUniformMatrix4fv, uniform_arg(planner, program, name), INT(1), ENUM(GL_FALSE),
         matrix_arg(planner, &listing));
}

/* A compute shader cannot write to the pbuffer, so it gets a texture in its place. */
static void plan_compute_frame(Planner *planner)
{
    CALL(glGenTextures, INT(1), ADDRESS_OF("frame_texture"));
    CALL(glBindTexture, ENUM(GL_TEXTURE_2D), OBJECT("frame_texture"));
    CALL(glTexStorage2D, ENUM(GL_TEXTURE_2D), INT(1), ENUM(GL_RGBA8), INT(FRAME_SIZE),
         INT(FRAME_SIZE));
    CALL(glTexParameteri, ENUM(GL_TEXTURE_2D), ENUM(GL_TEXTURE_MIN_FILTER), ENUM(GL_NEAREST));
    CALL(glBindImageTexture, INT(0), OBJECT("frame_texture"), INT(0), ENUM(GL_FALSE), INT(0),
         ENUM(GL_WRITE_ONLY), ENUM(GL_RGBA8));
    CALL(glGenFramebuffers, INT(1), ADDRESS_OF("frame_target"));
    CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER), OBJECT("frame_target"));
    CALL(glFramebufferTexture2D, ENUM(GL_FRAMEBUFFER), ENUM(GL_COLOR_ATTACHMENT0),
         ENUM(GL_TEXTURE_2D), OBJECT("frame_texture"), INT(0));
}

void plan_frame(Planner *planner)
{
    const Scene *scene = planner->scene;
    const Picture *picture = &scene->picture;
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
    if (!apis[scene->api].legacy) {
        CALL(glGenVertexArrays, INT(1), ADDRESS_OF("vertex_array"));
        CALL(glBindVertexArray, OBJECT("vertex_array"));
    }

    const int width = floats_per_vertex(scene);
    const int vertices = scene->kind == SCENE_PICTURE
                             ? picture->receiver.corner_count
                             : scene->probe_count * vertices_per_probe(scene);
    const Arg data = data_arg(planner, ARG_FLOATS, vertices * width, width);
    if (scene->kind == SCENE_PICTURE) {
        fill_receiver_vertices(picture, data.data);
        load_matrix(planner, "program", "camera", &picture->camera);
        load_matrix(planner, "program", "light", &picture->light);
    } else {
        fill_probe_vertices(scene, data.data);
    }
    load_buffer(planner, "probe_buffer", data);
    if (scene->stage == STAGE_COMPUTE)
        CALL(glBindBufferBase, ENUM(GL_SHADER_STORAGE_BUFFER), INT(1), OBJECT("probe_buffer"));
}

void prepare_for_probes(Planner *planner)
{
    const Scene *scene = planner->scene;
    if (planner->ready_for_probes || scene->stage == STAGE_COMPUTE)
        return;
    planner->ready_for_probes = true;
    if (has_object(planner, "depth_target")) {
        CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER), INT(0));
        CALL(glUseProgram, OBJECT("program"));
        CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), OBJECT("probe_buffer"));
    }
    const int size = scene->kind == SCENE_PICTURE ? GRID_SIZE : FRAME_SIZE;
    CALL(glViewport, INT(0), INT(0), INT(size), INT(size));

    int widths[INPUT_COUNT], count = 0;
    while (scene->kind == SCENE_PICTURE && 4 * count < floats_per_vertex(scene))
        widths[count++] = 4;
    for (Input input = 0; input < INPUT_COUNT && scene->kind != SCENE_PICTURE; input++)
        if (scene_uses_input(scene, input))
            widths[count++] = inputs[input].width;
    point_attributes(planner, widths, count);
}

void plan_probe_draw(Planner *planner, const Step *step)
{
    const Scene *scene = planner->scene;
    const int vertices = vertices_per_probe(scene);
    prepare_for_probes(planner);
    if (scene->stage == STAGE_COMPUTE) {
        CALL(glUniform1i, uniform_arg(planner, "program", "first"), INT(step->first));
        CALL(glDispatchCompute, INT(step->count), INT(1), INT(1));
    } else if (scene->kind == SCENE_PICTURE) {
        CALL(glDrawArrays, ENUM(GL_TRIANGLE_FAN), INT(0),
             INT(scene->picture.receiver.corner_count));
    } else {
        const Arg primitive = stages[scene->stage].needs == NEEDS(TESSELLATION) ? ENUM(GL_PATCHES)
                              : scene->exact                                    ? ENUM(GL_POINTS)
                                             : ENUM(GL_TRIANGLES);
        CALL(glDrawArrays, primitive, INT(step->first * vertices), INT(step->count * vertices));
    }
}

void plan_read_back(Planner *planner)
{
    int x = 0, last_row = 0;
    probe_pixel(planner->scene, planner->scene->probe_count - 1, &x, &last_row);
    if (planner->scene->stage == STAGE_COMPUTE)
        CALL(glMemoryBarrier, ENUM(GL_FRAMEBUFFER_BARRIER_BIT));
    CALL(glReadPixels, INT(0), INT(0), INT(FRAME_SIZE), INT(last_row + 1), ENUM(GL_RGBA),
         ENUM(GL_UNSIGNED_BYTE), {.kind = ARG_FRAME});
}

static void attach_depth(Planner *planner, const char *framebuffer, int texture, int level,
                         int layer)
{
    const Texture *shape = &planner->scene->textures[texture];
    const bool is_new = !has_object(planner, framebuffer);
    if (is_new)
        CALL(glGenFramebuffers, INT(1), ADDRESS_OF("%s", framebuffer));
    CALL(glBindFramebuffer, ENUM(GL_FRAMEBUFFER), OBJECT("%s", framebuffer));
    if (is_new && !apis[planner->scene->api].es) {
        CALL(glDrawBuffer, ENUM(GL_NONE));
        CALL(glReadBuffer, ENUM(GL_NONE));
    }
    if (targets[shape->target].arrayed)
        CALL(glFramebufferTextureLayer, ENUM(GL_FRAMEBUFFER), ENUM(GL_DEPTH_ATTACHMENT),
             OBJECT("texture%d", texture), INT(level), INT(layer));
    else
        emit(planner,
             (Call){shape->target == TARGET_1D ? FN_glFramebufferTexture1D
                                               : FN_glFramebufferTexture2D,
                    {ENUM(GL_FRAMEBUFFER), ENUM(GL_DEPTH_ATTACHMENT), face_target(shape, layer),
                     OBJECT("texture%d", texture), INT(level)}});
    CALL(check_framebuffer, {0});
}

static void set_depth_range(Planner *planner, double near, double far)
{
    if (apis[planner->scene->api].es)
        CALL(glDepthRangef, FLOAT(near), FLOAT(far));
    else
        CALL(glDepthRange, NUMBER(ARG_DOUBLE, near), NUMBER(ARG_DOUBLE, far));
}

/* Sets the state in which a pass differs from the initial one, or puts it back. */
static void switch_pass_state(Planner *planner, const DepthPass *pass, bool on)
{
    const Function toggle = on ? FN_glEnable : FN_glDisable;
    if (pass->test != TOKEN_NONE)
        emit(planner, (Call){toggle, {ENUM(GL_DEPTH_TEST)}});
    if (pass->test != TOKEN_NONE && pass->test != TOKEN_LESS)
        CALL(glDepthFunc, token_arg(on ? (int)pass->test : TOKEN_LESS));
    if (pass->near != 0 || pass->far != 1)
        set_depth_range(planner, on ? pass->near : 0, on ? pass->far : 1);
    if (pass->zero_to_one || pass->upper_left)
        CALL(glClipControl, on && pass->upper_left ? ENUM(GL_UPPER_LEFT) : ENUM(GL_LOWER_LEFT),
             on && pass->zero_to_one ? ENUM(GL_ZERO_TO_ONE) : ENUM(GL_NEGATIVE_ONE_TO_ONE));
    if (pass->offset_factor == 0 && pass->offset_units == 0)
        return;
    emit(planner, (Call){toggle, {ENUM(GL_POLYGON_OFFSET_FILL)}});
    if (on && pass->offset_clamp != 0)
        CALL(glPolygonOffsetClamp, FLOAT(pass->offset_factor), FLOAT(pass->offset_units),
             FLOAT(pass->offset_clamp));
    else if (on)
        CALL(glPolygonOffset, FLOAT(pass->offset_factor), FLOAT(pass->offset_units));
}

static void plan_pass(Planner *planner, const DepthPass *pass)
{
    const char *program = pass->writes_frag_depth ? "frag_depth_program" : "depth_program";
    if (!has_object(planner, program))
        CALL(build_program, ADDRESS_OF("%s", program),
             source_arg(planner, depth_source(planner->caps, pass->writes_frag_depth)));
    CALL(glUseProgram, OBJECT("%s", program));
    load_matrix(planner, program, "light", &pass->transform);
    if (pass->writes_frag_depth)
        CALL(glUniform1f, uniform_arg(planner, program, "depth"), FLOAT(pass->frag_depth));

    int vertices = 0;
    for (int i = 0; i < pass->polygon_count; i++)
        vertices += 3 * (pass->polygons[i].corner_count - 2);
    const Arg data = data_arg(planner, ARG_FLOATS, 4 * vertices, 4);
    float *number = data.data;
    for (int i = 0; i < pass->polygon_count; i++)
        for (int corner = 2; corner < pass->polygons[i].corner_count; corner++)
            for (int k = 0; k < 3; k++)
                number = put_vector(number, pass->polygons[i].corners[k ? corner + k - 2 : 0]);
    load_buffer(planner, "occluder_buffer", data);
    point_attributes(planner, (const int[]){4}, 1);

    switch_pass_state(planner, pass, true);
    CALL(glDrawArrays, ENUM(GL_TRIANGLES), INT(0), INT(vertices));
    switch_pass_state(planner, pass, false);
}

void plan_depth_step(Planner *planner, const Step *step)
{
    const Texture *shape = &planner->scene->textures[step->object];
    const Arg width = INT(level_extent(shape->width, step->level));
    const Arg height = INT(level_extent(shape->height, step->level));
    planner->ready_for_probes = false;
    if (step->kind == STEP_BLIT_DEPTH)
        attach_depth(planner, "blit_target", step->source, 0, 0);
    attach_depth(planner, "depth_target", step->object, step->level, step->layer);

    if (step->kind == STEP_BLIT_DEPTH) {
        CALL(glBindFramebuffer, ENUM(GL_READ_FRAMEBUFFER), OBJECT("blit_target"));
        CALL(glBlitFramebuffer, INT(0), INT(0), width, height, INT(0), INT(0), width, height,
             ENUM(GL_DEPTH_BUFFER_BIT), ENUM(GL_NEAREST));
    } else if (step->kind == STEP_CLEAR_DEPTH) {
        if (apis[planner->scene->api].es)
            CALL(glClearDepthf, FLOAT(step->value));
        else
            CALL(glClearDepth, NUMBER(ARG_DOUBLE, step->value));
        CALL(glClear, ENUM(GL_DEPTH_BUFFER_BIT));
    } else {
        CALL(glViewport, INT(0), INT(0), width, height);
        plan_pass(planner, &planner->scene->passes[step->source]);
    }
}
