#include "suite/report/repro.h"

#include "suite/gl/script.h"
#include "suite/report/describe.h"
#include "suite/report/explain.h"
#include "suite/report/repro_support.h"

#include <stdlib.h>
#include <string.h>

/* The file is written in sections, which fill up as the calls are gone through. */
typedef struct {
    const Repro *repro;
    const Scene *scene;
    const Expected *expected;
    const Script *script;
    Text functions, enums, data, requirements, body;
    bool used[FUNCTION_LIMIT];
    int array_count;
} Printer;

/* No quote, backslash, newline or trigraph can end it early. */
static void add_c_string(Text *out, const char *string, size_t length)
{
    text_add(out, "\"");
    for (const char *at = string; at < string + length; at++) {
        const bool escaped = strchr("\"\\", *at) || (*at == '?' && at[1] == '?');
        if (*at == '\n')
            text_add(out, "\\n");
        else
            text_add(out, escaped ? "\\%c" : "%c", *at);
    }
    text_add(out, "\"");
}

/* As short as it can be and still read back the same. */
static void add_float(Text *out, float value)
{
    char digits[32] = "";
    if (!isfinite(value)) {
        text_add(out, "%s / 0.0f", isnan(value) ? "0" : value < 0 ? "-1" : "1");
        return;
    }
    for (int precision = 6; precision <= 9 && (!*digits || strtof(digits, NULL) != value);
         precision++)
        snprintf(digits, sizeof digits, "%.*g", precision, value + 0.0F);
    text_add(out, "%s", digits);
}

static void add_items(Text *out, const Arg *arg, bool on_lines)
{
    const int row = arg->row_length > 20 ? 16 : arg->row_length < 4 ? 8 : arg->row_length;
    for (int i = 0; i < arg->count; i++) {
        text_add(out, "%s%s", i ? "," : "", on_lines && i % row == 0 ? "\n    " : i ? " " : "");
        if (arg->kind == ARG_FLOATS)
            add_float(out, ((const float *)arg->data)[i]);
        else if (arg->kind == ARG_SHORTS)
            text_add(out, "0x%04x", ((const uint16_t *)arg->data)[i]);
        else
            text_add(out, "0x%08x", ((const uint32_t *)arg->data)[i]);
    }
}

static void add_array(Printer *printer, const Arg *arg)
{
    const char *type = arg->kind == ARG_FLOATS   ? "float"
                       : arg->kind == ARG_SHORTS ? "uint16_t"
                                                 : "uint32_t";
    if (arg->count <= 4) {
        text_add(&printer->body, "(const %s[]){", type);
        add_items(&printer->body, arg, false);
        text_add(&printer->body, "}");
        return;
    }
    text_add(&printer->data, "\nstatic const %s data%d[] = {", type, printer->array_count);
    add_items(&printer->data, arg, true);
    text_add(&printer->data, "};\n");
    text_add(&printer->body, "data%d", printer->array_count++);
}

static void add_enum(Printer *printer, const char *name, int value)
{
    Text line = {0};
    text_add(&line, "    %s = 0x%04X,\n", name, (unsigned)value);
    if (!strstr(text_string(&printer->enums), line.data))
        text_add(&printer->enums, "%s", line.data);
    text_free(&line);
}

static void add_source(Printer *printer, const Source *source, int number)
{
    static const struct {
        const char *name;
        int value;
    } types[STAGE_COUNT] = {[STAGE_FRAGMENT] = {"GL_FRAGMENT_SHADER", 0x8B30},
                            [STAGE_VERTEX] = {"GL_VERTEX_SHADER", 0x8B31},
                            [STAGE_TESS_CONTROL] = {"GL_TESS_CONTROL_SHADER", 0x8E88},
                            [STAGE_TESS_EVALUATION] = {"GL_TESS_EVALUATION_SHADER", 0x8E87},
                            [STAGE_GEOMETRY] = {"GL_GEOMETRY_SHADER", 0x8DD9},
                            [STAGE_COMPUTE] = {"GL_COMPUTE_SHADER", 0x91B9}};
    Text *out = &printer->data;
    text_add(out, "\nstatic const struct source source%d = {{\n", number);
    for (int i = 0; i < STAGE_COUNT; i++) {
        const Stage stage = pipeline_order[i];
        if (!source->shaders[stage].length)
            continue;
        add_enum(printer, types[stage].name, types[stage].value);
        text_add(out, "    {%s,", types[stage].name);
        for (const char *line = source->shaders[stage].data; *line; line = strchr(line, '\n') + 1) {
            text_add(out, "\n     ");
            add_c_string(out, line, strcspn(line, "\n") + 1);
        }
        text_add(out, "},\n");
    }
    text_add(out, "}, {");
    for (int i = 0; source->attributes[i]; i++)
        text_add(out, "%s\"%s\"", i ? ", " : "", source->attributes[i]);
    text_add(out, "}};\n");
    text_add(&printer->body, "&source%d", number);
}

