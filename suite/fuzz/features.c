#include "suite/fuzz/features.h"

#include "suite/model/raycast.h"
#include "suite/model/sampling/binding.h"
#include "suite/util/memory.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

bool has_feature(const Features *features, int feature)
{
    return features->bits[feature / 64] >> feature % 64 & 1;
}

void set_feature(Features *features, int feature, bool present)
{
    features->bits[feature / 64] &= ~((uint64_t)1 << feature % 64);
    features->bits[feature / 64] |= (uint64_t)present << feature % 64;
}

void add_features(Features *features, const Features *more)
{
    for (int i = 0; i < COUNT(more->bits); i++)
        features->bits[i] |= more->bits[i];
}

Features common_features(const Features *a, const Features *b)
{
    Features both;
    for (int i = 0; i < COUNT(both.bits); i++)
        both.bits[i] = a->bits[i] & b->bits[i];
    return both;
}

int count_features(const Features *features)
{
    int count = 0;
    for (int i = 0; i < COUNT(features->bits); i++)
        count += __builtin_popcountll(features->bits[i]);
    return count;
}

bool includes_features(const Features *whole, const Features *part)
{
    const Features both = common_features(whole, part);
    return memcmp(&both, part, sizeof both) == 0;
}

/* The first of the feature's rivals, or a number that stands for them. */
static int rivalry(int feature)
{
#define LIST_ASPECT(name, count, single) {FEATURE_##name, LAST_FEATURE_##name, single},
    static const struct {
        int first, last;
        bool single;
    } aspects[] = {ASPECTS(LIST_ASPECT)};
    if (feature >= FEATURE_ROUTE && feature <= LAST_FEATURE_ROUTE)
        return FEATURE_COUNT + (int)routes[feature - FEATURE_ROUTE].kind;
    if (feature >= FEATURE_VALUE && feature <= LAST_FEATURE_VALUE)
        return feature - (feature - FEATURE_VALUE) % MAX_CHOICES;
    int aspect = 0;
    while (feature > aspects[aspect].last)
        aspect++;
    return aspects[aspect].single ? aspects[aspect].first : feature;
}

bool features_are_rivals(int a, int b)
{
    return rivalry(a) == rivalry(b);
}

int value_feature(Param param, double value)
{
    const ParamChoice *choice = find_choice(param, value);
    return FEATURE_VALUE + (int)param * MAX_CHOICES +
           (choice ? (int)(choice - parameters[param].choices) % MAX_CHOICES : 0);
}

/* Collects features and, if there is an `out`, the words of those that are wanted. */
typedef struct {
    const Scene *scene;
    Features features;
    const Features *wanted;
    Text *out;
    int said;
} Notes;

/* True if the caller is to add the feature's words now. */
static bool note(Notes *notes, int feature)
{
    const bool say = notes->out && has_feature(notes->wanted, feature) &&
                     !has_feature(&notes->features, feature);
    set_feature(&notes->features, feature, true);
    if (say && notes->said++)
        text_add(notes->out, ", ");
    return say;
}

[[gnu::format(printf, 4, 5)]]
static void note_if(Notes *notes, bool holds, int feature, const char *format, ...)
{
    if (!holds || !note(notes, feature))
        return;
    va_list arguments;
    va_start(arguments, format);
    text_add_list(notes->out, format, arguments);
    va_end(arguments);
}

static void mark_if(Notes *notes, bool holds, Mark mark)
{
#define LIST_MARK(name, words) words,
    static const char *const words[MARK_COUNT] = {MARKS(LIST_MARK)};
    note_if(notes, holds, FEATURE_MARK + (int)mark, "%s", words[mark]);
}

/* "TEXTURE_WRAP_S". */
static const char *bare_name(int token)
{
    return token_name(token) + strlen("GL_");
}

static bool is_wide(double depth)
{
    return depth < 0 || depth > 1;
}

static void note_value(Notes *notes, Param param, double value)
{
    if (!note(notes, value_feature(param, value)))
        return;
    text_add(notes->out, "%s ", bare_name((int)parameters[param].name));
    if (param_is_swizzle(param) && value == TOKEN_ZERO)
        text_add(notes->out, "ZERO"); /* NONE has the same number */
    else if (find_choice(param, value))
        text_add(notes->out, "%s", bare_name((int)value));
    else
        text_add(notes->out, "%g", value);
}

