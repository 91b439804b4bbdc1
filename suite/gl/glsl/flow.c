#include "suite/gl/glsl/flow.h"

#include "suite/gl/glsl/calls.h"

typedef void Writer(const Shader *shader, const Sites *sites);

/* `opening`, which ends in a brace, then what `writer` writes between two statements. */
static void write_braced(const Shader *shader, const Sites *sites, const char *opening,
                         const char *first, Writer *writer, const char *last)
{
    Text body = {};
    Shader inner = *shader;
    inner.out = &body;
    text_add(&body, "%s", first);
    writer(&inner, sites);
    text_add(&body, "%s", last);
    text_add(shader->out, "%s\n", opening);
    text_add_indented(shader->out, "    ", body.data);
    text_add(shader->out, "}\n");
    text_free(&body);
}

static int scale_of(const Site *site)
{
    return result_scale(site->lookup->builtin.result);
}

/* Every lookup runs for every probe, which keeps implicit derivatives defined. */
static void write_straight(const Shader *shader, const Sites *sites)
{
    for (int i = 0; i < sites->count; i++) {
        Text name = {};
        text_add(&name, "r%d", i);
        write_site(shader, &sites->sites[i], name.data);
        text_free(&name);
    }
    text_add(shader->out, "vec4 result = %d.0 * r0;\n", scale_of(sites->sites));
    for (int i = 1; i < sites->count; i++)
        text_add(shader->out, "result = which > %d.5 ? %d.0 * r%d : result;\n", i - 1,
                 scale_of(&sites->sites[i]), i);
}

/* Each probe takes the arm of its own lookup. A single lookup gets an arm for each turn. */
static void write_branches(const Shader *shader, const Sites *sites)
{
    const bool single = sites->count == 1;
    const int arms = single ? LOOP_TURNS : sites->count;
    const char *choice = single ? "turn.x" : "which";
    text_add(shader->out, "vec4 result = vec4(0.0);\n");
    for (int arm = 0; arm < arms; arm++) {
        const Site *site = &sites->sites[single ? 0 : arm];
        Text body = {};
        Shader inner = *shader;
        inner.out = &body;
        text_add(&body, "%sfloat drift = 2.0 * float(int(%s + 0.5) - %d);\n",
                 operand_precision(shader->scene), choice, arm);
        write_site(&inner, site, "r");
        text_add(&body, "result = %d.0 * r;\n", scale_of(site));
        /* Long chains would nest deeper than some compilers can follow. */
        if (arms > 8)
            text_add(shader->out, "if (abs(%s - %d.0) < 0.5) {\n", choice, arm);
        else if (arm + 1 < arms)
            text_add(shader->out, "%sif (%s < %d.5) {\n", arm ? "else " : "", choice, arm);
        else
            text_add(shader->out, "else {\n");
        text_add_indented(shader->out, "    ", body.data);
        text_add(shader->out, "}\n");
        text_free(&body);
    }
}

static void write_loop(const Shader *shader, const Sites *sites, const char *opening,
                       const char *last)
{
    Text first = {};
    text_add(&first, "%sfloat drift = 2.0 * float(i - own_turn);\n",
             operand_precision(shader->scene));
    text_add(shader->out, "vec4 kept = vec4(0.0);\nint own_turn = int(turn.x + 0.5);\n");
    write_braced(shader, sites, opening, first.data, write_straight, last);
    text_add(shader->out, "vec4 result = kept;\n");
    text_free(&first);
}

static_assert(LOOP_TURNS == 3, "the loops below count to it");
static const char keep_own_turn[] = "kept += i == own_turn ? result : vec4(0.0);\n";

static void write_counted_loop(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i < 3; i++) {", keep_own_turn);
}

static void write_uniform_loop(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i < zero + 3; i++) {", keep_own_turn);
}

static void write_fragment_loop(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i <= own_turn; i++) {", "kept = result;\n");
}

static void write_loop_with_break(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i < 3; i++) {",
               "kept = result;\nif (i == own_turn)\n    break;\n");
}

/* What shade() takes before `drift`, with or without the types. */
static void write_parameters(Text *out, const Scene *scene, bool typed)
{
    for (Input input = INPUT_P; input < INPUT_COUNT; input++) {
        const bool from_block = input == INPUT_REFERENCE && scene->kind == SCENE_BLOCK;
        if (input == INPUT_ELEMENT || !(from_block || scene_uses_input(scene, input)))
            continue;
        if (typed)
            text_add(out, "%s%s ", operand_precision(scene), float_type(1, inputs[input].width));
        text_add(out, "%s, ", inputs[input].name);
    }
}

static void declare_helper(const Shader *shader, const Sites *sites)
{
    text_add(shader->out, "void shade(");
    write_parameters(shader->out, shader->scene, true);
    text_add(shader->out, "%sfloat drift, out vec4 shaded)\n", operand_precision(shader->scene));
    write_braced(shader, sites, "{", "", write_straight, "shaded = result;\n");
}

static void write_helper_calls(const Shader *shader, const Sites *)
{
    text_add(shader->out, "vec4 result, second;\n");
    for (int i = 0; i < 2; i++) {
        text_add(shader->out, "shade(");
        write_parameters(shader->out, shader->scene, false);
        text_add(shader->out, "turn.x %c 0.5 ? 0.0 : 2.0, %s);\n", "<>"[i],
                 i ? "second" : "result");
    }
    text_add(shader->out, "result = turn.x > 0.5 ? second : result;\n");
}

static const struct {
    Writer *write, *declare;
} flows[ROUTE_COUNT] = {{write_straight, nullptr}, FLOW_ROUTES(CODE_ROW)};

static void write_sites(const Shader *shader, Writer *writer)
{
    Sites sites;
    list_sites(shader->scene, &sites);
    if (writer)
        writer(shader, &sites);
}

void write_flow_function(const Shader *shader)
{
    write_sites(shader, flows[shader->scene->route[ROUTE_FLOW]].declare);
}

void write_lookups(const Shader *shader)
{
    write_sites(shader, flows[shader->scene->route[ROUTE_FLOW]].write);
}
