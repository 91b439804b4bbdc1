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
    bool *has;  /* for each case of the catalog */
    int count;
    Omission *omissions;
    int omission_count;
} WebglPage;

/* Of the selected es3 cases. Those that WebGL cannot say are counted among the omissions. */
WebglPage webgl_page_of(const bool *selected);
void write_webgl_html(Text *out, const WebglPage *page);
/* A line for each reason, the commonest first. */
void describe_omissions(Text *out, const WebglPage *page);
int count_omitted(const WebglPage *page);
void webgl_page_free(WebglPage *page);
