#include "suite/report/bug_list.h"
#include "suite/report/compare.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"
#include "suite/util/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *word;
    Fate fate;
    Status status;
} words[] = {
    {"Pass", FATE_PASSED, STATUS_PASS},           {"Warn", FATE_PASSED, STATUS_WARN},
    {"UnexpectedPass", FATE_PASSED, STATUS_PASS}, {"Skip", FATE_SKIPPED, STATUS_SKIP},
    {"Fail", FATE_FAILED, STATUS_FAIL},           {"Crash", FATE_FAILED, STATUS_CRASH},
    {"Timeout", FATE_FAILED, STATUS_TIMEOUT},     {"Flake", FATE_FAILED, STATUS_FLAKE},
    {"ExpectedFail", FATE_FAILED, STATUS_NONE},   {"KnownFlake", FATE_EXCUSED, STATUS_NONE},
    {"Missing", FATE_MISSING, STATUS_NONE},
};

/* A line of some run's results.csv. */
typedef struct {
    Text name;
    int run, line, word;
} Row;

typedef struct {
    Row *items;
    int count;
    Text paths[MAX_COMPARED_RUNS];
} Rows;

/* The index in `words`, or their number. */
static int find_word(const char *word)
{
    int i = 0;
    while (i < COUNT(words) && (!word || strcasecmp(words[i].word, word) != 0))
        i++;
    return i;
}

/* What follows "KEY:" and any spaces, or NULL. */
static char *value_of(const Text *line, const char *key)
{
    if (strncasecmp(text_string(line), key, strlen(key)) != 0)
        return NULL;
    return line->data + strlen(key) + strspn(line->data + strlen(key), " \t");
}

static void set_printable(Text *text, const char *string)
{
    text_free(text);
    text_add_printable(text, string, strlen(string));
}

