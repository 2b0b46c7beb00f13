/* Why an object went through a tile, or left the room. */
#include "editor/why/inquiry.h"
#include "runtime/core/sweep.h"
#include "runtime/core/texts.h"

bool jw_move_crosses_face(const JwGame *game, const JwObject *object, JwBox before) {
  JwBox now = jw_object_hitbox(object);
  return jw_sweep(&jw_game_room_at(game, object->location)->grid, &before, now.x, now.y) != 0;
}

/* The cell that a place is in, or just outside the grid. */
static int cell_at(JwNumber place, uint32_t tile_size, uint32_t count) {
  return place < 0 ? -1 : (int)MIN(place / jw_number_from_whole(tile_size), (int64_t)count);
}

JwSinking jw_move_sinking(const JwGame *game, const JwObject *object, JwBox before) {
  const JwPackRoom *room = jw_game_room_at(game, object->location);
  const JwGrid *grid = &room->grid;
  JwBox now = jw_object_hitbox(object);
  int top = cell_at(before.y + before.height - 1, grid->tile_size, grid->rows) + 1;
  int bottom =
      MIN(cell_at(now.y + now.height - 1, grid->tile_size, grid->rows), (int)grid->rows - 1);
  int left = MAX(cell_at(now.x, grid->tile_size, grid->columns), 0);
  int right =
      MIN(cell_at(now.x + now.width - 1, grid->tile_size, grid->columns), (int)grid->columns - 1);
  for (int row = top; row <= bottom; row++)
    for (uint32_t layer = room->layer_count; layer-- > 0;)
      for (int column = left; column <= right; column++) {
        int cell = room->layers[layer].cells[(size_t)row * grid->columns + (size_t)column];
        if (cell)
          return (JwSinking){cell - 1, column, row, room->layers[layer].is_solid};
      }
  return (JwSinking){-1};
}

bool jw_why_not_colliding(JwWhy *why, JwValue self, uint32_t frame) {
  const JwObject *object = jw_why_object(why, self, frame);
  if (!object || !jw_object_is_in_world(why->spare.game, object) ||
      object->flags & JW_OBJECT_COLLIDES_WITH_TILES)
    return false;
  const char *name = jw_why_name(why, self, frame);
  gint64 last = jw_why_last(why, (JwObserved){self}, (JwObservation){JW_SAW_COLLIDING}, frame).to;
  gint64 born = jw_why_last(why, (JwObserved){self}, (JwObservation){JW_SAW_ALIVE}, frame).from;
  const JwFrameTrace *trace = jw_why_trace(why, MAX(last + 1, born), 0);
  for (int i = trace ? (int)trace->deeds->len : 0; i-- > 0;) {
    const JwDeed *deed = jw_deed_at(trace, i);
    if (!jw_actor_is(deed->actor, "set-flag"))
      continue;
    const JwNode *node = jw_actor_node(jw_chart_project(trace->chart), deed->actor);
    const JwPortValue *of =
        jw_deed_value(trace, deed, false, jw_type_find_field(node->type, "object"));
    if (!g_str_equal(jw_node_choice(node, "flag")->name, "collides") ||
        (of && of->tap->from ? of->value : deed->object) != self)
      continue;
    JwReason *reason = jw_why_say(
        why, trace->frame,
        _("Set Status in %s turned Collide with tiles off for “%s” on frame %u."),
        jw_why_logic_words(why, deed->actor, deed->object, trace->frame), name, trace->frame);
    jw_reason_at_node(reason, deed->actor, deed->object);
    jw_reason_follow(reason, _("What made that node run?"),
                     (JwQuestion){JW_ASK_DEED, 0, trace->frame, i + 1});
    return true;
  }
  JwPlace place = jw_why_placement(why, self, frame);
  place.fix = place.asset == JW_NO_ID ? JW_FIX_NONE : JW_FIX_COLLIDE_WITH_TILES;
  jw_reason_at_place(
      jw_why_say(why, -1, _("Collide with tiles is off for “%s”, so no tile can stop it."), name),
      place, _("Show the Setting"));
  return true;
}

static gint64 last_seen(JwWhy *why, JwSaw saw, gint64 until) {
  return jw_why_last(why, (JwObserved){why->question.object}, (JwObservation){saw}, until).from;
}

