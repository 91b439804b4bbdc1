/* Each formula has the value dot(y, m * x), where x and y are unit vectors, but only if the
 * functions in it are right (GLSL 4.60, 5.4.2, 5.9, 5.10 and 8.6). $m is the matrix and $T its
 * type, $C and $R count its columns and rows, $V is the type of a column, and $d is the "d" of
 * double types. $k is "const" where the matrix is, so that the compiler has to do the work. */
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

/* For the formulas that add up in `e` how far some identities are from holding. */
#define UNLESS_WRONG "number = all(lessThan(vec$R(e), vec$R(0.0625))) ? dot(y, $m * x) : 2.0;\n"

/* The same of a constant and of a matrix that is only known at run time. */
static const char folded[] =
    "$T m = $m * dot(x, x);\n"
    "$k$dmat$C a = transpose($m) * (1.0 - $m) + $dmat$C(17.0);\n"
    "$dmat$C b = transpose(m) * (1.0 - m) + $dmat$C(17.0);\n"
    "$k$T p = matrixCompMult(outerProduct($m * a[1], $m[1] * $m), -$m) / 2.0 * inverse(a);\n"
    "$T q = matrixCompMult(outerProduct(m * b[1], m[1] * m), -m) / 2.0 * inverse(b);\n"
    "$k$V v = $V(determinant(a)) * $V($m == -(-$m) && $m != $m + 1.0);\n"
    "$V e = abs((p - q) * x) + 16.0 * abs(v / determinant(b) - 1.0);\n" UNLESS_WRONG;

/* What is assigned to is also an operand. */
static const char in_place[] =
    "$dmat$R a = $dmat$R($m), square = a * a;\n"
    "$V v = $m[0], w = (a * v) * a;\n$T t = $m, u = a * $m;\n"
    "v = a * v;\nv *= a;\nt = a * t;\na *= a;\na = transpose(a);\na[1].xy = a[1].yx;\n"
    "$V e = abs(v - w) + abs((t - u) * x) + abs(a[0] - $V(vec4(1, 0, 0, 0)) * square);\n"
    "e += abs(a[1].x - square[1][1]) + abs(a[1].y - square[0][1]);\ne *= 8.0;\n" UNLESS_WRONG;

static const char aggregate[] =
    "struct Of_$T {\n    float f;\n    $T m[2];\n};\n"
    "Of_$T swapped(Of_$T s) { return Of_$T(s.f, $T[2](s.m[1], s.m[0])); }\n";
static const char aggregates[] =
    "Of_$T s = Of_$T(2.0, $T[2]($m, $m + outerProduct(y, x))), t = swapped(s);\n"
    "bool sound = s != t && s == swapped(t) && s.m != t.m && !(s.m == t.m);\n"
    "if (c >= 0)\n    s = t;\n"
    "number = sound ? dot(y, s.m[1] * x) : 2.0;\n";

static const char converted[] =
    "$kivec2 a = ivec2(256.0 * $m[0].xy), b = ivec2(-256.0 * $m[1].xy);\n"
    "$k$dmat2 corner = $dmat2(a, b) * $dmat2(true, bvec2(0.0, 0), -1) / 256.0;\n"
    "$k$T t = mat$Cx$R($m);\n"
    "number = c < 2 && r < 2 ? dot(y.xy, corner * x.xy) : dot(y, t * x);\n";

static const char initializer_lists[] =
    "$dmat4 a = $dmat4($m * dot(x, x));\n"
    "$dmat4 list[] = {a + 1.0, {a[0], {a[1].x, a[1].y, a[1].z, a[1].w}, a[2], a[3]}};\n"
    "$dmat3x2 part = {a[0].xy, {a[1].x, a[1].y}, a[2].xy};\n"
    "number = c < 3 && r < 2 ? dot(y.xy, part * column.xyz) : dot(y, $T(list[list.length() - 1]) * "
    "x);\n"
    "number += abs($m.length() - $C) + abs($m[0].length() - $R);\n";

/* `u` lies between -2 and 2, and clear of every 64th. */
#define U_AND_V "$k$V u = 4.0 * $m[1] - 1.9921875, v = $m[0] + 1.0;\n"

