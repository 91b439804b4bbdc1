#include "suite/report/deqp.h"

#include "suite/report/failures.h"

#include <errno.h>
#include <string.h>

typedef enum {
    PROBE_VENDOR,
    PROBE_RENDERER,
    PROBE_VERSION,
    PROBE_EXTENSIONS,
    PROBE_COUNT
} InfoProbe;

static InfoProbe probe_named(const char *name)
{
    static const char *const endings[PROBE_COUNT] = {".info.vendor", ".info.renderer",
                                                     ".info.version", ".info.extensions"};
    const char *ending =
        name + strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");
    InfoProbe probe = 0;
    while (probe < PROBE_COUNT && strcmp(ending, endings[probe]) != 0)
        probe++;
    return probe;
}

bool check_deqp_probes(const Strings *probes, Text *error)
{
    for (int i = 0; i < probes->count; i++)
        if (probe_named(probes->items[i]) == PROBE_COUNT)
            return refuse(error, "'%s' is not P.info.vendor, renderer, version or extensions",
                          probes->items[i]);
    return true;
}

/* At once, as the run may be killed. */
[[gnu::format(printf, 2, 3)]] static void write_to_log(DeqpLog *log, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (log->file && !log->error &&
        (vfprintf(log->file, format, arguments) < 0 || fflush(log->file) != 0))
        log->error = errno;
    va_end(arguments);
}

void start_deqp_case(DeqpLog *log, const char *name)
{
    write_to_log(log,
                 "\n#beginTestCaseResult %s\n<?xml version=\"1.0\" "
                 "encoding=\"UTF-8\"?>\n<TestCaseResult CasePath=\"%s\">\n",
                 name, name);
    log->in_case = true;
    printf("Test case '%s'..\n", name);
    fflush(stdout);
}

static void add_text(DeqpLog *log, const char *text)
{
    /* A '#' at the start of a line would be read as one of the log's own marks. */
    SCOPED_TEXT escaped = {}, marked = {};
    text_add_markup(&escaped, text);
    for (const char *at = text_string(&escaped); *at; at++)
        text_add(&marked, *at == '#' && at > escaped.data && at[-1] == '\n' ? "&%c35;" : "%c", *at);
    write_to_log(log, "<Text>%s</Text>", marked.data);
}

static void end_case(DeqpLog *log, const char *status, const char *remark, const char *details)
{
    if (*details)
        add_text(log, details);
    write_to_log(log,
                 "<Result StatusCode=\"%s\">%s</Result></TestCaseResult>\n#endTestCaseResult\n",
                 status, status);
    log->in_case = false;
    printf("  %s (%.*s)\n", status, (int)strcspn(remark, "\n"), remark);
    fflush(stdout);
}

/* Those of every context, each once, a line each. */
static void list_extensions(Text *out, const Run *run)
{
    SCOPED_TEXT seen = text_of("\n");
    for (Api api = 0; api < API_COUNT; api++) {
        for (const char *at = text_string(&run->contexts[api].extensions);
             *(at += strspn(at, " \n"));) {
            SCOPED_TEXT line = text_of("\n%.*s\n", (int)strcspn(at, " \n"), at);
            if (!strstr(seen.data, line.data))
                text_add(&seen, "%s", line.data + 1);
            at += line.length - 2;
        }
    }
    text_add(out, "%s", seen.data + 1);
}

static void answer_probe(DeqpLog *log, const Run *run, const char *name)
{
    const ContextInfo *driver = driver_identity(run);
    const char *const strings[PROBE_COUNT] = {driver->vendor, driver->renderer, driver->version,
                                              ""};
    SCOPED_TEXT value = text_of("%s", driver->available ? strings[probe_named(name)] : "unknown");
    if (probe_named(name) == PROBE_EXTENSIONS)
        list_extensions(&value, run);
    start_deqp_case(log, name);
    end_case(log, "Pass", "Pass", value.data);
}

void end_deqp_case(DeqpLog *log, const Run *run, const Result *result)
{
    static const char *const words[STATUS_COUNT] = {
        "", "Pass", "QualityWarning", "NotSupported", "Fail", "Crash", "Timeout", "Fail"};
    const Status status = result->verdict.status;
    SCOPED_TEXT details = {};
    /* A case that crashes or hangs by itself may be listed as doing so. */
    for (; log->problems_told < run->problem_count && !status_is_loss(status);
         log->problems_told++) {
        const Problem *problem = &run->problems[log->problems_told];
        text_add(&details, "run.%s: %s", problem->name, problem->message.data);
    }
    const char *word = words[details.length ? STATUS_CRASH : status];
    if (details.length)
        text_add(&details, "The case's own result is %s.\n", status_names[status]);
    if (status_is_bad(status))
        describe_failure(&details, run, result, true);
    else
        text_add(&details, "%s", text_string(&result->message));
    if (driver_identity(run)->no_pixels) {
        text_end_line(&details);
        text_add(&details, NO_PIXELS_NOTICE);
    }
    end_case(log, word, details.length ? details.data : word, text_string(&details));
}

void open_deqp_log(DeqpLog *log, const Run *run, const Strings *probes)
{
    if (log->path && !(log->file = fopen(log->path, "we")))
        log->error = errno;
    write_to_log(log,
                 "#sessionInfo releaseName shadow-cts-" SHADOW_CTS_VERSION "\n#beginSession\n");
    for (int i = 0; i < probes->count; i++)
        answer_probe(log, run, probes->items[i]);
}

bool close_deqp_log(DeqpLog *log, const Run *run, Text *error)
{
    for (int i = 0; i < run->problem_count; i++)
        text_add_indented(error, "", run->problems[i].message.data);
    write_to_log(log, "%s\n#endSession\n",
                 log->in_case ? "#terminateTestCaseResult Terminated\n" : "");
    if (log->file && fclose(log->file) != 0 && !log->error)
        log->error = errno;
    return !log->error || refuse(error, "cannot write %s: %s", log->path, strerror(log->error));
}
