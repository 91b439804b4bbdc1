/* A uniform or storage block that feeds a shadow lookup. */
#pragma once

#include "suite/util/matrix.h"

#include <stdbool.h>

enum { MAX_MEMBERS = 24, MAX_MEMBER_NAME = 16, MAX_LEAVES = 48, BLOCK_FLOATS = 512 };

typedef enum { PACKING_STD140, PACKING_STD430, PACKING_SHARED, PACKING_PACKED } Packing;

/* Where the packing is written. Left out, it is shared. */
typedef enum { PACKING_ON_BLOCK, PACKING_AS_DEFAULT, PACKING_UNSTATED } PackingPlace;

/* How the shader gets at a matrix. */
typedef enum {
    ACCESS_PRODUCT,  /* m * v */
    ACCESS_COLUMNS,  /* m[0] * v.x + ... */
    ACCESS_COPY,     /* through a local variable */
    ACCESS_FUNCTION, /* through a parameter */
    ACCESS_DYNAMIC,  /* m * v, with every array index taken from a uniform */
} Access;

/* A float, vector or matrix; or, with no rows, a struct of the deeper members that follow. */
typedef struct {
    char name[MAX_MEMBER_NAME];
    int depth;
    int columns, rows;
    int array; /* 0: not an array */
    Order order;
} Member;

typedef struct {
    int member_count; /* 0: the scene has no block */
    Member members[MAX_MEMBERS];
    bool storage;
    Packing packing;
    PackingPlace packing_place;
    Order global_order;
    Order overruled_order; /* listed in the block's qualifier, before `order` */
    Order order;
    bool instance_name;
    Access access;
    int binding_offset; /* in bytes */
    /* The memory by std140 or std430 rules. For shared and packed blocks, which the driver lays
     * out, it is std140, and each member is moved to where the driver says that it is. */
    float floats[BLOCK_FLOATS];
} Block;