static void add_argument(Printer *printer, const Arg *arg)
{
    static const char *const places[] = {
        [ARG_INTEGER] = "answer.integer", [ARG_REAL] = "answer.real", [ARG_FRAME] = "frame"};
    Text *out = &printer->body;
    switch (arg->kind) {
    case ARG_ENUM:
        add_enum(printer, arg->text, (int)arg->number);
        text_add(out, "%s", arg->text);
        break;
    case ARG_OBJECT:
    case ARG_OBJECT_ADDRESS:
        text_add(out, "%s%s", arg->kind == ARG_OBJECT ? "" : "&",
                 printer->script->objects[(int)arg->number]);
        break;
    case ARG_UNIFORM:
        text_add(out, "glGetUniformLocation(%s, \"%s\")",
                 printer->script->objects[(int)arg->number], arg->text);
        break;
    case ARG_STRING:
        add_c_string(out, arg->text, strlen(arg->text));
        break;
    case ARG_SOURCE:
        add_source(printer, arg->data, (int)arg->number);
        break;
    case ARG_OFFSET:
        text_add(out, "(void *)%d", (int)arg->number);
        break;
    case ARG_FLOATS:
    case ARG_WORDS:
    case ARG_SHORTS:
        add_array(printer, arg);
        break;
    case ARG_ZEROS:
        text_add(out, "(const char[%d]){0}", arg->count);
        break;
    case ARG_INTEGER:
    case ARG_REAL:
    case ARG_FRAME:
        text_add(out, "%s", places[arg->kind]);
        break;
    default:
        add_float(out, (float)arg->number);
    }
}

static void declare_function(Printer *printer, const Call *call, const char *name)
{
    static const char *const types[] = {[ARG_INT] = "int",        [ARG_ENUM] = "int",
                                        [ARG_OBJECT] = "int",     [ARG_UNIFORM] = "int",
                                        [ARG_SIZE] = "intptr_t",  [ARG_FLOAT] = "float",
                                        [ARG_DOUBLE] = "double",  [ARG_OBJECT_ADDRESS] = "void *",
                                        [ARG_INTEGER] = "void *", [ARG_REAL] = "void *",
                                        [ARG_FRAME] = "void *"};
    text_add(&printer->functions, "#define %s GL(void, %s", name, name);
    for (const Arg *arg = call->args; arg < call->args + MAX_ARGUMENTS && arg->kind; arg++)
        text_add(&printer->functions, ", %s", types[arg->kind] ? types[arg->kind] : "const void *");
    text_add(&printer->functions, "%s)\n", call->args[0].kind ? "" : ", void");
}

static void add_limit(Text *out, double limit)
{
    text_add(out, "%.9g", clamp(limit, -1e9, 1e9));
}

static void add_answer_check(Printer *printer, const Call *call)
{
    const int index = (int)call->args[0].number;
    const Range legal = printer->expected->answers[index];
    Text text = {0};
    describe_step(&text, printer->scene, &printer->scene->steps[index]);
    text_add(&text, ": expected ");
    describe_answer(&text, &printer->scene->steps[index], legal);
    if (printer->scene->steps[index].kind == STEP_BUILD)
        text_add(&text, " (%g)", legal.low);
    text_add(&printer->body, "    check_answer(%s, ",
             call->function == FN_keep_error  ? "glGetError()"
             : call->function == FN_keep_real ? "answer.real[0]"
                                              : "answer.integer[0]");
    add_limit(&printer->body, legal.low);
    text_add(&printer->body, ", ");
    add_limit(&printer->body, legal.high);
    text_add(&printer->body, ",\n                 ");
    add_c_string(&printer->body, text.data, text.length);
    text_add(&printer->body, ");\n");
    text_free(&text);
}

