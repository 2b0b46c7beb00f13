#include "editor/ui/room/objects.h"

#include <math.h>

#include "editor/ui/room/painter.h"

/* In cells: how far to look for a clear place, and how much of a huge object to test there. */
enum { FURTHEST_SEARCH = 12, MOST_TESTED = 16 };

const JwPlacedObject *jw_object_at(JwWorkspace *workspace, JwPoint point, double reach) {
  const JwPlacedObject *under = NULL, *near = NULL;
  double least = INFINITY;
  JW_EACH (const JwPlacedObject, object, jw_current_room(workspace)->objects) {
    JwRect rect = jw_object_rect(jw_workspace_project(workspace), object);
    if (jw_rect_has(rect, point) && rect.width * rect.height <= least) {
      least = rect.width * rect.height;
      under = object;
    } else if (jw_rect_has(jw_rect_grown(rect, reach), point)) {
      near = object;
    }
  }
  return under ? under : near;
}

const JwPlacedObject *jw_selected_object(JwWorkspace *workspace) {
  return jw_room_object(jw_current_room(workspace), jw_workspace_object(workspace));
}

JwPlacedObject jw_object_standing_at(JwWorkspace *workspace, int type, JwPoint point) {
  const JwProject *project = jw_workspace_project(workspace);
  const JwRoom *room = jw_current_room(workspace);
  JwPlacedObject object = {.id = JW_NO_ID, .type = type};
  JwBox look = jw_object_look_box(project, &object), hitbox = jw_placed_hitbox(project, &object);
  JwNumber cell = project->tile_size * JW_ONE;
  gint64 column = (gint64)CLAMP(point.x / project->tile_size, 0, room->columns - 1);
  gint64 row = (gint64)CLAMP(point.y / project->tile_size, 0, room->rows - 1);
  gint64 wide = jw_ceiling_divide(look.width, cell);
  object.x = MAX(MIN(column - (wide - 1) / 2, room->columns - wide), 0) * cell - look.x;
  object.y = (row + 1) * cell - hitbox.y - hitbox.height;
  return object;
}

static bool is_clear(JwWorkspace *workspace, const JwPlacedObject *object, GHashTable *tiles) {
  const JwProject *project = jw_workspace_project(workspace);
  const JwRoom *room = jw_current_room(workspace);
  JwRect hitbox = jw_box_rect(jw_placed_hitbox(project, object));
  double size = project->tile_size;
  int left = (int)floor(hitbox.x / size), top = (int)floor(hitbox.y / size);
  for (int row = top; row < top + MOST_TESTED && row * size < hitbox.y + hitbox.height; row++)
    for (int column = left; column < left + MOST_TESTED && column * size < hitbox.x + hitbox.width;
         column++)
      if (jw_room_faces(room, column, row, tiles))
        return false;
  JW_EACH (const JwPlacedObject, other, room->objects)
    if (jw_rects_meet(hitbox, jw_box_rect(jw_placed_hitbox(project, other))))
      return false;
  return true;
}

JwPlacedObject jw_object_standing_near(JwWorkspace *workspace, int type, JwPoint point) {
  const JwProject *project = jw_workspace_project(workspace);
  g_autoptr(GHashTable) tiles = jw_tiles_by_number(project);
  double size = project->tile_size;
  for (int distance = 0; distance <= FURTHEST_SEARCH; distance++)
    for (int down = -distance; down <= distance; down++)
      for (int side = 1; side >= -1; side -= 2) {
        JwPoint tried = {point.x + side * (distance - ABS(down)) * size, point.y + down * size};
        JwPlacedObject object = jw_object_standing_at(workspace, type, tried);
        if (is_clear(workspace, &object, tiles))
          return object;
      }
  return jw_object_standing_at(workspace, type, point);
}

void jw_place_object(JwWorkspace *workspace, JwPlacedObject where) {
  JwRoom *room = jw_edit_current_room(workspace);
  const JwObjectType *type = jw_project_type(jw_workspace_project(workspace), where.type);
  int id = jw_room_add_object(room, type, where.x, where.y)->id;
  jw_workspace_commit(workspace, _("Place Object"));
  jw_workspace_select_object(workspace, id);
}
