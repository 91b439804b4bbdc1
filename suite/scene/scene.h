/* A Scene is one case as data. suite/gl draws it and suite/model works it out; neither sees the
 * other. Zero is a sensible value for every field. */
#pragma once

#include "suite/scene/block.h"
#include "suite/scene/builtins.h"
#include "suite/scene/texture.h"

enum {
    MAX_TEXTURES = 12,
    MAX_UNITS = 16,
    MAX_SAMPLER_OBJECTS = 8,
    MAX_LOOKUPS = 64,
    MAX_POLYGONS = 8,
    MAX_PASSES = 12,
    NO_OBJECT = -1,
    /* Probes lie row by row in a grid this wide, and a picture is one whole grid. */
    GRID_SIZE = 64,
    MAX_PROBES = GRID_SIZE * GRID_SIZE,
};

/* A result v reaches the 8-bit frame as ZERO_BYTE + result_scale * v, which keeps results outside
 * [0, 1] visible, and leaves UNDRAWN_BYTE neither lit nor shadowed. */
enum { ZERO_BYTE = 64, UNDRAWN_BYTE = 16 };
int result_scale(ResultKind result);

/* A sampler uniform. */
typedef struct {
    Target target;
    bool plain;  /* sampler2D instead of sampler2DShadow */
    int texture; /* the one that it is first bound to, which probes are aimed at */
} Uniform;

/* One call in the shader. */
typedef struct {
    Builtin builtin;
    int uniform;
    int offsets[4][2];
} Lookup;

typedef enum {
    HELD_ALONE,
    HELD_IN_ARRAY,
    HELD_IN_ARRAY_BY_UNIFORM,
    HELD_IN_STRUCT,
    HELD_IN_STRUCT_ARRAY,
    HELD_IN_PARAMETER,
} Holder;

/* The control flow around the lookups. It changes no result. */
typedef enum {
    FLOW_STRAIGHT,
    FLOW_BRANCH,
    FLOW_LOOP, /* one call serves every lookup, so they must all be alike */
    FLOW_LOOP_BY_UNIFORM,
} Flow;

typedef enum {
    PRECISION_HIGHP,
    PRECISION_MEDIUMP,
    PRECISION_LOWP,
    PRECISION_STATEMENT,
    PRECISION_UNSTATED,
} Precision;

/* The operands that make up P, as the shader passes them: before any division. */
typedef struct {
    double coord[3], layer, reference, w;
} Point;

/* Asks for a reference just to one side of the depth that the probe reads, wherever that is. */
typedef enum { SIDE_GIVEN, SIDE_BELOW, SIDE_ABOVE } Side;

typedef struct {
    int leaf, column, row;
} Element;

/* One execution of one lookup. */
typedef struct {
    int lookup;
    Point at;
    Point slope[2];        /* of `at`, for each pixel in x and in y */
    double gradient[2][3]; /* dPdx and dPdy */
    double lod, bias;
    int offset[2]; /* the variable one */
    Side side;
    int component;   /* of a gather, that `side` is about */
    Element element; /* with a block: the number that is the reference */
} Probe;

/* Convex and planar. */
typedef struct {
    int corner_count;
    Vector corners[4];
} Polygon;

/* A draw into a depth texture. */
typedef struct {
    Matrix transform;
    int polygon_count;
    Polygon polygons[MAX_POLYGONS];
    Token test; /* LESS, GREATER or ALWAYS; NONE turns the depth test off */
    double near, far;
    bool zero_to_one, upper_left;
    double offset_factor, offset_units, offset_clamp;
    bool writes_frag_depth;
    double frag_depth;
} DepthPass;

/* How the bias matrix reaches the vertex shader. */
typedef enum {
    ROUTE_UNIFORM,
    ROUTE_VECTOR_FIRST, /* a uniform, used as v * M */
    ROUTE_CONSTRUCTOR,
    ROUTE_ATTRIBUTE,
    ROUTE_BLOCK,
} Route;

/* A receiver that fills the view and is drawn through lookup 0: each pixel is a probe. */
typedef struct {
    char golden[48]; /* the name of its file; cases that must look alike share one */
    Matrix camera, light;
    Polygon receiver;
    Route route;
    MatrixData listings[2]; /* a uniform gets one by STEP_LOAD_MATRIX; other routes use the first */
} Picture;

/* A program that is only built. Each stage can read `P`, a vec4, and set `result`, a vec4. */
typedef struct {
    struct {
        char declarations[256], statement[256];
    } part[STAGE_COUNT];
    Stage stage;      /* it has the shaders that a lookup in this stage takes */
    Features enabled; /* decides the #version and #extension lines */
    bool must_build;
} Snippet;

