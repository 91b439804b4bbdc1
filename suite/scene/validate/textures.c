/* The shapes that GL lets a depth texture have (OpenGL 4.6, 8.5, 8.18 and 8.19). */
#include "suite/scene/validate/checks.h"

static bool size_suits_target(const Texture *texture, Text *reason)
{
    const TargetInfo *target = &targets[texture->target];
    const int faces = target->cube ? CUBE_FACES : 1;
    const int most_levels =
        texture->target == TARGET_RECT ? 1 : full_level_count(texture->width, texture->height);
    return DEMAND(target->coordinates > 1 || texture->height == 1, reason,
                  "a 1D texture has a height of 1") &&
           DEMAND(!target->cube || texture->width == texture->height, reason,
                  "a cube's faces are square") &&
           DEMAND(target->arrayed || texture->layers == faces, reason,
                  "only an array takes 'layers'") &&
           DEMAND(texture->layers % faces == 0, reason,
                  "a cube array has 6 layers for each cube") &&
           DEMAND(texture->levels <= most_levels, reason, "its size allows at most %d level%s",
                  most_levels, most_levels == 1 ? "" : "s");
}

static bool is_within_limit(const Scene *scene, int index, Text *reason)
{
    double texels = 0;
    for (const Texture *texture = scene->textures; texture <= scene->textures + index; texture++)
        for (int level = 0; level < texture->levels && !texture->view.used; level++)
            texels += (double)texture->layers * level_extent(texture->width, level) *
                      level_extent(texture->height, level);
    const int limit = scene->outline ? MAX_OUTLINE_TEXELS : MAX_SCENE_TEXELS;
    return DEMAND(texels <= limit, reason, "it takes the scene past the limit of %d texels", limit);
}

static bool format_is_usable(Api api, const Texture *texture, Text *reason)
{
    const FormatInfo *format = &formats[texture->format];
    const bool sized = format_is_sized(texture->format);
    return DEMAND(sized || !texture->immutable, reason, "immutable storage needs a sized format") &&
           DEMAND(sized || !apis[api].es || texture->target == TARGET_2D, reason,
                  "OpenGL ES has unsized depth formats for TEXTURE_2D alone") &&
           DEMAND(!apis[api].es || !texture->type || texture->type == format->type ||
                      texture->type == format->other_es_type,
                  reason, "OpenGL ES does not take this type for this format");
}

static bool flaw_is_possible(const Texture *texture, Text *reason)
{
    const Spoils spoils = flaws[texture->flaw].spoils;
    const bool in_level = spoils == SPOILS_LEVEL_0 || spoils == SPOILS_LEVEL_1;
    const bool in_face = spoils == SPOILS_LAST_FACE;
    return DEMAND(!texture->flaw || (!texture->immutable && !texture->view.used), reason,
                  "immutable textures and views cannot have a flaw") &&
           DEMAND(!in_level || texture->levels > 1, reason, "its flaw needs a level 1") &&
           DEMAND(texture->flaw != FLAW_LEVEL_SIZE || (texture->width | texture->height) >= 4,
                  reason, "its flaw needs a size of 4 or more") &&
           DEMAND(texture->flaw != FLAW_LEVEL_FORMAT || texture->format != FORMAT_D32F, reason,
                  "its flaw makes level 1 DEPTH_COMPONENT32F, so it needs another format") &&
           DEMAND(!in_face || (texture->target == TARGET_CUBE && texture->width > 1), reason,
                  "its flaw needs a TEXTURE_CUBE_MAP of size 2 or more");
}

/* OpenGL 4.6, table 8.21. */
static bool can_be_viewed_as(Target original, Target view)
{
    if (original == TARGET_2D)
        return view == TARGET_2D || view == TARGET_2D_ARRAY;
    return (original == TARGET_RECT) == (view == TARGET_RECT) &&
           (targets[original].coordinates == 1) == (targets[view].coordinates == 1);
}

static bool view_is_valid(const Scene *scene, int index, Text *reason)
{
    const Texture *view = &scene->textures[index];
    if (view->view.of < 0 || view->view.of >= index)
        return refuse(reason, "it can only be a view of an earlier texture");
    const Texture *original = &scene->textures[view->view.of];
    const int width = level_extent(original->width, view->view.level);
    const int height = level_extent(original->height, view->view.level);
    return DEMAND(original->immutable || original->view.used, reason,
                  "a view needs an immutable texture") &&
           DEMAND(view->format == original->format, reason,
                  "a view of depth keeps the format of its original") &&
           DEMAND(can_be_viewed_as(original->target, view->target), reason,
                  "its original cannot be viewed with this target") &&
           DEMAND(view->view.level + view->levels <= original->levels &&
                      view->view.layer + view->layers <= original->layers,
                  reason, "it has levels or layers beyond those of its original") &&
           DEMAND(view->width == width && view->height == height, reason,
                  "its size must be that of its original's level, %d %d", width, height) &&
           DEMAND(!targets[view->target].cube || original->width == original->height, reason,
                  "a cube needs a square original");
}

bool texture_is_valid(const Scene *scene, int index, Text *reason)
{
    const Texture texture = texture_statement(&scene->textures[index]);
    return fields_are_in_range(scene, texture_fields, &texture, reason) &&
           size_suits_target(&texture, reason) && is_within_limit(scene, index, reason) &&
           format_is_usable(scene->api, &texture, reason) && flaw_is_possible(&texture, reason) &&
           (!texture.view.used || view_is_valid(scene, index, reason));
}

bool contents_are_valid(const Scene *scene, int index, Text *reason)
{
    const Texture *texture = &scene->textures[index];
    if (!texture->depths != texture->view.used)
        return refuse(reason, "a view has no depths of its own, and any other texture has");
    for (int i = depth_count(scene, texture) - 1; texture->depths && i >= 0; i--)
        if (!fits_a_float(texture->depths[i]))
            return refuse(reason, "a depth of %g is not finite", texture->depths[i]);
    return true;
}
