#include "suite/scene/text/depths.h"

#include "suite/scene/text/field_text.h"
#include "suite/scene/validate/statements.h"

#include <math.h>

enum { LARGEST_GRAIN = 16, DEPTHS_IN_A_LINE = 16, LONGEST_GAP = 3 };

/* The pattern, or one depth where its grain is 0. */
typedef struct {
    Pattern pattern;
    float depth;
    int misses;
} Background;

static void advance(const Texture *texture, Texel *texel)
{
    if (++texel->x < level_extent(texture->width, texel->level))
        return;
    texel->x = 0;
    if (++texel->y < level_extent(texture->height, texel->level))
        return;
    texel->y = 0;
    if (++texel->layer < texture->layers)
        return;
    texel->layer = 0;
    texel->level++;
}

static bool misses(const Background *background, Texel texel, float depth)
{
    const float own =
        background->pattern.grain ? pattern_depth(background->pattern, texel) : background->depth;
    return own != depth || !signbit(own) != !signbit(depth);
}

static void try_background(const Texture *texture, Background candidate, Background *best)
{
    Texel texel = {};
    for (int i = 0; texel.level < texture->levels && candidate.misses < best->misses; i++) {
        candidate.misses += misses(&candidate, texel, texture->depths[i]);
        advance(texture, &texel);
    }
    if (candidate.misses < best->misses)
        *best = candidate;
}

/* Tries those that match the texel. */
static void try_backgrounds_at(const Texture *texture, Texel texel, Background *best)
{
    const float depth = texture->depths[texel_index(texture, texel)];
    try_background(texture, (Background){.depth = depth}, best);
    for (int grain = 1; grain <= LARGEST_GRAIN; grain++)
        for (int phase = 0; phase < PATTERN_DEPTHS; phase++)
            if (pattern_depth((Pattern){grain, phase}, texel) == depth)
                try_background(texture, (Background){.pattern = {grain, phase}}, best);
}

static void print_run(Text *out, const Scene *scene, const Texture *texture, Texel texel, int count)
{
    const float *depths = texture->depths + texel_index(texture, texel);
    text_add(out, "  depths");
    print_fields(out, scene, texel_fields, &texel, &(Texel){});
    const bool one_line = count <= DEPTHS_IN_A_LINE / 2 && depths == texture->depths;
    for (int i = 0; i < count; i++) {
        const bool breaks = !one_line && (!i || texel.x % DEPTHS_IN_A_LINE == 0);
        text_add(out, "%s", breaks ? "\n    " : " ");
        print_number(out, depths[i], true);
        advance(texture, &texel);
    }
    text_add(out, "\n");
}

static void print_misses(Text *out, const Scene *scene, const Texture *texture,
                         const Background *background)
{
    const int count = texel_count(texture);
    Texel texel = {}, start = {};
    for (int i = 0, first = -1, last = -1; i < count; i++, advance(texture, &texel)) {
        if (misses(background, texel, texture->depths[i])) {
            start = first < 0 ? texel : start;
            first = first < 0 ? i : first;
            last = i;
        }
        if (first >= 0 && (i - last > LONGEST_GAP || i == count - 1)) {
            print_run(out, scene, texture, start, last - first + 1);
            first = -1;
        }
    }
}

void print_depths(Text *out, const Scene *scene, int index)
{
    const Texture *texture = &scene->textures[index];
    if (texture->view.used || texture->blank)
        return;
    const Pattern usual = usual_pattern(index);
    const int count = texel_count(texture), last = texture->levels - 1;
    Background best = {.misses = count};
    try_background(texture, (Background){.pattern = usual}, &best);
    if (!best.misses)
        return;
    try_backgrounds_at(texture, (Texel){}, &best);
    try_backgrounds_at(texture,
                       (Texel){last, texture->layers - 1, level_extent(texture->width, last) - 1,
                               level_extent(texture->height, last) - 1},
                       &best);
    if (best.misses && (count <= DEPTHS_IN_A_LINE / 2 || 2 * best.misses > count)) {
        print_run(out, scene, texture, (Texel){}, count);
        return;
    }
    if (best.pattern.grain) {
        text_add(out, "  pattern");
        print_fields(out, scene, pattern_fields, &best.pattern, &usual);
    } else {
        text_add(out, "  fill ");
        print_number(out, best.depth, true);
    }
    text_add(out, "\n");
    print_misses(out, scene, texture, &best);
}
