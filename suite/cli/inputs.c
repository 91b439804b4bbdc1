#include "suite/cli/inputs.h"

#include "suite/util/files.h"

#include <stdlib.h>
#include <string.h>

static void add_contexts(Origin *origin, const Run *run)
{
    SCOPED_TEXT strings = {};
    for (const Context *context = run->contexts; context < run->contexts + API_COUNT; context++) {
        const ContextInfo *info = &context->facts.info;
        text_add(&strings, "%s\n%s\n%s\n%s\n%s\n%s\n", info->platform, info->vendor, info->renderer,
                 info->version, info->glsl, text_string(&context->extensions));
    }
    origin_add_setting(origin, "the driver's strings", strings.data);
}

/* Those that a rerun repeats. The lists of what is expected are applied anew to every result. */
static void add_options(Origin *origin, const Options *options)
{
    origin_add_setting(origin, "the choice of a driver, --translate, --no-pixels or --golden",
                       text_string(&options->repeated));
    SCOPED_TEXT words = text_of("%g %d", options->workers.timeout, options->workers.in_process);
    origin_add_setting(origin, "--timeout or --in-process", words.data);
}

/* Its program, and any script or other file that it is given. */
static void add_translator(Origin *origin)
{
    const Strings *words = &translator()->words;
    for (int i = 0; i < words->count; i++)
        if (is_ordinary_file(words->items[i]))
            origin_add_file(origin, INPUT_FILE, words->items[i]);
    for (const char *at = words->count ? getenv("PATH") : nullptr; at && *at; at += *at == ':') {
        SCOPED_TEXT path = text_of("%.*s/%s", (int)strcspn(at, ":"), at, words->items[0]);
        if (is_ordinary_file(path.data))
            origin_add_file(origin, INPUT_FILE, path.data);
        at += strcspn(at, ":");
    }
}

void list_inputs(Origin *origin, const Options *options, const Run *run, const Goldens *goldens)
{
    add_options(origin, options);
    add_contexts(origin, run);
    add_translator(origin);
    origin_add_system(origin);
    for (const Case *test = catalog()->cases; test < catalog()->cases + catalog()->count; test++)
        if (test->path)
            origin_add_file(origin, INPUT_FILE, test->path);
    for (int i = 0; i < goldens->count; i++)
        origin_add_file(origin, INPUT_LATE_FILE, goldens->items[i].path.data);
}
