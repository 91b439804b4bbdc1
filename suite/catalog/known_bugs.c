#include "suite/catalog/known_bugs.h"

#include "suite/catalog/bug_file.h"
#include "suite/util/exit_status.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static KnownBugs all;

static KnownBug *bug_named(const char *name)
{
    for (KnownBug *bug = all.items; bug && bug < all.items + all.count; bug++)
        if (strcmp(bug->name, name) == 0)
            return bug;
    return nullptr;
}

static int compare_bugs(const void *left, const void *right)
{
    return strcmp(((const KnownBug *)left)->name, ((const KnownBug *)right)->name);
}

/* The further scenes of a bug that it replaces stay. */
static bool add_bug(BugFile *file, const BugFile *files, Text *error)
{
    for (const BugFile *earlier = files; earlier < file; earlier++)
        if (!earlier->is_further && strcmp(earlier->bug.name, file->bug.name) == 0)
            return refuse(error, "%s:%d: %s is the bug '%s' already: here, say 'Shows:'\n",
                          file->path, file->name_line, earlier->path, file->bug.name);
    KnownBug *older = bug_named(file->bug.name);
    file->bug.scenes = older ? older->scenes : allocate(1, sizeof(Case));
    file->bug.scene_count = older ? older->scene_count : 1;
    file->bug.scenes[0] = *file->test;
    if (older)
        *older = file->bug;
    else
        APPEND(all.items, all.count, file->bug);
    return true;
}

static bool link_file(const BugFile *file, Text *error)
{
    KnownBug *bug = bug_named(file->bug.name);
    if (!bug)
        return refuse(error, "%s:%d: there is no bug '%s'\n", file->path, file->name_line,
                      file->bug.name);
    if (file->is_further)
        APPEND(bug->scenes, bug->scene_count, *file->test);
    const Strings *masks = &file->bug.masked_by;
    for (int i = 0; i < masks->count; i++)
        if (!bug_named(masks->items[i]) || bug_named(masks->items[i]) == bug)
            return refuse(error, "%s:%d: there is no other bug '%s'\n", file->path, file->mask_line,
                          masks->items[i]);
    return true;
}

static bool add_files(const Cases *list, Text *error)
{
    static struct {
        BugFile **items;
        int count;
    } held; /* what is replaced or refused is not lost track of */
    BugFile *files = allocate(list->count, sizeof *files);
    APPEND(held.items, held.count, files);
    int count = 0;
    bool ok = true;
    for (int i = 0; ok && i < list->count; i++) {
        ok = read_bug_file(&files[count], &list->cases[i], error);
        if (ok && files[count].bug.name)
            ok = files[count].is_further || add_bug(&files[count], files, error), count++;
    }
    for (int i = 0; ok && i < count; i++)
        ok = link_file(&files[i], error);
    qsort(all.items, (size_t)all.count, sizeof *all.items, compare_bugs);
    return ok;
}

const KnownBugs *known_bugs(void)
{
    static Cases kept;
    Text error = {};
    if (kept.cases)
        return &all;
    add_kept_scenes(&kept);
    if (!add_files(&kept, &error)) {
        fprintf(stderr, "shadow-cts: built with a bad file of a bug: %s", text_string(&error));
        exit(EXIT_USAGE);
    }
    return &all;
}

bool use_known_bugs(const char *folder, Text *error)
{
    static Cases files;
    known_bugs();
    const int before = files.count;
    return add_scene_folder(&files, folder, true, error) &&
           (files.count == before ||
            add_files(&(Cases){.cases = files.cases + before, .count = files.count - before},
                      error));
}

const KnownBug *find_known_bug(const char *name)
{
    known_bugs();
    return bug_named(name);
}

const KnownBug *known_bug_of_case(const char *name)
{
    for (const KnownBug *bug = known_bugs()->items; bug < all.items + all.count; bug++)
        for (int i = 0; i < bug->scene_count; i++)
            if (strcmp(bug->scenes[i].name, name) == 0)
                return bug;
    return nullptr;
}

bool pass_clears_bug(const KnownBug *bug, bool no_pixels)
{
    return !bug->intermittent && !bug->translated &&
           !(no_pixels && bug->symptoms >> SYMPTOM_VALUE & 1);
}
