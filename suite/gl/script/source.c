#include "suite/gl/script/source.h"

const Stage pipeline_order[STAGE_COUNT] = {STAGE_VERTEX,          STAGE_TESS_CONTROL,
                                           STAGE_TESS_EVALUATION, STAGE_GEOMETRY,
                                           STAGE_FRAGMENT,        STAGE_COMPUTE};

void source_free(Source *source)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        text_free(&source->shaders[stage]);
}
