#include "suite/gl/glsl/assembly.h"

#include "suite/gl/glsl/matrices.h"
#include "suite/gl/glsl/words.h"
#include "suite/scene/needs.h"

#include <string.h>

const char *assembly_instruction(const Lookup *lookup)
{
    const unsigned takes = lookup->builtin.takes;
    return takes & TAKES_W ? "TXP" : takes & TAKES_BIAS ? "TXB" : "TEX";
}

/* Sets P to the scene's matrices times the coordinates of the unit. */
static void write_product(Text *out, const Scene *scene, const char *stage, int unit)
{
    const MatrixWords words = matrix_words(scene);
    text_add(out, "ATTRIB point = %s.texcoord[%d];\nTEMP P;\nPARAM rows[4] = {", stage, unit);
    /* Only a vertex program has an address register. */
    const bool addresses = *stage == 'v';
    /* Each stage takes some forms of a matrix whole, and the others by rows. */
    static const char *const parts[] = {".row[0], ", ".row[1..2], ", ".row[3]"};
    const bool by_rows = strstr(words.in_assembly, "matrix") && addresses == words.transposed;
    for (int i = 0; i < (by_rows ? 3 : 1); i++) {
        text_add(out, words.in_assembly, unit);
        text_add(out, "%s%s", words.assembly_form, by_rows ? parts[i] : "");
    }
    text_add(out, "};\n");
    if (words.transposed) {
        text_add(out, "MUL P, rows[0], point.x;\nMAD P, rows[1], point.y, P;\n"
                      "MAD P, rows[2], point.z, P;\nMAD P, rows[3], point.w, P;\n");
        return;
    }
    /* The position's w is 1. */
    text_add(out, "%s", addresses ? "ADDRESS one;\nARL one.x, vertex.position.w;\n" : "");
    text_add(out,
             "DP4 P.x, rows[%s], point;\nDP4 P.y, rows[1], point;\n"
             "DP4 P.z, point, rows[2];\nDP4 P.w, rows[%s], point;\n",
             addresses ? "one.x - 1" : "0", addresses ? "one.x + 2" : "3");
}

void write_vertex_program(Text *out, const Scene *scene, int unit)
{
    text_add(out, "!!ARBvp1.0\nMOV result.position, vertex.position;\n");
    if (scene->kind == SCENE_POINTS)
        write_product(out, scene, "vertex", unit);
    else
        text_add(out, "ATTRIB P = vertex.texcoord[%d];\n", unit);
    text_add(out, "MOV result.texcoord[%d], P;\nEND\n", unit);
}

static void write_lookup(Text *out, const Scene *scene, const Lookup *lookup, const char *operands,
                         int unit)
{
    text_add(out, "%s%s, texture[%d], SHADOW%s;\n", assembly_instruction(lookup), operands, unit,
             targets[lookup_target(scene, lookup)].in_assembly);
}

/* Takes P to `held` by instructions that are exact. */
static const char computation[] = "TEMP a, b, held;\nSWZ a, P, -y, x, w, -z;\n"
                                  "ABS b, a;\nCMP b, a, -b, b;\n"
                                  "MIN a, b, 0.0;\nMAX b, b, 0.0;\nSUB b, b, -a;\n"
                                  "XPD held.z, -b.wzyx, {0, 1, 0};\n"
                                  "DP3 held.x, b, {0, 1, 0, 9};\nDPH held.y, b, {-1, 0, 0, 0};\n"
                                  "SGE a.x, b, b;\nSLT a.y, b, b;\nADD a.x, a.x, -a.y;\n"
                                  "LRP held.w, a.x, b.z, 0.0;\n";

void write_fragment_program(Text *out, const Scene *scene, const Lookup *lookup, int unit,
                            const Lookup *beside, int beside_unit)
{
    text_add(out, "!!ARBfp1.0\nOPTION ARB_fragment_program_shadow;\nTEMP lit;\n");
    if (scene->route[ROUTE_MATRIX_STATE] && !takes_route(scene, LANGUAGE_VERTEX_PROGRAM))
        write_product(out, scene, "fragment", unit);
    else
        text_add(out, "ATTRIB P = fragment.texcoord[%d];\n", unit);
    if (takes_route(scene, LANGUAGE_ASSEMBLY_SWIZZLED)) {
        text_add(out, "TEMP held, other;\nMOV held, -P.wzxy;\n");
        if (beside)
            write_lookup(out, scene, beside, " other, P", beside_unit);
        /* The second writes over its own operand. */
        write_lookup(out, scene, lookup, "_SAT lit.yw, -held.zwyx", unit);
        write_lookup(out, scene, lookup, " held.xz, -held.zwyx", unit);
        text_add(out, "MOV lit.xz, held;\n%s",
                 beside ? "CMP lit, program.local[7], other, lit;\n" : "");
    } else if (takes_route(scene, LANGUAGE_ASSEMBLY_COMPUTED)) {
        text_add(out, "%s", computation);
        write_lookup(out, scene, lookup, " lit, held", unit);
    } else {
        write_lookup(out, scene, lookup, " lit, P", unit);
    }
    text_add(out, "MAD result.color, lit, %.7f, %.7f;\nEND\n", result_scale(RESULT_LEGACY) / 255.0,
             ZERO_BYTE / 255.0);
}

Source lone_fragment_source(const Scene *scene, const Caps *caps, const Lookup *lookup, int unit)
{
    Source source = {};
    Text *out = &source.shaders[STAGE_FRAGMENT];
    write_version(out, caps, scene_needs(scene), STAGE_FRAGMENT);
    text_add(out, "uniform %sShadow ", targets[lookup_target(scene, lookup)].sampler);
    write_uniform_name(out, scene, lookup->uniform);
    text_add(out,
             ";\nvoid main()\n{\n    vec4 P = gl_TexCoord[%d];\n    float bias = P.w;\n"
             "    vec4 result = %d.0 * ",
             unit, result_scale(RESULT_LEGACY));
    write_lookup_call(out, scene, lookup);
    text_add(out, ";\n");
    write_colour(out, scene->api);
    text_add(out, "}\n");
    return source;
}

Source lone_vertex_source(const Caps *caps, int unit)
{
    Source source = {};
    Text *out = &source.shaders[STAGE_VERTEX];
    write_version(out, caps, (Requirements)NO_NEEDS, STAGE_VERTEX);
    text_add(out,
             "void main()\n{\n    gl_Position = ftransform();\n    gl_FrontColor = gl_Color;\n"
             "    gl_TexCoord[%d] = gl_TextureMatrix[%d] * gl_MultiTexCoord%d;\n}\n",
             unit, unit, unit);
    return source;
}
