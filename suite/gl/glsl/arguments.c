#include "suite/gl/glsl/arguments.h"

const OperandInfo operands[OPERAND_COUNT] = {
    [OPERAND_X] = {"P.x", "x", 1},
    [OPERAND_Y] = {"P.y", "y", 1},
    [OPERAND_Z] = {"P.z", "z", 1},
    [OPERAND_W] = {"P.w", "w", 1},
    [OPERAND_REFERENCE] = {"reference", "reference", 1},
    [OPERAND_LOD] = {"lod", "lod", 1},
    [OPERAND_BIAS] = {"bias", "bias", 1},
    [OPERAND_DX] = {"dPdx", "dPdx", 4},
    [OPERAND_DY] = {"dPdy", "dPdy", 4},
    [OPERAND_OFFSET] = {"shift", "shift", 2},
};

const char *argument(const Arguments *arguments, Operand operand)
{
    return arguments->of[operand].length ? arguments->of[operand].data : operands[operand].input;
}

void write_position(Text *out, const Arguments *arguments)
{
    size_t changed = 0;
    for (Operand operand = OPERAND_X; operand <= OPERAND_W; operand++)
        changed += arguments->of[operand].length;
    if (arguments->position.length)
        text_add(out, "%s", arguments->position.data);
    else if (changed)
        text_add(out, "vec4(%s, %s, %s, %s)", argument(arguments, OPERAND_X),
                 argument(arguments, OPERAND_Y), argument(arguments, OPERAND_Z),
                 argument(arguments, OPERAND_W));
    else
        text_add(out, "P");
}

void write_variable_offset(Text *out, const Arguments *arguments)
{
    text_add(out, "ivec2(floor(%s + 0.5))", argument(arguments, OPERAND_OFFSET));
}

void arguments_free(Arguments *arguments)
{
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++)
        text_free(&arguments->of[operand]);
    text_free(&arguments->position);
    text_free(&arguments->offset);
}

/* One argument on its way into the variable `name`, which `read` then gets it back from. */
typedef struct {
    Text *out, *read, *after;
    const char *result, *name, *precision, *own, *decoy;
    Scalar scalar;
    int width;
} Held;

static void hold_swizzled(const Held *held)
{
    const char *type = type_name(held->scalar, 1, 4), *own = held->own, *decoy = held->decoy;
    text_add(held->out, "%s%s %s = ", held->precision, type, held->name);
    if (held->width == 4)
        text_add(held->out, "%s.wzxy;\n", own);
    else if (held->width == 2)
        text_add(held->out, "%s(%s.y, %s, %s.x);\n", type, own, decoy, own);
    else
        text_add(held->out, "%s(%s, %s, %s, %s);\n", type, decoy, decoy, own, decoy);
    text_add(held->read, "%s.%s", held->name,
             held->width == 4   ? "zwyx"
             : held->width == 2 ? "wx"
                                : "z");
}

static void declare_array(const Held *held)
{
    const char *name = held->name;
    text_add(held->out, "%s%s %s[3];\n%s[0] = %s[2] = %s;\n%s[1] = %s;\n", held->precision,
             type_name(held->scalar, 1, held->width), name, name, name, held->decoy, name,
             held->own);
}

static void hold_in_array(const Held *held)
{
    declare_array(held);
    text_add(held->read, "%s[1]", held->name);
}

static void hold_under_uniform_index(const Held *held)
{
    declare_array(held);
    text_add(held->read, "%s[", held->name);
    write_hidden_index(held->read, 1);
    text_add(held->read, "]");
}

/* A vector is a column of a matrix, and all else is picked from a vector. */
static void hold_in_components(const Held *held)
{
    const char *name = held->name, *decoy = held->decoy;
    const char *type = type_name(held->scalar, held->width == 4 ? 3 : 1, held->width == 1 ? 3 : 4);
    text_add(held->out, "%s%s %s = %s(%s, %s", held->precision, type, name, type, decoy, held->own);
    text_add(held->out, held->width == 2 ? ");\n" : ", %s);\n", decoy);
    if (held->width == 2)
        text_add(held->read, "ivec2(%s[zero + 2], %s[3 - zero])", name, name);
    else
        text_add(held->read, "%s[int(zero == 0)]", name);
}

