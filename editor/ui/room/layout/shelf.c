/* The row of ready-made instruments over a screen. */
#include "editor/level/instruments.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/room/layout/actions.h"
#include "editor/ui/room/layout/bars.h"

typedef struct {
  JwPanel panel;
  JwLayout *layout;
} Shelf;

/* For dragging. The presets last for good. */
typedef JwInstrumentPreset JwDraggedPreset;

static gpointer same(gpointer preset) {
  return preset;
}

static void keep(gpointer preset) {}

GType jw_dragged_preset_get_type(void);
G_DEFINE_BOXED_TYPE(JwDraggedPreset, jw_dragged_preset, same, keep)

static bool add(JwLayout *layout, const JwInstrumentPreset *preset, JwPoint place) {
  if (!jw_layout_is_in(layout, JW_ASSET_SCREEN))
    return false;
  int id = jw_screen_add_preset(jw_workspace_edit(layout->workspace),
                                jw_workspace_painted(layout->workspace), preset, place);
  jw_workspace_commit(layout->workspace, _("Add Screen Item"));
  jw_layout_select(layout, &id, 1);
  jw_layout_show_selection(layout);
  return true;
}

static void on_clicked(JwLayout *layout, GObject *button) {
  add(layout, g_object_get_data(button, "preset"),
      jw_screen_free_place(jw_workspace_project(layout->workspace), jw_layout_things(layout)));
}

static gboolean on_drop(JwLayout *layout, const GValue *value, double x, double y) {
  const JwProject *project = jw_workspace_project(layout->workspace);
  const JwStroke *stroke = jw_layout_stroke(layout);
  JwPoint place =
      jw_point_snapped(jw_viewport_to_plane(stroke->viewport, x, y), jw_stroke_snap_step(stroke));
  return add(layout, g_value_get_boxed(value),
             (JwPoint){fmax(fmin(place.x, project->width - project->tile_size), 0),
                       fmax(fmin(place.y, project->height - project->tile_size), 0)});
}

static GtkWidget *button_new(JwLayout *layout, const JwInstrumentPreset *preset) {
  g_autofree char *name = g_strdup_printf(_("Add %s"), _(preset->label));
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(_(preset->label)), NULL);
  jw_set_label(button, name);
  jw_row_explain(button, layout->workspace, _(preset->help));
  g_object_set_data(G_OBJECT(button), "preset", (gpointer)preset);
  JW_CONNECT(button, "clicked", on_clicked, layout);
  g_autoptr(GdkContentProvider) content =
      gdk_content_provider_new_typed(jw_dragged_preset_get_type(), preset);
  g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(button);
  GtkDragSource *source = gtk_drag_source_new();
  gtk_drag_source_set_content(source, content);
  gtk_drag_source_set_icon(source, icon, 0, 0);
  /* Or the button would take the press for itself. */
  gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller(button, GTK_EVENT_CONTROLLER(source));
  return button;
}

static void refresh(gpointer panel) {
  Shelf *self = panel;
  gtk_widget_set_visible(self->panel.box, jw_layout_is_in(self->layout, JW_ASSET_SCREEN));
}

GtkWidget *jw_instrument_shelf_new(JwLayout *layout) {
  Shelf *self = jw_panel_new(layout->workspace, JW_NO_ID, sizeof *self);
  self->layout = layout;
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_widget_add_css_class(row, "room-toolbar");
  gtk_widget_add_css_class(row, "shelf");
  jw_append(row, gtk_label_new(_("Add to the screen:")));
  for (const JwInstrumentPreset *preset = JW_INSTRUMENT_PRESETS; preset->label; preset++)
    jw_append(row, button_new(layout, preset));
  /* It must not make the window wider. */
  jw_append(self->panel.box,
            g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_EXTERNAL,
                         "vscrollbar-policy", GTK_POLICY_NEVER, "child", row, NULL));
  GtkDropTarget *target = gtk_drop_target_new(jw_dragged_preset_get_type(), GDK_ACTION_COPY);
  JW_CONNECT(target, "drop", on_drop, layout);
  gtk_widget_add_controller(GTK_WIDGET(jw_layout_stroke(layout)->viewport),
                            GTK_EVENT_CONTROLLER(target));
  return jw_panel_follow(self, refresh);
}
