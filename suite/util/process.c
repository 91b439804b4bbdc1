#include "suite/util/process.h"

#include "suite/util/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_BYTES = 2048, NO_FILE = -1 };

/* Into the process group, or with 0 into one of its own. Returns an errno. */
static int spawn(pid_t *process, char *const *words, pid_t group, int input, int output)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++) {
        const int own = file == STDIN_FILENO ? input : output;
        if (own == NO_FILE)
            posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&files, own, file);
    }
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setsigdefault(&attributes, &all);
    signal(SIGCHLD, SIG_DFL); /* or waitpid() could not say how it ended */
    const int failure = posix_spawnp(process, words[0], &files, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return failure;
}

/* A shell that waits to clear up. It reads a pipe from this process, so it acts even after a
 * SIGKILL. It leads a group of its own. */
typedef struct {
    pid_t process, owner;
    int pipe;
} Keeper;

/* The script starts with `read`. Returns an errno. */
static int start_keeper(Keeper *keeper, const char *script, const char *argument)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return errno;
    *keeper = (Keeper){.owner = getpid(), .pipe = ends[1]};
    char *const words[] = {"/bin/sh", "-c", (char *)script, "sh", (char *)argument, nullptr};
    const int failure = spawn(&keeper->process, words, 0, ends[0], NO_FILE);
    close(ends[0]);
    if (failure)
        close(ends[1]);
    return failure;
}

static void dismiss_keeper(const Keeper *keeper)
{
    (void)!write(keeper->pipe, "\n", 1);
    close(keeper->pipe);
    while (waitpid(keeper->process, nullptr, 0) < 0 && errno == EINTR)
        continue;
}

/* False if nothing came within the time. The end of the output sets its `fd` to NO_FILE. */
static bool listen_to(struct pollfd *output, int milliseconds, Text *printed)
{
    char block[1 << 16];
    if (poll(output, 1, milliseconds) <= 0)
        return false;
    const ssize_t length = read(output->fd, block, sizeof block);
    const size_t room = printed->length < KEPT_BYTES ? KEPT_BYTES - printed->length : 0;
    if (length > 0)
        text_add_bytes(printed, block, (size_t)length < room ? (size_t)length : room);
    else if (length == 0)
        output->fd = NO_FILE;
    return true;
}

/* What it has forked may keep the pipe open, and it may close its own early. */
static ProcessEnd await_process(pid_t process, int pipe, double seconds, Text *printed)
{
    const double deadline = wall_seconds() + seconds;
    struct pollfd output = {.fd = pipe, .events = POLLIN};
    int status = 0;
    while (waitpid(process, &status, WNOHANG) == 0) {
        if (wall_seconds() > deadline) {
            kill(process, SIGKILL);
            waitpid(process, nullptr, 0);
            return (ProcessEnd){PROCESS_TIMED_OUT, 0};
        }
        if (output.fd == NO_FILE)
            nanosleep(&(struct timespec){.tv_nsec = 200000}, nullptr);
        else
            listen_to(&output, 20, printed);
    }
    listen_to(&output, 0, printed);
    return WIFSIGNALED(status) ? (ProcessEnd){PROCESS_KILLED, WTERMSIG(status)}
                               : (ProcessEnd){PROCESS_EXITED, WEXITSTATUS(status)};
}

ProcessEnd run_process(char *const *words, double seconds, Text *printed)
{
    Keeper keeper = {};
    int ends[2];
    ProcessEnd end = {PROCESS_NOT_STARTED, start_keeper(&keeper, "read _; kill -9 0", "")};
    if (end.number)
        return end;
    if (pipe2(ends, O_CLOEXEC) == 0) {
        pid_t process = 0;
        end.number = spawn(&process, words, keeper.process, NO_FILE, ends[1]);
        close(ends[1]);
        if (!end.number)
            end = await_process(process, ends[0], seconds, printed);
        close(ends[0]);
    } else {
        end.number = errno;
    }
    kill(-keeper.process, SIGKILL);
    close(keeper.pipe);
    waitpid(keeper.process, nullptr, 0);
    return end;
}

static Keeper folder_keeper;

static void remove_folder(void)
{
    if (folder_keeper.owner == getpid())
        dismiss_keeper(&folder_keeper);
}

bool make_passing_folder(const char *parent, Text *path, Text *error)
{
    text_add(path, "%s/shadow-cts.XXXXXX", parent);
    const int failure = mkdtemp(path->data)
                            ? start_keeper(&folder_keeper, "read _; rm -rf \"$1\"", path->data)
                            : errno;
    return failure ? refuse(error, "cannot keep files in %s: %s", parent, strerror(failure))
                   : atexit(remove_folder) == 0;
}
