/* The topics of the `matrix` family, which spans several files. */
#pragma once

#include "cases/families/two_maps.h"

/* matrix_transforms.c */
/* matrix_numbers.c */
extern const Topic typed_uniforms, typed_blocks, matrix_functions, matrix_attributes, two_readers,
    storage_arrays;
extern const Topic loaded_matrices, texture_matrices, fixed_function_scenes;
