/* Includes point one way: down the table of docs/architecture.md, and never in a circle. */
#include "suite/util/files.h"
#include "suite/util/memory.h"
#include "tests/suites.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

/* From the top. A room may include those below it, but for what it must not. */
static const struct {
    const char *folder;
    const char *must_not[4];
} rooms[] = {
    {.folder = "suite/cli/"},
    {"suite/report/", {"suite/runner/"}},
    {"suite/export/", {"suite/result/", "suite/runner/", "suite/triage/"}},
    {"suite/triage/", {"suite/runner/"}},
    {"suite/fuzz/", {"suite/runner/", "suite/gl/driver.h"}},
    {"suite/runner/", {"EGL/"}},
    {.folder = "suite/result/"},
    {.folder = "suite/describe/"},
    {"cases/", {"suite/gl/"}},
    {"suite/catalog/", {"suite/gl/driver.h"}},
    {"suite/gl/", {"suite/model/"}},
    {"suite/model/", {"EGL/", "GL/", "GLES"}},
    {"suite/scene/", {"EGL/", "GL/", "GLES"}},
    {"suite/util/", {"EGL/", "GL/", "GLES"}},
};

static bool starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

/* -1 for a file outside them, such as a system header. */
static int room_of(const char *path)
{
    for (int i = 0; i < COUNT(rooms); i++)
        if (starts_with(path, rooms[i].folder))
            return i;
    return -1;
}

typedef struct {
    const char *path;
    Text includes; /* each ends with a zero */
    enum { UNSEEN, OPEN, DONE } state;
} File;

static File *files;
static int file_count;
static Text complaints;

#define EACH_INCLUDE(name, file)                                                                   \
    for (const char *(name) = (file)->includes.data;                                               \
         (name) && (name) < (file)->includes.data + (file)->includes.length;                       \
         (name) += strlen(name) + 1)

static void read_sources(void)
{
    static glob_t found;
    ck_assert_int_eq(glob(SOURCE_FOLDER "/cases/*/*.[ch]", 0, nullptr, &found), 0);
    ck_assert_int_eq(glob(SOURCE_FOLDER "/cases/*/*/*.[ch]", GLOB_APPEND, nullptr, &found), 0);
    ck_assert_int_eq(glob(SOURCE_FOLDER "/suite/gl/routes/*/*.[ch]", GLOB_APPEND, nullptr, &found),
                     0);
    ck_assert_int_eq(glob(SOURCE_FOLDER "/suite/*/*.[ch]", GLOB_APPEND, nullptr, &found), 0);
    ck_assert_int_eq(glob(SOURCE_FOLDER "/suite/*/*/*.[ch]", GLOB_APPEND, nullptr, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        File file = {.path = found.gl_pathv[i] + strlen(SOURCE_FOLDER "/")};
        Text contents = {};
        text_add(&contents, "\n");
        ck_assert(read_file(found.gl_pathv[i], &contents, &complaints));
        for (const char *at = contents.data; (at = strstr(at, "\n#include "));) {
            at += strlen("\n#include <");
            text_add(&file.includes, "%.*s%c", (int)strcspn(at, "\">"), at, '\0');
        }
        APPEND(files, file_count, file);
        text_free(&contents);
    }
}

START_TEST(rooms_include_only_those_below)
{
    for (const File *file = files; file < files + file_count; file++) {
        const int room = room_of(file->path);
        ck_assert_msg(room >= 0, "%s is in no room", file->path);
        EACH_INCLUDE (name, file) {
            bool barred =
                (room_of(name) >= 0 && room_of(name) < room) || starts_with(name, "tests/");
            for (const char *const *start = rooms[room].must_not; *start; start++)
                barred |= starts_with(name, *start);
            if (barred)
                text_add(&complaints, "%s includes %s\n", file->path, name);
        }
    }
    ck_assert_str_eq(text_string(&complaints), "");
}
END_TEST

static void visit(File *file)
{
    if (file->state == OPEN)
        text_add(&complaints, "%s includes itself through others\n", file->path);
    if (file->state != UNSEEN)
        return;
    file->state = OPEN;
    EACH_INCLUDE (name, file)
        for (File *other = files; other < files + file_count; other++)
            if (strcmp(other->path, name) == 0)
                visit(other);
    file->state = DONE;
}

START_TEST(no_files_include_each_other)
{
    for (int i = 0; i < file_count; i++)
        visit(&files[i]);
    ck_assert_str_eq(text_string(&complaints), "");
}
END_TEST

void add_includes_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, read_sources, nullptr);
    tcase_add_test(tests, rooms_include_only_those_below);
    tcase_add_test(tests, no_files_include_each_other);
}
