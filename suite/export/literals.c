#include "suite/export/literals.h"

#include "suite/scene/text/field_text.h"

#include <string.h>

void add_float(Text *out, float value)
{
    print_number(out, value + 0.0, true);
}

void add_c_string(Text *out, const char *string, size_t length)
{
    text_add(out, "\"");
    for (const char *at = string; at < string + length; at++) {
        const bool escaped = strchr("\"\\", *at) || (*at == '?' && at > string && at[-1] == '?');
        if (*at == '\n')
            text_add(out, "\\n");
        else if ((unsigned char)*at < ' ')
            text_add(out, "\\%03o", (unsigned)*at);
        else
            text_add(out, escaped ? "\\%c" : "%c", *at);
    }
    text_add(out, "\"");
}

void add_json_string(Text *out, const char *string)
{
    text_add(out, "\"");
    for (const char *at = string; *at; at++) {
        if (*at == '\n')
            text_add(out, "\\n");
        else if ((unsigned char)*at < ' ' || strchr("\"\\<", *at))
            text_add(out, "\\u%04x", (unsigned)*at);
        else
            text_add_bytes(out, at, 1);
    }
    text_add(out, "\"");
}

void add_wrapped(Text *out, const char *indent, const char *item)
{
    const char *newline = memrchr(text_string(out), '\n', out->length);
    size_t column = newline ? (size_t)(out->data + out->length - newline - 1) : out->length;
    if (column && column + 1 + strlen(item) > LISTING_WIDTH) {
        text_add(out, "\n");
        column = 0;
    }
    text_add_bytes(out, column ? " " : indent, column ? 1 : strlen(indent));
    text_add_bytes(out, item, strlen(item));
}

void add_comment(Text *out, const char *indent, const char *paragraph)
{
    SCOPED_TEXT word = {};
    for (const char *at = paragraph; *at; at++) {
        const bool hazard = at[1] && strchr("*/?", *at) && strchr("*/?", at[1]);
        if (!strchr(" \n", *at))
            text_add(&word, hazard ? "%c " : "%c", *at);
        if (word.length && strchr(" \n", at[1])) {
            add_wrapped(out, indent, word.data);
            word.length = 0;
        }
    }
    text_end_line(out);
}
