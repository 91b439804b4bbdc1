#include "suite/report/pictures.h"

#include "suite/util/files.h"
#include "suite/util/png.h"

#include <stdio.h>
#include <unistd.h>

enum { PICTURE_WIDTH = 384, FEW = 2 };

const char *const pictures_names[PICTURES_COUNT] = {"all", "few", "none"};

bool *choose_pictures(const Run *run, Pictures pictures)
{
    bool *chosen = allocate(run->count, sizeof *chosen);
    if (!png_is_built_in || pictures == PICTURES_NONE)
        return chosen;
    if (pictures == PICTURES_ALL) {
        for (int i = 0; i < run->count; i++)
            chosen[i] = run->results[i].frames.width;
        return chosen;
    }
    EACH_BUG (bug, &run->bugs)
        for (int i = 0, count = 0; i < bug->count && count < FEW; i++)
            if (is_unexpected(bug->results[i]))
                count += chosen[bug->results[i] - run->results] = bug->results[i]->frames.width;
    return chosen;
}

void write_picture_path(Text *out, const char *folder, const Result *result, FrameKind kind)
{
    text_add(out, "%s/%s.%s.png", folder, result->test->name, frame_names[kind]);
}

bool write_pictures(const char *folder, const Run *run, const bool *chosen, Text *error)
{
    bool ok = true;
    for (int i = 0; i < run->count; i++) {
        for (FrameKind kind = 0; kind < FRAME_KINDS && chosen[i] && ok; kind++) {
            SCOPED_TEXT path = {}, png = {};
            write_picture_path(&path, folder, &run->results[i], kind);
            ok = encode_frame(&png, &run->results[i].frames, kind, PICTURE_WIDTH, error) &&
                 write_file(path.data, &png, error);
        }
    }
    return ok;
}

static bool remove_file(void *, const char *path, Text *)
{
    unlink(path);
    return true;
}

void remove_pictures(const char *folder, const Run *only)
{
    for (int i = 0; only && i < only->count * FRAME_KINDS; i++) {
        SCOPED_TEXT path = {};
        write_picture_path(&path, folder, &only->results[i / FRAME_KINDS],
                           (FrameKind)(i % FRAME_KINDS));
        unlink(path.data);
    }
    for (FrameKind kind = 0; kind < FRAME_KINDS && !only; kind++) {
        SCOPED_TEXT glob = text_of("*.%s.png", frame_names[kind]), unheard = {};
        visit_files(folder, (const char *[]){glob.data, nullptr}, 0, remove_file, nullptr,
                    &unheard);
    }
}
