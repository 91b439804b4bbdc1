/* What the two halves of the scene parser share. */
#pragma once

#include "suite/scene/field_text.h"
#include "suite/scene/form.h"
#include "suite/scene/statements.h"

typedef struct {
    Words words;
    Scene *scene;
    int setting_lines[SETTING_COUNT];
    int *lines[PART_COUNT]; /* of the statement that made each part; 0 where none did */
    int drawn;              /* probes */
    bool has_camera;
    bool has_transform[MAX_PASSES];
    bool has_data[BLOCK_DATA_SETS][BLOCK_FLOATS];
    /* Of the latest texture: */
    bool has_background;
    int listed_texels; /* from the first on, without a gap */
} Parser;

/* Notes that the current statement makes this part. */
void note_line(Parser *parser, Part part, int index);
/* Adds the reason behind the line that made the part, frees it, and is false. */
bool refuse_part(Parser *parser, Place place, Text *reason);

/* A statement other than a setting or a step. `read` gets what follows the name. */
typedef struct {
    const char *name;
    bool (*read)(Parser *parser);
} Declaration;

/* Ends with one that has no name. */
extern const Declaration declarations[];
bool finish_declarations(Parser *parser);
