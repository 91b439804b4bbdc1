#include "suite/runner/worker.h"

#include "suite/runner/printed.h"
#include "suite/runner/signals.h"
#include "suite/util/clock.h"
#include "suite/util/exit_status.h"
#include "suite/util/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BLOCK_SIZE = 1 << 16, MOST_OUTPUT = 4 * BLOCK_SIZE };

[[noreturn]] static void become_worker(const Worker *worker, pid_t parent, int socket, int output)
{
    die_with_parent();
    if (getppid() != parent)
        _exit(0);
    /* Ctrl-C reaches the whole group, and is the parent's to handle. */
    signal(SIGINT, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    show_frames_on_crash();
    serve(&worker->settings->driver, socket);
}

static void start_process(Worker *worker)
{
    int sockets[2], output[2];
    const pid_t parent = getpid();
    signal(SIGCHLD, SIG_DFL); /* or waitpid() could not say how a worker ended */
    fflush(nullptr);          /* a driver that calls exit() would write the buffers a second time */
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets) != 0 || pipe(output) != 0 ||
        (worker->process = fork()) < 0) {
        perror("shadow-cts: cannot start a worker; try fewer --jobs");
        exit(EXIT_USAGE);
    }
    if (worker->process == 0) {
        close(sockets[0]);
        close(output[0]);
        become_worker(worker, parent, sockets[1], output[1]);
    }
    close(sockets[1]);
    close(output[1]);
    worker->socket = sockets[0];
    worker->output = output[0];
    fcntl(worker->output, F_SETFL, O_NONBLOCK);
    /* A worker that has stopped reading must not hold up the parent for ever. */
    const struct timeval patience = {.tv_sec = (time_t)worker->settings->timeout + 1};
    setsockopt(worker->socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
}

/* Returns the process's wait status. */
static int end_process(Worker *worker)
{
    int status = 0;
    kill(worker->process, SIGKILL);
    waitpid(worker->process, &status, 0);
    close(worker->socket);
    close(worker->output);
    worker->process = 0;
    worker->trials = 0;
    worker->first_peak = 0;
    worker->had_second_context = false;
    return status;
}

void stop_worker(Worker *worker)
{
    if (worker->process)
        end_process(worker);
    if (worker->busy)
        result_free(&worker->reply.result);
    close_server(&worker->server);
    text_free(&worker->inbox);
    text_free(&worker->printed);
    worker->busy = false;
}

/* Of a flood, the start and the end are kept. Returns whether there was anything to read. */
static bool drain_output(Worker *worker)
{
    char block[BLOCK_SIZE];
    Text *printed = &worker->printed;
    const ssize_t length = read(worker->output, block, sizeof block);
    if (length <= 0)
        return false;
    if (worker->settings->driver.verbose || worker->settings->in_process) {
        const char *end = block + length, *mark = memchr(block, SCENE_MARK, (size_t)length);
        SCOPED_TEXT clean = {};
        text_add_printable(&clean, block, (size_t)((mark ? mark : end) - block));
        if (mark)
            text_add_printable(&clean, mark + 1, (size_t)(end - mark - 1));
        fputs(text_string(&clean), stderr);
    }
    text_add_bytes(printed, block, (size_t)length);
    if (printed->length > MOST_OUTPUT) {
        memmove(printed->data + BLOCK_SIZE, printed->data + printed->length - BLOCK_SIZE,
                BLOCK_SIZE);
        printed->length = 2UL * BLOCK_SIZE;
    }
    return true;
}

/* With no pixels, what the driver prints is evidence, so it passes through a file. */
static void answer_here(Worker *worker, const Request *request)
{
    worker->server.choice = &worker->settings->driver;
    if (!request->trial.no_pixels) {
        worker->reply = answer_in_process(&worker->server, request);
        return;
    }
    FILE *file = tmpfile();
    if (!file) {
        perror("shadow-cts: no file for what the driver prints; do without --in-process");
        exit(EXIT_USAGE);
    }
    const int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    fflush(nullptr);
    worker->output = fileno(file);
    dup2(worker->output, STDOUT_FILENO);
    dup2(worker->output, STDERR_FILENO);
    worker->reply = answer_in_process(&worker->server, request);
    fflush(nullptr);
    for (int i = 0; i < COUNT(saved); i++) {
        dup2(saved[i], STDOUT_FILENO + i);
        close(saved[i]);
    }
    lseek(worker->output, 0, SEEK_SET);
    text_add(&worker->printed, "%c", SCENE_MARK);
    while (drain_output(worker))
        continue;
    fclose(file);
}

