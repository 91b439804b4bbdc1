#include "suite/report/repro_pieces.h"

#include "suite/util/memory.h"

#include <assert.h>
#include <string.h>

// clang-format off
static const struct {
    const char *name, *text;
} pieces[] = {
    {"build_program", (const char[]){
#include "suite/gl/embedded/build_program.h.inc"
    }},
    {"check_framebuffer", (const char[]){
#include "suite/gl/embedded/check_framebuffer.h.inc"
    }},
    {"compile_and_link", (const char[]){
#include "suite/gl/embedded/compile_and_link.h.inc"
    }},
    {"hand_over", (const char[]){
#include "suite/gl/embedded/hand_over.h.inc"
    }},
    {"link_program", (const char[]){
#include "suite/gl/embedded/link_program.h.inc"
    }},
    {"member_property", (const char[]){
#include "suite/gl/embedded/member_property.h.inc"
    }},
    {"query_block_size", (const char[]){
#include "suite/gl/embedded/query_block_size.h.inc"
    }},
    {"query_member", (const char[]){
#include "suite/gl/embedded/query_member.h.inc"
    }},
    {"query_sampler_type", (const char[]){
#include "suite/gl/embedded/query_sampler_type.h.inc"
    }},
    {"reload_binary", (const char[]){
#include "suite/gl/embedded/reload_binary.h.inc"
    }},
    {"store_member", (const char[]){
#include "suite/gl/embedded/store_member.h.inc"
    }},
    {"try_build", (const char[]){
#include "suite/gl/embedded/try_build.h.inc"
    }},
    {"write_mapped", (const char[]){
#include "suite/gl/embedded/write_mapped.h.inc"
    }},
    {"repro_context", (const char[]){
#include "suite/report/embedded/repro_context.h.inc"
    }},
    {"repro_egl_linked", (const char[]){
#include "suite/report/embedded/repro_egl_linked.h.inc"
    }},
    {"repro_egl_opened", (const char[]){
#include "suite/report/embedded/repro_egl_opened.h.inc"
    }},
    {"repro_expect", (const char[]){
#include "suite/report/embedded/repro_expect.h.inc"
    }},
    {"repro_extension_core", (const char[]){
#include "suite/report/embedded/repro_extension_core.h.inc"
    }},
    {"repro_extension_list", (const char[]){
#include "suite/report/embedded/repro_extension_list.h.inc"
    }},
    {"repro_frame", (const char[]){
#include "suite/report/embedded/repro_frame.h.inc"
    }},
    {"repro_gl_from_egl", (const char[]){
#include "suite/report/embedded/repro_gl_from_egl.h.inc"
    }},
    {"repro_gl_opened", (const char[]){
#include "suite/report/embedded/repro_gl_opened.h.inc"
    }},
    {"repro_library", (const char[]){
#include "suite/report/embedded/repro_library.h.inc"
    }},
    {"repro_limit", (const char[]){
#include "suite/report/embedded/repro_limit.h.inc"
    }},
    {"repro_on_default", (const char[]){
#include "suite/report/embedded/repro_on_default.h.inc"
    }},
    {"repro_on_device", (const char[]){
#include "suite/report/embedded/repro_on_device.h.inc"
    }},
    {"repro_on_gbm", (const char[]){
#include "suite/report/embedded/repro_on_gbm.h.inc"
    }},
    {"repro_on_surfaceless", (const char[]){
#include "suite/report/embedded/repro_on_surfaceless.h.inc"
    }},
    {"repro_platform", (const char[]){
#include "suite/report/embedded/repro_platform.h.inc"
    }},
    {"repro_precision", (const char[]){
#include "suite/report/embedded/repro_precision.h.inc"
    }},
    {"repro_prelude", (const char[]){
#include "suite/report/embedded/repro_prelude.h.inc"
    }},
    {"repro_second_context", (const char[]){
#include "suite/report/embedded/repro_second_context.h.inc"
    }},
};
// clang-format on

void add_piece(Text *out, const char *name)
{
    int i = 0;
    while (i < COUNT(pieces) && strcmp(pieces[i].name, name) != 0)
        i++;
    assert(i < COUNT(pieces));
    const char *text = pieces[i].text;
    if (!strstr(text_string(out), text))
        text_add(out, "%s%s", *text == '#' ? "" : "\n", text);
}
