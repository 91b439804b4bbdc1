/* Comments such as `# offers es3: 3.2 shadow_lod`: the version of each API that a driver had when
 * its baseline was written, and the features that it had beyond that version's own. */
#pragma once

#include "suite/result/run.h"
#include "suite/util/lines.h"

/* The API that the line is about, or API_COUNT if it is no such line. */
Api offer_line_api(const Lines *lines);
/* For each API whose earlier lines are not `kept`. */
void write_offers(Text *out, const Run *run, const bool kept[API_COUNT]);

/* What a file records and the driver lacks. */
typedef struct {
    Text text; /* a line for each thing */
    bool in[API_COUNT];
} Losses;

bool find_lost_offers(const char *path, const Text *contents, const Run *run, Losses *losses,
                      Text *error);
