/* The pieces that glsl.c puts together into shaders. */
#pragma once

#include "suite/gl/glsl.h"
#include "suite/gl/sites.h"

/* One shader while it is written. */
typedef struct {
    Text *out;
    const Scene *scene;
    const Caps *caps;
    Stage stage;
} Shader;

/* glsl.c */
/* The layout statements that the stage cannot do without. */
const char *stage_layout(Stage stage);

/* glsl_words.c */
/* The lowest version that has the features, with a directive for each that is an extension. */
void write_version(Text *out, const Caps *caps, Features needs, Stage stage);
const char *in_keyword(Api api, Stage stage);
const char *out_keyword(Api api);
void declare_colour(Text *out, Api api);
void write_colour(Text *out, Api api);
bool stage_is_used(Stage of_lookups, Stage stage);
/* "float", "vec3" or "mat2x4". */
const char *float_type(int columns, int rows);
/* A literal that gives back the same float. */
void write_float(Text *out, double value);
/* `index`, in a form that no compiler can work out, since it rests on the uniform `zero`. */
void write_hidden_index(Text *out, int index);
/* "highp ", or "mediump " where fragment shaders have no more; nothing in desktop GLSL. */
const char *top_precision(const Caps *caps);
/* What goes before the type of a lookup's operand. */
const char *operand_precision(const Scene *scene);

/* glsl_samplers.c */
/* The expression by which a lookup gets at it. */
void write_sampler(Text *out, const Scene *scene, int uniform);
void write_sampler_type(const Shader *shader, int uniform);
void write_sampler_declarations(const Shader *shader);

/* glsl_calls.c */
/* The functions that take a sampler as a parameter. */
void write_call_functions(const Shader *shader);
/* Statements that make the site's call and leave what it gives in a new vec4, `name`. Under a
 * flow they add `drift` to the reference. */
void write_site(const Shader *shader, const Site *site, const char *name);

/* glsl_flow.c */
void write_flow_function(const Shader *shader);
/* Statements that run the lookups and leave the probe's own, scaled, in a new vec4 `result`. */
void write_lookups(const Shader *shader);

/* glsl_block.c */
void write_block_declarations(const Shader *shader);
/* A path of the block as the shader spells it, without the instance. */
void write_member_path(Text *out, const char *path);
/* What goes before such a path. */
void write_instance(Text *out, const Scene *scene);
void write_member_type(Text *out, const Scene *scene, int member);
/* The block `Alias`: the same members, with every major order the other way round. */
Block aliased_block(const Block *block);

/* glsl_access.c */
void write_access_declarations(const Shader *shader);
/* Statements that leave the probe's element of the block in a new float, `reference`. */
void write_block_reference(const Shader *shader);

/* glsl_matrices.c */
bool has_matrix_attribute(const Scene *scene);
void write_matrix_declarations(const Shader *shader);
/* bias * light * `point`. A matrix that came as an attribute is read from `attribute`. */
void write_shadow_point(const Shader *shader, const char *point, const char *attribute);
