#include "suite/describe/describe.h"

#include "suite/gl/glsl/glsl.h"
#include "suite/scene/layout.h"
#include "suite/util/memory.h"

#include <string.h>

static void add_range(Text *out, Range range)
{
    if (!isfinite(range.low) && !isfinite(range.high))
        text_add(out, "anything");
    else if (!isfinite(range.low) || !isfinite(range.high))
        text_add(out, isfinite(range.low) ? "at least %.7g" : "at most %.7g",
                 isfinite(range.low) ? range.low : range.high);
    else if (range.low == range.high)
        text_add(out, "%.7g", range.low);
    else
        text_add(out, "%.4g to %.4g", range.low, range.high);
}

static void add_ranges(Text *out, const Range *ranges, int count)
{
    for (int i = 0; i < count; i++) {
        text_add(out, "%s", i ? ", " : count > 1 ? "(" : "");
        add_range(out, ranges[i]);
    }
    text_add(out, "%s", count > 1 ? ")" : "");
}

static void add_operand(Text *out, const char *name, const double *numbers, int count)
{
    Range ranges[4];
    for (int i = 0; i < count; i++)
        ranges[i] = exactly(numbers[i] + 0.0); /* no negative zero */
    text_add(out, "%s = ", name);
    add_ranges(out, ranges, count);
}

void describe_legal(Text *out, const Legal *legal)
{
    if (legal->width)
        add_ranges(out, legal->value, legal->width);
    else
        text_add(out, "undefined");
}

static void add_block_element(Text *out, const Scene *scene, Element element)
{
    Layout layout;
    lay_out(&scene->block, &layout);
    const Leaf *leaf = &layout.leaves[element.leaf];
    text_add(out, ", where P.z is %s", leaf->path);
    if (leaf->columns > 1)
        text_add(out, "[%d]", element.column);
    if (leaf->rows > 1)
        text_add(out, "[%d]", element.row);
    if (scene->block.packing != PACKING_NONE && !driver_lays_out(&scene->block))
        text_add(out, " at byte %d", 4 * element_slot(leaf, element.column, element.row));
}

static void add_draw(Text *out, const Scene *scene, int probe)
{
    int draws = 0, own = 0;
    EACH_STEP (step, scene) {
        draws += step->kind == STEP_DRAW;
        own += step->kind == STEP_DRAW && step->first <= probe;
    }
    if (draws > 1)
        text_add(out, ", in draw %d of %d", own, draws);
}

void describe_lookup(Text *out, const Scene *scene, int index)
{
    const Probe *probe = &scene->probes[index];
    const Lookup *lookup = probe_lookup(scene, probe);
    const Target target = lookup_target(scene, lookup);
    const unsigned takes = lookup->builtin.takes;
    const int gradients = takes & TAKES_GRADIENTS ? targets[target].coordinates : 0;
    double position[4];
    pack_point(scene, lookup, &probe->at, position);
    const struct {
        const char *name;
        const double *numbers;
        int count;
    } operands[] = {
        {"P", position, coordinate_width(&lookup->builtin, target)},
        {"reference", &probe->at.reference, reference_is_separate(&lookup->builtin, target)},
        {"lod", &probe->lod, (takes & TAKES_LOD) != 0},
        {"bias", &probe->bias, (takes & TAKES_BIAS) != 0},
        {"dPdx", probe->gradient[0], gradients},
        {"dPdy", probe->gradient[1], gradients},
        {"shift", (const double[]){probe->offset[0], probe->offset[1]},
         takes & TAKES_VARIABLE_OFFSET ? 2 : 0},
    };
    write_lookup_call(out, scene, lookup);
    for (int i = 0, shown = 0; i < COUNT(operands); i++) {
        if (!operands[i].count)
            continue;
        text_add(out, "%s", shown++ ? ", " : " with ");
        add_operand(out, operands[i].name, operands[i].numbers, operands[i].count);
    }
    if (scene->kind == SCENE_BLOCK)
        add_block_element(out, scene, probe->element);
    if (scene->kind == SCENE_PICTURE)
        text_add(out, " at pixel (%d, %d)", index % GRID_SIZE, index / GRID_SIZE);
    add_draw(out, scene, index);
}

static void add_texel(Text *out, const Texture *texture, Texel texel)
{
    static const char *const faces[CUBE_FACES] = {"+x", "-x", "+y", "-y", "+z", "-z"};
    const TargetInfo *target = &targets[texture->target];
    if (texel.x < 0)
        text_add(out, "%s", target->cube ? "a corner" : "the border");
    else
        text_add(out, "(%d, %d)", texel.x, texel.y);
    if (target->cube)
        text_add(out, " of face %s", faces[texel.layer % CUBE_FACES]);
    if (target->arrayed)
        text_add(out, " of layer %d", texel.layer / (target->cube ? CUBE_FACES : 1));
    text_add(out, " of level %d", texel.level);
}

static void add_comparison(Text *out, const Trace *trace, int component)
{
    const double clamped = clamp(trace->reference, 0, 1);
    const bool clamps = formats[trace->format].bits && clamped != trace->reference;
    text_add(out, "compare: %.7g%s %s ", clamps ? clamped : trace->reference,
             clamps ? " (clamped)" : "", token_name(trace->function) + strlen("GL_"));
    add_range(out, trace->depth[component]);
    text_add(out, "\n");
}

