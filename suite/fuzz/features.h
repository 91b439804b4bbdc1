/* A feature is one way in which a probe, or the scene around it, departs from the plainest lookup.
 * Triggers are sets of features, and the generator counts their pairs. */
#pragma once

#include "suite/fuzz/bound.h"
#include "suite/fuzz/failure.h"

/* X(name, words): features that are just there or not. */
// clang-format off
#define MARKS(X) \
    X(EXACT, "exact operands") X(WHOLE_VECTOR, "the whole vec4") X(MEDIUMP, "mediump operands") \
    X(VECTOR_FIRST, "vector * matrix") X(UNIFORMS, "several samplers") \
    X(LOOKUPS, "several lookups") X(PROBES, "several probes") X(EARLIER_DRAW, "an earlier draw") \
    X(PLAIN, "a sampler that does not compare") X(COMPONENTS, "only some components") \
    X(UNIT, "a unit above 0") X(SAMPLER, "a sampler object") X(NO_TEXTURE, "an empty unit") \
    X(INCOMPLETE, "an incomplete texture") X(BLANK, "a texture without data") X(VIEW, "a view") \
    X(VIEW_LEVEL, "a view from a level above 0") X(VIEW_LAYER, "a view from a layer above 0") \
    X(ODD_SIZE, "a size that is no power of two") X(LARGE, "a large texture") \
    X(MIPMAPS, "mipmaps") X(LEVEL, "level") X(LOD, "a lod") X(DERIVATIVES, "derivatives") \
    X(BIAS, "a bias") X(LAYER, "a layer above 0") X(LAYER_BETWEEN, "a layer to round or clamp") \
    X(FACE, "a face other than +x") X(OUTSIDE, "coordinates outside the image") \
    X(W, "w other than 1") X(NEGATIVE_W, "w below 0") X(LENGTH, "a direction of another length") \
    X(REFERENCE, "a particular reference") X(WIDE_REFERENCE, "a reference outside [0, 1]") \
    X(ERROR_CHECK, "an error check") X(TRANSPOSE, "transpose") \
    X(INTO_LEVEL, "rendering into a level above 0") X(INTO_LAYER, "rendering into a layer above 0") \
    X(DEPTH_TEST, "another depth test") X(DEPTH_RANGE, "a depth range") \
    X(VIEWPORT, "a viewport") X(CLIP_CONTROL, "clip control") X(POLYGON_OFFSET, "polygon offset") \
    X(FRAG_DEPTH, "gl_FragDepth") X(WIDE_DEPTH, "a depth outside [0, 1]") \
    X(STORAGE_BLOCK, "a storage block") X(DEFAULT_PACKING, "packing not on the block") \
    X(ROW_MAJOR, "row_major") X(GLOBAL_ORDER, "a global major order") \
    X(MEMBER_ORDER, "a member's own major order") X(TWO_ORDERS, "two major orders in one list") \
    X(DOUBLES, "doubles") X(INTEGERS, "integers") \
    X(INNER_ARRAY, "an array of arrays") X(PLACED, "an offset or align qualifier") \
    X(STRUCT, "a struct") X(ARRAY, "an array") X(MUST_NOT_BUILD, "a shader that must not build")

#define DECLARE_MARK(name, words) MARK_##name,
typedef enum { MARKS(DECLARE_MARK) MARK_COUNT } Mark;

enum { MAX_CHOICES = 8, TAKES_BITS = 8 };

/* X(name, number of values, whether a probe has at most one of them). */
#define ASPECTS(X) \
    X(API, API_COUNT, true) X(KIND, SCENE_KIND_COUNT, true) X(STAGE, STAGE_COUNT, true) \
    X(TARGET, TARGET_COUNT, true) X(FORMAT, FORMAT_COUNT, true) X(STORAGE, 2, true) \
    X(TYPE, TYPE_COUNT, true) X(FLAW, FLAW_COUNT, true) X(BUILTIN, BUILTIN_COUNT, true) \
    X(RESULT, RESULT_LEVELS + 1, true) X(TAKES, TAKES_BITS, false) \
    X(VALUE, PARAM_COUNT * MAX_CHOICES, false) X(PACKING, PACKING_COUNT, true) \
    X(STEP, STEP_KIND_COUNT, false) X(LATE_STEP, STEP_KIND_COUNT, false) \
    X(LATE_PARAM, PARAM_COUNT, false) X(CHECKED_PARAM, PARAM_COUNT, false) \
    X(OTHER_PARAM, PARAM_COUNT, false) \
    X(FORM, FORM_COUNT, false) X(ROUTE, ROUTE_COUNT, false) X(MARK, MARK_COUNT, false)

/* A feature is FEATURE_aspect plus a value. */
#define DECLARE_ASPECT(name, count, single) FEATURE_##name, LAST_FEATURE_##name = FEATURE_##name + (count) - 1,
enum { ASPECTS(DECLARE_ASPECT) FEATURE_COUNT };
// clang-format on

typedef struct {
    uint64_t bits[(FEATURE_COUNT + 63) / 64];
} Features;

bool has_feature(const Features *features, int feature);
void set_feature(Features *features, int feature, bool present);
void add_features(Features *features, const Features *more);
Features common_features(const Features *a, const Features *b);
int count_features(const Features *features);
bool includes_features(const Features *whole, const Features *part);
/* Whether both are values of one thing, such as two formats, or two values of one parameter. */
bool features_are_rivals(int a, int b);
int value_feature(Param param, double value);

/* With NO_PROBE, those of all probes together. `bounds` are from bound_textures(). */
Features features_of(const Scene *scene, const Bound *bounds, int probe);
/* "1D array, mutable storage, level 1": those of the probe's features that are `wanted`. */
void describe_features(Text *out, const Scene *scene, const Bound *bounds, int probe,
                       const Features *wanted);
