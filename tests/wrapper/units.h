/* The texture that a sampler uniform reads. Changes last until restore_units(). */
#pragma once

#include "tests/wrapper/hooks.h"

typedef struct {
    GLuint index, texture, sampler, program;
    GLenum target;
    bool shadow;
} Unit;

/* Calls `visit` with each unit that the next draw reads, and with that unit active. */
void visit_units(void (*visit)(const Unit *unit));
bool is_in_sampler(const Unit *unit, GLenum name);
bool is_changed(const Unit *unit, GLenum name);
GLfloat unit_parameter(const Unit *unit, GLenum name);
GLint level_parameter(const Unit *unit, GLint level, GLenum name);
void change_parameter(const Unit *unit, GLenum name, GLfloat value);
/* Binds a new texture in its place, with no image and no sampler object. */
Unit replace_texture(const Unit *unit);
void restore_units(void);
