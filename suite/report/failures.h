/* Unexpected results in words, and their bugs. */
#pragma once

#include "suite/result/run.h"

/* "Fail", "ExpectedFail", "UnexpectedPass"... as deqp-runner spells them. */
const char *outcome_word(const Result *result);
const char *word_for_outcome(Outcome outcome, Status status);
/* null for those that go by their status. */
extern const char *const outcome_words[OUTCOME_COUNT];
/* "New bug", "Known bug NAME" or "Not looked into". */
void describe_standing(Text *out, const Bug *bug);
/* Its title and details. */
void describe_bug(Text *out, const Bug *bug);
/* Expected and observed first, then the cause, the rule and the command that reruns the case. */
void describe_failure(Text *out, const Run *run, const Result *result, bool with_causes);

typedef struct {
    const Result **members;
    int count;
} Group;

typedef struct {
    Group *items;
    int count;
} Groups;

/* "96 cases failed; all 96 are d24". */
void describe_bug_cases(Text *out, const Bug *bug);
/* The results with this outcome, by the first line of their message; the largest group first. */
Groups group_by_reason(const Run *run, Outcome outcome);
void groups_free(Groups *groups);
int first_line_length(const Text *text);
