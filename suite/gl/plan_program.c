/* The routes by which the lookup program comes to be in use. Those that replace a program start
 * with a decoy and make the change at the first draw, when nothing else changes with it. */
#include "suite/gl/planner.h"

static const Stage separate_stages[2] = {STAGE_VERTEX, STAGE_FRAGMENT};

bool uses_glsl(const Scene *scene)
{
    return scene->lookup_count && !scene->way[HOW_LANGUAGE];
}

bool uses_pipeline(const Scene *scene)
{
    return scene->way[HOW_PROGRAM] >= PROGRAM_PIPELINE;
}

Arg program_of(Planner *planner, Stage stage)
{
    return uses_pipeline(planner->scene) ? OBJECT("%s_program", stages[stage].name)
                                         : OBJECT("program");
}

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
        source.attributes[0] = NULL;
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
    if (uses_pipeline(planner->scene)) {
        for (int i = 0; i < 2; i++)
            link_stage(planner, separate_stages[i], decoy);
        return;
    }
    const Arg program = create_object(planner, FN_glCreateProgram, OBJECT("program"));
    if (TAKES(PROGRAM_BINARY) || TAKES(PROGRAM_BINARY_OF_USED))
        CALL(glProgramParameteri, program, ENUM(GL_PROGRAM_BINARY_RETRIEVABLE_HINT), ENUM(GL_TRUE));
    CALL(link_program, program, source_arg(planner, source_of(planner, decoy)));
}

void use_program(Planner *planner)
{
    const bool whole = uses_glsl(planner->scene) && !uses_pipeline(planner->scene);
    CALL(glUseProgram, whole ? OBJECT("program") : INT(0));
    planner->now->lost_program = false;
}

static void bind_new_pipeline(Planner *planner)
{
    const Arg pipeline = create_object(planner, FN_glGenProgramPipelines, OBJECT("pipeline"));
    CALL(glUseProgramStages, pipeline, ENUM(GL_VERTEX_SHADER_BIT),
         program_of(planner, STAGE_VERTEX));
    CALL(glUseProgramStages, pipeline, ENUM(GL_FRAGMENT_SHADER_BIT),
         program_of(planner, STAGE_FRAGMENT));
    CALL(glBindProgramPipeline, pipeline);
}

/* Uniforms that are set by the program's name are first set while it is not in use. */
static void put_into_use(Planner *planner, bool is_new)
{
    const bool by_name = TAKES(UNIFORMS_DIRECT);
    if (by_name)
        set_all_uniforms(planner, is_new);
    if (uses_pipeline(planner->scene))
        bind_new_pipeline(planner);
    else
        use_program(planner);
    if (!by_name)
        set_all_uniforms(planner, is_new);
}

static bool starts_with_decoy(const Planner *planner)
{
    return TAKES(PROGRAM_RELINKED) || TAKES(PROGRAM_RECREATED) ||
           TAKES(PROGRAM_PIPELINE_RELINKED) || TAKES(PROGRAM_PIPELINE_RELINKED_UNBOUND);
}

void start_program(Planner *planner)
{
    const Scene *scene = planner->scene;
    /* A program that others share must keep the units that it declares, and stay in one context. */
    const bool is_own = scene->way[HOW_PROGRAM] || TAKES(CONTEXT_SHARED_UNIFORMS) ||
                        (TAKES(UNIFORMS_LAYOUT_BINDING) && count_steps(scene, STEP_POINT_UNIFORM));
    planner->program_linked = true;
    planner->program_is_kept = !is_own;
    if (is_own)
        link_own_program(planner, starts_with_decoy(planner));
    else
        CALL(build_program, address_of(OBJECT("program")),
             source_arg(planner, source_of(planner, false)));
    if (TAKES(PROGRAM_BINARY))
        CALL(reload_binary, address_of(OBJECT("program")));
    put_into_use(planner, is_own);
}

static void relink(Planner *planner)
{
    const bool unbound = TAKES(PROGRAM_PIPELINE_RELINKED_UNBOUND);
    if (unbound)
        CALL(glBindProgramPipeline, INT(0));
    link_own_program(planner, false);
    if (unbound)
        CALL(glBindProgramPipeline, OBJECT("pipeline"));
    set_all_uniforms(planner, true);
}

static void recreate(Planner *planner)
{
    CALL(glUseProgram, INT(0));
    delete_object(planner, OBJECT("program"));
    link_own_program(planner, false);
    put_into_use(planner, true);
}

/* Loading resets the uniforms (OpenGL 4.6, 7.5), so the saved ones point elsewhere. */
static void reload(Planner *planner)
{
    const Scene *scene = planner->scene;
    for (int i = 0; i < scene->uniform_count; i++)
        point_sampler(planner, i, planner->units[i] ? 0 : 1, false);
    CALL(glUseProgram, INT(0));
    CALL(reload_binary, address_of(OBJECT("program")));
    planner->block_attached = false;
    put_into_use(planner, true);
}

void finish_program(Planner *planner, const Step *draw)
{
    if (!planner->scene->way[HOW_PROGRAM])
        return;
    prepare_for_probes(planner);
    if (draw && !planner->program_linked)
        draw_decoy(planner, draw);
    /* The second link has to reset the units that the first draw used. */
    if (TAKES(PROGRAM_RELINKED) && draw && planner->draws == 1)
        planner->program_linked = false;

    if (!planner->program_linked)
        (TAKES(PROGRAM_RECREATED) ? recreate : relink)(planner);
    else if (TAKES(PROGRAM_BINARY_OF_USED) && draw && !planner->draws)
        reload(planner);
    else if (TAKES(PROGRAM_DELETED))
        delete_object(planner, OBJECT("program"));
}

void end_program(Planner *planner)
{
    if (planner->scene->lookup_count || planner->scene->pass_count)
        CALL(glUseProgram, INT(0));
}
