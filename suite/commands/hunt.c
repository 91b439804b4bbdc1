#include "suite/commands/hunt.h"

#include "suite/commands/commands.h"
#include "suite/report/status.h"
#include "suite/report/verdicts.h"
#include "suite/run/signals.h"
#include "suite/scene/text_form.h"
#include "suite/util/clock.h"
#include "suite/util/files.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* "found.es3.1d_array_level_1", and a number if this run has used the name. */
static char *path_for(const Hunt *hunt, Api api, const char *words)
{
    enum { LONGEST = 60 };
    Text path = {0};
    text_add(&path, "%s/found/found.%s.", hunt->folder, apis[api].name);
    const size_t start = path.length;
    for (const char *at = words; *at && *at != ';' && path.length < start + LONGEST; at++)
        if (isalnum((unsigned char)*at))
            text_add(&path, "%s%c", at > words && !isalnum((unsigned char)at[-1]) ? "_" : "",
                     tolower((unsigned char)*at));
    bool taken = false;
    for (int i = 0; i < hunt->found_count; i++)
        taken |= strncmp(hunt->found[i].path, path.data, path.length) == 0;
    if (taken)
        text_add(&path, ".%d", hunt->bugs.count);
    text_add(&path, ".scene");
    return path.data;
}

static void write_found(Hunt *hunt, const char *path, const Text *contents)
{
    hunt->search.stopped |= hunt->fail_fast;
    if (!prepare_to_write(path, hunt->error) || !write_file(path, contents, hunt->error))
        hunt->search.stopped = true;
}

static void keep_bug(Hunt *hunt, const Shrunk *shrunk, long number)
{
    char *path = path_for(hunt, shrunk->scene->api, text_string(&shrunk->words));
    Text contents = {0}, line = {0};
    print_shrunk(&contents, shrunk);
    write_found(hunt, path, &contents);
    APPEND(hunt->found, hunt->found_count, ((Found){hunt->bugs.count - 1, path}));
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
    consult_listed_files(&hunt->listed, &hunt->shrinking, &hunt->bugs, &blamed->traits);
    return !count_if_explained(hunt, scene, failure).unexplained;
}

/* False if the failure does not come back in a new process. */
static bool settle(Hunt *hunt, const Scene *scene, const Failure *failure, const Blame *blamed,
                   long number)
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
    const int bug = file_bug(&hunt->bugs, &shrunk, &blamed->traits, caps_for(hunt, scene));
    hunt->bugs.items[bug].count++;
    drop_absorbed(hunt);
    if (bug == count)
        keep_bug(hunt, &shrunk, number);
    shrunk_free(&shrunk);
    return true;
}

/* The first few are kept whole, since they cannot be shrunk. */
static void keep_unsettled(Hunt *hunt, const Scene *scene, Result *result, long number)
{
    enum { MOST_KEPT = 10 };
    hunt->search.stopped |= result->finding.no_context;
    if (++hunt->unsettled > MOST_KEPT && !result->finding.no_context)
        return;
    Text *message = add_problem(hunt->run, result->finding.no_context ? "start" : "flake");
    describe_result(result);
    if (result->finding.no_context) {
        text_add(message, "the driver failed to make its %s context: %s\n", apis[scene->api].name,
                 text_string(&result->message));
        return;
    }
    Text path = {0}, contents = {0};
    text_add(&path, "%s/found/found.%s.only_after_others", hunt->folder, apis[scene->api].name);
    if (hunt->unsettled > 1)
        text_add(&path, ".%ld", hunt->unsettled);
    text_add(&path, ".scene");
    print_scene(&contents, scene);
    write_found(hunt, path.data, &contents);
    text_add(message, "scene %ld of seed %d went wrong, but not again in a new process: see %s\n%s",
             number, hunt->seed, path.data, text_string(&result->message));
    text_free(&path);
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
    while (blamed.unexplained && failure.symptom &&
           consult_contained_file(&hunt->listed, &hunt->shrinking, &hunt->bugs, &blamed.traits))
        blamed = count_if_explained(hunt, scene, &failure);
    if (blamed.unexplained &&
        !(failure.symptom && settle(hunt, scene, &failure, &blamed, number)) && !caught_signal())
        keep_unsettled(hunt, scene, result, number);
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
        const Bug *bug = &hunt->bugs.items[i];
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
    bugs_free(&hunt->bugs);
}
