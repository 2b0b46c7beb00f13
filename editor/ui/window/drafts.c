#include "editor/ui/window/drafts.h"

#include "editor/project/document-file.h"
#include "editor/project/files.h"
#include "editor/project/recovery.h"

/* A draft comes soon after an edit, but not so often that writing a large game gets in the way. */
enum { SOONEST_MS = 2000, INTERVAL_MS = 20000 };

typedef struct {
  JwWindow *window;
  JwRecovery *own;    /* NULL while there is nothing to recover. */
  JwProject *drafted; /* What that holds. */
  guint timer;
  gint64 next_ms; /* No draft is written before then. */
  bool has_warned;
  GPtrArray *offers; /* JwRecovery, of which the first is being asked about. */
} Drafts;

static Drafts *drafts_of(JwWindow *window) {
  return g_object_get_data(G_OBJECT(window), "drafts");
}

static JwDocument *document_of(Drafts *self) {
  return jw_workspace_document(jw_window_workspace(self->window));
}

static gint64 now_ms(void) {
  return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static void discard_own(Drafts *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  g_clear_pointer(&self->own, jw_recovery_discard);
  g_clear_pointer(&self->drafted, jw_project_unref);
  self->next_ms = 0;
}

static void on_changed(JwWindow *window);

static gboolean write_draft(gpointer data) {
  Drafts *self = data;
  g_autofree char *home = jw_recovery_home();
  g_autoptr(GError) error = NULL;
  self->timer = 0;
  self->next_ms = now_ms() + INTERVAL_MS;
  if (!self->own)
    self->own = jw_recovery_new(home, &error);
  bool is_written = self->own && jw_recovery_write(self->own, document_of(self), &error);
  if (is_written) {
    g_clear_pointer(&self->drafted, jw_project_unref);
    self->drafted = jw_project_ref(jw_document_committed(document_of(self)));
  } else if (!self->has_warned) {
    g_autofree char *place = g_filename_display_name(home);
    jw_toast_refusal(self->window,
                     g_strdup_printf(_("No recovery draft could be written in %s, which may be "
                                       "full or read-only. Save often."),
                                     place));
  }
  self->has_warned = !is_written;
  on_changed(self->window); /* After a failure, that tries again. */
  return G_SOURCE_REMOVE;
}

/* A timer that is running is left alone, or steady work would put the draft off for ever. */
static void on_changed(JwWindow *window) {
  Drafts *self = drafts_of(window);
  if (!self)
    return;
  if (!jw_document_is_unsaved(document_of(self)))
    discard_own(self);
  else if (!self->timer && self->drafted != jw_document_committed(document_of(self)))
    self->timer =
        g_timeout_add((guint)MAX(self->next_ms - now_ms(), SOONEST_MS), write_draft, self);
}

/* Another game opens, or the window closes, only once the maker has saved or chosen to discard. */
static void on_opened(JwWindow *window) {
  discard_own(drafts_of(window));
}

static void on_destroy(JwWindow *window) {
  Drafts *self = g_object_steal_data(G_OBJECT(window), "drafts");
  if (!self)
    return;
  discard_own(self);
  g_clear_pointer(&self->offers, g_ptr_array_unref);
  g_free(self);
}

/* The draft becomes this editor's own, so that a second crash does not lose it. */
static void recover(Drafts *self, JwRecovery *recovery) {
  g_autoptr(JwDocument) document = jw_recovery_open(recovery);
  g_clear_pointer(&self->offers, g_ptr_array_unref);
  if (!document) {
    g_autofree char *path = jw_recovery_game_path(recovery);
    g_autofree char *place = g_filename_display_name(path);
    g_autofree char *body =
        g_strdup_printf(_("It is damaged, and has been left as it is in %s."), place);
    gtk_window_present(
        GTK_WINDOW(jw_message_new(self->window, _("The Draft Cannot Be Opened"), body)));
    jw_recovery_leave(recovery);
    return;
  }
  jw_workspace_open(jw_window_workspace(self->window), document);
  self->own = recovery;
  jw_toast(self->window, _("Your work is recovered. Save it to keep it."));
}

static void offer_next(Drafts *self);

static void on_response(JwWindow *window, const char *response) {
  Drafts *self = drafts_of(window);
  if (!self)
    return;
  JwRecovery *recovery = g_ptr_array_steal_index(self->offers, 0);
  if (g_str_equal(response, "recover")) {
    recover(self, recovery);
    return;
  }
  (g_str_equal(response, "discard") ? jw_recovery_discard : jw_recovery_leave)(recovery);
  offer_next(self);
}

static void offer_next(Drafts *self) {
  if (!self->offers->len) {
    g_clear_pointer(&self->offers, g_ptr_array_unref);
    return;
  }
  const JwRecovery *recovery = self->offers->pdata[0];
  g_autoptr(GDateTime) written = g_date_time_to_local(recovery->written);
  g_autofree char *when = g_date_time_format(written, _("%-d %B at %H:%M"));
  g_autofree char *file =
      recovery->path ? g_filename_display_basename(recovery->path) : g_strdup(_("never saved"));
  g_autofree char *body = g_strdup_printf(
      _("Jumpwire stopped before the changes to “%s” (%s) were saved. It kept a draft of them on "
        "%s. Recovering changes no file until you save."),
      recovery->title, file, when);
  AdwMessageDialog *dialog = jw_message_new(self->window, _("Recover Unsaved Work?"), body);
  adw_message_dialog_set_response_label(dialog, "close", _("_Not Now"));
  adw_message_dialog_add_responses(dialog, "discard", _("_Discard"), "recover", _("_Recover"),
                                   NULL);
  adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response(dialog, "recover");
  JW_CONNECT(dialog, "response", on_response, self->window);
  gtk_window_present(GTK_WINDOW(dialog));
}

void jw_drafts_offer(JwWindow *window, bool only_its_own) {
  Drafts *self = drafts_of(window);
  if (self->offers)
    return;
  const char *path = jw_document_path(document_of(self));
  g_autofree char *home = jw_recovery_home();
  self->offers = jw_recovery_claim_left_over(home);
  guint own = 0;
  for (guint i = 0; path && i < self->offers->len; i++) {
    const JwRecovery *recovery = self->offers->pdata[i];
    if (recovery->path && jw_file_is_same(recovery->path, path))
      g_ptr_array_insert(self->offers, (int)own++, g_ptr_array_steal_index(self->offers, i));
  }
  if (only_its_own)
    g_ptr_array_set_size(self->offers, (int)own);
  offer_next(self);
}

void jw_drafts_install(JwWindow *window) {
  Drafts *self = g_new0(Drafts, 1);
  self->window = window;
  g_object_set_data(G_OBJECT(window), "drafts", self);
  JW_CONNECT(jw_window_workspace(window), "changed", on_changed, window);
  JW_CONNECT(jw_window_workspace(window), "opened", on_opened, window);
  g_signal_connect(window, "destroy", G_CALLBACK(on_destroy), NULL);
}
