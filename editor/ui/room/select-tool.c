/* The tool that selects and moves objects, markers, points and instruments. */
#include <math.h>

#include "editor/ui/room/handles.h"
#include "editor/ui/room/objects.h"
#include "editor/ui/room/tool.h"

/* In pixels of the widget. A shaky click must not pull an object onto the grid. */
enum { LEAST_DRAG = 4 };

typedef struct {
  JwNumber x, y;
  JwPoint place; /* In place of x and y, for a handle. */
  bool has_moved;
} Grab;

static Grab *grab_of(const JwStroke *stroke) {
  return stroke->kept;
}

/* Not before the button is up: the menu would take the release, and the next click would be lost.
 */
static void show_menu(JwStroke *stroke) {
  if (!stroke->erases || !jw_selected_object(stroke->workspace))
    return;
  g_autoptr(GMenu) menu = g_menu_new();
  g_menu_append(menu, _("Edit _Logic"), "room.edit-logic");
  g_menu_append(menu, _("D_uplicate"), "room.duplicate");
  g_menu_append(menu, _("_Delete"), "room.delete");
  JwRect at =
      jw_viewport_to_widget(stroke->viewport, (JwRect){stroke->now.point.x, stroke->now.point.y});
  jw_popup(gtk_popover_menu_new_from_model(G_MENU_MODEL(menu)), stroke->viewport,
           &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
}

static bool begin(JwStroke *stroke) {
  const JwPart *handle = jw_stroke_handle(stroke);
  if (handle) {
    int id = handle->id;
    stroke->step = stroke->erases ? NULL : N_("Move");
    grab_of(stroke)->place = jw_part_place(handle);
    jw_workspace_choose(stroke->workspace, jw_workspace_painted(stroke->workspace));
    jw_workspace_select_part(stroke->workspace, id);
    return true;
  }
  const JwPlacedObject *object = jw_stroke_object(stroke);
  if (!object) {
    jw_workspace_choose(stroke->workspace, jw_workspace_painted(stroke->workspace));
    return false;
  }
  grab_of(stroke)->x = object->x;
  grab_of(stroke)->y = object->y;
  jw_workspace_select_object(stroke->workspace, object->id);
  return true;
}

/* Half a cell, so that a marker can be in the middle of one. */
static double snapped(const JwStroke *stroke, double position) {
  double step = fmax(floor(jw_workspace_project(stroke->workspace)->tile_size / 2.0), 1);
  return stroke->control ? round(position) : round(position / step) * step;
}

static bool move_handle(JwStroke *stroke, const JwPart *handle, double across, double down) {
  JwPoint was = jw_part_place(handle);
  JwPoint place = {snapped(stroke, grab_of(stroke)->place.x + across),
                   snapped(stroke, grab_of(stroke)->place.y + down)};
  if (place.x == was.x && place.y == was.y)
    return false;
  jw_part_set_place(jw_project_edit_part(jw_workspace_edit(stroke->workspace), handle->id), place);
  return true;
}

static bool move(JwStroke *stroke) {
  double across = stroke->now.point.x - stroke->start.point.x;
  double down = stroke->now.point.y - stroke->start.point.y;
  grab_of(stroke)->has_moved |=
      hypot(across, down) * jw_viewport_view(stroke->viewport).zoom >= LEAST_DRAG;
  if (stroke->erases || !grab_of(stroke)->has_moved)
    return false;
  const JwPart *handle = jw_selected_handle(stroke->workspace);
  if (!jw_selected_object(stroke->workspace))
    return handle && move_handle(stroke, handle, across, down);
  JwPlacedObject *object = jw_room_object(jw_edit_current_room(stroke->workspace),
                                          jw_workspace_object(stroke->workspace));
  JwNumber x = object->x, y = object->y;
  object->x = jw_number_limit(grab_of(stroke)->x + jw_number_from_whole(llround(across)));
  object->y = jw_number_limit(grab_of(stroke)->y + jw_number_from_whole(llround(down)));
  if (!stroke->control)
    jw_object_snap(jw_workspace_project(stroke->workspace), object);
  return object->x != x || object->y != y;
}

static void paint_ghost(const JwStroke *stroke, cairo_t *cr) {
  const JwRoomPainter *painter = JW_STROKE_PAINTER(stroke, cr);
  const JwPart *handle = stroke->held ? NULL : jw_stroke_handle(stroke);
  const JwPlacedObject *object = stroke->held || handle ? NULL : jw_stroke_object(stroke);
  if (handle && handle->id != jw_workspace_part(stroke->workspace))
    jw_paint_outline(painter->cr, painter->viewport, jw_handle_rect(stroke, handle),
                     JW_MARK_COLOUR);
  if (object && object->id != jw_workspace_object(stroke->workspace))
    jw_paint_outline(painter->cr, painter->viewport, jw_object_rect(painter->project, object),
                     JW_MARK_COLOUR);
}

/* A drag has the plain hint, which tells of the grid. */
static const char *hint_now(const JwStroke *stroke) {
  bool has_selection =
      jw_selected_object(stroke->workspace) || jw_selected_handle(stroke->workspace);
  return has_selection && !stroke->held ? N_("Drag or use the arrow keys to move it. Ctrl+D "
                                             "duplicates it, and Delete removes it.")
                                        : NULL;
}

static void edit_logic(const JwStroke *stroke) {
  if (jw_stroke_object(stroke))
    gtk_widget_activate_action(GTK_WIDGET(stroke->viewport), "room.edit-logic", NULL);
}

const JwTool jw_select_tool = {
    .name = N_("Select"),
    .hint = N_("Click something to select it, and drag to move it. Hold Ctrl to leave the grid."),
    .icon = "jw-select-symbolic",
    .key = GDK_KEY_v,
    .step = N_("Move Object"),
    .kept_size = sizeof(Grab),
    .begin = begin,
    .move = move,
    .end = show_menu,
    .paint_ghost = paint_ghost,
    .double_click = edit_logic,
    .hint_now = hint_now,
};
