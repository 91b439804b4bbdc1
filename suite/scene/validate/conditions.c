#include "suite/scene/validate/conditions.h"

#include "suite/scene/layout.h"

#include <math.h>

typedef struct {
    bool (*holds)(const Scene *scene);
    const char *wanted; /* follows "needs" */
} Condition;

#define CONDITION(name, wanted)                                                                    \
    static bool name##_holds(const Scene *scene);                                                  \
    static const Condition name = {name##_holds, wanted};                                          \
    static bool name##_holds(const Scene *scene)

CONDITION(any, "nothing")
{
    return scene;
}

CONDITION(copyable, "sized formats, and at most 4096 texels in a texture")
{
    for (int i = 0; i < scene->texture_count; i++)
        if (!format_is_sized(scene->textures[i].format) || texel_count(&scene->textures[i]) > 4096)
            return false;
    return true;
}

CONDITION(clears_in_range, "clear values from 0 to 1, and sized formats")
{
    EACH_STEP (step, scene)
        if (step->kind == STEP_CLEAR_DEPTH &&
            (step->value < 0 || step->value > 1 ||
             !format_is_sized(scene->textures[step->object].format)))
            return false;
    return true;
}

CONDITION(raises_no_error, "a scene that checks no error")
{
    EACH_STEP (step, scene)
        if (step->checks_error)
            return false;
    return true;
}

CONDITION(sized_formats, "sized formats, and no error to check")
{
    for (int i = 0; i < scene->texture_count; i++)
        if (!format_is_sized(scene->textures[i].format))
            return false;
    return raises_no_error_holds(scene);
}

CONDITION(all_immutable, "immutable textures, and no error to check")
{
    for (int i = 0; i < scene->texture_count; i++)
        if (!scene->textures[i].immutable && !scene->textures[i].view.used)
            return false;
    return raises_no_error_holds(scene);
}

CONDITION(clears_immutable, "immutable textures, clear values from 0 to 1, and no error to check")
{
    return all_immutable_holds(scene) && clears_in_range_holds(scene);
}

/* These routes convert a depth more than once, which may move its last bit. */
CONDITION(round_depths, "sized formats with their own types, at most 4096 texels in a texture, "
                        "depths that are multiples of 1/1024 from 0 to 1, and no exact scene")
{
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++) {
        if (texture->type)
            return false;
        for (int i = 0; i < depth_count(scene, texture); i++)
            if (fmod(texture->depths[i], 0x1p-10) != 0 || fabs(texture->depths[i] - 0.5) > 0.5)
                return false;
    }
    return copyable_holds(scene) && !scene->exact;
}

CONDITION(fills_without_drawing, "no error to check, and a data route that neither blits nor draws")
{
    return raises_no_error_holds(scene) && !any_route(scene->route, RASTERIZES);
}

/* gl_FragCoord may be mediump. */
CONDITION(small_images, "textures of at most 256 texels across")
{
    for (int i = 0; i < scene->texture_count; i++)
        if (scene->textures[i].width > 256 || scene->textures[i].height > 256)
            return false;
    return true;
}

CONDITION(draws_beside_stencil,
          "passes into formats with stencil, and no respecify or recreate_texture")
{
    EACH_STEP (step, scene)
        if (step->kind == STEP_RESPECIFY || step->kind == STEP_RECREATE_TEXTURE ||
            (step->kind == STEP_DRAW_DEPTH &&
             !format_has_stencil(scene->textures[step->object].format)))
            return false;
    return true;
}

/* What clipping leaves of a polygon may be a sliver, whose slope is far from exact. */
CONDITION(no_polygon_offset, "passes without polygon offset")
{
    for (int i = 0; i < scene->pass_count; i++)
        if (scene->passes[i].offset_factor != 0 || scene->passes[i].offset_units != 0)
            return false;
    return true;
}

CONDITION(any_order, "passes that have one polygon, or another test than ALWAYS")
{
    for (int i = 0; i < scene->pass_count; i++)
        if (scene->passes[i].polygon_count > 1 && scene->passes[i].test == TOKEN_ALWAYS)
            return false;
    return true;
}

CONDITION(no_frag_depth, "passes without frag_depth")
{
    for (int i = 0; i < scene->pass_count; i++)
        if (scene->passes[i].writes_frag_depth)
            return false;
    return true;
}

CONDITION(plain_passes, "passes without polygon offset or frag_depth")
{
    return no_polygon_offset_holds(scene) && no_frag_depth_holds(scene);
}

static bool textures_are_raised(const Scene *scene)
{
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        for (int i = 0; i < depth_count(scene, texture); i++)
            if (texture->depths[i] < 0x1p-5)
                return false;
    return true;
}

