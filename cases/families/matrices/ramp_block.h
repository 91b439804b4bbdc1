/* A block whose numbers are read through shadow lookups, shared by the families that have one. */
#pragma once

#include "suite/catalog/family.h"

#define ROWS ORDER_ROW_MAJOR
#define COLUMNS ORDER_COLUMN_MAJOR

/* {name, depth, columns, rows, array size}. A list of members ends with a nameless one. */
// clang-format off
#define MEMBER(...) {__VA_ARGS__, ORDER_INHERITED, .scalar = SCALAR_FLOAT}
#define END_OF_MEMBERS {.name = ""}
// clang-format on

/* The nine matrix types. */
extern const Member every_shape[];

/* `order` goes on each outermost member that has none of its own. */
void add_members(Scene *scene, const Member *members, Order order);
/* Makes a scene of the kind block. The depths of its map rise in even steps, and each number of
 * each set of data, padding too, lies between two of them. */
void add_ramp(const Params *params, Scene *scene);
void store_and_draw(Scene *scene, int set, bool transpose);
/* Asks for the size of the block, and for the place of each member. */
void ask_about_members(Scene *scene);
