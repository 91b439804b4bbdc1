#include "tests/faulty/faults.h"

#include "suite/util/memory.h"

// clang-format off
#define VERTEX .stage = GL_VERTEX_SHADER
#define FRAGMENT .stage = GL_FRAGMENT_SHADER
#define GEOMETRY .stage = GL_GEOMETRY_SHADER
#define CONTROL .stage = GL_TESS_CONTROL_SHADER
#define EVALUATION .stage = GL_TESS_EVALUATION_SHADER
#define COMPUTE .stage = GL_COMPUTE_SHADER
#define ON(name) .target = GL_TEXTURE_##name
#define CALL(function, type, arguments, with) .call = {function, "sampler" type "Shadow", arguments, with}
#define WITH_P(function, type, P) CALL(function, type, 0, "$F($0, " P "$>2)")
#define SET(name, from, to) .set = {GL_TEXTURE_##name, from, to, false}
#define SWAP(a, b) .set = {GL_TEXTURE_COMPARE_FUNC, GL_##a, GL_##b, true}
#define LOST(glob) .function = {glob, .lost = true}
#define LOST_IF(glob, argument, value) .function = {glob, .when = {argument, value}, .lost = true}
#define LOST_AFTER_DRAW(glob) .function = {glob, .after_draw = true, .lost = true}
#define FORCED(glob, argument, value) .function = {glob, .set = {argument, value}}
#define INSTEAD(name, other) .function = {name, .instead = (other)}
#define AFTER(glob) .function = {glob, .triggers = true}
#define STALE(name) "state is stale: changes", .set.parameter = GL_##name, .quirk = QUIRK_PARAMETER_STALE
#define FROM_TEXTURE(name) .set.parameter = GL_TEXTURE_##name, .quirk = QUIRK_SAMPLER_PARAMETER_IGNORED
#define VARIOUS ""
#define ANSWER nullptr, .effect = CHANGES_ANSWER
#define TROUBLE(what) nullptr, MAKES_TROUBLE, .quirk = TROUBLE_##what
#define ORDER "(row|column)_major"

