#include "suite/catalog/scene_files.h"

#include "suite/model/validate.h"
#include "suite/scene/text/text.h"
#include "suite/util/exit_status.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"

#include <ctype.h>
#include <fnmatch.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const Family kept_family = {"found", "Scenes that have shown a bug of a driver.", nullptr};
static const Family user_family = {"scene", "Scenes from files.", nullptr};

/* Adds what follows the label, if the comment starts with it. */
static void add_labelled(Text *found, const char *label, const char *comment)
{
    if (strncasecmp(comment, label, strlen(label)) != 0)
        return;
    comment += strlen(label) + strspn(comment + strlen(label), " \t");
    text_add(found, "%s", found->length ? " " : "");
    text_add_printable(found, comment, strlen(comment));
}

static int compare_topics(const void *left, const void *right)
{
    const Topic *a = left, *b = right;
    const int order = strcmp(a->claim, b->claim);
    return order ? order : strcmp(a->spec, b->spec);
}

/* A user's files that make the same claim share a topic. */
static const Topic *topic_of(const Text *contents, bool is_users)
{
    static void *topics;
    SCOPED_TEXT claim = {}, spec = {}, unused = {};
    Lines lines = lines_of("", contents);
    const char *last = contents->length ? strrchr(contents->data, '#') : nullptr;
    while (last && contents->data + lines.next <= last && next_line(&lines, &unused)) {
        add_labelled(&claim, "Claim:", text_string(&lines.comment));
        add_labelled(&spec, "Spec:", text_string(&lines.comment));
    }
    const Topic wanted = {.claim = text_string(&claim), .spec = text_string(&spec)};
    const Topic *const *known = tfind(&wanted, &topics, compare_topics);
    const Topic *topic =
        known ? *known
              : duplicate(&(Topic){.claim = copy_of(wanted.claim), .spec = copy_of(wanted.spec)}, 1,
                          sizeof(Topic));
    if (is_users && claim.length)
        tsearch(topic, &topics, compare_topics);
    lines_end(&lines);
    return topic;
}

bool has_scene_suffix(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, ".scene") == 0;
}

/* The file's name, with nothing that a list, a pattern or a report would trip over. */
bool name_case(char name[MAX_NAME], const char *path, Text *error)
{
    const char *stem = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const size_t length =
        has_scene_suffix(stem) ? (size_t)(strrchr(stem, '.') - stem) : strlen(stem);
    if (!length || length >= MAX_NAME)
        return refuse(error,
                      "%s: the file's name is the case's, and must have 1 to %d characters\n", path,
                      MAX_NAME - 1);
    for (size_t i = 0; i < length; i++) {
        const unsigned char letter = (unsigned char)stem[i];
        const bool kept = isalnum(letter) || (i && i + 1 < length && strchr(".-", letter));
        name[i] = (char)(kept ? tolower(letter) : '_');
    }
    name[length] = '\0';
    return true;
}

static const struct {
    const char *name, *text;
} kept_files[] = {
#include "scenes.inc"
};

bool read_scene_text(const Case *test, Text *contents, Text *error)
{
    struct stat status;
    if (test->path && stat(test->path, &status) == 0 &&
        status.st_size > (off_t)MAX_SCENE_MEGABYTES << 20)
        return refuse(error, "%s is over the limit of %d MB for a scene file\n", test->path,
                      MAX_SCENE_MEGABYTES);
    if (test->path)
        return read_file(test->path, contents, error);
    for (int i = 0; i < COUNT(kept_files); i++)
        if (strcmp(kept_files[i].name, test->name) == 0)
            text_add(contents, "%s", kept_files[i].text);
    return true;
}

