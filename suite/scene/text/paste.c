#include "suite/scene/text/paste.h"

#include "suite/util/memory.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ELEMENTS = 16, NO_INDEX = -1, LONGEST_NAME = 64 };

#define DIGITS "0123456789"
#define BLANKS " \t"

typedef struct {
    const char *start, *at;
    int line;
    char name[LONGEST_NAME]; /* the last one, in lower case, until a number follows it */
} Cursor;

static bool is_among(const char *name, const char *const *names)
{
    while (*names && strcmp(name, *names) != 0)
        names++;
    return *names;
}
#define IS_AMONG(name, ...) is_among(name, (const char *const[]){__VA_ARGS__, nullptr})

static bool is_letter(char letter)
{
    return isalpha((unsigned char)letter) || letter == '_' || letter == '$';
}

static bool is_number(const char *at)
{
    at += *at == '-' || *at == '+';
    return isdigit((unsigned char)at[*at == '.']);
}

static size_t name_length(const char *at)
{
    size_t length = 0;
    while (is_letter(at[length]) || isdigit((unsigned char)at[length]))
        length++;
    return length;
}

static void take_name(Cursor *cursor)
{
    const size_t length = name_length(cursor->at);
    snprintf(cursor->name, sizeof cursor->name, "%.*s", (int)length, cursor->at);
    for (char *letter = cursor->name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    cursor->at += length;
}

static bool refuse_text(const Paste *paste, int line, const char *text, const char *expected)
{
    SCOPED_TEXT shown = {};
    const size_t length = 1 + strcspn(text + 1, BLANKS ",;)]}");
    text_add_printable(&shown, text, length < LONGEST_NAME ? length : LONGEST_NAME);
    refuse_at(paste->words, line, "found '%s' in the matrix, but expected %s", shown.data,
              expected);
    return false;
}

static bool take_keyword(Paste *paste, const char *name)
{
    const bool transposes = IS_AMONG(name, "transpose"), checks = IS_AMONG(name, "check_error");
    if (IS_AMONG(name, "row_major") || (transposes && !paste->is_load))
        paste->order = ORDER_ROW_MAJOR;
    else if (IS_AMONG(name, "column_major"))
        paste->order = ORDER_COLUMN_MAJOR;
    else if (!transposes && !checks)
        return false;
    paste->transposes |= transposes && paste->is_load;
    paste->checks_error |= checks;
    return true;
}

static bool read_name(Paste *paste, Cursor *cursor)
{
    const char *start = cursor->at;
    take_name(cursor);
    const char *name = cursor->name, *row = strstr(name, "row");
    const bool is_last = paste->count == ELEMENTS && !paste->open_brackets;
    if (*cursor->at == '<' && strchr(cursor->at, '>')) /* the arguments of a template */
        cursor->at = strchr(cursor->at, '>');
    if (row && !row[3 + strspn(row + 3, "s_" DIGITS)] && !paste->line_of_rows)
        paste->line_of_rows = cursor->line;
    if (IS_AMONG(name, "nan", "inf", "infinity"))
        return refuse_text(paste, cursor->line, start, "a finite number");
    /* Anywhere else, this word would be lost among the labels. */
    if (IS_AMONG(name, "transpose", "transposed", "check_error") && *cursor->at != '=' &&
        !(is_last && take_keyword(paste, name)))
        return refuse_text(paste, cursor->line, start,
                           "a number: 'transpose' goes before the paste");
    return true;
}

/* [0], (16), 0: and "0":, or row 0. */
static bool is_index(const Cursor *cursor, const char *end)
{
    const char *before = cursor->at;
    while (before > cursor->start && strchr(BLANKS, before[-1]))
        before--;
    const char *after = end + strspn(end, BLANKS "\"'");
    const bool is_alone =
        before > cursor->start && strchr("[(", before[-1]) && *after && strchr("])", *after);
    return is_alone || *after == ':' || *after == '=' ||
           (IS_AMONG(cursor->name, "row", "col", "column") && is_letter(before[-1]));
}

/* A union gives a component of a vector under three names. */
static bool is_alias(const Paste *paste, const Cursor *cursor, double value)
{
    return IS_AMONG(cursor->name, "r", "g", "b", "a", "s", "t", "p", "q") && paste->count &&
           value == paste->data.number[paste->count - 1];
}

static bool add_element(Paste *paste, const Cursor *cursor, double value)
{
    if (paste->count == ELEMENTS)
        return refuse_at(paste->words, cursor->line,
                         "found a 17th number, %.7g, but expected 16 in the matrix of line %d",
                         value, paste->line);
    paste->indices[paste->count] = paste->next_index;
    paste->data.number[paste->count++] = value;
    paste->next_index = NO_INDEX;
    paste->last_line = cursor->line;
    return true;
}

static bool read_number(Paste *paste, Cursor *cursor)
{
    static const char times[] = "\u00d7";
    char *end = nullptr;
    const char *start = cursor->at;
    const double value = strtod(start, &end);
    const bool is_whole = end == start + strspn(start, DIGITS);
    const size_t by = *end == 'x' ? 1 : strncmp(end, times, strlen(times)) ? 0 : strlen(times);
    const bool is_address = strncasecmp(start, "0x", 2) == 0 && value > 0xffff &&
                            name_length(start) == 2 + strspn(start + 2, DIGITS "abcdefABCDEF");
    bool ok = true;
    if (is_whole && by && isdigit((unsigned char)end[by])) { /* 4x4 */
        end += by + name_length(end + by);
    } else if (is_whole && is_index(cursor, end)) {
        paste->next_index = (int)fmin(value, INT16_MAX);
    } else if (!is_address && !is_alias(paste, cursor, value) &&
               !(is_whole && (strstr(cursor->name, "length") || strstr(cursor->name, "offset")))) {
        end += *end == 'f' || *end == 'F';
        ok = name_length(end) || *end == '.' || *end & 0x80 || !(fabs(value) <= FLT_MAX)
                 ? refuse_text(paste, cursor->line, start, "a number")
                 : add_element(paste, cursor, value);
    }
    cursor->at = end;
    *cursor->name = '\0';
    return ok;
}

/* These could change a number, or hide some. */
static bool is_doubtful(const char *at)
{
    const char *next = at + 1 + strspn(at + 1, BLANKS "(");
    return (strchr("-/*^", *at) && is_number(next)) || (*at & 0x80 && is_number(at + 1)) ||
           strncmp(at, "...", 3) == 0 || strncmp(at, "\u2026", 3) == 0;
}

static bool read_on(Paste *paste, Cursor *cursor)
{
    bool ok = true;
    while (ok && *cursor->at && strncmp(cursor->at, "//", 2) != 0) {
        if (is_letter(*cursor->at)) {
            ok = read_name(paste, cursor);
        } else if (is_number(cursor->at)) {
            ok = read_number(paste, cursor);
        } else if (strncmp(cursor->at, "/*", 2) == 0 && strstr(cursor->at + 2, "*/")) {
            cursor->at = strstr(cursor->at + 2, "*/") + 2;
        } else if (is_doubtful(cursor->at)) {
            ok = refuse_text(paste, cursor->line, cursor->at,
                             "plain numbers: no arithmetic, no sign apart, and nothing left out");
        } else {
            paste->open_brackets += !!strchr("([{", *cursor->at) - !!strchr(")]}", *cursor->at);
            cursor->at++;
        }
    }
    return ok;
}

bool start_paste(Paste *paste, Words *words, const char *rest, int line, bool is_load)
{
    *paste = (Paste){words, line, is_load, .last_line = line, .next_index = NO_INDEX};
    Cursor cursor = {rest, rest, .line = line};
    while (is_letter(*(cursor.at += strspn(cursor.at, BLANKS ",")))) {
        Cursor after = cursor;
        take_name(&after);
        const bool is_bare = !*after.at || strchr(BLANKS ",", *after.at);
        if (take_keyword(paste, after.name))
            cursor.at = after.at;
        else if (is_bare && !strpbrk(after.at, "=:([{") && !strpbrk(after.name, DIGITS))
            return refuse_text(paste, line, cursor.at, "transpose, row_major or column_major");
        else
            break;
    }
    return read_on(paste, &cursor);
}

bool paste_takes(const Paste *paste, const char *text)
{
    return paste->count < ELEMENTS || paste->open_brackets > 0 || !is_letter(*text);
}

bool add_to_paste(Paste *paste, const char *text, int line)
{
    return read_on(paste, &(Cursor){text, text, .line = line});
}

/* Some consoles sort them as text: 0, 1, 10, 11. */
static bool indices_are_in_order(const Paste *paste)
{
    bool straight = true, in_fours = true;
    for (int i = 0; i < ELEMENTS; i++) {
        if (paste->indices[i] == NO_INDEX)
            return true;
        straight &= paste->indices[i] == paste->indices[0] + i;
        in_fours &= paste->indices[i] == paste->indices[0] + i % 4;
    }
    return straight || in_fours;
}

static void add_text(const Paste *paste, const char *text)
{
    add_word(paste->words, text, strlen(text), (Word){.line = paste->line});
}

bool finish_paste(Paste *paste)
{
    if (paste->count < ELEMENTS)
        return refuse_at(paste->words, paste->last_line,
                         "found %d numbers, but expected 16 in the matrix of line %d", paste->count,
                         paste->line);
    if (!indices_are_in_order(paste))
        return refuse_at(paste->words, paste->line,
                         "the indices of this matrix do not count up, so its order is in doubt");
    if (paste->line_of_rows && !paste->order && !paste->transposes)
        return refuse_at(paste->words, paste->line_of_rows,
                         "this lists rows. On line %d, say 'row_major' if they are those of the "
                         "shader's matrix, or 'column_major' if GL gets the numbers in this order",
                         paste->line);
    const Matrix matrix = matrix_from_data(&paste->data, paste->order);
    const MatrixData data = matrix_data(&matrix, ORDER_COLUMN_MAJOR);
    if (paste->transposes)
        add_text(paste, "transpose");
    if (paste->checks_error)
        add_text(paste, "check_error");
    for (int i = 0; i < ELEMENTS; i++) {
        char number[32];
        snprintf(number, sizeof number, "%.17g", data.number[i]);
        add_text(paste, number);
    }
    paste->line = 0;
    return true;
}
