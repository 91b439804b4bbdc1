/* The lists in tests/census/, against the calls and shaders of the catalog. In a list, the words
 * after a + are used by a case. Those after a - are not, for the reason that heads their paragraph.
 * A word may have {alternatives,...}, and after a - also the * and [...] of a glob. */
#include "suite/gl/routes/plan.h"
#include "suite/util/files.h"
#include "suite/util/lines.h"
#include "tests/unit/each_case.h"

#include <ctype.h>
#include <fnmatch.h>
#include <search.h>
#include <stdlib.h>

typedef struct {
    void *emitted; /* a tree of words, and of the shaders that they were taken from */
    char **owned, **excuses;
    int owned_count, excuse_count;
    Text faults;
} Census;

static int compare_words(const void *one, const void *other)
{
    return strcmp(one, other);
}

static bool is_emitted(const Census *census, const char *word)
{
    return tfind(word, &census->emitted, compare_words);
}

static char *own(Census *census, const char *word)
{
    APPEND(census->owned, census->owned_count, duplicate(word, (int)strlen(word) + 1, 1));
    return census->owned[census->owned_count - 1];
}

/* Returns whether it is new. */
static bool note(Census *census, const char *word)
{
    return !is_emitted(census, word) && tsearch(own(census, word), &census->emitted, compare_words);
}

static void note_words(Census *census, const char *text)
{
    Text word = {};
    for (const char *at = note(census, text) ? text : ""; *at; at += word.length + !word.length) {
        word.length = 0;
        while (isalnum((unsigned char)at[word.length]) || at[word.length] == '_')
            text_add_bytes(&word, at + word.length, 1);
        if (word.length)
            note(census, word.data);
    }
    text_free(&word);
}

static void note_helper(Census *census, const char *name)
{
    Text path = {}, contents = {};
    text_add(&path, SOURCE_FOLDER "/suite/gl/script/embedded/%s.h", name);
    ck_assert(read_file(path.data, &contents, &contents));
    note_words(census, contents.data);
    text_free(&path);
    text_free(&contents);
}

static void note_argument(Census *census, const Arg *arg)
{
    if (arg->text)
        note_words(census, arg->text);
    if (arg->found_in && note(census, "listed_location"))
        note_helper(census, "listed_location");
}

static void note_script(Census *census, const Script *script)
{
    for (const Call *call = script->calls; call < script->calls + script->first_cleanup; call++)
        for (const Arg *arg = call->args; arg < call->args + MAX_ARGUMENTS && arg->kind; arg++)
            note_argument(census, arg);
    for (const Call *call = script->calls; call < script->calls + script->call_count; call++) {
        const FunctionInfo *row = &function_rows[call->function];
        if (!note(census, row->name) || row->kind != HELPER)
            continue;
        note_helper(census, row->name);
        if (*row->basis)
            note_helper(census, row->basis);
    }
    for (int i = 0; i < script->source_count * STAGE_COUNT; i++)
        note_words(census, text_string(&script->sources[i / STAGE_COUNT].shaders[i % STAGE_COUNT]));
}

static void check_word(Census *census, const char *word, bool used) // NOLINT(misc-no-recursion)
{
    const char *open = strchr(word, '{'), *close = open ? strchr(open, '}') : nullptr;
    if (!close && used != is_emitted(census, word))
        text_add(&census->faults, "%s is %s\n", word, used ? "in no case" : "in a case now");
    if (!close && !used)
        APPEND(census->excuses, census->excuse_count, own(census, word));
    for (const char *at = open; close && at < close; at += 1 + strcspn(at + 1, ",}")) {
        Text one = {};
        text_add(&one, "%.*s%.*s%s", (int)(open - word), word, (int)strcspn(at + 1, ",}"), at + 1,
                 close + 1);
        check_word(census, one.data, used);
        text_free(&one);
    }
}

static bool check_list(void *state, const char *path, Text *error)
{
    Text contents = {};
    ck_assert(read_file(path, &contents, error));
    Lines lines = lines_of(path, &contents);
    for (bool has_reason = false; next_line(&lines, error);) {
        has_reason = lines.comment.length || (has_reason && lines.line.length);
        const char *sign = lines.line.length ? strtok(lines.line.data, " ") : nullptr;
        if (sign && strcmp(sign, "+") != 0 && (strcmp(sign, "-") != 0 || !has_reason))
            refuse_line(&lines, error, "expected a +, or a - under a reason");
        for (const char *word; sign && (word = strtok(nullptr, " "));)
            check_word(state, word, *sign == '+');
    }
    const bool is_sound = lines_end(&lines);
    text_free(&contents);
    return is_sound;
}

static void check_name(Census *census, const char *name)
{
    bool is_known = is_emitted(census, name);
    for (int i = 0; i < census->excuse_count && !is_known; i++)
        is_known = fnmatch(census->excuses[i], name, 0) == 0;
    if (!is_known)
        text_add(&census->faults, "%s has no case and no reason\n", name);
}

static void check_names(Census *census, const char *path)
{
    Text names = {};
    ck_assert_msg(read_file(path, &names, &names) && names.length, "%s has no names", path);
    for (const char *name = strtok(names.data, "\n"); name; name = strtok(nullptr, "\n"))
        check_name(census, name);
    text_free(&names);
}

START_TEST(the_lists_say_what_the_catalog_emits)
{
    Census census = {};
    EACH_CASE (test) {
        const Caps caps = ideal_caps_for(test);
        Scene *scene = model_scene(test, &caps);
        Script *script = plan_scene(scene, &caps);
        note_script(&census, script);
        script_free(script);
        scene_free(scene);
    }
    visit_files(SOURCE_FOLDER "/tests/census", (const char *[]){"*.txt", nullptr}, 0, check_list,
                &census, &census.faults);
    for (Function function = NO_FUNCTION + 1; function < FUNCTION_LIMIT; function++)
        if (function_rows[function].kind == OF_GL)
            check_name(&census, function_rows[function].name);
    if (getenv("CENSUS_NAMES"))
        check_names(&census, getenv("CENSUS_NAMES"));
    ck_assert_msg(!census.faults.length, "%.30000s", census.faults.data);
    for (int i = 0; i < census.owned_count; i++)
        tdelete(census.owned[i], &census.emitted, compare_words);
    for (int i = 0; i < census.owned_count; i++)
        free(census.owned[i]);
    free(census.owned);
    free(census.excuses);
}
END_TEST

void add_census_tests(TCase *tests)
{
    tcase_add_test(tests, the_lists_say_what_the_catalog_emits);
}
