#include "suite/scene/tables/tokens.h"

#include <stddef.h>

const char *token_name(int value)
{
#define NAME_TOKEN(name, number)                                                                   \
    case number:                                                                                   \
        return "GL_" #name;
    switch (value) {
        TOKENS(NAME_TOKEN)
    default:
        return nullptr;
    }
}
