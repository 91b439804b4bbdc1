/* Runs the helpers of embedded/, which reach GL and report trouble in a reproducer's terms. */
#include "suite/gl/script/helpers.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Execution *running;
static DrawStatus outcome;

#define GL(result, name, ...) ((result (*)(__VA_ARGS__))driver_function(running->driver, #name))

[[gnu::format(printf, 1, 2)]] static void fail(const char *format, ...)
{
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_add_printable(running->message, text, strlen(text));
    outcome = DRAW_FAILED;
}

static void unsupported(const char *reason)
{
    text_add(running->message, "%s", reason);
    outcome = DRAW_UNSUPPORTED;
}

static void make_current(int second)
{
    if (!driver_switch_context(running->driver, second, running->message))
        outcome = DRAW_FAILED;
}

#include "suite/gl/script/embedded/compile_and_link.h"
#include "suite/gl/script/embedded/member_property.h"

#include "suite/gl/script/embedded/active_location.h"
#include "suite/gl/script/embedded/build_program.h"
#include "suite/gl/script/embedded/check_framebuffer.h"
#include "suite/gl/script/embedded/hand_over.h"
#include "suite/gl/script/embedded/link_program.h"
#include "suite/gl/script/embedded/listed_location.h"
#include "suite/gl/script/embedded/load_spirv.h"
#include "suite/gl/script/embedded/query_block_size.h"
#include "suite/gl/script/embedded/query_member.h"
#include "suite/gl/script/embedded/query_sampler_type.h"
#include "suite/gl/script/embedded/reload_binary.h"
#include "suite/gl/script/embedded/store_member.h"
#include "suite/gl/script/embedded/try_build.h"
#include "suite/gl/script/embedded/write_mapped.h"
#include "suite/gl/script/embedded/write_mapped_by_name.h"
#include "suite/gl/script/embedded/write_mapped_whole.h"
#include "suite/gl/script/embedded/write_persistently.h"

static const struct source *to_build(const Source *source)
{
    static struct source listed;
    listed = (struct source){.load = source->spirv ? load_spirv : nullptr};
    for (int i = 0, count = 0; i < STAGE_COUNT; i++) {
        const Stage stage = pipeline_order[i];
        if (!source->shaders[stage].length)
            continue;
        listed.types[count] = (int)stages[stage].shader;
        listed.stages[count] = stages[stage].name;
        listed.texts[count++] = source->shaders[stage].data;
    }
    for (int i = 0; source->attributes[i]; i++)
        listed.attributes[i] = source->attributes[i];
    running->work->programs++;
    return &listed;
}

static void build_cached_program(int *program, const Source *source)
{
    Driver *driver = running->driver;
    Text shaders = {};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        text_add(&shaders, "%s\f", text_string(&source->shaders[stage]));
    CachedProgram *slot = driver->programs;
    bool cached = false;
    for (int i = 0; i < CACHED_PROGRAMS && !cached; i++) {
        CachedProgram *other = &driver->programs[i];
        cached = other->name && strcmp(other->shaders.data, shaders.data) == 0;
        if (cached || other->last_use < slot->last_use)
            slot = other;
    }
    text_free(&slot->shaders);
    slot->shaders = shaders;
    if (!cached) {
        GL(void, glDeleteProgram, int)(slot->name);
        build_program(&slot->name, to_build(source));
    }
    slot->last_use = ++driver->program_uses;
    *program = slot->name;
}

/* The twin that must build comes first, and only its log is of interest. */
static void try_build_and_keep_log(const Source *source, int *built)
{
    Text *log = &running->observed->log;
    try_build(to_build(source), built);
    if (!*built && !log->length)
        text_add_printable(log, build_log, strnlen(build_log, sizeof build_log));
}

static void keep(int step, double answer)
{
    running->observed->answers[step] = answer;
    /* A query that writes nothing must not pass on the answer before it. */
    running->integer[0] = -1;
    running->real[0] = -1;
}

DrawStatus call_helper(Execution *execution, Function helper, const Value *values)
{
#define I(n) ((int)values[n].number)
#define P(n) (values[n].pointer)
#define RUN(name, call)                                                                            \
    case FN_##name:                                                                                \
        (call);                                                                                    \
        break
    running = execution;
    outcome = DRAWN;
    switch (helper) {
        RUN(build_program, build_cached_program(P(0), P(1)));
        RUN(link_program, link_program(I(0), to_build(P(1))));
        RUN(try_build, try_build_and_keep_log(P(0), P(1)));
        RUN(reload_binary, reload_binary(P(0)));
        RUN(check_framebuffer, check_framebuffer());
        RUN(store_member, store_member(I(0), I(1), I(2), P(3), I(4), I(5), I(6), P(7)));
        RUN(write_mapped, write_mapped(I(0), I(1), I(2), I(3), P(4)));
        RUN(write_mapped_whole, write_mapped_whole(I(0), I(1), P(2)));
        RUN(write_mapped_by_name, write_mapped_by_name(I(0), I(1), I(2), P(3)));
        RUN(write_persistently, write_persistently(I(0), I(1), P(2)));
        RUN(hand_over, hand_over(I(0), I(1)));
        RUN(query_sampler_type, query_sampler_type(I(0), P(1), P(2)));
        RUN(query_member, query_member(I(0), I(1), P(2), I(3), P(4)));
        RUN(query_block_size, query_block_size(I(0), I(1), P(2), P(3)));
        RUN(active_location, *(int *)P(2) = active_location(I(0), I(1)));
        RUN(listed_location, *(int *)P(3) = listed_location(I(0), P(1), I(2)));
        RUN(keep_error, keep(I(0), execution->driver->gl.GetError()));
        RUN(keep_integer, keep(I(0), execution->integer[0]));
        RUN(keep_real, keep(I(0), execution->real[0]));
    default:
        break;
    }
    execution->work->failed_builds +=
        outcome == DRAW_FAILED && (helper == FN_build_program || helper == FN_link_program);
    return outcome;
}