static const char common[] = U_AND_V
    "$k$V t = (u + 2.0) / 5.0, e = abs(abs(u) - u * sign(u)) + abs(floor(u) + fract(u) - u) +\n"
    "    abs(ceil(u) - floor(u) - 1.0) + abs(mod(u, 0.5) - 0.5 * fract(2.0 * u)) +\n"
    "    abs(mod(u, $V(2.0)) - 2.0 * fract(0.5 * u)) + abs(2.0 * min(u, v) - u - v + abs(u - v)) "
    "+\n"
    "    abs(2.0 * max(u, 0.5) - u - 0.5 - abs(u - 0.5)) + abs(max(v, u) + min(u, v) - u - v) +\n"
    "    abs(2.0 * clamp(u, 0.0, 1.0) - abs(u) + abs(u - 1.0) - 1.0) +\n"
    "    abs(2.0 * clamp(u, -v, $V(0.5)) - abs(u + v) + abs(u - 0.5) + v - 0.5) +\n"
    "    abs(mix(u, v, t) - u - (v - u) * t) + abs(4.0 * mix(u, v, 0.25) - 3.0 * u - v) +\n"
    "    abs(2.0 * step(0.25, u) - 1.0 - sign(u - 0.25)) + abs(2.0 * step(u, v) - 1.0 - sign(v - "
    "u)) +\n"
    "    abs(smoothstep(-2.0, 3.0, u) - t * t * (3.0 - 2.0 * t));\n" UNLESS_WRONG;

static const char geometric[] = U_AND_V
    "$k$V n = normalize(v), i = normalize(u - 3.0), d = $V(dot(n, i));\n"
    "$k$dvec3 p = $dvec3(u.xy, v.x), q = $dvec3(v.yx, u.x);\n"
    "$k$V e = abs(n * length(v) - v) + abs(dot(n, n) - 1.0) + abs(distance(u, v) - length(u - v)) "
    "+\n"
    "    abs(sqrt(v) * sqrt(v) - v) + abs(inversesqrt(v) * sqrt(v) - 1.0) +\n"
    "    abs(reflect(u, n) - u + 2.0 * dot(n, u) * n) + abs(faceforward(u, i, n) + faceforward(v, "
    "v, n) - u + v) +\n"
    "    abs(refract(i, n, 0.5) - 0.5 * i + (0.5 * d + sqrt(0.75 + 0.25 * d * d)) * n) +\n"
    "    dot(abs(cross(p, q) - p.yzx * q.zxy + p.zxy * q.yzx), $dvec3(1.0));\n" UNLESS_WRONG;

/* The series are good to 1/400 for these arguments. */
static const char transcendental[] =
    "$kvec$R t = 1.5 * vec$R($m[0]) - 0.75, p = vec$R($m[1]) + 0.5, s = t * t;\n"
    "$kvec$R e = abs(sin(t) - t + t * s / 6.0) + abs(cos(t) - 1.0 + s / 2.0 - s * s / 24.0) +\n"
    "    abs(tan(t) * cos(t) - sin(t)) + abs(asin(sin(t)) - t) + abs(acos(cos(p + 0.5)) - p - 0.5) "
    "+\n"
    "    abs(atan(tan(t)) - t) + abs(atan(sin(-2.0 * p), cos(2.0 * p)) + 2.0 * p) +\n"
    "    abs(degrees(t) / 57.3 - t) + abs(radians(57.3 * t) - t) +\n"
    "    abs(exp(t) - 1.0 - t - s / 2.0 - t * s / 6.0 - s * s / 24.0) + abs(log(exp(t)) - t) +\n"
    "    abs(exp2(t) - exp(0.693 * t)) + abs(0.693 * log2(p) - log(p)) +\n"
    "    abs(pow(p, t) - exp(t * log(p))) + abs(pow(p, vec$R(2.0)) - p * p);\n" UNLESS_WRONG;

/* With the other functions that GLSL 1.30 brought, and those that compare vectors. */
static const char rounding[] =
    U_AND_V "$kbvec$R below = lessThan(u, v), above = greaterThan(u, v);\n"
            "$kvec$R t = vec$R($m[0]) - 0.5;\n"
            "$k$V a = abs(trunc(u) - sign(u) * floor(abs(u))) + abs(round(u) - floor(u + 0.5)) +\n"
            "    abs(roundEven(floor(u) + 0.5) - 2.0 * floor(0.5 * u + 0.5)) + abs(mix(v, u, "
            "below) - min(u, v)) +\n"
            "    abs(sinh(t) + cosh(t) - exp(t)) + abs(tanh(t) * cosh(t) - sinh(t)) + "
            "abs(asinh(sinh(t)) - t) +\n"
            "    abs(acosh(cosh(t + 1.5)) - t - 1.5) + abs(atanh(tanh(t)) - t) +\n"
            "    $V(any(isnan(u)) || any(isinf(u)) || lessThanEqual(u, v) != not(above) ||\n"
            "        greaterThanEqual(u, v) != above || !all(notEqual(below, above)) || "
            "any(equal(u, v)));\n"
            "$V whole, part = modf(u, whole);\n"
            "$V e = a + abs(whole - trunc(u)) + abs(part + trunc(u) - u);\n" UNLESS_WRONG;