static void add_call(Printer *printer, const Call *call)
{
    char name[MAX_FUNCTION_NAME];
    function_name(call->function, &printer->repro->caps, name);
    if (!printer->used[call->function] && call->function < FIRST_HELPER)
        declare_function(printer, call, name);
    printer->used[call->function] = true;
    if (call->function >= FN_keep_error) {
        add_answer_check(printer, call);
        return;
    }
    const bool starts_paragraph =
        call->function == FN_glGenTextures || call->function == FN_glViewport;
    text_add(&printer->body, "%s    %s(", starts_paragraph ? "\n" : "", name);
    for (int i = 0; i < MAX_ARGUMENTS && call->args[i].kind; i++) {
        text_add(&printer->body, "%s", i ? ", " : "");
        add_argument(printer, &call->args[i]);
    }
    text_add(&printer->body, ");\n");
}

static void add_pixel_check(Printer *printer, int probe)
{
    const Scene *scene = printer->scene;
    const Legal *legal = &printer->expected->probes[probe];
    Text text = {0}, *out = &printer->body;
    int x = 0, y = 0;
    probe_pixel(scene, probe, &x, &y);
    describe_trace(&text, scene, printer->expected, probe);
    text_add(out, "\n");
    text_add_indented(out, "    // ", text.data);
    text.length = 0;
    describe_lookup(&text, scene, probe);
    text_add(&text, ":\n  expected ");
    describe_legal(&text, legal);
    text_add(out, "    check_pixel(%d, %d, %d, %d, (const double[]){", x, y,
             result_scale(probe_lookup(scene, &scene->probes[probe])->builtin.result),
             legal->width);
    for (int i = 0; i < 2 * legal->width; i++) {
        text_add(out, "%s", i ? ", " : "");
        add_limit(out, i % 2 ? legal->value[i / 2].high : legal->value[i / 2].low);
    }
    text_add(out, "},\n                ");
    add_c_string(out, text.data, text.length);
    text_add(out, ");\n");
    text_free(&text);
}

/* Wrapped, and with nothing in it that could end the comment or form a trigraph. */
static void add_comment_text(Text *out, const char *label, const char *string)
{
    enum { WIDTH = 84 };
    text_add(out, " * %s", label);
    for (int column = (int)strlen(label); *string; string++, column++) {
        const bool breaks = *string == ' ' && column + (int)strcspn(string + 1, " ") > WIDTH;
        const bool hazard = strchr("*/?", *string) && string[1] && strchr("*/?", string[1]);
        if (breaks)
            text_add(out, "\n *%*s", column = 2, "");
        text_add(out, hazard ? "%c " : "%c", *string);
    }
    text_add(out, "\n");
}

static void add_heading(Text *out, const Repro *repro)
{
    text_add(out, "/* %s, from shadow-cts " SHADOW_CTS_VERSION "\n *\n", repro->test->name);
    add_comment_text(out, "Claim: ", repro->test->topic->claim);
    add_comment_text(out, "Spec: ", repro->test->topic->spec);
    if (repro->driver) {
        add_comment_text(out, "Renderer: ", repro->driver->renderer);
        add_comment_text(out, "Version: ", repro->driver->version);
        add_comment_text(out, "Result there: ", status_names[repro->status]);
    } else {
        add_comment_text(out, "",
                         "The case could not run where this file was written, so it assumes the "
                         "newest version and every extension.");
    }
    text_add(out, " *\n *     cc repro.c -lEGL && ./a.out\n *\n"
                  " * Exits with 0 if the results are right, 1 if one is wrong, and 2 if it cannot "
                  "run.\n */\n");
}

