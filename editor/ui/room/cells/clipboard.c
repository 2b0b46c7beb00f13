#include "editor/ui/room/cells/clipboard.h"

#include "editor/project/reader.h"
#include "editor/project/writer.h"

#define CELLS_TYPE "application/x-jumpwire-cells"

void jw_cells_clipboard_put(GtkWidget *canvas, JwProject *clip) {
  g_autoptr(GBytes) file = jw_write_game(clip);
  g_autoptr(GdkContentProvider) content = gdk_content_provider_new_for_bytes(CELLS_TYPE, file);
  /* A file has no ids, by which this program knows a tile that was changed since it was copied. */
  g_object_set_data_full(G_OBJECT(content), CELLS_TYPE, clip, (GDestroyNotify)jw_project_unref);
  gdk_clipboard_set_content(gtk_widget_get_clipboard(canvas), content);
}

bool jw_cells_clipboard_is_full(GtkWidget *canvas) {
  return gdk_content_formats_contain_mime_type(
      gdk_clipboard_get_formats(gtk_widget_get_clipboard(canvas)), CELLS_TYPE);
}

typedef struct {
  GtkWidget *canvas;
  JwClipRead *done;
  gpointer owner;
} Request;

/* The window may have closed meanwhile, and the owner gone with it. */
static void finish(Request *request, GBytes *file) {
  g_auto(JwReading) reading = file ? jw_read_game(file) : (JwReading){0};
  if (gtk_widget_get_mapped(request->canvas))
    request->done(request->owner, reading.project);
  g_object_unref(request->canvas);
  g_free(request);
}

static void on_clip_spliced(GObject *memory, GAsyncResult *result, gpointer request) {
  bool is_read = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL) >= 0;
  g_autoptr(GBytes) file =
      is_read ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory)) : NULL;
  finish(request, file);
}

static void on_clip_opened(GObject *clipboard, GAsyncResult *result, gpointer request) {
  g_autoptr(GInputStream) stream =
      gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
  g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
  if (stream)
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_clip_spliced, request);
  else
    finish(request, NULL);
}

void jw_cells_clipboard_read(GtkWidget *canvas, JwClipRead *done, gpointer owner) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(canvas);
  GdkContentProvider *own = gdk_clipboard_get_content(clipboard);
  if (own) {
    done(owner, g_object_get_data(G_OBJECT(own), CELLS_TYPE));
    return;
  }
  Request request = {g_object_ref(canvas), done, owner};
  gdk_clipboard_read_async(clipboard, (const char *[]){CELLS_TYPE, NULL}, G_PRIORITY_DEFAULT, NULL,
                           on_clip_opened, g_memdup2(&request, sizeof request));
}