static void note_shape(Notes *notes, const Texture *shape)
{
    if (shape->target != TARGET_2D && note(notes, FEATURE_TARGET + (int)shape->target))
        for (const char *at = targets[shape->target].name; *at; at++)
            text_add(notes->out, "%c",
                     *at == '_'                                            ? ' '
                     : at == targets[shape->target].name + 1 && *at == 'd' ? 'D'
                                                                           : *at);
    note_if(notes, shape->format != usual_format(notes->scene->api),
            FEATURE_FORMAT + (int)shape->format, "format %s", formats[shape->format].name);
    note_if(notes, !shape->view.used, FEATURE_STORAGE + shape->immutable, "%smutable storage",
            shape->immutable ? "im" : "");
    if (shape->type)
        note_if(notes, true, FEATURE_TYPE + (int)(upload_type(shape) - upload_types), "%s data",
                bare_name((int)shape->type));
    note_if(notes, shape->flaw, FEATURE_FLAW + (int)shape->flaw, "flaw %s",
            flaws[shape->flaw].name);
    mark_if(notes, shape->blank, MARK_BLANK);
    mark_if(notes, shape->view.used, MARK_VIEW);
    mark_if(notes, shape->view.level, MARK_VIEW_LEVEL);
    mark_if(notes, shape->view.layer, MARK_VIEW_LAYER);
    mark_if(notes, has_odd_size(shape), MARK_ODD_SIZE);
    mark_if(notes, shape->width > 64 || shape->height > 64, MARK_LARGE);
    mark_if(notes, shape->levels > 1, MARK_MIPMAPS);
}

static void note_texture(Notes *notes, const Bound *bound)
{
    const Texture *shape = &bound->shape;
    note_shape(notes, shape);
    mark_if(notes, bound->texture == NO_OBJECT, MARK_NO_TEXTURE);
    if (bound->texture == NO_OBJECT)
        return;
    mark_if(notes, !bound->complete, MARK_INCOMPLETE);
    mark_if(notes, bound->by_sampler, MARK_SAMPLER);
    mark_if(notes, bound->unit, MARK_UNIT);
    for (Param param = 0; param < PARAM_COUNT; param++)
        if (!is_usual_value(shape, param, bound->value[param]))
            note_value(notes, param, bound->value[param]);
}

/* A function is known by what it takes and gives, so that its twins in other APIs are alike. */
static void note_lookup(Notes *notes, const Lookup *lookup)
{
    const Builtin *builtin = &lookup->builtin;
    Features parts = {};
    set_feature(&parts, FEATURE_BUILTIN + builtin_index(builtin), true);
    set_feature(&parts, FEATURE_RESULT + (int)builtin->result, !builtin_filters(builtin));
    for (int bit = 0; bit < TAKES_BITS; bit++)
        set_feature(&parts, FEATURE_TAKES + bit, builtin->takes >> bit & 1);
    bool named = false;
    for (int feature = FEATURE_BUILTIN; feature <= LAST_FEATURE_TAKES; feature++) {
        if (!has_feature(&parts, feature))
            continue;
        if (named)
            set_feature(&notes->features, feature, true);
        else if ((named = note(notes, feature)))
            text_add(notes->out, "%.*s%s", (int)strcspn(builtin->name, "_"), builtin->name,
                     builtin->takes & TAKES_BIAS              ? " with a bias"
                     : builtin->takes & TAKES_VARIABLE_OFFSET ? " with a variable offset"
                                                              : "");
    }
    mark_if(notes, notes->scene->uniforms[lookup->uniform].plain, MARK_PLAIN);
    mark_if(notes, lookup->components, MARK_COMPONENTS);
}

