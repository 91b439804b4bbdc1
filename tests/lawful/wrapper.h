/* Shared by the parts of the lawful driver. */
#pragma once

#include "suite/util/memory.h"
#include "suite/util/text.h"
#include "tests/lawful/choices.h"
#include "tests/wrapper/hooks.h"
#include "tests/wrapper/programs.h"
#include "tests/wrapper/rewrite.h"
#include "tests/wrapper/units.h"

/* entry.c */
extern int current_api;
/* Whether it is listed, and applies to the current context. */
bool is_chosen(Choice choice);
#define CHOSEN(name) is_chosen(CHOICE_##name)
/* Appends what the application is given to the file that SHADOW_SEEN names, if it names one. */
void show(const void *bytes, size_t length);
const char *show_string(const char *string);
void raise_error(GLenum error);
/* Between these the wrapper may make calls that fail, and the application learns nothing of it. */
void begin_own_calls(void);
void end_own_calls(void);
Address hooked_address(const char *name);

/* Each list ends with an empty entry. */
extern const Hook draw_hooks[], shader_hooks[], object_hooks[], limit_hooks[], version_hooks[];

/* egl.c */
extern int asked_version; /* by the last eglCreateContext */

/* versions.c. Versions are 10 * major + minor. */
int newest_version(void); /* that the choices allow */
int shown_version(void);
/* Adds the words of `list` that `keeps`. */
void filter_words(Text *out, const char *list, bool (*keeps)(const char *word));

/* limits.c */
GLint shown_integer(GLenum name);
/* Raises an error if an image of this size is past a limit. */
bool accept_size(GLenum target, GLsizei width, GLsizei height, GLsizei depth);

/* copies.c */
extern const Hook copy_hooks[];
GLenum token(const Unit *unit, GLenum name);
bool uses_mipmaps(const Unit *unit);
bool repeats(const Unit *unit, GLenum axis);
bool can_copy(const Unit *unit);
/* Replaces the texture with a copy that is `scale` times as large, with the depths filtered. */
Unit copy_texture(const Unit *unit, int scale, GLenum format);

/* shaders.c */
void insert_functions(Text *source, const char *functions);
/* Applies the call rule if there is one, and otherwise the text rule. */
void apply_rules(Text *source, const CallRule *call, const TextRule *text);

/* half.c */
void round_to_half_precision(Text *source);
