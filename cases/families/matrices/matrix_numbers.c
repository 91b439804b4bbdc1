/* Matrices and vectors of every type: how they arrive, and the functions that they go through. */
#include "cases/families/matrices/matrix.h"
#include "cases/families/matrices/ramp_block.h"
#include "suite/scene/build/aim.h"

// clang-format off
#define VECTOR(name, rows, array, type) {name, 0, 1, rows, array, ORDER_INHERITED, .scalar = SCALAR_##type}
#define VECTORS(name, scalar) \
    VECTOR(name "1", 1, 2, scalar), VECTOR(name "2", 2, 2, scalar), \
    VECTOR(name "3", 3, 2, scalar), VECTOR(name "4", 4, 2, scalar)
static const Member vectors[] = {VECTORS("f", FLOAT), VECTORS("i", INT), END_OF_MEMBERS};
static const Member unsigned_vectors[] = {VECTORS("u", UINT), END_OF_MEMBERS};
static const Member double_vectors[] = {VECTORS("d", DOUBLE), END_OF_MEMBERS};
/* Each double follows something that leaves it out of line. */
static const Member interleaved[] = {
    VECTOR("f", 1, 0, FLOAT), VECTOR("d", 1, 0, DOUBLE), VECTOR("i", 1, 0, INT),
    VECTOR("d3", 3, 0, DOUBLE), VECTOR("u", 1, 0, UINT), VECTOR("d2", 2, 2, DOUBLE),
    MEMBER("s", 0, 0, 0, 2),
        MEMBER("g", 1, 1, 1, 0), {"m", 1, 3, 2, 2, ORDER_INHERITED, .scalar = SCALAR_DOUBLE}, MEMBER("k", 1, 2, 2, 0),
    {"n", 0, 2, 3, 0, ORDER_INHERITED, .scalar = SCALAR_DOUBLE}, VECTOR("i3", 3, 0, INT), END_OF_MEMBERS};
static const Member one_matrix[] = {MEMBER("m", 0, 3, 2, 0), END_OF_MEMBERS};
static const Member each_height[] = {
    MEMBER("m32", 0, 3, 2, 0), MEMBER("m23", 0, 2, 3, 0), MEMBER("m4", 0, 4, 4, 0), END_OF_MEMBERS};
static const Member in_structs[] = {
    MEMBER("s", 0, 0, 0, 2), MEMBER("m", 1, 3, 2, 2), MEMBER("t", 1, 0, 0, 0), MEMBER("v", 2, 1, 3, 0),
        MEMBER("k", 2, 2, 2, 0),
    MEMBER("a", 0, 2, 4, 2), END_OF_MEMBERS};
// clang-format on

static void make_doubles(Block *block)
{
    for (int i = 0; i < block->member_count; i++)
        block->members[i].scalar = block->members[i].rows ? SCALAR_DOUBLE : SCALAR_FLOAT;
}

static const struct {
    const char *name;
    Requirements needs;
    const Member *members;
} lists[] = {
    {"double_matrices", NEEDS(DOUBLES), every_shape},
    {"interleaved", NEEDS(DOUBLES), interleaved},
    {"double_vectors", NEEDS(DOUBLES), double_vectors},
    {"vectors", NO_NEEDS, vectors},
    {"unsigned_vectors", NEEDS(MODERN), unsigned_vectors},
    {"in_structs", NO_NEEDS, in_structs},
};

static void add_list(const Params *params, Scene *scene)
{
    add_members(scene, CHOSEN(params, lists).members, ORDER_INHERITED);
    if (CHOSEN(params, lists).members == every_shape)
        make_doubles(&scene->block);
    add_ramp(params, scene);
}

static const RouteChoice callers[] = {{"in_use", NO_NEEDS, USUAL_ROUTE},
                                      {"direct", NEEDS(SEPARATE_PROGRAMS), UNIFORMS_DIRECT}};

