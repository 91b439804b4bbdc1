/* Shared by the parts of the wrapper. */
#pragma once

#include "suite/util/memory.h"
#include "tests/faulty/faults.h"
#include "tests/wrapper/units.h"

/* The fault in force; one with no name and no rule if there is none. */
const Fault *fault(void);

/* Each list ends with an empty entry. */
extern const Hook shader_hooks[], object_hooks[], call_hooks[], draw_hooks[], trouble_hooks[];

/* objects.c: what has happened to a texture or sampler object. */
typedef struct {
    bool drawn;
    float at_first_draw; /* the parameter that the fault is about */
    bool function_set_as_float;
} History;

History *history_of(GLuint name, bool of_sampler);
extern bool changed_since_draw;

/* functions.c: faults in whole functions. null for a function that has none. */
Address bent_function(const char *name);
/* Both end when a frame is read. */
extern bool has_drawn, was_triggered;

/* shaders.c */
bool program_is_in_scope(GLuint program);

/* refusals.c */
extern const Hook refusal_hooks[];
bool refuses_to_enter(EGLContext context);

/* troubles_calls.c */
extern const Hook call_trouble_hooks[];
void forget_compare_modes(void);

/* troubles.c */
/* The application hears of it when it next asks, unless an earlier one is waiting. */
void raise_error(GLenum error);
void trouble_at_start(void);
void trouble_at_new_context(void);
void trouble_at_delete(void);
/* False if the draw is to be lost. */
bool trouble_at_draw(bool in_scope);
