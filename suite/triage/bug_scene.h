/* The small scenes that stand for bugs: those of the register, and those shrunk from new failures.
 * What each does on this driver is found out when it first matters. */
#pragma once

#include "suite/catalog/known_bugs.h"
#include "suite/fuzz/shrink/cure.h"
#include "suite/triage/agenda.h"

typedef struct BugScene BugScene;

struct BugScene {
    BugScene *bug; /* the first scene of its bug, or of the one that masks it on this driver */
    const KnownBug *known; /* these two are null for one that was shrunk here */
    const Case *test;
    Shrunk own; /* with no scene if this driver cannot run it */
    enum { SCENE_UNTRIED, SCENE_FAILS, SCENE_PASSES } state;
    bool has_passed; /* as it is written */
    bool masks_sought;
    /* Its own, and then that with values which a shrink has exchanged for these. */
    Trigger *triggers;
    int trigger_count;
    Cures cures;
    bool has_cures; /* they have been sought */
    int confirmed;  /* failures that an experiment has put down to it */
    int vouched;    /* and that a shrink has, where no experiment could be made */
};

typedef struct {
    const Testers *testers;
    const ContextInfo *driver;
    BugScene **items;
    int count;
    bool out_of_time; /* a tester has said so */
    Agenda agenda;
    int shrinks;
} BugScenes;

/* Starts with those of the register. */
BugScenes bug_scenes_new(const Testers *testers, const ContextInfo *driver);
void bug_scenes_free(BugScenes *all);
/* Takes the shrunk scene over. Earlier new bugs that have its trigger become this one. */
BugScene *add_new_bug(BugScenes *all, Shrunk *shrunk);
/* Likewise, as one more scene of a bug. */
BugScene *add_further_scene(BugScenes *all, Shrunk *shrunk, BugScene *bug);
/* All the scenes of one bug become those of the other. */
void move_bug(BugScenes *all, const BugScene *from, BugScene *to);
/* That of a case of the catalog, or null. */
BugScene *bug_scene_of(const BugScenes *all, const Case *test);

/* False, and out of time, if the tester could not try it. */
bool try_on(BugScenes *all, const Tester *tester, const Scene *scene, Failure *failure);
/* Likewise with a quick try, which the agenda may have made. While that is open, one that it has
 * yet to make counts as a lack of time. */
bool experiment(BugScenes *all, const Scene *scene, Failure *failure);
/* Whether its scene fails on this driver. It tries that if need be. */
bool shows_here(BugScenes *all, BugScene *item);
/* For a known bug's scene that has been run already. */
void note_own_result(BugScenes *all, BugScene *item, const Failure *failure);
/* The most particular trigger that a failure with these features has, of a scene that fails on
 * this driver; or null. `passed_over` are not looked at. */
BugScene *likeliest_bug(BugScenes *all, const Patient *patient, const Failure *failure,
                        const Features *features, BugScene *const *passed_over,
                        const Trigger **trigger);
/* A known bug that reaches the same failure another way: it needs all but one of the same things.
 * Its own scene must pass without that one, or the shrunk scene would be a broader bug. */
BugScene *nearest_known_bug(BugScenes *all, const Shrunk *shrunk);
/* The bug whose own scene crashes at the same place. */
BugScene *bug_at_site(BugScenes *all, const Failure *failure);
/* For a failure that does not come back: a race of this driver, with two thirds of its trigger. */
BugScene *likeliest_race(BugScenes *all, const Failure *failure, const Features *features);
const Cures *cures_of(BugScenes *all, BugScene *item);
/* Whether the bug's own scene passes with it. */
bool cure_works(BugScenes *all, const BugScene *item, Cure *cure);
