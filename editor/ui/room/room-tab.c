#include "editor/ui/room/room-tab.h"

#include "editor/project/pixels/frames.h"
#include "editor/ui/map/map.h"
#include "editor/ui/object/object.h"
#include "editor/ui/pages/pages.h"
#include "editor/ui/pixels/bench.h"
#include "editor/ui/room/canvas.h"
#include "editor/ui/room/cells/actions.h"
#include "editor/ui/room/cells/palette.h"
#include "editor/ui/room/explore/explore.h"
#include "editor/ui/room/inspector/pages.h"
#include "editor/ui/room/layout/actions.h"
#include "editor/ui/room/layout/bars.h"
#include "editor/ui/room/next-step.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/tool.h"
#include "editor/ui/room/toolbar.h"
#include "editor/ui/tools/tool-bar.h"
#include "editor/ui/widgets/end-typing.h"
#include "editor/ui/widgets/look.h"

#define JW_TYPE_ROOM_TAB (jw_room_tab_get_type())
G_DECLARE_FINAL_TYPE(JwRoomTab, jw_room_tab, JW, ROOM_TAB, GtkBox)

struct _JwRoomTab {
  GtkBox parent;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  JwViewport *canvas;
  AdwBin *toolbar, *tools, *palette, *view, *inspector;
  GtkWidget *painting, *panel;
  GtkOverlay *stage;
  int inspected; /* The id of the object or asset whose page shows. */
  JwBench bench;
  GtkWidget *pixel_editor; /* Made when it is first wanted, and kept. */
  guint page_idle;
};

G_DEFINE_FINAL_TYPE(JwRoomTab, jw_room_tab, GTK_TYPE_BOX)

static int to_inspect(JwRoomTab *self) {
  int object = jw_workspace_object(self->workspace);
  return object != JW_NO_ID ? object : jw_workspace_chosen(self->workspace);
}

static bool is_stale(JwRoomTab *self) {
  return to_inspect(self) != self->inspected || jw_workspace_bench(self->workspace) != self->bench;
}

/* What the main part of the tab is given over to. NULL for the map. */
static const JwAsset *staged(JwWorkspace *workspace) {
  const JwProject *project = jw_workspace_project(workspace);
  const JwAsset *asset = jw_project_asset(project, jw_workspace_chosen(workspace));
  bool is_for_painting = asset && !jw_workspace_bench(workspace) &&
                         (asset->kind == JW_ASSET_TILE || asset->kind == JW_ASSET_TYPE);
  return is_for_painting ? jw_project_asset(project, jw_workspace_painted(workspace)) : asset;
}

void jw_room_tab_name_page(JwWorkspace *workspace, AdwViewStackPage *page) {
  const JwAsset *asset = staged(workspace);
  adw_view_stack_page_set_title(page, asset ? _(jw_asset_form(asset->kind)->label) : _("Map"));
  adw_view_stack_page_set_icon_name(page, asset ? jw_asset_icon(asset->kind) : JW_MAP_ICON);
}

bool jw_room_tab_shows(JwWorkspace *workspace, int id) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(workspace), id);
  const JwAsset *shown = staged(workspace);
  if (id == jw_workspace_chosen(workspace) || (asset && asset == shown))
    return true;
  if (shown && jw_workspace_bench(workspace))
    return asset == jw_asset_pictured(jw_workspace_project(workspace), shown);
  return asset && (asset->kind == JW_ASSET_TILE || asset->kind == JW_ASSET_TYPE) && shown &&
         jw_asset_form(shown->kind)->has_cells &&
         jw_workspace_current(workspace, asset->kind) == id;
}

static GtkWidget *page_new(JwRoomTab *self, int id) {
  const JwAsset *asset = jw_project_asset(jw_workspace_project(self->workspace), id);
  if (!asset)
    return id == jw_workspace_chosen(self->workspace) ? jw_map_page_new(self->workspace)
                                                      : jw_object_page_new(self->workspace, id);
  if (jw_asset_form(asset->kind)->has_cells)
    return jw_room_page_new(self->workspace, self->options, id);
  if (asset->kind == JW_ASSET_TILE)
    return jw_tile_page_new(self->workspace, id);
  return (asset->kind == JW_ASSET_TYPE ? jw_type_page_new : jw_asset_page_new)(self->workspace, id);
}

