/* Goes through a file three times: for its settings, its declarations, and its steps. So only the
 * order of the steps matters, and probes are aimed at declarations that have been checked. */
#include "suite/scene/text_form.h"

#include "suite/scene/aim.h"
#include "suite/scene/layout.h"
#include "suite/scene/parser.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

void note_line(Parser *parser, Part part, int index)
{
    parser->lines[part][index] = statement_line(&parser->words);
}

bool refuse_part(Parser *parser, Place place, Text *reason)
{
    const int *lines =
        place.part == PART_SETTING ? parser->setting_lines : parser->lines[place.part];
    const int line = lines[place.index] ? lines[place.index] : parser->setting_lines[0];
    refuse_at(&parser->words, line, "%s", text_string(reason));
    text_free(reason);
    return false;
}

static bool expect_end(Parser *parser)
{
    return read_fields(&parser->words, parser->scene, FIELDS({0}), NULL);
}

static bool read_header(Parser *parser)
{
    Words *words = &parser->words;
    rewind_words(words);
    if (!next_statement(words) || !take_word(words, "shadow-cts") || !take_word(words, "scene"))
        return refuse_word(words, "'" SCENE_HEADER "' as the first line");
    if (!take_word(words, "1"))
        return refuse_word(words, "1, the only version of scene files that this program reads");
    return expect_end(parser);
}

static bool read_setting(Parser *parser, int index)
{
    const Field *field = &setting_fields[index];
    const int line = statement_line(&parser->words), earlier = parser->setting_lines[index];
    if (earlier && field->type != FIELD_FEATURES)
        return refuse_at(&parser->words, line, "line %d has given '%s' already", earlier,
                         field->key);
    parser->setting_lines[index] = line;
    return read_field(&parser->words, parser->scene, field, parser->scene) && expect_end(parser);
}

static bool read_way_of(Parser *parser, How how)
{
    Text list = {0};
    for (Way way = 1; way < WAY_COUNT; way++) {
        if (ways[way].how == how && take_word(&parser->words, strchr(ways[way].name, '.') + 1)) {
            take_way(parser->scene, way);
            return expect_end(parser);
        }
    }
    for (Way way = 1; way < WAY_COUNT; way++) {
        Text name = {0};
        describe_way(&name, way);
        if (ways[way].how == how)
            add_alternative(&list, strchr(name.data, ' ') + 1);
        text_free(&name);
    }
    refuse_word(&parser->words, "one of: %s", text_string(&list));
    text_free(&list);
    return false;
}

static bool read_way(Parser *parser, const char *kind, How first, How end)
{
    const Field field = {kind, FIELD_CHOICE, WORDS(how_names + first, (int)(end - first))};
    int row = 0;
    if (!read_field(&parser->words, parser->scene, &field, &row))
        return false;
    const How how = first + (How)row;
    if (parser->lines[PART_WAY][how])
        return refuse_at(&parser->words, statement_line(&parser->words),
                         "line %d has given '%s %s' already", parser->lines[PART_WAY][how], kind,
                         how_names[how]);
    note_line(parser, PART_WAY, (int)how);
    return read_way_of(parser, how);
}

static bool refuse_statement(const Words *words)
{
    Text list = {0};
    for (const Field *field = setting_fields; field->key; field++)
        add_alternative(&list, field->key);
    add_alternative(&list, "route, shape");
    for (const Declaration *declaration = declarations; declaration->name; declaration++)
        add_alternative(&list, declaration->name);
    add_alternative(&list, "probe");
    for (StepKind kind = STEP_NOTHING + 1; kind < STEP_KIND_COUNT; kind++)
        add_alternative(&list, step_kinds[kind].name);
    refuse_word(words, "a statement: %s", list.data);
    text_free(&list);
    return false;
}

static const Declaration *take_declaration(Words *words)
{
    for (const Declaration *declaration = declarations; declaration->name; declaration++)
        if (take_word(words, declaration->name))
            return declaration;
    return NULL;
}

static StepKind take_step_kind(Words *words)
{
    for (StepKind kind = STEP_NOTHING + 1; kind < STEP_KIND_COUNT; kind++)
        if (take_word(words, step_kinds[kind].name))
            return kind;
    return STEP_NOTHING;
}

static bool read_if_setting(Parser *parser)
{
    Words *words = &parser->words;
    for (int i = 0; i < SETTING_COUNT; i++)
        if (take_word(words, setting_fields[i].key))
            return read_setting(parser, i);
    if (take_word(words, "route"))
        return read_way(parser, "route", 0, FIRST_SHAPE);
    if (take_word(words, "shape"))
        return read_way(parser, "shape", FIRST_SHAPE, HOW_COUNT);
    return take_word(words, "probe") || take_declaration(words) || take_step_kind(words) ||
           refuse_statement(words);
}

static bool read_if_declaration(Parser *parser)
{
    const Declaration *declaration = take_declaration(&parser->words);
    return !declaration || declaration->read(parser);
}

/* It decides which other fields the probe has. */
static bool find_probe_lookup(Parser *parser, int *lookup)
{
    Words ahead = parser->words;
    const Field field = {"lookup", FIELD_INTEGER, .referent = REFERS_TO_LOOKUP};
    while (peek_word(&ahead) && !word_is(peek_word(&ahead), "lookup"))
        ahead.next += word_is(peek_word(&ahead), "member") ? 2 : 1;
    if (take_word(&ahead, "lookup") && !read_field(&ahead, parser->scene, &field, lookup))
        return false;
    return *lookup < parser->scene->lookup_count ||
           refuse_at(&ahead, statement_line(&ahead), "there is no lookup %d to probe", *lookup);
}

