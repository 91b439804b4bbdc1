/* A Scene is one case as data. suite/gl draws it and suite/model works it out; neither sees the
 * other. Zero is a sensible value for every field. */
#pragma once

#include "suite/scene/layout.h"
#include "suite/scene/tables/builtins.h"
#include "suite/scene/tables/routes.h"
#include "suite/scene/tables/step.h"

enum {
    MAX_TEXTURES = 12,
    MAX_LOOKUPS = 64,
    MAX_POLYGONS = 8,
    MAX_PASSES = 12,
    MAX_SNIPPETS = 2,
    /* Probes lie row by row in a grid this wide, and a picture is one whole grid. */
    GRID_SIZE = 64,
    MAX_PROBES = GRID_SIZE * GRID_SIZE,
};

/* A result v reaches the 8-bit frame as ZERO_BYTE + result_scale * v, which keeps results outside
 * [0, 1] visible, and leaves UNDRAWN_BYTE neither lit nor shadowed. */
enum { ZERO_BYTE = 64, UNDRAWN_BYTE = 16 };
int result_scale(ResultKind result);

/* A sampler uniform. The scene starts with `texture` bound to `unit`, and the uniform pointing
 * there. */
typedef struct {
    Target target;
    bool plain; /* sampler2D instead of sampler2DShadow */
    int texture, unit;
} Uniform;

/* One call in the shader. */
typedef struct {
    Builtin builtin;
    int uniform;
    int offsets[4][2];
    unsigned components; /* a bit for each of a vector that the shader uses, and 0 for all */
} Lookup;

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
    Element element; /* SCENE_BLOCK: the number that is the reference */
    Vector world;    /* SCENE_POINTS: what the matrices turn into P */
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
    Area viewport; /* all zero: the whole image */
} DepthPass;

Area pass_viewport(const DepthPass *pass, int width, int height);

/* A receiver that fills the view and is drawn through lookup 0: each pixel is a probe. */
typedef struct {
    char golden[48]; /* the name of its file; cases that must look alike share one */
    Matrix camera;
    Polygon receiver;
} Picture;

typedef struct {
    char declarations[256], statement[256];
} SnippetShader;

/* A program that is only built. Each stage can read `P`, a vec4, and set `result`, a vec4. */
typedef struct {
    SnippetShader part[STAGE_COUNT];
    Stage stage;          /* it has the shaders that a lookup in this stage takes */
    Requirements enabled; /* decides the #version and #extension lines */
    bool must_build;
} Snippet;

/* Where a scene's operands come from. */
typedef enum {
    SCENE_PROBES,  /* each probe gives its own */
    SCENE_BLOCK,   /* likewise, but the reference is an element of the block */
    SCENE_POINTS,  /* each probe is a point that goes through the light and bias matrices */
    SCENE_PICTURE, /* so does each pixel of a receiver */
    SCENE_BUILD,   /* there are none: programs are only built */
    SCENE_KIND_COUNT
} SceneKind;

typedef struct {
    Api api;
    SceneKind kind;
    bool outline;          /* see Outline in text/text.h */
    Requirements required; /* beyond what scene_needs() can tell from the rest */
    Stage stage;
    /* Probes are drawn as points, whose varyings are not interpolated, so that ties are exact. */
    bool exact;
    /* Of a GLSL 1.20 lookup, all of the vec4 is judged, and not just x. */
    bool whole_vector;
    /* The lookups take their operands at mediump. */
    bool mediump;
    /* The shader has v * M, and not M * v. */
    bool vector_first[MATRIX_COUNT];

    int texture_count, sampler_object_count, uniform_count, lookup_count, pass_count;
    int snippet_count, step_count, probe_count;
    Texture textures[MAX_TEXTURES];
    Uniform uniforms[MAX_UNITS];
    Lookup lookups[MAX_LOOKUPS];
    DepthPass passes[MAX_PASSES];
    Block block;
    Picture picture;
    Snippet snippets[MAX_SNIPPETS];
    Step *steps;
    Probe *probes;

    /* All above says what is looked up. This says how, and is not for the model. */
    Route route[ROUTE_KIND_COUNT];
} Scene;

#define EACH_STEP(step, scene)                                                                     \
    for (Step * (step) = (scene)->steps; (step) && (step) < (scene)->steps + (scene)->step_count;  \
         (step)++)

/* What a driver made of a scene. */
typedef struct {
    uint8_t (*pixels)[4]; /* one for each probe */
    double *answers;      /* one for each step */
    Text log;             /* from the compiler, for the last snippet that did not build */
    bool no_pixels;       /* they mean nothing, and are not judged */
} Observed;

Scene *scene_new(Api api);
Scene *scene_copy(const Scene *scene);
void scene_free(Scene *scene); /* it may be null */
/* For the way to a forked process: the bytes hold addresses of static tables. */
void pack_scene(Text *bytes, const Scene *scene);
Scene *unpack_scene(const Text *bytes);
void observed_free(Observed *observed);

/* No probe may use it. Those of later lookups are renumbered. */
void remove_lookup(Scene *scene, int lookup);
bool lookup_is_probed(const Scene *scene, int lookup);
/* Unless a step has an answer, which may depend on them. */
void remove_unprobed_lookups(Scene *scene);

void take_route(Scene *scene, Route route);
bool takes_route(const Scene *scene, Route route);
/* How many of the texture's `depths` can be read: none in a view or an outline. */
int depth_count(const Scene *scene, const Texture *texture);
int count_steps(const Scene *scene, StepKind kind);
/* The first steps, as long as they set parameters of textures that are no views. */
int count_opening_settings(const Scene *scene);
/* The step that a scene with this block is taken to start with. */
Step first_store(const Block *block);
/* Whether it is of points or a picture. */
bool has_matrices(const Scene *scene);
/* Where such a scene has a matrix from. One that it lacks is the identity. */
typedef enum { MATRIX_ABSENT, MATRIX_LOADED, MATRIX_IN_BLOCK } MatrixSource;
MatrixSource matrix_source(const Scene *scene, MatrixName matrix);
/* Whether a driver must keep it. */
bool leaf_is_active(const Scene *scene, const Leaf *leaf);
const Lookup *probe_lookup(const Scene *scene, const Probe *probe);
Target lookup_target(const Scene *scene, const Lookup *lookup);
/* P in the order in which the lookup takes it, and back. */
void pack_point(const Scene *scene, const Lookup *lookup, const Point *point, double packed[4]);
void unpack_point(const Scene *scene, const Lookup *lookup, const double packed[4], Point *point);
/* The component of P that is the reference, or -1. */
int reference_component(const Scene *scene, const Lookup *lookup);
