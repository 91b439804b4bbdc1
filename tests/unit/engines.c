#include "tests/unit/engines.h"

#include "suite/fuzz/generate/random.h"
#include "suite/util/matrix.h"

#include <math.h>

enum { MOST_POINTS = 6 };
typedef enum { AS_PRODUCT, AS_LIGHT_AND_BIAS, AS_FACTORS, LAYOUT_COUNT } Uniforms;

typedef struct {
    Random random;
    bool is_spot, zero_to_one, reversed, flips, has_pass, divides;
    Uniforms uniforms;
    int size, across, tile[2], point_count;
    double radius, distance, shift;
    Vector eye, centre, points[MOST_POINTS];
    Matrix projection, view, bias;
    Matrix light, drawn; /* of the lookup and of the depth pass */
} Engine;

static double from(Engine *engine, double low, double high)
{
    return low + (high - low) * below(&engine->random, 1 << 20) / (1 << 20);
}

static Matrix times(Matrix left, Matrix right)
{
    return matrix_product(&left, &right);
}

static Matrix scaling(Vector by, Vector then)
{
    return (Matrix){
        {{by.x, 0, 0, then.x}, {0, by.y, 0, then.y}, {0, 0, by.z, then.z}, {0, 0, 0, 1}}};
}

static void place_light(Engine *engine)
{
    static const double worlds[] = {10, 50, 500, 5000};
    const double world = worlds[below(&engine->random, 4)];
    const double turn = from(engine, 0, 6.28), height = from(engine, 0.3, 1.4);
    engine->radius =
        world * (one_in(&engine->random, 2) ? from(engine, 0.3, 0.6) : from(engine, 0.01, 0.1));
    engine->distance = engine->radius * from(engine, 1.5, 3);
    engine->centre = (Vector){world * from(engine, -0.5, 0.5), world * from(engine, 0, 0.05),
                              world * from(engine, -0.5, 0.5), 1};
    const Vector down = {cos(turn) * cos(height), -sin(height), sin(turn) * cos(height), 0};
    engine->eye = vector_between(vector_scaled(down, engine->distance), engine->centre);
    engine->view = look_at(engine->eye, engine->centre, (Vector){0, 1, 0, 0});
}

static void project(Engine *engine)
{
    const double far = engine->distance + engine->radius * from(engine, 1.2, 3);
    const double near =
        engine->distance * (one_in(&engine->random, 3) ? 0.3 : from(engine, 0.005, 0.1));
    const double z = engine->reversed ? -0.5 : 0.5;
    engine->projection = engine->is_spot
                             ? perspective(near * engine->radius / engine->distance, near, far)
                             : orthographic(engine->radius, near, far);
    if (engine->zero_to_one)
        engine->projection =
            times(scaling((Vector){1, 1, z, 0}, (Vector){0, 0, 0.5, 0}), engine->projection);
    const double half = 0.5 / engine->across;
    engine->shift =
        one_in(&engine->random, 2) ? 0 : from(engine, 0.0002, 0.005) * (engine->reversed ? 1 : -1);
    engine->bias =
        scaling((Vector){half, engine->flips ? -half : half, engine->zero_to_one ? 1 : 0.5, 0},
                (Vector){half * (2 * engine->tile[0] + 1), half * (2 * engine->tile[1] + 1),
                         (engine->zero_to_one ? 0 : 0.5) + engine->shift, 0});
    engine->light = engine->drawn = times(engine->projection, engine->view);
}

static void scatter_points(Engine *engine)
{
    const Matrix back = matrix_inverse(&engine->view);
    for (int i = 0; i < engine->point_count; i++) {
        const double depth = engine->distance + engine->radius * from(engine, -0.6, 1);
        const double reach =
            0.85 * engine->radius * (engine->is_spot ? depth / engine->distance : 1);
        const double x = from(engine, -reach, reach), y = from(engine, -reach, reach);
        engine->points[i] = matrix_apply(&back, (Vector){x, y, -depth, 1});
    }
}

static Engine right_engine(unsigned seed, Slip slip)
{
    Engine engine = {.random = {seed}};
    Random *random = &engine.random;
    engine.is_spot = one_in(random, 3) || slip == SLIP_NO_DIVISION;
    engine.divides = engine.is_spot || one_in(random, 2);
    engine.zero_to_one = one_in(random, 3);
    engine.reversed = engine.zero_to_one && one_in(random, 2);
    engine.flips = one_in(random, 5);
    engine.has_pass = one_in(random, 2) || slip == SLIP_FLIP || slip == SLIP_STALE;
    engine.uniforms = (Uniforms)below(random, LAYOUT_COUNT);
    engine.size = 1024 << below(random, 4);
    engine.across = one_in(random, 4) ? 2 << below(random, 2) : 1;
    for (int i = 0; i < 2; i++)
        engine.tile[i] = below(random, engine.across);
    engine.point_count = between(random, 4, MOST_POINTS);
    place_light(&engine);
    project(&engine);
    scatter_points(&engine);
    return engine;
}

static void spoil_light(Engine *engine, Slip slip)
{
    Matrix *view = &engine->view, *projection = &engine->projection;
    if (slip == SLIP_VIEW_NOT_INVERTED) {
        *view = matrix_inverse(view);
    } else if (slip == SLIP_STALE) {
        engine->eye.x += engine->radius * from(engine, 0.05, 0.2);
        engine->eye.z += engine->radius * from(engine, 0.05, 0.2);
        *view = look_at(engine->eye, engine->centre, (Vector){0, 1, 0, 0});
    } else {
        const Matrix first = *view;
        *view = slip == SLIP_ORDER ? *projection : matrix_transposed(view);
        *projection = slip == SLIP_ORDER ? first : matrix_transposed(projection);
    }
    engine->light = slip == SLIP_LIGHT_TRANSPOSED && engine->uniforms != AS_FACTORS
                        ? matrix_transposed(&engine->light)
                        : times(*projection, *view);
    if (slip != SLIP_STALE && one_in(&engine->random, 2))
        engine->drawn = engine->light;
}

