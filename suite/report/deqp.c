#include "suite/report/deqp.h"

#include "suite/report/failures.h"
#include "suite/util/files.h"

#include <stdio.h>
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

void start_deqp_case(const char *name)
{
    printf("Test case '%s'..\n", name);
    fflush(stdout);
}

static void add_text(Text *log, const char *text)
{
    /* A '#' at the start of a line would be read as one of the log's own marks. */
    Text escaped = {0};
    text_add_markup(&escaped, text);
    text_add(log, "<Text>");
    for (const char *at = text_string(&escaped); *at; at++)
        text_add(log, *at == '#' && at > escaped.data && at[-1] == '\n' ? "&%c35;" : "%c", *at);
    text_add(log, "</Text>");
    text_free(&escaped);
}

static void end_case(Text *log, const char *name, const char *status, const char *remark,
                     const char *details)
{
    printf("  %s (%.*s)\n", status, (int)strcspn(remark, "\n"), remark);
    fflush(stdout);
    text_add(log,
             "\n#beginTestCaseResult %s\n<?xml version=\"1.0\" "
             "encoding=\"UTF-8\"?>\n<TestCaseResult CasePath=\"%s\">",
             name, name);
    if (*details)
        add_text(log, details);
    text_add(log, "<Result StatusCode=\"%s\">%s</Result></TestCaseResult>\n#endTestCaseResult\n",
             status, status);
}

/* Those of every context, each once, a line each. */
static void list_extensions(Text *out, const Run *run)
{
    Text seen = {0};
    text_add(&seen, "\n");
    for (Api api = 0; api < API_COUNT; api++) {
        for (const char *at = text_string(&run->contexts[api].extensions);
             *(at += strspn(at, " \n"));) {
            Text line = {0};
            text_add(&line, "\n%.*s\n", (int)strcspn(at, " \n"), at);
            if (!strstr(seen.data, line.data))
                text_add(&seen, "%s", line.data + 1);
            at += line.length - 2;
            text_free(&line);
        }
    }
    text_add(out, "%s", seen.data + 1);
    text_free(&seen);
}

static void answer_probe(Text *log, const Run *run, const char *name)
{
    const ContextInfo *driver = driver_identity(run);
    const char *const strings[PROBE_COUNT] = {driver->vendor, driver->renderer, driver->version,
                                              ""};
    Text value = {0};
    text_add(&value, "%s", driver->available ? strings[probe_named(name)] : "unknown");
    if (probe_named(name) == PROBE_EXTENSIONS)
        list_extensions(&value, run);
    start_deqp_case(name);
    end_case(log, name, "Pass", "Pass", value.data);
    text_free(&value);
}

void end_deqp_case(Text *log, const Run *run, const Result *result)
{
    static const char *const words[STATUS_COUNT] = {
        "", "Pass", "QualityWarning", "NotSupported", "Fail", "Crash", "Timeout", "Fail"};
    const Status status = result->finding.status;
    Text details = {0};
    if (status_is_bad(status))
        describe_failure(&details, run, result, true);
    else
        text_add(&details, "%s", text_string(&result->message));
    end_case(log, result->test->name, words[status], details.length ? details.data : words[status],
             details.data);
    text_free(&details);
}

void open_deqp_log(Text *log, const Run *run, const Strings *probes)
{
    text_add(log, "#sessionInfo releaseName shadow-cts-" SHADOW_CTS_VERSION "\n#beginSession\n");
    for (int i = 0; i < probes->count; i++)
        answer_probe(log, run, probes->items[i]);
}

bool close_deqp_log(Text *log, const Run *run, const char *path, Text *error)
{
    for (int i = 0; i < run->problem_count; i++)
        text_add_indented(error, "", run->problems[i].message.data);
    text_add(log, "\n#endSession\n");
    const bool ok = !path || write_file(path, log, error);
    text_free(log);
    return ok;
}
