#include "suite/triage/baseline/case_digest.h"

#include "suite/scene/text/text.h"
#include "suite/util/digest.h"

#include <stdlib.h>
#include <string.h>

/* Numbers count by their value, whose last digits depend on the compiler and the C library. */
static uint32_t digest_words(uint32_t digest, char *rest)
{
    for (const char *word = nullptr; (word = strsep(&rest, " \n"));) {
        char *end = nullptr;
        const double number = strtod(word, &end);
        if (*word && !*end)
            digest = digest_real(digest, number, 1e8);
        for (; *end && *word; word++)
            digest = digest_integer(digest, (unsigned char)*word);
    }
    return digest;
}

static uint32_t digest_range(uint32_t digest, Range range)
{
    return digest_real(digest_real(digest, range.low, 256), range.high, 256);
}

static uint32_t digest_legal(uint32_t digest, Scene *scene, const Caps *caps)
{
    complete_scene(scene);
    Expected expected = evaluate(scene, caps);
    for (int probe = 0; probe < scene->probe_count; probe++)
        for (int i = 0; i < expected.probes[probe].width; i++)
            digest = digest_range(digest, expected.probes[probe].value[i]);
    for (int step = 0; step < scene->step_count; step++)
        if (step_has_answer(&scene->steps[step]))
            digest = digest_range(digest, expected.answers[step]);
    expected_free(&expected);
    return digest;
}

uint32_t case_digest(const Run *run, const Case *test)
{
    const ContextFacts *facts = &run->contexts[test->params.api].facts;
    if (!facts->info.available)
        return 0;
    Scene *scene = arrange_case(test, &facts->caps);
    SCOPED_TEXT text = {};
    uint32_t digest = EMPTY_DIGEST;
    if (scene_is_supported(scene, &facts->caps, &text))
        digest = digest_legal(digest, scene, &facts->caps);
    text_free(&text);
    print_scene(&text, scene);
    digest = digest_words(digest, text.data);
    scene_free(scene);
    return digest;
}
