/* How a depth pass is drawn, once its program, vertices and state are in place. */
#pragma once

#include "suite/gl/routes/depth/buffers.h"

/* A route draws decoys too, which would win the depth test: a quad over each part of the image. */
enum { QUAD_VERTICES = 6 };

typedef struct {
    const DepthPass *pass;
    Area viewport;
    int layer;
    Arg program;
    int vertices; /* of the pass itself; those of the decoys follow */
    Area parts[MAX_PARTS];
    int part_count;
    Matrix crop; /* goes before each transform */
} Drawing;

/* In normalized device coordinates. */
typedef struct {
    double left, bottom, right, top;
} Bounds;

Bounds bounds_of(const Drawing *drawing, const Area *part);
void set_depth_range(Planner *planner, double near, double far);
/* Whether the route draws with no program. */
bool pass_is_fixed(Route route);
void draw_by_route(Planner *planner, Drawing *drawing, Route route);
/* Begins or ends conditional rendering that discards everything. */
void switch_failed_condition(Planner *planner, bool on);
