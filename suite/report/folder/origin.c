#include "suite/report/folder/origin.h"

#include "suite/util/digest.h"
#include "suite/util/memory.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

static const char *const labels[INPUT_KIND_COUNT] = {"setting:", "variable:", "file:", "late:"};

static uint64_t hash_string(const char *string)
{
    return hash_bytes(1, string, strlen(string));
}

/* null if it is empty, or cannot be read. */
static void *map_file(const char *path, struct stat *status)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return nullptr;
    void *bytes = fstat(file, status) == 0
                      ? mmap(nullptr, (size_t)status->st_size, PROT_READ, MAP_PRIVATE, file, 0)
                      : MAP_FAILED;
    close(file);
    return bytes == MAP_FAILED ? nullptr : bytes;
}

/* Reading all of LLVM would slow every short run. A file of over `most_read` bytes goes by its
 * size, its time and its start, where the build ID is. */
static uint64_t hash_file(const char *path, size_t most_read)
{
    enum { START = 1 << 20 };
    struct stat status;
    void *bytes = map_file(path, &status);
    if (!bytes)
        return 0;
    const size_t size = (size_t)status.st_size;
    const uint64_t hash = size > most_read
                              ? hash_bytes(size ^ (uint64_t)status.st_mtime << 32, bytes, START)
                              : hash_bytes(size, bytes, size);
    munmap(bytes, size);
    return hash;
}

static bool has_input(const Origin *origin, const OriginInput *wanted)
{
    for (const OriginInput *input = origin->inputs; input < origin->inputs + origin->count; input++)
        if (input->kind == wanted->kind && input->stamp == wanted->stamp &&
            strcmp(text_string(&input->name), text_string(&wanted->name)) == 0)
            return true;
    return false;
}

static void add_input(Origin *origin, InputKind kind, const char *name, size_t length,
                      uint64_t stamp)
{
    OriginInput input = {.kind = kind, .stamp = stamp};
    text_add_printable(&input.name, name, length);
    if (has_input(origin, &input))
        text_free(&input.name);
    else
        APPEND(origin->inputs, origin->count, input);
}

void origin_add_setting(Origin *origin, const char *name, const char *value)
{
    add_input(origin, INPUT_SETTING, name, strlen(name), hash_string(value));
}

void origin_add_file(Origin *origin, InputKind kind, const char *path)
{
    char *whole = realpath(path, nullptr);
    const char *name = whole ? whole : path;
    add_input(origin, kind, name, strlen(name), hash_file(name, 16 << 20));
    free(whole);
}

static bool matches_any(const char *const *globs, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (fnmatch(globs[i], name, 0) == 0)
            return true;
    return false;
}

static void add_environment(Origin *origin)
{
    /* Too few bits to give a password away, should the journal be published. */
    enum { KEPT_BITS = 0xffff, LONGEST_NAME = 200 };
    for (char **entry = environ; *entry; entry++) {
        const size_t length = strcspn(*entry, "=\r\n");
        if (length && length <= LONGEST_NAME)
            add_input(origin, INPUT_VARIABLE, *entry, length, hash_string(*entry) & KEPT_BITS);
    }
}

void origin_add_system(Origin *origin)
{
    static const char program[] = "the program";
    struct utsname system = {};
    SCOPED_TEXT own_drirc = {};
    uname(&system);
    text_add(&own_drirc, "%s/.drirc", getenv("HOME") ? getenv("HOME") : "");
    add_input(origin, INPUT_SETTING, program, strlen(program),
              hash_file("/proc/self/exe", SIZE_MAX));
    origin_add_setting(origin, "the kernel's release", system.release);
    origin_add_setting(origin, "the kernel's build", system.version);
    origin_add_file(origin, INPUT_LATE_FILE, "/etc/drirc");
    origin_add_file(origin, INPUT_LATE_FILE, own_drirc.data);
    add_environment(origin);
}

