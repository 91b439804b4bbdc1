#include "suite/gl/routes/planner.h"
#include "suite/gl/glsl/portable.h"
#include "suite/util/memory.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include <string.h>

static int find_object(const Script *script, const char *name)
{
    int slot = 0;
    while (slot < script->object_count && strcmp(script->objects[slot], name) != 0)
        slot++;
    return slot;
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

bool is_default_texture(const Scene *scene, int texture)
{
    return takes_route(scene, TEXTURES_DEFAULT) &&
           texture == scene->uniforms[scene->uniform_count - 1].texture;
}

Arg texture_arg(Planner *planner, int texture)
{
    return is_default_texture(planner->scene, texture) ? INT(0) : OBJECT("texture%d", texture);
}

Arg address_of(Arg object)
{
    return (Arg){.kind = ARG_OBJECT_ADDRESS, .number = object.number};
}

bool take_room(const Planner *planner, Limit limit, int amount)
{
    int *used = &planner->script->usage[limit];
    if (amount > planner->caps->limits[limit])
        return false;
    *used = amount > *used ? amount : *used;
    return true;
}

int real_unit(const Planner *planner, int unit)
{
    int shift = unit && ROUTE(BINDING) == BINDING_HIGH_UNITS ? 4 * MAX_UNITS : 0;
    while (shift && !take_room(planner, LIMIT_COMBINED_UNITS, shift + MAX_UNITS))
        shift -= MAX_UNITS;
    return unit + shift;
}

Arg unit_arg(int unit)
{
    if (unit >= MAX_UNITS)
        return INT(GL_TEXTURE0 + unit);
    static const char *const names[MAX_UNITS] = {
        "GL_TEXTURE0",  "GL_TEXTURE1",  "GL_TEXTURE2",  "GL_TEXTURE3",
        "GL_TEXTURE4",  "GL_TEXTURE5",  "GL_TEXTURE6",  "GL_TEXTURE7",
        "GL_TEXTURE8",  "GL_TEXTURE9",  "GL_TEXTURE10", "GL_TEXTURE11",
        "GL_TEXTURE12", "GL_TEXTURE13", "GL_TEXTURE14", "GL_TEXTURE15"};
    return (Arg){.kind = ARG_ENUM, .number = GL_TEXTURE0 + unit, .text = names[unit]};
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

Arg member_name(Planner *planner, const Leaf *leaf)
{
    SCOPED_TEXT name = {};
    write_member_name(&name, planner->scene, leaf);
    const Arg arg = string_arg(planner, text_string(&name));
    return arg;
}

Arg uniform_arg(Planner *planner, Arg program, const char *name)
{
    return (Arg){.kind = ARG_UNIFORM,
                 .number = program.number,
                 .text = string_arg(planner, name).text,
                 .count = ROUTE(INTERFACE) ? portable_location(planner->scene, name) : 0};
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
    return (Arg){.kind = kind,
                 .data = own(planner, allocate(count, arg_item_size(kind))),
                 .count = count,
                 .row_length = row_length};
}

Arg floats_arg(Planner *planner, const float *numbers, int count, int row_length)
{
    const Arg arg = data_arg(planner, ARG_FLOATS, count, row_length);
    memcpy(arg.data, numbers, (size_t)count * sizeof *numbers);
    return arg;
}

Arg words_arg(Planner *planner, const int *numbers, int count)
{
    const Arg arg = data_arg(planner, ARG_WORDS, count, count);
    memcpy(arg.data, numbers, (size_t)count * sizeof *numbers);
    return arg;
}

Arg matrix_arg(Planner *planner, const MatrixData *data)
{
    const Arg arg = data_arg(planner, ARG_FLOATS, 16, 4);
    for (int i = 0; i < 16; i++)
        ((float *)arg.data)[i] = (float)data->number[i];
    return arg;
}

Arg target_arg(const Texture *texture)
{
    return token_arg(targets[texture->target].binding);
}

Arg face_target(const Texture *texture, int layer)
{
    const Arg faces[CUBE_FACES] = {
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_X), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_X),
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_Y), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_Y),
        ENUM(GL_TEXTURE_CUBE_MAP_POSITIVE_Z), ENUM(GL_TEXTURE_CUBE_MAP_NEGATIVE_Z)};
    return texture->target == TARGET_CUBE ? faces[layer] : target_arg(texture);
}

int texture_dimensions(Target target)
{
    return (targets[target].coordinates == 1 ? 1 : 2) + targets[target].arrayed;
}
