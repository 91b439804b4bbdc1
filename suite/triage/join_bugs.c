#include "suite/triage/join_bugs.h"

#include <string.h>

static bool has_cause(const Causes *causes)
{
    return memchr(causes->fits, true, sizeof causes->fits);
}

static bool have_one_cause(const BugScene *a, const BugScene *b, const Run *run,
                           const Blame *all_blames)
{
    bool any = false;
    for (int mistake = 0; mistake < mistake_count && !any; mistake++) {
        bool has_a = false, has_b = false, fits_all = true;
        for (int i = 0; i < run->count && fits_all; i++) {
            const Blame *blame = &all_blames[i];
            bool is_pure = blame->count > 0 && has_cause(&run->results[i].verdict.causes);
            for (int k = 0; k < blame->count; k++)
                is_pure &= blame->scenes[k]->bug == a || blame->scenes[k]->bug == b;
            if (!is_pure)
                continue;
            has_a |= blames(blame, a);
            has_b |= blames(blame, b);
            fits_all = run->results[i].verdict.causes.fits[mistake];
        }
        any = has_a && has_b && fits_all;
    }
    return any;
}

void join_new_bugs(BugScenes *all, const Run *run, const Blame *all_blames)
{
    enum { LONGEST_TITLE = 200 };
    for (int i = 0; i < all->count; i++) {
        for (int k = i + 1; k < all->count; k++) {
            BugScene *first = all->items[i], *second = all->items[k];
            if (first->known || first->bug != first || second->known || second->bug != second ||
                !triggers_are_akin(first->triggers, second->triggers) ||
                !have_one_cause(first, second, run, all_blames))
                continue;
            if (first->own.words.length < LONGEST_TITLE)
                text_add(&first->own.words, "; or %s", text_string(&second->own.words));
            move_bug(all, second, first);
        }
    }
}
