/* Faults that lose a call, change an argument, or call something else. */
#include "tests/faulty/wrapper.h"

#include <fnmatch.h>

enum { MOST_ARGUMENTS = 15 };

/* The ABIs that we test on pass each integer or pointer in one word, and ignore spare ones. */
typedef intptr_t Word;
#define WORDS                                                                                      \
    Word a, Word b, Word c, Word d, Word e, Word f, Word g, Word h, Word i, Word j, Word k,        \
        Word l, Word m, Word n, Word o

bool has_drawn, was_triggered;
static void (*wrapped)(WORDS);

static void do_nothing(void)
{
}

static void call_by_rule(WORDS)
{
    const FunctionRule *rule = &fault()->function;
    Word w[1 + MOST_ARGUMENTS] = {0, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o};
    if ((int)w[rule->when.argument] == rule->when.value && (has_drawn || !rule->after_draw)) {
        if (rule->lost)
            return;
        w[rule->set.argument] = rule->set.value;
        was_triggered = true;
    }
    wrapped(w[1], w[2], w[3], w[4], w[5], w[6], w[7], w[8], w[9], w[10], w[11], w[12], w[13], w[14],
            w[15]);
}

Address bent_function(const char *name)
{
    const FunctionRule *rule = &fault()->function;
    if (!rule->name || fnmatch(rule->name, name, 0) != 0)
        return nullptr;
    if (rule->instead)
        return real_address(rule->instead);
    if (rule->lost && !rule->when.argument && !rule->after_draw)
        return do_nothing;
    wrapped = (void (*)(WORDS))real_address(name);
    return (Address)call_by_rule;
}
