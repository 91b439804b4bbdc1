/* Faults in the arguments of single calls: uploads, attachments, views and matrices. */
#include "tests/faulty/wrapper.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    GLint internal;
    GLenum type;
    const void *pixels;
    void *converted;
} Upload;

static bool is_in_scope(GLenum target, GLint format)
{
    const bool face =
        target >= GL_TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL_TEXTURE_CUBE_MAP_NEGATIVE_Z;
    return (!fault()->target || fault()->target == (face ? GL_TEXTURE_CUBE_MAP : target)) &&
           fault()->format == (GLenum)format;
}

/* Words that lie in client memory with no gaps. */
static bool is_plain(const Upload *upload)
{
    const bool desktop = *REAL(GetString)(GL_VERSION) != 'O';
    return (upload->type == GL_FLOAT || upload->type == GL_UNSIGNED_INT) &&
           real_integer(GL_UNPACK_ALIGNMENT) <= 4 && !real_integer(GL_UNPACK_ROW_LENGTH) &&
           !real_integer(GL_PIXEL_UNPACK_BUFFER_BINDING) &&
           !(desktop && real_integer(GL_UNPACK_SWAP_BYTES));
}

static void bend_upload(Upload *upload, GLenum target, int count)
{
    const Quirk quirk = fault()->quirk;
    if (quirk < QUIRK_STORED_AS_FLOAT || quirk > QUIRK_STORED_IN_12_BITS ||
        !is_in_scope(target, upload->internal) || !is_plain(upload))
        return;

    const bool from_float = upload->type == GL_FLOAT, to_float = quirk == QUIRK_STORED_AS_FLOAT;
    upload->converted = upload->pixels ? allocate(count, 4) : nullptr;
    for (int i = 0; i < count && upload->pixels; i++) {
        double depth = from_float ? fmin(fmax(((const float *)upload->pixels)[i], 0), 1)
                                  : ((const uint32_t *)upload->pixels)[i] / (double)UINT32_MAX;
        if (quirk == QUIRK_STORED_IN_12_BITS)
            depth = rint(depth * 4095) / 4095;
        if (to_float)
            ((float *)upload->converted)[i] = (float)depth;
        else
            ((uint32_t *)upload->converted)[i] = (uint32_t)(depth * UINT32_MAX);
    }
    upload->internal = to_float ? GL_DEPTH_COMPONENT32F : GL_DEPTH_COMPONENT24;
    upload->type = to_float ? GL_FLOAT : GL_UNSIGNED_INT;
    upload->pixels = upload->converted;
}

static void hook_TexImage1D(GLenum target, GLint level, GLint internal, GLsizei width, GLint border,
                            GLenum layout, GLenum type, const void *pixels)
{
    Upload upload = {internal, type, pixels, nullptr};
    bend_upload(&upload, target, width);
    REAL(TexImage1D)(target, level, upload.internal, width, border, layout, upload.type,
                     upload.pixels);
    free(upload.converted);
}

static void hook_TexImage2D(GLenum target, GLint level, GLint internal, GLsizei width,
                            GLsizei height, GLint border, GLenum layout, GLenum type,
                            const void *pixels)
{
    Upload upload = {internal, type, pixels, nullptr};
    bend_upload(&upload, target, width * height);
    const bool y_face =
        target == GL_TEXTURE_CUBE_MAP_POSITIVE_Y || target == GL_TEXTURE_CUBE_MAP_NEGATIVE_Y;
    if (fault()->quirk == QUIRK_Y_FACES_SWAPPED && y_face && is_in_scope(target, internal))
        target = GL_TEXTURE_CUBE_MAP_POSITIVE_Y + GL_TEXTURE_CUBE_MAP_NEGATIVE_Y - target;
    REAL(TexImage2D)(target, level, upload.internal, width, height, border, layout, upload.type,
                     upload.pixels);
    free(upload.converted);
}

static void hook_TexImage3D(GLenum target, GLint level, GLint internal, GLsizei width,
                            GLsizei height, GLsizei depth, GLint border, GLenum layout, GLenum type,
                            const void *pixels)
{
    Upload upload = {internal, type, pixels, nullptr};
    bend_upload(&upload, target, width * height * depth);
    REAL(TexImage3D)(target, level, upload.internal, width, height, depth, border, layout,
                     upload.type, upload.pixels);
    free(upload.converted);
}

static void hook_UniformMatrix4fv(GLint location, GLsizei count, GLboolean transpose,
                                  const GLfloat *values)
{
    REAL(UniformMatrix4fv)(location, count, transpose && fault()->quirk != QUIRK_TRANSPOSE_IGNORED,
                           values);
}

static void hook_FramebufferTextureLayer(GLenum target, GLenum attachment, GLuint texture,
                                         GLint level, GLint layer)
{
    REAL(FramebufferTextureLayer)(target, attachment, texture, level,
                                  fault()->quirk == QUIRK_LAYER_0_ATTACHED ? 0 : layer);
}

static struct {
    GLuint name, of, level;
} newest_view;

static void hook_TextureView(GLuint view, GLenum target, GLuint of, GLenum format, GLuint level,
                             GLuint levels, GLuint layer, GLuint layers)
{
    newest_view.name = target == GL_TEXTURE_2D ? view : 0;
    newest_view.of = of;
    newest_view.level = level;
    REAL(TextureView)(view, target, of, format, level, levels,
                      fault()->quirk == QUIRK_VIEW_FROM_LAYER_0 ? 0 : layer, layers);
}

static void hook_ClearTexImage(GLuint texture, GLint level, GLenum layout, GLenum type,
                               const void *data)
{
    GLint size[2] = {};
    if (fault()->quirk != QUIRK_VIEW_CLEARS_LAYER_0 || texture != newest_view.name) {
        REAL(ClearTexImage)(texture, level, layout, type, data);
        return;
    }
    const GLuint bound = (GLuint)real_integer(GL_TEXTURE_BINDING_2D);
    REAL(BindTexture)(GL_TEXTURE_2D, texture);
    for (GLenum axis = 0; axis < 2; axis++)
        REAL(GetTexLevelParameteriv)(GL_TEXTURE_2D, level, GL_TEXTURE_WIDTH + axis, &size[axis]);
    REAL(BindTexture)(GL_TEXTURE_2D, bound);
    REAL(ClearTexSubImage)(newest_view.of, (GLint)newest_view.level + level, 0, 0, 0, size[0],
                           size[1], 1, layout, type, data);
}

static void hook_PolygonOffsetClamp(GLfloat factor, GLfloat offset, GLfloat limit)
{
    REAL(PolygonOffsetClamp)(factor, offset,
                             fault()->quirk == QUIRK_OFFSET_NOT_CLAMPED ? 0 : limit);
}

static void hook_DeleteFramebuffers(GLsizei count, const GLuint *names)
{
    if (fault()->quirk == QUIRK_DELETION_CLEARS_DEPTH &&
        (GLuint)real_integer(GL_FRAMEBUFFER_BINDING) == *names)
        REAL(ClearBufferfv)(GL_DEPTH, 0, &(GLfloat){});
    REAL(DeleteFramebuffers)(count, names);
}

const Hook call_hooks[] = {
    HOOK(TexImage1D),
    HOOK(TexImage2D),
    HOOK(TexImage3D),
    HOOK(UniformMatrix4fv),
    HOOK(FramebufferTextureLayer),
    HOOK(TextureView),
    HOOK(ClearTexImage),
    HOOK(DeleteFramebuffers),
    HOOK(PolygonOffsetClamp),
    {0},
};
