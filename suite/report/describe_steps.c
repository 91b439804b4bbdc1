/* Textures and steps in words. */
#include "suite/report/describe.h"
#include "suite/scene/layout.h"

#include <string.h>

void describe_texture(Text *out, const Texture *texture)
{
    static const char *const flaws[] = {
        [FLAW_NONE] = "",
        [FLAW_LEVEL_SIZE] = ", level 1 of the wrong size",
        [FLAW_LEVEL_FORMAT] = ", level 1 in another format",
        [FLAW_FACE_MISSING] = ", one face missing",
        [FLAW_FACE_SIZE] = ", one face of the wrong size",
        [FLAW_COLOUR] = ", but RGBA instead",
    };
    text_add(out, "%s, %s, %dx%d", targets[texture->target].name, formats[texture->format].name,
             texture->width, texture->height);
    if (targets[texture->target].arrayed)
        text_add(out, "x%d", texture->layers);
    text_add(out, ", %d level%s%s%s%s", texture->levels, texture->levels == 1 ? "" : "s",
             texture->immutable ? ", immutable" : "", texture->blank ? ", no data" : "",
             flaws[texture->flaw]);
    if (texture->view.used)
        text_add(out, ", a view of texture %d from level %d and layer %d", texture->view.of,
                 texture->view.level, texture->view.layer);
}

/* Each %x stands for a field of the step: see add_field(). */
static const char *const templates[STEP_KIND_COUNT] = {
    [STEP_NOTHING] = "do nothing",
    [STEP_BIND_TEXTURE] = "bind texture %o to unit %u",
    [STEP_BIND_SAMPLER] = "bind sampler object %o to unit %u",
    [STEP_POINT_UNIFORM] = "point sampler uniform %o at unit %u",
    [STEP_SET_TEXTURE] = "set %p of texture %o to %V",
    [STEP_SET_SAMPLER] = "set %p of sampler object %o to %V",
    [STEP_SET_SEAMLESS] = "set GL_TEXTURE_CUBE_MAP_SEAMLESS to %v",
    [STEP_SET_UNIT_BIAS] = "set the lod bias of unit %u to %v",
    [STEP_LOAD_MATRIX] = "load bias listing %o with transpose = %v",
    [STEP_UPLOAD] = "upload the first contents of texture %s into texture %o",
    [STEP_CLEAR_DEPTH] = "clear %i to %v",
    [STEP_DRAW_DEPTH] = "draw depth pass %s into %i",
    [STEP_BLIT_DEPTH] = "blit texture %s into %i",
    [STEP_GENERATE_MIPMAP] = "generate mipmaps for texture %o",
    [STEP_SPECIFY_3D] = "specify a 3D depth texture",
    [STEP_VIEW_AS_OTHER] = "view texture %o with another depth format",
    [STEP_DRAW] = "draw the next %c of the probes",
    [STEP_QUERY_TEXTURE] = "ask for %p of texture %o",
    [STEP_QUERY_SAMPLER] = "ask for %p of sampler object %o",
    [STEP_QUERY_TYPE] = "ask for the type of the sampler uniform",
    [STEP_QUERY_LIMIT] = "ask for %P",
    [STEP_QUERY_MEMBER] = "ask for %P of %m",
    [STEP_QUERY_BLOCK_SIZE] = "ask for the size of the block",
    [STEP_BUILD] = "build the %t twin",
};

static void add_field(Text *out, const Scene *scene, const Step *step, char field)
{
    static const char integer_fields[] = "ousc";
    const int integers[] = {step->object, step->unit, step->source, step->count};
    const char *integer = strchr(integer_fields, field);
    Layout layout;
    switch (field) {
    case 'p':
    case 'P':
        describe_value(out, VALUE_TOKEN,
                       field == 'p' ? parameters[step->param].name : step->property);
        break;
    case 'v':
    case 'V':
        describe_value(out, field == 'v' ? VALUE_REAL : parameters[step->param].kind, step->value);
        break;
    case 'i':
        text_add(out, "level %d, layer %d of texture %d", step->level, step->layer, step->object);
        break;
    case 'm':
        lay_out(&scene->block, &layout);
        text_add(out, "%s", layout.leaves[step->object].path);
        break;
    case 't':
        text_add(out, "%s", scene->snippets[step->object].must_build ? "legal" : "illegal");
        break;
    default:
        if (field == 'o' && step->object == NO_OBJECT)
            text_add(out, "none");
        else if (integer)
            text_add(out, "%d", integers[integer - integer_fields]);
    }
}

void describe_step(Text *out, const Scene *scene, const Step *step)
{
    for (const char *at = templates[step->kind]; *at; at++) {
        if (*at == '%')
            add_field(out, scene, step, *++at);
        else
            text_add_bytes(out, at, 1);
    }
}
