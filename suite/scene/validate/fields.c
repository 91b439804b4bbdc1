/* Holds any record to the ranges in its table of fields. */
#include "suite/scene/validate/checks.h"

#include <float.h>
#include <math.h>

bool fits_a_float(double number)
{
    return fabs(number) <= FLT_MAX;
}

static bool integer_is_in_range(const Scene *scene, const Field *field, int value, Text *reason)
{
    if (field->referent)
        return DEMAND(value >= field->low && value < part_count(scene, field->referent), reason,
                      "there is no %s %d", scene_parts[field->referent].name, value);
    return DEMAND(value >= field->low && value <= field->high, reason,
                  "%s is %d, but must be from %d to %d", field->key, value, field->low,
                  field->high);
}

static bool token_is_listed(const Field *field, Token token)
{
    for (int row = 0; row < field->names.count; row++)
        if (row_value(&field->names, row) == token)
            return true;
    return token == TOKEN_NONE && !field->positional;
}

static bool is_plain_text(const char *string, size_t room)
{
    for (size_t i = 0; i < room; i++) {
        if (!string[i])
            return true;
        if (string[i] != '\n' && (string[i] < ' ' || string[i] > '~'))
            return false;
    }
    return false;
}

static bool item_is_in_range(const Scene *scene, const Field *field, const void *item, Text *reason)
{
    switch (field->type) {
    case FIELD_INTEGER:
        return integer_is_in_range(scene, field, *(const int *)item, reason);
    case FIELD_REAL:
    case FIELD_VALUE:
        return DEMAND(fits_a_float(*(const double *)item) ||
                          (field->unbounded && !isfinite(*(const double *)item)),
                      reason, "%g does not fit a float", *(const double *)item);
    case FIELD_CHOICE:
        return DEMAND(*(const unsigned *)item < (unsigned)field->names.count, reason,
                      "its %s is out of range", field->key);
    case FIELD_TOKEN:
        return DEMAND(token_is_listed(field, *(const Token *)item), reason,
                      "its %s is not one that it can have", field->key);
    case FIELD_TEXT:
        return DEMAND(is_plain_text(item, item_size(field)), reason,
                      "its %s must be printable ASCII", field->key);
    default:
        return true;
    }
}

bool fields_are_in_range(const Scene *scene, const Field *fields, const void *record, Text *reason)
{
    for (const Field *field = fields; field->key; field++)
        for (int i = 0; i < field_length(field); i++)
            if (!item_is_in_range(scene, field, field_item(field, record, i), reason))
                return false;
    return true;
}
