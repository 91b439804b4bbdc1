/* The register of known bugs: those under cases/bugs/, and a user's. Each is a scene file whose
 * comments describe the bug (docs/bugs.md). */
#pragma once

#include "suite/catalog/case.h"
#include "suite/catalog/symptom.h"
#include "suite/model/basis/basis.h"
#include "suite/util/strings.h"

#define BUG_HEADER "shadow-cts bug 1"

/* A release of a driver, as in "llvmpipe 25.0 with OpenGL ES 2.0". */
typedef struct {
    const char *renderer; /* one word: a glob for the start of GL_RENDERER */
    const char *version;  /* the driver's own, which is the second number in GL_VERSION */
    const char *context;  /* the start of GL_VERSION, or "" */
} Release;

typedef struct {
    Release *items;
    int count;
} Releases;

/* No string is null. */
typedef struct {
    const char *name; /* it never changes */
    const char *title;
    const char *rule, *spec; /* the Claim and the Spec of the smallest scene */
    const char *workaround;  /* for authors of engines, or "" */
    Certainty certainty;
    unsigned symptoms; /* how the smallest scene can fail by this bug: a bit for each Symptom */
    Releases seen, fixed;
    Strings
        masked_by; /* where a driver has one of these bugs, the scene says nothing of this one */
    bool intermittent; /* a race, or up to the processor or the heap: a pass proves nothing */
    bool translated;   /* a translator's, or one of SPIR-V: untranslated, its scene passes */
    bool own_process;  /* it can harm the scenes that follow it */
    /* The smallest first, and then those with other triggers. These are for arrange_case(), and are
     * not the catalog's own: find_case() gives that of a built-in one, by its name. */
    Case *scenes;
    int scene_count;
} KnownBug;

typedef struct {
    KnownBug *items; /* in the order of their names */
    int count;
} KnownBugs;

/* Read on first use. */
const KnownBugs *known_bugs(void);
/* Adds those of a user's folder, which may be empty, each in place of any other of its name. Their
 * scenes do not join the catalog. Earlier pointers to bugs lapse. */
bool use_known_bugs(const char *folder, Text *error);
/* null if there is none. */
const KnownBug *find_known_bug(const char *name);
/* The bug that has a scene with this name of a case, or null. */
const KnownBug *known_bug_of_case(const char *name);

/* Whether a pass of its scene shows that a driver is free of it. */
bool pass_clears_bug(const KnownBug *bug, bool no_pixels);

typedef enum {
    BUG_UNSEEN,   /* in this release of the driver, and in those before it */
    BUG_EXPECTED, /* seen, and not fixed since: if it does not show, it is gone */
    BUG_FIXED
} BugRecord;

/* What the register says of a driver, by its GL_RENDERER and GL_VERSION. */
BugRecord bug_record(const KnownBug *bug, const char *renderer, const char *version);

/* The file of a bug whose smallest scene is `scene`. It reads no `scenes`, and here strings may be
 * null but for the name and the title. `renderer` and `version`, unless null, are the strings of
 * one more driver that it was seen on. A name has lower-case letters, digits and '_'. */
void write_known_bug(Text *out, const KnownBug *bug, const Scene *scene, const char *renderer,
                     const char *version);
