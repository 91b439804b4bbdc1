/* The pieces that glsl.c puts together into shaders. */
#pragma once

#include "suite/gl/glsl.h"

/* Samplers, their holders, the block and any function that the lookups call. */
void write_sampler_declarations(Text *out, const Scene *scene);
void write_block_declaration(Text *out, const Block *block);
/* Statements that replace P.z by the block element that the probe picks. */
void write_block_reference(Text *out, const Block *block);
/* Statements that run every lookup and leave the probe's own, scaled, in `result`. */
void write_lookups(Text *out, const Scene *scene);
