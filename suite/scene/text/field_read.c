#include "suite/scene/text/field_text.h"

#include "suite/scene/validate/statements.h"
#include "suite/util/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_leaf(Words *words, const Scene *scene, int *leaf)
{
    Layout layout;
    if (!scene->block.member_count)
        return refuse_statement(words, "this needs a block with members");
    lay_out(&scene->block, &layout);
    for (*leaf = 0; *leaf < layout.leaf_count; ++*leaf)
        if (take_choice(words, layout.leaves[*leaf].path))
            return true;
    return refuse_choices(words, "a member of the block");
}

/* Whether the number refers to something is left to validate_structure(). */
static bool read_integer(Words *words, const Scene *scene, const Field *field, int *value)
{
    const bool allows_none = field->referent && field->low == NO_OBJECT;
    const int low = field->referent ? 0 : field->low;
    const int high = field->referent ? INT16_MAX : field->high;
    double number = NO_OBJECT;
    if (field->referent == PART_LEAF)
        return read_leaf(words, scene, value);
    if (allows_none && take_word(words, "none")) {
        *value = NO_OBJECT;
        return true;
    }
    const bool taken = take_number(words, &number);
    if (taken && number >= low && number <= high && number == floor(number)) {
        *value = (int)number;
        return true;
    }
    words->next -= taken;
    if (field->referent)
        return refuse_word(words, "the number of a %s%s", scene_parts[field->referent].name,
                           allows_none ? ", or none" : "");
    return refuse_word(words, "a whole number from %d to %d for %s", low, high, field->key);
}

/* Extensions name the same tokens with a suffix, and some have an older name. */
static bool take_token_name(Words *words, const char *name)
{
    static const char *const suffixes[] = {"", "_EXT", "_ARB", "_OES"};
    if (name && strcmp(name, "COMPARE_REF_TO_TEXTURE") == 0 &&
        take_token_name(words, "COMPARE_R_TO_TEXTURE"))
        return true;
    if (!name || !peek_word(words) || !strcasestr(peek_word(words), name))
        return false;
    for (int i = 0; i < COUNT(suffixes); i++) {
        char whole[64];
        snprintf(whole, sizeof whole, "%s%s", name, suffixes[i]);
        if (take_word(words, whole))
            return true;
    }
    return false;
}

static bool read_choice(Words *words, const Field *field, int *value)
{
    const Names *names = &field->names;
    for (int row = 0; row < names->count; row++) {
        if (take_choice(words, row_name(names, row)) || take_word(words, row_word(names, row)) ||
            take_token_name(words, row_token(names, row))) {
            *value = field->type == FIELD_TOKEN ? (int)row_value(names, row) : row;
            return true;
        }
    }
    SCOPED_TEXT what = text_of("the %s", field->key);
    return refuse_choices(words, what.data);
}

/* Any token will do here, since a scene may check the error that a wrong one raises. */
static bool read_value(Words *words, Step *step)
{
#define LIST_TOKEN(name, number) {#name, number},
    static const struct {
        const char *name;
        int value;
    } tokens[] = {TOKENS(LIST_TOKEN){"ZERO", TOKEN_ZERO}};
    const ParamInfo *param = &parameters[step->param];
    if (take_number(words, &step->value))
        return true;
    if (param->kind != VALUE_TOKEN)
        return refuse_word(words, "a number");
    for (int i = 0; i < COUNT(tokens); i++) {
        step->value = tokens[i].value;
        if (take_token_name(words, tokens[i].name))
            return true;
    }
    for (const ParamChoice *choice = param->choices; choice->token != END_OF_CHOICES; choice++)
        take_choice(words, token_name(choice->token) + strlen("GL_"));
    return refuse_choices(words, "the value");
}

static bool read_text(Words *words, const Field *field, char *string)
{
    const char *word = peek_word(words);
    if (!word || !words->list[words->next].quoted || strlen(word) > (size_t)field->high)
        return refuse_word(words, "text in double quotes, of at most %d characters", field->high);
    snprintf(string, item_size(field), "%s", word);
    words->next++;
    return true;
}

