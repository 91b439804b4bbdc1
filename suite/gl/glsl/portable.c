#include "suite/gl/glsl/portable.h"

#include "suite/gl/glsl/glsl.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

/* Each element and member takes a location (GLSL 4.60, 4.4.3), and a sampler may be one of two in a
 * struct. */
enum { FIRST_SAMPLER = 16, FIRST_LEAF = FIRST_SAMPLER + 2 * MAX_UNITS };

/* Whether `name` is `whole`, or a part of it. */
static bool is_part_of(const char *name, const char *whole)
{
    return strncmp(name, whole, strlen(whole)) == 0 && strchr("[.", name[strlen(whole)]);
}

/* The first whose name is, or is a part of, this one; or NO_OBJECT. */
static int sampler_named(const Scene *scene, const char *name)
{
    int found = NO_OBJECT;
    for (int i = 0; i < scene->uniform_count && found == NO_OBJECT; i++) {
        SCOPED_TEXT own = {};
        write_uniform_name(&own, scene, i);
        found = is_part_of(own.data, name) ? i : NO_OBJECT;
    }
    return found;
}

static int leaf_location(const Scene *scene, const char *name)
{
    Layout layout;
    lay_out(&scene->block, &layout);
    int found = NO_LOCATION;
    for (int i = 0; i < layout.leaf_count && found == NO_LOCATION; i++) {
        SCOPED_TEXT own = {};
        write_member_name(&own, scene, &layout.leaves[i]);
        found = is_part_of(own.data, name) ? FIRST_LEAF + i : NO_LOCATION;
    }
    return found;
}

int portable_location(const Scene *scene, const char *name)
{
    /* The last is an array. */
    static const char *const singles[] = {"zero", "first", "camera", "depth", "light",
                                          "bias", "kept",  "layer",  "decoys"};
    for (int i = 0; i < COUNT(singles); i++)
        if (strcmp(name, singles[i]) == 0)
            return 1 + i;
    const int sampler = sampler_named(scene, name);
    if (sampler == NO_OBJECT)
        return leaf_location(scene, name);
    if (takes_route(scene, HOLDER_STRUCT_ARRAY)) /* each follows a float */
        return FIRST_SAMPLER + 2 * sampler + (strchr(name, '.') != nullptr);
    return FIRST_SAMPLER + sampler;
}

/* A struct can have no binding. */
int linked_unit(const Scene *scene, int uniform)
{
    if (any_route(scene->route, DECLARES_BINDINGS))
        return scene->uniforms[uniform].unit;
    return scene->route[ROUTE_INTERFACE] && !any_route(scene->route, IN_STRUCT) ? uniform : 0;
}

/* One shader, while its global declarations get their qualifiers. */
typedef struct {
    const Scene *scene;
    int next[2]; /* the location for an input, and for an output */
} Interface;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void qualify_uniform(Text *out, const Scene *scene, const char *declaration, bool is_bound)
{
    const size_t end = strcspn(declaration, "[;");
    const char *start = (const char *)memrchr(declaration, ' ', end) + 1;
    SCOPED_TEXT name = {};
    text_add_bytes(&name, start, (size_t)(declaration + end - start));
    const int location = portable_location(scene, name.data);
    const int sampler = sampler_named(scene, name.data);
    if (location != NO_LOCATION) /* an image has only its binding */
        text_add(out, "location = %d", location);
    if (sampler != NO_OBJECT && !is_bound && !any_route(scene->route, IN_STRUCT))
        text_add(out, ", binding = %d", linked_unit(scene, sampler));
}

/* What the line lacks. `declaration` is the rest of it, after any layout qualifier. */
static void qualify(Text *out, Interface *interface, const char *line, const char *declaration)
{
    const bool is_block = strchr(declaration, '{'), is_bound = strstr(line, "binding =");
    const bool is_input = starts_with(declaration, "in ");
    const bool is_uniform = starts_with(declaration, "uniform ");
    if (is_block && !is_bound && (is_uniform || strstr(declaration, "buffer "))) {
        text_add(out, "binding = 0");
    } else if (!is_block && is_uniform) {
        qualify_uniform(out, interface->scene, declaration, is_bound);
    } else if (!is_block && (is_input || starts_with(declaration, "out ")) &&
               !strstr(line, "location =")) {
        /* Two stages declare what goes between them in the same order. */
        const char *matrix = strstr(declaration, " mat");
        int *next = &interface->next[!is_input];
        text_add(out, "location = %d", *next);
        *next += matrix && strchr("234", matrix[4]) ? matrix[4] - '0' : 1;
    }
}

static void add_line(Text *out, Interface *interface, const char *line)
{
    const bool has_layout = starts_with(line, "layout(");
    SCOPED_TEXT more = {};
    if (*line != ' ')
        qualify(&more, interface, line, has_layout ? strchr(line, ')') + strlen(") ") : line);
    if (!more.length)
        text_add(out, "%s\n", line);
    else if (has_layout)
        text_add(out, "layout(%s, %s\n", more.data, line + strlen("layout("));
    else
        text_add(out, "layout(%s) %s\n", more.data, line);
}

void make_portable(Source *source, const Scene *scene)
{
    if (!scene->route[ROUTE_INTERFACE])
        return;
    const long least = 10L * requirements[REQUIRES_EXPLICIT_LOCATIONS].on[scene->api].version;
    for (Text *shader = source->shaders; shader < source->shaders + STAGE_COUNT; shader++) {
        if (!shader->length)
            continue;
        Interface interface = {.scene = scene};
        Text out = {};
        char *rest = nullptr;
        const long version = strtol(shader->data + strlen("#version"), &rest, 10);
        text_add(&out, "#version %ld%s\n", version > least ? version : least, strsep(&rest, "\n"));
        while (rest && *rest)
            add_line(&out, &interface, strsep(&rest, "\n"));
        text_free(shader);
        *shader = out;
    }
}