CONDITION(raised_round_depths, "depths of 1/32 or more, and what scale_and_bias needs")
{
    return round_depths_holds(scene) && textures_are_raised(scene);
}

CONDITION(raised_depths, "depths, clear values and depth ranges of 1/32 or more, and passes "
                         "without polygon offset or frag_depth")
{
    EACH_STEP (step, scene)
        if (step->kind == STEP_CLEAR_DEPTH && step->value < 0x1p-5)
            return false;
    for (int i = 0; i < scene->pass_count; i++)
        if (scene->passes[i].near < 0x1p-5 || scene->passes[i].far < 0x1p-5)
            return false;
    return plain_passes_holds(scene) && textures_are_raised(scene);
}

CONDITION(clears_small_images,
          "clear values from 0 to 1, sized formats, and at most 4096 texels in a texture")
{
    return clears_in_range_holds(scene) && copyable_holds(scene);
}

/* OpenGL 4.6, 17.4.3.1. */
CONDITION(clamps_clears, "sized formats, and clear values from 0 to 1 for those of floats")
{
    bool has_floats = false;
    for (int i = 0; i < scene->texture_count; i++)
        has_floats |=
            !formats[scene->textures[i].format].bits || !format_is_sized(scene->textures[i].format);
    return !has_floats || clears_in_range_holds(scene);
}

CONDITION(fills_without_fragments, "no error to check, and no route that draws pixel rectangles "
                                   "or clears by a quad")
{
    return raises_no_error_holds(scene) && !takes_route(scene, CLEAR_DEPTH_CLAMP) &&
           !takes_route(scene, DATA_DRAW_PIXELS) && !takes_route(scene, DATA_COPY_PIXELS) &&
           !takes_route(scene, DATA_COPY_PIXELS_ZOOMED) && !takes_route(scene, SOURCE_WINDOW);
}

CONDITION(copies_an_image, "a data route that copies, blits or reads pixels from a 2D image")
{
    return any_route(scene->route, COPIES_FROM_2D) && !takes_route(scene, DATA_GET_TEX_IMAGE);
}

static bool images_fit(const Scene *scene, int extent)
{
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        if (texture->width > extent || texture->height > extent || texture->layers > extent)
            return false;
    return true;
}

CONDITION(copies_small_images, "a data route that copies, blits or reads pixels from a 2D image, "
                               "and textures of at most 32 texels or layers across")
{
    return copies_an_image_holds(scene) && images_fit(scene, 32);
}

CONDITION(reads_a_framebuffer, "a data route that reads a framebuffer")
{
    return copies_an_image_holds(scene) && !takes_route(scene, DATA_COPY_IMAGE);
}

CONDITION(converts_depths,
          "a data route that reads a framebuffer and is no blit, and what scale_and_bias needs")
{
    const Route route = scene->route[ROUTE_DATA];
    return reads_a_framebuffer_holds(scene) && route != DATA_BLIT &&
           !route_is_simpler(DATA_BLIT, route) && round_depths_holds(scene);
}

CONDITION(suits_the_window, "formats without stencil, textures of at most 32 texels or layers "
                            "across, and what other_format needs")
{
    for (int i = 0; i < scene->texture_count; i++)
        if (format_has_stencil(scene->textures[i].format))
            return false;
    return converts_depths_holds(scene) && images_fit(scene, 32) &&
           !takes_route(scene, DATA_COPY_TEX_CLIPPED);
}

CONDITION(no_unit_bias, "no set_unit_bias")
{
    return !count_steps(scene, STEP_SET_UNIT_BIAS);
}

CONDITION(keeps_its_objects, "no recreate_texture or recreate_sampler")
{
    return !count_steps(scene, STEP_RECREATE_TEXTURE) && !count_steps(scene, STEP_RECREATE_SAMPLER);
}

static bool renders_depth(const Scene *scene)
{
    return count_steps(scene, STEP_CLEAR_DEPTH) || count_steps(scene, STEP_DRAW_DEPTH) ||
           count_steps(scene, STEP_BLIT_DEPTH);
}

static bool textures_are_plain(const Scene *scene)
{
    for (const Texture *texture = scene->textures; texture < scene->textures + scene->texture_count;
         texture++)
        if (texture->immutable || texture->view.used || texture->flaw)
            return false;
    return raises_no_error_holds(scene);
}

/* A unit without a texture has the default one. */
CONDITION(suits_default_texture,
          "mutable textures without a flaw that are never rendered to or deleted, no uniform that "
          "moves or lacks a texture, no error to check, and no direct editing")
{
    EACH_STEP (step, scene)
        if (step->kind == STEP_POINT_UNIFORM ||
            (step->kind == STEP_BIND_TEXTURE && step->object == NO_OBJECT))
            return false;
    for (const Uniform *own = scene->uniforms; own < scene->uniforms + scene->uniform_count; own++)
        if (own->texture == NO_OBJECT || scene->textures[own->texture].target != own->target)
            return false;
    return scene->uniform_count && textures_are_plain(scene) && !renders_depth(scene) &&
           keeps_its_objects_holds(scene) && !takes_route(scene, EDITING_DIRECT);
}

