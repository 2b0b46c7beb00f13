#include "runtime/core/physics/senses.h"

#include "nodes/catalogue/surface.h"
#include "runtime/core/places/map.h"
#include "runtime/core/places/squares.h"

static void find_ground(const JwCallContext *context) {
  JwGame *game = context->game;
  const JwObject *object = jw_call_subject(context, 1);
  JwContact ground = object ? jw_sense_contact(game, object, JW_SIDE_DOWN) : (JwContact){0};
  if (!ground.side)
    return;
  JwValue tag = context->arguments[0];
  JwTouched touched = jw_contact_describe(game, &ground);
  const JwValue results[] = {
      JW_ONE,
      jw_number_from_truth(jw_sense_slips(game, object, &ground)),
      jw_number_from_truth(!touched.object && jw_square_has_tag(game, ground.block.square, tag)),
      touched.angle,
      touched.normal_x,
      touched.normal_y,
      touched.tile,
      touched.object};
  for (size_t i = 0; i < sizeof results / sizeof *results; i++)
    context->results[i] = results[i];
}

static void find_walls(const JwCallContext *context) {
  static const unsigned sides[] = {JW_SIDE_LEFT, JW_SIDE_RIGHT, JW_SIDE_UP};
  const JwObject *object = jw_call_subject(context, 0);
  for (int i = 0; object && i < 3; i++)
    context->results[i] =
        jw_number_from_truth(jw_sense_contact(context->game, object, sides[i]).side);
}

static void find_edge(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 1);
  JwNumber way = context->arguments[0];
  context->results[0] = jw_number_from_truth(
      object && way && jw_sense_edge(context->game, object, jw_side_across(way)));
}

static void test_inside(const JwCallContext *context) {
  JwGame *game = context->game;
  const JwObject *object = jw_call_subject(context, 0);
  context->results[0] =
      jw_number_from_truth(object && jw_sense_solid(game, object, jw_object_hitbox(object)));
}

static void try_move(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 2);
  int64_t across = context->arguments[0], down = context->arguments[1];
  if (!object)
    return;
  context->results[0] = jw_number_from_truth(jw_sense_move(context->game, object, &across, &down));
  context->results[1] = jw_number_limit(across);
  context->results[2] = jw_number_limit(down);
}

static void find_way_round(const JwCallContext *context) {
  enum { X, Y, REACH, OBJECT };
  const JwNumber *given = context->arguments;
  const JwObject *object = jw_call_subject(context, OBJECT);
  int axis = jw_magnitude(given[X]) > jw_magnitude(given[Y]) ? X : Y;
  unsigned side = axis == X ? jw_side_across(given[X]) : jw_side_down(given[Y]);
  if (object)
    context->results[!axis] = jw_sense_way_round(context->game, object, side,
                                                 (int64_t)jw_magnitude(given[axis]), given[REACH]);
}

static void find_tile(const JwCallContext *context) {
  enum { X, Y, TAG };
  JwGame *game = context->game;
  const JwNumber *given = context->arguments;
  int64_t here = jw_call_here(context);
  int64_t location =
      jw_object_travels(context->self) ? jw_map_beyond(game, here, given[X], given[Y]) : here;
  JwBox room = jw_map_box_from(game->pack, here, location);
  JwNumber cell = game->pack->tile_size * JW_ONE;
  int64_t column = jw_floor_divide(given[X] - room.x, cell);
  int64_t row = jw_floor_divide(given[Y] - room.y, cell);
  context->results[2] = jw_number_limit(room.x + column * cell);
  context->results[3] = jw_number_limit(room.y + row * cell);
  context->results[4] = cell;
  if (!jw_boxes_overlap(room, (JwBox){given[X], given[Y], 1, 1}))
    return;
  JwSquare square = {location, (uint32_t)column, (uint32_t)row};
  int64_t layer = jw_square_find(game, square, (JwCellFilter){JW_ANY_LAYER});
  if (layer != JW_NOWHERE)
    context->results[0] = jw_tile_name(game->pack, jw_cell_in(game, square, (uint32_t)layer).tile);
  context->results[1] = jw_number_from_truth(jw_square_has_tag(game, square, given[TAG]));
}

/* clang-format off */
#define YES_IF(name, label, help) {name, label, help, .type = JW_VALUE_TRUTH}
#define A_MOVE \
  {"x", N_("X"), N_("The move's pixels to the right. A number below 0 is left."), JW_FIELD_INPUT}, \
  {"y", N_("Y"), N_("The move's pixels down. A number below 0 is up."), JW_FIELD_INPUT}
#define A_TAG \
  {"tag", N_("Tag"), N_("A tag to look for, on any layer."), JW_NAME_OF(TAG), .when_unset = N_("none")}

JW_NODE(ground, JW_CALL("ground", find_ground, 2, 8),
  .name = "ground", .label = N_("Ground"),
  .reading = N_("the {@} of the ground under {object}; on-ground=?{object} is on the ground; "
                "too-steep=?the ground under {object} is too steep; has-tag=?{object} stands on "
                "a tile tagged {tag}; tile=the tile that {object} stands on; other=the object "
                "that {object} stands on"),
  .help = N_("Tells whether an object is standing on something, and on what."),
  .search_words = N_("on floor grounded standing landed slope under feet platform"),
  .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(A_TAG, JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    YES_IF("on-ground", N_("On ground"), N_("Yes if a tile or a solid object is right under it.")),
    YES_IF("too-steep", N_("Too steep"),
           N_("Yes on a slope past its Steepest, unless it is wedged there.")),
    YES_IF("has-tag", N_("Has tag"), N_("Yes if it stands on a tile with that tag.")),
    JW_SURFACE_OUTPUTS));

