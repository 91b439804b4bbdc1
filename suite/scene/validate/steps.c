/* Probes and steps. Which steps raise a GL error is for the model to say. */
#include "suite/scene/layout.h"
#include "suite/scene/validate/checks.h"

#include <math.h>
#include <string.h>

/* Bounds the time that the model takes. */
enum { MAX_REWRITTEN_TEXELS = 4 * MAX_SCENE_TEXELS };

bool probe_varies(const Probe *probe)
{
    bool varies = false;
    for (const Point *slope = probe->slope; slope < probe->slope + 2; slope++)
        varies |= slope->coord[0] != 0 || slope->coord[1] != 0 || slope->coord[2] != 0 ||
                  slope->layer != 0 || slope->reference != 0 || slope->w != 0;
    return varies;
}

static bool element_exists(const Layout *layout, Element element, Text *reason)
{
    const Leaf *leaf = &layout->leaves[element.leaf];
    return DEMAND(element.column < leaf->columns && element.row < leaf->rows, reason,
                  "%s has no column %d with a row %d", leaf->path, element.column, element.row);
}

static bool probe_is_valid(const Scene *scene, const Probe *probe, const Field *fields,
                           Text *reason)
{
    const Builtin *builtin = &probe_lookup(scene, probe)->builtin;
    const ProbeStatement statement = probe_statement(scene, probe);
    return fields_are_in_range(scene, fields, &statement, reason) &&
           DEMAND(!probe->side || (builtin_compares(builtin) && scene->kind == SCENE_PROBES),
                  reason, "only a reference of its own can be put to one side") &&
           DEMAND(!probe->component || builtin->result == RESULT_GATHER, reason,
                  "only a gather has components") &&
           DEMAND(!scene->exact || !probe_varies(probe), reason,
                  "in an exact scene nothing varies between pixels");
}

bool probes_are_valid(const Scene *scene, Location *at, Text *reason)
{
    Layout layout;
    FieldList fields;
    lay_out(&scene->block, &layout);
    for (int i = 0; i < scene->probe_count && scene->kind != SCENE_PICTURE; i++) {
        const Probe *probe = &scene->probes[i];
        *at = (Location){PART_PROBE, i};
        if (probe->lookup < 0 || probe->lookup >= scene->lookup_count)
            return refuse(reason, "there is no lookup %d", probe->lookup);
        if (!i || probe->lookup != probe[-1].lookup)
            fields = probe_fields(scene, probe->lookup);
        if (!probe_is_valid(scene, probe, fields.list, reason) ||
            (scene->kind == SCENE_BLOCK && !element_exists(&layout, probe->element, reason)))
            return false;
    }
    return true;
}

/* What the steps so far have done. */
typedef struct {
    const Scene *scene;
    Texture shapes[MAX_TEXTURES];
    int drawn;
    double rewritten;
} StepsSoFar;

static bool have_one_shape(const Texture *a, const Texture *b)
{
    return a->target == b->target && a->width == b->width && a->height == b->height &&
           a->layers == b->layers && a->levels == b->levels;
}

static bool check_parameter(StepsSoFar *, const Step *step, Text *reason)
{
    const ParamInfo *param = &parameters[step->param];
    const bool as_integer =
        step->form != FORM_NATURAL && step->form != FORM_F && step->form != FORM_FV;
    const bool whole = step->value == floor(step->value) && fabs(step->value) <= 1 << 24;
    if (step->param == PARAM_BORDER)
        return DEMAND(step->form != FORM_I && step->form != FORM_F, reason,
                      "a border needs a vector form") &&
               DEMAND(!as_integer ||
                          (fabs(step->value) <= 1 && (step->form != FORM_IUIV || step->value >= 0)),
                      reason, "this form cannot say this border");
    return DEMAND(whole || (param->kind == VALUE_REAL && !as_integer), reason,
                  "its value must be a whole number of at most 24 bits") &&
           DEMAND(step->form != FORM_IUIV || step->value >= 0, reason,
                  "Iuiv takes no negative value") &&
           DEMAND(param->kind != VALUE_TOKEN || step->checks_error ||
                      find_choice(step->param, step->value),
                  reason, "%s does not take this value; add check_error if that is the point",
                  token_name((int)param->name) + strlen("GL_"));
}

