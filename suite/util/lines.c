#include "suite/util/lines.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

Lines lines_of(const char *path, const Text *contents)
{
    return (Lines){.path = path, .contents = contents};
}

/* The length of the blank character at `at`, or 0. */
static size_t blank_length(const char *at)
{
    if (!(*at & 0x80))
        return isspace((unsigned char)*at) != 0;
    return strncmp(at, BYTE_ORDER_MARK, 3) == 0 ? 3 : strncmp(at, NO_BREAK_SPACE, 2) == 0 ? 2 : 0;
}

static char *trimmed(char *string)
{
    while (blank_length(string))
        string += blank_length(string);
    char *end = string + strlen(string);
    for (size_t length = 1; length <= strlen(BYTE_ORDER_MARK) && length <= (size_t)(end - string);
         length++) {
        if (blank_length(end - length) == length) {
            end -= length;
            length = 0;
        }
    }
    *end = '\0';
    return string;
}

static void set_trimmed(Text *text, char *string)
{
    text->length = 0;
    string = trimmed(string);
    text_add_bytes(text, string, strlen(string));
}

/* A spreadsheet quotes a comment, fills its row with empty cells, and may name its separator. */
static char *out_of_cells(char *line, bool is_indented)
{
    line += !is_indented && strncmp(line, "\"#", 2) == 0;
    size_t length = strlen(line);
    while (*line == '#' && strchr(",;\"", line[length - 1]))
        length--;
    if (strlen(line) > length + 1) /* a single one may be part of a sentence */
        line[length] = '\0';
    return strncmp(line, "sep=", strlen("sep=")) == 0 ? line + strlen(line) : line;
}

bool next_line(Lines *lines, Text *error)
{
    if (lines->failed || lines->next >= lines->contents->length)
        return false;
    const char *start = lines->contents->data + lines->next;
    const size_t length = strcspn(start, "\r\n");
    lines->number++;
    if (!start[length] && lines->next + length < lines->contents->length)
        refuse_line(lines, error, "a zero byte: save the file as UTF-8 text");
    else if (length > MAX_LINE)
        refuse_line(lines, error, "the line is over the limit of %d bytes", MAX_LINE);
    if (lines->failed)
        return false;
    lines->next += length + (strncmp(start + length, "\r\n", 2) == 0 ? 2 : 1);

    char copy[MAX_LINE + 1];
    memcpy(copy, start, length);
    copy[length] = '\0';
    char *line = out_of_cells(trimmed(copy), *start == ' ');
    char *mark = strchr(line, '#');
    while (mark && mark != line && !strchr(" \t", mark[-1]))
        mark = strchr(mark + 1, '#');
    set_trimmed(&lines->comment, mark ? mark + 1 : line + strlen(line));
    if (mark)
        *mark = '\0';
    if (!line[strspn(line, ",; \t")]) /* a spreadsheet's blank row */
        *line = '\0';
    set_trimmed(&lines->line, line);
    return true;
}

char *next_field(char **rest)
{
    if (!*rest)
        return nullptr;
    const size_t first = strcspn(*rest, "\t"), padding = strspn(*rest + first, " \t");
    /* A tab next to another separator is only a stray space. */
    const bool is_tabbed = (first || !strpbrk(*rest, ",;")) && first < strcspn(*rest, ",;") &&
                           !strspn(*rest + first + padding, ",;");
    /* Spreadsheets also save with semicolons or tabs, or quote a whole line. No field that is read
     * holds any of these. */
    char *field = trimmed(strsep(rest, is_tabbed ? "\t" : ",;"));
    field += *field == '"';
    field[strcspn(field, "\"")] = '\0';
    return trimmed(field);
}

bool read_numbers(const char *field, const char *key, int base, int *numbers, int count)
{
    enum { LARGEST = 0xffffff };
    if (strncasecmp(field, key, strlen(key)) != 0)
        return false;
    char *end = strchr(field, '=');
    for (int i = 0; i < count; i++) {
        const char *start = end + 1;
        const long number = strtol(start, &end, base);
        if (end == start || number < 0 || number > LARGEST || *end != (i + 1 < count ? '/' : '\0'))
            return false;
        numbers[i] = (int)number;
    }
    return true;
}

void refuse_line(Lines *lines, Text *error, const char *format, ...)
{
    text_add(error, "%s:%d: ", lines->path, lines->number);
    va_list arguments;
    va_start(arguments, format);
    text_add_list(error, format, arguments);
    va_end(arguments);
    text_add(error, "\n");
    lines->failed = true;
}

bool lines_end(Lines *lines)
{
    text_free(&lines->line);
    text_free(&lines->comment);
    return !lines->failed;
}
