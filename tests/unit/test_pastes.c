/* Matrices as tools print them, and the short statements for engine authors. */
#include "suite/model/sampling/operands.h"
#include "suite/scene/text/text.h"
#include "suite/util/memory.h"
#include "tests/suites.h"

#include <string.h>

static Text error;

/* The statement is on line 5. */
static bool read_matrices(const char *statement, const char *paste, Matrix *whole)
{
    Text file = {};
    text_add(
        &file,
        SCENE_HEADER
        "\napi es3\nshadow_map size 4\nlookup 0 texture\n%s%s\nprobe world vec3(1, \u22122, 3)\n",
        statement, paste);
    text_free(&error);
    Scene *scene = parse_scene("f", &file, validate_structure, &error);
    text_free(&file);
    if (!scene)
        return false;
    const Matrix light = effective_matrix(scene, MATRIX_LIGHT, scene->step_count);
    const Matrix bias = effective_matrix(scene, MATRIX_BIAS, scene->step_count);
    *whole = matrix_product(&bias, &light);
    ck_assert_double_eq(scene->probes[0].world.y, -2);
    scene_free(scene);
    return true;
}

#define REST "5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16"

/* Each is 1, -2, 3, 0.5, 5, 6 ... 16 in column order. */
static const char *const pastes[] = {
    " 1 -2 3 .5 " REST,
    "\nmat4x4((1.000000, -2.000000, 3.000000, 0.500000), (5, 6, 7, 8), (9, 10, 11, 12), (13, 14, "
    "15, 16))",
    " glm::mat4 m = glm::mat4(1.f, -2.0f, 3F, 5e-1f, " REST ");",
    " const float m[16] = {\n1, -2, 3, 0.5, /* column 0 */\n" REST " // 1 to 3\n};",
    "\narray([[ 1. , -2. ,  3. ,  5.e-01],\n [ 5., 6., 7., 8.],\n [ 9., 10., 11., 12.],\n [13., "
    "14., 15., 16.]],\n dtype=float32)",
    " row_major\n[[ 1 5 9 13]\n [-2 6 10 14]\n [3 7 11 15]\n [0.5 8 12 16]]",
    " Float32Array(16) [1, -2, 3, 0.5, " REST
    ", buffer: ArrayBuffer(64), byteLength: 64, byteOffset: 0, length: 16]",
    "\n(16) [1, -2, 3, 0.5, " REST "]",
    "\n{\"0\":1,\"1\":-2,\"2\":3,\"3\":0.5,\"4\":5,\"5\":6,\"6\":7,\"7\":8,\"8\":9,\"9\":10,\"10\":"
    "11,\"11\":12,\"12\":13,\"13\":14,\"14\":15,\"15\":16}",
    "\n(gdb) p m\n$12 = {1, -2, 3, 0.5, " REST "}",
    "\n$1 = {value = {{{x = 1, r = 1, s = 1}, {y = -2, g = -2, t = -2}, {z = 3, b = 3, p = 3}, {w "
    "= 0.5, a = 0.5, q = 0.5}}, " REST "}}",
    "\n(float[4][4]) $0 = {\n[0] = ([0] = 1, [1] = -2, [2] = 3, [3] = 0.5)\n[1] = ([0] = 5, [1] = "
    "6, [2] = 7, [3] = 8)\n"
    "[2] = ([0] = 9, [1] = 10, [2] = 11, [3] = 12)\n[3] = ([0] = 13, [1] = 14, [2] = 15, [3] = "
    "16)\n}",
    "\nm\t0x000000e4b2cff6a8 {1.00000000, -2.00000000, 3.00000000, 0.500000000, " REST
    "}\tglm::mat<4,4,float,0>",
    " transpose\nm\t\tfloat4x4 (column_major)\nm.row0\t1, 5, 9, 13\tfloat4\nm.row1\t-2, 6, 10, "
    "14\tfloat4\nm.row2\t3, 7, 11, 15\tfloat4\nm.row3\t0.5, 8, 12, 16\tfloat4",
    " column_major\nRow0: (1, -2, 3, 0.5)\n" REST,
    "\ncol 0: 1 -2 3 0.5\ncol 1: 5 6 7 8\ncol 2 9 10 11 12\ncol 3 | 13 14 15 16",
    "\n{ {M11:1 M12:-2 M13:3 M14:0.5} " REST " }",
    "\nMat4 { x_axis: Vec4(1.0, -2.0, 3.0, 0.5), " REST " }",
    "\n<Matrix 4x4 (1.0000, -2.0000, 3.0000, 0.5000)\n" REST ">",
    "\n4\u00d74 Matrix{Float64}:\n1\u00a0\u22122 3 5e\u221201\n" REST,
    "\n1 \u20132 3 0x1p-1\r\n\r\n" REST,
    " 1 5 9 13 -2 6 10 14 3 7 11 15 0.5 8 12 16 transpose",
};

