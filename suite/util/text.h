/* A growing string, which may also hold bytes. A zeroed Text is empty. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *data;
    size_t length, capacity;
} Text;

/* Declares local texts that are freed where their block ends. Nothing may keep their data. */
#define SCOPED_TEXT [[gnu::cleanup(text_free)]] Text

[[gnu::format(printf, 1, 2)]] Text text_of(const char *format, ...);
[[gnu::format(printf, 2, 3)]] void text_add(Text *text, const char *format, ...);
[[gnu::format(printf, 2, 0)]] void text_add_list(Text *text, const char *format, va_list arguments);
void text_add_bytes(Text *text, const void *bytes, size_t length);
/* Ends the last line, if there is one and it is still open. */
void text_end_line(Text *text);
/* Adds each line of `lines` behind `indent`, and ends the last one. */
void text_add_indented(Text *text, const char *indent, const char *lines);
/* Adds valid, printable UTF-8: any other byte but a newline becomes \xNN. */
void text_add_printable(Text *text, const char *bytes, size_t length);
/* Adds printable text that is safe in XML and HTML, inside attributes too. */
void text_add_markup(Text *text, const char *string);
/* The same, between two pieces of markup that are added as they are. */
void text_add_element(Text *text, const char *opening, const char *string, const char *closing);
/* Adds `string` as one shell word, quoted if it has to be. */
void text_add_shell_word(Text *text, const char *string);

const char *text_string(const Text *text);
void text_free(Text *text);

/* Describes a failure in `error`, and is false. */
#define refuse(error, ...) (text_add(error, __VA_ARGS__), false)
