#include "suite/cli/findings.h"

#include "suite/cli/commands.h"
#include "suite/fuzz/edit.h"
#include "suite/report/status.h"
#include "suite/report/verdicts.h"
#include "suite/runner/signals.h"
#include "suite/scene/text/text.h"
#include "suite/triage/triage.h"
#include "suite/util/clock.h"
#include "suite/util/files.h"
#include "suite/util/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A shrink that has begun may run this long past the end. */
enum { GRACE_SECONDS = 60 };

/* Another shard may yet remove its own file. */
static bool can_stand_for(const Findings *findings, const char *path, const Text *contents)
{
    SCOPED_TEXT there = {}, unheard = {};
    return !findings->loop.shard_count && is_ordinary_file(path) &&
           read_file(path, &there, &unheard) && strcmp(text_string(&there), contents->data) == 0;
}

/* With a `bug`, as a file of the register. False if that has the name already. */
static bool compose(Text *out, const Findings *findings, const char *name, const Scene *scene,
                    const Shrunk *bug)
{
    SCOPED_TEXT word = text_of("%s", name), title = {};
    for (char *dot = word.data; (dot = strchr(dot, '.'));)
        *dot = '_';
    out->length = 0;
    if (bug) {
        const ContextInfo *driver = driver_identity(findings->run);
        text_add(&title, "needs: %s", text_string(&bug->words));
        write_known_bug(out,
                        &(KnownBug){word.data, title.data, .certainty = CERTAINTY_SPECIFIED,
                                    .symptoms = 1U << bug->failure.symptom,
                                    .intermittent = bug->flaky,
                                    .translated = is_translators(&bug->failure)},
                        scene, driver->renderer, driver->version);
    } else {
        print_scene(out, scene);
    }
    return !find_case(name) && !find_known_bug(word.data);
}

/* As "found.es3.1d_array_level_1", or with a number if a file, a case or a bug has that name. */
static void write_found(Findings *findings, Found *found, const Scene *scene, const char *words)
{
    SCOPED_TEXT name = text_of("found.%s.", apis[scene->api].name), contents = {};
    add_trigger_name(&name, words);
    const size_t stem = name.length;
    Text path = text_of("%s/found/%s.scene", findings->folder, name.data);
    bool ok = prepare_to_write(path.data, findings->error);
    const int lock = lock_folder_of(path.data);
    for (int number = 2;
         !compose(&contents, findings, name.data, scene, found->bug ? &found->bug->own : nullptr) ||
         (!(found->is_older = can_stand_for(findings, path.data, &contents)) &&
          access(path.data, F_OK) == 0);
         number++) {
        name.length = stem;
        path.length = 0;
        text_add(&name, ".%d", number);
        text_add(&path, "%s/found/%s.scene", findings->folder, name.data);
    }
    ok = ok && (found->is_older || write_file(path.data, &contents, findings->error));
    unlock_folder(lock);
    findings->loop.stopped |= !ok;
    found->path = path.data;
}

/* Whether a case of the baseline fails as its line says, and by this bug alone. */
static bool fails_by(Findings *findings, const Result *listed, const BugScene *bug)
{
    const Caps *caps = findings->testers.testers.quick.caps[listed->test->params.api];
    Scene *scene = model_scene(listed->test, caps);
    const Features features = features_at(&(Patient){scene, NO_PROBE, caps});
    const Features shared = common_features(&features, &bug->triggers->features);
    bool does = false;
    if (2 * count_features(&shared) >= count_features(&bug->triggers->features) &&
        scene_can_run(scene, caps)) {
        Result result = *listed,
               trial = run_trial(findings->testers.pool, &(Trial){.scene = scene});
        const Failure failure = failure_of(&trial, scene);
        result.verdict = trial.verdict;
        if (failure.symptom == bug->triggers->symptom &&
            outcome_of(&result) == OUTCOME_EXPECTED_FAILURE) {
            const Blame blame = blame_failure(&findings->bugs, listed->test, scene, &failure, true);
            does = blame.count == 1 && blames(&blame, bug->bug);
        }
        result_free(&trial);
    }
    scene_free(scene);
    return does;
}

