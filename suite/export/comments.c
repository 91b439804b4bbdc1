/* What reproducers say in words, in any format. */
#include "suite/export/formats.h"
#include "suite/export/literals.h"

#include <string.h>

bool judges_pixels(const Repro *repro)
{
    return !repro->driver || !repro->driver->no_pixels;
}

void add_background(Text *out, const char *indent, const Repro *repro)
{
    SCOPED_TEXT text =
        text_of("%s, from shadow-cts " SHADOW_CTS_VERSION ". %s (%s)", repro->test->name,
                repro->test->topic->claim, repro->test->topic->spec);
    add_comment(out, indent, text.data);
    text.length = 0;
    if (repro->driver)
        text_add(&text, "%s on %s, %s", repro->status, repro->driver->renderer,
                 repro->driver->version);
    else
        text_add(&text, "The case could not run where this file was written, so it assumes the "
                        "newest version and every extension");
    text_add(&text, *repro->trigger ? ". It needs: %s." : ".%s", repro->trigger);
    text_add(&text, "%s", judges_pixels(repro) ? "" : " " NO_PIXELS_NOTICE ".");
    add_comment(out, indent, text.data);
}

void describe_expected_answer(Text *out, const Scene *scene, int step, Range legal)
{
    describe_step(out, scene, &scene->steps[step]);
    text_add(out, ": expected ");
    const size_t start = out->length;
    describe_answer(out, &scene->steps[step], legal);
    if (legal.low == legal.high && !strchr("-0123456789", out->data[start]))
        text_add(out, " (%g)", legal.low);
}
