/* The text of ARB assembly programs. Each does one lookup, on one unit. */
#pragma once

#include "suite/gl/glsl/glsl.h"

/* TEX, TXP or TXB. */
const char *assembly_instruction(const Lookup *lookup);
void write_vertex_program(Text *out, const Scene *scene, int unit);
/* `beside` is null, or a lookup on another unit, whose result the program may take but does not. */
void write_fragment_program(Text *out, const Scene *scene, const Lookup *lookup, int unit,
                            const Lookup *beside, int beside_unit);
