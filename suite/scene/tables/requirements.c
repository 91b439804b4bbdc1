#include "suite/scene/tables/requirements.h"

#include <stdio.h>
#include <string.h>

const ApiInfo apis[API_COUNT] = {
    [API_ES2] = {"es2", "OpenGL ES", true, true, 20, 20, 100, 20},
    [API_ES3] = {"es3", "OpenGL ES", true, false, 30, 32, 300, 30},
    [API_CORE] = {"core", "OpenGL", false, false, 33, 46, 330, 30},
    [API_COMPAT] = {"compat", "OpenGL", false, true, 21, 46, 120, 21},
};

#define DEFINE_STAGE(stage, name, title, needs, basic, ...)                                        \
    {name, title, needs, basic, TOKEN_##stage##_SHADER},
const StageInfo stages[STAGE_COUNT] = {STAGES(DEFINE_STAGE)};

// clang-format off
#define NO {0}
#define SINCE(number) {.version = (number)}
#define EXTENSION(name) {.extensions = {"GL_" name}}
#define SINCE_OR(number, name) {.version = (number), .extensions = {"GL_" name}}
#define ARB_ON_3_2(number, name) {(number), {"GL_ARB_" name}, 32}
#define EXT_OR_OES(number, name, base) {(number), {"GL_EXT_" name, "GL_OES_" name}, (base)}
#define ANISOTROPIC(number) \
    {(number), {"GL_EXT_texture_filter_anisotropic", "GL_ARB_texture_filter_anisotropic"}, 0}
#define YES SINCE(1)
#define API_ONLY nullptr, false
#define GLSL nullptr, true

/* Columns: es2, es3, core, compat. */
const RequirementInfo requirements[REQUIREMENT_COUNT] = {
    [REQUIRES_ES] = {"es", API_ONLY, {YES, YES, NO,  NO}},
    [REQUIRES_ES2] = {"es2", API_ONLY, {YES, NO,  NO,  NO}},
    [REQUIRES_ES3] = {"es3", API_ONLY, {NO,  YES, NO,  NO}},
    [REQUIRES_DESKTOP] = {"desktop", API_ONLY, {NO,  NO,  YES, YES}},
    [REQUIRES_CORE] = {"core", API_ONLY, {NO,  NO,  YES, NO}},
    [REQUIRES_COMPAT] = {"compat", API_ONLY, {NO,  NO,  NO,  YES}},
    [REQUIRES_MODERN] = {"modern", API_ONLY, {NO,  YES, YES, NO}},
    [REQUIRES_BEYOND_ES2] = {"beyond_es2", API_ONLY, {NO,  YES, YES, YES}},

    [REQUIRES_VERSION_3] = {"version_3", API_ONLY, {NO, YES, YES, SINCE(30)}},
    [REQUIRES_SHADOW_SAMPLERS] = {"shadow_samplers", GLSL, {EXTENSION("EXT_shadow_samplers"), YES, YES, YES}},
    [REQUIRES_UNSIZED_DEPTH] = {"unsized_depth", API_ONLY,
        {EXTENSION("OES_depth_texture"), EXTENSION("OES_depth_texture"), YES, YES}},
    [REQUIRES_FLOAT_DEPTH] = {"float_depth", API_ONLY, {NO, YES, YES, SINCE_OR(30, "ARB_depth_buffer_float")}},
    [REQUIRES_DEPTH_STENCIL] = {"depth_stencil", API_ONLY,
        {EXTENSION("OES_packed_depth_stencil"), YES, YES, SINCE_OR(30, "EXT_packed_depth_stencil")}},
    [REQUIRES_RECTANGLE] = {"rectangle", GLSL, {NO, NO, SINCE(31), EXTENSION("ARB_texture_rectangle")}},
    [REQUIRES_CUBE_ARRAY] = {"cube_array", GLSL, {NO, EXT_OR_OES(32, "texture_cube_map_array", 31),
        SINCE_OR(40, "ARB_texture_cube_map_array"), NO}},
    [REQUIRES_NPOT] = {"npot", API_ONLY, {SINCE_OR(30, "OES_texture_npot"), YES, YES, YES}},
    [REQUIRES_BORDER] = {"border", API_ONLY, {EXT_OR_OES(32, "texture_border_clamp", 20),
        EXT_OR_OES(32, "texture_border_clamp", 30), YES, YES}},
    [REQUIRES_MIRROR_CLAMP] = {"mirror_clamp", API_ONLY, {NO, EXTENSION("EXT_texture_mirror_clamp_to_edge"),
        SINCE_OR(44, "ARB_texture_mirror_clamp_to_edge"), NO}},
    [REQUIRES_STORAGE] = {"storage", API_ONLY,
        {NO, YES, SINCE_OR(42, "ARB_texture_storage"), SINCE_OR(42, "ARB_texture_storage")}},
    [REQUIRES_VIEW] = {"view", API_ONLY,
        {NO, EXT_OR_OES(0, "texture_view", 31), SINCE_OR(43, "ARB_texture_view"), NO}},
    [REQUIRES_STENCIL_TEXTURING] = {"stencil_texturing", API_ONLY,
        {NO, SINCE(31), SINCE_OR(43, "ARB_stencil_texturing"), NO}},
    [REQUIRES_SHADOW_AMBIENT] = {"shadow_ambient", API_ONLY, {NO, NO, NO, EXTENSION("ARB_shadow_ambient")}},
    /* OpenGL 4.2, 2.11.12, is the first to say what a swizzle does to the result of a comparison. */
    [REQUIRES_SWIZZLED_RESULT] = {"swizzled_result", API_ONLY, {NO, YES, SINCE(42), NO}},
    [REQUIRES_TRANSPOSE] = {"transpose", API_ONLY, {SINCE(30), YES, YES, YES}},
    [REQUIRES_FRAMEBUFFER] = {"framebuffer", API_ONLY,
        {YES, YES, YES, {30, {"GL_ARB_framebuffer_object", "GL_EXT_framebuffer_object"}, 0}}},
    [REQUIRES_CLIP_CONTROL] = {"clip_control", API_ONLY, {EXTENSION("EXT_clip_control"),
        EXTENSION("EXT_clip_control"), SINCE_OR(45, "ARB_clip_control"), NO}},
    [REQUIRES_OFFSET_CLAMP] = {"offset_clamp", API_ONLY, {NO, EXTENSION("EXT_polygon_offset_clamp"),
        {46, {"GL_ARB_polygon_offset_clamp", "GL_EXT_polygon_offset_clamp"}, 0}, NO}},
    [REQUIRES_SHADOW_LOD] = {"shadow_lod", GLSL,
        {NO, EXTENSION("EXT_texture_shadow_lod"), EXTENSION("EXT_texture_shadow_lod"), NO}},
    /* GLSL 4.30 misprints textureOffset on sampler2DArrayShadow, so only 4.40 is held to it. */
    [REQUIRES_ARRAY_OFFSET] = {"array_offset", GLSL,
        {NO, EXTENSION("EXT_texture_shadow_lod"), SINCE_OR(44, "EXT_texture_shadow_lod"), NO}},
    [REQUIRES_SHADER_TEXTURE_LOD] = {"shader_texture_lod", GLSL, {NO, NO, NO, EXTENSION("ARB_shader_texture_lod")}},
    [REQUIRES_GATHER] = {"gather", GLSL, {NO, SINCE(31), ARB_ON_3_2(40, "gpu_shader5"), NO}},
    [REQUIRES_GPU_SHADER5] = {"gpu_shader5", GLSL,
        {NO, EXT_OR_OES(32, "gpu_shader5", 31), ARB_ON_3_2(40, "gpu_shader5"), NO}},
    [REQUIRES_QUERY_LOD] = {"query_lod", GLSL, {NO, NO, SINCE(40), NO}},
    [REQUIRES_QUERY_LOD_EXTENSION] = {"query_lod_extension", GLSL,
        {NO, EXTENSION("EXT_texture_query_lod"), EXTENSION("ARB_texture_query_lod"), NO}},
    [REQUIRES_QUERY_LEVELS] = {"query_levels", GLSL, {NO, NO, SINCE_OR(43, "ARB_texture_query_levels"), NO}},
    [REQUIRES_GEOMETRY] = {"geometry", GLSL, {NO, EXT_OR_OES(32, "geometry_shader", 31), SINCE(32), NO}},
    [REQUIRES_TESSELLATION] = {"tessellation", GLSL, {NO, EXT_OR_OES(32, "tessellation_shader", 31),
        ARB_ON_3_2(40, "tessellation_shader"), NO}},
    [REQUIRES_COMPUTE] = {"compute", GLSL, {NO, SINCE(31), SINCE(43), NO}},
    [REQUIRES_STORAGE_BLOCK] = {"storage_block", GLSL, {NO, SINCE(31), ARB_ON_3_2(43, "shader_storage_buffer_object"), NO}},
    [REQUIRES_ANISOTROPY] = {"anisotropy", API_ONLY, {ANISOTROPIC(0), ANISOTROPIC(0), ANISOTROPIC(46), ANISOTROPIC(46)}},
    [REQUIRES_PROGRAM_BINARY] = {"program_binary", API_ONLY, {NO, YES, SINCE_OR(41, "ARB_get_program_binary"), NO}},
    [REQUIRES_ARRAY_SAMPLERS] = {"array_samplers", GLSL, {NO, YES, YES, EXTENSION("EXT_gpu_shader4")}},
    [REQUIRES_CUBE_SAMPLERS] = {"cube_samplers", GLSL, {NO, YES, YES, EXTENSION("EXT_gpu_shader4")}},
    [REQUIRES_SAMPLER_OBJECTS] = {"sampler_objects", API_ONLY, {NO, YES, SINCE_OR(33, "ARB_sampler_objects"),
        SINCE_OR(33, "ARB_sampler_objects")}},
    [REQUIRES_INTEGER_PARAMETERS] = {"integer_parameters", API_ONLY,
        {NO, EXT_OR_OES(32, "texture_border_clamp", 30), YES, SINCE(30)}},
    [REQUIRES_DIRECT_STATE_ACCESS] = {"direct_state_access", API_ONLY, {NO, NO, SINCE_OR(45, "ARB_direct_state_access"), NO}},
    [REQUIRES_DIRECT_STATE_ACCESS_EXT] = {"direct_state_access_ext", API_ONLY, {NO, NO, NO, EXTENSION("EXT_direct_state_access")}},
    [REQUIRES_MULTI_BIND] = {"multi_bind", API_ONLY, {NO, NO, SINCE_OR(44, "ARB_multi_bind"), NO}},
    [REQUIRES_COPY_IMAGE] = {"copy_image", API_ONLY,
        {NO, EXT_OR_OES(32, "copy_image", 30), SINCE_OR(43, "ARB_copy_image"), NO}},
    [REQUIRES_CLEAR_TEXTURE] = {"clear_texture", API_ONLY,
        {NO, {0, {"GL_EXT_clear_texture"}, 31}, SINCE_OR(44, "ARB_clear_texture"), NO}},
    [REQUIRES_SEPARATE_PROGRAMS] = {"separate_programs", GLSL, {NO, SINCE(31), SINCE_OR(41, "ARB_separate_shader_objects"), NO}},
    [REQUIRES_BINDING_LAYOUT] = {"binding_layout", GLSL, {NO, SINCE(31), SINCE_OR(42, "ARB_shading_language_420pack"), NO}},
    [REQUIRES_FRAGMENT_PROGRAM_SHADOW] = {"fragment_program_shadow", API_ONLY, {NO, NO, NO, EXTENSION("ARB_fragment_program_shadow")}},
    [REQUIRES_GPU_SHADER4] = {"gpu_shader4", GLSL, {NO, NO, NO, EXTENSION("EXT_gpu_shader4")}},
    /* GLSL ES 1.00, appendix A, and GLSL 1.20 allow it; the versions between do not. */
    [REQUIRES_SAMPLER_LOOP_INDEX] = {"sampler_loop_index", GLSL,
        {YES, EXT_OR_OES(32, "gpu_shader5", 31), ARB_ON_3_2(40, "gpu_shader5"), YES}},
    /* A major order on a member that is no matrix (GLSL 4.40, 4.4.5; GLSL ES 3.00, 4.3.8.3). */
    [REQUIRES_ORDER_ON_ANY_MEMBER] = {"order_on_any_member", GLSL, {NO, YES, SINCE(44), NO}},
    [REQUIRES_ARRAYS_OF_ARRAYS] = {"arrays_of_arrays", GLSL, {NO, SINCE(31), SINCE_OR(43, "ARB_arrays_of_arrays"), NO}},
    [REQUIRES_ENHANCED_LAYOUTS] = {"enhanced_layouts", GLSL, {NO, NO, ARB_ON_3_2(44, "enhanced_layouts"), NO}},
    [REQUIRES_IO_BLOCKS] = {"io_blocks", GLSL, {NO, EXT_OR_OES(32, "shader_io_blocks", 31), SINCE(32), NO}},
    [REQUIRES_SUBROUTINES] = {"subroutines", GLSL, {NO, NO, ARB_ON_3_2(40, "shader_subroutine"), NO}},
    [REQUIRES_VERTEX_PROGRAM] = {"vertex_program", API_ONLY, {NO, NO, NO, EXTENSION("ARB_vertex_program")}},
    [REQUIRES_VERSION_3_3] = {"version_3_3", API_ONLY, {NO, YES, SINCE(33), SINCE(33)}},
    [REQUIRES_INTERFACE_QUERY] = {"interface_query", API_ONLY, {NO, SINCE(31), SINCE_OR(43, "ARB_program_interface_query"), NO}},
    [REQUIRES_DERIVATIVE_CONTROL] = {"derivative_control", GLSL, {NO, NO, {45, {"GL_ARB_derivative_control"}, 40}, NO}},
    [REQUIRES_DOUBLES] = {"doubles", GLSL, {NO, NO, ARB_ON_3_2(40, "gpu_shader_fp64"), NO}},
    [REQUIRES_DOUBLE_ATTRIBUTES] = {"double_attributes", GLSL, {NO, NO, SINCE_OR(41, "ARB_vertex_attrib_64bit"), NO}},
    [REQUIRES_BUFFER_STORAGE] = {"buffer_storage", API_ONLY, {NO, NO, SINCE_OR(44, "ARB_buffer_storage"), NO}},
    [REQUIRES_CLEAR_BUFFER] = {"clear_buffer", API_ONLY, {NO, NO, SINCE_OR(43, "ARB_clear_buffer_object"), NO}},
    [REQUIRES_EXPLICIT_LOCATIONS] = {"explicit_locations", GLSL, {NO, SINCE(31), SINCE(43), NO}},
    [REQUIRES_SPIRV] = {"spirv", API_ONLY, {NO, NO, SINCE_OR(46, "ARB_gl_spirv"), NO}},
    [REQUIRES_FRAMEBUFFER_BLIT] = {"framebuffer_blit", API_ONLY,
        {NO, YES, YES, {30, {"GL_ARB_framebuffer_object", "GL_EXT_framebuffer_blit"}, 0}}},
    [REQUIRES_JOINT_ATTACHMENT] = {"joint_attachment", API_ONLY, {NO, YES, YES, SINCE_OR(30, "ARB_framebuffer_object")}},
    [REQUIRES_UNIFORM_BLOCK] = {"uniform_block", GLSL, {NO, YES, SINCE_OR(31, "ARB_uniform_buffer_object"), NO}},
    [REQUIRES_BLOCK_INSTANCE] = {"block_instance", GLSL, {NO, YES, SINCE(32), NO}},
    [REQUIRES_COPY_BUFFER] = {"copy_buffer", API_ONLY, {NO, YES, SINCE_OR(31, "ARB_copy_buffer"), NO}},
    [REQUIRES_SEAMLESS] = {"seamless", API_ONLY, {NO, NO, SINCE_OR(32, "ARB_seamless_cube_map"), NO}},
    [REQUIRES_SYNC] = {"sync", API_ONLY, {NO, YES, SINCE_OR(32, "ARB_sync"), NO}},
    [REQUIRES_SWIZZLE] = {"swizzle", API_ONLY, {NO, YES, {33, {"GL_ARB_texture_swizzle", "GL_EXT_texture_swizzle"}, 0}, NO}},
    [REQUIRES_INVERSE] = {"inverse", GLSL, {NO, YES, SINCE(31), NO}},
    [REQUIRES_DETERMINANT] = {"determinant", GLSL, {NO, YES, SINCE(32), NO}},
    [REQUIRES_INVALIDATE] = {"invalidate", API_ONLY, {NO, YES, SINCE_OR(43, "ARB_invalidate_subdata"), NO}},
    [REQUIRES_DEPTH_CLAMP] = {"depth_clamp", API_ONLY, {NO, EXTENSION("EXT_depth_clamp"), SINCE_OR(32, "ARB_depth_clamp"), NO}},
    [REQUIRES_VIEWPORT_ARRAY] = {"viewport_array", GLSL, {NO, NO, SINCE_OR(41, "ARB_viewport_array"), NO}},
    [REQUIRES_INSTANCES] = {"instances", API_ONLY, {NO, YES, SINCE(31), NO}},
    [REQUIRES_BASE_VERTEX] = {"base_vertex", API_ONLY, {NO, SINCE(32), SINCE_OR(32, "ARB_draw_elements_base_vertex"), NO}},
    [REQUIRES_BASE_INSTANCE] = {"base_instance", API_ONLY, {NO, NO, SINCE_OR(42, "ARB_base_instance"), NO}},
    [REQUIRES_INDIRECT] = {"indirect", API_ONLY, {NO, SINCE(31), SINCE_OR(40, "ARB_draw_indirect"), NO}},
    [REQUIRES_MULTI_INDIRECT] = {"multi_indirect", API_ONLY, {NO, NO, SINCE_OR(43, "ARB_multi_draw_indirect"), NO}},
    [REQUIRES_ANY_NAMES] = {"any_names", API_ONLY, {YES, YES, NO, YES}},
    [REQUIRES_SEAMLESS_PER_TEXTURE] = {"seamless_per_texture", API_ONLY, {NO, NO,
        {0, {"GL_ARB_seamless_cubemap_per_texture", "GL_AMD_seamless_cubemap_per_texture"}, 0}, NO}},
    [REQUIRES_NO_ERROR] = {"no_error", API_ONLY,
        {NO, EXTENSION("KHR_no_error"), EXTENSION("KHR_no_error"), EXTENSION("KHR_no_error")}},
    [REQUIRES_SINGLE_PRECISION] = {"single_precision", API_ONLY, {NO, NO, SINCE_OR(41, "ARB_ES2_compatibility"), NO}},
    [REQUIRES_DEPTH_BOUNDS] = {"depth_bounds", API_ONLY, {NO, NO, EXTENSION("EXT_depth_bounds_test"), NO}},
    [REQUIRES_EARLY_TESTS] = {"early_tests", GLSL, {NO, SINCE(31), SINCE_OR(42, "ARB_shader_image_load_store"), NO}},
    [REQUIRES_MIRROR_BORDER] = {"mirror_border", API_ONLY, {NO, NO, NO, EXTENSION("EXT_texture_mirror_clamp")}},

    [REQUIRES_TRUE_ES2] = {"true_es2", "a true OpenGL ES 2.0 context", false, {YES, NO, NO, NO}},
    [REQUIRES_LIMITED_NPOT] = {"limited_npot", "a context without GL_OES_texture_npot", false, {YES, NO, NO, NO}},
    [REQUIRES_CLAMPED_DEPTH_ARGUMENTS] = {"clamped_depth_arguments", "a version other than OpenGL 4.2, which lets float depth leave [0, 1]", false, {YES, YES, YES, YES}},
    [REQUIRES_FRAGMENT_HIGHP] = {"fragment_highp", "highp in fragment shaders", false, {YES, YES, YES, YES}},
    [REQUIRES_GATHER_OFFSETS] = {"gather_offsets", "gather offsets from -8 to 7", false, {NO, YES, YES, NO}},
};
// clang-format on

void join_requirements(Requirements *set, Requirements more)
{
    for (int i = 0; i < REQUIREMENT_WORDS; i++)
        set->words[i] |= more.words[i];
}

Requirements requirements_without(Requirements set, Requirements others)
{
    for (int i = 0; i < REQUIREMENT_WORDS; i++)
        set.words[i] &= ~others.words[i];
    return set;
}

Requirements one_requirement(Requirement requirement)
{
    Requirements set = NO_NEEDS;
    set.has[requirement] = true;
    return set;
}

bool has_requirements(Requirements set)
{
    return !requirements_equal(set, (Requirements)NO_NEEDS);
}

bool requirements_within(Requirements set, Requirements whole)
{
    for (int i = 0; i < REQUIREMENT_WORDS; i++)
        if (set.words[i] & ~whole.words[i])
            return false;
    return true;
}

bool requirements_equal(Requirements a, Requirements b)
{
    return memcmp(a.words, b.words, sizeof a.words) == 0;
}

bool needs_only(Requirements set, Requirement requirement)
{
    return set.has[requirement] && requirements_equal(set, one_requirement(requirement));
}

static Requirements possible_requirements(Api api)
{
    static Requirements known[API_COUNT];
    if (known[api].has[REQUIRES_SHADOW_SAMPLERS])
        return known[api];
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++)
        if (requirements[requirement].on[api].version ||
            requirements[requirement].on[api].extensions[0])
            known[api].has[requirement] = true;
    return known[api];
}

