/* The files that go with an explanation. */
#pragma once

#include "suite/catalog/case.h"
#include "suite/describe/engine/advice.h"

typedef struct {
    char name[MAX_NAME];
    Text answer, working;
    Advice advice;
} Explanation;

/* FOLDER/NAME.png. Its path and what it shows are added to `out`. */
bool write_explanation_picture(Text *out, const Explanation *explanation, const char *folder,
                               Text *error);
bool write_explanation_page(const Explanation *explanation, const char *path, Text *error);
void explanation_free(Explanation *explanation);
