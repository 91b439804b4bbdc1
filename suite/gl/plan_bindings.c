/* Binding textures and samplers, and reaching a texture in order to change it. Editing may leave
 * other bindings than the scene asks for; they are put right before a draw, and only then, so that
 * no needless call hides stale state. */
#include "suite/gl/planner.h"

/* By target, by name, by name and target, and by unit and target. */
typedef enum { BY_TARGET, BY_NAME, BY_NAME_EXT, BY_UNIT_EXT, REACH_COUNT } Reach;

// clang-format off
#define EVERY_REACH(call) {FN_glTex##call, FN_glTexture##call, FN_glTexture##call##EXT, FN_glMultiTex##call##EXT}
#define GETTER(call) {FN_glGetTex##call, FN_glGetTexture##call, FN_glGetTexture##call##EXT, FN_glGetMultiTex##call##EXT}
#define IMAGE(call) {FN_glTex##call, NO_FUNCTION, FN_glTexture##call##EXT, FN_glMultiTex##call##EXT}
static const Function edits[EDIT_COUNT][REACH_COUNT] = {
    [EDIT_PARAMETER] = EVERY_REACH(Parameteri), EVERY_REACH(Parameterf), EVERY_REACH(Parameteriv),
        EVERY_REACH(Parameterfv), EVERY_REACH(ParameterIiv), EVERY_REACH(ParameterIuiv),
    [EDIT_GET_INTEGER] = GETTER(Parameteriv),
    [EDIT_GET_REAL] = GETTER(Parameterfv),
    [EDIT_IMAGE] = IMAGE(Image1D), IMAGE(Image2D), IMAGE(Image3D),
    [EDIT_SUB_IMAGE] = EVERY_REACH(SubImage1D), EVERY_REACH(SubImage2D), EVERY_REACH(SubImage3D),
    [EDIT_STORAGE] = {FN_glTexStorage1D, FN_glTextureStorage1D}, {FN_glTexStorage2D, FN_glTextureStorage2D},
        {FN_glTexStorage3D, FN_glTextureStorage3D},
    [EDIT_COPY_IMAGE] = {FN_glCopyTexImage1D}, {FN_glCopyTexImage2D},
    [EDIT_COPY_SUB_IMAGE] = {FN_glCopyTexSubImage1D, FN_glCopyTextureSubImage1D},
        {FN_glCopyTexSubImage2D, FN_glCopyTextureSubImage2D}, {FN_glCopyTexSubImage3D, FN_glCopyTextureSubImage3D},
    [EDIT_MIPMAP] = {FN_glGenerateMipmap, FN_glGenerateTextureMipmap, FN_glGenerateTextureMipmapEXT,
        FN_glGenerateMultiTexMipmapEXT},
};
// clang-format on

static void empty_unit(Bindings *bindings, int unit)
{
    for (Target target = 0; target < TARGET_COUNT; target++)
        bindings->textures[unit][target] = NO_OBJECT;
}

void start_bindings(Planner *planner)
{
    const Scene *scene = planner->scene;
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        empty_unit(&planner->wanted, unit);
        planner->wanted.samplers[unit] = NO_OBJECT;
    }
    for (Context context = 0; context < CONTEXT_COUNT; context++)
        planner->contexts[context].bound = planner->wanted;
    for (int i = 0; i < scene->uniform_count; i++) {
        const Uniform *uniform = &scene->uniforms[i];
        planner->units[i] = uniform->unit;
        if (uniform->texture != NO_OBJECT)
            planner->wanted.textures[uniform->unit][scene->textures[uniform->texture].target] =
                uniform->texture;
    }
}

static bool take_unit(const Planner *planner, int unit)
{
    return unit < MAX_UNITS && take_room(planner, LIMIT_COMBINED_UNITS, unit + 1);
}

int spare_unit(const Planner *planner)
{
    int unit = 7;
    while (unit > 0 && !take_unit(planner, unit))
        unit--;
    return unit;
}

void activate_unit(Planner *planner, int unit)
{
    if (unit != planner->now->active_unit)
        CALL(glActiveTexture, unit_arg(unit));
    planner->now->active_unit = unit;
}

static void bind_to_target(Planner *planner, int unit, Target target, int texture)
{
    const Arg binding = token_arg(targets[target].binding);
    const Arg name = texture == NO_OBJECT ? INT(0) : TEXTURE(texture);
    if (TAKES(EDITING_MULTI_TEX_EXT)) {
        CALL(glBindMultiTextureEXT, unit_arg(unit), binding, name);
    } else {
        activate_unit(planner, unit);
        CALL(glBindTexture, binding, name);
    }
    planner->now->bound.textures[unit][target] = texture;
}

