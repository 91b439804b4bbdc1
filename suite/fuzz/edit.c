#include "suite/fuzz/edit.h"

#include "suite/model/validate.h"
#include "suite/scene/build/aim.h"
#include "suite/scene/layout.h"
#include "suite/scene/needs.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

#define REMOVE(items, count, index)                                                                \
    memmove(&(items)[index], &(items)[(index) + 1], (size_t)(--(count) - (index)) * sizeof *(items))

bool scene_can_run(const Scene *scene, const Caps *caps)
{
    SCOPED_TEXT reason = {};
    return validate(scene, &reason) && scene_is_supported(scene, caps, &reason);
}

void insert_setting(Scene *scene, int index, StepKind kind, int object, Param param, double value)
{
    insert_step(scene, index,
                (Step){.kind = kind, .object = object, .param = param, .value = value});
}

Step *first_like(const Scene *scene, const Step *step)
{
    EACH_STEP (other, scene)
        if (other->kind == step->kind && other->object == step->object &&
            other->param == step->param)
            return other;
    return nullptr;
}

static void cut_probes(Scene *scene, int draw, int first, int count)
{
    scene->probe_count -= count;
    memmove(&scene->probes[first], &scene->probes[first + count],
            (size_t)(scene->probe_count - first) * sizeof(Probe));
    scene->steps[draw].count -= count;
    for (int i = draw + 1; i < scene->step_count; i++)
        if (scene->steps[i].kind == STEP_DRAW)
            scene->steps[i].first -= count;
}

void remove_step(Scene *scene, int index)
{
    const Step *step = &scene->steps[index];
    if (step->kind == STEP_DRAW && step->count && step->first + step->count <= scene->probe_count)
        cut_probes(scene, index, step->first, step->count);
    REMOVE(scene->steps, scene->step_count, index);
}

void remove_probe(Scene *scene, int probe)
{
    for (int i = 0; i < scene->step_count; i++) {
        const Step *draw = &scene->steps[i];
        if (draw->kind != STEP_DRAW || probe >= draw->first + draw->count)
            continue;
        cut_probes(scene, i, probe, 1);
        if (!draw->count)
            remove_step(scene, i);
        return;
    }
}

static void remove_from_steps(Scene *scene, ScenePart part, int index)
{
    for (int i = scene->step_count - 1; i >= 0; i--) {
        bool names_it = false;
        for (const Field *field = step_kinds[scene->steps[i].kind].fields; field->key; field++) {
            if (field->referent != part)
                continue;
            int *number = field_item(field, &scene->steps[i], 0);
            names_it |= *number == index;
            *number -= *number > index;
        }
        if (names_it)
            remove_step(scene, i);
    }
}

static bool remove_texture(Scene *scene, int index)
{
    for (int i = 0; i < scene->uniform_count; i++)
        if (scene->uniforms[i].texture == index)
            return false;
    for (int i = 0; i < scene->texture_count; i++)
        if (scene->textures[i].view.used && scene->textures[i].view.of == index)
            return false;
    free(scene->textures[index].depths);
    REMOVE(scene->textures, scene->texture_count, index);
    scene->textures[scene->texture_count] = (Texture){};
    for (int i = 0; i < scene->uniform_count; i++)
        scene->uniforms[i].texture -= scene->uniforms[i].texture > index;
    for (int i = 0; i < scene->texture_count; i++)
        scene->textures[i].view.of -= scene->textures[i].view.of > index;
    return true;
}

static bool remove_uniform(Scene *scene, int index)
{
    for (int i = 0; i < scene->lookup_count; i++)
        if (scene->lookups[i].uniform == index)
            return false;
    REMOVE(scene->uniforms, scene->uniform_count, index);
    for (int i = 0; i < scene->lookup_count; i++)
        scene->lookups[i].uniform -= scene->lookups[i].uniform > index;
    return true;
}

bool remove_part(Scene *scene, ScenePart part, int index)
{
    if ((part == PART_TEXTURE && !remove_texture(scene, index)) ||
        (part == PART_UNIFORM && !remove_uniform(scene, index)) ||
        (part == PART_LOOKUP && lookup_is_probed(scene, index)))
        return false;
    if (part == PART_LOOKUP)
        remove_lookup(scene, index);
    if (part == PART_PASS)
        REMOVE(scene->passes, scene->pass_count, index);
    if (part == PART_SNIPPET)
        REMOVE(scene->snippets, scene->snippet_count, index);
    scene->sampler_object_count -= part == PART_SAMPLER;
    remove_from_steps(scene, part, index);
    return true;
}

bool is_even(const Texture *texture)
{
    const int count = texture->depths && !texture->blank ? texel_count(texture) : 0;
    for (int i = 1; i < count; i++)
        if (texture->depths[i] != texture->depths[0])
            return false;
    return count > 1;
}

void reshape_texture(Scene *scene, int texture, Texture shape)
{
    const int count = scene->texture_count;
    const bool even = is_even(&scene->textures[texture]) && !shape.view.used;
    const float depth = even ? scene->textures[texture].depths[0] : 0;
    free(scene->textures[texture].depths);
    shape.depths = nullptr;
    scene->texture_count = texture;
    add_texture(scene, shape);
    scene->texture_count = count;
    if (even)
        fill_evenly(scene, texture, depth);
}

void replace_probes(Scene *scene, AddProbes *add, void *state)
{
    const int step_count = scene->step_count;
    Probe *probes = scene->probes;
    scene->probes = nullptr;
    scene->probe_count = 0;
    for (int i = 0; i < step_count; i++) {
        Step *draw = &scene->steps[i];
        const Step old = *draw;
        if (draw->kind != STEP_DRAW)
            continue;
        scene->step_count = i;
        draw->first = scene->probe_count;
        add(state, scene, &old, probes);
        draw->count = scene->probe_count - draw->first;
    }
    scene->step_count = step_count;
    free(probes);
}

void fill_block(Block *block)
{
    Layout layout;
    lay_out(block, &layout);
    memset(block->data, 0, sizeof block->data);
    for (int set = 0; set < BLOCK_DATA_SETS; set++)
        for (int i = 0; i < BLOCK_FLOATS && i < layout.end / 4; i++)
            block->data[set][i] = (float)((5 * i + i / 23 + 11 * set) % 23 + 4) / 32;
}

static void add_element_probes(void *, Scene *scene, const Step *, const Probe *)
{
    if (scene->probe_count + 2 * BLOCK_FLOATS <= MAX_PROBES)
        straddle_elements(scene);
}

void probe_block(Scene *scene)
{
    replace_probes(scene, add_element_probes, nullptr);
}
