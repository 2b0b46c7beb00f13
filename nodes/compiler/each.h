/* Loops over GLib's arrays. The array must not grow or shrink meanwhile. */
#pragma once

#include <glib.h>

/* `item` points at each element of a GArray of Type. */
#define JW_EACH(Type, item, array)                 \
  for (Type *item = (Type *)(void *)(array)->data; \
       (item) && (item) < (Type *)(void *)(array)->data + (array)->len; (item)++)

/* `item` is each element of a GPtrArray of pointers to Type. */
#define JW_EACH_POINTER(Type, item, array)                                                       \
  for (Type * item, **item##_at = (Type **)(array)->pdata;                                       \
       item##_at && item##_at < (Type **)(array)->pdata + (array)->len && ((item) = *item##_at); \
       item##_at++)

/* A GArray that zeroes what it adds and calls `clear` on what it drops. */
static inline GArray *jw_array_new(guint item_size, GDestroyNotify clear) {
  GArray *array = g_array_new(FALSE, TRUE, item_size);
  g_array_set_clear_func(array, clear);
  return array;
}

static inline int jw_compare(gint64 a, gint64 b) {
  return (a > b) - (a < b);
}
