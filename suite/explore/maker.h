/* What the generator's files share. A scene grows by changes made at random from the tables, and
 * validate() says which of them stay; so none of these files needs to know every rule. */
#pragma once

#include "suite/explore/edit.h"
#include "suite/explore/pairs.h"
#include "suite/explore/random.h"

typedef struct {
    Random *random;
    const Pairs *pairs;
    Uses *uses;
    const Caps *caps;
    Scene *scene; /* until its probes are aimed, each draw has one stand-in for each lookup */
    Traits chosen;
    bool allows_incomplete;
    bool allows_undefined; /* for some lookups of a draw, which then get no probes in it */
    int subject;           /* of the change, if it takes one */
} Maker;

/* False if it finds nothing to do. */
typedef bool Change(Maker *maker);

/* Keeps the first try that leaves the scene valid, supported and defined where it is probed. */
bool attempt(Maker *maker, Change *change, int subject, int tries);
bool scene_is_sound(const Maker *maker);
/* One of `count` values from the trait `first` on, by preference one that makes new pairs. */
int choose(Maker *maker, int first, int count);
/* Adds a draw, with stand-in probes. */
void add_round(Scene *scene);
/* Inserts the steps that add_uniform() would take, for a texture or a sampler object. */
void set_up_object(Scene *scene, int index, StepKind kind, int object, const Texture *shape);

/* generate_program.c */
/* Gives the maker its scene; `indirect` asks for operands from a block or from matrices. */
void make_program(Maker *maker, bool indirect);
bool take_some_way(Maker *maker); /* a shape if the subject is true, and else a route */

/* generate_operands.c */
void make_block(Maker *maker);
MatrixData make_matrix(Maker *maker, MatrixName name, bool by_rows);

/* generate_textures.c */
void vary_textures(Maker *maker);
Texture other_shape(Maker *maker, Target target);

/* generate_steps.c */
void make_history(Maker *maker);

/* generate_probes.c: false if too few of them are decisive. */
bool aim_probes(Maker *maker);
