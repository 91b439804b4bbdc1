/* Reads what a scene has, before anything is done with it. */
#include "suite/scene/text/parser.h"
#include "suite/util/memory.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

void note_line(Parser *parser, ScenePart part, int index)
{
    parser->lines[part][index] = statement_line(&parser->words);
}

bool refuse_part(Parser *parser, Location at, Text *reason)
{
    const int line = parser->lines[at.part][at.index], api_line = parser->lines[PART_SETTING][0];
    refuse_at(&parser->words, line ? line : api_line, "%s", text_string(reason));
    text_free(reason);
    return false;
}

bool read_rest(Parser *parser, const Field *fields, void *record)
{
    return read_fields(&parser->words, parser->scene, fields, record);
}

bool has_room_for(Parser *parser, ScenePart part)
{
    const PartInfo *info = &scene_parts[part];
    const int count = part_count(parser->scene, part);
    if (count == info->limit)
        return refuse_statement(&parser->words, "this is past the limit of %d %s%s", info->limit,
                                info->name, part == PART_PASS ? "es" : "s");
    note_line(parser, part, count);
    return true;
}

/* Each kind of thing is numbered from 0, in the order of the file. */
static bool read_own_number(Parser *parser, ScenePart part)
{
    const int next = part_count(parser->scene, part);
    double number = -1;
    if (!has_room_for(parser, part))
        return false;
    const bool taken = take_number(&parser->words, &number);
    if (number == next)
        return true;
    parser->words.next -= taken;
    return refuse_word(&parser->words, "%d, the number of the next %s", next,
                       scene_parts[part].name);
}

/* A list that stops short would leave texels that nobody chose. */
static bool finish_texture(Parser *parser)
{
    const int last = parser->scene->texture_count - 1;
    if (last < 0 || parser->has_background || !parser->listed_texels)
        return true;
    const int count = texel_count(&parser->scene->textures[last]);
    return parser->listed_texels == count ||
           refuse_at(&parser->words, parser->lines[PART_TEXTURE][last],
                     "found %d depths for texture %d, but expected %d, or 'fill' or 'pattern' "
                     "before them for the rest",
                     parser->listed_texels, last, count);
}

static bool declare_texture(Parser *parser, const Texture *texture)
{
    Scene *scene = parser->scene;
    const int index = scene->texture_count++;
    Text reason = {};
    scene->textures[index] = *texture;
    parser->has_background = false;
    parser->listed_texels = 0;
    if (!texture_is_valid(scene, index, &reason))
        return refuse_part(parser, (Location){PART_TEXTURE, index}, &reason);
    if (texture->view.used)
        return true;
    scene->textures[index].depths =
        allocate(scene->outline ? 1 : texel_count(texture), sizeof(float));
    if (scene->outline)
        scene->textures[index].depths[0] = NAN;
    else if (!texture->blank)
        fill_with_pattern(scene, index, usual_pattern(index));
    return true;
}

static bool read_texture(Parser *parser)
{
    Scene *scene = parser->scene;
    Texture texture = {};
    if (!finish_texture(parser) || !read_own_number(parser, PART_TEXTURE) ||
        !read_positional_fields(&parser->words, scene, texture_fields, &texture))
        return false;
    texture = default_texture(scene->api, texture.target);
    if (!read_keyed_fields(&parser->words, scene, texture_fields, &texture))
        return false;
    texture.height = texture.height ? texture.height : texture.width;
    texture.view.used = texture.view.of != NO_OBJECT;
    texture.view.of = texture.view.used ? texture.view.of : 0;
    if (!texture.view.used && (texture.view.level || texture.view.layer))
        return refuse_statement(&parser->words,
                                "found min_level or min_layer, but expected view_of with them");

    return declare_texture(parser, &texture);
}

/* A 2D texture at the far depth, set to compare, with its uniform; the probes are points. */
static bool read_shadow_map(Parser *parser)
{
    Scene *scene = parser->scene;
    Texture texture = default_texture(scene->api, TARGET_2D);
    texture.format = scene->api == API_ES2 ? FORMAT_UNSIZED32 : FORMAT_D24;
    if (scene->texture_count || scene->uniform_count)
        return refuse_statement(&parser->words, "this stands for texture 0 and uniform 0");
    note_line(parser, PART_TEXTURE, 0);
    if (!read_keyed_fields(&parser->words, scene, texture_fields, &texture))
        return false;
    texture.view.of = 0;
    texture.height = texture.height ? texture.height : texture.width;
    if (!declare_texture(parser, &texture))
        return false;
    if (!scene->outline)
        fill_evenly(scene, 0, 1);
    if (!parser->lines[PART_SETTING][1])
        scene->kind = SCENE_POINTS;
    add_uniform(scene, 0);
    return true;
}

