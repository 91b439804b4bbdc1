/* How a scene gets to the driver. A route is one of several ways to do the same thing through the
 * API, and a shape is one of several ways to write the same thing in GLSL. Neither changes a
 * result, so the model reads neither. docs/routes.md says what each does, and how to add one. */
#pragma once

#include "suite/scene/tables/requirements.h"

/* What is asked about a route outside the file that has its code. */
typedef enum {
    IN_PIPELINE = 1 << 0,
    DECLARES_BINDINGS = 1 << 1,
    SHARES_UNIFORMS = 1 << 2, /* the second context sets them */
    MAKES_NO_CALL = 1 << 3,   /* a route that shows in the shader alone */
    AS_ATTRIBUTE = 1 << 4,
    INDEXED = 1 << 5,  /* a sampler's name has an index */
    IN_PAIRS = 1 << 6, /* it has two; the last pair may end in a sampler that is unused */
    IN_STRUCT = 1 << 7,
    INDEX_VARIES = 1 << 8,
    LOOPS_OVER_SAMPLERS = 1 << 9,
    PASSES_SAMPLERS = 1 << 10,
    READS_ZERO = 1 << 11, /* the uniform */
    DIVERGES = 1 << 12,
    LITERAL_REFERENCE = 1 << 13, /* with the layer and w */
    LITERAL_COORDINATES = 1 << 14,
    TWINS_FOLLOW = 1 << 15,
    USES_SCRATCH = 1 << 16, /* a storage buffer of its own */
    BLOCK_ARRAY = 1 << 17,
    LOOPS_OVER_BLOCKS = 1 << 18,
    UNDER_MEDIUMP = 1 << 19, /* the default precision of the block's members */
    LITERAL_OPERANDS = 1 << 20,
    INITIALIZES = 1 << 21, /* the plain uniforms, in their declarations */
    UNPORTABLE = 1 << 22,  /* it goes by a name, or declares what the portable shape cannot */
    COMPUTES_MATRIX = 1 << 23,
    REBINDS_BLOCK = 1 << 24,
    ABOUT_STENCIL = 1 << 25, /* a framebuffer takes a texture's stencil with its depth */
    ABOUT_LAYERS = 1 << 26,
    COPIES_FROM_2D = 1 << 27, /* whatever the target */
    RASTERIZES = 1 << 28,     /* it fills a texture by a rendering command (OpenGL 4.6, 2.4) */
    FEW_CASES = 1 << 29,      /* the topics that cross all routes of its kind leave it out */
} RouteFact;

/* A scene takes one route of each kind: the usual one, or a row of its list below. */
// clang-format off
#define API_KINDS(K, X) \
    K(PARAMETERS, "parameters", X) K(EDITING, "editing", X) K(BINDING, "binding", X) \
    K(DATA, "data", X) K(UNPACK, "unpack", X) K(CLEAR, "clear", X) \
    K(FRAMEBUFFER, "framebuffer", X) K(PROGRAM, "program", X) K(UNIFORMS, "uniforms", X) \
    K(BUFFER, "buffer", X) K(RECORDING, "recording", X) K(CONTEXT, "context", X) \
    K(LANGUAGE, "language", X) K(LIGHT_MATRIX, "light_matrix", X) K(BIAS_MATRIX, "bias_matrix", X) \
    K(VALUES, "values", X) K(READER, "reader", X) K(TEXTURE_MATRIX, "texture_matrix", X) \
    K(PASS, "pass", X) K(BYSTANDER, "bystander", X) K(SOURCE, "source", X) \
    K(TEXTURES, "textures", X) K(ERRORS, "errors", X) \
    K(MATRIX_STATE, "matrix_state", X) K(MATRIX_FORM, "matrix_form", X) \
    K(DRAW, "draw", X)
#define SHAPE_KINDS(K, X) \
    K(HOLDER, "holder", X) K(PRECISION, "precision", X) K(FLOW, "flow", X) \
    K(OPERANDS, "operands", X) K(TWINS, "twins", X) K(STAGES, "stages", X) K(ACCESS, "access", X) \
    K(INSTANCE, "instance", X) K(MEMBER_PRECISION, "member_precision", X) K(ALIAS, "alias", X) \
    K(INTERFACE, "interface", X) K(VARYINGS, "varyings", X) K(LINKING, "linking", X) \
    K(VERSION, "version", X)

#define KIND_BIT(name) (UINT64_C(1) << ROUTE_##name)
#define ADD_KIND_BIT(kind, ...) | KIND_BIT(kind)
#define ALL_SHAPES (0 SHAPE_KINDS(ADD_KIND_BIT, ))
#define BLOCK_SHAPES (KIND_BIT(ACCESS) | KIND_BIT(INSTANCE) | KIND_BIT(MEMBER_PRECISION) | KIND_BIT(ALIAS))
#define LISTED_ROUTES (KIND_BIT(CONTEXT) | KIND_BIT(PROGRAM))
#define GLSL_ROUTES (KIND_BIT(PROGRAM) | KIND_BIT(UNIFORMS) | MATRIX_ROUTES | ALL_SHAPES)
#define OWN_PROGRAMS (KIND_BIT(PROGRAM) | KIND_BIT(LANGUAGE))
#define MATRIX_ROUTES (KIND_BIT(LIGHT_MATRIX) | KIND_BIT(BIAS_MATRIX))
#define STATE_ROUTES (KIND_BIT(TEXTURE_MATRIX) | KIND_BIT(MATRIX_STATE) | KIND_BIT(MATRIX_FORM))
#define BEYOND_UNIFORMS (KIND_BIT(PROGRAM) | KIND_BIT(LANGUAGE) | MATRIX_ROUTES | STATE_ROUTES)

/* X(kind, name, condition, (code), members of RouteInfo). Scene files store the names. The condition
 * is one of conditions.c. The code is a row of a table in the file of suite/gl that is named above
 * the list, and only that file expands it. */

/* The form of glTexParameter and glSamplerParameter: gl/routes/parameters.c */
#define PARAMETERS_ROUTES(X) \
    X(PARAMETERS, I, any, (FORM_I), ) \
    X(PARAMETERS, F, any, (FORM_F), ) \
    X(PARAMETERS, IV, any, (FORM_IV), .simpler = {PARAMETERS_I}) \
    X(PARAMETERS, FV, any, (FORM_FV), .simpler = {PARAMETERS_F}) \
    X(PARAMETERS, IIV, any, (FORM_IIV), .needs = NEEDS(INTEGER_PARAMETERS), \
      .simpler = {PARAMETERS_IV}) \
    X(PARAMETERS, IUIV, any, (FORM_IUIV), .needs = NEEDS(INTEGER_PARAMETERS), \
      .simpler = {PARAMETERS_IIV}) \
    X(PARAMETERS, READ_BACK, any, (FORM_FV), .facts = FEW_CASES, .simpler = {PARAMETERS_FV}) \
    X(PARAMETERS, READ_BACK_IV, any, (FORM_IV), .facts = FEW_CASES, .simpler = {PARAMETERS_IV})

/* How a call reaches the texture that it changes: gl/routes/bindings.c */
#define EDITING_ROUTES(X) \
    X(EDITING, SPARE_UNIT, any, (.reach = BY_TARGET, .on_spare_unit = true), ) \
    X(EDITING, DIRECT, any, (.reach = BY_NAME), .needs = NEEDS(DIRECT_STATE_ACCESS)) \
    X(EDITING, DIRECT_EXT, any, (.reach = BY_NAME_EXT), .needs = NEEDS(DIRECT_STATE_ACCESS_EXT), \
      .simpler = {EDITING_DIRECT}) \
    X(EDITING, MULTI_TEX_EXT, any, (.reach = BY_UNIT_EXT), \
      .needs = NEEDS(DIRECT_STATE_ACCESS_EXT), .simpler = {EDITING_DIRECT_EXT})

/* gl/routes/bindings.c */
#define BINDING_ROUTES(X) \
    X(BINDING, TEXTURE_UNIT, any, (bind_texture_unit, bind_one_sampler, 0), \
      .needs = NEEDS(DIRECT_STATE_ACCESS)) \
    X(BINDING, MULTI, any, (bind_many_textures, bind_many_samplers, 0), \
      .needs = NEEDS(MULTI_BIND)) \
    X(BINDING, MULTI_RANGE, any, (bind_many_textures, bind_many_samplers, 2), \
      .needs = NEEDS(MULTI_BIND), .simpler = {BINDING_MULTI}) \
    X(BINDING, HIGH_UNITS, no_unit_bias, (bind_by_target, bind_one_sampler, 0), \
      .needs = NEEDS(BEYOND_ES2), .facts = UNPORTABLE | FEW_CASES, \
      .excludes = KIND_BIT(EDITING) | KIND_BIT(UNIFORMS) | KIND_BIT(RECORDING) | \
                  KIND_BIT(LANGUAGE) | KIND_BIT(TEXTURE_MATRIX) | KIND_BIT(BYSTANDER))

