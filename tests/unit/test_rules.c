/* One rule a case: a driver that breaks a narrow rule must fail only the cases that are about it,
 * or its other bugs drown. The model, given each known mistake, stands in for that driver. Beyond
 * the clamp of the reference that takes half a minute, so only `make test-rules` does it. */
#include "suite/model/diagnosis/diagnosis.h"
#include "tests/unit/each_case.h"
#include "tests/unit/scenes.h"

#include <regex.h>
#include <stdlib.h>

enum { CLAMP_RULES = 2, MOST_ON_THE_CLAMP = 399, MOST_NAMED = 8, PICTURE_ROWS = 4 };

/* A finding is about whatever it was shrunk to, and a round about every pair of values. */
#define ABOUT(cases) "^found\\.|^pairs\\..*round|" cases
#define OPERANDS "^builtin\\.|^stage\\.|mediump_operands"
#define FOLDED "^shape\\..*\\.operands\\."
#define CLAMP                                                                                      \
    "\\.range$|\\.upload$|^projection\\..*\\.clamp\\.|^stage\\..*\\.functions\\.|"                 \
    "\\.border\\..*(above_one|below_zero)|float_texture|reformatted|replaced_under_sampler|"       \
    "[._]format$|\\.unread\\..*(missing|colour|float|fixed)"
#define PRECISE "^compare\\..*(close|tie|range)$|highp_(member|reference)|^storage\\..*\\.type\\."
/* A story takes its routes through all that its name says, and a call through every change. */
#define STORY(told) "^route\\.[a-z0-9]+\\.(story|no_error)\\.(" told ")\\."
#define CALL "^route\\.[a-z0-9]+\\.call\\."
#define BORDER "border|^route\\..*\\.pair\\..*(parameters|recording)|" STORY("changed") "|" CALL ".*list"
#define WRAP BORDER "|wrap|npot|offset_limits|\\.edges$|under_clamp"

/* Both are regular expressions, for the cause of a mistake and for the names of the cases that may
 * fail under it. A mistake takes the first row that it matches. */
// clang-format off
static const struct {
    const char *causes, *cases;
} rules[] = {
    {"reference is not clamped", ABOUT(CLAMP)},
    {"reference is clamped", ABOUT(CLAMP "|\\.type\\.d32f(s8)?\\.(half_)?float")},
    /* A clamp shows only as a tie, and so does a depth of exactly 1. */
    {"ties go", ABOUT(CLAMP "|tie(\\.|$)|^compare\\..*(function|initial)|\\.type\\..*usual")},
    {"quantised", ABOUT(PRECISE "|^bias\\.")},
    {"sign of w", ABOUT(OPERANDS "|" FOLDED "|^projection\\.|projective$")},
    {"cube's major axis", ABOUT(OPERANDS "|\\.face\\.|point_light")},
    {"layer is truncated", ABOUT(OPERANDS "|\\.layer\\.")},
    {"layer wraps", ABOUT(FOLDED "|\\.layer\\.|\\.view\\.|" STORY("viewed"))},
    {"lod is truncated", ABOUT(OPERANDS "|^level\\.")},
    {"offset is cut", ABOUT("\\.wide$")},
    {"not seamless", ABOUT("seam")},
    {"border", ABOUT(BORDER)},
    /* A wrong bias matrix throws points beyond the map, and REPEAT makes a rectangle incomplete. */
    {"acts as REPEAT", ABOUT(WRAP "|^bias\\.|\\.(loaded|on_units)\\.|seam|\\.rect(\\.|$)")},
    {"acts as CLAMP_TO_EDGE", ABOUT(WRAP "|" OPERANDS "|" FOLDED "|rectangle_by_sampler")},
    {"t wraps", ABOUT(WRAP)},
    {"incomplete texture is sampled", ABOUT("complete|comparison_off|texture_deleted")},
    {"base level is ignored", ABOUT("level|^builtin\\.|^route\\..*\\.pair\\.|\\.unread\\.|base_above|"
        CALL "|" STORY("changed"))},
    {"max level", ABOUT("level|^builtin\\.|base_above")},
    {"(min|max) lod", ABOUT("_lod|^level\\.|^builtin\\.")},
    {"lod bias", ABOUT("_bias|^level\\.")},
    {"too fine|base level is read", ABOUT(OPERANDS "|^(shape|level|storage)\\.|level|_lod|_bias|"
        "filter|anisotropy|mipmaps|complete|texture_(deleted|replaced)|uploaded|respecified|resized|"
        "reformatted|cleared|drawn|blitted|contents|npot|\\.(into|view|pair|units|passed_in)\\.|"
        CALL "|" STORY("[a-z_]+"))},
    {"swizzle", ABOUT("swizzle")},
    {"depth texture mode", ABOUT("depth_mode|\\.result\\.|\\.vector$|\\.components\\.|\\.assembly\\.|"
        "assembly_swizzled|combiner|after_glsl_130")},
    {"view's first layer", ABOUT("\\.view(\\.|_layer)|" STORY("viewed"))},
    {"level above 0|first layer or face", ABOUT("^render\\.|\\.(cleared|rendered|beside|generated|view)\\.|"
        STORY("large|drawn|cleared"))},
    {"depth blit", ABOUT("blit")},
    {"glGenerateMipmap", ABOUT("generated|bystander\\.(draw_state|failed_condition)")},
    {"depth range|clip control|polygon offset", ABOUT("^render\\..*\\.with\\.|\\.rendered\\.|"
        STORY("drawn"))},
    {"gl_FragDepth", ABOUT("frag_depth")},

    /* No case can keep clear of these, if it has such a lookup, operand, target or step at all. */
    {"too coarse|function|result|raw depth|reference is dropped|s and t|t is flipped|unit 0", nullptr},
    {"divided by w|reference and w|z is clamped|1D lookup|layer|cube face|gather order", nullptr},
    {"dropped|bias is negated|offset", nullptr},
    {"matrix|transpose|major|array index|std430", nullptr},
    {"sampler object|stale|depth clear", nullptr},
};
// clang-format on

