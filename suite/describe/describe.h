/* Probes, answers and state in words, for failures, explanations and reproducers. */
#pragma once

#include "suite/model/judge.h"

/* "1", "0 to 1" or "(1, 0, 0, 1)". */
void describe_legal(Text *out, const Legal *legal);
/* "textureProj(map0, P) with P = (1, 1, 0.8, 2)". */
void describe_lookup(Text *out, const Scene *scene, int index);
/* The division, the texel and the comparison, a line each. */
void describe_trace(Text *out, const Scene *scene, const Expected *expected, int index);
/* "2d, d24, 16x8, 5 levels". */
void describe_texture(Text *out, const Texture *texture);
/* As a scene file has it, on one line and without a matrix's numbers. */
void describe_step(Text *out, const Scene *scene, const Step *step);
void describe_answer(Text *out, const Step *step, Range answer);

/* The first wrong answer and the first wrong probe; if nothing is wrong, the first coarse probe. */
void describe_verdict(Text *out, const Scene *scene, const Expected *expected,
                      const Observed *observed);
void describe_missing_context(Text *out, Api api, const char *problem);