bool requirements_possible(Api api, Requirements needs)
{
    return requirements_within(needs, possible_requirements(api));
}

/* A null list holds every extension. */
static const char *listed_extension(const Provision *provision, const char *extensions)
{
    for (int i = 0; i < 2 && provision->extensions[i]; i++) {
        char word[64];
        snprintf(word, sizeof word, " %s ", provision->extensions[i]);
        if (!extensions || strstr(extensions, word))
            return provision->extensions[i];
    }
    return nullptr;
}

Caps caps_from(Api api, int version, const char *extensions)
{
    Caps caps = {.api = api, .version = version, .fragment_bits = 23, .fragment_range = 127};
    for (int requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        const Provision *provision = &requirements[requirement].on[api];
        const bool core = provision->version && version >= provision->version;
        if (!core && version >= provision->extension_version)
            caps.extension[requirement] = listed_extension(provision, extensions);
        if (core || caps.extension[requirement])
            caps.present.has[requirement] = true;
    }
    if (version != 20)
        caps.present.has[REQUIRES_TRUE_ES2] = false;
    /* EXT_gpu_shader4 has array samplers only where there are array textures. */
    if (version < 30 && extensions && !strstr(extensions, " GL_EXT_texture_array "))
        caps.present.has[REQUIRES_ARRAY_SAMPLERS] = false;
    /* Some OpenGL ES 2.0 drivers offer the same under its desktop name. */
    if (caps.present.has[REQUIRES_NPOT] || !extensions ||
        strstr(extensions, " GL_ARB_texture_non_power_of_two "))
        caps.present.has[REQUIRES_LIMITED_NPOT] = false;
    if (version == 42) /* its 2.14.1 and 4.2.3 */
        caps.present.has[REQUIRES_CLAMPED_DEPTH_ARGUMENTS] = false;
    return caps;
}

