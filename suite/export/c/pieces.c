#include "suite/export/c/pieces.h"

#include "suite/util/memory.h"

#include <assert.h>
#include <string.h>

static const struct {
    const char *name, *text;
} pieces[] = {
#include "pieces.inc"
};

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
