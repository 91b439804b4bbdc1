/* Steps for engine authors, which stand for plainer ones and are never printed. */
#pragma once

#include "suite/scene/text/parser.h"

/* After "load_matrix": the projection or the view, whose product is loaded as the light. */
bool at_factor(const Words *words);
bool read_factor(Parser *parser);
bool factors_are_paired(const Parser *parser);
/* The shader's arithmetic on P, which is loaded as the bias. */
bool read_remap(Parser *parser);
