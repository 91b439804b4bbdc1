/* Unexpected results in words, alone and grouped so that one bug reads as one paragraph. */
#pragma once

#include "suite/result/run.h"

/* "Fail", "ExpectedFail", "UnexpectedPass"... as deqp-runner spells them. */
const char *outcome_word(const Result *result);
const char *word_for_outcome(Outcome outcome, Status status);
/* NULL for those that go by their status. */
extern const char *const outcome_words[OUTCOME_COUNT];
/* The trigger and the likely cause, a line each, where there are any. */
void describe_bug(Text *out, const Result *result, const Causes *causes);
/* Expected and observed first, then the cause, the rule and the command that reruns the case. */
void describe_failure(Text *out, const Run *run, const Result *result, bool with_causes);

typedef struct {
    const Result **members;
    int count;
    Causes causes; /* those that explain every member */
} Group;

typedef struct {
    Group *items;
    int count;
} Groups;

/* By trigger; those without one by cause; and the rest by topic, or by their error. */
Groups group_failures(const Run *run, bool (*wanted)(const Result *result));
void list_bugs(Run *run);
/* "96 cases failed; all 96 are d24". */
void describe_bug_cases(Text *out, const Bug *bug);
/* The results with this outcome, by the first line of their message; the largest group first. */
Groups group_by_reason(const Run *run, Outcome outcome);
void groups_free(Groups *groups);
/* "96 cases failed; all 96 are d24". */
void describe_group(Text *out, const Group *group);
int first_line_length(const Text *text);
