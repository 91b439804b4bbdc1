#include "suite/triage/hunt.h"

#include "suite/cli/commands.h"
#include "suite/report/status.h"
#include "suite/report/verdicts.h"
#include "suite/runner/signals.h"
#include "suite/scene/text/text.h"
#include "suite/util/clock.h"
#include "suite/util/files.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A shrink that has begun may run this long past the end of the search. */
enum { GRACE_SECONDS = 60 };

static const Caps *caps_for(const Hunt *hunt, const Scene *scene)
{
    return hunt->shrinking.tester.caps[scene->api];
}

/* If known bugs explain all of a failure, it counts towards them, and needs no more work. */
static Blame count_if_explained(Hunt *hunt, const Scene *scene, const Failure *failure)
{
    const Blame blamed = blame(&hunt->bugs, scene, failure, caps_for(hunt, scene));
    if (!blamed.unexplained)
        hunt->bugs.items[blamed.bug].count++;
    return blamed;
}

static bool is_suspect(Search *search, const Scene *scene, const Result *result)
{
    Hunt *hunt = search->state;
    if (!search->examining && wall_seconds() > hunt->last_shown + 0.1) {
        hunt->last_shown = wall_seconds();
        show_status("%ld scenes, %d new bugs, %.0f s left", search->effort.scenes,
                    hunt->found_count, search->deadline - hunt->last_shown);
    }
    /* Each scene was made to suit the context, so a skip too means that something is amiss. */
    if (result->finding.status == STATUS_PASS || result->finding.status == STATUS_WARN)
        return false;
    const Failure failure = failure_of(result, scene);
    return count_if_explained(hunt, scene, &failure).unexplained;
}

/* "found.es3.1d_array_level_1". */
static Text name_for(Api api, const char *words)
{
    enum { LONGEST = 60 };
    Text name = {0};
    text_add(&name, "found.%s.", apis[api].name);
    const size_t start = name.length;
    for (const char *at = words; *at && *at != ';' && name.length < start + LONGEST; at++)
        if (isalnum((unsigned char)*at))
            text_add(&name, "%s%c", at > words && !isalnum((unsigned char)at[-1]) ? "_" : "",
                     tolower((unsigned char)*at));
    return name;
}

/* Another shard may yet remove its own file. */
static bool can_stand_for(const Hunt *hunt, const char *path, const Text *contents)
{
    Text there = {0}, unheard = {0};
    const bool same = !hunt->search.shard_count && is_ordinary_file(path) &&
                      read_file(path, &there, &unheard) &&
                      strcmp(text_string(&there), contents->data) == 0;
    text_free(&there);
    text_free(&unheard);
    return same;
}

/* Under a name that no other file or case has, which may take a number. */
static Found write_found(Hunt *hunt, Api api, const char *words, const Text *contents)
{
    Text name = name_for(api, words), path = {0};
    const size_t stem = name.length;
    text_add(&path, "%s/found/%s.scene", hunt->folder, name.data);
    bool ok = prepare_to_write(path.data, hunt->error), is_older = false;
    const int lock = lock_folder_of(path.data);
    for (int number = 2; !(is_older = can_stand_for(hunt, path.data, contents)) &&
                         (find_case(name.data) || access(path.data, F_OK) == 0);
         number++) {
        name.length = stem;
        path.length = 0;
        text_add(&name, ".%d", number);
        text_add(&path, "%s/found/%s.scene", hunt->folder, name.data);
    }
    ok = ok && (is_older || write_file(path.data, contents, hunt->error));
    unlock_folder(lock);
    hunt->search.stopped |= hunt->fail_fast || !ok;
    text_free(&name);
    return (Found){.path = path.data, .is_older = is_older};
}

static void keep_bug(Hunt *hunt, const Shrunk *shrunk, const Finding *finding, long number)
{
    Text contents = {0}, line = {0};
    print_shrunk(&contents, shrunk);
    Found found = write_found(hunt, shrunk->scene->api, text_string(&shrunk->words), &contents);
    found.bug = hunt->bugs.count - 1;
    found.status = finding->status;
    found.kind = finding->kind;
    APPEND(hunt->found, hunt->found_count, found);
    show_status("%s", "");
    text_add(&line, "Scene %ld fails, and needs: %s\n", number, text_string(&shrunk->words));
    print_and_free(&line);
    fflush(stdout);
    text_free(&contents);
}

static void drop_absorbed(Hunt *hunt)
{
    for (int i = 0; i < hunt->found_count; i++) {
        Found *found = &hunt->found[i];
        if (!hunt->bugs.items[found->bug].absorbed)
            continue;
        if (!found->is_older)
            remove(found->path);
        free(found->path);
        memmove(found, found + 1, (size_t)(--hunt->found_count - i--) * sizeof *found);
    }
}

static bool is_known(Hunt *hunt, const Shrunk *shrunk)
{
    if (shrunk->scene)
        consult_listed(&hunt->listed, &hunt->shrinking, &hunt->bugs, shrunk);
    return shrunk->scene &&
           bug_behind(&hunt->bugs, shrunk, caps_for(hunt, shrunk->scene)) != NO_BUG;
}

/* A bug that reads stale memory shrinks only with a new process for each try, which can take a
 * minute. A known one is spared that. */