static bool add_parsed(Cases *list, Case test, const Text *contents, Text *error)
{
    /* Further files are read again when they are needed. A pipe cannot be. */
    enum { FILES_HELD = 64 };
    /* arrange_case() validates the kept ones, so that each start need not. */
    SceneCheck *check = test.path ? check_validity : validate_structure;
    Scene *scene = parse_scene(test.path ? test.path : test.name, contents, check, error);
    if (!scene)
        return false;
    test.topic = topic_of(contents, test.path != nullptr);
    test.params = (Params){.api = scene->api, .stage = scene->stage};
    if (!test.path || list->count < FILES_HELD || !is_ordinary_file(test.path))
        test.scene = scene;
    else
        scene_free(scene);
    test.stamp = test.path ? file_stamp(test.path) : 0;
    test.path = test.path ? copy_of(test.path) : nullptr;
    APPEND(list->cases, list->count, test);
    return true;
}

static bool add_case(Cases *list, Case test, Text *error)
{
    SCOPED_TEXT contents = {};
    return read_scene_text(&test, &contents, error) && add_parsed(list, test, &contents, error);
}

bool add_scene_text(Cases *list, const char *path, const Text *contents, Text *error)
{
    Case test = {.family = &user_family, .path = path};
    return name_case(test.name, path, error) && add_parsed(list, test, contents, error);
}

void add_kept_scenes(Cases *list)
{
    for (int i = 0; i < COUNT(kept_files); i++) {
        Text error = {};
        Case test = {.family = &kept_family};
        snprintf(test.name, sizeof test.name, "%s", kept_files[i].name);
        if (!add_case(list, test, &error)) {
            fprintf(stderr, "shadow-cts: built with a bad scene file: %s", text_string(&error));
            exit(EXIT_USAGE);
        }
    }
}

static int compare_case_names(const void *left_path, const void *right_path)
{
    char left[MAX_NAME], right[MAX_NAME];
    name_case(left, left_path, nullptr);
    name_case(right, right_path, nullptr);
    return strcmp(left, right);
}

/* A file may be given twice, but two files must not share a name. */
static bool add_file(void *cases, const char *path, Text *error)
{
    Cases *list = cases;
    Case test = {.family = &user_family, .path = path};
    if (!name_case(test.name, path, error))
        return false;
    const char *const *twin = tfind(path, &list->paths, compare_case_names);
    if (twin)
        return is_same_file(*twin, path) ||
               refuse(error, "%s and %s would both be the case '%s': rename one\n", *twin, path,
                      test.name);
    if (!add_case(list, test, error))
        return false;
    tsearch(list->cases[list->count - 1].path, &list->paths, compare_case_names);
    return true;
}

bool add_scene_folder(Cases *list, const char *path, bool may_be_empty, Text *error)
{
    const int count = visit_files(path, (const char *[]){"*.scene", nullptr}, FNM_CASEFOLD,
                                  add_file, list, error);
    return count ? count > 0 : may_be_empty || refuse(error, "%s holds no *.scene file\n", path);
}

bool add_scene_files(Cases *list, const char *path, Text *error)
{
    return is_folder(path) ? add_scene_folder(list, path, false, error)
                           : add_file(list, path, error);
}

void write_comment(Text *out, const char *label, const char *text)
{
    enum { WIDTH = 90 };
    while (text && *text) {
        size_t length = strcspn(text, "\r\n");
        if (length > WIDTH) {
            const char *space = memrchr(text, ' ', WIDTH);
            length = space ? (size_t)(space - text) : strcspn(text, " \r\n");
        }
        text_add(out, "# %s: %.*s\n", label, (int)length, text);
        text += length + strspn(text + length, " \r\n");
    }
}

void write_commented_scene(Text *out, const char *comments, const Scene *scene)
{
    SCOPED_TEXT text = {};
    print_scene(&text, scene);
    text_add(out, SCENE_HEADER "\n%s%s", comments, text.data + strlen(SCENE_HEADER "\n"));
}

void write_scene_file(Text *out, const Case *test)
{
    Scene *scene = arrange_case(test, nullptr);
    SCOPED_TEXT comments = {};
    write_comment(&comments, "Claim", test->topic->claim);
    write_comment(&comments, "Spec", test->topic->spec);
    write_commented_scene(out, text_string(&comments), scene);
    scene_free(scene);
}
