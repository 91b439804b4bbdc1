#include "suite/gl/glsl/flow.h"

#include "suite/gl/glsl/calls.h"

typedef void Writer(const Shader *shader, const Sites *sites);

/* `opening`, which ends in a brace, then what `writer` writes between two statements. */
static void write_braced(const Shader *shader, const Sites *sites, const char *opening,
                         const char *first, Writer *writer, const char *last)
{
    SCOPED_TEXT body = {};
    Shader inner = *shader;
    inner.out = &body;
    text_add(&body, "%s", first);
    writer(&inner, sites);
    text_add(&body, "%s", last);
    text_add(shader->out, "%s\n", opening);
    text_add_indented(shader->out, "    ", body.data);
    text_add(shader->out, "}\n");
}

static int scale_of(const Site *site)
{
    return result_scale(site->lookup->builtin.result);
}

/* Every lookup runs for every probe, which keeps implicit derivatives defined. */
static void write_straight(const Shader *shader, const Sites *sites)
{
    for (int i = 0; i < sites->count; i++) {
        SCOPED_TEXT name = text_of("r%d", i);
        write_site(shader, &sites->sites[i], name.data);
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
        SCOPED_TEXT body = {};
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
    }
}

/* The lookups stand between `first` and `last`, and `closing` follows the loop's brace. */
static void write_loop(const Shader *shader, const Sites *sites, const char *opening,
                       const char *first, const char *last, const char *closing)
{
    SCOPED_TEXT before = text_of("%s%sfloat drift = 2.0 * float(i - own_turn);\n", first,
                                 operand_precision(shader->scene));
    text_add(shader->out, "vec4 kept = vec4(0.0);\nint own_turn = int(turn.x + 0.5);\n");
    write_braced(shader, sites, opening, before.data, write_straight, last);
    text_add(shader->out, "%svec4 result = kept;\n", closing);
}

static_assert(LOOP_TURNS == 3, "the loops below count to it");
static const char keep_own_turn[] = "kept += i == own_turn ? result : vec4(0.0);\n";

static void write_counted_loop(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i < 3; i++) {", "", keep_own_turn, "");
}

static void write_uniform_loop(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i < zero + 3; i++) {", "", keep_own_turn, "");
}

static void write_fragment_loop(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i <= own_turn; i++) {", "", "kept = result;\n", "");
}

static void write_loop_with_break(const Shader *shader, const Sites *sites)
{
    write_loop(shader, sites, "for (int i = 0; i < 3; i++) {", "",
               "kept = result;\nif (i == own_turn)\n    break;\n", "");
}

/* The turns after the probe's own are skipped. */
static void write_loop_with_continue(const Shader *shader, const Sites *sites)
{
    text_add(shader->out, "int i = -1;\n");
    write_loop(shader, sites, "do {", "if (++i > own_turn)\n    continue;\n", "kept = result;\n",
               "while (i < 2);\n");
}

/* Likewise. The own turn falls through to where the earlier ones start, and mends `drift` first. */
static void write_switch(const Shader *shader, const Sites *sites)
{
    text_add(shader->out, "vec4 kept = vec4(0.0);\n");
    write_braced(shader, sites, "for (int i = 0; i < 3; i++) {",
                 "float drift = 2.0;\nswitch (i - int(turn.x + 0.5)) {\ncase 1:\ncase 2:\n"
                 "    continue;\ncase 0:\n    drift = 0.0;\ndefault: {\n",
                 write_straight, "kept = result;\nbreak;\n}\ncase 3:\n    kept = vec4(32.0);\n}\n");
    text_add(shader->out, "vec4 result = kept;\n");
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

/* In the text, # stands for those parameters with their types, and $ for them without. */
static void write_with_parameters(const Shader *shader, const char *text)
{
    for (; *text; text++) {
        if (*text == '#' || *text == '$')
            write_parameters(shader->out, shader->scene, *text == '#');
        else
            text_add_bytes(shader->out, text, 1);
    }
}

static void declare_search(const Shader *shader, const Sites *sites)
{
    declare_helper(shader, sites);
    write_with_parameters(shader, "void search(#out vec4 shaded)\n{\n"
                                  "    for (int i = 0; i < 3; i++) {\n"
                                  "        shade($2.0 * float(i - int(turn.x + 0.5)), shaded);\n"
                                  "        if (i == int(turn.x + 0.5))\n            return;\n"
                                  "    }\n    shaded = vec4(32.0);\n}\n");
}

static void write_search_call(const Shader *shader, const Sites *)
{
    write_with_parameters(shader, "vec4 result;\nsearch($result);\n");
}

static void declare_predicate(const Shader *shader, const Sites *sites)
{
    declare_helper(shader, sites);
    write_with_parameters(shader,
                          "bool shades(#float drift, inout vec4 sum)\n{\n    vec4 shaded;\n"
                          "    shade($drift, shaded);\n    sum += shaded;\n    return true;\n}\n");
}

/* Just one of the calls is made (GLSL 4.60, 5.9). */
static void write_short_circuits(const Shader *shader, const Sites *)
{
    write_with_parameters(
        shader, "vec4 result = vec4(0.0);\n"
                "bool done = turn.x < 0.5 && shades($0.0, result);\n"
                "done = (turn.x < 1.5 ? done : shades($0.0, result)) || shades($0.0, result);\n");
}

/* The script selects `own`. */
static void declare_subroutines(const Shader *shader, const Sites *sites)
{
    declare_helper(shader, sites);
    write_with_parameters(
        shader, "subroutine void Shading(#out vec4 shaded);\n"
                "subroutine(Shading) void before(#out vec4 shaded) { shaded = vec4(32.0); }\n"
                "subroutine(Shading) void own(#out vec4 shaded) { shade($0.0, shaded); }\n"
                "subroutine(Shading) void after(#out vec4 shaded) { shade($2.0, shaded); }\n"
                "subroutine uniform Shading shading;\n");
}

static void write_subroutine_call(const Shader *shader, const Sites *)
{
    write_with_parameters(shader, "vec4 result;\nshading($result);\n");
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