static regex_t compile(const char *pattern)
{
    regex_t regex;
    ck_assert_msg(regcomp(&regex, pattern, REG_EXTENDED | REG_NOSUB) == 0, "%s", pattern);
    return regex;
}

static bool matches(const regex_t *regex, const char *text)
{
    return regexec(regex, text, 0, nullptr, 0) == 0;
}

static int rule_of(const Mistake *mistake)
{
    for (int rule = 0; rule < COUNT(rules); rule++) {
        regex_t causes = compile(rules[rule].causes);
        const bool fits = matches(&causes, mistake->cause);
        regfree(&causes);
        if (fits)
            return rule;
    }
    ck_abort_msg("no row of rules[] says which cases may fail where %s", mistake->cause);
    return 0;
}

/* A case, and what the model gives for it. Of a picture, that is some rows in the middle. */
typedef struct {
    Scene *scene;
    Caps caps;
    int first, end;
    Expected right;
} Worked;

static Worked work_out(const Case *test)
{
    Worked worked = {.scene = model_scene(test, nullptr)};
    const bool picture = worked.scene->kind == SCENE_PICTURE;
    worked.caps = ideal_caps(worked.scene->api, scene_needs(worked.scene));
    worked.first = picture ? MAX_PROBES / 2 : 0;
    worked.end = picture ? worked.first + PICTURE_ROWS * GRID_SIZE : worked.scene->probe_count;
    worked.right = evaluate_some(worked.scene, &worked.caps, worked.first, worked.end);
    return worked;
}

/* Whether no result that the mistake allows for some probe is right. */
static bool fails_under(const Worked *worked, const Mistake *mistake)
{
    Scene *scene = mistaken_scene(worked->scene, mistake);
    Expected wrong = evaluate_some(scene, &worked->caps, worked->first, worked->end);
    bool fails = false;
    for (int i = worked->first; i < worked->end; i++) {
        const Legal *must = &worked->right.probes[i], *would = &wrong.probes[i];
        for (int k = 0; k < must->width && k < would->width; k++)
            fails |= would->value[k].low > must->value[k].high + 0.02 ||
                     would->value[k].high < must->value[k].low - 0.02;
    }
    expected_free(&wrong);
    scene_free(scene);
    return fails;
}

/* The cases that fail under one mistake. */
typedef struct {
    const Mistake *mistake;
    regex_t about;
    bool counted; /* the related ones too */
    int related, unrelated;
    Text first_unrelated;
} Damage;

static void add_damage(Damage *damage, const Case *test, const Worked *worked)
{
    const bool related = matches(&damage->about, test->name);
    if ((related && !damage->counted) || !fails_under(worked, damage->mistake))
        return;
    if (related)
        damage->related++;
    else if (damage->unrelated++ < MOST_NAMED)
        text_add(&damage->first_unrelated, "  %s\n", test->name);
}

static void describe_damage(Text *out, const Damage *damage)
{
    const char *cause = damage->mistake->cause;
    if (damage->unrelated)
        text_add(out, "Where %s, %d cases fail that are not about it:\n%s", cause,
                 damage->unrelated, damage->first_unrelated.data);
    if (damage->counted && (!damage->related || damage->related > MOST_ON_THE_CLAMP))
        text_add(out, "Where %s, %d cases fail.\n", cause, damage->related);
}

START_TEST(a_narrow_mistake_fails_only_the_cases_about_it)
{
    static Damage damages[MAX_MISTAKES];
    int count = 0;
    for (const Mistake *mistake = mistakes; mistake < mistakes + mistake_count; mistake++) {
        const int rule = rule_of(mistake);
        if (rules[rule].cases && (rule < CLAMP_RULES || getenv("ALL_RULES")))
            damages[count++] =
                (Damage){mistake, compile(rules[rule].cases), .counted = rule < CLAMP_RULES};
    }
    for (int i = 0; i < catalog()->count; i += sweep_step()) {
        const Case *test = &catalog()->cases[i];
        Worked worked = work_out(test);
        for (int k = 0; k < count; k++)
            add_damage(&damages[k], test, &worked);
        expected_free(&worked.right);
        scene_free(worked.scene);
    }
    Text problems = {};
    for (Damage *damage = damages; damage < damages + count; damage++) {
        describe_damage(&problems, damage);
        regfree(&damage->about);
        text_free(&damage->first_unrelated);
    }
    ck_assert_msg(!problems.length, "\n%s", text_string(&problems));
}
END_TEST

void add_rules_tests(TCase *tests)
{
    tcase_add_test(tests, a_narrow_mistake_fails_only_the_cases_about_it);
}
