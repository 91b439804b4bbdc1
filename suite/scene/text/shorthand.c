#include "suite/scene/text/shorthand.h"

#include "suite/util/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool append_load(Parser *parser, MatrixName name, const Matrix *matrix)
{
    if (!has_room_for(parser, PART_STEP))
        return false;
    load_matrix(parser->scene, name, matrix, ORDER_COLUMN_MAJOR, false);
    return true;
}

bool at_factor(const Words *words)
{
    return word_is(peek_word(words), "projection") || word_is(peek_word(words), "view");
}

bool read_factor(Parser *parser)
{
    Words *words = &parser->words;
    Factors *factors = &parser->factors;
    const bool is_view = word_is(peek_word(words), "view");
    MatrixData data = {};
    words->next++;
    const Order order = take_word(words, "transpose") ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR;
    if (!read_rest(parser, matrix_fields, &data))
        return false;
    *(is_view ? &factors->view : &factors->projection) = matrix_from_data(&data, order);
    parser->factor_lines[is_view] = statement_line(words);
    if (!parser->factor_lines[!is_view])
        return true;
    factors->step = parser->scene->step_count;
    if (parser->outline)
        APPEND(parser->outline->factors, parser->outline->factor_count, *factors);
    const Matrix light = matrix_product(&factors->projection, &factors->view);
    return append_load(parser, MATRIX_LIGHT, &light);
}

bool factors_are_paired(const Parser *parser)
{
    const int *lines = parser->factor_lines;
    return !lines[0] == !lines[1] ||
           refuse_at(&parser->words, lines[0] + lines[1],
                     "found no 'load_matrix %s' to go with this; a product of both is 'light'",
                     lines[0] ? "view" : "projection");
}

/* One number for x, y and z, or one for each. */
static bool read_operand(const char **at, double operand[3])
{
    char *end = nullptr;
    const char *next = *at, *after_one = nullptr;
    int count = 0;
    for (; count < 3 && (!count || (*next == ' ' && next[1] != '+')); count++, next = end) {
        operand[count] = strtod(next, &end);
        if (end == next)
            break;
        end += tolower((unsigned char)*end) == 'f';
        after_one = count ? after_one : end;
    }
    if (count && count < 3)
        operand[1] = operand[2] = operand[0];
    *at = count == 3 ? next : after_one;
    return count;
}

static bool apply_operations(const char *at, Matrix *bias)
{
    while (*(at += strspn(at, " "))) {
        const char sign = *at++;
        double operand[3];
        if (!strchr("*/+-", sign) || !read_operand(&at, operand))
            return false;
        Matrix change = identity_matrix;
        for (int i = 0; i < 3; i++) {
            if (sign == '*' || sign == '/')
                change.at[i][i] = sign == '*' ? operand[i] : 1 / operand[i];
            else
                change.at[i][3] = sign == '+' ? operand[i] : -operand[i];
        }
        *bias = matrix_product(&change, bias);
    }
    return true;
}

/* Steps over "P.xyz", and over "/ P.w" if that follows. */
static bool take_division(const char **at)
{
    *at += strcspn(*at, "*/+-");
    if (**at != '/')
        return false;
    const char *divisor = *at + 1 + strspn(*at + 1, " ");
    const size_t length = strcspn(divisor, " */+-");
    if (!length || tolower((unsigned char)divisor[length - 1]) != 'w')
        return false;
    *at = divisor + length;
    return true;
}

/* A shader that divides and then scales gives what a bias matrix and a Proj function give. */
static bool divide_in_lookups(Parser *parser, bool divides)
{
    Scene *scene = parser->scene;
    for (Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count; lookup++) {
        const Builtin *own = &lookup->builtin;
        const Target target = lookup_target(scene, lookup);
        const Builtin *twin = find_builtin(scene->api, target, own->result, own->takes | TAKES_W);
        if (!divides && own->takes & TAKES_W)
            return refuse_statement(
                &parser->words,
                "found no '/ w' at the start, but %s divides. Adding before the division is a "
                "mistake unless w is 1; if your shader divides first, say so",
                own->name);
        if (divides && !twin && !targets[target].arrayed)
            return refuse_statement(&parser->words, "%s has no form that divides by w", own->name);
        if (divides && twin)
            lookup->builtin = *twin;
    }
    return true;
}

bool read_remap(Parser *parser)
{
    Words *words = &parser->words;
    SCOPED_TEXT text = {};
    for (; peek_word(words); words->next++)
        text_add(&text, "%s ", peek_word(words));
    const char *at = text_string(&text);
    const bool divides = take_division(&at), is_empty = !divides && !*at;
    Matrix bias = identity_matrix;
    const bool ok = !is_empty && apply_operations(at, &bias);
    if (!ok)
        return refuse_statement(words, "expected what the shader does, as in '/ w * 0.5 + 0.5' or "
                                       "'/ w * vec3(0.5, -0.5, 1) + vec3(0.5, 0.5, 0)'");
    return divide_in_lookups(parser, divides) && append_load(parser, MATRIX_BIAS, &bias);
}
