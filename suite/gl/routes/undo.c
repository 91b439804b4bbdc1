#include "suite/gl/routes/undo.h"

#include "suite/gl/routes/bindings.h"
#include "suite/gl/routes/objects.h"
#include "suite/util/memory.h"

#include <string.h>

static bool is_same_undo(const Undo *a, const Undo *b)
{
    bool same =
        a->context == b->context && a->unit == b->unit && a->call.function == b->call.function;
    for (const Arg *x = a->call.args, *y = b->call.args; same && x->kind; x++, y++)
        same = x->kind == y->kind && x->number == y->number && x->count == y->count &&
               (!x->text || !y->text || strcmp(x->text, y->text) == 0);
    return same;
}

void undo_later(Planner *planner, Call call)
{
    const Undo undo = {planner->now, planner->now->active_unit, call};
    for (int i = 0; i < planner->undo_count; i++)
        if (is_same_undo(&planner->undos[i], &undo))
            return;
    APPEND(planner->undos, planner->undo_count, undo);
}

Call with_zeros(Planner *planner, Call call)
{
    Arg *value = call.args;
    for (; value[1].kind; value++)
        if (value->kind == ARG_ENUM) /* whether to transpose */
            *value = ENUM(GL_FALSE);
    if (value->data)
        *value = data_arg(planner, value->kind, value->count, value->row_length);
    for (; !value->data && value->kind != ARG_UNIFORM; value--)
        value->number = 0;
    return call;
}

void emit_uniform(Planner *planner, Call call, bool is_kept)
{
    emit(planner, call);
    if (is_kept)
        undo_later(planner, with_zeros(planner, call));
}

void undo_calls(Planner *planner)
{
    int in_use = NO_OBJECT;
    for (int i = 0; i < planner->undo_count; i++) {
        const Undo *undo = &planner->undos[i];
        const Arg *first = undo->call.args;
        if (undo->context != planner->now)
            continue;
        if (first->kind == ARG_UNIFORM && (int)first->number != in_use) {
            in_use = (int)first->number;
            CALL(glUseProgram, NUMBER(ARG_OBJECT, in_use));
        }
        activate_unit(planner, undo->unit);
        emit(planner, undo->call);
    }
}
