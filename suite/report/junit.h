/* JUnit XML, as Jenkins, GitLab and GitHub actions read it: one suite for each family. */
#pragma once

#include "suite/result/run.h"

/* The pictures to point at. */
typedef struct {
    const char *folder;
    const bool *chosen; /* a flag for each result; null for none */
} Attachments;

void write_junit(Text *out, const Run *run, const Attachments *attachments);
