#include "suite/scene/reduce.h"

Chosen choose_among(const bool *marked, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += marked[i];
    Chosen chosen = {0};
    for (int i = 0, seen = 0; i < count && chosen.count < MAX_CHOSEN; i++) {
        /* Even and odd places take turns, as do the two probes that straddle a depth. */
        const int due = chosen.count * total / MAX_CHOSEN / 2 * 2 + chosen.count % 2;
        if (marked[i] && (seen++ >= due || total <= MAX_CHOSEN))
            chosen.probes[chosen.count++] = i;
    }
    return chosen;
}

/* Whether each texture only ever serves the uniform that it was first bound to. */
static bool textures_stand_alone(const Scene *scene)
{
    EACH_STEP (step, scene)
        if (step_kinds[step->kind].role == CHANGES_CONTENTS || step->kind == STEP_BIND_TEXTURE ||
            step->kind == STEP_POINT_UNIFORM || step->kind == STEP_RECREATE_TEXTURE)
            return false;
    for (int i = 0; i < scene->uniform_count; i++)
        if (scene->uniforms[i].texture != i || scene->uniforms[i].unit != i ||
            scene->textures[i].view.used)
            return false;
    return scene->uniform_count == scene->texture_count;
}

static void shrink_unread_textures(Scene *scene)
{
    bool is_read[MAX_TEXTURES] = {false};
    for (int i = 0; i < scene->probe_count; i++)
        is_read[scene->uniforms[probe_lookup(scene, &scene->probes[i])->uniform].texture] = true;
    for (int i = 0; i < scene->texture_count; i++) {
        Texture *texture = &scene->textures[i];
        if (is_read[i])
            continue;
        texture->width = texture->height = texture->levels = 1;
        texture->layers = targets[texture->target].cube ? CUBE_FACES : 1;
        texture->blank = true;
    }
}

void reduce_scene(Scene *scene, Chosen *chosen)
{
    if (scene->kind == SCENE_PICTURE || !scene->probe_count)
        return;
    int kept = 0, next = 0;
    for (Step *draw = scene->steps; draw < scene->steps + scene->step_count; draw++) {
        if (draw->kind != STEP_DRAW)
            continue;
        const int first = kept;
        for (; next < chosen->count && chosen->probes[next] < draw->first + draw->count; next++) {
            scene->probes[kept] = scene->probes[chosen->probes[next]];
            chosen->probes[next] = kept++;
        }
        if (kept == first)
            scene->probes[kept++] = scene->probes[draw->first];
        draw->first = first;
        draw->count = kept - first;
    }
    scene->probe_count = kept;
    if (textures_stand_alone(scene))
        shrink_unread_textures(scene);
}

void remove_unprobed_lookups(Scene *scene)
{
    EACH_STEP (step, scene)
        if (step_has_answer(step))
            return;
    for (int i = scene->lookup_count - 1; i >= 0 && scene->probe_count; i--)
        if (!lookup_is_probed(scene, i))
            remove_lookup(scene, i);
}
