/* The pixel editor as a whole. */
#include "editor/ui/inspector/panel.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/pixels/bench.h"
#include "editor/ui/pixels/parts.h"
#include "editor/ui/pixels/timeline.h"
#include "editor/ui/tools/tool-bar.h"
#include "editor/ui/widgets/bar-button.h"

typedef struct {
  JwPanel panel;
  JwDesk *desk; /* The widget keeps it. */
  JwTimeline *timeline;
  GtkWidget *canvas, *drawing, *sheet_button;
  AdwBin *sheet;
  int sheet_of; /* The sprite whose whole sheet shows, or JW_NO_ID. */
} Editor;

static void show_sheet(Editor *self, const JwAsset *asset) {
  bool is_offered = asset->kind == JW_ASSET_SPRITE && asset->picture;
  bool shows = is_offered && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->sheet_button));
  if (self->sheet_of != (shows ? asset->id : JW_NO_ID))
    adw_bin_set_child(self->sheet,
                      shows ? jw_sprite_view_new(self->panel.workspace, asset->id) : NULL);
  self->sheet_of = shows ? asset->id : JW_NO_ID;
  gtk_widget_set_visible(self->sheet_button, is_offered);
  gtk_widget_set_visible(GTK_WIDGET(self->sheet), shows);
  gtk_widget_set_visible(self->drawing, !shows);
}

static void refresh(gpointer panel) {
  Editor *self = panel;
  JwDesk *desk = self->desk;
  const JwProject *project = jw_panel_project(self);
  const JwAsset *chosen = jw_project_asset(project, jw_workspace_chosen(self->panel.workspace));
  if (!gtk_widget_get_visible(self->panel.box) || !jw_asset_is_drawable(chosen))
    return;
  const JwAsset *asset = jw_asset_pictured(project, chosen);
  /* What an undo changes should be seen to change. */
  int changed =
      asset->id == desk->asset ? jw_asset_changed_frame(project, asset, desk->picture) : 0;
  if (changed)
    jw_timeline_choose_frame(self->timeline, changed);
  int frame = jw_timeline_show(self->timeline, chosen->id);
  jw_timeline_neighbours(self->timeline, desk->neighbours);
  gtk_widget_set_visible(GTK_WIDGET(self->timeline), chosen->kind != JW_ASSET_GAME);
  show_sheet(self, asset);
  jw_desk_show(desk, asset->id, frame);
}

static void refresh_box(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

static void on_frame_chosen(GtkWidget *box) {
  jw_toolbox_cancel(((Editor *)jw_panel_of(box))->desk->toolbox);
  refresh_box(box);
}

static void on_map(GtkWidget *box) {
  Editor *self = jw_panel_of(box);
  gtk_widget_grab_focus(self->canvas);
}

static GtkWidget *column_new(JwDesk *desk) {
  GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  gtk_widget_add_css_class(column, "colour-column");
  gtk_widget_set_hexpand(column, FALSE);
  jw_append(column, jw_pixel_preview_new(desk));
  jw_append(column, jw_colour_panel_new(desk));
  return column;
}

static GtkWidget *drawing_new(Editor *self) {
  self->canvas = jw_pixel_canvas_new(self->desk);
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay),
                          jw_viewport_zoom_buttons_new(JW_VIEWPORT(self->canvas)));
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  jw_append(box, jw_tool_bar_new(self->desk->toolbox));
  jw_append(box, overlay);
  return box;
}

GtkWidget *jw_pixel_editor_new(JwWorkspace *workspace) {
  Editor *self = jw_panel_new(workspace, JW_NO_ID, sizeof *self);
  GtkWidget *box = self->panel.box;
  self->desk = jw_desk_new(workspace);
  g_object_set_data_full(G_OBJECT(box), "desk", self->desk, g_object_unref);
  self->sheet_of = JW_NO_ID;
  self->sheet_button =
      jw_bar_button_new(GTK_TYPE_TOGGLE_BUTTON, "jw-sheet-symbolic", _("Whole Sheet"),
                        _("Shows how the picture is cut into frames."), GDK_KEY_s, 0);
  JW_CONNECT(self->sheet_button, "toggled", refresh_box, box);
  gtk_box_set_spacing(GTK_BOX(box), 0);
  jw_pixel_actions_install(box, self->desk);
  jw_append(box, jw_pixel_options_new(self->desk, self->sheet_button));

  GtkWidget *below = jw_append(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkWidget *middle = jw_append(below, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  self->drawing = jw_append(middle, drawing_new(self));
  self->sheet = ADW_BIN(jw_append(middle, adw_bin_new()));
  self->timeline = JW_TIMELINE(jw_append(middle, GTK_WIDGET(jw_timeline_new(workspace))));
  jw_append(below, column_new(self->desk));
  JW_CONNECT(self->timeline, "chosen", on_frame_chosen, box);
  g_signal_connect_after(box, "map", G_CALLBACK(on_map), NULL);
  g_signal_connect(box, "notify::visible", G_CALLBACK(refresh_box), NULL);
  return jw_panel_follow(self, refresh);
}
