#include "suite/gl/split.h"

#include "suite/gl/capacity.h"
#include "suite/gl/glsl/glsl.h"
#include "suite/gl/routes/plan.h"
#include "suite/gl/script/execute.h"
#include "suite/gl/translate/transcript.h"
#include "suite/scene/parts.h"
#include "suite/scene/usage.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

static Observed nothing_observed(const Scene *scene)
{
    return (Observed){.pixels = allocate(scene->probe_count, sizeof(uint8_t[4])),
                      .answers = allocate(scene->step_count, sizeof(double))};
}

static DrawStatus draw_whole(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                             Text *message)
{
    Script *script = plan_scene(scene, driver_caps(driver));
    Frame frame = {{{0}}};
    *observed = nothing_observed(scene);
    const DrawStatus status = run_script(driver, script, frame, observed, work, message);
    for (int i = 0; i < scene->probe_count; i++) {
        int x = 0, y = 0;
        probe_pixel(scene, i, &x, &y);
        memcpy(observed->pixels[i], frame[y][x], sizeof observed->pixels[i]);
    }
    script_free(script);
    return status;
}

static bool lookups_are_alike(const Scene *scene, int a, int b)
{
    return scene->lookups[a].builtin.name == scene->lookups[b].builtin.name &&
           lookup_target(scene, &scene->lookups[a]) == lookup_target(scene, &scene->lookups[b]);
}

static void name_lookups(Text *out, const Scene *scene, const bool *marked)
{
    for (int i = 0, named = 0; i < scene->lookup_count; i++) {
        bool is_new = marked[i];
        for (int earlier = 0; earlier < i; earlier++)
            is_new &= !marked[earlier] || !lookups_are_alike(scene, earlier, i);
        if (is_new)
            text_add(out, "%s%s on %sShadow", named++ ? ", " : "", scene->lookups[i].builtin.name,
                     targets[lookup_target(scene, &scene->lookups[i])].sampler);
    }
}

static Scene *lookup_alone(const Scene *scene, int lookup)
{
    Scene *alone = scene_copy(scene);
    bool *kept = allocate(scene->probe_count, sizeof *kept);
    for (int i = 0; i < scene->probe_count; i++)
        kept[i] = scene->probes[i].lookup == lookup;
    keep_probes(alone, kept);
    free(kept);
    for (int i = scene->lookup_count - 1; i >= 0; i--)
        if (i != lookup)
            remove_lookup(alone, i);
    if (!alone->probe_count &&
        any_route(alone->route, LITERAL_OPERANDS)) /* literals come from probes */
        alone->route[ROUTE_OPERANDS] = USUAL_ROUTE;
    return alone;
}

static DrawStatus try_program(Driver *driver, const Scene *scene, Work *work, Text *log)
{
    Source source = lookup_source(scene, driver_caps(driver));
    const DrawStatus status = try_source(driver, &source, work, log);
    source_free(&source);
    return status;
}

/* Marks the lookups that do not build alone, and returns how many there are. */
static int find_culprits(Driver *driver, const Scene *scene, bool *culprits, Work *work)
{
    int count = 0;
    for (int i = 0; i < scene->lookup_count; i++) {
        Scene *alone = lookup_alone(scene, i);
        culprits[i] = try_program(driver, alone, work, nullptr) != DRAWN;
        count += culprits[i];
        scene_free(alone);
    }
    return count;
}

/* Replaces the message by what the first of these lookups gives alone. */
static DrawStatus blame_lookups(Driver *driver, const Scene *scene, const bool *culprits,
                                Work *work, Text *message)
{
    int first = 0;
    while (!culprits[first])
        first++;
    Scene *alone = lookup_alone(scene, first);
    Text log = {};
    restart_transcript();
    const bool is_declined = try_program(driver, alone, work, &log) == DRAW_UNSUPPORTED;
    work->failed_builds += !is_declined; /* the whole program may only have been declined */
    text_free(message);
    text_add(message, "%s%s", is_declined ? "" : "expected the program to build, but ",
             text_string(&log));
    text_end_line(message);
    text_add(message, "what does not build, even alone: ");
    name_lookups(message, scene, culprits);
    text_end_line(message);
    text_free(&log);
    scene_free(alone);
    return is_declined ? DRAW_UNSUPPORTED : DRAW_FAILED;
}

/* After a failure. If the program does not build, and the lookups to blame have no probes here,
 * the scene is drawn without them. A program that fails only as a whole stays a failure. */
