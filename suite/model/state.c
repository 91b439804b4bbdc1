#include "suite/model/state.h"

#include "suite/model/errors.h"
#include "suite/model/raycast.h"
#include "suite/util/memory.h"

#include <string.h>

Contents *texture_image(const TextureObject *texture, int level, int layer)
{
    const Storage *storage = texture->storage;
    return &storage->images[(texture->first_level + level) * storage->layers +
                            texture->first_layer + layer];
}

static bool level_one_is_odd(const Texture *shape)
{
    if (shape->flaw == FLAW_LEVEL_SIZE)
        return shape->width >= 4 || shape->height >= 4;
    return shape->flaw == FLAW_LEVEL_FORMAT && shape->format != FORMAT_D32F;
}

/* OpenGL 4.6, 8.14.3 and 8.17. Levels below the base play no part. */
Chain mipmap_chain(const TextureObject *texture)
{
    const Texture *shape = &texture->shape;
    double base = least(texture->settings.value[PARAM_BASE_LEVEL], 1000);
    double top = texture->settings.value[PARAM_MAX_LEVEL];
    if (shape->immutable || shape->view.used) {
        base = least(base, shape->levels - 1);
        top = clamp(top, base, shape->levels - 1);
    }
    Chain chain = {.base = (int)base};
    const int width = level_extent(shape->width, chain.base);
    const int length = full_level_count(width, level_extent(shape->height, chain.base));
    chain.last = (int)least(base + length - 1, top);
    chain.has_base = chain.base < shape->levels && shape->flaw != FLAW_FACE_MISSING &&
                     !(shape->flaw == FLAW_FACE_SIZE && width > 1);
    chain.whole = chain.has_base && base <= top && chain.last < shape->levels &&
                  !(level_one_is_odd(shape) && chain.base <= 1 && chain.last >= 1);
    return chain;
}

bool uses_stray_level(const TextureObject *texture, int base, int last)
{
    const int levels = texture->shape.levels;
    return (base == 0 && flaws[texture->shape.flaw].spoils == SPOILS_LEVEL_0) ||
           (base == 1 && level_one_is_odd(&texture->shape)) ||
           ((base >= levels || last >= levels) && most(base, levels) < texture->earlier_levels);
}

static Settings initial_settings(Target target)
{
    Settings settings;
    for (Param param = 0; param < PARAM_COUNT; param++)
        settings.value[param] = initial_value(target, param);
    return settings;
}

static void upload(const TextureObject *texture, const Texture *source)
{
    const TypeInfo *type = upload_type(&texture->shape);
    for (Texel image = {}; image.level < source->levels; image.level++)
        for (image.layer = 0; image.layer < source->layers; image.layer++)
            upload_contents(texture_image(texture, image.level, image.layer), source, image, type);
}

static void specify(State *state, TextureObject *texture, const Texture *source)
{
    *texture = (TextureObject){.shape = *source,
                               .settings = texture->settings,
                               .earlier_levels =
                                   (int)most(texture->earlier_levels, texture->shape.levels)};
    if (source->view.used) {
        const TextureObject *original = &state->textures[source->view.of];
        texture->storage = original->storage;
        texture->first_level = original->first_level + source->view.level;
        texture->first_layer = original->first_layer + source->view.layer;
        return;
    }
    texture->storage = state->newest_storage = storage_new(source, state->newest_storage);
    if (!source->blank)
        upload(texture, source);
}

static void create_texture(State *state, int texture, const Texture *source)
{
    state->textures[texture] = (TextureObject){.settings = initial_settings(source->target)};
    specify(state, &state->textures[texture], source);
}

static void bind_texture_to(State *state, Unit *unit, int texture)
{
    for (Target target = 0; target < TARGET_COUNT; target++)
        if (texture == NO_OBJECT || target == state->textures[texture].shape.target)
            unit->textures[target] = texture;
}

void state_start(State *state, const Scene *scene, const Caps *caps)
{
    *state = (State){.scene = scene, .caps = caps};
    state->seamless = apis[scene->api].es && caps->version >= 30;
    for (int i = 0; i < scene->sampler_object_count; i++)
        state->samplers[i] = initial_settings(TARGET_2D);
    for (int i = 0; i < scene->texture_count; i++)
        create_texture(state, i, &scene->textures[i]);
    for (Unit *unit = state->units; unit < state->units + MAX_UNITS; unit++) {
        unit->sampler = NO_OBJECT;
        bind_texture_to(state, unit, NO_OBJECT);
    }
    for (int i = 0; i < scene->uniform_count; i++) {
        state->uniform_unit[i] = scene->uniforms[i].unit;
        bind_texture_to(state, &state->units[scene->uniforms[i].unit], scene->uniforms[i].texture);
    }
}

void state_end(State *state)
{
    storage_free(state->newest_storage);
}

static int image_area(const Texture *shape, int level)
{
    return level_extent(shape->width, level) * level_extent(shape->height, level);
}

/* Validating, completing, judging and each known mistake would cast the same pass again, so the
 * last one is remembered, with all that went into it. */