void send_request(Worker *worker, const Request *request)
{
    worker->busy = true;
    worker->start = wall_seconds();
    worker->timeout =
        request->trial.timeout > 0 ? request->trial.timeout : worker->settings->timeout;
    worker->inbox.length = worker->printed.length = 0;
    worker->reply = (Reply){};
    worker->transcript = request->trial.transcript;
    worker->trials += request->kind == REQUEST_TRIAL;
    if (worker->settings->in_process) {
        answer_here(worker, request);
        return;
    }
    if (!worker->process)
        start_process(worker);
    SCOPED_TEXT packet = pack_request(request);
    send_all(worker->socket, packet.data, packet.length);
}

static void report_loss(Worker *worker, Status status)
{
    const bool started = worker->inbox.length > 0;
    const char *when = started ? "" : " while the driver was starting";
    Result *result = &worker->reply.result;
    result->verdict = (Verdict){.status = status, .kind = started ? FAILURE_NONE : FAILURE_START};
    drain_output(worker);
    const int ending = end_process(worker);
    if (status == STATUS_CRASH)
        snprintf(result->verdict.signature.trouble, MAX_TROUBLE, "%s %d",
                 WIFSIGNALED(ending) ? "signal" : "exit",
                 WIFSIGNALED(ending) ? WTERMSIG(ending) : WEXITSTATUS(ending));
    if (status == STATUS_TIMEOUT)
        text_add(&result->message, "no answer in %g s%s", worker->timeout, when);
    else if (WIFSIGNALED(ending))
        text_add(&result->message, "the worker died of signal %d (%s)%s", WTERMSIG(ending),
                 strsignal(WTERMSIG(ending)), when);
    else
        text_add(&result->message, "the worker exited with status %d%s", WEXITSTATUS(ending), when);
}

/* A process that the driver has forked keeps the socket open, so its end proves nothing. */
static bool has_died(const Worker *worker)
{
    siginfo_t info = {};
    return waitid(P_PID, (id_t)worker->process, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid;
}

static bool has_finished(Worker *worker)
{
    if (worker->settings->in_process)
        return true;
    char block[BLOCK_SIZE];
    Text *inbox = &worker->inbox;
    ssize_t length = 0;
    const bool died = has_died(worker);
    while ((length = recv(worker->socket, block, sizeof block, MSG_DONTWAIT)) > 0)
        text_add_bytes(inbox, block, (size_t)length);
    const bool gone = died || length == 0 || (errno != EAGAIN && errno != EINTR);
    drain_output(worker);
    if (inbox->length && packet_is_whole(inbox->data + 1, inbox->length - 1))
        unpack_reply(inbox->data + 1, &worker->reply);
    else if (gone || wall_seconds() >= worker->start + worker->timeout +
                                           (worker->transcript ? worker->transcript->waited : 0))
        report_loss(worker, gone ? STATUS_CRASH : STATUS_TIMEOUT);
    else
        return false;
    return true;
}

static void finish_request(Worker *worker)
{
    Result *result = &worker->reply.result;
    worker->busy = false;
    result->seconds = wall_seconds() - worker->start;
    /* A driver complains only as it compiles, and some only once, so the next scene starts anew. */
    if (weigh_printed(result, &worker->printed, worker->settings->driver.no_pixels)) {
        if (worker->process)
            end_process(worker);
        if (worker->server.driver)
            driver_forget_context(worker->server.driver);
    }
    /* A SIGTERM to the whole group kills workers too, and that is no crash of the driver's. */
    if (caught_signal())
        result_free(result);
}

Worker *await_reply(Worker *workers, int count)
{
    /* Also bounds the wait after a signal that lands just before poll(). */
    enum { TICK_MILLISECONDS = 50 };
    struct pollfd *descriptors = allocate(2 * count, sizeof *descriptors);
    Worker *finished = nullptr;
    for (nfds_t polled = 1; polled && !finished && !caught_signal();) {
        polled = 0;
        for (Worker *worker = workers; worker < workers + count; worker++) {
            /* Of those that are ready, the one that has waited longest goes first. */
            if (!worker->busy || (finished && finished->start < worker->start))
                continue;
            if (worker->reply.result.verdict.status || has_finished(worker))
                finished = worker;
            descriptors[polled++] = (struct pollfd){.fd = worker->socket, .events = POLLIN};
            descriptors[polled++] = (struct pollfd){.fd = worker->output, .events = POLLIN};
        }
        if (polled && !finished)
            poll(descriptors, polled, TICK_MILLISECONDS);
    }
    free(descriptors);
    if (finished)
        finish_request(finished);
    return caught_signal() ? nullptr : finished;
}

Reply call_worker(Worker *worker, const Request *request)
{
    send_request(worker, request);
    return await_reply(worker, 1) ? worker->reply : (Reply){};
}
