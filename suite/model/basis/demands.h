/* One thing that a scene asks of a driver, and the conditions of the rows in basis.c. They read
 * routes and shapes too, since they change no result. */
#pragma once

#include "suite/model/basis/basis.h"

/* For the demand that calls and shaders are accepted at all. */
enum { NO_COMPONENT = -1 };

struct Demand {
    const Scene *scene;
    const Caps *caps;
    const Step *step; /* a draw, or one that has an answer */
    /* No route or shape, and up to here nothing but settings and at most this one draw. */
    bool simple;
    int component;
    /* null for an answer. */
    const Probe *probe;
    const Lookup *lookup;
    const Binding *binding;
    const Trace *trace;
};

typedef bool DemandTest(const Demand *demand);

/* demands_open.c: what the texts dispute, or the Khronos suite leaves out. */
DemandTest spreads_by_depth_mode, generates_with_stencil, updates_a_named_cube,
    orders_any_member_early, is_incomplete, is_tie, has_polygon_offset, has_generated_mipmaps,
    has_cube_gradients, has_array_in_vertex_shader, has_mapped_depth, gathers_a_corner,
    must_not_build, is_on_compat, uses_shadow_samplers_extension, is_anything;

/* demands_tested.c: what the Khronos suite checks too. */
DemandTest is_tested_comparison, is_tested_overload, is_tested_border, is_tested_es_gather,
    is_tested_core_gather, is_tested_cube_array, is_tested_shadow_lod, is_tested_uniform_block,
    is_tested_storage_block, is_tested_query, is_tested_transpose;
