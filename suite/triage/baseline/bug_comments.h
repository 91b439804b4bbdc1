/* In a baseline, the lines of a known bug follow the comment "# Bug NAME: ...", up to a blank line.
 */
#pragma once

#include "suite/catalog/known_bugs.h"
#include "suite/util/lines.h"

/* null unless the line is that comment, of a bug that is known. */
const KnownBug *commented_bug(const Lines *lines);
void write_bug_comment(Text *out, const KnownBug *bug);
/* The baseline with those comments as the register has them now, less those that head no line. */
void renew_bug_comments(Text *out, const Text *baseline);