JW_NODE(against_wall, JW_CALL("against-wall", find_walls, 1, 3),
  .name = "against-wall", .label = N_("Against Wall"),
  .reading = N_("?{object} has a wall on its {@}; above=?{object} is against a ceiling"),
  .help = N_("Tells whether a wall or a ceiling is right up against an object."),
  .search_words = N_("touching blocked side ceiling bump"), .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    YES_IF("left", N_("Left"), N_("Yes if it cannot go left. A slope that it can climb is no wall.")),
    YES_IF("right", N_("Right"), N_("Yes if it cannot go right.")),
    YES_IF("above", N_("Above"), N_("Yes if it cannot go up."))));

JW_NODE(edge_ahead, JW_CALL("edge-ahead", find_edge, 2, 1),
  .name = "edge-ahead", .label = N_("Edge Ahead"),
  .reading = N_("?the ground ends just ahead of {object}[, looking in direction {direction}]"),
  .help = N_("Tells whether the ground ends just in front of an object."),
  .search_words = N_("cliff ledge drop gap turn patrol"), .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(
    {"direction", N_("Direction"), N_("Above 0 looks right, and below 0 looks left."),
     JW_FIELD_INPUT, JW_ONE},
    JW_OBJECT_FIELD),
  .outputs = JW_ANSWER(N_("Yes if it is on the ground, and would not be a body's width further on.")));

JW_NODE(is_inside_solid, JW_CALL("is-inside-solid", test_inside, 1, 1),
  .name = "is-inside-solid", .label = N_("Is Inside Solid"),
  .reading = N_("?{object} is inside something solid"),
  .help = N_("Tells whether an object overlaps a tile or an object that is solid on every side."),
  .search_words = N_("stuck embedded wall overlap"), .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_ANSWER(N_("Yes if it does. Touching is not overlapping.")));

JW_NODE(try_move_node, JW_CALL("try-move", try_move, 3, 3),
  .name = "try-move", .label = N_("Try Move"),
  .reading = N_("how far in {@} {object} would get if it moved by {x} across and {y} down; "
                "blocked=?{object} would be blocked if it moved by {x} across and {y} down"),
  .help = N_("Tells how far Move By would get, without moving anything."),
  .search_words = N_("test look ahead can free blocked room"), .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(A_MOVE, JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    YES_IF("blocked", N_("Blocked"), N_("Yes if something would stop it.")),
    {"x", N_("X"), N_("How far right it would go.")},
    {"y", N_("Y"), N_("How far down it would go.")}));

JW_NODE(way_round, JW_CALL("way-round", find_way_round, 4, 2),
  .name = "way-round", .label = N_("Way Round"),
  .reading = N_("the sidestep in {@}, of at most {reach}, that lets {object} move by {x} across "
                "and {y} down"),
  .help = N_("Finds the least sidestep that would take a move past the corner in its way."),
  .search_words = N_("corner nudge correction slip past doorway"), .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(
    A_MOVE,
    {"reach", N_("Reach"), N_("The longest sidestep, in pixels."), JW_FIELD_INPUT, 4 * JW_ONE},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"x", N_("X"), N_("The step right, for a move that is mostly up or down. 0 if none helps.")},
    {"y", N_("Y"), N_("The step down, for a move that is mostly sideways. 0 if none helps.")}));

JW_NODE(tile_at, JW_CALL("tile-at", find_tile, 3, 5),
  .name = "tile-at", .label = N_("Tile At"),
  .reading = N_("the {@} of the cell at {+x} and {+y}; tile=the tile at {+x} and {+y}; "
                "has-tag=?the tile at {+x} and {+y} is tagged {tag}"),
  .help = N_("Tells which tile is at a point of the room, and whether it has a tag."),
  .search_words = N_("tag point pixel ladder water under"), .category = JW_CATEGORY_TILES,
  .fields = JW_FIELDS(
    {"x", N_("X"), N_("Pixels from the room's left edge."), JW_FIELD_INPUT},
    {"y", N_("Y"), N_("Pixels down from the room's top edge."), JW_FIELD_INPUT},
    A_TAG),
  .outputs = JW_OUTPUTS(
    {"tile", N_("Tile"), N_("The front tile's name, or empty if none."), .type = JW_VALUE_TEXT},
    YES_IF("has-tag", N_("Has tag"), N_("Yes if a tile there has that tag.")),
    {"left", N_("Left"), N_("Where the cell's left edge is, in pixels.")},
    {"top", N_("Top"), N_("Where the cell's top edge is, in pixels.")},
    {"size", N_("Size"), N_("How wide and high a cell is, in pixels.")}));
/* clang-format on */

JW_CATEGORY(sense, &ground, &against_wall, &edge_ahead, &is_inside_solid, &try_move_node,
            &way_round, &tile_at);