static bool has_room_for_probes(Parser *parser, int count)
{
    return parser->scene->probe_count + count <= MAX_PROBES ||
           refuse_at(&parser->words, statement_line(&parser->words),
                     "this is past the limit of %d probes", MAX_PROBES);
}

static bool read_probe(Parser *parser)
{
    Scene *scene = parser->scene;
    ProbeStatement statement = default_probe();
    if (scene->kind == SCENE_PICTURE)
        return refuse_at(&parser->words, statement_line(&parser->words),
                         "a picture takes no 'probe': each of its pixels is one");
    if (!find_probe_lookup(parser, &statement.probe.lookup) || !has_room_for_probes(parser, 1))
        return false;
    const FieldList fields = probe_fields(scene, statement.probe.lookup);
    if (!read_fields(&parser->words, scene, fields.list, &statement))
        return false;
    note_line(parser, PART_PROBE, scene->probe_count);
    add_probe(scene, stated_probe(scene, &statement));
    return true;
}

/* Aims probes as the catalog does, in a copy that has none so that they are sure to fit. */
static bool aim_at_lookup(Parser *parser, int lookup)
{
    Scene *scene = parser->scene, *trial = duplicate(scene, 1, sizeof *scene);
    trial->probes = NULL;
    trial->probe_count = 0;
    if (scene->kind == SCENE_BLOCK)
        straddle_elements(trial);
    else
        exercise_operands(trial, lookup);
    const bool fits = has_room_for_probes(parser, trial->probe_count);
    for (int i = 0; i < trial->probe_count && fits; i++) {
        if (scene->exact)
            trial->probes[i].slope[0] = trial->probes[i].slope[1] = (Point){0};
        note_line(parser, PART_PROBE, scene->probe_count);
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
        return refuse_at(&parser->words, statement_line(&parser->words),
                         "there is nothing to draw: expected %s",
                         scene->lookup_count ? "'probe world X Y Z'" : "a 'lookup'");
    for (int i = 0; i < (scene->kind == SCENE_BLOCK ? 1 : scene->lookup_count); i++)
        if (!aim_at_lookup(parser, i))
            return false;
    return true;
}

static bool append_step(Parser *parser, Step step)
{
    Scene *scene = parser->scene;
    if (scene->step_count == MAX_STEPS)
        return refuse_at(&parser->words, statement_line(&parser->words),
                         "this is past the limit of %d steps", MAX_STEPS);
    if (step.kind == STEP_DRAW && scene->kind == SCENE_PICTURE) {
        step.count = MAX_PROBES;
    } else if (step.kind == STEP_DRAW) {
        if (parser->drawn == scene->probe_count && !aim_probes(parser))
            return false;
        step.first = parser->drawn;
        step.count = scene->probe_count - parser->drawn;
        parser->drawn = scene->probe_count;
    }
    note_line(parser, PART_STEP, scene->step_count);
    add_step(scene, step);
    return true;
}

static bool read_if_step(Parser *parser)
{
    if (take_word(&parser->words, "probe"))
        return read_probe(parser);
    Step step = {.kind = take_step_kind(&parser->words)};
    return step.kind == STEP_NOTHING ||
           (read_fields(&parser->words, parser->scene, step_kinds[step.kind].fields, &step) &&
            append_step(parser, step));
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

static bool read_each_statement(Parser *parser, bool (*read)(Parser *parser))
{
    bool ok = read_header(parser);
    while (ok && next_statement(&parser->words))
        ok = read(parser);
    return ok;
}

static bool passes(Parser *parser, SceneCheck *check)
{
    Place place = {0};
    Text reason = {0};
    return check(parser->scene, &place, &reason) || refuse_part(parser, place, &reason);
}

static bool read_scene(Parser *parser, SceneCheck *check)
{
    if (!read_each_statement(parser, read_if_setting))
        return false;
    if (!parser->setting_lines[0])
        return refuse_at(
            &parser->words, parser->words.list[0].line,
            "found no 'api' after this line, but expected one: es2, es3, core, compat");
    return read_each_statement(parser, read_if_declaration) && finish_declarations(parser) &&
           passes(parser, check_declarations) && read_each_statement(parser, read_if_step) &&
           add_implied_draw(parser) && passes(parser, check);
}

Scene *parse_checked_scene(const char *path, const Text *contents, SceneCheck *check, Text *error)
{
    if (contents->length > (size_t)MAX_SCENE_MEGABYTES << 20) {
        text_add(error, "%s is over the limit of %d MB for a scene file\n", path,
                 MAX_SCENE_MEGABYTES);
        return NULL;
    }
    Parser parser = {.scene = scene_new(API_ES2)};
    for (Part part = 0; part < PART_COUNT; part++)
        parser.lines[part] = allocate(MAX_PROBES, sizeof(int)); /* no part has more */
    const bool ok = split_words(&parser.words, path, contents, error) && read_scene(&parser, check);
    for (Part part = 0; part < PART_COUNT; part++)
        free(parser.lines[part]);
    words_free(&parser.words);
    if (ok)
        return parser.scene;
    scene_free(parser.scene);
    return NULL;
}

Scene *parse_scene(const char *path, const Text *contents, Text *error)
{
    return parse_checked_scene(path, contents, check_form, error);
}