static bool texture_takes_contents(Parser *parser)
{
    const int last = parser->scene->texture_count - 1;
    return (last >= 0 && !parser->scene->textures[last].view.used &&
            !parser->scene->textures[last].blank) ||
           refuse_statement(&parser->words,
                            "contents must follow a texture that is neither a view nor blank");
}

static bool texture_takes_background(Parser *parser)
{
    if (parser->has_background || parser->listed_texels)
        return refuse_statement(&parser->words,
                                "a texture takes one 'fill' or 'pattern', before its 'depths'");
    parser->has_background = true;
    return texture_takes_contents(parser);
}

static bool read_fill(Parser *parser)
{
    double depth = 0;
    if (!texture_takes_background(parser) ||
        !read_rest(parser, FIELDS({"the depth", FIELD_REAL, .positional = true}), &depth))
        return false;
    const int last = parser->scene->texture_count - 1;
    if (parser->outline)
        parser->scene->textures[last].depths[0] = (float)depth;
    else
        fill_evenly(parser->scene, last, depth);
    return true;
}

static bool read_pattern(Parser *parser)
{
    const int last = parser->scene->texture_count - 1;
    Pattern pattern = usual_pattern(last);
    if (!texture_takes_background(parser) || !read_rest(parser, pattern_fields, &pattern))
        return false;
    if (!parser->outline)
        fill_with_pattern(parser->scene, last, pattern);
    return true;
}

/* The keys and their numbers that come before a list. */
static bool read_start_of_list(Parser *parser, const Field *fields, void *record)
{
    Words *words = &parser->words;
    const int end = words->end, start = words->next;
    while (peek_word(words) && !at_number(words))
        words->next += 2;
    words->end = words->next < end ? words->next : end;
    words->next = start;
    const bool ok = read_rest(parser, fields, record);
    words->end = end;
    return ok;
}

/* Returns how many it read, or 0. */
static int read_list(Words *words, float *numbers, int room)
{
    int count = 0;
    do {
        double number = 0;
        if (count == room)
            return refuse_word(words, "no more than the %d numbers that there is room for", room);
        if (!take_number(words, &number))
            return refuse_word(words, "a number");
        numbers[count++] = (float)number;
    } while (peek_word(words));
    return count;
}

static bool read_depths(Parser *parser)
{
    Texel start = {};
    if (!texture_takes_contents(parser) || !read_start_of_list(parser, texel_fields, &start))
        return false;
    const Texture *texture = &parser->scene->textures[parser->scene->texture_count - 1];
    if (parser->outline) {
        texture->depths[0] = NAN;
        return true;
    }
    if (start.level >= texture->levels || start.layer >= texture->layers ||
        start.x >= level_extent(texture->width, start.level) ||
        start.y >= level_extent(texture->height, start.level))
        return refuse_statement(&parser->words,
                                "the texture has no texel at level %d, layer %d, x %d, y %d",
                                start.level, start.layer, start.x, start.y);
    const int first = texel_index(texture, start);
    if (!parser->has_background && first != parser->listed_texels)
        return refuse_statement(&parser->words,
                                "without 'fill' or 'pattern', each list of depths must start where "
                                "the last one ended: give its level, layer, x and y");
    const int count =
        read_list(&parser->words, texture->depths + first, texel_count(texture) - first);
    parser->listed_texels = first + count;
    return count;
}

static bool read_sampler(Parser *parser)
{
    if (!read_own_number(parser, PART_SAMPLER))
        return false;
    add_sampler_object(parser->scene);
    return read_rest(parser, FIELDS({0}), nullptr);
}

static bool read_uniform(Parser *parser)
{
    Scene *scene = parser->scene;
    UniformStatement read = {0, scene->uniform_count, scene->uniform_count};
    if (!read_own_number(parser, PART_UNIFORM) || !read_rest(parser, uniform_fields, &read))
        return false;
    scene->uniforms[scene->uniform_count++] =
        (Uniform){(Target)(read.type / 2), read.type % 2, read.texture, read.unit};
    return true;
}

/* A function of another API is left for validate_structure() to refuse, but is not suggested. */
static bool take_function(Parser *parser, const Builtin *builtin)
{
    for (Target target = 0; target < TARGET_COUNT; target++)
        if (builtin_exists(builtin, parser->scene->api, target, STAGE_FRAGMENT))
            return take_choice(&parser->words, builtin->name);
    return take_word(&parser->words, builtin->name);
}

