#include "suite/model/diagnosis/mistakes.h"

#include "suite/model/diagnosis/changes.h"
#include "suite/util/memory.h"

// clang-format off
#define PROBE(cause, change, argument) {cause, nullptr, change, argument}
#define SCENE(cause, change, argument) {cause, change, nullptr, argument}
#define REPLACED(name) SCENE("the function acts as " #name, force_function, TOKEN_##name)
#define IGNORED(what, param) SCENE(what " is ignored", ignore_parameter, PARAM_##param)

/* Where several explain the same failures, the summary leads with the earliest. */
const Mistake mistakes[] = {
    PROBE("the reference is not divided by w", leave_undivided, OPERAND_REFERENCE),
    PROBE("xy is not divided by w", leave_undivided, OPERAND_XY),
    PROBE("nothing is divided by w", leave_undivided, OPERAND_XY | OPERAND_REFERENCE),
    PROBE("the sign of w is lost", divide_by_magnitude, OPERAND_XY | OPERAND_REFERENCE),
    PROBE("the sign of w is lost for the reference", divide_by_magnitude, OPERAND_REFERENCE),
    PROBE("the reference and w are swapped", swap_reference_and_w, 0),

    SCENE("the reference is not clamped to [0, 1]", store_as, FORMAT_D32F),
    SCENE("the reference is clamped, though the format is floating-point", store_as, FORMAT_D24),
    PROBE("z is clamped before the division by w", clamp_before_dividing, 0),
    PROBE("the reference is quantised to 8 bits", quantise_reference, 8),
    PROBE("the reference is quantised to 12 bits", quantise_reference, 12),
    PROBE("the reference is quantised to a half float", shorten_reference, 10),
    SCENE("the stored depth is quantised to 8 bits", quantise_depths, 8),
    SCENE("the stored depth is quantised to 12 bits", quantise_depths, 12),
    PROBE("the reference of a 1D lookup is taken from y", reference_from_y, 0),
    PROBE("the reference is divided by the cube's major axis", scale_reference_by_direction, 0),
    SCENE("the function is mirrored: depth OP reference", flip_function, FLIP_OPERANDS),
    SCENE("the result is inverted", flip_function, FLIP_RESULT),
    SCENE("ties go the wrong way", flip_function, FLIP_TIE),
    SCENE("the raw depth is returned, without a comparison", return_raw_depth, 0),

    SCENE("the bias matrix is transposed", transpose_matrix, MATRIX_BIAS),
    SCENE("the light matrix is transposed", transpose_matrix, MATRIX_LIGHT),
    SCENE("the transpose argument is ignored", ignore_transpose_flag, 0),
    SCENE("row_major is ignored", ignore_order, ORDER_BY_DEFAULT | ORDER_ON_BLOCK | ORDER_ON_MEMBER),
    SCENE("a member's own major order is ignored", ignore_order, ORDER_ON_MEMBER),
    SCENE("the block's major order is ignored", ignore_order, ORDER_ON_BLOCK),
    SCENE("the global default major order is ignored", ignore_order, ORDER_BY_DEFAULT),
    SCENE("the first major order in a list wins, not the last", take_first_order, 0),
    SCENE("an array index is ignored", ignore_array_index, 0),
    SCENE("row_major does not reach into structs", keep_order_out_of_structs, 0),
    SCENE("a square matrix in the block is transposed", transpose_square_matrices, 0),
    SCENE("std430 is laid out as std140", lay_out_as_std140, 0),

    PROBE("the layer and the reference are swapped", swap_layer_and_reference, 0),
    PROBE("the layer is truncated, not rounded", truncate_layer, 0),
    PROBE("the layer is dropped", zero_layer, 0),
    PROBE("the layer wraps, and is not clamped", wrap_layer, 0),
    PROBE("a wrong cube face or texel is read: x is mirrored", mirror_direction, 0),
    PROBE("a wrong cube face or texel is read: y is mirrored", mirror_direction, 1),
    PROBE("a wrong cube face or texel is read: z is mirrored", mirror_direction, 2),
    SCENE("a wrong cube face is read: +x and -x are swapped", swap_faces, 0),
    SCENE("a wrong cube face is read: +y and -y are swapped", swap_faces, 1),
    SCENE("a wrong cube face is read: +z and -z are swapped", swap_faces, 2),
    SCENE("cube maps are not seamless", ignore_seams, 0),
    PROBE("s and t are swapped", swap_s_and_t, 0),
    PROBE("t is flipped", flip_t, 0),

    PROBE("the lod is dropped", zero_lod, 0),
    PROBE("the lod is truncated", truncate_lod, 0),
    PROBE("the bias is dropped", scale_bias, 0),
    PROBE("the bias is negated", scale_bias, -1),
    PROBE("the gradients are dropped", zero_gradients, 3),
    PROBE("dPdx is dropped", zero_gradients, 1),
    PROBE("dPdy is dropped", zero_gradients, 2),
    PROBE("projective gradients are divided by w", divide_gradients, 0),
    SCENE("the offset is dropped", change_offsets, OFFSET_DROPPED),
    SCENE("the offset is negated", change_offsets, OFFSET_NEGATED),
    SCENE("the offset's x and y are swapped", change_offsets, OFFSET_SWAPPED),
    SCENE("the offset is cut to four bits", change_offsets, OFFSET_NARROWED),
    SCENE("the first of four offsets serves for all", change_offsets, OFFSET_FIRST_ONLY),
    SCENE("the gather order is reversed: wzyx", reorder_gather, 4321),
    SCENE("the gather order is row by row: wzxy", reorder_gather, 4312),
    SCENE("the gather order is mirrored: yxwz", reorder_gather, 2143),
    SCENE("the gather order is transposed: zyxw", reorder_gather, 3214),

    SCENE("an incomplete texture is sampled anyway", sample_incomplete, 0),
    SCENE("a clear or draw into a level above 0 is lost", lose_rendering_to_mipmaps, 0),
    IGNORED("the base level", BASE_LEVEL),
    IGNORED("the max level", MAX_LEVEL),
    IGNORED("the min lod", MIN_LOD),
    IGNORED("the max lod", MAX_LOD),
    IGNORED("the texture's lod bias", LOD_BIAS),
    SCENE("the unit's lod bias is ignored", ignore_steps, STEP_SET_UNIT_BIAS),
    SCENE("a wrong level is read: one too coarse", shift_lod, 1),
    SCENE("a wrong level is read: one too fine", shift_lod, -1),
    SCENE("the base level is read, whatever the filter and the other levels", read_base_level_only, 0),
    IGNORED("the border colour", BORDER),
    SCENE("the border is ignored: the edge is read", border_as_edge, 0),
    SCENE("the wrap mode acts as REPEAT", force_wrap, TOKEN_REPEAT),
    SCENE("the wrap mode acts as CLAMP_TO_EDGE", force_wrap, TOKEN_CLAMP_TO_EDGE),
    SCENE("t wraps by the mode of s", wrap_t_like_s, 0),
    IGNORED("the swizzle", SWIZZLE_R),
    IGNORED("the depth texture mode", DEPTH_MODE),

    SCENE("the sampler object is ignored", ignore_steps, STEP_BIND_SAMPLER),
    SCENE("the sampler object's function is ignored", take_from_texture, PARAM_FUNC),
    SCENE("the sampler object's border is ignored", take_from_texture, PARAM_BORDER),
    SCENE("the sampler object's lod bias is ignored", take_from_texture, PARAM_LOD_BIAS),
    SCENE("state is stale: changes after the first draw are missed", ignore_later_state, 0),
    SCENE("the texture's contents are stale", ignore_later_contents, 0),
    SCENE("state is stale: each draw sees that of the draw before", lag_one_draw, 0),
    SCENE("every sampler reads unit 0", read_first_unit, 0),
    SCENE("a view's first layer is ignored", ignore_view_origin, 0),
    SCENE("rendering goes to the first layer or face", render_to_first_image, 0),
    SCENE("the depth clear is lost", lose_rendering, STEP_CLEAR_DEPTH),
    SCENE("the depth blit is lost", lose_rendering, STEP_BLIT_DEPTH),
    SCENE("glGenerateMipmap does nothing", ignore_steps, STEP_GENERATE_MIPMAP),
    SCENE("the depth range is ignored", ignore_pass_part, PASS_RANGE),
    SCENE("clip control is ignored", ignore_pass_part, PASS_CLIP_CONTROL),
    SCENE("polygon offset is ignored", ignore_pass_part, PASS_OFFSET),
    SCENE("the clamp of polygon offset is ignored", ignore_pass_part, PASS_OFFSET_CLAMP),
    SCENE("gl_FragDepth is ignored", ignore_pass_part, PASS_FRAG_DEPTH),

    SCENE("the result is always 0, as under NEVER or from an incomplete texture", force_function, TOKEN_NEVER),
    SCENE("the result is always 1, as under ALWAYS", force_function, TOKEN_ALWAYS),
    REPLACED(LEQUAL), REPLACED(LESS), REPLACED(GEQUAL), REPLACED(GREATER),
    REPLACED(EQUAL), REPLACED(NOTEQUAL),
    PROBE("the reference is dropped", zero_reference, 0),
};
// clang-format on

const int mistake_count = COUNT(mistakes);
static_assert(COUNT(mistakes) <= MAX_MISTAKES, "Causes has a flag for each mistake");

bool is_staleness(const Mistake *mistake)
{
    return mistake->change_scene == ignore_later_state ||
           mistake->change_scene == ignore_later_contents || mistake->change_scene == lag_one_draw;
}
