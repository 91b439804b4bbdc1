/* Whether anything can be read back at all. It uses no texture, and the least of any chip. */
#include "suite/gl/egl/context.h"

#include <stdlib.h>

#define CALL(name) AS_GL(gl##name, driver_function(driver, "gl" #name))

/* Greys, so that neither the order of channels nor their depth matters. */
enum { CLEARED = 64, PAINTED = 191, LEEWAY = 24 };

static GLuint build_plain_program(const Driver *driver)
{
    const bool core = driver->caps.api == API_CORE;
    const char *version = !core                        ? ""
                          : driver->caps.version == 30 ? "#version 130\n"
                                                       : "#version 140\n";
    const char *const vertex[] = {version, core ? "in" : "attribute",
                                  " vec4 corner;\nvoid main() { gl_Position = corner; }\n"};
    const char *const fragment[] = {
        version, core ? "out vec4 grey;\nvoid main() { grey" : "void main() { gl_FragColor",
        " = vec4(0.75); }\n"};
    const GLuint program = CALL(CreateProgram)();
    for (int i = 0; i < 2; i++) {
        const GLuint shader = CALL(CreateShader)(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        CALL(ShaderSource)(shader, 3, i ? fragment : vertex, nullptr);
        CALL(CompileShader)(shader);
        CALL(AttachShader)(program, shader);
    }
    CALL(BindAttribLocation)(program, 0, "corner");
    CALL(LinkProgram)(program);
    return program;
}

static void cover_frame(const Driver *driver)
{
    static const GLfloat corners[] = {-1, -1, 1, -1, -1, 1, 1, 1};
    GLuint array = 0, buffer = 0;
    CALL(UseProgram)(build_plain_program(driver));
    if (driver->caps.api == API_CORE) {
        CALL(GenVertexArrays)(1, &array);
        CALL(BindVertexArray)(array);
    }
    CALL(GenBuffers)(1, &buffer);
    CALL(BindBuffer)(GL_ARRAY_BUFFER, buffer);
    CALL(BufferData)(GL_ARRAY_BUFFER, sizeof corners, corners, GL_STATIC_DRAW);
    CALL(VertexAttribPointer)(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    CALL(EnableVertexAttribArray)(0);
    CALL(DrawArrays)(GL_TRIANGLE_STRIP, 0, 4);
}

/* After a GL error the pixel proves nothing, and the cases will say more. */
static bool reads_back(const Driver *driver, const char *what, int expected, Text *problem)
{
    uint8_t pixel[4] = {};
    CALL(ReadPixels)(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
    return driver->gl.GetError() != GL_NO_ERROR || abs(pixel[1] - expected) <= LEEWAY ||
           refuse(problem, "%s of the grey %d reads back as %d", what, expected, pixel[1]);
}

bool driver_reads_back(Driver *driver, Text *problem)
{
    CALL(ClearColor)(0.25F, 0.25F, 0.25F, 0.25F);
    CALL(Clear)(GL_COLOR_BUFFER_BIT);
    bool works = reads_back(driver, "a clear", CLEARED, problem);
    if (works) {
        cover_frame(driver);
        works = reads_back(driver, "a plain draw", PAINTED, problem);
    }
    driver_forget_context(driver);
    return works;
}