static bool read_lookup(Parser *parser)
{
    Scene *scene = parser->scene;
    int row = 0;
    if (!read_own_number(parser, PART_LOOKUP))
        return false;
    while (row < BUILTIN_COUNT && !take_function(parser, &builtins[row]))
        row++;
    if (row == BUILTIN_COUNT)
        return refuse_choices(&parser->words, "the function");
    const FieldList fields = lookup_fields(&builtins[row]);
    Lookup *lookup = &scene->lookups[scene->lookup_count++];
    *lookup = (Lookup){.builtin = builtins[row]};
    return read_rest(parser, fields.list, lookup);
}

static bool read_block(Parser *parser)
{
    if (parser->lines[PART_BLOCK][0])
        return refuse_statement(&parser->words, "a scene has one block, and line %d declares it",
                                parser->lines[PART_BLOCK][0]);
    note_line(parser, PART_BLOCK, 0);
    return read_rest(parser, block_fields, &parser->scene->block);
}

static bool follows(Parser *parser, bool present, const char *name)
{
    return present || refuse_statement(&parser->words, "this must follow a '%s' statement", name);
}

static bool take_member_type(Words *words, Member *member)
{
    for (int i = 0; i < 16 * SCALAR_COUNT; i++) {
        *member = (Member){.columns = 1 + i / 4 % 4, .rows = 1 + i % 4, .scalar = (Scalar)(i / 16)};
        const char *name = type_name(member->scalar, member->columns, member->rows);
        char square[16];
        snprintf(square, sizeof square, "%sx%d", name ? name : "", member->rows);
        if (name &&
            (take_word(words, name) ||
             (member->columns > 1 && member->columns == member->rows && take_word(words, square))))
            return true;
    }
    *member = (Member){};
    return take_word(words, "struct");
}

/* The struct at this depth that a new member would go into, or null. */
static const Member *open_struct(const Block *block, int depth)
{
    for (int i = block->member_count - 1; i >= 0; i--) {
        const Member *member = &block->members[i];
        if (member->depth <= depth)
            return member->depth == depth && !member->rows ? member : nullptr;
    }
    return nullptr;
}

/* "outer.inner.name[2]". */
static bool read_member_path(Words *words, const Block *block, Member *member)
{
    const char *at = peek_word(words) ? peek_word(words) : "";
    for (const char *dot = strchr(at, '.'); dot; at = dot + 1, dot = strchr(at, '.')) {
        const Member *outer = open_struct(block, member->depth++);
        const size_t length = (size_t)(dot - at);
        if (!outer || strlen(outer->name) != length || strncasecmp(at, outer->name, length) != 0)
            return refuse_word(words,
                               "a name, or STRUCT.NAME right after the struct or its members");
    }
    const size_t length = strcspn(at, "[");
    const char *size = at + length;
    int *const sizes[] = {&member->array, &member->inner_array};
    for (int i = 0; i < 2 && *size == '[' && size[1] >= '1' && size[1] <= '0' + MAX_MEMBER_ARRAY &&
                    size[2] == ']';
         i++, size += 3)
        *sizes[i] = size[1] - '0';
    if (!length || length >= MAX_MEMBER_NAME || *size)
        return refuse_word(words, "a name of at most %d characters, and perhaps [1] to [%d]",
                           MAX_MEMBER_NAME - 1, MAX_MEMBER_ARRAY);
    for (size_t i = 0; i < length; i++)
        member->name[i] = (char)tolower((unsigned char)at[i]);
    words->next++;
    return true;
}

static bool read_member(Parser *parser)
{
    Block *block = &parser->scene->block;
    Member member = {};
    if (!follows(parser, parser->lines[PART_BLOCK][0], "block") ||
        !has_room_for(parser, PART_MEMBER))
        return false;
    if (!take_member_type(&parser->words, &member))
        return refuse_word(&parser->words,
                           "the type: struct, or one like float, ivec2, mat4 or dmat2x3");
    if (!read_member_path(&parser->words, block, &member) ||
        !read_rest(parser, member_fields, &member))
        return false;
    block->members[block->member_count++] = member;
    return true;
}

static bool read_data(Parser *parser)
{
    DataStart start = {};
    if (!follows(parser, parser->lines[PART_BLOCK][0], "block") ||
        !read_start_of_list(parser, data_fields, &start))
        return false;
    if (start.offset % 4)
        return refuse_statement(&parser->words, "found the offset %d, but expected a multiple of 4",
                                start.offset);
    const int first = start.offset / 4;
    bool *given = parser->has_data[start.set] + first;
    const int count = read_list(&parser->words, parser->scene->block.data[start.set] + first,
                                BLOCK_FLOATS - first);
    if (memchr(given, true, (size_t)count))
        return refuse_statement(&parser->words,
                                "these numbers would replace earlier ones: give their 'offset'");
    memset(given, true, (size_t)count);
    return count;
}

