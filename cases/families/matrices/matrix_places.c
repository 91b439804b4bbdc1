/* Members that a qualifier or an array puts in their place, and that several shaders declare. */
#include "cases/families/matrices/matrix.h"
#include "cases/families/matrices/ramp_block.h"
#include "suite/scene/build/aim.h"

// clang-format off
static const Member qualified[] = {
    MEMBER("f", 0, 1, 1, 0), {"m", 0, 3, 2, .offset = 48}, MEMBER("g", 0, 1, 1, 0),
    {"v", 0, 1, 2, .align = 64}, {"h", 0, 1, 1, .offset = 148}, {"a", 0, 2, 3, 2, .offset = 176, .align = 128},
    {"s", 0, 0, 0, .offset = 400}, MEMBER("k", 1, 2, 2, 0), MEMBER("x", 1, 1, 1, 0),
    {"w", 0, 1, 3, .align = 4}, MEMBER("n", 0, 2, 2, 0), END_OF_MEMBERS};
static const Member aligned[] = {
    MEMBER("f", 0, 1, 1, 0), MEMBER("m", 0, 2, 3, 0), {"g", 0, 1, 1, .align = 4},
    MEMBER("s", 0, 0, 0, 2), MEMBER("x", 1, 1, 1, 0), MEMBER("k", 1, 2, 2, 0),
    {"n", 0, 3, 2, .offset = 336}, MEMBER("a", 0, 1, 2, 2), END_OF_MEMBERS};
static const Member grids[] = {
    {"a", 0, 3, 2, 2, .inner_array = 3}, {"f", 0, 1, 1, 3, .inner_array = 2},
    {"s", 0, 0, 0, 2, .inner_array = 2}, MEMBER("k", 1, 2, 2, 0),
    MEMBER("t", 0, 0, 0, 0), {"v", 1, 1, 3, 2, .inner_array = 2}, MEMBER("after", 0, 2, 3, 0), END_OF_MEMBERS};
static const Member ending_in_matrices[] = {
    MEMBER("v", 0, 1, 3, 2), MEMBER("f", 0, 1, 1, 0), MEMBER("a", 0, 2, 3, 3), END_OF_MEMBERS};
static const Member ending_in_structs[] = {
    MEMBER("a", 0, 3, 2, 2), MEMBER("s", 0, 0, 0, 3), MEMBER("k", 1, 2, 3, 0), MEMBER("f", 1, 1, 1, 0),
    END_OF_MEMBERS};
// clang-format on

static const struct {
    const char *name;
    Requirements needs;
    Packing packing;
    Order order;
} layouts[] = {
    {"std140_row_major", NO_NEEDS, PACKING_STD140, ROWS},
    {"shared", NO_NEEDS, PACKING_SHARED, ORDER_INHERITED},
    {"storage_std430", NEEDS(STORAGE_BLOCK), PACKING_STD430, ORDER_INHERITED},
    {"storage_std430_row_major", NEEDS(STORAGE_BLOCK), PACKING_STD430, ROWS},
    {"uniforms", NO_NEEDS, PACKING_NONE, ORDER_INHERITED},
    {"packed_row_major", NO_NEEDS, PACKING_PACKED, ROWS},
};

/* A bit for each of those. */
enum { STD140 = 1, SHARED = 2, STORAGE = 4, STORAGE_BY_ROWS = 8, PLAIN_UNIFORMS = 16, PACKED = 32 };

typedef struct {
    const char *name;
    Requirements needs;
    const Member *members;
    unsigned layouts;
    Route routes[2];
} PlaceRow;

static void arrange_row(const Params *params, Scene *scene, const PlaceRow *row)
{
    Block *block = &scene->block;
    block->packing = CHOSEN(params, layouts).packing;
    block->storage = block->packing == PACKING_STD430;
    block->order = CHOSEN(params, layouts).order;
    block->align = row->members == aligned ? 64 : 0;
    add_members(scene, row->members, ORDER_INHERITED);
    add_ramp(params, scene);
    for (int i = 0; i < COUNT(row->routes); i++)
        take_route(scene, row->routes[i]);
    if (!row->routes[0] && block->packing != PACKING_NONE)
        ask_about_members(scene);
    straddle_elements(scene);
    draw_probes(scene);
    store_and_draw(scene, 1, block->packing == PACKING_NONE);
}

/* Each runs in one API. */
static bool row_is_crossed(const Params *params, const PlaceRow *row)
{
    return (row->layouts >> chosen_row(params, layouts) & 1) &&
           params->api == (requirements_possible(API_ES3, row->needs) ? API_ES3 : API_CORE);
}

