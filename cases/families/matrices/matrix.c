/* Matrices in uniforms and blocks: how their numbers arrive, and how the shader gets at them. */
#include "cases/families/matrices/matrix.h"

#include "cases/families/matrices/ramp_block.h"
#include "suite/scene/build/aim.h"

#define BLOCK_SPEC "OpenGL ES 3.2, 7.6.2; OpenGL 4.6, 7.6.2; GLSL ES 3.20, 4.4.4; GLSL 4.60, 4.4.5"

// clang-format off
static const Member arrays[] = {
    MEMBER("a", 0, 4, 4, 2), MEMBER("b", 0, 3, 2, 3), MEMBER("c", 0, 3, 3, 2), MEMBER("d", 0, 2, 4, 2),
    MEMBER("e", 0, 2, 2, 2), MEMBER("g", 0, 2, 3, 2), MEMBER("h", 0, 3, 4, 2), MEMBER("i", 0, 4, 2, 2),
    MEMBER("j", 0, 4, 3, 2),
    MEMBER("s", 0, 0, 0, 2), MEMBER("k", 1, 2, 2, 0), MEMBER("f", 1, 1, 1, 0), END_OF_MEMBERS};
static const Member least[] = {MEMBER("m", 0, 3, 2, 0), END_OF_MEMBERS};
static const Member brief[] = {
    MEMBER("m", 0, 4, 4, 0), MEMBER("a", 0, 2, 3, 2), MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
/* A matrix alone, in an array, and in an array of structs, with something after each. */
static const Member varied[] = {
    MEMBER("m", 0, 4, 4, 0), MEMBER("a", 0, 3, 2, 2),
    MEMBER("s", 0, 0, 0, 2), MEMBER("k", 1, 2, 3, 0), MEMBER("f", 1, 1, 1, 0),
    MEMBER("n", 0, 3, 4, 0), END_OF_MEMBERS};
static const Member after_small[] = {
    MEMBER("s", 0, 0, 0, 0),
        MEMBER("m2", 1, 2, 2, 0), MEMBER("f", 1, 1, 1, 0), MEMBER("m32", 1, 3, 2, 0), MEMBER("v2", 1, 1, 2, 0),
        MEMBER("m23", 1, 2, 3, 0), MEMBER("g", 1, 1, 1, 0), MEMBER("m42", 1, 4, 2, 0), MEMBER("v3", 1, 1, 3, 0),
        MEMBER("m24", 1, 2, 4, 0), MEMBER("h", 1, 1, 1, 0), MEMBER("m3", 1, 3, 3, 0), MEMBER("i", 1, 1, 1, 0),
    MEMBER("t", 0, 0, 0, 2), MEMBER("x", 1, 1, 1, 0), MEMBER("m", 1, 2, 2, 0),
    MEMBER("last", 0, 2, 2, 0), END_OF_MEMBERS};
static const Member nested_arrays[] = {
    MEMBER("o", 0, 0, 0, 2),
        MEMBER("v", 1, 1, 3, 0),
        MEMBER("inner", 1, 0, 0, 2), MEMBER("m", 2, 3, 2, 2), MEMBER("f", 2, 1, 1, 0),
        MEMBER("n", 1, 2, 4, 0),
    MEMBER("last", 0, 4, 3, 0), END_OF_MEMBERS};
// clang-format on

static const struct {
    const char *name;
    const Member *members;
} uniform_lists[] = {{"every_shape", every_shape}, {"arrays", arrays}};

static void arrange_uniforms(const Params *params, Scene *scene)
{
    scene->block.packing = PACKING_NONE;
    add_members(scene, CHOSEN(params, uniform_lists).members, ORDER_INHERITED);
    /* Only an array has elements to set one by one. */
    if (chosen_route(params) == UNIFORMS_BY_ELEMENT &&
        CHOSEN(params, uniform_lists).members == every_shape)
        for (int i = 0; i < scene->block.member_count; i++)
            scene->block.members[i].array = 2;
    add_ramp(params, scene);
    take_route(scene, chosen_route(params));
    straddle_elements(scene);
    draw_probes(scene);
    store_and_draw(scene, 0, true); /* the same bytes */
    if (scene->route[ROUTE_PROGRAM])
        return;
    store_and_draw(scene, 1, true);
    store_and_draw(scene, 1, false);
    store_and_draw(scene, 0, false);
}

static bool uniform_route_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    if (params->stage == STAGE_VERTEX)
        return params->api == API_CORE && (!route || route == UNIFORMS_DIRECT);
    /* The other APIs have every shape in this stage, and the core profile has it in the other. */
    const bool has_arrays = CHOSEN(params, uniform_lists).members == arrays;
    if (params->stage != STAGE_FRAGMENT || (params->api == API_CORE && !has_arrays))
        return false;
    if (route == PROGRAM_BINARY || route == PROGRAM_PIPELINE || route == STAGES_BOTH)
        return params->api == API_CORE;
    if (rare_route_is_among(params, KIND_BIT(UNIFORMS)))
        return params->api == API_CORE;
    return !route || route == UNIFORMS_BY_ELEMENT ||
           (route == UNIFORMS_READ_BACK && params->api == API_ES3) || route == UNIFORMS_DIRECT ||
           route_is_among(params, KIND_BIT(RECORDING));
}

