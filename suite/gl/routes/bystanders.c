#include "suite/gl/routes/bystanders.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/depth/pass_routes.h"
#include "suite/gl/routes/depth/passes.h"
#include "suite/gl/routes/draws.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"
#include "suite/gl/routes/undo.h"
#include "suite/util/memory.h"

/* Any probe that straddles a depth tells these from it. */
static constexpr double DECOY_DEPTH = 0.0;
static constexpr double DECOY_Z = -0.96875;

static Arg own_framebuffer(Planner *planner)
{
    return OBJECT("bystander_target");
}

/* Those that visit an image find it attached, with its stencil. */

static void clear_stencil_alone(Planner *planner, const Texture *, Box box)
{
    set_clear_depth(planner, DECOY_DEPTH);
    clear_stencil(planner, 0xff);
    set_scissor(planner, &(Area){0, 0, (box.width + 1) / 2, box.height});
    clear_stencil(planner, 0);
    set_scissor(planner, nullptr);
    const Arg value = words_arg(planner, (const int[]){0x5a}, 1);
    if (editing_reach(planner) == BY_NAME)
        CALL(glClearNamedFramebufferiv, own_framebuffer(planner), ENUM(GL_STENCIL), INT(0), value);
    else
        CALL(glClearBufferiv, ENUM(GL_STENCIL), INT(0), value);
}

/* Without the depth test, no depth is written (OpenGL 4.6, 17.3.4). */
static void draw_stencil(Planner *planner, const Texture *, Box box)
{
    DepthPass pass = covering_pass(DECOY_Z);
    SWITCH(GL_STENCIL_TEST, true);
    CALL(glStencilOp, ENUM(GL_KEEP), ENUM(GL_KEEP), ENUM(GL_INVERT));
    CALL(glDepthMask, ENUM(GL_FALSE));
    draw_plain_pass(planner, &pass, box);
    CALL(glDepthMask, ENUM(GL_TRUE));
    pass.test = TOKEN_NONE;
    draw_plain_pass(planner, &pass, box);
    CALL(glStencilOp, ENUM(GL_KEEP), ENUM(GL_KEEP), ENUM(GL_KEEP));
    SWITCH(GL_STENCIL_TEST, false);
}

static void blit_stencil(Planner *planner, const Texture *shape, Box box)
{
    const Area all = {0, 0, box.width, box.height};
    const Arg source = bind_scratch_depth(planner, shape, box, 0);
    clear_to_depth(planner, DECOY_DEPTH, BITS(GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT));
    bind_depth_framebuffer(planner, own_framebuffer(planner));
    blit(planner, source, all, own_framebuffer(planner), all, ENUM(GL_STENCIL_BUFFER_BIT));
    delete_scratch_depth(planner);
}

static void invalidate_stencil(Planner *planner, const Texture *, Box)
{
    invalidate_attachment(planner, own_framebuffer(planner), GL_STENCIL_ATTACHMENT);
}

static void write_stencil_pixels(Planner *planner, const Texture *, Box box)
{
    reset_pixel_store(planner);
    start_pixel_rectangles(planner);
    CALL(glDrawPixels, INT(box.width), INT(box.height), ENUM(GL_STENCIL_INDEX),
         ENUM(GL_UNSIGNED_BYTE), data_arg(planner, ARG_ZEROS, (box.width + 3) * box.height, 0));
    const int half = box.width / 2;
    CALL(glCopyPixels, INT(box.width - half), INT(0), INT(half), INT(box.height), ENUM(GL_STENCIL));
}

static void clear_in_vain(Planner *planner, const Texture *, Box)
{
    CALL(glDepthMask, ENUM(GL_FALSE));
    clear_to_depth(planner, DECOY_DEPTH, BITS(GL_DEPTH_BUFFER_BIT, GL_STENCIL_BUFFER_BIT));
    CALL(glClearBufferfv, ENUM(GL_DEPTH), INT(0), data_arg(planner, ARG_FLOATS, 1, 1));
    CALL(glClearBufferfi, ENUM(GL_DEPTH_STENCIL), INT(0), FLOAT(DECOY_DEPTH), INT(1));
    CALL(glDepthMask, ENUM(GL_TRUE));
    SWITCH(GL_RASTERIZER_DISCARD, true);
    CALL(glClear, ENUM(GL_DEPTH_BUFFER_BIT));
    CALL(glClearBufferfv, ENUM(GL_DEPTH), INT(0), data_arg(planner, ARG_FLOATS, 1, 1));
    CALL(glClearBufferfi, ENUM(GL_DEPTH_STENCIL), INT(0), FLOAT(DECOY_DEPTH), INT(1));
    SWITCH(GL_RASTERIZER_DISCARD, false);
}

