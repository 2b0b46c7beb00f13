/* Steps that paint a room, put an object in it, or put it on the map. */
#include "editor/guide/steps.h"
#include "editor/level/atlas.h"
#include "editor/project/room.h"

/* Some cells of one row. */
typedef struct {
  const JwRoom *room;
  int row, first, last;
} Run;

static JwGuideTarget cell_target(const JwProgress *progress, int column, int row) {
  double size = progress->project->tile_size;
  g_autofree char *name = g_strdup_printf(_("Column %d, row %d"), column, row);
  return (JwGuideTarget){JW_TARGET_PLANE, g_intern_string(name),
                         .rect = {column * size, row * size, size, size}};
}

/* Gives whether all is ready for the stroke. */
static bool lead_to_painting(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                             const JwRoom *room) {
  if (jw_lead_to_room(advice, where, progress->project, &room->asset) ||
      jw_offer_to_drag(advice, where))
    return false;
  const JwTile *tile = jw_project_tile(progress->project, where->tile);
  if (tile && tile->faces & JW_FACE_TOP)
    return !jw_lead_to_tool(advice, where, _("Paint"));
  jw_ask_to_pick(advice, where, progress->cast.assets[JW_CAST_TILE]);
  return false;
}

static void advise_run(const JwProgress *progress, const JwSituation *where, JwAdvice *advice,
                       Run run, const char *ask) {
  if (!lead_to_painting(progress, where, advice, run.room))
    return;
  jw_ask(advice, cell_target(progress, run.first, run.row), "%s",
         run.first == run.last ? _("Click this square to paint it.") : ask);
  if (run.first != run.last)
    advice->to = cell_target(progress, run.last, run.row);
  advice->setting = jw_room_rect(progress->project, run.room);
}

static JwSight paint_run(const JwProgress *progress, JwProject *draft, Run run) {
  JwRoom *room = jw_project_edit_room(draft, run.room->asset.id);
  JwLayer *solid = NULL;
  JW_EACH (JwLayer, layer, room->layers)
    solid = layer->solid ? layer : solid;
  solid = solid ? solid : jw_room_add_layer(room);
  int tile = ((const JwTile *)progress->cast.assets[JW_CAST_TILE])->number;
  if (solid)
    jw_layer_paint_rectangle(solid, run.first, run.row, run.last, run.row, jw_cell(tile, 0));
  return jw_sight_of(&run.room->asset);
}

/* The rooms will have their bottoms level. */
static int floor_row_of(const JwCast *cast, const JwRoom *room) {
  return MAX(room->rows - jw_cast_room(cast, JW_CAST_ROOM)->rows + cast->floor_row, 0);
}

/* Once the floor has been used, gaps in it are the maker's own pits. */
static bool has_floor(const JwProgress *progress, const JwLessonStep *step) {
  const JwCast *cast = &progress->cast;
  const JwRoom *room = jw_cast_room(cast, step->part);
  bool is_used = step->part == JW_CAST_ROOM ? jw_cast_placed(cast, JW_CAST_PLAYER) != NULL
                                            : progress->project->locations->len > 1;
  int count = jw_cast_footing(cast, room, floor_row_of(cast, room)).count;
  return is_used ? 2 * count > room->columns : count == room->columns;
}

static Run floor_gap(const JwProgress *progress) {
  const JwRoom *room = jw_cast_room(&progress->cast, progress->step->part);
  int row = floor_row_of(&progress->cast, room);
  JwFooting footing = jw_cast_footing(&progress->cast, room, row);
  return (Run){room, row, footing.first_gap, footing.last_gap};
}

static void advise_floor(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  Run gap = floor_gap(progress);
  advise_run(progress, where, advice, gap, _("Drag from ring to ring, to paint the floor."));
  if (jw_cast_footing(&progress->cast, gap.room, gap.row).count)
    jw_fault(advice, _("The floor has a gap that the player could fall through. The right mouse "
                       "button rubs out any squares that went astray."));
}

static JwSight paint_floor(const JwProgress *progress, JwProject *draft) {
  return paint_run(progress, draft, floor_gap(progress));
}

const JwStepKind jw_step_floor = {has_floor, advise_floor, paint_floor};

static bool has_ledge(const JwProgress *progress, const JwLessonStep *step) {
  const JwCast *cast = &progress->cast;
  for (int row = cast->floor_row - 1; row >= 0; row--)
    if (jw_cast_footing(cast, jw_cast_room(cast, JW_CAST_ROOM), row).count)
      return true;
  return cast->floor_row == 0;
}

static int column_within(const JwRoom *room, int column) {
  return MIN(column, room->columns - 1);
}

static Run ledge(const JwProgress *progress) {
  const JwRoom *room = jw_cast_room(&progress->cast, JW_CAST_ROOM);
  const JwLessonStep *step = progress->step;
  return (Run){room, progress->cast.floor_row - 1, column_within(room, step->column),
               column_within(room, step->column + step->length - 1)};
}

static void advise_ledge(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  advise_run(progress, where, advice, ledge(progress),
             _("Drag from ring to ring, to paint a ledge."));
}

static JwSight paint_ledge(const JwProgress *progress, JwProject *draft) {
  return paint_run(progress, draft, ledge(progress));
}

const JwStepKind jw_step_ledge = {has_ledge, advise_ledge, paint_ledge};

static bool is_placed(const JwProgress *progress, const JwLessonStep *step) {
  const JwPlacedObject *object = jw_cast_placed(&progress->cast, step->part);
  if (!object)
    return false;
  JwRect body = jw_box_rect(jw_placed_hitbox(progress->project, object));
  JwRect room = jw_room_rect(progress->project, jw_cast_room(&progress->cast, JW_CAST_ROOM));
  return body.y + body.height <= progress->cast.floor_row * progress->project->tile_size &&
         body.x + body.width > 0 && body.x < room.width;
}