static bool tell_of_passage(JwWhy *why, gint64 until) {
  JwValue self = why->question.object;
  gint64 frame = last_seen(why, JW_SAW_PASSAGE, until);
  if (frame < 0)
    return false;
  jw_why_say(why, frame, _("On frame %d “%s” went through the solid face of a tile."), (int)frame,
             jw_why_name(why, self, (uint32_t)frame));
  jw_why_not_colliding(why, self, (uint32_t)frame);
  return true;
}

void jw_why_passage(JwWhy *why) {
  jw_why_title(why, _("Why did it pass through a tile?"));
  tell_of_passage(why, why->question.frame);
}

static bool tell_of_sinking(JwWhy *why, gint64 frame) {
  JwValue self = why->question.object;
  const JwObject *object = frame > 0 ? jw_why_object(why, self, (uint32_t)frame - 1) : NULL;
  if (!object)
    return false;
  JwBox before = jw_object_hitbox(object);
  object = jw_why_object(why, self, (uint32_t)frame);
  const JwGame *game = why->spare.game;
  JwSinking cell = object ? jw_move_sinking(game, object, before) : (JwSinking){-1};
  if (cell.tile < 0)
    return false;
  const JwProject *project = why->spare.edition->project;
  const JwPackTile *tile = &game->pack->tiles[cell.tile];
  const char *name = jw_game_text(game, tile->settings->part.name).bytes;
  const JwAsset *asset = jw_project_find(project, JW_ASSET_TILE, name);
  const JwAsset *room =
      project->assets[JW_ASSET_ROOM]->pdata[game->pack->locations[object->location].room];
  const JwGrid *grid = &jw_game_room_at(game, object->location)->grid;
  bool is_solid = grid->faces[(size_t)cell.row * grid->columns + (size_t)cell.column] & JW_FACE_TOP;
  bool tile_is_at_fault = asset && cell.is_on_solid_layer && !(tile->faces & JW_FACE_TOP);
  JwReason *reason = jw_why_say(
      why, frame,
      is_solid ? _("On frame %d it came down through “%s”, which is solid on top. Only a move is "
                   "stopped by that: Transport and Drop Through are not.")
      : !cell.is_on_solid_layer
          ? _("On frame %d it came down through “%s”, which is on a layer that is not solid.")
          : _("On frame %d it came down through “%s”, whose top face is not solid."),
      (int)frame, name);
  JwPlace place = {.asset = room->id,
                   .item = JW_NO_ID,
                   .has_cell = true,
                   .column = cell.column,
                   .row = cell.row};
  jw_reason_at_place(reason, tile_is_at_fault ? jw_place(0, asset->id, JW_NO_ID) : place,
                     _("Show the Tile"));
  return true;
}

void jw_why_fall(JwWhy *why) {
  JwValue self = why->question.object;
  gint64 frame = last_seen(why, JW_SAW_OUTSIDE, why->question.frame);
  const JwObject *object = frame < 0 ? NULL : jw_why_object(why, self, (uint32_t)frame);
  if (!object)
    return;
  const JwGrid *grid = &jw_game_room_at(why->spare.game, object->location)->grid;
  JwBox box = jw_object_hitbox(object);
  bool fell = box.y >= jw_number_from_whole((int64_t)grid->rows * grid->tile_size);
  bool collides = object->flags & JW_OBJECT_COLLIDES_WITH_TILES;
  const char *axis = fell || box.y + box.height <= 0 ? JW_Y_KEY : JW_X_KEY;
  jw_why_title(why, "%s",
               fell ? _("Why did it fall out of the room?") : _("Why did it leave the room?"));
  JwReason *reason = jw_why_say(why, frame,
                                fell ? _("“%s” fell out of the room on frame %d.")
                                     : _("“%s” left the room on frame %d."),
                                jw_why_name(why, self, (uint32_t)frame), (int)frame);
  jw_reason_follow(reason, _("What moved it?"),
                   (JwQuestion){JW_ASK_VALUE, self, (uint32_t)frame, 0, g_intern_string(axis)});
  if (!collides &&
      (tell_of_passage(why, frame) || jw_why_not_colliding(why, self, (uint32_t)frame)))
    return;
  if (!fell || !tell_of_sinking(why, last_seen(why, JW_SAW_SINKING, frame)))
    jw_why_say(why, -1,
               _("No solid face was in its way, and a room's edge stops nothing. Paint tiles "
                 "there, and turn on Solid Faces to see which sides stop it."));
}