const Fault faults[] = {
    /* Projection. */
    {"projext_reference_undivided", "the reference is not divided",
     WITH_P("shadow2DProjEXT", "2D", "$1 * vec4(1.0, 1.0, $1.w, 1.0)")},
    {"projext_xy_undivided", "xy is not divided",
     WITH_P("shadow2DProjEXT", "2D", "$1 * vec4($1.ww, 1.0, 1.0)")},
    {"projext_vertex_undivided", "nothing is divided", VERTEX,
     WITH_P("shadow2DProjEXT", "2D", "vec4($1.xyz, 1.0)")},
    {"projext_abs_w", "the sign of w is lost",
     WITH_P("shadow2DProjEXT", "2D", "vec4($1.xyz, abs($1.w))")},
    {"projext_clamps_z", "z is clamped before",
     WITH_P("shadow2DProjEXT", "2D", "vec4($1.xy, clamp($1.z, 0.0, 1.0), $1.w)")},
    {"projext_guards_small_w", nullptr,
     WITH_P("shadow2DProjEXT", "2D", "vec4($1.xyz, abs($1.w) < 1e-6 ? 1e-6 : $1.w)")},
    {"any_proj_reference_undivided", "the reference is not divided",
     WITH_P("*Proj*", "2D", "$1 * vec4(1.0, 1.0, $1.w, 1.0)")},
    {"proj_swaps_reference_and_w", "the reference and w are swapped", WITH_P("textureProj", "2D", "$1.xywz")},
    {"rect_proj_reference_undivided", "the reference is not divided",
     WITH_P("shadow2DRectProj", "2DRect", "$1 * vec4(1.0, 1.0, $1.w, 1.0)")},
    {"projlodoffset_1d_abs_w", "the sign of w is lost for the reference", GEOMETRY,
     WITH_P("textureProjLodOffset", "1D", "$1 * vec4(1.0, 1.0, sign($1.w), 1.0)")},
    {"projgrad_divides_gradients", "projective gradients are divided",
     CALL("textureProjGrad", "2D", 4, "$F($0, $1, $2 / $1.w, $3 / $1.w)")},

    /* The reference. */
    {"reference_in_8_bits", "the reference is quantised to 8",
     WITH_P("shadow2DEXT", "2D", "vec3($1.xy, floor($1.z * 255.0 + 0.5) / 255.0)")},
    {"cube_reference_in_half", "the reference is quantised to a half", .shader_has = " es\n",
     WITH_P("texture", "Cube", "vec4($1.xyz, unpackHalf2x16(packHalf2x16($1.ww)).x)")},
    {"grad_always_clamps", "the reference is clamped",
     WITH_P("textureGrad", "2D", "vec3($1.xy, clamp($1.z, 0.0, 1.0))")},
    {"gather_always_clamps", "the reference is clamped",
     CALL("textureGather", "2DArray", 3, "$F($0, $1, clamp($2, 0.0, 1.0))")},
    {"compute_always_clamps", "the reference is clamped", COMPUTE,
     WITH_P("textureProjLod", "2D", "vec4($1.xy, clamp($1.z / $1.w, 0.0, 1.0) * $1.w, $1.w)")},
    {"1d_reference_from_y", "the reference of a 1D", WITH_P("shadow1D", "1D", "$1.xyy")},
    {"cube_normalises_reference", "the reference is divided by the cube",
     WITH_P("textureLod", "Cube", "$1 / max(abs($1.x), max(abs($1.y), abs($1.z)))")},
    {"cube_array_loses_reference", "the reference is dropped", CALL("texture", "CubeArray", 3, "$F($0, $1, 0.0)")},
    {"d24_stored_as_float", "the reference is not clamped", .format = GL_DEPTH_COMPONENT24,
     .quirk = QUIRK_STORED_AS_FLOAT},
    {"d24_cube_stored_as_float", "the reference is not clamped", ON(CUBE_MAP),
     .format = GL_DEPTH_COMPONENT24, .quirk = QUIRK_STORED_AS_FLOAT},
    {"d32f_array_stored_as_fixed", "the reference is clamped", ON(2D_ARRAY),
     .format = GL_DEPTH_COMPONENT32F, .quirk = QUIRK_FLOAT_STORED_AS_FIXED},
    {"d24_keeps_12_bits", "the stored depth is quantised to 12", ON(2D),
     .format = GL_DEPTH_COMPONENT24, .quirk = QUIRK_STORED_IN_12_BITS},

    /* The function. */
    {"less_mirrored", "the function is mirrored", SWAP(LESS, GREATER)},
    {"lequal_mirrored_on_d24s8", "the function is mirrored", .format = GL_DEPTH24_STENCIL8, SWAP(LEQUAL, GEQUAL)},
    {"lequal_is_less", "ties go", SET(COMPARE_FUNC, GL_LEQUAL, GL_LESS)},
    {"greater_is_gequal_on_cube_arrays", "ties go", ON(CUBE_MAP_ARRAY), SET(COMPARE_FUNC, GL_GREATER, GL_GEQUAL)},
    {"equal_never_passes", "the result is always 0", SET(COMPARE_FUNC, GL_EQUAL, GL_NEVER)},
    {"notequal_always_passes_on_d32fs8", "the result is always 1", .format = GL_DEPTH32F_STENCIL8,
     SET(COMPARE_FUNC, GL_NOTEQUAL, GL_ALWAYS)},
    {"always_is_lequal_on_rectangles", "the function acts as LEQUAL", ON(RECTANGLE),
     SET(COMPARE_FUNC, GL_ALWAYS, GL_LEQUAL)},
    {"never_and_always_swapped_on_1d", "the result is inverted", ON(1D), SWAP(NEVER, ALWAYS)},
    {"evaluation_inverts", "the result is inverted", EVALUATION,
     CALL("textureOffset", "1DArray", 0, "(1.0 - $F($0$>1))")},
    {"d32fs8_does_not_compare", "the raw depth", ON(2D_ARRAY), .format = GL_DEPTH32F_STENCIL8,
     SET(COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE, GL_NONE)},

    /* Layers, faces and addresses. */
    {"layer_and_reference_swapped", "the layer and the reference", WITH_P("texture", "2DArray", "$1.xywz")},
    {"layer_truncated", "the layer is truncated", WITH_P("textureGrad", "2DArray", "vec4($1.xy, floor($1.z), $1.w)")},
    {"1d_layer_dropped_in_control", "the layer is dropped", CONTROL,
     WITH_P("textureLod", "1DArray", "vec3($1.x, 0.0, $1.z)")},
    {"layer_wraps", "the layer wraps",
     WITH_P("texture", "2DArray", "vec4($1.xy, mod(floor($1.z + 0.5) + 0.25, float(textureSize($0, 0).z)), $1.w)")},
    {"cube_gather_mirrors_z", "a wrong cube face or texel is read: z",
     WITH_P("textureGather", "Cube", "$1 * vec3(1.0, 1.0, -1.0)")},
    {"y_faces_swapped", "a wrong cube face is read: +y", ON(CUBE_MAP), .format = GL_DEPTH24_STENCIL8,
     .quirk = QUIRK_Y_FACES_SWAPPED},
    {"never_seamless", "cube maps are not seamless", .quirk = QUIRK_NEVER_SEAMLESS, .shader_has = "textureGather"},
    {"vertex_flips_t", "t is flipped", VERTEX, WITH_P("shadow2DLod", "2D", "vec3($1.x, 1.0 - $1.y, $1.z)")},
    {"mirrored_repeat_repeats", "the wrap mode acts as REPEAT", ON(1D_ARRAY), SET(WRAP_S, GL_MIRRORED_REPEAT, GL_REPEAT)},
    {"t_wraps_like_s_on_arrays", "t wraps by the mode of s", ON(2D_ARRAY), .quirk = QUIRK_T_WRAPS_LIKE_S},
    {"border_is_edge_on_rectangles", "the border is ignored", ON(RECTANGLE), SET(WRAP_T, GL_CLAMP_TO_BORDER, GL_CLAMP_TO_EDGE)},
    {"border_is_zero_on_d32fs8", "the border colour is ignored", .format = GL_DEPTH32F_STENCIL8,
     SET(BORDER_COLOR, ANY_VALUE, 0)},

    /* Levels. */
    {"lod_dropped_in_vertex", "the lod is dropped", VERTEX, CALL("textureLod", "2D", 3, "$F($0, $1, 0.0)")},
    {"cube_array_lod_dropped", "the lod is dropped", CALL("textureLod", "CubeArray", 4, "$F($0, $1, $2, 0.0)")},
    {"projlod_truncates", "the lod is truncated", CALL("shadow1DProjLod", "1D", 3, "$F($0, $1, floor(max($2, 0.0)))")},
    {"cube_bias_dropped", "the bias is dropped", FRAGMENT, CALL("texture", "Cube", 3, "$F($0, $1)")},
    {"projoffset_bias_negated", "the bias is negated", CALL("textureProjOffset", "2D", 4, "$F($0, $1, $2, -$3)")},
    {"array_gradients_dropped", "the gradients are dropped",
     CALL("textureGrad", "2DArray", 4, "$F($0, $1, vec2(0.0), vec2(0.0))")},
    {"gradarb_drops_dpdy", "dPdy is dropped", CALL("shadow2DGradARB", "2D", 4, "$F($0, $1, $2, vec2(0.0))")},
    {"geometry_drops_dpdx", "dPdx is dropped", GEOMETRY, CALL("textureGrad", "Cube", 4, "$F($0, $1, vec3(0.0), $3)")},
    {"size_ignores_lod", "the lod is dropped", FRAGMENT, CALL("textureSize", "1DArray", 2, "$F($0, 0)")},
    {"base_level_ignored_on_cubes", "the base level is ignored", ON(CUBE_MAP), SET(BASE_LEVEL, ANY_VALUE, 0)},
    {"max_level_ignored_on_1d", "the max level is ignored", ON(1D), SET(MAX_LEVEL, ANY_VALUE, 1000)},
    {"min_lod_ignored", "the min lod is ignored", SET(MIN_LOD, ANY_VALUE, -1000)},
    {"max_lod_ignored_on_arrays", "the max lod is ignored", ON(2D_ARRAY), SET(MAX_LOD, ANY_VALUE, 1000)},
    {"lod_bias_ignored", "the texture's lod bias", SET(LOD_BIAS, ANY_VALUE, 0)},
    {"unit_bias_ignored", "the unit's lod bias", LOST("glTexEnvf")},
    {"linear_mipmap_nearest_is_linear", "the base level is read", SET(MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR)},

    /* Offsets and gathers. */
    {"offset_dropped_on_rectangles", "the offset is dropped", CALL("textureOffset", "2DRect", 3, "texture($0, $1)")},
    {"gradoffset_negated", "the offset is negated", CALL("textureGradOffset", "2DArray", 5, "$F($0, $1, $2, $3, -$4)")},
    {"lodoffset_swapped_in_compute", "the offset's x and y", COMPUTE,
     CALL("textureLodOffset", "2D", 4, "$F($0, $1, $2, $3.yx)")},
    {"gather_offset_in_4_bits", "the offset is cut", CALL("textureGatherOffset", "2D", 4, "$F($0, $1, $2, (($3 + 8) & 15) - 8)")},
    {"gather_offsets_uses_first", "the first of four", CALL("textureGatherOffsets", "2DArray", 4, "$F($0, $1, $2, ivec2[4]($3[0], $3[0], $3[0], $3[0]))")},
    {"gather_reversed_on_cube_arrays", "the gather order is reversed", CALL("textureGather", "CubeArray", 0, "$F($0$>1).wzyx")},
    {"gather_by_rows_in_vertex", "the gather order is row", VERTEX, CALL("textureGatherOffset", "2DRect", 0, "$F($0$>1).wzxy")},

    /* State. */
    {"samplers_ignored", "the sampler object is ignored", .quirk = QUIRK_SAMPLERS_IGNORED},
    {"sampler_border_ignored", "the sampler object's border", FROM_TEXTURE(BORDER_COLOR)},
    {"sampler_function_ignored", "the sampler object's function", FROM_TEXTURE(COMPARE_FUNC)},
    {"function_stale", STALE(TEXTURE_COMPARE_FUNC)},
    {"border_stale", STALE(TEXTURE_BORDER_COLOR)},
    {"compares_only_after_a_change", "the raw depth", .quirk = QUIRK_COMPARES_ONCE},
    {"swizzle_ignored", "the swizzle is ignored", SET(SWIZZLE_R, ANY_VALUE, GL_RED)},
    {"depth_mode_ignored", "the depth texture mode", .set = {GL_DEPTH_TEXTURE_MODE, ANY_VALUE, GL_LUMINANCE, false}},
    {"result_fills_the_vector", VARIOUS, .set = {GL_DEPTH_TEXTURE_MODE, .to = GL_INTENSITY}, .quirk = QUIRK_ONLY_WHERE_COMPARING},
    {"result_in_red_alone", VARIOUS, .set = {GL_DEPTH_TEXTURE_MODE, .to = GL_RED}, .quirk = QUIRK_ONLY_WHERE_COMPARING},
    {"es2_repeats_npot", "an incomplete texture", .quirk = QUIRK_CLAIMS_ES2_WITHOUT_NPOT},
    {"incomplete_array_sampled", "an incomplete texture is sampled", ON(2D_ARRAY), .quirk = QUIRK_SAMPLES_INCOMPLETE},
    {"view_starts_at_layer_0", "a view's first layer", .quirk = QUIRK_VIEW_FROM_LAYER_0},
    {"dynamic_index_ignored", "an array index is ignored", .text = {"(u_[a-z0-9]+)\\[int\\(zero == 0\\)\\]", "\\1[0]"}},
    {"dynamic_sampler_index_ignored", VARIOUS, .text = {"maps\\[int\\(zero == 0\\)\\]", "maps[0]"}},

    {"samplers_ignored_on_cubes", "the sampler object is ignored", ON(CUBE_MAP), .quirk = QUIRK_SAMPLERS_IGNORED},
    {"samplers_ignored_in_vertex", "the sampler object is ignored", VERTEX, .shader_has = "Shadow", .quirk = QUIRK_SAMPLERS_IGNORED},
    {"float_form_has_no_effect", "the function acts as LEQUAL", .quirk = QUIRK_FLOAT_FORM_IGNORED},
    {"high_units_do_not_compare", "the raw depth", .quirk = QUIRK_HIGH_UNITS_DO_NOT_COMPARE},
    {"grad_equal_never_passes", "the result is always 0", .shader_has = "textureGrad(", SET(COMPARE_FUNC, GL_EQUAL, GL_NEVER)},
    {"geometry_mirrors_on_d24s8", "the function is mirrored", GEOMETRY, .format = GL_DEPTH24_STENCIL8, SWAP(LESS, GREATER)},
    {"compute_does_not_filter_shadows", "the result is always 0", COMPUTE, .shader_has = "Shadow", .quirk = QUIRK_FILTERED_GIVES_0},
    {"filtered_offsets_give_0", "the result is always 0", .shader_has = "textureProjOffset(", .quirk = QUIRK_FILTERED_GIVES_0},
    {"d32fs8_cube_has_one_level", "the base level is read", ON(CUBE_MAP), .format = GL_DEPTH32F_STENCIL8, SET(MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST)},
    {"coordinates_in_9_bits", nullptr, .shader_has = "#version 330", WITH_P("texture", "2DArray", "vec4((floor($1.xy * 512.0) + 0.01) / 512.0, $1.zw)")},

    /* Histories. */
    {"min_filter_stale", STALE(TEXTURE_MIN_FILTER)},
    {"mag_filter_stale_in_vertex", STALE(TEXTURE_MAG_FILTER), VERTEX, .shader_has = "Shadow"},
    {"wrap_s_stale", STALE(TEXTURE_WRAP_S)},
    {"wrap_t_stale_in_vertex", STALE(TEXTURE_WRAP_T), VERTEX, .shader_has = "Shadow"},
    {"min_lod_stale", STALE(TEXTURE_MIN_LOD)},
    {"max_lod_stale_in_vertex", STALE(TEXTURE_MAX_LOD), VERTEX, .shader_has = "Shadow"},
    {"lod_bias_stale", STALE(TEXTURE_LOD_BIAS)},
    {"base_level_stale_in_vertex", STALE(TEXTURE_BASE_LEVEL), VERTEX, .shader_has = "Shadow"},
    {"max_level_stale", STALE(TEXTURE_MAX_LEVEL)},
    {"swizzle_stale", STALE(TEXTURE_SWIZZLE_R)},
    {"depth_mode_stale", STALE(DEPTH_TEXTURE_MODE)},
    {"sub_image_stale", "the texture's contents are stale", LOST_AFTER_DRAW("glTexSubImage3D")},
    {"unbinding_a_sampler_is_lost", VARIOUS, LOST_IF("glBindSampler", 2, 0)},
    {"deleted_sampler_stays_bound", VARIOUS, LOST_AFTER_DRAW("glDeleteSamplers")},
    {"deleting_a_bound_framebuffer_loses_depth", VARIOUS, .quirk = QUIRK_DELETION_CLEARS_DEPTH},
    {"other_contexts_changes_are_missed", STALE(TEXTURE_COMPARE_FUNC), AFTER("glWaitSync")},

    /* Routes that set state. */
    {"integer_border_not_normalized", VARIOUS, INSTEAD("glTexParameteriv", "glTexParameterIiv")},
    {"unsigned_sampler_function_lost", VARIOUS, LOST_IF("glSamplerParameterIuiv", 2, GL_TEXTURE_COMPARE_FUNC)},
    {"direct_wrap_lost", VARIOUS, LOST_IF("glTextureParameteri", 2, GL_TEXTURE_WRAP_T)},
    {"direct_ext_stale", VARIOUS, LOST_AFTER_DRAW("glTextureParameteriEXT")},
    {"multi_tex_edits_unit_0", VARIOUS, FORCED("glMultiTexParameteriEXT", 1, GL_TEXTURE0)},
    {"multi_bind_takes_one_texture", VARIOUS, FORCED("glBindTextures", 2, 1)},
    {"multi_bind_keeps_samplers", VARIOUS, LOST_AFTER_DRAW("glBindSamplers")},
    {"texture_unit_stale", VARIOUS, LOST_AFTER_DRAW("glBindTextureUnit")},
    {"sampler_lod_bias_ignored", VARIOUS, FROM_TEXTURE(LOD_BIAS)},
    {"mipmaps_by_the_textures_filter", VARIOUS, FROM_TEXTURE(MIN_FILTER)},
    {"anisotropy_gives_0", "the result is always 0", .quirk = QUIRK_ANISOTROPY_GIVES_0},

    /* Routes that bring data. */
    {"skip_images_ignored", VARIOUS, LOST_IF("glPixelStorei", 1, GL_UNPACK_SKIP_IMAGES)},
    {"image_height_ignored", VARIOUS, LOST_IF("glPixelStorei", 1, GL_UNPACK_IMAGE_HEIGHT)},
    {"swap_bytes_ignored", VARIOUS, LOST_IF("glPixelStorei", 1, GL_UNPACK_SWAP_BYTES)},
    {"bytes_are_signed", VARIOUS, .function = {"glTexImage2D", .when = {8, GL_UNSIGNED_BYTE}, .set = {8, GL_BYTE}}},
    {"sub_image_at_layer_0", VARIOUS, FORCED("glTexSubImage3D", 5, 0)},
    {"sub_image_1d_at_origin", VARIOUS, FORCED("glTexSubImage1D", 3, 0)},
    {"image_copied_to_layer_0", VARIOUS, FORCED("glCopyImageSubData", 12, 0)},
    {"image_copy_lost_in_cubes", VARIOUS, LOST_IF("glCopyImageSubData", 8, GL_TEXTURE_CUBE_MAP)},
    {"copy_reads_from_row_0", VARIOUS, FORCED("glCopyTexSubImage3D", 7, 0)},
    {"copy_tex_image_reads_from_column_0", VARIOUS, FORCED("glCopyTexImage2D", 4, 0)},
    {"clear_of_level_1_lost", VARIOUS, LOST_IF("glClearTexSubImage*", 2, 1)},
    {"view_starts_at_level_0", VARIOUS, FORCED("glTextureView", 5, 0)},
    {"mipmaps_not_generated", VARIOUS, LOST("glGenerateMipmap")},

    /* Programs. */
    {"relink_in_use_is_lost", VARIOUS, LOST_AFTER_DRAW("glLinkProgram")},
    {"binary_loses_the_comparison", "the raw depth", AFTER("glProgramBinary"), SET(COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE, GL_NONE)},
    {"program_uniform_keeps_its_unit", VARIOUS, LOST_AFTER_DRAW("glProgramUniform1i")},
    {"pipeline_mirrors", "the function is mirrored", AFTER("glUseProgramStages"), SWAP(LEQUAL, GEQUAL)},
    {"sampler_array_takes_one_unit", VARIOUS, FORCED("glUniform1iv", 2, 0)},
    {"sampler_binding_ignored", "every sampler reads unit 0", .text = {"layout\\(binding = [0-9]+\\) (uniform [a-z ]*sampler)", "\\1"}},

    /* Matrices and blocks, by their routes. */
    {"3x4_transpose_ignored", VARIOUS, FORCED("glUniformMatrix3x4fv", 3, GL_FALSE)},
    {"matrix_array_takes_one", VARIOUS, FORCED("glUniformMatrix2fv", 2, 1)},
    {"program_matrix_transpose_ignored", VARIOUS, FORCED("glProgramUniformMatrix4fv", 4, GL_FALSE)},
    {"buffer_range_stale", VARIOUS, LOST_AFTER_DRAW("glBindBufferRange")},
    {"buffer_ranges_stale", VARIOUS, LOST_AFTER_DRAW("glBindBuffersRange")},
    {"block_binding_stale", VARIOUS, LOST_AFTER_DRAW("glUniformBlockBinding")},
    {"buffer_update_stale", VARIOUS, LOST_AFTER_DRAW("glBufferSubData")},
    {"buffer_copied_from_its_start", VARIOUS, FORCED("glCopyBufferSubData", 3, 0)},

    /* The compatibility profile. */
    {"load_transpose_does_not", VARIOUS, INSTEAD("glLoadTransposeMatrixf", "glLoadMatrixf")},
    {"mult_transpose_does_not", VARIOUS, INSTEAD("glMultTransposeMatrixf", "glMultMatrixf")},
    {"eye_planes_ignored", VARIOUS, LOST_IF("glTexGenfv", 2, GL_EYE_PLANE)},
    {"q_not_generated", VARIOUS, LOST_IF("glEnable", 1, GL_TEXTURE_GEN_Q)},
    {"coordinates_go_to_unit_0", VARIOUS, FORCED("glClientActiveTexture", 1, GL_TEXTURE0)},
    {"list_called_once", VARIOUS, LOST_AFTER_DRAW("glCallList")},
    {"pop_attrib_mirrors", "the function is mirrored", AFTER("glPopAttrib"), SWAP(LEQUAL, GEQUAL)},
    {"assembly_does_not_project", "nothing is divided", .text = {"TXP ", "TEX "}},
    {"gpu_shader4_drops_offsets", "the offset is dropped", CALL("shadow2DOffset", "2D", 3, "shadow2D($0, $1)")},

    /* Shapes. */
    {"lookup_hoisted_from_loop", nullptr, .text = {"float\\(i - own_turn\\)", "float(-own_turn)"}},
    {"open_loop_runs_once", "the result is always 0", .text = {"i < zero \\+ 3;", "i < 1;"}},
    {"divergent_loop_runs_to_its_end", VARIOUS, .text = {"i <= own_turn", "i <= 2"}},
    {"lod_in_divergent_loop_rejected", ANSWER, .shader_has = "i <= own_turn", .text = {"textureLod\\(", "error("}},
    {"branches_share_a_sampler", "every sampler reads unit 0", VERTEX, .text = {"(else[^}]*[a-z])1,", "\\10,"}},
    {"helper_inlined_once", VARIOUS, .text = {"turn.x > 0.5 \\? 0.0 : 2.0", "turn.x < 0.5 ? 0.0 : 2.0"}},
    {"negative_constant_folded_wrongly", VARIOUS, .text = {"\\(two \\* -", "(two * "}},
    {"twins_share_w", VARIOUS, .text = {" w1 = [^;]*", " w1 = w0"}},
    {"twins_share_the_lod", VARIOUS, .text = {" lod1 = [^;]*", " lod1 = lod0"}},
    {"green_alone_is_0", "the result is always 0", .text = {"vec4\\(0.0, r[0-9]*\\.y, 0.0, 0.0\\)", "vec4(0.0)"}},
    {"mediump_samplers_mirror", "the function is mirrored", .shader_has = "mediump sampler", SWAP(LEQUAL, GEQUAL)},
    {"sampler_loop_index_ignored", "every sampler reads unit 0", .text = {"maps\\[k\\]", "maps[0]"}},
    {"block_loop_index_ignored", VARIOUS, .text = {"blocks\\[b\\]", "blocks[0]"}},
    {"named_block_loses_member_order", "a member's own major order", .shader_has = "block;", .text = {"\n +layout\\(" ORDER "\\)", "\n"}},
    {"struct_copy_rejected", ANSWER, .text = {"Struct[0-9]+ copy", "error"}},
    {"highp_member_is_mediump", "the reference is quantised to a half", .shader_has = "precision mediump float",
     .text = {"reference = found", "reference = unpackHalf2x16(packHalf2x16(vec2(found))).x"}},
    {"column_swizzle_ignored", VARIOUS, .text = {"\\]\\.yzx \\*", "].xyz *"}},
    {"dynamic_column_is_0", VARIOUS, .text = {"\\[i\\]\\)", "[0])"}},
    {"index_evaluated_twice", VARIOUS, .text = {"\\[k0\\+\\+\\]", "[k0++ + 0 * k0++]"}},
    {"column_stored_in_column_0", VARIOUS, .text = {"(_by_rows\\[probe\\])\\[i\\]", "\\1[0]"}},
    {"second_layout_ignored", VARIOUS, .text = {", row_major\\) uniform Alias", ") uniform Alias"}},

    /* Rendering. */
    {"depth_range_ignored", "the depth range is ignored", LOST("glDepthRange*")},
    {"clip_control_ignored", "clip control is ignored", LOST("glClipControl*")},
    {"polygon_offset_ignored", "polygon offset is ignored", LOST("glPolygonOffset*")},
    {"offset_clamp_ignored", "the clamp of polygon offset", .quirk = QUIRK_OFFSET_NOT_CLAMPED},
    {"discarded_fragments_write_depth", VARIOUS, .text = {"discard;", ";"}},
    {"layered_pass_stays_in_layer_0", VARIOUS, .text = {"gl_Layer = layer", "gl_Layer = 0 * layer"}},
    {"view_clears_layer_0", VARIOUS, .quirk = QUIRK_VIEW_CLEARS_LAYER_0},
    {"depth_bias_ignored", VARIOUS, LOST("glPixelTransferi")},
    {"stencil_clear_takes_depth", VARIOUS,
     .function = {"glClear", .when = {1, GL_STENCIL_BUFFER_BIT}, .set = {1, GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT}}},
    {"blit_lost", "the depth blit is lost", LOST("glBlitFramebuffer")},
    {"1d_not_attached", ANSWER, LOST("glFramebufferTexture1D")},
    {"frag_depth_ignored", "gl_FragDepth is ignored", .text = {"gl_FragDepth = [^;]*;", ""}},
    {"renders_to_layer_0", "rendering goes to the first layer", .quirk = QUIRK_LAYER_0_ATTACHED},

    /* Matrices. */
    {"transpose_ignored", "the transpose argument", .quirk = QUIRK_TRANSPOSE_IGNORED},
    {"constructor_by_rows", "the bias matrix is transposed", .shader_has = "#version 3",
     .text = {"= mat4\\(([^)]*)\\)", "= transpose(mat4(\\1))"}},
    {"vector_first_commuted", "the bias matrix is transposed", .text = {"= (\\([^()]*\\)) \\* ([a-z]+);", "= \\2 * \\1;"}},
    {"row_major_ignored", "row_major is ignored", .text = {"row_major", "column_major"}},
    {"member_order_ignored", "a member's own major order", .text = {"\n +layout\\(" ORDER "\\)", "\n"}},
    {"storage_default_ignored", "the global default", .text = {"layout\\(" ORDER "\\) buffer;", ""}},
    /* Deleting the statement would change nothing on llvmpipe, whose shared layout is std430. */
    {"storage_default_packing_ignored", "std430 is laid out", .text = {"layout\\(std430\\) buffer;", "layout(std140) buffer;"}},
    {"first_order_wins", "the first major order", .text = {"(" ORDER "), " ORDER, "\\1"}},
    {"row_major_ignored_in_geometry", "row_major is ignored", GEOMETRY, .text = {"row_major", "column_major"}},
    {"std430_is_std140", "std430 is laid out", .text = {"std430(, " ORDER ")", "std140\\1"}},
    {"mat4_parameter_transposed", "a square matrix", .text = {"(mat4 (\\w+), vec4 (\\w+)\\) \\{ return) [^;]*", "\\1 \\3 * \\2"}},

    /* Queries, errors and builds. */
    {"es2_accepts_transpose", ANSWER, .quirk = QUIRK_CLAIMS_ES2},
    {"bad_function_accepted", ANSWER, .quirk = QUIRK_BAD_FUNCTION_ACCEPTED},
    {"row_major_not_reported", "row_major is ignored", CHANGES_ANSWER, .quirk = QUIRK_NO_ROW_MAJOR_REPORTED},
    {"default_precision_in_es3", ANSWER, .shader_has = "300 es",
     .text = {"precision highp float;", "precision highp float; precision lowp samplerCubeShadow;"}},
    {"vertex_bias_accepted", ANSWER, VERTEX, CALL("texture", "Cube", 3, "$F($0, $1)")},
    {"compute_bias_accepted", ANSWER, COMPUTE, CALL("texture", "2D", 3, "$F($0, $1)")},
    {"precision_statement_rejected", ANSWER, .text = {"precision highp sampler2DArrayShadow", "error"}},
    {"projext_accepts_plain_sampler", ANSWER, .shader_has = "shadow2DProjEXT(s,", .text = {"sampler2D ", "sampler2DShadow "}},

    {"context_bad_alloc", TROUBLE(CONTEXT_BAD_ALLOC)},
    {"current_bad_alloc", TROUBLE(CURRENT_BAD_ALLOC)},
    {"current_bad_match", TROUBLE(CURRENT_BAD_MATCH)},
    {"es3_bit_refused", TROUBLE(ES3_BIT_REFUSED)},
    {"null_version", TROUBLE(NULL_VERSION)},
    {"no_texture_units", TROUBLE(NO_TEXTURE_UNITS)},

    /* Those with a target strike only at draws with such a texture. */
    {"crash_at_start", TROUBLE(CRASH_AT_START)},
    {"crash_at_second_start", TROUBLE(CRASH_AT_SECOND_START)},
    {"hang_at_first_start", TROUBLE(HANG_AT_FIRST_START)},
    {"hang_at_start", TROUBLE(HANG_AT_START)},
    {"no_display", TROUBLE(NO_DISPLAY)},
    {"crash_always", TROUBLE(CRASH)},
    {"crash_on_cubes", TROUBLE(CRASH), ON(CUBE_MAP)},
    {"hang_on_cubes", TROUBLE(HANG), ON(CUBE_MAP)},
    {"exit_on_cubes", TROUBLE(EXIT), ON(CUBE_MAP)},
    {"flood", TROUBLE(FLOOD)},
    {"lose_context_on_cubes", TROUBLE(LOSE_CONTEXT), ON(CUBE_MAP)},
    {"raise_error", TROUBLE(RAISE_ERROR)},
    {"one_error", TROUBLE(ONE_ERROR)},
    {"draw_nothing", TROUBLE(DRAW_NOTHING)},
    {"lose_every_draw", TROUBLE(LOSE_EVERY_DRAW)},
    {"read_nothing", TROUBLE(READ_NOTHING)},
    {"print_always", TROUBLE(PRINT)},
    {"print_on_cubes", TROUBLE(PRINT), ON(CUBE_MAP)},
    {"print_and_less_mirrored", TROUBLE(PRINT), SWAP(LESS, GREATER)},
    {"debug_error_on_cubes", TROUBLE(DEBUG_ERROR), ON(CUBE_MAP)},
    {"one_lost_draw", TROUBLE(ONE_LOST_DRAW)},
    {"less_mirrored_and_one_lost_draw", TROUBLE(ONE_LOST_DRAW), SWAP(LESS, GREATER)},
    {"crash_when_worn", TROUBLE(CRASH_WHEN_WORN)},
    {"crash_at_first_start", TROUBLE(CRASH_AT_FIRST_START)},
    {"call_exit", TROUBLE(CALL_EXIT)},
    {"fork_and_crash", TROUBLE(FORK_AND_CRASH)},
    {"german_locale", TROUBLE(GERMAN_LOCALE)},
    {"out_of_memory", TROUBLE(OUT_OF_MEMORY)},
    {"stale_filter", TROUBLE(STALE_FILTER)},
    {"rare_slip", TROUBLE(RARE_SLIP)},
    {"first_read_wrong", TROUBLE(FIRST_READ_WRONG)},
    {"worn_reads", TROUBLE(WORN_READS)},
    {"worn_reads_and_greater_lost", TROUBLE(WORN_READS), LOST_IF("glTexParameteri", 3, GL_GREATER)},
    {"no_compiler", TROUBLE(NO_COMPILER)},
    {"no_extension", TROUBLE(NO_EXTENSION)},
    {"no_desktop", TROUBLE(NO_DESKTOP)},
    {"damage_on_cubes", TROUBLE(DAMAGE), ON(CUBE_MAP)},
    {"odd_strings", TROUBLE(ODD_STRINGS)},
    {"one_overload_rejected", nullptr, MAKES_TROUBLE, .text = {"textureProjGrad\\(", "unknown("}},
    {"row_major_ignored_in_only_block", nullptr, MAKES_TROUBLE, .text = {"^(([^{]*struct[^}]*\\})*[^{]*buffer [^}]*)row_major(\\) mat4x3[^{]*main)", "\\1column_major\\3"}},
    {"long_programs_rejected", nullptr, MAKES_TROUBLE, .text = {"vec4 r5 =", "unknown r5 ="}},
};
// clang-format on

const int fault_count = COUNT(faults);
