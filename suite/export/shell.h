/* The reproducer of a translator's bug: a shader and the command, as a shell script. */
#pragma once

#include "suite/gl/translate/transcript.h"

/* `remarks` are lines for its opening comment. */
void write_shell_reproducer(Text *out, const char *remarks, const ShaderKeys *shaders);
