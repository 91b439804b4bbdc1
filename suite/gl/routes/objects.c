#include "suite/gl/routes/objects.h"

#include "suite/util/memory.h"

#include <string.h>

static const Function deleters[FUNCTION_LIMIT] = {
    [FN_glCreateBuffers] = FN_glDeleteBuffers,
    [FN_glCreateProgram] = FN_glDeleteProgram,
    [FN_glCreateSamplers] = FN_glDeleteSamplers,
    [FN_glCreateTextures] = FN_glDeleteTextures,
    [FN_glGenBuffers] = FN_glDeleteBuffers,
    [FN_glGenFramebuffers] = FN_glDeleteFramebuffers,
    [FN_glGenLists] = FN_glDeleteLists,
    [FN_glGenProgramPipelines] = FN_glDeleteProgramPipelines,
    [FN_glGenProgramsARB] = FN_glDeleteProgramsARB,
    [FN_glGenQueries] = FN_glDeleteQueries,
    [FN_glGenRenderbuffers] = FN_glDeleteRenderbuffers,
    [FN_glGenSamplers] = FN_glDeleteSamplers,
    [FN_glGenTextures] = FN_glDeleteTextures,
    [FN_glGenVertexArrays] = FN_glDeleteVertexArrays,
};

static WhichContext current_context(const Planner *planner)
{
    return (WhichContext)(planner->now - planner->contexts);
}

void adopt_object(Planner *planner, Function maker, Arg object)
{
    const bool shared =
        maker != FN_glGenFramebuffers && maker != FN_glGenVertexArrays && maker != FN_glGenQueries;
    planner->objects[(int)object.number].deleter = deleters[maker];
    planner->objects[(int)object.number].owner = shared ? FIRST_CONTEXT : current_context(planner);
}

Arg create_object(Planner *planner, Function maker, Arg object)
{
    if (object_exists(planner, object))
        return object;
    adopt_object(planner, maker, object);
    if (maker == FN_glCreateProgram)
        emit(planner, (Call){.function = maker, .result = object});
    else if (maker == FN_glGenLists)
        emit(planner, (Call){maker, {INT(1)}, object});
    else
        CALL_OF(maker, INT(1), address_of(object));
    return object;
}

bool object_exists(const Planner *planner, Arg object)
{
    return planner->objects[(int)object.number].deleter != NO_FUNCTION;
}

void delete_object(Planner *planner, Arg object)
{
    const Function deleter = planner->objects[(int)object.number].deleter;
    if (deleter == FN_glDeleteProgram)
        CALL_OF(deleter, object);
    else if (deleter == FN_glDeleteLists)
        CALL_OF(deleter, object, INT(1));
    else if (deleter)
        CALL_OF(deleter, INT(1), address_of(object));
    planner->objects[(int)object.number].deleter = NO_FUNCTION;
}

void delete_among_others(Planner *planner, Arg object)
{
    const Function deleter = planner->objects[(int)object.number].deleter;
    const Arg other =
        create_object(planner, deleter == FN_glDeleteTextures ? FN_glGenTextures : FN_glGenSamplers,
                      OBJECT("other_name"));
    const Arg names = data_arg(planner, ARG_OBJECTS, 3, 0);
    memcpy(names.data, (const int[]){(int)other.number, NO_OBJECT, (int)object.number},
           3 * sizeof(int));
    CALL_OF(deleter, INT(3), names);
    planner->objects[(int)object.number].deleter = NO_FUNCTION;
    planner->objects[(int)other.number].deleter = NO_FUNCTION;
}

void delete_objects(Planner *planner)
{
    for (int slot = 0; slot < planner->script->object_count; slot++)
        if (planner->objects[slot].owner == current_context(planner))
            delete_object(planner, NUMBER(ARG_OBJECT, slot));
}

Arg context_object(Planner *planner, const char *name)
{
    return OBJECT("%s%s", name, current_context(planner) == SECOND_CONTEXT ? "_2" : "");
}

void enter_context(Planner *planner, WhichContext context)
{
    static const struct {
        bool by_fence;
    } routes[ROUTE_COUNT] = {CONTEXT_ROUTES(CODE_ROW)};
    if (!ROUTE(CONTEXT) || context == current_context(planner))
        return;
    CALL(hand_over, INT(context == SECOND_CONTEXT), INT(routes[ROUTE(CONTEXT)].by_fence));
    planner->now = &planner->contexts[context];
    /* Another context's changes are seen once the object is bound again (OpenGL 4.6, 5.3.3). */
    Bindings *bound = &planner->now->bound;
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        for (Target target = 0; target < TARGET_COUNT; target++)
            if (bound->textures[unit][target] != NO_OBJECT)
                bound->textures[unit][target] = UNKNOWN_OBJECT;
        if (bound->samplers[unit] != NO_OBJECT)
            bound->samplers[unit] = UNKNOWN_OBJECT;
    }
    planner->block_attached = false;
    planner->now->lost_program |= HAS(SHARES_UNIFORMS);
}

void switch_list(Planner *planner, bool open)
{
    const bool deferred = planner->lists == LISTS_CALLED;
    if (open)
        CALL(glNewList, create_object(planner, FN_glGenLists, OBJECT("list")),
             deferred ? ENUM(GL_COMPILE) : ENUM(GL_COMPILE_AND_EXECUTE));
    planner->list_open = open;
    if (!open)
        CALL(glEndList, {0});
    if (!open && deferred && !planner->list_is_decoy)
        CALL(glCallList, OBJECT("list"));
}

void emit(Planner *planner, Call call)
{
    Script *script = planner->script;
    const bool records =
        planner->lists && function_rows[call.function].listed && !script->first_cleanup;
    if (records != planner->list_open)
        switch_list(planner, records);
    APPEND(script->calls, script->call_count, call);
}
