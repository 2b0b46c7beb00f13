#include "editor/ui/inspector/panel.h"

#include "editor/ui/widgets/tooltip.h"

gpointer jw_panel_new(JwWorkspace *workspace, int id, gsize size) {
  JwPanel *panel = g_malloc0(size);
  *panel = (JwPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), workspace, id};
  g_object_set_data_full(G_OBJECT(panel->box), "panel", panel, g_free);
  return panel;
}

gpointer jw_panel_of(gpointer box) {
  return g_object_get_data(box, "panel");
}

static void refresh_box(GtkWidget *box) {
  JwPanel *panel = jw_panel_of(box);
  panel->refresh(panel);
}

GtkWidget *jw_panel_follow(gpointer data, void (*refresh)(gpointer panel)) {
  JwPanel *panel = data;
  panel->refresh = refresh;
  JW_CONNECT(panel->workspace, "changed", refresh_box, panel->box);
  refresh(panel);
  return panel->box;
}

GtkWidget *jw_append(gpointer box, GtkWidget *child) {
  gtk_box_append(box, child);
  return child;
}

GtkWidget *jw_title_new(const char *text) {
  return jw_label_new(text, "title-4");
}

GtkWidget *jw_section_new(const char *text) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(box, "section");
  gtk_widget_set_hexpand(jw_append(box, jw_label_new(text, "heading")), TRUE);
  return box;
}

GtkWidget *jw_note_new(const char *text) {
  GtkWidget *note = jw_paragraph_new(text, "caption");
  gtk_widget_add_css_class(note, "dim-label");
  gtk_label_set_max_width_chars(GTK_LABEL(note), 20);
  return note;
}

void jw_note_show(GtkWidget *note, const char *text) {
  gtk_label_set_text(GTK_LABEL(note), text ? text : "");
  gtk_widget_set_visible(note, text != NULL);
}

GtkWidget *jw_card_new(void) {
  return g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                      (const char *[]){"card", "fields", NULL}, NULL);
}

GtkWidget *jw_row_new(const char *label, const char *unit, GtkWidget *control, bool is_wide) {
  GtkWidget *row = gtk_box_new(is_wide ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 4);
  GtkWidget *words = jw_paragraph_new(label, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(words), 10);
  if (unit) {
    GtkWidget *both = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    jw_append(both, words);
    jw_append(both, jw_note_new(unit));
    words = both;
  }
  g_object_set(jw_append(row, words), "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_valign(jw_append(row, control), GTK_ALIGN_CENTER);
  return row;
}

static void on_enter(GtkEventController *motion, double x, double y, JwWorkspace *workspace) {
  jw_workspace_hint(workspace,
                    gtk_widget_get_tooltip_text(gtk_event_controller_get_widget(motion)));
}

static void on_leave(GtkEventController *motion, JwWorkspace *workspace) {
  jw_workspace_hint(workspace, NULL);
}

void jw_row_explain(GtkWidget *row, JwWorkspace *workspace, const char *help) {
  jw_set_tooltip(row, help);
  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_object(motion, "enter", G_CALLBACK(on_enter), workspace, 0);
  g_signal_connect_object(motion, "leave", G_CALLBACK(on_leave), workspace, 0);
  gtk_widget_add_controller(row, motion);
}

GtkWidget *jw_button_new(const char *label, GCallback clicked, gpointer data) {
  GtkWidget *button = gtk_button_new_with_label(label);
  g_signal_connect_swapped(button, "clicked", clicked, data);
  return button;
}

GtkWidget *jw_fold_button_new(void) {
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  jw_append(line, gtk_image_new());
  g_object_set(jw_append(line, jw_label_new("", NULL)), "hexpand", TRUE, "max-width-chars", 1,
               NULL);
  g_object_set(jw_append(line, jw_label_new("", "dim-label")), "max-width-chars", 12, NULL);
  return g_object_new(GTK_TYPE_BUTTON, "child", line, "has-frame", FALSE, NULL);
}

void jw_fold_button_show(GtkWidget *button, const char *title, const char *summary, bool is_open) {
  GtkWidget *arrow = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button)));
  GtkWidget *label = gtk_widget_get_next_sibling(arrow);
  if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), title)) {
    gtk_label_set_text(GTK_LABEL(label), title);
    jw_set_label(button, title);
  }
  jw_note_show(gtk_widget_get_next_sibling(label), is_open ? NULL : summary);
  gtk_image_set_from_icon_name(GTK_IMAGE(arrow),
                               is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  if (is_open == gtk_widget_has_css_class(button, "open"))
    return;
  gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED, is_open, -1);
  (is_open ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, "open");
}

void jw_card_match(GtkWidget *card, const GPtrArray *keys, JwRowNew *row_new, gpointer data) {
  g_autoptr(GHashTable) rows = g_hash_table_new(g_str_hash, g_str_equal);
  for (GtkWidget *row = gtk_widget_get_first_child(card); row;
       row = gtk_widget_get_next_sibling(row))
    g_hash_table_insert(rows, g_object_get_data(G_OBJECT(row), "key"), row);
  GtkWidget *last = NULL;
  for (guint i = 0; i < keys->len; i++) {
    GtkWidget *row = g_hash_table_lookup(rows, keys->pdata[i]);
    g_hash_table_remove(rows, keys->pdata[i]);
    if (!row) {
      row = row_new(data, i);
      g_object_set_data_full(G_OBJECT(row), "key", g_strdup(keys->pdata[i]), g_free);
      gtk_box_insert_child_after(GTK_BOX(card), row, last);
    } else if (gtk_widget_get_prev_sibling(row) != last) {
      gtk_box_reorder_child_after(GTK_BOX(card), row, last);
    }
    last = row;
  }
  while (gtk_widget_get_last_child(card) != last)
    gtk_box_remove(GTK_BOX(card), gtk_widget_get_last_child(card));
  gtk_widget_set_visible(card, keys->len > 0);
}
