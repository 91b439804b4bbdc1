#include "suite/gl/glsl/calls.h"

#include "suite/gl/glsl/arguments.h"
#include "suite/gl/glsl/samplers.h"

#include <math.h>
#include <string.h>

static const struct {
    bool as_expression, from_uniform;
    bool as_integer; /* a whole number is left to be converted (GLSL 1.20, 4.1.10) */
} literals[ROUTE_COUNT] = {LITERAL_OPERANDS_ROUTES(CODE_ROW)};

static void write_builtin(Text *out, const Scene *scene, const Lookup *lookup, const char *sampler,
                          const Arguments *arguments)
{
    const TargetInfo *target = &targets[lookup_target(scene, lookup)];
    Text position = {}, offset = {};
    write_position(&position, arguments);
    if (arguments->offset.length)
        text_add(&offset, "%s", arguments->offset.data);
    else if (lookup->builtin.takes & TAKES_VARIABLE_OFFSET)
        write_variable_offset(&offset, arguments);
    const CallText call = {.sampler = sampler,
                           .position = position.data,
                           .reference = argument(arguments, OPERAND_REFERENCE),
                           .lod = argument(arguments, OPERAND_LOD),
                           .bias = argument(arguments, OPERAND_BIAS),
                           .dx = argument(arguments, OPERAND_DX),
                           .dy = argument(arguments, OPERAND_DY),
                           .offset = offset.data,
                           .offsets = lookup->offsets};
    if (scene->uniforms[lookup->uniform].plain)
        text_add(out, "texture%s(%s, %s%s)",
                 apis[scene->api].legacy ? target->sampler + strlen("sampler") : "", sampler,
                 position.data, leading_components(target->coordinates + target->arrayed));
    else
        write_call(out, &lookup->builtin, lookup_target(scene, lookup), &call);
    text_free(&position);
    text_free(&offset);
}

static void write_as_vec4(Text *out, const Scene *scene, const Lookup *lookup, const char *sampler,
                          const Arguments *arguments)
{
    static const char *const padding[] = {"", "", ", 0, 0", ", 0", ""};
    text_add(out, "vec4(");
    write_builtin(out, scene, lookup, sampler, arguments);
    text_add(out, "%s)", padding[result_width(&lookup->builtin, lookup_target(scene, lookup))]);
}

void write_lookup_call(Text *out, const Scene *scene, const Lookup *lookup)
{
    Text sampler = {};
    write_sampler(&sampler, scene, lookup->uniform);
    write_builtin(out, scene, lookup, sampler.data, &(Arguments){});
    text_free(&sampler);
}

void write_idle_lookup(Text *out, const Scene *scene)
{
    const Lookup *own =
        &scene->lookups[any_route(scene->route, INDEXED) ? 0 : scene->lookup_count - 1];
    const Lookup idle = {*find_builtin(scene->api, lookup_target(scene, own), RESULT_FLOAT, 0),
                         .uniform = own->uniform};
    Text sampler = {};
    Arguments arguments = {};
    write_uniform_name(&sampler, scene, own->uniform);
    text_add(&arguments.position, "vec4(0.5)");
    text_add(&arguments.of[OPERAND_REFERENCE], "0.5");
    write_as_vec4(out, scene, &idle, sampler.data, &arguments);
    arguments_free(&arguments);
    text_free(&sampler);
}

static bool samplers_match(const Uniform *a, const Uniform *b)
{
    return a->target == b->target && a->plain == b->plain;
}

/* The first lookup that differs from this one in its sampler at most, or NO_OBJECT. */
static int first_alike(const Scene *scene, const Lookup *lookup)
{
    for (int i = 0; i < scene->lookup_count; i++) {
        const Lookup *other = &scene->lookups[i];
        if (other->builtin.name == lookup->builtin.name &&
            (!takes_route(scene, HOLDER_STRUCT_PARAMETER) ||
             other->uniform % 2 == lookup->uniform % 2) &&
            (!takes_route(scene, HOLDER_ARRAY_PARAMETER) || other->uniform == lookup->uniform) &&
            samplers_match(&scene->uniforms[other->uniform], &scene->uniforms[lookup->uniform]) &&
            memcmp(other->offsets, lookup->offsets, sizeof lookup->offsets) == 0)
            return i;
    }
    return NO_OBJECT;
}

static bool is_guest(const Shader *shader)
{
    return shader->stage != shader->scene->stage;
}

