/* Goes through a file three times: for its settings, its declarations, and its steps. So only the
 * order of the steps matters, and probes are aimed at declarations that have been checked. */
#include "suite/scene/text/text.h"

#include "suite/scene/build/aim.h"
#include "suite/scene/layout.h"
#include "suite/scene/text/shorthand.h"
#include "suite/scene/text/split.h"
#include "suite/util/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool expect_end(Parser *parser)
{
    return read_rest(parser, FIELDS({0}), nullptr);
}

static bool read_header(Parser *parser)
{
    Words *words = &parser->words;
    words->first = words->next = words->end = 0;
    if (!next_statement(words) || !take_word(words, "shadow-cts") || !take_word(words, "scene"))
        return refuse_word(words, "'" SCENE_HEADER "' as the first line");
    if (!take_word(words, "1"))
        return refuse_word(words, "1, the only version of scene files that this program reads");
    return expect_end(parser);
}

static bool read_setting(Parser *parser, int index)
{
    const Field *field = &setting_fields[index];
    const int earlier = parser->lines[PART_SETTING][index];
    if (earlier && field->type != FIELD_REQUIREMENTS)
        return refuse_statement(&parser->words, "line %d has given '%s' already", earlier,
                                field->key);
    note_line(parser, PART_SETTING, index);
    return read_field(&parser->words, parser->scene, field, parser->scene) && expect_end(parser);
}

static bool read_route_of(Parser *parser, RouteKind route_kind)
{
    char names[ROUTE_COUNT][32] = {""};
    for (Route route = 1; route < ROUTE_COUNT; route++) {
        if (routes[route].kind != route_kind)
            continue;
        const char *name = strchr(routes[route].name, '.') + 1;
        for (size_t i = 0; name[i] && i + 1 < sizeof names[route]; i++)
            names[route][i] = (char)tolower((unsigned char)name[i]);
        if (take_choice(&parser->words, names[route])) {
            take_route(parser->scene, route);
            return expect_end(parser);
        }
    }
    return refuse_choices(&parser->words, "one of");
}

static bool read_route(Parser *parser, const char *kind, bool shape)
{
    const char *names[ROUTE_KIND_COUNT];
    RouteKind kinds[ROUTE_KIND_COUNT];
    int count = 0, row = 0;
    for (RouteKind route_kind = 0; route_kind < ROUTE_KIND_COUNT; route_kind++) {
        names[count] = route_kind_names[route_kind];
        kinds[count] = route_kind;
        count += is_shape(route_kind) == shape;
    }
    const Field field = {kind, FIELD_CHOICE, WORDS(names, count)};
    if (!read_field(&parser->words, parser->scene, &field, &row))
        return false;
    const RouteKind route_kind = kinds[row];
    if (parser->lines[PART_ROUTE][route_kind])
        return refuse_statement(&parser->words, "line %d has given '%s %s' already",
                                parser->lines[PART_ROUTE][route_kind], kind,
                                route_kind_names[route_kind]);
    note_line(parser, PART_ROUTE, (int)route_kind);
    return read_route_of(parser, route_kind);
}

static StepKind take_step_kind(Words *words)
{
    for (StepKind kind = STEP_NOTHING + 1; kind < STEP_KIND_COUNT; kind++)
        if (take_choice(words, step_kinds[kind].name))
            return kind;
    return STEP_NOTHING;
}

/* Any statement but a setting, a route or a shape. */
static bool take_later_statement(Words *words)
{
    return take_declaration(words) || take_choice(words, "probe") || take_choice(words, "remap") ||
           take_step_kind(words);
}

static bool is_statement(const Text *word)
{
    Words one = {.pool = *word, .list = &(Word){}, .count = 1, .end = 1};
    for (int i = 0; i < SETTING_COUNT; i++)
        if (take_word(&one, setting_fields[i].key))
            return true;
    return take_word(&one, "route") || take_word(&one, "shape") || take_later_statement(&one);
}

static bool read_if_setting(Parser *parser)
{
    Words *words = &parser->words;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (take_choice(words, setting_fields[i].key))
            return read_setting(parser, i);
    if (take_choice(words, "route"))
        return read_route(parser, "route", false);
    if (take_choice(words, "shape"))
        return read_route(parser, "shape", true);
    return take_later_statement(words) || refuse_choices(words, "a statement");
}

static bool read_if_declaration(Parser *parser)
{
    StatementReader *read = take_declaration(&parser->words);
    return !read || read(parser);
}

/* It decides which other fields the probe has. */
static bool find_probe_lookup(Parser *parser, int *lookup)
{
    Words ahead = parser->words;
    const Field field = {"lookup", FIELD_INTEGER, .referent = PART_LOOKUP};
    while (peek_word(&ahead) && !word_is(peek_word(&ahead), "lookup"))
        ahead.next += word_is(peek_word(&ahead), "member") ? 2 : 1;
    if (take_word(&ahead, "lookup") && !read_field(&ahead, parser->scene, &field, lookup))
        return false;
    return *lookup < parser->scene->lookup_count ||
           refuse_statement(&ahead, "there is no lookup %d to probe", *lookup);
}

static bool read_probe(Parser *parser)
{
    Scene *scene = parser->scene;
    ProbeStatement statement = default_probe();
    if (scene->kind == SCENE_PICTURE)
        return refuse_statement(&parser->words,
                                "a picture takes no 'probe': each of its pixels is one");
    if (!find_probe_lookup(parser, &statement.probe.lookup) || !has_room_for(parser, PART_PROBE))
        return false;
    const FieldList fields = probe_fields(scene, statement.probe.lookup);
    if (!read_rest(parser, fields.list, &statement))
        return false;
    add_probe(scene, stated_probe(scene, &statement));
    return true;
}