typedef enum { FORM_NATURAL, FORM_I, FORM_F, FORM_IV, FORM_FV } CallForm;

typedef enum {
    STEP_NOTHING,
    STEP_BIND_TEXTURE,    /* object, unit */
    STEP_BIND_SAMPLER,    /* object or NO_OBJECT, unit */
    STEP_POINT_UNIFORM,   /* object, unit */
    STEP_SET_TEXTURE,     /* object, param, value, form */
    STEP_SET_SAMPLER,     /* object, param, value, form */
    STEP_SET_SEAMLESS,    /* value */
    STEP_SET_UNIT_BIAS,   /* unit, value */
    STEP_LOAD_MATRIX,     /* object (a listing), value (transpose) */
    STEP_UPLOAD,          /* object, source (a texture of the same shape) */
    STEP_CLEAR_DEPTH,     /* object, level, layer, value */
    STEP_DRAW_DEPTH,      /* object, level, layer, source (a pass) */
    STEP_BLIT_DEPTH,      /* object, level, layer, source (a 2D texture of that size) */
    STEP_GENERATE_MIPMAP, /* object */
    STEP_SPECIFY_3D,      /* tries to make a 3D depth texture */
    STEP_VIEW_AS_OTHER,   /* object: tries to view it with another depth format */
    STEP_DRAW,            /* first, count */
    STEP_QUERY_TEXTURE,   /* object, param, form */
    STEP_QUERY_SAMPLER,   /* object, param, form */
    STEP_QUERY_TYPE,      /* of the first sampler uniform */
    STEP_QUERY_LIMIT,     /* property */
    STEP_QUERY_MEMBER,    /* object (a leaf), property */
    STEP_QUERY_BLOCK_SIZE,
    STEP_BUILD, /* object (a snippet) */
    STEP_KIND_COUNT
} StepKind;

/* A step that asks or builds has an answer, which is judged. So has a one that `checks_error`: its
 * GL error. Any other GL error fails the case. */
typedef struct {
    StepKind kind;
    int object, source, unit, level, layer, first, count;
    Param param;
    Token property;
    double value;
    CallForm form;
    bool checks_error;
} Step;

/* Where a scene's operands come from. */
typedef enum {
    SCENE_PROBES,  /* each probe gives its own */
    SCENE_BLOCK,   /* likewise, but the reference is an element of the block */
    SCENE_PICTURE, /* each pixel of a receiver goes through the light and bias matrices */
    SCENE_BUILD,   /* there are none: programs are only built */
} SceneKind;

typedef struct {
    Api api;
    SceneKind kind;
    Features needs;
    Stage stage;
    Holder holder;
    Flow flow;
    Precision precision;
    /* Probes are drawn as points, whose varyings are not interpolated, so that ties are exact. */
    bool exact;
    /* Of a GLSL 1.20 lookup, all of the vec4 is judged, and not just x. */
    bool whole_vector;
    /* The lookups take their operands at mediump. */
    bool mediump;

    int texture_count, sampler_object_count, uniform_count, lookup_count, pass_count;
    int step_count, probe_count;
    Texture textures[MAX_TEXTURES];
    Uniform uniforms[MAX_UNITS];
    Lookup lookups[MAX_LOOKUPS];
    DepthPass passes[MAX_PASSES];
    Block block;
    Picture picture;
    Snippet snippets[2];
    Step *steps;
    Probe *probes;
} Scene;

/* What a driver made of a scene. */
typedef struct {
    uint8_t (*pixels)[4]; /* one for each probe */
    double *answers;      /* one for each step */
    Text log;             /* from the compiler, for the last snippet that did not build */
} Observed;

Scene *scene_new(Api api);
Scene *scene_copy(const Scene *scene);
void scene_free(Scene *scene);
/* For the way to a forked process: the bytes hold addresses of static tables. */
void pack_scene(Text *bytes, const Scene *scene);
Scene *unpack_scene(const Text *bytes);
void observed_free(Observed *observed);

/* No probe may use it. Those of later lookups are renumbered. */
void remove_lookup(Scene *scene, int lookup);
bool lookup_is_probed(const Scene *scene, int lookup);

bool step_has_answer(const Step *step);
const Lookup *probe_lookup(const Scene *scene, const Probe *probe);
Target lookup_target(const Scene *scene, const Lookup *lookup);
/* P in the order in which the lookup takes it. */
void pack_point(const Scene *scene, const Lookup *lookup, const Point *point, double packed[4]);
