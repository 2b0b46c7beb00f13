#include "editor/ui/room/object-drop.h"

#include "editor/ui/room/layout/layout.h"
#include "editor/ui/room/objects.h"

struct JwObjectDrop {
  JwViewport *viewport;
  JwWorkspace *workspace;
  JwRoomOptions *options;
  int type; /* JW_NO_ID while nothing is dragged over the room. */
  JwPoint point;
};

/* In the pointer's cell, or on a finer grid under the pointer itself. */
static JwPlacedObject landing(const JwObjectDrop *drop, int type, JwPoint point) {
  const JwProject *project = jw_workspace_project(drop->workspace);
  const JwRoom *room = jw_current_room(drop->workspace);
  const JwLayout *layout = jw_room_options_layout(drop->options);
  JwPlacedObject object = jw_object_standing_at(drop->workspace, type, point);
  JwThing thing = jw_object_thing(project, &object);
  if (layout->room_snap != JW_SNAP_CELL && jw_rect_has(jw_room_rect(project, room), point))
    jw_thing_shift(&thing, jw_snap_way(&thing, jw_way_between(jw_rect_middle(thing.rect), point),
                                       jw_snap_step(layout->room_snap, project->tile_size)));
  double fall = 0;
  if (layout->to_floor && jw_floor_under(project, room, thing.body, NULL, &fall))
    jw_thing_shift(&thing, (JwPoint){0, fall});
  jw_object_set_place(&object, thing.place);
  return object;
}

static GdkDragAction on_motion(JwObjectDrop *drop, double x, double y, GtkDropTarget *target) {
  const GValue *value = gtk_drop_target_get_value(target);
  if (jw_current_room(drop->workspace)->asset.kind != JW_ASSET_ROOM ||
      (value && !jw_project_type(jw_workspace_project(drop->workspace), g_value_get_int(value))))
    return 0;
  drop->type = value ? g_value_get_int(value) : JW_NO_ID;
  drop->point = jw_viewport_to_plane(drop->viewport, x, y);
  gtk_widget_queue_draw(GTK_WIDGET(drop->viewport));
  return GDK_ACTION_COPY;
}

static void on_leave(JwObjectDrop *drop) {
  drop->type = JW_NO_ID;
  gtk_widget_queue_draw(GTK_WIDGET(drop->viewport));
}

static gboolean on_drop(JwObjectDrop *drop, const GValue *value, double x, double y) {
  int type = g_value_get_int(value);
  on_leave(drop);
  if (!jw_project_type(jw_workspace_project(drop->workspace), type) ||
      jw_current_room(drop->workspace)->asset.kind != JW_ASSET_ROOM)
    return FALSE;
  gtk_widget_grab_focus(GTK_WIDGET(drop->viewport));
  jw_room_options_set_tool(drop->options, &jw_select_tool);
  jw_place_object(drop->workspace, landing(drop, type, jw_viewport_to_plane(drop->viewport, x, y)));
  return TRUE;
}

JwObjectDrop *jw_object_drop_attach(JwViewport *viewport, JwWorkspace *workspace,
                                    JwRoomOptions *options) {
  JwObjectDrop *drop = g_new(JwObjectDrop, 1);
  *drop = (JwObjectDrop){viewport, workspace, options, JW_NO_ID};
  GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INT, GDK_ACTION_COPY);
  g_object_set_data_full(G_OBJECT(target), "drop", drop, g_free);
  gtk_drop_target_set_preload(target, TRUE);
  g_signal_connect_swapped(target, "motion", G_CALLBACK(on_motion), drop);
  g_signal_connect_swapped(target, "leave", G_CALLBACK(on_leave), drop);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), drop);
  gtk_widget_add_controller(GTK_WIDGET(viewport), GTK_EVENT_CONTROLLER(target));
  return drop;
}

bool jw_object_drop_paint(JwObjectDrop *drop, const JwRoomPainter *painter) {
  if (!jw_project_type(painter->project, drop->type))
    return false;
  JwPlacedObject ghost = landing(drop, drop->type, drop->point);
  jw_paint_object(painter, &ghost, 0.6);
  jw_paint_outline(painter->cr, painter->viewport, jw_object_rect(painter->project, &ghost),
                   JW_MARK_COLOUR);
  return true;
}
