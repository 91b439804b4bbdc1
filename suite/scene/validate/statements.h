/* The statements of a scene file but for its steps, which are in step.c. Each is a record and its
 * fields, which the printer, the parser and the range checks share. */
#pragma once

#include "suite/scene/build/arrange.h"

enum {
    MAX_STEPS = 2048,
    MAX_TEXTURE_SIZE = 16384,
    MAX_LAYERS = 256,
    MAX_LEVELS = 15,
    MAX_SCENE_TEXELS = 1 << 23,
    MAX_OUTLINE_TEXELS = 1 << 30,
    MAX_OFFSET = 31,
};

typedef struct {
    const char *name;
    bool numbered; /* in a file */
    int limit;
} PartInfo;

extern const PartInfo scene_parts[PART_COUNT];
int part_count(const Scene *scene, ScenePart part);

/* Of a Scene. Each is a statement of its own. */
enum { SETTING_COUNT = 9 };
extern const Field setting_fields[SETTING_COUNT + 1];

/* Of a Texture, whose `view.of` is here NO_OBJECT unless it is a view. */
extern const Field *const texture_fields;
Texture default_texture(Api api, Target target);
Texture texture_statement(const Texture *texture);
/* Of a Pattern, and of the Texel at which a list of depths starts. */
extern const Field *const pattern_fields, *const texel_fields;

typedef struct {
    int type; /* 2 * target + plain */
    int texture, unit;
} UniformStatement;
extern const Field *const uniform_fields;
UniformStatement uniform_statement(const Uniform *uniform);

/* The fields that mean something for one lookup or probe. */
typedef struct {
    Field list[20];
} FieldList;

/* Of a Lookup: what follows the name of its function. */
FieldList lookup_fields(const Builtin *builtin);

typedef struct {
    Probe probe;
    double packed[3][4]; /* P, and its slope in x and in y */
} ProbeStatement;
FieldList probe_fields(const Scene *scene, int lookup);
ProbeStatement default_probe(void);
ProbeStatement probe_statement(const Scene *scene, const Probe *probe);
Probe stated_probe(const Scene *scene, const ProbeStatement *statement);

/* Of a DepthPass, whose `frag_depth` is here NAN unless it is written. */
extern const Field *const pass_fields;
DepthPass pass_statement(DepthPass pass);
DepthPass stated_pass(DepthPass statement);
/* Of a MatrixData, and of a Polygon, whose fourth corner may be left out. */
extern const Field *const matrix_fields, *const polygon_fields;

/* Of a Block, of a Member, and of the place at which a list of the block's data starts. */
extern const Field *const block_fields, *const member_fields, *const data_fields;
typedef struct {
    int set, offset;
} DataStart;
/* "mat4x3", "vec2", "float" or "struct". */

/* Of a Snippet, of a Stage, and of the SnippetShader for it. */
extern const Field *const snippet_fields, *const stage_fields, *const shader_fields;
