/* The topics of the `storage` family, which spans several files. */
#pragma once

#include "cases/families/two_maps.h"

extern const Topic odd_sizes, unread_levels; /* storage_sizes.c */
extern const Topic view_chains;              /* storage_views.c */
