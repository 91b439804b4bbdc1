/* choose-quick SECONDS: prints the cases of --quick. It takes, again and again, the case that adds
 * the most for what it costs, until that much of llvmpipe's time is spent. */
#include "suite/gl/routes/plan.h"
#include "suite/scene/needs.h"
#include "tests/quick/coverage.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Of a row alone, and of all its forms and pairs together. */
static const struct {
    double alone, in_detail;
} weights[ROW_KIND_COUNT] = {[ROW_OF_TABLE] = {0.3, 0},
                             [ROW_OF_PROBE] = {0.2, 3},
                             [ROW_OF_AXIS] = {0.05, 0.15},
                             [ROW_OF_CALL] = {0.2, 4},
                             [ROW_OF_SHADER] = {0.1, 1.5}};
/* A case that meets a bug may still miss it, and each requirement may make a driver skip it. */
static const double CHANCE_TO_SHOW = 0.8, CHANCE_PER_NEED = 0.8;

/* An occasion or an expense. */
typedef struct {
    Key key;
    Occasion occasion;
    double left;     /* the worth that no chosen case has, or the milliseconds that none has paid */
    int details;     /* of a row alone: how many forms and pairs it has */
    int least_needs; /* of the cases that have it */
    int last_case;   /* from 1 */
} Item;

typedef struct {
    int *items, count;
} Items;

typedef struct {
    Items occasions, expenses;
    int needs;
    double gain; /* as it was last worked out; it can only fall */
    bool chosen;
} Candidate;

static Item *items;
static int item_count;
static Candidate *candidates;
static int current;

static Item *item_of(Key key)
{
    enum { SLOTS = 1 << 21 };
    static int slots[SLOTS]; /* from 1 */
    size_t slot = key % SLOTS;
    while (slots[slot] && items[slots[slot] - 1].key != key)
        slot = (slot + 1) % SLOTS;
    if (!slots[slot]) {
        if (item_count > SLOTS / 2) {
            fputs("choose-quick: the catalog has outgrown SLOTS\n", stderr);
            exit(2);
        }
        APPEND(items, item_count, ((Item){.key = key, .least_needs = REQUIREMENT_COUNT}));
        slots[slot] = item_count;
    }
    return &items[slots[slot] - 1];
}

static Item *row_alone(RowKind kind, Key row)
{
    return item_of(mix(kind, row));
}

static void add_item(Items *list, Item *item)
{
    if (item->last_case != current + 1)
        APPEND(list->items, list->count, (int)(item - items));
    item->last_case = current + 1;
}

static void note_occasion(Occasion occasion)
{
    Candidate *candidate = &candidates[current];
    const Key rows = mix(occasion.kind, occasion.row) +
                     (occasion.other ? mix(occasion.kind, occasion.other) : 0);
    Item *item = item_of(occasion.form ? mix(rows, occasion.form) : rows);
    item->occasion = occasion;
    item->least_needs = candidate->needs < item->least_needs ? candidate->needs : item->least_needs;
    add_item(&candidate->occasions, item);
}

static void note_expense(Expense expense)
{
    Item *item = item_of(expense.key);
    item->left = expense.milliseconds;
    add_item(&candidates[current].expenses, item);
}

static void study_case(const Case *test)
{
    const Caps caps = ideal_caps_for(test);
    Scene *scene = model_scene(test, &caps);
    Bound *bounds = bound_textures(scene, &caps);
    Script *script = plan_scene(scene, &caps);
    const Subject subject = {test, scene, &caps, bounds, script};
    const Requirements needs = scene_needs(scene);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++)
        candidates[current].needs +=
            needs.has[requirement] &&
            requirements[requirement].on[scene->api].version != apis[scene->api].lowest;
    candidates[current].gain = INFINITY;
    find_occasions(&subject, note_occasion);
    find_expenses(&subject, note_expense);
    script_free(script);
    free(bounds);
    scene_free(scene);
}

/* A bug lies in the code of one row. So each row has the same worth, which its details share. */
static void weigh_occasions(void)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < item_count; i++) {
            const Occasion occasion = items[i].occasion;
            const Key rows[] = {occasion.row, occasion.other};
            const bool alone = !occasion.form && !occasion.other;
            if (alone && occasion.row)
                items[i].left = weights[occasion.kind].alone;
            for (int k = 0; k < COUNT(rows) && rows[k] && !alone; k++) {
                Item *row = row_alone(occasion.kind, rows[k]);
                if (pass)
                    items[i].left += weights[occasion.kind].in_detail / row->details;
                else
                    row->details++;
            }
        }
    }
}

static double chance(const Candidate *candidate, const Item *item)
{
    double product = CHANCE_TO_SHOW;
    for (int need = item->least_needs; need < candidate->needs; need++)
        product *= CHANCE_PER_NEED;
    return item->occasion.kind == ROW_OF_TABLE ? 1 : product;
}

static double gain_of(const Candidate *candidate, bool tables_only)
{
    double gain = 0;
    for (int i = 0; i < candidate->occasions.count; i++) {
        const Item *item = &items[candidate->occasions.items[i]];
        if (!tables_only || item->occasion.kind == ROW_OF_TABLE)
            gain += item->left * chance(candidate, item);
    }
    return gain;
}

static double cost_of(const Candidate *candidate)
{
    double cost = 0;
    for (int i = 0; i < candidate->expenses.count; i++)
        cost += items[candidate->expenses.items[i]].left;
    return cost;
}

/* null if no case adds anything. */
static Candidate *best_candidate(bool tables_only)
{
    Candidate *best = nullptr;
    double best_ratio = 0;
    for (Candidate *candidate = candidates; candidate < candidates + catalog()->count;
         candidate++) {
        const double cost = cost_of(candidate);
        if (candidate->chosen || candidate->gain <= best_ratio * cost)
            continue;
        candidate->gain = gain_of(candidate, tables_only);
        if (candidate->gain > best_ratio * cost) {
            best_ratio = candidate->gain / cost;
            best = candidate;
        }
    }
    return best;
}

/* Returns what it costs. */
static double take(Candidate *candidate)
{
    const double cost = cost_of(candidate);
    candidate->chosen = true;
    for (int i = 0; i < candidate->expenses.count; i++)
        items[candidate->expenses.items[i]].left = 0;
    for (int i = 0; i < candidate->occasions.count; i++) {
        Item *item = &items[candidate->occasions.items[i]];
        item->left *= 1 - chance(candidate, item);
    }
    return cost;
}

int main(int argc, char **argv)
{
    const double budget = argc == 2 ? 1000 * strtod(argv[1], nullptr) : 0;
    if (!(budget > 0)) {
        fputs("usage: choose-quick SECONDS\n", stderr);
        return 2;
    }
    candidates = allocate(catalog()->count, sizeof *candidates);
    for (current = 0; current < catalog()->count; current++)
        study_case(&catalog()->cases[current]);
    weigh_occasions();
    double whole = 0, spent = 0;
    for (int i = 0; i < item_count; i++)
        whole += items[i].occasion.row ? 0 : items[i].left;
    /* Beyond the budget, it takes only what the tables still lack. */
    for (Candidate *best = nullptr; (best = best_candidate(spent >= budget));)
        spent += take(best);
    printf(
        "# The cases of --quick, written by `make renew-quick`: about %.0f s on llvmpipe, of the "
        "catalog's %.0f.\n",
        spent / 1000, whole / 1000);
    for (int i = 0; i < catalog()->count; i++)
        if (candidates[i].chosen)
            puts(catalog()->cases[i].name);
    return 0;
}
