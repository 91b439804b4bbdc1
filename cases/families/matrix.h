/* The topics of the `matrix` family, which spans several files. */
#pragma once

#include "cases/families/two_maps.h"

/* matrix_transforms.c */
extern const Topic loaded_matrices, texture_matrices, fixed_function_scenes;
