/* Scenes as text: see docs/scenes.md. */
#pragma once

#include "suite/scene/form.h"

#define SCENE_HEADER "shadow-cts scene 1"
enum { MAX_SCENE_MEGABYTES = 4 };

/* The scene must be well formed. The first line is SCENE_HEADER. */
void print_scene(Text *out, const Scene *scene);
/* A well-formed scene, or NULL with "PATH:LINE: ..." in `error`. `path` is only for messages. */
Scene *parse_scene(const char *path, const Text *contents, Text *error);
/* The same, with a stricter check in place of check_form(). */
Scene *parse_checked_scene(const char *path, const Text *contents, SceneCheck *check, Text *error);
