#include "suite/cli/option_table.h"

#include "suite/cli/commands.h"

#include <limits.h>
#include <stdio.h>

// clang-format off
#define HEADING(text) {.help = (text)}
#define COMMAND(function) TAKE_COMMAND, .command = (function)
#define INTO(taking, member) TAKE_##taking, .field = offsetof(Options, member)
#define NUMBER(member, least, most) INTO(NUMBER, member), .low = (least), .high = (most)
#define SECONDS(member) INTO(SECONDS, member), .high = 86400
#define WORD(member, names) INTO(WORD, member), .words = (names), .high = COUNT(names)
#define IGNORED(option) {.name = "deqp-" option, .value = "VALUE"}

const Option option_table[] = {
    HEADING("Choosing cases"),
    {"quick", nullptr, "keep only the quick cases, which find most bugs", INTO(FLAG, selection.quick)},
    {"only", "PATTERN", "keep only the cases that match this too", INTO(LIST, selection.only)},
    {"exclude", "PATTERN", "leave out the cases that match", INTO(LIST, selection.excludes)},
    {"caselist", "FILE", "run the cases named in FILE, one a line", INTO(LIST, selection.caselists)},
    {"scene", "PATH", "run a scene file, or a folder of them, in place of the catalog", INTO(LIST, scenes)},
    {"shard", "K/N", "run the Kth of N equal parts, counted from 1", .taking = TAKE_SHARD},
    {"skips", "FILE", "do not run cases that match a regex in FILE", INTO(LIST, skips)},
    {"list", nullptr, "print the names and stop; needs no driver", COMMAND(list_cases), .takes_patterns = true},

    HEADING("Choosing the driver"),
    {"egl-library", "PATH", "open PATH instead of " DEFAULT_LIBRARY, INTO(STRING, workers.driver.library), .in_rerun = true},
    {"gles-library", "PATH", "take OpenGL ES functions from PATH", INTO(STRING, workers.driver.gles_library), .in_rerun = true},
    {"gl-library", "PATH", "take OpenGL functions from PATH", INTO(STRING, workers.driver.gl_library), .in_rerun = true},
    {"platform", "any|surfaceless|device|default|gbm", "the EGL platform (default: the first that works)", WORD(workers.driver.platform, platform_names), .in_rerun = true},
    {"device", "N", "use EGL device N", NUMBER(workers.driver.device, 0, 31), .in_rerun = true},
    {"drm-node", "PATH", "use GBM on PATH, such as /dev/dri/renderD129", INTO(STRING, workers.driver.drm_node), .in_rerun = true},
    {"expect-renderer", "REGEX", "refuse to run on any other GL_RENDERER", INTO(STRING, expected_renderer)},
    {"list-devices", nullptr, "print the EGL devices and stop", COMMAND(list_egl_devices)},
    {"info", nullptr, "print what the driver offers and stop", COMMAND(show_info)},
    {"write-webgl", "FILE", "write a page that runs the es3 cases in a browser", COMMAND(write_webgl_page), .takes_patterns = true},

    HEADING("Testing a shader translator"),
    {"translate", "COMMAND", "put each shader through 'PROGRAM {stage} {in} {out}'", INTO(STRING, translator.command), .in_rerun = true},
    {"spirv", nullptr, "it writes SPIR-V, for ARB_gl_spirv", INTO(FLAG, translator.spirv), .in_rerun = true},

    HEADING("Running"),
    {"jobs", "N", "worker processes (default: the cores)", NUMBER(workers.jobs, 1, 256)},
    {"timeout", "SECONDS", "for each case (default: 30; for deqp-runner 25)", SECONDS(workers.timeout)},
    {"no-pixels", nullptr, "judge all but pixels, for a driver that draws none", INTO(FLAG, workers.driver.no_pixels), .in_rerun = true},
    {"fail-fast", nullptr, "stop at the first unexpected result", INTO(FLAG, fail_fast)},
    {"resume", nullptr, "go on with the unfinished run in --out", INTO(FLAG, resume)},
    {"bisect", nullptr, "for git bisect run: exit 125 if nothing could run", INTO(FLAG, bisect)},
    {"verbose", nullptr, "show what the driver prints, and its debug messages", INTO(FLAG, workers.driver.verbose)},
    {"in-process", nullptr, "use no workers, for a debugger", INTO(FLAG, workers.in_process)},

    HEADING("Expectations"),
    {"baseline", "PATH", "known failures: a file, or a folder to pick from", INTO(STRING, baseline)},
    {"write-baseline", "FILE", "write or update a baseline from this run", INTO(STRING, new_baseline)},
    {"flakes", "FILE", "do not count failures that match a regex in FILE", INTO(LIST, flakes)},
    {"known-bugs", nullptr, "print which known bugs the driver has, in seconds", COMMAND(list_known_bugs)},
    {"bugs", "DIR", "know the bugs in DIR too", INTO(LIST, bugs)},
    {"golden", "DIR", "also check scenes against the pictures in DIR", INTO(STRING, golden), .in_rerun = true},
    {"write-golden", "DIR", "draw those pictures from the model and stop", COMMAND(write_goldens)},

    HEADING("Reports"),
    {"out", "DIR", "CSV files and pictures (default: results)", INTO(STRING, outputs.folder)},
    {"pictures", "all|few|none", "which failures get PNG files (default: all)", WORD(outputs.pictures, pictures_names)},
    {"junit", "FILE", "write JUnit XML", INTO(STRING, outputs.junit)},
    {"html", "FILE", "write one self-contained page", INTO(STRING, outputs.html)},
    {"compare", "DIR...", "print what differs between result folders; takes --html", COMMAND(compare_runs), .takes_patterns = true},
    {"trigger-time", "SECONDS", "for triage (default: a third of the run's CPU time)", NUMBER(trigger_seconds, 0, 86400)},

    HEADING("Looking into one case"),
    {"explain", "NAME", "work a case through, or say what is wrong with your shadow; takes --html and --out", COMMAND(explain_case)},
    {"dump", "NAME", "print a case as a scene file; needs no driver", COMMAND(dump_case)},
    {"repro", "NAME", "print a case as a small test that stands alone", COMMAND(reproduce_case)},
    {"format", "c|shader_test|webgl", "of that test (default: c)", WORD(repro_format, repro_format_names)},
    {"shrink", "NAME", "print the smallest scene that fails as the case does", COMMAND(shrink_case)},

    HEADING("Exploring"),
    {"explore", "SECONDS", "run generated scenes, and shrink those that fail", COMMAND(explore), .field = offsetof(Options, explore.seconds), .high = 30 * 86400},
    {"seed", "N", "fix the sequence of scenes", NUMBER(explore.seed, 0, INT_MAX)},
    {"count", "N", "stop after N scenes of the sequence", NUMBER(explore.count, 1, INT_MAX)},

    HEADING("For deqp-runner (other --deqp-* options that it passes are ignored)"),
    {"deqp-case", "NAMES", "cases or info probes, separated by commas", .taking = TAKE_DEQP_CASES},
    {"deqp-caselist-file", "FILE", "like --caselist", INTO(LIST, selection.caselists)},
    {"deqp-log-filename", "FILE", "write a QPA log", INTO(STRING, outputs.deqp_log)},
    IGNORED("log-flush"), IGNORED("log-images"), IGNORED("log-shader-sources"),
    IGNORED("shadercache"), IGNORED("shadercache-filename"), IGNORED("shadercache-truncate"),
    IGNORED("surface-width"), IGNORED("surface-height"), IGNORED("surface-type"),
    IGNORED("gl-config-name"), IGNORED("gl-context-type"), IGNORED("visibility"),
    IGNORED("watchdog"), IGNORED("crashhandler"), IGNORED("archive-dir"),
    IGNORED("terminate-on-device-lost"),

    HEADING("Other"),
    {"help", nullptr, "print this and stop", COMMAND(show_help), .takes_patterns = true},
    {"version", nullptr, "print the version and stop", COMMAND(show_version), .takes_patterns = true},
};
// clang-format on

const int option_count = COUNT(option_table);

static void print_option(const Option *row)
{
    enum { HELP_COLUMN = 29 };
    int width = printf("  --%s %s", row->name, row->value ? row->value : "");
    if (width >= HELP_COLUMN) {
        puts("");
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", row->help);
}

ExitStatus show_help(const Options *, Text *)
{
    puts("Usage: shadow-cts [OPTIONS] [PATTERN...]\n"
         "Checks a GL driver's shadow samplers against the specifications.\n\n"
         "A pattern is a whole case name, a glob, or else a substring, in any letter case.\n"
         "With no pattern, every case runs.");
    for (const Option *row = option_table; row < option_table + option_count; row++) {
        if (!row->name)
            printf("\n%s:\n", row->help);
        else if (row->help)
            print_option(row);
    }
    puts("\nExit status: 0 nothing unexpected, 1 something unexpected, 2 bad usage or file,\n"
         "3 no usable driver, 128 + N cut short by signal N.");
    return EXIT_AS_EXPECTED;
}
