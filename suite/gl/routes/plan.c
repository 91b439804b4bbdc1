#include "suite/gl/routes/plan.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/block.h"
#include "suite/gl/routes/built_in_state.h"
#include "suite/gl/routes/bystanders.h"
#include "suite/gl/routes/depth/attachments.h"
#include "suite/gl/routes/depth/clears.h"
#include "suite/gl/routes/depth/passes.h"
#include "suite/gl/routes/draws.h"
#include "suite/gl/routes/fixed.h"
#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/images.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/parameters.h"
#include "suite/gl/routes/pixels.h"
#include "suite/gl/routes/program.h"
#include "suite/gl/routes/recording.h"
#include "suite/gl/routes/textures.h"
#include "suite/gl/routes/undo.h"
#include "suite/gl/routes/uniforms.h"
#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <stdlib.h>

static void plan_nothing(Planner *, const Step *)
{
}

static void plan_seamless(Planner *planner, const Step *step)
{
    if (ROUTE(TEXTURES) == TEXTURES_SEAMLESS_EACH) {
        set_seamless_each(planner, step->value != 0);
        return;
    }
    CALL_OF(step->value != 0 ? FN_glEnable : FN_glDisable, ENUM(GL_TEXTURE_CUBE_MAP_SEAMLESS));
    UNDO(glDisable, ENUM(GL_TEXTURE_CUBE_MAP_SEAMLESS));
}

static void plan_unit_bias(Planner *planner, const Step *step)
{
    const Arg control = ENUM(GL_TEXTURE_FILTER_CONTROL), name = ENUM(GL_TEXTURE_LOD_BIAS);
    if (editing_reach(planner) == BY_UNIT_EXT) {
        CALL(glMultiTexEnvfEXT, unit_arg(step->unit), control, name, FLOAT(step->value));
        UNDO(glMultiTexEnvfEXT, unit_arg(step->unit), control, name, FLOAT(0));
        return;
    }
    activate_unit(planner, step->unit);
    CALL(glTexEnvf, control, name, FLOAT(step->value));
    UNDO(glTexEnvf, control, name, FLOAT(0));
}

static void delete_by_route(Planner *planner, Arg object)
{
    (ROUTE(TEXTURES) == TEXTURES_DELETED_TOGETHER ? delete_among_others : delete_object)(planner,
                                                                                         object);
}

static void plan_recreate_sampler(Planner *planner, const Step *step)
{
    delete_by_route(planner, SAMPLER(step->object));
    forget_sampler(planner, step->object);
    create_sampler(planner, step->object);
}

static void plan_recreate_texture(Planner *planner, const Step *step)
{
    delete_by_route(planner, TEXTURE(step->object));
    forget_texture(planner, step->object);
    forget_attachment(planner, step->object);
    create_texture(planner, step->object, &planner->scene->textures[step->source]);
}

static void plan_generate_mipmap(Planner *planner, const Step *step)
{
    static const Edit edit = {FN_glGenerateMipmap, FN_glGenerateTextureMipmap,
                              FN_glGenerateTextureMipmapEXT, FN_glGenerateMultiTexMipmapEXT};
    const Arg target = target_arg(&planner->shapes[step->object]);
    if (ROUTE(TEXTURES) != TEXTURES_AUTOMATIC_MIPMAPS) /* there the upload before made them */
        emit(planner, start_edit(planner, step->object, edit, target));
}

static void plan_specify_3d(Planner *planner, const Step *)
{
    CALL(glTexImage3D, ENUM(GL_TEXTURE_3D), INT(0), ENUM(GL_DEPTH_COMPONENT16), INT(2), INT(2),
         INT(2), INT(0), ENUM(GL_DEPTH_COMPONENT), ENUM(GL_UNSIGNED_SHORT), NO_DATA);
}

