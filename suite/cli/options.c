#include "suite/catalog/known_bugs.h"
#include "suite/cli/commands.h"
#include "suite/cli/option_table.h"
#include "suite/util/system.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SHARDS = 10000, FIRST_CODE = 256 };

static const Options defaults = {
    .command = run_suite,
    .workers = {.driver.device = NO_OBJECT},
    .trigger_seconds = BY_LENGTH_OF_RUN,
    .explore.seed = NO_SEED,
};

static bool read_integer(const char *text, char stop, int low, int high, int *number)
{
    char *end = nullptr;
    const long value = strtol(text, &end, 10);
    *number = (int)value;
    return end != text && *end == stop && value >= low && value <= high;
}

static bool read_seconds(const Option *row, const char *value, double *seconds, Text *error)
{
    char *end = nullptr;
    *seconds = strtod(value, &end);
    return (!*end && *seconds > 0 && *seconds <= row->high) ||
           refuse(error, "--%s takes seconds, above 0 and up to %d, not '%s'", row->name, row->high,
                  value);
}

static bool read_word(const Option *row, const char *value, int *index, Text *error)
{
    for (*index = 0; *index < row->high; ++*index)
        if (row->words[*index] && strcasecmp(row->words[*index], value) == 0)
            return true;
    text_add(error, "--%s takes ", row->name);
    for (int i = 0; i < row->high; i++)
        if (row->words[i])
            text_add(error, i == row->high - 1 ? "or %s, " : "%s, ", row->words[i]);
    return refuse(error, "not '%s'", value);
}

static bool read_shard(const char *value, Selection *selection, Text *error)
{
    return (read_integer(value, '/', 1, MAX_SHARDS, &selection->shard) &&
            read_integer(strchr(value, '/') + 1, 0, selection->shard, MAX_SHARDS,
                         &selection->shard_count)) ||
           refuse(error, "--shard takes K/N with 1 <= K <= N <= %d, not '%s'", MAX_SHARDS, value);
}

static void take_deqp_cases(Options *options, const char *value)
{
    char *names = copy_of(value);
    APPEND(options->owned.items, options->owned.count, names);
    for (const char *name = nullptr; (name = strsep(&names, ","));) {
        Strings *list = strstr(name, ".info.") ? &options->deqp_info : &options->selection.patterns;
        APPEND(list->items, list->count, name);
    }
}

static bool take(const Option *row, const char *value, Options *options, Text *error)
{
    void *field = (char *)options + row->field;
    switch (row->taking) {
    case TAKE_COMMAND:
        if (options->command != run_suite && options->command != row->command)
            return refuse(error, "--%s cannot go with another option that stops", row->name);
        options->command = row->command;
        options->subject = value;
        return !row->high || read_seconds(row, value, field, error);
    case TAKE_FLAG:
        return *(bool *)field = true;
    case TAKE_STRING:
        if (*(const char **)field && strcmp(*(const char **)field, value) != 0)
            return refuse(error, "--%s is given twice", row->name);
        *(const char **)field = value;
        return true;
    case TAKE_LIST:
        APPEND(((Strings *)field)->items, ((Strings *)field)->count, value);
        return true;
    case TAKE_NUMBER:
        return read_integer(value, 0, row->low, row->high, field) ||
               refuse(error, "--%s takes a number from %d to %d, not '%s'", row->name, row->low,
                      row->high, value);
    case TAKE_SECONDS:
        return read_seconds(row, value, field, error);
    case TAKE_WORD:
        return read_word(row, value, field, error);
    case TAKE_SHARD:
        return read_shard(value, &options->selection, error);
    case TAKE_DEQP_CASES:
        take_deqp_cases(options, value);
        return true;
    default:
        return true;
    }
}

static bool take_code(int code, Options *options, Text *error)
{
    if (code == 'h') {
        options->command = show_help;
        return true;
    }
    if (code < FIRST_CODE) /* getopt has said what is wrong */
        return refuse(error, "see --help for the options");
    const Option *row = &option_table[code - FIRST_CODE];
    if (row->value && !*optarg)
        return refuse(error, "--%s needs a value, and it is empty", row->name);
    options->deqp |= strncmp(row->name, "deqp-", strlen("deqp-")) == 0;
    return take(row, optarg, options, error);
}

static bool check_patterns(const Options *options, Text *error)
{
    const Strings *patterns = &options->selection.patterns;
    if (options->command != reproduce_case && options->repro_format)
        return refuse(error, "--format goes with --repro");
    if (options->command != explore && (options->explore.seed != NO_SEED || options->explore.count))
        return refuse(error, "--seed and --count go with --explore");
    for (const Option *row = option_table; row < option_table + option_count; row++)
        if (row->command == options->command && patterns->count && !row->takes_patterns)
            return refuse(error, "--%s takes no pattern, but got '%s'", row->name,
                          patterns->items[0]);
    return true;
}

static bool check_platform(const DriverChoice *choice, Text *error)
{
    const bool device = choice->device != NO_OBJECT;
    const Platform implied = device ? PLATFORM_DEVICE : PLATFORM_GBM;
    if (device && choice->drm_node)
        return refuse(error, "--device cannot go with --drm-node");
    return !(device || choice->drm_node) || !choice->platform || choice->platform == implied ||
           refuse(error, "--%s cannot go with --platform %s", device ? "device" : "drm-node",
                  platform_names[choice->platform]);
}

