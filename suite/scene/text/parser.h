/* What the two halves of the scene parser share. */
#pragma once

#include "suite/scene/text/field_text.h"
#include "suite/scene/text/text.h"
#include "suite/scene/validate/statements.h"
#include "suite/scene/validate/structure.h"

typedef struct {
    Words words;
    Scene *scene;
    Outline *outline; /* or null */
    Factors factors;
    int factor_lines[2];               /* of the projection and the view, or 0 */
    int lines[PART_COUNT][MAX_PROBES]; /* that made each part, or 0; no part has more */
    int drawn;                         /* probes */
    bool has_camera;
    bool has_transform[MAX_PASSES];
    bool has_data[BLOCK_DATA_SETS][BLOCK_FLOATS];
    /* Of the latest texture: */
    bool has_background;
    int listed_texels; /* from the first on, without a gap */
} Parser;

/* Notes that the current statement makes this part. */
void note_line(Parser *parser, ScenePart part, int index);
/* The same for one more of its kind, if that is within the limit. */
bool has_room_for(Parser *parser, ScenePart part);
/* Adds the reason behind the line that made the part, frees it, and is false. */
bool refuse_part(Parser *parser, Location at, Text *reason);
bool read_rest(Parser *parser, const Field *fields, void *record);

/* A statement other than a setting or a step. Its reader gets what follows the name. */
typedef bool StatementReader(Parser *parser);
/* null if the statement is none of these. */
StatementReader *take_declaration(Words *words);
bool finish_declarations(Parser *parser);
