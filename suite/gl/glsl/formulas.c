/* Each formula has the value dot(y, m * x), where x and y are unit vectors, but only if the
 * functions in it are right (GLSL 4.60, 5.4.2, 5.9, 5.10 and 8.6). $m is the matrix and $T its
 * type, $C and $R count its columns and rows, and $d is the "d" of double types. */
#include "suite/gl/glsl/formulas.h"

static const char transposed[] = "number = dot(x, transpose($m) * y);\n";

static const char outer_product[] = "$T t = outerProduct($m * x, x);\n"
                                    "number = dot(y, t * x + t * $dvec$C(1.0)) / 2.0;\n";

static const char component_product[] =
    "number = dot($dvec$R(0.5), matrixCompMult($m, outerProduct(2.0 * y, x)) * $dvec$C(1.0));\n";

/* The diagonal keeps `a` far from singular, and the factor makes a wrong cofactor show. */
static const char inverted[] = "$dmat$R a = $dmat$R($m) + $dmat$R(5.0);\n"
                               "$dvec$R v = $m * x;\n"
                               "number = dot(y, v + 16.0 * (a * (inverse(a) * v) - v));\n";

/* Each leading part of `dense` has the determinant 1, and I + outerProduct(u, y) has 1 + dot(u, y).
 */
static const char determinant[] =
    "mat4 dense = mat4(1, 2, -1, 1, 1, 3, 1, -1, -1, 1, 8, -4, 2, 3, -3, 8);\n"
    "number = determinant($dmat$R(dense) * ($dmat$R(1.0) + outerProduct($m * x - y, y)));\n";

/* Times a matrix of each width. Each of the constant vectors has a dot product of 1 with `w`. */
static const char products[] = "$dvec4 w = $dvec4(1, 2, -1, 3);\n"
                               "number = dot(y, ($m * outerProduct(x, w.xy)) * $dvec2(-1, 1) +\n"
                               "    ($m * outerProduct(x, w.xyz)) * $dvec3(2, 1, 3) -\n"
                               "    ($m * outerProduct(x, w)) * $dvec4(2, -1, 2, 1));\n";

static const char arithmetic[] = "$T t = -($m + 3.0 * $m) / 2.0;\n"
                                 "t = 1.0 - t * 2.0 - $m;\n"
                                 "t += $m;\nt -= 0.5;\nt *= 0.25;\nt++;\n"
                                 "t = matrixCompMult(t / (1.0 + $m), $m + 1.0);\n"
                                 "t = 3.0 / (1.5 / t);\n"
                                 "--t;\nt /= 8.0;\nt *= $dmat$C(4.0);\n"
                                 "number = dot(y, (t - 0.625) * x);\n";

static const char compared[] =
    "$T same = $m * dot(x, x), other = $m + outerProduct(y, x);\n"
    "bool sound = $m == same && $m != other && !($m != same) && !($m == other);\n"
    "number = sound ? dot(y, $m * x) : 2.0;\n";

/* What a matrix grows by is the identity's. */
static const char resized[] =
    "mat4 big = mat4($m);\n"
    "number = dot(y, $T(big) * x) + dot(vec4(1.0), big * vec4(1.0)) -\n"
    "    dot($dvec$R(1.0), $m * $dvec$C(1.0)) - 4.0 + min($C.0, $R.0);\n"
    "number += c < 2 && r < 2 ? dot(y.xy, $dmat2($m) * x.xy) - dot(row, big * column) : 0.0;\n";

/* From vectors that run over the ends of the columns. */
static const char constructed[] =
    "$dmat4 a = $dmat4($m);\n"
    "$dmat4 b = $dmat4(a[0].xyz, $dvec2(a[0].w, a[1].x), a[1].yzw, a[2].x,\n"
    "    $dvec4(a[2].yzw, a[3].x), a[3].yzw);\n"
    "$dvec4 v = $dvec4($dmat2(b));\n"
    "number = c < 2 && r < 2 ? dot(y.xy, $dmat2(v.x, v.yzw) * x.xy) : dot(y, $T(b) * x);\n";

static const char assigned[] = "int i = c < $C ? c : 0, j = r < $R ? r : 0;\n"
                               "$T t = $m + 2.0;\n"
                               "t[i] = $m[i] + 1.0;\nt[i][j] -= 1.0;\n"
                               "number = dot(y, t * x);\n";

static const char local_array[] = "$T list[3];\n"
                                  "list[0] = list[1] = list[2] = $m + 1.0;\n"
                                  "list[zero + 1] = zero == 0 ? $m : list[0];\n"
                                  "number = dot(y, list[int(zero == 0)] * x);\n";

static const char exchange[] =
    "$T exchange(inout $T a, out $T b)\n{\n    b = a;\n    a = 1.0 - a;\n    return 2.0 * a;\n}\n";
static const char exchanged[] = "$T a = $m, b = $T(2.0);\n"
                                "$T t = exchange(a, b);\n"
                                "number = dot(y, (b + t - 2.0 * a) * x);\n";

static const char shared_pair[] = "shared $T shared_$T[2];\n";
static const char through_shared[] = "shared_$T[zero + 1] = $m;\nshared_$T[zero] = $m + 1.0;\n"
                                     "memoryBarrierShared();\nbarrier();\n"
                                     "number = dot(y, shared_$T[1] * x);\n";

static const struct {
    const char *statements;
    const char *declarations; /* for each type */
} formulas[ROUTE_COUNT] = {FORMULA_ROUTES(CODE_ROW)};

static void expand(Text *out, const char *formula, const Leaf *leaf, const char *name)
{
    for (const char *at = formula; *at; at++) {
        const bool is_blank = *at == '$';
        at += is_blank;
        if (!is_blank)
            text_add_bytes(out, at, 1);
        else if (*at == 'C' || *at == 'R')
            text_add(out, "%d", *at == 'C' ? leaf->columns : leaf->rows);
        else if (*at == 'd')
            text_add(out, "%s", leaf->scalar == SCALAR_DOUBLE ? "d" : "");
        else
            text_add(out, "%s", *at == 'm' ? name : leaf_type(leaf));
    }
}

/* The numbers are whole 256ths, so rounding takes off whatever error the arithmetic may have. */
void write_formula(Text *out, const Scene *scene, const Leaf *leaf, const char *name)
{
    expand(out, "$dvec$C x = $dvec$C(column);\n$dvec$R y = $dvec$R(row);\n", leaf, name);
    expand(out, formulas[scene->route[ROUTE_ACCESS]].statements, leaf, name);
    text_add(out, "number = floor(%d.0 * number + 0.5) / %d.0;\n", COARSE_STEPS, COARSE_STEPS);
}

void write_formula_declarations(const Shader *shader)
{
    const char *declarations = formulas[shader->scene->route[ROUTE_ACCESS]].declarations;
    if (!declarations)
        return;
    Layout layout;
    lay_out(&shader->scene->block, &layout);
    for (const Leaf *leaf = layout.leaves; leaf < layout.leaves + layout.leaf_count; leaf++)
        if (is_first_matrix_of_type(&layout, leaf))
            expand(shader->out, declarations, leaf, "");
}
