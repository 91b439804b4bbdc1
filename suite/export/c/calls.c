/* A script's calls, their data and the checks of their results, in C. */
#include "suite/export/formats.h"
#include "suite/export/legal_bytes.h"
#include "suite/export/literals.h"
#include "suite/scene/text/field_text.h"
#include "suite/util/memory.h"

#include <string.h>

#define INDENT "    "

typedef struct {
    const Reproduction *of;
    bool in_second_context;
    CaseInC code;
    Text statement; /* the one being written */
    int array_count;
    bool named[MAX_OBJECTS];
} Printer;

static const char *object_name(Printer *printer, double slot)
{
    printer->named[(int)slot] = true;
    return printer->of->script->objects[(int)slot];
}

static void add_once(Text *list, const char *item)
{
    SCOPED_TEXT spaced = text_of(" %s", item);
    if (!strstr(text_string(list), spaced.data))
        add_wrapped(list, INDENT, item);
}

static void use_enum(Printer *printer, const char *name, double value)
{
    SCOPED_TEXT item = {};
    const int bits = (int)(unsigned)(int64_t)value;
    text_add(&item, bits < 10 ? "%s = %d," : "%s = 0x%04X,", name, bits);
    add_once(&printer->code.enums, item.data);
}

static void add_real(Text *out, double value, bool single)
{
    if (!isfinite(value))
        text_add(out, "%s / 0.0f", isnan(value) ? "0" : value < 0 ? "-1" : "1");
    else
        print_number(out, (single ? (float)value : value) + 0.0, single);
}

static void add_item(Printer *printer, Text *out, const Arg *arg, int i)
{
    const void *data = arg->data;
    if (arg->kind == ARG_FLOATS)
        add_real(out, ((const float *)data)[i], true);
    else if (arg->kind == ARG_DOUBLES)
        add_real(out, ((const double *)data)[i], false);
    else if (arg->kind == ARG_SIZES)
        text_add(out, "%ld", (long)((const intptr_t *)data)[i]);
    else if (arg->kind == ARG_BYTES)
        text_add(out, "0x%02x", ((const uint8_t *)data)[i]);
    else if (arg->kind == ARG_SHORTS)
        text_add(out, "0x%04x", ((const uint16_t *)data)[i]);
    else if (arg->kind == ARG_WORDS)
        text_add(out, "0x%x", ((const uint32_t *)data)[i]);
    else if (((const int *)data)[i] == NO_OBJECT)
        text_add(out, "0");
    else
        text_add(out, "%s", object_name(printer, ((const int *)data)[i]));
}

/* A short array stands in its call. A long one gets a name, and a few vertices or the
 * columns of a matrix a line each. */
static void add_array(Printer *printer, const Arg *arg)
{
    static const char *const types[] = {[ARG_OBJECTS] = "int",    [ARG_FLOATS] = "float",
                                        [ARG_WORDS] = "uint32_t", [ARG_SHORTS] = "uint16_t",
                                        [ARG_BYTES] = "uint8_t",  [ARG_SIZES] = "intptr_t",
                                        [ARG_DOUBLES] = "double"};
    const bool in_call = arg->count <= 4 || arg->kind == ARG_OBJECTS;
    const bool by_rows = !in_call && arg->kind == ARG_FLOATS && arg->row_length >= 4 &&
                         arg->row_length <= 20 && arg->count <= 12 * arg->row_length;
    SCOPED_TEXT item = {};
    Text *out = in_call ? &printer->statement : &printer->code.data;
    if (in_call) {
        text_add(out, "(%s[]){%s", types[arg->kind], arg->count ? "" : "0");
    } else {
        text_add(out, "static %s data%d[] = {", types[arg->kind], printer->array_count);
        text_add(&printer->statement, "data%d", printer->array_count++);
    }
    for (int i = 0; i < arg->count; i++, item.length = 0) {
        add_item(printer, &item, arg, i);
        text_add(&item, "%s", i + 1 < arg->count ? "," : "");
        if (by_rows && i % arg->row_length == 0)
            text_end_line(out);
        if (in_call)
            text_add(out, "%s%s", i ? " " : "", item.data);
        else
            add_wrapped(out, INDENT, item.data);
    }
    text_add(out, in_call ? "}" : "};\n");
}

