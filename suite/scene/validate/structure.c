#include "suite/scene/validate/checks.h"

#include "suite/scene/needs.h"
#include "suite/scene/validate/conditions.h"
#include "suite/util/memory.h"

#include <stdlib.h>
#include <string.h>

static bool counts_are_in_range(const Scene *scene, Text *reason)
{
    for (ScenePart part = 0; part < PART_COUNT; part++)
        if (scene_parts[part].limit &&
            (unsigned)part_count(scene, part) > (unsigned)scene_parts[part].limit)
            return refuse(reason, "a scene has at most %d '%s' statements", scene_parts[part].limit,
                          scene_parts[part].name);
    return true;
}

static bool kind_has_its_parts(const Scene *scene, Text *reason)
{
    switch (scene->kind) {
    case SCENE_BUILD:
        return DEMAND(scene->snippet_count && !scene->lookup_count, reason,
                      "this kind needs a program, and takes no lookup");
    case SCENE_PICTURE:
        return DEMAND(scene->lookup_count == 1 && scene->stage == STAGE_FRAGMENT && !scene->exact,
                      reason,
                      "a picture needs one lookup, in the fragment stage, and is not exact") &&
               DEMAND(!scene->probe_count || scene->probe_count == MAX_PROBES, reason,
                      "a picture has no probes but its pixels");
    case SCENE_BLOCK:
        return DEMAND(scene->block.member_count && scene->lookup_count, reason,
                      "this kind needs a block and a lookup");
    default:
        return true;
    }
}

static bool setting_is_valid(const Scene *scene, int index, Text *reason)
{
    const Field field[] = {setting_fields[index], {0}};
    if (!fields_are_in_range(scene, field, scene, reason))
        return false;
    switch (field->offset) {
    case offsetof(Scene, api):
        return counts_are_in_range(scene, reason);
    case offsetof(Scene, kind):
        return kind_has_its_parts(scene, reason);
    case offsetof(Scene, exact):
        return DEMAND(!scene->exact || stages[scene->stage].basic || scene->stage == STAGE_COMPUTE,
                      reason,
                      "tessellation and geometry shaders take triangles, which are not exact");
    case offsetof(Scene, vector_first[MATRIX_LIGHT]):
    case offsetof(Scene, vector_first[MATRIX_BIAS]):
        return DEMAND(has_matrices(scene) || !*(const bool *)field_item(field, scene, 0), reason,
                      "it needs 'kind points' or 'kind picture'");
    default:
        return true;
    }
}

static bool uniform_is_valid(const Scene *scene, int index, Text *reason)
{
    const Uniform *uniform = &scene->uniforms[index];
    const UniformStatement statement = uniform_statement(uniform);
    return fields_are_in_range(scene, uniform_fields, &statement, reason) &&
           DEMAND(uniform->target == scene->textures[uniform->texture].target, reason,
                  "texture %d needs a %sShadow", uniform->texture,
                  targets[scene->textures[uniform->texture].target].sampler) &&
           DEMAND(!uniform->plain || uniform->target == TARGET_2D, reason,
                  "sampler2D is the only type without Shadow that a scene can have");
}

static bool is_in_table(const Builtin *builtin)
{
    for (const Builtin *row = builtins; row < builtins + BUILTIN_COUNT; row++)
        if (row->name == builtin->name)
            return row->result == builtin->result && row->takes == builtin->takes;
    return false;
}

/* Every driver has these (OpenGL 4.6, table 23.56). The reach of a gather is a limit of its own. */
static bool offset_is_portable(const Lookup *lookup)
{
    const int *offset = lookup->offsets[0];
    return lookup->builtin.result == RESULT_GATHER || !offset_count(&lookup->builtin) ||
           (offset[0] >= -8 && offset[0] <= 7 && offset[1] >= -8 && offset[1] <= 7);
}

static bool lookup_suits_kind(const Scene *scene, const Lookup *lookup, Text *reason)
{
    const Builtin *builtin = &lookup->builtin;
    const Target target = lookup_target(scene, lookup);
    const bool compares = builtin_compares(builtin) && !scene->uniforms[lookup->uniform].plain;
    return DEMAND(compares || scene->kind == SCENE_PROBES, reason,
                  "this kind of scene needs lookups that compare") &&
           DEMAND(scene->kind != SCENE_PICTURE || !reference_is_separate(builtin, target), reason,
                  "a picture needs a lookup whose reference is a part of P");
}

