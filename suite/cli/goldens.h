/* A folder of golden pictures, several of which serve more than one case. */
#pragma once

#include "suite/result/run.h"

typedef struct {
    const char *folder; /* null: there are none */
    Golden *items;
    int count;
} Goldens;

/* null unless the case has a golden picture that is not among them yet. */
Golden *add_golden(Goldens *goldens, const Case *test);
/* Those that the run's cases need. */
bool load_goldens(Goldens *goldens, const Run *run, Text *error);
const Golden *find_golden(const Goldens *goldens, const Scene *scene);
void goldens_free(Goldens *goldens);
