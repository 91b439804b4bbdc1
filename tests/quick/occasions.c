#include "suite/fuzz/features.h"
#include "suite/gl/khronos.h"
#include "tests/quick/coverage.h"

#include <ctype.h>
#include <string.h>

static void (*note)(Occasion);

static void note_form(RowKind kind, Key row, Key form)
{
    note((Occasion){kind, row, .form = form});
}

static void note_pairs(RowKind kind, const Key *rows, int count)
{
    for (int a = 0; a < count; a++) {
        note_form(kind, rows[a], 0);
        for (int b = 0; b < a; b++)
            note((Occasion){kind, rows[a], .other = rows[b]});
    }
}

static void note_table_row(const char *table, int row)
{
    note_form(ROW_OF_TABLE, mix(mix_text(0, table), (Key)row), 0);
}

static Key topic_key(const Case *test)
{
    return mix_text(mix_text(1, test->family->name), test->topic->name);
}

/* Those that test_rows.c wants a quick case for. */
static void note_table_rows(const Case *test, const Scene *scene)
{
    note_form(ROW_OF_TABLE, topic_key(test), 0);
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        note_table_row("route", (int)scene->route[kind]);
    EACH_STEP (step, scene)
        note_table_row("step", (int)step->kind);
    for (int i = 0; i < scene->probe_count; i++) {
        const Lookup *lookup = probe_lookup(scene, &scene->probes[i]);
        const Uniform *uniform = &scene->uniforms[lookup->uniform];
        note_table_row("function", builtin_index(&lookup->builtin));
        note_table_row(stages[scene->stage].name, (int)uniform->target);
        if (uniform->texture != NO_OBJECT)
            note_table_row("format", (int)scene->textures[uniform->texture].format);
    }
}

/* A family's axes say what its author holds to matter. A scene file has none. */
static void note_axes(const Case *test)
{
    const Params *params = &test->params;
    Key rows[MAX_AXES + 1] = {topic_key(test)};
    for (int i = 0; i < params->choice_count; i++) {
        const CaseAxis *axis = &test->topic->axes[i];
        const char *name = (const char *)axis->name + (size_t)params->choices[i].row * axis->stride;
        rows[i + 1] = mix_text(mix_text(2, *axis->name), *(const char *const *)name);
    }
    note_pairs(ROW_OF_AXIS, rows, params->choice_count + 1);
    note_form(ROW_OF_AXIS, rows[0], 1 + (Key)params->api);
}

static void note_features(const Features *features)
{
    Key rows[FEATURE_COUNT];
    int count = 0;
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        if (has_feature(features, feature))
            rows[count++] = mix(3, (Key)feature);
    note_pairs(ROW_OF_PROBE, rows, count);
}

static void note_probes(const Scene *scene, const Bound *bounds)
{
    Features last = {};
    if (!scene->probe_count) {
        last = features_of(scene, bounds, NO_PROBE);
        note_features(&last);
    }
    for (int i = 0; i < scene->probe_count; i++) {
        if (scene->kind != SCENE_PROBES && i && bounds[i].draw == bounds[i - 1].draw)
            continue;
        const Features features = features_of(scene, bounds, i);
        if (memcmp(&features, &last, sizeof last) != 0)
            note_features(&features);
        last = features;
    }
}

/* Returns 0 at the end. Numbers are all one token, and so are names that only a number parts. */
static Key next_token(const char **text, bool *is_word)
{
    const char *start = *text + strspn(*text, " \n"), *end = start;
    while (isalnum((unsigned char)*end) || *end == '_' ||
           (*end == '.' && isdigit((unsigned char)*start)))
        end++;
    *is_word = isalpha((unsigned char)*start);
    *text = end = end == start && *start ? end + 1 : end;
    const bool is_type = memmem(start, (size_t)(end - start), "mat", 3) ||
                         memmem(start, (size_t)(end - start), "vec", 3);
    if (isdigit((unsigned char)*start))
        return 7;
    while (*is_word && !is_type && isdigit((unsigned char)end[-1]))
        end--;
    Key key = 0;
    while (start < end)
        key = mix(key, (unsigned char)*start++);
    return key;
}