#define GRIDS NEEDS(ARRAYS_OF_ARRAYS), grids
// clang-format off
static const PlaceRow places[] = {
    {"offset_and_align", NEEDS(ENHANCED_LAYOUTS), qualified, .layouts = STD140 | STORAGE},
    {"offset_and_align_named", NEEDS(ENHANCED_LAYOUTS), qualified, STD140, {INSTANCE_NAMED, PROGRAM_BINARY}},
    {"aligned_block", NEEDS(ENHANCED_LAYOUTS), aligned, .layouts = STD140 | STORAGE_BY_ROWS},
    {"grids", GRIDS, .layouts = STD140 | SHARED | STORAGE | PLAIN_UNIFORMS},
    {"grids_by_uniform", GRIDS, STD140 | STORAGE_BY_ROWS | PLAIN_UNIFORMS, {ACCESS_DYNAMIC_ARRAY}},
    {"grids_copied", GRIDS, STD140, {ACCESS_ARRAY_COPY}},
    {"grids_initialized", NEEDS(ARRAYS_OF_ARRAYS, DESKTOP), grids, PLAIN_UNIFORMS, {VALUES_INITIALIZERS}},
    {"grids_overlong", GRIDS, PLAIN_UNIFORMS, {UNIFORMS_OVERLONG}},
    {"length_of_matrices", NO_NEEDS, ending_in_matrices, STD140 | STORAGE | STORAGE_BY_ROWS, {ACCESS_LENGTH}},
    {"length_in_range", NO_NEEDS, ending_in_structs, STORAGE_BY_ROWS, {ACCESS_LENGTH, BUFFER_RANGE}},
};
// clang-format on

static void arrange_place(const Params *params, Scene *scene)
{
    arrange_row(params, scene, &CHOSEN(params, places));
}

static bool place_is_crossed(const Params *params)
{
    return row_is_crossed(params, &CHOSEN(params, places));
}

const Topic placed_members = {
    .name = "placed",
    .claim = "Each member lies where its offset, its alignment and the sizes of its arrays put it, "
             "and an array knows its length.",
    .spec = "OpenGL 4.6, 7.6.1, 7.6.2.2 and 7.8; GLSL 4.60, 4.1.9 and 4.4.5",
    .axes = {AXIS(places), AXIS(layouts)},
    .keep = place_is_crossed,
    .arrange = arrange_place,
};

// clang-format off
static const PlaceRow links[] = {
    {"idle_neighbour", NO_NEEDS, ending_in_structs, PLAIN_UNIFORMS, {STAGES_IDLE_NEIGHBOUR}},
    {"other_blocks", NO_NEEDS, ending_in_structs, STD140, {STAGES_IDLE_NEIGHBOUR, INSTANCE_LATER_BLOCK}},
    {"block_array", NO_NEEDS, ending_in_structs, SHARED | PACKED, {INSTANCE_ARRAY}},
    {"bound_block_array", NEEDS(BINDING_LAYOUT), ending_in_structs, PACKED, {INSTANCE_ARRAY, UNIFORMS_LAYOUT_BINDING}},
    {"block_grid", NEEDS(DESKTOP), ending_in_structs, PACKED, {INSTANCE_GRID}},
    {"block_grid_by_uniform", NEEDS(DESKTOP), ending_in_structs, PACKED, {INSTANCE_GRID_BY_UNIFORM}},
    {"main_apart", NEEDS(DESKTOP), ending_in_structs, STD140, {LINKING_MAIN_APART, INSTANCE_ARRAY}},
    {"declared_twice", NEEDS(DESKTOP), ending_in_structs, STD140 | PLAIN_UNIFORMS, {LINKING_DECLARED_TWICE}},
};
// clang-format on

static void arrange_link(const Params *params, Scene *scene)
{
    arrange_row(params, scene, &CHOSEN(params, links));
}

static bool link_is_crossed(const Params *params)
{
    return row_is_crossed(params, &CHOSEN(params, links));
}

const Topic linked_members = {
    .name = "linked",
    .claim = "A uniform or block is the same in each shader that declares it, whatever else each "
             "has or uses.",
    .spec = "OpenGL 4.6, 7.3 and 7.6; GLSL 4.60, 4.2, 4.3.5 and 4.3.9",
    .axes = {AXIS(links), AXIS(layouts)},
    .keep = link_is_crossed,
    .arrange = arrange_link,
};
