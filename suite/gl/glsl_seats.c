/* The program of a company: each seat has the statements of its scene in an arm of its own. The
 * branch is on a uniform, so implicit derivatives stay defined. */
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

void write_seats(const Shader *shader, SeatWriter *writer, const char *name)
{
    if (!shader->scene->company) {
        writer(shader);
        return;
    }
    Scene view;
    text_add(shader->out, "vec4 seated = vec4(0.0);\n");
    for (int seat = 0; seat < seat_count(shader->scene); seat++) {
        Text body = {0};
        view_seat(shader->scene, seat, &view);
        writer(&(Shader){&body, &view, shader->caps, shader->stage});
        text_add(shader->out, "if (seat == %d) {\n", seat);
        text_add_indented(shader->out, "    ", body.data);
        text_add(shader->out, "    seated = %s;\n}\n", name);
        text_free(&body);
    }
    text_add(shader->out, "vec4 %s = seated;\n", name);
}
