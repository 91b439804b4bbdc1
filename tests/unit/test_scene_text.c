/* The text form of scenes, and the checks of their form. */
#include "suite/catalog/catalog.h"
#include "suite/describe/engine/advice.h"
#include "suite/model/model.h"
#include "suite/scene/text/text.h"
#include "suite/scene/validate/statements.h"
#include "suite/scene/validate/structure.h"
#include "tests/unit/scenes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Text error;

static Scene *parse(const char *string)
{
    Text contents = {};
    text_add(&contents, "%s", string);
    text_free(&error);
    Scene *scene = parse_scene("f", &contents, validate_structure, &error);
    text_free(&contents);
    return scene;
}

static Text reprint(const char *string)
{
    Text printed = {};
    Scene *scene = parse(string);
    ck_assert_msg(scene, "%s in:\n%.3000s", text_string(&error), string);
    print_scene(&printed, scene);
    scene_free(scene);
    return printed;
}

static bool expects_the_same(const Scene *a, const Scene *b, const Caps *caps)
{
    Expected left = evaluate(a, caps), right = evaluate(b, caps);
    bool same = a->probe_count == b->probe_count && a->step_count == b->step_count;
    for (int i = 0; same && i < a->step_count; i++)
        same = left.answers[i].low == right.answers[i].low &&
               left.answers[i].high == right.answers[i].high;
    for (int i = 0; same && i < a->probe_count; i++) {
        same = left.probes[i].width == right.probes[i].width;
        for (int k = 0; same && k < left.probes[i].width; k++)
            same = left.probes[i].value[k].low == right.probes[i].value[k].low &&
                   left.probes[i].value[k].high == right.probes[i].value[k].high;
    }
    expected_free(&left);
    expected_free(&right);
    return same;
}

/* Components of P that the lookup does not take are not in the text. */
static void take_unread_operands(Scene *scene, const Scene *from)
{
    for (int i = 0; i < scene->probe_count; i++) {
        Probe *probe = &scene->probes[i];
        const Lookup *lookup = probe_lookup(scene, probe);
        Point *const points[] = {&probe->at, &probe->slope[0], &probe->slope[1]};
        const Point *const others[] = {&from->probes[i].at, &from->probes[i].slope[0],
                                       &from->probes[i].slope[1]};
        const int width = coordinate_width(&lookup->builtin, lookup_target(scene, lookup));
        for (int k = 0; k < COUNT(points); k++) {
            double own[4], other[4];
            pack_point(scene, lookup, points[k], own);
            pack_point(scene, lookup, others[k], other);
            for (int c = 0; c < width; c++)
                if (own[c] != other[c] && !(isnan(own[c]) && isnan(other[c])))
                    return;
            const double reference = points[k]->reference;
            *points[k] = *others[k];
            if (builtin_compares(&lookup->builtin) && reference != points[k]->reference)
                points[k]->reference = reference;
        }
        for (int c = 0; c < 6; c++)
            if (probe->gradient[c / 3][c % 3] == 0) /* of either sign */
                probe->gradient[c / 3][c % 3] = from->probes[i].gradient[c / 3][c % 3];
    }
}

START_TEST(every_case_round_trips)
{
    for (int i = 0; i < catalog()->count; i += sweep_step()) {
        const Case *test = &catalog()->cases[i];
        Scene *scene = arrange_case(test, nullptr);
        Text text = {}, again = {};
        if (!validate_structure(scene, &(Location){}, &error))
            ck_abort_msg("%s: %s", test->name, error.data);
        print_scene(&text, scene);
        Scene *read = parse(text.data);
        if (!read)
            ck_abort_msg("%s: %s", test->name, error.data);
        complete_scene(scene);
        complete_scene(read);
        print_scene(&again, read);
        const Caps caps = ideal_caps(scene->api, scene_needs(scene));
        const Requirements before = scene_needs(scene), after = scene_needs(read);
        const bool same_needs =
            !memcmp(before.has + FIRST_OPTIONAL_REQUIREMENT, after.has + FIRST_OPTIONAL_REQUIREMENT,
                    REQUIREMENT_COUNT - FIRST_OPTIONAL_REQUIREMENT);
        const char *differs = strcmp(text.data, again.data) != 0      ? "text"
                              : !same_needs                           ? "needs"
                              : !expects_the_same(scene, read, &caps) ? "results"
                                                                      : nullptr;
        if (!differs)
            take_unread_operands(scene, read);
        /* A member of Scene that the text form forgot shows in one of these. */
        if (differs || script_hash(scene, &caps) != script_hash(read, &caps))
            ck_abort_msg("%s comes back with other %s", test->name, differs ? differs : "calls");
        scene_free(scene);
        scene_free(read);
        text_free(&text);
        text_free(&again);
    }
}
END_TEST

