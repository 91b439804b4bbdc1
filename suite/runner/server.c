#include "suite/runner/server.h"

#include "suite/runner/libraries.h"
#include "suite/runner/printed.h"
#include "suite/util/clock.h"
#include "suite/util/exit_status.h"
#include "suite/util/system.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

/* A driver may call setlocale(), and our shaders must not then get decimal commas. */
static void pin_locale(void)
{
    static locale_t plain;
    if (!plain)
        plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    uselocale(plain);
}

/* Opens the driver and makes the request's context current. null without a display. */
static const ContextInfo *start_driver(Server *server, const Request *request)
{
    pin_locale();
    if (request->kind == REQUEST_DEVICES)
        return nullptr;
    if (!server->driver && !server->problem.length)
        server->driver = driver_open(server->choice, &server->problem);
    if (!server->driver)
        return nullptr;
    if (request->trial.isolation != ON_ANY_CONTEXT)
        driver_forget_context(server->driver);
    return driver_use(server->driver, request->api);
}

static void describe_context(const Server *server, const ContextInfo *info, Reply *reply)
{
    reply->facts.info = *info;
    reply->facts.info.no_pixels = server->choice->no_pixels;
    if (!info->available)
        return;
    reply->facts.caps = *driver_caps(server->driver);
    text_add(&reply->result.message, "%s", driver_extensions(server->driver));
}

static void mark_start_of_scene(void)
{
    fflush(nullptr);
    (void)!write(STDERR_FILENO, &(char){SCENE_MARK}, 1);
}

/* Takes the scene. `socket` hears when the driver has started, unless it is negative. */
static Reply answer(Server *server, const Request *request, Scene *scene, int socket)
{
    const double start = cpu_seconds();
    Reply reply = {.result.verdict.status = STATUS_PASS};
    Result *result = &reply.result;
    const ContextInfo *info = start_driver(server, request);
    result->verdict.work.driver_seconds = cpu_seconds() - start;
    if (socket >= 0)
        send_all(socket, "", 1);

    if (request->kind == REQUEST_DEVICES) {
        if (!describe_devices(server->choice, &result->message))
            result->verdict.status = STATUS_FAIL;
    } else if (info && request->kind == REQUEST_CONTEXT) {
        describe_context(server, info, &reply);
    } else if (info && info->available && request->kind == REQUEST_READ_BACK) {
        if (!driver_reads_back(server->driver, &result->message))
            result->verdict = (Verdict){.status = STATUS_FAIL, .kind = FAILURE_VALUE};
    } else if (info && info->available) {
        if (socket >= 0)
            mark_start_of_scene();
        try_scene(server->driver, scene, &request->trial, result);
        scene = nullptr;
    } else {
        const bool broken = !info || info->broken;
        result->verdict.no_context = true;
        result->verdict.status = broken ? STATUS_FAIL : STATUS_SKIP;
        result->verdict.kind = broken ? FAILURE_START : FAILURE_NONE;
        text_add(&result->message, "%s", info ? info->problem : text_string(&server->problem));
    }
    scene_free(scene);
    result->verdict.peak_kilobytes = peak_kilobytes();
    result->verdict.cpu_seconds = cpu_seconds() - start;
    return reply;
}

static bool receive_all(int socket, char *bytes, size_t length)
{
    ssize_t count = 1;
    for (; length && count > 0; bytes += count, length -= (size_t)count)
        count = recv(socket, bytes, length, MSG_WAITALL);
    return count > 0;
}

[[noreturn]] void serve(const DriverChoice *choice, int socket)
{
    Server server = {.choice = choice};
    for (size_t length = 0; receive_all(socket, (char *)&length, sizeof length);) {
        char *packet = reallocate(nullptr, length);
        if (!receive_all(socket, packet + sizeof length, length - sizeof length))
            _exit(0);
        Request request;
        Scene *scene = unpack_request(packet, &request);
        free(packet);
        Reply reply = answer(&server, &request, scene, socket);
        SCOPED_TEXT packed = pack_reply(&reply);
        fflush(nullptr); /* what the driver has printed belongs to this reply */
        send_all(socket, packed.data, packed.length);
        result_free(&reply.result);
    }
    _exit(0);
}

/* The process that is in the driver, or 0. One that the driver has forked may exit as it likes. */
static pid_t in_driver;

static void refuse_exit(void)
{
    if (in_driver != getpid())
        return;
    fflush(nullptr);
    fputs("shadow-cts: the driver called exit() before the run was over\n", stderr);
    _exit(EXIT_UNEXPECTED);
}

Reply answer_in_process(Server *server, const Request *request)
{
    static bool guarded;
    guarded = guarded || atexit(refuse_exit) == 0;
    in_driver = getpid();
    Reply reply = answer(server, request,
                         request->trial.scene ? scene_copy(request->trial.scene) : nullptr, -1);
    in_driver = 0;
    note_own_libraries();
    return reply;
}

void close_server(Server *server)
{
    in_driver = getpid();
    driver_close(server->driver);
    in_driver = 0;
    text_free(&server->problem);
    server->driver = nullptr;
}
