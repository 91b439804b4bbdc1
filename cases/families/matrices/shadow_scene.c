#include "cases/families/matrices/shadow_scene.h"

#include "suite/scene/build/arrange.h"

#include <stdio.h>

const Light lights[LIGHT_COUNT] = {{"orthographic", false}, {"perspective", true}};

enum { MAP_SIZE = 128 };
static const double near_plane = 3, far_plane = 11, ground_distance = 8, reach = 3.6;

/* As the light sees them: x and y across its view, and the distance from it. The letter F shows
 * any mirroring. The shapes at the lower left are all that a transposed bias matrix reaches. */
// clang-format off
static const Polygon occluders[] = {
    {4, {{-0.20, -0.45, 3.4, 1}, {0.02, -0.45, 3.4, 1}, {0.02, 0.55, 3.4, 1}, {-0.20, 0.55, 3.4, 1}}},
    {4, {{-0.10, 0.34, 4.5, 1}, {0.55, 0.34, 4.5, 1}, {0.55, 0.55, 4.5, 1}, {-0.10, 0.55, 4.5, 1}}},
    {4, {{-0.10, -0.05, 6.0, 1}, {0.38, -0.05, 6.0, 1}, {0.38, 0.16, 6.0, 1}, {-0.10, 0.16, 6.0, 1}}},
    {3, {{-0.92, -0.90, 3.2, 1}, {-0.42, -0.78, 3.4, 1}, {-0.70, -0.22, 3.3, 1}}},
    /* Through the ground, which only the upper part shades; and wholly beneath it. */
    {3, {{0.22, -0.66, 6.2, 1}, {0.66, -0.60, 6.4, 1}, {0.50, -0.10, 10.5, 1}}},
    {3, {{-0.75, 0.05, 10.4, 1}, {-0.30, 0.15, 10.4, 1}, {-0.55, 0.65, 10.4, 1}}},
};
// clang-format on

static Vector in_world(const Light *light, const Matrix *view, Vector seen)
{
    const double half_width = light->perspective ? reach * seen.z / ground_distance : reach;
    const double local[3] = {seen.x * half_width, seen.y * half_width, -seen.z};
    double world[3] = {};
    for (int row = 0; row < 3; row++)
        for (int axis = 0; axis < 3; axis++)
            world[axis] += view->at[row][axis] * (local[row] - view->at[row][3]);
    return (Vector){world[0], world[1], world[2], 1};
}

static DepthPass light_pass(const Light *light)
{
    const Matrix view =
        look_at((Vector){1.4, 7.8, 0.6, 1}, (Vector){0, 0, -0.4, 1}, (Vector){0.15, 0, -1, 0});
    const Matrix projection = light->perspective ? perspective(reach * near_plane / ground_distance,
                                                               near_plane, far_plane)
                                                 : orthographic(reach, near_plane, far_plane);
    DepthPass pass = usual_pass();
    pass.transform = matrix_product(&projection, &view);
    for (; pass.polygon_count < COUNT(occluders); pass.polygon_count++) {
        Polygon *polygon = &pass.polygons[pass.polygon_count];
        *polygon = occluders[pass.polygon_count];
        for (int i = 0; i < polygon->corner_count; i++)
            polygon->corners[i] = in_world(light, &view, polygon->corners[i]);
    }
    return pass;
}

void arrange_shadow_scene(const Params *params, Scene *scene, const Light *light,
                          const char *family, const char *look)
{
    const DepthPass pass = light_pass(light);
    const int map = add_texture(
        scene,
        (Texture){.format = params->format, .width = MAP_SIZE, .height = MAP_SIZE, .blank = true});
    add_plain_lookup(scene, add_uniform(scene, map), TAKES_W);
    clear_depth(scene, map, (Texel){}, 1);
    draw_depth(scene, map, (Texel){}, &pass);

    const Matrix view = look_at((Vector){0, 5, 2, 1}, (Vector){}, (Vector){0, 1, 0, 0});
    const Matrix projection = perspective(0.5, 1, 20);
    scene->kind = SCENE_PICTURE;
    scene->picture = (Picture){
        .camera = matrix_product(&projection, &view),
        .receiver = {4, {{-4.5, 0, 3, 1}, {4.5, 0, 3, 1}, {4.5, 0, -4.5, 1}, {-4.5, 0, -4.5, 1}}}};
    load_matrix(scene, MATRIX_LIGHT, &pass.transform, ORDER_COLUMN_MAJOR, false);
    snprintf(scene->picture.golden, sizeof scene->picture.golden, "%s.%s.%s", family, light->name,
             look);
}

bool is_plain_projective(const Params *params)
{
    return &builtins[params->builtin] ==
           find_builtin(params->api, params->target, RESULT_FLOAT, TAKES_W);
}
