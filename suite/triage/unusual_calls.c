#include "suite/triage/unusual_calls.h"

#include "suite/fuzz/edit.h"
#include "suite/gl/routes/plan.h"
#include "suite/model/model.h"
#include "suite/scene/build/aim.h"
#include "suite/util/memory.h"

#include <string.h>

static void note_calls(const Scene *scene, const Caps *caps, bool *is_made)
{
    Script *script = plan_scene(scene, caps);
    for (int i = 0; i < script->call_count; i++)
        is_made[script->calls[i].function] = true;
    script_free(script);
}

static void note_usual_calls(Api api, const Caps *caps, bool *is_usual)
{
    Scene *plain = scene_new(api);
    straddle_some(plain, add_shadow_map(plain, (Texture){}));
    draw_probes(plain);
    complete_scene(plain);
    note_calls(plain, caps, is_usual);
    scene_free(plain);
}

/* The scene passes without its routes, so the calls that they bring are the first suspects. */
static void note_calls_without_routes(const Scene *scene, const Caps *caps, bool *is_made)
{
    Scene *direct = scene_copy(scene);
    memset(direct->route, 0, sizeof direct->route);
    if (scene_can_run(direct, caps))
        note_calls(direct, caps, is_made);
    scene_free(direct);
}

/* Those that only make or choose an object, which the calls that use it imply. */
static bool only_prepares(const char *name)
{
    static const char *const parts[] = {"glCreate", "glBindFramebuffer", "glDrawBuffer",
                                        "glReadBuffer"};
    for (int i = 0; i < COUNT(parts); i++)
        if (strstr(name, parts[i]))
            return true;
    return strstr(name, "glGen") && name[strlen(name) - 1] == 's';
}

void add_unusual_calls(Text *out, const Scene *scene, const Caps *caps)
{
    enum { MOST_NAMED = 6 };
    bool is_passed_over[FUNCTION_LIMIT] = {}, can_wait[FUNCTION_LIMIT] = {};
    note_usual_calls(scene->api, caps, is_passed_over);
    note_calls_without_routes(scene, caps, can_wait);
    Script *script = plan_scene(scene, caps);
    for (int round = 0, named = 0; round < 2; round++) {
        for (int i = 0; i < script->first_cleanup && named < MOST_NAMED; i++) {
            const Function function = script->calls[i].function;
            const FunctionInfo *row = &function_rows[function];
            if (is_passed_over[function] || (can_wait[function] && !round) || row->kind != OF_GL ||
                only_prepares(row->name))
                continue;
            text_add(out, "%s%s", named++ ? ", " : "; calls ", row->name);
            is_passed_over[function] = true;
        }
    }
    script_free(script);
}
