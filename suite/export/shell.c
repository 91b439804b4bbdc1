#include "suite/export/shell.h"

static void add_command(Text *out, const char *const values[PLACE_COUNT])
{
    const Strings *words = &translator()->words;
    for (int i = 0; i < words->count; i++) {
        SCOPED_TEXT word = {};
        fill_word(&word, words->items[i], values);
        text_add(out, "%s", i ? " " : "");
        text_add_shell_word(out, text_string(&word));
    }
}

static void add_shader(Text *out, ShaderKey key)
{
    const bool spirv = translator()->spirv;
    const char *ending = stage_endings[key.stage];
    TranslatedShader made = recall_translation(key);
    SCOPED_TEXT in = {}, result = {};
    text_add(&in, "shader.%s", ending);
    text_add(&result, "translated.%s", spirv ? "spv" : ending);
    text_add(out, "\ncat >%s <<'END'\n%sEND\n", in.data, text_string(&made.before));
    add_command(out, (const char *[]){ending, in.data, result.data});
    text_add(out, " && %s %s\n", spirv ? "spirv-dis" : "cat", result.data);
    translation_free(&made);
}

void write_shell_reproducer(Text *out, const char *remarks, const ShaderKeys *shaders)
{
    text_add(out, "#!/bin/sh\n");
    text_add_indented(out, "# ", remarks);
    for (int i = 0; i < shaders->count; i++)
        add_shader(out, shaders->keys[i]);
}
