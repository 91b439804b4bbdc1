#include "suite/gl/glsl/sites.h"

#include "suite/scene/validate/structure.h"

#include <string.h>

static_assert(MAX_LITERAL_PROBES - MAX_LOOKUPS >= 0, "Sites has room for every lookup");

bool takes_operand(const Scene *scene, const Lookup *lookup, Operand operand)
{
    static const unsigned flags[OPERAND_COUNT] = {[OPERAND_LOD] = TAKES_LOD,
                                                  [OPERAND_BIAS] = TAKES_BIAS,
                                                  [OPERAND_DX] = TAKES_GRADIENTS,
                                                  [OPERAND_DY] = TAKES_GRADIENTS,
                                                  [OPERAND_OFFSET] = TAKES_VARIABLE_OFFSET};
    const Target target = lookup_target(scene, lookup);
    if (operand <= OPERAND_W)
        return (int)operand < coordinate_width(&lookup->builtin, target);
    if (operand == OPERAND_REFERENCE)
        return reference_is_separate(&lookup->builtin, target);
    return lookup->builtin.takes & flags[operand];
}

bool is_literal(const Scene *scene, const Site *site, Operand operand)
{
    if (!site->literals || !takes_operand(scene, site->lookup, operand))
        return false;
    const int coordinates = targets[lookup_target(scene, site->lookup)].coordinates;
    const int first = any_route(scene->route, LITERAL_COORDINATES) ? OPERAND_X
                      : any_route(scene->route, LITERAL_REFERENCE) ? coordinates
                                                                   : OPERAND_LOD;
    return (int)operand >= first;
}

int operand_value(const Scene *scene, const Probe *probe, Operand operand, double value[4])
{
    memset(value, 0, 4 * sizeof *value);
    if (operand == OPERAND_DX || operand == OPERAND_DY) {
        memcpy(value, probe->gradient[operand - OPERAND_DX], sizeof probe->gradient[0]);
        return 4;
    }
    if (operand == OPERAND_OFFSET) {
        value[0] = probe->offset[0];
        value[1] = probe->offset[1];
        return 2;
    }
    double scalars[OPERAND_COUNT] = {[OPERAND_REFERENCE] = probe->at.reference,
                                     [OPERAND_LOD] = probe->lod,
                                     [OPERAND_BIAS] = probe->bias};
    pack_point(scene, probe_lookup(scene, probe), &probe->at, scalars);
    value[0] = scalars[operand];
    return 1;
}

static bool site_serves(const Scene *scene, const Site *site, const Probe *probe)
{
    bool serves = site->lookup == probe_lookup(scene, probe);
    for (Operand operand = 0; operand < OPERAND_COUNT && serves; operand++) {
        if (!is_literal(scene, site, operand))
            continue;
        double written[4], wanted[4];
        operand_value(scene, site->literals, operand, written);
        for (int i = operand_value(scene, probe, operand, wanted) - 1; i >= 0; i--)
            serves &= written[i] == wanted[i];
    }
    return serves;
}

int site_of(const Scene *scene, const Sites *sites, const Probe *probe)
{
    if (!any_route(scene->route, LITERAL_OPERANDS))
        return probe->lookup;
    int index = 0;
    while (index < sites->count && !site_serves(scene, &sites->sites[index], probe))
        index++;
    return index;
}

static bool is_portable(const Scene *scene, const Lookup *lookup)
{
    const Builtin *builtin = &lookup->builtin;
    const Target target = lookup_target(scene, lookup);
    return builtin_exists(builtin, scene->api, target, STAGE_VERTEX) &&
           requirements_equal(builtin_needs(builtin, target, STAGE_VERTEX),
                              builtin_needs(builtin, target, STAGE_FRAGMENT)) &&
           (!uses_implicit_derivatives(builtin, STAGE_FRAGMENT) || !lod_can_matter(scene));
}

static void add_site(const Scene *scene, Sites *sites, const Lookup *lookup, const Probe *literals)
{
    sites->sites[sites->count++] =
        (Site){lookup, literals, takes_route(scene, STAGES_BOTH) && is_portable(scene, lookup)};
}

void list_sites(const Scene *scene, Sites *sites)
{
    sites->count = 0;
    for (int i = 0; i < scene->lookup_count && !any_route(scene->route, LITERAL_OPERANDS); i++)
        add_site(scene, sites, &scene->lookups[i], nullptr);
    for (int i = 0; i < scene->probe_count && any_route(scene->route, LITERAL_OPERANDS); i++) {
        const Probe *probe = &scene->probes[i];
        if (site_of(scene, sites, probe) == sites->count)
            add_site(scene, sites, probe_lookup(scene, probe), probe);
    }
}

/* From what the probe asks and not from its place, so that it keeps its turn when others go. */
static uint32_t hash_probe(const Probe *probe)
{
    const Point *at = &probe->at;
    const Element *element = &probe->element;
    const double numbers[] = {at->coord[0],    at->coord[1],   at->coord[2],   at->layer,
                              at->reference,   at->w,          probe->lod,     probe->bias,
                              probe->world.x,  probe->world.y, probe->world.z, element->leaf,
                              element->column, element->row};
    uint32_t hash = 1;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        const float number = (float)numbers[i] + 0.0F; /* -0 becomes 0 */
        uint32_t bits = 0;
        memcpy(&bits, &number, sizeof bits);
        hash = (hash ^ bits) * 0x9E3779B1U;
        hash ^= hash >> 15;
    }
    return hash;
}

Turn turn_of(const Scene *scene, const Site *site, const Probe *probe)
{
    const uint32_t hash = hash_probe(probe);
    Turn turn = {.loop = (int)(hash % LOOP_TURNS),
                 .guest = site->portable && !probe_varies(probe) && (hash >> 8 & 1)};
    int twins[OPERAND_COUNT], count = 0;
    for (Operand operand = 0; operand < OPERAND_COUNT; operand++)
        if (takes_operand(scene, site->lookup, operand))
            twins[count++] = (int)operand + 1;
    /* A lookup that is merged into an earlier one shows only where the later has the turn. */
    const bool mostly = hash >> 10 & 7;
    if (count && mostly == any_route(scene->route, TWINS_FOLLOW))
        turn.twin = twins[(int)(hash >> 16) % count];
    return turn;
}
