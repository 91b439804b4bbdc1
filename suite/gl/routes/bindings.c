#include "suite/gl/routes/bindings.h"

#include "suite/gl/routes/objects.h"

static const struct {
    Reach reach;
    bool on_spare_unit;
} editing_routes[ROUTE_COUNT] = {{.reach = BY_TARGET}, EDITING_ROUTES(CODE_ROW)};

Reach editing_reach(const Planner *planner)
{
    return editing_routes[ROUTE(EDITING)].reach;
}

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
    for (WhichContext context = 0; context < CONTEXT_COUNT; context++)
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
        CALL(glActiveTexture, unit_arg(real_unit(planner, unit)));
    planner->now->active_unit = unit;
}

static void bind_to_target(Planner *planner, int unit, Target target, int texture)
{
    const Arg binding = token_arg(targets[target].binding);
    const Arg name = texture == NO_OBJECT ? INT(0) : TEXTURE(texture);
    if (editing_reach(planner) == BY_UNIT_EXT) {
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

int bind_for_editing(Planner *planner, int texture)
{
    const Target target = planner->shapes[texture].target;
    int unit = unit_with(&planner->now->bound, target, texture);
    if (unit == NO_OBJECT)
        unit = unit_with(&planner->wanted, target, texture);
    if (unit == NO_OBJECT)
        unit = idle_unit(planner, target);
    if (editing_routes[ROUTE(EDITING)].on_spare_unit)
        unit = spare_unit(planner);
    if (planner->now->bound.textures[unit][target] != texture)
        bind_to_target(planner, unit, target, texture);
    return unit;
}

bool edits_faces_as_layers(const Planner *planner, int texture)
{
    /* That takes a cube whose base level is complete. */
    const Texture *shape = &planner->shapes[texture];
    return editing_reach(planner) == BY_NAME && shape->target == TARGET_CUBE && !shape->flaw &&
           planner->values[texture][PARAM_BASE_LEVEL] == 0;
}

Call start_edit(Planner *planner, int texture, const Edit edit, Arg target)
{
    const bool names_face = target.number != target_arg(&planner->shapes[texture]).number;
    Reach reach = editing_reach(planner);
    if (!edit[reach] || (reach == BY_NAME && names_face))
        reach = BY_TARGET;
    const bool by_name = reach == BY_NAME || reach == BY_NAME_EXT;
    /* In the second context, binding is what makes the first one's changes count. */
    const int unit = by_name && !ROUTE(CONTEXT) ? 0 : bind_for_editing(planner, texture);
    activate_unit(planner, reach == BY_TARGET ? unit : spare_unit(planner));

    Call call = {.function = edit[reach]};
    if (reach != BY_TARGET)
        add_arg(&call, by_name ? TEXTURE(texture) : unit_arg(unit));
    if (reach != BY_NAME)
        add_arg(&call, target);
    return call;
}

typedef struct {
    void (*bind_texture)(Planner *planner, int unit, int texture);
    void (*bind_sampler)(Planner *planner, int unit); /* the one that is wanted there */
    int reach; /* how many neighbours on each side a multi-bind call takes in */
} BindingRoute;

static const BindingRoute binding_routes[ROUTE_COUNT];

/* The units of a multi-bind call. */
typedef struct {
    int first, count;
} UnitRange;

static UnitRange range_around(const Planner *planner, int unit)
{
    const int reach = binding_routes[ROUTE(BINDING)].reach;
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

/* A null array unbinds them all (OpenGL 4.6, 8.1 and 8.2). */
static Arg names_or_null(Arg names)
{
    for (int i = 0; i < names.count; i++)
        if (((const int *)names.data)[i] != NO_OBJECT)
            return names;
    return NO_DATA;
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
    CALL(glBindTextures, INT(range.first), INT(range.count), names_or_null(names));
}

static void bind_texture_unit(Planner *planner, int unit, int texture)
{
    CALL(glBindTextureUnit, INT(unit), texture == NO_OBJECT ? INT(0) : TEXTURE(texture));
    note_bound(planner, &planner->now->bound, unit, texture);
}

static void bind_by_target(Planner *planner, int unit, int texture)
{
    if (texture != NO_OBJECT)
        bind_to_target(planner, unit, planner->shapes[texture].target, texture);
    for (Target target = 0; target < TARGET_COUNT && texture == NO_OBJECT; target++)
        if (planner->now->bound.textures[unit][target] != NO_OBJECT)
            bind_to_target(planner, unit, target, NO_OBJECT);
}

static void bind_one_sampler(Planner *planner, int unit)
{
    const int sampler = planner->now->bound.samplers[unit] = planner->wanted.samplers[unit];
    CALL(glBindSampler, INT(real_unit(planner, unit)),
         sampler == NO_OBJECT ? INT(0) : SAMPLER(sampler));
}

static void bind_many_samplers(Planner *planner, int unit)
{
    const int *wanted = planner->wanted.samplers;
    const UnitRange range = range_around(planner, unit);
    const Arg names = data_arg(planner, ARG_OBJECTS, range.count, 0);
    for (int i = 0; i < range.count; i++) {
        const int entry = wanted[range.first + i];
        ((int *)names.data)[i] = entry == NO_OBJECT ? NO_OBJECT : (int)SAMPLER(entry).number;
        planner->now->bound.samplers[range.first + i] = entry;
    }
    CALL(glBindSamplers, INT(range.first), INT(range.count), names_or_null(names));
}

static const BindingRoute binding_routes[ROUTE_COUNT] = {{bind_by_target, bind_one_sampler, 0},
                                                         BINDING_ROUTES(CODE_ROW)};

void plan_bind_texture(Planner *planner, const Step *step)
{
    note_bound(planner, &planner->wanted, step->unit, step->object);
    binding_routes[ROUTE(BINDING)].bind_texture(planner, step->unit, step->object);
}

void plan_bind_sampler(Planner *planner, const Step *step)
{
    planner->wanted.samplers[step->unit] = step->object;
    binding_routes[ROUTE(BINDING)].bind_sampler(planner, step->unit);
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
                binding_routes[ROUTE(BINDING)].bind_texture(planner, unit, wanted);
            else if (is_read(planner, unit, target))
                bind_to_target(planner, unit, target, NO_OBJECT);
        }
        if (planner->wanted.samplers[unit] != bound->samplers[unit])
            binding_routes[ROUTE(BINDING)].bind_sampler(planner, unit);
    }
}

void unbind_textures(Planner *planner)
{
    for (int unit = 0; unit < MAX_UNITS; unit++)
        for (Target target = 0; target < TARGET_COUNT; target++)
            if (planner->now->bound.textures[unit][target] != NO_OBJECT)
                bind_to_target(planner, unit, target, NO_OBJECT);
}

void unbind_samplers(Planner *planner)
{
    for (int unit = 0; unit < MAX_UNITS; unit++)
        if (planner->now->bound.samplers[unit] != NO_OBJECT)
            CALL(glBindSampler, INT(real_unit(planner, unit)), INT(0));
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
