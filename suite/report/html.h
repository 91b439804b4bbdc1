/* One page that needs nothing else. */
#pragma once

#include "suite/result/run.h"

/* False if a picture could not be encoded; the page is whole all the same. */
bool write_html(Text *out, const Run *run, Text *error);
