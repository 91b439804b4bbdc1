#include "suite/model/basis/basis.h"

#include "suite/model/basis/demands.h"

const CertaintyInfo certainties[CERTAINTY_COUNT] = {
    [CERTAINTY_MUSTPASS] = {"mustpass", "the Khronos suite demands the same"},
    [CERTAINTY_SPECIFIED] = {"specified", "only the text is known to demand it"},
    [CERTAINTY_DISPUTED] = {"disputed", "the text is disputed"},
};

#define MUSTPASS CERTAINTY_MUSTPASS
#define SPECIFIED CERTAINTY_SPECIFIED
#define DISPUTED CERTAINTY_DISPUTED

/* A demand rests on the first row that covers it. `make renew-docs` prints the manual's table. */
// clang-format off
const Basis bases[BASIS_COUNT] = {
    {DISPUTED, spreads_by_depth_mode, "DEPTH_TEXTURE_MODE on a comparison, from OpenGL 4.2 on",
     "OpenGL 2.1 (3.8.14) and 4.6 compatibility (8.23.1) apply it, but 11.1.3.5 there returns the result alone"},
    {DISPUTED, generates_with_stencil, "glGenerateMipmap on depth with stencil",
     "OpenGL 4.6 (8.14.4) names no error, but piglit's genmipmap-errors demands one"},
    {DISPUTED, updates_a_named_cube, "A cube face in glTextureSubImage2DEXT",
     "EXT_direct_state_access means its target to choose the face, but has an error for a target that is not the texture's"},
    {DISPUTED, orders_any_member_early, "A major order on a member that is no matrix, before GLSL 4.40",
     "GLSL 4.30 (4.4) lets any member have one, but only 4.40 (4.4.5) says what it does there"},

    {SPECIFIED, is_incomplete, "Incomplete textures",
     "KHR-GL46.incomplete_texture_access has only one without images, under NEVER"},
    {SPECIFIED, is_tie, "Ties, also those that the clamp of the reference makes",
     "0, 1 and short binary fractions are exact (OpenGL 4.6, 2.3.5.1), but Khronos lets every tie go either way"},
    {SPECIFIED, has_polygon_offset, "The size of a polygon offset",
     "The must-pass list leaves out factor_1_slope and result_depth_clamp"},
    {SPECIFIED, has_generated_mipmaps, "Generated mipmaps",
     "OpenGL 4.6 (8.14.4) derives them from the base level by some filter"},
    {SPECIFIED, has_cube_gradients, "textureGrad on cubes",
     "The must-pass list leaves out texturegrad.samplercubeshadow"},
    {SPECIFIED, has_array_in_vertex_shader, "texture on a shadow array in a vertex shader",
     "The must-pass list leaves out texture.sampler2darrayshadow_vertex"},
    {SPECIFIED, has_mapped_depth, "gl_FragDepth and the depth range, in a shadow map",
     "OpenGL 4.6 (13.8.1 and 15.2.3) gives the depth that is stored"},
    {SPECIFIED, gathers_a_corner, "A gather at a cube's corner",
     "Three equal texels decide the fourth (OpenGL 4.6, 8.13.1), but the must-pass list has only no_corners"},
    {SPECIFIED, must_not_build, "Shaders that must not build",
     "Khronos tries only some missing overloads, and a bias outside fragment shaders"},

    {MUSTPASS, is_tested_comparison, "OpenGL ES 3: functions, filters and formats under texture",
     "dEQP-GLES3.functional.texture.shadow"},
    {MUSTPASS, is_tested_overload, "OpenGL ES 3: the overloads, in fragment and vertex shaders",
     "dEQP-GLES3.functional.shaders.texture_functions"},
    {MUSTPASS, is_tested_border, "OpenGL ES 3: the border of a 2D texture",
     "dEQP-GLES31.functional.texture.border_clamp.depth_compare_mode"},
    {MUSTPASS, is_tested_es_gather, "OpenGL ES 3: gathers",
     "dEQP-GLES31.functional.texture.gather"},
    {MUSTPASS, is_tested_query, "OpenGL ES 3: queries of the compare mode and function",
     "dEQP-GLES3.functional.state_query.texture and .sampler"},
    {MUSTPASS, is_tested_core_gather, "Core: gathers on 2D textures and arrays",
     "KHR-GL46.texture_gather and .gpu_shader5"},
    {MUSTPASS, is_tested_cube_array, "texture on a cube array",
     "texture_cube_map_array.sampling in KHR-GL46 and KHR-GLES32.core"},
    {MUSTPASS, is_tested_shadow_lod, "The overloads of EXT_texture_shadow_lod",
     "ext_texture_shadow_lod in KHR-GL46 and KHR-GLES32.core"},
    {MUSTPASS, is_tested_uniform_block, "The layout of a uniform block without structs",
     "dEQP-GLES3.functional.ubo and KHR-GL46.shaders.uniform_block"},
    {MUSTPASS, is_tested_storage_block, "OpenGL ES 3: the layout of a storage block without structs",
     "dEQP-GLES31.functional.ssbo.layout"},
    {MUSTPASS, is_tested_transpose, "OpenGL ES 2.0: the error for a transposed matrix",
     "dEQP-GLES2.functional.negative_api.shader.uniform_matrixfv_invalid_transpose"},

    {SPECIFIED, is_on_compat, "The compatibility profile",
     "KHR-GL42-COMPAT only builds shadow lookups"},
    {SPECIFIED, uses_shadow_samplers_extension, "OpenGL ES 2.0 with EXT_shadow_samplers",
     "Khronos has no test of the extension"},
    {SPECIFIED, is_anything, "Anything else",
     "No test of it was found in the open must-pass lists"},
};
// clang-format on