/* How depth gets into a texture: gl/routes/textures.c */
#define DATA_ROUTES(X) \
    X(DATA, SUB_IMAGE, any, (specify_blank, replace_levels, UPLOADS), ) \
    X(DATA, TILES, any, (specify_blank, replace_tiles, UPLOADS), .simpler = {DATA_SUB_IMAGE}) \
    X(DATA, LAST_LEVEL_FIRST, any, (specify_backwards, replace_backwards, UPLOADS), ) \
    X(DATA, RESPECIFIED, any, (specify_after_decoy, specify_again, UPLOADS), ) \
    X(DATA, COPY_IMAGE, copyable, (specify_blank, copy_images, COPIES_TO_COMPLETE), \
      .needs = NEEDS(COPY_IMAGE), .facts = COPIES_FROM_2D) \
    X(DATA, COPY_IMAGE_LEVELS, copyable, (specify_blank, copy_whole_levels, COPIES_TO_COMPLETE), \
      .needs = NEEDS(COPY_IMAGE, STORAGE), .simpler = {DATA_COPY_IMAGE}) \
    X(DATA, COPY_TEX_IMAGE, copyable, (specify_by_copy, copy_tex_images, COPIES), \
      .needs = NEEDS(DESKTOP, FRAMEBUFFER), .facts = COPIES_FROM_2D) \
    X(DATA, COPY_TEX_SUB_IMAGE, copyable, (specify_blank, copy_tex_sub_images, COPIES), \
      .needs = NEEDS(DESKTOP, FRAMEBUFFER), .facts = COPIES_FROM_2D, .simpler = {DATA_COPY_TEX_IMAGE}) \
    X(DATA, BLIT, copyable, (specify_blank, blit_images, COPIES_TO_MIPMAP), \
      .needs = NEEDS(FRAMEBUFFER, FRAMEBUFFER_BLIT), .facts = COPIES_FROM_2D | RASTERIZES, \
      .simpler = {DATA_COPY_TEX_SUB_IMAGE}) \
    X(DATA, CLEAR_TEX_IMAGE, copyable, (specify_blank, clear_levels, COPIES), \
      .needs = NEEDS(CLEAR_TEXTURE), .excludes = KIND_BIT(UNPACK)) \
    BLIT_ROUTE(X, BLIT_MIRRORED, 0) BLIT_ROUTE(X, BLIT_SCALED, 0) BLIT_ROUTE(X, BLIT_CLIPPED, 0) \
    BLIT_ROUTE(X, BLIT_WITH_STENCIL, ABOUT_STENCIL) \
    BLIT_ROUTE(X, BLIT_REVERSED, 0) BLIT_ROUTE(X, BLIT_FROM_MIRRORED, 0) \
    BLIT_ROUTE(X, BLIT_OVERHANGING, 0) BLIT_ROUTE(X, BLIT_SCISSORED, 0) \
    X(DATA, COPY_TEX_CLIPPED, copyable, (specify_blank, copy_clipped_images, COPIES), \
      .needs = NEEDS(DESKTOP, FRAMEBUFFER), .facts = COPIES_FROM_2D | FEW_CASES, \
      .simpler = {DATA_COPY_TEX_SUB_IMAGE}) \
    X(DATA, DRAW_PIXELS, round_depths, (specify_blank, draw_pixels, COPIES_TO_MIPMAP), \
      .needs = NEEDS(COMPAT, FRAMEBUFFER), .excludes = OWN_PROGRAMS, .facts = RASTERIZES | FEW_CASES) \
    X(DATA, COPY_PIXELS, round_depths, (specify_blank, copy_pixels, COPIES_TO_MIPMAP), \
      .needs = NEEDS(COMPAT, FRAMEBUFFER), .excludes = OWN_PROGRAMS, \
      .facts = COPIES_FROM_2D | RASTERIZES | FEW_CASES) \
    X(DATA, COPY_PIXELS_ZOOMED, round_depths, (specify_blank, copy_pixels, COPIES_TO_MIPMAP), \
      .needs = NEEDS(COMPAT, FRAMEBUFFER), .excludes = OWN_PROGRAMS, \
      .facts = COPIES_FROM_2D | RASTERIZES | FEW_CASES, .simpler = {DATA_COPY_PIXELS}) \
    X(DATA, READ_PIXELS, round_depths, (specify_blank, copy_through_buffers, COPIES), \
      .needs = NEEDS(DESKTOP, FRAMEBUFFER), .excludes = KIND_BIT(UNPACK), \
      .facts = COPIES_FROM_2D | FEW_CASES) \
    X(DATA, READ_AS_FLOATS, round_depths, (specify_blank, copy_through_buffers, COPIES), \
      .needs = NEEDS(DESKTOP, FRAMEBUFFER), .excludes = KIND_BIT(UNPACK), \
      .facts = COPIES_FROM_2D | FEW_CASES, .simpler = {DATA_READ_PIXELS}) \
    X(DATA, GET_TEX_IMAGE, round_depths, (specify_blank, copy_through_buffers, COPIES), \
      .needs = NEEDS(DESKTOP), .excludes = KIND_BIT(UNPACK), .facts = COPIES_FROM_2D | FEW_CASES) \
    X(DATA, INVALIDATED, any, (specify_blank, replace_invalidated, UPLOADS), \
      .needs = NEEDS(DESKTOP, INVALIDATE), .facts = FEW_CASES, .simpler = {DATA_TILES})
#define BLIT_ROUTE(X, name, more) \
    X(DATA, name, copyable, (specify_blank, blit_images, COPIES_TO_MIPMAP), \
      .needs = NEEDS(FRAMEBUFFER, FRAMEBUFFER_BLIT), .simpler = {DATA_BLIT}, \
      .facts = COPIES_FROM_2D | RASTERIZES | FEW_CASES | (more))

/* Where a data route copies from, if not level 0 of a 2D texture: gl/routes/sources.c */
#define SOURCE_ROUTES(X) \
    X(SOURCE, LAYER, copies_an_image, (place_in_layer), .needs = NEEDS(STORAGE, VERSION_3)) \
    X(SOURCE, FACE, copies_small_images, (place_in_face), .needs = NEEDS(STORAGE, VERSION_3), \
      .simpler = {SOURCE_LAYER}) \
    X(SOURCE, VIEW, copies_an_image, (place_in_view), .needs = NEEDS(STORAGE, VIEW), \
      .simpler = {SOURCE_LAYER}) \
    X(SOURCE, RENDERBUFFER, copies_an_image, (place_in_renderbuffer), .needs = NEEDS(VERSION_3), \
      .facts = RASTERIZES) \
    X(SOURCE, DELETED, reads_a_framebuffer, (place_and_delete), ) \
    X(SOURCE, OTHER_FORMAT, converts_depths, (place_in_other_format), \
      .needs = NEEDS(DESKTOP, VERSION_3)) \
    X(SOURCE, WINDOW, suits_the_window, (place_in_window), .needs = NEEDS(COMPAT), \
      .excludes = OWN_PROGRAMS, .facts = RASTERIZES)

/* How textures are made, named and deleted: gl/routes/textures.c */
#define TEXTURES_ROUTES(X) \
    X(TEXTURES, PARAMETERS_FIRST, any, (.before_images = set_first_parameters), ) \
    X(TEXTURES, STORAGE_OVER_IMAGES, any, (.before_images = specify_before_storage), \
      .needs = NEEDS(STORAGE)) \
    X(TEXTURES, EMPTIED, any, (.before_specifying = empty_texture), ) \
    X(TEXTURES, CHOSEN_NAMES, any, (.before_images = give_name_back), .needs = NEEDS(ANY_NAMES), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(FRAMEBUFFER)) \
    X(TEXTURES, DEFAULT, suits_default_texture, (.before_images = nullptr), \
      .excludes = KIND_BIT(BINDING) | KIND_BIT(DATA) | KIND_BIT(CONTEXT) | KIND_BIT(BYSTANDER) | \
                  KIND_BIT(FRAMEBUFFER)) \
    X(TEXTURES, DELETED_TOGETHER, any, (.before_images = nullptr), ) \
    X(TEXTURES, LOOSE_VIEWS, any, (.before_images = nullptr), .needs = NEEDS(VIEW)) \
    X(TEXTURES, BORDERED, never_reads_border, (.before_images = nullptr), .needs = NEEDS(COMPAT), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(BYSTANDER) | KIND_BIT(FRAMEBUFFER)) \
    X(TEXTURES, AUTOMATIC_MIPMAPS, generates_after_uploads, (.before_images = nullptr), \
      .needs = NEEDS(COMPAT)) \
    X(TEXTURES, SEAMLESS_EACH, keeps_its_objects, (.before_images = nullptr), \
      .needs = NEEDS(SEAMLESS_PER_TEXTURE), .excludes = KIND_BIT(CONTEXT))

/* The kind of context: gl/split.c */
#define ERRORS_ROUTES(X) \
    X(ERRORS, NO_ERROR, only_draws, (0), .needs = NEEDS(NO_ERROR), .facts = MAKES_NO_CALL)

/* gl/routes/pixels.c */
#define UNPACK_ROUTES(X) \
    X(UNPACK, ALIGNED, any, (.alignment = 8), ) \
    X(UNPACK, ROW_LENGTH, any, (.long_rows = true), .needs = NEEDS(BEYOND_ES2)) \
    X(UNPACK, SKIPS, any, (.long_rows = true, .skips = true), .needs = NEEDS(BEYOND_ES2), \
      .simpler = {UNPACK_ROW_LENGTH}) \
    X(UNPACK, SWAP_BYTES, any, (.swaps = true), .needs = NEEDS(DESKTOP)) \
    X(UNPACK, BUFFER, any, (.buffered = true), .needs = NEEDS(BEYOND_ES2)) \
    X(UNPACK, BUFFER_SKIPS, any, (.long_rows = true, .skips = true, .buffered = true), \
      .needs = NEEDS(BEYOND_ES2), .simpler = {UNPACK_SKIPS, UNPACK_BUFFER}) \
    X(UNPACK, SCALE_AND_BIAS, round_depths, (.transfer = {-1, 1}), .needs = NEEDS(COMPAT), \
      .facts = FEW_CASES) \
    X(UNPACK, SCALE, round_depths, (.transfer = {1.25F, 0}), .needs = NEEDS(COMPAT), \
      .facts = FEW_CASES, .simpler = {UNPACK_SCALE_AND_BIAS}) \
    X(UNPACK, BIAS, raised_round_depths, (.transfer = {1, 0x1p-6F}), .needs = NEEDS(COMPAT), \
      .facts = FEW_CASES, .simpler = {UNPACK_SCALE_AND_BIAS}) \
    X(UNPACK, SKIPPED_ROWS, any, (.skips = true), .needs = NEEDS(BEYOND_ES2), .facts = FEW_CASES) \
    X(UNPACK, BUFFER_START, any, (.buffered = true, .at_start = true), .needs = NEEDS(BEYOND_ES2), \
      .facts = FEW_CASES, .simpler = {UNPACK_BUFFER}) \
    X(UNPACK, BY_FLOATS, any, (.long_rows = true, .skips = true, .by_floats = true), \
      .needs = NEEDS(DESKTOP), .facts = FEW_CASES, .simpler = {UNPACK_SKIPS}) \
    X(UNPACK, IDLE_STATE, any, (.around = switch_idle_store), .needs = NEEDS(BEYOND_ES2), \
      .facts = FEW_CASES) \
    X(UNPACK, POPPED, any, (.long_rows = true, .skips = true, .buffered = true, .around = push_and_pop_store), \
      .needs = NEEDS(COMPAT), .facts = FEW_CASES, .simpler = {UNPACK_BUFFER_SKIPS})

/* gl/routes/depth/clears.c */
#define CLEAR_ROUTES(X) \
    X(CLEAR, SCISSORED, any, (clear_in_halves), ) \
    X(CLEAR, BUFFER, clamps_clears, (clear_buffer), .needs = NEEDS(VERSION_3)) \
    X(CLEAR, TEXTURE, clears_in_range, (clear_texture), .needs = NEEDS(CLEAR_TEXTURE)) \
    X(CLEAR, WITH_STENCIL, any, (clear_with_stencil), .needs = NEEDS(JOINT_ATTACHMENT), \
      .facts = ABOUT_STENCIL | FEW_CASES) \
    X(CLEAR, WITH_MASKED_STENCIL, any, (clear_with_masked_stencil), .needs = NEEDS(JOINT_ATTACHMENT), \
      .facts = ABOUT_STENCIL | FEW_CASES, .simpler = {CLEAR_WITH_STENCIL}) \
    X(CLEAR, BOTH_BUFFERS, clamps_clears, (clear_both_buffers), .needs = NEEDS(VERSION_3), \
      .facts = ABOUT_STENCIL | FEW_CASES, .simpler = {CLEAR_BUFFER, CLEAR_WITH_STENCIL}) \
    X(CLEAR, LAYERED, any, (clear_layered), .needs = NEEDS(GEOMETRY), \
      .excludes = KIND_BIT(FRAMEBUFFER), .facts = ABOUT_LAYERS | FEW_CASES) \
    X(CLEAR, WHOLE_LEVEL, clears_in_range, (clear_whole_level), .needs = NEEDS(CLEAR_TEXTURE), \
      .facts = ABOUT_LAYERS | FEW_CASES, .simpler = {CLEAR_TEXTURE}) \
    X(CLEAR, VIEW, clears_immutable, (clear_view), .needs = NEEDS(CLEAR_TEXTURE, VIEW), \
      .facts = ABOUT_LAYERS | FEW_CASES, .simpler = {CLEAR_WHOLE_LEVEL}) \
    X(CLEAR, RESOLVED, clears_in_range, (clear_by_resolve), .needs = NEEDS(VERSION_3), \
      .facts = FEW_CASES) \
    X(CLEAR, DEPTH_CLAMP, clears_in_range, (clear_by_depth_clamp), .needs = NEEDS(DEPTH_CLAMP), \
      .excludes = KIND_BIT(PROGRAM), .facts = FEW_CASES) \
    X(CLEAR, LAYERED_SCISSORED, any, (clear_layered), .needs = NEEDS(GEOMETRY), \
      .excludes = KIND_BIT(FRAMEBUFFER), .facts = ABOUT_LAYERS | FEW_CASES, \
      .simpler = {CLEAR_LAYERED, CLEAR_SCISSORED}) \
    X(CLEAR, TEXTURE_PARTS, clears_in_range, (clear_texture_parts), .needs = NEEDS(CLEAR_TEXTURE), \
      .facts = ABOUT_LAYERS | FEW_CASES, .simpler = {CLEAR_TEXTURE}) \
    X(CLEAR, AFTER_BUFFERS, any, (clear_after_buffers), .needs = NEEDS(VERSION_3), .facts = FEW_CASES) \
    X(CLEAR, POPPED, any, (clear_to_popped_depth), .needs = NEEDS(COMPAT), .facts = FEW_CASES) \
    X(CLEAR, SINGLE_PRECISION, any, (clear_at_once), .needs = NEEDS(SINGLE_PRECISION), .facts = FEW_CASES) \
    X(CLEAR, SUB_IMAGE, clears_small_images, (clear_by_upload), .excludes = KIND_BIT(UNPACK), \
      .facts = ABOUT_LAYERS | FEW_CASES) \
    X(CLEAR, RESPECIFIED, clears_small_images, (clear_by_upload), .excludes = KIND_BIT(UNPACK), \
      .facts = FEW_CASES, .simpler = {CLEAR_SUB_IMAGE})

