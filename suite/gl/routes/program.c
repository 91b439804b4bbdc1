#include "suite/gl/routes/program.h"

#include "suite/gl/routes/draws.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/uniforms.h"

static const Stage separate_stages[2] = {STAGE_VERTEX, STAGE_FRAGMENT};

static Source source_of(const Planner *planner, bool decoy)
{
    return (decoy ? decoy_source : lookup_source)(planner->scene, planner->caps);
}

static void link_stage(Planner *planner, Stage stage, bool decoy)
{
    const Arg program = program_of(planner, stage);
    Source source = source_of(planner, decoy);
    text_free(&source.shaders[stage == STAGE_VERTEX ? STAGE_FRAGMENT : STAGE_VERTEX]);
    if (stage != STAGE_VERTEX)
        source.attributes[0] = nullptr;
    if (!object_exists(planner, program))
        CALL(glProgramParameteri, create_object(planner, FN_glCreateProgram, program),
             ENUM(GL_PROGRAM_SEPARABLE), ENUM(GL_TRUE));
    CALL(link_program, program, source_arg(planner, source));
}

/* Links a program that no other scene will use, or links it again. */
static void link_own_program(Planner *planner, bool decoy)
{
    planner->program_linked = !decoy;
    planner->block_attached = false;
    if (HAS(IN_PIPELINE)) {
        for (int i = 0; i < 2; i++)
            link_stage(planner, separate_stages[i], decoy);
        return;
    }
    const Arg program = create_object(planner, FN_glCreateProgram, OBJECT("program"));
    CALL(link_program, program, source_arg(planner, source_of(planner, decoy)));
}

static Arg fill_pipeline(Planner *planner)
{
    const Arg pipeline = create_object(planner, FN_glGenProgramPipelines, OBJECT("pipeline"));
    CALL(glUseProgramStages, pipeline, ENUM(GL_VERTEX_SHADER_BIT),
         program_of(planner, STAGE_VERTEX));
    CALL(glUseProgramStages, pipeline, ENUM(GL_FRAGMENT_SHADER_BIT),
         program_of(planner, STAGE_FRAGMENT));
    return pipeline;
}

/* Uniforms that are set by the program's name are first set while it is not in use. */
static void put_into_use(Planner *planner, bool is_new)
{
    const bool by_name = sets_uniforms_by_name(planner);
    if (by_name)
        set_all_uniforms(planner, is_new);
    if (HAS(IN_PIPELINE))
        CALL(glBindProgramPipeline, fill_pipeline(planner));
    else
        use_program(planner);
    if (!by_name)
        set_all_uniforms(planner, is_new);
}

static void link_at_once(Planner *planner)
{
    link_own_program(planner, false);
}

static void link_decoy(Planner *planner)
{
    link_own_program(planner, true);
}

/* A program that others share must keep the values that it declares, and stay in one context. In
 * the portable shape, a scene that sets its samplers may have the shaders of one that declares
 * them. */
static void build_shared(Planner *planner)
{
    if (HAS(SHARES_UNIFORMS) || ROUTE(VALUES) == VALUES_INITIALIZERS ||
        (HAS(DECLARES_BINDINGS) &&
         (ROUTE(INTERFACE) || count_steps(planner->scene, STEP_POINT_UNIFORM)))) {
        link_at_once(planner);
        return;
    }
    planner->program_linked = planner->program_is_kept = true;
    CALL(build_program, address_of(OBJECT("program")),
         source_arg(planner, source_of(planner, false)));
}

static void link_retrievable(Planner *planner)
{
    CALL(glProgramParameteri, create_object(planner, FN_glCreateProgram, OBJECT("program")),
         ENUM(GL_PROGRAM_BINARY_RETRIEVABLE_HINT), ENUM(GL_TRUE));
    link_at_once(planner);
}

static void link_and_reload(Planner *planner)
{
    link_retrievable(planner);
    CALL(reload_binary, address_of(OBJECT("program")));
}

static void relink(Planner *planner, const Step *)
{
    if (planner->program_linked)
        return;
    link_at_once(planner);
    set_all_uniforms(planner, true);
}

/* The second link has to reset the units that the first draw used. */
static void relink_twice(Planner *planner, const Step *draw)
{
    if (draw && planner->draws == 1)
        planner->program_linked = false;
    relink(planner, draw);
}

static void relink_unbound(Planner *planner, const Step *)
{
    if (planner->program_linked)
        return;
    CALL(glBindProgramPipeline, INT(0));
    link_at_once(planner);
    CALL(glBindProgramPipeline, OBJECT("pipeline"));
    set_all_uniforms(planner, true);
}

static Arg separable_decoy(Planner *planner)
{
    const Arg decoy = OBJECT("other_program");
    if (object_exists(planner, decoy))
        return decoy;
    CALL(glProgramParameteri, create_object(planner, FN_glCreateProgram, decoy),
         ENUM(GL_PROGRAM_SEPARABLE), ENUM(GL_TRUE));
    CALL(link_program, decoy, source_arg(planner, source_of(planner, true)));
    return decoy;
}

static void swap_stages(Planner *planner, const Step *draw)
{
    CALL(glUseProgramStages, OBJECT("pipeline"), BITS(GL_VERTEX_SHADER_BIT, GL_FRAGMENT_SHADER_BIT),
         separable_decoy(planner));
    draw_decoy(planner, draw);
    fill_pipeline(planner);
}

/* A program in use goes before the pipeline, which then comes back (OpenGL 4.6, 7.4). */
static void override_pipeline(Planner *planner, const Step *draw)
{
    CALL(glUseProgram, separable_decoy(planner));
    draw_decoy(planner, draw);
    use_program(planner);
}

static void delete_program(Planner *planner, const Step *)
{
    delete_object(planner, OBJECT("program"));
}

static void recreate(Planner *planner, const Step *draw)
{
    if (planner->program_linked)
        return;
    CALL(glUseProgram, INT(0));
    delete_program(planner, draw);
    link_at_once(planner);
    put_into_use(planner, true);
}

/* Loading resets the uniforms (OpenGL 4.6, 7.5), so the saved ones point elsewhere. */
static void reload(Planner *planner, const Step *draw)
{
    if (!draw || planner->draws)
        return;
    for (int i = 0; i < planner->scene->uniform_count; i++)
        point_sampler(planner, i, planner->units[i] ? 0 : 1, false);
    CALL(glUseProgram, INT(0));
    CALL(reload_binary, address_of(OBJECT("program")));
    planner->block_attached = false;
    put_into_use(planner, true);
}

static const struct {
    void (*link)(Planner *planner);
    StepPlan *change; /* before each draw, and with null before each query about the program */
} emitters[ROUTE_COUNT] = {{build_shared, nullptr}, PROGRAM_ROUTES(CODE_ROW)};

void start_program(Planner *planner)
{
    emitters[ROUTE(PROGRAM)].link(planner);
    put_into_use(planner, !planner->program_is_kept);
}

void finish_program(Planner *planner, const Step *draw)
{
    if (!ROUTE(PROGRAM))
        return;
    prepare_for_probes(planner);
    if (draw && !planner->program_linked)
        draw_decoy(planner, draw);
    if (emitters[ROUTE(PROGRAM)].change)
        emitters[ROUTE(PROGRAM)].change(planner, draw);
}

void end_program(Planner *planner)
{
    if (planner->scene->lookup_count || planner->scene->pass_count)
        CALL(glUseProgram, INT(0));
}
