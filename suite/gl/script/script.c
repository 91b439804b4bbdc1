#include "suite/gl/script/script.h"

#include <stdlib.h>

size_t arg_item_size(ArgKind kind)
{
    static const size_t sizes[] = {[ARG_OBJECTS] = sizeof(int),
                                   [ARG_FLOATS] = 4,
                                   [ARG_DOUBLES] = 8,
                                   [ARG_WORDS] = 4,
                                   [ARG_SHORTS] = 2,
                                   [ARG_BYTES] = 1,
                                   [ARG_SIZES] = sizeof(intptr_t),
                                   [ARG_ZEROS] = 1};
    return sizes[kind];
}

void add_arg(Call *call, Arg arg)
{
    int count = 0;
    while (call->args[count].kind != ARG_NONE)
        count++;
    call->args[count] = arg;
}

void script_free(Script *script)
{
    for (int i = 0; i < script->owned_count; i++)
        free(script->owned[i]);
    for (int i = 0; i < script->source_count; i++)
        source_free(&script->sources[i]);
    free(script->owned);
    free(script->calls);
    free(script);
}
