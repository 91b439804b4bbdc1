/* The scene that histories and routes start from: a shadow map that changes, beside one that must
 * not. All such scenes of one target and stage share a program. */
#pragma once

#include "suite/catalog/family.h"

/* Each is the number of a texture, of a uniform and of a lookup. */
enum { BYSTANDER, SUBJECT };
/* It equals no other number of the subject, and is not the unit that starts as active. */
enum { SUBJECT_UNIT = 3 };

/* A lookup that can reach each level from the scene's stage, where the API always has one. */
int add_level_lookup(Scene *scene, int uniform);
/* A zero `subject` is a small mipmapped texture of the case's target and format. */
void add_two_maps(const Params *params, Scene *scene, Texture subject);
/* Gives `shape` what add_two_maps() gives a subject, and adds it. */
int add_like_subject(const Params *params, Scene *scene, Texture shape);
/* A third uniform and lookup, on unit PLAIN, which read depth without comparing. They tell what no
 * shadow lookup may: that the compare mode is NONE, or that a unit is empty. */
enum { PLAIN = SUBJECT + 1 };
void add_plain_reader(Scene *scene, int texture);
/* Where probes go beyond the texels of level 0. Each leans on a rule of its own, so only a case
 * that is about that rule asks for it. */
enum {
    REACH_OUTSIDE = 1, /* the image, where wrap modes and the border decide */
    REACH_LEVELS = 2,
    /* These two take a subject whose first texel holds 1. */
    REACH_CLAMP = 4, /* a reference above 1, which tells fixed-point formats from floats */
    REACH_TIE = 8,   /* a reference of 1, in an exact scene */
};
/* What it takes to see a parameter, or the effect of a step. */
unsigned reach_of_param(Param param);
unsigned reach_of_step(const Step *step);
/* Probes both maps, and draws. `reach` has REACH_ bits. */
void draw_both(Scene *scene, unsigned reach);
/* Straddles texels in the corners and the middle of each level, layer and face. */
void probe_images(Scene *scene, int lookup);

/* The i form is the usual one for tokens and integers, where as a route it would change no call.
 * This tests it instead as the form that changes what the f form set before the first draw. */
void change_floats_by_integers(Scene *scene);
/* Draws a depth of 0.5 over the left half of level 0. */
void draw_half_covered(Scene *scene, int texture);

/* Keeps the stages that every API has. */
bool is_vertex_or_fragment(const Params *params);
/* The row of an axis that picks a few routes, under names of its own. */
typedef struct {
    const char *name;
    Requirements needs;
    Route route;
} RouteChoice;
/* Of a topic with AXIS(routes). */
Route chosen_route(const Params *params);
/* Whether that route is of one of `kinds`, a set of KIND_BIT(). The usual one is of none, and
 * one with FEW_CASES counts only for the second. */
bool route_is_among(const Params *params, uint64_t kinds);
bool rare_route_is_among(const Params *params, uint64_t kinds);
