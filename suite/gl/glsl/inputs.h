/* What each vertex carries to the shader that looks up. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/gl/script/source.h"

typedef enum {
    INPUT_POSITION,
    INPUT_P,
    INPUT_WHICH, /* the probe's call site */
    INPUT_REFERENCE,
    INPUT_LOD,
    INPUT_BIAS,
    INPUT_DX,
    INPUT_DY,
    INPUT_OFFSET,
    INPUT_ELEMENT, /* the leaf, column and row of a block */
    INPUT_TURN,    /* the members of a Turn */
    INPUT_COUNT
} Input;

typedef struct {
    const char *name, *attribute;
    int width;
    bool is_operand; /* of a lookup */
} InputInfo;

extern const InputInfo inputs[INPUT_COUNT];

/* Interleaved floats. Attribute i is at location i. */
typedef struct {
    int count, widths[MAX_ATTRIBUTES];
    int floats;    /* of one vertex */
    int vertices;  /* in all */
    int per_probe; /* 0 for a picture, whose vertices are a fan */
} VertexLayout;

bool scene_uses_input(const Scene *scene, Input input);
VertexLayout vertex_layout(const Scene *scene);
/* Writes `floats` numbers for each of the `vertices`. */
void fill_vertices(const Scene *scene, float *number);

/* Where in the frame a probe's result lands. */
void probe_pixel(const Scene *scene, int probe, int *x, int *y);