/* gl/routes/depth/attachments.c */
#define FRAMEBUFFER_ROUTES(X) \
    X(FRAMEBUFFER, DELETED_BOUND, any, (attach_usually, delete_framebuffers), ) \
    X(FRAMEBUFFER, DELETED_UNBOUND, any, (attach_usually, unbind_and_delete), \
      .simpler = {FRAMEBUFFER_DELETED_BOUND}) \
    X(FRAMEBUFFER, DETACHED, any, (attach_usually, detach_depth), .needs = NEEDS(BEYOND_ES2), \
      .facts = FEW_CASES) \
    X(FRAMEBUFFER, KEPT, any, (attach_once, nullptr), .facts = FEW_CASES) \
    X(FRAMEBUFFER, INVALIDATED, any, (attach_and_invalidate, nullptr), .needs = NEEDS(INVALIDATE), \
      .facts = FEW_CASES) \
    X(FRAMEBUFFER, WITH_COLOUR, any, (attach_with_colour, nullptr), .needs = NEEDS(BEYOND_ES2), \
      .facts = FEW_CASES) \
    X(FRAMEBUFFER, WITH_STENCIL, any, (attach_usually, nullptr), .needs = NEEDS(JOINT_ATTACHMENT), \
      .facts = ABOUT_STENCIL | FEW_CASES) \
    X(FRAMEBUFFER, STENCIL_APART, any, (attach_twice, nullptr), .needs = NEEDS(BEYOND_ES2), \
      .facts = ABOUT_STENCIL | FEW_CASES, .simpler = {FRAMEBUFFER_WITH_STENCIL}) \
    X(FRAMEBUFFER, STENCIL_FIRST, any, (attach_twice, nullptr), .needs = NEEDS(BEYOND_ES2), \
      .facts = ABOUT_STENCIL | FEW_CASES, .simpler = {FRAMEBUFFER_STENCIL_APART}) \
    X(FRAMEBUFFER, WITH_LARGER_COLOUR, small_images, (attach_with_colour, nullptr), \
      .needs = NEEDS(VERSION_3), .facts = FEW_CASES, .simpler = {FRAMEBUFFER_WITH_COLOUR}) \
    X(FRAMEBUFFER, SPLIT_TARGETS, any, (attach_to_read_target, nullptr), .needs = NEEDS(VERSION_3), \
      .excludes = KIND_BIT(EDITING), .facts = FEW_CASES) \
    X(FRAMEBUFFER, BEFORE_IMAGES, any, (attach_if_not_first, nullptr), .needs = NEEDS(FRAMEBUFFER), \
      .excludes = KIND_BIT(CONTEXT), .facts = FEW_CASES, .simpler = {FRAMEBUFFER_KEPT})

/* What keeps decoys out of a depth pass, or takes it to its layer: gl/routes/depth/pass_routes.c */
#define PASS_ROUTES(X) \
    X(PASS, SCISSOR, any, (.confine = by_scissor), ) \
    X(PASS, DISCARD, small_images, (.confine = by_discard), ) \
    X(PASS, ALPHA_TEST, small_images, (.confine = by_alpha_test), .needs = NEEDS(COMPAT), \
      .simpler = {PASS_DISCARD}) \
    X(PASS, STENCIL_TEST, draws_beside_stencil, (.confine = by_stencil_test), \
      .needs = NEEDS(JOINT_ATTACHMENT), .excludes = KIND_BIT(FRAMEBUFFER), .facts = ABOUT_STENCIL) \
    X(PASS, CLIP_DISTANCES, no_polygon_offset, (.confine = by_clip_distances), .needs = NEEDS(CORE)) \
    X(PASS, VIEWPORTS, no_polygon_offset, (.confine = by_viewport), ) \
    X(PASS, VIEWPORT_INDEX, any, (.confine = by_viewport_index), \
      .needs = NEEDS(GEOMETRY, VIEWPORT_ARRAY), .simpler = {PASS_SCISSOR}) \
    X(PASS, EMPTY_SHADER, any, (.draw = draw_occluders), .needs = NEEDS(COMPAT)) \
    X(PASS, DEPTH_MASK, any, (.draw = draw_masked), ) \
    X(PASS, CULLED, any_order, (.draw = draw_culled), ) \
    X(PASS, NEAR_AND_FAR, any, (.draw = draw_clipped), ) \
    X(PASS, RASTERIZER_DISCARD, any, (.draw = draw_discarded), .needs = NEEDS(VERSION_3)) \
    X(PASS, CONDITIONAL, any, (.draw = draw_on_condition), .needs = NEEDS(DESKTOP, VERSION_3)) \
    X(PASS, LAYERED, any, (.draw = draw_into_layer), .needs = NEEDS(GEOMETRY), \
      .excludes = KIND_BIT(FRAMEBUFFER), .facts = ABOUT_LAYERS) \
    X(PASS, VIEWPORT_ARRAYS, any, (.confine = by_viewport_arrays), \
      .needs = NEEDS(GEOMETRY, VIEWPORT_ARRAY), .simpler = {PASS_VIEWPORT_INDEX}) \
    X(PASS, OTHER_TESTS, any, (.draw = draw_under_other_tests), ) \
    X(PASS, DEPTH_BOUNDS, raised_depths, (.draw = draw_within_bounds), .needs = NEEDS(DEPTH_BOUNDS)) \
    X(PASS, IDLE_OFFSET, no_polygon_offset, (.draw = draw_with_idle_offset), ) \
    X(PASS, COUNTED, any, (.draw = draw_counted), .needs = NEEDS(VERSION_3)) \
    X(PASS, POPPED, any, (.draw = draw_after_popping), .needs = NEEDS(COMPAT)) \
    X(PASS, SINGLE_PRECISION, any, (.draw = draw_occluders), .needs = NEEDS(SINGLE_PRECISION)) \
    X(PASS, FRAG_COORD, plain_passes, (.draw = draw_occluders), .needs = NEEDS(BEYOND_ES2)) \
    X(PASS, EARLY_TESTS, plain_passes, (.draw = draw_occluders), .needs = NEEDS(EARLY_TESTS)) \
    X(PASS, FIXED_FUNCTION, no_frag_depth, (.draw = draw_occluders, .is_fixed = true), \
      .needs = NEEDS(COMPAT), .excludes = KIND_BIT(LANGUAGE)) \
    X(PASS, CLIP_PLANES, plain_passes, (.confine = by_clip_planes, .is_fixed = true), \
      .needs = NEEDS(COMPAT), .excludes = KIND_BIT(LANGUAGE), .simpler = {PASS_FIXED_FUNCTION})

/* What happens besides, and must change nothing: gl/routes/bystanders.c */
#define BYSTANDER_ROUTE(X, name, condition, code, excluded, ...) \
    X(BYSTANDER, name, condition, code, .excludes = KIND_BIT(CONTEXT) | (excluded), __VA_ARGS__)
#define BYSTANDER_ROUTES(X) \
    BYSTANDER_ROUTE(X, STENCIL_CLEARED, sized_formats, (.at_image = clear_stencil_alone), 0, \
      .needs = NEEDS(VERSION_3), .facts = ABOUT_STENCIL) \
    BYSTANDER_ROUTE(X, STENCIL_DRAWN, sized_formats, (.at_image = draw_stencil), KIND_BIT(PROGRAM), \
      .needs = NEEDS(JOINT_ATTACHMENT), .facts = ABOUT_STENCIL) \
    BYSTANDER_ROUTE(X, STENCIL_BLITTED, sized_formats, (.at_image = blit_stencil), 0, \
      .needs = NEEDS(JOINT_ATTACHMENT), .facts = ABOUT_STENCIL) \
    BYSTANDER_ROUTE(X, STENCIL_INVALIDATED, sized_formats, (.at_image = invalidate_stencil), 0, \
      .needs = NEEDS(INVALIDATE), .facts = ABOUT_STENCIL) \
    BYSTANDER_ROUTE(X, STENCIL_PIXELS, sized_formats, (.at_image = write_stencil_pixels), \
      OWN_PROGRAMS, .needs = NEEDS(COMPAT, JOINT_ATTACHMENT), .facts = ABOUT_STENCIL) \
    BYSTANDER_ROUTE(X, MASKED_CLEARS, sized_formats, (.at_image = clear_in_vain), 0, \
      .needs = NEEDS(VERSION_3)) \
    BYSTANDER_ROUTE(X, COLOUR_CLEARED, sized_formats, (.at_image = clear_colour), 0, \
      .needs = NEEDS(VERSION_3)) \
    BYSTANDER_ROUTE(X, OTHERS_INVALIDATED, sized_formats, (.at_image = invalidate_beside), 0, \
      .needs = NEEDS(INVALIDATE)) \
    BYSTANDER_ROUTE(X, READ_PIXELS, sized_formats, (.at_image = read_pixels), 0, \
      .needs = NEEDS(DESKTOP, JOINT_ATTACHMENT)) \
    BYSTANDER_ROUTE(X, BLITTED_AWAY, sized_formats, (.at_image = blit_away), 0, \
      .needs = NEEDS(JOINT_ATTACHMENT)) \
    BYSTANDER_ROUTE(X, GET_TEX_IMAGE, raises_no_error, (.at_texture = get_images), 0, \
      .needs = NEEDS(DESKTOP), .facts = ABOUT_LAYERS) \
    BYSTANDER_ROUTE(X, OTHER_TEXTURE, raises_no_error, (.at_texture = replace_for_a_while), 0, ) \
    BYSTANDER_ROUTE(X, OTHER_TARGET, raises_no_error, (.at_texture = use_other_target), 0, ) \
    BYSTANDER_ROUTE(X, OTHER_VIEW, all_immutable, (.at_texture = use_view), 0, .needs = NEEDS(VIEW)) \
    BYSTANDER_ROUTE(X, OTHER_SAMPLER, raises_no_error, (.at_texture = use_other_sampler), 0, \
      .needs = NEEDS(SAMPLER_OBJECTS)) \
    BYSTANDER_ROUTE(X, PROXY, raises_no_error, (.at_texture = try_proxy), 0, .needs = NEEDS(DESKTOP)) \
    BYSTANDER_ROUTE(X, FLUSHED, raises_no_error, (.once = finish), 0, ) \
    BYSTANDER_ROUTE(X, OTHER_PROGRAM, raises_no_error, (.once = draw_without_samplers), \
      OWN_PROGRAMS, ) \
    BYSTANDER_ROUTE(X, GLSL_130, raises_no_error, (.once = draw_with_other_version), OWN_PROGRAMS, \
      .needs = NEEDS(COMPAT, VERSION_3)) \
    BYSTANDER_ROUTE(X, DRAW_STATE, fills_without_drawing, (.around = switch_draw_state), 0, \
      .needs = NEEDS(VERSION_3)) \
    BYSTANDER_ROUTE(X, FAILED_CONDITION, fills_without_drawing, (.around = switch_failed_condition), \
      0, .needs = NEEDS(DESKTOP, VERSION_3)) \
    BYSTANDER_ROUTE(X, RASTER_STATE, fills_without_fragments, (.around_all = switch_raster_state), 0, \
      .needs = NEEDS(VERSION_3)) \
    BYSTANDER_ROUTE(X, EMPTY_UPLOADS, raises_no_error, (.at_texture = upload_nothing), 0, ) \
    BYSTANDER_ROUTE(X, FRAME_CLEARED, draws_into_frame, (.at_pixel = clear_pixel), 0, ) \
    BYSTANDER_ROUTE(X, FRAME_BLITTED, draws_into_frame, (.at_pixel = blit_pixel), 0, \
      .needs = NEEDS(DESKTOP, VERSION_3)) \
    BYSTANDER_ROUTE(X, FRAME_PIXELS, draws_into_frame, (.at_pixel = write_pixel), 0, \
      .needs = NEEDS(COMPAT))