static const Topic plain_uniforms = {
    .name = "uniform",
    .claim = "Each glUniformMatrix call loads its own shape, and each element of an array, by the "
             "transpose flag of that call, even where the bytes are those of the call before.",
    .spec = "OpenGL ES 3.2, 7.6.1; OpenGL 4.6, 7.6.1",
    .needs = NEEDS(BEYOND_ES2),
    .axes = {STAGE_AXIS, PLAIN_AXIS(uniform_lists), AXIS(routes)},
    .free_axes = 1,
    .keep = uniform_route_is_crossed,
    .arrange = arrange_uniforms,
};

static const struct {
    const char *name;
    Requirements needs;
    Packing packing;
} interfaces[] = {{"std140", NO_NEEDS, PACKING_STD140},
                  {"storage_std430", NEEDS(STORAGE_BLOCK), PACKING_STD430}};

static const struct {
    const char *name;
    Order block, member;
} orders[] = {
    {"row_major_block", ROWS, ORDER_INHERITED},
    {"row_major_member", ORDER_INHERITED, ROWS},
    {"column_major_over_block", ROWS, COLUMNS},
};

static bool in_storage(const Params *params)
{
    return CHOSEN(params, interfaces).needs.has[REQUIRES_STORAGE_BLOCK];
}

static void add_block(const Params *params, Scene *scene, const Member *members)
{
    scene->block.storage = in_storage(params);
    scene->block.packing = CHOSEN(params, interfaces).packing;
    scene->block.order = CHOSEN(params, orders).block;
    add_members(scene, members, CHOSEN(params, orders).member);
    add_ramp(params, scene);
    take_route(scene, chosen_route(params));
    straddle_elements(scene);
    draw_probes(scene);
}

static void arrange_buffer(const Params *params, Scene *scene)
{
    add_block(params, scene, brief);
    store_and_draw(scene, 1, false);
    if (!scene->route[ROUTE_PROGRAM])
        store_and_draw(scene, 0, false);
}

static bool buffer_route_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    const bool updates = !route || route_is_among(params, KIND_BIT(BUFFER));
    if (rare_route_is_among(params, KIND_BIT(BUFFER)))
        return params->stage == STAGE_FRAGMENT &&
               (!in_storage(params) || route == BUFFER_RESPECIFIED);
    /* A vertex shader need not have storage blocks, and OpenGL ES cannot rebind one. */
    if (in_storage(params))
        return params->stage == STAGE_FRAGMENT && (updates || route == UNIFORMS_LAYOUT_BINDING) &&
               !(route == BUFFER_BLOCK_BINDING && apis[params->api].es);
    if (params->stage != STAGE_FRAGMENT)
        return params->api == API_CORE &&
               (params->stage == STAGE_VERTEX ? updates : route == BUFFER_RANGE);
    return updates || route == UNIFORMS_LAYOUT_BINDING ||
           route_is_among(params, KIND_BIT(CONTEXT) | KIND_BIT(STAGES) |
                                      (params->api == API_CORE ? KIND_BIT(PROGRAM) : 0));
}

static const Topic buffers = {
    .name = "buffer",
    .claim = "By this route, each draw reads the block from the buffer range that is bound then, "
             "with the numbers that it holds then.",
    .spec = "OpenGL ES 3.2, 5.3, 6.1.1 to 6.5 and 7.6.3; OpenGL 4.6, 5.3, 6.1.1 to 6.6 and 7.6.3",
    .needs = NEEDS(MODERN),
    .axes = {AXIS(interfaces), STAGE_AXIS, AXIS(routes)},
    .free_axes = 1,
    .keep = buffer_route_is_crossed,
    .arrange = arrange_buffer,
};

static void arrange_unchecked(const Params *params, Scene *scene)
{
    take_route(scene, ERRORS_NO_ERROR);
    arrange_buffer(params, scene);
}

static bool buffer_route_is_unchecked(const Params *params)
{
    return route_is_among(params, KIND_BIT(BUFFER)) ||
           rare_route_is_among(params, KIND_BIT(BUFFER));
}