static void clear_colour(Planner *planner, const Texture *, Box box)
{
    attach_colour(planner, box);
    clear_to_depth(planner, DECOY_DEPTH, ENUM(GL_COLOR_BUFFER_BIT));
    CALL(glClearBufferfv, ENUM(GL_COLOR), INT(0), data_arg(planner, ARG_FLOATS, 4, 4));
}

/* The colour beside the depth, and a region of the depth that lies outside the image. */
static void invalidate_beside(Planner *planner, const Texture *, Box box)
{
    attach_colour(planner, box);
    invalidate_attachment(planner, own_framebuffer(planner), GL_COLOR_ATTACHMENT0);
    const bool by_name = editing_reach(planner) == BY_NAME;
    CALL_OF(by_name ? FN_glInvalidateNamedFramebufferSubData : FN_glInvalidateSubFramebuffer,
            by_name ? own_framebuffer(planner) : ENUM(GL_FRAMEBUFFER), INT(1),
            words_arg(planner, (const int[]){GL_DEPTH_ATTACHMENT}, 1), INT(box.width), INT(0),
            INT(box.width), INT(box.height));
}

/* Drivers unpack or move a texture's memory in order to read it. */
static Arg room_for(Planner *planner, Box box)
{
    return data_arg(planner, ARG_ZEROS, 8 * (box.width + 1) * box.height * box.layers, 0);
}

static void read_pixels(Planner *planner, const Texture *shape, Box box)
{
    const FormatInfo *format = &formats[shape->format];
    CALL(glReadPixels, INT(0), INT(0), INT(box.width), INT(box.height), token_arg(format->layout),
         token_arg(format->type), room_for(planner, box));
}

static void blit_away(Planner *planner, const Texture *shape, Box box)
{
    const Arg target = bind_scratch_depth(planner, shape, box, 0);
    blit(planner, own_framebuffer(planner), (Area){0, 0, box.width, box.height}, target,
         (Area){box.width, box.height, -box.width, -box.height}, ENUM(GL_DEPTH_BUFFER_BIT));
    delete_scratch_depth(planner);
}

/* Those that visit a texture are given one that a uniform reads, and its unit. */

static void get_images(Planner *planner, int texture, int)
{
    const Texture *shape = &planner->shapes[texture];
    /* Direct state access reads all faces at once, which a base level above 0 may forbid. */
    const bool by_face = shape->target == TARGET_CUBE && !edits_faces_as_layers(planner, texture);
    for (int level = 0; level < shape->levels && !shape->flaw; level++) {
        const Box box = {{0},
                         level_extent(shape->width, level),
                         level_extent(shape->height, level),
                         shape->layers};
        get_image(planner, texture,
                  by_face ? face_target(shape, level % CUBE_FACES) : target_arg(shape), level,
                  room_for(planner, box));
    }
}

/* For the texture that is bound to the target: the opposite of a shadow map, in all that every API
 * has. */
static void set_decoy_state(Planner *planner, Arg target)
{
    static const Step settings[] = {{.param = PARAM_MODE, .value = TOKEN_NONE},
                                    {.param = PARAM_FUNC, .value = TOKEN_NEVER},
                                    {.param = PARAM_MIN_FILTER, .value = TOKEN_LINEAR},
                                    {.param = PARAM_WRAP_S, .value = TOKEN_CLAMP_TO_EDGE}};
    for (int i = 0; i < COUNT(settings); i++)
        set_bound_parameter(planner, target, &settings[i]);
}

static void come_and_go(Planner *planner, Arg name, Target target, int unit, bool is_view)
{
    const Arg binding = token_arg(targets[target].binding);
    activate_unit(planner, unit);
    CALL(glBindTexture, binding, name);
    set_decoy_state(planner, binding);
    if (target == TARGET_2D && !is_view)
        CALL(glTexImage2D, binding, INT(0), ENUM(GL_RGBA), INT(1), INT(1), INT(0), ENUM(GL_RGBA),
             ENUM(GL_UNSIGNED_BYTE), NO_DATA);
    delete_object(planner, name);
    planner->now->bound.textures[unit][target] = NO_OBJECT;
}

static Arg new_texture(Planner *planner)
{
    return create_object(planner, FN_glGenTextures, OBJECT("bystander_texture"));
}

static void replace_for_a_while(Planner *planner, int texture, int unit)
{
    come_and_go(planner, new_texture(planner), planner->shapes[texture].target, unit, false);
}

static void use_other_target(Planner *planner, int texture, int unit)
{
    come_and_go(planner, new_texture(planner),
                planner->shapes[texture].target == TARGET_2D ? TARGET_CUBE : TARGET_2D, unit,
                false);
}

/* A view has state of its own, and the storage outlives it. */
static void use_view(Planner *planner, int texture, int)
{
    Texture view = planner->shapes[texture];
    view.view.of = texture;
    view.view.level = view.levels - 1;
    view.view.layer = 0;
    view.levels = 1;
    plan_view(planner, OBJECT("bystander_view"), &view);
    come_and_go(planner, OBJECT("bystander_view"), view.target, spare_unit(planner), true);
}