START_TEST(a_paste_reads_as_its_bare_numbers)
{
    Matrix read;
    ck_assert_msg(read_matrices("load_matrix light", pastes[_i], &read), "%s", error.data);
    const MatrixData data = matrix_data(&read, ORDER_COLUMN_MAJOR);
    for (int i = 0; i < 16; i++)
        ck_assert_double_eq(data.number[i], i == 1 ? -2 : i == 3 ? 0.5 : i + 1);
}
END_TEST

static const struct {
    const char *text, *message;
} doubts[] = {
    {"load_matrix light\n1 2 3\n" REST,
     "f:7: found 15 numbers, but expected 16 in the matrix of line 5"},
    {"load_matrix light\nsize 16: 17 1 2 3 4\n" REST, "f:7: found a 17th number, 16"},
    {"load_matrix light\n1,5 2,5 3,5 4,5\n" REST, "f:7: found a 17th number"},
    {"load_matrix light\nArray 16 [1, 2, NaN, 4, " REST "]", "f:6: found 'NaN'"},
    {"load_matrix light\nArray 16 [1, 2, 3, " REST ", ...]", "f:6: found '...'"},
    {"load_matrix light\n1 - 2 3 4 " REST, "f:6: found '-'"},
    {"load_matrix light\n1 -(2) 3 4 5 " REST, "f:6: found '-(2'"},
    {"load_matrix light\n1/2 3 4 " REST, "f:6: found '/2'"},
    {"load_matrix light\n1 2 3 1\u00d710^-3 " REST, "f:6: found '^-3'"},
    {"load_matrix light\n1 \u20142 3 4 " REST, "f:6: found"},
    {"load_matrix light\n1 2.0.1 3 " REST, "f:6: found '2.0.1'"},
    {"load_matrix light tranpose\n1 2 3 4 " REST, "f:5: found 'tranpose'"},
    {"load_matrix light\ntranspose\n1 2 3 4 " REST, "f:6: found 'transpose'"},
    {"load_matrix light\nm.row0 1 2 3 4\n" REST,
     "f:6: this lists rows. On line 5, say 'row_major'"},
    {"load_matrix light\n0: 1, 1: 1, 10: 1, 11: 1, 12: 1, 13: 1, 14: 1, 15: 1, 2: 1, 3: 1, 4: 1, "
     "5: 1, 6: 1, 7: 1, 8: 1, 9: 1",
     "f:5: the indices of this matrix do not count up"},
    {"load_matrix light 1 2 3 4 " REST "\nvector_times_ligt", "f:6: found 'vector_times_ligt'"},
    {"load_matrix view 1 2 3 4 " REST, "f:5: found no 'load_matrix projection'"},
    {"remap * 0.5 0.5", "f:5: expected what the shader does"},
    {"remap * 0.5 + 0.5 / w", "f:5: expected what the shader does"},
    {"lookup 1 textureProj\nremap * 0.5 + 0.5", "f:6: found no '/ w' at the start"},
};

START_TEST(a_doubt_is_refused_with_its_line)
{
    ck_assert(!read_matrices(doubts[_i].text, "", &(Matrix){}));
    assert_contains(error.data, doubts[_i].message);
    text_free(&error);
}
END_TEST

static const struct {
    const char *text;
    Vector image; /* of (1, 1, 1, 1) */
} products[] = {
    {"remap p.xyz / p.w * 0.5 + 0.5;", {1, 1, 1, 1}},
    {"remap /w*0.25+0.5-0.125", {0.625, 0.625, 0.625, 1}},
    {"remap / w * vec3(0.5, -0.5, 1) + vec3(0.5f, 0.5f, -0.25f)", {1, 0, 0.75, 1}},
    {"remap + 2 / 4", {0.75, 0.75, 0.75, 1}},
    {"load_matrix view transpose 1 0 0 2  0 1 0 0  0 0 1 0  0 0 0 1\n"
     "load_matrix projection 2 0 0 0  0 1 0 0  0 0 1 0  0 0 0 1",
     {6, 1, 1, 1}},
};

START_TEST(short_statements_give_their_matrices)
{
    Matrix read;
    ck_assert_msg(read_matrices(products[_i].text, "", &read), "%s", error.data);
    const Vector image = matrix_apply(&read, (Vector){1, 1, 1, 1});
    ck_assert_double_eq(vector_length(vector_between(image, products[_i].image)), 0);
}
END_TEST

void add_pastes_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_paste_reads_as_its_bare_numbers, 0, COUNT(pastes));
    tcase_add_loop_test(tests, a_doubt_is_refused_with_its_line, 0, COUNT(doubts));
    tcase_add_loop_test(tests, short_statements_give_their_matrices, 0, COUNT(products));
}
