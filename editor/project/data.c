#include "editor/project/data.h"

#include "editor/project/files.h"

char *jw_base64_plain(const char *text) {
  char *plain = g_malloc(strlen(text) + 1), *end = plain;
  for (; *text; text++)
    if (!g_ascii_isspace(*text))
      *end++ = *text;
  *end = '\0';
  return plain;
}

/* GLib passes over what does not belong, which would shift every byte after it. */
static gboolean is_base64(const char *text) {
  size_t letters = strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
  size_t padding = strspn(text + letters, "=");
  return letters && !text[letters + padding] && padding <= 2 && (letters + padding) % 4 == 0;
}

JwData *jw_data_from_base64(const char *text) {
  JwData *data = g_rc_box_new0(JwData);
  data->base64 = jw_base64_plain(text);
  if (is_base64(data->base64)) {
    gsize size = 0;
    guchar *bytes = g_base64_decode(data->base64, &size);
    data->bytes = g_bytes_new_take(bytes, size);
  }
  return data;
}

JwData *jw_data_from_bytes(GBytes *bytes) {
  JwData *data = g_rc_box_new0(JwData);
  data->base64 = g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  data->bytes = g_bytes_get_size(bytes) ? g_bytes_ref(bytes) : NULL;
  return data;
}

JwData *jw_data_from_file(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = jw_file_read(path, error);
  return bytes ? jw_data_from_bytes(bytes) : NULL;
}

JwData *jw_data_ref(JwData *data) {
  return data ? g_rc_box_acquire(data) : NULL;
}

static void clear_data(gpointer box) {
  JwData *data = box;
  g_free(data->base64);
  g_clear_pointer(&data->bytes, g_bytes_unref);
}

void jw_data_unref(JwData *data) {
  if (data)
    g_rc_box_release_full(data, clear_data);
}
