/* Shared by the files that turn a scene into a script. Every route is planned in one of them. */
#pragma once

#include "suite/gl/glsl.h"
#include "suite/gl/khronos.h"
#include "suite/gl/script.h"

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
    STORE_COUNT
} PixelStore;

/* What the calls so far have left in one context. */
typedef struct {
    Bindings bound;
    int active_unit;
    int enabled_arrays; /* vertex attributes 0 to this, less one */
    int pixel_store[STORE_COUNT];
    bool lost_program;     /* the lookup program has to be put to use again */
    bool left_frame;       /* another framebuffer is bound */
    bool ready_for_probes; /* false until then, and after a depth pass has taken the context over */
} ContextState;

typedef enum { FIRST_CONTEXT, SECOND_CONTEXT, CONTEXT_COUNT } Context;

/* Fixed function and assembly programs. */
typedef struct {
    bool matrices_loaded;
    const Lookup *lookup; /* the one that is enabled, on `unit` */
    int unit;
    unsigned units_with_arrays, units_with_matrices;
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
    int draws;

    ContextState contexts[CONTEXT_COUNT], *now;
    struct {
        Function deleter; /* none once it is deleted */
        Context owner;
    } objects[MAX_OBJECTS];
    FixedState fixed;
    bool program_linked;       /* from the scene's own shaders, and not a decoy's */
    bool program_is_kept;      /* for other scenes with the same shaders */
    bool has_depth_program[2]; /* without and with gl_FragDepth */
    bool block_attached;
    bool list_open, list_is_decoy;
    Undo *undos;
    int undo_count;
} Planner;

/* These macros use a local `planner`. */
#define CALL(name, ...) CALL_OF(FN_##name, __VA_ARGS__)
#define CALL_OF(chosen, ...) emit(planner, (Call){.function = (chosen), .args = {__VA_ARGS__}})
#define UNDO(name, ...) undo_later(planner, (Call){.function = FN_##name, .args = {__VA_ARGS__}})
#define OBJECT(...) object_arg(planner, ARG_OBJECT, __VA_ARGS__)
#define TEXTURE(index) OBJECT("texture%d", index)
#define SAMPLER(index) OBJECT("sampler%d", index)
#define TAKES(way) takes_way(planner->scene, way)

#define ENUM(name) ((Arg){.kind = ARG_ENUM, .number = (name), .text = #name})
#define NUMBER(type, value) ((Arg){.kind = (type), .number = (double)(value)})
#define INT(value) NUMBER(ARG_INT, value)
#define FLOAT(value) NUMBER(ARG_FLOAT, value)
#define SIZE(value) NUMBER(ARG_SIZE, value)
#define BOOLEAN(value) ((value) ? ENUM(GL_TRUE) : ENUM(GL_FALSE))
#define NO_DATA NUMBER(ARG_OFFSET, 0)

/* script.c */
/* The object that the formatted name stands for, in the script and in a reproducer. */
Arg object_arg(Planner *planner, ArgKind kind, const char *format, ...) PRINTF_LIKE(3, 4);
Arg address_of(Arg object);
Arg token_arg(int token);
Arg unit_arg(int unit);
/* For decoys, padding and spare units, which a scene can do without: whether the context has this
 * much of a limit. If it has, the script now uses that much. */
bool take_room(const Planner *planner, Limit limit, int amount);
Arg string_arg(Planner *planner, const char *string);
Arg member_name(Planner *planner, const Leaf *leaf);
Arg uniform_arg(Planner *planner, Arg program, const char *name);
Arg source_arg(Planner *planner, Source source);
/* Room for `count` items, zeroed and owned by the script. */
Arg data_arg(Planner *planner, ArgKind kind, int count, int row_length);
Arg floats_arg(Planner *planner, const float *numbers, int count, int row_length);
Arg matrix_arg(Planner *planner, const MatrixData *data);
void add_arg(Call *call, Arg arg);

/* plan_recording.c */
void emit(Planner *planner, Call call);
/* A draw that another one will cover, with state that glPopAttrib then has to undo. */
void draw_with_pushed_state(Planner *planner, const Step *draw);
/* A list that would spoil the next draw, and that is never called. */
void compile_decoy_list(Planner *planner);

/* plan_undo.c */
/* When the scene is over, in the context and on the unit that are now current. */
void undo_later(Planner *planner, Call call);
/* In a program that is kept, the uniform goes back to zero at the end. */
void emit_uniform(Planner *planner, Call call, bool is_kept);
/* Those of the current context. It may leave a program in use. */
void undo_calls(Planner *planner);

/* plan_objects.c */
/* Does nothing if it exists. */
Arg create_object(Planner *planner, Function maker, Arg object);
/* For one that a call of another shape has made. */
void adopt_object(Planner *planner, Function maker, Arg object);
void delete_object(Planner *planner, Arg object);
bool object_exists(const Planner *planner, Arg object);
/* For the kinds of object that contexts do not share. */
Arg context_object(Planner *planner, const char *name);
/* Does nothing unless the scene takes a route with two contexts. */
void enter_context(Planner *planner, Context context);
void delete_objects(Planner *planner);

/* plan_bindings.c */
typedef enum {
    EDIT_PARAMETER, /* one for each CallForm after the natural one */
    EDIT_GET_INTEGER = EDIT_PARAMETER + FORM_IUIV,
    EDIT_GET_REAL,
    EDIT_IMAGE, /* this and the next four: one for each number of dimensions */
    EDIT_SUB_IMAGE = EDIT_IMAGE + 3,
    EDIT_STORAGE = EDIT_SUB_IMAGE + 3,
    EDIT_COPY_IMAGE = EDIT_STORAGE + 3,
    EDIT_COPY_SUB_IMAGE = EDIT_COPY_IMAGE + 3,
    EDIT_MIPMAP = EDIT_COPY_SUB_IMAGE + 3,
    EDIT_COUNT
} Edit;

