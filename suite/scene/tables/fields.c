#include "suite/scene/tables/fields.h"

#include "suite/scene/tables/requirements.h"

#include <string.h>

static const void *in_row(const Names *names, const void *first, int row)
{
    return (const char *)first + (size_t)row * names->stride;
}

const char *row_word(const Names *names, int row)
{
    return names->words ? *(const char *const *)in_row(names, names->words, row) : nullptr;
}

Token row_value(const Names *names, int row)
{
    return *(const Token *)in_row(names, names->tokens, row);
}

const char *row_token(const Names *names, int row)
{
    if (!names->tokens)
        return nullptr;
    const Token token = row_value(names, row);
    for (int earlier = 0; earlier < row; earlier++)
        if (row_value(names, earlier) == token)
            return nullptr;
    return token_name((int)token) + strlen("GL_");
}

const char *row_name(const Names *names, int row)
{
    const char *token = row_token(names, row);
    return token ? token : row_word(names, row);
}

int field_length(const Field *field)
{
    return field->count ? field->count : 1;
}

size_t item_size(const Field *field)
{
    static const size_t sizes[] = {[FIELD_FLAG] = sizeof(bool),
                                   [FIELD_INTEGER] = sizeof(int),
                                   [FIELD_REAL] = sizeof(double),
                                   [FIELD_CHOICE] = sizeof(int),
                                   [FIELD_TOKEN] = sizeof(Token),
                                   [FIELD_VALUE] = sizeof(double),
                                   [FIELD_REQUIREMENTS] = sizeof(Requirements),
                                   [FIELD_SWIZZLE] = sizeof(unsigned)};
    return field->type == FIELD_TEXT ? (size_t)field->high + 1 : sizes[field->type];
}

void *field_item(const Field *field, const void *record, int index)
{
    return (char *)record + field->offset + (size_t)index * item_size(field);
}
