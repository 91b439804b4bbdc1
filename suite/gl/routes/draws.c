#include "suite/gl/routes/draws.h"

#include "suite/gl/routes/frame.h"
#include "suite/gl/routes/objects.h"
#include "suite/gl/routes/undo.h"
#include "suite/gl/routes/uniforms.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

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
    if (planner->now->lost_vertices)
        CALL(glBindBuffer, ENUM(GL_ARRAY_BUFFER), OBJECT("probe_buffer"));
    planner->now->lost_vertices = false;
    CALL(glViewport, INT(0), INT(0), INT(size), INT(size));
    UNDO(glViewport, INT(0), INT(0), INT(FRAME_SIZE), INT(FRAME_SIZE));
    point_attributes(planner, layout.widths, uses_glsl(scene) ? layout.count : 0);
}

/* The vertices of one draw, or its work groups. */
typedef struct {
    Arg mode;
    int first, count;
    int split; /* where a multi-draw starts its second part, from `first` on */
} Span;

/* Each index is its own place, so that elements are drawn as the arrays would be. */
static void bind_indices(Planner *planner)
{
    const Arg buffer = OBJECT("index_buffer"), target = ENUM(GL_ELEMENT_ARRAY_BUFFER);
    if (object_exists(planner, buffer))
        return;
    const int count = vertex_layout(planner->scene).vertices;
    const Arg indices = data_arg(planner, ARG_SHORTS, count, count);
    for (int i = 0; i < count; i++)
        ((uint16_t *)indices.data)[i] = (uint16_t)i;
    CALL(glBindBuffer, target, create_object(planner, FN_glGenBuffers, buffer));
    CALL(glBufferData, target, SIZE(2 * count), indices, ENUM(GL_STATIC_DRAW));
}

/* Those of arrays have four words, and are as good with a fifth (OpenGL 4.6, 10.4). */
enum { COMMAND_WORDS = 5 };

static Arg load_commands(Planner *planner, Span span)
{
    const bool computes = planner->scene->stage == STAGE_COMPUTE;
    const Arg target = computes ? ENUM(GL_DISPATCH_INDIRECT_BUFFER) : ENUM(GL_DRAW_INDIRECT_BUFFER);
    const int words[3][COMMAND_WORDS] = {{span.split, 1, span.first},
                                         {span.count - span.split, 1, span.first + span.split},
                                         {span.count, 1, computes ? 1 : span.first}};
    CALL(glBindBuffer, target, create_object(planner, FN_glGenBuffers, OBJECT("command_buffer")));
    CALL(glBufferData, target, SIZE(sizeof words), words_arg(planner, words[0], 3 * COMMAND_WORDS),
         ENUM(GL_STATIC_DRAW));
    return NUMBER(computes ? ARG_SIZE : ARG_OFFSET, 2 * sizeof words[0]);
}

/* A letter for each argument of a draw call. Capitals are for the two parts of a multi-draw.
 *   m mode    f first    l last    c count    t type of indices    o their offset
 *   i offset of the command    s stride of commands    n no offset    a digit stands for itself */
static Arg draw_argument(Planner *planner, char letter, Span span)
{
    const int second = span.first + span.split;
    switch (letter) {
    case 'm':
        return span.mode;
    case 'f':
        return INT(span.first);
    case 'l':
        return INT(span.first + span.count - 1);
    case 'c':
        return INT(span.count);
    case 't':
        bind_indices(planner);
        return ENUM(GL_UNSIGNED_SHORT);
    case 'o':
        return NUMBER(ARG_OFFSET, 2 * span.first);
    case 'n':
        return NO_DATA;
    case 'i':
        return load_commands(planner, span);
    case 'I':
        load_commands(planner, span);
        return NO_DATA;
    case 's':
        return INT(4 * COMMAND_WORDS);
    case 'F':
        return words_arg(planner, (const int[]){span.first, second}, 2);
    case 'C':
        return words_arg(planner, (const int[]){span.split, span.count - span.split}, 2);
    case 'N':
    case 'O': {
        const Arg offsets = data_arg(planner, ARG_SIZES, 2, 2);
        for (int i = 0; i < 2 && letter == 'O'; i++)
            ((intptr_t *)offsets.data)[i] = 2 * (intptr_t)(i ? second : span.first);
        return offsets;
    }
    default:
        return INT(letter - '0');
    }
}

