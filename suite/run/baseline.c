#include "suite/run/baseline.h"

#include "suite/util/files.h"
#include "suite/util/lines.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* STATUS_NONE for a word that is no status. Those of results.csv and failures.csv count too. */
static Status status_named(const char *word)
{
    static const struct {
        const char *word;
        Status status;
    } synonyms[] = {{"ExpectedFail", STATUS_FAIL},
                    {"UnexpectedPass", STATUS_PASS},
                    {"Flake", STATUS_PASS},
                    {"Missing", STATUS_PASS},
                    {"KnownFlake", STATUS_PASS}};
    for (Status status = STATUS_PASS; status < STATUS_FLAKE; status++)
        if (strcasecmp(word, status_names[status]) == 0)
            return status;
    for (int i = 0; i < COUNT(synonyms); i++)
        if (strcasecmp(word, synonyms[i].word) == 0)
            return synonyms[i].status;
    return STATUS_NONE;
}

bool parse_baseline(const char *path, const Text *contents, Status *listed, Text *notes,
                    Text *error)
{
    enum { MAX_NOTES = 3 };
    Lines lines = lines_of(path, contents);
    int unknown = 0;
    while (next_line(&lines, error)) {
        if (!lines.line.length)
            continue;
        char *rest = lines.line.data;
        const char *name = next_field(&rest), *word = next_field(&rest);
        const Status status = word ? status_named(word) : STATUS_NONE;
        const Case *test = find_case(name);
        Status *entry = test ? &listed[case_index(test)] : NULL;
        if (!word)
            refuse_line(&lines, error, "'%s' has no comma: a line is NAME,Fail", name);
        else if (!status)
            refuse_line(&lines, error, "'%s' is no status: write Fail, Crash or Timeout", word);
        else if (entry && *entry && *entry != status)
            refuse_line(&lines, error, "%s is already listed as %s", name, status_names[*entry]);
        else if (entry)
            *entry = status;
        else if (unknown++ < MAX_NOTES)
            text_add(notes, "Note: %s:%d: no case is named '%s'\n", path, lines.number, name);
    }
    if (unknown > MAX_NOTES)
        text_add(notes, "Note: %s has %d more unknown names\n", path, unknown - MAX_NOTES);
    return lines_end(&lines);
}

enum { RENDERER, VERSION, HEADER_KEYS };
static const char *const header_keys[HEADER_KEYS] = {"renderer:", "version:"};

static const char *header_string(const ContextInfo *driver, int key)
{
    return key == VERSION ? driver->version : driver->renderer;
}

/* -1 unless the line is a header. */
static int header_key(const Lines *lines)
{
    for (int key = 0; key < COUNT(header_keys) && !lines->line.length; key++)
        if (strncasecmp(lines->comment.data, header_keys[key], strlen(header_keys[key])) == 0)
            return key;
    return -1;
}

/* Counts of header lines, by key. */
typedef struct {
    int matched[HEADER_KEYS], missed[HEADER_KEYS];
} HeaderFit;

static HeaderFit fit_header(const Text *contents, const ContextInfo *driver)
{
    Lines lines = lines_of("", contents);
    Text ignored = {0};
    HeaderFit fit = {{0}, {0}};
    while (next_line(&lines, &ignored)) {
        const int key = header_key(&lines);
        if (key < 0)
            continue;
        const char *glob = lines.comment.data + strlen(header_keys[key]);
        const bool matches =
            fnmatch(glob + strspn(glob, " \t"), header_string(driver, key), FNM_CASEFOLD) == 0;
        (matches && driver->available ? fit.matched : fit.missed)[key]++;
    }
    lines_end(&lines);
    text_free(&ignored);
    return fit;
}

bool baseline_is_for(const Text *contents, const ContextInfo *driver)
{
    const HeaderFit fit = fit_header(contents, driver);
    return fit.matched[RENDERER] + fit.matched[VERSION] && !fit.missed[RENDERER] &&
           !fit.missed[VERSION];
}

static bool is_file_of_type(const char *path, mode_t type)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & S_IFMT) == type;
}

/* Editors and patch leave copies behind under other endings. */
static int is_baseline_name(const struct dirent *entry)
{
    return fnmatch("*.txt", entry->d_name, FNM_CASEFOLD | FNM_PERIOD) == 0 ||
           fnmatch("*.csv", entry->d_name, FNM_CASEFOLD | FNM_PERIOD) == 0;
}

static bool consider_file(Run *run, const char *path, Text *error)
{
    Text contents = {0};
    bool ok = !is_file_of_type(path, S_IFREG) || read_file(path, &contents, error);
    if (ok && baseline_is_for(&contents, driver_identity(run))) {
        ok = !run->baseline_path.length ||
             refuse(error, "both %s and %s are for this driver: name one", run->baseline_path.data,
                    path);
        text_add(&run->baseline_path, "%s", path);
    }
    text_free(&contents);
    return ok;
}

