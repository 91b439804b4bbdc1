/* Holds what a driver did against what the model allows. */
#pragma once

#include "suite/model/model.h"

typedef enum { GRADE_RIGHT, GRADE_COARSE, GRADE_WRONG } Grade;

typedef struct {
    int wrong_probes, coarse_probes, judged_probes;
    int wrong_answers;
} Grades;

/* Whether the model allows just one result, give or take rounding. */
bool is_decisive(const Legal *legal);
/* The result that a byte of the frame stands for. */
double decode_byte(ResultKind kind, uint8_t byte);
/* The bytes that pass for a component; they may reach beyond 0 to 255. */
Range legal_bytes(ResultKind kind, Range value);
bool byte_is_legal(ResultKind kind, const Legal *legal, int component, uint8_t byte);
Grade grade_probe(const Scene *scene, const Expected *expected, const Observed *observed,
                  int probe);
bool answer_is_right(const Scene *scene, const Expected *expected, const Observed *observed,
                     int step);
Grades judge(const Scene *scene, const Expected *expected, const Observed *observed);
bool any_is_wrong(const Grades *grades);
