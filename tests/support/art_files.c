#include "tests/support/art_files.h"

#include <glib/gstdio.h>

const char *put_file(const char *name, const void *bytes, gssize size) {
  char *path = g_build_filename(own_folder(), name, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  g_remove(path); /* Replacing a file waits for the disk. */
  g_assert_true(g_file_set_contents(path, bytes, size, NULL));
  g_test_queue_free(path);
  return path;
}

const char *put_png(const char *name, GdkPixbuf *pixels) {
  g_autofree char *png = NULL;
  gsize size = 0;
  g_assert_true(gdk_pixbuf_save_to_buffer(pixels, &png, &size, "png", NULL, NULL));
  return put_file(name, png, (gssize)size);
}

guint32 colour_of(int number) {
  return number ? (guint32)number * 0x9E3779U << 8 | 0xFF : 0;
}

guint32 colour_at(const GdkPixbuf *pixels, int x, int y) {
  return GUINT32_SWAP_LE_BE(jw_pixel_in(jw_pixels_row(pixels, y), x));
}

void paint_box(GdkPixbuf *pixels, int x, int y, int width, int height, guint32 colour) {
  g_autoptr(GdkPixbuf) box = gdk_pixbuf_new_subpixbuf(pixels, x, y, width, height);
  gdk_pixbuf_fill(box, colour);
}

GdkPixbuf *sheet_of(const char *letters, JwCut cut) {
  g_auto(GStrv) rows = g_strsplit(letters, " ", -1);
  int across = cut.width + cut.spacing, down = cut.height + cut.spacing;
  int rest = 2 * cut.margin - cut.spacing;
  GdkPixbuf *sheet =
      jw_pixels_new((int)strlen(*rows) * across + rest, (int)g_strv_length(rows) * down + rest);
  for (int row = 0; rows[row]; row++)
    for (int column = 0; rows[row][column]; column++)
      if (rows[row][column] != '.')
        paint_box(sheet, cut.margin + column * across, cut.margin + row * down, cut.width,
                  cut.height, colour_of(rows[row][column] - 'a' + 1));
  return sheet;
}

const char *put_sheet(const char *name, const char *letters, JwCut cut) {
  g_autoptr(GdkPixbuf) sheet = sheet_of(letters, cut);
  return put_png(name, sheet);
}

char letter_at(const GdkPixbuf *pixels, int x, int y) {
  for (int number = 0; number <= 'z' - 'a' + 1; number++)
    if (colour_at(pixels, x, y) == colour_of(number))
      return (char)(number ? 'a' + number - 1 : '.');
  return '?';
}

static void add_lines(GString *text, const char *mark, const GPtrArray *lines) {
  JW_EACH_POINTER (const char, line, lines)
    g_string_append_printf(text, "%s%s%s", text->len ? "\n" : "", mark, line);
}

static const char *deliver(JwImportBatch *batch, JwProject *project) {
  expect_done(jw_import_batch_deliver(batch, project));
  GString *text = g_string_new(NULL);
  add_lines(text, "!", batch->refusals);
  add_lines(text, "", batch->report->done);
  add_lines(text, "?", batch->report->notes);
  g_test_queue_free(text->str);
  return g_string_free(text, FALSE);
}

const char *import(JwProject *project, const char *path) {
  g_autoptr(JwImportBatch) batch = jw_import_batch_new(project);
  jw_import_batch_add(batch, path, jw_import_file);
  return deliver(batch, project);
}

const char *import_as(JwProject *project, const char *path, JwArtChoice choice) {
  g_autoptr(JwImportBatch) batch = jw_import_batch_new(project);
  g_autoptr(JwArt) art = jw_import_batch_read_art(batch, path);
  jw_import_batch_add_art(batch, path, art, &choice);
  return deliver(batch, project);
}
