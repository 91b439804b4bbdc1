/* The legal results of one probe. */
#pragma once

#include "suite/model/sampling/binding.h"

typedef struct {
    int width; /* of the components that are judged; 0: the result is undefined */
    Range value[4];
    bool whole;  /* only the whole numbers in each range are legal */
    bool graded; /* a filtered lookup, where a result outside `ideal` is a warning */
    Range ideal;
} Legal;

/* The working, for messages. */
typedef struct {
    const char *remark; /* why no texel was read, or null */
    int texture;        /* NO_OBJECT if none is bound */
    Format format;      /* that the texture has at the draw */
    Token function;
    bool single_tap, incomplete;
    double s, t, reference; /* after the division and the choice of a face */
    Range lod;
    Texel texel[4]; /* one for each component of a gather */
    Range depth[4]; /* spans the footprint */
} Trace;

Legal legal_results(const Binding *binding, const Probe *probe, Trace *trace);
