/* A path as a line to measure along, whatever the times of its points. */
#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/maths.h"
#include "runtime/core/places/proportion.h"

typedef struct {
  JwNumber x, y, gone;
} Walk;

static void walk_toward(Walk *walk, const JwPathPoint *point, JwNumber distance) {
  JwNumber length = jw_maths_length(point->x - walk->x, point->y - walk->y);
  JwNumber part = jw_least(length, distance - walk->gone);
  if (part <= 0)
    return;
  walk->x += jw_proportion(point->x - walk->x, part, length);
  walk->y += jw_proportion(point->y - walk->y, part, length);
  walk->gone += part;
}

/* It stops at the last point, or for a loop back at the first. */
static Walk walk_along(const JwPath *path, const JwPathPoint *first, JwNumber distance) {
  Walk walk = {first->x, first->y, 0};
  JW_EACH_CHILD (JwPathPoint, point, &path->part, JW_PART_POINT)
    walk_toward(&walk, point, distance);
  if (path->mode == JW_PATH_LOOPS)
    walk_toward(&walk, first, distance);
  return walk;
}

/* How far from the first point one is, after going round or to and fro. */
static JwNumber fold(int64_t mode, JwNumber distance, JwNumber length) {
  if (mode == JW_PATH_STOPS || !length)
    return distance;
  int64_t lap = mode == JW_PATH_LOOPS ? length : 2 * length;
  int64_t within = jw_maths_modulo(distance, lap);
  return within > length ? lap - within : within;
}

static const JwPath *path_named(const JwCallContext *context, JwValue name) {
  const JwPackPart *room = jw_game_room_at(context->game, jw_call_here(context))->part;
  return jw_call_found(context, jw_pack_child(context->game->pack, room, JW_PART_PATH, name), name,
                       "found no path called “%s” in this room. Add the path to the room, or "
                       "check the name.");
}

static void find_point(const JwCallContext *context) {
  enum { PATH, DISTANCE, START_X, START_Y };
  enum { X, Y, LENGTH, FINISHED };
  const JwNumber *given = context->arguments;
  JwNumber *results = context->results;
  results[X] = given[START_X];
  results[Y] = given[START_Y];
  const JwPath *path = given[PATH] ? path_named(context, given[PATH]) : NULL;
  uint32_t at = 0;
  const JwPathPoint *first = path ? jw_pack_next_child(&path->part, JW_PART_POINT, &at) : NULL;
  if (!first)
    return;
  context->game->steps += (uint64_t)path->part.child_count * 2 * JW_STEPS_IN_CALL;
  JwNumber length = walk_along(path, first, JW_NUMBER_MAX).gone;
  Walk walk = walk_along(path, first, fold(path->mode, given[DISTANCE], length));
  results[X] = jw_number_limit(walk.x + (path->is_relative ? given[START_X] - first->x : 0));
  results[Y] = jw_number_limit(walk.y + (path->is_relative ? given[START_Y] - first->y : 0));
  results[LENGTH] = length;
  results[FINISHED] =
      jw_number_from_truth(path->mode == JW_PATH_STOPS && given[DISTANCE] >= length);
}

/* clang-format off */
JW_NODE(point_on_path, JW_CALL("point-on-path", find_point, 4, 4),
  .name = "point-on-path", .label = N_("Point on Path"),
  .reading = N_("the {@} of the point {distance} along the path {path}; length=the length of the"
                " path {path}; finished=?{distance} is the end of the path {path}"),
  .help = N_("Gives the place that is so many pixels along one of the room's paths."),
  .search_words = N_("route track rail distance length steady speed position"),
  .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(
    {"path", N_("Path"), N_("Which path. With none, it gives Start X and Start Y."),
     JW_NAME_OF(PATH), .when_unset = N_("none")},
    {"distance", N_("Distance"),
     N_("In pixels. Past the end it starts over, goes back or stops, as the path does."),
     JW_FIELD_INPUT},
    {"start-x", N_("Start X"), N_("Where a path that starts anywhere is to start."), JW_FIELD_INPUT},
    {"start-y", N_("Start Y"), N_("Where a path that starts anywhere is to start."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("Pixels from the room's left edge.")},
    {"y", N_("Y"), N_("Pixels down from the room's top edge.")},
    {"length", N_("Length"), N_("The pixels from end to end, or once round if it starts over.")},
    {"finished", N_("Finished"), N_("Yes at the end of a path that stops."),
     .type = JW_VALUE_TRUTH}));
/* clang-format on */

JW_CATEGORY(path, &point_on_path);