static bool lookup_is_valid(const Scene *scene, int index, Text *reason)
{
    const Lookup *lookup = &scene->lookups[index];
    const Builtin *builtin = &lookup->builtin;
    const FieldList fields = lookup_fields(builtin);
    if (!DEMAND(is_in_table(builtin), reason, "its function is unknown") ||
        !fields_are_in_range(scene, fields.list, lookup, reason))
        return false;
    const Target target = lookup_target(scene, lookup);
    const bool plainest = !(builtin->takes & ~(unsigned)TAKES_W) && builtin_filters(builtin);
    return DEMAND(builtin_exists(builtin, scene->api, target, scene->stage), reason,
                  "%s has no %s on a %sShadow in %s shaders", apis[scene->api].name, builtin->name,
                  targets[target].sampler, stages[scene->stage].name) &&
           DEMAND(plainest || !scene->uniforms[lookup->uniform].plain, reason,
                  "a sampler2D is read without operands beyond P") &&
           DEMAND(offset_is_portable(lookup), reason, "its offset must be from -8 to 7") &&
           DEMAND(lookup->components >> result_width(builtin, target) == 0, reason,
                  "its result has only %d of the components xyzw", result_width(builtin, target)) &&
           lookup_suits_kind(scene, lookup, reason);
}

static bool matrix_is_finite(const Scene *scene, const Matrix *matrix, Text *reason)
{
    const MatrixData data = matrix_data(matrix, ORDER_COLUMN_MAJOR);
    return fields_are_in_range(scene, matrix_fields, &data, reason);
}

static bool polygon_is_valid(const Scene *scene, const Polygon *polygon, Text *reason)
{
    return DEMAND(polygon->corner_count == 3 || polygon->corner_count == 4, reason,
                  "a polygon with 3 or 4 corners is needed") &&
           fields_are_in_range(scene, polygon_fields, polygon, reason);
}

static bool pass_is_valid(const Scene *scene, int index, Text *reason)
{
    const DepthPass *pass = &scene->passes[index];
    if (pass->polygon_count < !scene->outline || pass->polygon_count > MAX_POLYGONS)
        return refuse(reason, "it needs from 1 to %d polygons", MAX_POLYGONS);
    for (int i = 0; i < pass->polygon_count; i++)
        if (!polygon_is_valid(scene, &pass->polygons[i], reason))
            return false;
    return fields_are_in_range(scene, pass_fields, pass, reason) &&
           matrix_is_finite(scene, &pass->transform, reason);
}

static bool picture_is_valid(const Scene *scene, int, Text *reason)
{
    return polygon_is_valid(scene, &scene->picture.receiver, reason) &&
           matrix_is_finite(scene, &scene->picture.camera, reason);
}

static bool snippet_is_valid(const Scene *scene, int index, Text *reason)
{
    const Snippet *snippet = &scene->snippets[index];
    for (Stage stage = 0; stage < STAGE_COUNT; stage++)
        if (!fields_are_in_range(scene, shader_fields, &snippet->part[stage], reason))
            return false;
    return fields_are_in_range(scene, snippet_fields, snippet, reason) &&
           DEMAND(scene->kind == SCENE_BUILD, reason, "it needs 'kind build'");
}

static bool route_is_in_range(const Scene *scene, int route_kind, Text *reason)
{
    const Route route = scene->route[route_kind];
    return DEMAND(
        !route || ((unsigned)route < ROUTE_COUNT && routes[route].kind == (RouteKind)route_kind),
        reason, "it is not a route of this kind");
}

static bool route_is_suitable(const Scene *scene, int route_kind, Text *reason)
{
    return !scene->route[route_kind] || route_suits(scene, scene->route[route_kind], reason);
}

static bool each_holds(const Scene *scene, ScenePart part,
                       bool (*holds)(const Scene *scene, int index, Text *reason), Location *at,
                       Text *reason)
{
    for (*at = (Location){part, 0}; at->index < part_count(scene, part); at->index++)
        if (!holds(scene, at->index, reason))
            return false;
    return true;
}