/* The call that draws the probes: gl/routes/draws.c */
#define DRAW_ROUTE(X, name, function, letters, ...) \
    X(DRAW, name, draws_vertices, (FN_gl##function, letters, nullptr), __VA_ARGS__)
#define DRAW_ROUTES(X) \
    DRAW_ROUTE(X, ELEMENTS, DrawElements, "mcto", ) \
    DRAW_ROUTE(X, RANGE, DrawRangeElements, "mflcto", .needs = NEEDS(BEYOND_ES2), \
      .simpler = {DRAW_ELEMENTS}) \
    DRAW_ROUTE(X, INSTANCED, DrawArraysInstanced, "mfc2", .needs = NEEDS(INSTANCES)) \
    DRAW_ROUTE(X, ELEMENTS_INSTANCED, DrawElementsInstanced, "mcto2", .needs = NEEDS(INSTANCES), \
      .simpler = {DRAW_ELEMENTS, DRAW_INSTANCED}) \
    DRAW_ROUTE(X, BASE_VERTEX, DrawElementsBaseVertex, "mctnf", .needs = NEEDS(BASE_VERTEX), \
      .simpler = {DRAW_ELEMENTS}) \
    DRAW_ROUTE(X, RANGE_BASE_VERTEX, DrawRangeElementsBaseVertex, "m0lctnf", \
      .needs = NEEDS(BASE_VERTEX), .simpler = {DRAW_RANGE, DRAW_BASE_VERTEX}) \
    DRAW_ROUTE(X, INSTANCED_BASE_VERTEX, DrawElementsInstancedBaseVertex, "mctn1f", \
      .needs = NEEDS(INSTANCES, BASE_VERTEX), .simpler = {DRAW_ELEMENTS_INSTANCED, DRAW_BASE_VERTEX}) \
    DRAW_ROUTE(X, BASE_INSTANCE, DrawArraysInstancedBaseInstance, "mfc11", \
      .needs = NEEDS(INSTANCES, BASE_VERTEX, BASE_INSTANCE), .simpler = {DRAW_INSTANCED}) \
    DRAW_ROUTE(X, ELEMENTS_BASE_INSTANCE, DrawElementsInstancedBaseInstance, "mcto11", \
      .needs = NEEDS(INSTANCES, BASE_VERTEX, BASE_INSTANCE), .simpler = {DRAW_ELEMENTS_INSTANCED, DRAW_BASE_INSTANCE}) \
    DRAW_ROUTE(X, BOTH_BASES, DrawElementsInstancedBaseVertexBaseInstance, "mctn1f1", \
      .needs = NEEDS(INSTANCES, BASE_VERTEX, BASE_INSTANCE), .simpler = {DRAW_ELEMENTS_BASE_INSTANCE, DRAW_BASE_VERTEX}) \
    DRAW_ROUTE(X, MULTI, MultiDrawArrays, "mFC2", .needs = NEEDS(DESKTOP)) \
    DRAW_ROUTE(X, MULTI_ELEMENTS, MultiDrawElements, "mCtO2", .needs = NEEDS(DESKTOP), \
      .simpler = {DRAW_MULTI, DRAW_ELEMENTS}) \
    DRAW_ROUTE(X, MULTI_BASE_VERTEX, MultiDrawElementsBaseVertex, "mCtN2F", .needs = NEEDS(DESKTOP, BASE_VERTEX), \
      .simpler = {DRAW_MULTI_ELEMENTS, DRAW_BASE_VERTEX}) \
    DRAW_ROUTE(X, INDIRECT, DrawArraysIndirect, "mi", .needs = NEEDS(INDIRECT)) \
    DRAW_ROUTE(X, ELEMENTS_INDIRECT, DrawElementsIndirect, "mti", .needs = NEEDS(INDIRECT), \
      .simpler = {DRAW_INDIRECT, DRAW_ELEMENTS}) \
    DRAW_ROUTE(X, MULTI_INDIRECT, MultiDrawArraysIndirect, "mI2s", \
      .needs = NEEDS(INDIRECT, MULTI_INDIRECT), .simpler = {DRAW_INDIRECT, DRAW_MULTI}) \
    DRAW_ROUTE(X, MULTI_ELEMENTS_INDIRECT, MultiDrawElementsIndirect, "mtI2s", \
      .needs = NEEDS(INDIRECT, MULTI_INDIRECT), .simpler = {DRAW_MULTI_INDIRECT, DRAW_ELEMENTS_INDIRECT}) \
    X(DRAW, DISPATCH_INDIRECT, computes, (FN_glDispatchComputeIndirect, "i", nullptr), \
      .needs = NEEDS(COMPUTE)) \
    X(DRAW, IMMEDIATE, few_vertices, (FN_glBegin, "m", add_attributes), .needs = NEEDS(COMPAT)) \
    X(DRAW, ARRAY_ELEMENTS, few_vertices, (FN_glBegin, "m", add_element), .needs = NEEDS(COMPAT), \
      .simpler = {DRAW_IMMEDIATE})

/* gl/routes/program.c */
#define PROGRAM_ROUTES(X) \
    X(PROGRAM, RELINKED, draws, (link_decoy, relink_twice), ) \
    X(PROGRAM, RECREATED, draws, (link_decoy, recreate), ) \
    X(PROGRAM, DELETED, keeps_its_program, (link_at_once, delete_program), ) \
    X(PROGRAM, BINARY, draws, (link_and_reload, nullptr), .needs = NEEDS(PROGRAM_BINARY)) \
    X(PROGRAM, BINARY_OF_USED, draws, (link_retrievable, reload), .needs = NEEDS(PROGRAM_BINARY), \
      .simpler = {PROGRAM_BINARY}) \
    X(PROGRAM, PIPELINE, two_stages, (link_at_once, nullptr), .needs = NEEDS(SEPARATE_PROGRAMS), \
      .excludes = KIND_BIT(STAGES), .facts = IN_PIPELINE) \
    X(PROGRAM, PIPELINE_RELINKED, two_stages, (link_decoy, relink), \
      .needs = NEEDS(SEPARATE_PROGRAMS), .excludes = KIND_BIT(STAGES), .facts = IN_PIPELINE, \
      .simpler = {PROGRAM_PIPELINE, PROGRAM_RELINKED}) \
    X(PROGRAM, PIPELINE_RELINKED_UNBOUND, two_stages, (link_decoy, relink_unbound), \
      .needs = NEEDS(SEPARATE_PROGRAMS), .excludes = KIND_BIT(STAGES), .facts = IN_PIPELINE, \
      .simpler = {PROGRAM_PIPELINE_RELINKED}) \
    X(PROGRAM, PIPELINE_SWAPPED, two_stages, (link_at_once, swap_stages), \
      .needs = NEEDS(SEPARATE_PROGRAMS), .excludes = KIND_BIT(STAGES), \
      .facts = IN_PIPELINE | FEW_CASES, .simpler = {PROGRAM_PIPELINE}) \
    X(PROGRAM, PIPELINE_OVERRIDDEN, two_stages, (link_at_once, override_pipeline), \
      .needs = NEEDS(SEPARATE_PROGRAMS), .excludes = KIND_BIT(STAGES), \
      .facts = IN_PIPELINE | FEW_CASES, .simpler = {PROGRAM_PIPELINE})

/* gl/routes/uniforms.c */
#define UNIFORMS_ROUTES(X) \
    X(UNIFORMS, VECTOR, any, (.vectors = true), ) \
    X(UNIFORMS, BY_ELEMENT, any, (.by_element = true), ) \
    X(UNIFORMS, DIRECT, any, (.by_name = true), .needs = NEEDS(SEPARATE_PROGRAMS)) \
    X(UNIFORMS, LAYOUT_BINDING, can_declare_units, (.by_name = false), \
      .needs = NEEDS(BINDING_LAYOUT), .facts = DECLARES_BINDINGS) \
    X(UNIFORMS, READ_BACK, all_active, (.vectors = true, .by_element = true, .reads_back = true), \
      .excludes = KIND_BIT(VALUES) | KIND_BIT(OPERANDS), .facts = UNPORTABLE, \
      .simpler = {UNIFORMS_BY_ELEMENT}) \
    X(UNIFORMS, OVERLONG, any, (.vectors = true, .overlong = true), .excludes = KIND_BIT(VALUES), \
      .facts = FEW_CASES, .simpler = {UNIFORMS_VECTOR}) \
    X(UNIFORMS, NEARLY_SAME, raises_no_error, (.vectors = true, .after_near_copy = true), \
      .excludes = KIND_BIT(VALUES), .facts = FEW_CASES, .simpler = {UNIFORMS_VECTOR}) \
    X(UNIFORMS, LISTED, any, (.by_element = true, .found_in = ACTIVE_UNIFORM_LIST), \
      .facts = UNPORTABLE | FEW_CASES, .simpler = {UNIFORMS_BY_ELEMENT}) \
    X(UNIFORMS, RESOURCES, any, (.by_element = true, .found_in = RESOURCE_LIST), \
      .needs = NEEDS(INTERFACE_QUERY), .facts = UNPORTABLE | FEW_CASES, .simpler = {UNIFORMS_LISTED})

/* How plain uniforms get their numbers: gl/routes/uniforms.c, with declarations in gl/glsl/block.c */
#define VALUES_ROUTES(X) \
    X(VALUES, SCALARS, plain_uniforms, (set_by_scalars), ) \
    X(VALUES, INITIALIZERS, plain_uniforms, (set_by_vectors), .needs = NEEDS(DESKTOP), \
      .facts = INITIALIZES | UNPORTABLE) \
    X(VALUES, CONSTANTS, stored_once, (nullptr), .facts = INITIALIZES | MAKES_NO_CALL) \
    X(VALUES, ATTRIBUTES, few_columns, (set_attribute), .needs = NEEDS(MODERN), \
      .excludes = KIND_BIT(CONTEXT) | KIND_BIT(STAGES) | KIND_BIT(MEMBER_PRECISION), \
      .facts = UNPORTABLE)

/* How a block gets its data: gl/routes/block.c */
#define RARE_BUFFER_ROUTE(X, name, write, ...) \
    X(BUFFER, name, known_layout, (write, bind_whole_buffer, ONE_SET), .facts = FEW_CASES, __VA_ARGS__)
#define BUFFER_ROUTES(X) \
    X(BUFFER, ORPHANED, known_layout, (write_orphaned, bind_whole_buffer, ONE_SET), ) \
    X(BUFFER, MAPPED, known_layout, (write_by_map, bind_whole_buffer, ONE_SET), ) \
    X(BUFFER, MAPPED_INVALIDATED, known_layout, (write_invalidated, bind_whole_buffer, ONE_SET), \
      .simpler = {BUFFER_MAPPED}) \
    X(BUFFER, COPIED, known_layout, (write_by_copy, bind_whole_buffer, ONE_SET), \
      .needs = NEEDS(COPY_BUFFER)) \
    X(BUFFER, DIRECT, known_layout, (write_by_name, bind_whole_buffer, ONE_SET), \
      .needs = NEEDS(DIRECT_STATE_ACCESS)) \
    X(BUFFER, RECREATED, known_layout, (write_recreated, bind_whole_buffer, ONE_SET), ) \
    X(BUFFER, MAPPED_IN_PARTS, known_layout, (write_in_parts, bind_whole_buffer, ONE_SET), \
      .simpler = {BUFFER_MAPPED}) \
    X(BUFFER, DIRECT_COPY, known_layout, (write_by_named_copy, bind_whole_buffer, ONE_SET), \
      .needs = NEEDS(DIRECT_STATE_ACCESS), .simpler = {BUFFER_COPIED, BUFFER_DIRECT}) \
    X(BUFFER, CLEARED, known_layout, (write_by_clears, bind_whole_buffer, ONE_SET), \
      .needs = NEEDS(CLEAR_BUFFER)) \
    X(BUFFER, IMMUTABLE, known_layout, (write_immutable, bind_whole_buffer, ONE_SET), \
      .needs = NEEDS(BUFFER_STORAGE)) \
    RARE_BUFFER_ROUTE(X, RESPECIFIED, write_respecified, ) \
    RARE_BUFFER_ROUTE(X, IN_PIECES, write_in_pieces, ) \
    RARE_BUFFER_ROUTE(X, COPIED_WITHIN, write_by_inner_copies, .needs = NEEDS(COPY_BUFFER), \
      .simpler = {BUFFER_COPIED}) \
    RARE_BUFFER_ROUTE(X, INVALIDATED, write_after_invalidating, .needs = NEEDS(DESKTOP, INVALIDATE), \
      .simpler = {BUFFER_IN_PIECES}) \
    RARE_BUFFER_ROUTE(X, MAPPED_WHOLE, write_by_whole_map, .needs = NEEDS(DESKTOP), \
      .simpler = {BUFFER_MAPPED}) \
    RARE_BUFFER_ROUTE(X, PERSISTENT, write_by_lasting_map, .needs = NEEDS(BUFFER_STORAGE), \
      .simpler = {BUFFER_IMMUTABLE, BUFFER_MAPPED}) \
    RARE_BUFFER_ROUTE(X, DIRECT_MAP, write_by_named_map, \
      .needs = NEEDS(DIRECT_STATE_ACCESS, BUFFER_STORAGE), .simpler = {BUFFER_MAPPED_IN_PARTS}) \
    RARE_BUFFER_ROUTE(X, DIRECT_CLEAR, write_by_clears, \
      .needs = NEEDS(DIRECT_STATE_ACCESS, CLEAR_BUFFER), .simpler = {BUFFER_CLEARED}) \
    X(BUFFER, BASE, known_layout, (write_own_buffer, bind_own_buffer, BOTH_SETS), ) \
    X(BUFFER, RANGE, known_layout, (write_own_range, bind_range, BOTH_SETS), \
      .simpler = {BUFFER_BASE}) \
    X(BUFFER, MULTI_BIND, known_layout, (write_own_range, bind_many_ranges, BOTH_SETS), \
      .needs = NEEDS(MULTI_BIND), .simpler = {BUFFER_RANGE}) \
    X(BUFFER, BLOCK_BINDING, can_rebind_block, (write_own_binding, rebind_block, BOTH_SETS), \
      .facts = REBINDS_BLOCK | UNPORTABLE) \
    X(BUFFER, AMONG_BASES, can_rebind_block, (write_own_buffer, bind_among_bases, BOTH_SETS), \
      .needs = NEEDS(MULTI_BIND), .simpler = {BUFFER_BASE, BUFFER_BLOCK_BINDING}, \
      .facts = REBINDS_BLOCK | UNPORTABLE) \
    X(BUFFER, AMONG_RANGES, can_rebind_block, (write_own_range, bind_among_ranges, BOTH_SETS), \
      .needs = NEEDS(MULTI_BIND), .simpler = {BUFFER_MULTI_BIND, BUFFER_BLOCK_BINDING}, \
      .facts = REBINDS_BLOCK | UNPORTABLE)

/* Who else reads the block's buffer: gl/routes/block.c */
#define READER_ROUTES(X) \
    X(READER, OTHER_ORDER, has_twin_program, (other_order_source), \
      .excludes = KIND_BIT(PROGRAM) | KIND_BIT(CONTEXT), .facts = UNPORTABLE)

/* gl/routes/recording.c */
#define RECORDING_ROUTES(X) \
    X(RECORDING, DISPLAY_LIST, raises_no_error, (.lists = LISTS_CALLED, .last_calls = compile_decoy_list), \
      .needs = NEEDS(COMPAT), .excludes = LISTED_ROUTES) \
    X(RECORDING, COMPILE_AND_EXECUTE, raises_no_error, (.lists = LISTS_EXECUTED), \
      .needs = NEEDS(COMPAT), .excludes = LISTED_ROUTES, .simpler = {RECORDING_DISPLAY_LIST}) \
    X(RECORDING, PUSH_ATTRIB, any, (.decoy_draw = draw_with_pushed_state), .needs = NEEDS(COMPAT)) \
    X(RECORDING, PUSH_EACH, raises_no_error, (.decoy_draw = push_each_change), .needs = NEEDS(COMPAT), \
      .facts = FEW_CASES, .simpler = {RECORDING_PUSH_ATTRIB})

/* gl/routes/objects.c */
#define CONTEXT_ROUTES(X) \
    X(CONTEXT, SHARED, raises_no_error, (.by_fence = false), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(BUFFER)) \
    X(CONTEXT, SHARED_FENCE, raises_no_error, (.by_fence = true), .needs = NEEDS(SYNC), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(BUFFER), .simpler = {CONTEXT_SHARED}) \
    X(CONTEXT, SHARED_UNIFORMS, raises_no_error, (.by_fence = false), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(BUFFER) | BEYOND_UNIFORMS, .facts = SHARES_UNIFORMS, \
      .simpler = {CONTEXT_SHARED_FENCE}) \
    X(CONTEXT, SHARED_DELETIONS, raises_no_error, (.by_fence = false), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(BUFFER), .facts = FEW_CASES, .simpler = {CONTEXT_SHARED}) \
    X(CONTEXT, SHARED_DRAWS, draws_plain_probes, (.by_fence = false), \
      .excludes = KIND_BIT(DATA) | KIND_BIT(DRAW) | BEYOND_UNIFORMS, \
      .facts = SHARES_UNIFORMS | FEW_CASES, .simpler = {CONTEXT_SHARED_UNIFORMS})

/* gl/routes/fixed.c */
#define LANGUAGE_ROUTES(X) \
    X(LANGUAGE, FIXED_FUNCTION, fixed_function_lookups, (switch_texturing, set_environment), \
      .needs = NEEDS(COMPAT), .excludes = GLSL_ROUTES) \
    X(LANGUAGE, COMBINER, combined_lookups, (switch_texturing, set_combiner), .needs = NEEDS(COMPAT), \
      .excludes = GLSL_ROUTES, .facts = FEW_CASES, .simpler = {LANGUAGE_FIXED_FUNCTION}) \
    X(LANGUAGE, ASSEMBLY, assembly_lookups, (switch_assembly, bind_assembly_programs), \
      .needs = NEEDS(FRAGMENT_PROGRAM_SHADOW), .excludes = GLSL_ROUTES) \
    X(LANGUAGE, VERTEX_PROGRAM, assembly_probes, (switch_assembly, bind_assembly_programs), \
      .needs = NEEDS(FRAGMENT_PROGRAM_SHADOW, VERTEX_PROGRAM), .excludes = GLSL_ROUTES, \
      .facts = FEW_CASES, .simpler = {LANGUAGE_ASSEMBLY}) \
    ASSEMBLY_ROUTE(X, ASSEMBLY_SWIZZLED) ASSEMBLY_ROUTE(X, ASSEMBLY_COMPUTED) \
    ASSEMBLY_ROUTE(X, ASSEMBLY_REPLACED) \
    X(LANGUAGE, FRAGMENT_SHADER, few_fragment_shaders, (nullptr, use_fragment_shader), \
      .needs = NEEDS(COMPAT), .excludes = GLSL_ROUTES, .facts = FEW_CASES) \
    X(LANGUAGE, VERTEX_SHADER, few_vertex_shaders, (switch_texturing, use_vertex_shader), \
      .needs = NEEDS(COMPAT), .excludes = GLSL_ROUTES, .facts = FEW_CASES, \
      .simpler = {LANGUAGE_FIXED_FUNCTION})
#define ASSEMBLY_ROUTE(X, name) \
    X(LANGUAGE, name, assembly_lookups, (switch_assembly, bind_assembly_programs), \
      .needs = NEEDS(FRAGMENT_PROGRAM_SHADOW), .excludes = GLSL_ROUTES, .facts = FEW_CASES, \
      .simpler = {LANGUAGE_ASSEMBLY})

/* A declaration in gl/glsl/matrices.c, and calls in gl/routes/uniforms.c */
#define LIGHT_MATRIX_ROUTES(X) \
    X(LIGHT_MATRIX, CONSTRUCTOR, one_light_matrix, (declare_constant, nullptr), \
      .facts = MAKES_NO_CALL) \
    X(LIGHT_MATRIX, ATTRIBUTE, has_vertices, (nullptr, send_attribute), \
      .excludes = KIND_BIT(BIAS_MATRIX), .facts = AS_ATTRIBUTE) \
    X(LIGHT_MATRIX, PER_INSTANCE, has_vertices, (nullptr, send_per_instance), \
      .needs = NEEDS(MODERN, VERSION_3_3), .facts = AS_ATTRIBUTE | FEW_CASES, \
      .excludes = KIND_BIT(BIAS_MATRIX) | KIND_BIT(DRAW) | KIND_BIT(CONTEXT), \
      .simpler = {LIGHT_MATRIX_ATTRIBUTE})
#define BIAS_MATRIX_ROUTES(X) \
    X(BIAS_MATRIX, CONSTRUCTOR, one_bias_matrix, (declare_constant, nullptr), .facts = MAKES_NO_CALL) \
    X(BIAS_MATRIX, ATTRIBUTE, has_vertices, (nullptr, send_attribute), .facts = AS_ATTRIBUTE)

/* How the matrices get onto a stack, by default that of unit 0: gl/routes/stacks.c */
#define STACK_ROUTE(X, name, condition, code, excluded, ...) \
    X(TEXTURE_MATRIX, name, condition, code, .needs = NEEDS(COMPAT), \
      .excludes = MATRIX_ROUTES | (excluded), __VA_ARGS__)
#define TEXTURE_MATRIX_ROUTES(X) \
    STACK_ROUTE(X, LOAD, loads_matrices, (.multiplies = false), 0, ) \
    STACK_ROUTE(X, MULTIPLY, loads_matrices, (.multiplies = true), 0, .simpler = {TEXTURE_MATRIX_LOAD}) \
    STACK_ROUTE(X, POPPED, can_push, (.popped = true), 0, .simpler = {TEXTURE_MATRIX_LOAD}) \
    STACK_ROUTE(X, OBJECT_LINEAR, generates_coordinates, (.multiplies = false), \
      KIND_BIT(MATRIX_STATE) | KIND_BIT(MATRIX_FORM), .simpler = {TEXTURE_MATRIX_LOAD}) \
    STACK_ROUTE(X, EYE_LINEAR, generates_coordinates, (.multiplies = false), \
      KIND_BIT(MATRIX_STATE) | KIND_BIT(MATRIX_FORM), .simpler = {TEXTURE_MATRIX_OBJECT_LINEAR}) \
    STACK_ROUTE(X, PARTLY_GENERATED, generates_coordinates, (.multiplies = false), \
      KIND_BIT(MATRIX_STATE) | KIND_BIT(MATRIX_FORM), .facts = FEW_CASES, \
      .simpler = {TEXTURE_MATRIX_EYE_LINEAR}) \
    STACK_ROUTE(X, PUSHED, can_push, (.pushed = true), KIND_BIT(RECORDING), \
      .facts = FEW_CASES, .simpler = {TEXTURE_MATRIX_LOAD}) \
    STACK_ROUTE(X, DOUBLES, loads_matrices, (.doubles = true), 0, .facts = FEW_CASES, \
      .simpler = {TEXTURE_MATRIX_LOAD}) \
    STACK_ROUTE(X, COMPOSED, tame_matrices, (.multiplies = true, .composes = true), 0, \
      .facts = FEW_CASES, .simpler = {TEXTURE_MATRIX_MULTIPLY}) \
    STACK_ROUTE(X, COMPOSED_DOUBLES, tame_matrices, (.multiplies = true, .composes = true, .doubles = true), 0, \
      .facts = FEW_CASES, .simpler = {TEXTURE_MATRIX_COMPOSED, TEXTURE_MATRIX_DOUBLES})

/* What state holds bias * light. The code has how and where it is stored, for
 * gl/routes/built_in_state.c, and its names in GLSL and in assembly, for gl/glsl/matrices.c */
#define STACK_STATE(X, name, condition, code, ...) \
    X(MATRIX_STATE, name, condition, code, .needs = NEEDS(COMPAT), .excludes = MATRIX_ROUTES, __VA_ARGS__)
#define OTHER_STATE(X, name, condition, code, excluded) \
    X(MATRIX_STATE, name, condition, code, .needs = NEEDS(COMPAT), \
      .excludes = MATRIX_ROUTES | KIND_BIT(MATRIX_FORM) | (excluded))
#define ROWS_IN(before, a, b, c, d, after) \
    before #a after ", " before #b after ", " before #c after ", " before #d after
#define OF_ROWS(...) "transpose(mat4(" ROWS_IN(__VA_ARGS__) "))"
#define MATRIX_STATE_ROUTES(X) \
    STACK_STATE(X, OTHER_UNIT, own_vertices, (store_in_stack, 1, "gl_TextureMatrix%s[1]", "state.matrix.texture[1]"), ) \
    STACK_STATE(X, UNIT_BY_UNIFORM, glsl_points, (store_in_stack, 1, "gl_TextureMatrix%s[int(zero == 0)]", nullptr), \
      .facts = READS_ZERO, .simpler = {MATRIX_STATE_OTHER_UNIT}) \
    STACK_STATE(X, MODELVIEW, own_vertices, (store_in_stack, MODELVIEW_STACK, "gl_ModelViewMatrix%s", "state.matrix.modelview"), ) \
    STACK_STATE(X, PROJECTION, own_vertices, (store_in_stack, PROJECTION_STACK, "gl_ProjectionMatrix%s", "state.matrix.projection"), ) \
    STACK_STATE(X, MVP, own_vertices, (store_in_both, 0, "gl_ModelViewProjectionMatrix%s", "state.matrix.mvp"), ) \
    STACK_STATE(X, PROGRAM_MATRIX, in_assembly, (store_in_stack, PROGRAM_STACK, nullptr, "state.matrix.program[2]"), ) \
    OTHER_STATE(X, FTRANSFORM, glsl_picture, (store_in_both, 0, nullptr, nullptr), KIND_BIT(PROGRAM)) \
    OTHER_STATE(X, NORMAL_MATRIX, tame_in_glsl, (store_with_normal_matrix, 0, "gl_TextureMatrix[0] * mat4(gl_NormalMatrix)", nullptr), 0) \
    OTHER_STATE(X, DEPTH_RANGE, tame_without_passes, (store_with_depth_range, 0, \
      "gl_TextureMatrix[0] * mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, gl_DepthRange.diff, 0,\n" \
      "    0, 0, gl_DepthRange.near, gl_DepthRange.far)", nullptr), KIND_BIT(DATA) | KIND_BIT(BYSTANDER)) \
    OTHER_STATE(X, OBJECT_PLANES, own_vertices, (store_object_planes, 1, OF_ROWS("gl_ObjectPlane", S, T, R, Q, "[1]"), \
      ROWS_IN("state.texgen[1].object.", s, t, r, q, "")), 0) \
    OTHER_STATE(X, EYE_PLANES, tame_in_vertices, (store_eye_planes, 1, OF_ROWS("gl_EyePlane", S, T, R, Q, "[1]"), \
      ROWS_IN("state.texgen[1].eye.", s, t, r, q, "")), 0) \
    OTHER_STATE(X, CLIP_PLANES, tame_in_vertices, (store_clip_planes, 0, OF_ROWS("gl_ClipPlane[", 1, 2, 3, 5, "]"), \
      ROWS_IN("state.clip[", 1, 2, 3, 5, "].plane")), 0) \
    OTHER_STATE(X, LIGHT_POSITIONS, tame_in_vertices, (store_light_positions, 0, OF_ROWS("gl_LightSource[", 1, 2, 3, 7, "].position"), \
      ROWS_IN("state.light[", 1, 2, 3, 7, "].position")), 0) \
    OTHER_STATE(X, COORDINATES, glsl_vertices, (store_coordinates, 0, OF_ROWS("gl_MultiTexCoord", 0, 1, 2, 3, ""), nullptr), \
      KIND_BIT(STAGES)) \
    OTHER_STATE(X, ENV_PARAMETERS, in_assembly, (store_env_parameters, 0, nullptr, "program.env[1..4]"), 0) \
    OTHER_STATE(X, LOCAL_PARAMETERS, in_assembly, (nullptr, 0, nullptr, "program.local[1..4]"), 0)

/* In which form a stack's matrix is read: gl/glsl/matrices.c */
#define MATRIX_FORM_ROUTES(X) \
    X(MATRIX_FORM, TRANSPOSE, reads_stack, ("Transpose", ".transpose", true), .needs = NEEDS(COMPAT), \
      .excludes = MATRIX_ROUTES) \
    X(MATRIX_FORM, INVERSE, reads_tame_stack, ("Inverse", ".inverse", false), .needs = NEEDS(COMPAT), \
      .excludes = MATRIX_ROUTES) \
    X(MATRIX_FORM, INVERSE_TRANSPOSE, reads_tame_stack, ("InverseTranspose", ".invtrans", true), \
      .needs = NEEDS(COMPAT), .excludes = MATRIX_ROUTES, \
      .simpler = {MATRIX_FORM_INVERSE, MATRIX_FORM_TRANSPOSE})

/* What holds the samplers: gl/glsl/samplers.c */
#define HOLDER_ROUTES(X) \
    X(HOLDER, ARRAY, samplers_alike, (declare_array, "maps[%d]", write_uniform_name), \
      .facts = INDEXED) \
    X(HOLDER, ARRAY_BY_UNIFORM, samplers_alike, (declare_array, "maps[%d]", write_hidden_element), \
      .needs = NEEDS(GPU_SHADER5), .facts = INDEXED | INDEX_VARIES | READS_ZERO, \
      .simpler = {HOLDER_ARRAY}) \
    X(HOLDER, ARRAY_BY_LOOP, samplers_alike, (declare_array, "maps[%d]", write_uniform_name), \
      .needs = NEEDS(SAMPLER_LOOP_INDEX), \
      .facts = INDEXED | INDEX_VARIES | READS_ZERO | LOOPS_OVER_SAMPLERS, \
      .simpler = {HOLDER_ARRAY_BY_UNIFORM}) \
    X(HOLDER, GRID, samplers_alike, (declare_grid, "maps[%d][%d]", write_uniform_name), \
      .needs = NEEDS(ARRAYS_OF_ARRAYS), .facts = INDEXED | IN_PAIRS, .simpler = {HOLDER_ARRAY}) \
    X(HOLDER, GRID_BY_UNIFORM, samplers_alike, (declare_grid, "maps[%d][%d]", write_hidden_pair), \
      .needs = NEEDS(ARRAYS_OF_ARRAYS, GPU_SHADER5), \
      .facts = INDEXED | IN_PAIRS | INDEX_VARIES | READS_ZERO, \
      .simpler = {HOLDER_ARRAY_BY_LOOP, HOLDER_GRID}) \
    X(HOLDER, STRUCT, any, (declare_struct, "lamp.map%d", write_uniform_name), .facts = IN_STRUCT, \
      .simpler = {HOLDER_ARRAY}) \
    X(HOLDER, STRUCT_ARRAY, samplers_alike, (declare_struct_array, "lamps[%d].map", write_uniform_name), \
      .facts = IN_STRUCT | INDEXED, .simpler = {HOLDER_STRUCT}) \
    X(HOLDER, NESTED, samplers_alike, (declare_nested, "lamps[%d].shade.maps[%d]", write_uniform_name), \
      .facts = IN_STRUCT | INDEXED | IN_PAIRS, .simpler = {HOLDER_STRUCT_ARRAY}) \
    X(HOLDER, AMONG_NUMBERS, samplers_alike, (declare_among_numbers, "lamps[%d].side%d.map", write_uniform_name), \
      .needs = NEEDS(BEYOND_ES2), .facts = IN_STRUCT | INDEXED | IN_PAIRS | UNPORTABLE, \
      .simpler = {HOLDER_NESTED, HOLDER_STRUCT_PAIRS}) \
    X(HOLDER, PARAMETER, any, (declare_each, "map%d", write_uniform_name), \
      .facts = PASSES_SAMPLERS) \
    X(HOLDER, STRUCT_PAIRS, samplers_alike, (declare_struct_pairs, "lamps[%d].map%d", write_uniform_name), \
      .facts = IN_STRUCT | INDEXED | IN_PAIRS, .simpler = {HOLDER_STRUCT_ARRAY}) \
    X(HOLDER, STRUCT_BY_UNIFORM, samplers_alike, (declare_struct_pairs, "lamps[%d].map%d", write_hidden_struct), \
      .needs = NEEDS(GPU_SHADER5), .facts = IN_STRUCT | INDEXED | IN_PAIRS | INDEX_VARIES | READS_ZERO, \
      .simpler = {HOLDER_STRUCT_PAIRS, HOLDER_ARRAY_BY_UNIFORM}) \
    X(HOLDER, ELEMENT_PARAMETER, samplers_alike, (declare_array, "maps[%d]", write_hidden_element), \
      .needs = NEEDS(GPU_SHADER5), .facts = INDEXED | INDEX_VARIES | READS_ZERO | PASSES_SAMPLERS, \
      .simpler = {HOLDER_PARAMETER, HOLDER_ARRAY_BY_UNIFORM}) \
    X(HOLDER, ARRAY_PARAMETER, samplers_alike, (declare_array, "maps[%d]", write_uniform_name), \
      .facts = INDEXED | PASSES_SAMPLERS, .simpler = {HOLDER_PARAMETER, HOLDER_ARRAY}) \
    X(HOLDER, STRUCT_PARAMETER, samplers_alike, (declare_struct_pairs, "lamps[%d].map%d", write_uniform_name), \
      .facts = IN_STRUCT | INDEXED | IN_PAIRS | PASSES_SAMPLERS, \
      .simpler = {HOLDER_PARAMETER, HOLDER_STRUCT_PAIRS})

/* gl/glsl/samplers.c */
#define PRECISION_ROUTES(X) \
    X(PRECISION, MEDIUMP, only_compares, (.qualifier = "mediump "), .needs = NEEDS(ES)) \
    X(PRECISION, LOWP, only_compares, (.qualifier = "lowp "), .needs = NEEDS(ES), \
      .simpler = {PRECISION_MEDIUMP}) \
    X(PRECISION, STATEMENT, only_compares, (.qualifier = "", .stated = true), .needs = NEEDS(ES), \
      .simpler = {PRECISION_LOWP}) \
    X(PRECISION, DEFAULT, only_compares, (.qualifier = ""), .needs = NEEDS(ES2), \
      .simpler = {PRECISION_STATEMENT})

/* gl/glsl/flow.c */
#define FLOW_ROUTES(X) \
    X(FLOW, BRANCH, may_diverge, (write_branches, nullptr), .facts = DIVERGES) \
    X(FLOW, LOOP, has_probes, (write_counted_loop, nullptr), ) \
    X(FLOW, LOOP_BY_UNIFORM, has_probes, (write_uniform_loop, nullptr), .needs = NEEDS(BEYOND_ES2), \
      .facts = READS_ZERO, .simpler = {FLOW_LOOP}) \
    X(FLOW, LOOP_BY_FRAGMENT, may_diverge, (write_fragment_loop, nullptr), \
      .needs = NEEDS(BEYOND_ES2), .facts = DIVERGES, \
      .simpler = {FLOW_LOOP_BY_UNIFORM, FLOW_BRANCH}) \
    X(FLOW, LOOP_WITH_BREAK, may_diverge, (write_loop_with_break, nullptr), .facts = DIVERGES, \
      .simpler = {FLOW_LOOP_BY_FRAGMENT}) \
    X(FLOW, HELPER, has_probes, (write_helper_calls, declare_helper), ) \
    X(FLOW, SWITCH, may_diverge, (write_switch, nullptr), .needs = NEEDS(MODERN), .facts = DIVERGES, \
      .simpler = {FLOW_LOOP_WITH_CONTINUE}) \
    X(FLOW, LOOP_WITH_CONTINUE, may_diverge, (write_loop_with_continue, nullptr), \
      .needs = NEEDS(BEYOND_ES2), .facts = DIVERGES, .simpler = {FLOW_LOOP_WITH_BREAK}) \
    X(FLOW, EARLY_RETURN, may_diverge, (write_search_call, declare_search), .facts = DIVERGES, \
      .simpler = {FLOW_LOOP_WITH_BREAK, FLOW_HELPER}) \
    X(FLOW, SHORT_CIRCUIT, may_diverge, (write_short_circuits, declare_predicate), .facts = DIVERGES, \
      .simpler = {FLOW_BRANCH, FLOW_HELPER}) \
    X(FLOW, SUBROUTINE, has_probes, (write_subroutine_call, declare_subroutines), \
      .needs = NEEDS(SUBROUTINES), .excludes = KIND_BIT(STAGES), .facts = UNPORTABLE, \
      .simpler = {FLOW_HELPER})

/* gl/glsl/calls.c */
#define LITERAL(X, name, code, also, ...) \
    X(OPERANDS, name, few_literals, (code), .excludes = KIND_BIT(PRECISION) | KIND_BIT(TWINS), \
      .facts = LITERAL_OPERANDS | (also), __VA_ARGS__)
#define LITERAL_OPERANDS_ROUTES(X) \
    LITERAL(X, LITERALS, .as_expression = false, 0, ) \
    LITERAL(X, CONSTANTS, .as_expression = true, LITERAL_REFERENCE, .simpler = {OPERANDS_LITERALS}) \
    LITERAL(X, ALL_LITERALS, .as_expression = false, LITERAL_REFERENCE | LITERAL_COORDINATES, \
      .simpler = {OPERANDS_CONSTANTS}) \
    LITERAL(X, INTEGERS, .as_integer = true, 0, .needs = NEEDS(DESKTOP), .simpler = {OPERANDS_LITERALS}) \
    LITERAL(X, UNIFORMS, .from_uniform = true, LITERAL_REFERENCE | READS_ZERO, .simpler = {OPERANDS_LITERALS})
/* gl/glsl/arguments.c */
#define HELD_APART (KIND_BIT(HOLDER) | KIND_BIT(TWINS))
#define HELD_OPERANDS_ROUTES(X) \
    X(OPERANDS, SWIZZLED, any, (hold_swizzled), .excludes = HELD_APART) \
    X(OPERANDS, MEMBERS, any, (hold_in_struct), .excludes = HELD_APART) \
    X(OPERANDS, ELEMENTS, any, (hold_in_array), .excludes = HELD_APART) \
    X(OPERANDS, ELEMENTS_BY_UNIFORM, has_probes, (hold_under_uniform_index), \
      .needs = NEEDS(BEYOND_ES2), .excludes = HELD_APART | KIND_BIT(FLOW), .facts = READS_ZERO, \
      .simpler = {OPERANDS_ELEMENTS}) \
    X(OPERANDS, COMPONENTS_BY_UNIFORM, has_probes, (hold_in_components), \
      .needs = NEEDS(BEYOND_ES2), .excludes = HELD_APART | KIND_BIT(FLOW), .facts = READS_ZERO, \
      .simpler = {OPERANDS_ELEMENTS_BY_UNIFORM}) \
    X(OPERANDS, NEGATED, has_probes, (hold_negated), .excludes = HELD_APART, .facts = READS_ZERO) \
    X(OPERANDS, SIDE_EFFECTS, only_compares, (hold_under_counter), .needs = NEEDS(BEYOND_ES2), \
      .excludes = HELD_APART, .simpler = {OPERANDS_ELEMENTS_BY_UNIFORM})
#define OPERANDS_ROUTES(X) LITERAL_OPERANDS_ROUTES(X) HELD_OPERANDS_ROUTES(X)

/* gl/glsl/calls.c */
#define TWINS_ROUTES(X) \
    X(TWINS, BEFORE, few_lookups, (call_after_twins), ) \
    X(TWINS, AFTER, few_lookups, (call_before_twins), .facts = TWINS_FOLLOW, \
      .simpler = {TWINS_BEFORE})

/* gl/glsl/glsl.c */
#define STAGES_ROUTES(X) \
    X(STAGES, BOTH, probes_in_two_stages, (every_stage), ) \
    X(STAGES, IDLE_NEIGHBOUR, probes_in_two_stages, (own_stage), .needs = NEEDS(BEYOND_ES2), \
      .facts = READS_ZERO | UNPORTABLE | FEW_CASES)

/* How P leaves the vertex shader: gl/glsl/varyings.c */
#define VARYING(X, name, condition, code, also, ...) \
    X(VARYINGS, name, condition, (code), .facts = UNPORTABLE | (also), \
      .excludes = KIND_BIT(PROGRAM) | KIND_BIT(VALUES) | MATRIX_ROUTES, __VA_ARGS__)
#define VARYINGS_ROUTES(X) \
    VARYING(X, ARRAY, fragment_probes, in_array, 0, ) \
    VARYING(X, ARRAY_BY_UNIFORM, fragment_probes, in_hidden_element, READS_ZERO, \
      .needs = NEEDS(BEYOND_ES2), .simpler = {VARYINGS_ARRAY}) \
    VARYING(X, PARTS, fragment_probes, in_parts, 0, ) \
    VARYING(X, MATRIX, fragment_probes, in_matrix, 0, .needs = NEEDS(BEYOND_ES2)) \
    VARYING(X, STRUCT, fragment_probes, in_struct, 0, .needs = NEEDS(BLOCK_INSTANCE)) \
    VARYING(X, BLOCK, probes_after_vertices, in_block, 0, .needs = NEEDS(IO_BLOCKS)) \
    VARYING(X, COMPONENTS, probes_after_vertices, in_components, 0, \
      .needs = NEEDS(ENHANCED_LAYOUTS, SEPARATE_PROGRAMS)) \
    VARYING(X, QUALIFIED, fragment_probes, qualified, 0, .needs = NEEDS(CORE)) \
    VARYING(X, INTERPOLATED, fragment_probes, interpolated, 0, .needs = NEEDS(CORE, GPU_SHADER5)) \
    VARYING(X, TEX_COORD, fragment_probes, in_tex_coord, 0, .needs = NEEDS(COMPAT)) \
    VARYING(X, TEX_COORD_BY_UNIFORM, fragment_probes, in_hidden_tex_coord, READS_ZERO, \
      .needs = NEEDS(COMPAT), .simpler = {VARYINGS_TEX_COORD})

/* What a second shader object of the stage has beside main(): gl/glsl/glsl.c */
#define LINKING_ROUTES(X) \
    X(LINKING, MAIN_APART, probes_with_vertices, (false), .needs = NEEDS(DESKTOP), .facts = UNPORTABLE) \
    X(LINKING, DECLARED_TWICE, probes_with_vertices, (true), .needs = NEEDS(DESKTOP), \
      .facts = UNPORTABLE | READS_ZERO, .simpler = {LINKING_MAIN_APART})

/* What the compatibility profile has beside GLSL 1.20: gl/glsl/glsl.c */
#define VERSION_ROUTES(X) \
    X(VERSION, GLSL_110, no_other_shape, ("110"), .needs = NEEDS(COMPAT), \
      .excludes = MATRIX_ROUTES | KIND_BIT(MATRIX_STATE)) \
    X(VERSION, GLSL_130, any_version, ("130"), .needs = NEEDS(COMPAT, VERSION_3)) \
    X(VERSION, GLSL_330, any_version, ("330 compatibility"), .needs = NEEDS(COMPAT, VERSION_3_3), \
      .simpler = {VERSION_GLSL_130})

/* How the shader gets at a matrix of the block: gl/glsl/access.c */
#define READING_ROUTES(X) \
    X(ACCESS, COLUMNS, reads_block, (read_columns, nullptr), ) \
    X(ACCESS, SWIZZLED_COLUMNS, reads_block, (read_swizzled_columns, nullptr), \
      .simpler = {ACCESS_COLUMNS}) \
    X(ACCESS, VECTOR_FIRST, reads_block, (read_vector_first, nullptr), ) \
    X(ACCESS, COPY, reads_block, (read_copy, nullptr), ) \
    X(ACCESS, STRUCT_COPY, reads_block, (read_struct_copy, nullptr), .simpler = {ACCESS_COPY}) \
    X(ACCESS, ARRAY_COPY, reads_block, (read_array_copy, nullptr), .simpler = {ACCESS_STRUCT_COPY}) \
    X(ACCESS, FUNCTION, reads_block, (read_through_function, declare_functions), \
      .simpler = {ACCESS_ARRAY_COPY}) \
    X(ACCESS, DYNAMIC_ARRAY, reads_block, (read_dynamic_array, nullptr), .facts = READS_ZERO) \
    X(ACCESS, DYNAMIC_COLUMN, reads_block, (read_dynamic_column, nullptr), \
      .simpler = {ACCESS_COLUMNS}) \
    X(ACCESS, DYNAMIC_ELEMENT, reads_block, (read_dynamic_element, nullptr), \
      .simpler = {ACCESS_DYNAMIC_COLUMN}) \
    X(ACCESS, SIDE_EFFECTS, reads_block, (read_with_side_effects, nullptr), \
      .simpler = {ACCESS_DYNAMIC_ELEMENT}) \
    X(ACCESS, LENGTH, whole_or_range, (read_by_length, nullptr), .facts = FEW_CASES, \
      .simpler = {ACCESS_DYNAMIC_ARRAY}) \
    X(ACCESS, STORED, computes_from_block, (read_stored, declare_scratch), \
      .needs = NEEDS(STORAGE_BLOCK), .facts = READS_ZERO | USES_SCRATCH)
/* gl/glsl/formulas.c */
#define FORMULA(X, name, condition, code, also, ...) \
    X(ACCESS, name, condition, code, .excludes = KIND_BIT(MEMBER_PRECISION), \
      .facts = COMPUTES_MATRIX | (also), __VA_ARGS__)
#define FORMULA_ROUTES(X) \
    FORMULA(X, TRANSPOSE, coarse_numbers, (transposed, nullptr), 0, ) \
    FORMULA(X, OUTER_PRODUCT, coarse_numbers, (outer_product, nullptr), 0, ) \
    FORMULA(X, COMPONENT_PRODUCT, coarse_numbers, (component_product, nullptr), 0, ) \
    FORMULA(X, INVERSE, coarse_numbers, (inverted, nullptr), 0, .needs = NEEDS(INVERSE)) \
    FORMULA(X, DETERMINANT, coarse_numbers, (determinant, nullptr), 0, .needs = NEEDS(DETERMINANT)) \
    FORMULA(X, PRODUCTS, coarse_numbers, (products, nullptr), 0, ) \
    FORMULA(X, ARITHMETIC, coarse_numbers, (arithmetic, nullptr), 0, ) \
    FORMULA(X, COMPARED, coarse_numbers, (compared, nullptr), 0, ) \
    FORMULA(X, RESIZED, coarse_numbers, (resized, nullptr), 0, ) \
    FORMULA(X, CONSTRUCTED, coarse_numbers, (constructed, nullptr), 0, ) \
    FORMULA(X, ASSIGNED, coarse_numbers, (assigned, nullptr), 0, ) \
    FORMULA(X, LOCAL_ARRAY, few_coarse_numbers, (local_array, nullptr), READS_ZERO, ) \
    FORMULA(X, OUT_PARAMETERS, coarse_numbers, (exchanged, exchange), 0, ) \
    FORMULA(X, SHARED, computes_coarsely, (through_shared, shared_pair), READS_ZERO, \
            .needs = NEEDS(COMPUTE)) \
    FORMULA(X, FOLDED, coarse_numbers, (folded, nullptr), FEW_CASES, .needs = NEEDS(INVERSE, DETERMINANT)) \
    FORMULA(X, IN_PLACE, coarse_numbers, (in_place, nullptr), FEW_CASES, ) \
    FORMULA(X, AGGREGATES, coarse_numbers, (aggregates, aggregate), FEW_CASES, ) \
    FORMULA(X, CONVERTED, coarse_numbers, (converted, nullptr), FEW_CASES, ) \
    FORMULA(X, INITIALIZER_LISTS, coarse_numbers, (initializer_lists, nullptr), FEW_CASES, \
            .needs = NEEDS(DESKTOP, BINDING_LAYOUT)) \
    FORMULA(X, COMMON_FUNCTIONS, coarse_numbers, (common, nullptr), FEW_CASES, ) \
    FORMULA(X, GEOMETRIC_FUNCTIONS, coarse_numbers, (geometric, nullptr), FEW_CASES, ) \
    FORMULA(X, TRANSCENDENTAL_FUNCTIONS, coarse_numbers, (transcendental, nullptr), FEW_CASES, ) \
    FORMULA(X, ROUNDING_FUNCTIONS, coarse_numbers, (rounding, nullptr), FEW_CASES, .needs = NEEDS(MODERN)) \
    FORMULA(X, PACKING_FUNCTIONS, coarse_numbers, (packing, nullptr), FEW_CASES, .needs = NEEDS(ES3)) \
    FORMULA(X, GPU_SHADER5_FUNCTIONS, coarse_numbers, (of_gpu_shader5, nullptr), FEW_CASES, \
            .needs = NEEDS(GPU_SHADER5)) \
    FORMULA(X, DERIVATIVES, coarse_fragments, (derivatives, nullptr), FEW_CASES, ) \
    FORMULA(X, FINE_DERIVATIVES, coarse_fragments, (fine_derivatives, nullptr), FEW_CASES, \
            .needs = NEEDS(DERIVATIVE_CONTROL), .simpler = {ACCESS_DERIVATIVES})
#define ACCESS_ROUTES(X) READING_ROUTES(X) FORMULA_ROUTES(X)

/* gl/glsl/block.c */
#define INSTANCE_ROUTES(X) \
    X(INSTANCE, NAMED, interface_block, (" block", "block.", "Block"), \
      .needs = NEEDS(BLOCK_INSTANCE)) \
    X(INSTANCE, ARRAY, constant_block_array, (" blocks[2]", "blocks[1].", "Block[1]"), \
      .needs = NEEDS(BLOCK_INSTANCE), .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS), \
      .facts = BLOCK_ARRAY, .simpler = {INSTANCE_NAMED}) \
    X(INSTANCE, ARRAY_BY_UNIFORM, uniform_block_array, (" blocks[2]", "blocks[int(zero == 0)].", "Block[1]"), \
      .needs = NEEDS(GPU_SHADER5), .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS), \
      .facts = BLOCK_ARRAY | READS_ZERO, .simpler = {INSTANCE_ARRAY}) \
    X(INSTANCE, ARRAY_BY_LOOP, block_array, (" blocks[2]", "blocks[b].", "Block[1]"), \
      .needs = NEEDS(GPU_SHADER5), .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS), \
      .facts = BLOCK_ARRAY | READS_ZERO | LOOPS_OVER_BLOCKS, \
      .simpler = {INSTANCE_ARRAY_BY_UNIFORM}) \
    X(INSTANCE, LATER_ARRAY, block_array, (" blocks[3]", "blocks[int(zero == 0)].", "Block[1]"), \
      .needs = NEEDS(GPU_SHADER5), .facts = BLOCK_ARRAY | READS_ZERO | UNPORTABLE, \
      .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS) | KIND_BIT(UNIFORMS), \
      .simpler = {INSTANCE_ARRAY_BY_UNIFORM}) \
    X(INSTANCE, GRID, uniform_block_array, (" blocks[2][3]", "blocks[1][1].", "Block[1][1]"), \
      .needs = NEEDS(BLOCK_INSTANCE, ARRAYS_OF_ARRAYS, DESKTOP), .facts = BLOCK_ARRAY | UNPORTABLE, \
      .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS) | KIND_BIT(UNIFORMS) | KIND_BIT(STAGES), \
      .simpler = {INSTANCE_ARRAY}) \
    X(INSTANCE, GRID_BY_UNIFORM, uniform_block_array, (" blocks[2][3]", "blocks[int(zero == 0)][zero + 1].", "Block[1][1]"), \
      .needs = NEEDS(GPU_SHADER5, ARRAYS_OF_ARRAYS, DESKTOP), .facts = BLOCK_ARRAY | READS_ZERO | UNPORTABLE, \
      .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS) | KIND_BIT(UNIFORMS) | KIND_BIT(STAGES), \
      .simpler = {INSTANCE_GRID, INSTANCE_ARRAY_BY_UNIFORM}) \
    X(INSTANCE, LATER_BLOCK, block_array, ("", "", "Block"), .facts = BLOCK_ARRAY | READS_ZERO | UNPORTABLE, \
      .excludes = KIND_BIT(BUFFER) | KIND_BIT(ALIAS) | KIND_BIT(UNIFORMS))