#define HEAD SCENE_HEADER "\napi es3\n"
#define MAP "texture 0 TEXTURE_2D size 2 2\n"
#define LOOKUP "uniform 0 sampler2DShadow\nlookup 0 textureProj\n"
#define COMPARE "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\n"
#define CLEAN HEAD MAP "  depths 0.25 0.5 0.75 1\n" LOOKUP COMPARE "probe P 1.5 0.5 -0.5 2\n"

static const char *const spellings[] = {
    CLEAN,
    "\xef\xbb\xbfshadow-cts scene 1\r\napi es3\r\n\r\ntexture 0 TEXTURE_2D size 2 2\r\n"
    "depths 0.25 0.5 0.75 1\r\nuniform 0 sampler2DShadow\r\nlookup 0 textureProj\r\n"
    "set_texture 0 TEXTURE_COMPARE_MODE COMPARE_REF_TO_TEXTURE\r\nprobe P 1.5 0.5 -0.5 2",
    "# mine\nSHADOW-CTS SCENE 1\nTEXTURE\t0\t2D\tSIZE\t2 # square\nDEPTHS .25 5e-1 +0.75 1.\n"
    "UNIFORM 0 SAMPLER2DSHADOW TEXTURE 0 UNIT 0\nLOOKUP 0 TEXTUREPROJ\n"
    "set_texture 0 texture_compare_mode compare_ref_to_texture\nPROBE p 1.5 0.5 -0.5 2\nDRAW\nAPI "
    "ES3\n",
    HEAD "texture 0 GL_TEXTURE_2D size 2, 2 format GL_DEPTH_COMPONENT16\n"
         "depths = {\n 0.25f, 0.5f, // bottom\n 0.75F, 1.0f,\n};\n" LOOKUP
         "set_texture(0, GL_TEXTURE_COMPARE_MODE_EXT, GL_COMPARE_R_TO_TEXTURE_ARB);\n"
         "probe P\xc2\xa0[1.5, 0.5, -0.5, 2] lookup=0\n",
    HEAD MAP "fill 1\ndepths y 1 0.75\ndepths 0.25 0.5\n" LOOKUP COMPARE "probe P 1.5 0.5 -0.5 2\n",
};

START_TEST(any_spelling_reads_as_the_clean_file)
{
    Text printed = reprint(spellings[_i]);
    ck_assert_str_eq(printed.data, CLEAN);
    text_free(&printed);
}
END_TEST

#define BLOCK                                                                                      \
    SCENE_HEADER "\napi es3\nkind block\n" MAP                                                     \
                 "uniform 0 sampler2DShadow\nlookup 0 texture\nblock std140\n"
