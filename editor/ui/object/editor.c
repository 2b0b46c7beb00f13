#include "editor/project/pixels/frames.h"
#include "editor/project/pixels/origin.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/object/object.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/pixels/bench.h"
#include "editor/ui/pixels/timeline.h"
#include "editor/ui/tools/tool-bar.h"
#include "editor/ui/widgets/entry.h"

/* In halves of the frame. */
static const struct {
  const char *name;
  JwPixel place;
} PLACES[] = {{N_("Top left"), {0, 0}}, {N_("Middle"), {1, 1}}, {N_("Feet"), {1, 2}}};

typedef struct {
  JwPanel panel;
  JwObjectCanvas *canvas;
  JwTimeline *timeline;
  GtkWidget *x, *y, *place, *fit;
  AdwBin *previews;
  int previewed; /* A sprite, or JW_NO_ID. */
} Editor;

static const JwAsset *type_of(const Editor *self) {
  return jw_project_asset(jw_panel_project(self), self->panel.id);
}

static JwPixel place_of(const Editor *self, size_t index) {
  JwRect frame = jw_object_canvas_frame(self->canvas);
  return (JwPixel){(int)frame.width * PLACES[index].place.x / 2,
                   (int)frame.height * PLACES[index].place.y / 2};
}

static bool is_at(const Editor *self, size_t index) {
  JwPixel origin = jw_type_origin(type_of(self)), place = place_of(self, index);
  return origin.x == place.x && origin.y == place.y;
}

static void refresh(gpointer panel) {
  Editor *self = panel;
  const JwAsset *type = type_of(self);
  if (!type)
    return;
  const JwAsset *pictured = jw_asset_pictured(jw_panel_project(self), type);
  int sprite = pictured == type ? JW_NO_ID : pictured->id;
  if (sprite != self->previewed)
    adw_bin_set_child(self->previews, sprite == JW_NO_ID
                                          ? NULL
                                          : jw_sprite_previews_new(self->panel.workspace, sprite));
  self->previewed = sprite;
  jw_object_canvas_show(self->canvas, jw_timeline_show(self->timeline, type->id));
  jw_entry_show_number(self->x, jw_type_origin(type).x * JW_ONE);
  jw_entry_show_number(self->y, jw_type_origin(type).y * JW_ONE);
  const char *place = N_("Own place");
  for (size_t i = G_N_ELEMENTS(PLACES); i-- > 0;)
    place = is_at(self, i) ? PLACES[i].name : place;
  jw_picker_show(self->place, _(place));
  gtk_widget_set_sensitive(self->fit, jw_picture_pixels(pictured->picture) != NULL);
}

static void refresh_box(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

static void move_origin(Editor *self, JwPixel to) {
  jw_project_move_origin(jw_panel_edit(self), self->panel.id, to);
  jw_workspace_commit(self->panel.workspace, _("Move Origin"));
}

static char *apply_origin(gpointer owner, const char *text, GtkWidget *entry) {
  Editor *self = owner;
  if (!type_of(self))
    return NULL;
  JwPixel origin = jw_type_origin(type_of(self));
  char *refusal = jw_entry_read_whole(*text ? text : "0", -JW_MAX_PICTURE_SIDE, JW_MAX_PICTURE_SIDE,
                                      entry == self->x ? &origin.x : &origin.y);
  if (!refusal)
    move_origin(self, origin);
  return refusal;
}

static char *offer_places(gpointer self, GtkWidget *list) {
  for (size_t i = 0; i < G_N_ELEMENTS(PLACES); i++)
    jw_pick_list_add(list, _(PLACES[i].name), NULL, type_of(self) && is_at(self, i));
  return NULL;
}

static void on_place_picked(gpointer self, int index, const char *unused) {
  if (type_of(self))
    move_origin(self, place_of(self, (size_t)index));
}

static void on_fit_clicked(Editor *self) {
  if (!type_of(self))
    return;
  const JwProject *project = jw_panel_project(self);
  g_autofree JwBitmap *frame =
      jw_asset_frame(project, jw_asset_pictured(project, type_of(self)), self->canvas->frame);
  JwPixelBox box = jw_drawn_box(frame);
  if (box.width)
    jw_object_canvas_set_hitbox(self->canvas, (JwBox){box.x * JW_ONE, box.y * JW_ONE,
                                                      box.width * JW_ONE, box.height * JW_ONE});
  else
    jw_toast(self->fit, _("This frame is empty. Choose another, or draw on it."));
  jw_workspace_commit(self->panel.workspace, _("Change Hitbox"));
}

static GtkWidget *add_entry(Editor *self, GtkWidget *bar, const char *letter, const char *label) {
  jw_append(bar, gtk_label_new(letter));
  GtkWidget *entry = jw_append(bar, jw_entry_new(label, apply_origin, self));
  g_object_set(entry, "width-chars", 4, "max-width-chars", 4, "tooltip-text",
               _("Pixels From the Picture’s Top Left Corner"), NULL);
  return entry;
}

static GtkWidget *bar_new(Editor *self) {
  GtkWidget *bar = jw_bench_bar_new(self->panel.workspace);
  gtk_box_set_spacing(GTK_BOX(bar), 6);
  self->fit = jw_append(bar, jw_button_new(_("Fit Hitbox"), G_CALLBACK(on_fit_clicked), self));
  jw_row_explain(self->fit, self->panel.workspace,
                 _("Makes the hitbox just cover what is drawn on this frame."));
  gtk_widget_set_hexpand(jw_append(bar, adw_bin_new()), TRUE);
  jw_append(bar, gtk_label_new(_("Origin")));
  self->place =
      jw_append(bar, jw_drop_picker_new(_("Origin’s Place"), offer_places, on_place_picked, self));
  jw_row_explain(self->place, self->panel.workspace,
                 _("The point of the picture that is the object’s X and Y."));
  self->x = add_entry(self, bar, _("X"), _("Origin X"));
  self->y = add_entry(self, bar, _("Y"), _("Origin Y"));
  return bar;
}

GtkWidget *jw_object_editor_new(JwWorkspace *workspace, int type) {
  Editor *self = jw_panel_new(workspace, type, sizeof *self);
  GtkWidget *box = self->panel.box;
  gtk_box_set_spacing(GTK_BOX(box), 0);
  self->previewed = JW_NO_ID;
  self->canvas = jw_object_canvas_new(workspace, type);
  jw_append(box, bar_new(self));
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->canvas, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay),
                          jw_viewport_zoom_buttons_new(JW_VIEWPORT(self->canvas)));
  GtkWidget *middle = jw_append(box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  jw_append(middle, jw_tool_bar_new(self->canvas->toolbox));
  GtkWidget *stage = jw_append(middle, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  self->previews = ADW_BIN(jw_append(stage, adw_bin_new()));
  jw_append(stage, overlay);
  self->timeline = JW_TIMELINE(jw_append(box, GTK_WIDGET(jw_timeline_new(workspace))));
  JW_CONNECT(self->timeline, "chosen", refresh_box, box);
  return jw_panel_follow(self, refresh);
}
