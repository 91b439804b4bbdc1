/* The program of a company, in which the uniform `seat` says whose statements count. */
#include "suite/gl/glsl_parts.h"
#include "suite/scene/company.h"

void declare_seats(const Shader *shader, SeatWriter *writer)
{
    Scene view;
    Shader own = *shader;
    own.scene = &view;
    /* Blocks that rest on the initial defaults come before any statement that changes those. */
    for (int late = 0; late <= 1; late++) {
        for (int seat = 0; seat < seat_count(shader->scene); seat++) {
            view_seat(shader->scene, seat, &view);
            if (states_defaults(&view.block) == late)
                writer(&own);
        }
    }
}

/* Lookups are slow to run, so each seat's are in a branch. It is on a uniform, which keeps implicit
 * derivatives defined. Reads of a block are slower to compile in a branch, so all of them run. */
void write_seats(const Shader *shader, SeatWriter *writer, const char *type, const char *name)
{
    const Scene *scene = shader->scene;
    if (!scene->company) {
        writer(shader);
        return;
    }
    Scene view;
    text_add(shader->out, "%s seated = %s(0.0);\n", type, type);
    for (int seat = 0; seat < seat_count(scene); seat++) {
        Text body = {0};
        view_seat(scene, seat, &view);
        writer(&(Shader){&body, &view, shader->caps, shader->stage});
        if (scene->block.member_count) {
            text_add(shader->out, "{\n");
            text_add(&body, "seated = seat == %d ? %s : seated;\n", seat, name);
        } else {
            text_add(shader->out, "if (seat == %d) {\n", seat);
            text_add(&body, "seated = %s;\n", name);
        }
        text_add_indented(shader->out, "    ", body.data);
        text_add(shader->out, "}\n");
        text_free(&body);
    }
    text_add(shader->out, "%s %s = seated;\n", type, name);
}