#define POINTS HEAD "kind points\n" MAP LOOKUP

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"", "f:1: found the end of the file, but expected 'shadow-cts scene 1'"},
    {"api es3\n", "f:1: found 'api', but expected 'shadow-cts scene 1'"},
    {"shadow-cts scene 2\n", "f:1: found '2', but expected 1, the only version"},
    {SCENE_HEADER "\n" MAP, "f:1: found no 'api'"},
    {HEAD "api es2\n", "f:3: line 2 has given 'api' already"},
    {HEAD "textur 0\n", "f:3: found 'textur', but expected a statement: api, kind"},
    {HEAD "texture 1 2d size 2\n",
     "f:3: found '1', but expected 0, the number of the next texture"},
    {HEAD "texture 0 3d\n", "f:3: found '3d', but expected the target: TEXTURE_2D, TEXTURE_1D"},
    {HEAD "texture 0 2d\n", "f:3: found the end of the line, but expected 'size'"},
    {HEAD "texture 0 2d size 2.5\n",
     "f:3: found '2.5', but expected a whole number from 1 to 16384"},
    {HEAD "texture 0 2d size 2 size 2\n",
     "f:3: found 'size', but expected the end of the line, or one of: format"},
    {HEAD "texture 0 2d size 16384\n", "f:3: it takes the scene past the limit of"},
    {HEAD "texture 0 cube size 2 4\n", "f:3: a cube's faces are square"},
    {HEAD "texture 0 2d size 2 levels 3\n", "f:3: its size allows at most 2 levels"},
    {HEAD "texture 0 2d size 2 format d24 type FLOAT\n", "f:3: OpenGL ES does not take this type"},
    {HEAD MAP "texture 1 2d size 2 view_of 0\n", "f:4: a view needs an immutable texture"},
    {HEAD MAP "depths 0 1 0\n", "f:3: found 3 depths for texture 0, but expected 4"},
    {HEAD MAP "depths 0,2 0,4\n 0,6 0,8\n",
     "f:5: found '0', but expected no more than the 4 numbers"},
    {HEAD MAP "depths 0 1\ndepths 1 0\n", "f:5: without 'fill' or 'pattern', each list"},
    {HEAD MAP "fill 1e39\n", "f:4: found '1e39', but expected a number"},
    {HEAD MAP "uniform 0 samplerCubeShadow\n", "f:4: uniform 0: texture 0 needs a sampler2DShadow"},
    {HEAD MAP "lookup 0 texture\n", "f:4: lookup 0: there is no uniform 0"},
    {HEAD MAP LOOKUP "lookup 1 shadow2D\n",
     "f:6: lookup 1: es3 has no shadow2D on a sampler2DShadow"},
    {HEAD MAP LOOKUP "lookup 1 texture_bias\nstage vertex\n",
     "f:6: lookup 1: es3 has no texture_bias on a sampler2DShadow in vertex"},
    {HEAD MAP LOOKUP "lookup 1 textureOffset offset 8 0\n",
     "f:6: lookup 1: its offset must be from -8 to 7"},
    {HEAD MAP LOOKUP "probe P 1 2 3\n",
     "f:6: found the end of the line, but expected number 4 of the 4 for P"},
    {HEAD MAP LOOKUP "probe P 1 2 3 4 5\n",
     "f:6: found '5', but expected no more than 4 numbers for P"},
    {HEAD MAP LOOKUP "probe P 1 2 3 4 lod 1\n",
     "f:6: found 'lod', but expected the end of the line, or one of: lookup, side"},
    {HEAD MAP LOOKUP "probe lookup 1\n", "f:6: there is no lookup 1 to probe"},
    {HEAD MAP LOOKUP "set_texture 0 TEXTURE_MAG_FILTER NEAR\n",
     "f:6: found 'NEAR', but expected the value: NEAREST, LINEAR"},
    {HEAD MAP LOOKUP "set_texture 0 TEXTURE_MAG_FILTER REPEAT\n",
     "f:6: set_texture: TEXTURE_MAG_FILTER does not take this value"},
    {HEAD MAP LOOKUP "set_texture 1 TEXTURE_MAG_FILTER LINEAR\n",
     "f:6: set_texture: there is no texture 1"},
    {HEAD MAP LOOKUP "set_texture 0 TEXTURE_LOD_BIAS 1\n",
     "f:6: set_texture: es3 lacks what this scene needs: desktop (in core, compat)"},
    {HEAD MAP LOOKUP "clear_depth 0 1 level 1\n", "f:6: clear_depth: texture 0 has no level 1"},
    {HEAD MAP LOOKUP "texture 1 2d size 4\nupload 0 from 1\n",
     "f:7: upload: the two textures must have one target, size"},
    {HEAD MAP LOOKUP "shape flow spiral\n", "f:6: found 'spiral', but expected one of: branch"},
    {HEAD MAP LOOKUP "shape access copy\n", "f:6: shape access: needs a scene of the kind block"},
    {HEAD MAP LOOKUP "route editing direct\n",
     "f:6: route editing: es3 lacks what this scene needs: direct_state_access"},
    {POINTS "load_matrix light\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 1\n",
     "f:11: found 15 numbers, but expected 16 in the matrix of line 7"},
    {POINTS, "there is nothing to draw: expected 'probe world X Y Z'"},
    {BLOCK "member mat4 a-b\n", "f:8: member: its name must be a letter, then"},
    {BLOCK "member mat4 m\nmember vec2 M\n", "f:9: member: there is a 'm' already"},
    {BLOCK "member struct s\n", "f:8: member: a struct needs a member"},
    {BLOCK "member mat4 s.m\n", "f:8: found 's.m', but expected a name, or STRUCT.NAME"},
    {BLOCK "member struct s[8]\nmember float s.f[8]\n", "f:7: block: it is past the limit of 48"},
    {BLOCK "member vec2 v\nprobe P 0 0 0 member v row 2\n",
     "f:9: probe: v has no column 0 with a row 2"},
    {HEAD "kind build\nprogram 0\nshader fragment main \"x\n",
     "f:5: found the end of the line, but expected a closing quote"},
};

START_TEST(a_mistake_is_named_with_its_line)
{
    ck_assert_ptr_null(parse(mistakes[_i].text));
    assert_contains(error.data, mistakes[_i].message);
    text_free(&error);
}
END_TEST

