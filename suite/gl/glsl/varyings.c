#include "suite/gl/glsl/varyings.h"

/* The texts go by VaryingUse. In each, @ is the keyword and $ the word. */
typedef const char *const Shape[3];

#define AMONG_DECOYS(name) name "[0] = " name "[2] = $ + 1.375;\n" name "[1] = $;\n"
#define TWO_COORDINATES "gl_TexCoord[0] = $ + 1.375;\ngl_TexCoord[1] = $;\n"

static Shape in_array = {"@ vec4 v_points[3];\n", AMONG_DECOYS("v_points"), "v_points[1]"};
static Shape in_hidden_element = {"@ vec4 v_points[3];\n", AMONG_DECOYS("v_points"),
                                  "v_points[int(zero == 0)]"};
/* A linker that packs these has to cut one of them in two. */
static Shape in_parts = {"@ vec3 v_one;\n@ vec3 v_two;\n", "v_one = $.wzx;\nv_two = $.yxw;\n",
                         ("(vec4(v_one.z, v_two.x, v_one.yx) +\n"
                          "    0.5 * vec4(v_two.y - v_one.z, 0.0, 0.0, v_two.z - v_one.x))")};
static Shape in_matrix = {"@ mat3x2 v_points;\n", "v_points = mat3x2($.wx, $.xy + 1.375, $.yz);\n",
                          "vec4(v_points[0].y, v_points[2], v_points[0].x)"};
static Shape in_struct = {("struct Point {\n    float y;\n    vec2 decoy;\n    vec3 wzx;\n};\n"
                           "@ Point v_point;\n"),
                          "v_point = Point($.y, $.zw + 1.375, $.wzx);\n",
                          "vec4(v_point.wzx.z, v_point.y, v_point.wzx.yx)"};
static Shape in_block = {"@ Point {\n    vec2 wx;\n    float yz[2];\n} @_point$;\n",
                         "@_point.wx = $.wx;\n@_point.yz = float[2]($.y, $.z);\n",
                         "vec4(@_point$.wx.y, @_point$.yz[0], @_point$.yz[1], @_point$.wx.x)"};
static Shape in_components = {"layout(location = 13, component = 1) @ vec2 v_wx$;\n"
                              "layout(location = 13, component = 3) @ float v_y$;\n"
                              "layout(location = 13) @ float v_z$;\n",
                              "v_wx = $.wx;\nv_y = $.y;\nv_z = $.z;\n",
                              "vec4(v_wx$.y, v_y$, v_z$, v_wx$.x)"};
/* With one sample and a w of 1, all these give the value at the centre (GLSL 4.60, 4.5 and 8.14.2).
 */
static Shape qualified = {"noperspective @ vec2 v_xz;\ncentroid @ vec2 v_yw;\n",
                          "v_xz = $.xz;\nv_yw = $.yw;\n", "vec4(v_xz, v_yw).xzyw"};
static Shape interpolated = {
    "@ vec4 v_point;\n", "v_point = $;\n",
    ("vec4(interpolateAtCentroid(v_point).x, interpolateAtSample(v_point, 0).y,\n"
     "    interpolateAtOffset(v_point, vec2(0.0)).zw)")};
static Shape in_tex_coord = {"", TWO_COORDINATES, "gl_TexCoord[1]"};
static Shape in_hidden_tex_coord = {"@ vec4 gl_TexCoord[2];\n", TWO_COORDINATES,
                                    "gl_TexCoord[int(zero == 0)]"};

void write_shaped_varying(Text *out, const Scene *scene, VaryingUse use, const char *keyword,
                          const char *word)
{
    static const char *const *const shapes[ROUTE_COUNT] = {VARYINGS_ROUTES(CODE_ITEM)};
    for (const char *at = shapes[scene->route[ROUTE_VARYINGS]][use]; *at; at++) {
        if (*at == '@' || *at == '$')
            text_add(out, "%s", *at == '@' ? keyword : word);
        else
            text_add_bytes(out, at, 1);
    }
}
