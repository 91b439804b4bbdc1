/* The changes that the table in mistakes.c is made of. */
#pragma once

#include "suite/scene/scene.h"

typedef void ProbeChange(const Scene *scene, Probe *probe, int argument);
typedef void SceneChange(Scene *scene, int argument);

/* These begin a definition. Every change has one of two signatures, and few need all of it. */
#define PROBE_CHANGE(name)                                                                         \
    void name([[maybe_unused]] const Scene *scene, Probe *probe, [[maybe_unused]] int argument)
#define SCENE_CHANGE(name) void name(Scene *scene, [[maybe_unused]] int argument)

/* change_probes.c */
enum { OPERAND_XY = 1, OPERAND_REFERENCE = 2 };
ProbeChange leave_undivided, divide_by_magnitude; /* these take OPERAND_ bits */
ProbeChange swap_reference_and_w, clamp_before_dividing, zero_reference;
ProbeChange quantise_reference; /* bits */
ProbeChange shorten_reference;  /* bits of mantissa */
ProbeChange reference_from_y, scale_reference_by_direction;
ProbeChange swap_layer_and_reference, truncate_layer, zero_layer, wrap_layer;
ProbeChange zero_lod, truncate_lod, divide_gradients;
ProbeChange scale_bias;       /* the factor */
ProbeChange zero_gradients;   /* a bit for x, a bit for y */
ProbeChange mirror_direction; /* the axis */
ProbeChange swap_s_and_t, flip_t;

/* change_state.c */
typedef enum { FLIP_OPERANDS, FLIP_RESULT, FLIP_TIE } Flip;
SceneChange flip_function, force_function, force_wrap, wrap_t_like_s, border_as_edge;
SceneChange ignore_parameter; /* a Param */
SceneChange shift_lod, read_base_level_only, return_raw_depth, ignore_seams;
SceneChange store_as;                     /* a Format */
SceneChange ignore_steps, lose_rendering; /* a StepKind */
SceneChange ignore_later_state, ignore_later_contents, lag_one_draw, read_first_unit;
SceneChange take_from_texture; /* a Param */
SceneChange quantise_depths;   /* bits */
SceneChange swap_faces;        /* the axis */
SceneChange sample_incomplete, lose_rendering_to_mipmaps, render_to_first_image, ignore_view_origin;
typedef enum {
    PASS_RANGE,
    PASS_CLIP_CONTROL,
    PASS_OFFSET,
    PASS_OFFSET_CLAMP,
    PASS_FRAG_DEPTH
} PassPart;
SceneChange ignore_pass_part;

/* change_program.c */
typedef enum {
    OFFSET_DROPPED,
    OFFSET_NEGATED,
    OFFSET_SWAPPED,
    OFFSET_FIRST_ONLY,
    OFFSET_NARROWED
} OffsetChange;
SceneChange change_offsets;
SceneChange reorder_gather;   /* four decimal digits: the component, from 1, that each one gets */
SceneChange transpose_matrix; /* a MatrixName */
SceneChange ignore_transpose_flag, transpose_square_matrices, lay_out_as_std140;
typedef enum { ORDER_ON_BLOCK = 1, ORDER_ON_MEMBER = 2, ORDER_BY_DEFAULT = 4 } OrderPlace;
SceneChange ignore_array_index, take_first_order, ignore_order, keep_order_out_of_structs;
