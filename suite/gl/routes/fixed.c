#include "suite/gl/routes/fixed.h"

#include "suite/gl/glsl/assembly.h"
#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/built_in_state.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/stacks.h"
#include "suite/gl/routes/undo.h"
#include "suite/gl/routes/uniforms.h"
#include "suite/util/memory.h"

/* Takes the text. */
static void bind_program(Planner *planner, Arg stage, Arg program, Text text)
{
    const bool replaces = ROUTE(LANGUAGE) == LANGUAGE_ASSEMBLY_REPLACED;
    program = replaces ? OBJECT("only_program") : program;
    const bool loads = replaces || !object_exists(planner, program);
    const Arg format = ENUM(GL_PROGRAM_FORMAT_ASCII_ARB);
    planner->fixed.assembly = create_object(planner, FN_glGenProgramsARB, program);
    CALL(glBindProgramARB, stage, program);
    if (loads && loads_directly(planner))
        CALL(glNamedProgramStringEXT, program, stage, format, INT(text.length),
             string_arg(planner, text.data));
    else if (loads)
        CALL(glProgramStringARB, stage, format, INT(text.length), string_arg(planner, text.data));
    text_free(&text);
}

static void bind_assembly_programs(Planner *planner)
{
    const Scene *scene = planner->scene;
    const Lookup *lookup = planner->fixed.lookup, *beside = nullptr;
    const int unit = planner->fixed.unit;
    for (int i = 0; i < scene->lookup_count; i++)
        if (planner->units[scene->lookups[i].uniform] != unit)
            beside = &scene->lookups[i];
    Text vertex = {}, fragment = {};
    write_fragment_program(&fragment, scene, lookup, unit, beside,
                           beside ? planner->units[beside->uniform] : 0);
    bind_program(planner, ENUM(GL_FRAGMENT_PROGRAM_ARB),
                 OBJECT("program_%s_%s_%d", assembly_instruction(lookup),
                        targets[lookup_target(scene, lookup)].in_assembly, unit),
                 fragment);
    if (ROUTE(LANGUAGE) != LANGUAGE_VERTEX_PROGRAM)
        return;
    write_vertex_program(&vertex, scene, unit);
    bind_program(planner, ENUM(GL_VERTEX_PROGRAM_ARB), OBJECT("vertex_program_%d", unit), vertex);
}

/* GL_BLEND goes from the vertex colour to the constant one as the result goes from 0 to 1. */
static void set_environment(Planner *planner)
{
    const float shadowed = ZERO_BYTE / 255.0F;
    const float lit = (float)(ZERO_BYTE + result_scale(RESULT_LEGACY)) / 255.0F;
    CALL(glColor4f, FLOAT(shadowed), FLOAT(shadowed), FLOAT(shadowed), FLOAT(shadowed));
    CALL(glTexEnvi, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_MODE), ENUM(GL_BLEND));
    CALL(glTexEnvfv, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_COLOR),
         floats_arg(planner, (const float[]){lit, lit, lit, lit}, 4, 4));
    UNDO(glColor4f, FLOAT(1), FLOAT(1), FLOAT(1), FLOAT(1));
    UNDO(glTexEnvi, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_MODE), ENUM(GL_MODULATE));
    UNDO(glTexEnvfv, ENUM(GL_TEXTURE_ENV), ENUM(GL_TEXTURE_ENV_COLOR),
         data_arg(planner, ARG_FLOATS, 4, 4));
}

/* The same sum, but of all four components of the result as a shader would get them. */
static void set_combiner(Planner *planner)
{
    const Arg constant = ENUM(GL_CONSTANT), texture = ENUM(GL_TEXTURE);
    const Arg mix = ENUM(GL_INTERPOLATE), initial = ENUM(GL_MODULATE);
    /* The name, the value, and the initial one. */
    const Arg settings[][3] = {{ENUM(GL_TEXTURE_ENV_MODE), ENUM(GL_COMBINE), initial},
                               {ENUM(GL_COMBINE_RGB), mix, initial},
                               {ENUM(GL_COMBINE_ALPHA), mix, initial},
                               {ENUM(GL_SRC0_RGB), constant, texture},
                               {ENUM(GL_SRC0_ALPHA), constant, texture},
                               {ENUM(GL_SRC2_RGB), texture, constant},
                               {ENUM(GL_SRC2_ALPHA), texture, constant},
                               {ENUM(GL_OPERAND2_RGB), ENUM(GL_SRC_COLOR), ENUM(GL_SRC_ALPHA)}};
    set_environment(planner);
    for (int i = 0; i < COUNT(settings); i++) {
        CALL(glTexEnvi, ENUM(GL_TEXTURE_ENV), settings[i][0], settings[i][1]);
        UNDO(glTexEnvi, ENUM(GL_TEXTURE_ENV), settings[i][0], settings[i][2]);
    }
}