/* Counted from the base level. State can lead a lookup above the level that it is aimed at. */
static int highest_level(const Builtin *builtin, const Aim *aim, const Bound *bound)
{
    const double *value = bound->value, filter = value[PARAM_MIN_FILTER];
    if (!builtin_compares(builtin) || builtin->result == RESULT_GATHER ||
        !filter_uses_mipmaps(filter))
        return aim->level;
    const bool blends = filter_blends_levels(filter);
    const double biased = aim->lod + value[PARAM_LOD_BIAS] + bound->unit_bias;
    const double lod = least(most(biased, value[PARAM_MIN_LOD]), value[PARAM_MAX_LOD]);
    return (int)most(aim->level, least(blends ? ceil(lod) : rint(lod), bound->last - bound->base));
}

static void note_operands(Notes *notes, const Probe *probe, const Bound *bound)
{
    const Builtin *builtin = &probe_lookup(notes->scene, probe)->builtin;
    const Texture shape = from_base_level(bound);
    const TargetInfo *target = &targets[shape.target];
    const Aim aim = aim_of(notes->scene, probe, bound);
    const int level = highest_level(builtin, &aim, bound);
    note_if(notes, level, FEATURE_MARK + MARK_LEVEL, "level %d", bound->base + level);
    mark_if(notes, aim.slope != SLOPE_NONE, MARK_DERIVATIVES);
    mark_if(notes, probe->lod != 0, MARK_LOD);
    mark_if(notes, aim.bias != 0, MARK_BIAS);
    mark_if(notes, target->arrayed && aim.layer > 0.5, MARK_LAYER);
    mark_if(notes,
            target->arrayed && aim.layer != fmin(fabs(rint(aim.layer)), layer_count(&shape) - 1),
            MARK_LAYER_BETWEEN);
    mark_if(notes, aim.face, MARK_FACE);
    mark_if(notes,
            aim.u < 0 || aim.v < 0 || aim.u > level_extent(shape.width, aim.level) ||
                aim.v > level_extent(shape.height, aim.level),
            MARK_OUTSIDE);
    mark_if(notes, aim.scale != 1, target->cube ? MARK_LENGTH : MARK_W);
    mark_if(notes, aim.scale < 0, MARK_NEGATIVE_W);
    if (probe->side == SIDE_GIVEN && builtin_compares(builtin) &&
        notes->scene->kind == SCENE_PROBES)
        mark_if(notes, true, is_wide(aim.reference) ? MARK_WIDE_REFERENCE : MARK_REFERENCE);
}

static void note_pass(Notes *notes, const Step *step)
{
    const DepthPass *pass = &notes->scene->passes[step->source];
    const Texture *target = &notes->scene->textures[step->object];
    mark_if(notes, pass->test != TOKEN_LESS, MARK_DEPTH_TEST);
    mark_if(notes, pass->near != 0 || pass->far != 1, MARK_DEPTH_RANGE);
    mark_if(notes, pass->viewport.width, MARK_VIEWPORT);
    mark_if(notes, pass->zero_to_one || pass->upper_left, MARK_CLIP_CONTROL);
    mark_if(notes, pass->offset_factor != 0 || pass->offset_units != 0, MARK_POLYGON_OFFSET);
    mark_if(notes,
            offset_leaves_range(pass, level_extent(target->width, step->level),
                                level_extent(target->height, step->level)),
            MARK_WIDE_DEPTH);
    mark_if(notes, pass->writes_frag_depth, MARK_FRAG_DEPTH);
    mark_if(notes, pass->writes_frag_depth && is_wide(pass->frag_depth), MARK_WIDE_DEPTH);
}