static bool file_holds_string(const char *path, const Text *string)
{
    struct stat status;
    void *bytes = map_file(path, &status);
    if (!bytes)
        return false;
    const bool found = memmem(bytes, (size_t)status.st_size, string->data, string->length + 1);
    munmap(bytes, (size_t)status.st_size);
    return found;
}

/* No list has the variables of every vendor, but a library that reads one holds its name. */
static bool may_steer_driver(const Origin *origin, const Text *variable)
{
    /* Drivers put some of these names together from parts. */
    static const char *const of_drivers[] = {"__*GL*", "ANGLE_*", "EGL_*",
                                             "LD_*",   "MESA_*",  "VK_*"};
    /* These change from one login or job to the next, and system libraries hold their names. */
    static const char *const of_sessions[] = {
        "_",     "BUILD_*", "CI",     "CI_*",    "JOB_*", "COLUMNS", "DBUS_*",       "HOSTNAME",
        "LANG*", "LC_*",    "LINES",  "LOGNAME", "*PWD",  "PATH",    "SHELL",        "SHLVL",
        "SSH_*", "TERM*",   "TMPDIR", "TZ",      "USER",  "XAUTH*",  "XDG_SESSION_*"};
    if (!variable->length || matches_any(of_sessions, COUNT(of_sessions), variable->data))
        return false;
    bool steers = matches_any(of_drivers, COUNT(of_drivers), variable->data);
    for (int i = 0; i < origin->count && !steers; i++)
        steers =
            (origin->inputs[i].kind == INPUT_FILE || origin->inputs[i].kind == INPUT_LATE_FILE) &&
            file_holds_string(text_string(&origin->inputs[i].name), variable);
    return steers;
}

static const char *first_lacking(const Origin *from, const Origin *in, const Origin *earlier)
{
    for (const OriginInput *input = from->inputs; input < from->inputs + from->count; input++) {
        if (has_input(in, input) || (input->kind == INPUT_LATE_FILE && from != earlier))
            continue;
        if (input->kind != INPUT_VARIABLE || may_steer_driver(earlier, &input->name))
            return text_string(&input->name);
    }
    return nullptr;
}

const char *origin_difference(const Origin *earlier, Origin *now)
{
    for (int i = 0; i < earlier->count; i++)
        if (earlier->inputs[i].kind == INPUT_LATE_FILE)
            origin_add_file(now, INPUT_LATE_FILE, text_string(&earlier->inputs[i].name));
    const char *gone = first_lacking(earlier, now, earlier);
    return gone ? gone : first_lacking(now, earlier, earlier);
}

const char *origin_namesake(const Origin *origin, int index)
{
    const OriginInput *own = &origin->inputs[index];
    const char *name = strrchr(own->name.data, '/');
    for (const OriginInput *input = origin->inputs; input < own && name; input++) {
        const char *other = strrchr(text_string(&input->name), '/');
        if (input->kind == INPUT_LATE_FILE && input->stamp != own->stamp && other &&
            strcmp(name, other) == 0)
            return input->name.data;
    }
    return nullptr;
}

void write_origin(Text *out, const Origin *origin, int first)
{
    for (const OriginInput *input = origin->inputs + first; input < origin->inputs + origin->count;
         input++)
        text_add(out, "%s %" PRIx64 " # %.900s\n", labels[input->kind], input->stamp,
                 text_string(&input->name));
}

bool read_origin_line(const Lines *lines, Origin *origin)
{
    for (InputKind kind = 0; kind < INPUT_KIND_COUNT; kind++) {
        const size_t length = strlen(labels[kind]);
        if (strncmp(lines->line.data, labels[kind], length) != 0)
            continue;
        add_input(origin, kind, lines->comment.data, lines->comment.length,
                  strtoull(lines->line.data + length, nullptr, 16));
        return true;
    }
    return false;
}

void origin_free(Origin *origin)
{
    for (int i = 0; i < origin->count; i++)
        text_free(&origin->inputs[i].name);
    free(origin->inputs);
}
