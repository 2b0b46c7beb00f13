#include "editor/export/packer-thread.h"

#include "editor/project/reader.h"
#include "editor/project/writer.h"

/* Packing fills in caches and counts references that the window's thread uses too, but writing
 * only reads. So the thread packs a game of its own, which it has by way of the file's text. */
static void pack_game(GTask *task, gpointer unused, gpointer project, GCancellable *cancellable) {
  g_autoptr(GBytes) text = jw_write_game(project);
  g_auto(JwReading) own = jw_read_game(text);
  GBytes *pack = own.project ? jw_pack_write(own.project, own.problems) : NULL;
  g_task_return_pointer(task, pack, (GDestroyNotify)g_bytes_unref);
}

void jw_pack_write_async(JwProject *project, GAsyncReadyCallback done, gpointer data) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, done, data);
  g_task_set_task_data(task, project, NULL);
  g_task_run_in_thread(task, pack_game);
}

GBytes *jw_pack_write_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}
