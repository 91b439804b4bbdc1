/* What one sampler uniform sees at a draw. */
#pragma once

#include "suite/model/state.h"

typedef struct {
    const State *state;
    int texture;
    const Texture *shape;
    double value[PARAM_COUNT]; /* the sampler object's where one is bound */
    double unit_bias;
    Chain chain;
    bool complete;
    const char *undefined; /* why any result is legal, or null */
    bool single_tap;       /* the filters allow only one comparison */
    bool anisotropic;
    /* In a scene of points, the product of the matrices' magnitudes. It bounds the terms of P. */
    Matrix terms;
} Binding;

Binding resolve_binding(const State *state, int uniform);

bool wrap_repeats(double wrap);
