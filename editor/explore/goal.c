#include "editor/explore/goal.h"

#include "runtime/core/places/places.h"
#include "runtime/core/world.h"

static guint count_placed(const JwPack *pack, guint32 type) {
  guint count = 0;
  for (const JwPackRoom *room = pack->rooms; room < pack->rooms + pack->room_count; room++)
    for (guint32 i = 0; i < room->object_count; i++)
      count += room->objects[i].type == type;
  return count;
}

bool jw_seeker_find(const JwPack *pack, const char *name, JwSeeker *seeker) {
  *seeker = (JwSeeker){jw_value_of(name), .home = JW_NOWHERE};
  for (guint32 room = 0; room < pack->room_count; room++)
    for (guint32 i = 0; i < pack->rooms[room].object_count; i++) {
      const JwPackObject *placed = &pack->rooms[room].objects[i];
      if (placed->settings->part.name != seeker->name)
        continue;
      int64_t home = jw_places_home_of(pack, room, placed);
      if (seeker->home == JW_NOWHERE || home == pack->start_location)
        *seeker = (JwSeeker){seeker->name, placed, home, count_placed(pack, placed->type) == 1};
    }
  return seeker->placed != NULL;
}

const JwObject *jw_seeker_in(const JwSeeker *seeker, const JwGame *game) {
  const JwObject *named = jw_world_find(game, seeker->name);
  if (named || !seeker->is_only_one)
    return named;
  JW_EACH_OBJECT (object, game)
    if (object->type == seeker->placed->type)
      return object;
  return NULL;
}

static unsigned faces_at(const JwGrid *grid, int64_t column, int64_t row) {
  bool is_inside = column >= 0 && row >= 0 && column < grid->columns && row < grid->rows;
  return is_inside ? grid->faces[row * grid->columns + column] : 0;
}

static bool is_ledge(const JwGrid *grid, int64_t column, int64_t row) {
  return faces_at(grid, column, row) & JW_FACE_TOP &&
         !(faces_at(grid, column, row - 1) & JW_FACE_BOTTOM);
}

static JwBox ledge_through(const JwGrid *grid, int64_t column, int64_t row) {
  JwNumber cell = grid->tile_size * JW_ONE;
  int64_t first = column, last = column;
  while (is_ledge(grid, first - 1, row))
    first--;
  while (is_ledge(grid, last + 1, row))
    last++;
  return (JwBox){first * cell, row * cell, (last + 1 - first) * cell, 0};
}

JwGoal jw_goal_at(const JwPack *pack, int64_t location, JwNumber x, JwNumber y) {
  const JwGrid *grid = &pack->rooms[pack->locations[location].room].grid;
  JwNumber cell = grid->tile_size * JW_ONE;
  int64_t column = jw_floor_divide(x, cell), row = jw_floor_divide(y, cell), top = row;
  while (faces_at(grid, column, top) & JW_FACE_TOP && !is_ledge(grid, column, top))
    top--;
  if (!is_ledge(grid, column, top))
    return (JwGoal){location, {column * cell, row * cell, cell, cell}};
  JwBox ledge = ledge_through(grid, column, top);
  return (JwGoal){location, {ledge.x, ledge.y - JW_ONE, ledge.width, JW_ONE}, true, ledge};
}

void jw_goal_find_ledge(JwGoal *goal, const JwPack *pack, const JwSeeker *seeker) {
  const JwGrid *grid = &pack->rooms[pack->locations[goal->location].room].grid;
  JwNumber cell = grid->tile_size * JW_ONE;
  JwBox box = goal->box, found = {0};
  JwNumber lowest = box.y + box.height + pack->types[seeker->placed->type].hitbox.height;
  int64_t end_row = MIN(jw_ceiling_divide(lowest, cell), grid->rows);
  int64_t end_column = MIN(jw_ceiling_divide(box.x + box.width, cell), grid->columns);
  for (int64_t row = MAX(jw_floor_divide(box.y, cell) + 1, 0); row < end_row; row++)
    for (int64_t column = MAX(jw_floor_divide(box.x, cell), 0); column < end_column; column++) {
      if (!is_ledge(grid, column, row))
        continue;
      if (found.width)
        return;
      JwBox ledge = ledge_through(grid, column, row);
      column = (ledge.x + ledge.width) / cell;
      found = (JwBox){MAX(ledge.x, box.x), ledge.y};
      found.width = MIN(ledge.x + ledge.width, box.x + box.width) - found.x;
    }
  goal->ledge = found;
}

bool jw_goal_is_met(const JwGoal *goal, const JwSighting *sighting) {
  return !goal->target && sighting->location == goal->location &&
         jw_boxes_overlap(sighting->box, goal->box) && (sighting->stands || !goal->is_standing);
}

static int64_t gap_between(JwNumber from, JwNumber size, JwNumber other, JwNumber other_size) {
  return other > from + size ? other - from - size : MIN(other + other_size - from, 0);
}

JwGap jw_goal_gap(const JwGoal *goal, const JwPack *pack, const JwSighting *sighting) {
  JwBox box = sighting->box, aim = goal->ledge.width ? goal->ledge : goal->box;
  box.x += pack->locations[sighting->location].x - pack->locations[goal->location].x;
  box.y += pack->locations[sighting->location].y - pack->locations[goal->location].y;
  if (goal->ledge.width)
    box = (JwBox){box.x, box.y + box.height, box.width, 0};
  return (JwGap){gap_between(aim.x, aim.width, box.x, box.width),
                 gap_between(aim.y, aim.height, box.y, box.height)};
}

guint64 jw_goal_distance(const JwGoal *goal, const JwPack *pack, const JwSighting *sighting) {
  if (sighting->location == JW_NOWHERE)
    return G_MAXUINT64;
  JwGap gap = jw_goal_gap(goal, pack, sighting);
  /* Of two that are no way off, one that overlaps is nearer than one that only touches. */
  bool is_beside = !jw_boxes_share_lane(sighting->box, goal->box, JW_SIDE_DOWN);
  return jw_magnitude(gap.across) + jw_magnitude(gap.down) + is_beside +
         (sighting->location == goal->location ? 0 : (guint64)G_MAXINT64);
}
