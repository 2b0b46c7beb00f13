/* The tool that points at a place and asks whether the player can get there. */
#include "editor/ui/room/explore/expedition.h"
#include "editor/ui/room/explore/explore.h"

/* In pixels of the widget. A shorter drag is a click. */
enum { LEAST_DRAG = 6 };

static bool is_offered(const JwStroke *stroke) {
  return jw_current_room(stroke->workspace)->asset.kind == JW_ASSET_ROOM;
}

static bool begin(JwStroke *stroke) {
  return is_offered(stroke) && !stroke->erases;
}

/* With no size for a click. */
static JwRect place_of(const JwStroke *stroke) {
  JwPoint from = stroke->start.point, to = stroke->now.point;
  if (jw_distance(from, to) * jw_viewport_view(stroke->viewport).zoom < LEAST_DRAG)
    return (JwRect){from.x, from.y};
  double left = floor(MIN(from.x, to.x)), top = floor(MIN(from.y, to.y));
  return (JwRect){left, top, floor(MAX(from.x, to.x)) + 1 - left,
                  floor(MAX(from.y, to.y)) + 1 - top};
}

static void end(JwStroke *stroke) {
  jw_expedition_ask_at(jw_expedition_of(stroke->owner), place_of(stroke));
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  JwRect place = place_of(stroke);
  if (!place.width)
    place =
        jw_cell_rect(jw_workspace_project(stroke->workspace), stroke->now.column, stroke->now.row);
  if (is_offered(stroke))
    jw_paint_outline(cr, stroke->viewport, place, JW_MARK_COLOUR);
}

const JwTool jw_explore_tool = {
    .name = N_("Explore"),
    .hint = N_("Can the player get there? Click a ledge, an object or any place, or drag out an "
               "area."),
    .icon = "jw-explore-symbolic",
    .cursor = "crosshair",
    .key = GDK_KEY_q,
    .begin = begin,
    .end = end,
    .paint_ghost = paint_ghost,
    .is_offered = is_offered,
};

static void refresh_button(GtkWidget *button) {
  const JwStroke *stroke = jw_toolbox_stroke(g_object_get_data(G_OBJECT(button), "toolbox"));
  gtk_widget_set_visible(button, is_offered(stroke));
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), stroke->tool == &jw_explore_tool);
}

static void on_button_toggled(JwToolbox *toolbox, GtkToggleButton *button) {
  bool is_wanted = gtk_toggle_button_get_active(button);
  if (is_wanted != (jw_toolbox_tool(toolbox) == &jw_explore_tool))
    jw_toolbox_take_up(toolbox, is_wanted ? &jw_explore_tool : &jw_select_tool);
}

GtkWidget *jw_explore_button_new(JwRoomOptions *options) {
  JwToolbox *toolbox = jw_room_options_toolbox(options);
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Explore"), "tooltip-text",
                   _("Can the Player Get There? (Q)"), "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(button, "flat");
  g_object_set_data(G_OBJECT(button), "toolbox", toolbox);
  JW_CONNECT(button, "toggled", on_button_toggled, toolbox);
  JW_CONNECT(toolbox, "changed", refresh_button, button);
  JW_CONNECT(jw_toolbox_stroke(toolbox)->workspace, "changed", refresh_button, button);
  refresh_button(button);
  return button;
}

JwRect jw_explore_cursor(JwRoomOptions *options) {
  const JwRect *cursor = g_object_get_data(G_OBJECT(options), "explore-cursor");
  return cursor ? *cursor : (JwRect){0};
}

/* It starts in the middle of what is in sight, and stays within the room. */
static JwRect move_cursor(JwRoomOptions *options, const JwStroke *stroke, int across, int down) {
  const JwProject *project = jw_workspace_project(stroke->workspace);
  const JwRoom *room = jw_current_room(stroke->workspace);
  JwRect cursor = jw_explore_cursor(options);
  JwPoint at =
      jw_rect_middle(cursor.width ? cursor
                                  : jw_rect_overlap(jw_room_rect(project, room),
                                                    jw_viewport_visible(stroke->viewport)));
  cursor =
      jw_cell_rect(project, CLAMP((int)(at.x / project->tile_size) + across, 0, room->columns - 1),
                   CLAMP((int)(at.y / project->tile_size) + down, 0, room->rows - 1));
  g_object_set_data_full(G_OBJECT(options), "explore-cursor", g_memdup2(&cursor, sizeof cursor),
                         g_free);
  jw_viewport_reveal(stroke->viewport, cursor);
  jw_viewport_refresh(stroke->viewport);
  return cursor;
}

static gboolean on_key_pressed(JwRoomOptions *options, guint key, guint code,
                               GdkModifierType modifiers) {
  const JwStroke *stroke = jw_toolbox_stroke(jw_room_options_toolbox(options));
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  bool asks = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (stroke->tool != &jw_explore_tool || stroke->held || !is_offered(stroke) ||
      modifiers & gtk_accelerator_get_default_mod_mask())
    return FALSE;
  JwExpedition *expedition = jw_expedition_of(options);
  if (key == GDK_KEY_Escape &&
      jw_expedition_findings(expedition)->phase == JW_EXPEDITION_SEARCHING) {
    jw_expedition_cancel(expedition);
    return TRUE;
  }
  if (!across && !down && !asks)
    return FALSE;
  JwPoint middle = jw_rect_middle(move_cursor(options, stroke, across, down));
  if (asks)
    jw_expedition_ask_at(expedition, (JwRect){middle.x, middle.y});
  return TRUE;
}

static void hide_cursor(GObject *options) {
  g_object_set_data(options, "explore-cursor", NULL);
}

void jw_explore_attach_keys(JwRoomOptions *options) {
  JwToolbox *toolbox = jw_room_options_toolbox(options);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  JW_CONNECT(keys, "key-pressed", on_key_pressed, options);
  JW_CONNECT(toolbox, "pressed", hide_cursor, options);
  gtk_widget_add_controller(GTK_WIDGET(jw_toolbox_stroke(toolbox)->viewport), keys);
}
