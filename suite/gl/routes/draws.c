#include "suite/gl/routes/draws.h"

#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"
#include "suite/gl/routes/uniforms.h"

void prepare_for_probes(Planner *planner)
{
    const Scene *scene = planner->scene;
    if (planner->now->lost_program)
        use_program(planner);
    /* Before a dispatch too: a texture that is attached to the draw framebuffer has undefined
     * texels in every stage (OpenGL ES 3.2 and OpenGL 4.6, 8.14.2.1). */
    return_to_frame(planner);
    if (scene->stage == STAGE_COMPUTE || planner->now->ready_for_probes)
        return;
    planner->now->ready_for_probes = true;
    const int size = scene->kind == SCENE_PICTURE ? GRID_SIZE : FRAME_SIZE;
    const VertexLayout layout = vertex_layout(scene);
    if (count_steps(scene, STEP_DRAW_DEPTH))
        CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), OBJECT("probe_buffer"));
    CALL(glViewport, INT(0), INT(0), INT(size), INT(size));
    UNDO(glViewport, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    point_attributes(planner, layout.widths, uses_glsl(scene) ? layout.count : 0);
}

void draw_probes_from(Planner *planner, int first, int count)
{
    const Scene *scene = planner->scene;
    const VertexLayout layout = vertex_layout(scene);
    if (scene->stage == STAGE_COMPUTE) {
        set_integer_uniform(planner, STAGE_COMPUTE, "first", first);
        CALL(glDispatchCompute, INT(count), INT(1), INT(1));
    } else if (scene->kind == SCENE_PICTURE) {
        CALL(glDrawArrays, ENUM(GL_TRIANGLE_FAN), INT(0), INT(layout.vertices));
    } else {
        const Arg primitive = needs_only(stages[scene->stage].needs, REQUIRES_TESSELLATION)
                                  ? ENUM(GL_PATCHES)
                              : layout.per_probe == 1 ? ENUM(GL_POINTS)
                                                      : ENUM(GL_TRIANGLES);
        CALL(glDrawArrays, primitive, INT(first * layout.per_probe), INT(count * layout.per_probe));
    }
}

void draw_decoy(Planner *planner, const Step *draw)
{
    draw_probes_from(planner, draw->first, draw->count);
    if (planner->scene->stage == STAGE_COMPUTE)
        CALL(glMemoryBarrier, ENUM(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT));
}