/* A guest stage may lack an overload, so it calls the built-ins itself. */
static bool passes_samplers(const Shader *shader)
{
    return any_route(shader->scene->route, PASSES_SAMPLERS) && !is_guest(shader);
}

/* Gives in `sampler` what the function calls the sampler. */
static void write_holding_parameter(const Shader *shader, int uniform, Text *sampler)
{
    if (takes_route(shader->scene, HOLDER_STRUCT_PARAMETER)) {
        text_add(shader->out, "Lamp lamp");
        text_add(sampler, "lamp.map%d", uniform % 2);
        return;
    }
    const bool in_array = takes_route(shader->scene, HOLDER_ARRAY_PARAMETER);
    write_sampler_type(shader, uniform);
    text_add(shader->out, in_array ? " held[%d]" : " map", shader->scene->uniform_count);
    text_add(sampler, in_array ? "held[%d]" : "map", uniform);
}

void write_call_functions(const Shader *shader, bool with_bodies)
{
    const Scene *scene = shader->scene;
    Text *out = shader->out;
    if (literals[scene->route[ROUTE_OPERANDS]].as_expression)
        text_add(out, "const float two = 2.0;\n");
    for (int i = 0; i < scene->lookup_count && passes_samplers(shader); i++) {
        const Lookup *lookup = &scene->lookups[i];
        if (first_alike(scene, lookup) != i)
            continue;
        text_add(out, "vec4 look_up%d(", i);
        Text sampler = {};
        write_holding_parameter(shader, lookup->uniform, &sampler);
        text_add(out, ", %svec4 P", operand_precision(scene));
        for (Operand operand = OPERAND_REFERENCE; operand < OPERAND_COUNT; operand++)
            if (takes_operand(scene, lookup, operand))
                text_add(out, ", %s%s %s", operand_precision(scene),
                         float_type(1, operands[operand].width), operands[operand].input);
        text_add(out, with_bodies ? ")\n{\n    return " : ");\n");
        if (with_bodies) {
            write_as_vec4(out, scene, lookup, sampler.data, &(Arguments){});
            text_add(out, ";\n}\n");
        }
        text_free(&sampler);
    }
}

static void write_function_call(Text *out, const Scene *scene, const Lookup *lookup,
                                const Arguments *arguments)
{
    text_add(out, "look_up%d(", first_alike(scene, lookup));
    if (takes_route(scene, HOLDER_STRUCT_PARAMETER))
        text_add(out, "lamps[%d]", lookup->uniform / 2);
    else if (takes_route(scene, HOLDER_ARRAY_PARAMETER))
        text_add(out, "maps");
    else
        write_sampler(out, scene, lookup->uniform);
    text_add(out, ", ");
    write_position(out, arguments);
    for (Operand operand = OPERAND_REFERENCE; operand < OPERAND_COUNT; operand++)
        if (takes_operand(scene, lookup, operand))
            text_add(out, ", %s", argument(arguments, operand));
    text_add(out, ")");
}

/* The loop takes in the sampler's neighbours too. */
static void write_sampler_loop(Text *out, const Scene *scene, const Lookup *lookup,
                               const Arguments *arguments, const char *name)
{
    const int own = lookup->uniform;
    text_add(out, "vec4 %s = vec4(0.0);\nfor (int k = %d; k < %d; k++) {\n    vec4 seen = ", name,
             own ? own - 1 : 0, own + 1 < scene->uniform_count ? own + 2 : own + 1);
    write_as_vec4(out, scene, lookup, "maps[k]", arguments);
    text_add(out, ";\n    %s = k == zero + %d ? seen : %s;\n}\n", name, own, name);
}

static void declare_call(const Shader *shader, const Lookup *lookup, const Arguments *arguments,
                         const char *name)
{
    const Scene *scene = shader->scene;
    if (any_route(scene->route, LOOPS_OVER_SAMPLERS)) {
        write_sampler_loop(shader->out, scene, lookup, arguments, name);
        return;
    }
    Text sampler = {};
    write_sampler(&sampler, scene, lookup->uniform);
    text_add(shader->out, "vec4 %s = ", name);
    if (passes_samplers(shader) && first_alike(scene, lookup) != NO_OBJECT)
        write_function_call(shader->out, scene, lookup, arguments);
    else
        write_as_vec4(shader->out, scene, lookup, sampler.data, arguments);
    text_add(shader->out, ";\n");
    text_free(&sampler);
}