static void add_element(Planner *planner, int vertex, const float *)
{
    CALL(glArrayElement, INT(vertex));
}

/* The position comes last, since it ends the vertex. */
static void add_attributes(Planner *planner, int, const float *numbers)
{
    const VertexLayout layout = vertex_layout(planner->scene);
    const float *end = numbers + layout.floats;
    if (!uses_glsl(planner->scene))
        CALL(glMultiTexCoord4fv, unit_arg(planner->fixed.unit), floats_arg(planner, end - 4, 4, 4));
    for (int i = layout.count - 1; i >= 0; i--) {
        float padded[4] = {0, 0, 0, 1};
        end -= layout.widths[i];
        memcpy(padded, end, (size_t)layout.widths[i] * sizeof *end);
        if (!i)
            CALL(glVertex4fv, floats_arg(planner, padded, 4, 4));
        else if (uses_glsl(planner->scene))
            CALL(glVertexAttrib4fv, INT(i), floats_arg(planner, padded, 4, 4));
    }
}

static const struct {
    Function function;
    const char *arguments;
    void (*add_vertex)(Planner *planner, int vertex, const float *numbers); /* after glBegin */
} emitters[ROUTE_COUNT] = {{FN_glDrawArrays, "mfc", nullptr}, DRAW_ROUTES(CODE_ROW)};

static Span span_of(const Scene *scene, int first, int count)
{
    const VertexLayout layout = vertex_layout(scene);
    if (scene->kind == SCENE_PICTURE)
        return (Span){ENUM(GL_TRIANGLE_FAN), 0, layout.vertices, 0};
    const Arg mode = stages[scene->stage].needs.has[REQUIRES_TESSELLATION] ? ENUM(GL_PATCHES)
                     : layout.per_probe == 1                               ? ENUM(GL_POINTS)
                                                                           : ENUM(GL_TRIANGLES);
    return (Span){mode, first * layout.per_probe, count * layout.per_probe,
                  count / 2 * layout.per_probe};
}

void draw_probes_from(Planner *planner, int first, int count)
{
    const Scene *scene = planner->scene;
    const Span span = span_of(scene, first, count);
    Call call = {.function = emitters[ROUTE(DRAW)].function};
    const char *letters = emitters[ROUTE(DRAW)].arguments;
    if (scene->stage == STAGE_COMPUTE)
        set_integer_uniform(planner, STAGE_COMPUTE, "first", first);
    if (scene->stage == STAGE_COMPUTE && !ROUTE(DRAW)) {
        call.function = FN_glDispatchCompute;
        letters = "c11";
    }
    for (; *letters; letters++)
        add_arg(&call, draw_argument(planner, *letters, span));
    emit(planner, call);
    if (!emitters[ROUTE(DRAW)].add_vertex)
        return;
    const VertexLayout layout = vertex_layout(scene);
    float *numbers = allocate(layout.vertices * layout.floats, sizeof *numbers);
    fill_vertices(scene, numbers);
    for (int i = span.first; i < span.first + span.count; i++)
        emitters[ROUTE(DRAW)].add_vertex(planner, i, numbers + (ptrdiff_t)i * layout.floats);
    CALL(glEnd, {0});
    free(numbers);
}

void draw_decoy(Planner *planner, const Step *draw)
{
    draw_probes_from(planner, draw->first, draw->count);
    if (planner->scene->stage == STAGE_COMPUTE)
        CALL(glMemoryBarrier, ENUM(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT));
}