static bool take_translator(Options *options, Text *error)
{
    Translator *chosen = &options->translator;
    chosen->timeout = options->workers.timeout;
    if (!chosen->command)
        return !chosen->spirv || refuse(error, "--spirv goes with --translate");
    if (options->command == write_webgl_page ||
        (options->repro_format && options->repro_format != REPRO_C))
        return refuse(error, "WebGL and shader_test cannot go with --translate");
    return start_translator(chosen, error);
}

/* A scene file among the patterns is as good as --scene. Those of --compare are runs. */
static bool load_scenes(Options *options, Text *error)
{
    Strings *patterns = &options->selection.patterns, *scenes = &options->scenes;
    int kept = 0;
    for (int i = 0; i < patterns->count; i++) {
        if (options->command != compare_runs && names_scene_file(patterns->items[i]))
            APPEND(scenes->items, scenes->count, patterns->items[i]);
        else
            patterns->items[kept++] = patterns->items[i];
    }
    patterns->count = kept;
    for (int i = 0; i < options->bugs.count; i++)
        if (!use_known_bugs(options->bugs.items[i], error))
            return false;
    return !scenes->count || use_scene_files(scenes->items, scenes->count, error);
}

static void apply_defaults(Options *options)
{
    WorkerSettings *workers = &options->workers;
    if (!workers->jobs)
        workers->jobs = usable_cores();
    /* deqp-runner starts many copies, all in the program's own folder. */
    if (options->deqp || workers->in_process)
        workers->jobs = 1;
    /* It also kills one that prints nothing for 60 seconds, which must hold two tries. */
    if (!workers->timeout)
        workers->timeout = options->deqp ? 25 : 30;
    workers->brief_survey = options->deqp;
    if (!options->outputs.folder && !options->deqp && options->command != explain_case)
        options->outputs.folder = "results";
    if (!workers->driver.library)
        workers->driver.library = DEFAULT_LIBRARY;
    options->outputs.shard = options->selection.shard;
    options->outputs.one_of_many = options->deqp && !options->resume;
    /* deqp-runner reports a name that gets no result as Missing, and keeps the rest of its group.
     */
    options->selection.lenient = options->deqp;
    options->selection.may_be_empty = options->deqp_info.count > 0;
}

static void add_option(Text *out, const Option *row, const char *value)
{
    text_add(out, " --%s ", row->name);
    text_add_shell_word(out, value);
}

static void repeat_option(Text *out, const Option *row, const Options *options)
{
    const void *field = (const char *)options + row->field;
    if (row->taking == TAKE_STRING) {
        const char *value = *(const char *const *)field;
        const bool usual = field == &options->workers.driver.library && value &&
                           strcmp(value, DEFAULT_LIBRARY) == 0;
        if (value && !usual)
            add_option(out, row, value);
    } else if (row->taking == TAKE_FLAG) {
        if (*(const bool *)field)
            text_add(out, " --%s", row->name);
    } else if (row->taking == TAKE_LIST) {
        for (int i = 0; i < ((const Strings *)field)->count; i++)
            add_option(out, row, ((const Strings *)field)->items[i]);
    } else if (memcmp(field, (const char *)&defaults + row->field, sizeof(int)) != 0) {
        if (row->taking == TAKE_WORD)
            add_option(out, row, row->words[*(const int *)field]);
        else
            text_add(out, " --%s %d", row->name, *(const int *)field);
    }
}

bool parse_options(int argc, char **argv, Options *options, Text *error)
{
    *options = defaults;
    options->program = argv[0];
    struct option *known = allocate(option_count + 1, sizeof *known);
    for (int i = 0, count = 0; i < option_count; i++)
        if (option_table[i].name)
            known[count++] = (struct option){option_table[i].name, option_table[i].value != nullptr,
                                             nullptr, FIRST_CODE + i};
    bool ok = true;
    optind = 0;
    for (int code = 0; ok && (code = getopt_long(argc, argv, "h", known, nullptr)) != -1;)
        ok = take_code(code, options, error);
    free(known);
    for (Strings *patterns = &options->selection.patterns; ok && optind < argc; optind++)
        APPEND(patterns->items, patterns->count, argv[optind]);
    apply_defaults(options);
    for (const Option *row = option_table; row < option_table + option_count; row++)
        if (row->in_rerun)
            repeat_option(&options->repeated, row, options);
    return ok && check_patterns(options, error) &&
           check_platform(&options->workers.driver, error) && load_scenes(options, error) &&
           take_translator(options, error);
}

void options_free(Options *options)
{
    for (const Option *row = option_table; row < option_table + option_count; row++) {
        if (row->taking != TAKE_LIST)
            continue;
        Strings *list = (Strings *)((char *)options + row->field);
        free(list->items);
        *list = (Strings){}; /* two options can share one */
    }
    for (int i = 0; i < options->owned.count; i++)
        free((void *)options->owned.items[i]);
    free(options->owned.items);
    text_free(&options->repeated);
    free(options->deqp_info.items);
    free(options->selection.patterns.items);
}
