/* What the files that turn a scene into a script share: its state so far, and arguments for calls.
 */
#pragma once

#include "suite/gl/glsl/glsl.h"
#include "suite/gl/khronos.h"
#include "suite/gl/script/script.h"

/* A binding that has to be made anew before it is relied on. */
enum { UNKNOWN_OBJECT = -2 };
/* The planner's own, which is filled by uploads whatever the data route is. */
enum { SPARE_TEXTURE = MAX_TEXTURES };

typedef struct {
    int textures[MAX_UNITS][TARGET_COUNT];
    int samplers[MAX_UNITS];
} Bindings;

typedef enum {
    STORE_ALIGNMENT,
    STORE_ROW_LENGTH,
    STORE_IMAGE_HEIGHT,
    STORE_SKIP_PIXELS,
    STORE_SKIP_ROWS,
    STORE_SKIP_IMAGES,
    STORE_SWAP_BYTES,
    STORE_TRANSFERS, /* depth, by the route's scale and bias */
    STORE_COUNT
} PixelStore;

typedef struct {
    int texture_from_1; /* 0: none that is known */
    Texel image;
} Attached;

/* What the calls so far have left in one context. */
typedef struct {
    Bindings bound;
    int active_unit;
    int enabled_arrays; /* vertex attributes 0 to this, less one */
    int pixel_store[STORE_COUNT];
    Attached attached; /* to the framebuffer of the depth steps */
    bool scissored;
    bool lost_vertices;    /* another buffer is bound than that of the probes */
    bool lost_program;     /* the lookup program has to be put to use again */
    bool left_frame;       /* another framebuffer is bound */
    bool ready_for_probes; /* false until then, and after a depth pass has taken the context over */
} ContextState;

typedef enum { FIRST_CONTEXT, SECOND_CONTEXT, CONTEXT_COUNT } WhichContext;

typedef enum { NO_LISTS, LISTS_CALLED, LISTS_EXECUTED } Lists;

/* Fixed function and assembly programs. */
typedef struct {
    bool matrices_loaded;
    const Lookup *lookup; /* the one that is enabled, on `unit` */
    int unit;
    Arg shader, assembly; /* the programs that serve it, if any */
    unsigned units_with_arrays, stacks_in_use, pushed_stacks;
    int matrix_mode;                  /* 0 until it is set */
    const Step *stored[MATRIX_COUNT]; /* in the modelview and projection stacks */
} FixedState;

/* A call that puts an initial value back, and where it has to be made. */
typedef struct {
    const ContextState *context;
    int unit;
    Call call;
} Undo;

typedef struct {
    const Scene *scene;
    const Caps *caps;
    Script *script;

    /* What the steps so far have asked for. */
    Bindings wanted;
    Texture shapes[SPARE_TEXTURE + 1];
    double values[SPARE_TEXTURE + 1][PARAM_COUNT];
    int units[MAX_UNITS]; /* of each uniform */
    const Step *loads[MATRIX_COUNT];
    Step store;
    const Step *step; /* null before the first */
    int draws;

    ContextState contexts[CONTEXT_COUNT], *now;
    struct {
        Function deleter; /* none once it is deleted */
        WhichContext owner;
    } objects[MAX_OBJECTS];
    FixedState fixed;
    bool program_linked;          /* from the scene's own shaders, and not a decoy's */
    bool program_is_kept;         /* for other scenes with the same shaders */
    bool has_depth_program[2][2]; /* the plain one and the route's; without and with gl_FragDepth */
    bool block_attached;
    Lists lists;
    bool list_open, list_is_decoy;
    Undo *undos;
    int undo_count;
} Planner;

/* These macros use a local `planner`. */
#define OBJECT(...) object_arg(planner, ARG_OBJECT, __VA_ARGS__)
#define TEXTURE(index) texture_arg(planner, index)
#define SAMPLER(index) OBJECT("sampler%d", index)
#define ROUTE(route_kind) (planner->scene->route[ROUTE_##route_kind])
#define HAS(facts) any_route(planner->scene->route, facts)

#define ENUM(name) ((Arg){.kind = ARG_ENUM, .number = (name), .text = #name})
#define NUMBER(type, value) ((Arg){.kind = (type), .number = (double)(value)})
#define INT(value) NUMBER(ARG_INT, value)
#define FLOAT(value) NUMBER(ARG_FLOAT, value)
#define SIZE(value) NUMBER(ARG_SIZE, value)
#define BOOLEAN(value) ((value) ? ENUM(GL_TRUE) : ENUM(GL_FALSE))
#define BITS(one, other) INT((one) | (other))
#define NO_DATA NUMBER(ARG_OFFSET, 0)

typedef void StepPlan(Planner *planner, const Step *step);

/* The object that the formatted name stands for, in the script and in a reproducer. */
Arg object_arg(Planner *planner, ArgKind kind, const char *format, ...);
Arg texture_arg(Planner *planner, int texture);
Arg address_of(Arg object);
/* For decoys, padding and spare units, which a scene can do without: whether the context has this
 * much of a limit. If it has, the script now uses that much. */
bool take_room(const Planner *planner, Limit limit, int amount);
/* The unit of the context that stands for one of the scene. */
int real_unit(const Planner *planner, int unit);
Arg unit_arg(int unit);
Arg token_arg(int token);
Arg string_arg(Planner *planner, const char *string);
Arg member_name(Planner *planner, const Leaf *leaf);
Arg uniform_arg(Planner *planner, Arg program, const char *name);
Arg source_arg(Planner *planner, Source source);
/* Room for `count` items, zeroed and owned by the script. */
Arg data_arg(Planner *planner, ArgKind kind, int count, int row_length);
Arg floats_arg(Planner *planner, const float *numbers, int count, int row_length);
Arg words_arg(Planner *planner, const int *numbers, int count);
Arg matrix_arg(Planner *planner, const MatrixData *data);
Arg target_arg(const Texture *texture);
Arg face_target(const Texture *texture, int layer);
int texture_dimensions(Target target);
/* Whether the default texture of its target stands for it. */
bool is_default_texture(const Scene *scene, int texture);