static Caps caps_that_meet(Api api, int version, Requirements needs)
{
    Caps caps = caps_from(api, version, nullptr);
    /* Some es2 cases need a later context that stands in for OpenGL ES 2.0. */
    const int least = least_version(&caps, needs);
    if (least > version)
        caps = caps_from(api, least, nullptr);
    /* The one need that an extension takes away. */
    caps.present.has[REQUIRES_LIMITED_NPOT] |= needs.has[REQUIRES_LIMITED_NPOT];
    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        caps.limits[limit] = INT32_MAX;
    return caps;
}

Caps ideal_caps(Api api, Requirements needs)
{
    return caps_that_meet(api, apis[api].newest, needs);
}

Caps oldest_caps(Api api, Requirements needs)
{
    return caps_that_meet(api, apis[api].lowest, needs);
}

int least_version(const Caps *caps, Requirements needs)
{
    /* The shaders are written for the lowest version, or for the context if that is older. */
    int version = caps->version < apis[caps->api].lowest ? caps->version : apis[caps->api].lowest;
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        const Provision *provision = &requirements[requirement].on[caps->api];
        const int wanted =
            caps->extension[requirement] ? provision->extension_version : provision->version;
        if (needs.has[requirement] && wanted > version)
            version = wanted;
    }
    return version;
}