static void use_other_sampler(Planner *planner, int, int unit)
{
    const Arg sampler = create_object(planner, FN_glGenSamplers, OBJECT("bystander_sampler"));
    CALL(glBindSampler, INT(unit), sampler);
    CALL(glSamplerParameteri, sampler, ENUM(GL_TEXTURE_COMPARE_FUNC), ENUM(GL_NEVER));
    delete_object(planner, sampler);
    planner->now->bound.samplers[unit] = NO_OBJECT;
}

static void try_proxy(Planner *planner, int, int unit)
{
    activate_unit(planner, unit);
    CALL(glTexImage2D, ENUM(GL_PROXY_TEXTURE_2D), INT(0), ENUM(GL_DEPTH_COMPONENT24), INT(2),
         INT(2), INT(0), ENUM(GL_DEPTH_COMPONENT), ENUM(GL_UNSIGNED_INT), NO_DATA);
}

static void upload_nothing(Planner *planner, int texture, int)
{
    const Texture *shape = &planner->shapes[texture];
    const TypeInfo *type = upload_type(shape);
    if (shape->flaw)
        return;
    reset_pixel_store(planner);
    const int empty_axis = planner->draws % 2 && targets[shape->target].coordinates > 1;
    Call call = start_sub_image(planner, texture, shape, (Box){{}, empty_axis, !empty_axis, 1});
    add_arg(&call, token_arg(type->layout));
    add_arg(&call, token_arg(type->token));
    add_arg(&call, texel_arg(planner, type, (float)DECOY_DEPTH));
    emit(planner, call);
}

/* Drivers do these by drawing, with their own shaders, textures and samplers, and have to put the
 * application's back. Each changes a pixel that the next draw covers. */

static void clear_pixel(Planner *planner, int x, int y)
{
    set_scissor(planner, &(Area){x, y, 1, 1});
    CALL(glClear, ENUM(GL_COLOR_BUFFER_BIT));
    set_scissor(planner, nullptr);
}

/* It is scaled, so that no plain copy will do. */
static void blit_pixel(Planner *planner, int x, int y)
{
    const int from = y < 2 ? 2 : 0;
    CALL(glBlitFramebuffer, INT(0), INT(from), INT(2), INT(from + 2), INT(x), INT(y), INT(x + 1),
         INT(y + 1), ENUM(GL_COLOR_BUFFER_BIT), ENUM(GL_LINEAR));
}

static void write_pixel(Planner *planner, int x, int y)
{
    const Arg one = INT(1), zero = FLOAT(0);
    reset_pixel_store(planner);
    CALL(glWindowPos2i, INT(x), INT(y));
    if (planner->draws % 2)
        CALL(glBitmap, one, one, zero, zero, zero, zero, words_arg(planner, (const int[]){-1}, 1));
    else
        CALL(glDrawPixels, one, one, ENUM(GL_RGBA), ENUM(GL_UNSIGNED_BYTE),
             data_arg(planner, ARG_BYTES, 4, 4));
}

/* The rest happen once. */

static void finish(Planner *planner, const Step *)
{
    CALL_OF(planner->draws % 2 ? FN_glFinish : FN_glFlush, {0});
}

/* A draw that reads no texture may use up the driver's note that one has changed. It lies outside
 * the view volume. */
static void draw_without_samplers(Planner *planner, const Step *)
{
    DepthPass pass = covering_pass(2);
    pass.test = TOKEN_NONE;
    return_to_frame(planner);
    settle_bindings(planner);
    draw_plain_pass(planner, &pass, (Box){.width = 1, .height = 1});
}

/* Each 2D shadow sampler is first read by GLSL 1.30, whose lookups give a float and not a vector.
 * The draw that follows covers the result. */
static void draw_with_other_version(Planner *planner, const Step *draw)
{
    const Scene *scene = planner->scene;
    const Arg program = OBJECT("program_130");
    prepare_for_probes(planner);
    settle_bindings(planner);
    if (!planner->draws)
        CALL(build_program, address_of(program), source_arg(planner, later_version_source()));
    CALL(glUseProgram, program);
    planner->now->lost_program = true;
    for (int i = 0; i < scene->uniform_count; i++) {
        if (scene->uniforms[i].target != TARGET_2D || scene->uniforms[i].plain)
            continue;
        emit_uniform(planner,
                     (Call){.function = FN_glUniform1i,
                            .args = {uniform_arg(planner, program, "map"), INT(planner->units[i])}},
                     true);
        draw_decoy(planner, draw);
    }
}

