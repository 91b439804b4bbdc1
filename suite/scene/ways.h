/* How a scene gets to the driver. A route is one of several ways to do the same thing through the
 * API, and a shape is one of several ways to write the same thing in GLSL. Neither changes a
 * result, so the model reads neither. */
#pragma once

#include "suite/scene/features.h"

/* Each of these is done in one way in a scene: the usual one, or one of its rows in WAYS. */
typedef enum {
    HOW_PARAMETERS, /* the form of glTexParameter and glSamplerParameter */
    HOW_EDITING,    /* how a call reaches the texture that it changes */
    HOW_BINDING,
    HOW_DATA, /* how depth gets into a texture */
    HOW_UNPACK,
    HOW_CLEAR,
    HOW_FRAMEBUFFER,
    HOW_PROGRAM,
    HOW_UNIFORMS,
    HOW_BUFFER, /* how a block gets its data */
    HOW_RECORDING,
    HOW_CONTEXT,
    HOW_LANGUAGE,
    HOW_LIGHT_MATRIX,
    HOW_BIAS_MATRIX,
    HOW_TEXTURE_MATRIX,

    HOW_HOLDER, /* what holds the samplers */
    HOW_PRECISION,
    HOW_FLOW,
    HOW_OPERANDS,
    HOW_TWINS,
    HOW_STAGES,
    HOW_ACCESS, /* how the shader gets at a matrix of the block */
    HOW_INSTANCE,
    HOW_MEMBER_PRECISION,
    HOW_ALIAS,
    HOW_COUNT,
    FIRST_SHAPE = HOW_HOLDER
} How;

#define HOW_BIT(name) (1U << HOW_##name)

/* X(how, name, what it needs, what must be done in the usual way beside it, what the scene must be
 * like). docs/routes.md says what each does. Scene files store the names. */