void describe_trace(Text *out, const Scene *scene, const Expected *expected, int index)
{
    const Trace *trace = &expected->traces[index];
    const Lookup *lookup = probe_lookup(scene, &scene->probes[index]);
    const bool gathers = lookup->builtin.result == RESULT_GATHER;
    if (trace->remark) {
        text_add(out, "texel:   none, as %s\n", trace->remark);
        return;
    }
    const Texture *texture = &scene->textures[trace->texture];
    text_add(out, "%s (s, t) = (%.6g, %.6g), reference = %.7g",
             lookup->builtin.takes & TAKES_W ? "over w: " : "place:  ", trace->s, trace->t,
             trace->reference);
    if (texture->levels > 1 && !gathers) {
        text_add(out, ", lod ");
        add_range(out, trace->lod);
    }
    text_add(out, "\n");
    for (int i = 0; i < (gathers ? 4 : 1); i++) {
        text_add(out, gathers ? "texel %c: " : "texel:   ", "xyzw"[i]);
        add_texel(out, texture, trace->texel[i]);
        text_add(out, "%s, stored depth ",
                 trace->single_tap || gathers ? "" : " and its neighbours");
        add_range(out, trace->depth[i]);
        text_add(out, " (%s)\n", formats[trace->format].name);
        if (!scene->uniforms[lookup->uniform].plain)
            add_comparison(out, trace, i);
    }
}

void describe_answer(Text *out, const Step *step, Range answer)
{
    const bool asks_token =
        (step->kind == STEP_QUERY_TEXTURE || step->kind == STEP_QUERY_SAMPLER) &&
        parameters[step->param].kind == VALUE_TOKEN;
    if (step->kind == STEP_BUILD)
        text_add(out, "%s", answer.low != 0 ? "a program" : "a compile or link error");
    else if (step->checks_error && answer.low == TOKEN_NO_ERROR)
        text_add(out, "no error");
    else if (step->checks_error && answer.low < answer.high)
        text_add(out, "GL_INVALID_ENUM, GL_INVALID_VALUE or GL_INVALID_OPERATION");
    else if (step->checks_error || asks_token || step->kind == STEP_QUERY_TYPE)
        describe_value(out, VALUE_TOKEN, answer.low);
    else
        add_range(out, answer);
}

static void describe_wrong_answer(Text *out, const Scene *scene, const Expected *expected,
                                  const Observed *observed)
{
    int index = 0;
    while (answer_is_right(scene, expected, observed, index))
        index++;
    const Step *step = &scene->steps[index];
    text_add(out, "expected ");
    describe_answer(out, step, expected->answers[index]);
    text_add(out, ", observed ");
    describe_answer(out, step, exactly(observed->answers[index]));
    text_add(out, " (at the step \"");
    describe_step(out, scene, step);
    text_add(out, "\")\n");
    if (step->kind != STEP_BUILD)
        return;
    const Snippet *snippet = &scene->snippets[step->object];
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (*snippet->part[stage].statement)
            text_add(out, "in the %s shader:\n", stages[stage].name);
        text_add_indented(out, "  ", snippet->part[stage].declarations);
        text_add_indented(out, "  ", snippet->part[stage].statement);
    }
    if (snippet->must_build)
        text_add_indented(out, "", text_string(&observed->log));
}

static void add_observed(Text *out, ResultKind kind, const uint8_t bytes[4], int width)
{
    Range values[4];
    for (int i = 0; i < width; i++)
        values[i] = exactly(rint(100 * decode_byte(kind, bytes[i])) / 100);
    if (memcmp(bytes, (const uint8_t[]){UNDRAWN_BYTE, UNDRAWN_BYTE, UNDRAWN_BYTE, UNDRAWN_BYTE},
               4) == 0)
        text_add(out, "nothing drawn");
    else
        add_ranges(out, values, width);
}

void describe_verdict(Text *out, const Scene *scene, const Expected *expected,
                      const Observed *observed)
{
    const Grades grades = judge(scene, expected, observed);
    if (grades.wrong_answers)
        describe_wrong_answer(out, scene, expected, observed);
    if (grades.wrong_answers && !grades.wrong_probes)
        return;
    const Grade sought = grades.wrong_probes ? GRADE_WRONG : GRADE_COARSE;
    int index = 0;
    while (grade_probe(scene, expected, observed, index) != sought)
        index++;
    const Legal *legal = &expected->probes[index];
    text_add(out, "%s ",
             sought == GRADE_WRONG ? "expected" : "legal, but bilinear filtering gives");
    if (sought == GRADE_WRONG)
        describe_legal(out, legal);
    else
        add_range(out, legal->ideal);
    text_add(out, ", observed ");
    add_observed(out, probe_lookup(scene, &scene->probes[index])->builtin.result,
                 observed->pixels[index], legal->width);
    text_add(out, " (the first of %d in %d probes)\nlookup:  ",
             sought == GRADE_WRONG ? grades.wrong_probes : grades.coarse_probes,
             scene->probe_count);
    describe_lookup(out, scene, index);
    text_add(out, "\n");
    describe_trace(out, scene, expected, index);
}

void describe_missing_context(Text *out, Api api, const char *problem)
{
    text_add(out, "needs %s %s context: %.*s", apis[api].es ? "an" : "a", apis[api].name,
             (int)strcspn(problem, "\n"), problem);
}