/* Drivers clear, blit, upload and make mipmaps by drawing, which none of this may then affect. */
static void switch_tests(Planner *planner, bool on)
{
    CALL(glDepthFunc, on ? ENUM(GL_NEVER) : ENUM(GL_LESS));
    CALL(glStencilFunc, on ? ENUM(GL_NEVER) : ENUM(GL_ALWAYS), INT(0), INT(0xff));
    CALL(glCullFace, on ? ENUM(GL_FRONT_AND_BACK) : ENUM(GL_BACK));
    SWITCH(GL_DEPTH_TEST, on);
    SWITCH(GL_STENCIL_TEST, on);
    SWITCH(GL_CULL_FACE, on);
}

static void switch_raster_state(Planner *planner, bool on)
{
    switch_tests(planner, on);
    set_depth_range(planner, 0, !on);
    CALL(glPolygonOffset, FLOAT(0), FLOAT(4096 * on));
    SWITCH(GL_POLYGON_OFFSET_FILL, on);
    CALL(glViewport, INT(0), INT(0), INT(on ? 1 : FRAME_SIZE), INT(on ? 1 : FRAME_SIZE));
    planner->now->ready_for_probes = false;
}

/* A clear or a blit does heed some of this. */
static void switch_draw_state(Planner *planner, bool on)
{
    switch_tests(planner, on);
    set_scissor(planner, on ? &(Area){} : nullptr);
    CALL(glDepthMask, BOOLEAN(!on));
    SWITCH(GL_RASTERIZER_DISCARD, on);
}

static const struct {
    void (*at_image)(Planner *planner, const Texture *shape, Box box);
    void (*at_texture)(Planner *planner, int texture, int unit);
    StepPlan *once;
    void (*at_pixel)(Planner *planner, int x, int y);
    void (*around)(Planner *planner, bool on);     /* the steps that fill a texture */
    void (*around_all)(Planner *planner, bool on); /* and those that clear or blit */
} emitters[ROUTE_COUNT] = {BYSTANDER_ROUTES(CODE_ROW)};

/* The base level, which a framebuffer takes whatever the others are like (OpenGL 4.6, 9.4.1). Its
 * first layer and its last. */
static void visit_images(Planner *planner, int texture)
{
    const Texture *shape = &planner->shapes[texture];
    const double *values = planner->values[texture];
    const bool wants_stencil = routes[ROUTE(BYSTANDER)].facts & ABOUT_STENCIL;
    if (shape->flaw || values[PARAM_BASE_LEVEL] >= shape->levels ||
        values[PARAM_BASE_LEVEL] > values[PARAM_MAX_LEVEL] ||
        (wants_stencil && !format_has_stencil(shape->format)))
        return;
    const int level = (int)values[PARAM_BASE_LEVEL];
    for (int last = 0; last < 1 + (shape->layers > 1); last++) {
        const Box box = {{level, last * (shape->layers - 1), 0, 0},
                         level_extent(shape->width, level),
                         level_extent(shape->height, level),
                         1};
        attach_depth(planner, own_framebuffer(planner), attachment_for(shape), texture, box.from);
        emitters[ROUTE(BYSTANDER)].at_image(planner, shape, box);
        delete_object(planner, own_framebuffer(planner));
    }
}

void plan_bystander(Planner *planner, const Step *draw)
{
    const Scene *scene = planner->scene;
    const Route route = ROUTE(BYSTANDER);
    if (emitters[route].once)
        emitters[route].once(planner, draw);
    for (int i = 0; i < scene->uniform_count; i++) {
        const int unit = planner->units[i];
        const int texture = planner->wanted.textures[unit][scene->uniforms[i].target];
        if (texture != NO_OBJECT && emitters[route].at_image)
            visit_images(planner, texture);
        if (texture != NO_OBJECT && emitters[route].at_texture)
            emitters[route].at_texture(planner, texture, unit);
    }
}

void plan_frame_work(Planner *planner, const Step *draw)
{
    if (!emitters[ROUTE(BYSTANDER)].at_pixel)
        return;
    int x = 0, y = 0;
    probe_pixel(planner->scene, draw->first, &x, &y);
    draw_decoy(planner, draw);
    emitters[ROUTE(BYSTANDER)].at_pixel(planner, x, y);
}

void switch_idle_state(Planner *planner, const Step *step, bool on)
{
    const bool fills = step->kind == STEP_UPLOAD || step->kind == STEP_RESPECIFY ||
                       step->kind == STEP_RECREATE_TEXTURE || step->kind == STEP_GENERATE_MIPMAP;
    if (fills && emitters[ROUTE(BYSTANDER)].around)
        emitters[ROUTE(BYSTANDER)].around(planner, on);
    if ((fills || step->kind == STEP_CLEAR_DEPTH || step->kind == STEP_BLIT_DEPTH) &&
        emitters[ROUTE(BYSTANDER)].around_all)
        emitters[ROUTE(BYSTANDER)].around_all(planner, on);
}
