/* Textures and steps in words. */
#include "suite/describe/describe.h"
#include "suite/scene/text/field_text.h"

void describe_texture(Text *out, const Texture *texture)
{
    text_add(out, "%s, %s, %dx%d", targets[texture->target].name, formats[texture->format].name,
             texture->width, texture->height);
    if (targets[texture->target].arrayed)
        text_add(out, "x%d", texture->layers);
    text_add(out, ", %d level%s%s%s%s", texture->levels, texture->levels == 1 ? "" : "s",
             texture->immutable ? ", immutable" : "", texture->blank ? ", no data" : "",
             flaws[texture->flaw].description);
    if (texture->view.used)
        text_add(out, ", a view of texture %d from level %d and layer %d", texture->view.of,
                 texture->view.level, texture->view.layer);
}

void describe_step(Text *out, const Scene *scene, const Step *step)
{
    text_add(out, "%s", step_kinds[step->kind].name);
    for (const Field *field = step_kinds[step->kind].fields; field->key; field++)
        if (field->offset != offsetof(Step, matrix))
            print_field(out, scene, field, step, &(Step){});
}
