#include "suite/catalog/bug_file.h"

#include "suite/catalog/releases.h"
#include "suite/util/lines.h"

#include <string.h>
#include <strings.h>

typedef enum {
    LABEL_BUG,
    LABEL_SHOWS,
    LABEL_CLAIM,
    LABEL_SPEC,
    /* The rest describe the bug, and so are in just one of its files. */
    LABEL_TITLE,
    LABEL_CERTAINTY,
    LABEL_SYMPTOM,
    LABEL_SEEN,
    LABEL_FIXED,
    LABEL_FLAGS,
    LABEL_MASKED_BY,
    LABEL_WORKAROUND,
    LABEL_COUNT
} Label;

static const char *const labels[LABEL_COUNT] = {"Bug",   "Shows",     "Claim",     "Spec",
                                                "Title", "Certainty", "Symptom",   "Seen",
                                                "Fixed", "Flags",     "Masked-by", "Workaround"};
/* From SYMPTOM_VALUE on. */
static const char *const symptom_names[] = {"value", "answer", "build", "error", "crash", "hang"};
static const char *const flag_names[] = {"intermittent", "own_process", "translated"};

typedef struct {
    BugFile *file;
    Lines lines;
    Text title, workaround;
    int line_of[LABEL_COUNT];
    Text *error;
} BugReader;

/* Refuses the line, and gives 0, if the word is none of them. */
static int choose(BugReader *reader, const char *word, const char *const *names, int count)
{
    SCOPED_TEXT choices = {};
    for (int i = 0; i < count; i++)
        if (strcasecmp(word, names[i]) == 0)
            return i;
    for (int i = 0; i < count; i++)
        text_add(&choices, "%s%s", i ? ", " : "", names[i]);
    refuse_line(&reader->lines, reader->error, "'%s' is not one of: %s", word, choices.data);
    return 0;
}

static const char *read_name(BugReader *reader, const char *word)
{
    if (!*word || word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_")] ||
        strlen(word) >= MAX_NAME)
        refuse_line(&reader->lines, reader->error,
                    "'%s' is no name of a bug: use 1 to %d lower-case letters, digits and '_'",
                    word, MAX_NAME - 1);
    return copy_of(word);
}

static void read_item(BugReader *reader, Label label, const char *item)
{
    KnownBug *bug = &reader->file->bug;
    if (label == LABEL_SYMPTOM) {
        bug->symptoms |= 1U << SYMPTOM_VALUE
                            << choose(reader, item, symptom_names, COUNT(symptom_names));
    } else if (label == LABEL_FLAGS) {
        bool *const flags[] = {&bug->intermittent, &bug->own_process, &bug->translated};
        *flags[choose(reader, item, flag_names, COUNT(flag_names))] = true;
    } else if (label == LABEL_MASKED_BY) {
        APPEND(bug->masked_by.items, bug->masked_by.count, read_name(reader, item));
    } else {
        Releases *list = label == LABEL_SEEN ? &bug->seen : &bug->fixed;
        APPEND(list->items, list->count, (Release){});
        if (!read_release(copy_of(item), &list->items[list->count - 1]))
            refuse_line(&reader->lines, reader->error,
                        "'%s' is not a renderer and its version, such as 'llvmpipe 25.0'", item);
    }
}

static void read_value(BugReader *reader, Label label, char *value)
{
    KnownBug *bug = &reader->file->bug;
    const char *certainty_names[CERTAINTY_COUNT];
    Text *prose = label == LABEL_TITLE ? &reader->title : &reader->workaround;
    switch (label) {
    case LABEL_BUG:
    case LABEL_SHOWS:
        if (bug->name)
            refuse_line(&reader->lines, reader->error, "the file has named its bug already");
        else
            bug->name = read_name(reader, value);
        reader->file->is_further = label == LABEL_SHOWS;
        reader->file->name_line = reader->lines.number;
        break;
    case LABEL_CLAIM:
    case LABEL_SPEC:
        break; /* as in any scene file */
    case LABEL_TITLE:
    case LABEL_WORKAROUND:
        text_add(prose, "%s", prose->length ? " " : "");
        text_add_printable(prose, value, strlen(value));
        break;
    case LABEL_CERTAINTY:
        for (int i = 0; i < CERTAINTY_COUNT; i++)
            certainty_names[i] = certainties[i].name;
        bug->certainty = (Certainty)choose(reader, value, certainty_names, CERTAINTY_COUNT);
        break;
    default:
        for (const char *item; !reader->lines.failed && (item = next_field(&value));)
            if (*item)
                read_item(reader, label, item);
    }
}

/* A comment whose first word ends in a colon is data. Any other is free text. */
static void read_comment(BugReader *reader, char *comment)
{
    char *end = comment + strcspn(comment, ": \t"), *colon = end + strspn(end, " \t");
    if (*colon != ':')
        return;
    *end = '\0';
    const Label label = (Label)choose(reader, comment, labels, LABEL_COUNT);
    reader->line_of[label] = reader->lines.number;
    if (!reader->lines.failed)
        read_value(reader, label, colon + 1 + strspn(colon + 1, " \t"));
}

