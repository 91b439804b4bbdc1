/* The light and bias matrices, by whichever route they come. */
#include "suite/gl/glsl_parts.h"

static const struct {
    Way constructor, attribute;
} routes[MATRIX_COUNT] = {
    [MATRIX_LIGHT] = {LIGHT_MATRIX_CONSTRUCTOR, LIGHT_MATRIX_ATTRIBUTE},
    [MATRIX_BIAS] = {BIAS_MATRIX_CONSTRUCTOR, BIAS_MATRIX_ATTRIBUTE},
};

static bool is_attribute(const Scene *scene, MatrixName matrix)
{
    return takes_way(scene, routes[matrix].attribute) &&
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

void write_matrix_declarations(const Shader *shader)
{
    const Scene *scene = shader->scene;
    /* A uniform of two stages must have one precision. */
    const char *precision = scene->way[HOW_STAGES] ? top_precision(shader->caps) : "";
    for (MatrixName matrix = 0; matrix < MATRIX_COUNT; matrix++) {
        if (scene->way[HOW_TEXTURE_MATRIX] || matrix_source(scene, matrix) != MATRIX_LOADED ||
            is_attribute(scene, matrix))
            continue;
        if (!takes_way(scene, routes[matrix].constructor)) {
            text_add(shader->out, "uniform %smat4 %s;\n", precision, matrix_names[matrix]);
            continue;
        }
        EACH_STEP (step, scene)
            if (step->kind == STEP_LOAD_MATRIX && step->object == (int)matrix)
                write_constructor(shader->out, step);
    }
}

void write_shadow_point(const Shader *shader, const char *point, const char *attribute)
{
    const Scene *scene = shader->scene;
    if (scene->way[HOW_TEXTURE_MATRIX]) {
        text_add(shader->out, "gl_TextureMatrix[0] * %s", point);
        return;
    }
    Text product = {0};
    text_add(&product, "%s", point);
    for (MatrixName matrix = 0, applied = 0; matrix < MATRIX_COUNT; matrix++) {
        if (matrix_source(scene, matrix) == MATRIX_ABSENT)
            continue;
        Text name = {0}, vector = {0};
        if (matrix_source(scene, matrix) == MATRIX_IN_BLOCK) {
            write_instance(&name, scene);
            write_member_path(&name, matrix_names[matrix]);
        } else {
            text_add(&name, "%s", is_attribute(scene, matrix) ? attribute : matrix_names[matrix]);
        }
        text_add(&vector, applied++ ? "(%s)" : "%s", product.data);
        text_free(&product);
        const bool vector_first = scene->vector_first[matrix];
        text_add(&product, "%s * %s", (vector_first ? vector : name).data,
                 (vector_first ? name : vector).data);
        text_free(&name);
        text_free(&vector);
    }
    text_add(shader->out, "%s", product.data);
    text_free(&product);
}
