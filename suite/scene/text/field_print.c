#include "suite/scene/text/field_text.h"

#include "suite/scene/layout.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void print_number(Text *out, double number, bool is_float)
{
    char digits[48] = "0";
    /* Most are 0. */
    for (int precision = is_float ? FLT_DIG : DBL_DIG;
         precision <= DBL_DECIMAL_DIG && (number != 0 || signbit(number)); precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
        if ((is_float ? (float)strtod(digits, nullptr) : strtod(digits, nullptr)) == number)
            break;
    }
    text_add(out, "%s", digits);
}

static void print_token(Text *out, double value)
{
    const bool whole = value >= 0 && value <= 0xffff && value == (int)value;
    const char *name = whole ? token_name((int)value) : nullptr;
    if (name)
        text_add(out, "%s", name + strlen("GL_"));
    else if (whole)
        text_add(out, "0x%04X", (unsigned)value);
    else
        print_number(out, value, false);
}

static void print_value(Text *out, const Step *step)
{
    const bool is_swizzle = param_is_swizzle(step->param);
    if (is_swizzle && step->value == TOKEN_ZERO)
        text_add(out, "ZERO");
    else if (parameters[step->param].kind == VALUE_TOKEN)
        print_token(out, step->value);
    else
        print_number(out, step->value, false);
}

static void print_integer(Text *out, const Scene *scene, const Field *field, int value)
{
    Layout layout;
    if (field->referent == PART_LEAF) {
        lay_out(&scene->block, &layout);
        text_add(out, "%s", layout.leaves[value].path);
    } else if (field->referent && value == NO_OBJECT) {
        text_add(out, "none");
    } else {
        text_add(out, "%d", value);
    }
}

static void print_quoted(Text *out, const char *string)
{
    text_add(out, "\"");
    for (const char *at = string; *at; at++) {
        /* After a space, '#' would start a comment. */
        const bool escaped = strchr("\"\\\n", *at) || (*at == '#' && at > string && at[-1] == ' ');
        text_add(out, "%s%c", escaped ? "\\" : "", *at == '\n' ? 'n' : *at);
    }
    text_add(out, "\"");
}

static void print_requirements(Text *out, Requirements set)
{
    const size_t start = out->length;
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++)
        if (set.has[requirement])
            text_add(out, "%s%s", out->length > start ? " " : "", requirements[requirement].name);
}

static void print_item(Text *out, const Scene *scene, const Field *field, const void *record,
                       int index)
{
    const void *item = field_item(field, record, index);
    switch (field->type) {
    case FIELD_FLAG:
        break;
    case FIELD_INTEGER:
        print_integer(out, scene, field, *(const int *)item);
        break;
    case FIELD_REAL:
        print_number(out, *(const double *)item, false);
        break;
    case FIELD_CHOICE:
        text_add(out, "%s", row_name(&field->names, *(const int *)item));
        break;
    case FIELD_TOKEN:
        print_token(out, *(const Token *)item);
        break;
    case FIELD_VALUE:
        print_value(out, record);
        break;
    case FIELD_TEXT:
        print_quoted(out, item);
        break;
    case FIELD_REQUIREMENTS:
        print_requirements(out, *(const Requirements *)item);
        break;
    case FIELD_SWIZZLE:
        for (int i = 0; i < 4; i++)
            text_add(out, "%.*s", (int)(*(const unsigned *)item >> i & 1), &"xyzw"[i]);
        break;
    }
}

/* How many of its items say something that the defaults do not. */
static int telling_length(const Field *field, const void *record, const void *defaults)
{
    int length = field_length(field);
    if (field->type == FIELD_TEXT)
        return strcmp(field_item(field, record, 0), field_item(field, defaults, 0)) != 0;
    while (length && memcmp(field_item(field, record, length - 1),
                            field_item(field, defaults, length - 1), item_size(field)) == 0)
        length--;
    return length;
}

bool print_field(Text *out, const Scene *scene, const Field *field, const void *record,
                 const void *defaults)
{
    const int telling = telling_length(field, record, defaults);
    const int least = field_length(field) - field->optional;
    if (!telling && !field->positional && !field->required)
        return false;
    if (!field->positional && *field->key)
        text_add(out, " %s", field->key);
    for (int i = 0; (i < telling || i < least) && field->type != FIELD_FLAG; i++) {
        const bool starts_row = field->type == FIELD_REAL && field->count > 4 && i % 4 == 0;
        text_add(out, starts_row ? "\n    " : " ");
        print_item(out, scene, field, record, i);
    }
    return true;
}

void print_fields(Text *out, const Scene *scene, const Field *fields, const void *record,
                  const void *defaults)
{
    for (const Field *field = fields; field->key; field++)
        print_field(out, scene, field, record, defaults);
}
