/* The shaders of a scene, written for one context. */
#pragma once

#include "suite/gl/glsl/inputs.h"
#include "suite/gl/script/source.h"
#include "suite/scene/layout.h"

/* Where the shaders expect things that have no name to be looked up by. */
enum {
    PROBE_BINDING = 1,          /* the storage buffer with the inputs of a compute shader */
    SCRATCH_BINDING = 2,        /* the storage buffer of ACCESS_STORED */
    DECLARED_BLOCK_BINDING = 3, /* of the block under UNIFORMS_LAYOUT_BINDING */
    SCRATCH_BYTES = 1 << 20,
    BUFFER_SIZE = 16384, /* the least MAX_UNIFORM_BLOCK_SIZE: enough for any driver's layout */
    RANGE_SIZE = 4096,
};

/* The name by which GL knows a sampler uniform. */
void write_uniform_name(Text *out, const Scene *scene, int uniform);
/* Likewise a leaf of the block, or a plain uniform. */
void write_member_name(Text *out, const Scene *scene, const Leaf *leaf);
/* The name by which GL knows the block that is read. */
const char *block_name(const Scene *scene);
void write_lookup_call(Text *out, const Scene *scene, const Lookup *lookup);

Route matrix_route(const Scene *scene, MatrixName matrix);
/* Whether light and bias are built-in state. */
bool matrices_are_state(const Scene *scene);

/* The program that draws the probes or the picture. */
Source lookup_source(const Scene *scene, const Caps *caps);
/* One with the same stages and attributes, other uniforms, and no lookup. */
Source decoy_source(const Scene *scene, const Caps *caps);
/* One that reads the same buffer with every major order the other way round. */
Source other_order_source(const Scene *scene, const Caps *caps);
/* `route` is one for passes. Most of those keep the usual program. */
Source depth_source(const Scene *scene, const Caps *caps, Route route, bool writes_frag_depth);
bool has_own_depth_shader(Route route);
/* A program of GLSL 1.30 that reads the sampler2DShadow `map`. */
Source later_version_source(void);
Source snippet_source(const Snippet *snippet, const Caps *caps);
/* Every shader of the scene, each under a comment that names it. */
void write_all_shaders(Text *out, const Scene *scene, const Caps *caps);