/* The user's own bugs are, those whose scenes are on a list, and those that fail a listed case. */
static bool is_expected(Findings *findings, const BugScene *bug)
{
    const Run *lists = &findings->expected;
    for (int i = 0; bug->known && i < bug->known->scene_count; i++) {
        const Case *test = find_case(bug->known->scenes[i].name);
        if (bug->known->scenes[i].path ||
            (test && (status_is_bad(lists->results[case_index(test)].listed) ||
                      lists->results[case_index(test)].flaky)))
            return true;
    }
    /* Scene files come last, and are the quickest. */
    for (int i = lists->count - 1; i >= 0 && !caught_signal(); i--) {
        const Result *result = &lists->results[i];
        if (status_is_bad(result->listed) &&
            findings->testers.testers.quick.caps[result->test->params.api] &&
            !bug_scene_of(&findings->bugs, result->test) && fails_by(findings, result, bug))
            return true;
    }
    return false;
}

static Found *found_for(const Findings *findings, const BugScene *bug)
{
    for (Found *found = findings->found; found < findings->found + findings->found_count; found++)
        if (found->bug == bug)
            return found;
    return nullptr;
}

static void count_scene(Findings *findings, BugScene *bug, const Verdict *verdict, long number)
{
    if (!found_for(findings, bug)) {
        const Found found = {bug, .expected = is_expected(findings, bug), .status = verdict->status,
                             .kind = verdict->kind};
        APPEND(findings->found, findings->found_count, found);
    }
    Found *found = found_for(findings, bug);
    if (found->scenes++ || found->expected)
        return;
    Text line = {};
    if (bug->known) {
        text_add(&line, "Scene %ld fails by a known bug: %s\n", number, bug->known->name);
    } else {
        write_found(findings, found, bug->own.scene, text_string(&bug->own.words));
        text_add(&line, "Scene %ld fails, and needs: %s\n", number, text_string(&bug->own.words));
    }
    findings->loop.stopped |= findings->fail_fast;
    show_status("%s", "");
    print_and_free(&line);
    fflush(stdout);
}

/* Those that a later one with a broader trigger stands for. */
static void drop_absorbed(Findings *findings)
{
    for (int i = 0; i < findings->found_count; i++) {
        Found *found = &findings->found[i], *broader = found_for(findings, found->bug->bug);
        if (!broader || broader == found || broader->expected != found->expected)
            continue;
        broader->scenes += found->scenes;
        if (found->path && !found->is_older)
            remove(found->path);
        free(found->path);
        memmove(found, found + 1, (size_t)(--findings->found_count - i--) * sizeof *found);
    }
}

/* The first few are kept whole, since they cannot be shrunk. */
static void keep_whole(Findings *findings, const Scene *scene, Result *result, bool flaky,
                       long number)
{
    enum { MOST_KEPT = 10 };
    describe_result(result);
    if (result->verdict.no_context) {
        findings->loop.stopped = true;
        text_add(add_problem(findings->run, "start"),
                 "the driver failed to make its %s context: %s\n", apis[scene->api].name,
                 text_string(&result->message));
        return;
    }
    if (++*(flaky ? &findings->flaky : &findings->untriaged) > MOST_KEPT ||
        (flaky && findings->excuses_flakes))
        return;
    Found found = {};
    write_found(findings, &found, scene, flaky ? "only after others" : "not shrunk");
    findings->loop.stopped |= findings->fail_fast;
    text_add(add_problem(findings->run, flaky ? "flake" : "found"),
             "scene %ld of seed %d went wrong, %s: see %s\n%s", number, findings->seed,
             flaky             ? "but not again in a new process"
             : caught_signal() ? "and the run was stopped before it was shrunk"
                               : "and could not be shrunk",
             found.path, text_string(&result->message));
    free(found.path);
}

/* With no pixels, no wrong value can hide behind a GL error, a failed build or a crash. So its
 * words and frames tell its bug, once experiments have agreed on that. null where they do not. */
