#include "suite/gl/script/functions.h"

#include "suite/gl/khronos.h"
#include "suite/scene/tables/tokens.h"
#include "suite/util/memory.h"

#include <stdio.h>
#include <string.h>

#define CHECK_TOKEN(name, value) static_assert(GL_##name == (value), "GL_" #name);
TOKENS(CHECK_TOKEN)

#define DESCRIBE_GL(name, listed, arguments) [FN_##name] = {#name, OF_GL, listed, ""},
#define DESCRIBE_HELPER(name, basis) [FN_##name] = {#name, HELPER, false, #basis},
#define DESCRIBE_KEEPER(name, basis) [FN_##name] = {#name, KEEPER, false, ""},
// clang-format off
const FunctionInfo function_rows[FUNCTION_LIMIT] = {
    GL_FUNCTIONS(DESCRIBE_GL) RETURNING_FUNCTIONS(DESCRIBE_GL)
    HELPERS(DESCRIBE_HELPER) KEEPERS(DESCRIBE_KEEPER)};
// clang-format on

void function_name(Function function, const Caps *caps, char name[MAX_FUNCTION_NAME])
{
    static const struct {
        Function function;
        Requirement requirement;
    } suffixed[] = {{FN_glClipControl, REQUIRES_CLIP_CONTROL},
                    {FN_glPolygonOffsetClamp, REQUIRES_OFFSET_CLAMP},
                    {FN_glFramebufferTexture, REQUIRES_GEOMETRY},
                    {FN_glTextureView, REQUIRES_VIEW},
                    {FN_glCopyImageSubData, REQUIRES_COPY_IMAGE},
                    {FN_glClearTexImage, REQUIRES_CLEAR_TEXTURE},
                    {FN_glClearTexSubImage, REQUIRES_CLEAR_TEXTURE},
                    {FN_glGenFramebuffers, REQUIRES_FRAMEBUFFER},
                    {FN_glBindFramebuffer, REQUIRES_FRAMEBUFFER},
                    {FN_glDeleteFramebuffers, REQUIRES_FRAMEBUFFER},
                    {FN_glCheckFramebufferStatus, REQUIRES_FRAMEBUFFER},
                    {FN_glFramebufferTexture1D, REQUIRES_FRAMEBUFFER},
                    {FN_glFramebufferTexture2D, REQUIRES_FRAMEBUFFER},
                    {FN_glFramebufferTextureLayer, REQUIRES_FRAMEBUFFER},
                    {FN_glGenRenderbuffers, REQUIRES_FRAMEBUFFER},
                    {FN_glBindRenderbuffer, REQUIRES_FRAMEBUFFER},
                    {FN_glDeleteRenderbuffers, REQUIRES_FRAMEBUFFER},
                    {FN_glRenderbufferStorage, REQUIRES_FRAMEBUFFER},
                    {FN_glFramebufferRenderbuffer, REQUIRES_FRAMEBUFFER},
                    {FN_glBlitFramebuffer, REQUIRES_FRAMEBUFFER_BLIT},
                    {FN_glTexParameterIiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glTexParameterIuiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glGetTexParameterIiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glGetTexParameterIuiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glGetSamplerParameterIiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glGetSamplerParameterIuiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glSamplerParameterIiv, REQUIRES_INTEGER_PARAMETERS},
                    {FN_glSamplerParameterIuiv, REQUIRES_INTEGER_PARAMETERS}};

    const char *vendor = "";
    for (int i = 0; i < COUNT(suffixed); i++) {
        const char *extension = caps->extension[suffixed[i].requirement];
        /* These ARB extensions use the core names. */
        if (suffixed[i].function == function && extension && !strstr(extension, "GL_ARB_"))
            vendor = extension + strlen("GL_");
    }
    snprintf(name, MAX_FUNCTION_NAME, "%s%.3s", function_rows[function].name, vendor);
}

bool function_draws(Function function)
{
    static const char *const stems[] = {"DrawArrays", "DrawElements", "DrawRange", "Dispatch"};
    static bool draws[FUNCTION_LIMIT];
    if (!draws[FN_glBegin]) {
        for (Function row = NO_FUNCTION + 1; row < FUNCTION_LIMIT; row++)
            for (int i = 0; i < COUNT(stems); i++)
                draws[row] |= strstr(function_rows[row].name, stems[i]) != nullptr;
        draws[FN_glBegin] = true;
    }
    return draws[function];
}

/* NOLINTNEXTLINE(readability-function-size): it has a case for each row of the table */
unsigned call_function(Function function, Address address, const Value *values)
{
#define I(n) ((GLint)values[n].number)
#define U(n) ((GLuint)(int64_t)values[n].number)
#define F(n) ((GLfloat)values[n].number)
#define D(n) (values[n].number)
#define B(n) ((GLboolean)values[n].number)
#define P(n) (values[n].pointer)
#define CALL_FUNCTION(name, listed, arguments)                                                     \
    case FN_##name:                                                                                \
        AS_GL(name, address) arguments; /* NOLINT(bugprone-macro-parentheses) */                   \
        return 0;
#define CALL_RETURNING(name, listed, arguments)                                                    \
    case FN_##name:                                                                                \
        return AS_GL(name, address) arguments; /* NOLINT(bugprone-macro-parentheses) */
    /* NOLINTBEGIN(bugprone-branch-clone): functions of one type have the same call */
    switch (function) {
        GL_FUNCTIONS(CALL_FUNCTION)
        RETURNING_FUNCTIONS(CALL_RETURNING)
    default:
        return 0;
    }
    /* NOLINTEND(bugprone-branch-clone) */
}
