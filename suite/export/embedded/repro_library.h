#include <dlfcn.h>
#define LIBRARY(path) (dlopen(path, RTLD_NOW) ? dlopen(path, RTLD_NOW) : (unsupported(dlerror()), NULL))
#define SYMBOL(path, name) ((void (*)(void))(uintptr_t)dlsym(LIBRARY(path), name))
