/* Prints and reads the members of a struct by its table of fields. */
#pragma once

#include "suite/scene/scene.h"
#include "suite/scene/text/words.h"

/* Adds the fields that are always there, and those that differ from `defaults`, each after a
 * space. */
void print_fields(Text *out, const Scene *scene, const Field *fields, const void *record,
                  const void *defaults);
/* One field likewise. Returns whether there was anything to add. */
bool print_field(Text *out, const Scene *scene, const Field *field, const void *record,
                 const void *defaults);
/* With the fewest digits that read back as the same number. */
void print_number(Text *out, double number, bool is_float);

/* The field's value, which comes next. */
bool read_field(Words *words, const Scene *scene, const Field *field, void *record);
bool read_positional_fields(Words *words, const Scene *scene, const Field *fields, void *record);
/* The rest of the statement. What it leaves out stays as it is. */
bool read_keyed_fields(Words *words, const Scene *scene, const Field *fields, void *record);
bool read_fields(Words *words, const Scene *scene, const Field *fields, void *record);