/* Each word, with the two tokens before it and with the two behind it. */
static void note_shader(const char *text)
{
    Key before[2] = {};
    bool was_word[2] = {false}, is_word = false;
    for (Key token = 0; (token = next_token(&text, &is_word));) {
        if (is_word) {
            note_form(ROW_OF_SHADER, token, 0);
            note_form(ROW_OF_SHADER, token, mix(mix(8, before[0]), before[1]));
        }
        if (was_word[0])
            note_form(ROW_OF_SHADER, before[0], mix(mix(9, before[1]), token));
        before[0] = before[1], was_word[0] = was_word[1];
        before[1] = token, was_word[1] = is_word;
    }
}

/* A driver's code branches on enumerants, and on whether a number is below 0, 0, 1 or more. */
static Key arg_form(const Arg *arg)
{
    if (arg->kind == ARG_ENUM)
        return arg->number > GL_TEXTURE1 && arg->number <= GL_TEXTURE31 ? GL_TEXTURE1
                                                                        : (Key)arg->number;
    const bool is_number = arg->kind >= ARG_INT && arg->kind <= ARG_DOUBLE;
    const int size =
        (arg->number >= 0) + (arg->number > 0) + (arg->number >= 1) + (arg->number > 1);
    return mix(arg->kind, is_number || arg->kind == ARG_OFFSET ? (Key)size : 0);
}

/* State that goes stale shows only if nothing else between the two draws refreshes it. */
static void note_change(const Scene *scene, const Call *first, const Call *end)
{
    enum { FEW_CALLS = 4 };
    for (const Call *call = first; call < end && end - first <= FEW_CALLS; call++) {
        Key row = mix(4, call->function), form = 0;
        for (const Arg *arg = call->args; arg < call->args + MAX_ARGUMENTS && arg->kind; arg++)
            form = arg->kind == ARG_ENUM ? mix(form, arg_form(arg)) : form;
        note_form(ROW_OF_CALL, row, 0);
        note_form(ROW_OF_CALL, row, mix(form, (Key)(end - first)));
        note_form(ROW_OF_CALL, row, mix(5, scene->stage));
    }
}

static void note_calls(const Scene *scene, const Script *script)
{
    const Call *last_draw = nullptr;
    for (const Call *call = script->calls; call < script->calls + script->first_cleanup; call++) {
        const Key row = mix(6, call->function);
        Key named = last_draw != nullptr, whole = 0;
        note_form(ROW_OF_CALL, row, 0);
        for (int i = 0; i < MAX_ARGUMENTS && call->args[i].kind; i++) {
            const Key form = arg_form(&call->args[i]);
            note_form(ROW_OF_CALL, row, mix(form, (Key)i));
            named = call->args[i].kind == ARG_ENUM ? mix(named, form) : named;
            whole = mix(whole, form);
            if (call->args[i].kind == ARG_STRING && strchr(call->args[i].text, '\n'))
                note_shader(call->args[i].text);
        }
        note_form(ROW_OF_CALL, row, mix(named, 0));
        note_form(ROW_OF_CALL, row, mix(whole, 1));
        if (!function_draws(call->function))
            continue;
        if (last_draw)
            note_change(scene, last_draw + 1, call);
        last_draw = call;
    }
}

void find_occasions(const Subject *subject, void (*take)(Occasion))
{
    const Script *script = subject->script;
    note = take;
    note_table_rows(subject->test, subject->scene);
    note_axes(subject->test);
    note_probes(subject->scene, subject->bounds);
    note_calls(subject->scene, script);
    for (int i = 0; i < script->source_count; i++)
        for (Stage stage = 0; stage < STAGE_COUNT; stage++)
            note_shader(text_string(&script->sources[i].shaders[stage]));
}
