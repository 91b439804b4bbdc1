/* What a transform does to a shadow's points. */
#pragma once

#include "suite/describe/engine/shadow.h"

/* A shift of the reference up to this is a depth bias, and beyond it a mistake. */
static constexpr double MOST_DEPTH_BIAS = 0.02;

typedef enum { STRAY_BEHIND, STRAY_OFF_MAP, STRAY_OUT_OF_RANGE, STRAY_COUNT } Stray;
typedef enum { MISS_NONE, MISS_SLIGHT, MISS_GROSS } Miss;

typedef struct {
    struct {
        int count, first; /* among the points */
    } strays[STRAY_COUNT];
    int stray_count;
    Range spans[3]; /* of s, t and the reference */
    bool in_one_texel, lacks_division;
    /* Against where the depth pass drew: */
    Miss miss;
    double miss_in_texels, miss_in_depth; /* the worst that printing does not explain */
    double depth_shift;                   /* the mean of reference less depth */
} Landing;

Landing land(const Shadow *shadow, const Transform *transform);
/* Whether so many points stray that the author should know. */
bool strays_matter(const Shadow *shadow, const Landing *landing);
bool lands_well(const Shadow *shadow, const Landing *landing);
