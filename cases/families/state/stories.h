/* Short histories of one or two maps, for routes to be tried in. */
#pragma once

#include "cases/families/two_maps.h"

typedef void Story(const Params *params, Scene *scene);

Story story_filled, story_stored, story_changed, story_respecified, story_max_level,
    story_stored_max_level, story_depth_mode, story_viewed, story_generated, story_tested,
    story_drawn, story_large, story_cleared, story_clamped, story_deleted, story_pointed,
    story_uploaded;

/* For a scene that has its two maps: a parameter, a binding, a sampler and the contents in turn. */
void change_each_kind(const Params *params, Scene *scene);
