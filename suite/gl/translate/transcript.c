#include "suite/gl/translate/transcript.h"

#include "suite/util/clock.h"
#include "suite/util/memory.h"

#include <math.h>
#include <string.h>

static Transcript *kept;

void keep_transcript(Transcript *transcript)
{
    kept = transcript;
}

void restart_transcript(void)
{
    if (kept)
        kept->shaders.count = 0;
}

static void note_shader(ShaderKeys *shaders, ShaderKey key)
{
    for (int i = 0; i < shaders->count; i++)
        if (shaders->keys[i].hash == key.hash)
            return;
    if (shaders->count == COUNT(shaders->keys))
        memmove(shaders->keys, shaders->keys + 1, (size_t)--shaders->count * sizeof key);
    shaders->keys[shaders->count++] = key;
}

static TranslatedShader translate_and_note(Stage stage, const Text *shader)
{
    const double waited = kept->waited, start = wall_seconds();
    kept->waited = INFINITY;
    const TranslatedShader made = translate(stage, shader);
    kept->waited = waited + wall_seconds() - start;
    if (made.status != TRANSLATED)
        restart_transcript();
    note_shader(&kept->shaders, shader_key(stage, shader));
    return made;
}

TranslationStatus translate_source(const Source *source, Source *built, Text *problem)
{
    TranslationStatus status = TRANSLATED;
    *built = *source;
    memset(built->shaders, 0, sizeof built->shaders);
    for (int i = 0; i < STAGE_COUNT && status == TRANSLATED; i++) {
        const Stage stage = pipeline_order[i];
        const Text *shader = &source->shaders[stage];
        if (!shader->length)
            continue;
        if (!kept || kept->untranslated >> stage & 1) {
            text_add_bytes(&built->shaders[stage], shader->data, shader->length);
            continue;
        }
        TranslatedShader made = translate_and_note(stage, shader);
        status = made.status;
        built->spirv = translator()->spirv;
        text_add(status == TRANSLATED ? &built->shaders[stage] : problem, "%s", made.after.data);
        translation_free(&made);
    }
    return status;
}

void describe_translations(Text *out, const ShaderKeys *shaders)
{
    for (const ShaderKey *key = shaders->keys; key < shaders->keys + shaders->count; key++) {
        TranslatedShader made = recall_translation(*key);
        SCOPED_TEXT after = {};
        text_add(out, "The %s shader, before:\n", stages[key->stage].name);
        text_add_indented(out, "    ", text_string(&made.before));
        if (made.status == TRANSLATED && translator()->spirv) {
            text_add(out, "and after: SPIR-V, which the script of --repro disassembles\n");
        } else if (made.status == TRANSLATED) {
            text_add_printable(&after, made.after.data, made.after.length);
            text_add(out, "and after:\n");
            text_add_indented(out, "    ", after.data);
        }
        translation_free(&made);
    }
}