static void note_step(Notes *notes, const Step *step, bool late)
{
    const char *name = step_kinds[step->kind].name;
    const char *param = bare_name((int)parameters[step->param].name);
    const bool sets = step_sets(step, step->param);
    if (step->kind != STEP_DRAW && !sets) {
        note_if(notes, step->kind != STEP_BIND_SAMPLER && step->kind != STEP_BUILD,
                FEATURE_STEP + (int)step->kind, "%s", name);
        note_if(notes, late, FEATURE_LATE_STEP + (int)step->kind, "%s after a draw", name);
    }
    note_if(notes, sets && late, FEATURE_LATE_PARAM + (int)step->param, "%s set after a draw",
            param);
    note_if(notes, step_names_param(step) && step_has_answer(step),
            FEATURE_CHECKED_PARAM + (int)step->param, "%s", param);
    for (const Field *field = step_kinds[step->kind].fields; step->form && field->key; field++)
        if (field->offset == offsetof(Step, form))
            note_if(notes, true, FEATURE_FORM + (int)step->form, "the %s form of a call",
                    field->names.words[step->form]);
    mark_if(notes, step->checks_error, MARK_ERROR_CHECK);
    mark_if(notes, step->transpose, MARK_TRANSPOSE);
    mark_if(notes, step->level, MARK_INTO_LEVEL);
    mark_if(notes, step->layer, MARK_INTO_LAYER);
    mark_if(notes, step->kind == STEP_CLEAR_DEPTH && is_wide(step->value), MARK_WIDE_DEPTH);
    if (step->kind == STEP_DRAW_DEPTH)
        note_pass(notes, step);
    if (step->kind == STEP_BUILD)
        mark_if(notes, !notes->scene->snippets[step->object].must_build, MARK_MUST_NOT_BUILD);
}

static void note_block(Notes *notes, const Block *block)
{
    note_if(notes, true, FEATURE_PACKING + (int)block->packing,
            block->packing == PACKING_NONE ? "plain uniforms%.0s" : "a %s block",
            packing_names[block->packing]);
    mark_if(notes, block->storage, MARK_STORAGE_BLOCK);
    mark_if(notes, block->packing_place, MARK_DEFAULT_PACKING);
    mark_if(notes, block->order == ORDER_ROW_MAJOR || block->global_order == ORDER_ROW_MAJOR,
            MARK_ROW_MAJOR);
    mark_if(notes, block->global_order, MARK_GLOBAL_ORDER);
    mark_if(notes, block->overruled_order, MARK_TWO_ORDERS);
    mark_if(notes, places_members(block), MARK_PLACED);
    for (const Member *member = block->members; member < block->members + block->member_count;
         member++) {
        mark_if(notes, member->order == ORDER_ROW_MAJOR, MARK_ROW_MAJOR);
        mark_if(notes, member->order, MARK_MEMBER_ORDER);
        mark_if(notes, member->scalar == SCALAR_DOUBLE, MARK_DOUBLES);
        mark_if(notes, scalars[member->scalar].unit != 1, MARK_INTEGERS);
        mark_if(notes, !member->rows, MARK_STRUCT);
        mark_if(notes, member->array, MARK_ARRAY);
        mark_if(notes, member->inner_array, MARK_INNER_ARRAY);
    }
}

static void note_program(Notes *notes)
{
    const Scene *scene = notes->scene;
    const Stage stage = scene->snippet_count ? scene->snippets[0].stage : scene->stage;
    set_feature(&notes->features, FEATURE_API + (int)scene->api, true);
    note_if(notes, stage != STAGE_FRAGMENT, FEATURE_STAGE + (int)stage, "%s stage",
            stages[stage].name);
    note_if(notes, has_matrices(scene), FEATURE_KIND + (int)scene->kind, "%s through matrices",
            scene->kind == SCENE_POINTS ? "points" : "a picture");
    mark_if(notes, scene->exact, MARK_EXACT);
    mark_if(notes, scene->whole_vector, MARK_WHOLE_VECTOR);
    mark_if(notes, scene->mediump, MARK_MEDIUMP);
    mark_if(notes, scene->vector_first[MATRIX_LIGHT] || scene->vector_first[MATRIX_BIAS],
            MARK_VECTOR_FIRST);
    mark_if(notes, scene->uniform_count > 1, MARK_UNIFORMS);
    mark_if(notes, scene->lookup_count > 1, MARK_LOOKUPS);
    if (scene->block.member_count)
        note_block(notes, &scene->block);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        if (scene->route[kind] && note(notes, FEATURE_ROUTE + (int)scene->route[kind]))
            describe_route(notes->out, scene->route[kind]);
}

/* Those on other objects, those that are replaced or yet to come, and those that change nothing. A
 * trigger that left out one which its bug needs would explain far too much. */
