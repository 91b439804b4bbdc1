/* Two comments, `# renderer: GLOB` and `# version: GLOB`, say which driver a baseline is for. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/util/lines.h"

typedef enum { HEADER_RENDERER, HEADER_VERSION, HEADER_KEYS } HeaderKey;

/* Counts of header lines, by key. */
typedef struct {
    int matched[HEADER_KEYS], missed[HEADER_KEYS];
} HeaderFit;

bool is_header_line(const Lines *lines);
HeaderFit fit_header(const Text *contents, const ContextInfo *driver);
/* Whether the file has a header, and each line of it matches the driver. */
bool baseline_is_for(const Text *contents, const ContextInfo *driver);
/* One that matches this driver alone. */
void write_header(Text *out, const ContextInfo *driver);
