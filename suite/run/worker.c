#include "suite/run/worker.h"

#include "suite/util/clock.h"
#include "suite/util/exit_status.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A reply is one byte once the context is current, then this, the message and the data. */
typedef struct {
    Finding finding;
    size_t message_length, data_length;
} Envelope;

enum { KEPT_OUTPUT = 1024, BLOCK_SIZE = 1 << 16 };

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t received_signal;

static void remember_signal(int number)
{
    received_signal = number;
}

void catch_signals(const Options *options)
{
    /* Nothing else could end a hang in this very process, so there a second signal does. */
    const struct sigaction action = {.sa_handler = remember_signal,
                                     .sa_flags =
                                         options->in_process ? (int)SA_RESETHAND : SA_RESTART};
    for (int i = 0; i < COUNT(stop_signals); i++) {
        struct sigaction before;
        sigaction(stop_signals[i], &action, &before);
        if (stop_signals[i] == SIGHUP && before.sa_handler == SIG_IGN) /* under nohup */
            sigaction(SIGHUP, &before, NULL);
    }
    signal(SIGCHLD, SIG_DFL); /* or waitpid() could not say how a worker ended */
}

int caught_signal(void)
{
    return received_signal;
}

static void send_all(int socket, const void *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        const ssize_t count = send(socket, (const char *)bytes + sent, length - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return; /* the other end is gone, which the next read shows */
        sent += count > 0 ? (size_t)count : 0;
    }
}

_Noreturn static void serve(const Options *options, int socket)
{
    Bench bench = {.options = options};
    Request request;
    while (recv(socket, &request, sizeof request, MSG_WAITALL) == sizeof request) {
        Reply reply = {0};
        prepare_bench(&bench, &request, &reply);
        send_all(socket, "", 1);
        answer_request(&bench, &request, &reply);
        const Envelope envelope = {reply.finding, reply.message.length, reply.data.length};
        send_all(socket, &envelope, sizeof envelope);
        send_all(socket, reply.message.data, reply.message.length);
        send_all(socket, reply.data.data, reply.data.length);
        reply_free(&reply);
    }
    _exit(0);
}

static void start_process(Worker *worker)
{
    int sockets[2], output[2];
    const pid_t parent = getpid();
    fflush(NULL); /* a driver that calls exit() would write the buffers a second time */
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0 ||
        pipe2(output, O_CLOEXEC) != 0 || (worker->process = fork()) < 0) {
        perror("shadow-cts: cannot start a worker; try fewer --jobs");
        exit(EXIT_USAGE);
    }
    if (worker->process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent)
            _exit(0);
        /* Ctrl-C reaches the whole group, and is the parent's to handle. */
        signal(SIGINT, SIG_IGN);
        signal(SIGHUP, SIG_IGN);
        signal(SIGTERM, SIG_DFL);
        dup2(output[1], STDOUT_FILENO);
        dup2(output[1], STDERR_FILENO);
        close(sockets[0]);
        close(output[0]);
        serve(worker->options, sockets[1]);
    }
    close(sockets[1]);
    close(output[1]);
    worker->suspect = false;
    worker->socket = sockets[0];
    worker->output = output[0];
    fcntl(worker->output, F_SETFL, O_NONBLOCK);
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
    worker->first_peak = 0;
    return status;
}

void stop_worker(Worker *worker)
{
    if (worker->process)
        end_process(worker);
    close_bench(&worker->bench);
    text_free(&worker->inbox);
    text_free(&worker->printed);
    worker->busy = false;
}

void send_request(Worker *worker, const Request *request)
{
    worker->busy = true;
    worker->prepared = worker->options->in_process;
    worker->start = wall_seconds();
    worker->inbox.length = worker->printed.length = 0;
    worker->reply = (Reply){0};
    if (worker->options->in_process) {
        worker->bench.options = worker->options;
        prepare_bench(&worker->bench, request, &worker->reply);
        answer_request(&worker->bench, request, &worker->reply);
        return;
    }
    if (!worker->process)
        start_process(worker);
    send_all(worker->socket, request, sizeof *request);
}

