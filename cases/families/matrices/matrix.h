/* The topics of the `matrix` family, which spans several files. */
#pragma once

#include "cases/families/two_maps.h"

/* matrix_numbers.c */
extern const Topic typed_uniforms, typed_blocks, matrix_functions, matrix_attributes, two_readers,
    storage_arrays;
/* matrix_places.c */
extern const Topic placed_members, linked_members;
/* matrix_state.c */
extern const Topic built_in_matrices, fixed_transforms;
/* matrix_transforms.c */
extern const Topic loaded_matrices, texture_matrices, fixed_function_scenes;
/* The routes that change how the calls for a matrix stack are made. */
extern const RouteChoice matrix_companions[4];