CONDITION(never_reads_border,
          "mutable 1D and 2D textures of at most 32 texels across that have no flaw and are only "
          "uploaded to, no wrap mode that reads a border, and no error to check")
{
    for (int i = 0; i < scene->texture_count; i++)
        if (scene->textures[i].target != TARGET_2D && scene->textures[i].target != TARGET_1D)
            return false;
    EACH_STEP (step, scene)
        if (step_sets(step, step->param) && param_is_wrap(step->param) &&
            !(step->value == TOKEN_CLAMP_TO_EDGE || step->value == TOKEN_REPEAT))
            return false;
    return textures_are_plain(scene) && images_fit(scene, 32) && !renders_depth(scene) &&
           !count_steps(scene, STEP_GENERATE_MIPMAP);
}

/* OpenGL 2.1, 3.8.8. */
CONDITION(generates_after_uploads,
          "mutable textures without a flaw, no base or max level, no error to check, no data route "
          "but sub_image, tiles or a copy_tex one, and before each generate_mipmap an upload or "
          "respecify of that texture")
{
    const Route data = scene->route[ROUTE_DATA];
    EACH_STEP (step, scene) {
        const bool follows_upload =
            step > scene->steps && step[-1].object == step->object &&
            (step[-1].kind == STEP_UPLOAD || step[-1].kind == STEP_RESPECIFY);
        if (step_sets(step, PARAM_BASE_LEVEL) || step_sets(step, PARAM_MAX_LEVEL) ||
            (step->kind == STEP_GENERATE_MIPMAP && !follows_upload))
            return false;
    }
    return textures_are_plain(scene) &&
           (!data || data == DATA_SUB_IMAGE || data == DATA_TILES || data == DATA_COPY_TEX_IMAGE ||
            data == DATA_COPY_TEX_SUB_IMAGE);
}

CONDITION(only_draws, "probes, no program that is only built, and no error to check")
{
    return scene->probe_count && !scene->snippet_count && raises_no_error_holds(scene);
}

CONDITION(draws_into_frame, "another stage than compute, and no error to check")
{
    return scene->stage != STAGE_COMPUTE && raises_no_error_holds(scene);
}

CONDITION(draws_plain_probes, "a scene of the kind probes in another stage than compute, with no "
                              "block and no error to check")
{
    return scene->kind == SCENE_PROBES && !scene->block.member_count &&
           draws_into_frame_holds(scene);
}

CONDITION(computes, "the compute stage")
{
    return scene->stage == STAGE_COMPUTE;
}

CONDITION(draws_vertices, "another stage than compute")
{
    return !computes_holds(scene);
}

CONDITION(few_vertices, "a picture or at most 1024 probes, and no error to check")
{
    return (scene->kind == SCENE_PICTURE || scene->probe_count <= 1024) &&
           raises_no_error_holds(scene);
}

static bool asks_about_program(const Scene *scene)
{
    return count_steps(scene, STEP_QUERY_TYPE) || count_steps(scene, STEP_QUERY_MEMBER) ||
           count_steps(scene, STEP_QUERY_BLOCK_SIZE);
}

/* Each link may lay a shared or packed block out anew. */
CONDITION(draws, "draws that raise no error, and no shared or packed block")
{
    return count_steps(scene, STEP_DRAW) && raises_no_error_holds(scene) &&
           !driver_lays_out(&scene->block);
}

/* A deleted program lasts only while it is in use. */
CONDITION(keeps_its_program,
          "draws that raise no error, no depth pass, and no shared or packed block")
{
    return draws_holds(scene) && !count_steps(scene, STEP_DRAW_DEPTH);
}

CONDITION(two_stages, "draws with lookups in the vertex or fragment stage that raise no error, no "
                      "query about the program, and no shared, packed or storage block")
{
    return draws_holds(scene) && stages[scene->stage].basic && !asks_about_program(scene) &&
           !scene->block.storage;
}

CONDITION(can_declare_units, "samplers outside structs, and those of an array on successive units")
{
    for (int i = 0; i < scene->uniform_count && any_route(scene->route, INDEXED); i++)
        if (scene->uniforms[i].unit != scene->uniforms[0].unit + i)
            return false;
    return !any_route(scene->route, IN_STRUCT);
}

CONDITION(interface_block, "a uniform or storage block")
{
    return scene->block.member_count && scene->block.packing != PACKING_NONE;
}

