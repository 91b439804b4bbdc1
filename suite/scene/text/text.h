/* Scenes as text: see docs/scenes.md. */
#pragma once

#include "suite/scene/validate/structure.h"

#define SCENE_HEADER "shadow-cts scene 1"
enum { MAX_SCENE_MEGABYTES = 4 };

/* The scene must be valid. The first line is SCENE_HEADER. */
void print_scene(Text *out, const Scene *scene);
/* A light matrix that was given as a product, and the step that loads it. */
typedef struct {
    int step;
    Matrix projection, view;
} Factors;

/* A scene that is only to be read about, never drawn or judged: it may be larger than the limits,
 * and its passes may lack polygons. Each texture is blank, and has one depth: its fill, or NAN. */
typedef struct {
    Scene *scene;
    Factors *factors;
    int factor_count;
} Outline;

/* False where parse_scene() would be null for the same reason. */
bool parse_outline(const char *path, const Text *contents, Outline *outline, Text *error);
void outline_free(Outline *outline);
/* A scene that passes `check`, which is validate_structure() or a stricter one. Otherwise null,
 * with "PATH:LINE: ..." in `error`. `path` is only for messages. */
Scene *parse_scene(const char *path, const Text *contents, SceneCheck *check, Text *error);
