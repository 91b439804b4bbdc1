/* Binding textures and samplers, and reaching a texture in order to change it. Editing may leave
 * other bindings than the scene asks for; they are put right before a draw, and only then, so that
 * no needless call hides stale state. */
#pragma once

#include "suite/gl/routes/planner.h"

/* By target, by name, by name and target, and by unit and target. */
typedef enum { BY_TARGET, BY_NAME, BY_NAME_EXT, BY_UNIT_EXT, REACH_COUNT } Reach;
/* One change of a texture by each reach. BY_TARGET stands in for one that has no function. */
typedef Function Edit[REACH_COUNT];
// clang-format off
#define EVERY_REACH(call) \
    {FN_glTex##call, FN_glTexture##call, FN_glTexture##call##EXT, FN_glMultiTex##call##EXT}
// clang-format on

Reach editing_reach(const Planner *planner);
void start_bindings(Planner *planner);
/* The one that the editing routes keep active. */
int spare_unit(const Planner *planner);
void activate_unit(Planner *planner, int unit);
/* Binds a 2D texture that is not the scene's, where it disturbs least. */
void bind_scratch_texture(Planner *planner, Arg texture);
/* Returns a unit that has the texture. */
int bind_for_editing(Planner *planner, int texture);
/* Whether calls take the texture's cube faces as layers (OpenGL 4.6, 8.6). */
bool edits_faces_as_layers(const Planner *planner, int texture);
/* A call that acts on the texture, up to the arguments that all routes have in common. */
Call start_edit(Planner *planner, int texture, const Edit edit, Arg target);
void plan_bind_texture(Planner *planner, const Step *step);
void plan_bind_sampler(Planner *planner, const Step *step);
/* Makes up for whatever editing has displaced. */
void settle_bindings(Planner *planner);
void unbind_textures(Planner *planner);
void unbind_samplers(Planner *planner);
void forget_texture(Planner *planner, int texture);
void forget_sampler(Planner *planner, int sampler);
