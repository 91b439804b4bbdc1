/* Operands that the shader works out itself, from matrices and blocks. */
#pragma once

#include "suite/scene/scene.h"

/* The matrix that a picture's vertex shader ends up applying after the light's. */
Matrix effective_bias(const Scene *scene);
/* Gives a picture one probe for each pixel, and a block's probes their references. */
void resolve_operands(Scene *scene);