static const Topic unchecked_buffers = {
    .name = "no_error",
    .claim = "In a context that reports no errors too, each draw reads the block as it then is.",
    .spec = "KHR_no_error; OpenGL 4.6, 2.3.1.1 and 6.1.1 to 6.6",
    .needs = NEEDS(CORE),
    .axes = {AXIS(routes)},
    .free_axes = 1,
    .keep = buffer_route_is_unchecked,
    .arrange = arrange_unchecked,
};

static const RouteChoice block_bindings[] = {
    {"layout_binding", NEEDS(BINDING_LAYOUT), UNIFORMS_LAYOUT_BINDING},
    {"block_binding", NO_NEEDS, BUFFER_BLOCK_BINDING}};

static void arrange_kept_binding(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, block_bindings).route);
    arrange_buffer(params, scene);
}

static bool program_is_made_again(const Params *params)
{
    const Route route = chosen_route(params);
    return route == PROGRAM_RELINKED || route == PROGRAM_BINARY || route == PROGRAM_PIPELINE;
}

static const Topic kept_bindings = {
    .name = "binding",
    .claim = "However the program was made, its block starts at the binding that it declares, and "
             "follows glUniformBlockBinding.",
    .spec = "OpenGL ES 3.2, 7.3 to 7.6.3; GLSL ES 3.20, 4.4.4",
    .needs = NEEDS(ES3),
    .axes = {AXIS(block_bindings), AXIS(routes)},
    .keep = program_is_made_again,
    .arrange = arrange_kept_binding,
};

static const RouteChoice binding_routes[] = {
    {"layout_binding", NEEDS(BINDING_LAYOUT), UNIFORMS_LAYOUT_BINDING},
    {"relinked", NO_NEEDS, PROGRAM_RELINKED},
    {"binary", NEEDS(PROGRAM_BINARY), PROGRAM_BINARY},
    {"pipeline", NEEDS(SEPARATE_PROGRAMS), PROGRAM_PIPELINE},
    {"both_stages", NO_NEEDS, STAGES_BOTH}};

static void arrange_bound_instance(const Params *params, Scene *scene)
{
    take_route(scene, CHOSEN(params, binding_routes).route);
    arrange_buffer(params, scene);
}

static bool instance_meets_route(const Params *params)
{
    if (CHOSEN(params, binding_routes).route == UNIFORMS_LAYOUT_BINDING)
        return route_is_among(params, KIND_BIT(INSTANCE)) &&
               !(routes[chosen_route(params)].excludes & KIND_BIT(UNIFORMS));
    return chosen_route(params) == INSTANCE_ARRAY && params->api == API_ES3;
}

static const Topic bound_instances = {
    .name = "instance",
    .claim = "Each block of an array has a binding of its own, and those that are declared count "
             "up from the first, however the program was made.",
    .spec = "OpenGL ES 3.2, 7.6.3; GLSL ES 3.20, 4.4.4; GLSL 4.60, 4.4.5",
    .needs = NEEDS(MODERN),
    .axes = {AXIS(binding_routes), AXIS(routes)},
    .keep = instance_meets_route,
    .arrange = arrange_bound_instance,
};

static void arrange_access(const Params *params, Scene *scene)
{
    /* Each store takes long to compile. */
    const bool stored = chosen_route(params) == ACCESS_STORED;
    if (stored)
        scene->stage = STAGE_COMPUTE;
    add_block(params, scene, stored ? least : varied);
    /* An order on a member meets each access through an instance name. */
    if (scene->route[ROUTE_ACCESS] && CHOSEN(params, orders).member)
        take_route(scene, INSTANCE_NAMED);
}

static bool access_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    const Order member = CHOSEN(params, orders).member;
    const bool es = apis[params->api].es;
    if (!route_is_among(params, BLOCK_SHAPES) || (routes[route].facts & COMPUTES_MATRIX))
        return false;
    if (route == INSTANCE_NAMED)
        return es;
    if (route == INSTANCE_LATER_BLOCK && !es)
        return false;
    /* Storage blocks are loaded by other code, but mostly for whole values and dynamic indices. */
    if (in_storage(params))
        return es && member == ROWS &&
               (route == ACCESS_STRUCT_COPY || route == ACCESS_ARRAY_COPY ||
                route == ACCESS_STORED || route == ACCESS_DYNAMIC_COLUMN ||
                route == ACCESS_DYNAMIC_ELEMENT);
    return member == (es ? ORDER_INHERITED : ROWS) ||
           (!es && member == COLUMNS &&
            (route == ACCESS_STRUCT_COPY || route == INSTANCE_ARRAY || route == ALIAS_OTHER_ORDER));
}

