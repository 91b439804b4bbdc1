#include "suite/gl/planner.h"
#include "suite/util/memory.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void emit(Planner *planner, Call call)
{
    APPEND(planner->script->calls, planner->script->call_count, call);
}

static int find_object(const Script *script, const char *name)
{
    int slot = 0;
    while (slot < script->object_count && strcmp(script->objects[slot], name) != 0)
        slot++;
    return slot;
}

bool has_object(const Planner *planner, const char *name)
{
    return find_object(planner->script, name) < planner->script->object_count;
}

Arg object_arg(Planner *planner, ArgKind kind, const char *format, ...)
{
    Script *script = planner->script;
    char name[sizeof script->objects[0]] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);

    const int slot = find_object(script, name);
    assert(slot < MAX_OBJECTS);
    if (slot == script->object_count)
        memcpy(script->objects[script->object_count++], name, sizeof name);
    return (Arg){.kind = kind, .number = slot};
}

Arg token_arg(int token)
{
    const char *name = token_name(token);
    return (Arg){.kind = name ? ARG_ENUM : ARG_INT, .number = token, .text = name};
}

static void *own(Planner *planner, void *block)
{
    APPEND(planner->script->owned, planner->script->owned_count, block);
    return block;
}

Arg string_arg(Planner *planner, const char *string)
{
    char *copy = own(planner, duplicate(string, (int)strlen(string) + 1, 1));
    return (Arg){.kind = ARG_STRING, .text = copy, .data = copy};
}

Arg uniform_arg(Planner *planner, const char *program, const char *name)
{
    Arg arg = object_arg(planner, ARG_UNIFORM, "%s", program);
    arg.text = string_arg(planner, name).text;
    return arg;
}

Arg source_arg(Planner *planner, Source source)
{
    Script *script = planner->script;
    assert(script->source_count < MAX_SOURCES);
    script->sources[script->source_count] = source;
    const int index = script->source_count++;
    return (Arg){.kind = ARG_SOURCE, .number = index, .data = &script->sources[index]};
}

Arg data_arg(Planner *planner, ArgKind kind, int count, int row_length)
{
    const size_t item_size = kind == ARG_ZEROS ? 1 : kind == ARG_SHORTS ? 2 : 4;
    return (Arg){.kind = kind,
                 .data = own(planner, allocate(count, item_size)),
                 .count = count,
                 .row_length = row_length};
}

Arg matrix_arg(Planner *planner, const MatrixData *listing)
{
    const Arg arg = data_arg(planner, ARG_FLOATS, 16, 4);
    memcpy(arg.data, listing->number, sizeof listing->number);
    return arg;
}

void script_free(Script *script)
{
    for (int i = 0; i < script->owned_count; i++)
        free(script->owned[i]);
    for (int i = 0; i < script->source_count; i++)
        source_free(&script->sources[i]);
    free(script->owned);
    free(script->calls);
    free(script);
}

void probe_pixel(const Scene *scene, int probe, int *x, int *y)
{
    const int cell = scene->kind == SCENE_PICTURE ? 1 : 2;
    *x = cell * (probe % GRID_SIZE);
    *y = cell * (probe / GRID_SIZE);
}
