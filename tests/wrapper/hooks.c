#include "tests/wrapper/hooks.h"

#include <dlfcn.h>
#include <string.h>

Address real_egl(const char *name)
{
    Address address = nullptr;
    *(void **)&address = dlsym(dlopen(wrapped_library(), RTLD_NOW), name);
    return address;
}

Address real_address(const char *name)
{
    static PFNEGLGETPROCADDRESSPROC get_address;
    if (!get_address)
        get_address = REAL_EGL(GETPROCADDRESS, GetProcAddress);
    return get_address(name);
}

GLint real_integer(GLenum name)
{
    GLint value = 0;
    REAL(GetIntegerv)(name, &value);
    return value;
}

Address find_hook(const Hook *const *lists, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        for (const Hook *hook = lists[i]; hook->name; hook++)
            if (strcmp(hook->name, name) == 0)
                return hook->address;
    return real_address(name);
}
