/* Where calls go: into which context and display list. And which objects exist. */
#pragma once

#include "suite/gl/routes/planner.h"

/* These use a local `planner`. */
#define CALL(name, ...) CALL_OF(FN_##name, __VA_ARGS__)
#define CALL_OF(chosen, ...) emit(planner, (Call){.function = (chosen), .args = {__VA_ARGS__}})
#define SWITCH(capability, on)                                                                     \
    CALL_OF((on) ? FN_glEnable : FN_glDisable, ((Arg){ARG_ENUM, capability, .text = #capability}))

/* For one that a call of another shape has made. */
void adopt_object(Planner *planner, Function maker, Arg object);
/* Does nothing if it exists. */
Arg create_object(Planner *planner, Function maker, Arg object);
bool object_exists(const Planner *planner, Arg object);
void delete_object(Planner *planner, Arg object);
/* A texture or a sampler, as the last name of a call that also has an unused one and 0. */
void delete_among_others(Planner *planner, Arg object);
void delete_objects(Planner *planner);
/* For the kinds of object that contexts do not share. */
Arg context_object(Planner *planner, const char *name);
/* Does nothing unless the scene takes a route with two contexts. */
void enter_context(Planner *planner, WhichContext context);
void switch_list(Planner *planner, bool open);
/* gl/routes/recording.c */
void emit(Planner *planner, Call call);
