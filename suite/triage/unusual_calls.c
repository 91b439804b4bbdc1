#include "suite/triage/unusual_calls.h"

#include "suite/gl/routes/plan.h"
#include "suite/model/model.h"
#include "suite/scene/build/aim.h"

#include <string.h>

static void note_usual_calls(Api api, const Caps *caps, bool *is_usual)
{
    Scene *plain = scene_new(api);
    straddle_some(plain, add_shadow_map(plain, (Texture){}));
    draw_probes(plain);
    complete_scene(plain);
    Script *script = plan_scene(plain, caps);
    for (int i = 0; i < script->call_count; i++)
        is_usual[script->calls[i].function] = true;
    script_free(script);
    scene_free(plain);
}

/* Those that only make an object, which the calls that use it imply. */
static bool makes_names(const char *name)
{
    return strstr(name, "glCreate") || (strstr(name, "glGen") && name[strlen(name) - 1] == 's');
}

void add_unusual_calls(Text *out, const Scene *scene, const Caps *caps)
{
    enum { MOST_NAMED = 6 };
    bool is_passed_over[FUNCTION_LIMIT] = {false};
    note_usual_calls(scene->api, caps, is_passed_over);
    Script *script = plan_scene(scene, caps);
    for (int i = 0, named = 0; i < script->first_cleanup && named < MOST_NAMED; i++) {
        const Function function = script->calls[i].function;
        const FunctionInfo *row = &function_rows[function];
        if (!is_passed_over[function] && row->kind == OF_GL && !makes_names(row->name))
            text_add(out, "%s%s", named++ ? ", " : "; calls ", row->name);
        is_passed_over[function] = true;
    }
    script_free(script);
}