CONDITION(known_layout, "a std140 or std430 block")
{
    return interface_block_holds(scene) && !driver_lays_out(&scene->block);
}

/* OpenGL ES has no glShaderStorageBlockBinding. */
CONDITION(can_rebind_block, "a std140 or std430 block, and on OpenGL ES a uniform one")
{
    return known_layout_holds(scene) && !(scene->block.storage && apis[scene->api].es);
}

CONDITION(reads_block, "a scene of the kind block, beyond OpenGL ES 2.0")
{
    return scene->kind == SCENE_BLOCK && scene->api != API_ES2;
}

CONDITION(coarse_numbers, "a scene of the kind block whose numbers are 256ths from 0 to 1")
{
    for (int i = 0; i < BLOCK_DATA_SETS * BLOCK_FLOATS; i++) {
        const float number = scene->block.data[i / BLOCK_FLOATS][i % BLOCK_FLOATS];
        if (stored_value(SCALAR_UINT, number) != number)
            return false;
    }
    return reads_block_holds(scene);
}

/* llvmpipe takes a second over each large matrix in an array with a variable index. */
CONDITION(few_coarse_numbers, "a scene of the kind block with at most 96 bytes, whose numbers are "
                              "256ths from 0 to 1")
{
    Layout layout;
    if (!coarse_numbers_holds(scene))
        return false;
    lay_out(&scene->block, &layout);
    return layout.end <= 96;
}

CONDITION(computes_coarsely, "a scene of the kind block in the compute stage, whose numbers are "
                             "256ths from 0 to 1")
{
    return coarse_numbers_holds(scene) && scene->stage == STAGE_COMPUTE;
}

CONDITION(coarse_fragments, "a scene of the kind block in the fragment stage alone, whose numbers "
                            "are 256ths from 0 to 1")
{
    return coarse_numbers_holds(scene) && scene->stage == STAGE_FRAGMENT &&
           !takes_route(scene, STAGES_BOTH);
}

CONDITION(whole_or_range, "a scene of the kind block, a std140 or std430 block with no query about "
                          "it, and of the buffer routes at most range")
{
    return reads_block_holds(scene) && known_layout_holds(scene) && !asks_about_program(scene) &&
           (!scene->route[ROUTE_BUFFER] || takes_route(scene, BUFFER_RANGE));
}

CONDITION(plain_uniforms, "a block with the packing none")
{
    return scene->block.member_count && scene->block.packing == PACKING_NONE;
}

CONDITION(stored_once, "a block with the packing none, and no store_block")
{
    return plain_uniforms_holds(scene) && !count_steps(scene, STEP_STORE_BLOCK);
}

/* Every driver has room for these beside the operands, as attributes and as varyings. */
CONDITION(few_columns, "a scene of the kind block with one plain lookup in the vertex or fragment "
                       "stage, the packing none, and at most 4 members of floats, or in the vertex "
                       "stage of doubles, with 10 columns in all and no array or struct")
{
    const Block *block = &scene->block;
    int slots = 0;
    for (const Member *own = block->members; own < block->members + block->member_count; own++) {
        const bool doubles = own->scalar == SCALAR_DOUBLE && scene->stage == STAGE_VERTEX;
        if (own->array || !own->rows || (own->scalar != SCALAR_FLOAT && !doubles))
            return false;
        slots += doubles ? own->columns * (1 + (own->rows > 2))
                 : own->columns > 1 && own->rows > own->columns ? own->rows
                                                                : own->columns;
    }
    return reads_block_holds(scene) && plain_uniforms_holds(scene) && stages[scene->stage].basic &&
           scene->lookup_count == 1 && !scene->lookups[0].builtin.takes &&
           block->member_count <= MAX_MEMBER_ATTRIBUTES && slots <= 10;
}

CONDITION(computes_from_block, "a scene of the kind block in the compute stage, with no doubles "
                               "and at most 1024 probes")
{
    return reads_block_holds(scene) && !has_scalar(&scene->block, SCALAR_DOUBLE) &&
           scene->stage == STAGE_COMPUTE && scene->probe_count <= MAX_STORED_PROBES;
}

/* The least that mediump holds (GLSL ES 3.20, 4.7.1). */
CONDITION(short_numbers, "a scene of the kind block whose numbers are exact at mediump")
{
    for (int i = 0; i < BLOCK_DATA_SETS * BLOCK_FLOATS; i++) {
        int exponent = 0;
        const double fraction =
            frexpf(scene->block.data[i / BLOCK_FLOATS][i % BLOCK_FLOATS], &exponent);
        if (fmod(fraction, 0x1p-10) != 0 || exponent < -13 || exponent > 14)
            return false;
    }
    return reads_block_holds(scene);
}