static bool count_if_listed(Hunt *hunt, const Scene *scene, const Failure *failure,
                            const Blame *blamed)
{
    consult_listed_files(&hunt->listed, &hunt->shrinking, &hunt->bugs, &blamed->features);
    return !count_if_explained(hunt, scene, failure).unexplained;
}

/* False if the failure does not come back in a new process. */
static bool settle(Hunt *hunt, const Scene *scene, const Failure *failure, const Blame *blamed,
                   const Finding *finding, long number)
{
    Shrinking *shrinking = &hunt->shrinking;
    Shrunk shrunk = shrink_in_a_hurry(shrinking, scene, failure, blamed->probe);
    if (!shrunk.scene && count_if_listed(hunt, scene, failure, blamed))
        return true;
    if (!is_known(hunt, &shrunk)) {
        if (!confirm_shrunk(shrinking, &shrunk, scene, failure, blamed->probe))
            return false;
        if (!is_known(hunt, &shrunk))
            try_other_apis(&shrunk, &shrinking->tester);
    }
    const int count = hunt->bugs.count;
    const int bug = file_bug(&hunt->bugs, &shrunk, &blamed->features, caps_for(hunt, scene));
    hunt->bugs.items[bug].count++;
    drop_absorbed(hunt);
    if (bug == count)
        keep_bug(hunt, &shrunk, finding, number);
    shrunk_free(&shrunk);
    return true;
}

/* The first few are kept whole, since they cannot be shrunk. */
static void keep_unsettled(Hunt *hunt, const Scene *scene, Result *result, bool tried_alone,
                           long number)
{
    enum { MOST_KEPT = 10 };
    hunt->search.stopped |= result->finding.no_context;
    long *count = tried_alone ? &hunt->unsettled : &hunt->unshrunk;
    if (++*count > MOST_KEPT && !result->finding.no_context)
        return;
    Text *message = add_problem(hunt->run, result->finding.no_context ? "start"
                                           : tried_alone              ? "flake"
                                                                      : "found");
    describe_result(result);
    if (result->finding.no_context) {
        text_add(message, "the driver failed to make its %s context: %s\n", apis[scene->api].name,
                 text_string(&result->message));
        return;
    }
    Text contents = {0};
    print_scene(&contents, scene);
    char *path =
        write_found(hunt, scene->api, tried_alone ? "only after others" : "not shrunk", &contents)
            .path;
    text_add(message, "scene %ld of seed %d went wrong, %s: see %s\n%s", number, hunt->seed,
             tried_alone       ? "but not again in a new process"
             : caught_signal() ? "and the search was stopped before it was shrunk"
                               : "and could not be shrunk",
             path, text_string(&result->message));
    free(path);
    text_free(&contents);
}

static void examine(Search *search, const Scene *scene, Result *result, long number)
{
    Hunt *hunt = search->state;
    const Failure failure = failure_of(result, scene);
    Blame blamed = count_if_explained(hunt, scene, &failure);
    if (!blamed.unexplained) /* by what another scene has come to in the meantime */
        return;
    hunt->shrinking.deadline = most(search->deadline, wall_seconds()) + GRACE_SECONDS;
    /* A listed file is small already, and so is much quicker to shrink than this scene. */
    while (blamed.unexplained && failure.symptom && !caught_signal() &&
           consult_contained_file(&hunt->listed, &hunt->shrinking, &hunt->bugs, &blamed.features))
        blamed = count_if_explained(hunt, scene, &failure);
    if (blamed.unexplained && (!failure.symptom || caught_signal() ||
                               !settle(hunt, scene, &failure, &blamed, &result->finding, number)))
        keep_unsettled(hunt, scene, result,
                       failure.symptom && !caught_signal() &&
                           wall_seconds() < hunt->shrinking.deadline,
                       number);
    drop_absorbed(hunt);
}

void run_hunt(Hunt *hunt, Pool *pool)
{
    hunt->search.is_suspect = is_suspect;
    hunt->search.examine = examine;
    hunt->search.state = hunt;
    run_search(&hunt->search, pool);
    show_status("%s", "");
}

void describe_hunt(Text *out, const Hunt *hunt, double seconds)
{
    const Effort *effort = &hunt->search.effort;
    long failed[2] = {0};
    int bugs[2] = {0};
    for (int i = 0; i < hunt->bugs.count; i++) {
        const Lead *bug = &hunt->bugs.items[i];
        failed[bug->listed] += bug->count;
        bugs[bug->listed] += bug->count > 0;
    }
    text_add(out,
             "Explored %ld scenes of seed %d in %.1f s: %ld probes, %.1f%% of them decisive; "
             "%.1f%% of pairs covered\n",
             effort->scenes, hunt->seed, seconds, effort->probes,
             100.0 * (double)effort->decisive_probes / most(1, (double)effort->probes),
             100 * share_of_pairs(&hunt->search.pairs, hunt->search.generator->caps));
    text_add(out, "New bugs: %d, in %ld scenes. Bugs that the baseline knows: %d, in %ld scenes\n",
             bugs[false], failed[false], bugs[true], failed[true]);
    if (hunt->unsettled)
        text_add(out, "Scenes that went wrong only after others: %ld\n", hunt->unsettled);
}

void hunt_free(Hunt *hunt)
{
    for (int i = 0; i < hunt->found_count; i++)
        free(hunt->found[i].path);
    free(hunt->found);
    if (hunt->search.generator)
        generator_free(hunt->search.generator);
    listed_free(&hunt->listed);
    leads_free(&hunt->bugs);
}
