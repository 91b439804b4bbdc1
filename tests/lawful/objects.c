/* Choices of formats, names and framebuffers. */
#include "tests/lawful/wrapper.h"

static GLenum chosen_format(GLenum format)
{
    if (format == GL_DEPTH_COMPONENT && CHOSEN(unsized_depth_is_float) && shown_version() >= 30)
        return GL_DEPTH_COMPONENT32F;
    if (format == GL_DEPTH_COMPONENT && CHOSEN(unsized_depth_has_16_bits))
        return GL_DEPTH_COMPONENT16;
    return format == GL_DEPTH_COMPONENT16 && CHOSEN(d16_has_24_bits) ? GL_DEPTH_COMPONENT24
                                                                     : format;
}

/* X(name, parameters, arguments, size): every function that gives a texture a format. The
 * parameters are in the order of the specification. A texture's name does not tell its target. */
// clang-format off
#define FORMAT_FUNCTIONS(X) \
    X(TexImage1D, (GLenum a, GLint b, GLint format, GLsizei c, GLint d, GLenum e, GLenum f, const void *g), \
      (a, b, (GLint)chosen_format((GLenum)format), c, d, e, f, g), (a, c, 1, 1)) \
    X(TexImage2D, (GLenum a, GLint b, GLint format, GLsizei c, GLsizei d, GLint e, GLenum f, GLenum g, const void *h), \
      (a, b, (GLint)chosen_format((GLenum)format), c, d, e, f, g, h), (a, c, d, 1)) \
    X(TexImage3D, (GLenum a, GLint b, GLint format, GLsizei c, GLsizei d, GLsizei e, GLint f, GLenum g, GLenum h, const void *i), \
      (a, b, (GLint)chosen_format((GLenum)format), c, d, e, f, g, h, i), (a, c, d, e)) \
    X(CopyTexImage1D, (GLenum a, GLint b, GLenum format, GLint c, GLint d, GLsizei e, GLint f), \
      (a, b, chosen_format(format), c, d, e, f), (a, e, 1, 1)) \
    X(CopyTexImage2D, (GLenum a, GLint b, GLenum format, GLint c, GLint d, GLsizei e, GLsizei f, GLint g), \
      (a, b, chosen_format(format), c, d, e, f, g), (a, e, f, 1)) \
    X(TextureView, (GLuint a, GLenum b, GLuint c, GLenum format, GLuint d, GLuint e, GLuint f, GLuint g), \
      (a, b, c, chosen_format(format), d, e, f, g), (b, 1, 1, 1)) \
    X(RenderbufferStorage, (GLenum a, GLenum format, GLsizei b, GLsizei c), \
      (a, chosen_format(format), b, c), (a, 1, 1, 1)) \
    X(RenderbufferStorageMultisample, (GLenum a, GLsizei b, GLenum format, GLsizei c, GLsizei d), \
      (a, b, chosen_format(format), c, d), (a, 1, 1, 1)) \
    STORAGE_FUNCTIONS(X, TexStorage, a) \
    STORAGE_FUNCTIONS(X, TextureStorage, GL_TEXTURE_2D)
#define STORAGE_FUNCTIONS(X, name, target) \
    X(name##1D, (GLuint a, GLsizei b, GLenum format, GLsizei c), \
      (a, b, chosen_format(format), c), (target, c, 1, 1)) \
    X(name##2D, (GLuint a, GLsizei b, GLenum format, GLsizei c, GLsizei d), \
      (a, b, chosen_format(format), c, d), (target, c, d, 1)) \
    X(name##3D, (GLuint a, GLsizei b, GLenum format, GLsizei c, GLsizei d, GLsizei e), \
      (a, b, chosen_format(format), c, d, e), (target, c, d, e))

#define DEFINE_HOOK(name, parameters, arguments, size) \
    static void hook_##name parameters { if (accept_size size) REAL(name) arguments; } /* NOLINT(bugprone-macro-parentheses) */
FORMAT_FUNCTIONS(DEFINE_HOOK)
// clang-format on

/* Mesa gives the lowest free name. This gives the highest of the lowest few, so that names are
 * neither small nor in order, and one that was deleted comes back at once. */
static void make_names(typeof(glGenTextures) *make, typeof(glDeleteTextures) *release,
                       GLsizei count, GLuint *names)
{
    GLuint passed_over[300];
    const GLsizei passed = CHOSEN(names_reused_out_of_order) ? COUNT(passed_over) : 0;
    make(passed, passed_over);
    make(count, names);
    release(passed, passed_over);
    show(names, (size_t)count * sizeof *names);
}

static void hook_GenTextures(GLsizei count, GLuint *names)
{
    make_names(REAL(GenTextures), REAL(DeleteTextures), count, names);
}

static void hook_GenSamplers(GLsizei count, GLuint *names)
{
    make_names(REAL(GenSamplers), REAL(DeleteSamplers), count, names);
}

static void hook_GenBuffers(GLsizei count, GLuint *names)
{
    make_names(REAL(GenBuffers), REAL(DeleteBuffers), count, names);
}

static GLenum hook_CheckFramebufferStatus(GLenum target)
{
    GLenum status = REAL(CheckFramebufferStatus)(target);
    GLint colour = GL_TEXTURE;
    if (CHOSEN(depth_alone_unsupported) && CHOSEN(es_2_0)) {
        REAL(GetFramebufferAttachmentParameteriv)(target, GL_COLOR_ATTACHMENT0,
                                                  GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &colour);
    }
    status = colour == GL_NONE ? GL_FRAMEBUFFER_UNSUPPORTED : status;
    show(&status, sizeof status);
    return status;
}

#define LIST_HOOK(name, ...) HOOK(name),
const Hook object_hooks[] = {FORMAT_FUNCTIONS(LIST_HOOK) HOOK(GenTextures),
                             HOOK(GenSamplers),
                             HOOK(GenBuffers),
                             HOOK(CheckFramebufferStatus),
                             {0}};
