/* Routes that show only beside another, or only in a story of their own. */
#include "cases/families/state/history.h"
#include "cases/families/state/stories.h"

typedef struct {
    const char *name;
    Story *story;
    unsigned apis;
    Target target;
    Route routes[3];
} Telling;

enum { ES2 = 1 << API_ES2, ES3 = 1 << API_ES3, CORE = 1 << API_CORE, COMPAT = 1 << API_COMPAT };

// clang-format off
#define ONE(story, apis, target, a) {#story "." #target "." #a, story_##story, apis, TARGET_##target, {a}}
#define TWO(story, apis, target, a, b) {#story "." #target "." #a "." #b, story_##story, apis, TARGET_##target, {a, b}}
#define FROM_EACH_IMAGE(apis, data) \
    TWO(filled, apis, 2D, data, SOURCE_LAYER), TWO(filled, apis, 2D, data, SOURCE_FACE), \
    TWO(filled, CORE, 2D, data, SOURCE_VIEW), TWO(filled, apis, 2D, data, SOURCE_RENDERBUFFER)
#define UNPACKED(apis, route) \
    ONE(filled, apis, 2D, route), TWO(stored, (apis) & ~COMPAT, 2D_ARRAY, route, DATA_TILES), \
    ONE(filled, (apis) & CORE, 1D_ARRAY, route)
#define IN_LISTS(story, target, route) TWO(story, COMPAT, target, RECORDING_DISPLAY_LIST, route)
#define EXTENDED(story, target, route) \
    TWO(story, COMPAT, target, EDITING_DIRECT_EXT, route), TWO(story, COMPAT, target, EDITING_MULTI_TEX_EXT, route)
