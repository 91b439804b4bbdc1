#include "suite/describe/basis.h"

static void add_basis(Text *out, const char *label, const Basis *basis, const BasisCounts *counts,
                      const char *counted)
{
    const CertaintyInfo *certainty = &certainties[basis->certainty];
    text_add(out, "%s%s: %s", label, certainty->name, certainty->meaning);
    if (counts && counts->of[basis - bases] < counts->total)
        text_add(out, " (%d of the %d %s)", counts->of[basis - bases], counts->total, counted);
    text_add(out, ". %s: %s\n", basis->what, basis->why);
}

void describe_wrong_results_basis(Text *out, const Scene *scene, const Caps *caps,
                                  const Expected *expected, const Observed *observed)
{
    const BasisCounts counts = count_bases(scene, caps, expected, observed);
    if (counts.total)
        add_basis(out, "basis:   ", surest_basis(&counts), &counts, "wrong results");
}

void describe_case_basis(Text *out, const Case *test, const Caps *caps, bool crashed)
{
    Scene *scene = model_scene(test, caps);
    Expected expected = evaluate(scene, caps);
    add_basis(out, "basis:   ", scene_basis(scene, caps, &expected, crashed), nullptr, nullptr);
    expected_free(&expected);
    scene_free(scene);
}

void explain_bases(Text *out, const Scene *scene, const Caps *caps, const Expected *expected)
{
    const BasisCounts counts = count_bases(scene, caps, expected, nullptr);
    const Basis *of_calls = scene_basis(scene, caps, expected, false);
    text_add(out, "Basis:\n");
    for (const Basis *basis = bases; basis < bases + BASIS_COUNT; basis++)
        if (counts.of[basis - bases])
            add_basis(out, "  ", basis, &counts, "results");
        else if (basis == of_calls && basis->certainty == CERTAINTY_DISPUTED)
            add_basis(out, "  ", basis, nullptr, nullptr);
}
