/* One mistake of a driver can show under several triggers, as a mirrored function does under LESS
 * and under GREATER. */
#pragma once

#include "suite/result/run.h"
#include "suite/triage/blame.h"

/* Joins two new bugs whose triggers are akin, if one known mistake explains every result that is
 * blamed on nothing else and has a likely cause. */
void join_new_bugs(BugScenes *all, const Run *run, const Blame *all_blames);
