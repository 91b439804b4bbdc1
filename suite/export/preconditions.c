/* The model is asked about each kind of context, so no rule that depends on one is repeated here.
 */
#include "suite/export/preconditions.h"

#include "suite/model/judge.h"

#include <string.h>

static bool probe_is_no_looser(const Scene *scene, int probe, const Legal *here, const Legal *there)
{
    const ResultKind kind = probe_lookup(scene, &scene->probes[probe])->builtin.result;
    for (int i = 0; i < here->width; i++)
        for (int byte = 0; byte <= UINT8_MAX; byte++)
            if (!byte_is_legal(kind, here, i, (uint8_t)byte) &&
                (i >= there->width || byte_is_legal(kind, there, i, (uint8_t)byte)))
                return false;
    return true;
}

/* Whether all that the reproducer calls wrong is wrong on such a context too. */
static bool verdict_holds(const Reproduction *reproduction, Requirements needs, const Caps *caps)
{
    if (!requirements_within(needs, caps->present))
        return false;
    const Scene *scene = reproduction->scene;
    const Chosen *chosen = &reproduction->repro->chosen;
    const Expected *here = reproduction->expected;
    Expected there = evaluate_some(scene, caps, chosen->probes[0],
                                   chosen->count ? chosen->probes[chosen->count - 1] + 1 : 0);
    bool holds = true;
    for (const int *probe = chosen->probes; probe < chosen->probes + chosen->count; probe++)
        holds &= probe_is_no_looser(scene, *probe, &here->probes[*probe], &there.probes[*probe]);
    for (int i = 0; i < scene->step_count; i++)
        holds &=
            !step_has_answer(&scene->steps[i]) || (there.answers[i].low >= here->answers[i].low &&
                                                   there.answers[i].high <= here->answers[i].high);
    expected_free(&there);
    return holds;
}

/* The poorest context of this version that meets the requirements so far. */
static Caps caps_at(const Preconditions *required, const Caps *own, int version, bool limited_npot)
{
    SCOPED_TEXT list = text_of(limited_npot ? " " : " GL_ARB_texture_non_power_of_two ");
    for (int i = 0; i < required->extension_count; i++)
        text_add(&list, "%s ", required->extensions[i]);
    Caps caps = caps_from(own->api, version, list.data);
    if (required->fragment_bits) {
        caps.fragment_bits = required->fragment_bits;
        caps.fragment_range = required->fragment_range;
    }
    return caps;
}

static void require_extension(Preconditions *required, const char *name)
{
    for (int i = 0; i < required->extension_count; i++)
        if (strcmp(required->extensions[i], name) == 0)
            return;
    required->extensions[required->extension_count++] = name;
}

static void require_extensions(Preconditions *required, const Caps *own, Requirements needs)
{
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++)
        if (needs.has[requirement] && own->extension[requirement])
            require_extension(required, own->extension[requirement]);
    if (needs.has[REQUIRES_ARRAY_SAMPLERS] && own->version < 30)
        require_extension(required, "GL_EXT_texture_array");
}

/* The least that GLSL ES 1.00 (4.5.2) allows the type if that will do, and else what it has here.
 */
static void require_precision(Preconditions *required, const Reproduction *reproduction)
{
    const Caps *own = &reproduction->repro->caps;
    const bool highp = own->present.has[REQUIRES_FRAGMENT_HIGHP];
    Caps coarse = *own;
    coarse.fragment_bits = highp ? 16 : 10;
    coarse.fragment_range = highp ? 62 : 14;
    const Caps *enough =
        verdict_holds(reproduction, (Requirements)NO_NEEDS, &coarse) ? &coarse : own;
    required->fragment_bits = enough->fragment_bits;
    required->fragment_range = enough->fragment_range;
}

static int next_version(Api api, int version)
{
    if (version < 30)
        return 30;
    return version == 33 && !apis[api].es ? 40 : version + 1;
}

static void require_versions(Preconditions *required, const Reproduction *reproduction,
                             Requirements needs)
{
    const Caps *own = &reproduction->repro->caps;
    const bool limited = own->present.has[REQUIRES_LIMITED_NPOT];
    int *barred = required->barred;
    for (int version = least_version(own, needs); version <= (apis[own->api].es ? 32 : 46);
         version = next_version(own->api, version)) {
        const Caps caps = caps_at(required, own, version, limited);
        const bool holds = version == own->version || verdict_holds(reproduction, needs, &caps);
        if (holds && !required->oldest)
            required->oldest = version;
        if (!holds && required->oldest)
            *barred++ = version;
    }
    if (required->oldest != 20)
        return;
    const Caps other = caps_at(required, own, 20, !limited);
    if (verdict_holds(reproduction, needs, &other))
        return;
    /* A later version need not list an extension for it. */
    if (own->version >= 30)
        required->oldest = 30;
    else
        required->npot = limited ? NPOT_LIMITED : NPOT_FULL;
}

static void require_limit(Preconditions *required, Api api, const LimitQuery *query, int least)
{
    const int promised = promised_limit(api, required->oldest, query->name);
    if (least > 0 ? promised < least : least && promised > least)
        required->limits[required->limit_count++] = (RequiredLimit){query, least};
}

Preconditions find_preconditions(const Reproduction *reproduction, Requirements more,
                                 const int usage[LIMIT_COUNT])
{
    static const LimitQuery gather_below = {GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET,
                                            "GL_MIN_PROGRAM_TEXTURE_GATHER_OFFSET",
                                            .needs = NO_NEEDS};
    const Caps *own = &reproduction->repro->caps;
    Requirements needs = scene_needs(reproduction->scene);
    join_requirements(&needs, more);
    Preconditions required = {};
    require_extensions(&required, own, needs);
    if (own->api == API_ES2 &&
        (reproduction->scene->kind != SCENE_BUILD || needs.has[REQUIRES_FRAGMENT_HIGHP]))
        require_precision(&required, reproduction);
    require_versions(&required, reproduction, needs);

    for (Limit limit = 0; limit < LIMIT_COUNT; limit++)
        if (limit != LIMIT_GATHER_REACH)
            require_limit(&required, own->api, &limit_queries[limit], usage[limit]);
    const int used = usage[LIMIT_GATHER_REACH];
    const int reach = needs.has[REQUIRES_GATHER_OFFSETS] && used < 8 ? 8 : used;
    require_limit(&required, own->api, &gather_below, -reach);
    require_limit(&required, own->api, &limit_queries[LIMIT_GATHER_REACH], reach ? reach - 1 : 0);
    return required;
}
