#include "editor/import/art.h"

#include <glib/gi18n.h>

#include "editor/project/files.h"
#include "editor/project/names.h"

enum { USUAL_COLUMNS = 8 };

bool jw_is_art(const char *path) {
  return jw_path_ends_in(path, "png") || jw_path_ends_in(path, "gif") ||
         jw_path_ends_in(path, "json");
}

static void clear_tag(gpointer tag) {
  g_free(((JwTag *)tag)->name);
}

static JwArt *art_new(const char *path) {
  JwArt *art = g_new(JwArt, 1);
  *art = (JwArt){jw_import_source_name(path), jw_import_stem(path),
                 .delays = g_array_new(FALSE, FALSE, sizeof(int)),
                 .tags = jw_array_new(sizeof(JwTag), clear_tag),
                 .notes = g_ptr_array_new_with_free_func(g_free)};
  return art;
}

void jw_art_free(JwArt *art) {
  g_free(art->name);
  g_free(art->picture_path);
  g_clear_object(&art->pixels);
  g_array_unref(art->delays);
  g_array_unref(art->tags);
  g_ptr_array_unref(art->notes);
  g_free(art);
}

GdkPixbuf *jw_png_read(const char *path, char **refusal) {
  g_autoptr(GError) error = NULL;
  g_autoptr(JwPicture) picture = jw_picture_from_file(path, &error);
  if (picture)
    return g_object_ref(jw_picture_pixels(picture));
  *refusal = g_strdup(error->message);
  return NULL;
}

static bool has_at(GBytes *bytes, gsize at, const char *mark) {
  const char *start = g_bytes_get_region(bytes, 1, at, strlen(mark));
  return start && memcmp(start, mark, strlen(mark)) == 0;
}

/* The chunk that says so comes before the pixels. */
static bool is_animated_png(GBytes *bytes) {
  enum { FIRST_CHUNK = 8, CHUNK_WRAPPING = 12 };
  guint32 size = 0;
  for (gsize at = FIRST_CHUNK; g_bytes_get_region(bytes, 1, at, CHUNK_WRAPPING);
       at += CHUNK_WRAPPING + (gsize)GUINT32_FROM_BE(size)) {
    if (has_at(bytes, at + sizeof size, "acTL"))
      return true;
    memcpy(&size, g_bytes_get_region(bytes, 1, at, sizeof size), sizeof size);
  }
  return false;
}

static JwArt *read_file(const char *path, char **refusal) {
  g_autoptr(GBytes) bytes = jw_import_read(path, refusal);
  if (!bytes)
    return NULL;
  g_autoptr(JwArt) art = art_new(path);
  if (jw_path_ends_in(path, "json"))
    *refusal = jw_art_read_aseprite(art, bytes, path);
  else if (has_at(bytes, 0, "GIF8"))
    *refusal = jw_art_read_gif(art, bytes);
  else if ((art->pixels = jw_png_read(path, refusal)) && is_animated_png(bytes))
    g_ptr_array_add(art->notes,
                    g_strdup_printf(_("“%s” is an animated PNG, and only its first frame is used. "
                                      "Save it as a GIF or a sheet to bring them all."),
                                    art->source));
  return *refusal ? NULL : g_steal_pointer(&art);
}

JwArt *jw_art_read(const char *path, char **refusal) {
  *refusal = NULL;
  if (!jw_path_ends_in(path, "png"))
    return read_file(path, refusal);
  g_autofree char *json = g_strdup_printf("%.*sjson", (int)(strlen(path) - strlen("png")), path);
  g_autofree char *fault = NULL;
  g_autoptr(JwArt) described =
      g_file_test(json, G_FILE_TEST_EXISTS) ? read_file(json, &fault) : NULL;
  if (described && jw_file_is_same(described->picture_path, path))
    return g_steal_pointer(&described);
  JwArt *art = read_file(path, refusal);
  if (art && fault)
    g_ptr_array_add(art->notes, g_strdup_printf(_("“%s”, which lies beside it, is not used. %s"),
                                                jw_import_source_name(json), fault));
  return art;
}

/* Rows that are all full come first, since a sprite counts an empty place as a frame. */
static int columns_for(int count, int most_columns, int most_rows) {
  int least = MAX((count + most_rows - 1) / most_rows, MIN(count, USUAL_COLUMNS));
  for (int columns = least; columns <= most_columns; columns++)
    if (count % columns == 0)
      return columns;
  return MIN(least, most_columns);
}

char *jw_art_lay_out(JwArt *art, int count, int width, int height) {
  int most_columns = JW_MAX_PICTURE_SIDE / width, most_rows = JW_MAX_PICTURE_SIDE / height;
  if (count > JW_MOST_FRAMES)
    return g_strdup_printf(_("It has more than the limit of %d frames. Use fewer."),
                           JW_MOST_FRAMES);
  if (count > most_columns * most_rows)
    return g_strdup_printf(_("Frames of %d × %d pixels, %d of them, do not fit in the limit of %d "
                             "pixels a side. Use fewer or smaller ones."),
                           width, height, count, JW_MAX_PICTURE_SIDE);
  int columns = columns_for(count, most_columns, most_rows);
  art->cut = (JwCut){width, height};
  art->pixels = jw_pixels_new(columns * width, (count + columns - 1) / columns * height);
  return NULL;
}

GdkPixbuf *jw_art_frame(const JwArt *art, int index) {
  int columns = gdk_pixbuf_get_width(art->pixels) / art->cut.width;
  return jw_cut_piece(art->cut, art->pixels, index % columns, index / columns);
}

static bool is_tag(const char *name, gconstpointer tags) {
  JW_EACH (const JwTag, tag, (const GArray *)tags)
    if (g_str_equal(tag->name, name))
      return true;
  return false;
}

void jw_art_add_tag(JwArt *art, const char *name, JwTag tag) {
  g_autofree char *fit = jw_import_name(name, _("play"));
  tag.name = jw_name_unique(fit, " ", is_tag, art->tags);
  g_array_append_val(art->tags, tag);
}