static bool check_seamless(StepsSoFar *, const Step *step, Text *reason)
{
    return DEMAND(step->value == 0 || step->value == 1, reason, "it takes 0 or 1");
}

static bool check_load(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Scene *scene = so_far->scene;
    return DEMAND(has_matrices(scene), reason, "it needs 'kind points' or 'kind picture'") &&
           DEMAND(matrix_source(scene, (MatrixName)step->object) != MATRIX_IN_BLOCK, reason,
                  "the block holds this matrix");
}

static bool check_store(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Block *block = &so_far->scene->block;
    return DEMAND(block->member_count, reason, "it needs a block") &&
           DEMAND(!step->transpose || block->packing == PACKING_NONE, reason,
                  "only plain uniforms can be transposed");
}

static bool check_upload(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Texture *shape = &so_far->shapes[step->object];
    const Texture *source = &so_far->scene->textures[step->source];
    so_far->rewritten += texel_count(source);
    return DEMAND(!source->view.used && !source->blank && !source->flaw && !shape->flaw, reason,
                  "its source must have contents of its own, and neither texture a flaw") &&
           DEMAND(have_one_shape(shape, source), reason,
                  "the two textures must have one target, size, and number of layers and levels");
}

static bool check_recreation(StepsSoFar *so_far, const Step *step, Text *reason)
{
    Texture *shape = &so_far->shapes[step->object];
    const Texture *source = &so_far->scene->textures[step->source];
    const bool possible = !source->view.used && shape->target == source->target;
    so_far->rewritten += possible ? texel_count(source) : 0;
    *shape = *source;
    return DEMAND(possible, reason, "its source must have the same target, and not be a view");
}

/* Levels that are not specified again stay as they were. */
static bool check_respecification(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Texture before = so_far->shapes[step->object];
    const Texture *source = &so_far->scene->textures[step->source];
    const bool keeps_levels =
        source->levels < before.levels && source->format == before.format &&
        level_extent(source->width, source->levels) == level_extent(before.width, source->levels) &&
        level_extent(source->height, source->levels) ==
            level_extent(before.height, source->levels) &&
        source->levels < full_level_count(source->width, source->height);
    return DEMAND(!before.immutable && !before.view.used && !source->immutable, reason,
                  "both textures must be mutable") &&
           DEMAND(source->flaw != FLAW_FACE_MISSING, reason, "it cannot take a face away") &&
           DEMAND(source->flaw != FLAW_FIRST_MISSING, reason, "it cannot take level 0 away") &&
           DEMAND(!keeps_levels, reason, "its source must have all %d levels", before.levels) &&
           check_recreation(so_far, step, reason);
}

static int storage_of(const Scene *scene, int texture)
{
    while (scene->textures[texture].view.used)
        texture = scene->textures[texture].view.of;
    return texture;
}

static bool check_image(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Scene *scene = so_far->scene;
    const Texture *shape = &so_far->shapes[step->object];
    const int width = level_extent(shape->width, step->level);
    const int height = level_extent(shape->height, step->level);
    if (step->level >= shape->levels || step->layer >= shape->layers)
        return refuse(reason, "texture %d has no level %d with a layer %d", step->object,
                      step->level, step->layer);
    if (shape->flaw)
        return refuse(reason, "a texture with a flaw cannot be rendered to");
    so_far->rewritten +=
        (double)width * height *
        (step->kind == STEP_DRAW_DEPTH ? scene->passes[step->source].polygon_count : 1);
    if (step->kind != STEP_BLIT_DEPTH)
        return true;
    const Texture *source = &so_far->shapes[step->source];
    return DEMAND(source->target == TARGET_2D && !source->flaw && source->width == width &&
                      source->height == height && source->format == shape->format,
                  reason, "its source must be a TEXTURE_2D of size %d %d, in the same format",
                  width, height) &&
           DEMAND(storage_of(scene, step->source) != storage_of(scene, step->object), reason,
                  "its source must have storage of its own");
}

static bool check_mipmaps(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Texture *shape = &so_far->shapes[step->object];
    so_far->rewritten += texel_count(shape);
    return DEMAND(!shape->flaw || step->checks_error, reason, "it needs a texture without a flaw");
}