/* Each statement of a shader gets a line. Declarations and braces share theirs. */
static void add_shader(Text *out, const char *shader)
{
    for (const char *start = shader, *end = shader; *start; start = end) {
        do
            end += strcspn(end, "\n") + (strchr(end, '\n') != nullptr);
        while (*end && *end != ' ' && (*start != ' ' || *end == '}') &&
               (size_t)(end - start) + strcspn(end, "\n") < LISTING_WIDTH - 20);
        text_add(out, "\n" INDENT);
        add_c_string(out, start, (size_t)(end - start));
    }
}

static void add_source(Printer *printer, const Source *source, int number)
{
    SCOPED_TEXT enums = {}, names = {}, attributes = {}, texts = {}, head = {};
    for (int i = 0; i < STAGE_COUNT; i++) {
        const Stage stage = pipeline_order[i];
        if (!source->shaders[stage].length)
            continue;
        use_enum(printer, token_name(stages[stage].shader), stages[stage].shader);
        text_add(&enums, "%s%s", enums.length ? ", " : "", token_name(stages[stage].shader));
        text_add(&names, "%s\"%s\"", names.length ? ", " : "", stages[stage].name);
        text_add(&texts, "%s", texts.length ? "," : "");
        add_shader(&texts, source->shaders[stage].data);
    }
    for (int i = 0; source->attributes[i]; i++)
        text_add(&attributes, "%s\"%s\"", i ? ", " : "", source->attributes[i]);
    text_add(&head, "static struct source source%d = {", number);
    if (!strstr(text_string(&printer->code.data), head.data))
        text_add(&printer->code.data, "%s{%s}, {%s}, {%s}, {%s}, %s};\n", head.data, enums.data,
                 names.data, attributes.length ? attributes.data : "NULL", texts.data,
                 source->spirv ? "load_spirv" : "NULL");
    printer->code.used[FN_load_spirv] |= source->spirv;
    text_add(&printer->statement, "&source%d", number);
}

static void add_location(Printer *printer, const Arg *uniform)
{
    const char *program = object_name(printer, uniform->number);
    if (uniform->count) {
        printer->code.used[FN_active_location] = true;
        text_add(&printer->statement, "active_location(%s, %d)", program, uniform->count);
    } else if (uniform->found_in) {
        printer->code.used[FN_listed_location] = true;
        text_add(&printer->statement, "listed_location(%s, \"%s\", %d)", program, uniform->text,
                 uniform->found_in == RESOURCE_LIST);
    } else {
        add_once(&printer->code.functions, "USE(int, glGetUniformLocation, int, void *);");
        text_add(&printer->statement, "glGetUniformLocation(%s, \"%s\")", program, uniform->text);
    }
}

static void add_argument(Printer *printer, const Arg *arg)
{
    static const char *const places[] = {[ARG_INTEGER] = "integer",
                                         [ARG_REAL] = "real",
                                         [ARG_SCRATCH] = "scratch",
                                         [ARG_FRAME] = "frame"};
    static const char *const declarations[] = {
        [ARG_INTEGER] = "int integer[4] = {-1};",
        [ARG_REAL] = "float real[4] = {-1};",
        [ARG_SCRATCH] = "double scratch[16] = {0};",
        [ARG_FRAME] = "static uint8_t frame[FRAME_SIZE][FRAME_SIZE][4];"};
    Text *out = &printer->statement;
    switch (arg->kind) {
    case ARG_ENUM:
        use_enum(printer, arg->text, arg->number);
        text_add(out, "%s", arg->text);
        break;
    case ARG_FLOAT:
    case ARG_DOUBLE:
        add_real(out, arg->number, arg->kind == ARG_FLOAT);
        break;
    case ARG_OBJECT:
    case ARG_OBJECT_ADDRESS:
        text_add(out, arg->kind == ARG_OBJECT ? "%s" : "&%s", object_name(printer, arg->number));
        break;
    case ARG_FRAMEBUFFER:
        text_add(out, printer->of->repro->approach.pbuffer || printer->in_second_context
                          ? "0"
                          : "frame_framebuffer");
        break;
    case ARG_UNIFORM:
        add_location(printer, arg);
        break;
    case ARG_STRING:
        if (strchr(arg->text, '\n'))
            add_shader(out, arg->text);
        else
            add_c_string(out, arg->text, strlen(arg->text));
        break;
    case ARG_SOURCE:
        add_source(printer, arg->data, (int)arg->number);
        break;
    case ARG_OFFSET:
        text_add(out, arg->number != 0 ? "(void *)%.0f" : "NULL", arg->number);
        break;
    case ARG_ZEROS:
        text_add(out, "calloc(%d, 1)", arg->count);
        break;
    case ARG_INTEGER:
    case ARG_REAL:
    case ARG_SCRATCH:
    case ARG_FRAME:
        add_once(&printer->code.variables, declarations[arg->kind]);
        text_add(out, "%s", places[arg->kind]);
        break;
    case ARG_INT:
    case ARG_SIZE:
        text_add(out, "%ld", (long)arg->number);
        break;
    default:
        add_array(printer, arg);
    }
}

