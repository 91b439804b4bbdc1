/* Takes a trial's programs through the translator, and keeps track of their shaders. */
#pragma once

#include "suite/gl/script/source.h"
#include "suite/gl/translate/translator.h"

enum { EVERY_STAGE = (1 << STAGE_COUNT) - 1 };

typedef struct {
    int count;
    ShaderKey keys[8];
} ShaderKeys;

/* A worker's is in memory that the parent shares, so that it outlasts a crash. */
typedef struct {
    unsigned untranslated;  /* a bit for each stage that goes to the driver as it is */
    volatile double waited; /* seconds, for the translator; endless while it runs */
    ShaderKeys shaders;     /* the latest that the trial has built */
} Transcript;

/* For what this process builds from now on. With null, nothing is translated. */
void keep_transcript(Transcript *transcript);
/* Forgets the shaders so far. */
void restart_transcript(void);
/* `built` is the caller's to free. Unless all is TRANSLATED, `problem` says what went wrong. */
TranslationStatus translate_source(const Source *source, Source *built, Text *problem);
/* Each before and after, under a line that names it. */
void describe_translations(Text *out, const ShaderKeys *shaders);
