/* The portable shape: shaders that a translator can take through SPIR-V. All that they share with
 * the API or with each other has a location or a binding, and no name matters. */
#pragma once

#include "suite/gl/script/source.h"
#include "suite/scene/scene.h"

enum { NO_LOCATION = 0 }; /* no uniform is given it */

/* SPIR-V tells blocks apart by their bindings, so the second reader of a buffer has its own. */
enum { PORTABLE_ALIAS_BINDING = 6 };

/* Gives any program of the scene that shape, if the scene has it. */
void make_portable(Source *source, const Scene *scene);
/* Of the uniform with this name, or of the first element or member of it. */
int portable_location(const Scene *scene, const char *name);
/* Where a sampler uniform points when its program has been linked. */
int linked_unit(const Scene *scene, int uniform);