static void spoil(Engine *engine, Slip slip)
{
    const Matrix bias = engine->bias;
    switch (slip) {
    case SLIP_NONE:
        break;
    case SLIP_BIAS_TRANSPOSED:
        engine->bias = matrix_transposed(&bias);
        break;
    case SLIP_BIAS_MISSING:
        engine->bias = identity_matrix;
        break;
    case SLIP_BIAS_TWICE:
        engine->projection = times(bias, engine->projection);
        engine->light = times(bias, engine->light);
        break;
    case SLIP_WRONG_SIDE:
        engine->uniforms = engine->uniforms == AS_FACTORS ? AS_PRODUCT : engine->uniforms;
        engine->bias = engine->light;
        engine->light = bias;
        break;
    case SLIP_Z_TWICE:
        engine->bias = times(bias, scaling((Vector){1, 1, 0.5, 0}, (Vector){0, 0, 0.5, 0}));
        break;
    case SLIP_NO_DIVISION:
        engine->divides = false;
        break;
    case SLIP_FLIP:
        engine->bias.at[1][1] *= -1;
        break;
    default:
        spoil_light(engine, slip);
    }
}

static void add_matrix(Text *out, const char *statement, Matrix matrix)
{
    const MatrixData data = matrix_data(&matrix, ORDER_COLUMN_MAJOR);
    text_add(out, "%s", statement);
    for (int i = 0; i < 16; i++)
        text_add(out, " %.7g%s", data.number[i], i == 15 ? "\n" : "");
}

/* A tile is a viewport, or is a part of the pass's matrix. */
static void add_pass(Text *out, Engine *engine)
{
    const int side = engine->size / engine->across;
    const double scale = 1.0 / engine->across;
    const Matrix tile =
        scaling((Vector){scale, scale, 1, 0},
                (Vector){scale * (2 * engine->tile[0] + 1) - 1,
                         (scale * (2 * engine->tile[1] + 1) - 1) * (engine->flips ? -1 : 1), 0, 0});
    const bool by_viewport = one_in(&engine->random, 2);
    text_add(out, "pass 0 depth_func %s%s%s", engine->reversed ? "GREATER" : "LESS",
             engine->zero_to_one ? " ZERO_TO_ONE" : "", engine->flips ? " UPPER_LEFT" : "");
    if (by_viewport)
        text_add(out, " viewport %d %d %d %d", side * engine->tile[0], side * engine->tile[1], side,
                 side);
    add_matrix(out, "\ntransform", by_viewport ? engine->drawn : times(tile, engine->drawn));
}

static void write_engine(Text *out, Engine *engine)
{
    text_add(out, "shadow-cts scene 1\napi core\nshadow_map size %d\nlookup 0 %s\n", engine->size,
             engine->divides ? "textureProj" : "texture");
    if (engine->reversed)
        text_add(out, "set_texture 0 TEXTURE_COMPARE_FUNC GEQUAL\n");
    if (engine->has_pass)
        add_pass(out, engine);
    if (engine->uniforms == AS_FACTORS) {
        add_matrix(out, "load_matrix projection", engine->projection);
        add_matrix(out, "load_matrix view", engine->view);
    } else {
        add_matrix(out, "load_matrix light",
                   engine->uniforms == AS_PRODUCT ? times(engine->bias, engine->light)
                                                  : engine->light);
    }
    if (engine->uniforms != AS_PRODUCT)
        add_matrix(out, "load_matrix bias", engine->bias);
    for (const Vector *point = engine->points; point < engine->points + engine->point_count;
         point++)
        text_add(out, "probe world %.7g %.7g %.7g\n", point->x, point->y, point->z);
}

static bool is_in_view(const Engine *engine)
{
    const Matrix whole = times(engine->bias, engine->light);
    bool is_inside = true;
    for (int i = 0; i < engine->point_count; i++) {
        const Vector p = matrix_apply(&whole, engine->points[i]);
        is_inside &=
            fmin(p.x, fmin(p.y, p.z)) >= -0.005 * p.w && fmax(p.x, fmax(p.y, p.z)) <= 1.005 * p.w;
    }
    return is_inside;
}

EngineFile make_engine_file(unsigned seed, Slip slip)
{
    Engine engine = right_engine(seed, slip);
    EngineFile file = {};
    spoil(&engine, slip);
    write_engine(&file.text, &engine);
    /* These leave another light, tile or depth range, and nothing else. */
    const bool leaves_a_light =
        slip == SLIP_Z_TWICE || slip == SLIP_VIEW_NOT_INVERTED ||
        (slip == SLIP_BIAS_TWICE && (engine.uniforms == AS_PRODUCT || !engine.is_spot)) ||
        ((slip == SLIP_BIAS_MISSING || slip == SLIP_WRONG_SIDE) && !engine.is_spot);
    const bool pass_agrees =
        slip == SLIP_VIEW_NOT_INVERTED && engine.drawn.at[0][3] == engine.light.at[0][3];
    file.could_be_right =
        leaves_a_light && (!engine.has_pass || pass_agrees) && is_in_view(&engine);
    return file;
}
