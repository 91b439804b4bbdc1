/* The depths that a texture and its views share. */
#pragma once

#include "suite/model/range.h"
#include "suite/scene/scene.h"

/* One face or layer of one level. Texels are worked out when they are read, so that a large texture
 * costs no more than a small one. */
typedef struct {
    Range *drawn;          /* one for each texel, once something has been drawn; or else */
    const float *uploaded; /* in the scene; or else */
    Range even;
    const TypeInfo *type; /* of the uploaded data */
} Contents;

typedef struct Storage {
    int layers, room; /* room is for a full chain of levels */
    Contents *images; /* by level and layer */
    struct Storage *older;
} Storage;

/* Its contents are undefined. Freeing it frees the older ones too. */
Storage *storage_new(const Texture *shape, Storage *older);
void storage_free(Storage *storage);

void fill_contents(Contents *contents, Range depth);
/* `image` is one of `source`, and `type` the one in which its depths reach the driver. */
void upload_contents(Contents *contents, const Texture *source, Texel image, const TypeInfo *type);
void copy_contents(Contents *contents, const Contents *from, int count);
Range content_at(const Contents *contents, const Caps *caps, int index);
/* All `count` texels, to be drawn into. */
Range *expand_contents(Contents *contents, const Caps *caps, int count);
