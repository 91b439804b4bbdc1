#include "suite/report/repro.h"

#include "suite/report/explain.h"
#include "suite/report/literals.h"
#include "suite/report/repro_formats.h"

void add_background(Text *out, const char *indent, const Repro *repro)
{
    Text text = {0};
    text_add(&text, "%s (%s)", repro->test->topic->claim, repro->test->topic->spec);
    add_comment(out, indent, text.data);
    text.length = 0;
    if (repro->driver)
        text_add(&text, "Result on %s, %s: %s", repro->driver->renderer, repro->driver->version,
                 status_names[repro->status]);
    else
        text_add(&text, "The case could not run where this file was written, so it assumes the "
                        "newest version and every extension.");
    add_comment(out, indent, text.data);
    text_free(&text);
}

void write_repro(Text *out, const Repro *repro)
{
    Scene *scene = model_scene(repro->test, &repro->caps);
    Expected expected = evaluate(scene, &repro->caps);
    Chosen chosen = repro->chosen.count ? repro->chosen : telling_probes(scene, &expected);
    if (repro->reduced) {
        reduce_scene(scene, &chosen);
        expected_free(&expected);
        expected = evaluate(scene, &repro->caps);
    }
    Script *script = plan_scene(scene, &repro->caps);
    write_c_reproducer(out, &(Reproduction){repro, scene, &expected, script, chosen});
    script_free(script);
    expected_free(&expected);
    scene_free(scene);
}