static void note_unseen_settings(Notes *notes, const Bound *bound)
{
    EACH_STEP (step, notes->scene) {
        const Param param = step->param;
        if (step_sets(step, param) && parameters[param].choices &&
            step->value == bound->value[param] && step->value == parameters[param].initial)
            note_value(notes, param, step->value);
        if (step_sets(step, param) && step->value != bound->value[param] &&
            !is_usual_value(&bound->shape, param, step->value) &&
            !has_feature(&notes->features, FEATURE_LATE_PARAM + (int)param))
            note_if(notes, true, FEATURE_OTHER_PARAM + (int)param,
                    "a setting of %s that is not in force", bare_name((int)parameters[param].name));
    }
}

static void take_notes(Notes *notes, const Bound *bounds, int probe)
{
    const Scene *scene = notes->scene;
    const bool all = probe == NO_PROBE;
    for (int i = all ? 0 : probe; i < (all ? scene->probe_count : probe + 1); i++) {
        note_texture(notes, &bounds[i]);
        note_lookup(notes, probe_lookup(scene, &scene->probes[i]));
        const ResultKind result = probe_lookup(scene, &scene->probes[i])->builtin.result;
        if (scene->kind == SCENE_PROBES && result != RESULT_SIZE && result != RESULT_LEVELS)
            note_operands(notes, &scene->probes[i], &bounds[i]);
    }
    for (int i = 0; i < scene->texture_count && all; i++)
        note_shape(notes, &scene->textures[i]);
    /* One that no probe takes is still compiled, and can crash the compiler. */
    for (int i = 0; i < scene->lookup_count && all; i++)
        note_lookup(notes, &scene->lookups[i]);
    note_program(notes);
    bool late = false;
    for (int i = 0; i < (all ? scene->step_count : bounds[probe].draw + 1); i++) {
        const Step *step = &scene->steps[i];
        if (all && step->kind == STEP_SET_TEXTURE &&
            !is_usual_value(&scene->textures[step->object], step->param, step->value))
            note_value(notes, step->param, step->value);
        note_step(notes, step, late);
        mark_if(notes, late && step->kind == STEP_DRAW, MARK_EARLIER_DRAW);
        mark_if(notes, step->count > 1 && scene->kind != SCENE_PICTURE, MARK_PROBES);
        late |= step->kind == STEP_DRAW;
    }
    if (!all)
        note_unseen_settings(notes, &bounds[probe]);
}

Features features_of(const Scene *scene, const Bound *bounds, int probe)
{
    Notes notes = {.scene = scene};
    take_notes(&notes, bounds, probe);
    return notes.features;
}

void describe_features(Text *out, const Scene *scene, const Bound *bounds, int probe,
                       const Features *wanted)
{
    /* Each feature on the left goes without saying beside the one on its right. */
    static const int implied[][2] = {
        {FEATURE_MARK + MARK_MIPMAPS, FEATURE_MARK + MARK_LEVEL},
        {FEATURE_MARK + MARK_LOD, FEATURE_MARK + MARK_LEVEL},
        {FEATURE_MARK + MARK_DERIVATIVES, FEATURE_MARK + MARK_LEVEL},
        {FEATURE_MARK + MARK_W, FEATURE_MARK + MARK_NEGATIVE_W},
        {FEATURE_MARK + MARK_VIEW, FEATURE_MARK + MARK_VIEW_LEVEL},
        {FEATURE_MARK + MARK_VIEW, FEATURE_MARK + MARK_VIEW_LAYER},
    };
    Features shown = *wanted;
    for (int i = 0; i < COUNT(implied); i++)
        if (has_feature(wanted, implied[i][1]))
            set_feature(&shown, implied[i][0], false);
    for (int i = 0; i < STEP_KIND_COUNT; i++)
        if (has_feature(wanted, FEATURE_LATE_STEP + i))
            set_feature(&shown, FEATURE_STEP + i, false);
    for (int feature = FEATURE_LATE_STEP; feature <= LAST_FEATURE_LATE_PARAM; feature++)
        if (has_feature(wanted, feature))
            set_feature(&shown, FEATURE_MARK + MARK_EARLIER_DRAW, false);
    take_notes(&(Notes){.scene = scene, .wanted = &shown, .out = out}, bounds, probe);
}