/* A compiler may make the sign a modifier of the lookup's operand. */
static void hold_negated(const Held *held)
{
    const char *type = type_name(held->scalar, 1, held->width);
    text_add(held->out, "%s%s %s = %s(zero - 1) * %s;\n", held->precision, type, held->name, type,
             held->own);
    text_add(held->read, "(-%s)", held->name);
}

/* An argument that is evaluated twice, or not at all, moves the result by 1. */
static void hold_under_counter(const Held *held)
{
    declare_array(held);
    text_add(held->out, "int %s_index = 1;\n", held->name);
    text_add(held->read, "%s[%s_index++]", held->name, held->name);
    text_add(held->after, "%s += float(%s_index - 2);\n", held->result, held->name);
}

static void hold_in_struct(const Held *held)
{
    const char *name = held->name, *type = type_name(held->scalar, 1, held->width);
    text_add(held->out, "struct Of_%s { %s%s before, own; };\nOf_%s %s = Of_%s(%s, %s);\n", name,
             held->precision, type, name, name, name, held->decoy, held->own);
    text_add(held->read, "%s.own", name);
}

static void (*const holders[ROUTE_COUNT])(const Held *) = {HELD_OPERANDS_ROUTES(CODE_ITEM)};

/* A component of a constant, and an element at a constant index, are constant expressions too
 * (GLSL 4.60, 4.3.3). Four offsets stand in an array of their own. */
static void hold_constant_offsets(const Shader *shader, const Lookup *lookup, Text *read,
                                  const char *name)
{
    const bool flat = targets[lookup_target(shader->scene, lookup)].coordinates == 1;
    const int (*offsets)[2] = lookup->offsets, x = offsets[0][0], y = flat ? x ^ 1 : offsets[0][1];
    text_add(read, "%s_offset", name);
    if (offset_count(&lookup->builtin) == 4) {
        text_add(shader->out, "const ivec2 %s[4] = ivec2[4](", read->data);
        for (int i = 0; i < 4; i++)
            text_add(shader->out, "ivec2(%d, %d)%s", offsets[i][0], offsets[i][1],
                     i < 3 ? ", " : ");\n");
    } else if (takes_route(shader->scene, OPERANDS_SWIZZLED)) {
        text_add(shader->out, "const ivec4 %s = ivec4(%d, %d, %d, %d);\n", read->data, y, ~x, ~y,
                 x);
        text_add(read, flat ? ".w" : ".wx");
    } else {
        text_add(shader->out, "const ivec2 %s[2] = ivec2[2](ivec2(%d, %d), ivec2(%d, %d));\n",
                 read->data, ~x, ~y, x, y);
        text_add(read, flat ? "[1].x" : "[1]");
    }
}

void hold_arguments(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                    const char *name, Text *after)
{
    const Scene *scene = shader->scene;
    if (!holders[scene->route[ROUTE_OPERANDS]])
        return;
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++) {
        const bool whole = operand == OPERAND_X, integer = operand == OPERAND_OFFSET;
        if (!takes_operand(scene, lookup, operand) || (operand <= OPERAND_W && !whole))
            continue;
        Text own = {}, decoy = {}, variable = {};
        Text *read = whole     ? &arguments->position
                     : integer ? &arguments->offset
                               : &arguments->of[operand];
        if (whole || integer)
            (whole ? write_position : write_variable_offset)(&own, arguments);
        else
            text_add(&own, "%s", argument(arguments, operand));
        text_add(&decoy, integer ? "-1 - %s" : "%s + 1.375", own.data);
        text_add(&variable, "%s_%s", name, whole ? "P" : operands[operand].local);
        text_free(read);
        holders[scene->route[ROUTE_OPERANDS]](&(Held){
            shader->out, read, after, name, variable.data, operand_precision(scene), own.data,
            decoy.data, integer ? SCALAR_INT : SCALAR_FLOAT, whole ? 4 : operands[operand].width});
        text_free(&own);
        text_free(&decoy);
        text_free(&variable);
    }
    if (offset_count(&lookup->builtin))
        hold_constant_offsets(shader, lookup, &arguments->offset, name);
}
