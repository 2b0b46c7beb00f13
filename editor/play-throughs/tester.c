#include "editor/play-throughs/tester.h"

#include "editor/export/packer-thread.h"
#include "editor/project/xml.h"
#include "nodes/catalogue/catalogue.h"

typedef struct {
  JwPlayThrough *play_through;
  GBytes *pack;
  bool with_offers;
} Job;

static void free_job(gpointer data) {
  Job *job = data;
  jw_play_through_unref(job->play_through);
  g_bytes_unref(job->pack);
  g_free(job);
}

static void run_job(GTask *task, gpointer unused, gpointer data, GCancellable *cancellable) {
  const Job *job = data;
  const char *error = NULL;
  g_autoptr(JwPack) pack =
      jw_pack_load(g_bytes_get_data(job->pack, NULL), g_bytes_get_size(job->pack),
                   jw_catalogue_find_call, &error);
  JwVerdict *verdict = pack ? jw_verdict_new(job->play_through, pack, job->with_offers, cancellable)
                            : jw_verdict_of_fault(error);
  g_task_return_pointer(task, verdict, verdict ? (GDestroyNotify)jw_verdict_free : NULL);
}

void jw_verdict_new_async(const JwPlayThrough *play_through, GBytes *pack, bool with_offers,
                          GCancellable *cancellable, GAsyncReadyCallback done, gpointer data) {
  Job job = {jw_play_through_ref(play_through), g_bytes_ref(pack), with_offers};
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, done, data);
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_task_run_in_thread(task, run_job);
}

JwVerdict *jw_verdict_new_finish(GAsyncResult *result) {
  return g_task_propagate_pointer(G_TASK(result), NULL);
}

typedef struct {
  JwPlayThrough *play_through;
  JwVerdict *verdict;
  bool is_due;
} Entry;

/* One replay runs at a time, which leaves the other cores to the maker. */
struct _JwTester {
  GObject parent;
  JwPackQueue queue;
  GBytes *pack;
  GArray *entries;
  GCancellable *replay; /* Of the first entry that is due, or NULL. */
};

G_DEFINE_FINAL_TYPE(JwTester, jw_tester, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_entry(gpointer data) {
  Entry *entry = data;
  jw_play_through_unref(entry->play_through);
  g_clear_pointer(&entry->verdict, jw_verdict_free);
}

static Entry *entry_of(const GArray *entries, int id) {
  JW_EACH (Entry, entry, entries)
    if (entry->play_through->id == id)
      return entry;
  return NULL;
}

static Entry *first_due(JwTester *self) {
  JW_EACH (Entry, entry, self->entries)
    if (entry->is_due)
      return entry;
  return NULL;
}

static void stop(JwTester *self) {
  g_cancellable_cancel(self->replay);
  g_clear_object(&self->replay);
}

static void go_on(JwTester *self);

/* The tester cancels as it goes, so with a verdict it is still there. */
static void on_replayed(GObject *unused, GAsyncResult *result, gpointer self) {
  JwVerdict *verdict = jw_verdict_new_finish(result);
  if (!verdict)
    return;
  Entry *entry = first_due(self);
  g_clear_pointer(&entry->verdict, jw_verdict_free);
  *entry = (Entry){entry->play_through, verdict};
  g_clear_object(&JW_TESTER(self)->replay);
  go_on(self);
}

static void go_on(JwTester *self) {
  const Entry *entry = first_due(self);
  if (entry && !self->replay) {
    self->replay = g_cancellable_new();
    jw_verdict_new_async(entry->play_through, self->pack, false, self->replay, on_replayed, self);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void take_pack(JwTester *self, const JwProject *project, GBytes *pack) {
  g_autoptr(GBytes) old_pack = self->pack;
  g_autoptr(GArray) old_entries = self->entries;
  const Entry *running = first_due(self);
  self->pack = pack;
  self->entries = jw_array_new(sizeof(Entry), clear_entry);
  bool is_same_pack = self->pack && old_pack && g_bytes_equal(self->pack, old_pack);
  JW_EACH_POINTER (const JwPlayThrough, play_through, project->play_throughs) {
    Entry *old = self->pack ? entry_of(old_entries, play_through->id) : NULL;
    bool stands = old && is_same_pack && !old->is_due && old->play_through == play_through;
    Entry entry = {jw_play_through_ref(play_through), old ? g_steal_pointer(&old->verdict) : NULL,
                   self->pack && !stands};
    g_array_append_val(self->entries, entry);
  }
  const Entry *next = first_due(self);
  if (!is_same_pack || !running || !next || running->play_through != next->play_through)
    stop(self);
  go_on(self);
}

static void on_packed(gpointer owner, JwProject *project, GBytes *pack) {
  JwTester *self = owner;
  if (!jw_pack_queue_latest(&self->queue))
    take_pack(self, project, pack ? g_bytes_ref(pack) : NULL);
}

void jw_tester_update(JwTester *self, const JwProject *project) {
  if (!project->play_throughs->len) {
    jw_tester_forget(self);
    return;
  }
  jw_pack_queue_put(&self->queue, jw_project_copy(project));
  g_signal_emit(self, changed_signal, 0);
}

void jw_tester_forget(JwTester *self) {
  jw_pack_queue_drop(&self->queue);
  stop(self);
  g_array_set_size(self->entries, 0);
  g_clear_pointer(&self->pack, g_bytes_unref);
  g_signal_emit(self, changed_signal, 0);
}

const JwVerdict *jw_tester_verdict(JwTester *self, int id) {
  const Entry *entry = entry_of(self->entries, id);
  return entry ? entry->verdict : NULL;
}

bool jw_tester_is_busy(JwTester *self) {
  return self->replay || jw_pack_queue_latest(&self->queue);
}

bool jw_tester_is_blocked(JwTester *self) {
  return self->entries->len && !self->pack;
}

JwTester *jw_tester_new(void) {
  return g_object_new(JW_TYPE_TESTER, NULL);
}

static void jw_tester_finalize(GObject *object) {
  JwTester *self = JW_TESTER(object);
  stop(self);
  g_array_unref(self->entries);
  g_clear_pointer(&self->pack, g_bytes_unref);
  G_OBJECT_CLASS(jw_tester_parent_class)->finalize(object);
}

static void jw_tester_class_init(JwTesterClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = jw_tester_finalize;
  xmlInitParser(); /* Before a second thread uses it. */
  changed_signal = g_signal_new("changed", JW_TYPE_TESTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void jw_tester_init(JwTester *self) {
  self->queue = (JwPackQueue){self, on_packed};
  self->entries = jw_array_new(sizeof(Entry), clear_entry);
}
