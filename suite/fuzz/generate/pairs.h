/* Which features have met in one probe. */
#pragma once

#include "suite/fuzz/features.h"

typedef struct {
    Features met[FEATURE_COUNT];
} Pairs;

/* By so many scenes. */
typedef struct {
    long routes[ROUTE_COUNT];
    long functions[STAGE_COUNT][TARGET_COUNT][BUILTIN_COUNT];
} Uses;

void add_uses(Uses *uses, const Scene *scene);
void add_scene_pairs(Pairs *pairs, const Scene *scene, const Caps *caps);
/* How many of `others` the feature has yet to meet; 0 for one that has never been seen at all,
 * which may well be impossible. */
int unmet_count(const Pairs *pairs, int feature, const Features *others);
/* Of all pairs of APIs, stages, targets, formats, parameter values, changes of contents, routes and
 * shapes that one context offers. Some of these exclude each other, so the share never reaches 1.
 */
double share_of_pairs(const Pairs *pairs, const Caps *const caps[API_COUNT]);