void start_bindings(Planner *planner);
void activate_unit(Planner *planner, int unit);
/* The one that the editing routes keep active. */
int spare_unit(const Planner *planner);
/* Binds a 2D texture that is not the scene's, where it disturbs least. */
void bind_scratch_texture(Planner *planner, Arg texture);
/* A call that acts on the texture, up to the arguments that all routes have in common. */
Call start_edit(Planner *planner, int texture, Edit edit, Arg target);
/* Whether calls take the texture's cube faces as layers (OpenGL 4.6, 8.6). */
bool edits_faces_as_layers(const Planner *planner, int texture);
void plan_bind_texture(Planner *planner, const Step *step);
void plan_bind_sampler(Planner *planner, const Step *step);
/* Makes up for whatever editing has displaced. */
void settle_bindings(Planner *planner);
void unbind_textures(Planner *planner);
void forget_texture(Planner *planner, int texture);
void forget_sampler(Planner *planner, int sampler);

/* plan_parameters.c */
void create_sampler(Planner *planner, int sampler);
void plan_set_parameter(Planner *planner, const Step *step);
/* For the texture that is bound to the target, whatever the routes are. */
void set_bound_parameter(Planner *planner, Arg target, const Step *step);
void plan_get_parameter(Planner *planner, const Step *step);
bool asks_for_real(const Step *step);

/* plan_pixels.c */
/* Texels of one level. Faces and the rows of a 1D array count as layers. */
typedef struct {
    Texel from;
    int width, height, layers;
} Box;

/* Ends the call with a format, a type and the box's depths, and emits it. */
void emit_with_pixels(Planner *planner, Call call, const Texture *contents, Box box,
                      int dimensions);
Arg texel_arg(Planner *planner, const TypeInfo *type, float depth);
void reset_pixel_store(Planner *planner);

/* plan_textures.c */
void create_texture(Planner *planner, int texture, const Texture *contents);
void plan_upload(Planner *planner, const Step *step);
void plan_respecify(Planner *planner, const Step *step);
void plan_view(Planner *planner, Arg name, const Texture *view);
Arg target_arg(const Texture *texture);
Arg face_target(const Texture *texture, int layer);
int texture_dimensions(Target target);

/* plan_copies.c */
/* Fills a texture by one of the data routes that start from another texture or from a clear. */
void copy_into_texture(Planner *planner, int texture, const Texture *contents);
void clear_box(Planner *planner, int texture, Box box, const TypeInfo *type, float depth);

/* plan_depth.c */
void bind_depth_framebuffer(Planner *planner, Arg framebuffer);
void attach_depth(Planner *planner, Arg framebuffer, Arg attachment, int texture, Texel image);
void check_depth_framebuffer(Planner *planner);
void return_to_frame(Planner *planner);
void plan_depth_step(Planner *planner, const Step *step);

/* plan_program.c */
bool uses_glsl(const Scene *scene);
bool uses_pipeline(const Scene *scene);
/* The program that has the shader of this stage. */
Arg program_of(Planner *planner, Stage stage);
void start_program(Planner *planner);
void use_program(Planner *planner);
/* Goes through the rest of the program route. `draw` is the draw that comes next, or NULL. */
void finish_program(Planner *planner, const Step *draw);
void end_program(Planner *planner);

/* plan_uniforms.c */
/* Where the matrices and the block are read. */
Stage matrix_stage(const Scene *scene);
/* Sets all that the steps so far have set. A new program needs no call for an initial value. */
void set_all_uniforms(Planner *planner, bool is_new);
void set_integer_uniform(Planner *planner, Stage stage, const char *name, int value);
/* `with_later_ones`: where a call can, it sets the rest of an array again. */
void point_sampler(Planner *planner, int uniform, int unit, bool with_later_ones);
/* False while there is no program yet: set_all_uniforms() then makes up for it. */
bool can_set_uniforms(Planner *planner);
Matrix loaded_matrix(const Planner *planner, MatrixName name);
void set_plain_uniforms(Planner *planner);
void plan_point_uniform(Planner *planner, const Step *step);
void plan_load_matrix(Planner *planner, const Step *step);

/* plan_block.c */
void start_block(Planner *planner);
void plan_store_block(Planner *planner, const Step *step);
void attach_block(Planner *planner);
void end_block(Planner *planner);
void plan_member_query(Planner *planner, const Step *step);

/* plan_fixed.c */
void load_texture_matrices(Planner *planner);
/* Pushes each that is in use and loads a decoy, or pops it. */
void switch_texture_matrices(Planner *planner, bool pushed);
void select_fixed_lookup(Planner *planner, int probe);
void disable_fixed_arrays(Planner *planner);
void end_fixed_function(Planner *planner);

/* plan_draws.c */
void plan_frame(Planner *planner);
void bind_vertex_array(Planner *planner);
void load_buffer(Planner *planner, Arg buffer, Arg data);
/* Points attributes 0, 1... at interleaved floats in the bound buffer. */
void point_attributes(Planner *planner, const int *widths, int count);
void prepare_for_probes(Planner *planner);
/* A draw whose results the next one replaces. */
void draw_decoy(Planner *planner, const Step *draw);
void plan_probe_draw(Planner *planner, const Step *step);
void plan_read_back(Planner *planner);
