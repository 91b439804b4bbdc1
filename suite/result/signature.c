#include "suite/result/signature.h"

#include "suite/model/judge.h"
#include "suite/util/digest.h"
#include "suite/util/lines.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A filtered value may be rounded another way, by another processor. */
enum { NOISE_IN_BYTES = 2 };

static bool is_nearly_legal(ResultKind kind, const Legal *legal, int component, uint8_t byte)
{
    return (byte > 0 && byte_is_legal(kind, legal, component, (uint8_t)(byte - 1))) ||
           (byte < UINT8_MAX && byte_is_legal(kind, legal, component, (uint8_t)(byte + 1)));
}

static void sign_probes(Signature *signature, const Scene *scene, const Expected *expected,
                        const Observed *observed)
{
    int sum = 0, count = 0;
    for (int probe = 0; probe < scene->probe_count; probe++) {
        const Legal *legal = &expected->probes[probe];
        const ResultKind kind = probe_lookup(scene, &scene->probes[probe])->builtin.result;
        bool wrong = false, borderline = false;
        for (int i = 0; i < legal->width; i++) {
            const uint8_t byte = observed->pixels[probe][i];
            if (byte_is_legal(kind, legal, i, byte))
                continue;
            const bool too_high = decode_byte(kind, byte) > legal->value[i].high;
            signature->places = digest_integer(signature->places, 8 * probe + 2 * i + too_high);
            signature->least = count && signature->least < byte ? signature->least : byte;
            signature->most = signature->most > byte ? signature->most : byte;
            sum += byte;
            signature->mean = sum / ++count;
            wrong = true;
            borderline |= is_nearly_legal(kind, legal, i, byte);
        }
        signature->wrong += wrong;
        signature->borderline += borderline;
    }
}

void sign_results(Signature *signature, const Scene *scene, const Expected *expected,
                  const Observed *observed)
{
    signature->places = EMPTY_DIGEST;
    if (!observed->no_pixels)
        sign_probes(signature, scene, expected, observed);
    for (int step = 0, answer = 0; step < scene->step_count; step++) {
        answer += step_has_answer(&scene->steps[step]);
        if (answer_is_right(scene, expected, observed, step))
            continue;
        signature->wrong++;
        signature->places =
            digest_real(digest_integer(signature->places, -answer), observed->answers[step], 256);
    }
}

/* To the end of its line, and without what would end a field of one. */
static void add_trouble(Signature *signature, const char *text)
{
    size_t length = strlen(signature->trouble);
    for (; *text && *text != '\n' && length < MAX_TROUBLE - 1; text++)
        if (isalnum((unsigned char)*text) || strchr(" _.", *text))
            signature->trouble[length++] = *text;
    while (length && signature->trouble[length - 1] == ' ')
        length--;
    signature->trouble[length] = '\0';
}

/* A compiler's log is left out: its words and line numbers change while the bug stays. */
void sign_trouble(Signature *signature, const char *message)
{
    const char *observed = strstr(message, ", observed "), *but = strstr(message, ", but ");
    const char *culprits = strstr(message, ", even alone:");
    add_trouble(signature, but        ? but + strlen(", but ")
                           : observed ? observed + strlen(", observed ")
                                      : message);
    if (culprits)
        add_trouble(signature, culprits + strlen(", even alone:"));
}

static bool is_empty(const Signature *signature)
{
    return !*signature->trouble && !signature->wrong;
}

/* Each borderline probe that comes or goes may move the mean, and be the least or the most. */
static bool values_differ(const Signature *was, const Signature *now)
{
    const int borderline = was->borderline > now->borderline ? was->borderline : now->borderline;
    if (borderline)
        return borderline < was->wrong &&
               abs(was->mean - now->mean) >
                   NOISE_IN_BYTES + 1.0 * UINT8_MAX * borderline / was->wrong;
    return abs(was->least - now->least) > NOISE_IN_BYTES ||
           abs(was->mean - now->mean) > NOISE_IN_BYTES ||
           abs(was->most - now->most) > NOISE_IN_BYTES;
}

bool signatures_differ(const Signature *was, const Signature *now, Text *change)
{
    if (is_empty(was) || is_empty(now))
        return false;
    /* Borderline probes come and go, so the digest of the places cannot be held to. */
    const bool is_exact = !was->borderline && !now->borderline;
    SCOPED_TEXT words = {};
    if (strcasecmp(was->trouble, now->trouble) != 0)
        text_add(&words, "'%s', not '%s'", was->trouble, now->trouble);
    else if (now->wrong - now->borderline > was->wrong || was->wrong - was->borderline > now->wrong)
        text_add(&words, "%d wrong result%s, not %d", was->wrong, was->wrong == 1 ? "" : "s",
                 now->wrong);
    else if (is_exact && was->wrong && was->places != now->places)
        text_add(&words, "as many wrong results, but not these");
    else if (values_differ(was, now))
        text_add(&words, "wrong bytes of %d to %d with a mean of %d, not %d to %d and %d",
                 was->least, was->most, was->mean, now->least, now->most, now->mean);
    const bool differ = words.length;
    if (change)
        text_add(change, "%s", text_string(&words));
    return differ;
}

void write_signature(Text *out, const Signature *signature)
{
    if (*signature->trouble)
        text_add(out, ",by=%s", signature->trouble);
    if (signature->wrong)
        text_add(out, ",wrong=%d,at=%06x", signature->wrong, signature->places);
    if (signature->borderline)
        text_add(out, ",borderline=%d", signature->borderline);
    if (signature->most)
        text_add(out, ",bytes=%d/%d/%d", signature->least, signature->mean, signature->most);
}

bool read_signature_field(Signature *signature, const char *field)
{
    int numbers[3];
    if (strncasecmp(field, "by=", strlen("by=")) == 0) {
        snprintf(signature->trouble, MAX_TROUBLE, "%s", field + strlen("by="));
    } else if (read_numbers(field, "at=", 16, numbers, 1)) {
        signature->places = (uint32_t)numbers[0];
    } else if (read_numbers(field, "bytes=", 10, numbers, 3)) {
        signature->least = numbers[0];
        signature->mean = numbers[1];
        signature->most = numbers[2];
    } else {
        return read_numbers(field, "wrong=", 10, &signature->wrong, 1) ||
               read_numbers(field, "borderline=", 10, &signature->borderline, 1);
    }
    return true;
}
