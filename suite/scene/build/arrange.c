#include "suite/scene/build/arrange.h"

#include "suite/util/memory.h"

#include <assert.h>
#include <string.h>

static void apply_default_shape(Texture *shape)
{
    const TargetInfo *target = &targets[shape->target];
    if (!shape->width)
        shape->width = target->cube ? 8 : 16;
    if (!shape->height)
        shape->height = 8;
    if (target->cube)
        shape->height = shape->width;
    if (target->coordinates == 1)
        shape->height = 1;
    if (!shape->layers)
        shape->layers = (target->arrayed ? 3 : 1) * (target->cube ? CUBE_FACES : 1);
    if (shape->levels == ALL_LEVELS)
        shape->levels = full_level_count(shape->width, shape->height);
    if (!shape->levels || shape->target == TARGET_RECT)
        shape->levels = 1;
}

int add_texture(Scene *scene, Texture shape)
{
    assert(scene->texture_count < MAX_TEXTURES);
    apply_default_shape(&shape);
    const int texture = scene->texture_count++;
    scene->textures[texture] = shape;
    if (!shape.view.used) {
        scene->textures[texture].depths = allocate(texel_count(&shape), sizeof(float));
        if (!shape.blank)
            fill_with_grain(scene, texture, 1);
    }
    return texture;
}

float pattern_depth(Pattern pattern, Texel texel)
{
    /* The steps are distinct modulo 29, so no wrong coordinate makes up for another. */
    const int mix = 7 * (texel.x / pattern.grain) + 11 * (texel.y / pattern.grain) +
                    13 * texel.layer + 17 * texel.level + pattern.phase;
    return ((float)(mix % PATTERN_DEPTHS) + 1.5F) / 32;
}

Pattern usual_pattern(int texture)
{
    return (Pattern){1, (5 * texture + 9) % PATTERN_DEPTHS};
}

void fill_with_pattern(Scene *scene, int texture, Pattern pattern)
{
    const Texture *shape = &scene->textures[texture];
    float *depth = shape->depths;
    for (int level = 0; level < shape->levels; level++)
        for (int layer = 0; layer < shape->layers; layer++)
            for (int y = 0; y < level_extent(shape->height, level); y++)
                for (int x = 0; x < level_extent(shape->width, level); x++)
                    *depth++ = pattern_depth(pattern, (Texel){level, layer, x, y});
}

void fill_with_grain(Scene *scene, int texture, int grain)
{
    fill_with_pattern(scene, texture, (Pattern){grain, usual_pattern(texture).phase});
}

void fill_evenly(Scene *scene, int texture, double depth)
{
    for (int i = texel_count(&scene->textures[texture]) - 1; i >= 0; i--)
        scene->textures[texture].depths[i] = (float)depth;
}

void set_texel(Scene *scene, int texture, Texel texel, double depth)
{
    scene->textures[texture].depths[texel_index(&scene->textures[texture], texel)] = (float)depth;
}

int add_bare_uniform(Scene *scene, int texture)
{
    assert(scene->uniform_count < MAX_UNITS);
    const int uniform = scene->uniform_count++;
    scene->uniforms[uniform] =
        (Uniform){.target = scene->textures[texture].target, .texture = texture, .unit = uniform};
    return uniform;
}

static Token nearest_filter(const Texture *texture)
{
    return texture->levels > 1 ? TOKEN_NEAREST_MIPMAP_NEAREST : TOKEN_NEAREST;
}

