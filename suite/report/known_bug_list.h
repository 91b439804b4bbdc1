/* What --known-bugs prints. */
#pragma once

#include "suite/catalog/known_bugs.h"
#include "suite/gl/driver.h"

typedef struct {
    Api api;
    bool ran, failed;
    Symptom symptom; /* none also for a failure to start */
    bool translated; /* it failed only so */
} SceneTry;

typedef struct {
    SceneTry plain[API_COUNT]; /* a comparison with nothing special about it */
    SceneTry *of;              /* a scene of each of known_bugs() */
} BugTries;

/* Returns whether anything is wrong with the driver. */
bool describe_known_bugs(Text *out, const BugTries *tries, const ContextInfo *driver);
