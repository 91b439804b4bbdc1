/* Comments such as `# offers es3: 3.2 shadow_lod`: the version of each API that a driver had when
 * its baseline was written, and the features that it had beyond that version's own. */
#pragma once

#include "suite/result/run.h"
#include "suite/util/lines.h"

/* The API that the line is about, or API_COUNT if it is no such line. */
Api offer_line_api(const Lines *lines);
/* Whether the run can tell what the driver has of the API, be it nothing. */
bool offer_is_known(const Context *context);
void write_offers(Text *out, const Run *run);
/* Adds a line to `lost` for each thing that the file records and the driver lacks. */
bool find_lost_offers(const char *path, const Text *contents, const Run *run, Text *lost,
                      Text *error);
