#include "suite/run/options.h"

#include "suite/util/memory.h"

#include <getopt.h>
#include <sched.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_LIBRARY "libEGL.so.1"
enum { MAX_JOBS = 256, MAX_SHARDS = 10000, MAX_DEVICE = 31, MAX_TIMEOUT = 86400 };

typedef enum {
    TAKE_COMMAND, /* `field` is the Command */
    TAKE_FLAG,
    TAKE_STRING,
    TAKE_LIST,
    TAKE_JOBS,
    TAKE_DEVICE,
    TAKE_TIMEOUT,
    TAKE_SHARD,
    TAKE_DEQP_CASES,
    TAKE_NOTHING,
} Taking;

typedef struct {
    const char *name, *value; /* a row with no name is a heading */
    Taking taking;
    size_t field;
    const char *help; /* NULL: not listed */
} Option;

// clang-format off
#define HEADING(text) {NULL, NULL, TAKE_NOTHING, 0, text}
#define IN(taking, field) TAKE_##taking, offsetof(Options, field)
#define COMMAND(name) TAKE_COMMAND, COMMAND_##name
#define IGNORED(name) {"deqp-" name, "VALUE", TAKE_NOTHING, 0, NULL}

static const Option table[] = {
    HEADING("Choosing cases"),
    {"exclude", "PATTERN", IN(LIST, excludes), "leave out the cases that match"},
    {"caselist", "FILE", IN(LIST, caselists), "run the cases named in FILE, one a line"},
    {"shard", "K/N", TAKE_SHARD, 0, "run the Kth of N equal parts, counted from 1"},
    {"skips", "FILE", IN(LIST, skips), "do not run cases that match a regex in FILE"},
    {"list", NULL, COMMAND(LIST), "print the names and stop; needs no driver"},
    HEADING("Choosing the driver"),
    {"egl-library", "PATH", IN(STRING, driver.library), "open PATH instead of " DEFAULT_LIBRARY},
    {"device", "N", TAKE_DEVICE, 0, "use EGL device N"},
    {"expect-renderer", "REGEX", IN(STRING, expected_renderer), "refuse to run on any other GL_RENDERER"},
    {"list-devices", NULL, COMMAND(LIST_DEVICES), "print the EGL devices and stop"},
    {"info", NULL, COMMAND(INFO), "print what the driver offers and stop"},
    HEADING("Running"),
    {"jobs", "N", TAKE_JOBS, 0, "worker processes (default: the cores)"},
    {"timeout", "SECONDS", TAKE_TIMEOUT, 0, "for each case (default: 30)"},
    {"fail-fast", NULL, IN(FLAG, fail_fast), "stop at the first unexpected result"},
    {"in-process", NULL, IN(FLAG, in_process), "use no workers, for a debugger"},
    HEADING("Expectations"),
    {"baseline", "PATH", IN(STRING, baseline), "known failures: a file, or a folder to pick from"},
    {"write-baseline", "FILE", IN(STRING, new_baseline), "write or update a baseline from this run"},
    {"flakes", "FILE", IN(LIST, flakes), "do not count failures that match a regex in FILE"},
    {"golden", "DIR", IN(STRING, golden), "also check scenes against the pictures in DIR"},
    {"write-golden", "DIR", COMMAND(WRITE_GOLDEN), "draw those pictures from the model and stop"},
    HEADING("Reports"),
    {"out", "DIR", IN(STRING, out), "CSV files and pictures (default: results)"},
    {"junit", "FILE", IN(STRING, junit), "write JUnit XML"},
    {"html", "FILE", IN(STRING, html), "write one self-contained page"},
    {"explain", "NAME", COMMAND(EXPLAIN), "work a case through; needs no driver"},
    {"repro", "NAME", COMMAND(REPRO), "print a case as a standalone C program"},
    HEADING("For deqp-runner (other --deqp-* options that it passes are ignored)"),
    {"deqp-case", "NAMES", TAKE_DEQP_CASES, 0, "cases or info probes, separated by commas"},
    {"deqp-caselist-file", "FILE", IN(LIST, caselists), "like --caselist"},
    {"deqp-log-filename", "FILE", IN(STRING, deqp_log), "write a QPA log"},
    IGNORED("log-flush"), IGNORED("log-images"), IGNORED("log-shader-sources"),
    IGNORED("shadercache"), IGNORED("shadercache-filename"), IGNORED("shadercache-truncate"),
    IGNORED("surface-width"), IGNORED("surface-height"), IGNORED("surface-type"),
    IGNORED("gl-config-name"), IGNORED("gl-context-type"), IGNORED("visibility"),
    IGNORED("watchdog"), IGNORED("crashhandler"), IGNORED("archive-dir"),
    HEADING("Other"),
    {"help", NULL, COMMAND(HELP), "print this and stop"},
    {"version", NULL, COMMAND(VERSION), "print the version and stop"},
};
// clang-format on

void print_help(FILE *stream)
{
    fputs("Usage: shadow-cts [OPTIONS] [PATTERN...]\n"
          "Checks a GL driver's shadow samplers against the specifications.\n\n"
          "A pattern is a whole case name, a glob, or else a substring, in any letter case.\n"
          "With no pattern, every case runs.\n",
          stream);
    for (const Option *row = table; row < table + COUNT(table); row++) {
        if (!row->name)
            fprintf(stream, "\n%s:\n", row->help);
        else if (row->help)
            fprintf(stream, "  --%s %-*s %s\n", row->name, 23 - (int)strlen(row->name),
                    row->value ? row->value : "", row->help);
    }
    fputs("\nExit status: 0 nothing unexpected, 1 something unexpected, 2 bad usage or file,\n"
          "3 no usable driver.\n",
          stream);
}

