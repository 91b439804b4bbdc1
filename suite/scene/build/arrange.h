/* What families build scenes with. */
#pragma once

#include "suite/scene/scene.h"

/* A texture with every texel filled. Zero sizes get defaults; ALL_LEVELS is a full chain. */
enum { ALL_LEVELS = -1 };
int add_texture(Scene *scene, Texture shape);
/* 29 depths, 1/32 apart and clear of 0 and 1. Scene files rely on the formula. */
enum { PATTERN_DEPTHS = 29 };
typedef struct {
    int grain, phase;
} Pattern;
float pattern_depth(Pattern pattern, Texel texel);
Pattern usual_pattern(int texture);
void fill_with_pattern(Scene *scene, int texture, Pattern pattern);
/* Refills it so that squares of grain x grain texels, layers and levels all differ from their
 * neighbours. add_texture uses a grain of 1. */
void fill_with_grain(Scene *scene, int texture, int grain);
void fill_evenly(Scene *scene, int texture, double depth);
void set_texel(Scene *scene, int texture, Texel texel, double depth);

/* A sampler uniform with the texture on a unit of its own, and no parameter set. */
int add_bare_uniform(Scene *scene, int texture);
/* The same, comparing by LEQUAL, with nearest filters and CLAMP_TO_EDGE. */
int add_uniform(Scene *scene, int texture);
int add_lookup(Scene *scene, int uniform, const Builtin *builtin);
/* A lookup through the API's plainest function with these operands. */
int add_plain_lookup(Scene *scene, int uniform, unsigned takes);
/* A texture, a uniform and a plain lookup at once. Used throughout, it gives all three the same
 * number, which it returns. */
int add_shadow_map(Scene *scene, Texture shape);

void add_step(Scene *scene, Step step);
void insert_step(Scene *scene, int index, Step step);
void set_texture(Scene *scene, int texture, Param param, double value);
/* Makes every step so far that sets the compare mode or function use this form of the call. */
void set_comparison_by(Scene *scene, CallForm form);
void set_filters(Scene *scene, int texture, Token min, Token mag);
void set_wraps(Scene *scene, int texture, Token wrap);
/* Gives it the state that add_uniform() does, with this function. */
void make_texture_compare(Scene *scene, int texture, Token function);
int add_sampler_object(Scene *scene);
/* Likewise for a sampler object that will be used with the texture. */
void make_sampler_compare(Scene *scene, int sampler, int texture, Token function);
int add_comparing_sampler(Scene *scene, int texture, Token function);
/* Copies the sampling state that the texture has been given to a new sampler object on the unit,
 * then gives the texture itself the opposite function. */
void hand_over_to_sampler(Scene *scene, int texture, int unit);
void set_sampler(Scene *scene, int sampler, Param param, double value);
void bind_sampler(Scene *scene, int unit, int sampler);
void bind_texture(Scene *scene, int unit, int texture);
void point_uniform(Scene *scene, int uniform, int unit);

/* A pass with the identity transform, the LESS test and the usual depth range. */
DepthPass usual_pass(void);
void clear_depth(Scene *scene, int texture, Texel image, double depth);
void draw_depth(Scene *scene, int texture, Texel image, const DepthPass *pass);

/* `order` is that of the numbers in memory, and `transpose` the flag that goes with them. */
void load_matrix(Scene *scene, MatrixName name, const Matrix *matrix, Order order, bool transpose);

void add_probe(Scene *scene, Probe probe);
/* Draws the probes that were added since the last draw. The last draw of a scene is implied. */
void draw_probes(Scene *scene);