static void drain_output(Worker *worker)
{
    char block[BLOCK_SIZE];
    Text *printed = &worker->printed;
    const ssize_t length = read(worker->output, block, sizeof block);
    if (length > 0)
        text_add_bytes(printed, block, (size_t)length);
    if (printed->length > KEPT_OUTPUT) {
        memmove(printed->data, printed->data + printed->length - KEPT_OUTPUT, KEPT_OUTPUT);
        printed->length = KEPT_OUTPUT;
    }
}

static void add_driver_output(Worker *worker)
{
    Text *message = &worker->reply.message;
    if (!worker->printed.length)
        return;
    text_end_line(message);
    text_add(message, "The last that the driver printed:\n");
    text_add_printable(message, worker->printed.data, worker->printed.length);
}

static void report_loss(Worker *worker, Status status)
{
    const char *when = worker->prepared ? "" : " while the driver was starting";
    Text *message = &worker->reply.message;
    drain_output(worker);
    const int ending = end_process(worker);
    worker->reply.finding = (Finding){.status = status};
    if (status == STATUS_TIMEOUT)
        text_add(message, "no answer in %g s%s", worker->options->timeout, when);
    else if (WIFSIGNALED(ending))
        text_add(message, "the worker died of signal %d (%s)%s", WTERMSIG(ending),
                 strsignal(WTERMSIG(ending)), when);
    else
        text_add(message, "the worker exited with status %d%s", WEXITSTATUS(ending), when);
    add_driver_output(worker);
}

static bool unpack_reply(Worker *worker)
{
    const Text *inbox = &worker->inbox;
    Envelope envelope;
    worker->prepared = inbox->length > 0;
    if (inbox->length < 1 + sizeof envelope)
        return false;
    memcpy(&envelope, inbox->data + 1, sizeof envelope);
    const char *message = inbox->data + 1 + sizeof envelope;
    if (inbox->length != 1 + sizeof envelope + envelope.message_length + envelope.data_length)
        return false;
    worker->reply.finding = envelope.finding;
    text_add_printable(&worker->reply.message, message, envelope.message_length);
    text_add_bytes(&worker->reply.data, message + envelope.message_length, envelope.data_length);
    if (envelope.finding.status == STATUS_FAIL) {
        worker->suspect = true;
        add_driver_output(worker);
    }
    return true;
}

static bool has_finished(Worker *worker)
{
    if (worker->options->in_process)
        return true;
    char block[BLOCK_SIZE];
    ssize_t length = 0;
    while ((length = recv(worker->socket, block, sizeof block, MSG_DONTWAIT)) > 0)
        text_add_bytes(&worker->inbox, block, (size_t)length);
    const bool gone = length == 0 || (errno != EAGAIN && errno != EINTR);
    drain_output(worker);
    if (unpack_reply(worker))
        return true;
    if (!gone && wall_seconds() < worker->start + worker->options->timeout)
        return false;
    report_loss(worker, gone ? STATUS_CRASH : STATUS_TIMEOUT);
    return true;
}

Worker *await_reply(Worker *workers, int count)
{
    /* Also bounds the wait after a signal that lands just before poll(). */
    enum { TICK_MILLISECONDS = 50 };
    struct pollfd *watched = allocate(2 * count, sizeof *watched);
    Worker *finished = NULL;
    for (nfds_t watching = 1; watching && !finished && !received_signal;) {
        watching = 0;
        for (Worker *worker = workers; worker < workers + count && !finished; worker++) {
            if (!worker->busy)
                continue;
            finished = has_finished(worker) ? worker : NULL;
            watched[watching++] = (struct pollfd){.fd = worker->socket, .events = POLLIN};
            watched[watching++] = (struct pollfd){.fd = worker->output, .events = POLLIN};
        }
        if (watching && !finished)
            poll(watched, watching, TICK_MILLISECONDS);
    }
    free(watched);
    if (finished)
        finished->busy = false;
    /* A SIGTERM to the whole group kills workers too, and that is no crash of the driver's. */
    if (finished && received_signal)
        reply_free(&finished->reply);
    return received_signal ? NULL : finished;
}

Reply ask_worker(Worker *worker, const Request *request)
{
    send_request(worker, request);
    return await_reply(worker, 1) ? worker->reply : (Reply){0};
}
