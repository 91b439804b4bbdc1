/* Numbers, strings and lists as C, JavaScript and shader_test files spell them. */
#pragma once

#include "suite/util/text.h"

enum { LISTING_WIDTH = 120 };

/* As short as it can be and still read back the same. The value must be finite. */
void add_float(Text *out, float value);
/* No quote, backslash, newline or trigraph can end it early. */
void add_c_string(Text *out, const char *string, size_t length);
/* A JSON string that is also safe inside an HTML script element. */
void add_json_string(Text *out, const char *string);
/* Adds `item` after a space, or on a new line behind `indent` if this one has no room for it. */
void add_wrapped(Text *out, const char *indent, const char *item);
/* A paragraph of comment, each line behind `indent`. Nothing in it can end a C comment. */
void add_comment(Text *out, const char *indent, const char *paragraph);
