#include "suite/export/repro.h"

#include "suite/export/formats.h"
#include "suite/gl/translate/transcript.h"

const char *const repro_format_names[REPRO_FORMAT_COUNT] = {nullptr, "c", "shader_test", "webgl"};

static bool translate_script(Script *script, Text *obstacle)
{
    bool ok = true;
    keep_transcript(&(Transcript){});
    for (Source *source = script->sources; ok && source < script->sources + script->source_count;
         source++) {
        Source built;
        ok = translate_source(source, &built, obstacle) == TRANSLATED;
        source_free(source);
        *source = built;
    }
    keep_transcript(nullptr);
    return ok;
}

bool write_repro(Text *out, const Repro *repro, ReproFormat format, Text *obstacle)
{
    static ReproWriter *const writers[REPRO_FORMAT_COUNT] = {
        write_c_reproducer, write_c_reproducer, write_shader_test, write_webgl_reproducer};
    Expected expected = evaluate(repro->scene, &repro->caps);
    Script *script = plan_scene(repro->scene, &repro->caps);
    SCOPED_TEXT text = {};
    const bool written =
        (!repro->translated || translate_script(script, obstacle)) &&
        writers[format](&text, &(Reproduction){repro, repro->scene, &expected, script}, obstacle);
    if (written)
        text_add_bytes(out, text.data, text.length);
    script_free(script);
    expected_free(&expected);
    return written;
}