static void arrange_uniforms(const Params *params, Scene *scene)
{
    scene->block.packing = PACKING_NONE;
    add_list(params, scene);
    /* An array shows a count that is lost. */
    for (int i = 0; i < scene->block.member_count && CHOSEN(params, lists).members == every_shape;
         i++)
        scene->block.members[i].array = scene->block.members[i].rows == 2 ? 2 : 0;
    take_route(scene, chosen_route(params));
    take_route(scene, CHOSEN(params, callers).route);
    if (chosen_route(params) == VALUES_INITIALIZERS &&
        !CHOSEN(params, lists).needs.has[REQUIRES_DOUBLES])
        take_route(scene, params->api == API_CORE ? PROGRAM_BINARY : PROGRAM_RELINKED);
    straddle_elements(scene);
    draw_probes(scene);
    if (takes_route(scene, VALUES_CONSTANTS))
        return;
    if (scene->route[ROUTE_PROGRAM]) /* which starts from the initializers again */
        store_and_draw(scene, 0, false);
    store_and_draw(scene, 1, true);
    store_and_draw(scene, 1, false);
}

static bool uniforms_are_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    const Member *members = CHOSEN(params, lists).members;
    const bool has_vectors =
        members == vectors || members == unsigned_vectors || members == double_vectors;
    if (CHOSEN(params, callers).route)
        return params->api == API_CORE && members != in_structs && members != interleaved &&
               (!route || (route == VALUES_SCALARS && has_vectors));
    if (route == UNIFORMS_NEARLY_SAME)
        return params->api == API_CORE && members != interleaved;
    if (members == in_structs)
        return route == VALUES_INITIALIZERS ||
               (params->api == API_ES3 &&
                (route == VALUES_CONSTANTS || route == INTERFACE_PORTABLE));
    if (params->api == API_COMPAT)
        return route == RECORDING_DISPLAY_LIST || route == VALUES_SCALARS;
    if (params->api == API_ES3)
        return members == vectors &&
               (!route || route == UNIFORMS_READ_BACK || route == VALUES_SCALARS);
    if (members == interleaved)
        return route == VALUES_INITIALIZERS || route == PROGRAM_BINARY;
    if (route == UNIFORMS_OVERLONG)
        return members != unsigned_vectors;
    return !route || route == UNIFORMS_READ_BACK || (route == VALUES_SCALARS && has_vectors) ||
           (route == VALUES_INITIALIZERS && members == every_shape);
}

const Topic typed_uniforms = {
    .name = "typed",
    .claim = "A uniform of any type has the numbers that it was declared with or last given.",
    .spec = "OpenGL ES 3.2, 7.6.1 and 7.12; OpenGL 4.6, 7.6.1 and 7.14; GLSL 4.60, 4.3.5",
    .needs = NEEDS(BEYOND_ES2),
    .axes = {AXIS(lists), AXIS(routes), AXIS(callers)},
    .free_axes = 2,
    .keep = uniforms_are_crossed,
    .arrange = arrange_uniforms,
};

static const struct {
    const char *name;
    Requirements needs;
    Packing packing;
    Order order;
} blocks[] = {
    {"std140_row_major", NEEDS(MODERN), PACKING_STD140, ROWS},
    {"std140_column_major", NEEDS(MODERN), PACKING_STD140, COLUMNS},
    {"shared_row_major", NEEDS(MODERN), PACKING_SHARED, ROWS},
    {"storage_std430_row_major", NEEDS(STORAGE_BLOCK), PACKING_STD430, ROWS},
    {"storage_std430_column_major", NEEDS(STORAGE_BLOCK), PACKING_STD430, COLUMNS},
};

static void declare_block(const Params *params, Scene *scene)
{
    scene->block.packing = CHOSEN(params, blocks).packing;
    scene->block.storage = scene->block.packing == PACKING_STD430;
    scene->block.order = CHOSEN(params, blocks).order;
}

static void arrange_block(const Params *params, Scene *scene)
{
    declare_block(params, scene);
    add_list(params, scene);
    take_route(scene, chosen_route(params));
    ask_about_members(scene);
    straddle_elements(scene);
}

