/* The user's command, which every shader of a run goes through once. A process has one at most, and
 * its workers share what it has made. */
#pragma once

#include "suite/gl/translate/command.h"
#include "suite/scene/tables/requirements.h"

typedef struct {
    const char *command; /* null: there is none */
    bool spirv;          /* it writes that, and not GLSL */
    double timeout;      /* for each shader */
    Strings words;
} Translator;

typedef enum {
    TRANSLATED,
    TRANSLATOR_DECLINES, /* it does not support the shader */
    TRANSLATOR_FAILS,    /* it rejects the shader, crashes, hangs, or writes none */
} TranslationStatus;

typedef struct {
    Stage stage;
    uint64_t hash;
} ShaderKey;

typedef struct {
    TranslationStatus status;
    Text before;
    Text after; /* GLSL, or SPIR-V as words in hexadecimal; or else what went wrong */
} TranslatedShader;

/* In what went wrong, this line comes before the command's own output. */
#define TRANSLATOR_PRINTED "It printed:\n"

/* As {stage} has them. */
extern const char *const stage_endings[STAGE_COUNT];

/* Before there are workers. False if the command cannot be started. */
bool start_translator(const Translator *chosen, Text *error);
const Translator *translator(void);
/* "GLSL from COMMAND", on one line; empty if there is none. */
const char *translator_title(void);

ShaderKey shader_key(Stage stage, const Text *shader);
TranslatedShader translate(Stage stage, const Text *shader);
/* One that some process of the run has made. */
TranslatedShader recall_translation(ShaderKey key);
void translation_free(TranslatedShader *translation);
