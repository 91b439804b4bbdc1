#include "suite/runner/protocol.h"

#include "suite/runner/libraries.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>

static void put_part(Text *packet, const void *bytes, size_t length)
{
    text_add_bytes(packet, &length, sizeof length);
    text_add_bytes(packet, bytes, length);
}

/* A view into the packet. */
static Text next_part(const char **at)
{
    Text part = {.data = (char *)*at + sizeof part.length};
    memcpy(&part.length, *at, sizeof part.length);
    *at = part.data + part.length;
    return part;
}

static void copy_part(const char **at, void *into)
{
    const Text part = next_part(at);
    memcpy(into, part.data, part.length);
}

static void *duplicate_part(const char **at)
{
    const Text part = next_part(at);
    return duplicate(part.data, (int)part.length, 1);
}

static void put_scene(Text *packet, const Scene *scene)
{
    SCOPED_TEXT bytes = {};
    if (scene)
        pack_scene(&bytes, scene);
    put_part(packet, bytes.data, bytes.length);
}

static Scene *next_scene(const char **at)
{
    const Text bytes = next_part(at);
    return bytes.length ? unpack_scene(&bytes) : nullptr;
}

static Text open_packet(void)
{
    Text packet = {};
    put_part(&packet, nullptr, 0);
    return packet;
}

static Text close_packet(Text packet)
{
    memcpy(packet.data, &packet.length, sizeof packet.length);
    return packet;
}

bool packet_is_whole(const char *packet, size_t length)
{
    return length >= sizeof length && memcmp(packet, &length, sizeof length) == 0;
}

Text pack_request(const Request *request)
{
    Text packet = open_packet();
    put_part(&packet, request, sizeof *request);
    put_scene(&packet, request->trial.scene);
    return close_packet(packet);
}

Scene *unpack_request(const char *packet, Request *request)
{
    const char *at = packet + sizeof(size_t);
    copy_part(&at, request);
    return next_scene(&at);
}

Text pack_reply(const Reply *reply)
{
    const Evidence *evidence = reply->result.evidence;
    Text packet = open_packet();
    const char *libraries = note_own_libraries();
    put_part(&packet, libraries, strlen(libraries));
    put_part(&packet, &reply->result.verdict, sizeof reply->result.verdict);
    put_part(&packet, &reply->facts, sizeof reply->facts);
    put_part(&packet, reply->result.message.data, reply->result.message.length);
    put_scene(&packet, evidence ? evidence->scene : nullptr);
    if (evidence) {
        const Observed *observed = &evidence->observed;
        put_part(&packet, evidence, sizeof *evidence);
        put_part(&packet, observed->pixels,
                 (size_t)evidence->scene->probe_count * sizeof *observed->pixels);
        put_part(&packet, observed->answers,
                 (size_t)evidence->scene->step_count * sizeof *observed->answers);
        put_part(&packet, observed->log.data, observed->log.length);
    }
    return close_packet(packet);
}

static Text next_printable(const char **at)
{
    const Text part = next_part(at);
    Text text = {};
    text_add_printable(&text, part.data, part.length);
    return text;
}

void unpack_reply(const char *packet, Reply *reply)
{
    const char *at = packet + sizeof(size_t);
    const Text libraries = next_part(&at);
    note_libraries(libraries.data, libraries.length);
    copy_part(&at, &reply->result.verdict);
    copy_part(&at, &reply->facts);
    reply->result.message = next_printable(&at);
    Scene *scene = next_scene(&at);
    if (!scene)
        return;
    Evidence *evidence = reply->result.evidence = duplicate_part(&at);
    evidence->scene = scene;
    evidence->observed.pixels = duplicate_part(&at);
    evidence->observed.answers = duplicate_part(&at);
    evidence->observed.log = next_printable(&at);
}

void send_all(int socket, const void *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        const ssize_t count = send(socket, (const char *)bytes + sent, length - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return;
        sent += count > 0 ? (size_t)count : 0;
    }
}
