#include "editor/ui/preview/faults.h"

#include "editor/ui/preview/playback/playback.h"

enum { MOST_CARDS = 20 };

#define JW_TYPE_WARNING_CARDS (jw_warning_cards_get_type())
G_DECLARE_FINAL_TYPE(JwWarningCards, jw_warning_cards, JW, WARNING_CARDS, GtkBox)

struct _JwWarningCards {
  GtkBox parent;
  JwWorkspace *workspace;
  guint shown;
};

G_DEFINE_FINAL_TYPE(JwWarningCards, jw_warning_cards, GTK_TYPE_BOX)

static const GArray *warnings_of(JwWarningCards *self) {
  return jw_playback_warnings(jw_workspace_playback(self->workspace));
}

static void activate_reveal(GtkWidget *widget, const char *action, GVariant *target) {
  JwWarningCards *self = JW_WARNING_CARDS(widget);
  guint index = g_variant_get_uint32(target);
  if (index < warnings_of(self)->len)
    jw_workspace_reveal(self->workspace, &g_array_index(warnings_of(self), JwProblem, index).place);
}

static void append_card(JwWarningCards *self, guint index) {
  GtkWidget *message =
      jw_paragraph_new(g_array_index(warnings_of(self), JwProblem, index).message, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(message), 1);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Show Node"), "halign",
                                   GTK_ALIGN_END, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", index);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "warning.reveal");
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class(card, "play-warning");
  gtk_box_append(GTK_BOX(card), message);
  gtk_box_append(GTK_BOX(card), button);
  gtk_box_append(GTK_BOX(self), card);
}

static void show_cards(JwWarningCards *self) {
  guint count = warnings_of(self)->len;
  while (self->shown < MIN(count, MOST_CARDS))
    append_card(self, self->shown++);
  gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
}

static void clear_cards(JwWarningCards *self) {
  for (GtkWidget *card; (card = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_box_remove(GTK_BOX(self), card);
  self->shown = 0;
}

GtkWidget *jw_warning_cards_new(JwWorkspace *workspace) {
  JwWarningCards *self =
      g_object_new(JW_TYPE_WARNING_CARDS, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                   "visible", FALSE, NULL);
  self->workspace = workspace;
  JwPlayback *playback = jw_workspace_playback(workspace);
  JW_CONNECT(playback, "started", clear_cards, self);
  JW_CONNECT(playback, "reloaded", clear_cards, self);
  JW_CONNECT(playback, "rewritten", clear_cards, self);
  JW_CONNECT(playback, "changed", show_cards, self);
  return GTK_WIDGET(self);
}

static void jw_warning_cards_class_init(JwWarningCardsClass *klass) {
  gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "warning.reveal", "u", activate_reveal);
}

static void jw_warning_cards_init(JwWarningCards *self) {}

char *jw_errors_text(JwPlayback *playback) {
  const GArray *errors = jw_playback_errors(playback);
  const JwProblem *first = &g_array_index(errors, JwProblem, 0);
  const JwAsset *asset = jw_project_asset(jw_playback_latest(playback), first->place.asset);
  GString *text = g_string_new(NULL);
  if (asset)
    g_string_printf(text, _("In “%s”: %s"), asset->name, first->message);
  else
    g_string_assign(text, first->message);
  if (errors->len > 1)
    g_string_append_printf(
        text,
        ngettext("\n\nThere is %u more error.", "\n\nThere are %u more errors.", errors->len - 1),
        errors->len - 1);
  return g_string_free(text, FALSE);
}
