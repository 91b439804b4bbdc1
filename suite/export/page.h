/* What the HTML pages have in common. */
#pragma once

#include "suite/util/text.h"

/* All that comes before the page's own first element. */
void start_page(Text *out, const char *title);
void add_base64(Text *out, const Text *bytes);