static DrawStatus draw_without_culprits(Driver *driver, const Scene *scene, DrawStatus status,
                                        Observed *observed, Work *work, Text *message)
{
    if (!driver_use_for(driver, scene)->available ||
        try_program(driver, scene, work, nullptr) == DRAWN)
        return status;
    bool culprits[MAX_LOOKUPS] = {false}, probed[MAX_LOOKUPS] = {false}, is_own = false;
    const int count = find_culprits(driver, scene, culprits, work);
    for (int i = 0; i < scene->lookup_count; i++) {
        probed[i] = culprits[i] && lookup_is_probed(scene, i);
        is_own |= probed[i];
    }
    if (!count) {
        restart_transcript(); /* a report shows the shaders that were built since */
        try_program(driver, scene, work, nullptr);
        text_end_line(message);
        text_add(message, "each of its %d lookups builds alone\n", scene->lookup_count);
    } else if (is_own) {
        status = blame_lookups(driver, scene, probed, work, message);
    } else if (count < scene->lookup_count) {
        Scene *rest = scene_copy(scene);
        for (int i = scene->lookup_count - 1; i >= 0; i--)
            if (culprits[i])
                remove_lookup(rest, i);
        text_free(message);
        observed_free(observed);
        status = draw_whole(driver, rest, observed, work, message);
        text_end_line(message);
        text_add(message, "drawn without what does not build: ");
        name_lookups(message, scene, culprits);
        text_end_line(message);
        scene_free(rest);
    }
    return status;
}

static DrawStatus draw_parts(Driver *driver, const Scene *scene, const FittingParts *parts,
                             Observed *observed, Work *work, Text *message);

/* Whether the scene has more than any chip must take: a block's members, or a shape without which
 * each of its lookups builds alone. */
static bool asks_too_much(Driver *driver, const Scene *scene, Work *work)
{
    Scene *plain = scene_copy(scene);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        if (is_shape(kind))
            plain->route[kind] = USUAL_ROUTE;
    bool culprits[MAX_LOOKUPS];
    const bool builds = scene->kind == SCENE_BLOCK || !find_culprits(driver, plain, culprits, work);
    scene_free(plain);
    return builds;
}

/* For a program that was refused in the words of `message`. False if they are no excuse. */
static bool draw_smaller(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                         Text *message, DrawStatus *status)
{
    static const char refusal[] = "does not link:\n";
    const char *log = strstr(text_string(message), refusal);
    if (!log || !driver_use_for(driver, scene)->available || !is_small_chip(driver_caps(driver)))
        return false;
    log += strlen(refusal);
    const bool too_large = says_too_large(log);
    if (!too_large && !says_no_such_loop(log, scene))
        return false;
    FittingParts parts;
    Text said = {};
    if (halve_scene(scene, &parts)) {
        observed_free(observed);
        *status = draw_parts(driver, scene, &parts, observed, work, &said);
        parts_free(&parts);
    } else if (asks_too_much(driver, scene, work)) {
        *status = DRAW_UNSUPPORTED;
        text_add(&said, "has %s: %.*s\n",
                 too_large ? "a shader that is too large for this chip"
                           : "a loop that this chip need not run",
                 (int)strcspn(log, ".\n"), log);
    } else {
        return false;
    }
    text_free(message);
    *message = said;
    return true;
}

static DrawStatus draw_program(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                               Text *message)
{
    DrawStatus status = draw_whole(driver, scene, observed, work, message);
    if (status == DRAWN || status == DRAW_ERRED || !scene->lookup_count ||
        scene->route[ROUTE_LANGUAGE] ||
        draw_smaller(driver, scene, observed, work, message, &status) || scene->lookup_count < 2)
        return status;
    return draw_without_culprits(driver, scene, status, observed, work, message);
}

/* Every part takes all the steps that have answers. Those of the first are kept. */
static DrawStatus draw_parts(Driver *driver, const Scene *scene, const FittingParts *parts,
                             Observed *observed, Work *work, Text *message)
{
    *observed = nothing_observed(scene);
    DrawStatus worst = DRAWN;
    for (int i = 0; i < parts->count && (worst == DRAWN || worst == DRAW_ERRED); i++) {
        const FittingPart *part = &parts->parts[i];
        Observed seen;
        Text said = {};
        const DrawStatus status = draw_program(driver, part->scene, &seen, work, &said);
        for (int k = 0; k < part->scene->probe_count; k++)
            memcpy(observed->pixels[part->origins[k]], seen.pixels[k], sizeof seen.pixels[k]);
        for (int k = 0; k < scene->step_count && i == 0; k++)
            observed->answers[k] = seen.answers[part->added_steps + k];
        if (!strstr(text_string(message), text_string(&said)))
            text_add(message, "%s", said.data);
        if (status != DRAWN)
            worst = worst == DRAWN || status == DRAW_ERRED ? status : DRAW_FAILED;
        text_free(&said);
        observed_free(&seen);
    }
    return worst;
}

DrawStatus driver_draw(Driver *driver, const Scene *scene, Observed *observed, Work *work,
                       Text *message)
{
    const ContextInfo *context = driver_use_for(driver, scene);
    if (!context->available) {
        *observed = nothing_observed(scene);
        text_add(message, "expected a context, but %s\n", context->problem);
        return DRAW_FAILED;
    }
    FittingParts parts;
    Text need = {};
    const bool in_parts = !keeps_within_limits(scene, driver_caps(driver), &need) &&
                          split_scene(scene, driver_caps(driver), &parts, &need);
    text_free(&need);
    if (!in_parts)
        return draw_program(driver, scene, observed, work, message);
    const DrawStatus status = draw_parts(driver, scene, &parts, observed, work, message);
    parts_free(&parts);
    return status;
}
