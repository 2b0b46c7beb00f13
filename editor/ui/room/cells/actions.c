#include "editor/ui/room/cells/actions.h"

#include "editor/ui/room/cells/clipboard.h"
#include "editor/ui/room/tool.h"

static JwViewport *canvas_of(JwCellKit *kit) {
  return jw_toolbox_stroke(jw_room_options_toolbox(kit->options))->viewport;
}

static bool has_selection(JwCellKit *kit) {
  return kit->selection.region.columns > 0;
}

bool jw_cells_may_change(JwCellKit *kit) {
  return kit->selects_all_layers || jw_kit_may_edit(kit, canvas_of(kit));
}

void jw_cells_lift(JwCellKit *kit) {
  const JwRoom *room = jw_kit_edit_room(kit);
  jw_selection_lift(&kit->selection, room, jw_kit_selected_layers(kit),
                    jw_room_options_layer(kit->options));
}

static bool lift(JwCellKit *kit) {
  if (!has_selection(kit) || !jw_cells_may_change(kit))
    return false;
  jw_cells_lift(kit);
  return true;
}

static void commit(JwCellKit *kit, const char *step) {
  jw_workspace_commit(kit->workspace, step);
  jw_room_options_announce(kit->options);
}

void jw_cells_turn(JwCellKit *kit, JwTurn turn) {
  jw_toolbox_cancel(jw_room_options_toolbox(kit->options));
  if (!has_selection(kit)) {
    jw_kit_turn(kit, turn);
  } else if (lift(kit)) {
    jw_selection_turn(&kit->selection, jw_kit_edit_room(kit), turn);
    commit(kit, turn & JW_TURN_DIAGONAL ? _("Turn Tiles") : _("Flip Tiles"));
  }
}

static void nudge(JwCellKit *kit, int across, int down) {
  if (!lift(kit))
    return;
  jw_selection_move(&kit->selection, jw_kit_edit_room(kit), across, down);
  jw_document_commit_run(jw_workspace_document(kit->workspace), _("Move Tiles"), "nudge-cells");
  jw_room_options_announce(kit->options);
}

static void remove_selected(JwCellKit *kit, const char *step) {
  if (!lift(kit))
    return;
  jw_selection_delete(&kit->selection, jw_kit_edit_room(kit));
  commit(kit, step);
}

/* What is selected, or else in hand. NULL, with a toast, if that has no tile. */
static JwStamp *chosen_cells(JwCellKit *kit) {
  g_autoptr(JwStamp) stamp = NULL;
  if (has_selection(kit))
    stamp = jw_selection_copy(&kit->selection, jw_current_room(kit->workspace),
                              jw_kit_selected_layers(kit));
  else if (jw_kit_stamp(kit))
    stamp = jw_stamp_turned(jw_kit_stamp(kit), 0);
  if (stamp && !jw_stamp_is_blank(stamp))
    return g_steal_pointer(&stamp);
  jw_toast(canvas_of(kit), _("There are no tiles there. Select some, on the chosen layer."));
  return NULL;
}

static bool copy_selected(JwCellKit *kit) {
  g_autoptr(JwStamp) stamp = chosen_cells(kit);
  if (!stamp)
    return false;
  jw_cells_clipboard_put(GTK_WIDGET(canvas_of(kit)),
                         jw_clip_new(jw_workspace_project(kit->workspace), stamp));
  return true;
}

/* At the pointer, or else in the middle of the view, and as far inside the room as it goes. */
static JwRegion place_for(JwCellKit *kit, const JwStamp *stamp) {
  const JwProject *project = jw_workspace_project(kit->workspace);
  const JwRoom *room = jw_current_room(kit->workspace);
  JwPoint at;
  if (!jw_viewport_pointer(canvas_of(kit), &at)) {
    JwRect seen = jw_rect_overlap(jw_room_rect(project, room), jw_viewport_visible(canvas_of(kit)));
    at = (JwPoint){seen.x + (seen.width - stamp->columns * project->tile_size) / 2,
                   seen.y + (seen.height - stamp->rows * project->tile_size) / 2};
  }
  return (JwRegion){
      (int)CLAMP(at.x / project->tile_size, 0, MAX(room->columns - stamp->columns, 0)),
      (int)CLAMP(at.y / project->tile_size, 0, MAX(room->rows - stamp->rows, 0))};
}

/* It takes the stamp. */
static void set_afloat(JwCellKit *kit, JwStamp *stamp, JwRegion place, const char *step) {
  JwRoom *room = jw_kit_edit_room(kit);
  kit->layer = jw_room_options_layer(kit->options);
  jw_selection_float(&kit->selection, room, stamp, kit->layer, place.column, place.row);
  jw_selection_move(&kit->selection, room, 0, 0);
  jw_kit_accept_tiles(kit);
  commit(kit, step);
}

