/* Shared by the parts of the wrapper. */
#pragma once

#include "suite/util/memory.h"
#include "tests/faulty/faults.h"
#include "tests/wrapper/hooks.h"

/* The fault in force; one with no name and no rule if there is none. */
const Fault *fault(void);

/* Each list ends with an empty entry. */
extern const Hook shader_hooks[], object_hooks[], call_hooks[], draw_hooks[], trouble_hooks[];

/* objects.c: what the application has set, so that a draw can bend it and put it back. */
enum { TRACKED_PARAMETERS = 14, TRACKED_UNITS = 16 };

typedef struct {
    GLuint name;
    GLenum target, format; /* a sampler object has neither */
    int width, levels;
    float value[TRACKED_PARAMETERS], at_first_draw[TRACKED_PARAMETERS];
    bool was_set[TRACKED_PARAMETERS];
    bool function_set_as_float;
    bool drawn, changed; /* `changed`: since the last draw */
} Object;

typedef struct {
    Object *texture, *sampler;
} UnitState;

extern UnitState units[TRACKED_UNITS];
extern GLuint active_unit;
int parameter_slot(GLenum parameter);
void forget_objects(void);
bool is_in_scope(const Object *texture);

/* shaders.c */
bool program_is_in_scope(void);

/* refusals.c */
extern const Hook refusal_hooks[];
bool refuses_to_enter(EGLContext context);

/* troubles.c */
void trouble_at_start(void);
void trouble_at_new_context(void);
/* False if the draw is to be lost. */
bool trouble_at_draw(bool in_scope);