/* The comments from BUG_HEADER to the next statement. Returns the header's line, or 0. */
static int read_comments(BugReader *reader)
{
    Lines *lines = &reader->lines;
    int header_line = 0;
    while (next_line(lines, reader->error) && !(header_line && lines->line.length)) {
        if (header_line) {
            read_comment(reader, lines->comment.data);
        } else if (strncasecmp(lines->comment.data, BUG_HEADER, strlen(BUG_HEADER) - 1) == 0) {
            header_line = lines->number;
            if (strcasecmp(lines->comment.data, BUG_HEADER) != 0)
                refuse_line(lines, reader->error, "this program reads only '" BUG_HEADER "'");
        }
    }
    return header_line;
}

static void check_whole(BugReader *reader, int header_line)
{
    const BugFile *file = reader->file;
    Lines *lines = &reader->lines;
    lines->number = header_line ? header_line : 1;
    if (!header_line)
        refuse_line(lines, reader->error, "a known bug needs the comment '# " BUG_HEADER "'");
    else if (!file->bug.name)
        refuse_line(lines, reader->error, "'# Bug: NAME' or '# Shows: NAME' must follow");
    else if (!file->is_further && !reader->title.length)
        refuse_line(lines, reader->error, "'# Title: TEXT' must follow");
    for (Label label = LABEL_TITLE; file->is_further && label < LABEL_COUNT; label++) {
        lines->number = reader->line_of[label];
        if (lines->number && !lines->failed)
            refuse_line(lines, reader->error, "'%s:' belongs in the file that says 'Bug: %s'",
                        labels[label], file->bug.name);
    }
}

bool read_bug_file(BugFile *file, const Case *test, Text *error)
{
    *file = (BugFile){.test = test,
                      .path = test->path ? test->path : test->name,
                      .bug = {.rule = test->topic->claim,
                              .spec = test->topic->spec,
                              .certainty = CERTAINTY_SPECIFIED}};
    SCOPED_TEXT contents = {};
    BugReader reader = {file, lines_of(file->path, &contents), .error = error};
    reader.lines.failed = !read_scene_text(test, &contents, error);
    const int header_line = read_comments(&reader);
    if (!reader.lines.failed && (header_line || test->path))
        check_whole(&reader, header_line);
    file->bug.title = text_string(&reader.title);
    file->bug.workaround = text_string(&reader.workaround);
    if (!file->bug.symptoms)
        file->bug.symptoms = ~0U << SYMPTOM_VALUE;
    file->mask_line = reader.line_of[LABEL_MASKED_BY];
    return lines_end(&reader.lines);
}

static void write_names(Text *out, Label label, const char *const *names, int count, unsigned set)
{
    bool any = false;
    for (int i = 0; i < count; i++) {
        if (!(set >> i & 1))
            continue;
        text_add(out, any ? ", " : "# %s: ", labels[label]);
        text_add(out, "%s", names[i]);
        any = true;
    }
    text_end_line(out);
}

static void write_releases(Text *out, Label label, const Releases *releases)
{
    for (int i = 0; i < releases->count; i++) {
        text_add(out, "# %s: ", labels[label]);
        write_release(out, &releases->items[i]);
        text_end_line(out);
    }
}

void write_known_bug(Text *out, const KnownBug *bug, const Scene *scene, const char *renderer,
                     const char *version)
{
    SCOPED_TEXT head = text_of("# " BUG_HEADER "\n");
    write_comment(&head, labels[LABEL_BUG], bug->name);
    write_comment(&head, labels[LABEL_TITLE], bug->title);
    write_comment(&head, labels[LABEL_CLAIM], bug->rule);
    write_comment(&head, labels[LABEL_SPEC], bug->spec);
    write_comment(&head, labels[LABEL_CERTAINTY], certainties[bug->certainty].name);
    write_names(&head, LABEL_SYMPTOM, symptom_names, COUNT(symptom_names),
                bug->symptoms >> SYMPTOM_VALUE);
    write_releases(&head, LABEL_SEEN, &bug->seen);
    if (renderer && version) {
        text_add(&head, "# %s: ", labels[LABEL_SEEN]);
        write_driver_release(&head, renderer, version);
        text_end_line(&head);
    }
    write_releases(&head, LABEL_FIXED, &bug->fixed);
    write_names(&head, LABEL_FLAGS, flag_names, COUNT(flag_names),
                (bug->intermittent ? 1U : 0) | (bug->own_process ? 2U : 0) |
                    (bug->translated ? 4U : 0));
    for (int i = 0; i < bug->masked_by.count; i++)
        write_comment(&head, labels[LABEL_MASKED_BY], bug->masked_by.items[i]);
    write_comment(&head, labels[LABEL_WORKAROUND], bug->workaround);
    write_commented_scene(out, head.data, scene);
}