static const Topic accesses = {
    .name = "read",
    .claim = "However the shader gets at a matrix, it reads it in the order that was declared.",
    .spec = BLOCK_SPEC,
    .needs = NEEDS(MODERN),
    .axes = {AXIS(interfaces), PLAIN_AXIS(orders), AXIS(routes)},
    .keep = access_is_crossed,
    .arrange = arrange_access,
};

static void arrange_column_major_alias(const Params *params, Scene *scene)
{
    scene->block.order = COLUMNS;
    add_members(scene, brief, ORDER_INHERITED);
    add_ramp(params, scene);
    take_route(scene, ALIAS_OTHER_ORDER);
    straddle_elements(scene);
}

static const Topic column_major_alias = {
    .name = "row_major_alias",
    .claim = "A row_major block that shares the buffer of a column_major one reads it by rows.",
    .spec = BLOCK_SPEC,
    .needs = NEEDS(MODERN),
    .arrange = arrange_column_major_alias,
};

static const struct {
    const char *name;
    const Member *members;
    Route route;
} member_lists[] = {
    {"after_small_matrices", after_small, USUAL_ROUTE},
    {"after_small_matrices_copied", after_small, ACCESS_STRUCT_COPY},
    {"nested_arrays", nested_arrays, ACCESS_DYNAMIC_ARRAY},
    {"nested_arrays_copied", nested_arrays, ACCESS_STRUCT_COPY},
    {"every_shape_by_element", every_shape, ACCESS_DYNAMIC_ELEMENT},
};

static void arrange_members(const Params *params, Scene *scene)
{
    add_block(params, scene, CHOSEN(params, member_lists).members);
    take_route(scene, CHOSEN(params, member_lists).route);
    /* add_members() spares OpenGL 3.3 an order on a struct, which is the point here. */
    for (Member *member = scene->block.members;
         member < scene->block.members + scene->block.member_count; member++)
        if (!member->depth)
            member->order = CHOSEN(params, orders).member;
}

static bool members_are_crossed(const Params *params)
{
    const Order member = CHOSEN(params, orders).member;
    const Route route = CHOSEN(params, member_lists).route;
    if (in_storage(params))
        return apis[params->api].es &&
               (route ? member == ROWS && route == ACCESS_DYNAMIC_ARRAY : member != ROWS);
    return apis[params->api].es ? !member : !route && member;
}

static const Topic struct_members = {
    .name = "members",
    .claim = "The major order of a matrix in a struct decides its size, and so the place of each "
             "member after it.",
    .spec = BLOCK_SPEC,
    .needs = NEEDS(MODERN),
    .axes = {AXIS(interfaces), PLAIN_AXIS(orders), PLAIN_AXIS(member_lists)},
    .keep = members_are_crossed,
    .arrange = arrange_members,
};

/* The numbers are closer than mediump tells apart, and the first is 7/8 + 2^-14. */
static void arrange_precision(const Params *params, Scene *scene)
{
    Params in_floats = *params;
    in_floats.format = FORMAT_D32F;
    scene->block.order = CHOSEN(params, orders).block;
    add_members(scene, brief, CHOSEN(params, orders).member);
    add_ramp(&in_floats, scene);
    take_route(scene, MEMBER_PRECISION_MEDIUMP_DEFAULT);
    take_route(scene, chosen_route(params));
    scene->exact = true;
    const int count = texel_count(&scene->textures[0]);
    for (int i = 0; i < count; i++)
        scene->textures[0].depths[i] = 0.875F - 0x1p-13F * (float)(count - 1 - i);
    for (int i = 0; i < count; i++)
        scene->block.data[0][i] = 0.875F + 0x1p-14F - 0x1p-13F * (float)(i % 64);
    straddle_elements(scene);
}

static bool precision_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    return !route || (!CHOSEN(params, orders).member &&
                      (route == ACCESS_COPY || route == ACCESS_DYNAMIC_COLUMN));
}

static const Topic precisions = {
    .name = "highp_member",
    .claim = "A highp matrix keeps its precision where the default is mediump, in either order.",
    .spec = "GLSL ES 3.20, 4.4.4 and 4.7",
    .needs = NEEDS(ES3),
    .axes = {PLAIN_AXIS(orders), AXIS(routes)},
    .keep = precision_is_crossed,
    .arrange = arrange_precision,
};

const Family matrix_family = {
    "matrix",
    "Matrices reach a lookup by every route, and through every shape of shader.",
    TOPICS(&plain_uniforms, &buffers, &unchecked_buffers, &kept_bindings, &bound_instances,
           &accesses, &column_major_alias, &struct_members, &precisions, &loaded_matrices,
           &texture_matrices, &fixed_function_scenes, &typed_uniforms, &typed_blocks,
           &matrix_functions, &matrix_attributes, &two_readers, &storage_arrays, &placed_members,
           &linked_members, &built_in_matrices, &fixed_transforms),
};
