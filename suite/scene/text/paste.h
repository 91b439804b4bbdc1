/* A matrix as any library, console or debugger prints it. The one rule: each number is an element,
 * unless it is part of a name or serves as a label. What leaves a doubt is refused. */
#pragma once

#include "suite/scene/text/words.h"
#include "suite/util/matrix.h"

typedef struct {
    Words *words;
    int line;     /* of the statement */
    bool is_load; /* whose `transpose` is a flag for GL */
    Order order;  /* as the statement gives it */
    bool transposes, checks_error;

    int count, last_line;
    MatrixData data;
    int indices[16]; /* that label the elements, or -1 */
    int next_index;
    int open_brackets;
    int line_of_rows; /* the first that labels a row, or 0 */
} Paste;

/* `rest` is what follows the statement's name, and that of the matrix. */
bool start_paste(Paste *paste, Words *words, const char *rest, int line, bool is_load);
/* Whether a line that is no statement belongs to it. */
bool paste_takes(const Paste *paste, const char *text);
bool add_to_paste(Paste *paste, const char *text, int line);
/* Adds its sixteen numbers to the words. */
bool finish_paste(Paste *paste);
