/* The declaration of a scene's block, and the names of its members. */
#pragma once

#include "suite/gl/glsl/words.h"

/* A path of the block as the shader spells it, without the instance. */
void write_member_path(Text *out, const char *path);
/* What goes before such a path. */
void write_instance(Text *out, const Scene *scene);
void write_member_type(Text *out, const Scene *scene, int member);
/* The block `Alias`: the same members, with every major order the other way round. */
Block aliased_block(const Block *block);
/* What main() has to say before it reads the members, and after `found` is declared. */
void write_member_locals(const Shader *shader);
/* A term that reads the last leaf, where a lookup does. */
void write_idle_member(Text *out, const Scene *scene);
/* Whether the shader leaves its first size open. */
bool is_unsized(const Scene *scene, int member);
void write_block_declarations(const Shader *shader);