/* gl/glsl/block.c */
#define MEMBER_PRECISION_ROUTES(X) \
    X(MEMBER_PRECISION, MEDIUMP_DEFAULT, reads_block, ("highp ", "highp "), .needs = NEEDS(ES), \
      .facts = UNDER_MEDIUMP) \
    X(MEMBER_PRECISION, MIXED, short_numbers, ("mediump ", "highp "), .needs = NEEDS(ES), \
      .simpler = {MEMBER_PRECISION_MEDIUMP_DEFAULT})

/* gl/glsl/access.c */
#define ALIAS_ROUTES(X) \
    X(ALIAS, OTHER_ORDER, aliased_block, (read_alias), .needs = NEEDS(BLOCK_INSTANCE), \
      .excludes = KIND_BIT(BUFFER))

/* gl/glsl/portable.c */
#define INTERFACE_ROUTES(X) \
    X(INTERFACE, PORTABLE, needs_no_names, (make_portable), .needs = NEEDS(EXPLICIT_LOCATIONS))

#define ROUTES_OF(kind, name, X) kind##_ROUTES(X)
#define ROUTES(X) API_KINDS(ROUTES_OF, X) SHAPE_KINDS(ROUTES_OF, X)
/* For those tables: `[USUAL_ROUTE] = {...}, DATA_ROUTES(CODE_ROW)`, or CODE_ITEM for a single value. */
#define UNWRAP(...) __VA_ARGS__
#define CODE_ROW(kind, name, condition, code, ...) [kind##_##name] = {UNWRAP code},
#define CODE_ITEM(kind, name, condition, code, ...) [kind##_##name] = (code),

