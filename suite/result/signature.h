/* How a case fails, in enough detail to tell one bug from another. Baselines store these, so a
 * change in what goes into one would turn their lines red. */
#pragma once

#include "suite/model/model.h"

enum { MAX_TROUBLE = 160 };

/* Plain data. An empty one says nothing, and is like any other. */
typedef struct {
    char trouble[MAX_TROUBLE]; /* the error, the build that fails, or the signal */
    int wrong;                 /* probes and answers */
    int borderline;            /* probes that a change of the last bit would make right */
    uint32_t places;           /* a digest of which are wrong, and to which side */
    int least, mean, most;     /* of the wrong bytes */
} Signature;

void sign_results(Signature *signature, const Scene *scene, const Expected *expected,
                  const Observed *observed);
/* From the message of a draw that failed. */
void sign_trouble(Signature *signature, const char *message);

/* Whether they differ by more than noise. If so, `change`, which may be null, is told in what. */
bool signatures_differ(const Signature *was, const Signature *now, Text *change);

/* As fields of a line, each behind a comma. */
void write_signature(Text *out, const Signature *signature);
/* False if the field is none of those. */
bool read_signature_field(Signature *signature, const char *field);