/* Lets the scene's parts back in one by one, until the API cannot have what it needs. */
static Location find_impossible_part(const Scene *scene)
{
    Scene *some = duplicate(scene, 1, sizeof *scene);
    const struct {
        ScenePart part;
        int *count;
    } lists[] = {{PART_TEXTURE, &some->texture_count},
                 {PART_LOOKUP, &some->lookup_count},
                 {PART_MEMBER, &some->block.member_count},
                 {PART_SNIPPET, &some->snippet_count},
                 {PART_STEP, &some->step_count}};
    Location at = {PART_SETTING, 0};
    int wholes[COUNT(lists)];
    for (int i = 0; i < COUNT(lists); i++) {
        wholes[i] = *lists[i].count;
        *lists[i].count = 0;
    }
    memset(some->route, 0, sizeof some->route);
    for (int i = 0; i < COUNT(lists); i++)
        while (*lists[i].count < wholes[i] && requirements_possible(some->api, scene_needs(some)))
            at = (Location){lists[i].part, (*lists[i].count)++};
    for (RouteKind route_kind = 0;
         route_kind < ROUTE_KIND_COUNT && requirements_possible(some->api, scene_needs(some));
         route_kind++) {
        some->route[route_kind] = scene->route[route_kind];
        at = (Location){PART_ROUTE, (int)route_kind};
    }
    free(some);
    return at;
}

static bool api_can_have_it(const Scene *scene, Location *at, Text *reason)
{
    const Requirements needs = scene_needs(scene);
    SCOPED_TEXT others = {};
    if (requirements_possible(scene->api, needs))
        return true;
    *at = find_impossible_part(scene);
    text_add(reason, "%s lacks what this scene needs:", apis[scene->api].name);
    for (Requirement requirement = 0; requirement < REQUIREMENT_COUNT; requirement++) {
        if (!needs.has[requirement] ||
            requirements_possible(scene->api, one_requirement(requirement)))
            continue;
        text_add(reason, " %s", requirements[requirement].name);
        others.length = 0;
        for (Api api = 0; api < API_COUNT; api++)
            if (requirements_possible(api, one_requirement(requirement)))
                text_add(&others, "%s%s", others.length ? ", " : "", apis[api].name);
        text_add(reason, " (in %s)", text_string(&others));
    }
    return false;
}

#define EACH(part, holds) each_holds(scene, PART_##part, holds, at, reason)

static bool declarations_hold(const Scene *scene, Location *at, Text *reason)
{
    return EACH(SETTING, setting_is_valid) && EACH(TEXTURE, texture_is_valid) &&
           EACH(TEXTURE, contents_are_valid) && EACH(UNIFORM, uniform_is_valid) &&
           EACH(LOOKUP, lookup_is_valid) && EACH(MEMBER, member_is_valid) &&
           EACH(BLOCK, block_is_valid) && EACH(PASS, pass_is_valid) &&
           EACH(RECEIVER, picture_is_valid) && EACH(SNIPPET, snippet_is_valid);
}

static bool all_holds(const Scene *scene, Location *at, Text *reason)
{
    return declarations_hold(scene, at, reason) && probes_are_valid(scene, at, reason) &&
           EACH(ROUTE, route_is_in_range) && steps_are_valid(scene, at, reason) &&
           api_can_have_it(scene, at, reason) && EACH(ROUTE, route_is_suitable);
}

static void name_location(Text *out, const Scene *scene, Location at)
{
    if (at.part == PART_SETTING)
        text_add(out, "%s", setting_fields[at.index].key);
    else if (at.part == PART_ROUTE)
        text_add(out, "%s %s", is_shape((RouteKind)at.index) ? "shape" : "route",
                 route_kind_names[at.index]);
    else if (at.part == PART_STEP && (unsigned)scene->steps[at.index].kind < STEP_KIND_COUNT)
        text_add(out, "%s", step_kinds[scene->steps[at.index].kind].name);
    else
        text_add(out, scene_parts[at.part].numbered ? "%s %d" : "%s", scene_parts[at.part].name,
                 at.index);
}

static bool check(SceneCheck *holds, const Scene *scene, Location *at, Text *reason)
{
    SCOPED_TEXT why = {};
    if (holds(scene, at, &why))
        return true;
    name_location(reason, scene, *at);
    text_add(reason, ": %s", text_string(&why));
    return false;
}

bool check_declarations(const Scene *scene, Location *at, Text *reason)
{
    return check(declarations_hold, scene, at, reason);
}

bool validate_structure(const Scene *scene, Location *at, Text *reason)
{
    return check(all_holds, scene, at, reason);
}