/* What to count, and the counts. */
typedef struct {
    const Expected *expected;
    const Observed *observed; /* or null */
    bool acceptance;          /* of calls and shaders, and not results */
    Certainty least_sure;
    BasisCounts counts;
} Census;

static const Basis *find_basis(const Census *census, const Demand *demand)
{
    const Basis *basis = bases;
    while (basis->certainty > census->least_sure || !basis->covers(demand))
        basis++;
    return basis;
}

static void count_basis(Census *census, const Basis *basis)
{
    census->counts.of[basis - bases]++;
    census->counts.total++;
}

/* A wrong probe is as sure as its surest wrong component; one that is to be right in all of them
 * is as sure as the least sure. */
static void count_probe(Census *census, Demand *demand, int probe)
{
    const Legal *legal = &census->expected->probes[probe];
    const Observed *observed = census->observed;
    const Basis *chosen = census->acceptance ? find_basis(census, demand) : nullptr;
    for (int i = 0; i < legal->width && !census->acceptance; i++) {
        if (observed &&
            byte_is_legal(demand->lookup->builtin.result, legal, i, observed->pixels[probe][i]))
            continue;
        demand->component = i;
        const Basis *basis = find_basis(census, demand);
        if (!chosen || (observed ? basis->certainty < chosen->certainty
                                 : basis->certainty > chosen->certainty))
            chosen = basis;
    }
    if (chosen)
        count_basis(census, chosen);
}

static void count_draw(Census *census, const State *state, Demand demand)
{
    const Draw draw = prepare_draw(state, (int)(demand.step - demand.scene->steps));
    for (int i = demand.step->first; i < demand.step->first + demand.step->count; i++) {
        demand.probe = &demand.scene->probes[i];
        demand.lookup = probe_lookup(demand.scene, demand.probe);
        demand.binding = &draw.bindings[demand.lookup->uniform];
        demand.trace = &census->expected->traces[i];
        count_probe(census, &demand, i);
    }
}

static bool keeps_it_simple(const Step *step)
{
    return !step->checks_error &&
           (step->kind == STEP_SET_TEXTURE || step->kind == STEP_SET_SAMPLER ||
            step->kind == STEP_NOTHING || step_kinds[step->kind].role == ANSWERS);
}

static BasisCounts take_census(const Scene *scene, const Caps *caps, Census census)
{
    Demand demand = {scene, caps, .simple = true,
                     .component = census.acceptance ? NO_COMPONENT : 0};
    for (RouteKind kind = 0; kind < ROUTE_KIND_COUNT; kind++)
        demand.simple &= !scene->route[kind];
    State state;
    state_start(&state, scene, caps);
    for (int i = 0; i < scene->step_count; i++) {
        demand.step = &scene->steps[i];
        if (step_has_answer(demand.step) &&
            !(census.observed && answer_is_right(scene, census.expected, census.observed, i)))
            count_basis(&census, find_basis(&census, &demand));
        if (demand.step->kind == STEP_DRAW)
            count_draw(&census, &state, demand);
        demand.simple &= keeps_it_simple(demand.step);
        /* No condition asks what a texture holds, and drawing it again is the dear part. */
        if (demand.step->kind != STEP_DRAW_DEPTH)
            apply_step(&state, demand.step);
    }
    state_end(&state);
    return census.counts;
}

BasisCounts count_bases(const Scene *scene, const Caps *caps, const Expected *expected,
                        const Observed *observed)
{
    return take_census(scene, caps, (Census){expected, observed, .least_sure = DISPUTED});
}

const Basis *surest_basis(const BasisCounts *counts)
{
    const Basis *surest = nullptr;
    for (const Basis *basis = bases; basis < bases + BASIS_COUNT; basis++)
        if (counts->of[basis - bases] && (!surest || basis->certainty < surest->certainty))
            surest = basis;
    return surest;
}

const Basis *scene_basis(const Scene *scene, const Caps *caps, const Expected *expected,
                         bool crashed)
{
    const Census census = {expected, .acceptance = true,
                           .least_sure = crashed ? SPECIFIED : DISPUTED};
    const BasisCounts counts = take_census(scene, caps, census);
    const Basis *least_sure = nullptr;
    for (const Basis *basis = bases; basis < bases + BASIS_COUNT; basis++)
        if (counts.of[basis - bases] && (!least_sure || basis->certainty > least_sure->certainty))
            least_sure = basis;
    return least_sure ? least_sure : &bases[BASIS_COUNT - 1];
}
