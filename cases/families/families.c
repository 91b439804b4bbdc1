#include "suite/catalog/family.h"

extern const Family compare_family, projection_family, bias_family, block_family, builtin_family,
    stage_family, gather_family, address_family, level_family, state_family, render_family,
    language_family, history_family, route_family, storage_family, pairs_family, shape_family,
    matrix_family;

const Family *const families[] = {
    &compare_family, &projection_family, &bias_family,    &block_family, &builtin_family,
    &stage_family,   &gather_family,     &address_family, &level_family, &state_family,
    &render_family,  &language_family,   &history_family, &route_family, &storage_family,
    &pairs_family,   &shape_family,      &matrix_family,  nullptr,
};
