#include "suite/scene/chosen.h"

Chosen choose_among(const bool *marked, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += marked[i];
    Chosen chosen = {};
    for (int i = 0, seen = 0; i < count && chosen.count < MAX_CHOSEN; i++) {
        /* Even and odd places take turns, as do the two probes that straddle a depth. */
        const int due = chosen.count * total / MAX_CHOSEN / 2 * 2 + chosen.count % 2;
        if (marked[i] && (seen++ >= due || total <= MAX_CHOSEN))
            chosen.probes[chosen.count++] = i;
    }
    return chosen;
}
