/* What one trial of a scene gave. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/gl/translate/transcript.h"
#include "suite/model/diagnosis/diagnosis.h"
#include "suite/model/golden.h"
#include "suite/result/signature.h"
#include "suite/scene/chosen.h"

typedef enum {
    STATUS_NONE, /* not run, or not listed */
    STATUS_PASS,
    STATUS_WARN,
    STATUS_SKIP,
    STATUS_FAIL,
    STATUS_CRASH,
    STATUS_TIMEOUT,
    STATUS_FLAKE, /* bad after other cases, and not when tried again; never of a single trial */
    STATUS_COUNT
} Status;

/* The way in which a scene went wrong. */
typedef enum {
    FAILURE_NONE,   /* it did not, or it crashed or hung; in a baseline, any way */
    FAILURE_VALUE,  /* a wrong result of a lookup */
    FAILURE_ANSWER, /* a wrong answer to a query, or of the compiler to a snippet */
    FAILURE_ERROR,  /* a GL error, after which the scene could be drawn to its end */
    FAILURE_BUILD,  /* a shader did not build */
    FAILURE_ABORT,  /* any other error: out of memory, a lost context */
    FAILURE_GOLDEN, /* right by the model, and wrong by the golden picture */
    FAILURE_START,  /* there was no context to try it on, which no list excuses */
    FAILURE_KIND_COUNT
} FailureKind;

extern const char *const status_names[STATUS_COUNT];
extern const char *const failure_names[FAILURE_KIND_COUNT];

/* Whose fault a failure under a translator is, by what the scene does untranslated. */
typedef enum {
    CULPRIT_UNSOUGHT,
    CULPRIT_DRIVER,     /* it fails alike */
    CULPRIT_DRIVER_TOO, /* it fails in another way */
    CULPRIT_BOTH,       /* it fails too, but it does build */
    CULPRIT_TRANSLATOR, /* it passes */
    CULPRIT_UNCLEAR,    /* tries disagree */
} Culprit;

/* Plain data, so that it can go through a socket. */
typedef struct {
    Status status;
    FailureKind kind;
    Signature signature;
    bool no_context;
    Causes causes;
    Chosen wrong;                         /* a few of the wrong probes */
    uint8_t wrong_probes[MAX_PROBES / 8]; /* a bit for each, from the lowest */
    int wrong_step;                       /* with FAILURE_ANSWER, the first */
    unsigned wrong_formats;               /* a bit for each that a wrong probe read */
    Culprit culprit;
    ShaderKeys shaders; /* with a culprit, those that were translated */
    Work work;
    int probes, decisive_probes;
    double cpu_seconds;
    long peak_kilobytes;
} Verdict;

/* What was drawn and what came of it, for a report to describe. */
typedef struct {
    Scene *scene; /* fitted to the context, and completed */
    Caps caps;
    Observed observed;
    const Golden *golden; /* with FAILURE_GOLDEN */
} Evidence;

bool status_is_bad(Status status);
/* A crash or a hang: the worker gave no answer. */
bool status_is_loss(Status status);
bool blames_translator(const Verdict *verdict);
void evidence_free(Evidence *evidence);