static bool is_read(const Planner *planner, int unit, Target target)
{
    for (int i = 0; i < planner->scene->uniform_count; i++)
        if (planner->units[i] == unit && planner->scene->uniforms[i].target == target)
            return true;
    return false;
}

static int idle_unit(const Planner *planner, Target target)
{
    for (int unit = 0; take_unit(planner, unit); unit++)
        if (planner->wanted.textures[unit][target] == NO_OBJECT && !is_read(planner, unit, target))
            return unit;
    return planner->now->active_unit;
}

void bind_scratch_texture(Planner *planner, Arg texture)
{
    const int unit = idle_unit(planner, TARGET_2D);
    activate_unit(planner, unit);
    CALL(glBindTexture, ENUM(GL_TEXTURE_2D), texture);
    planner->now->bound.textures[unit][TARGET_2D] = UNKNOWN_OBJECT;
}

static int unit_with(const Bindings *bindings, Target target, int texture)
{
    for (int unit = 0; unit < MAX_UNITS; unit++)
        if (bindings->textures[unit][target] == texture)
            return unit;
    return NO_OBJECT;
}

/* Returns a unit that has the texture. */
static int bind_for_editing(Planner *planner, int texture)
{
    const Target target = planner->shapes[texture].target;
    int unit = unit_with(&planner->now->bound, target, texture);
    if (unit == NO_OBJECT)
        unit = unit_with(&planner->wanted, target, texture);
    if (unit == NO_OBJECT)
        unit = idle_unit(planner, target);
    if (TAKES(EDITING_SPARE_UNIT))
        unit = spare_unit(planner);
    if (planner->now->bound.textures[unit][target] != texture)
        bind_to_target(planner, unit, target, texture);
    return unit;
}

bool edits_faces_as_layers(const Planner *planner, int texture)
{
    /* That takes a cube whose base level is complete. */
    const Texture *shape = &planner->shapes[texture];
    return TAKES(EDITING_DIRECT) && shape->target == TARGET_CUBE && !shape->flaw &&
           planner->values[texture][PARAM_BASE_LEVEL] == 0;
}

Call start_edit(Planner *planner, int texture, Edit edit, Arg target)
{
    const bool names_face = target.number != target_arg(&planner->shapes[texture]).number;
    Reach reach = TAKES(EDITING_DIRECT) && !names_face ? BY_NAME
                  : TAKES(EDITING_DIRECT_EXT)          ? BY_NAME_EXT
                  : TAKES(EDITING_MULTI_TEX_EXT)       ? BY_UNIT_EXT
                                                       : BY_TARGET;
    if (!edits[edit][reach])
        reach = BY_TARGET;
    const bool by_name = reach == BY_NAME || reach == BY_NAME_EXT;
    /* In the second context, binding is what makes the first one's changes count. */
    const int unit =
        by_name && !planner->scene->way[HOW_CONTEXT] ? 0 : bind_for_editing(planner, texture);
    activate_unit(planner, reach == BY_TARGET ? unit : spare_unit(planner));

    Call call = {.function = edits[edit][reach]};
    if (reach != BY_TARGET)
        add_arg(&call, by_name ? TEXTURE(texture) : unit_arg(unit));
    if (reach != BY_NAME)
        add_arg(&call, target);
    return call;
}

/* The units of a multi-bind call: on the range route, the neighbours as well. */
typedef struct {
    int first, count;
} UnitRange;

static UnitRange range_around(const Planner *planner, int unit)
{
    const int reach = TAKES(BINDING_MULTI_RANGE) ? 2 : 0;
    const int first = unit > reach ? unit - reach : 0;
    const int last = take_unit(planner, unit + reach) ? unit + reach : unit;
    return (UnitRange){first, last - first + 1};
}

static int any_texture_on(const Bindings *bindings, int unit)
{
    for (Target target = 0; target < TARGET_COUNT; target++)
        if (bindings->textures[unit][target] != NO_OBJECT)
            return bindings->textures[unit][target];
    return NO_OBJECT;
}

static void note_bound(Planner *planner, Bindings *bindings, int unit, int texture)
{
    if (texture == NO_OBJECT)
        empty_unit(bindings, unit);
    else
        bindings->textures[unit][planner->shapes[texture].target] = texture;
}

