#include "editor/replay/live-value.h"
#include "editor/ui/preview/what-if/views.h"
#include "runtime/core/objects.h"
#include "runtime/core/texts.h"

enum { MOST_PLOTS = 8, MOST_HEIGHT = 216 };

static GtkWidget *list_of(GtkWidget *plots) {
  return g_object_get_data(G_OBJECT(plots), "list");
}

static void remove_plot(GtkWidget *item) {
  GtkWidget *list = gtk_widget_get_parent(item);
  gtk_box_remove(GTK_BOX(list), item);
  gtk_widget_set_visible(gtk_widget_get_ancestor(list, GTK_TYPE_SCROLLED_WINDOW),
                         gtk_widget_get_first_child(list) != NULL);
}

/* They go with the game that they were of. */
static void on_started(GtkWidget *plots, JwPlayback *playback) {
  while (!jw_playback_latest(playback) && gtk_widget_get_first_child(list_of(plots)))
    remove_plot(gtk_widget_get_first_child(list_of(plots)));
}

GtkWidget *jw_plots_new(JwPlayback *playback) {
  GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *plots = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                  "max-content-height", MOST_HEIGHT, "visible", FALSE, NULL);
  gtk_widget_add_css_class(list, "plots");
  g_object_set_data(G_OBJECT(plots), "list", list);
  g_object_set_data(G_OBJECT(plots), "playback", playback);
  JW_CONNECT(playback, "started", on_started, plots);
  return plots;
}

void jw_plots_toggle(GtkWidget *plots, JwValue owner, uint32_t slot) {
  JwPlayback *playback = g_object_get_data(G_OBJECT(plots), "playback");
  const JwGame *game = jw_playback_game(playback);
  const JwObject *object = game ? jw_state_object(&game->state, owner) : NULL;
  if (!object || slot >= jw_pack_slot_count(jw_object_type(game, object)))
    return;
  JwSubject subject = jw_subject_of(jw_playback_replay(playback), object);
  const char *key = jw_slot_key(jw_object_type(game, object), slot),
             *label = jw_slot_label(game, object, slot);
  int count = 0;
  for (GtkWidget *item = gtk_widget_get_first_child(list_of(plots)); item;
       item = gtk_widget_get_next_sibling(item), count++) {
    const JwCourse *course = jw_plot_course(gtk_overlay_get_child(GTK_OVERLAY(item)));
    if (jw_subjects_equal(course->subject, subject) && g_str_equal(course->slot, key)) {
      remove_plot(item);
      return;
    }
  }
  if (count == MOST_PLOTS) {
    jw_toast(plots, _("There is no room for another plot. Close one first."));
    return;
  }
  g_autofree char *title = g_strdup_printf(_("%s of %s"), label,
                                           object->name ? jw_game_text(game, object->name).bytes
                                                        : jw_object_type(game, object)->name);
  g_autofree char *closing = g_strdup_printf(_("Close the Plot of %s"), title);
  GtkWidget *item = gtk_overlay_new(),
            *close = jw_icon_button_new("window-close-symbolic", closing);
  g_object_set(close, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, "focus-on-click", FALSE,
               NULL);
  JW_CONNECT(close, "clicked", remove_plot, item);
  gtk_overlay_set_child(GTK_OVERLAY(item),
                        jw_plot_new(playback, jw_course_new(subject, key), title));
  gtk_overlay_add_overlay(GTK_OVERLAY(item), close);
  gtk_box_append(GTK_BOX(list_of(plots)), item);
  gtk_widget_set_visible(plots, TRUE);
}

GtkWidget *jw_plot_button_new(void) {
  return g_object_new(GTK_TYPE_BUTTON, "icon-name", "jw-plot-symbolic", "valign", GTK_ALIGN_CENTER,
                      "focus-on-click", FALSE, "css-classes",
                      (const char *[]){"flat", "why-button", NULL}, NULL);
}

void jw_plot_button_aim(GtkWidget *button, const JwGame *game, const JwObject *owner,
                        uint32_t slot) {
  g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_new("(xu)", (gint64)owner->self, slot));
  GVariant *old = gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button));
  if (old && g_variant_equal(old, target))
    return;
  gtk_actionable_set_action_target_value(GTK_ACTIONABLE(button), target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "preview.plot");
  gtk_widget_set_visible(button, jw_slot_type(game, owner, slot) <= JW_VALUE_TRUTH);
  g_autofree char *label = g_strdup_printf(_("Plot %s"), jw_slot_label(game, owner, slot));
  gtk_widget_set_tooltip_text(button, label);
  jw_set_label(button, label);
}
