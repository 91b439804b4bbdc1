/* KHR_debug: the driver's errors join what it prints. */
#include "suite/gl/egl/context.h"

#include <stdio.h>
#include <string.h>

static void APIENTRY print_message(GLenum, GLenum type, GLuint, GLenum, GLsizei length,
                                   const GLchar *message, const void *state)
{
    const Driver *driver = state;
    const bool is_news = type == GL_DEBUG_TYPE_ERROR && !driver->asks_for_error;
    if (!is_news && !driver->egl.choice.verbose)
        return;
    SCOPED_TEXT text = {};
    text_add_printable(&text, message, length < 0 ? strlen(message) : (size_t)length);
    text_end_line(&text);
    for (const char *line = text_string(&text); *line; line = strchr(line, '\n') + 1)
        fprintf(stderr, "KHR_debug: %.*s%s\n", (int)strcspn(line, "\n"), line,
                is_news ? "" : " (harmless)");
}

void listen_to_messages(const Driver *driver)
{
    const DriverChoice *choice = &driver->egl.choice;
    const bool es = apis[driver->caps.api].es;
    const bool core = driver->caps.version >= (es ? 32 : 43);
    if (!core && !strstr(text_string(&driver->extensions), " GL_KHR_debug "))
        return;
    const PFNGLDEBUGMESSAGECALLBACKPROC listen = (PFNGLDEBUGMESSAGECALLBACKPROC)egl_function(
        &driver->egl, es && !core ? "glDebugMessageCallbackKHR" : "glDebugMessageCallback");
    if (!listen)
        return;
    void (*const enable)(GLenum) = AS_GL(glEnable, egl_function(&driver->egl, "glEnable"));
    listen(print_message, driver);
    enable(GL_DEBUG_OUTPUT);
    /* This turns off threads of the driver's, which a run should meet as applications do. */
    if (choice->verbose)
        enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
}
