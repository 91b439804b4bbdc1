/* The words of GLSL that differ by version, type or precision. */
#pragma once

#include "suite/gl/glsl/glsl.h"
#include "suite/gl/glsl/sites.h"

/* One shader while it is written. */
typedef struct {
    Text *out;
    const Scene *scene;
    const Caps *caps;
    Stage stage;
    bool is_idle; /* it declares what the shader with the lookups does, but says less about it */
} Shader;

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
/* The lowest version that has the features, with a directive for each that is an extension. */
void write_version(Text *out, const Caps *caps, Requirements needs, Stage stage);
const char *in_keyword(Api api, Stage stage);
const char *out_keyword(Api api);
void declare_colour(Text *out, const Caps *caps);
void write_colour(Text *out, Api api);
bool stage_is_used(Stage of_lookups, Stage stage);