static void write_literal(Text *out, const Scene *scene, const Probe *probe, Operand operand)
{
    const bool as_expression = literals[scene->route[ROUTE_OPERANDS]].as_expression;
    double value[4];
    const int width = operand_value(scene, probe, operand, value);
    const bool from_uniform = literals[scene->route[ROUTE_OPERANDS]].from_uniform;
    if (literals[scene->route[ROUTE_OPERANDS]].as_integer && width == 1 &&
        value[0] == trunc(value[0]) && fabs(value[0]) < 0x1p14) {
        text_add(out, "%d", (int)value[0]);
        return;
    }
    text_add(out, "%s", as_expression ? "(two * " : from_uniform ? "(float(zero) + " : "");
    if (width > 1)
        text_add(out, "vec%d(", width);
    for (int i = 0; i < width; i++) {
        text_add(out, "%s", i ? ", " : "");
        write_float(out, as_expression ? value[i] / 2 : value[i]);
    }
    text_add(out, "%s%s", width > 1 ? ")" : "", as_expression || from_uniform ? ")" : "");
}

/* The operand that is the reference. A query has none, and this gives one that moves its answer. */
static Operand telling_operand(const Scene *scene, const Lookup *lookup)
{
    const int component = reference_component(scene, lookup);
    if (scene->uniforms[lookup->uniform].plain)
        return OPERAND_X;
    if (builtin_compares(&lookup->builtin))
        return component < 0 ? OPERAND_REFERENCE : (Operand)component;
    return lookup->builtin.result == RESULT_SIZE ? OPERAND_LOD : OPERAND_X;
}

static Arguments site_arguments(const Scene *scene, const Site *site)
{
    const Operand telling = telling_operand(scene, site->lookup);
    const bool from_block =
        scene->kind == SCENE_BLOCK && telling != OPERAND_X && telling != OPERAND_LOD;
    const char *own = from_block ? "reference" : operands[telling].input;
    Arguments arguments = {};
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++) {
        Text *text = &arguments.of[operand];
        if (is_literal(scene, site, operand))
            write_literal(text, scene, site->literals, operand);
        else if (operand == telling && scene->route[ROUTE_FLOW])
            text_add(text, "(%s + drift)", own);
        else if (operand == telling && from_block)
            text_add(text, "%s", own);
    }
    return arguments;
}

/* Another value for an operand, far enough off to change an answer. */
static void write_decoy(Text *out, const Scene *scene, const Lookup *lookup, Operand operand,
                        const char *own)
{
    const Target target = lookup_target(scene, lookup);
    const int coordinates = targets[target].coordinates;
    if ((int)operand < coordinates)
        text_add(out, "%s + %d.375", own, target == TARGET_RECT);
    else if (operand == OPERAND_LOD || (targets[target].arrayed && (int)operand == coordinates))
        text_add(out, "abs(%s - 1.0)", own);
    else if (operand == OPERAND_DX || operand == OPERAND_DY)
        text_add(out, "2.0 * %s + 0.25", own);
    else if (operand == OPERAND_OFFSET)
        text_add(out, "-1.0 - %s", own);
    else
        text_add(out, "%s + 2.0", own);
}

/* Gives each operand two variables: one for the lookup and all twins but one, and one for that
 * twin. `twin` decides which of the two has the decoy. */
static void declare_twin_operands(const Shader *shader, const Lookup *lookup, Arguments *arguments)
{
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++) {
        if (!takes_operand(shader->scene, lookup, operand))
            continue;
        const char *own = argument(arguments, operand), *local = operands[operand].local;
        Text decoy = {};
        write_decoy(&decoy, shader->scene, lookup, operand, own);
        for (int i = 0; i < 2; i++)
            text_add(shader->out, "%s%s %s%d = twin %s %d ? %s : %s;\n",
                     operand_precision(shader->scene), float_type(1, operands[operand].width),
                     local, i, i ? "==" : "!=", (int)operand + 1, own, decoy.data);
        text_free(&decoy);
        text_free(&arguments->of[operand]);
        text_add(&arguments->of[operand], "%s0", local);
    }
}

/* Returns the number of the next twin. */
static int declare_twin(const Shader *shader, const Lookup *lookup, const Arguments *arguments,
                        int number, Text *choice)
{
    Text name = {};
    text_add(&name, "twin%d", number);
    declare_call(shader, lookup, arguments, name.data);
    text_add(choice, "own = twin == %d ? %s : own;\n", number, name.data);
    text_free(&name);
    return number + 1;
}

