#include "editor/ui/widgets/entry.h"

#include "nodes/compiler/words.h"

struct _JwEntry {
  GtkEntry parent;
};

G_DEFINE_FINAL_TYPE(JwEntry, jw_entry, GTK_TYPE_ENTRY)

static GtkWidget *text_of(gpointer entry) {
  return GTK_WIDGET(gtk_editable_get_delegate(entry));
}

/* NULL if the whole text fits, or is being typed. */
static PangoLayout *shortened_new(GtkWidget *entry) {
  if (gtk_widget_get_state_flags(entry) & GTK_STATE_FLAG_FOCUS_WITHIN)
    return NULL;
  g_autoptr(PangoLayout) layout =
      gtk_widget_create_pango_layout(text_of(entry), gtk_editable_get_text(GTK_EDITABLE(entry)));
  pango_layout_set_single_paragraph_mode(layout, TRUE);
  pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width(layout, gtk_widget_get_width(text_of(entry)) * PANGO_SCALE);
  return pango_layout_is_ellipsized(layout) ? g_steal_pointer(&layout) : NULL;
}

static void jw_entry_snapshot(GtkWidget *entry, GtkSnapshot *snapshot) {
  g_autoptr(PangoLayout) layout = shortened_new(entry);
  if (!layout) {
    GTK_WIDGET_CLASS(jw_entry_parent_class)->snapshot(entry, snapshot);
    return;
  }
  GtkAllocation box;
  int height = 0;
  gtk_widget_get_allocation(text_of(entry), &box);
  pango_layout_get_pixel_size(layout, NULL, &height);
  int top = box.y + (box.height - height) / 2;
  gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(entry), box.x, top, layout);
}

static gboolean jw_entry_query_tooltip(GtkWidget *entry, int x, int y, gboolean by_keyboard,
                                       GtkTooltip *tooltip) {
  g_autoptr(PangoLayout) layout = shortened_new(entry);
  if (!layout)
    return GTK_WIDGET_CLASS(jw_entry_parent_class)
        ->query_tooltip(entry, x, y, by_keyboard, tooltip);
  gtk_tooltip_set_text(tooltip, pango_layout_get_text(layout));
  return TRUE;
}

static void jw_entry_class_init(JwEntryClass *klass) {
  GTK_WIDGET_CLASS(klass)->snapshot = jw_entry_snapshot;
  GTK_WIDGET_CLASS(klass)->query_tooltip = jw_entry_query_tooltip;
}

static void jw_entry_init(JwEntry *self) {
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  /* A text that was not drawn last time does not pass on its wish to be drawn again. */
  g_signal_connect(self, "changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
  g_signal_connect(self, "state-flags-changed", G_CALLBACK(gtk_widget_queue_draw), NULL);
}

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
  GtkWidget *entry = g_object_new(JW_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 7, "valign",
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
