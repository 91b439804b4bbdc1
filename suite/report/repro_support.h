/* The fixed parts of a reproducer, as C text. */
#pragma once

#include "suite/gl/functions.h"

extern const char repro_prelude[], repro_context[], repro_version_check[], repro_extension_check[],
    repro_limited_npot_check[], repro_pixel_check[], repro_answer_check[];
void write_helper_texts(Text *out, const bool used[FUNCTION_LIMIT]);
