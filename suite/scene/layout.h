/* The std140 and std430 rules (OpenGL 4.6, 7.6.2.2) and the inheritance of the major order
 * (GLSL 4.60, 4.4.5). */
#pragma once

#include "suite/scene/tables/block.h"
#include "suite/util/text.h"

/* One scalar, vector or matrix of a block. Offsets and strides are in bytes. */
typedef struct {
    char path[64]; /* "s[1].m[0]" */
    Scalar scalar;
    int columns, rows;
    bool row_major; /* false for anything but a matrix */
    int offset;
    int matrix_stride; /* 0 for anything but a matrix */
    int array_stride;  /* 0 unless the leaf is itself an array element */
    int element;
    int outer_member; /* the one of the block itself that is the leaf, or holds it */
} Leaf;

typedef struct {
    int leaf_count;
    Leaf leaves[MAX_LEAVES];
    int end; /* of the last member */
} Layout;

/* 1 for a member that is no array. */
int count_elements(const Member *member);
/* "[2][3]", "[2]" or nothing. */
void write_array_sizes(Text *out, const Member *member);
/* Whether the block or a member has an offset or an align qualifier. */
bool places_members(const Block *block);
/* It may be more than a Layout holds. */
int count_leaves(const Block *block);
void lay_out(const Block *block, Layout *layout);
/* Where a step that stores plain uniforms, with or without transposing, takes them to be. */
void lay_out_stored(const Block *block, bool transpose, Layout *layout);
/* The leaf with this path, or null. */
const Leaf *find_leaf(const Layout *layout, const char *path);
/* Renames a leaf in an outermost array of structs or arrays to its twin in the first of them.
 * Returns the index that it had, or 0 for any other leaf. */
int move_to_first_struct(Leaf *leaf);
bool driver_lays_out(const Block *block);
/* Of a packed block or of plain uniforms, a driver may drop what no shader reads. */
bool keeps_unread_members(const Block *block);
/* The index in a set of Block.data of leaf[column][row]. */
int element_slot(const Leaf *leaf, int column, int row);
/* What a member of this type makes of a number of Block.data. */
double stored_value(Scalar scalar, float number);
bool has_scalar(const Block *block, Scalar scalar);
bool has_only_floats(const Block *block);

/* "float", "ivec3" or "dmat2x4"; null where GLSL has no such type. */
const char *type_name(Scalar scalar, int columns, int rows);
const char *leaf_type(const Leaf *leaf);
bool is_first_matrix_of_type(const Layout *layout, const Leaf *leaf);
