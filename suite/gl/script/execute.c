#include "suite/gl/script/execute.h"

#include "suite/gl/script/helpers.h"
#include "suite/gl/translate/transcript.h"
#include "suite/util/clock.h"
#include "suite/util/memory.h"

#include <string.h>

static int find_location(Execution *execution, const Arg *uniform)
{
    const GLuint program = execution->objects[(int)uniform->number];
    int location = -1;
    const Value own = {.number = program}, answer = {.pointer = &location};
    if (uniform->count)
        call_helper(execution, FN_active_location,
                    (const Value[]){own, {.number = uniform->count}, answer});
    else if (uniform->found_in)
        call_helper(execution, FN_listed_location,
                    (const Value[]){own,
                                    {.pointer = (void *)uniform->text},
                                    {.number = uniform->found_in == RESOURCE_LIST},
                                    answer});
    else
        location = execution->driver->gl.GetUniformLocation(program, uniform->text);
    return location;
}

static Value value_of(Execution *execution, const Arg *arg)
{
    Value value = {arg->number, arg->data};
    switch (arg->kind) {
    case ARG_OBJECT:
        value.number = execution->objects[(int)arg->number];
        break;
    case ARG_OBJECT_ADDRESS:
        value.pointer = &execution->objects[(int)arg->number];
        break;
    case ARG_OBJECTS:
        for (int i = 0; i < arg->count; i++) {
            const int slot = ((const int *)arg->data)[i];
            execution->listed[i] = slot == NO_OBJECT ? 0 : execution->objects[slot];
        }
        value.pointer = execution->listed;
        break;
    case ARG_FRAMEBUFFER:
        value.number = driver_frame(execution->driver);
        break;
    case ARG_UNIFORM:
        value.number = find_location(execution, arg);
        break;
    case ARG_OFFSET:
        value.pointer = (void *)(intptr_t)arg->number; // NOLINT(performance-no-int-to-ptr)
        break;
    case ARG_INTEGER:
        value.pointer = execution->integer;
        break;
    case ARG_REAL:
        value.pointer = execution->real;
        break;
    case ARG_SCRATCH:
        value.pointer = execution->scratch;
        break;
    case ARG_FRAME:
        value.pointer = execution->frame;
        break;
    default:
        break;
    }
    return value;
}

static void name_call(Execution *execution, const Call *call)
{
    char name[MAX_FUNCTION_NAME];
    function_name(call->function, &execution->driver->caps, name);
    text_add(execution->message, "%s", name);
    for (int i = 0, named = 0; i < MAX_ARGUMENTS; i++)
        if (call->args[i].text && !strchr(call->args[i].text, '\n'))
            text_add(execution->message, "%s%s", named++ ? ", " : " with ", call->args[i].text);
}

/* Every program goes through the translator, if there is one. */
static DrawStatus call_with_source(Execution *execution, Function helper, Value *values,
                                   Value *source)
{
    Source built;
    Text problem = {};
    const TranslationStatus made = translate_source(source->pointer, &built, &problem);
    DrawStatus status = made == TRANSLATOR_DECLINES ? DRAW_UNSUPPORTED : DRAW_FAILED;
    source->pointer = &built;
    if (made == TRANSLATED)
        status = call_helper(execution, helper, values);
    else if (made == TRANSLATOR_DECLINES || helper == FN_try_build)
        text_add(execution->message, "%s", problem.data);
    else
        text_add(execution->message, "expected the program to build, but %s", problem.data);
    execution->work->failed_builds += made == TRANSLATOR_FAILS;
    source->pointer = nullptr;
    source_free(&built);
    text_free(&problem);
    return status;
}

static DrawStatus make_call(Execution *execution, const Call *call)
{
    Driver *driver = execution->driver;
    Value values[MAX_ARGUMENTS] = {{0}};
    for (int i = 0; i < MAX_ARGUMENTS && call->args[i].kind != ARG_NONE; i++)
        values[i] = value_of(execution, &call->args[i]);
    for (int i = 0; i < 2; i++)
        if (call->args[i].kind == ARG_SOURCE)
            return call_with_source(execution, call->function, values, &values[i]);
    if (function_rows[call->function].kind != OF_GL)
        return call_helper(execution, call->function, values);

    Address *address = &driver->addresses[call->function];
    if (!*address) {
        char name[MAX_FUNCTION_NAME];
        function_name(call->function, &driver->caps, name);
        *address = driver_function(driver, name);
        if (!*address) {
            text_add(execution->message, "expected the driver to have %s, observed none", name);
            return DRAW_FAILED;
        }
    }
    execution->work->draws += function_draws(call->function);
    const GLuint result = call_function(call->function, *address, values);
    if (call->result.kind)
        execution->objects[(int)call->result.number] = result;
    return DRAWN;
}

/* One time through a script. glGetError waits for the driver's thread, or for its host, so a first
 * pass asks only now and then. If that meets an error, a careful one finds the call. */
typedef struct {
    bool careful;
    int heard;    /* KHR_debug has already told of the calls before this one */
    int made;     /* of the calls */
    GLenum error; /* the first that nobody asked for */
} Pass;