#define DECLARE_KIND(kind, ...) ROUTE_##kind,
#define DECLARE_ROUTE(kind, name, ...) kind##_##name,
typedef enum { API_KINDS(DECLARE_KIND, ) SHAPE_KINDS(DECLARE_KIND, ) ROUTE_KIND_COUNT } RouteKind;
typedef enum { USUAL_ROUTE, ROUTES(DECLARE_ROUTE) ROUTE_COUNT } Route;
// clang-format on

typedef struct {
    const char *name; /* "EDITING.DIRECT" */
    RouteKind kind;
    Requirements needs;
    uint64_t excludes; /* the kinds that must take the usual route beside it */
    unsigned facts;
    /* What a shrinker may try in its place. An unrelated route is no exchange: it may fail by a bug
     * of its own, which would then take the blame. */
    Route simpler[2];
} RouteInfo;

extern const RouteInfo routes[ROUTE_COUNT];
extern const char *const route_kind_names[ROUTE_KIND_COUNT];

bool is_shape(RouteKind kind);
/* Whether one of the routes that a scene takes has one of the facts. */
bool any_route(const Route taken[ROUTE_KIND_COUNT], unsigned facts);
bool route_is_simpler(Route simple, Route route);

/* "editing direct". */
void describe_route(Text *out, Route route);
