#include "nodes/catalogue/location.h"
#include "nodes/catalogue/loop.h"
#include "runtime/core/maths.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/places/ray.h"
#include "runtime/core/places/squares.h"
#include "runtime/core/places/touches.h"

static const JwChoice TOUCH_MODES[] = {
    [JW_TOUCH_BEGINS] = {"begins", N_("a touch of each begins")},
    [JW_TOUCH_ENTERS] = {"enters", N_("it touched none before")},
    [JW_TOUCH_EVERY_FRAME] = {"every-frame", N_("every frame that it touches")},
    {0}};

/* The flow is started for whatever any mode would want, and goes on only for its own. */
JW_COMPILE(compile_touch) {
  const char *const outputs[] = {[JW_TOUCH_TILE] = "tile",
                                 [JW_TOUCH_COLUMN] = "column",
                                 [JW_TOUCH_ROW] = "row",
                                 [JW_TOUCH_LAYER] = "layer"};
  for (uint32_t i = 0; i < sizeof outputs / sizeof *outputs; i++)
    jw_emit_output(emitter, outputs[i], JW_OPERAND(JW_BANK_REGISTER, i));
  JwNumber bit = JW_ONE << (jw_emit_choice(emitter, "when") - TOUCH_MODES);
  JwOperand wanted = jw_emit_value(emitter, JW_OP_BIT_AND, jw_emit_constant(emitter, bit),
                                   JW_OPERAND(JW_BANK_REGISTER, JW_TOUCH_MODES));
  jw_emit_jump(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, NULL, wanted, jw_emit_constant(emitter, 0));
}

static void inform(const JwCallContext *context) {
  static const unsigned faces[] = {JW_FACES_ALL, JW_FACE_TOP, JW_FACE_BOTTOM, JW_FACE_LEFT,
                                   JW_FACE_RIGHT};
  const JwGame *game = context->game;
  JwSquare square;
  if (!jw_call_square(context, 4, &square))
    return;
  JwCellFilter filter = {jw_call_layer(context, 3, square.location)};
  int64_t layer = jw_square_find(game, square, filter);
  if (layer != JW_NOWHERE)
    context->results[0] = jw_tile_name(game->pack, jw_cell_in(game, square, (uint32_t)layer).tile);
  filter.tag = context->arguments[2];
  context->results[1] =
      jw_number_from_truth(filter.tag && jw_square_find(game, square, filter) != JW_NOWHERE);
  for (size_t i = 0; i < sizeof faces / sizeof *faces; i++)
    context->results[2 + i] = jw_number_from_truth(jw_cells_faces(game, square) & faces[i]);
}

static void warn_unless(const JwCallContext *context, bool is_changed) {
  if (!is_changed)
    jw_call_warn(context, "left cells as they were, because the game is at its limit of 250,000 "
                          "changes to them. Change fewer, or set some back as they were painted.");
}

static void change_tile(const JwCallContext *context) {
  int64_t tile = jw_call_tile(context, 2);
  JwSquare square;
  if (tile == JW_NOWHERE || !jw_call_square(context, 4, &square))
    return;
  int64_t layer = jw_call_layer_to_change(context, 3, square.location);
  if (layer != JW_NOWHERE)
    warn_unless(context, jw_cells_set_tile(context->game, square, (uint32_t)layer, (uint32_t)tile));
}

static void change_faces(const JwCallContext *context) {
  const JwNumber *is_solid = &context->arguments[2];
  unsigned faces = (is_solid[0] ? JW_FACE_TOP : 0) | (is_solid[1] ? JW_FACE_BOTTOM : 0) |
                   (is_solid[2] ? JW_FACE_LEFT : 0) | (is_solid[3] ? JW_FACE_RIGHT : 0);
  JwSquare square;
  if (jw_call_square(context, 6, &square))
    warn_unless(context, jw_cells_set_faces(context->game, square, faces));
}

static void change_tint(const JwCallContext *context) {
  JwSquare square;
  if (!jw_call_square(context, 5, &square))
    return;
  int64_t layer = context->arguments[4]
                      ? JW_NOWHERE
                      : jw_square_find(context->game, square, (JwCellFilter){JW_ANY_LAYER});
  if (layer == JW_NOWHERE)
    layer = jw_call_layer_to_change(context, 4, square.location);
  JwColour tint =
      jw_colour_with_opacity(jw_colour_of(context->arguments[2]), context->arguments[3]);
  if (layer != JW_NOWHERE)
    warn_unless(context, jw_cells_set_tint(context->game, square, (uint32_t)layer, tint));
}