/* So that a driver is not blamed for what it never offered. */
static void add_requirements(Text *out, const Caps *caps, Features needs)
{
    const int version = least_version(caps, needs);
    if (needs & NEEDS(TRUE_ES2))
        text_add(out, "    require_version(20, 20);\n");
    else if (apis[caps->api].legacy && version > apis[caps->api].lowest)
        text_add(out, "    require_version(%d, 99);\n", version);
    if (needs & NEEDS(LIMITED_NPOT))
        text_add(out, "%s", repro_limited_npot_check);
    for (Feature feature = 0; feature < FEATURE_COUNT; feature++)
        if ((needs & FEATURE_BIT(feature)) && caps->extension[feature])
            text_add(out, "    require_extension(\"%s\");\n", caps->extension[feature]);
}

static void add_main(Text *out, const Printer *printer)
{
    static const char *const contexts[API_COUNT] = {
        "EGL_OPENGL_ES_API, EGL_OPENGL_ES2_BIT", "EGL_OPENGL_ES_API, EGL_OPENGL_ES3_BIT",
        "EGL_OPENGL_API, EGL_OPENGL_BIT", "EGL_OPENGL_API, EGL_OPENGL_BIT"};
    const Api api = printer->scene->api;
    /* The suite asks for no more on these, and takes the version that it gets. */
    const int version = apis[api].legacy
                            ? apis[api].lowest
                            : least_version(&printer->repro->caps, printer->scene->needs);
    text_add(out, "\nint main(void)\n{\n");
    for (int i = 0; i < printer->script->object_count; i++)
        text_add(out, "    int %s = 0;\n", printer->script->objects[i]);
    text_add(out, "    make_context(%d, %s, %d, FRAME_SIZE);\n%s%s    return wrong != 0;\n}\n",
             printer->repro->device, contexts[api], version, text_string(&printer->requirements),
             printer->body.data);
}

static void add_sections(Text *out, const Printer *printer, bool checks_pixels)
{
    const bool *used = printer->used;
    add_heading(out, printer->repro);
    text_add(out, "%s%s\nenum {\n    FRAME_SIZE = %d,\n    ZERO_BYTE = %d,\n%s};\n\n%s",
             repro_prelude, text_string(&printer->functions), FRAME_SIZE, ZERO_BYTE,
             text_string(&printer->enums), repro_context);
    if (strstr(text_string(&printer->requirements), "require_version"))
        text_add(out, "\n%s", repro_version_check);
    if (strstr(text_string(&printer->requirements), "require_extension"))
        text_add(out, "\n%s", repro_extension_check);
    if (checks_pixels)
        text_add(out, "\n%s", repro_pixel_check);
    if (used[FN_keep_error] || used[FN_keep_integer] || used[FN_keep_real])
        text_add(out, "\n%s", repro_answer_check);
    write_helper_texts(out, used);
    text_add(out, "\n/* The case itself starts here. */\n%s", text_string(&printer->data));
    add_main(out, printer);
}

void write_repro(Text *out, const Repro *repro)
{
    Scene *scene = model_scene(repro->test, &repro->caps);
    Expected expected = evaluate(scene, &repro->caps);
    Chosen chosen = repro->chosen.count ? repro->chosen : telling_probes(scene, &expected);
    if (repro->reduced) {
        reduce_scene(scene, &chosen);
        expected_free(&expected);
        expected = evaluate(scene, &repro->caps);
    }
    Script *script = plan_scene(scene, &repro->caps);
    Printer printer = {.repro = repro, .scene = scene, .expected = &expected, .script = script};
    add_requirements(&printer.requirements, &repro->caps, scene->needs);
    for (int i = 0; i < script->first_cleanup; i++) {
        if (i + 1 < script->first_cleanup && script->calls[i + 1].function == FN_keep_error)
            text_add(&printer.body, "    expect_no_error();\n");
        add_call(&printer, &script->calls[i]);
    }
    text_add(&printer.body, "    expect_no_error();\n");
    for (int i = 0; i < chosen.count; i++)
        add_pixel_check(&printer, chosen.probes[i]);
    add_sections(out, &printer, scene->probe_count > 0);

    Text *const sections[] = {&printer.functions, &printer.enums, &printer.data,
                              &printer.requirements, &printer.body};
    for (int i = 0; i < COUNT(sections); i++)
        text_free(sections[i]);
    script_free(script);
    expected_free(&expected);
    scene_free(scene);
}
