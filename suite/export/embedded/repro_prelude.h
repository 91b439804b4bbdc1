#include <EGL/egl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* GL is reached by name, so that no GL header or library is needed. */
#define GL(result, name, ...) ((result (*)(__VA_ARGS__))find_function(#name))
#define USE(result, name, ...) result (*name)(__VA_ARGS__) = GL(result, name, __VA_ARGS__)
#define fail(...) (printf(__VA_ARGS__), puts(": WRONG"), exit(1))
#define unsupported(reason) (printf("cannot run: %s\n", reason), exit(2))