#define EXTENDED_IN_LISTS(target, editing, data) \
    {"filled." #target ".listed." #editing "." #data, story_filled, COMPAT, TARGET_##target, {RECORDING_DISPLAY_LIST, editing, data}}
#define LISTED_BY(target, data) \
    IN_LISTS(filled, target, data), EXTENDED_IN_LISTS(target, EDITING_DIRECT_EXT, data), \
    EXTENDED_IN_LISTS(target, EDITING_MULTI_TEX_EXT, data)

static const Telling tellings[] = {
    FROM_EACH_IMAGE(ES3 | CORE, DATA_BLIT), FROM_EACH_IMAGE(ES3 | CORE, DATA_COPY_IMAGE),
    FROM_EACH_IMAGE(CORE, DATA_COPY_TEX_SUB_IMAGE), FROM_EACH_IMAGE(CORE, DATA_READ_PIXELS),
    TWO(filled, CORE, 2D, DATA_BLIT_WITH_STENCIL, SOURCE_LAYER),
    TWO(filled, CORE, 2D, DATA_COPY_TEX_IMAGE, SOURCE_LAYER),
    TWO(filled, ES3 | CORE, 2D, DATA_BLIT, SOURCE_DELETED),
    TWO(filled, CORE | COMPAT, 2D, DATA_COPY_TEX_SUB_IMAGE, SOURCE_OTHER_FORMAT),
    TWO(filled, CORE, 2D, DATA_COPY_TEX_IMAGE, SOURCE_OTHER_FORMAT),
    TWO(filled, CORE, 2D, DATA_READ_PIXELS, SOURCE_OTHER_FORMAT),
    TWO(filled, COMPAT, 2D, DATA_COPY_PIXELS, SOURCE_OTHER_FORMAT),
    TWO(filled, COMPAT, 2D, DATA_COPY_TEX_IMAGE, SOURCE_WINDOW),
    TWO(filled, COMPAT, 2D, DATA_COPY_TEX_SUB_IMAGE, SOURCE_WINDOW),
    TWO(filled, COMPAT, 2D, DATA_COPY_PIXELS, SOURCE_WINDOW),
    TWO(filled, COMPAT, 2D, DATA_READ_PIXELS, SOURCE_WINDOW),
    {"filled.2d.scaled.source_window", story_filled, COMPAT, TARGET_2D, {DATA_COPY_TEX_SUB_IMAGE, SOURCE_WINDOW, UNPACK_SCALE}},
    TWO(filled, COMPAT, 1D_ARRAY, DATA_COPY_TEX_SUB_IMAGE, UNPACK_SCALE),
    TWO(filled, COMPAT, 2D_ARRAY, DATA_COPY_TEX_SUB_IMAGE, UNPACK_BIAS),

    UNPACKED(ES3 | CORE, UNPACK_SKIPPED_ROWS), UNPACKED(ES3 | CORE, UNPACK_BUFFER_START),
    UNPACKED(ES3 | CORE, UNPACK_IDLE_STATE), ONE(filled, CORE, 2D_ARRAY, UNPACK_BY_FLOATS),
    ONE(filled, COMPAT, 2D, UNPACK_POPPED), ONE(filled, COMPAT, 2D_ARRAY, UNPACK_POPPED),
    ONE(filled, COMPAT, 2D, UNPACK_SCALE), TWO(filled, COMPAT, 2D, UNPACK_SCALE, DATA_COPY_TEX_SUB_IMAGE),
    ONE(filled, COMPAT, 2D, UNPACK_BIAS), TWO(filled, COMPAT, 2D, UNPACK_BIAS, DATA_COPY_TEX_SUB_IMAGE),
    TWO(filled, COMPAT, 2D, DATA_DRAW_PIXELS, UNPACK_BUFFER_SKIPS),

    LISTED_BY(1D, DATA_TILES), LISTED_BY(2D, DATA_TILES), LISTED_BY(2D_ARRAY, DATA_TILES),
    LISTED_BY(1D, DATA_RESPECIFIED), LISTED_BY(2D, DATA_RESPECIFIED), LISTED_BY(2D_ARRAY, DATA_RESPECIFIED),
    LISTED_BY(1D, DATA_COPY_TEX_IMAGE), LISTED_BY(2D, DATA_COPY_TEX_IMAGE),
    LISTED_BY(1D, DATA_COPY_TEX_SUB_IMAGE), LISTED_BY(2D, DATA_COPY_TEX_SUB_IMAGE),
    LISTED_BY(2D_ARRAY, DATA_COPY_TEX_SUB_IMAGE),
    IN_LISTS(filled, 2D, UNPACK_SKIPS), IN_LISTS(filled, 2D_ARRAY, UNPACK_BUFFER_SKIPS),
    IN_LISTS(filled, 2D, UNPACK_SWAP_BYTES), IN_LISTS(filled, 2D, UNPACK_SCALE_AND_BIAS),
    IN_LISTS(filled, 2D, DATA_DRAW_PIXELS), IN_LISTS(filled, 2D, DATA_COPY_PIXELS),
    IN_LISTS(cleared, 2D, CLEAR_SCISSORED), IN_LISTS(cleared, 2D, CLEAR_BUFFER),
    IN_LISTS(cleared, 2D, CLEAR_BOTH_BUFFERS), IN_LISTS(drawn, 2D, PASS_CULLED),
    IN_LISTS(drawn, 2D, PASS_DEPTH_MASK), IN_LISTS(drawn, 2D, PASS_POPPED),
    TWO(stored, COMPAT, 1D, EDITING_DIRECT_EXT, DATA_TILES), TWO(stored, COMPAT, 2D, EDITING_DIRECT_EXT, DATA_TILES),
    TWO(stored, COMPAT, 2D_ARRAY, EDITING_DIRECT_EXT, DATA_TILES),
    EXTENDED(filled, 2D_ARRAY, DATA_TILES), EXTENDED(filled, 2D_ARRAY, DATA_COPY_TEX_SUB_IMAGE),

    ONE(respecified, CORE | COMPAT, 2D, DATA_COPY_TEX_IMAGE), ONE(respecified, CORE, 1D_ARRAY, DATA_COPY_TEX_IMAGE),
    ONE(respecified, ES2 | CORE, 2D, TEXTURES_EMPTIED), ONE(respecified, CORE, 1D_ARRAY, TEXTURES_EMPTIED),
    ONE(respecified, CORE, 2D_ARRAY, DATA_SUB_IMAGE), ONE(respecified, CORE, 2D, DATA_LAST_LEVEL_FIRST),
    ONE(respecified, ES2 | CORE | COMPAT, 2D, TEXTURES_DEFAULT), ONE(respecified, COMPAT, 2D, TEXTURES_BORDERED),
    ONE(uploaded, COMPAT, 2D, TEXTURES_BORDERED), ONE(uploaded, COMPAT, 1D, TEXTURES_BORDERED),
    ONE(uploaded, ES3 | CORE, 2D, TEXTURES_DEFAULT), ONE(uploaded, CORE, CUBE, TEXTURES_DEFAULT),
    ONE(uploaded, CORE, RECT, TEXTURES_DEFAULT), EXTENDED(uploaded, 2D, TEXTURES_DEFAULT),
    TWO(uploaded, COMPAT, 2D, TEXTURES_DEFAULT, RECORDING_PUSH_ATTRIB),
    ONE(uploaded, ES2 | ES3 | COMPAT, 2D, TEXTURES_CHOSEN_NAMES), ONE(uploaded, COMPAT, RECT, TEXTURES_CHOSEN_NAMES),
    TWO(uploaded, COMPAT, RECT, TEXTURES_CHOSEN_NAMES, EDITING_DIRECT_EXT),
    ONE(uploaded, ES2 | CORE, 2D, TEXTURES_PARAMETERS_FIRST),
    ONE(max_level, ES3 | CORE | COMPAT, 2D, TEXTURES_PARAMETERS_FIRST), ONE(max_level, CORE, CUBE, TEXTURES_PARAMETERS_FIRST),
    ONE(max_level, CORE, 2D_ARRAY, TEXTURES_PARAMETERS_FIRST), ONE(max_level, CORE, 1D_ARRAY, TEXTURES_PARAMETERS_FIRST),
    TWO(max_level, CORE, 2D, TEXTURES_PARAMETERS_FIRST, DATA_LAST_LEVEL_FIRST),
    ONE(stored_max_level, ES3 | CORE, 2D, TEXTURES_PARAMETERS_FIRST),
    ONE(depth_mode, COMPAT, 2D, TEXTURES_PARAMETERS_FIRST),
    ONE(stored_max_level, ES3 | CORE, 2D, TEXTURES_STORAGE_OVER_IMAGES), ONE(stored, CORE, CUBE, TEXTURES_STORAGE_OVER_IMAGES),
    ONE(viewed, ES3 | CORE, 2D_ARRAY, TEXTURES_LOOSE_VIEWS), ONE(viewed, ES3 | CORE, 2D, TEXTURES_LOOSE_VIEWS),
    ONE(deleted, ES3 | CORE, 2D, TEXTURES_DELETED_TOGETHER),
    ONE(generated, COMPAT, 2D, TEXTURES_AUTOMATIC_MIPMAPS), ONE(generated, COMPAT, 1D, TEXTURES_AUTOMATIC_MIPMAPS),
    TWO(generated, COMPAT, 2D, TEXTURES_AUTOMATIC_MIPMAPS, DATA_COPY_TEX_SUB_IMAGE),
    TWO(generated, COMPAT, 2D, TEXTURES_AUTOMATIC_MIPMAPS, DATA_COPY_TEX_IMAGE),

    ONE(tested, CORE, 2D, PASS_OTHER_TESTS), ONE(tested, CORE, 2D, PASS_NEAR_AND_FAR),
    ONE(drawn, COMPAT, 2D, PASS_POPPED), ONE(drawn, COMPAT, 2D, PASS_FIXED_FUNCTION),
    ONE(drawn, CORE, 2D, PASS_VIEWPORT_INDEX), ONE(drawn, CORE, 2D, PASS_COUNTED),
    ONE(drawn, CORE, 2D, FRAMEBUFFER_WITH_LARGER_COLOUR),
    ONE(large, CORE, 2D, CLEAR_BUFFER), ONE(large, ES3, 2D, PASS_SCISSOR),
    TWO(large, CORE, 2D_ARRAY, CLEAR_LAYERED, PASS_LAYERED),
    ONE(cleared, ES3 | CORE, 2D, CLEAR_SCISSORED), ONE(cleared, CORE, 2D, FRAMEBUFFER_BEFORE_IMAGES),
    ONE(cleared, CORE, 2D_ARRAY, CLEAR_TEXTURE_PARTS), ONE(cleared, CORE, 1D_ARRAY, CLEAR_TEXTURE_PARTS),
    ONE(cleared, CORE, CUBE, CLEAR_TEXTURE_PARTS), ONE(cleared, CORE, 2D, CLEAR_DEPTH_CLAMP),
    TWO(cleared, ES3 | CORE, 2D, CLEAR_SCISSORED, BYSTANDER_RASTER_STATE),
    TWO(filled, ES3 | CORE, 2D, DATA_BLIT, BYSTANDER_RASTER_STATE),
    ONE(clamped, ES3 | CORE, 2D, CLEAR_BUFFER), ONE(clamped, ES3 | CORE, 2D, CLEAR_BOTH_BUFFERS),

    ONE(changed, ES3 | CORE | COMPAT, 2D, BINDING_HIGH_UNITS), ONE(pointed, ES3 | CORE, 2D, BINDING_HIGH_UNITS),
    ONE(deleted, CORE, 2D, BINDING_HIGH_UNITS), ONE(changed, ES3 | CORE, 2D, CONTEXT_SHARED_DRAWS),
    ONE(respecified, CORE, 2D, CONTEXT_SHARED_DRAWS), ONE(changed, COMPAT, 2D, RECORDING_PUSH_EACH),
    TWO(changed, COMPAT, 2D, LANGUAGE_FIXED_FUNCTION, BYSTANDER_FRAME_PIXELS),
    TWO(changed, CORE, 2D, PARAMETERS_READ_BACK, EDITING_DIRECT), EXTENDED(changed, 2D, PARAMETERS_READ_BACK),
};

/* Drivers have an entry point of their own for most calls of such a context. */
static const Telling unchecked[] = {
    ONE(changed, ES3 | CORE | COMPAT, 2D, PARAMETERS_FV), ONE(changed, CORE, 2D, EDITING_DIRECT),
    ONE(changed, CORE, 2D, BINDING_TEXTURE_UNIT), ONE(changed, CORE, 2D, BINDING_MULTI_RANGE),
    ONE(pointed, CORE, 2D, UNIFORMS_DIRECT), ONE(pointed, CORE, 2D, PROGRAM_PIPELINE),
    ONE(deleted, CORE, 2D, TEXTURES_DELETED_TOGETHER), ONE(viewed, CORE, 2D_ARRAY, TEXTURES_LOOSE_VIEWS),
    ONE(respecified, CORE, 2D, DATA_COPY_TEX_IMAGE), ONE(uploaded, CORE, 1D, DATA_COPY_TEX_IMAGE),
#define BOTH_WAYS(story, target, route) ONE(story, CORE, target, route), TWO(story, CORE, target, route, EDITING_DIRECT)
    BOTH_WAYS(max_level, 1D, DATA_TILES), BOTH_WAYS(stored_max_level, 1D, DATA_COPY_TEX_SUB_IMAGE),
    BOTH_WAYS(max_level, 2D, DATA_TILES), BOTH_WAYS(stored_max_level, 2D, DATA_COPY_TEX_SUB_IMAGE),
    BOTH_WAYS(max_level, 2D_ARRAY, DATA_TILES), BOTH_WAYS(stored_max_level, 2D_ARRAY, DATA_COPY_TEX_SUB_IMAGE),
    BOTH_WAYS(uploaded, CUBE, DATA_TILES), BOTH_WAYS(uploaded, CUBE, DATA_COPY_TEX_SUB_IMAGE),
    BOTH_WAYS(uploaded, CUBE, DATA_BLIT_MIRRORED), BOTH_WAYS(cleared, 2D_ARRAY, CLEAR_BUFFER),
    BOTH_WAYS(cleared, 2D, CLEAR_BOTH_BUFFERS), BOTH_WAYS(generated, 2D, UNPACK_SKIPS),
    BOTH_WAYS(large, 2D_ARRAY, CLEAR_LAYERED),
    TWO(uploaded, CORE, CUBE, DATA_COPY_IMAGE, SOURCE_LAYER), ONE(uploaded, CORE, 2D_ARRAY, DATA_COPY_IMAGE_LEVELS),
    TWO(uploaded, CORE, 2D, DATA_COPY_IMAGE, SOURCE_RENDERBUFFER), ONE(filled, CORE, 2D, BYSTANDER_STENCIL_CLEARED),
    ONE(drawn, CORE, 2D, PASS_CULLED), ONE(drawn, CORE, 2D, PASS_SCISSOR), ONE(drawn, CORE, 2D, PASS_VIEWPORT_INDEX),
};
// clang-format on

static void tell(const Params *params, Scene *scene, const Telling *telling)
{
    Params own = *params;
    own.target = telling->target;
    for (int i = 0; i < COUNT(telling->routes); i++)
        take_route(scene, telling->routes[i]);
    telling->story(&own, scene);
}

static void arrange_telling(const Params *params, Scene *scene)
{
    tell(params, scene, &CHOSEN(params, tellings));
}

static bool is_told(const Params *params)
{
    return CHOSEN(params, tellings).apis >> params->api & 1;
}

#define CLAIM "a lookup sees the depths and the state that the calls before it have left."
#define SPEC                                                                                       \
    "OpenGL ES 3.2, 5, 8, 9, 15 and 16; OpenGL 4.6, 5, 8, 9, 17 and 18; OpenGL 2.1, 3.6, 3.8, "    \
    "4.3 and 5.4"

const Topic route_stories = {
    .name = "story",
    .claim = "By these routes together, " CLAIM,
    .spec = SPEC,
    .axes = {PLAIN_AXIS(tellings)},
    .free_axes = 1,
    .keep = is_told,
    .arrange = arrange_telling,
};

static void arrange_unchecked(const Params *params, Scene *scene)
{
    take_route(scene, ERRORS_NO_ERROR);
    tell(params, scene, &CHOSEN(params, unchecked));
}

static bool is_told_unchecked(const Params *params)
{
    return CHOSEN(params, unchecked).apis >> params->api & 1;
}

const Topic unchecked_stories = {
    .name = "no_error",
    .claim = "In a context that reports no errors too, " CLAIM,
    .spec = "KHR_no_error; OpenGL 4.6, 2.3.1.1",
    .axes = {PLAIN_AXIS(unchecked)},
    .free_axes = 1,
    .keep = is_told_unchecked,
    .arrange = arrange_unchecked,
};
