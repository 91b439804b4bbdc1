/* Changes to a scene that keep its references in order. */
#pragma once

#include "suite/scene/build/arrange.h"

/* Whether the scene is valid, and a context with these caps can run it. */
bool scene_can_run(const Scene *scene, const Caps *caps);

/* For a texture or a sampler object, as `kind` says. */
void insert_setting(Scene *scene, int index, StepKind kind, int object, Param param, double value);
/* The first step of this kind, object and parameter, or null. */
Step *first_like(const Scene *scene, const Step *step);
/* A draw takes its probes with it. */
void remove_step(Scene *scene, int index);
/* A draw that is left with no probe goes too. */
void remove_probe(Scene *scene, int probe);
/* Removes a texture, sampler object, uniform, lookup, pass or snippet, and each step that names it.
 * False if more than steps depend on it. */
bool remove_part(Scene *scene, ScenePart part, int index);
/* Whether it has several texels, all of one depth. */
bool is_even(const Texture *texture);
/* Gives a texture another shape, and its usual contents unless it is even. Zero sizes get defaults.
 */
void reshape_texture(Scene *scene, int texture, Texture shape);

/* Gives each draw the probes that `add` adds for it. `old` is the draw as it was, and `probes` are
 * all that the scene had. The steps after the draw are hidden from `add`. */
typedef void AddProbes(void *state, Scene *scene, const Step *old, const Probe *probes);
void replace_probes(Scene *scene, AddProbes *add, void *state);

/* Fills both sets of the block's data with numbers that lie between the depths of the pattern, and
 * differ from their neighbours. Padding gets them too, as decoys. */
void fill_block(Block *block);
/* Straddles every number of the block, in each draw. */
void probe_block(Scene *scene);
