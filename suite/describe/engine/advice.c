#include "suite/describe/engine/advice.h"

#include "suite/describe/engine/cube.h"
#include "suite/describe/engine/landing.h"
#include "suite/describe/engine/surfaces.h"
#include "suite/describe/engine/warnings.h"
#include "suite/model/errors.h"
#include "suite/scene/needs.h"

#include <stdlib.h>

/* Nobody reads on, and each further search would only take time. */
enum { MOST_WARNING_BYTES = 4096 };

typedef struct {
    Advice *advice;
    const Outline *outline;
    State state;
    int step;
    bool shows_warned;
} Adviser;

bool model_reads_points(const Scene *scene)
{
    for (int i = 0; i < scene->lookup_count && has_matrices(scene); i++)
        if (targets[lookup_target(scene, &scene->lookups[i])].arrayed)
            return false;
    return true;
}

/* Whether the pass has been drawn into the texture. In a file that draws none, all count. */
static bool is_drawn(const Scene *scene, int pass, int texture, int end)
{
    for (const Step *step = scene->steps; step < scene->steps + end; step++)
        if (step->kind == STEP_DRAW_DEPTH && step->source == pass && step->object == texture)
            return true;
    return !count_steps(scene, STEP_DRAW_DEPTH);
}

/* Of the tiles, cascades or frames, the one that comes nearest to the lookup. */
static void choose_pass(const Adviser *adviser, int texture, Shadow *shadow)
{
    const Scene *scene = adviser->outline->scene;
    double least_miss = INFINITY;
    for (int i = 0; i < scene->pass_count; i++) {
        if (!is_drawn(scene, i, texture, adviser->step))
            continue;
        Shadow tried = *shadow;
        give_pass(&tried, &scene->passes[i]);
        const Landing landing = land(&tried, &tried.transform);
        const double miss = landing.miss_in_texels + landing.miss_in_depth;
        if (miss <= least_miss)
            *shadow = tried;
        least_miss = least(miss, least_miss);
    }
}

static void list_points(Text *out, const Shadow *shadow)
{
    const Matrix whole = whole_matrix(shadow, &shadow->transform);
    const DrawnMap map = draw_map(shadow);
    for (int i = 0; i < shadow->point_count && !shadow->is_sample; i++) {
        const Vector place = place_of(&whole, shadow->transform.divides, shadow->points[i].world);
        const double depth = stored_depth(&map, place.x, place.y);
        text_add(out, "Probe %d: texel (%.1f, %.1f), reference %.7g", shadow->points[i].probe + 1,
                 place.x * shadow->size[0], place.y * shadow->size[1], place.z);
        if (shadow->pass.polygon_count && most(fabs(place.x - 0.5), fabs(place.y - 0.5)) < 0.5)
            text_add(out, ", stored depth %.7g, result %d", depth,
                     comparison_passes(shadow->function, place.z, depth));
        text_add(out, "\n");
    }
}

static void advise_on_points(Adviser *adviser, const Binding *binding, int lookup)
{
    Advice *advice = adviser->advice;
    Shadow shadow = shadow_at(adviser->outline, binding, adviser->step, lookup);
    if (!shadow.point_count)
        return;
    choose_pass(adviser, binding->texture, &shadow);
    const size_t before = advice->warnings.length;
    const Shadow corrected = warn_of_shadow(&advice->warnings, &shadow);
    const bool is_warned = advice->warnings.length > before;
    list_points(&advice->points, &shadow);
    if (!advice->as_it_is.points)
        describe_all_clear(&advice->all_clear, &shadow);
    if (advice->as_it_is.points && (adviser->shows_warned || !is_warned)) {
        free(shadow.points);
        return;
    }
    free(advice->as_it_is.points);
    advice->as_it_is = shadow;
    advice->corrected = corrected;
    adviser->shows_warned = is_warned;
}

static void warn_of_binding(Text *out, const Binding *binding)
{
    if (binding->undefined)
        warn(out, "The lookup is undefined: %s.", binding->undefined);
    else if (!binding->complete && filter_uses_mipmaps(binding->value[PARAM_MIN_FILTER]))
        warn(out,
             "The texture is incomplete, so every lookup gives 0: the min filter %s needs mipmaps.",
             token_name((int)binding->value[PARAM_MIN_FILTER]));
    else if (!binding->complete)
        warn(out, "The texture is incomplete, so every lookup gives 0.");
}

static void advise_on_draw(Adviser *adviser)
{
    const Scene *scene = adviser->outline->scene;
    Text *warnings = &adviser->advice->warnings;
    for (int i = 0; i < scene->lookup_count && warnings->length < MOST_WARNING_BYTES; i++) {
        const Binding binding = resolve_binding(&adviser->state, scene->lookups[i].uniform);
        int pass = scene->pass_count - 1;
        while (pass >= 0 && !is_drawn(scene, pass, binding.texture, adviser->step))
            pass--;
        if (has_matrices(scene)) {
            warn_of_binding(warnings, &binding);
            advise_on_points(adviser, &binding, i);
        } else if (scene->outline && scene->kind == SCENE_PROBES &&
                   targets[lookup_target(scene, &scene->lookups[i])].cube) {
            warn_of_cube(warnings, scene, &scene->steps[adviser->step], i,
                         pass < 0 ? nullptr : &scene->passes[pass]);
        }
    }
}

static bool points_can_be_judged(const Scene *scene, Text *error)
{
    for (int i = 0; i < scene->lookup_count && has_matrices(scene); i++) {
        const TargetInfo *target = &targets[lookup_target(scene, &scene->lookups[i])];
        if (target->cube)
            return refuse(error,
                          "lookup %d: a cube map is read by a direction, and no matrix gives that. "
                          "Leave out 'kind points', and write each point as 'probe P X Y Z "
                          "REFERENCE', where X Y Z is the point less the light's position\n",
                          i);
        if (target->arrayed && target->coordinates == 1)
            return refuse(
                error,
                "lookup %d: points are not judged on a 1D array. Give its layer as a TEXTURE_1D\n",
                i);
    }
    return true;
}

bool advise(Advice *advice, const Outline *outline, Text *error)
{
    const Scene *scene = outline->scene;
    *advice = (Advice){};
    if (!points_can_be_judged(scene, error))
        return false;
    const Caps caps = ideal_caps(scene->api, scene_needs(scene));
    Adviser adviser = {.advice = advice, .outline = outline};
    state_start(&adviser.state, scene, &caps);
    for (; adviser.step < scene->step_count; adviser.step++) {
        const Step *step = &scene->steps[adviser.step];
        const Token raised = step_error(&adviser.state, step);
        if (raised != TOKEN_NO_ERROR && !step->checks_error && has_matrices(scene))
            warn(&advice->warnings, "%s raises %s here, and changes nothing.",
                 step_kinds[step->kind].name, token_name((int)raised));
        if (step->kind == STEP_DRAW)
            advise_on_draw(&adviser);
        /* Of what fills a texture, only these also change its shape. */
        if (step_kinds[step->kind].role != CHANGES_CONTENTS || step->kind == STEP_RESPECIFY ||
            step->kind == STEP_GENERATE_MIPMAP)
            apply_step(&adviser.state, step);
    }
    state_end(&adviser.state);
    return true;
}

void advice_free(Advice *advice)
{
    text_free(&advice->warnings);
    text_free(&advice->all_clear);
    text_free(&advice->points);
    free(advice->as_it_is.points);
}
