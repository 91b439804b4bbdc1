/* What a script can call: GL functions, and helpers. */
#pragma once

#include "suite/gl/driver.h"
#include "suite/gl/script/function_table.h"

/* Sequences of calls that depend on what the driver answers. Each but the keep_ ones is a file in
 * embedded/, which helpers.c compiles and a reproducer prints. The second column is a file there
 * that it builds on. */
// clang-format off
#define HELPERS(X) \
    X(build_program, compile_and_link) X(link_program, compile_and_link) \
    X(try_build, compile_and_link) X(reload_binary, ) X(check_framebuffer, ) \
    X(store_member, member_property) X(write_mapped, ) X(hand_over, ) \
    X(query_sampler_type, ) X(query_member, member_property) X(query_block_size, ) \
    X(write_mapped_whole, ) X(write_mapped_by_name, ) X(write_persistently, ) \
    X(active_location, ) X(listed_location, ) X(load_spirv, )
#define KEEPERS(X) X(keep_error, ) X(keep_integer, ) X(keep_real, )

#define DECLARE_FUNCTION(name, ...) FN_##name,
typedef enum {
    NO_FUNCTION,
    GL_FUNCTIONS(DECLARE_FUNCTION)
    RETURNING_FUNCTIONS(DECLARE_FUNCTION)
    HELPERS(DECLARE_FUNCTION)
    KEEPERS(DECLARE_FUNCTION)
    FUNCTION_LIMIT
} Function;
// clang-format on

typedef struct {
    const char *name;
    enum { OF_GL, HELPER, KEEPER } kind;
    bool listed;
    const char *basis; /* of a helper; it may be empty */
} FunctionInfo;

extern const FunctionInfo function_rows[FUNCTION_LIMIT];

/* An argument at run time. */
typedef struct {
    double number;
    void *pointer;
} Value;

enum { MAX_FUNCTION_NAME = 48 };

/* With the suffix of the extension that provides it on this context, if one does. */
void function_name(Function function, const Caps *caps, char name[MAX_FUNCTION_NAME]);
/* Whether it draws vertices, begins to, or dispatches work groups. */
bool function_draws(Function function);
/* What it returns, or 0. */
unsigned call_function(Function function, Address address, const Value *values);