// clang-format off
#define OBJECT_ROUTES (HOW_BIT(EDITING) | HOW_BIT(DATA) | HOW_BIT(UNPACK))
#define LISTED_ROUTES (OBJECT_ROUTES | HOW_BIT(CONTEXT) | HOW_BIT(PROGRAM))
#define GLSL_WAYS (HOW_BIT(PROGRAM) | HOW_BIT(UNIFORMS) | MATRIX_ROUTES | ~0U << FIRST_SHAPE)
#define MATRIX_ROUTES (HOW_BIT(LIGHT_MATRIX) | HOW_BIT(BIAS_MATRIX))
#define BEYOND_UNIFORMS (HOW_BIT(PROGRAM) | HOW_BIT(LANGUAGE) | MATRIX_ROUTES | HOW_BIT(TEXTURE_MATRIX))
#define WAYS(X) \
    X(PARAMETERS, I, 0, 0, any) \
    X(PARAMETERS, F, 0, 0, any) \
    X(PARAMETERS, IV, 0, 0, any) \
    X(PARAMETERS, FV, 0, 0, any) \
    X(PARAMETERS, IIV, NEEDS(INTEGER_PARAMETERS), 0, any) \
    X(PARAMETERS, IUIV, NEEDS(INTEGER_PARAMETERS), 0, any) \
    X(EDITING, SPARE_UNIT, 0, 0, any) \
    X(EDITING, DIRECT, NEEDS(DIRECT_STATE_ACCESS), 0, any) \
    X(EDITING, DIRECT_EXT, NEEDS(DIRECT_STATE_ACCESS_EXT), 0, any) \
    X(EDITING, MULTI_TEX_EXT, NEEDS(DIRECT_STATE_ACCESS_EXT), 0, any) \
    X(BINDING, TEXTURE_UNIT, NEEDS(DIRECT_STATE_ACCESS), 0, any) \
    X(BINDING, MULTI, NEEDS(MULTI_BIND), 0, any) \
    X(BINDING, MULTI_RANGE, NEEDS(MULTI_BIND), 0, any) \
    X(DATA, SUB_IMAGE, 0, 0, any) \
    X(DATA, TILES, 0, 0, any) \
    X(DATA, LAST_LEVEL_FIRST, 0, 0, any) \
    X(DATA, RESPECIFIED, 0, 0, any) \
    X(DATA, COPY_IMAGE, NEEDS(COPY_IMAGE), 0, copyable) \
    X(DATA, COPY_IMAGE_LEVELS, NEEDS(COPY_IMAGE) | NEEDS(STORAGE), 0, copyable) \
    X(DATA, COPY_TEX_IMAGE, NEEDS(DESKTOP) | NEEDS(FRAMEBUFFER), 0, copyable) \
    X(DATA, COPY_TEX_SUB_IMAGE, NEEDS(DESKTOP) | NEEDS(FRAMEBUFFER), 0, copyable) \
    X(DATA, BLIT, NEEDS(BEYOND_ES2) | NEEDS(FRAMEBUFFER), 0, copyable) \
    X(DATA, CLEAR_TEX_IMAGE, NEEDS(CLEAR_TEXTURE), HOW_BIT(UNPACK), copyable) \
    X(UNPACK, ALIGNED, 0, 0, any) \
    X(UNPACK, ROW_LENGTH, NEEDS(BEYOND_ES2), 0, any) \
    X(UNPACK, SKIPS, NEEDS(BEYOND_ES2), 0, any) \
    X(UNPACK, SWAP_BYTES, NEEDS(DESKTOP), 0, any) \
    X(UNPACK, BUFFER, NEEDS(BEYOND_ES2), 0, any) \
    X(UNPACK, BUFFER_SKIPS, NEEDS(BEYOND_ES2), 0, any) \
    X(CLEAR, SCISSORED, 0, 0, any) \
    X(CLEAR, BUFFER, NEEDS(VERSION_3), 0, clears_in_range) \
    X(CLEAR, TEXTURE, NEEDS(CLEAR_TEXTURE), 0, clears_in_range) \
    X(FRAMEBUFFER, DELETED_BOUND, 0, 0, any) \
    X(FRAMEBUFFER, DELETED_UNBOUND, 0, 0, any) \
    X(PROGRAM, RELINKED, 0, 0, draws) \
    X(PROGRAM, RECREATED, 0, 0, draws) \
    X(PROGRAM, DELETED, 0, 0, keeps_its_program) \
    X(PROGRAM, BINARY, NEEDS(PROGRAM_BINARY), 0, draws) \
    X(PROGRAM, BINARY_OF_USED, NEEDS(PROGRAM_BINARY), 0, draws) \
    X(PROGRAM, PIPELINE, NEEDS(SEPARATE_PROGRAMS), HOW_BIT(STAGES), two_stages) \
    X(PROGRAM, PIPELINE_RELINKED, NEEDS(SEPARATE_PROGRAMS), HOW_BIT(STAGES), two_stages) \
    X(PROGRAM, PIPELINE_RELINKED_UNBOUND, NEEDS(SEPARATE_PROGRAMS), HOW_BIT(STAGES), two_stages) \
    X(UNIFORMS, VECTOR, 0, 0, any) \
    X(UNIFORMS, BY_ELEMENT, 0, 0, any) \
    X(UNIFORMS, DIRECT, NEEDS(SEPARATE_PROGRAMS), 0, any) \
    X(UNIFORMS, LAYOUT_BINDING, NEEDS(BINDING_LAYOUT), 0, can_declare_units) \
    X(BUFFER, ORPHANED, 0, 0, known_layout) \
    X(BUFFER, MAPPED, 0, 0, known_layout) \
    X(BUFFER, MAPPED_INVALIDATED, 0, 0, known_layout) \
    X(BUFFER, COPIED, 0, 0, known_layout) \
    X(BUFFER, DIRECT, NEEDS(DIRECT_STATE_ACCESS), 0, known_layout) \
    X(BUFFER, RECREATED, 0, 0, known_layout) \
    X(BUFFER, BASE, 0, 0, known_layout) \
    X(BUFFER, RANGE, 0, 0, known_layout) \
    X(BUFFER, MULTI_BIND, NEEDS(MULTI_BIND), 0, known_layout) \
    X(BUFFER, BLOCK_BINDING, 0, 0, can_rebind_block) \
    X(RECORDING, DISPLAY_LIST, NEEDS(COMPAT), LISTED_ROUTES, raises_no_error) \
    X(RECORDING, COMPILE_AND_EXECUTE, NEEDS(COMPAT), LISTED_ROUTES, raises_no_error) \
    X(RECORDING, PUSH_ATTRIB, NEEDS(COMPAT), 0, any) \
    X(CONTEXT, SHARED, 0, HOW_BIT(DATA) | HOW_BIT(BUFFER), raises_no_error) \
    X(CONTEXT, SHARED_FENCE, NEEDS(MODERN), HOW_BIT(DATA) | HOW_BIT(BUFFER), raises_no_error) \
    X(CONTEXT, SHARED_UNIFORMS, 0, HOW_BIT(DATA) | HOW_BIT(BUFFER) | BEYOND_UNIFORMS, raises_no_error) \
    X(LANGUAGE, FIXED_FUNCTION, NEEDS(COMPAT), GLSL_WAYS, fixed_function_lookups) \
    X(LANGUAGE, ASSEMBLY, NEEDS(FRAGMENT_PROGRAM_SHADOW), GLSL_WAYS, assembly_lookups) \
    X(LIGHT_MATRIX, CONSTRUCTOR, 0, 0, one_light_matrix) \
    X(LIGHT_MATRIX, ATTRIBUTE, 0, HOW_BIT(BIAS_MATRIX), has_vertices) \
    X(BIAS_MATRIX, CONSTRUCTOR, 0, 0, one_bias_matrix) \
    X(BIAS_MATRIX, ATTRIBUTE, 0, 0, has_vertices) \
    X(TEXTURE_MATRIX, LOAD, NEEDS(COMPAT), MATRIX_ROUTES, loads_matrices) \
    X(TEXTURE_MATRIX, MULTIPLY, NEEDS(COMPAT), MATRIX_ROUTES, loads_matrices) \
    X(TEXTURE_MATRIX, POPPED, NEEDS(COMPAT), MATRIX_ROUTES, loads_without_error) \
    X(TEXTURE_MATRIX, OBJECT_LINEAR, NEEDS(COMPAT), MATRIX_ROUTES, generates_coordinates) \
    X(TEXTURE_MATRIX, EYE_LINEAR, NEEDS(COMPAT), MATRIX_ROUTES, generates_coordinates) \
    \
    X(HOLDER, ARRAY, 0, 0, samplers_alike) \
    X(HOLDER, ARRAY_BY_UNIFORM, NEEDS(GPU_SHADER5), 0, samplers_alike) \
    X(HOLDER, ARRAY_BY_LOOP, NEEDS(SAMPLER_LOOP_INDEX), 0, samplers_alike) \
    X(HOLDER, GRID, NEEDS(ARRAYS_OF_ARRAYS), 0, samplers_alike) \
    X(HOLDER, GRID_BY_UNIFORM, NEEDS(ARRAYS_OF_ARRAYS) | NEEDS(GPU_SHADER5), 0, samplers_alike) \
    X(HOLDER, STRUCT, 0, 0, any) \
    X(HOLDER, STRUCT_ARRAY, 0, 0, samplers_alike) \
    X(HOLDER, NESTED, 0, 0, samplers_alike) \
    X(HOLDER, PARAMETER, 0, 0, any) \
    X(PRECISION, MEDIUMP, NEEDS(ES), 0, only_compares) \
    X(PRECISION, LOWP, NEEDS(ES), 0, only_compares) \
    X(PRECISION, STATEMENT, NEEDS(ES), 0, only_compares) \
    X(PRECISION, DEFAULT, NEEDS(ES2), 0, only_compares) \
    X(FLOW, BRANCH, 0, 0, may_diverge) \
    X(FLOW, LOOP, 0, 0, has_probes) \
    X(FLOW, LOOP_BY_UNIFORM, NEEDS(BEYOND_ES2), 0, has_probes) \
    X(FLOW, LOOP_BY_FRAGMENT, NEEDS(BEYOND_ES2), 0, may_diverge) \
    X(FLOW, LOOP_WITH_BREAK, 0, 0, may_diverge) \
    X(FLOW, HELPER, 0, 0, has_probes) \
    X(OPERANDS, LITERALS, 0, HOW_BIT(PRECISION) | HOW_BIT(TWINS), few_literals) \
    X(OPERANDS, CONSTANTS, 0, HOW_BIT(PRECISION) | HOW_BIT(TWINS), few_literals) \
    X(OPERANDS, ALL_LITERALS, 0, HOW_BIT(PRECISION) | HOW_BIT(TWINS), few_literals) \
    X(TWINS, BEFORE, 0, 0, few_lookups) \
    X(TWINS, AFTER, 0, 0, few_lookups) \
    X(STAGES, BOTH, 0, 0, probes_in_two_stages) \
    X(ACCESS, COLUMNS, 0, 0, reads_block) \
    X(ACCESS, SWIZZLED_COLUMNS, 0, 0, reads_block) \
    X(ACCESS, VECTOR_FIRST, 0, 0, reads_block) \
    X(ACCESS, COPY, 0, 0, reads_block) \
    X(ACCESS, STRUCT_COPY, 0, 0, reads_block) \
    X(ACCESS, ARRAY_COPY, 0, 0, reads_block) \
    X(ACCESS, FUNCTION, 0, 0, reads_block) \
    X(ACCESS, DYNAMIC_ARRAY, 0, 0, reads_block) \
    X(ACCESS, DYNAMIC_COLUMN, 0, 0, reads_block) \
    X(ACCESS, DYNAMIC_ELEMENT, 0, 0, reads_block) \
    X(ACCESS, SIDE_EFFECTS, 0, 0, reads_block) \
    X(ACCESS, STORED, NEEDS(STORAGE_BLOCK), 0, computes_from_block) \
    X(INSTANCE, NAMED, 0, 0, interface_block) \
    X(INSTANCE, ARRAY, 0, HOW_BIT(BUFFER) | HOW_BIT(ALIAS), block_array) \
    X(INSTANCE, ARRAY_BY_UNIFORM, NEEDS(GPU_SHADER5), HOW_BIT(BUFFER) | HOW_BIT(ALIAS), block_array) \
    X(INSTANCE, ARRAY_BY_LOOP, NEEDS(GPU_SHADER5), HOW_BIT(BUFFER) | HOW_BIT(ALIAS), block_array) \
    X(MEMBER_PRECISION, MEDIUMP_DEFAULT, NEEDS(ES), 0, reads_block) \
    X(MEMBER_PRECISION, MIXED, NEEDS(ES), 0, short_numbers) \
    X(ALIAS, OTHER_ORDER, 0, HOW_BIT(BUFFER), block_array)

#define DECLARE_WAY(how, name, ...) how##_##name,
typedef enum { USUAL_WAY, WAYS(DECLARE_WAY) WAY_COUNT } Way;
// clang-format on

typedef struct {
    const char *name; /* "EDITING.DIRECT" */
    How how;
    Features needs;
    unsigned excludes;
} WayInfo;

extern const WayInfo ways[WAY_COUNT];
extern const char *const how_names[HOW_COUNT];

/* Whether the holder has the samplers in rows of two. The last row may end in one that is unused.
 */
static inline bool holds_pairs(Way holder)
{
    return holder == HOLDER_GRID || holder == HOLDER_GRID_BY_UNIFORM || holder == HOLDER_NESTED;
}

/* "editing direct". */
void describe_way(Text *out, Way way);