static bool read_integer(const char *text, char stop, int low, int high, int *number)
{
    char *end = NULL;
    const long value = strtol(text, &end, 10);
    *number = (int)value;
    return end != text && *end == stop && value >= low && value <= high;
}

static void take_deqp_cases(Options *options, const char *value)
{
    char *names = duplicate(value, (int)strlen(value) + 1, 1);
    APPEND(options->owned.items, options->owned.count, names);
    for (const char *name = NULL; (name = strsep(&names, ","));) {
        Strings *list = strstr(name, ".info.") ? &options->deqp_info : &options->patterns;
        APPEND(list->items, list->count, name);
    }
}

static bool take(const Option *row, const char *value, Options *options, Text *error)
{
    void *field = (char *)options + row->field;
    char *end = NULL;
    switch (row->taking) {
    case TAKE_COMMAND:
        if (options->command != COMMAND_RUN && options->command != row->field)
            return refuse(error, "--%s cannot go with another option that stops", row->name);
        options->command = (Command)row->field;
        options->subject = value;
        return true;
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
    case TAKE_JOBS:
        return read_integer(value, 0, 1, MAX_JOBS, &options->jobs) ||
               refuse(error, "--jobs takes a number from 1 to %d, not '%s'", MAX_JOBS, value);
    case TAKE_DEVICE:
        return read_integer(value, 0, 0, MAX_DEVICE, &options->driver.device) ||
               refuse(error, "--device takes a number from --list-devices, not '%s'", value);
    case TAKE_TIMEOUT:
        options->timeout = strtod(value, &end);
        return (!*end && options->timeout > 0 && options->timeout <= MAX_TIMEOUT) ||
               refuse(error, "--timeout takes seconds, above 0 and up to %d, not '%s'", MAX_TIMEOUT,
                      value);
    case TAKE_SHARD:
        return (read_integer(value, '/', 1, MAX_SHARDS, &options->shard) &&
                read_integer(strchr(value, '/') + 1, 0, options->shard, MAX_SHARDS,
                             &options->shard_count)) ||
               refuse(error, "--shard takes K/N with 1 <= K <= N <= %d, not '%s'", MAX_SHARDS,
                      value);
    case TAKE_DEQP_CASES:
        take_deqp_cases(options, value);
        return true;
    default:
        return true;
    }
}

static void apply_defaults(Options *options)
{
    cpu_set_t cores;
    if (!options->jobs)
        options->jobs = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
    /* deqp-runner starts many copies, all in the program's own folder. */
    if (options->deqp || options->in_process)
        options->jobs = 1;
    if (!options->out && !options->deqp)
        options->out = "results";
    if (!options->driver.library)
        options->driver.library = DEFAULT_LIBRARY;
}

bool parse_options(int argc, char **argv, Options *options, Text *error)
{
    enum { FIRST_CODE = 256 };
    *options = (Options){.program = argv[0], .driver.device = NO_OBJECT, .timeout = 30};
    struct option known[COUNT(table) + 1] = {{0}};
    for (int i = 0, count = 0; i < COUNT(table); i++)
        if (table[i].name)
            known[count++] =
                (struct option){table[i].name, table[i].value != NULL, NULL, FIRST_CODE + i};

    optind = 0;
    for (int code = 0; (code = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (code == 'h') {
            options->command = COMMAND_HELP;
            continue;
        }
        if (code < FIRST_CODE) /* getopt has said what is wrong */
            return refuse(error, "see --help for the options");
        const Option *row = &table[code - FIRST_CODE];
        if (row->value && !*optarg)
            return refuse(error, "--%s needs a %s, and it is empty", row->name, row->value);
        options->deqp |= strncmp(row->name, "deqp-", strlen("deqp-")) == 0;
        if (!take(row, optarg, options, error))
            return false;
    }
    for (; optind < argc; optind++)
        APPEND(options->patterns.items, options->patterns.count, argv[optind]);
    if (options->patterns.count && options->command > COMMAND_LIST)
        return refuse(error, "this option takes no pattern, but got '%s'",
                      options->patterns.items[0]);
    apply_defaults(options);
    return true;
}

void options_free(Options *options)
{
    const Strings *const lists[] = {&options->patterns, &options->excludes,  &options->caselists,
                                    &options->skips,    &options->deqp_info, &options->flakes,
                                    &options->owned};
    for (int i = 0; i < options->owned.count; i++)
        free((void *)options->owned.items[i]);
    for (int i = 0; i < COUNT(lists); i++)
        free(lists[i]->items);
}

void write_rerun_command(Text *out, const Options *options, const char *name)
{
    text_add_shell_word(out, options->program);
    if (strcmp(options->driver.library, DEFAULT_LIBRARY) != 0) {
        text_add(out, " --egl-library ");
        text_add_shell_word(out, options->driver.library);
    }
    if (options->driver.device != NO_OBJECT)
        text_add(out, " --device %d", options->driver.device);
    if (options->golden) {
        text_add(out, " --golden ");
        text_add_shell_word(out, options->golden);
    }
    text_add(out, " %s", name);
}
