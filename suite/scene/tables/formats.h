/* Depth formats, and the types of the data that is uploaded to them. */
#pragma once

#include "suite/scene/tables/requirements.h"
#include "suite/scene/tables/tokens.h"

/* X(format, name, what it needs, internal format, layout and type of its data, another type that
 * OpenGL ES takes for it, bits). The first is that of a scene which names none. OES_depth_texture
 * lets a driver keep just 16 bits of an unsized one, and no version requires DEPTH_COMPONENT32. */
// clang-format off
#define FORMATS(X) \
    X(D16, "d16", NEEDS(BEYOND_ES2), \
      DEPTH_COMPONENT16, DEPTH_COMPONENT, UNSIGNED_SHORT, UNSIGNED_INT, 16) \
    X(D24, "d24", NEEDS(BEYOND_ES2), DEPTH_COMPONENT24, DEPTH_COMPONENT, UNSIGNED_INT, NONE, 24) \
    X(D32F, "d32f", NEEDS(FLOAT_DEPTH), DEPTH_COMPONENT32F, DEPTH_COMPONENT, FLOAT, NONE, 0) \
    X(D24S8, "d24s8", NEEDS(BEYOND_ES2, DEPTH_STENCIL), \
      DEPTH24_STENCIL8, DEPTH_STENCIL, UNSIGNED_INT_24_8, NONE, 24) \
    X(D32FS8, "d32fs8", NEEDS(FLOAT_DEPTH), \
      DEPTH32F_STENCIL8, DEPTH_STENCIL, FLOAT_32_UNSIGNED_INT_24_8_REV, NONE, 0) \
    X(UNSIZED16, "unsized16", NEEDS(UNSIZED_DEPTH), \
      DEPTH_COMPONENT, DEPTH_COMPONENT, UNSIGNED_SHORT, UNSIGNED_INT, 16) \
    X(UNSIZED32, "unsized32", NEEDS(UNSIZED_DEPTH), \
      DEPTH_COMPONENT, DEPTH_COMPONENT, UNSIGNED_INT, UNSIGNED_SHORT, 16) \
    X(UNSIZED24S8, "unsized24s8", NEEDS(ES2, UNSIZED_DEPTH, DEPTH_STENCIL), \
      DEPTH_STENCIL, DEPTH_STENCIL, UNSIGNED_INT_24_8, NONE, 16) \
    X(D32, "d32", NEEDS(COMPAT), DEPTH_COMPONENT32, DEPTH_COMPONENT, UNSIGNED_INT, NONE, 16)

#define DECLARE_FORMAT(format, ...) FORMAT_##format,
typedef enum { FORMATS(DECLARE_FORMAT) FORMAT_COUNT } Format;
// clang-format on

typedef struct {
    const char *name;
    Requirements needs;
    Token internal, layout, type;
    Token other_es_type; /* OpenGL ES 3.2, table 8.2, and OES_depth_texture */
    int bits;            /* the least that a driver must keep; 0 for floating point */
} FormatInfo;

extern const FormatInfo formats[FORMAT_COUNT];

typedef struct {
    Token token, layout;
    int bytes;
    int bits; /* of a normalized integer, without its sign; 0 for floating point */
    bool is_signed;
    Requirements needs;
} TypeInfo;

enum { TYPE_COUNT = 10 };
extern const TypeInfo upload_types[TYPE_COUNT];

bool format_is_sized(Format format);
bool format_has_stencil(Format format);
/* The format of cases that are not about formats. */
Format usual_format(Api api);

/* The formats that take turns in a case which meets several: all that the API always has. They are
 * listed, so that a new format leaves such cases as they are. */
enum { MAX_FORMAT_TURNS = 5 };
int format_turns(Api api);
Format format_in_turn(Api api, int turn);
