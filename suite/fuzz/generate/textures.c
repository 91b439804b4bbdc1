/* The textures that a scene starts with. */
#include "suite/fuzz/generate/mutator.h"
#include "suite/util/memory.h"

static void choose_size(Random *random, Texture *shape)
{
    const TargetInfo *target = &targets[shape->target];
    shape->width = ANY_OF(random, int, 1, 2, 3, 4, 5, 7, 8, 12, 16, 17, 32, 33);
    shape->height = ANY_OF(random, int, 1, 2, 3, 4, 6, 8, 9, 16);
    if (!target->cube && one_in(random, 8))
        *(one_in(random, 2) ? &shape->width : &shape->height) =
            ANY_OF(random, int, 65, 256, 600, 2048);
    shape->layers = target->arrayed ? between(random, 1, 4) * (target->cube ? CUBE_FACES : 1) : 0;
    shape->levels = shape->levels > 1 ? ALL_LEVELS : 1;
}

Texture other_shape(Mutator *mutator, Target target)
{
    Texture shape = {.target = target, .format = usual_format(mutator->scene->api)};
    shape.levels = one_in(mutator->random, 3) ? 1 : ALL_LEVELS;
    if (one_in(mutator->random, 2))
        shape.format = (Format)choose(mutator, FEATURE_FORMAT, FORMAT_COUNT);
    if (one_in(mutator->random, 2)) {
        shape.levels = shape.levels == ALL_LEVELS ? 2 : 1;
        choose_size(mutator->random, &shape);
    }
    return shape;
}

/* For each of these changes the subject is the texture. */
static bool reshape(Mutator *mutator, Texture shape)
{
    Scene *scene = mutator->scene;
    reshape_texture(scene, mutator->subject, shape);
    Step *filter =
        first_like(scene, &(Step){STEP_SET_TEXTURE, mutator->subject, .param = PARAM_MIN_FILTER});
    if (filter)
        filter->value = usual_value(&scene->textures[mutator->subject], PARAM_MIN_FILTER);
    return true;
}

static Texture *subject_of(const Mutator *mutator)
{
    return &mutator->scene->textures[mutator->subject];
}

static bool give_levels(Mutator *mutator)
{
    Texture shape = *subject_of(mutator);
    shape.levels = ALL_LEVELS;
    return reshape(mutator, shape);
}

static bool resize(Mutator *mutator)
{
    Texture shape = *subject_of(mutator);
    choose_size(mutator->random, &shape);
    return reshape(mutator, shape);
}

static bool change_format(Mutator *mutator)
{
    subject_of(mutator)->format = (Format)choose(mutator, FEATURE_FORMAT, FORMAT_COUNT);
    return true;
}

static bool make_immutable(Mutator *mutator)
{
    return subject_of(mutator)->immutable = true;
}

static bool cut_chain(Mutator *mutator)
{
    Texture shape = *subject_of(mutator);
    if (shape.levels < 3)
        return false;
    shape.levels = between(mutator->random, 2, shape.levels - 1);
    if (!shape.immutable && !(mutator->allows_incomplete && one_in(mutator->random, 2)))
        insert_setting(mutator->scene, 0, STEP_SET_TEXTURE, mutator->subject, PARAM_MAX_LEVEL,
                       shape.levels - 1);
    return reshape(mutator, shape);
}

static bool change_type(Mutator *mutator)
{
    subject_of(mutator)->type = upload_types[choose(mutator, FEATURE_TYPE, TYPE_COUNT)].token;
    return true;
}

static bool give_flaw(Mutator *mutator)
{
    subject_of(mutator)->flaw = (Flaw)choose(mutator, FEATURE_FLAW, FLAW_COUNT);
    return true;
}

/* What lies below the base level must not matter, even if it is wrong or missing. */
static bool raise_base_level(Mutator *mutator)
{
    Texture *texture = subject_of(mutator);
    if (texture->levels < 2)
        return false;
    Flaw harmless[FLAW_COUNT];
    int count = 0;
    for (Flaw flaw = 0; flaw < FLAW_COUNT; flaw++)
        if (flaws[flaw].spoils == SPOILS_LEVEL_0)
            harmless[count++] = flaw;
    if (count && !texture->immutable && one_in(mutator->random, 2))
        texture->flaw = harmless[below(mutator->random, count)];
    insert_setting(mutator->scene, 0, STEP_SET_TEXTURE, mutator->subject, PARAM_BASE_LEVEL,
                   texture->levels > 2 && one_in(mutator->random, 4) ? 2 : 1);
    return true;
}

