#include "suite/gl/source.h"

#include <string.h>

const Stage pipeline_order[STAGE_COUNT] = {STAGE_VERTEX,          STAGE_TESS_CONTROL,
                                           STAGE_TESS_EVALUATION, STAGE_GEOMETRY,
                                           STAGE_FRAGMENT,        STAGE_COMPUTE};

void source_free(Source *source)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        text_free(&source->shaders[stage]);
}

bool sources_equal(const Source *a, const Source *b)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (strcmp(text_string(&a->shaders[stage]), text_string(&b->shaders[stage])) != 0)
            return false;
    return true;
}
