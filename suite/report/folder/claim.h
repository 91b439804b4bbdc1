/* Keeps two runs from writing to one folder at a time. A claim lasts as long as its process. */
#pragma once

#include "suite/util/text.h"

typedef enum {
    CLAIM_ALL,
    CLAIM_SHARD, /* beside other parts of a run, but not beside this shard again */
    CLAIM_SHARE  /* beside any other parts */
} Claim;

/* Makes the folder, if need be. */
bool claim_folder(const char *folder, Claim claim, int shard, Text *error);
/* After that, for a report that the parts cannot share. */
bool claim_report(const char *folder, const char *path, Text *error);
/* Whether a part that is still going has joined before. Call it under lock_folder_of(). */
bool join_other_parts(void);
