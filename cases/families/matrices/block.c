/* Matrices in uniform and storage blocks, feeding shadow lookups. */
#include "cases/families/matrices/ramp_block.h"
#include "cases/families/matrices/shadow_scene.h"
#include "suite/scene/build/aim.h"
#include "suite/scene/layout.h"

#define SPEC                                                                                       \
    "OpenGL ES 3.2, 7.3.1.1 and 7.6.2; OpenGL 4.6, 7.3.1.1 and 7.6.2; GLSL ES 3.20, 4.4.4; GLSL "  \
    "4.60, 4.4.5"
#define IN_STORAGE NEEDS(STORAGE_BLOCK)

enum { STD140 };
static const struct {
    const char *name;
    Requirements needs;
    Packing packing;
    PackingPlace place;
} layouts[] = {
    [STD140] = {"std140", NO_NEEDS, PACKING_STD140, PACKING_ON_BLOCK},
    {"shared", NO_NEEDS, PACKING_SHARED, PACKING_ON_BLOCK},
    {"packed", NO_NEEDS, PACKING_PACKED, PACKING_ON_BLOCK},
    {"storage_std140", IN_STORAGE, PACKING_STD140, PACKING_ON_BLOCK},
    {"storage_std430", IN_STORAGE, PACKING_STD430, PACKING_ON_BLOCK},
    {"std140_by_default", NO_NEEDS, PACKING_STD140, PACKING_AS_DEFAULT},
    {"storage_std430_by_default", IN_STORAGE, PACKING_STD430, PACKING_AS_DEFAULT},
    {"packing_unstated", NO_NEEDS, PACKING_SHARED, PACKING_UNSTATED},
};

/* Where the major order is written. The last one that is set must win. */
enum {
    ROW_MAJOR_BLOCK,
    COLUMN_MAJOR_BLOCK,
    ROW_MAJOR_OVERRIDE,
    COLUMN_MAJOR_OVERRIDE,
    ROW_MAJOR_GLOBAL
};
static const struct {
    const char *name;
    Order global, overruled, block, member;
} qualifiers[] = {
    [ROW_MAJOR_BLOCK] = {"row_major_block", .block = ROWS},
    [COLUMN_MAJOR_BLOCK] = {"column_major_block", .block = COLUMNS},
    [ROW_MAJOR_OVERRIDE] = {"row_major_over_block", .block = COLUMNS, .member = ROWS},
    [COLUMN_MAJOR_OVERRIDE] = {"column_major_over_block", .block = ROWS, .member = COLUMNS},
    [ROW_MAJOR_GLOBAL] = {"row_major_global", .global = ROWS},
    {"column_major_global", .global = COLUMNS},
    {"row_major_member", .member = ROWS},
    {"column_major_member", .member = COLUMNS},
    {"row_major_over_global", .global = COLUMNS, .block = ROWS},
    {"column_major_over_global", .global = ROWS, .block = COLUMNS},
    {"row_major_last_in_list", .overruled = COLUMNS, .block = ROWS},
    {"column_major_last_in_list", .overruled = ROWS, .block = COLUMNS},
    {"unqualified", .block = ORDER_INHERITED},
};

