#include "suite/triage/baseline/baseline.h"

#include "suite/triage/baseline/case_digest.h"
#include "suite/triage/baseline/header.h"
#include "suite/triage/baseline/offers.h"
#include "suite/triage/baseline/reasons.h"
#include "suite/util/files.h"

#include <ctype.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* STATUS_NONE for a word that is no status. Those that we and deqp-runner write count too. */
static Status status_named(const char *word)
{
    static const struct {
        const char *word;
        Status status;
    } synonyms[] = {{"ExpectedFail", STATUS_FAIL},
                    {"UnexpectedPass", STATUS_PASS},
                    {"UnexpectedImprovement(Pass)", STATUS_PASS},
                    {"UnexpectedImprovement(Skip)", STATUS_PASS},
                    {"UnexpectedImprovement(Warn)", STATUS_PASS},
                    {"UnexpectedImprovement(Fail)", STATUS_FAIL},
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

void write_expectation(Text *out, const Expectation *line)
{
    /* deqp-runner takes all up to a second comma for the status, and ignores the rest. */
    text_add(out, ",%s,%s", status_names[line->status], failure_names[line->kind]);
    write_signature(out, &line->signature);
    if (line->digest)
        text_add(out, ",case=%06x", line->digest);
    text_add(out, "%s%s", line->leeway.varies ? ",varies" : "",
             line->leeway.may_pass ? ",may_pass" : "");
}

static bool read_field(Expectation *line, const char *field)
{
    int digest = 0;
    FailureKind kind = FAILURE_VALUE;
    while (kind < FAILURE_START && strcasecmp(field, failure_names[kind]) != 0)
        kind++;
    if (kind < FAILURE_START)
        line->kind = line->status == STATUS_FAIL ? kind : FAILURE_NONE;
    else if (strcasecmp(field, "varies") == 0)
        line->leeway.varies = true;
    else if (strcasecmp(field, "may_pass") == 0)
        line->leeway.may_pass = true;
    else if (read_numbers(field, "case=", 16, &digest, 1))
        line->digest = (uint32_t)digest;
    else
        return read_signature_field(&line->signature, field);
    return true;
}

/* Returns a word that means nothing, or null. Numbers, as the seconds of results.csv, are none. */
static const char *read_fields(char *rest, Expectation *line)
{
    const char *unknown = nullptr;
    for (const char *field = nullptr; (field = next_field(&rest));)
        if (!read_field(line, field) && isalpha((unsigned char)*field))
            unknown = field;
    line->leeway.any_kind = line->leeway.varies && !line->kind;
    return unknown;
}

static void add_entry(Lines *lines, const char *name, Expectation line, Expectation *entry,
                      Text *error)
{
    if (entry->status && entry->status != line.status)
        refuse_line(lines, error, "%s is already listed as %s", name, status_names[entry->status]);
    else if (entry->kind && line.kind && entry->kind != line.kind)
        refuse_line(lines, error, "%s is already listed as Fail,%s", name,
                    failure_names[entry->kind]);
    else if (signatures_differ(&entry->signature, &line.signature, nullptr))
        refuse_line(lines, error, "%s is already listed as failing in another way", name);
    else if (!entry->digest && !entry->leeway.varies && (line.kind || !entry->kind))
        *entry = line;
}

bool parse_baseline(const char *path, const Text *contents, Expectation *listed, Text *notes,
                    Text *error)
{
    enum { MAX_NOTES = 3 };
    Lines lines = lines_of(path, contents);
    int remarks = 0;
    while (next_line(&lines, error)) {
        if (!lines.line.length)
            continue;
        char *rest = lines.line.data;
        const char *name = next_field(&rest), *word = next_field(&rest);
        const Status status = word ? status_named(word) : STATUS_NONE;
        Expectation line = {.status = status};
        const char *unknown = read_fields(rest, &line);
        const Case *test = find_case(name);
        if (!word)
            refuse_line(&lines, error, "'%s' has no comma: a line is NAME,Fail", name);
        else if (!status)
            refuse_line(&lines, error, "'%s' is no status: write Fail, Crash or Timeout", word);
        else if (test)
            add_entry(&lines, name, line, &listed[case_index(test)], error);
        else if (remarks++ < MAX_NOTES)
            text_add(notes, "Note: %s:%d: no case is named '%s'\n", path, lines.number, name);
        if (test && status_is_bad(status) && unknown && remarks++ < MAX_NOTES)
            text_add(notes, "Note: %s:%d: '%s' is no kind or way of failure, and is ignored\n",
                     path, lines.number, unknown);
    }
    if (remarks > MAX_NOTES)
        text_add(notes, "Note: %s has %d more such lines\n", path, remarks - MAX_NOTES);
    return lines_end(&lines);
}

static bool consider_file(void *state, const char *path, Text *error)
{
    Run *run = state;
    SCOPED_TEXT contents = {};
    bool ok = !is_ordinary_file(path) || read_file(path, &contents, error);
    if (ok && baseline_is_for(&contents, driver_identity(run))) {
        ok = !run->baseline_path.length ||
             refuse(error, "both %s and %s are for this driver: name one", run->baseline_path.data,
                    path);
        text_add(&run->baseline_path, "%s", path);
    }
    return ok;
}

static bool check_driver(const char *path, const Text *contents, Run *run, Text *notes, Text *error)
{
    const ContextInfo *driver = driver_identity(run);
    const HeaderFit fit = fit_header(contents, driver);
    if (driver->available && fit.missed[HEADER_RENDERER] + fit.missed[HEADER_VERSION])
        text_add(notes, "Note: the header of %s is for another %s\n", path,
                 fit.missed[HEADER_RENDERER] ? "renderer" : "version");
    if (driver->available && fit.missed[HEADER_TRANSLATOR])
        text_add(notes, "Note: the header of %s is for another translator\n", path);
    Losses lost = {};
    const bool ok = check_header_mode(path, &fit, driver, error) &&
                    find_lost_offers(path, contents, run, &lost, error);
    if (lost.text.length)
        text_add(add_problem(run, "coverage"),
                 "the driver offers less than %s records. It has lost:\n%sIf that is meant, "
                 "delete it from the file's 'offers' lines.\n",
                 path, lost.text.data);
    text_free(&lost.text);
    return ok;
}

/* A line for a case that has changed since can speak only for the kind of a failure. */
static void expect_listed(Run *run, const Expectation *listed, Text *notes)
{
    const Case *changed = nullptr;
    int changed_count = 0;
    for (Result *result = run->results; result < run->results + run->count; result++) {
        const Expectation *line = &listed[case_index(result->test)];
        if (result->withheld)
            continue;
        result->listed = line->status;
        result->listed_kind = line->kind;
        result->listed_signature = line->signature;
        result->leeway = line->leeway;
        const uint32_t digest = line->digest ? case_digest(run, result->test) : 0;
        if (!digest || digest == line->digest)
            continue;
        result->leeway = (Leeway){.varies = true, .any_kind = !line->kind, .may_pass = true};
        changed = changed_count++ ? changed : result->test;
    }
    if (changed)
        text_add(notes,
                 "Note: %d listed case%s changed since, such as %s. Such a case may pass, or fail "
                 "in any way of its kind, until --write-baseline renews its line\n",
                 changed_count, changed_count == 1 ? " has" : "s have", changed->name);
}

bool apply_baseline(const char *path, Run *run, Text *notes, Text *error)
{
    /* Editors and patch leave copies behind under other endings. */
    static const char *const names[] = {"*.txt", "*.csv", nullptr};
    if (!is_folder(path))
        text_add(&run->baseline_path, "%s", path);
    else if (visit_files(path, names, FNM_CASEFOLD, consider_file, run, error) < 0)
        return false;
    if (!run->baseline_path.length) {
        text_add(notes, "Baseline: none in %s is for this driver\n", path);
        return true;
    }
    path = run->baseline_path.data;
    text_add(notes, "Baseline: %s\n", path);
    Expectation *listed = allocate(catalog()->count, sizeof *listed);
    SCOPED_TEXT contents = {};
    const bool ok = read_file(path, &contents, error) &&
                    parse_baseline(path, &contents, listed, notes, error) &&
                    check_driver(path, &contents, run, notes, error);
    if (ok)
        expect_listed(run, listed, notes);
    note_reasons(path, &contents, run);
    free(listed);
    return ok;
}