CONDITION(uniform_block_array, "a scene of the kind block, a uniform block, and no query about it")
{
    return reads_block_holds(scene) && interface_block_holds(scene) && !scene->block.storage &&
           !asks_about_program(scene);
}

CONDITION(block_array, "a scene of the kind block, a std140 uniform block, and no query about it")
{
    return uniform_block_array_holds(scene) && scene->block.packing == PACKING_STD140;
}

/* An offset that suits one major order may not suit the other. */
CONDITION(aliased_block, "a scene of the kind block, and a std140 uniform block with no offset or "
                         "align and no query about it")
{
    return block_array_holds(scene) && !places_members(&scene->block);
}

/* Only a declaration can give a storage block its binding in OpenGL ES. */
CONDITION(constant_block_array, "a scene of the kind block, no query about it, and a uniform "
                                "block or a std140 or std430 storage block with a layout_binding")
{
    return uniform_block_array_holds(scene) ||
           (reads_block_holds(scene) && known_layout_holds(scene) && !asks_about_program(scene) &&
            any_route(scene->route, DECLARES_BINDINGS));
}

CONDITION(has_twin_program,
          "draws that raise no error with one sampler in the vertex or fragment "
          "stage, and a std140 uniform block with the usual binding and no offset or align")
{
    return known_layout_holds(scene) && two_stages_holds(scene) && scene->uniform_count == 1 &&
           !places_members(&scene->block) &&
           !any_route(scene->route, DECLARES_BINDINGS | REBINDS_BLOCK | BLOCK_ARRAY | IN_PAIRS);
}

static bool lookups_take_only(const Scene *scene, unsigned takes)
{
    for (const Lookup *lookup = scene->lookups; lookup < scene->lookups + scene->lookup_count;
         lookup++) {
        const unsigned own = lookup->builtin.takes;
        if ((own & ~takes) || own == (TAKES_W | TAKES_BIAS) || lookup->components ||
            scene->uniforms[lookup->uniform].plain ||
            !targets[lookup_target(scene, lookup)].in_assembly)
            return false;
    }
    return scene->stage == STAGE_FRAGMENT && draws_holds(scene) && !scene->block.member_count &&
           !asks_about_program(scene) && !scene->vector_first[MATRIX_LIGHT] &&
           !scene->vector_first[MATRIX_BIAS];
}

CONDITION(assembly_lookups, "fragment lookups on 1D, 2D or rectangle textures that take w or a "
                            "bias at most, and no block, query or vector_first")
{
    return lookups_take_only(scene, TAKES_W | TAKES_BIAS);
}

CONDITION(assembly_probes, "what the language assembly does, and no picture")
{
    return assembly_lookups_holds(scene) && scene->kind != SCENE_PICTURE;
}

CONDITION(combined_lookups, "fragment lookups on 1D, 2D or rectangle textures that take w at most "
                            "and behind matrices do take it, and no block, query or vector_first")
{
    for (int i = 0; i < scene->lookup_count && scene->kind != SCENE_PROBES; i++)
        if (!(scene->lookups[i].builtin.takes & TAKES_W)) /* it always divides by q */
            return false;
    return lookups_take_only(scene, TAKES_W);
}

/* GL_BLEND treats each DEPTH_TEXTURE_MODE in its own way, but for the red result. */
CONDITION(fixed_function_lookups, "what the language combiner does, and no whole_vector")
{
    return combined_lookups_holds(scene) && !scene->whole_vector;
}

/* Each lookup has a program of its own. */
static bool has_few_programs(const Scene *scene)
{
    return scene->lookup_count <= 4 && !count_steps(scene, STEP_POINT_UNIFORM);
}

CONDITION(few_fragment_shaders,
          "what the language assembly does, at most 4 lookups, and no point_uniform")
{
    return assembly_lookups_holds(scene) && has_few_programs(scene);
}

CONDITION(few_vertex_shaders, "what the language fixed_function does, at most 4 lookups, and no "
                              "picture or point_uniform")
{
    return fixed_function_lookups_holds(scene) && has_few_programs(scene) &&
           scene->kind != SCENE_PICTURE;
}

/* What a depth mode does to GLSL 1.30 is not settled (OpenGL 3.0, 3.9.14 and E.1). */
CONDITION(any_version, "lookups, and no block, DEPTH_TEXTURE_MODE or EXT_gpu_shader4")
{
    EACH_STEP (step, scene)
        if (step->kind == STEP_SET_TEXTURE && step->param == PARAM_DEPTH_MODE)
            return false;
    for (const Lookup *own = scene->lookups; own < scene->lookups + scene->lookup_count; own++) {
        const Target target = lookup_target(scene, own);
        if (!targets[target].in_assembly ||
            builtin_needs(&own->builtin, target, scene->stage).has[REQUIRES_GPU_SHADER4])
            return false;
    }
    return scene->lookup_count && !scene->block.member_count;
}

