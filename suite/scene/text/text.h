/* Scenes as text: see docs/scenes.md. */
#pragma once

#include "suite/scene/validate/structure.h"

#define SCENE_HEADER "shadow-cts scene 1"
enum { MAX_SCENE_MEGABYTES = 4 };

/* The scene must be valid. The first line is SCENE_HEADER. */
void print_scene(Text *out, const Scene *scene);
/* A scene that passes `check`, which is validate_structure() or a stricter one. Otherwise NULL,
 * with "PATH:LINE: ..." in `error`. `path` is only for messages. */
Scene *parse_scene(const char *path, const Text *contents, SceneCheck *check, Text *error);
