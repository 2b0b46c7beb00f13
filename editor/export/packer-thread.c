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

static void pack_what_waits(JwPackQueue *queue);

static void on_packed(GObject *unused, GAsyncResult *result, gpointer data) {
  JwPackQueue *queue = data;
  g_autoptr(GObject) kept = queue->owner;
  g_autoptr(JwProject) project = g_steal_pointer(&queue->packing);
  g_autoptr(GBytes) pack = g_task_propagate_pointer(G_TASK(result), NULL);
  bool is_stale = queue->is_stale;
  if (queue->waiting)
    pack_what_waits(queue);
  if (!is_stale)
    queue->done(kept, project, pack);
}

/* The owner is not the task's, because the thread may be the last to let go of that. */
static void pack_what_waits(JwPackQueue *queue) {
  queue->packing = g_steal_pointer(&queue->waiting);
  queue->is_stale = false;
  g_object_ref(queue->owner);
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_packed, queue);
  g_task_set_task_data(task, queue->packing, NULL);
  g_task_run_in_thread(task, pack_game);
}

void jw_pack_queue_put(JwPackQueue *queue, JwProject *project) {
  g_clear_pointer(&queue->waiting, jw_project_unref);
  queue->waiting = project;
  queue->is_wanted = true;
  if (!queue->packing)
    pack_what_waits(queue);
}

void jw_pack_queue_drop(JwPackQueue *queue) {
  g_clear_pointer(&queue->waiting, jw_project_unref);
  queue->is_wanted = false;
  queue->is_stale = true;
}

const JwProject *jw_pack_queue_latest(const JwPackQueue *queue) {
  return queue->waiting ? queue->waiting : queue->is_stale ? NULL : queue->packing;
}
