/* Two comments, `# renderer: GLOB` and `# version: GLOB`, say which driver a baseline is for.
 * Two more keep those of --translate and of --no-pixels apart. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/util/lines.h"

typedef enum {
    HEADER_RENDERER,
    HEADER_VERSION,
    HEADER_TRANSLATOR,
    HEADER_PIXELS,
    HEADER_KEYS
} HeaderKey;

/* Counts of header lines, by key. */
typedef struct {
    int matched[HEADER_KEYS], missed[HEADER_KEYS];
    bool no_pixels;
} HeaderFit;

bool is_header_line(const Lines *lines);
HeaderFit fit_header(const Text *contents, const ContextInfo *driver);
/* Whether the file has a header, and each line of it matches the driver. */
bool baseline_is_for(const Text *contents, const ContextInfo *driver);
/* Refuses a file of a whole run for one with no pixels or with a translator, and the other way
 * round. */
bool check_header_mode(const char *path, const HeaderFit *fit, const ContextInfo *driver,
                       Text *error);
/* One that matches this driver alone. */
void write_header(Text *out, const ContextInfo *driver);
