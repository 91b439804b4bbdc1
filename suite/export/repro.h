/* --repro: a scene as one file that stands alone. */
#pragma once

#include "suite/catalog/case.h"
#include "suite/gl/driver.h"
#include "suite/scene/chosen.h"

typedef enum {
    REPRO_USUAL,
    REPRO_C,
    REPRO_SHADER_TEST,
    REPRO_WEBGL,
    REPRO_FORMAT_COUNT
} ReproFormat;
extern const char *const repro_format_names[REPRO_FORMAT_COUNT];

typedef struct {
    const Case *test;
    const Scene *scene; /* completed */
    Chosen chosen;      /* the probes to check */
    Caps caps;
    const char *egl_library; /* null for the usual one */
    Approach approach;
    const ContextInfo *driver; /* null if the scene did not run here */
    const char *status;        /* that it had there */
    bool translated;           /* its shaders are those that the translator makes */
    const char *complaint;     /* the start of a compiler's printed error that failed it, or "" */
    const char *trigger;       /* of a shrunk scene, or empty */
} Repro;

/* False, with `out` as it was, where the format cannot say the scene. */
bool write_repro(Text *out, const Repro *repro, ReproFormat format, Text *obstacle);