static bool check_draw(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Scene *scene = so_far->scene;
    const int first = so_far->drawn;
    if (scene->kind == SCENE_PICTURE) {
        so_far->drawn = MAX_PROBES;
        return DEMAND(!first && !step->first && step->count == MAX_PROBES, reason,
                      "a picture is drawn once, and whole");
    }
    if (step->first != first || step->count < 1 || step->count > scene->probe_count - first)
        return refuse(reason, "it must draw one or more probes, from probe %d on", first);
    so_far->drawn += step->count;
    return true;
}

static bool check_program_use(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Scene *scene = so_far->scene;
    bool used = step->kind == STEP_POINT_UNIFORM && scene->lookup_count;
    for (int i = 0; i < scene->lookup_count; i++)
        used |= scene->lookups[i].uniform == 0 && !scene->uniforms[0].plain;
    return DEMAND(used, reason, "it needs a lookup%s",
                  step->kind == STEP_QUERY_TYPE ? " through uniform 0, a shadow sampler" : "");
}

static bool check_block_query(StepsSoFar *so_far, const Step *step, Text *reason)
{
    const Scene *scene = so_far->scene;
    Layout layout;
    if (scene->kind != SCENE_BLOCK || scene->block.packing == PACKING_NONE)
        return refuse(reason, "it needs 'kind block', and a block other than plain uniforms");
    if (step->kind == STEP_QUERY_BLOCK_SIZE)
        return true;
    /* OpenGL 4.6, 7.3.1.1. */
    lay_out(&scene->block, &layout);
    Leaf *leaf = &layout.leaves[step->object];
    return DEMAND(!leaf->element && !(scene->block.storage && move_to_first_struct(leaf)), reason,
                  "GL lists only the first element of this array");
}

/* A kind of step whose fields say it all needs no row. */
#define CHECK_OF(kind, calls, effect, check, ...) check,
static bool (*const checks[STEP_KIND_COUNT])(StepsSoFar *, const Step *,
                                             Text *) = {STEP_KINDS(CHECK_OF)};

/* Other code reads some members of every step, and the text form would lose them. */
static bool has_only_its_fields(const Step *step)
{
    Step rest = *step;
    for (const Field *field = step_kinds[step->kind].fields; field->key; field++)
        memset((char *)&rest + field->offset, 0, item_size(field) * (size_t)field_length(field));
    return !(rest.object || rest.source || rest.unit || rest.level || rest.layer || rest.param ||
             rest.property || rest.value != 0 || rest.transpose || rest.form || rest.checks_error);
}

static bool step_is_valid(StepsSoFar *so_far, const Step *step, Text *reason)
{
    return DEMAND((unsigned)step->kind < STEP_KIND_COUNT, reason, "its kind is out of range") &&
           (step->kind == STEP_NOTHING ||
            (fields_are_in_range(so_far->scene, step_kinds[step->kind].fields, step, reason) &&
             DEMAND(has_only_its_fields(step), reason,
                    "it has a field of another kind of step"))) &&
           (!checks[step->kind] || checks[step->kind](so_far, step, reason)) &&
           DEMAND(so_far->rewritten <= MAX_REWRITTEN_TEXELS || so_far->scene->outline, reason,
                  "it takes the steps past the limit of %d written texels", MAX_REWRITTEN_TEXELS);
}

bool steps_are_valid(const Scene *scene, Location *at, Text *reason)
{
    StepsSoFar so_far = {.scene = scene};
    bool answers = false;
    memcpy(so_far.shapes, scene->textures, sizeof so_far.shapes);
    *at = (Location){PART_SETTING, 0};
    for (int i = 0; i < scene->step_count; i++) {
        *at = (Location){PART_STEP, i};
        if (!step_is_valid(&so_far, &scene->steps[i], reason))
            return false;
        answers |= step_has_answer(&scene->steps[i]);
    }
    return DEMAND(so_far.drawn >= scene->probe_count, reason, "probe %d is never drawn",
                  so_far.drawn) &&
           DEMAND(so_far.drawn || (answers && scene->kind != SCENE_PICTURE), reason,
                  "the scene neither draws, asks nor builds");
}