static void use_lone_shader(Planner *planner, Stage stage)
{
    const Scene *scene = planner->scene;
    FixedState *fixed = &planner->fixed;
    fixed->shader = OBJECT("program%d", (int)(fixed->lookup - scene->lookups));
    if (!object_exists(planner, fixed->shader))
        CALL(link_program, create_object(planner, FN_glCreateProgram, fixed->shader),
             source_arg(planner, stage == STAGE_VERTEX
                                     ? lone_vertex_source(planner->caps, fixed->unit)
                                     : lone_fragment_source(scene, planner->caps, fixed->lookup,
                                                            fixed->unit)));
    use_program(planner);
}

static void use_vertex_shader(Planner *planner)
{
    set_environment(planner);
    use_lone_shader(planner, STAGE_VERTEX);
}

static void use_fragment_shader(Planner *planner)
{
    SCOPED_TEXT name = {};
    write_uniform_name(&name, planner->scene, planner->fixed.lookup->uniform);
    use_lone_shader(planner, STAGE_FRAGMENT);
    CALL(glUniform1i, uniform_arg(planner, planner->fixed.shader, name.data),
         INT(planner->fixed.unit));
}

static void switch_assembly(Planner *planner, Function toggle)
{
    CALL_OF(toggle, ENUM(GL_FRAGMENT_PROGRAM_ARB));
    if (ROUTE(LANGUAGE) == LANGUAGE_VERTEX_PROGRAM)
        CALL_OF(toggle, ENUM(GL_VERTEX_PROGRAM_ARB));
}

static void switch_texturing(Planner *planner, Function toggle)
{
    const FixedState *fixed = &planner->fixed;
    activate_unit(planner, fixed->unit);
    CALL_OF(toggle, token_arg(targets[lookup_target(planner->scene, fixed->lookup)].binding));
}

/* Both act on the lookup and unit in `planner->fixed`. */
static const struct {
    void (*toggle)(Planner *planner, Function toggle);
    void (*set_up)(Planner *planner);
} languages[ROUTE_COUNT] = {LANGUAGE_ROUTES(CODE_ROW)};

static void switch_lookup(Planner *planner, Function toggle)
{
    if (planner->fixed.lookup && languages[ROUTE(LANGUAGE)].toggle)
        languages[ROUTE(LANGUAGE)].toggle(planner, toggle);
}

static void point_coordinates(Planner *planner, int unit)
{
    const VertexLayout layout = vertex_layout(planner->scene);
    const Arg stride = INT(4 * layout.floats), type = ENUM(GL_FLOAT);
    unsigned *units = &planner->fixed.units_with_arrays;
    if (!*units) {
        CALL(glVertexPointer, INT(layout.widths[0]), type, stride, NO_DATA);
        CALL(glEnableClientState, ENUM(GL_VERTEX_ARRAY));
    }
    if (!(*units >> unit & 1) && !generates_coordinates(planner)) {
        CALL(glClientActiveTexture, unit_arg(unit));
        CALL(glTexCoordPointer, INT(4), type, stride, NUMBER(ARG_OFFSET, 4 * (layout.floats - 4)));
        CALL(glEnableClientState, ENUM(GL_TEXTURE_COORD_ARRAY));
    }
    *units |= 1U << unit;
}

void select_fixed_lookup(Planner *planner, int probe)
{
    const Lookup *lookup = probe_lookup(planner->scene, &planner->scene->probes[probe]);
    const int unit = planner->units[lookup->uniform];
    FixedState *fixed = &planner->fixed;
    point_coordinates(planner, unit);
    if (fixed->lookup != lookup || fixed->unit != unit) {
        switch_lookup(planner, FN_glDisable);
        fixed->lookup = lookup;
        fixed->unit = unit;
        switch_lookup(planner, FN_glEnable);
        languages[ROUTE(LANGUAGE)].set_up(planner);
    }
    load_local_parameters(planner);
}

void disable_fixed_arrays(Planner *planner)
{
    unsigned *units = &planner->fixed.units_with_arrays;
    if (*units)
        CALL(glDisableClientState, ENUM(GL_VERTEX_ARRAY));
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        if (*units >> unit & 1) {
            CALL(glClientActiveTexture, unit_arg(unit));
            CALL(glDisableClientState, ENUM(GL_TEXTURE_COORD_ARRAY));
        }
    }
    *units = 0;
}

void end_fixed_function(Planner *planner)
{
    disable_fixed_arrays(planner);
    switch_lookup(planner, FN_glDisable);
    reset_stacks(planner);
}