static void paste(const JwCallContext *context) {
  const JwPack *pack = context->game->pack;
  int64_t brush = jw_pack_find_brush(pack, context->arguments[2]);
  if (brush == JW_NOWHERE) {
    jw_call_warn_about(context, "found no brush called “%s”, so it did nothing. Check the name.",
                       context->arguments[2]);
    return;
  }
  int64_t location = jw_call_location(context, 4);
  int64_t layer =
      location == JW_NOWHERE ? JW_NOWHERE : jw_call_layer_to_change(context, 3, location);
  if (layer != JW_NOWHERE)
    warn_unless(context, jw_cells_paste(context->game, location, (uint32_t)layer,
                                        !context->arguments[3], &pack->brushes[brush],
                                        jw_floor_divide(context->arguments[0], JW_ONE),
                                        jw_floor_divide(context->arguments[1], JW_ONE)));
}

static void find_square(const JwCallContext *context) {
  for (int i = 0; i < 2; i++)
    context->results[i] = jw_number_from_whole(
        jw_floor_divide(context->arguments[i], context->game->pack->tile_size * JW_ONE));
}

static void find_corner(const JwCallContext *context) {
  for (int i = 0; i < 2; i++)
    context->results[i] =
        jw_number_multiply(context->arguments[i], context->game->pack->tile_size * JW_ONE);
}

enum { MEETS_FACES, MEETS_OBJECTS, MEETS_BOTH, MEETS_COUNT };

static void cast_ray(const JwCallContext *context) {
  const JwNumber *arguments = context->arguments;
  JwRay ray = {arguments[0], arguments[1], arguments[2] - arguments[0],
               arguments[3] - arguments[1]};
  JwRayEnd end = jw_ray_unstopped(ray);
  uint32_t meets = jw_call_choice(context, 4, MEETS_COUNT);
  if (meets != MEETS_OBJECTS)
    jw_ray_meet_faces(context->game, context->self, ray, &end);
  int64_t type = arguments[5] ? jw_call_type(context, 5) : JW_NOWHERE;
  if (meets != MEETS_FACES && (type != JW_NOWHERE || !arguments[5]))
    jw_ray_meet_objects(context->game, context->self, type, ray, &end);
  const JwNumber results[] = {
      jw_number_from_truth(end.is_hit),      ray.x + end.across, ray.y + end.down,
      jw_maths_length(end.across, end.down), end.object,         jw_number_from_whole(end.column),
      jw_number_from_whole(end.row)};
  for (size_t i = 0; i < sizeof results / sizeof *results; i++)
    context->results[i] = results[i];
}

/* The loop's arguments, which it keeps in registers of its own, and its results. */
enum { TILE, TAG, LAYER, LOCATION, CURSOR, KEPT_COUNT };
enum { NEXT_CURSOR, FOUND_COLUMN, FOUND_ROW, FOUND_TILE, FOUND_LAYER, FOUND_IN, FOUND_COUNT };

static void find_next(const JwCallContext *context) {
  JwGame *game = context->game;
  JwSquare square = {jw_call_location(context, LOCATION)};
  if (square.location == JW_NOWHERE)
    return;
  JwCellFilter filter = {jw_call_layer(context, LAYER, square.location),
                         jw_call_tile(context, TILE), context->arguments[TAG]};
  int64_t at = context->arguments[CURSOR];
  int64_t layer = jw_square_find_next(game, filter, &at, &square);
  if (layer == JW_NOWHERE)
    return;
  JwNumber *results = context->results;
  results[NEXT_CURSOR] = at;
  results[FOUND_COLUMN] = jw_number_from_whole(square.column);
  results[FOUND_ROW] = jw_number_from_whole(square.row);
  results[FOUND_TILE] = jw_tile_name(game->pack, jw_cell_in(game, square, (uint32_t)layer).tile);
  results[FOUND_LAYER] = jw_layer_name(game, square.location, layer);
  results[FOUND_IN] = jw_location_name(game, square.location);
}