static void describe_error(Execution *execution, const Call *call, const Pass *pass)
{
    text_free(execution->message);
    text_add(execution->message, "expected no GL error, observed ");
    describe_value(execution->message, VALUE_TOKEN, pass->error);
    text_add(execution->message, " from ");
    if (pass->careful)
        name_call(execution, call);
    else
        text_add(execution->message, "a call that did not raise it again");
    text_add(execution->message, "\n");
}

static bool error_is_kept(const Script *script, int index)
{
    return index + 1 < script->call_count && script->calls[index + 1].function == FN_keep_error;
}

static bool may_be_refused(const Script *script, int index)
{
    const Function function = script->calls[index].function;
    return error_is_kept(script, index) || function == FN_keep_error || function == FN_try_build;
}

/* An error must not pass for a later call's, stay behind in a context, or let the first draw crash
 * on what was never set up. */
static bool needs_clean_slate(const Script *script, int index, bool has_drawn)
{
    return index == script->call_count || may_be_refused(script, index) ||
           script->calls[index].function == FN_hand_over ||
           (!has_drawn && function_draws(script->calls[index].function));
}

static DrawStatus make_calls(Execution *execution, const Script *script, Pass *pass)
{
    Driver *driver = execution->driver;
    bool in_primitive = false; /* where glGetError is an error itself */
    bool has_drawn = false;
    for (int i = 0; i < script->call_count; i++) {
        const Call *call = &script->calls[i];
        driver->asks_for_error = i < pass->heard || may_be_refused(script, i);
        const DrawStatus status = make_call(execution, call);
        pass->made++;
        has_drawn |= function_draws(call->function);
        in_primitive = call->function == FN_glBegin || (in_primitive && call->function != FN_glEnd);
        const bool asks =
            !error_is_kept(script, i) && !in_primitive &&
            (pass->careful || status != DRAWN || needs_clean_slate(script, i + 1, has_drawn));
        const GLenum error = asks ? driver->gl.GetError() : GL_NO_ERROR;
        execution->work->error_checks += asks + (call->function == FN_keep_error);
        if (error && !pass->error) {
            pass->error = error;
            describe_error(execution, call, pass);
        }
        /* A refused enumerant leaves the objects sound, and what follows is still worth seeing. */
        if (error && (error != GL_INVALID_ENUM || !pass->careful))
            return DRAW_FAILED;
        if (status != DRAWN)
            return pass->error ? DRAW_FAILED : status;
    }
    return pass->error ? DRAW_ERRED : DRAWN;
}

/* `execution` is a copy, so that each pass starts with no objects. */
static DrawStatus make_pass(Execution execution, const Script *script, Pass *pass)
{
    Driver *driver = execution.driver;
    restart_transcript();
    if (!driver->addresses)
        driver->addresses = allocate(FUNCTION_LIMIT, sizeof *driver->addresses);
    return make_calls(&execution, script, pass);
}

/* An error that does not come again stays a failure, in the words of the first pass. */
static DrawStatus find_erring_call(Execution execution, const Script *script, const Pass *first)
{
    Driver *driver = execution.driver;
    const Api api = driver->caps.api;
    if (first->made < script->call_count || first->error != GL_INVALID_ENUM)
        driver_forget_context(driver);
    if (!driver_use(driver, api)->available)
        return DRAW_FAILED;
    Text *message = execution.message, said = {};
    execution.message = &said;
    text_free(&execution.observed->log);
    Pass second = {.careful = true, .heard = first->made};
    const DrawStatus status = make_pass(execution, script, &second);
    if (second.error)
        EXCHANGE(Text, *message, said);
    text_free(&said);
    return second.error ? status : DRAW_FAILED;
}

DrawStatus run_script(Driver *driver, const Script *script, Frame frame, Observed *observed,
                      Work *work, Text *message)
{
    Execution execution = {driver, observed, work, message, .integer = {-1}, .real = {-1}};
    execution.frame = frame;
    const double start = cpu_seconds();
    const int failed_builds = work->failed_builds;
    Pass pass = {.careful = driver->last_script_erred};
    DrawStatus status = make_pass(execution, script, &pass);
    if (pass.error && !pass.careful) {
        work->failed_builds = failed_builds; /* the error may have caused them */
        status = find_erring_call(execution, script, &pass);
    }
    work->driver_seconds += cpu_seconds() - start;
    /* A script that stopped half-way has left state behind, and the context may be lost. */
    if (status != DRAWN && status != DRAW_ERRED)
        driver_forget_context(driver);
    driver->last_script_erred = pass.error;
    return status;
}

DrawStatus try_source(Driver *driver, const Source *source, Work *work, Text *log)
{
    Observed observed = {};
    Execution execution = {driver, &observed, work, .message = &observed.log};
    int built = 0;
    Value values[] = {{.pointer = (void *)source}, {.pointer = &built}};
    const double start = cpu_seconds();
    const DrawStatus status = call_with_source(&execution, FN_try_build, values, values);
    work->driver_seconds += cpu_seconds() - start;
    if (log)
        text_add(log, "%s", text_string(&observed.log));
    observed_free(&observed);
    return built || status == DRAW_UNSUPPORTED ? status : DRAW_FAILED;
}
