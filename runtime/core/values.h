/* Every value is one word within the range of a number. The compiler knows each wire's type.
 *
 * A text or a list is named by a 58-bit hash of what it holds, and never changes. So equal texts
 * are equal words, in the editor, the pack and the state alike, and a name is looked up by
 * comparing words. A location is the text of its name. 0 is no, the empty text, the empty list and
 * nothing. */
#pragma once

#include "runtime/core/pool.h"

typedef JwNumber JwValue;

typedef enum {
  JW_VALUE_NUMBER,
  JW_VALUE_TRUTH,
  JW_VALUE_TEXT,
  JW_VALUE_OBJECT,
  JW_VALUE_LOCATION,
  JW_VALUE_SHARED, /* Only on a node's ports: whichever type its other such ports have. */
  JW_LIST_OF = 8,  /* Added to the type of its items, which are never lists. */
} JwValueType;

static inline JwValueType jw_item_type(JwValueType type) {
  return type & ~JW_LIST_OF;
}

/* UTF-8, which a damaged pack or saved game may break. A terminator follows it. */
typedef struct {
  const char *bytes;
  uint32_t size;
} JwText;

typedef struct {
  const JwValue *items;
  uint32_t count;
} JwList;

/* What texts and lists hold. All zeros is an empty store. */
typedef struct {
  JwPool entries; /* Each is its value, its size in bytes, and those bytes in whole words. */
  JwPool index;   /* A hash table of 1 + where an entry starts. */
  int64_t count;
} JwStore;

/* The value that a text has, whether or not any store holds it. */
JwValue jw_value_of_text(const char *bytes, size_t size);
JwValue jw_value_of(const char *text);

/* These give 0 when there is no memory. What they are given must not be inside the store, and what
 * was read from it goes stale. */
JwValue jw_store_add_text(JwStore *store, const char *bytes, size_t size);
JwValue jw_store_add_list(JwStore *store, const JwValue *items, size_t count);

/* Empty for a value that is not a text, or a list, of this store. */
JwText jw_store_text(const JwStore *store, JwValue value);
JwList jw_store_list(const JwStore *store, JwValue value);

/* For going through a store: `at` starts as 0, and after the last value it gives 0. */
JwValue jw_store_next(const JwStore *store, uint32_t *at);

/* Copies a value's entry, if `from` has one, and those of its items. False means no memory. */
bool jw_store_keep(JwStore *to, const JwStore *from, JwValue value);

/* Empties it and keeps its memory. */
void jw_store_empty(JwStore *store);
void jw_store_clear(JwStore *store);

static inline bool jw_list_has(JwList list, JwValue item) {
  for (uint32_t i = 0; i < list.count; i++)
    if (list.items[i] == item)
      return true;
  return false;
}