static void paste_clip(gpointer owner, const JwProject *clip) {
  JwCellKit *kit = owner;
  if (!jw_kit_may_edit(kit, canvas_of(kit)))
    return;
  jw_room_options_set_tool(kit->options, &jw_marquee_tool);
  JwStamp *stamp = clip ? jw_clip_bring(clip, jw_workspace_edit(kit->workspace)) : NULL;
  if (stamp) {
    set_afloat(kit, stamp, place_for(kit, stamp), _("Paste Tiles"));
    return;
  }
  jw_document_cancel(jw_workspace_document(kit->workspace));
  jw_toast(canvas_of(kit), clip ? _("This game has no room for more tiles. Delete some first.")
                                : _("The copied tiles could not be read. Copy them again."));
}

static bool has_cells_to_paste(JwCellKit *kit) {
  return jw_cells_clipboard_is_full(GTK_WIDGET(canvas_of(kit)));
}

static void paste(JwCellKit *kit) {
  if (has_cells_to_paste(kit))
    jw_cells_clipboard_read(GTK_WIDGET(canvas_of(kit)), paste_clip, kit);
  else
    jw_toast(canvas_of(kit), _("The clipboard holds no tiles. Select some, and copy them first."));
}

static void copy(JwCellKit *kit) {
  copy_selected(kit);
}

static void cut(JwCellKit *kit) {
  if (jw_cells_may_change(kit) && copy_selected(kit))
    remove_selected(kit, _("Cut Tiles"));
}

static void delete_selected(JwCellKit *kit) {
  remove_selected(kit, _("Delete Tiles"));
}

/* The copy goes on the right, so that doing it again makes a row. */
static void duplicate(JwCellKit *kit) {
  JwStamp *stamp = jw_cells_may_change(kit) ? chosen_cells(kit) : NULL;
  JwRegion was = kit->selection.region;
  if (stamp)
    set_afloat(kit, stamp, (JwRegion){was.column + was.columns, was.row}, _("Duplicate Tiles"));
}

static void select_all(JwCellKit *kit) {
  const JwRoom *room = jw_current_room(kit->workspace);
  jw_room_options_set_tool(kit->options, &jw_marquee_tool);
  jw_selection_clear(&kit->selection);
  kit->selection.region = (JwRegion){0, 0, room->columns, room->rows};
  jw_room_options_announce(kit->options);
}

static void deselect(JwCellKit *kit) {
  jw_selection_clear(&kit->selection);
  jw_room_options_announce(kit->options);
}

static void paint_with(JwCellKit *kit) {
  JwStamp *stamp = chosen_cells(kit);
  if (stamp)
    jw_kit_hold_stamp(kit, stamp, (JwRegion){0});
}

/* A block of the palette that is the size of a set is taken for one. */
static JwTerrainKind terrain_kind_for(JwCellKit *kit, const JwStamp *stamp) {
  if (has_selection(kit) || !kit->in_palette.columns || stamp->rows != JW_SET_ROWS)
    return JW_TERRAIN_EXAMPLE;
  if (stamp->columns == JW_SET_16_COLUMNS)
    return JW_TERRAIN_16;
  return stamp->columns == JW_SET_47_COLUMNS ? JW_TERRAIN_47 : JW_TERRAIN_EXAMPLE;
}

static void add_brush(JwCellKit *kit, bool is_terrain) {
  g_autoptr(JwStamp) stamp = chosen_cells(kit);
  if (!stamp)
    return;
  JwProject *project = jw_workspace_edit(kit->workspace);
  int id = is_terrain ? jw_terrain_add(project, stamp, terrain_kind_for(kit, stamp))
                      : jw_stamp_add_as_brush(stamp, project);
  g_autofree char *done =
      g_strdup_printf(_("“%s” is ready to paint with. It is under Brushes, on the left."),
                      jw_project_asset(project, id)->name);
  jw_workspace_commit(kit->workspace, is_terrain ? _("Make Terrain") : _("Make Brush"));
  jw_kit_hold_brush(kit, id);
  jw_toast(canvas_of(kit), done);
}

static void make_brush(JwCellKit *kit) {
  add_brush(kit, false);
}

static void make_terrain(JwCellKit *kit) {
  add_brush(kit, true);
}

static bool has_cells(JwCellKit *kit) {
  return has_selection(kit) || jw_room_options_tool(kit->options) != &jw_marquee_tool;
}

/* With the Select tool, the key is for objects. */
static bool is_for_tiles(JwCellKit *kit) {
  const JwTool *tool = jw_room_options_tool(kit->options);
  return tool == &jw_marquee_tool || tool->traits & JW_SHOWS_PALETTE;
}

