/* bugs.txt, which --compare reads beside results.csv: the driver, and each failure under its bug.
 *
 *     driver: softpipe; OpenGL ES 3.1 Mesa 25.0.7
 *     bug: needs: 1D array, level 1
 *     case: NAME,Fail,value,expected 1, observed 0
 *
 * A bug has no words where neither a trigger, the baseline nor a likely cause gives any. */
#pragma once

#include "suite/result/run.h"

#define BUG_LIST "bugs.txt"

void write_bug_list(Text *out, const Run *run);
