#include <math.h>

#include "editor/graphics/surface.h"
#include "editor/ui/inspector/panel.h"
#include "editor/ui/inspector/picker.h"
#include "editor/ui/room/cells/actions.h"
#include "editor/ui/room/cells/bar.h"
#include "editor/ui/room/tile-painter.h"
#include "editor/ui/room/tool.h"
#include "editor/ui/widgets/keys.h"
#include "editor/ui/widgets/tooltip.h"

enum { THUMBNAIL = 24, LONGEST_NAME = 14 };

typedef struct {
  JwPanel panel;
  JwCellKit *kit;
  GtkWidget *hand, *thumbnail, *name, *brushes, *turns, *menu, *all_layers, *ceiling;
} HandBar;

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kit) {
  const JwStamp *stamp = jw_kit_stamp(kit);
  if (!stamp)
    return;
  JwRoom room = jw_stamp_as_room(stamp);
  g_autoptr(cairo_surface_t) picture = jw_room_picture_new(
      jw_workspace_project(((JwCellKit *)kit)->workspace), &room, 4 * THUMBNAIL);
  double across = cairo_image_surface_get_width(picture),
         down = cairo_image_surface_get_height(picture);
  double scale = fmin(width / across, height / down);
  cairo_translate(cr, floor((width - across * scale) / 2), floor((height - down * scale) / 2));
  cairo_scale(cr, scale, scale);
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr),
                           scale < 1 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

static void refresh(gpointer data) {
  const HandBar *bar = data;
  JwCellKit *kit = bar->kit;
  if (jw_document_is_editing(jw_workspace_document(kit->workspace)))
    return;
  const JwTool *tool = jw_room_options_tool(kit->options);
  bool selects = tool == &jw_marquee_tool;
  g_autofree char *name = jw_kit_describe(kit);
  gtk_widget_set_visible(bar->hand, name && !selects);
  gtk_widget_set_visible(
      bar->brushes, !selects && jw_workspace_current(kit->workspace, JW_ASSET_BRUSH) != JW_NO_ID);
  gtk_widget_set_visible(
      bar->turns, selects || (name && tool->traits & JW_LAYS_TILES && tool != &jw_ramp_tool));
  gtk_widget_set_sensitive(bar->turns,
                           selects ? kit->selection.region.columns > 0 : !jw_kit_terrain(kit));
  gtk_widget_set_visible(bar->menu, selects);
  gtk_widget_set_visible(bar->all_layers,
                         selects && jw_current_room(kit->workspace)->layers->len > 1);
  gtk_widget_set_visible(bar->ceiling, tool == &jw_ramp_tool);
  if (!name)
    return;
  g_autofree char *label = g_strdup_printf(_("Paint with %s"), name);
  jw_set_label(bar->hand, label);
  jw_set_description(bar->hand, kit->turn ? jw_turn_describe(kit->turn) : "");
  gtk_label_set_text(GTK_LABEL(bar->name), name);
  gtk_widget_queue_draw(bar->thumbnail);
}

static void on_options_changed(GtkWidget *box) {
  refresh(jw_panel_of(box));
}

static void on_hand_clicked(JwRoomOptions *options) {
  JwCellKit *kit = jw_room_options_kit(options);
  if (kit->picked || jw_kit_brush(kit))
    jw_room_options_set_tool(options, &jw_paint_tool);
  else
    jw_workspace_pick(kit->workspace, jw_workspace_current(kit->workspace, JW_ASSET_TILE));
}

static char *offer_brushes(gpointer options, GtkWidget *list) {
  JwCellKit *kit = jw_room_options_kit(options);
  int count = 0;
  JW_EACH_POINTER (const JwAsset, brush,
                   jw_workspace_project(kit->workspace)->assets[JW_ASSET_BRUSH])
    if (brush->id != jw_workspace_painted(kit->workspace)) {
      jw_pick_list_add(list, brush->name, brush->name, brush->id == kit->brush);
      count++;
    }
  return count ? NULL : g_strdup(_("A brush is not painted with itself. Open a room to use it."));
}

static void on_brush_picked(gpointer options, int index, const char *name) {
  JwCellKit *kit = jw_room_options_kit(options);
  const JwAsset *brush =
      jw_project_find(jw_workspace_project(kit->workspace), JW_ASSET_BRUSH, name);
  if (brush)
    jw_kit_hold_brush(kit, brush->id);
}

static void on_turn_clicked(JwRoomOptions *options, GObject *button) {
  jw_cells_turn(jw_room_options_kit(options), GPOINTER_TO_UINT(g_object_get_data(button, "turn")));
}

