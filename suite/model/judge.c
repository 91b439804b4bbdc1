#include "suite/model/judge.h"

/* Storing into 8 bits may round either way, and a lowp result may be 2^-8 off. */
static constexpr double BYTE_ERROR = 1.5;
/* The Khronos suite asks for 5 bits of agreement with bilinear weights, of 7 bits each. */
static constexpr double IDEAL_ERROR = 1.0 / 32 + 1.0 / 64;

bool is_decisive(const Legal *legal)
{
    for (int i = 0; i < legal->width; i++)
        if (legal->value[i].high - legal->value[i].low >= 1)
            return false;
    return legal->width > 0;
}

double decode_byte(ResultKind kind, uint8_t byte)
{
    return (double)(byte - ZERO_BYTE) / result_scale(kind);
}

Range legal_bytes(ResultKind kind, Range value)
{
    const int scale = result_scale(kind);
    return (Range){ZERO_BYTE + value.low * scale - BYTE_ERROR,
                   ZERO_BYTE + value.high * scale + BYTE_ERROR};
}

static bool byte_is_in(ResultKind kind, Range value, uint8_t byte)
{
    const Range bytes = legal_bytes(kind, value);
    return byte >= least(bytes.low, UINT8_MAX) && byte <= most(bytes.high, 0); /* they saturate */
}

bool byte_is_legal(ResultKind kind, const Legal *legal, int component, uint8_t byte)
{
    Range allowed = legal->value[component];
    if (legal->whole)
        allowed = exactly(clamp(rint(decode_byte(kind, byte)), allowed.low, allowed.high));
    return byte_is_in(kind, allowed, byte);
}

Grade grade_probe(const Scene *scene, const Expected *expected, const Observed *observed, int probe)
{
    const Legal *legal = &expected->probes[probe];
    const ResultKind kind = probe_lookup(scene, &scene->probes[probe])->builtin.result;
    const uint8_t *bytes = observed->pixels[probe];
    if (observed->no_pixels)
        return GRADE_RIGHT;
    for (int i = 0; i < legal->width; i++)
        if (!byte_is_legal(kind, legal, i, bytes[i]))
            return GRADE_WRONG;
    const Range ideal = {legal->ideal.low - IDEAL_ERROR, legal->ideal.high + IDEAL_ERROR};
    return legal->graded && !byte_is_in(kind, ideal, bytes[0]) ? GRADE_COARSE : GRADE_RIGHT;
}

bool answer_is_right(const Scene *scene, const Expected *expected, const Observed *observed,
                     int step)
{
    const Range legal = expected->answers[step];
    const double answer = observed->answers[step];
    return !step_has_answer(&scene->steps[step]) || (answer >= legal.low && answer <= legal.high);
}

Grades judge(const Scene *scene, const Expected *expected, const Observed *observed)
{
    Grades grades = {};
    for (int i = 0; i < scene->probe_count; i++) {
        const Grade grade = grade_probe(scene, expected, observed, i);
        grades.wrong_probes += grade == GRADE_WRONG;
        grades.coarse_probes += grade == GRADE_COARSE;
        grades.judged_probes += expected->probes[i].width > 0;
    }
    for (int i = 0; i < scene->step_count; i++)
        grades.wrong_answers += !answer_is_right(scene, expected, observed, i);
    return grades;
}

bool any_is_wrong(const Grades *grades)
{
    return grades->wrong_probes || grades->wrong_answers;
}