CONDITION(no_other_shape, "what the version glsl_130 does, and no other shape")
{
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        if (scene->route[kind] && is_shape(kind) && kind != ROUTE_VERSION)
            return false;
    return any_version_holds(scene);
}

static bool is_loaded_once(const Scene *scene, MatrixName matrix)
{
    int loads = 0;
    EACH_STEP (step, scene)
        loads += step->kind == STEP_LOAD_MATRIX && step->object == (int)matrix;
    return loads == 1 && raises_no_error_holds(scene);
}

CONDITION(one_light_matrix, "one load_matrix of the light")
{
    return is_loaded_once(scene, MATRIX_LIGHT);
}

CONDITION(one_bias_matrix, "one load_matrix of the bias")
{
    return is_loaded_once(scene, MATRIX_BIAS);
}

/* The matrix goes on to later stages in 16 varyings, and OpenGL 2.1 may have just 32. */
CONDITION(has_vertices, "a vertex stage, no error to check, and in GLSL 1.20 no gradients")
{
    for (int i = 0; i < scene->lookup_count && scene->api == API_COMPAT; i++)
        if (scene->lookups[i].builtin.takes & TAKES_GRADIENTS)
            return false;
    return scene->stage != STAGE_COMPUTE && raises_no_error_holds(scene);
}

CONDITION(loads_matrices, "a load_matrix, and no block or vector_first")
{
    return count_steps(scene, STEP_LOAD_MATRIX) && !scene->block.member_count &&
           !scene->vector_first[MATRIX_LIGHT] && !scene->vector_first[MATRIX_BIAS];
}

static bool loads_without_error_holds(const Scene *scene)
{
    return loads_matrices_holds(scene) && raises_no_error_holds(scene);
}

/* The stack of a program matrix may have room for one (ARB_vertex_program, 2.10.2). */
CONDITION(can_push, "a load_matrix, and no block, vector_first, program matrix or error to check")
{
    return loads_without_error_holds(scene) && !takes_route(scene, MATRIX_STATE_PROGRAM_MATRIX);
}

CONDITION(generates_coordinates, "a picture with a load_matrix, and a language other than GLSL")
{
    return loads_matrices_holds(scene) && scene->kind == SCENE_PICTURE &&
           scene->route[ROUTE_LANGUAGE];
}

/* These routes invert or factor a matrix, and must lose no more than the model allows a product. */
CONDITION(tame_matrices, "points, loaded matrices that have no element beyond 4, nor their "
                         "inverses, and no block, vector_first, exact scene or error to check")
{
    EACH_STEP (step, scene) {
        if (step->kind != STEP_LOAD_MATRIX)
            continue;
        const Matrix matrix = matrix_from_data(&step->matrix, ORDER_COLUMN_MAJOR);
        const Matrix inverse = matrix_inverse(&matrix);
        for (int i = 0; i < 16; i++)
            if (!(fabs(matrix.at[i / 4][i % 4]) <= 4 && fabs(inverse.at[i / 4][i % 4]) <= 4))
                return false;
    }
    return loads_without_error_holds(scene) && scene->kind == SCENE_POINTS && !scene->exact;
}

#define OF_STATE "a load_matrix, no block, vector_first or error to check, and "
#define OF_TAME "what texture_matrix composed does, and "

/* Fixed function would take the vertices through that state too. */
CONDITION(own_vertices, OF_STATE "GLSL or a vertex program")
{
    return loads_without_error_holds(scene) &&
           (!scene->route[ROUTE_LANGUAGE] || takes_route(scene, LANGUAGE_VERTEX_PROGRAM));
}

CONDITION(in_assembly, OF_STATE "an assembly language")
{
    return loads_without_error_holds(scene) &&
           routes[scene->route[ROUTE_LANGUAGE]].needs.has[REQUIRES_FRAGMENT_PROGRAM_SHADOW];
}

CONDITION(glsl_points, OF_STATE "points in GLSL")
{
    return loads_without_error_holds(scene) && !scene->route[ROUTE_LANGUAGE] &&
           scene->kind == SCENE_POINTS;
}

CONDITION(glsl_picture, OF_STATE "a picture in GLSL")
{
    return loads_without_error_holds(scene) && !scene->route[ROUTE_LANGUAGE] &&
           scene->kind == SCENE_PICTURE;
}

CONDITION(glsl_vertices, OF_STATE "GLSL with a picture or the vertex stage")
{
    return glsl_picture_holds(scene) || (glsl_points_holds(scene) && scene->stage == STAGE_VERTEX);
}

CONDITION(tame_in_vertices, OF_TAME "GLSL or a vertex program")
{
    return tame_matrices_holds(scene) && own_vertices_holds(scene);
}