static Lookalike *lookalike_of(Findings *findings, const Result *result, const Failure *failure)
{
    const Signature *signature = &result->verdict.signature;
    const char *frames = strstr(text_string(&result->printed), CRASH_FRAMES);
    if (!driver_identity(findings->run)->no_pixels || !*signature->trouble || signature->wrong ||
        (failure->symptom == SYMPTOM_CRASH && !frames))
        return nullptr;
    Text words = text_of("%s\n%s\n%s", signature->trouble, failure->message, frames ? frames : "");
    for (int i = 0; i < findings->lookalike_count; i++) {
        if (strcmp(findings->lookalikes[i].words.data, words.data) == 0) {
            text_free(&words);
            return &findings->lookalikes[i];
        }
    }
    APPEND(findings->lookalikes, findings->lookalike_count, (Lookalike){.words = words});
    return &findings->lookalikes[findings->lookalike_count - 1];
}

static void examine(FuzzLoop *loop, const Scene *scene, Result *result, long number)
{
    enum { ENOUGH_AGREEMENT = 2 };
    Findings *findings = loop->state;
    const Failure failure = failure_of(result, scene);
    Lookalike *like = lookalike_of(findings, result, &failure);
    if (like && like->agreeing >= ENOUGH_AGREEMENT) {
        count_scene(findings, like->bug->bug, &result->verdict, number);
        return;
    }
    findings->testers.deadline = most(loop->deadline, wall_seconds()) + GRACE_SECONDS;
    findings->testers.has_hung |= failure.symptom == SYMPTOM_HANG;
    findings->bugs.out_of_time = false;
    const Blame blame = blame_failure(&findings->bugs, nullptr, scene, &failure, true);
    for (int i = 0; i < blame.count; i++)
        count_scene(findings, blame.scenes[i]->bug, &result->verdict, number);
    if (like && blame.count == 1 && !blame.unfinished) {
        like->agreeing =
            like->bug && like->bug->bug == blame.scenes[0]->bug ? like->agreeing + 1 : 1;
        like->bug = blame.scenes[0];
    }
    drop_absorbed(findings);
    if (blame.unfinished || !failure.symptom)
        keep_whole(findings, scene, result, blame.flaky, number);
}

void gather_findings(Findings *findings, Pool *pool)
{
    findings->bugs = bug_scenes_new(&findings->testers.testers, driver_identity(findings->run));
    findings->loop.examine = examine;
    findings->loop.state = findings;
    run_fuzz_loop(&findings->loop, pool);
    show_status("%s", "");
}

void describe_findings(Text *out, const Findings *findings, double seconds)
{
    const Effort *effort = &findings->loop.effort;
    long failed[2] = {};
    int bugs[2] = {};
    for (const Found *found = findings->found; found < findings->found + findings->found_count;
         found++) {
        failed[found->expected] += found->expected || found->path ? found->scenes : 0;
        bugs[found->expected] += found->expected || found->path;
    }
    text_add(out, "Explored %ld scenes of seed %d in %.1f s: ", effort->scenes, findings->seed,
             seconds);
    if (!driver_identity(findings->run)->no_pixels)
        text_add(out, "%ld probes, %.1f%% of them decisive; ", effort->probes,
                 100.0 * (double)effort->decisive_probes / most(1, (double)effort->probes));
    text_add(out, "%.1f%% of pairs covered\n",
             100 * share_of_pairs(&findings->loop.pairs, findings->loop.generator->caps));
    text_add(out, "New bugs: %d, in %ld scenes. Bugs that the baseline knows: %d, in %ld scenes\n",
             bugs[false], failed[false], bugs[true], failed[true]);
    if (findings->flaky)
        text_add(out, "Scenes that went wrong only after others: %ld\n", findings->flaky);
}

void findings_free(Findings *findings)
{
    for (int i = 0; i < findings->found_count; i++)
        free(findings->found[i].path);
    free(findings->found);
    for (int i = 0; i < findings->lookalike_count; i++)
        text_free(&findings->lookalikes[i].words);
    free(findings->lookalikes);
    if (findings->loop.generator)
        generator_free(findings->loop.generator);
    bug_scenes_free(&findings->bugs);
    run_free(&findings->expected);
}
