#include "suite/cli/probe_driver.h"

#include "suite/catalog/regex_list.h"

#include <fnmatch.h>
#include <string.h>
#include <unistd.h>

ExitStatus refuse_driver(const Text *problem, Text *error)
{
    text_add(error, "no usable driver. Tried:\n");
    text_add_indented(error, "  ", text_string(problem));
    text_add(error, "--egl-library, --platform and --device choose otherwise; --verbose shows what "
                    "the driver prints.\n");
    return EXIT_NO_DRIVER;
}

ExitStatus check_renderer(const char *expression, const Run *run, Text *error)
{
    const ContextInfo *seen = driver_identity(run);
    if (!expression)
        return EXIT_AS_EXPECTED;
    regex_t regex;
    SCOPED_TEXT problem = {};
    if (!compile_regex(&regex, expression, &problem)) {
        text_add(error, "--expect-renderer '%s' is not usable: %s", expression, problem.data);
        return EXIT_USAGE;
    }
    bool matches = seen->available;
    for (Api api = 0; api < API_COUNT && matches; api++) {
        seen = &run->contexts[api].facts.info;
        matches = !seen->available || regexec(&regex, seen->renderer, 0, nullptr, 0) == 0;
    }
    regfree(&regex);
    if (!matches)
        text_add(error, "expected a renderer that matches '%s', but it is '%s'", expression,
                 seen->available ? seen->renderer : "unknown: the driver did not start");
    return matches ? EXIT_AS_EXPECTED : EXIT_NO_DRIVER;
}

/* As assignments for a shell. Reports get published, so no glob may be wide enough for a secret. */
static void add_driver_variables(Text *out)
{
    static const char *const globs[] = {"__EGL_*",
                                        "__GL_*",
                                        "__NV_PRIME_*",
                                        "ANGLE_*",
                                        "DRI_PRIME",
                                        "EGL_*",
                                        "GALLIUM_*",
                                        "GALLIVM_*",
                                        "GBM_*",
                                        "LD_LIBRARY_PATH",
                                        "LD_PRELOAD",
                                        "LIBGL_*",
                                        "LP_NATIVE_VECTOR_WIDTH",
                                        "LP_NUM_THREADS",
                                        "MESA_*",
                                        "*_GPU_ID",
                                        "ETNA_SHIM_GPU",
                                        "INTEL_STUB_GPU_*",
                                        "NOUVEAU_CHIPSET",
                                        "VK_*DRIVER*",
                                        "VK_ICD_FILENAMES",
                                        "VK_*LAYER*",
                                        "ZINK_*"};
    for (int i = 0; i < COUNT(globs); i++) {
        for (char **entry = environ; *entry; entry++) {
            const size_t length = strspn(*entry, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
            SCOPED_TEXT name = {};
            text_add_bytes(&name, *entry, length);
            if ((*entry)[length] == '=' && fnmatch(globs[i], text_string(&name), 0) == 0) {
                text_add(out, "%s=", name.data);
                text_add_shell_word(out, *entry + length + 1);
                text_add(out, " ");
            }
        }
    }
}

ExitStatus check_pixels(const Run *run, Text *error)
{
    const Context *last = nullptr;
    for (const Context *context = run->contexts; context < run->contexts + API_COUNT; context++) {
        if (context->facts.info.available && !context->lost_pixels.length)
            return EXIT_AS_EXPECTED;
        last = context->lost_pixels.length ? context : last;
    }
    if (last)
        text_add(error,
                 "no pixel comes back from %s: %s.\nIf that is meant, as on a drm-shim, "
                 "--no-pixels judges builds, GL errors, queries, crashes and hangs.",
                 last->facts.info.renderer, last->lost_pixels.data);
    return last ? EXIT_NO_DRIVER : EXIT_AS_EXPECTED;
}

static ExitStatus identify_driver(const Options *options, Pool *pool, Run *run, Text *error)
{
    SCOPED_TEXT problem = {};
    add_driver_variables(&run->command);
    text_add_shell_word(&run->command, options->program);
    text_add(&run->command, "%s", text_string(&options->repeated));
    return survey_driver(pool, run->contexts, &problem)
               ? check_renderer(options->expected_renderer, run, error)
               : refuse_driver(&problem, error);
}

ExitStatus probe_driver(const Options *options, Pool *pool, Run *run, Text *error)
{
    const ExitStatus status = identify_driver(options, pool, run, error);
    return status == EXIT_AS_EXPECTED ? check_pixels(run, error) : status;
}

ExitStatus probe_working_driver(const Options *options, Pool *pool, Run *run, Text *error)
{
    ExitStatus status = identify_driver(options, pool, run, error);
    if (status == EXIT_AS_EXPECTED && !driver_identity(run)->available) {
        SCOPED_TEXT problem = {};
        for (Api api = 0; api < API_COUNT; api++)
            text_add(&problem, "%s: %s\n", apis[api].name, run->contexts[api].facts.info.problem);
        status = refuse_driver(&problem, error);
    }
    return status;
}
