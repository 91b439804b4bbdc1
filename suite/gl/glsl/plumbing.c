#include "suite/gl/glsl/plumbing.h"

// clang-format off
static const Plumbing vertex = {
    "", "v_", "", "", "    gl_Position = vec4(a_position, 0.0, 1.0);\n", "",
    "a_P", "gl_Position = P;\nv_P = result;"};
static const Plumbing tess_control = {
    "layout(vertices = 3) out;\n", "tc_", "[gl_InvocationID]", "[gl_InvocationID]",
    "    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
    "    gl_TessLevelInner[0] = 1.0;\n    gl_TessLevelOuter[0] = 1.0;\n"
    "    gl_TessLevelOuter[1] = 1.0;\n    gl_TessLevelOuter[2] = 1.0;\n", "",
    "gl_in[0].gl_Position", "gl_out[gl_InvocationID].gl_Position = result;"};
static const Plumbing tess_evaluation = {
    "layout(triangles) in;\n", "te_", "[0]", "",
    "    gl_Position = gl_TessCoord.x * gl_in[0].gl_Position +\n"
    "        gl_TessCoord.y * gl_in[1].gl_Position +\n"
    "        gl_TessCoord.z * gl_in[2].gl_Position;\n", "",
    "gl_in[0].gl_Position", "gl_Position = P;\nv_P = result;"};
static const Plumbing geometry = {
    "layout(triangles) in;\nlayout(triangle_strip, max_vertices = 3) out;\n", "g_", "[0]", "",
    "    for (int i = 0; i < 3; i++) {\n    gl_Position = gl_in[i].gl_Position;\n",
    "    EmitVertex();\n    }\n",
    "gl_in[0].gl_Position", "gl_Position = P;\nv_P = result;\nEmitVertex();"};
static const Plumbing fragment = {"", "", "", "", "", "", "v_P", ""};
static const Plumbing compute = {
    "layout(local_size_x = 1) in;\n", "", "", "", "", "", "vec4(gl_GlobalInvocationID, 1.0)", ""};
// clang-format on

#define PLUMBING_OF(stage, name, title, needs, basic, units, place, text) &(text),
const Plumbing *const plumbing[STAGE_COUNT] = {STAGES(PLUMBING_OF)};
