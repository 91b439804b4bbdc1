/* The way in which a scene fails. */
#pragma once

typedef enum {
    SYMPTOM_NONE,
    SYMPTOM_VALUE,
    SYMPTOM_ANSWER, /* of a query, of an error check, or of a build that had to fail */
    SYMPTOM_BUILD,
    SYMPTOM_ERROR,
    SYMPTOM_CRASH,
    SYMPTOM_HANG,
} Symptom;