static void cast_or_recall(const DepthPass *pass, const Caps *caps, bool float_depth, Range *image,
                           int width, int height)
{
    static Text last_inputs, last_image;
    const size_t size = (size_t)width * (size_t)height * sizeof *image;
    const int numbers[] = {(int)caps->api, caps->version, float_depth, width};
    const struct {
        const void *data;
        size_t size;
    } inputs[] = {{pass, sizeof *pass}, {numbers, sizeof numbers}, {image, size}};
    bool same = last_image.length == size;
    for (size_t i = 0, at = 0; i < COUNT(inputs) && same; at += inputs[i++].size)
        same = memcmp(last_inputs.data + at, inputs[i].data, inputs[i].size) == 0;
    if (same) {
        memcpy(image, last_image.data, size);
        return;
    }
    last_inputs.length = last_image.length = 0;
    for (int i = 0; i < COUNT(inputs); i++)
        text_add_bytes(&last_inputs, inputs[i].data, inputs[i].size);
    cast_depth_pass(pass, caps, float_depth, image, width, height);
    text_add_bytes(&last_image, image, size);
}

static void render(State *state, const Step *step)
{
    const TextureObject *texture = &state->textures[step->object];
    const Texture *shape = &texture->shape;
    const int area = image_area(shape, step->level);
    Contents *image = texture_image(texture, step->level, step->layer);

    if (step->kind == STEP_DRAW_DEPTH)
        cast_or_recall(&state->scene->passes[step->source], state->caps,
                       !formats[shape->format].bits, expand_contents(image, state->caps, area),
                       level_extent(shape->width, step->level),
                       level_extent(shape->height, step->level));
    else if (step->kind == STEP_BLIT_DEPTH)
        copy_contents(image, texture_image(&state->textures[step->source], 0, 0), area);
    else
        fill_contents(image, exactly(clamp(step->value, 0, 1)));
}

/* No filter is prescribed (OpenGL 4.6, 8.14.4), so a texel is only known to lie among those of the
 * base image. Each level may add its rounding. */
static void generate_mipmap(State *state, const Step *step)
{
    TextureObject *texture = &state->textures[step->object];
    const Chain chain = mipmap_chain(texture);
    const int area = image_area(&texture->shape, chain.base);
    for (int layer = 0; layer < texture->shape.layers && chain.has_base; layer++) {
        const Contents *base = texture_image(texture, chain.base, layer);
        Range depths = empty_range();
        for (int i = 0; i < area; i++)
            depths = range_union(depths, content_at(base, state->caps, i));
        for (int level = chain.base + 1; level <= chain.last; level++) {
            depths = widened(depths, 0x1p-15);
            fill_contents(texture_image(texture, level, layer), depths);
        }
    }
    if (chain.has_base && chain.last >= texture->shape.levels)
        texture->shape.levels = chain.last + 1;
}

/* Deleting an object unbinds it from every unit (OpenGL 4.6, 5.1.2). */
static void recreate_texture(State *state, const Step *step)
{
    const Target target = state->textures[step->object].shape.target;
    for (Unit *unit = state->units; unit < state->units + MAX_UNITS; unit++)
        if (unit->textures[target] == step->object)
            unit->textures[target] = NO_OBJECT;
    create_texture(state, step->object, &state->scene->textures[step->source]);
}

static void recreate_sampler(State *state, const Step *step)
{
    const int sampler = step->object;
    for (Unit *unit = state->units; unit < state->units + MAX_UNITS; unit++)
        if (unit->sampler == sampler)
            unit->sampler = NO_OBJECT;
    state->samplers[sampler] = initial_settings(TARGET_2D);
}

static void apply_texture_binding(State *state, const Step *step)
{
    bind_texture_to(state, &state->units[step->unit], step->object);
}

static void apply_sampler_binding(State *state, const Step *step)
{
    state->units[step->unit].sampler = step->object;
}

static void apply_unit(State *state, const Step *step)
{
    state->uniform_unit[step->object] = step->unit;
}

static void apply_to_texture(State *state, const Step *step)
{
    state->textures[step->object].settings.value[step->param] = step->value;
}

static void apply_to_sampler(State *state, const Step *step)
{
    state->samplers[step->object].value[step->param] = step->value;
}

static void apply_seamless(State *state, const Step *step)
{
    state->seamless = step->value != 0;
}

static void apply_unit_bias(State *state, const Step *step)
{
    state->units[step->unit].lod_bias = step->value;
}

static void apply_upload(State *state, const Step *step)
{
    upload(&state->textures[step->object], &state->scene->textures[step->source]);
}

static void respecify(State *state, const Step *step)
{
    specify(state, &state->textures[step->object], &state->scene->textures[step->source]);
}

void apply_step(State *state, const Step *step)
{
#define EFFECT_OF(kind, calls, effect, ...) [STEP_##kind] = (effect),
    static void (*const effects[STEP_KIND_COUNT])(State *,
                                                  const Step *) = {ACTING_STEPS(EFFECT_OF)};
    if (effects[step->kind] && step_error(state, step) == TOKEN_NO_ERROR)
        effects[step->kind](state, step);
}