static void show_pixel_editor(JwRoomTab *self, bool shows) {
  if (shows && !self->pixel_editor) {
    self->pixel_editor = jw_pixel_editor_new(self->workspace);
    gtk_box_insert_child_after(GTK_BOX(self), self->pixel_editor, GTK_WIDGET(self->view));
  }
  if (self->pixel_editor)
    gtk_widget_set_visible(self->pixel_editor, shows);
}

/* What has nothing to show but its settings gives them the whole tab. */
static void set_stage(JwRoomTab *self) {
  const JwAsset *asset = staged(self->workspace);
  bool has_cells = asset && jw_asset_form(asset->kind)->has_cells;
  GtkWidget *view = NULL;
  if (!asset)
    view = jw_map_view_new(self->workspace);
  else if (self->bench == JW_BENCH_OBJECT)
    view = jw_object_editor_new(self->workspace, asset->id);
  else if (asset->kind == JW_ASSET_SOUND)
    view = jw_sound_view_new(self->workspace, asset->id);
  bool draws = asset && (asset->kind == JW_ASSET_SPRITE || self->bench == JW_BENCH_PIXELS);
  show_pixel_editor(self, draws);
  adw_bin_set_child(self->view, view);
  gtk_widget_set_visible(GTK_WIDGET(self->view), view != NULL);
  gtk_widget_set_visible(self->painting, has_cells);
  gtk_widget_set_hexpand(self->panel, !view && !has_cells && !draws);
  (view || has_cells || draws ? gtk_widget_add_css_class
                              : gtk_widget_remove_css_class)(self->panel, "side-panel");
}

static bool has_focus(gpointer widget) {
  return gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_FOCUS_WITHIN;
}

static gboolean turn_page(gpointer data) {
  JwRoomTab *self = data;
  GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
  /* Moving the focus applies a half-typed entry while its page is still whole. */
  if (is_stale(self) && (has_focus(self->inspector) || has_focus(self->view) ||
                         (self->pixel_editor && has_focus(self->pixel_editor))))
    gtk_root_set_focus(root,
                       gtk_widget_get_mapped(self->painting) ? GTK_WIDGET(self->canvas) : NULL);
  if (is_stale(self)) {
    /* The canvas takes the focus as it shows, but the sidebar should keep its keys. */
    GtkWidget *focus = root && !has_focus(self) ? gtk_root_get_focus(root) : NULL;
    self->inspected = to_inspect(self);
    self->bench = jw_workspace_bench(self->workspace);
    set_stage(self);
    adw_bin_set_child(self->inspector, page_new(self, self->inspected));
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(self->panel)),
                             0);
    if (focus && gtk_root_get_focus(root) != focus)
      gtk_root_set_focus(root, focus);
  }
  self->page_idle = 0;
  return G_SOURCE_REMOVE;
}

/* Not at once, because nothing may be edited while a change is announced. */
static void on_changed(JwRoomTab *self) {
  if (!self->page_idle && is_stale(self))
    self->page_idle = g_idle_add_full(G_PRIORITY_HIGH, turn_page, self, NULL);
}

static void activate_place(GtkWidget *widget, const char *action, GVariant *unused) {
  JwRoomTab *self = JW_ROOM_TAB(widget);
  int type = jw_workspace_current(self->workspace, JW_ASSET_TYPE);
  if (type == JW_NO_ID)
    return;
  JwRect seen =
      jw_room_rect(jw_workspace_project(self->workspace), jw_current_room(self->workspace));
  if (gtk_widget_get_mapped(GTK_WIDGET(self->canvas)))
    seen = jw_rect_overlap(seen, jw_viewport_visible(self->canvas));
  JwPoint middle = {seen.x + seen.width / 2, seen.y + seen.height / 2};
  jw_place_object(self->workspace, jw_object_standing_near(self->workspace, type, middle));
  jw_layout_show_selection(jw_room_options_layout(self->options));
}