CONDITION(tame_in_glsl, OF_TAME "GLSL")
{
    return tame_matrices_holds(scene) && glsl_points_holds(scene);
}

CONDITION(tame_without_passes, OF_TAME "GLSL, and no clear_depth or draw_depth")
{
    return tame_in_glsl_holds(scene) && !count_steps(scene, STEP_DRAW_DEPTH) &&
           !count_steps(scene, STEP_CLEAR_DEPTH);
}

CONDITION(reads_stack, OF_STATE "GLSL, a vertex program or the program matrix")
{
    return own_vertices_holds(scene) || takes_route(scene, MATRIX_STATE_PROGRAM_MATRIX);
}

CONDITION(reads_tame_stack, OF_TAME "GLSL, a vertex program or the program matrix")
{
    return tame_matrices_holds(scene) && reads_stack_holds(scene);
}

CONDITION(samplers_alike, "sampler uniforms of one type, and no query about the program")
{
    for (int i = 1; i < scene->uniform_count; i++)
        if (scene->uniforms[i].target != scene->uniforms[0].target ||
            scene->uniforms[i].plain != scene->uniforms[0].plain)
            return false;
    return scene->uniform_count && !count_steps(scene, STEP_QUERY_TYPE);
}

CONDITION(only_compares, "lookups that compare")
{
    for (int i = 0; i < scene->lookup_count; i++)
        if (!builtin_compares(&scene->lookups[i].builtin) ||
            scene->uniforms[scene->lookups[i].uniform].plain)
            return false;
    return true;
}

/* Only an active uniform can be asked for its value. */
CONDITION(all_active, "lookups that compare, and no error to check")
{
    return only_compares_holds(scene) && raises_no_error_holds(scene);
}

CONDITION(has_probes, "probes, and no picture")
{
    return scene->probe_count && scene->kind != SCENE_PICTURE;
}

CONDITION(fragment_probes, "probes in the fragment stage, and no picture")
{
    return has_probes_holds(scene) && scene->stage == STAGE_FRAGMENT;
}

CONDITION(probes_with_vertices, "probes in another stage than compute, and no picture")
{
    return has_probes_holds(scene) && scene->stage != STAGE_COMPUTE;
}

CONDITION(probes_after_vertices, "probes in a stage after the vertex stage, and no picture")
{
    return probes_with_vertices_holds(scene) && scene->stage != STAGE_VERTEX;
}

CONDITION(few_lookups, "probes, no picture, and at most 8 lookups, or under a flow one")
{
    return has_probes_holds(scene) &&
           scene->lookup_count <= (scene->route[ROUTE_FLOW] ? 1 : MAX_TWINNED_LOOKUPS);
}

CONDITION(probes_in_two_stages,
          "probes and no picture, lookups in the vertex or fragment stage, no "
          "error to check or query about the program, and no shared, packed "
          "or storage block")
{
    return has_probes_holds(scene) && two_stages_holds(scene);
}

/* Of a texture or a sampler object. */
typedef struct {
    bool bound, linear_min, linear_mag;
} Filters;

static void follow_filters(Filters *filters, const Step *step)
{
    if (step->param == PARAM_MIN_FILTER)
        filters->linear_min = filter_blends_texels(step->value);
    if (step->param == PARAM_MAG_FILTER)
        filters->linear_mag = step->value == TOKEN_LINEAR;
}

static bool filters_differ(const Filters *filters, int count)
{
    for (int i = 0; i < count; i++)
        if (filters[i].bound && filters[i].linear_min != filters[i].linear_mag)
            return true;
    return false;
}

bool lod_can_matter(const Scene *scene)
{
    Filters textures[MAX_TEXTURES], samplers[MAX_SAMPLER_OBJECTS];
    for (int i = 0; i < scene->texture_count; i++) {
        if (scene->textures[i].levels > 1)
            return true;
        textures[i] = (Filters){false, scene->textures[i].target == TARGET_RECT, true};
    }
    for (int i = 0; i < MAX_SAMPLER_OBJECTS; i++)
        samplers[i] = (Filters){.linear_mag = true};
    for (int i = 0; i < scene->uniform_count; i++)
        if (scene->uniforms[i].texture != NO_OBJECT)
            textures[scene->uniforms[i].texture].bound = true;
    EACH_STEP (step, scene) {
        const StepKind kind = step->kind;
        const bool sets = kind == STEP_SET_TEXTURE || kind == STEP_SET_SAMPLER;
        Filters *own = kind == STEP_SET_SAMPLER || kind == STEP_BIND_SAMPLER ? samplers : textures;
        if (kind == STEP_GENERATE_MIPMAP || kind == STEP_RECREATE_TEXTURE ||
            kind == STEP_RECREATE_SAMPLER ||
            (sets && (step->param == PARAM_ANISOTROPY || step->checks_error)))
            return true;
        if (sets && (step->param == PARAM_MIN_FILTER || step->param == PARAM_MAG_FILTER))
            follow_filters(&own[step->object], step);
        if ((kind == STEP_BIND_TEXTURE || kind == STEP_BIND_SAMPLER) && step->object != NO_OBJECT)
            own[step->object].bound = true;
        if (kind == STEP_DRAW && (filters_differ(textures, scene->texture_count) ||
                                  filters_differ(samplers, MAX_SAMPLER_OBJECTS)))
            return true;
    }
    /* A scene that is still being arranged has yet to get its last draw. */
    return filters_differ(textures, scene->texture_count) ||
           filters_differ(samplers, MAX_SAMPLER_OBJECTS);
}