int glsl_version(Api api, int version)
{
    return !apis[api].es && version < 33 ? 130 + 10 * (version - 30) : 10 * version;
}

void describe_requirement(Text *out, Api api, Requirement requirement)
{
    const Provision *provision = &requirements[requirement].on[api];
    if (requirements[requirement].title) {
        text_add(out, "%s", requirements[requirement].title);
        return;
    }
    if (provision->version && provision->version <= apis[api].accepted)
        return;
    if (provision->version)
        text_add(out, "%s %d.%d", apis[api].title, provision->version / 10,
                 provision->version % 10);
    for (int i = 0; i < 2 && provision->extensions[i]; i++)
        text_add(out, "%s%s", i || provision->version ? " or " : "", provision->extensions[i]);
}

void describe_limit(Text *out, Limit limit, int amount)
{
    static const char *const counted[LIMIT_COUNT] = {
        [LIMIT_COMBINED_UNITS] = "texture unit",
        [LIMIT_FIXED_FUNCTION_UNITS] = "fixed-function texture unit",
        [LIMIT_TEXTURE_SIZE] = "texel",
        [LIMIT_CUBE_SIZE] = "texel",
        [LIMIT_RECTANGLE_SIZE] = "texel",
        [LIMIT_LAYERS] = "layer",
        [LIMIT_3D_SIZE] = "texel",
        [LIMIT_FRAGMENT_UNIFORMS] = "fragment uniform component",
        [LIMIT_VERTEX_UNIFORMS] = "vertex uniform component",
        [LIMIT_BINARY_FORMATS] = "program binary format",
        [LIMIT_FRAME_DEPTH_BITS] = "depth bit"};
    static const char *const places[LIMIT_COUNT] = {[LIMIT_TEXTURE_SIZE] = " across a texture",
                                                    [LIMIT_CUBE_SIZE] = " across a cube's face",
                                                    [LIMIT_RECTANGLE_SIZE] = " across a rectangle",
                                                    [LIMIT_3D_SIZE] = " across a 3D texture",
                                                    [LIMIT_FRAME_DEPTH_BITS] = " in the pbuffer"};
    const char *plural = amount == 1 ? "" : "s";
    if (limit == LIMIT_GATHER_REACH)
        text_add(out, "gather offsets from %d to %d", -amount, amount - 1);
    else if (counted[limit])
        text_add(out, "%d %s%s%s", amount, counted[limit], plural,
                 places[limit] ? places[limit] : "");
    else if (limit < LIMIT_COMBINED_UNITS)
        text_add(out, "%d texture unit%s in %s shaders", amount, plural,
                 stages[limit - LIMIT_STAGE_UNITS].name);
    else
        text_add(out, "%d storage block%s in %s shaders", amount, plural,
                 stages[limit - LIMIT_STAGE_STORAGE_BLOCKS].name);
}