static void activate_edit_logic(GtkWidget *widget, const char *action, GVariant *unused) {
  JwWorkspace *workspace = JW_ROOM_TAB(widget)->workspace;
  int object = jw_workspace_object(workspace);
  jw_workspace_open_logic(workspace, jw_workspace_chosen(workspace));
  /* It stays selected, so that Preview shows its variables. */
  if (object != JW_NO_ID)
    jw_workspace_select_object(workspace, object);
}

static void activate_explore(GtkWidget *widget, const char *action, GVariant *unused) {
  jw_room_options_set_tool(JW_ROOM_TAB(widget)->options, &jw_explore_tool);
}

static void activate_paint_with(GtkWidget *widget, const char *action, GVariant *brush) {
  JwRoomTab *self = JW_ROOM_TAB(widget);
  jw_kit_hold_brush(jw_room_options_kit(self->options), g_variant_get_int32(brush));
  jw_workspace_pick(self->workspace, jw_workspace_current(self->workspace, JW_ASSET_ROOM));
}

static void add_layout_controls(JwRoomTab *self) {
  JwLayout *layout = jw_room_options_layout(self->options);
  jw_layout_add_actions(layout, GTK_WIDGET(self));
  gtk_overlay_add_overlay(self->stage, jw_layout_bar_new(layout));
  gtk_box_insert_child_after(GTK_BOX(self->painting), jw_instrument_shelf_new(layout),
                             GTK_WIDGET(self->toolbar));
  gtk_box_append(GTK_BOX(self->painting), jw_path_timeline_new(layout));
}

GtkWidget *jw_room_tab_new(JwWorkspace *workspace) {
  JwRoomTab *self = g_object_new(JW_TYPE_ROOM_TAB, NULL);
  self->workspace = workspace;
  self->options = jw_room_options_new(workspace);
  self->canvas = JW_VIEWPORT(jw_room_canvas_new(workspace, self->options));
  self->inspected = JW_NO_ID;
  adw_bin_set_child(self->toolbar, jw_room_toolbar_new(workspace, self->options));
  adw_bin_set_child(self->tools, jw_tool_bar_new(jw_room_options_toolbox(self->options)));
  adw_bin_set_child(self->palette, jw_palette_panel_new(jw_room_options_kit(self->options)));
  jw_cells_add_actions(jw_room_options_kit(self->options), GTK_WIDGET(self));
  gtk_overlay_set_child(self->stage, GTK_WIDGET(self->canvas));
  gtk_overlay_add_overlay(self->stage, jw_next_step_new(workspace));
  gtk_overlay_add_overlay(self->stage, jw_viewport_zoom_buttons_new(self->canvas));
  add_layout_controls(self);
  gtk_box_append(GTK_BOX(self->painting), jw_explore_bar_new(self->options));
  JW_CONNECT(workspace, "changed", on_changed, self);
  turn_page(self);
  return GTK_WIDGET(self);
}

static void jw_room_tab_dispose(GObject *object) {
  g_clear_handle_id(&JW_ROOM_TAB(object)->page_idle, g_source_remove);
  G_OBJECT_CLASS(jw_room_tab_parent_class)->dispose(object);
}

static void jw_room_tab_finalize(GObject *object) {
  g_clear_object(&JW_ROOM_TAB(object)->options);
  G_OBJECT_CLASS(jw_room_tab_parent_class)->finalize(object);
}

static void jw_room_tab_class_init(JwRoomTabClass *klass) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = jw_room_tab_dispose;
  G_OBJECT_CLASS(klass)->finalize = jw_room_tab_finalize;
  gtk_widget_class_set_template_from_resource(widget, JW_RESOURCE("room/room-tab.ui"));
  gtk_widget_class_bind_template_child(widget, JwRoomTab, toolbar);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, tools);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, palette);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, stage);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, inspector);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, view);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, painting);
  gtk_widget_class_bind_template_child(widget, JwRoomTab, panel);
  gtk_widget_class_install_action(widget, "room.paint-with", "i", activate_paint_with);
  gtk_widget_class_install_action(widget, "room.explore", NULL, activate_explore);
  gtk_widget_class_install_action(widget, "room.place", NULL, activate_place);
  gtk_widget_class_install_action(widget, "room.edit-logic", NULL, activate_edit_logic);
}

static void jw_room_tab_init(JwRoomTab *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  jw_end_typing_on_clicks(GTK_WIDGET(self));
}