static bool pick_from_folder(Run *run, const char *folder, Text *error)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_baseline_name, alphasort);
    bool ok = count >= 0 || refuse(error, "cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        Text path = {0};
        text_add(&path, "%s/%s", folder, entries[i]->d_name);
        ok = ok && consider_file(run, path.data, error);
        text_free(&path);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool apply_baseline(const char *path, Run *run, Text *notes, Text *error)
{
    if (!is_file_of_type(path, S_IFDIR))
        text_add(&run->baseline_path, "%s", path);
    else if (!pick_from_folder(run, path, error))
        return false;
    if (!run->baseline_path.length) {
        text_add(notes, "Baseline: none in %s is for this driver\n", path);
        return true;
    }
    path = run->baseline_path.data;
    text_add(notes, "Baseline: %s\n", path);
    Status *listed = allocate(catalog()->count, sizeof *listed);
    Text contents = {0};
    const bool ok =
        read_file(path, &contents, error) && parse_baseline(path, &contents, listed, notes, error);
    for (int i = 0; i < run->count; i++)
        if (!run->results[i].withheld)
            run->results[i].listed = listed[case_index(run->results[i].test)];
    text_free(&contents);
    free(listed);
    return ok;
}

bool read_earlier_baseline(const char *path, Text *earlier, Text *error)
{
    if (!is_file_of_type(path, S_IFREG))
        return true;
    Status *listed = allocate(catalog()->count, sizeof *listed);
    Text notes = {0};
    const bool ok =
        read_file(path, earlier, error) && parse_baseline(path, earlier, listed, &notes, error);
    if (!ok)
        text_add(error, "--write-baseline replaces only a baseline\n");
    text_free(&notes);
    free(listed);
    return ok;
}

bool may_update_baseline(const char *path, const Run *run, const Text *earlier, Text *notes,
                         Text *error)
{
    const ContextInfo *driver = driver_identity(run);
    const HeaderFit fit = fit_header(earlier, driver);
    if (!driver->available && fit.missed[RENDERER] + fit.missed[VERSION])
        return refuse(error, "the driver did not start, so %s is left as it is", path);
    if (fit.missed[RENDERER])
        return refuse(error,
                      "%s is for another renderer than '%s'. Name another file, or change its "
                      "'# renderer:' line",
                      path, driver->renderer);
    if (fit.missed[VERSION])
        text_add(notes, "Note: %s is for another version, and its header will name this one\n",
                 path);
    return true;
}

static void write_header(Text *out, const ContextInfo *driver)
{
    for (int key = 0; key < COUNT(header_keys) && driver->available; key++) {
        text_add(out, "# %s ", header_keys[key]);
        /* Spaces at either end would be trimmed from the line. */
        for (const char *start = header_string(driver, key), *at = start; *at; at++)
            text_add(out,
                     *at == ' ' && (at == start || !at[1]) ? "[%c]"
                     : strchr("*?[\\", *at)                ? "\\%c"
                                                           : "%c",
                     *at);
        text_add(out, "\n");
    }
}

static void write_entry(Text *out, const Result *result, const char *comment)
{
    if (status_is_bad(result->finding.status))
        text_add(out, "%s,%s%s%s\n", result->test->name, status_names[result->finding.status],
                 *comment ? " # " : "", comment);
}

void write_baseline(Text *out, const Run *run, const Text *earlier)
{
    const Result **by_case = allocate(catalog()->count, sizeof(const Result *));
    bool *written = allocate(catalog()->count, sizeof *written);
    for (const Result *result = run->results; result < run->results + run->count; result++)
        if (result->finding.status && result->finding.status != STATUS_FLAKE && !result->flaky &&
            !result->withheld)
            by_case[case_index(result->test)] = result;
    const bool keeps_header = baseline_is_for(earlier, driver_identity(run));
    if (!keeps_header)
        write_header(out, driver_identity(run));

    Lines lines = lines_of("", earlier);
    Text ignored = {0};
    for (size_t start = 0; next_line(&lines, &ignored); start = lines.next) {
        const bool is_header = header_key(&lines) >= 0;
        char *rest = lines.line.data;
        const Case *test = find_case(next_field(&rest));
        const Result *result = test ? by_case[case_index(test)] : NULL;
        if (result && !written[case_index(test)])
            write_entry(out, result, lines.comment.data);
        else if (!result && (keeps_header || !is_header))
            text_add(out, "%.*s\n", (int)strcspn(earlier->data + start, "\r\n"),
                     earlier->data + start);
        if (result)
            written[case_index(test)] = true;
    }
    for (int i = 0; i < catalog()->count; i++) {
        const int index = case_index(catalog()->by_name[i]);
        if (by_case[index] && !written[index])
            write_entry(out, by_case[index], "");
    }
    lines_end(&lines);
    text_free(&ignored);
    free(by_case);
    free(written);
}