JW_COMPILE(compile_each_tile) {
  const char *const inputs[] = {
      [TILE] = "tile", [TAG] = "tag", [LAYER] = "layer", [LOCATION] = "location"};
  const char *const outputs[] = {[FOUND_COLUMN] = "column",
                                 [FOUND_ROW] = "row",
                                 [FOUND_TILE] = "tile",
                                 [FOUND_LAYER] = "layer"};
  JwOperand kept[KEPT_COUNT], zero = jw_emit_constant(emitter, 0);
  for (int i = 0; i < KEPT_COUNT; i++) {
    kept[i] = jw_emit_own_register(emitter, LOOP_REGISTERS + i);
    jw_emit(emitter, JW_OP_COPY, kept[i], i == CURSOR ? zero : jw_emit_field(emitter, inputs[i]),
            0);
  }
  begin_loop(emitter);
  JwOperand found = jw_emit_extra_call(emitter, "next-tile", kept);
  jw_emit_to_label(emitter, JW_OP_JUMP_UNLESS_NOT_EQUAL, DONE, found, zero);
  jw_emit(emitter, JW_OP_COPY, kept[CURSOR], found, 0);
  /* It stays in that location, even if its owner leaves while the loop waits. */
  jw_emit(emitter, JW_OP_COPY, kept[LOCATION], jw_emit_result(found, FOUND_IN), 0);
  for (uint32_t i = FOUND_COLUMN; i <= FOUND_LAYER; i++)
    jw_emit_output(emitter, outputs[i], jw_emit_result(found, i));
  end_loop(emitter);
}

/* clang-format off */
#define COLUMN "column", N_("Column"), N_("Counted from 0, at the room's left edge.")
#define ROW "row", N_("Row"), N_("Counted from 0, at the room's top edge.")
#define SQUARE_FIELDS {COLUMN, JW_FIELD_INPUT}, {ROW, JW_FIELD_INPUT}
#define TILE_OUTPUT(help) {"tile", N_("Tile"), help, .type = JW_VALUE_TEXT}
#define FOUND_OUTPUTS \
  {COLUMN}, {ROW}, TILE_OUTPUT(N_("The tile's name.")), \
  {"layer", N_("Layer"), N_("The name of the layer that it is on."), .type = JW_VALUE_TEXT}
#define LAYER_FIELD(unset, help) {"layer", N_("Layer"), help, JW_NAME_OF(LAYER), .when_unset = unset}
#define LOCATION_FIELD JW_LOCATION_FIELD(N_("Whose cells they are. Empty is where this object is."))

JW_NODE(touch_tile, JW_NO_CALL,
  .name = "touch-tile", .label = N_("Touch Tile"),
  .reading = N_("{when:Each time this object meets|When this object first touches|While this "
                "object touches} a tile[ tagged {tag}]; tile=that tile; *=that tile's {@}"),
  .help = N_("Starts a flow when the object overlaps a tile, or rests against a solid one."),
  .search_words = N_("spikes water lava coin step on over enter tag hit cell"),
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, .event = JW_EVENT_TOUCH_TILE,
  .fields = JW_FIELDS(
    {"tag", N_("Tag"), N_("Only for tiles with this tag. Empty is any tile."), JW_FILTER_OF(TAG)},
    {"when", N_("When"), N_("Once for each cell, as for coins; once for a whole pool; or all along."),
     JW_FIELD_CHOICE, .choices = TOUCH_MODES},
    JW_ORDER_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT, FOUND_OUTPUTS),
  .compile = compile_touch);

#define FACE_OUTPUT(name, label) \
  {name, label, N_("Whether this face is solid."), .type = JW_VALUE_TRUTH}

JW_NODE(tile_information, JW_CALL("tile-information", inform, 5, 7),
  .name = "tile-information", .label = N_("Tile Information"),
  .reading = N_("?the {@} face at ({column}, {row}) is solid; tile=the tile at {+column} and "
                "{+row}[, on {layer}][ in {location}]; has-tag=?the tile at ({column}, {row}) is"
                " tagged {tag}; solid=?the tile at ({column}, {row}) is solid"),
  .help = N_("Tells which tile is at a column and row, whether it has a tag, and what is solid."),
  .search_words = N_("get cell read wall ground solid tag check"),
  .category = JW_CATEGORY_TILES,
  .fields = JW_FIELDS(
    SQUARE_FIELDS, {"tag", N_("Tag"), N_("The tag that Has Tag looks for."), JW_NAME_OF(TAG)},
    LAYER_FIELD(N_("any"), N_("Which layer to look on. Empty looks through them from the front.")),
    LOCATION_FIELD),
  .outputs = JW_OUTPUTS(
    TILE_OUTPUT(N_("The tile's name. It is empty where there is none.")),
    {"has-tag", N_("Has Tag"), N_("Whether a tile there has the tag."), .type = JW_VALUE_TRUTH},
    {"solid", N_("Solid"), N_("Whether any face there is solid."), .type = JW_VALUE_TRUTH},
    FACE_OUTPUT("top", N_("Top")), FACE_OUTPUT("bottom", N_("Bottom")),
    FACE_OUTPUT("left", N_("Left")), FACE_OUTPUT("right", N_("Right"))));