static const struct {
    const char *line;
    int times;
    const char *message;
} excesses[] = {
    {"probe P 0 0 0 1\n", MAX_PROBES + 1, "f:4102: this is past the limit of 4096 probes"},
    {COMPARE, MAX_STEPS + 1, "f:2054: this is past the limit of 2048 steps"},
    {"draw\n", 100, "past the limit of 4096 probes"},
    {"# padding padding\n", 1 << 18, "f is over the limit of 4 MB"}};

START_TEST(a_file_past_a_limit_is_refused)
{
    Text text = {};
    text_add(&text, HEAD MAP LOOKUP);
    for (int i = 0; i < excesses[_i].times; i++)
        text_add(&text, "%s", excesses[_i].line);
    ck_assert_ptr_null(parse(text.data));
    assert_contains(error.data, excesses[_i].message);
    text_free(&error);
    text_free(&text);
}
END_TEST

START_TEST(probes_that_are_left_out_see_both_outcomes)
{
    Scene *scene = parse(HEAD "texture 0 2d size 16 8\n" LOOKUP "lookup 1 textureGather\n" COMPARE
                              "set_texture 0 TEXTURE_MIN_FILTER NEAREST\n"
                              "set_texture 0 TEXTURE_MAG_FILTER NEAREST\ndraw\n"
                              "set_texture 0 TEXTURE_COMPARE_FUNC GREATER\ndraw\n");
    const Caps caps = ideal_caps(API_ES3, (Requirements)NO_NEEDS);
    int outcomes[2][2] = {{0}};
    complete_scene(scene);
    Expected expected = evaluate(scene, &caps);
    for (int i = 0; i < scene->probe_count; i++) {
        const Probe *probe = &scene->probes[i];
        const Range value = expected.probes[i].value[probe->component];
        const bool in_second_draw = i >= scene->probe_count / 2;
        ck_assert(value.low == value.high);
        ck_assert_int_eq(value.low == 1, (probe->side == SIDE_BELOW) != in_second_draw);
        outcomes[probe->lookup][value.low == 1]++;
    }
    ck_assert(outcomes[0][0] && outcomes[0][1] && outcomes[1][0] && outcomes[1][1]);
    expected_free(&expected);
    scene_free(scene);
}
END_TEST

START_TEST(quoted_text_keeps_every_character)
{
    static const char text[] = HEAD "kind build\nprogram 0 legal\n  shader fragment declarations "
                                    "\"#if 1\\n \\#endif // \\\"A\\\", \\\\\"\nbuild 0\n";
    Text printed = reprint(text);
    Scene *scene = parse(text);
    ck_assert_str_eq(printed.data, text);
    ck_assert_str_eq(scene->snippets[0].part[STAGE_FRAGMENT].declarations,
                     "#if 1\n #endif // \"A\", \\");
    scene_free(scene);
    text_free(&printed);
}
END_TEST

/* The catalog's pictures are named for what their matrices do. */
START_TEST(the_warnings_fit_the_pictures_of_the_catalog)
{
    static const struct {
        const char *golden, *warning;
    } fits[] = {{".right", ""},
                {".transposed", "The bias matrix looks transposed"},
                {".none", "The bias looks missing"}};
    int seen[COUNT(fits)] = {};
    for (int i = 0; i < catalog()->count; i++) {
        Scene *scene = arrange_case(&catalog()->cases[i], nullptr);
        for (int k = 0; k < COUNT(fits); k++) {
            Advice advice;
            if (!strstr(scene->picture.golden, fits[k].golden))
                continue;
            ck_assert(advise(&advice, &(Outline){.scene = scene}, &error));
            const char *warnings = text_string(&advice.warnings);
            if (!strstr(warnings, fits[k].warning) || (!k && *warnings))
                ck_abort_msg("%s: '%s'", catalog()->cases[i].name, warnings);
            seen[k]++;
            advice_free(&advice);
        }
        scene_free(scene);
    }
    ck_assert(seen[0] && seen[1] && seen[2]);
}
END_TEST

void add_scene_text_tests(TCase *tests)
{
    tcase_add_test(tests, every_case_round_trips);
    tcase_add_loop_test(tests, any_spelling_reads_as_the_clean_file, 0, COUNT(spellings));
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_line, 0, COUNT(mistakes));
    tcase_add_loop_test(tests, a_file_past_a_limit_is_refused, 0, COUNT(excesses));
    tcase_add_test(tests, probes_that_are_left_out_see_both_outcomes);
    tcase_add_test(tests, quoted_text_keeps_every_character);
    tcase_add_test(tests, the_warnings_fit_the_pictures_of_the_catalog);
}
