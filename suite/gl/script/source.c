#include "suite/gl/script/source.h"

#define PLACE_STAGE(stage, name, title, needs, basic, units, place, text) [place] = STAGE_##stage,
const Stage pipeline_order[STAGE_COUNT] = {STAGES(PLACE_STAGE)};

void source_free(Source *source)
{
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        text_free(&source->shaders[stage]);
}
