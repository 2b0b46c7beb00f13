/* A file kept in a game, such as a sound's. It never changes, so undo steps share it.
 *
 * A damaged one keeps its text, so that saving the game loses nothing. */
#pragma once

#include <glib.h>

typedef struct {
  char *base64;        /* With no spaces. */
  GBytes *bytes;       /* NULL if the text is not base64. */
  gboolean is_checked; /* The checks keep what they found here. */
  const char *fault;
} JwData;

JwData *jw_data_from_base64(const char *text);
JwData *jw_data_from_bytes(GBytes *bytes);

/* The error's message is for the maker. */
JwData *jw_data_from_file(const char *path, GError **error);

/* Both accept NULL. */
JwData *jw_data_ref(JwData *data);
void jw_data_unref(JwData *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(JwData, jw_data_unref)

/* The text without its spaces and line breaks. */
char *jw_base64_plain(const char *text);
