#include "suite/util/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Not from libgen.h, which in C23 conflicts with the string.h of musl 1.2.3 over basename. */
char *dirname(char *path);

static bool refuse_path(Text *error, const char *verb, const char *path)
{
    return refuse(error, "cannot %s %s: %s\n", verb, path, strerror(errno));
}

bool read_file(const char *path, Text *contents, Text *error)
{
    const size_t limit = (size_t)MAX_FILE_MEGABYTES << 20;
    struct stat status;
    const int file = open(path, O_RDONLY);
    if (file < 0)
        return refuse_path(error, "read", path);
    const bool too_large = fstat(file, &status) == 0 && (size_t)status.st_size > limit;
    char block[1 << 16];
    ssize_t length = 0;
    while (!too_large && contents->length <= limit &&
           (length = read(file, block, sizeof block)) > 0)
        text_add_bytes(contents, block, (size_t)length);
    const bool ok = length >= 0 || refuse_path(error, "read", path);
    close(file);
    if (too_large || contents->length > limit)
        return refuse(error, "%s is over the limit of %d MB\n", path, MAX_FILE_MEGABYTES);
    return ok;
}

bool is_ordinary_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

int64_t file_stamp(const char *path)
{
    struct stat status = {};
    stat(path, &status);
    return (int64_t)status.st_mtim.tv_sec * 1000003 + status.st_mtim.tv_nsec + status.st_size;
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static const char *last_part(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

int visit_files(const char *folder, const char *const *globs, int flags, FileVisitor *visit,
                void *state, Text *error)
{
    struct dirent **entries = nullptr;
    const int count = scandir(folder, &entries, nullptr, alphasort);
    bool ok = count >= 0 || refuse_path(error, "read", folder);
    int visited = 0;
    for (int i = 0; i < count; free(entries[i++])) {
        const char *const *glob = globs, *name = entries[i]->d_name;
        while (*glob && fnmatch(*glob, name, flags | FNM_PERIOD) != 0)
            glob++;
        SCOPED_TEXT path = text_of("%s%s%s", folder, *last_part(folder) ? "/" : "", name);
        ok = ok && (!*glob || visit(state, path.data, error));
        visited += *glob != nullptr;
    }
    free(entries);
    return ok ? visited : -1;
}

bool make_folders(const char *path, Text *error)
{
    SCOPED_TEXT partial = {};
    bool ok = true;
    for (size_t end = 1; ok && end <= strlen(path); end++) {
        if (path[end] != '/' && path[end])
            continue;
        partial.length = 0;
        text_add_bytes(&partial, path, end);
        ok = mkdir(partial.data, 0777) == 0 || errno == EEXIST ||
             refuse_path(error, "make the folder", partial.data);
    }
    return ok;
}

/* A file on its way to `path`. Devices and pipes cannot be replaced, so they have no draft. */
typedef struct {
    int file;
    Text draft, target;
} Pending;

static bool is_same_node(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_standard_output(const struct stat *status)
{
    struct stat output;
    return fstat(STDOUT_FILENO, &output) == 0 && is_same_node(&output, status);
}

bool is_replaceable(const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || (S_ISREG(status.st_mode) && !is_standard_output(&status));
}

static Pending begin_writing(const char *path)
{
    Pending pending = {.file = -1};
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    if (exists && is_standard_output(&status)) {
        fflush(stdout);
        pending.file = dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(status.st_mode)) {
        pending.file = open(path, O_WRONLY);
    } else if (exists ? access(path, W_OK) == 0 : errno == ENOENT) {
        char *resolved = realpath(path, nullptr); /* so that a symbolic link stays one */
        text_add(&pending.target, "%s", resolved ? resolved : path);
        text_add(&pending.draft, "%s.%d.tmp", pending.target.data, getpid());
        free(resolved);
        pending.file = open(pending.draft.data, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW, 0666);
        if (exists && pending.file >= 0)
            fchmod(pending.file, status.st_mode & 0777);
    }
    return pending;
}

static void end_writing(Pending *pending)
{
    if (pending->draft.length)
        unlink(pending->draft.data);
    text_free(&pending->draft);
    text_free(&pending->target);
}

bool prepare_to_write(const char *path, Text *error)
{
    struct stat status;
    /* Opening a named pipe twice would end its reader early. */
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true;
    SCOPED_TEXT folder = text_of("%s", path);
    if (!make_folders(dirname(folder.data), error))
        return false;
    Pending pending = begin_writing(path);
    const bool ok =
        (pending.file >= 0 && close(pending.file) == 0) || refuse_path(error, "write", path);
    end_writing(&pending);
    return ok;
}

static bool stat_folder_of(const char *path, struct stat *status)
{
    SCOPED_TEXT copy = text_of("%s", path);
    return stat(dirname(copy.data), status) == 0;
}

bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    if (stat(a, &first) == 0 && stat(b, &second) == 0)
        return S_ISREG(first.st_mode) && is_same_node(&first, &second);
    return strcmp(last_part(a), last_part(b)) == 0 && stat_folder_of(a, &first) &&
           stat_folder_of(b, &second) && is_same_node(&first, &second);
}

bool write_file(const char *path, const Text *contents, Text *error)
{
    Pending pending = begin_writing(path);
    FILE *stream = pending.file >= 0 ? fdopen(pending.file, "w") : nullptr;
    bool ok =
        stream && fwrite(text_string(contents), 1, contents->length, stream) == contents->length;
    ok = stream && fclose(stream) == 0 && ok;
    ok = ok && (!pending.draft.length || rename(pending.draft.data, pending.target.data) == 0);
    ok = ok || refuse_path(error, "write", path);
    end_writing(&pending);
    return ok;
}

int lock_folder_of(const char *path)
{
    char *resolved = realpath(path, nullptr);
    SCOPED_TEXT copy = text_of("%s", resolved ? resolved : path);
    const int lock = open(dirname(copy.data), O_RDONLY);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    free(resolved);
    return lock;
}

void unlock_folder(int lock)
{
    if (lock >= 0)
        close(lock);
}
