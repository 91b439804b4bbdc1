#include "suite/export/legal_bytes.h"

LegalBytes find_legal_bytes(const Scene *scene, const Expected *expected, int probe, int component)
{
    const Legal *legal = &expected->probes[probe];
    const ResultKind kind = probe_lookup(scene, &scene->probes[probe])->builtin.result;
    const Range hull = range_clamp(legal_bytes(kind, legal->value[component]), 0, UINT8_MAX);
    LegalBytes bytes = {};
    for (int byte = (int)hull.low; byte <= hull.high; byte++) {
        if (!byte_is_legal(kind, legal, component, (uint8_t)byte))
            continue;
        if (!bytes.count || bytes.ranges[bytes.count - 1].high < byte - 1)
            bytes.ranges[bytes.count++].low = byte;
        bytes.ranges[bytes.count - 1].high = byte;
    }
    return bytes;
}