/* Twins that differ in a constant can never be right. The compiler does not know that no probe
 * asks for them. */
static void declare_twins(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                          Text *choice)
{
    const Scene *scene = shader->scene;
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++) {
        if (!takes_operand(scene, lookup, operand))
            continue;
        Arguments differing = *arguments;
        Text local = {};
        text_add(&local, "%s1", operands[operand].local);
        differing.of[operand] = local;
        declare_twin(shader, lookup, &differing, (int)operand + 1, choice);
        text_free(&local);
    }
    int number = OPERAND_COUNT + 1;
    const int offsets = offset_count(&lookup->builtin);
    const int axes = targets[lookup_target(scene, lookup)].coordinates == 1 ? 1 : 2;
    for (int i = 0; i < (offsets == 1 ? axes : offsets); i++) {
        Lookup shifted = *lookup;
        shifted.offsets[i % offsets][i % axes] ^= 1;
        number = declare_twin(shader, &shifted, arguments, number, choice);
    }
    for (int i = 1; i < scene->uniform_count; i++) {
        Lookup moved = *lookup;
        moved.uniform = (lookup->uniform + i) % scene->uniform_count;
        if (samplers_match(&scene->uniforms[moved.uniform], &scene->uniforms[lookup->uniform])) {
            declare_twin(shader, &moved, arguments, number, choice);
            break;
        }
    }
}

typedef void TwinOrder(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                       Text *choice);

static void call_after_twins(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                             Text *choice)
{
    declare_twins(shader, lookup, arguments, choice);
    declare_call(shader, lookup, arguments, "own");
}

static void call_before_twins(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                              Text *choice)
{
    declare_call(shader, lookup, arguments, "own");
    declare_twins(shader, lookup, arguments, choice);
}

static TwinOrder *const orders[ROUTE_COUNT] = {TWINS_ROUTES(CODE_ITEM)};

static void write_with_twins(const Shader *shader, const Lookup *lookup, Arguments *arguments,
                             const char *name)
{
    Text body = {}, choice = {};
    Shader inner = *shader;
    inner.out = &body;
    text_add(&body, "int twin = int(turn.y + 0.5);\n");
    declare_twin_operands(&inner, lookup, arguments);
    orders[shader->scene->route[ROUTE_TWINS]](&inner, lookup, arguments, &choice);
    text_add(&body, "%s%s = own;\n", text_string(&choice), name);
    text_add(shader->out, "vec4 %s;\n{\n", name);
    text_add_indented(shader->out, "    ", body.data);
    text_add(shader->out, "}\n");
    text_free(&body);
    text_free(&choice);
}

static void keep_components(Text *out, unsigned components, const char *name)
{
    text_add(out, "%s = vec4(", name);
    for (int i = 0; i < 4; i++) {
        if (components >> i & 1)
            text_add(out, "%s.%c", name, "xyzw"[i]);
        else
            text_add(out, "0.0");
        text_add(out, i < 3 ? ", " : ");\n");
    }
}

void write_site(const Shader *shader, const Site *site, const char *name)
{
    const Scene *scene = shader->scene;
    const Lookup *lookup = site->lookup;
    if (is_guest(shader) && !site->portable) {
        /* No probe takes this answer, but the stage still uses the sampler. */
        const Lookup stand_in = {
            .builtin = *find_builtin(scene->api, lookup_target(scene, lookup), RESULT_FLOAT, 0),
            .uniform = lookup->uniform};
        Arguments arguments = {};
        text_add(&arguments.of[telling_operand(scene, &stand_in)],
                 scene->kind == SCENE_BLOCK ? "reference" : "P.z");
        declare_call(shader, &stand_in, &arguments, name);
        arguments_free(&arguments);
        return;
    }
    Arguments arguments = site_arguments(scene, site);
    Text after = {};
    hold_arguments(shader, lookup, &arguments, name, &after);
    if (scene->route[ROUTE_TWINS])
        write_with_twins(shader, lookup, &arguments, name);
    else
        declare_call(shader, lookup, &arguments, name);
    text_add(shader->out, "%s", text_string(&after));
    text_free(&after);
    if (lookup->components)
        keep_components(shader->out, lookup->components, name);
    arguments_free(&arguments);
}