/* Where squares of texels agree, a filtered lookup has one legal result. */
static bool coarsen(Mutator *mutator)
{
    fill_with_grain(mutator->scene, mutator->subject, ANY_OF(mutator->random, int, 2, 4, 4));
    return true;
}

/* Only at 0 and 1 are ties exact in every format, and only there does a clamp show. */
static bool add_extremes(Mutator *mutator)
{
    const Texture *texture = subject_of(mutator);
    const float beyond = one_in(mutator->random, 4) ? 0.5F : 0;
    for (float *depth = texture->depths + texel_count(texture); depth-- > texture->depths;)
        *depth = *depth < 0.3F ? 0 - beyond : *depth > 0.7F ? 1 + beyond : *depth;
    return true;
}

/* The pattern's depths need only six bits, and would not show that the lower ones are lost. */
static bool add_low_bits(Mutator *mutator)
{
    const Texture *texture = subject_of(mutator);
    const float shift = ANY_OF(mutator->random, float, 0x1p-9F, 0x1p-13F, -0x1p-13F) * 0.9375F;
    for (float *depth = texture->depths + texel_count(texture); depth-- > texture->depths;)
        *depth += shift;
    return true;
}

/* The texture becomes the original, and a view of it takes its place. */
static bool look_through_view(Mutator *mutator)
{
    Scene *scene = mutator->scene;
    Random *random = mutator->random;
    Texture view = *subject_of(mutator), original = view;
    if (scene->texture_count == MAX_TEXTURES)
        return false;
    if (!original.view.used) {
        original.target = one_in(random, 2) ? view.target : (Target)below(random, TARGET_COUNT);
        const int faces = targets[original.target].cube ? CUBE_FACES : 1;
        original.layers = targets[original.target].arrayed
                              ? (view.layers / faces + between(random, 1, 2)) * faces
                              : 0;
        original.immutable = true;
        reshape_texture(scene, mutator->subject, original);
        original = *subject_of(mutator);
    }
    if (original.layers < view.layers)
        return false;
    view = (Texture){.target = view.target,
                     .format = view.format,
                     .layers = view.layers,
                     .view = {.used = true, .of = mutator->subject}};
    view.view.level = below(random, original.levels < 3 ? original.levels : 3);
    view.view.layer = below(random, original.layers - view.layers + 1);
    view.levels = original.levels - view.view.level;
    view.levels -= view.levels > 1 && one_in(random, 3);
    view.width = level_extent(original.width, view.view.level);
    view.height = level_extent(original.height, view.view.level);
    const int index = add_texture(scene, view);
    for (int i = 0; i < scene->uniform_count; i++)
        if (scene->uniforms[i].texture == mutator->subject)
            scene->uniforms[i].texture = index;
    EACH_STEP (step, scene)
        if (step->kind == STEP_SET_TEXTURE && step->object == mutator->subject)
            step->object = index;
    return true;
}

/* The subject is the uniform. */
static bool move_unit(Mutator *mutator)
{
    Uniform *uniforms = mutator->scene->uniforms;
    const int unit = below(mutator->random, MAX_UNITS);
    for (int i = 0; i < mutator->scene->uniform_count; i++)
        if (uniforms[i].unit == unit)
            return false;
    uniforms[mutator->subject].unit = unit;
    return true;
}

void vary_textures(Mutator *mutator)
{
    /* Each is made in so many of 12 textures. */
    static const struct {
        Mutation *mutation;
        int share;
        bool keeps_depths; /* a block's numbers are told apart by the usual ones */
    } changes[] = {{give_levels, 8, true},    {resize, 4, false},         {change_format, 9, true},
                   {make_immutable, 3, true}, {cut_chain, 1, true},       {change_type, 2, true},
                   {give_flaw, 4, true},      {coarsen, 2, false},        {add_low_bits, 2, false},
                   {add_extremes, 5, false},  {raise_base_level, 2, true}};
    for (int i = 0; i < mutator->scene->uniform_count; i++) {
        const bool reads_block = mutator->scene->kind == SCENE_BLOCK;
        for (int k = 0; k < COUNT(changes); k++)
            if (below(mutator->random, 12) < changes[k].share &&
                (changes[k].keeps_depths || !reads_block))
                try_mutation(mutator, changes[k].mutation, i, 2);
        for (int rarity = 8; !reads_block && one_in(mutator->random, rarity); rarity = 4)
            try_mutation(mutator, look_through_view, mutator->scene->uniforms[i].texture, 3);
        if (one_in(mutator->random, 6))
            try_mutation(mutator, move_unit, i, 1);
    }
}
