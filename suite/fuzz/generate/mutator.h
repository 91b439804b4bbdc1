/* What the generator's files share. A scene grows by changes made at random from the tables, and
 * validate() says which of them stay; so none of these files needs to know every rule. */
#pragma once

#include "suite/fuzz/edit.h"
#include "suite/fuzz/generate/pairs.h"
#include "suite/fuzz/generate/random.h"

typedef struct {
    Random *random;
    const Pairs *pairs;
    Uses *uses;
    const Caps *caps;
    Scene *scene; /* until its probes are aimed, each draw has one stand-in for each lookup */
    Features chosen;
    bool allows_incomplete;
    bool allows_undefined; /* for some lookups of a draw, which then get no probes in it */
    int subject;           /* of the change, if it takes one */
} Mutator;

/* False if it finds nothing to do. */
typedef bool Mutation(Mutator *mutator);

/* Keeps the first try that leaves the scene valid, supported and defined where it is probed. */
bool try_mutation(Mutator *mutator, Mutation *mutation, int subject, int tries);
bool scene_is_sound(const Mutator *mutator);
/* One of `count` values from the feature `first` on, by preference one that makes new pairs. */
int choose(Mutator *mutator, int first, int count);
/* Adds a draw, with stand-in probes. */
void add_stand_in_draw(Scene *scene);
/* Inserts the steps that add_uniform() would take, for a texture or a sampler object. */
void set_up_object(Scene *scene, int index, StepKind kind, int object, const Texture *shape);

/* fuzz/generate/program.c */
/* Gives the mutator its scene; `indirect` asks for operands from a block or from matrices. */
void make_program(Mutator *mutator, bool indirect);
bool take_some_route(Mutator *mutator); /* a shape if the subject is true, and else a route */

/* fuzz/generate/operands.c */
void make_block(Mutator *mutator);
MatrixData make_matrix(Mutator *mutator, MatrixName name, bool by_rows);

/* fuzz/generate/textures.c */
void vary_textures(Mutator *mutator);
Texture other_shape(Mutator *mutator, Target target);

/* fuzz/generate/steps.c */
void make_history(Mutator *mutator);

/* fuzz/generate/probes.c: false if too few of them are decisive. */
bool aim_probes(Mutator *mutator);