static void bind_many_textures(Planner *planner, int unit, int texture)
{
    const UnitRange range = range_around(planner, unit);
    const Arg names = data_arg(planner, ARG_OBJECTS, range.count, 0);
    for (int i = 0; i < range.count; i++) {
        const int at = range.first + i;
        const int entry = at == unit ? texture : any_texture_on(&planner->wanted, at);
        ((int *)names.data)[i] = entry == NO_OBJECT ? NO_OBJECT : (int)TEXTURE(entry).number;
        note_bound(planner, &planner->now->bound, at, entry);
    }
    CALL(glBindTextures, INT(range.first), INT(range.count),
         range.count == 1 && texture == NO_OBJECT ? NO_DATA : names);
}

static bool binds_many(const Planner *planner)
{
    return TAKES(BINDING_MULTI) || TAKES(BINDING_MULTI_RANGE);
}

static void bind_by_route(Planner *planner, int unit, int texture)
{
    Bindings *bound = &planner->now->bound;
    if (binds_many(planner)) {
        bind_many_textures(planner, unit, texture);
    } else if (TAKES(BINDING_TEXTURE_UNIT)) {
        CALL(glBindTextureUnit, INT(unit), texture == NO_OBJECT ? INT(0) : TEXTURE(texture));
        note_bound(planner, bound, unit, texture);
    } else if (texture != NO_OBJECT) {
        bind_to_target(planner, unit, planner->shapes[texture].target, texture);
    } else {
        for (Target target = 0; target < TARGET_COUNT; target++)
            if (bound->textures[unit][target] != NO_OBJECT)
                bind_to_target(planner, unit, target, NO_OBJECT);
    }
}

void plan_bind_texture(Planner *planner, const Step *step)
{
    note_bound(planner, &planner->wanted, step->unit, step->object);
    bind_by_route(planner, step->unit, step->object);
}

static void bind_wanted_sampler(Planner *planner, int unit)
{
    const int *wanted = planner->wanted.samplers;
    const UnitRange range = range_around(planner, unit);
    const Arg names = data_arg(planner, ARG_OBJECTS, range.count, 0);
    for (int i = 0; i < range.count; i++) {
        const int entry = wanted[range.first + i];
        ((int *)names.data)[i] = entry == NO_OBJECT ? NO_OBJECT : (int)SAMPLER(entry).number;
        planner->now->bound.samplers[range.first + i] = entry;
    }
    if (binds_many(planner))
        CALL(glBindSamplers, INT(range.first), INT(range.count),
             range.count == 1 && wanted[unit] == NO_OBJECT ? NO_DATA : names);
    else
        CALL(glBindSampler, INT(unit), wanted[unit] == NO_OBJECT ? INT(0) : SAMPLER(wanted[unit]));
}

void plan_bind_sampler(Planner *planner, const Step *step)
{
    planner->wanted.samplers[step->unit] = step->object;
    bind_wanted_sampler(planner, step->unit);
}

void settle_bindings(Planner *planner)
{
    const Bindings *bound = &planner->now->bound;
    for (int unit = 0; unit < MAX_UNITS; unit++) {
        for (Target target = 0; target < TARGET_COUNT; target++) {
            const int wanted = planner->wanted.textures[unit][target];
            if (wanted == bound->textures[unit][target])
                continue;
            if (wanted != NO_OBJECT)
                bind_by_route(planner, unit, wanted);
            else if (is_read(planner, unit, target))
                bind_to_target(planner, unit, target, NO_OBJECT);
        }
        if (planner->wanted.samplers[unit] != bound->samplers[unit])
            bind_wanted_sampler(planner, unit);
    }
}

void unbind_textures(Planner *planner)
{
    for (int unit = 0; unit < MAX_UNITS; unit++)
        for (Target target = 0; target < TARGET_COUNT; target++)
            if (planner->now->bound.textures[unit][target] != NO_OBJECT)
                bind_to_target(planner, unit, target, NO_OBJECT);
}

static void forget(int *wanted, int *bound, int object)
{
    if (*wanted == object)
        *wanted = NO_OBJECT;
    if (*bound == object)
        *bound = NO_OBJECT;
}

void forget_texture(Planner *planner, int texture)
{
    const Target target = planner->shapes[texture].target;
    for (int unit = 0; unit < MAX_UNITS; unit++)
        forget(&planner->wanted.textures[unit][target], &planner->now->bound.textures[unit][target],
               texture);
}

void forget_sampler(Planner *planner, int sampler)
{
    for (int unit = 0; unit < MAX_UNITS; unit++)
        forget(&planner->wanted.samplers[unit], &planner->now->bound.samplers[unit], sampler);
}
