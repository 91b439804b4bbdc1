/* Experiments that are gathered first, so that all workers can run them at once, and their results.
 */
#pragma once

#include "suite/triage/shrinking.h"

typedef struct {
    Experiment *items;
    int count, done;
    bool is_open; /* an experiment that it lacks is put on it, and not run */
} Agenda;

/* False if it has not been run yet. */
bool consult_agenda(Agenda *agenda, const Scene *scene, Failure *failure);
/* Runs those that have been added. False if there were none, or no time for all of them. */
bool run_agenda(Agenda *agenda, const Testers *testers);
void clear_agenda(Agenda *agenda);