static void read_row(Lines *lines, Rows *rows, int run, Text *error)
{
    char *rest = lines->line.data;
    const char *name = next_field(&rest), *word = next_field(&rest);
    Row row = {.run = run, .line = lines->number, .word = find_word(word)};
    if (!word)
        refuse_line(lines, error, "'%s' has no comma: a line is NAME,Pass", name);
    else if (row.word == COUNT(words))
        refuse_line(lines, error, "'%s' is no status, as Pass, Fail or Skip is", word);
    else if (!*name || strchr(name, '/'))
        refuse_line(lines, error, "'%s' is not the name of a case", name);
    if (lines->failed)
        return;
    set_printable(&row.name, name);
    for (char *at = row.name.data; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    APPEND(rows->items, rows->count, row);
}

static bool read_results(ComparedRun *run, int index, Rows *rows, Text *error)
{
    const char *path = rows->paths[index].data;
    const int before = rows->count;
    Text contents = {0};
    if (!read_file(path, &contents, error))
        return false;
    Lines lines = lines_of(path, &contents);
    while (next_line(&lines, error)) {
        if (value_of(&lines.comment, "renderer:"))
            set_printable(&run->driver, value_of(&lines.comment, "renderer:"));
        if (lines.line.length && rows->count - before == MAX_COMPARED_CASES)
            refuse_line(&lines, error, "over the limit of %d cases", MAX_COMPARED_CASES);
        else if (lines.line.length)
            read_row(&lines, rows, index, error);
    }
    text_free(&contents);
    return lines_end(&lines) && (rows->count > before || refuse(error, "%s has no result", path));
}

static int by_name_and_place(const void *left, const void *right)
{
    const Row *a = left, *b = right;
    const int order = strcmp(a->name.data, b->name.data);
    return order ? order : a->run != b->run ? a->run - b->run : a->line - b->line;
}

static bool merge_rows(Comparison *comparison, Rows *rows, Text *error)
{
    if (rows->count)
        qsort(rows->items, (size_t)rows->count, sizeof(Row), by_name_and_place);
    for (const Row *row = rows->items; row < rows->items + rows->count; row++) {
        if (row == rows->items || strcmp(row->name.data, row[-1].name.data) != 0) {
            ComparedCase added = {.in = allocate(comparison->run_count, sizeof(Entry))};
            text_add(&added.name, "%s", row->name.data);
            for (int run = 0; run < comparison->run_count; run++)
                added.in[run].bug = NO_BUG;
            APPEND(comparison->cases, comparison->case_count, added);
        } else if (row->run == row[-1].run && row->word != row[-1].word) {
            return refuse(error, "%s:%d: line %d has %s as %s", rows->paths[row->run].data,
                          row->line, row[-1].line, row->name.data, words[row[-1].word].word);
        }
        Entry *entry = &comparison->cases[comparison->case_count - 1].in[row->run];
        entry->fate = words[row->word].fate;
        entry->status = words[row->word].status;
    }
    return true;
}

static int is_named(const void *name, const void *test)
{
    return strcasecmp(name, ((const ComparedCase *)test)->name.data);
}

/* NULL unless results.csv has it failing too: the list may be left from an earlier run. */
static ComparedCase *read_failure(Comparison *comparison, int run, char *rest)
{
    const char *name = next_field(&rest);
    const int word = find_word(next_field(&rest));
    const char *kind = next_field(&rest);
    ComparedCase *test =
        bsearch(name, comparison->cases, (size_t)comparison->case_count, sizeof *test, is_named);
    if (!test || test->in[run].fate != FATE_FAILED || word == COUNT(words))
        return NULL;
    Entry *entry = &test->in[run];
    if (!entry->status)
        entry->status = words[word].status;
    for (FailureKind known = FAILURE_VALUE; kind && known < FAILURE_KIND_COUNT; known++)
        if (strcasecmp(kind, failure_names[known]) == 0)
            entry->kind = known;
    set_printable(&entry->message, rest ? rest : "");
    return test;
}

static bool read_bug_list(Comparison *comparison, int run, const char *path, Text *error)
{
    Text contents = {0}, title = {0};
    if (!read_file(path, &contents, error))
        return false;
    ComparedCase **cases = NULL;
    int count = 0;
    Lines lines = lines_of(path, &contents);
    while (next_line(&lines, error)) {
        const char *driver = value_of(&lines.line, "driver:"), *bug = value_of(&lines.line, "bug:");
        char *failure = value_of(&lines.line, "case:");
        ComparedCase *test = failure ? read_failure(comparison, run, failure) : NULL;
        if (test) {
            cases = grow(cases, count, sizeof(ComparedCase *));
            cases[count++] = test;
        } else if (driver) {
            set_printable(&comparison->runs[run].driver, driver);
        } else if (bug) {
            add_titled_bug(comparison, run, text_string(&title), cases, count);
            set_printable(&title, bug);
            count = 0;
        } else if (!failure && lines.line.length) {
            refuse_line(&lines, error, "a line starts with driver:, bug: or case:");
        }
        if (comparison->bug_count > MAX_COMPARED_BUGS)
            refuse_line(&lines, error, "over the limit of %d bugs", MAX_COMPARED_BUGS);
    }
    add_titled_bug(comparison, run, text_string(&title), cases, count);
    free(cases);
    text_free(&title);
    text_free(&contents);
    return lines_end(&lines);
}

/* The paths, less the folders that all are in. */
static void label_runs(Comparison *comparison, const char *const *paths)
{
    size_t shared = 0;
    for (const char *slash = paths[0]; (slash = strchr(slash, '/')); slash++) {
        const size_t length = (size_t)(slash + 1 - paths[0]);
        bool all = true;
        for (int i = 0; i < comparison->run_count; i++)
            all = all && strncmp(paths[i], paths[0], length) == 0 &&
                  paths[i][length + strspn(paths[i] + length, "/")];
        shared = all ? length : shared;
    }
    for (int i = 0; i < comparison->run_count; i++) {
        const char *label = paths[i] + shared;
        size_t length = strlen(label);
        while (length > 1 && label[length - 1] == '/')
            length--;
        text_add_printable(&comparison->runs[i].label, label, length);
    }
}

bool read_runs(Comparison *comparison, const char *const *paths, int count, Text *error)
{
    Rows rows = {0};
    bool ok = true;
    comparison->run_count = count;
    label_runs(comparison, paths);
    for (int i = 0; i < count && ok; i++) {
        if (is_folder(paths[i]))
            text_add(&comparison->runs[i].folder, "%s", paths[i]);
        text_add(&rows.paths[i], is_folder(paths[i]) ? "%s/results.csv" : "%s", paths[i]);
        ok = read_results(&comparison->runs[i], i, &rows, error);
    }
    ok = ok && merge_rows(comparison, &rows, error);
    for (int i = 0; i < count; i++) {
        Text path = {0};
        text_add(&path, "%s/" BUG_LIST, paths[i]);
        ok = ok && (!is_ordinary_file(path.data) || read_bug_list(comparison, i, path.data, error));
        text_free(&path);
        text_free(&rows.paths[i]);
    }
    if (ok)
        finish_bugs(comparison);
    for (int i = 0; i < rows.count; i++)
        text_free(&rows.items[i].name);
    free(rows.items);
    return ok;
}

void comparison_free(Comparison *comparison)
{
    for (int run = 0; run < comparison->run_count; run++) {
        text_free(&comparison->runs[run].label);
        text_free(&comparison->runs[run].folder);
        text_free(&comparison->runs[run].driver);
        for (int i = 0; i < comparison->case_count; i++)
            text_free(&comparison->cases[i].in[run].message);
    }
    for (int i = 0; i < comparison->case_count; i++) {
        text_free(&comparison->cases[i].name);
        free(comparison->cases[i].in);
    }
    for (int i = 0; i < comparison->bug_count; i++) {
        text_free(&comparison->bugs[i].title);
        free(comparison->bugs[i].cases);
    }
    free(comparison->cases);
    free(comparison->bugs);
}
