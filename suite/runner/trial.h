/* One try of one scene on the driver. */
#pragma once

#include "suite/result/run.h"

/* What a trial may share with those before it. */
typedef enum { ON_ANY_CONTEXT, ON_NEW_CONTEXT, IN_NEW_PROCESS } Isolation;

typedef struct {
    const Scene *scene; /* a valid one. The worker fits and completes a copy. */
    Isolation isolation;
    double timeout;         /* in seconds; 0 for that of the pool */
    bool diagnose;          /* seek the causes of wrong values */
    bool no_pixels;         /* the pool sets it */
    unsigned untranslated;  /* a bit for each stage that bypasses the translator */
    Transcript *transcript; /* the pool sets it, if there is a translator */
    const Golden *golden;   /* or null. Workers inherit it, so it must be older than they are. */
} Trial;

/* Draws the scene on the current context and judges it. It takes the scene, in place of the
 * trial's own. */
void try_scene(Driver *driver, Scene *scene, const Trial *trial, Result *result);
