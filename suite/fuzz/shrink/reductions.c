#include "suite/fuzz/shrink/reductions.h"

const Reduction *const all_reductions[] = {structure_reductions,
                                           program_reductions,
                                           texture_reductions,
                                           step_reductions,
                                           probe_reductions,
                                           size_reductions,
                                           nullptr};
