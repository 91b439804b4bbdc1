/* A baseline says why cases fail in a comment above their lines. */
#pragma once

#include "suite/result/run.h"

/* Gives each listed result the first sentence of its comment, if it has one. */
void note_reasons(const char *path, const Text *contents, Run *run);