/* They take up the rest of the statement. */
static bool read_requirements(Words *words, Requirements *set)
{
    do {
        Requirement requirement = 0;
        while (requirement < REQUIREMENT_COUNT &&
               !take_choice(words, requirements[requirement].name))
            requirement++;
        if (requirement == REQUIREMENT_COUNT)
            return refuse_choices(words, "a feature");
        set->has[requirement] = true;
    } while (peek_word(words));
    return true;
}

static bool read_swizzle(Words *words, unsigned *mask)
{
    const char *at = peek_word(words);
    *mask = 0;
    for (int i = 0; i < 4 && at; i++) {
        const bool listed = tolower((unsigned char)*at) == "xyzw"[i];
        *mask |= (unsigned)listed << i;
        at += listed;
    }
    if (!*mask || *at)
        return refuse_word(words, "some of the letters xyzw, in that order");
    words->next++;
    return true;
}

static bool read_real(Words *words, const Field *field, int index, double *number)
{
    static const char *const extremes[] = {"inf", "-inf", "nan", "-nan"};
    if (take_number(words, number))
        return true;
    for (int i = 0; i < COUNT(extremes) && field->unbounded; i++) {
        if (take_word(words, extremes[i])) {
            *number = strtod(extremes[i], nullptr);
            return true;
        }
    }
    if (!field->count)
        return refuse_word(words, "a number for %s", field->key);
    return refuse_word(words, "number %d of the %d for %s", index + 1,
                       field->count -
                           (index < field->count - field->optional ? field->optional : 0),
                       *field->key ? field->key : "the matrix");
}

static bool read_item(Words *words, const Scene *scene, const Field *field, void *record, int index)
{
    void *item = field_item(field, record, index);
    switch (field->type) {
    case FIELD_FLAG:
        *(bool *)item = true;
        return true;
    case FIELD_INTEGER:
        return read_integer(words, scene, field, item);
    case FIELD_REAL:
        return read_real(words, field, index, item);
    case FIELD_CHOICE:
    case FIELD_TOKEN:
        return read_choice(words, field, item);
    case FIELD_VALUE:
        return read_value(words, record);
    case FIELD_TEXT:
        return read_text(words, field, item);
    case FIELD_REQUIREMENTS:
        return read_requirements(words, item);
    case FIELD_SWIZZLE:
        return read_swizzle(words, item);
    }
    return false;
}

bool read_field(Words *words, const Scene *scene, const Field *field, void *record)
{
    const int most = field_length(field), least = most - field->optional;
    for (int i = 0; i < least || (i < most && at_number(words)); i++)
        if (!read_item(words, scene, field, record, i))
            return false;
    if (field->count && at_number(words))
        return refuse_word(words, "no more than %d number%s for %s", most, most == 1 ? "" : "s",
                           *field->key ? field->key : "the matrix");
    return true;
}

bool read_positional_fields(Words *words, const Scene *scene, const Field *fields, void *record)
{
    for (const Field *field = fields; field->key; field++)
        if (field->positional && !read_field(words, scene, field, record))
            return false;
    return true;
}

static bool is_open(const Field *fields, int index, uint64_t given)
{
    return !fields[index].positional && !(given >> index & 1);
}

static bool take_key(Words *words, const Field *field)
{
    return *field->key ? take_choice(words, field->key)
                       : take_choice(words, "the numbers") || at_number(words);
}

bool read_keyed_fields(Words *words, const Scene *scene, const Field *fields, void *record)
{
    uint64_t given = 0;
    while (peek_word(words)) {
        int i = 0;
        while (fields[i].key && !(is_open(fields, i, given) && take_key(words, &fields[i])))
            i++;
        if (!fields[i].key)
            return words->tried_at == words->next
                       ? refuse_choices(words, "the end of the line, or one of")
                       : refuse_word(words, "the end of the line");
        if (!read_field(words, scene, &fields[i], record))
            return false;
        given |= (uint64_t)1 << i;
    }
    for (int i = 0; fields[i].key; i++)
        if (fields[i].required && is_open(fields, i, given))
            return *fields[i].key ? refuse_word(words, "'%s'", fields[i].key)
                                  : refuse_word(words, "%d numbers", fields[i].count);
    return true;
}

bool read_fields(Words *words, const Scene *scene, const Field *fields, void *record)
{
    return read_positional_fields(words, scene, fields, record) &&
           read_keyed_fields(words, scene, fields, record);
}