static bool block_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    const Member *members = CHOSEN(params, lists).members;
    const Packing packing = CHOSEN(params, blocks).packing;
    const bool by_rows = CHOSEN(params, blocks).order == ROWS;
    if (members == in_structs)
        return by_rows && packing != PACKING_SHARED && route == PROGRAM_BINARY;
    if (members == every_shape)
        return route ? by_rows && packing == PACKING_STD140 && route == ACCESS_DYNAMIC_ELEMENT
                     : packing != PACKING_SHARED;
    if (members == interleaved)
        return route ? by_rows && packing == PACKING_STD140 &&
                           (route == ACCESS_ARRAY_COPY || route == ACCESS_DYNAMIC_ARRAY)
                     : by_rows;
    return !route && members == vectors && params->api == API_ES3 && !by_rows;
}

const Topic typed_blocks = {
    .name = "typed_block",
    .claim = "A shader reads members of any type where the layout puts them, and introspection "
             "reports the same places, of a program that was loaded from its binary too.",
    .spec = "OpenGL ES 3.2, 7.3.1.1, 7.5 and 7.6.2; OpenGL 4.6, 7.3.1.1, 7.5 and 7.6.2",
    .axes = {AXIS(blocks), AXIS(lists), AXIS(routes)},
    .keep = block_is_crossed,
    .arrange = arrange_block,
};

enum { IN_BLOCK, AS_CONSTANTS, AS_DOUBLES };
static const Choice sources[] = {
    {"row_major", NEEDS(ES3)}, {"constant", NEEDS(DESKTOP)}, {"double", NEEDS(DOUBLES)}};

static void arrange_function(const Params *params, Scene *scene)
{
    const int source = chosen_row(params, sources);
    scene->block.packing = source == IN_BLOCK ? PACKING_STD140 : PACKING_NONE;
    scene->block.order = source == IN_BLOCK ? ROWS : ORDER_INHERITED;
    add_members(scene,
                chosen_route(params) == ACCESS_LOCAL_ARRAY      ? one_matrix
                : rare_route_is_among(params, KIND_BIT(ACCESS)) ? each_height
                                                                : every_shape,
                ORDER_INHERITED);
    if (source == AS_DOUBLES)
        make_doubles(&scene->block);
    add_ramp(params, scene);
    take_route(scene, chosen_route(params));
    take_route(scene, source == AS_CONSTANTS ? VALUES_CONSTANTS : USUAL_ROUTE);
    scene->stage = takes_route(scene, ACCESS_SHARED) ? STAGE_COMPUTE : STAGE_FRAGMENT;
    straddle_elements(scene);
}

static bool small_formula_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    if (route == ACCESS_FINE_DERIVATIVES)
        return chosen_row(params, sources) == AS_DOUBLES;
    const bool folds = route != ACCESS_IN_PLACE && route != ACCESS_DERIVATIVES &&
                       route != ACCESS_PACKING_FUNCTIONS;
    if (chosen_row(params, sources) == AS_CONSTANTS)
        return params->api == API_CORE && folds;
    if (chosen_row(params, sources) == AS_DOUBLES)
        return folds && route != ACCESS_TRANSCENDENTAL_FUNCTIONS && route != ACCESS_AGGREGATES &&
               route != ACCESS_INITIALIZER_LISTS;
    return route != ACCESS_FOLDED;
}

static bool function_is_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    if (!(routes[route].facts & COMPUTES_MATRIX))
        return false;
    if (routes[route].facts & FEW_CASES)
        return small_formula_is_crossed(params);
    /* What a compiler works out by itself, and what has code of its own for doubles. */
    if (chosen_row(params, sources) == AS_CONSTANTS)
        return params->api == API_COMPAT ? route == ACCESS_TRANSPOSE ||
                                               route == ACCESS_ARITHMETIC || route == ACCESS_RESIZED
                                         : route == ACCESS_INVERSE || route == ACCESS_CONSTRUCTED;
    return chosen_row(params, sources) == IN_BLOCK || route == ACCESS_TRANSPOSE ||
           route == ACCESS_INVERSE || route == ACCESS_DETERMINANT ||
           route == ACCESS_COMPONENT_PRODUCT || route == ACCESS_RESIZED;
}

const Topic matrix_functions = {
    .name = "formula",
    .claim = "A matrix of any shape comes through GLSL's matrix functions, operators and "
             "constructors as the formulas say.",
    .spec = "GLSL ES 3.20, 5.4.2, 5.9, 5.10 and 8.6; GLSL 4.60, 5.4.2, 5.9, 5.10 and 8.6",
    .axes = {AXIS(sources), AXIS(routes)},
    .keep = function_is_crossed,
    .arrange = arrange_function,
};

