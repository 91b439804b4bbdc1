#include "suite/gl/glsl/matrices.h"

#include "suite/gl/glsl/block.h"

Route matrix_route(const Scene *scene, MatrixName matrix)
{
    return scene->route[matrix == MATRIX_LIGHT ? ROUTE_LIGHT_MATRIX : ROUTE_BIAS_MATRIX];
}

bool matrices_are_state(const Scene *scene)
{
    return scene->route[ROUTE_TEXTURE_MATRIX] || scene->route[ROUTE_MATRIX_STATE] ||
           scene->route[ROUTE_MATRIX_FORM] || (scene->route[ROUTE_LANGUAGE] && has_matrices(scene));
}

MatrixWords matrix_words(const Scene *scene)
{
#define NAMES(store, place, ...) {__VA_ARGS__}
#define NAMES_OF(kind, name, condition, code, ...) [kind##_##name] = NAMES code,
    static const char *const names[ROUTE_COUNT][2] = {
        {"gl_TextureMatrix%s[0]", "state.matrix.texture[%d]"}, MATRIX_STATE_ROUTES(NAMES_OF)};
    static const struct {
        const char *in_glsl, *in_assembly;
        bool transposed;
    } forms[ROUTE_COUNT] = {{"", "", false}, MATRIX_FORM_ROUTES(CODE_ROW)};
    const Route state = scene->route[ROUTE_MATRIX_STATE], form = scene->route[ROUTE_MATRIX_FORM];
    return (MatrixWords){names[state][0], names[state][1], forms[form].in_glsl,
                         forms[form].in_assembly, forms[form].transposed};
}

static void write_state_product(Text *out, const Scene *scene, const char *point)
{
    const MatrixWords words = matrix_words(scene);
    if (takes_route(scene, MATRIX_STATE_FTRANSFORM)) {
        text_add(out, "ftransform()");
        return;
    }
    if (words.transposed)
        text_add(out, "%s * ", point);
    text_add(out, words.in_glsl, words.glsl_form);
    if (!words.transposed)
        text_add(out, " * %s", point);
}

static bool is_attribute(const Scene *scene, MatrixName matrix)
{
    return (routes[matrix_route(scene, matrix)].facts & AS_ATTRIBUTE) &&
           matrix_source(scene, matrix) == MATRIX_LOADED;
}

bool has_matrix_attribute(const Scene *scene)
{
    return is_attribute(scene, MATRIX_LIGHT) || is_attribute(scene, MATRIX_BIAS);
}

static void write_constructor(Text *out, const Step *load)
{
    const Matrix matrix =
        matrix_from_data(&load->matrix, load->transpose ? ORDER_ROW_MAJOR : ORDER_COLUMN_MAJOR);
    const MatrixData columns = matrix_data(&matrix, ORDER_COLUMN_MAJOR);
    text_add(out, "const mat4 %s = mat4(", matrix_names[load->object]);
    for (int i = 0; i < 16; i++) {
        text_add(out, "%s", i % 4 ? " " : "\n    ");
        write_float(out, columns.number[i]);
        text_add(out, "%s", i < 15 ? "," : ");\n");
    }
}

static void declare_constant(const Shader *shader, MatrixName matrix)
{
    EACH_STEP (step, shader->scene)
        if (step->kind == STEP_LOAD_MATRIX && step->object == (int)matrix)
            write_constructor(shader->out, step);
}

static void declare_uniform(const Shader *shader, MatrixName matrix)
{
    /* A uniform of two stages must have one precision. */
    const char *precision = shader->scene->route[ROUTE_STAGES] ? top_precision(shader->caps) : "";
    text_add(shader->out, "uniform %smat4 %s;\n", precision, matrix_names[matrix]);
}

void write_matrix_declarations(const Shader *shader)
{
#define DECLARER(declare, send) declare
#define DECLARER_OF(kind, name, condition, code, ...) [kind##_##name] = DECLARER code,
    static void (*const declarers[ROUTE_COUNT])(const Shader *, MatrixName) = {
        declare_uniform, LIGHT_MATRIX_ROUTES(DECLARER_OF) BIAS_MATRIX_ROUTES(DECLARER_OF)};
    const Scene *scene = shader->scene;
    for (MatrixName matrix = 0; matrix < MATRIX_COUNT && !matrices_are_state(scene); matrix++)
        if (matrix_source(scene, matrix) == MATRIX_LOADED && declarers[matrix_route(scene, matrix)])
            declarers[matrix_route(scene, matrix)](shader, matrix);
}

void write_shadow_point(const Shader *shader, const char *point, const char *attribute)
{
    const Scene *scene = shader->scene;
    if (matrices_are_state(scene)) {
        write_state_product(shader->out, scene, point);
        return;
    }
    SCOPED_TEXT product = text_of("%s", point);
    for (MatrixName matrix = 0, applied = 0; matrix < MATRIX_COUNT; matrix++) {
        if (matrix_source(scene, matrix) == MATRIX_ABSENT)
            continue;
        SCOPED_TEXT name = {}, vector = {};
        if (matrix_source(scene, matrix) == MATRIX_IN_BLOCK) {
            write_instance(&name, scene);
            write_member_path(&name, matrix_names[matrix]);
        } else {
            text_add(&name, "%s", is_attribute(scene, matrix) ? attribute : matrix_names[matrix]);
        }
        text_add(&vector, applied++ ? "(%s)" : "%s", product.data);
        text_free(&product);
        const bool vector_first = scene->vector_first[matrix];
        const bool narrows = has_scalar(&scene->block, SCALAR_DOUBLE);
        text_add(&product, narrows ? "vec4(%s * %s)" : "%s * %s",
                 (vector_first ? vector : name).data, (vector_first ? name : vector).data);
    }
    text_add(shader->out, "%s", product.data);
}
