#include "suite/catalog/catalog.h"

#include "suite/catalog/scene_files.h"

#include <assert.h>
#include <ctype.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static Catalog all;

static void add_name_part(char *name, const char *part)
{
    size_t length = strlen(name);
    assert(length + 1 + strlen(part) < MAX_NAME);
    if (length)
        name[length++] = '.';
    while (*part)
        name[length++] = (char)tolower((unsigned char)*part++);
    name[length] = '\0';
}

static int axis_count(const Topic *topic)
{
    int count = 0;
    while (count < MAX_AXES && topic->axes[count].count)
        count++;
    return count;
}

static const void *in_row(const void *first_row_field, const CaseAxis *axis, int row)
{
    return (const char *)first_row_field + (size_t)row * axis->stride;
}

/* A topic on one API, while the rows of its axes are tried. Few of their combinations are cases,
 * and every start of the program goes through them all, so nothing is named until it is kept. */
typedef struct {
    Case root;
    int axes, batch_depth;
    int *batch;
} Expansion;

static void add_case(const Expansion *expansion, const Params *params)
{
    Case test = expansion->root;
    test.params = *params;
    test.needs = test.topic->needs;
    test.batch = *expansion->batch;
    for (int i = 0; i < expansion->axes; i++) {
        const CaseAxis *axis = &test.topic->axes[i];
        add_name_part(test.name,
                      *(const char *const *)in_row(axis->name, axis, params->choices[i].row));
        if (axis->needs)
            join_requirements(&test.needs, *(const Requirements *)in_row(axis->needs, axis,
                                                                         params->choices[i].row));
    }
    APPEND(all.cases, all.count, test);
}

static void expand(const Expansion *expansion, const Params *params)
{
    const Topic *topic = expansion->root.topic;
    const int depth = params->choice_count;
    *expansion->batch += depth == expansion->batch_depth;
    if (depth == expansion->axes) {
        if (!topic->keep || topic->keep(params))
            add_case(expansion, params);
        return;
    }
    const CaseAxis *axis = &topic->axes[depth];
    Params next = *params;
    for (int row = 0; row < axis->count; row++) {
        if (axis->needs && !requirements_possible(
                               params->api, *(const Requirements *)in_row(axis->needs, axis, row)))
            continue;
        next.choice_count = depth;
        choose_row(&next, axis, row);
        expand(expansion, &next);
    }
}

/* Where the format is no axis, a topic meets 16 bits on OpenGL ES and 24 on desktop GL. The second
 * is also a third quicker for llvmpipe to compile. */
static Format incidental_format(Api api)
{
    return apis[api].es ? usual_format(api) : FORMAT_D24;
}

static void add_family(const Family *family, int *batch)
{
    for (Api api = 0; api < API_COUNT; api++) {
        for (const Topic *const *topic = family->topics; *topic; topic++) {
            Case root = {.family = family,
                         .topic = *topic,
                         .params = {.api = api, .format = incidental_format(api)}};
            add_name_part(root.name, family->name);
            add_name_part(root.name, apis[api].name);
            if ((*topic)->name)
                add_name_part(root.name, (*topic)->name);
            const int axes = axis_count(*topic);
            if (requirements_possible(api, (*topic)->needs))
                expand(&(Expansion){root, axes, axes - (*topic)->free_axes, batch}, &root.params);
        }
    }
}

static int compare_cases(const void *left, const void *right)
{
    return strcmp((*(const Case *const *)left)->name, (*(const Case *const *)right)->name);
}

static void sort_names(void)
{
    all.by_name = reallocate(all.by_name, (size_t)all.count * sizeof(const Case *));
    for (int i = 0; i < all.count; i++)
        all.by_name[i] = &all.cases[i];
    qsort(all.by_name, (size_t)all.count, sizeof(const Case *), compare_cases);
}

/* The catalog moves into their block, so that many files are never held twice. */
static void append_files(Cases *files)
{
    for (int i = 0; i < files->count; i++)
        files->cases[i].batch = all.cases[all.count - 1].batch + 1 + i;
    Case *cases = reallocate(files->cases, (size_t)(all.count + files->count) * sizeof *cases);
    memmove(cases + all.count, cases, (size_t)files->count * sizeof *cases);
    memcpy(cases, all.cases, (size_t)all.count * sizeof *cases);
    free(all.cases);
    all.cases = cases;
    all.count += files->count;
    sort_names();
}

static int compare_name(const void *name, const void *entry)
{
    return strcasecmp(name, (*(const Case *const *)entry)->name);
}

static const Case *case_named(const char *name)
{
    const Case *const *found =
        bsearch(name, all.by_name, (size_t)all.count, sizeof(const Case *), compare_name);
    return found ? *found : nullptr;
}

static void mark_quick_cases(void)
{
    static char names[] = {
#embed "cases/quick.txt" suffix(, 0)
    };
    for (char *rest = names; rest;) {
        const Case *test = case_named(strsep(&rest, "\n"));
        if (test)
            all.cases[test - all.cases].quick = true;
    }
}

const Catalog *catalog(void)
{
    if (all.cases)
        return &all;
    int batch = 0;
    Cases kept = {};
    for (const Family *const *family = families; *family; family++)
        add_family(*family, &batch);
    add_kept_scenes(&kept);
    append_files(&kept);
    mark_quick_cases();
    return &all;
}

static void leave_alone(void *)
{
}

bool use_scene_files(const char *const *paths, int count, Text *error)
{
    static Cases files;     /* what a failure leaves is not lost track of */
    static Cases set_aside; /* nor is a case whose name a file takes */
    tdestroy(files.paths, leave_alone);
    files = (Cases){};
    for (int i = 0; i < count; i++)
        if (!add_scene_files(&files, paths[i], error))
            return false;
    bool *replaced = allocate(catalog()->count, sizeof *replaced);
    for (int i = 0; i < files.count; i++)
        if (find_case(files.cases[i].name))
            replaced[case_index(find_case(files.cases[i].name))] = true;
    const int before = all.count;
    all.count = 0;
    for (int i = 0; i < before; i++) {
        if (replaced[i])
            APPEND(set_aside.cases, set_aside.count, all.cases[i]);
        else
            all.cases[all.count++] = all.cases[i];
    }
    free(replaced);
    append_files(&files);
    all.file_count = 0;
    for (int i = 0; i < all.count; i++)
        all.file_count += all.cases[i].path != nullptr;
    return true;
}

bool case_is_on_offer(const Case *test)
{
    return test->path || !all.file_count;
}

const Case *find_case(const char *name)
{
    catalog();
    return case_named(name);
}

int case_index(const Case *test)
{
    return (int)(test - catalog()->cases);
}
