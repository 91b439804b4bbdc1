/* Shared by the parts of the lawful driver. */
#pragma once

#include "suite/util/memory.h"
#include "suite/util/text.h"
#include "tests/lawful/choices.h"
#include "tests/wrapper/hooks.h"
#include "tests/wrapper/rewrite.h"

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
GLint real_integer(GLenum name);
Address hooked_address(const char *name);

/* Each list ends with an empty entry. */
extern const Hook draw_hooks[], shader_hooks[], object_hooks[], limit_hooks[], version_hooks[];

/* versions.c. Versions are 10 * major + minor. */
int newest_version(void); /* that the choices allow */
int shown_version(void);
/* Adds the words of `list` that `keeps`. */
void filter_words(Text *out, const char *list, bool (*keeps)(const char *word));

/* limits.c */
GLint shown_integer(GLenum name);

/* programs.c: what the real driver says of a program. */
typedef struct {
    char name[128];
    GLint count;
    GLenum type;
    GLenum target, binding; /* of a sampler; otherwise 0 */
    bool shadow;
} ActiveUniform;

bool find_uniform(GLuint program, GLuint index, ActiveUniform *uniform);
/* Adds the text of the attached shaders of one stage, or of all for 0. */
void add_source(Text *out, GLuint program, GLenum stage);
bool has_match(const char *source, const char *regular_expression);

/* units.c: the texture that a sampler uniform reads. Changes last until restore_units(). */
typedef struct {
    GLuint index, texture, sampler, program;
    GLenum target;
    bool shadow;
} Unit;

/* Calls `visit` with each unit that the next draw reads, and with that unit active. */
void visit_units(void (*visit)(const Unit *unit));
GLfloat unit_parameter(const Unit *unit, GLenum name);
GLint level_parameter(const Unit *unit, GLint level, GLenum name);
void change_parameter(const Unit *unit, GLenum name, GLfloat value);
/* Binds a new texture in its place, with no image and no sampler object. */
Unit replace_texture(const Unit *unit);
void restore_units(void);

/* shaders.c */
void insert_functions(Text *source, const char *functions);
/* Applies the call rule if there is one, and otherwise the text rule. */
void apply_rules(Text *source, const CallRule *call, const TextRule *text);

/* half.c */
void round_to_half_precision(Text *source);