static void on_switch_toggled(JwRoomOptions *options, GObject *button) {
  *(bool *)g_object_get_data(button, "switch") =
      gtk_check_button_get_active(GTK_CHECK_BUTTON(button));
  jw_toolbox_cancel(jw_room_options_toolbox(options));
  jw_selection_anchor(&jw_room_options_kit(options)->selection);
  jw_room_options_announce(options);
}

static GtkWidget *keyed_button_new(const char *icon, const char *label, guint key,
                                   GdkModifierType modifiers) {
  GtkWidget *button = jw_icon_button_new(icon, label);
  g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
  g_autofree char *tip = g_strdup_printf("%s (%s)", label, keys);
  gtk_widget_set_focus_on_click(button, FALSE);
  jw_set_tooltip(button, tip);
  jw_give_key(button, key, modifiers);
  return button;
}

static GtkWidget *turns_new(JwCellKit *kit) {
  static const struct {
    const char *icon, *label;
    JwTurn turn;
    guint key;
    GdkModifierType modifiers;
  } turns[] = {
      {"object-flip-horizontal-symbolic", N_("Flip Across"), JW_TURN_MIRROR, GDK_KEY_x},
      {"object-flip-vertical-symbolic", N_("Flip Upside Down"), JW_TURN_FLIP, GDK_KEY_y},
      {"object-rotate-left-symbolic", N_("Turn Left"), JW_TURN_LEFT, GDK_KEY_z, GDK_SHIFT_MASK},
      {"object-rotate-right-symbolic", N_("Turn Right"), JW_TURN_RIGHT, GDK_KEY_z}};
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  for (size_t i = 0; i < G_N_ELEMENTS(turns); i++) {
    GtkWidget *button = jw_append(
        box, keyed_button_new(turns[i].icon, _(turns[i].label), turns[i].key, turns[i].modifiers));
    g_object_set_data(G_OBJECT(button), "turn", GUINT_TO_POINTER(turns[i].turn));
    JW_CONNECT(button, "clicked", on_turn_clicked, kit->options);
  }
  return box;
}

static GtkWidget *switch_new(JwCellKit *kit, bool *is_on, const char *label, const char *tip) {
  GtkWidget *button = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", label, "tooltip-text", tip,
                                   "focus-on-click", FALSE, NULL);
  g_object_set_data(G_OBJECT(button), "switch", is_on);
  JW_CONNECT(button, "toggled", on_switch_toggled, kit->options);
  return button;
}

static GtkWidget *hand_new(HandBar *bar) {
  GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  bar->thumbnail = jw_append(content, g_object_new(GTK_TYPE_DRAWING_AREA, "content-width",
                                                   THUMBNAIL, "content-height", THUMBNAIL, "valign",
                                                   GTK_ALIGN_CENTER, NULL));
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(bar->thumbnail), draw_thumbnail, bar->kit, NULL);
  bar->name = jw_append(content, g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                              "max-width-chars", LONGEST_NAME, NULL));
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "focus-on-click", FALSE,
                   "tooltip-text", _("What to Paint With"), NULL);
  JW_CONNECT(button, "clicked", on_hand_clicked, bar->kit->options);
  return button;
}

GtkWidget *jw_hand_bar_new(JwCellKit *kit) {
  HandBar *bar = jw_panel_new(kit->workspace, JW_NO_ID, sizeof *bar);
  GtkWidget *box = bar->panel.box;
  g_object_set(box, "orientation", GTK_ORIENTATION_HORIZONTAL, "spacing", 2, NULL);
  gtk_widget_add_css_class(box, "switches");
  bar->kit = kit;
  bar->hand = jw_append(box, hand_new(bar));
  bar->brushes = jw_append(
      box, jw_picker_new(keyed_button_new("jw-stamp-symbolic", _("Paint with a Brush or a Terrain"),
                                          GDK_KEY_t, 0),
                         offer_brushes, on_brush_picked, kit->options));
  g_autoptr(GMenuModel) menu = jw_cells_menu_new();
  bar->menu = jw_append(box, g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Selection"),
                                          "menu-model", menu, "has-frame", FALSE, "tooltip-text",
                                          _("Copy, Paste, Make a Brush and More"), NULL));
  jw_set_label(bar->menu, _("Selection"));
  jw_set_label(gtk_widget_get_first_child(bar->menu), _("Selection"));
  bar->turns = jw_append(box, turns_new(kit));
  bar->all_layers =
      jw_append(box, switch_new(kit, &kit->selects_all_layers, _("All Layers"),
                                _("Select on Every Layer That Is Neither Hidden nor Locked")));
  bar->ceiling = jw_append(
      box, switch_new(kit, &kit->lays_ceilings, _("Ceiling"),
                      _("Lay a Ceiling, Not a Floor. The right button lays the other kind.")));
  JW_CONNECT(kit->options, "changed", on_options_changed, box);
  return jw_panel_follow(bar, refresh);
}