static void plan_view_as_other(Planner *planner, const Step *step)
{
    Texture view = planner->shapes[step->object];
    view.format = view.format == FORMAT_D24 ? FORMAT_D32F : FORMAT_D24;
    view.view.of = step->object;
    view.view.level = view.view.layer = 0;
    delete_object(planner, OBJECT("other_texture"));
    plan_view(planner, OBJECT("other_texture"), &view);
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

/* The second context then has its own idea of the objects, which must not become the first's. */
static void draw_in_second_context(Planner *planner, const Step *step)
{
    enter_context(planner, SECOND_CONTEXT);
    bind_vertex_array(planner);
    planner->now->lost_vertices = !planner->now->ready_for_probes;
    prepare_for_probes(planner);
    settle_bindings(planner);
    draw_decoy(planner, step);
    enter_context(planner, FIRST_CONTEXT);
}

static void plan_probe_draw(Planner *planner, const Step *step)
{
    const Scene *scene = planner->scene;
    if (ROUTE(CONTEXT) == CONTEXT_SHARED_DRAWS)
        draw_in_second_context(planner, step);
    plan_bystander(planner, step);
    prepare_for_probes(planner);
    settle_bindings(planner);
    load_built_in_state(planner);
    finish_program(planner, step);
    attach_block(planner);
    for (Step run = *step; run.first < step->first + step->count; run.first += run.count) {
        run.count = run_length(scene, step, run.first);
        if (!uses_glsl(scene))
            select_fixed_lookup(planner, run.first);
        draw_other_reader(planner, &run);
        plan_decoys(planner, &run);
        select_subroutine(planner);
        plan_frame_work(planner, &run);
        draw_probes_from(planner, run.first, run.count);
    }
    planner->draws++;
}

static void plan_query_type(Planner *planner, const Step *)
{
    SCOPED_TEXT name = {};
    write_uniform_name(&name, planner->scene, 0);
    finish_program(planner, nullptr);
    CALL(query_sampler_type, OBJECT("program"), string_arg(planner, text_string(&name)),
         {.kind = ARG_INTEGER});
}

static void plan_query_limit(Planner *planner, const Step *step)
{
    CALL(glGetIntegerv, token_arg(step->property), {.kind = ARG_INTEGER});
}

static void plan_build(Planner *planner, const Step *step)
{
    const Snippet *snippet = &planner->scene->snippets[step->object];
    CALL(try_build, source_arg(planner, snippet_source(snippet, planner->caps)),
         {.kind = ARG_INTEGER});
}

/* With two contexts, the second changes the shared objects, and the first does all else. */
#define CALLS_OF(kind, calls, ...) {UNWRAP calls},
static const struct {
    StepPlan *plan;
    WhichContext context;
} step_plans[STEP_KIND_COUNT] = {STEP_KINDS(CALLS_OF)};

static void plan_step(Planner *planner, int index)
{
    const Step *step = &planner->scene->steps[index];
    planner->step = step;
    const bool recreates =
        step->kind == STEP_RECREATE_TEXTURE || step->kind == STEP_RECREATE_SAMPLER;
    enter_context(planner, recreates && ROUTE(CONTEXT) == CONTEXT_SHARED_DELETIONS
                               ? SECOND_CONTEXT
                               : step_plans[step->kind].context);
    switch_idle_state(planner, step, true);
    step_plans[step->kind].plan(planner, step);
    switch_idle_state(planner, step, false);
    if (step->checks_error)
        CALL(keep_error, INT(index));
    else if (step_has_answer(step))
        CALL_OF(asks_for_real(step) ? FN_keep_real : FN_keep_integer, INT(index));
}

static void plan_start(Planner *planner)
{
    const Scene *scene = planner->scene;
    start_recording(planner);
    start_bindings(planner);
    planner->store = first_store(&scene->block);
    if (scene->probe_count)
        plan_frame(planner);
    if (uses_glsl(scene))
        start_program(planner);
    start_block(planner);

    enter_context(planner, SECOND_CONTEXT);
    for (int i = 0; i < scene->texture_count; i++)
        create_texture(planner, i, &scene->textures[i]);
    for (int i = 0; i < scene->sampler_object_count; i++)
        create_sampler(planner, i);
    /* A binding route tests nothing if the textures are already there. */
    if (scene->route[ROUTE_BINDING])
        unbind_textures(planner);
    enter_context(planner, FIRST_CONTEXT);
    settle_bindings(planner);
}

static void reset_context(Planner *planner)
{
    point_attributes(planner, nullptr, 0);
    reset_pixel_store(planner);
    return_to_frame(planner);
    activate_unit(planner, 0);
    delete_objects(planner);
}

/* Deleting an object unbinds it in the current context, so little else has to be put back. */
static void plan_cleanup(Planner *planner)
{
    const Scene *scene = planner->scene;
    planner->script->first_cleanup = planner->script->call_count;
    if (scene->route[ROUTE_CONTEXT]) {
        enter_context(planner, SECOND_CONTEXT);
        undo_calls(planner);
        unbind_textures(planner);
        unbind_samplers(planner);
        CALL(glUseProgram, INT(0));
        CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), INT(0));
        reset_context(planner);
        enter_context(planner, FIRST_CONTEXT);
    }
    /* What another context has deleted stays bound in this one (OpenGL 4.6, 5.1.3). */
    if (ROUTE(CONTEXT) == CONTEXT_SHARED_DELETIONS) {
        settle_bindings(planner);
        unbind_textures(planner);
    }
    reset_default_texture(planner);
    end_block(planner);
    end_fixed_function(planner);
    undo_calls(planner);
    end_program(planner);
    reset_context(planner);
}

Script *plan_scene(const Scene *scene, const Caps *caps)
{
    Planner planner = {.scene = scene, .caps = caps, .script = allocate(1, sizeof(Script))};
    scene_usage(scene, planner.script->usage);
    planner.now = &planner.contexts[FIRST_CONTEXT];
    for (WhichContext context = 0; context < CONTEXT_COUNT; context++)
        planner.contexts[context].pixel_store[STORE_ALIGNMENT] = 4;
    plan_start(&planner);
    for (int i = early_steps(&planner); i < scene->step_count; i++)
        plan_step(&planner, i);
    enter_context(&planner, FIRST_CONTEXT);
    if (scene->probe_count)
        plan_read_back(&planner);
    plan_cleanup(&planner);
    free(planner.undos);
    return planner.script;
}
