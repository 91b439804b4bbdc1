/* --compare: the saved results of several runs, side by side. */
#pragma once

#include "suite/report/folder/record.h"

enum { MAX_COMPARED_RUNS = 32, MAX_COMPARED_BUGS = 10000, NO_BUG = -1 };

typedef enum {
    FATE_ABSENT, /* the run did not select the case */
    FATE_PASSED,
    FATE_FAILED,
    FATE_SKIPPED,
    FATE_UNTOLD,  /* passed or skipped: results.csv has "UnexpectedPass" for both */
    FATE_EXCUSED, /* a known flake, which says nothing either way */
    FATE_MISSING, /* the run was cut short */
    FATE_COUNT
} Fate;

/* One case in one run. */
typedef struct {
    Fate fate;
    const Row *row; /* that tells the most of it; an empty one if it is absent */
    int bug;
} Entry;

typedef struct {
    Text name;
    Entry *in;           /* one for each run */
    bool is_new_finding; /* the last run is a search, and the first has no such bug */
} ComparedCase;

typedef struct {
    Text label;
    Text folder; /* empty for a results.csv on its own */
    Record record;
    bool is_search;
} ComparedRun;

/* A bug of triage; or with no name, failures that their runs did not attribute. */
typedef struct {
    Text name, title;
    const Text *details;        /* null if no run has any */
    uint32_t runs;              /* a bit for each that has it */
    const ComparedCase **cases; /* those that it fails in some run */
    int count;
} ComparedBug;

typedef struct {
    ComparedRun runs[MAX_COMPARED_RUNS];
    ComparedCase *cases; /* by name */
    ComparedBug *bugs;
    const ComparedBug **ranked; /* those with names first, and then by runs and cases */
    int run_count, case_count, bug_count;
} Comparison;

/* report/compare/read.c. Each path is a result folder, or a results.csv. */
bool read_runs(Comparison *comparison, const char *const *paths, int count, Text *error);
void comparison_free(Comparison *comparison);

/* report/compare/text.c */
/* From the first run to the last. Returns whether the last is worse, or may be. */
bool describe_changes(Text *out, const Comparison *comparison);
/* Each run's totals and, for more than two, a table of the bugs. */
void describe_runs(Text *out, const Comparison *comparison);
void count_fates(const Comparison *comparison, int run, int counts[FATE_COUNT]);
/* Of the run's bugs, or those that it has `alone`: "3", "3+" with untriaged failures, or "?". */
void describe_bug_count(Text *out, const Comparison *comparison, int run, bool alone);
/* How many bugs there are, how many cases pass in every run, and which runs judged no pixel. */
void describe_common_ground(Text *out, const Comparison *comparison);

/* report/compare/html.c */
void write_comparison_page(Text *out, const Comparison *comparison);
