#include "suite/util/text.h"

#include "suite/util/memory.h"

#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static char *reserve(Text *text, size_t extra)
{
    if (text->length + extra >= text->capacity) {
        text->capacity = 2 * (text->length + extra) + 128;
        text->data = reallocate(text->data, text->capacity);
    }
    return text->data + text->length;
}

void text_add_list(Text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    char *end = reserve(text, 0);
    const size_t room = text->capacity - text->length;
    const size_t length = (size_t)vsnprintf(end, room, format, arguments);
    if (length >= room)
        vsnprintf(reserve(text, length), length + 1, format, again);
    va_end(again);
    text->length += length;
}

Text text_of(const char *format, ...)
{
    Text text = {};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return text;
}

void text_add(Text *text, const char *format, ...)
{
    /* Most pieces of shaders and scene files are plain words, and vsnprintf() is slow to start. */
    const size_t plain = strcspn(format, "%");
    if (!format[plain]) {
        text_add_bytes(text, format, plain);
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    text_add_list(text, format, arguments);
    va_end(arguments);
}

void text_add_bytes(Text *text, const void *bytes, size_t length)
{
    char *end = reserve(text, length);
    if (length)
        memcpy(end, bytes, length);
    end[length] = '\0';
    text->length += length;
}

void text_end_line(Text *text)
{
    if (text->length && text->data[text->length - 1] != '\n')
        text_add(text, "\n");
}

void text_add_indented(Text *text, const char *indent, const char *lines)
{
    while (*lines) {
        const int length = (int)strcspn(lines, "\n");
        text_add(text, "%s%.*s\n", length ? indent : "", length, lines);
        lines += length + (lines[length] == '\n');
    }
}

void text_add_printable(Text *text, const char *bytes, size_t length)
{
    static locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(utf8);
    for (size_t at = 0; at < length;) {
        wchar_t character = 0;
        const size_t size = mbrtowc(&character, bytes + at, length - at, &(mbstate_t){});
        if (size <= length - at && (iswprint((wint_t)character) || character == L'\n')) {
            text_add_bytes(text, bytes + at, size);
            at += size;
        } else {
            text_add(text, "\\x%02x", (unsigned char)bytes[at++]);
        }
    }
    uselocale(before);
}

void text_add_markup(Text *text, const char *string)
{
    while (*string) {
        const size_t plain = strcspn(string, "<>&\"'");
        text_add_printable(text, string, plain);
        string += plain;
        if (*string)
            text_add(text, "&#%d;", *string++);
    }
}

void text_add_element(Text *text, const char *opening, const char *string, const char *closing)
{
    text_add(text, "%s", opening);
    text_add_markup(text, string);
    text_add(text, "%s", closing);
}

void text_add_shell_word(Text *text, const char *string)
{
    static const char safe[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./+-";
    if (*string && !string[strspn(string, safe)]) {
        text_add(text, "%s", string);
        return;
    }
    text_add(text, "'");
    for (; *string; string++)
        text_add(text, *string == '\'' ? "'\\%c'" : "%c", *string);
    text_add(text, "'");
}

const char *text_string(const Text *text)
{
    return text->data ? text->data : "";
}

void text_free(Text *text)
{
    free(text->data);
    *text = (Text){};
}
