/* Uniforms or buffer variables that feed a shadow lookup. */
#pragma once

#include "suite/util/matrix.h"

enum {
    MAX_MEMBERS = 24,
    MAX_MEMBER_NAME = 12,
    MAX_MEMBER_DEPTH = 2,
    MAX_MEMBER_ARRAY = 8,
    MAX_LEAVES = 48,
    BLOCK_FLOATS = 512,
    BLOCK_DATA_SETS = 2,
};

typedef enum {
    PACKING_STD140,
    PACKING_STD430,
    PACKING_SHARED,
    PACKING_PACKED,
    PACKING_NONE, /* plain uniforms, whose data lies tight, as glUniform* takes it */
    PACKING_COUNT
} Packing;

extern const char *const packing_names[PACKING_COUNT];
extern const char *const order_names[ORDER_ROW_MAJOR + 1];

/* Where the packing is written. Left out, it is shared. */
typedef enum { PACKING_ON_BLOCK, PACKING_AS_DEFAULT, PACKING_UNSTATED } PackingPlace;

/* What a member is made of. Only the first two make matrices. */
typedef enum { SCALAR_FLOAT, SCALAR_DOUBLE, SCALAR_INT, SCALAR_UINT, SCALAR_COUNT } Scalar;

/* An integer member holds its number, from 0 to 1, in these steps. */
enum { COARSE_STEPS = 256 };

typedef struct {
    int size;
    int unit; /* what stands for the number 1 */
} ScalarInfo;

extern const ScalarInfo scalars[SCALAR_COUNT];

/* A scalar, vector or matrix; or, with no rows, a struct of the deeper members that follow. */
typedef struct {
    char name[MAX_MEMBER_NAME];
    int depth;
    int columns, rows;
    int array; /* 0: not an array */
    Order order;
    Scalar scalar;
    int inner_array;   /* the second size of an array of arrays */
    int offset, align; /* the qualifiers, or 0 */
} Member;

typedef struct {
    int member_count; /* 0: the scene has no block */
    Member members[MAX_MEMBERS];
    bool storage;
    Packing packing;
    PackingPlace packing_place;
    Order global_order;
    Order overruled_order; /* listed in the block's qualifier, before `order` */
    Order order;           /* plain uniforms are first loaded in this order */
    int align;             /* the qualifier, or 0 */
    /* The block starts with the first set. For shared and packed blocks, which the driver lays out,
     * the data is std140, and each member is moved to where the driver says that it is. A double
     * is the first of the two floats whose place it takes. */
    float data[BLOCK_DATA_SETS][BLOCK_FLOATS];
} Block;
