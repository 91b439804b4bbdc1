/* The programs beside the one that looks up, and what is done with any source. */
#include "suite/gl/glsl/plumbing.h"
#include "suite/gl/glsl/portable.h"
#include "suite/gl/glsl/words.h"

#include <string.h>

Source depth_source(const Scene *scene, const Caps *caps, bool writes_frag_depth)
{
    Source source = {.attributes = {inputs[INPUT_POSITION].attribute}};
    Text *vertex = &source.shaders[STAGE_VERTEX], *fragment = &source.shaders[STAGE_FRAGMENT];
    write_version(vertex, caps, (Requirements)NO_NEEDS, STAGE_VERTEX);
    text_add(vertex,
             "%s vec4 a_position;\nuniform mat4 light;\n"
             "void main()\n{\n    gl_Position = light * a_position;\n}\n",
             in_keyword(caps->api, STAGE_VERTEX));
    write_version(fragment, caps, (Requirements)NO_NEEDS, STAGE_FRAGMENT);
    text_add(fragment, "%s",
             writes_frag_depth
                 ? "uniform float depth;\nvoid main()\n{\n    gl_FragDepth = depth;\n}\n"
                 : "void main()\n{\n}\n");
    make_portable(&source, scene);
    return source;
}

static void write_snippet_stage(Text *out, const Snippet *snippet, const Caps *caps, Stage stage)
{
    const Api api = caps->api;
    const Plumbing *own = plumbing[stage];
    text_add(out, "%s", own->layout);
    if (stages[stage].basic)
        text_add(out, "%s vec4 %s;\n", in_keyword(api, stage), own->input);
    if (strstr(own->ending, "v_P"))
        text_add(out, "%s vec4 v_P;\n", out_keyword(api));
    if (stage == STAGE_FRAGMENT)
        declare_colour(out, caps);
    text_add_indented(out, "", snippet->part[stage].declarations);
    text_add(out, "void main()\n{\n    vec4 P = %s;\n    vec4 result = P;\n", own->input);
    text_add_indented(out, "    ", snippet->part[stage].statement);
    text_add_indented(out, "    ", own->ending);
    if (stage == STAGE_FRAGMENT)
        write_colour(out, api);
    text_add(out, "}\n");
}

Source snippet_source(const Snippet *snippet, const Caps *caps)
{
    Source source = {.attributes = {inputs[INPUT_P].attribute}};
    for (Stage stage = 0; stage < STAGE_COUNT; stage++) {
        if (!stage_is_used(snippet->stage, stage))
            continue;
        write_version(&source.shaders[stage], caps, snippet->enabled, stage);
        write_snippet_stage(&source.shaders[stage], snippet, caps, stage);
    }
    return source;
}

static void write_source(Text *out, Source source, const char *role)
{
    for (int i = 0; i < STAGE_COUNT; i++)
        if (source.shaders[pipeline_order[i]].length)
            text_add(out, "// %s shader%s\n%s\n", stages[pipeline_order[i]].name, role,
                     text_string(&source.shaders[pipeline_order[i]]));
    source_free(&source);
}

void write_all_shaders(Text *out, const Scene *scene, const Caps *caps)
{
    if (scene->pass_count)
        write_source(out, depth_source(scene, caps, scene->passes[0].writes_frag_depth),
                     " of the depth pass");
    if (scene->lookup_count && !scene->route[ROUTE_LANGUAGE])
        write_source(out, lookup_source(scene, caps), "");
    for (int i = 0; i < scene->step_count; i++) {
        if (scene->steps[i].kind != STEP_BUILD)
            continue;
        const Snippet *snippet = &scene->snippets[scene->steps[i].object];
        write_source(out, snippet_source(snippet, caps),
                     snippet->must_build ? " of the program that must build"
                                         : " of the program that must not build");
    }
}