typedef struct {
  const char *name;
  void (*act)(JwCellKit *kit);
  bool (*is_enabled)(JwCellKit *kit), (*takes_key)(JwCellKit *kit); /* NULL is always. */
  guint key;
  GdkModifierType modifiers;
} Action;

static const Action ACTIONS[] = {
    {"cut", cut, has_selection, has_selection, GDK_KEY_x, GDK_CONTROL_MASK},
    {"copy", copy, has_selection, has_selection, GDK_KEY_c, GDK_CONTROL_MASK},
    {"paste", paste, NULL, has_cells_to_paste, GDK_KEY_v, GDK_CONTROL_MASK},
    {"duplicate", duplicate, has_selection, has_selection, GDK_KEY_d, GDK_CONTROL_MASK},
    {"delete", delete_selected, has_selection, has_selection, GDK_KEY_Delete},
    {"rub-out", delete_selected, has_selection, has_selection, GDK_KEY_BackSpace},
    {"select-all", select_all, NULL, is_for_tiles, GDK_KEY_a, GDK_CONTROL_MASK},
    {"deselect", deselect, has_selection, has_selection, GDK_KEY_Escape},
    {"paint-with", paint_with, has_selection, has_selection, GDK_KEY_Return},
    {"make-brush", make_brush, has_cells, is_for_tiles, GDK_KEY_b, GDK_CONTROL_MASK},
    {"make-terrain", make_terrain, has_cells},
};

GMenuModel *jw_cells_menu_new(void) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(JW_RESOURCE("room/cells-menu.ui"));
  return G_MENU_MODEL(g_object_ref(gtk_builder_get_object(builder, "menu")));
}

static void on_activate(JwRoomOptions *options, GVariant *unused, GAction *action) {
  jw_toolbox_cancel(jw_room_options_toolbox(options));
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, g_action_get_name(action)))
      ACTIONS[i].act(jw_room_options_kit(options));
}

/* Shift moves the outline's far corner, so that cells can be selected with no pointer. */
static void press_arrow(JwCellKit *kit, int across, int down, GdkModifierType modifiers) {
  JwRegion *region = &kit->selection.region;
  if (has_selection(kit) && !modifiers) {
    nudge(kit, across, down);
    return;
  }
  jw_selection_anchor(&kit->selection);
  const JwRoom *room = jw_current_room(kit->workspace);
  JwRegion wanted = {region->column + across, region->row + down, region->columns, region->rows};
  if (modifiers & GDK_SHIFT_MASK)
    wanted = (JwRegion){region->column, region->row, region->columns + across, region->rows + down};
  wanted = jw_region_within(has_selection(kit) ? wanted : (JwRegion){0, 0, 1, 1}, room);
  *region = wanted.columns ? wanted : *region;
  jw_room_options_announce(kit->options);
}

static gboolean on_key_pressed(JwRoomOptions *options, guint key, guint code,
                               GdkModifierType modifiers, GtkEventController *keys) {
  JwCellKit *kit = jw_room_options_kit(options);
  if (jw_toolbox_stroke(jw_room_options_toolbox(options))->held ||
      !gtk_widget_is_focus(GTK_WIDGET(canvas_of(kit))))
    return FALSE;
  GdkEvent *event = gtk_event_controller_get_current_event(keys);
  for (const Action *action = ACTIONS; action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++)
    if (action->key && gdk_key_event_matches(event, action->key, action->modifiers) &&
        action->takes_key(kit)) {
      if (!action->is_enabled || action->is_enabled(kit))
        action->act(kit);
      return TRUE;
    }
  int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
      down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if ((!across && !down) || jw_room_options_tool(options) != &jw_marquee_tool)
    return FALSE;
  press_arrow(kit, across, down, modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK));
  return TRUE;
}

static void enable_actions(GActionMap *group, JwRoomOptions *options) {
  for (const Action *action = ACTIONS; action < ACTIONS + G_N_ELEMENTS(ACTIONS); action++)
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(group, action->name)),
                                !action->is_enabled ||
                                    action->is_enabled(jw_room_options_kit(options)));
}

void jw_cells_add_actions(JwCellKit *kit, GtkWidget *tab) {
  g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
  for (size_t i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(ACTIONS[i].name, NULL);
    JW_CONNECT(action, "activate", on_activate, kit->options);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(action));
  }
  gtk_widget_insert_action_group(tab, "cells", G_ACTION_GROUP(group));
  JW_CONNECT(kit->options, "changed", enable_actions, group);
  enable_actions(G_ACTION_MAP(group), kit->options);
  GtkEventController *keys = gtk_event_controller_key_new();
  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  JW_CONNECT(keys, "key-pressed", on_key_pressed, kit->options);
  gtk_widget_add_controller(GTK_WIDGET(canvas_of(kit)), keys);
}
