/* A libEGL that wraps the real one and gives it one bug, named by SHADOW_FAULT. Faults act on GL
 * calls and shader text, and know nothing of cases. */
#pragma once

#include "suite/gl/khronos.h"
#include "tests/wrapper/rewrite.h"

typedef enum {
    CHANGES_VALUE,  /* a lookup gives a wrong result, and no query shows why */
    CHANGES_ANSWER, /* a query, an error or a build comes out wrong */
    MAKES_TROUBLE,  /* crashes, hangs and the like: for the tests of the runner */
} Effect;

enum { ANY_VALUE = -12345 };

/* Around each draw, gives a parameter another value. */
typedef struct {
    GLenum parameter;
    float from, to;
    bool both_ways;
} ParameterRule;

/* Applies where `when` holds. The function takes nothing but integers and pointers. */
typedef struct {
    const char *name; /* a glob */
    struct {
        int argument; /* from 1; 0: none */
        int value;
    } when, set;
    bool after_draw;     /* it applies only between a draw and the reading of the frame */
    bool lost;           /* the call does nothing */
    bool triggers;       /* the rest of the fault waits for this call */
    const char *instead; /* the function that is called in its place */
} FunctionRule;

/* Bugs with code of their own in draws.c, calls.c and troubles.c. */
typedef enum {
    QUIRK_NONE,
    QUIRK_SAMPLERS_IGNORED,
    QUIRK_SAMPLER_PARAMETER_IGNORED, /* `set.parameter` comes from the texture */
    QUIRK_PARAMETER_STALE,           /* `set.parameter` stays as at the object's first draw */
    QUIRK_ONLY_WHERE_COMPARING,      /* `set` spares a read without a comparison */
    QUIRK_COMPARES_ONCE,
    QUIRK_FLOAT_FORM_IGNORED, /* a function that glTexParameterf set */
    QUIRK_HIGH_UNITS_DO_NOT_COMPARE,
    QUIRK_FILTERED_GIVES_0,
    QUIRK_T_WRAPS_LIKE_S,
    QUIRK_SAMPLES_INCOMPLETE,
    QUIRK_STORED_AS_FLOAT,
    QUIRK_FLOAT_STORED_AS_FIXED,
    QUIRK_STORED_IN_12_BITS,
    QUIRK_Y_FACES_SWAPPED,
    QUIRK_TRANSPOSE_IGNORED,
    QUIRK_LAYER_0_ATTACHED,
    QUIRK_VIEW_FROM_LAYER_0,
    QUIRK_VIEW_CLEARS_LAYER_0,
    QUIRK_OFFSET_NOT_CLAMPED,
    QUIRK_NEVER_SEAMLESS,
    QUIRK_CLAIMS_ES2,
    QUIRK_CLAIMS_ES2_WITHOUT_NPOT,
    QUIRK_BAD_FUNCTION_ACCEPTED,
    QUIRK_NO_ROW_MAJOR_REPORTED,
    QUIRK_ANISOTROPY_GIVES_0,
    QUIRK_DELETION_CLEARS_DEPTH,

    TROUBLE_CONTEXT_BAD_ALLOC,
    TROUBLE_CURRENT_BAD_ALLOC,
    TROUBLE_CURRENT_BAD_MATCH,
    TROUBLE_ES3_BIT_REFUSED,
    TROUBLE_NULL_VERSION,
    TROUBLE_NO_TEXTURE_UNITS,

    TROUBLE_STALE_FILTER,
    TROUBLE_RARE_SLIP,
    TROUBLE_FIRST_READ_WRONG,
    TROUBLE_WORN_READS,
    TROUBLE_READ_NOTHING,
    TROUBLE_NO_COMPILER,
    TROUBLE_NO_EXTENSION,
    TROUBLE_NO_DESKTOP,

    TROUBLE_CRASH_AT_START,
    TROUBLE_CRASH_AT_FIRST_START,
    TROUBLE_CRASH_AT_SECOND_START,
    TROUBLE_HANG_AT_START,
    TROUBLE_HANG_AT_FIRST_START,
    TROUBLE_NO_DISPLAY,
    TROUBLE_CRASH,
    TROUBLE_HANG,
    TROUBLE_EXIT,
    TROUBLE_CALL_EXIT,
    TROUBLE_FORK_AND_CRASH,
    TROUBLE_GERMAN_LOCALE,
    TROUBLE_OUT_OF_MEMORY,
    TROUBLE_FLOOD,
    TROUBLE_LOSE_CONTEXT,
    TROUBLE_RAISE_ERROR,
    TROUBLE_ONE_ERROR,
    TROUBLE_DRAW_NOTHING, /* that has a texture */
    TROUBLE_LOSE_EVERY_DRAW,
    TROUBLE_PRINT,         /* $SHADOW_PRINTS, on standard output */
    TROUBLE_DEBUG_ERROR,   /* the same through KHR_debug */
    TROUBLE_ONE_LOST_DRAW, /* of all processes in the working folder */
    TROUBLE_CRASH_WHEN_WORN,
    TROUBLE_DAMAGE,
    TROUBLE_ODD_STRINGS,
} Quirk;

typedef struct {
    const char *name;
    /* The start of the mistake that it is. null if the suite knows none, and then none may be
     * named; "" if its effect is whatever the lost or misdirected call would have had. */
    const char *cause;
    Effect effect;
    /* These narrow it, where they are not zero. */
    GLenum stage, target, format;
    const char *shader_has;

    CallRule call;
    TextRule text;
    ParameterRule set;
    FunctionRule function;
    Quirk quirk;
} Fault;

extern const Fault faults[];
extern const int fault_count;