void make_texture_compare(Scene *scene, int texture, Token function)
{
    set_texture(scene, texture, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    set_texture(scene, texture, PARAM_FUNC, function);
    set_filters(scene, texture, nearest_filter(&scene->textures[texture]), TOKEN_NEAREST);
    set_wraps(scene, texture, TOKEN_CLAMP_TO_EDGE);
}

int add_uniform(Scene *scene, int texture)
{
    make_texture_compare(scene, texture, TOKEN_LEQUAL);
    return add_bare_uniform(scene, texture);
}

int add_lookup(Scene *scene, int uniform, const Builtin *builtin)
{
    /* Unequal in size and sign, so that no component can stand in for another. */
    static const int offsets[4][2] = {{3, -2}, {-4, 1}, {2, 3}, {-1, -3}};
    assert(builtin && scene->lookup_count < MAX_LOOKUPS);
    Lookup *lookup = &scene->lookups[scene->lookup_count];
    *lookup = (Lookup){.builtin = *builtin, .uniform = uniform};
    memcpy(lookup->offsets, offsets, sizeof offsets);
    return scene->lookup_count++;
}

int add_plain_lookup(Scene *scene, int uniform, unsigned takes)
{
    const Target target = scene->uniforms[uniform].target;
    return add_lookup(scene, uniform, find_builtin(scene->api, target, RESULT_FLOAT, takes));
}

int add_shadow_map(Scene *scene, Texture shape)
{
    return add_plain_lookup(scene, add_uniform(scene, add_texture(scene, shape)), 0);
}

static bool is_drawn_after(const Scene *scene, int step)
{
    for (int i = step; i < scene->step_count; i++)
        if (scene->steps[i].kind == STEP_DRAW || step_has_answer(&scene->steps[i]))
            return true;
    return false;
}

void add_step(Scene *scene, Step step)
{
    if (step.kind != STEP_NOTHING)
        APPEND(scene->steps, scene->step_count, step);
}

void insert_step(Scene *scene, int index, Step step)
{
    APPEND(scene->steps, scene->step_count, step);
    memmove(&scene->steps[index + 1], &scene->steps[index],
            (size_t)(scene->step_count - 1 - index) * sizeof step);
    scene->steps[index] = step;
}

void set_texture(Scene *scene, int texture, Param param, double value)
{
    /* Replace a default that nothing has seen yet, which keeps reproducers short. */
    for (int i = scene->step_count - 1; i >= 0; i--) {
        Step *step = &scene->steps[i];
        if (step->kind != STEP_SET_TEXTURE || step->object != texture || step->param != param)
            continue;
        if (is_drawn_after(scene, i))
            break;
        step->value = value;
        return;
    }
    add_step(scene,
             (Step){.kind = STEP_SET_TEXTURE, .object = texture, .param = param, .value = value});
}

void set_comparison_by(Scene *scene, CallForm form)
{
    EACH_STEP (step, scene)
        if (step_sets(step, PARAM_MODE) || step_sets(step, PARAM_FUNC))
            step->form = form;
}

void set_filters(Scene *scene, int texture, Token min, Token mag)
{
    set_texture(scene, texture, PARAM_MIN_FILTER, min);
    set_texture(scene, texture, PARAM_MAG_FILTER, mag);
}

void set_wraps(Scene *scene, int texture, Token wrap)
{
    set_texture(scene, texture, PARAM_WRAP_S, wrap);
    set_texture(scene, texture, PARAM_WRAP_T, wrap);
}

int add_sampler_object(Scene *scene)
{
    assert(scene->sampler_object_count < MAX_SAMPLER_OBJECTS);
    return scene->sampler_object_count++;
}

void make_sampler_compare(Scene *scene, int sampler, int texture, Token function)
{
    const Texture *shape = &scene->textures[texture];
    set_sampler(scene, sampler, PARAM_MODE, TOKEN_COMPARE_REF_TO_TEXTURE);
    if (function != parameters[PARAM_FUNC].initial)
        set_sampler(scene, sampler, PARAM_FUNC, function);
    set_sampler(scene, sampler, PARAM_MIN_FILTER, nearest_filter(shape));
    set_sampler(scene, sampler, PARAM_MAG_FILTER, TOKEN_NEAREST);
    set_sampler(scene, sampler, PARAM_WRAP_S, TOKEN_CLAMP_TO_EDGE);
    set_sampler(scene, sampler, PARAM_WRAP_T, TOKEN_CLAMP_TO_EDGE);
    if (shape->target == TARGET_RECT) /* which repeats along no axis (OpenGL 3.3, 3.8.2) */
        set_sampler(scene, sampler, PARAM_WRAP_R, TOKEN_CLAMP_TO_EDGE);
}

int add_comparing_sampler(Scene *scene, int texture, Token function)
{
    const int sampler = add_sampler_object(scene);
    make_sampler_compare(scene, sampler, texture, function);
    return sampler;
}

void hand_over_to_sampler(Scene *scene, int texture, int unit)
{
    const int sampler = add_sampler_object(scene);
    for (int i = 0, count = scene->step_count; i < count; i++) {
        const Step step = scene->steps[i];
        if (step.kind != STEP_SET_TEXTURE || step.object != texture ||
            !sampler_has_param(step.param))
            continue;
        set_sampler(scene, sampler, step.param, step.value);
        if (step.param == PARAM_FUNC)
            scene->steps[i].value = TOKEN_NEVER + TOKEN_ALWAYS - step.value;
    }
    bind_sampler(scene, unit, sampler);
}

void set_sampler(Scene *scene, int sampler, Param param, double value)
{
    add_step(scene,
             (Step){.kind = STEP_SET_SAMPLER, .object = sampler, .param = param, .value = value});
}

void bind_sampler(Scene *scene, int unit, int sampler)
{
    add_step(scene, (Step){.kind = STEP_BIND_SAMPLER, .object = sampler, .unit = unit});
}

void bind_texture(Scene *scene, int unit, int texture)
{
    add_step(scene, (Step){.kind = STEP_BIND_TEXTURE, .object = texture, .unit = unit});
}

void point_uniform(Scene *scene, int uniform, int unit)
{
    add_step(scene, (Step){.kind = STEP_POINT_UNIFORM, .object = uniform, .unit = unit});
}

DepthPass usual_pass(void)
{
    return (DepthPass){.transform = identity_matrix, .test = TOKEN_LESS, .far = 1};
}

static void add_render_step(Scene *scene, Step step, Texel image)
{
    step.level = image.level;
    step.layer = image.layer;
    add_step(scene, step);
}

void clear_depth(Scene *scene, int texture, Texel image, double depth)
{
    add_render_step(scene, (Step){.kind = STEP_CLEAR_DEPTH, .object = texture, .value = depth},
                    image);
}

void draw_depth(Scene *scene, int texture, Texel image, const DepthPass *pass)
{
    assert(scene->pass_count < MAX_PASSES);
    scene->passes[scene->pass_count] = *pass;
    add_render_step(
        scene, (Step){.kind = STEP_DRAW_DEPTH, .object = texture, .source = scene->pass_count++},
        image);
}

void load_matrix(Scene *scene, MatrixName name, const Matrix *matrix, Order order, bool transpose)
{
    add_step(scene, (Step){.kind = STEP_LOAD_MATRIX,
                           .object = (int)name,
                           .matrix = matrix_data(matrix, order),
                           .transpose = transpose});
}

void add_probe(Scene *scene, Probe probe)
{
    assert(scene->probe_count < MAX_PROBES);
    APPEND(scene->probes, scene->probe_count, probe);
}

void draw_probes(Scene *scene)
{
    int drawn = 0;
    for (int i = 0; i < scene->step_count; i++)
        if (scene->steps[i].kind == STEP_DRAW)
            drawn += scene->steps[i].count;
    const int total = scene->kind == SCENE_PICTURE ? MAX_PROBES : scene->probe_count;
    if (total > drawn)
        add_step(scene, (Step){.kind = STEP_DRAW, .first = drawn, .count = total - drawn});
}
