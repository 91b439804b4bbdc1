#include "suite/gl/script/script.h"

#include <stdlib.h>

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