JW_NODE(set_tile, JW_CALL("set-tile", change_tile, 5, 0),
  .name = "set-tile", .label = N_("Set Tile"),
  .reading = N_("[Put the tile {tile} at|Empty the cell at] {+column} and {+row}[, on {layer}][ "
                "in {location}]"),
  .help = N_("Puts a tile in a cell, with its solid faces, or empties the cell."),
  .search_words = N_("change place remove clear erase dig break open door cell"),
  .category = JW_CATEGORY_TILES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, SQUARE_FIELDS,
    {"tile", N_("Tile"), N_("Which tile. With none, the cell is emptied."), JW_NAME_OF(TILE),
     .when_unset = N_("empty")},
    LAYER_FIELD(N_("front solid"), N_("Which layer. Empty is the front one of those that are solid.")),
    LOCATION_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

#define FACE_FIELD(name, label) \
  {name, label, N_("Whether this face is to be solid."), JW_FIELD_INPUT, .type = JW_VALUE_TRUTH}

JW_NODE(set_tile_collision, JW_CALL("set-tile-collision", change_faces, 7, 0),
  .name = "set-tile-collision", .label = N_("Set Tile Collision"),
  .reading = N_("Set the solid faces at {+column} and {+row}[ in {location}] to [{*top bottom "
                "left right}|none]"),
  .help = N_("Sets which faces are solid at a column and row, and leaves the picture as it is."),
  .search_words = N_("solid wall pass through secret block faces cell"),
  .category = JW_CATEGORY_TILES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, SQUARE_FIELDS, FACE_FIELD("top", N_("Top")), FACE_FIELD("bottom", N_("Bottom")),
    FACE_FIELD("left", N_("Left")), FACE_FIELD("right", N_("Right")), LOCATION_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(set_tile_colour, JW_CALL("set-tile-colour", change_tint, 6, 0),
  .name = "set-tile-colour", .label = N_("Set Tile Colour"),
  .reading = N_("Colour the cell at {+column} and {+row}[, on {layer}][ in {location}][ with "
                "{*tint opacity}| as usual]"),
  .help = N_("Tints one cell, or makes it see-through."),
  .search_words = N_("color tint paint fade opacity light cell"),
  .category = JW_CATEGORY_TILES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, SQUARE_FIELDS,
    {"tint", N_("Tint"), N_("As if seen through glass of this colour. White takes the tint away."),
     JW_FIELD_INPUT, 0xFFFFFF * JW_ONE, .is_colour = true},
    {"opacity", N_("Opacity"), N_("In percent: 100 is solid, and 0 cannot be seen."),
     JW_FIELD_INPUT, 100 * JW_ONE},
    LAYER_FIELD(N_("front tile's"), N_("Which layer. Empty is the front one with a tile there.")),
    LOCATION_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(paste_brush, JW_CALL("paste-brush", paste, 5, 0),
  .name = "paste-brush", .label = N_("Paste Brush"),
  .reading = N_("Paste the brush {brush} at {+column} and {+row}[, on {layer}][ in {location}]"),
  .help = N_("Copies a brush's tiles into the room, with its top left corner at a column and row."),
  .search_words = N_("stamp pattern build draw tiles bridge generate"),
  .category = JW_CATEGORY_TILES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, SQUARE_FIELDS,
    {"brush", N_("Brush"), N_("Which brush. Its empty cells change nothing."), JW_NAME_OF(BRUSH),
     .is_required = true},
    LAYER_FIELD(N_("by name"),
                N_("Which layer. Empty is the one named as the brush's, or else the front solid one.")),
    LOCATION_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(pixel_to_tile, JW_CALL("pixel-to-tile", find_square, 2, 2),
  .name = "pixel-to-tile", .label = N_("Pixel to Tile"),
  .reading = N_("the column at {+x}; row=the row at {+y}"),
  .help = N_("Gives the column and row that a position is in."),
  .search_words = N_("convert grid cell which under position"),
  .category = JW_CATEGORY_TILES,
  .fields = JW_FIELDS(
    {"x", N_("X"), N_("Pixels from the room's left edge."), JW_FIELD_INPUT},
    {"y", N_("Y"), N_("Pixels down from the room's top edge."), JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS({COLUMN}, {ROW}));

JW_NODE(tile_to_pixel, JW_CALL("tile-to-pixel", find_corner, 2, 2),
  .name = "tile-to-pixel", .label = N_("Tile to Pixel"),
  .reading = N_("the x of {+column}; y=the y of {+row}"),
  .help = N_("Gives the position of a cell's top left corner. Add 0.5 to both for its middle."),
  .search_words = N_("convert grid cell snap position"),
  .category = JW_CATEGORY_TILES,
  .fields = JW_FIELDS(SQUARE_FIELDS),
  .outputs = JW_OUTPUTS({"x", N_("X"), N_("Pixels from the room's left edge.")},
                        {"y", N_("Y"), N_("Pixels down from the room's top edge.")}));

JW_NODE(raycast, JW_CALL("raycast", cast_ray, 6, 7),
  .name = "raycast", .label = N_("Line of Sight"),
  .reading = N_("the {@} where the line from ({from-x}, {from-y}) to ({to-x}, {to-y}) is "
                "stopped; hit=?the line from ({from-x}, {from-y}) to ({to-x}, {to-y}) meets "
                "{meets:a solid face|[{object-type}|an object]|a solid face or [{object-type}|an"
                " object]}; object=the object that stops the line from ({from-x}, {from-y}) to "
                "({to-x}, {to-y})"),
  .help = N_("Finds the first solid face or object on the straight line between two positions."),
  .search_words = N_("raycast ray see laser beam look ahead trace"),
  .category = JW_CATEGORY_TILES,
  .fields = JW_FIELDS(
    {"from-x", N_("From X"), N_("Where the line starts, in pixels across."), JW_FIELD_INPUT},
    {"from-y", N_("From Y"), N_("Where the line starts, in pixels down."), JW_FIELD_INPUT},
    {"to-x", N_("To X"), N_("Where the line ends, in pixels across."), JW_FIELD_INPUT},
    {"to-y", N_("To Y"), N_("Where the line ends, in pixels down."), JW_FIELD_INPUT},
    {"meets", N_("Stopped by"), N_("What can stop the line. This object never does."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"tiles", N_("solid faces")}, {"objects", N_("objects")},
                           {"both", N_("faces and objects")})},
    {"object-type", N_("Type"), N_("Only objects of this type stop it. Empty is any."),
     JW_NAME_OF(TYPE), .when_unset = N_("any")}),
  .outputs = JW_OUTPUTS(
    {"hit", N_("Hit"), N_("Whether something stopped it."), .type = JW_VALUE_TRUTH},
    {"x", N_("X"), N_("Where it was stopped, or else where it ends, in pixels across.")},
    {"y", N_("Y"), N_("Where it was stopped, or else where it ends, in pixels down.")},
    {"distance", N_("Distance"), N_("How far it got, in pixels.")},
    {"object", N_("Object"), N_("The object that stopped it, if one did."), .type = JW_VALUE_OBJECT},
    {"column", N_("Column"), N_("The column of the cell whose face stopped it. Otherwise 0.")},
    {"row", N_("Row"), N_("The row of the cell whose face stopped it. Otherwise 0.")}));

JW_NODE(for_each_tile, JW_NO_CALL,
  .name = "for-each-tile", .label = N_("For Each Tile"),
  .reading = N_("; each=For each [{tile} ]tile[ tagged {tag}][ on the layer {layer}][ in "
                "{location}]; tile=that tile; count=the number of this turn; *=that tile's {@}"),
  .help = N_("Runs some actions for each cell that holds a tile, row by row from the top left."),
  .search_words = N_("loop every all cells find replace count tag"),
  .category = JW_CATEGORY_TILES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN,
    {"tile", N_("Tile"), N_("Only cells that hold this tile."), JW_NAME_OF(TILE),
     .when_unset = N_("any")},
    {"tag", N_("Tag"), N_("Only tiles with this tag."), JW_NAME_OF(TAG), .when_unset = N_("any")},
    LAYER_FIELD(N_("any"), N_("Only cells on this layer.")), LOCATION_FIELD),
  .outputs = JW_OUTPUTS(JW_EACH_OUTPUT, FOUND_OUTPUTS, JW_COUNT_AND_DONE_OUTPUTS),
  .compile = compile_each_tile, .own_registers = LOOP_REGISTERS + KEPT_COUNT, .nests = true);

JW_EXTRA_CALL(next_tile, "next-tile", find_next, KEPT_COUNT, FOUND_COUNT);
/* clang-format on */

JW_CATEGORY(tile, &touch_tile, &tile_information, &set_tile, &set_tile_collision, &set_tile_colour,
            &paste_brush, &for_each_tile, &next_tile, &pixel_to_tile, &tile_to_pixel, &raycast);
