#include "suite/gl/glsl/words.h"

#include <string.h>

const char *float_type(int columns, int rows)
{
    return type_name(SCALAR_FLOAT, columns, rows);
}

void write_float(Text *out, double value)
{
    const size_t start = out->length;
    text_add(out, "%.9g", (double)(float)value);
    if (!strpbrk(out->data + start, ".e"))
        text_add(out, ".0");
}

/* Not `zero + index`: the part that is found at run time would be 0, and losing it would not show.
 */
void write_hidden_index(Text *out, int index)
{
    if (index < 2)
        text_add(out, index ? "int(zero == 0)" : "zero");
    else
        text_add(out, "1 + (zero == 0 ? %d : 0)", index - 1);
}

const char *top_precision(const Caps *caps)
{
    if (!apis[caps->api].es)
        return "";
    return caps->present.has[REQUIRES_FRAGMENT_HIGHP] ? "highp " : "mediump ";
}

const char *operand_precision(const Scene *scene)
{
    return scene->mediump && apis[scene->api].es ? "mediump " : "";
}

void write_version(Text *out, const Caps *caps, Requirements needs, Stage stage)
{
    const ApiInfo *api = &apis[caps->api];
    SCOPED_TEXT directives = {};
    int version = caps->version < api->lowest ? glsl_version(caps->api, caps->version) : api->glsl;
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        if (!needs.has[requirement] || !requirements[requirement].in_glsl)
            continue;
        const Provision *provision = &requirements[requirement].on[caps->api];
        const char *extension = caps->extension[requirement];
        const int wanted =
            glsl_version(caps->api, extension ? provision->extension_version : provision->version);
        version = wanted > version ? wanted : version;
        /* A stage's own extension is no concern of the other stages. */
        const bool of_a_stage =
            requirement == REQUIRES_GEOMETRY || requirement == REQUIRES_TESSELLATION;
        if (extension && !strstr(text_string(&directives), extension) &&
            (!of_a_stage || needs_only(stages[stage].needs, requirement)))
            text_add(&directives, "#extension %s : require\n", extension);
    }
    text_add(out, "#version %d%s\n%s", version, caps->api == API_ES3 ? " es" : "",
             text_string(&directives));
    const char *precision = stage == STAGE_FRAGMENT ? top_precision(caps) : "highp ";
    if (api->es)
        text_add(out, "precision %sfloat;\nprecision %sint;\n", precision, precision);
}

const char *in_keyword(Api api, Stage stage)
{
    if (!apis[api].legacy)
        return "in";
    return stage == STAGE_VERTEX ? "attribute" : "varying";
}

const char *out_keyword(Api api)
{
    return apis[api].legacy ? "varying" : "out";
}

void declare_colour(Text *out, const Caps *caps)
{
    const ApiInfo *api = &apis[caps->api];
    if (!api->legacy)
        text_add(out, "%sout vec4 colour;\n",
                 caps->version < api->lowest ? "" : "layout(location = 0) ");
}

void write_colour(Text *out, Api api)
{
    text_add(out, "    %s = (%d.0 + result) / 255.0;\n",
             apis[api].legacy ? "gl_FragColor" : "colour", ZERO_BYTE);
}

bool stage_is_used(Stage of_lookups, Stage stage)
{
    if (of_lookups == STAGE_COMPUTE || stage == STAGE_COMPUTE)
        return stage == of_lookups;
    return requirements_within(stages[stage].needs, stages[of_lookups].needs);
}
