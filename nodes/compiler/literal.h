/* Values as they are typed into a node's fields.
 *
 * A text is as typed, less the spaces round it; in "straight quotes" it keeps those too. A list has
 * "|" between its items. A colour is #rrggbb. An object cannot be typed. */
#pragma once

#include "nodes/catalogue/node.h"
#include "nodes/compiler/each.h"

static inline bool jw_value_is_numeric(JwValueType type) {
  return type == JW_VALUE_NUMBER || type == JW_VALUE_TRUTH;
}

/* Reads a text as the field's type, or if that is not settled, as what it looks like. Texts and
 * lists are added to `store`; with NULL they are only checked, and `value` is left as it was. Gives
 * NULL, or the rest of a sentence that starts with the text and says what is wrong. */
char *jw_literal_read(const JwField *field, const char *text, JwStore *store, JwValue *value);

/* The form in which a text that reads well is kept. */
char *jw_literal_tidy(const JwField *field, const char *text);

/* What a text looks like: a number, a yes/no or a text. Of a list, what all its items do. */
JwValueType jw_literal_type(const char *text, bool is_list);

/* A list's items, or else the one value, each as the text that it stands for. */
GStrv jw_literal_items(const char *text, bool is_list);