static void declare_function(Printer *printer, const Call *call, const char *name)
{
    static const char *const types[ARG_FRAME + 1] = {
        [ARG_INT] = "int",         [ARG_ENUM] = "int",     [ARG_OBJECT] = "int",
        [ARG_FRAMEBUFFER] = "int", [ARG_UNIFORM] = "int",  [ARG_SIZE] = "intptr_t",
        [ARG_FLOAT] = "float",     [ARG_DOUBLE] = "double"};
    SCOPED_TEXT item = text_of("USE(%s, %s", call->result.kind ? "int" : "void", name);
    for (const Arg *arg = call->args; arg < call->args + MAX_ARGUMENTS && arg->kind; arg++)
        text_add(&item, ", %s", types[arg->kind] ? types[arg->kind] : "void *");
    text_add(&item, "%s);", call->args[0].kind ? "" : ", void");
    add_wrapped(&printer->code.functions, INDENT, item.data);
}

static void add_check(Printer *printer, const char *observed, Range legal, const char *text)
{
    SCOPED_TEXT quoted = {};
    Text *out = &printer->code.statements;
    text_end_line(out);
    text_add(out, INDENT "wrong += is_wrong(%s, %.9g, %.9g,", observed, most(legal.low, -1e30),
             least(legal.high, 1e30));
    add_c_string(&quoted, text, strlen(text));
    text_add(&quoted, ");");
    add_wrapped(out, INDENT INDENT, quoted.data);
    text_add(out, "\n");
}

static void check_for_error(Printer *printer)
{
    add_once(&printer->code.functions, "USE(int, glGetError, void);");
    add_check(printer, "glGetError()", exactly(0), "GL error: expected 0");
}

static void check_answer(Printer *printer, const Call *call)
{
    const int index = (int)call->args[0].number;
    const Range legal = printer->of->expected->answers[index];
    const char *answer = call->function == FN_keep_error  ? "glGetError()"
                         : call->function == FN_keep_real ? "real[0]"
                                                          : "integer[0]";
    SCOPED_TEXT text = {};
    describe_expected_answer(&text, printer->of->scene, index, legal);
    add_check(printer, answer, legal, text.data);
    if (call->function != FN_keep_error)
        text_add(&printer->code.statements, INDENT "%s = -1;\n", answer);
}

/* Making an object and binding it, or doing one thing twice, reads well on one line. */
static bool belongs_with(const Call *call, const Call *before)
{
    if (function_rows[call->function].kind != OF_GL)
        return false;
    return call->function == before->function || before->args[1].kind == ARG_OBJECT_ADDRESS ||
           before->args[0].kind == ARG_OBJECT_ADDRESS || before->function == FN_glActiveTexture ||
           before->function == FN_glClearColor || before->function == FN_glDisable ||
           before->function == FN_glEnable || before->function == FN_glDrawArrays ||
           before->function == FN_glUseProgram || before->function == FN_glViewport;
}

static void add_call(Printer *printer, const Call *call, const Call *before)
{
    Text *out = &printer->statement;
    char name[MAX_FUNCTION_NAME];
    function_name(call->function, &printer->of->repro->caps, name);
    if (!printer->code.used[call->function] && function_rows[call->function].kind == OF_GL)
        declare_function(printer, call, name);
    printer->code.used[call->function] = true;
    if (call->function == FN_hand_over)
        printer->in_second_context = call->args[0].number != 0;
    out->length = 0;
    if (call->result.kind)
        text_add(out, "%s = ", object_name(printer, call->result.number));
    text_add(out, "%s(", name);
    for (int i = 0; i < MAX_ARGUMENTS && call->args[i].kind; i++) {
        text_add(out, "%s", i ? ", " : "");
        add_argument(printer, &call->args[i]);
    }
    text_add(out, ");");
    if (!before || !belongs_with(call, before))
        text_end_line(&printer->code.statements);
    add_wrapped(&printer->code.statements, INDENT, out->data);
}