/* Implicit derivatives are undefined there (GLSL 4.60, 8.9), so they must decide nothing. Nor may a
 * sampler's index then come from a uniform or a counter (GLSL 4.60, 4.1.7). */
CONDITION(may_diverge, "probes, constant sampler indices, and for lookups with implicit "
                       "derivatives textures of one level, one filter and no anisotropy")
{
    for (int i = 0; i < scene->lookup_count; i++) {
        const Builtin *builtin = &scene->lookups[i].builtin;
        if (uses_implicit_derivatives(builtin, scene->stage) &&
            (builtin->result == RESULT_LOD || lod_can_matter(scene)))
            return false;
    }
    return has_probes_holds(scene) && !any_route(scene->route, INDEX_VARIES);
}

static bool can_be_literal(const Scene *scene, const Probe *probe)
{
    const Point *at = &probe->at;
    double sum = at->coord[0] + at->coord[1] + at->coord[2] + at->layer + at->w + at->reference;
    bool varies = false;
    for (int d = 0; d < 2; d++) {
        const Point *slope = &probe->slope[d];
        if (any_route(scene->route, LITERAL_REFERENCE))
            varies |= slope->w != 0 || slope->reference != 0 || slope->layer != 0;
        for (int i = 0; i < 3; i++) {
            varies |= any_route(scene->route, LITERAL_COORDINATES) && slope->coord[i] != 0;
            sum += probe->gradient[d][i];
        }
    }
    return !varies && fabs(sum + probe->lod + probe->bias) < 0x1p14;
}

CONDITION(
    few_literals,
    "a scene of the kind probes with at most 256 of them, or under a flow 16, and literal operands "
    "that are small and the same across a probe's pixels, and no query_uniform_type")
{
    for (int i = 0; i < scene->probe_count; i++)
        if (!can_be_literal(scene, &scene->probes[i]))
            return false;
    return scene->kind == SCENE_PROBES && scene->probe_count &&
           scene->probe_count <=
               (scene->route[ROUTE_FLOW] ? MAX_LITERALS_IN_FLOW : MAX_LITERAL_PROBES) &&
           !count_steps(scene, STEP_QUERY_TYPE);
}

/* SPIR-V has neither of those layouts, and keeps no names (ARB_gl_spirv). A snippet is text for one
 * version of GLSL. */
CONDITION(needs_no_names, "a scene with no snippet, no shared or packed block, and no query or "
                          "call that goes by a name in the program")
{
    return !scene->snippet_count && !asks_about_program(scene) && !driver_lays_out(&scene->block) &&
           !any_route(scene->route, UNPORTABLE);
}

bool route_suits(const Scene *scene, Route route, Text *reason)
{
#define LIST_CONDITION(route_kind, name, condition, ...) &(condition),
    static const Condition *const conditions[ROUTE_COUNT] = {&any, ROUTES(LIST_CONDITION)};
    for (RouteKind route_kind = 0; route_kind < ROUTE_KIND_COUNT; route_kind++) {
        if (scene->route[route_kind] && (routes[route].excludes >> route_kind & 1)) {
            text_add(reason, "cannot go with ");
            describe_route(reason, scene->route[route_kind]);
            return false;
        }
    }
    return conditions[route]->holds(scene) || refuse(reason, "needs %s", conditions[route]->wanted);
}

bool try_route(Scene *scene, Route route)
{
    const Route before = scene->route[routes[route].kind];
    Text reason = {};
    bool suits = requirements_possible(scene->api, routes[route].needs);
    take_route(scene, route);
    for (RouteKind route_kind = 0; route_kind < ROUTE_KIND_COUNT && suits; route_kind++)
        suits = !scene->route[route_kind] || route_suits(scene, scene->route[route_kind], &reason);
    if (!suits)
        scene->route[routes[route].kind] = before;
    text_free(&reason);
    return suits;
}
