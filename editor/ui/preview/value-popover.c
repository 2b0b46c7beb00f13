#include "editor/ui/preview/value-popover.h"

#include "editor/replay/live-value.h"

typedef struct {
  JwPlayback *playback;
  JwValue owner;
  uint32_t slot;
  GtkPopover *popover;
  GtkLabel *help;
} Change;

static const char *help_for(JwValueType type) {
  if (type & JW_LIST_OF)
    return _("Type its items with | between them, and press Enter. It changes this play only.");
  if (type == JW_VALUE_TRUTH)
    return _("Type yes or no, and press Enter. It changes this play only.");
  return _("Press Enter to change it, in this play only.");
}

static void on_activate(GtkEditable *entry, Change *change) {
  g_autofree char *refusal = jw_playback_set_value(change->playback, change->owner, change->slot,
                                                   gtk_editable_get_text(entry));
  if (!refusal) {
    gtk_popover_popdown(change->popover);
    return;
  }
  gtk_label_set_text(change->help, refusal);
  gtk_widget_set_css_classes(GTK_WIDGET(change->help), (const char *[]){"error", NULL});
  gtk_editable_select_region(entry, 0, -1);
}

GtkWidget *jw_value_popover_new(JwPlayback *playback, const JwObject *owner, uint32_t slot) {
  const JwGame *game = jw_playback_game(playback);
  g_autofree char *text = jw_slot_text(game, owner, slot);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", box, "position", GTK_POS_LEFT, NULL);
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "width-chars", 24, NULL);
  GtkWidget *name = jw_label_new(jw_slot_label(game, owner, slot), "heading");
  GtkWidget *help = jw_paragraph_new(help_for(jw_slot_type(game, owner, slot)), "dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(name), 26);
  gtk_label_set_max_width_chars(GTK_LABEL(help), 26);
  jw_set_label(entry, _("New Value"));
  gtk_box_append(GTK_BOX(box), name);
  gtk_box_append(GTK_BOX(box), entry);
  gtk_box_append(GTK_BOX(box), help);
  Change *change = g_new(Change, 1);
  *change = (Change){playback, owner->self, slot, GTK_POPOVER(popover), GTK_LABEL(help)};
  g_object_set_data_full(G_OBJECT(entry), "change", change, g_free);
  g_signal_connect(entry, "activate", G_CALLBACK(on_activate), change);
  JW_CONNECT(playback, "started", gtk_popover_popdown, popover);
  JW_CONNECT(playback, "reloaded", gtk_popover_popdown, popover);
  return popover;
}