static void check_component(Printer *printer, int probe, int component, const char *text)
{
    const Scene *scene = printer->of->scene;
    const LegalBytes bytes = find_legal_bytes(scene, printer->of->expected, probe, component);
    const int scale = result_scale(probe_lookup(scene, &scene->probes[probe])->builtin.result);
    if (!bytes.count || (bytes.ranges[0].low == 0 && bytes.ranges[0].high == UINT8_MAX))
        return;
    int x = 0, y = 0;
    probe_pixel(scene, probe, &x, &y);
    SCOPED_TEXT byte = {}, observed = {};
    text_add(&byte, "frame[%d][%d][%d]", y, x, component);
    text_add(&observed, "(%s - %d) / %d.0", byte.data, ZERO_BYTE, scale);
    const Range legal = {(bytes.ranges[0].low - 0.5 - ZERO_BYTE) / scale,
                         (bytes.ranges[bytes.count - 1].high + 0.5 - ZERO_BYTE) / scale};
    add_check(printer, observed.data,
              (Range){rint(legal.low * 1000) / 1000, rint(legal.high * 1000) / 1000}, text);
    for (int i = 1; i < bytes.count; i++) {
        observed.length = 0;
        text_add(&observed, "%s > %d && %s < %d", byte.data, bytes.ranges[i - 1].high, byte.data,
                 bytes.ranges[i].low);
        add_check(printer, observed.data, exactly(0), "  between whole numbers: expected 0");
    }
}

static void check_probe(Printer *printer, int probe)
{
    const Legal *legal = &printer->of->expected->probes[probe];
    SCOPED_TEXT text = {};
    describe_trace(&text, printer->of->scene, printer->of->expected, probe);
    text_add_indented(&printer->code.statements, INDENT "// ", text_string(&text));
    for (int i = 0; i < legal->width; i++) {
        text.length = 0;
        if (i == 0)
            describe_lookup(&text, printer->of->scene, probe);
        if (legal->width > 1)
            text_add(&text, "%s  %c", i ? "" : "\n", "xyzw"[i]);
        text_add(&text, ": expected ");
        describe_legal(&text, &(Legal){.width = 1, .value = {legal->value[i]}});
        check_component(printer, probe, i, text.data);
    }
}

static void declare_objects(Printer *printer)
{
    const Script *script = printer->of->script;
    SCOPED_TEXT item = {};
    text_end_line(&printer->code.variables);
    add_wrapped(&printer->code.variables, INDENT, "int");
    for (int i = 0; i < script->object_count; i++, item.length = 0) {
        text_add(&item, "%s = 0,", script->objects[i]);
        if (printer->named[i])
            add_wrapped(&printer->code.variables, INDENT INDENT, item.data);
    }
    add_wrapped(&printer->code.variables, INDENT INDENT, "wrong = 0;");
}

CaseInC put_case_in_c(const Reproduction *reproduction)
{
    Printer printer = {.of = reproduction};
    const Script *script = reproduction->script;
    const Call *end = script->calls + script->first_cleanup;
    text_add(&printer.code.enums, "enum { FRAME_SIZE = %d,", FRAME_SIZE);
    for (const Call *call = script->calls; call < end; call++) {
        if (call + 1 < end && call[1].function == FN_keep_error)
            check_for_error(&printer);
        if (function_rows[call->function].kind == KEEPER)
            check_answer(&printer, call);
        else
            add_call(&printer, call, call > script->calls ? call - 1 : nullptr);
    }
    check_for_error(&printer);
    for (int i = 0; i < reproduction->repro->chosen.count && judges_pixels(reproduction->repro);
         i++)
        check_probe(&printer, reproduction->repro->chosen.probes[i]);
    declare_objects(&printer);
    text_free(&printer.statement);
    return printer.code;
}

void case_in_c_free(CaseInC *code)
{
    Text *const parts[] = {&code->enums, &code->data, &code->variables, &code->functions,
                           &code->statements};
    for (int i = 0; i < COUNT(parts); i++)
        text_free(parts[i]);
}
