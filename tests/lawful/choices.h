/* A libEGL that wraps the real one and makes the odd but legal choices that SHADOW_CHOICES lists,
 * separated by commas. They act on GL state and shader text, and know nothing of cases. */
#pragma once

enum {
    ES2 = 1,
    ES3 = 2,
    CORE = 4,
    COMPAT = 8,
    ES = ES2 | ES3,
    DESKTOP = CORE | COMPAT,
    MODERN = ES3 | CORE,
    EVERY_API = ES | DESKTOP
};

/* X(name, the APIs that it applies to). Sections are those of OpenGL 4.6 unless they say more. */
// clang-format off
#define CHOICES(X) \
    /* draws.c */ \
    X(mismatches_read_nothing, EVERY_API)   /* 11.1.3.5 */ \
    X(filters_with_one_tap, EVERY_API)      /* 8.23.1 */ \
    X(filters_before_comparing, CORE)       /* 8.23.1 */ \
    X(wide_borders_are_grey, DESKTOP)       /* 8.14.2, since OpenGL 4.5 */ \
    X(incomplete_alpha_is_0, COMPAT)        /* 11.1.3.5 */ \
    X(bias_terms_clamped, EVERY_API)        /* 8.14.1 */ \
    X(anisotropy_ignored, EVERY_API)        /* 8.14 */ \
    X(vertices_read_base_level, EVERY_API)  /* GLSL 4.60, 8.9 */ \
    X(gathers_ignore_swizzles, MODERN)      /* 8.14.2 */ \
    X(incomplete_gathers_compare, MODERN)   /* 8.14.2 */ \
    X(offset_unit_is_larger, EVERY_API)     /* 14.6.5 */ \
    /* shaders.c */ \
    X(largest_scale_factor, MODERN)         /* 8.14.1 */ \
    X(lod_in_16ths, EVERY_API)              /* 2.3.4.1 */ \
    X(layers_round_to_even, MODERN)         /* 8.14.2 */ \
    X(cube_ties_go_to_y, MODERN)            /* 8.13 */ \
    X(inexact_ties_go_up, EVERY_API)        /* 2.3.5 */ \
    X(coordinates_are_coarse, MODERN)       /* 14.6.1 */ \
    X(colours_round_down, EVERY_API)        /* 2.3.5.2 */ \
    X(blocks_start_with_padding, MODERN)    /* 7.6.2.2 */ \
    X(errors_wait_for_the_link, ES2)        /* GLSL ES 1.00, 10.27 */ \
    X(no_highp, ES2)                        /* GLSL ES 1.00, 4.5.2 */ \
    X(small_shaders, ES2 | COMPAT)          /* GLSL ES 1.00, appendix A */ \
    /* objects.c */ \
    X(unsized_depth_is_float, DESKTOP)      /* 8.5, since OpenGL 3.0 */ \
    X(unsized_depth_has_16_bits, EVERY_API) /* 8.5; OES_depth_texture */ \
    X(d16_has_24_bits, DESKTOP)             /* 8.5.1 */ \
    X(mipmaps_keep_one_texel, DESKTOP)      /* 8.14.4 */ \
    X(names_reused_out_of_order, EVERY_API) /* 2.6.1 */ \
    X(depth_alone_unsupported, ES2)         /* OpenGL ES 2.0, 4.4.5 */ \
    /* limits.c and versions.c */ \
    X(least_limits, EVERY_API) \
    X(no_optional_extensions, EVERY_API) \
    X(es_2_0, ES2) \
    X(es_3_0, ES3) \
    X(opengl_2_1, COMPAT) \
    X(opengl_3_3, CORE) \
    X(opengl_4_2, CORE) \
    /* egl.c */ \
    X(no_core_addresses, EVERY_API)         /* EGL 1.4 without EGL_KHR_get_all_proc_addresses */ \
    X(no_context_versions, EVERY_API)       /* EGL 1.4 without EGL_KHR_create_context */ \
    X(no_es3_bit, EVERY_API)                /* EGL_KHR_create_context, issue 8 */ \
    X(exact_versions, COMPAT)               /* EGL 1.5, 3.7.1.1 */ \
    X(no_pbuffers, EVERY_API) \
    X(surface_needed, ES2 | COMPAT)         /* EGL 1.5, 3.7.3 */ \
    X(only_default_display, EVERY_API) \
    X(only_devices, EVERY_API) \
    X(only_gbm, EVERY_API) \
    X(only_native_gbm, EVERY_API)           /* EGL 1.4 with no platforms */

#define DECLARE_CHOICE(name, apis) CHOICE_##name,
typedef enum { CHOICES(DECLARE_CHOICE) CHOICE_COUNT } Choice;
// clang-format on
