/* ARB assembly programs, and shaders that leave the other stage to fixed function. Each serves one
 * lookup, on one unit. */
#pragma once

#include "suite/gl/glsl/glsl.h"

/* TEX, TXP or TXB. */
const char *assembly_instruction(const Lookup *lookup);
void write_vertex_program(Text *out, const Scene *scene, int unit);
/* `beside` is null, or a lookup on another unit, whose result the program may take but does not. */
void write_fragment_program(Text *out, const Scene *scene, const Lookup *lookup, int unit,
                            const Lookup *beside, int beside_unit);
Source lone_fragment_source(const Scene *scene, const Caps *caps, const Lookup *lookup, int unit);
Source lone_vertex_source(const Caps *caps, int unit);