static const char packing[] =
    U_AND_V "$kvec2 a = $m[0].xy, b = 0.5 * u.xy;\n"
            "$kvec2 d = abs(unpackUnorm2x16(packUnorm2x16(a)) - a) + "
            "abs(unpackSnorm2x16(packSnorm2x16(b)) - b) +\n"
            "    abs(unpackHalf2x16(packHalf2x16(b)) - b) + abs(float(packUnorm2x16(a) >> 16) / "
            "65535.0 - a.y);\n"
            "$k$V e = d.x + d.y + abs(intBitsToFloat(floatBitsToInt(u) + (1 << 23)) - 2.0 * u) +\n"
            "    abs(uintBitsToFloat(floatBitsToUint(u) ^ 0x80000000u) + u);\n" UNLESS_WRONG;

static const char of_gpu_shader5[] =
    U_AND_V "$kvec4 a = vec4($m[0].xy, $m[1].xy), b = 1.0 - 2.0 * a;\n"
            "$kuint bits = bitfieldInsert(packUnorm4x8(a), 64u, 8, 8);\n"
            "$kvec4 d = abs(unpackUnorm4x8(bits) - vec4(a.x, 0.25, a.zw)) + "
            "abs(unpackSnorm4x8(packSnorm4x8(b)) - b) +\n"
            "    abs(float(bitfieldExtract(bits, 16, 8)) / 255.0 - a.z);\n"
            "ivec$R power;\n$V part = frexp(u, power);\n"
            "$V e = max(max(d.x, d.y), max(d.z, d.w)) + abs(fma(u, v, $m[0]) - u * v - $m[0]) +\n"
            "    abs(ldexp(part, power) - u) + abs(ldexp(u, ivec$R(-1)) - 0.5 * u) + "
            "floor(abs(part));\n" UNLESS_WRONG;

#define RAMP "vec2 ramp = float(dot(y, $m * x)) * gl_FragCoord.xy;\n"
#define SLOPE(kind)                                                                                \
    "(0.5 * dFdx" kind "(ramp.x + 3.0 * ramp.y) - dFdy" kind "(ramp.x + 2.0 * ramp.y) +\n"         \
    "    0.625 * fwidth" kind "(ramp.x - 3.0 * ramp.y))"
static const char derivatives[] = RAMP "number = " SLOPE("") ";\n";
static const char fine_derivatives[] =
    RAMP "number = 2.0 * " SLOPE("Fine") " - " SLOPE("Coarse") ";\n";

static const struct {
    const char *statements;
    const char *declarations; /* for each type */
} formulas[ROUTE_COUNT] = {FORMULA_ROUTES(CODE_ROW)};

static void expand(Text *out, const Scene *scene, const char *formula, const Leaf *leaf,
                   const char *name)
{
    for (const char *at = formula; *at; at++) {
        const bool is_blank = *at == '$';
        at += is_blank;
        if (!is_blank)
            text_add_bytes(out, at, 1);
        else if (*at == 'C' || *at == 'R')
            text_add(out, "%d", *at == 'C' ? leaf->columns : leaf->rows);
        else if (*at == 'k')
            text_add(out, "%s", takes_route(scene, VALUES_CONSTANTS) ? "const " : "");
        else if (*at == 'V')
            text_add(out, "%s", type_name(leaf->scalar, 1, leaf->rows));
        else if (*at == 'd')
            text_add(out, "%s", leaf->scalar == SCALAR_DOUBLE ? "d" : "");
        else
            text_add(out, "%s", *at == 'm' ? name : leaf_type(leaf));
    }
}

/* The numbers are whole 256ths, so rounding takes off whatever error the arithmetic may have. */
void write_formula(Text *out, const Scene *scene, const Leaf *leaf, const char *name)
{
    expand(out, scene, "$dvec$C x = $dvec$C(column);\n$dvec$R y = $dvec$R(row);\n", leaf, name);
    expand(out, scene, formulas[scene->route[ROUTE_ACCESS]].statements, leaf, name);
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
            expand(shader->out, shader->scene, declarations, leaf, "");
}
