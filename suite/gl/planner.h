/* Shared by the files that turn a scene into a script. */
#pragma once

#include "suite/gl/khronos.h"
#include "suite/gl/script.h"

typedef struct {
    const Scene *scene;
    const Caps *caps;
    Script *script;
    int active_unit;
    int bound[MAX_UNITS];  /* the texture on each unit */
    int enabled_arrays;    /* vertex attributes 0 to this, less one */
    bool ready_for_probes; /* false after a depth pass has taken the context over */
} Planner;

/* These macros and the next use a local `planner`. */
#define CALL(name, ...) emit(planner, (Call){FN_##name, {__VA_ARGS__}})
#define OBJECT(...) object_arg(planner, ARG_OBJECT, __VA_ARGS__)
#define ADDRESS_OF(...) object_arg(planner, ARG_OBJECT_ADDRESS, __VA_ARGS__)

#define ENUM(name) ((Arg){.kind = ARG_ENUM, .number = (name), .text = #name})
#define NUMBER(type, value) ((Arg){.kind = (type), .number = (double)(value)})
#define INT(value) NUMBER(ARG_INT, value)
#define FLOAT(value) NUMBER(ARG_FLOAT, value)
#define SIZE(value) NUMBER(ARG_SIZE, value)
#define NO_DATA NUMBER(ARG_OFFSET, 0)

void emit(Planner *planner, Call call);
/* The object that the formatted name stands for, in the script and in a reproducer. */
Arg object_arg(Planner *planner, ArgKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
bool has_object(const Planner *planner, const char *name);
Arg token_arg(int token);
Arg string_arg(Planner *planner, const char *string);
Arg uniform_arg(Planner *planner, const char *program, const char *name);
Arg source_arg(Planner *planner, Source source);
/* Room for `count` items, zeroed and owned by the script. */
Arg data_arg(Planner *planner, ArgKind kind, int count, int row_length);
Arg matrix_arg(Planner *planner, const MatrixData *listing);

/* plan_textures.c */
void plan_texture(Planner *planner, int texture);
void plan_upload(Planner *planner, int texture, const Texture *contents);
void plan_view(Planner *planner, const char *name, const Texture *view);
Arg face_target(const Texture *texture, int layer);
void activate_unit(Planner *planner, int unit);

/* plan_block.c */
void plan_block(Planner *planner);
void plan_member_query(Planner *planner, const Step *step);

/* plan_draws.c */
void plan_frame(Planner *planner);
void plan_probe_draw(Planner *planner, const Step *step);
void plan_depth_step(Planner *planner, const Step *step);
void plan_read_back(Planner *planner);
void prepare_for_probes(Planner *planner);
