/* Puts the failures of a run down to bugs. */
#pragma once

#include "suite/result/run.h"
#include "suite/triage/blame.h"

/* Fills in the run's bugs, and changes no result. With no testers, nothing is looked into. */
void triage_run(Run *run, const Testers *testers);
/* The second half of that, from a blame for each result. */
void list_bugs(Run *run, const BugScenes *all, const Blame *all_blames);
/* "1d_array_level_1", from the words of a trigger. */
void add_trigger_name(Text *out, const char *words);