// clang-format off
static const Member small[] = {
    MEMBER("m", 0, 2, 3, 0), MEMBER("s", 0, 0, 0, 0), MEMBER("k", 1, 2, 2, 0),
    MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
static const Member square[] = {
    MEMBER("before", 0, 1, 1, 0), MEMBER("m4", 0, 4, 4, 0), MEMBER("m3", 0, 3, 3, 0),
    MEMBER("m2", 0, 2, 2, 0), MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
static const Member non_square[] = {
    MEMBER("m43", 0, 4, 3, 0), MEMBER("m34", 0, 3, 4, 0), MEMBER("m23", 0, 2, 3, 0),
    MEMBER("v", 0, 1, 3, 0), MEMBER("gap", 0, 1, 1, 0), MEMBER("m32", 0, 3, 2, 0),
    MEMBER("m24", 0, 2, 4, 0), MEMBER("m42", 0, 4, 2, 0), MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
static const Member arrays[] = {
    MEMBER("a", 0, 4, 4, 2), MEMBER("b", 0, 2, 3, 2), MEMBER("f", 0, 1, 1, 2),
    MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
static const Member nested[] = {
    MEMBER("outer", 0, 0, 0, 0),
        MEMBER("x", 1, 1, 1, 0), MEMBER("m", 1, 4, 4, 0),
        MEMBER("inner", 1, 0, 0, 0),
            MEMBER("k", 2, 3, 2, 0), MEMBER("y", 2, 1, 2, 0),
    MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
static const Member struct_arrays[] = {
    MEMBER("one", 0, 0, 0, 1), MEMBER("p", 1, 2, 3, 0), MEMBER("q", 1, 2, 4, 0),
    MEMBER("between", 0, 1, 1, 0),
    MEMBER("two", 0, 0, 0, 2), MEMBER("m", 1, 3, 2, 2),
    MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
static const Member pair[] = {MEMBER("m", 0, 4, 4, 0), MEMBER("n", 0, 4, 3, 0), END_OF_MEMBERS};
/* An override must end with its member. */
static const Member mixed[] = {
    {"r", 0, 2, 3, 0, ROWS, .scalar = SCALAR_FLOAT}, MEMBER("m", 0, 3, 2, 0), {"c", 0, 3, 2, 2, COLUMNS, .scalar = SCALAR_FLOAT},
    MEMBER("n", 0, 2, 3, 0), MEMBER("after", 0, 1, 1, 0), END_OF_MEMBERS};
// clang-format on

/* Crossed with every qualifier, with every layout, or with neither. */
typedef enum { MEETS_QUALIFIERS, MEETS_LAYOUTS, MEETS_NEITHER } Crossing;

static const struct {
    const char *name;
    const Member *members;
    Crossing crossing;
    Route route;
} shapes[] = {
    {"small", small, .crossing = MEETS_QUALIFIERS},
    {"non_square", non_square, .crossing = MEETS_LAYOUTS},
    {"nested", nested, .crossing = MEETS_LAYOUTS},
    {"square", square, .crossing = MEETS_LAYOUTS},
    {"array", arrays, .crossing = MEETS_LAYOUTS},
    {"array_dynamic", arrays, MEETS_LAYOUTS, .route = ACCESS_DYNAMIC_ARRAY},
    {"struct_array", struct_arrays, .crossing = MEETS_LAYOUTS},
    {"struct_array_dynamic", struct_arrays, MEETS_NEITHER, .route = ACCESS_DYNAMIC_ARRAY},
    {"mixed", mixed, .crossing = MEETS_NEITHER},
    {"by_column", pair, MEETS_LAYOUTS, .route = ACCESS_COLUMNS},
    {"copied", pair, MEETS_NEITHER, .route = ACCESS_COPY},
    {"passed", pair, MEETS_NEITHER, .route = ACCESS_FUNCTION},
    {"instance_name", small, MEETS_NEITHER, .route = INSTANCE_NAMED},
    {"buffer_range", small, MEETS_NEITHER, .route = BUFFER_RANGE},
};

static bool in_storage(const Params *params)
{
    return CHOSEN(params, layouts).needs.has[REQUIRES_STORAGE_BLOCK];
}

static void declare_block(const Params *params, const Member *members, Scene *scene)
{
    Block *block = &scene->block;
    block->storage = in_storage(params);
    block->packing = CHOSEN(params, layouts).packing;
    block->packing_place = CHOSEN(params, layouts).place;
    block->global_order = CHOSEN(params, qualifiers).global;
    block->overruled_order = CHOSEN(params, qualifiers).overruled;
    block->order = CHOSEN(params, qualifiers).block;
    add_members(scene, members, CHOSEN(params, qualifiers).member);
}

enum { READS, REPORTS };
static const Choice checks[] = {{"reads", NO_NEEDS}, {"reports", NO_NEEDS}};

static void arrange_members(const Params *params, Scene *scene)
{
    declare_block(params, CHOSEN(params, shapes).members, scene);
    take_route(scene, CHOSEN(params, shapes).route);
    add_ramp(params, scene);
    if (chosen_row(params, checks) == REPORTS)
        ask_about_members(scene);
    else
        straddle_elements(scene);
}

static bool members_are_crossed(const Params *params)
{
    const Crossing crossing = CHOSEN(params, shapes).crossing;
    const Member *list = CHOSEN(params, shapes).members;
    /* Packing and major order are inherited separately. */
    if (CHOSEN(params, layouts).place != PACKING_ON_BLOCK)
        return crossing == MEETS_QUALIFIERS && chosen_row(params, qualifiers) == ROW_MAJOR_BLOCK;
    if (chosen_row(params, layouts) == STD140)
        return crossing == MEETS_QUALIFIERS || chosen_row(params, qualifiers) == ROW_MAJOR_BLOCK ||
               (list == nested && chosen_row(params, qualifiers) == ROW_MAJOR_GLOBAL) ||
               (crossing == MEETS_LAYOUTS &&
                chosen_row(params, qualifiers) == COLUMN_MAJOR_OVERRIDE);
    /* Only std430 has rules of its own. For the others, the compound shapes are enough. */
    const bool own_rules = CHOSEN(params, layouts).packing == PACKING_STD430;
    if (chosen_row(params, qualifiers) == ROW_MAJOR_BLOCK && crossing == MEETS_LAYOUTS)
        return own_rules || list == struct_arrays || list == nested ||
               CHOSEN(params, shapes).route == ACCESS_DYNAMIC_ARRAY;
    if (chosen_row(params, qualifiers) == COLUMN_MAJOR_OVERRIDE && own_rules && list == non_square)
        return true;
    /* The global default is a statement of its own for storage blocks. */
    const bool by_default = CHOSEN(params, qualifiers).global == ROWS && in_storage(params);
    return crossing == MEETS_QUALIFIERS &&
           (chosen_row(params, qualifiers) == ROW_MAJOR_BLOCK ||
            chosen_row(params, qualifiers) == COLUMN_MAJOR_OVERRIDE || by_default);
}

static const Topic members = {
    .claim = "A shader reads each element of a block where the layout and the major order put it, "
             "and introspection reports the same places.",
    .spec = SPEC,
    .needs = NEEDS(MODERN),
    .axes = {AXIS(layouts), PLAIN_AXIS(qualifiers), PLAIN_AXIS(shapes), AXIS(checks)},
    .free_axes = 1,
    .keep = members_are_crossed,
    .arrange = arrange_members,
};

static bool is_not_fragment(const Params *params)
{
    return params->stage != STAGE_FRAGMENT;
}

static const Topic other_stages = {
    .name = "stage",
    .claim = "Every stage reads row_major matrices as the fragment stage does.",
    .spec = SPEC,
    .needs = NEEDS(MODERN),
    .axes = {STAGE_AXIS},
    .keep = is_not_fragment,
    .arrange = arrange_members,
};

enum { MATCHING, MISMATCHED };
static const Choice storages[] = {{"matching", NO_NEEDS}, {"mismatched", NO_NEEDS}};

static void arrange_bias(const Params *params, Scene *scene)
{
    static const Member bias[] = {MEMBER("bias", 0, 4, 4, 0), END_OF_MEMBERS};
    const bool matching = chosen_row(params, storages) == MATCHING;
    arrange_shadow_scene(params, scene, &lights[LIGHT_PERSPECTIVE], "block",
                         matching ? "right" : "transposed");
    declare_block(params, bias, scene);

    Layout layout;
    lay_out(&scene->block, &layout);
    const MatrixData listing =
        matrix_data(&bias_matrix, layout.leaves[0].row_major == matching ? ROWS : COLUMNS);
    for (int i = 0; i < COUNT(listing.number); i++)
        scene->block.data[0][i] = (float)listing.number[i];
}

static bool bias_is_crossed(const Params *params)
{
    /* A vertex shader need not have storage blocks. */
    return chosen_row(params, layouts) == STD140 ||
           (!in_storage(params) && CHOSEN(params, layouts).place == PACKING_ON_BLOCK &&
            chosen_row(params, qualifiers) <= COLUMN_MAJOR_BLOCK);
}

static const Topic bias_scene = {
    .name = "scene",
    .claim = "A bias matrix stored in the block's major order casts the right shadows. Stored in "
             "the other order, it casts those of the transposed matrix.",
    .spec = SPEC,
    .needs = NEEDS(MODERN),
    .axes = {AXIS(layouts), PLAIN_AXIS(qualifiers), AXIS(storages)},
    .keep = bias_is_crossed,
    .arrange = arrange_bias,
};

const Family block_family = {
    "block",
    "Matrices in uniform and storage blocks are read in the order and layout that was declared.",
    TOPICS(&bias_scene, &members, &other_stages),
};