static bool read_pass(Parser *parser)
{
    Scene *scene = parser->scene;
    DepthPass pass = pass_statement(usual_pass());
    if (!read_own_number(parser, PART_PASS) || !read_rest(parser, pass_fields, &pass))
        return false;
    scene->passes[scene->pass_count++] = stated_pass(pass);
    return true;
}

static bool read_matrix(Parser *parser, Matrix *matrix, bool *given)
{
    MatrixData data = {};
    if (*given)
        return refuse_statement(&parser->words, "this matrix has been given already");
    *given = read_rest(parser, matrix_fields, &data);
    *matrix = matrix_from_data(&data, ORDER_COLUMN_MAJOR);
    return *given;
}

static bool read_corners(Parser *parser, Polygon *polygon)
{
    const int numbers = parser->words.end - parser->words.next;
    if (!read_rest(parser, polygon_fields, polygon))
        return false;
    polygon->corner_count = numbers / 4;
    return numbers % 4 == 0 ||
           refuse_statement(&parser->words,
                            "found %d numbers, but expected x, y, z and w of 3 or 4 corners",
                            numbers);
}

static bool read_transform(Parser *parser)
{
    const int last = parser->scene->pass_count - 1;
    return follows(parser, last >= 0, "pass") &&
           read_matrix(parser, &parser->scene->passes[last].transform,
                       &parser->has_transform[last]);
}

static bool read_polygon(Parser *parser)
{
    if (!follows(parser, parser->scene->pass_count, "pass"))
        return false;
    DepthPass *pass = &parser->scene->passes[parser->scene->pass_count - 1];
    if (pass->polygon_count == MAX_POLYGONS)
        return refuse_statement(&parser->words, "this is past the limit of %d polygons in a pass",
                                MAX_POLYGONS);
    return read_corners(parser, &pass->polygons[pass->polygon_count++]);
}

static bool is_picture(Parser *parser)
{
    return parser->scene->kind == SCENE_PICTURE ||
           refuse_statement(&parser->words, "this needs 'kind picture'");
}

static bool read_camera(Parser *parser)
{
    return is_picture(parser) &&
           read_matrix(parser, &parser->scene->picture.camera, &parser->has_camera);
}

static bool read_receiver(Parser *parser)
{
    if (parser->lines[PART_RECEIVER][0])
        return refuse_statement(&parser->words,
                                "a picture has one receiver, and line %d declares it",
                                parser->lines[PART_RECEIVER][0]);
    note_line(parser, PART_RECEIVER, 0);
    return is_picture(parser) && read_corners(parser, &parser->scene->picture.receiver);
}

static bool read_program(Parser *parser)
{
    Scene *scene = parser->scene;
    return read_own_number(parser, PART_SNIPPET) &&
           read_rest(parser, snippet_fields, &scene->snippets[scene->snippet_count++]);
}

static bool read_shader(Parser *parser)
{
    Scene *scene = parser->scene;
    Stage stage = 0;
    if (!follows(parser, scene->snippet_count, "program") ||
        !read_field(&parser->words, scene, stage_fields, &stage))
        return false;
    SnippetShader *shader = &scene->snippets[scene->snippet_count - 1].part[stage];
    if (*shader->declarations || *shader->statement)
        return refuse_statement(&parser->words, "the program has a %s shader already",
                                stages[stage].name);
    return read_rest(parser, shader_fields, shader);
}

static const struct {
    const char *name;
    StatementReader *read;
} declarations[] = {
    {"texture", read_texture}, {"fill", read_fill},       {"pattern", read_pattern},
    {"depths", read_depths},   {"sampler", read_sampler}, {"uniform", read_uniform},
    {"lookup", read_lookup},   {"block", read_block},     {"member", read_member},
    {"data", read_data},       {"pass", read_pass},       {"transform", read_transform},
    {"polygon", read_polygon}, {"camera", read_camera},   {"receiver", read_receiver},
    {"program", read_program}, {"shader", read_shader},   {"shadow_map", read_shadow_map},
};

StatementReader *take_declaration(Words *words)
{
    for (int i = 0; i < COUNT(declarations); i++)
        if (take_choice(words, declarations[i].name))
            return declarations[i].read;
    return nullptr;
}

bool finish_declarations(Parser *parser)
{
    if (parser->scene->kind == SCENE_PICTURE && !parser->has_camera)
        parser->scene->picture.camera = identity_matrix;
    if (parser->lines[PART_BLOCK][0] && !parser->scene->block.member_count)
        return refuse_at(&parser->words, parser->lines[PART_BLOCK][0],
                         "found a block without members, but expected a 'member' after it");
    return finish_texture(parser);
}