static JwGuideTarget standing_place(const JwProgress *progress) {
  const JwRoom *room = jw_cast_room(&progress->cast, JW_CAST_ROOM);
  return cell_target(progress, column_within(room, progress->step->column),
                     progress->cast.floor_row - 1);
}

static void advise_place(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  const JwAsset *type = progress->cast.assets[progress->step->part];
  const JwRoom *room = jw_cast_room(&progress->cast, JW_CAST_ROOM);
  const JwPlacedObject *object = jw_cast_placed(&progress->cast, progress->step->part);
  if (object)
    jw_fault(advice, _("%s is not above the floor, so it has nothing to stand on."), type->name);
  if (jw_lead_to_room(advice, where, progress->project, &room->asset) ||
      jw_offer_to_drag(advice, where) ||
      (object ? jw_lead_to_tool(advice, where, _("Select")) : jw_lead_to_row(advice, where, type)))
    return;
  if (object)
    jw_ask(advice,
           (JwGuideTarget){JW_TARGET_PLANE, g_intern_string(object->name),
                           .rect = jw_box_rect(jw_placed_hitbox(progress->project, object))},
           _("Drag <b>%s</b> onto the floor."), type->name);
  else
    jw_ask(advice, jw_asset_target(type), _("Drag <b>%s</b> from the list into the room."),
           type->name);
  advice->to = standing_place(progress);
  advice->setting = jw_room_rect(progress->project, room);
}

static JwSight place(const JwProgress *progress, JwProject *draft) {
  const JwObjectType *type = (const JwObjectType *)progress->cast.assets[progress->step->part];
  const JwPlacedObject *astray = jw_cast_placed(&progress->cast, progress->step->part);
  JwRoom *room = jw_project_edit_room(draft, progress->cast.assets[JW_CAST_ROOM]->id);
  JwPlacedObject *object =
      astray ? jw_room_object(room, astray->id) : jw_room_add_object(room, type, 0, 0);
  JwRect body = jw_box_rect(jw_type_hitbox(progress->project, type));
  jw_object_set_place(
      object, jw_way_between(jw_rect_foot(body), jw_rect_foot(standing_place(progress).rect)));
  return (JwSight){room->asset.id, false, object->id};
}

const JwStepKind jw_step_place = {is_placed, advise_place, place};

static JwRect place_on_map(const JwProgress *progress) {
  const JwProject *project = progress->project;
  JwRect start = jw_location_rect(project, jw_project_start(project));
  JwRect room = jw_room_rect(project, jw_cast_room(&progress->cast, JW_CAST_SECOND_ROOM));
  return jw_rect_moved(room,
                       (JwPoint){start.x + start.width, start.y + start.height - room.height});
}

static bool is_in_place(const JwProgress *progress, const JwLocation *location) {
  return jw_rect_holds(place_on_map(progress), jw_location_rect(progress->project, location));
}

/* The second room's, or NULL. One that is in its place comes before any other. */
static const JwLocation *second_location(const JwProgress *progress) {
  const JwLocation *found = NULL;
  JW_EACH (const JwLocation, location, progress->project->locations)
    if (location->room == progress->cast.assets[JW_CAST_SECOND_ROOM]->id &&
        (!found || is_in_place(progress, location)))
      found = location;
  return found;
}

static bool is_on_map(const JwProgress *progress, const JwLessonStep *step) {
  return second_location(progress) && is_in_place(progress, second_location(progress));
}

static void advise_map(const JwProgress *progress, const JwSituation *where, JwAdvice *advice) {
  enum { GRIP = 24 };
  const JwLocation *location = second_location(progress);
  if (!location) {
    if (!jw_lead_to_page(advice, where, progress->cast.assets[JW_CAST_SECOND_ROOM]))
      jw_ask_to_click(advice, where, jw_control("#put_on_map"), _("Put on Map"));
    return;
  }
  jw_fault(advice,
           _("%s is not level with the first room and against its right side, so the "
             "player cannot walk in."),
           location->name);
  JwAsset map = {.id = progress->project->map->id, .name = _("Map"), .kind = JW_ASSET_GAME};
  if (jw_lead_to_page(advice, where, &map) || jw_offer_to_drag(advice, where))
    return;
  JwPoint ends[] = {jw_rect_middle(jw_location_rect(progress->project, location)),
                    jw_rect_middle(place_on_map(progress))};
  JwGuideTarget at = {JW_TARGET_PLANE, g_intern_string(location->name),
                      .rect = jw_rect_grown((JwRect){ends[0].x, ends[0].y}, GRIP)};
  jw_ask(advice, at, _("Drag <b>%s</b> against the first room."), location->name);
  advice->to = at;
  advice->to.rect = jw_rect_moved(at.rect, jw_way_between(ends[0], ends[1]));
}

static JwSight put_on_map(const JwProgress *progress, JwProject *draft) {
  const JwLocation *location = second_location(progress);
  JwRect rect = place_on_map(progress);
  /* At the map's very edge there is no room beside the first. */
  if (fmax(fabs(rect.x), fabs(rect.y)) > JW_MAX_MAP_PLACE)
    jw_project_move_location(draft, jw_project_start(draft)->id, 0, 0);
  else if (location)
    jw_project_move_location(draft, location->id, (gint64)rect.x, (gint64)rect.y);
  else
    jw_project_add_location(draft, progress->cast.assets[JW_CAST_SECOND_ROOM]->id, (gint64)rect.x,
                            (gint64)rect.y);
  return (JwSight){draft->map->id, false, JW_NO_ID};
}

const JwStepKind jw_step_map = {is_on_map, advise_map, put_on_map};
