/* The shaders of a scene, written for one context. */
#pragma once

#include "suite/scene/scene.h"

/* The per-probe inputs of a shader. */
typedef enum {
    INPUT_POSITION,
    INPUT_P,
    INPUT_WHICH,
    INPUT_REFERENCE,
    INPUT_LOD,
    INPUT_BIAS,
    INPUT_DX,
    INPUT_DY,
    INPUT_OFFSET,
    INPUT_COUNT
} Input;

typedef struct {
    const char *name, *attribute;
    int width;
} InputInfo;

extern const InputInfo inputs[INPUT_COUNT];

typedef struct {
    Text shaders[STAGE_COUNT];
    const char *attributes[INPUT_COUNT + 1]; /* by location; ends with NULL */
} Source;

/* The stages in the order in which a vertex meets them. */
extern const Stage pipeline_order[STAGE_COUNT];

bool scene_uses_input(const Scene *scene, Input input);
/* The name by which GL knows a sampler uniform. */
void write_uniform_name(Text *out, const Scene *scene, int uniform);
void write_lookup_call(Text *out, const Scene *scene, const Lookup *lookup);

/* The program that draws the probes or the picture. */
Source lookup_source(const Scene *scene, const Caps *caps);
Source depth_source(const Caps *caps, bool writes_frag_depth);
Source snippet_source(const Snippet *snippet, const Caps *caps);
/* Every shader of the scene, each under a comment that names it. */
void write_all_shaders(Text *out, const Scene *scene, const Caps *caps);

bool sources_equal(const Source *a, const Source *b);
void source_free(Source *source);