/* Each fits into the attributes and varyings of any driver. */
// clang-format off
static const struct {
    const char *name;
    Member members[4];
} attribute_lists[] = {
    {"two_columns", {MEMBER("m2", 0, 2, 2, 0), MEMBER("m23", 0, 2, 3, 0), MEMBER("m24", 0, 2, 4, 0)}},
    {"three_columns", {MEMBER("m32", 0, 3, 2, 0), MEMBER("m3", 0, 3, 3, 0), MEMBER("f", 0, 1, 1, 0)}},
    {"mat3x4_mat4x2", {MEMBER("m34", 0, 3, 4, 0), MEMBER("m42", 0, 4, 2, 0)}},
    {"mat4x3", {MEMBER("m43", 0, 4, 3, 0), MEMBER("v", 0, 1, 3, 0)}},
    {"mat4", {MEMBER("m4", 0, 4, 4, 0), MEMBER("v", 0, 1, 2, 0)}},
};
// clang-format on
static const Choice attribute_types[] = {{"float", NEEDS(ES3)},
                                         {"double", NEEDS(DOUBLE_ATTRIBUTES)}};

static void arrange_attributes(const Params *params, Scene *scene)
{
    scene->block.packing = PACKING_NONE;
    add_members(scene, CHOSEN(params, attribute_lists).members, ORDER_INHERITED);
    if (chosen_row(params, attribute_types)) {
        make_doubles(&scene->block);
        scene->stage = STAGE_VERTEX;
    }
    add_ramp(params, scene);
    take_route(scene, VALUES_ATTRIBUTES);
    store_and_draw(scene, 0, false);
    store_and_draw(scene, 1, false);
}

const Topic matrix_attributes = {
    .name = "attribute",
    .claim =
        "A matrix of any shape arrives column by column as an attribute, and goes on as a varying.",
    .spec = "OpenGL ES 3.2, 10.2 and 11.1.1; OpenGL 4.6, 10.2 and 11.1.1",
    .axes = {AXIS(attribute_types), PLAIN_AXIS(attribute_lists)},
    .arrange = arrange_attributes,
};

static void arrange_two_readers(const Params *params, Scene *scene)
{
    declare_block(params, scene);
    add_members(scene, in_structs, ORDER_INHERITED);
    add_ramp(params, scene);
    take_route(scene, READER_OTHER_ORDER);
    take_route(scene, chosen_route(params));
    for (int i = 0; i < 3; i++)
        store_and_draw(scene, i / 2, false);
}

static bool readers_are_crossed(const Params *params)
{
    const Route route = chosen_route(params);
    return CHOSEN(params, blocks).packing == PACKING_STD140 && params->api == API_ES3 &&
           (!route || route == BUFFER_RANGE || route == BUFFER_ORPHANED);
}

const Topic two_readers = {
    .name = "two_programs",
    .claim = "Two programs that lay one buffer out differently each read it in their own way.",
    .spec = "OpenGL ES 3.2, 7.6.2 and 7.6.3",
    .axes = {AXIS(blocks), AXIS(routes)},
    .free_axes = 2,
    .keep = readers_are_crossed,
    .arrange = arrange_two_readers,
};

static void arrange_storage_array(const Params *params, Scene *scene)
{
    scene->block = (Block){.storage = true, .packing = PACKING_STD430, .order = ROWS};
    scene->stage = STAGE_COMPUTE;
    add_members(scene, every_shape + 6, ORDER_INHERITED);
    add_ramp(params, scene);
    take_route(scene, UNIFORMS_LAYOUT_BINDING);
    take_route(scene, INSTANCE_ARRAY);
    straddle_elements(scene);
}

const Topic storage_arrays = {
    .name = "storage_array",
    .claim = "Each storage block of an array has a binding of its own.",
    .spec = "GLSL ES 3.20, 4.4.5; GLSL 4.60, 4.4.5",
    .needs = NEEDS(STORAGE_BLOCK),
    .arrange = arrange_storage_array,
};
