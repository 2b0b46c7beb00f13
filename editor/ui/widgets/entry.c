#include "editor/ui/widgets/entry.h"

#include "nodes/compiler/words.h"

typedef struct {
  JwEntryApply *apply;
  gpointer owner;
  char *shown;
} Binding;

static Binding *binding_of(gpointer entry) {
  return g_object_get_data(entry, "binding");
}

static void free_binding(gpointer binding) {
  g_free(((Binding *)binding)->shown);
  g_free(binding);
}

static bool is_edited(GtkEditable *entry) {
  return !g_str_equal(gtk_editable_get_text(entry), binding_of(entry)->shown);
}

static void revert(GtkEditable *entry) {
  if (is_edited(entry))
    gtk_editable_set_text(entry, binding_of(entry)->shown);
}

static void apply(GtkEditable *entry) {
  if (!is_edited(entry) || !gtk_widget_get_root(GTK_WIDGET(entry)))
    return;
  /* The edit may rebuild the panel that holds the entry, which then loses the focus once more. */
  g_autoptr(GtkWidget) kept = g_object_ref(GTK_WIDGET(entry));
  g_autofree char *text = g_strdup(gtk_editable_get_text(entry));
  revert(entry);
  const Binding *binding = binding_of(entry);
  jw_toast_refusal(kept, binding->apply(binding->owner, text, kept));
}

static gboolean on_escape(GtkWidget *entry, GVariant *arguments, gpointer data) {
  revert(GTK_EDITABLE(entry));
  return FALSE;
}

void jw_entry_attach(gpointer entry, JwEntryApply *apply_text, gpointer owner) {
  Binding *binding = g_new(Binding, 1);
  *binding = (Binding){apply_text, owner, g_strdup("")};
  g_object_set_data_full(entry, "binding", binding, free_binding);
  gtk_editable_set_enable_undo(entry, FALSE); /* Ctrl+Z is the game's. */
  g_signal_connect(entry, "activate", G_CALLBACK(apply), NULL);

  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(apply), entry);
  gtk_widget_add_controller(entry, focus);
  GtkEventController *keys = gtk_shortcut_controller_new();
  gtk_shortcut_controller_add_shortcut(
      GTK_SHORTCUT_CONTROLLER(keys),
      gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                       gtk_callback_action_new(on_escape, NULL, NULL)));
  gtk_widget_add_controller(entry, keys);
}

GtkWidget *jw_entry_new(const char *label, JwEntryApply *apply_text, gpointer owner) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 7, "valign",
                                  GTK_ALIGN_CENTER, NULL);
  jw_set_label(entry, label);
  jw_entry_attach(entry, apply_text, owner);
  return entry;
}

void jw_entry_show(gpointer entry, const char *text) {
  Binding *binding = binding_of(entry);
  if (g_str_equal(binding->shown, text))
    return;
  g_free(binding->shown);
  binding->shown = g_strdup(text);
  revert(entry);
  /* A long text shows its start, unless it is being typed. */
  bool has_focus = gtk_widget_get_state_flags(entry) & GTK_STATE_FLAG_FOCUS_WITHIN;
  gtk_editable_set_position(entry, has_focus ? -1 : 0);
}

void jw_entry_show_number(gpointer entry, JwNumber number) {
  jw_entry_show(entry, jw_number_format(number).text);
}

char *jw_entry_read_number(const char *text, JwNumber *number) {
  const char *fault = jw_words_number(text, number);
  return fault ? g_strdup_printf("“%s” %s", text, fault) : NULL;
}

char *jw_entry_read_whole(const char *text, int least, int most, int *whole) {
  if (jw_words_whole(text, least, most, whole))
    return NULL;
  return g_strdup_printf(_("“%s” does not fit here. Type a whole number from %d to %d."), text,
                         least, most);
}
