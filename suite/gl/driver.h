/* The driver, as the rest of the suite sees it. Only worker processes call these. */
#pragma once

#include "suite/scene/scene.h"

#define DEFAULT_LIBRARY "libEGL.so.1"
/* What a run with --no-pixels says in its reports, and as a comment in its files. */
#define NO_PIXELS_NOTICE "No pixel was judged (--no-pixels)"
#define PIXELS_KEY "pixels:"
#define NO_PIXELS_LINE "# " PIXELS_KEY " none judged\n"

/* In the order in which they are tried. */
typedef enum {
    PLATFORM_ANY,
    PLATFORM_SURFACELESS,
    PLATFORM_DEVICE,
    PLATFORM_DEFAULT,
    PLATFORM_GBM,
    PLATFORM_COUNT
} Platform;

extern const char *const platform_names[PLATFORM_COUNT];

typedef struct {
    const char *library;
    int device; /* NO_OBJECT: the first that works. Any other implies PLATFORM_DEVICE. */
    Platform platform;
    const char *drm_node; /* null: the first that works. Any other implies PLATFORM_GBM. */
    /* Where GL functions come from. null: from EGL if it serves them all, or the usual library. */
    const char *gles_library, *gl_library;
    bool verbose;   /* all its KHR_debug messages go to stderr, and not only the errors */
    bool no_pixels; /* what it draws is not judged */
} DriverChoice;

enum { MAX_DRIVER_STRING = 256 };
/* The pbuffer. Each probe has 2x2 pixels, for derivatives, and is read from the first. */
enum { FRAME_SIZE = 2 * GRID_SIZE };

/* Of all that a choice leaves open, what was taken: for a reproducer to do the same. */
typedef struct {
    Platform platform;
    int device;
    char drm_node[MAX_DRIVER_STRING];
    char gl_library[MAX_DRIVER_STRING]; /* empty where EGL serves the functions */
    bool pbuffer;
} Approach;

/* Plain data, so that it can go through a pipe. Every string is printable and on one line. */
typedef struct {
    bool available;
    bool broken;                     /* unavailable for another reason than "not offered" */
    char problem[MAX_DRIVER_STRING]; /* why there is no such context */
    char platform[MAX_DRIVER_STRING];
    char route[MAX_DRIVER_STRING]; /* what is drawn into, and where the functions come from */
    char vendor[MAX_DRIVER_STRING], renderer[MAX_DRIVER_STRING];
    char version[MAX_DRIVER_STRING], glsl[MAX_DRIVER_STRING];
    Approach approach;
    bool no_pixels; /* as chosen */
} ContextInfo;

typedef enum {
    DRAWN,
    DRAW_UNSUPPORTED, /* the driver turned something down that it may turn down */
    DRAW_ERRED,       /* a GL error, but the scene was still drawn to its end */
    DRAW_FAILED,      /* another GL error, or a shader that did not build */
} DrawStatus;

typedef struct Driver Driver;
typedef void (*Address)(void); /* of one of its functions */

/* null if no display works; `problem` then lists what was tried. */
Driver *driver_open(const DriverChoice *choice, Text *problem);
void driver_close(Driver *driver);
/* One line for each device. */
bool describe_devices(const DriverChoice *choice, Text *out);

/* Makes a context of the API current, keeping the present one if it is of that API. */
const ContextInfo *driver_use(Driver *driver, Api api);
/* Likewise, but with or without errors as the scene asks. */
const ContextInfo *driver_use_for(Driver *driver, const Scene *scene);
/* The next driver_use() starts from a new context, with no program built. */
void driver_forget_context(Driver *driver);

/* These need a current context. */
const Caps *driver_caps(const Driver *driver);
const char *driver_extensions(const Driver *driver); /* separated by spaces */
/* Whether a clear and a plain draw reach the frame. It ends the context. */
bool driver_reads_back(Driver *driver, Text *problem);

typedef struct {
    int programs, draws; /* programs that were built, not taken from the cache */
    int failed_builds;
    int error_checks;      /* calls of glGetError */
    double driver_seconds; /* of CPU time inside GL and EGL calls */
} Work;