/* Aims probes as the catalog does, in a copy that has none so that they are sure to fit. */
static bool aim_at_lookup(Parser *parser, int lookup)
{
    Scene *scene = parser->scene, *trial = duplicate(scene, 1, sizeof *scene);
    trial->probes = nullptr;
    trial->probe_count = 0;
    if (scene->kind == SCENE_BLOCK)
        straddle_elements(trial);
    else
        exercise_operands(trial, lookup);
    bool fits = true;
    for (int i = 0; i < trial->probe_count && (fits = has_room_for(parser, PART_PROBE)); i++) {
        if (scene->exact)
            trial->probes[i].slope[0] = trial->probes[i].slope[1] = (Point){};
        add_probe(scene, trial->probes[i]);
    }
    free(trial->probes);
    free(trial);
    return fits;
}

static bool aim_probes(Parser *parser)
{
    const Scene *scene = parser->scene;
    if (scene->kind == SCENE_POINTS || !scene->lookup_count)
        return refuse_statement(&parser->words, "there is nothing to draw: expected %s",
                                scene->lookup_count ? "'probe world X Y Z'" : "a 'lookup'");
    if (scene->outline) { /* it has no depths to aim at */
        add_probe(parser->scene, default_probe().probe);
        return true;
    }
    for (int i = 0; i < (scene->kind == SCENE_BLOCK ? 1 : scene->lookup_count); i++)
        if (!aim_at_lookup(parser, i))
            return false;
    return true;
}

static bool append_step(Parser *parser, Step step)
{
    Scene *scene = parser->scene;
    if (!has_room_for(parser, PART_STEP))
        return false;
    if (step.kind == STEP_DRAW && scene->kind == SCENE_PICTURE) {
        step.count = MAX_PROBES;
    } else if (step.kind == STEP_DRAW) {
        if (parser->drawn == scene->probe_count && !aim_probes(parser))
            return false;
        step.first = parser->drawn;
        step.count = scene->probe_count - parser->drawn;
        parser->drawn = scene->probe_count;
    }
    add_step(scene, step);
    return true;
}

static bool read_if_step(Parser *parser)
{
    if (take_word(&parser->words, "probe"))
        return read_probe(parser);
    if (take_word(&parser->words, "remap"))
        return read_remap(parser);
    Step step = {.kind = take_step_kind(&parser->words)};
    if (step.kind == STEP_LOAD_MATRIX && at_factor(&parser->words))
        return read_factor(parser);
    return step.kind == STEP_NOTHING ||
           (read_rest(parser, step_kinds[step.kind].fields, &step) && append_step(parser, step));
}

static bool add_implied_draw(Parser *parser)
{
    const Scene *scene = parser->scene;
    bool judged = count_steps(scene, STEP_DRAW) || scene->kind == SCENE_BUILD;
    EACH_STEP (step, scene)
        judged |= step_has_answer(step) && scene->kind != SCENE_PICTURE;
    return (judged && parser->drawn == scene->probe_count) ||
           append_step(parser, (Step){.kind = STEP_DRAW});
}

static bool read_each_statement(Parser *parser, StatementReader *read)
{
    bool ok = read_header(parser);
    while (ok && next_statement(&parser->words))
        ok = read(parser);
    return ok;
}

static bool passes(Parser *parser, SceneCheck *check)
{
    Location at = {};
    Text reason = {};
    return check(parser->scene, &at, &reason) || refuse_part(parser, at, &reason);
}

static bool read_scene(Parser *parser, SceneCheck *check)
{
    if (!read_each_statement(parser, read_if_setting))
        return false;
    if (!parser->lines[PART_SETTING][0])
        return refuse_at(
            &parser->words, parser->words.list[0].line,
            "found no 'api' after this line, but expected one: es2, es3, core, compat");
    return read_each_statement(parser, read_if_declaration) && finish_declarations(parser) &&
           passes(parser, check_declarations) && read_each_statement(parser, read_if_step) &&
           factors_are_paired(parser) && add_implied_draw(parser) && passes(parser, check);
}

static Scene *parse(const char *path, const Text *contents, SceneCheck *check, Outline *outline,
                    Text *error)
{
    if (contents->length > (size_t)MAX_SCENE_MEGABYTES << 20) {
        text_add(error, "%s is over the limit of %d MB for a scene file\n", path,
                 MAX_SCENE_MEGABYTES);
        return nullptr;
    }
    Parser parser = {.scene = scene_new(API_ES2), .outline = outline};
    parser.scene->outline = outline;
    const bool ok = split_words(&parser.words, path, contents, is_statement, error) &&
                    read_scene(&parser, check);
    words_free(&parser.words);
    if (ok)
        return parser.scene;
    scene_free(parser.scene);
    return nullptr;
}

Scene *parse_scene(const char *path, const Text *contents, SceneCheck *check, Text *error)
{
    return parse(path, contents, check, nullptr, error);
}

bool parse_outline(const char *path, const Text *contents, Outline *outline, Text *error)
{
    *outline = (Outline){};
    Scene *scene = outline->scene = parse(path, contents, validate_structure, outline, error);
    for (int i = 0; scene && i < scene->texture_count; i++)
        scene->textures[i].blank = true;
    return scene;
}

void outline_free(Outline *outline)
{
    scene_free(outline->scene);
    free(outline->factors);
}
