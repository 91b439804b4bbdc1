/* Pages that run cases in a browser. WebGL 2 is OpenGL ES 3.0 with a few rules of its own. */
#pragma once

#include "suite/catalog/catalog.h"

/* Cases that were left out, for one reason. */
typedef struct {
    Text reason;
    int count;
} Omission;

typedef struct {
    Text cases; /* one record after another */
    int count;
    Omission *omissions;
    int omission_count;
} WebglPage;

/* Adds an es3 case, or counts it among the omissions. */
void add_to_webgl_page(WebglPage *page, const Case *test);
void write_webgl_html(Text *out, const WebglPage *page);
/* A line for each reason, the commonest first. */
void describe_omissions(Text *out, const WebglPage *page);
int count_omitted(const WebglPage *page);
void webgl_page_free(WebglPage *page);
