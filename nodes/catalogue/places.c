#include "nodes/catalogue/location.h"
#include "runtime/core/calls.h"
#include "runtime/core/places/map.h"
#include "runtime/core/places/travel.h"

/* The results of the nodes that give a location. */
enum { LOCATION, WIDTH, HEIGHT, EXISTS };

static void describe(const JwCallContext *context, int64_t location) {
  JwBox box = jw_map_box(context->game->pack, location);
  context->results[LOCATION] = jw_location_name(context->game, location);
  context->results[WIDTH] = box.width;
  context->results[HEIGHT] = box.height;
}

static void describe_if_any(const JwCallContext *context, int64_t location) {
  context->results[EXISTS] = jw_number_from_truth(location != JW_NOWHERE);
  if (location != JW_NOWHERE)
    describe(context, location);
}

static void find_current(const JwCallContext *context) {
  describe(context, context->game->state.location);
}

static void find_by_name(const JwCallContext *context) {
  static const unsigned sides[] = {0, JW_SIDE_LEFT, JW_SIDE_RIGHT, JW_SIDE_UP, JW_SIDE_DOWN};
  const JwPack *pack = context->game->pack;
  JwValue name = context->arguments[0];
  int64_t location = name ? jw_pack_find_location(pack, name) : jw_call_here(context);
  unsigned side = sides[jw_call_choice(context, 1, sizeof sides / sizeof *sides)];
  describe_if_any(context, side && location != JW_NOWHERE
                               ? jw_map_beside(context->game, location, side)
                               : location);
}

static void find_by_point(const JwCallContext *context) {
  describe_if_any(context, jw_map_at(context->game, context->arguments[0], context->arguments[1]));
}

static const JwMarker *marker_in(const JwCallContext *context, int64_t location, JwValue name) {
  if (location == JW_NOWHERE)
    return NULL;
  const JwPackPart *room = jw_game_room_at(context->game, location)->part;
  return jw_call_found(context, jw_pack_child(context->game->pack, room, JW_PART_MARKER, name),
                       name,
                       "found no marker called “%s” in that location's room, so it did nothing. "
                       "Add the marker to the room, or choose the location that has it.");
}

/* The first choice is the map's own. */
static int64_t transition_of(const JwCallContext *context, int argument) {
  int64_t choice = jw_call_choice(context, argument, 1 + JW_TRANSITION_COUNT);
  return choice ? choice - 1 : context->game->pack->map->transition;
}

static void ask_for_location(const JwCallContext *context) {
  JwJourney journey = {JW_ARRIVE_AS_NOW, jw_call_location(context, 0), transition_of(context, 2)};
  if (context->arguments[1]) {
    const JwMarker *marker = marker_in(context, journey.location, context->arguments[1]);
    if (!marker)
      return;
    journey.arrival = JW_ARRIVE_AT_POINT;
    journey.x = marker->x;
    journey.y = marker->y;
  }
  if (journey.location != JW_NOWHERE)
    jw_travel_ask(context->game, journey);
}

static void ask_for_point(const JwCallContext *context) {
  const JwPack *pack = context->game->pack;
  JwNumber x = context->arguments[0], y = context->arguments[1];
  int64_t location = jw_map_at(context->game, x, y);
  if (location == JW_NOWHERE)
    jw_call_warn(context, "found no location at that position, so it did nothing. Give it a "
                          "position on the map, as from Room to Map.");
  else
    jw_travel_ask(context->game,
                  (JwJourney){JW_ARRIVE_AT_POINT, location, transition_of(context, 2), 0,
                              x - pack->locations[location].x, y - pack->locations[location].y});
}

static void find_marker(const JwCallContext *context) {
  const JwMarker *marker = marker_in(context, jw_call_location(context, 1), context->arguments[0]);
  if (marker) {
    context->results[0] = marker->x;
    context->results[1] = marker->y;
  }
}

static void test_for_marker(const JwCallContext *context) {
  int64_t location = jw_call_location(context, 1);
  if (location == JW_NOWHERE)
    return;
  const JwPackPart *room = jw_game_room_at(context->game, location)->part;
  context->results[0] = jw_number_from_truth(
      jw_pack_child(context->game->pack, room, JW_PART_MARKER, context->arguments[0]) != NULL);
}

static void put_at_marker(const JwCallContext *context) {
  JwGame *game = context->game;
  JwObject *object = jw_call_object(context, 0);
  if (!object)
    return;
  int64_t location = context->arguments[2] ? jw_call_location(context, 2) : object->location;
  const JwMarker *marker = marker_in(context, location, context->arguments[1]);
  if (!marker)
    return;
  bool is_elsewhere = location != object->location;
  if (is_elsewhere && !jw_object_travels(object))
    jw_call_warn(context, "cannot take an object out of its room, so it did nothing. Mark the "
                          "object as On the map, or leave Location empty.");
  else if (is_elsewhere && object->flags & JW_OBJECT_IS_PLAYER && location != game->state.location)
    jw_travel_ask(game, (JwJourney){JW_ARRIVE_AT_POINT, location, JW_TRANSITION_CUT, object->self,
                                    marker->x, marker->y});
  else
    jw_travel_put(game, object, location, marker->x, marker->y);
}

static void convert(const JwCallContext *context, int64_t sign) {
  int64_t location = jw_call_location(context, 2);
  if (location == JW_NOWHERE)
    return;
  JwBox box = jw_map_box(context->game->pack, location);
  context->results[0] = jw_number_limit(context->arguments[0] + sign * box.x);
  context->results[1] = jw_number_limit(context->arguments[1] + sign * box.y);
}

static void onto_map(const JwCallContext *context) {
  convert(context, 1);
}

static void into_room(const JwCallContext *context) {
  convert(context, -1);
}

/* clang-format off */
#define ROOM_TRIGGER(help) \
  .category = JW_CATEGORY_TRIGGERS, .role = JW_ROLE_TRIGGER, \
  .fields = JW_FIELDS( \
    {"location", N_("Location"), N_("Only for this location. Empty is any."), \
     JW_FILTER_OF(LOCATION)}, \
    JW_ORDER_FIELD), \
  .outputs = JW_OUTPUTS(JW_NEXT, {"location", N_("Location"), help, .type = JW_VALUE_LOCATION})

JW_NODE(room_entered, JW_NO_CALL,
  .name = "room-entered", .label = N_("Room Entered"),
  .reading = N_("When [the location {location}|a location] is entered; location=that location"),
  .help = N_("Starts a flow when a location becomes the current one, after its On Start flows."),
  .search_words = N_("arrive level start location map come in"),
  .event = JW_EVENT_ENTERED, ROOM_TRIGGER(N_("The location that was entered.")));

JW_NODE(room_exited, JW_NO_CALL,
  .name = "room-exited", .label = N_("Room Exited"),
  .reading = N_("When [the location {location}|a location] is left; location=that location"),
  .help = N_("Starts a flow just before the current location is left, while its objects are there."),
  .search_words = N_("leave level end location map go out"),
  .event = JW_EVENT_EXITED, ROOM_TRIGGER(N_("The location that is being left.")));

#define LOCATION_OUTPUTS \
  {"location", N_("Location"), N_("The location, which is also its name."), \
   .type = JW_VALUE_LOCATION}, \
  {"width", N_("Width"), N_("How wide its room is, in pixels.")}, \
  {"height", N_("Height"), N_("How high its room is, in pixels.")}
#define EXISTS_OUTPUT \
  {"exists", N_("Exists"), N_("Whether there is such a location."), .type = JW_VALUE_TRUTH}
#define TRANSITION_FIELD \
  {"transition", N_("Transition"), \
   N_("How the picture changes. A slide becomes a fade unless the two locations touch."), \
   JW_FIELD_CHOICE, .choices = JW_CHOICES({"map", N_("as the map says")}, JW_TRANSITION_CHOICES)}
#define MAP_X "x", N_("X"), N_("Pixels across the map.")
#define MAP_Y "y", N_("Y"), N_("Pixels down the map.")
#define ROOM_X "x", N_("X"), N_("Pixels from the room's left edge.")
#define ROOM_Y "y", N_("Y"), N_("Pixels down from the room's top edge.")

JW_NODE(current_location, JW_CALL("current-location", find_current, 0, 3),
  .name = "current-location", .label = N_("Current Location"),
  .reading = N_("this location's {@}; location=this location"),
  .help = N_("Gives the location that is being played, and the size of its room."),
  .search_words = N_("room level where now here map size width height"),
  .category = JW_CATEGORY_PLACES,
  .outputs = JW_OUTPUTS(LOCATION_OUTPUTS));

JW_NODE(get_location, JW_CALL("get-location", find_by_name, 2, 4),
  .name = "get-location", .label = N_("Get Location"),
  .reading = N_("the {@} of {side:|the location left of |the location right of |the location "
                "above |the location below }[{location}|this location]; location={side:|the "
                "location left of |the location right of |the location above |the location below"
                " }[{location}|this location]; exists=?there is a location {side:at|left "
                "of|right of|above|below} [{location}|this one]"),
  .help = N_("Gives a location by its name, or the one beside it, and the size of its room."),
  .search_words = N_("room level find neighbour next door map size width height"),
  .category = JW_CATEGORY_PLACES,
  .fields = JW_FIELDS(
    JW_LOCATION_FIELD(N_("Which location. Empty is the one that this object is in.")),
    {"side", N_("Which"), N_("Of several along one edge, it gives the one that shares the most."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"itself", N_("itself")}, {"left", N_("the one to its left")},
                           {"right", N_("the one to its right")}, {"up", N_("the one above")},
                           {"down", N_("the one below")})}),
  .outputs = JW_OUTPUTS(LOCATION_OUTPUTS, EXISTS_OUTPUT));

JW_NODE(location_at, JW_CALL("location-at", find_by_point, 2, 4),
  .name = "location-at", .label = N_("Location At"),
  .reading = N_("the {@} of the location at ({x}, {y}) on the map; location=the location at "
                "({x}, {y}) on the map; exists=?there is a location at ({x}, {y}) on the map"),
  .help = N_("Gives the location that covers a position on the map."),
  .search_words = N_("get room level find point where map"),
  .category = JW_CATEGORY_PLACES,
  .fields = JW_FIELDS({MAP_X, JW_FIELD_INPUT}, {MAP_Y, JW_FIELD_INPUT}),
  .outputs = JW_OUTPUTS(LOCATION_OUTPUTS, EXISTS_OUTPUT));

JW_NODE(change_location, JW_CALL("change-location", ask_for_location, 3, 0),
  .name = "change-location", .label = N_("Change Location"),
  .reading = N_("Go to [{location}|this location again][, at the marker {marker}]{transition:|, "
                "with a cut|, with a fade|, with a slide}"),
  .help = N_("Goes to a location when this frame ends, and takes the player along."),
  .search_words = N_("door next level room switch enter warp teleport restart scene"),
  .category = JW_CATEGORY_PLACES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_LOCATION_FIELD(N_("Where to go. Empty enters this one afresh.")),
    {"marker", N_("Marker"), N_("Where the player arrives. With none, it keeps its position."),
     JW_NAME_OF(MARKER), .when_unset = N_("none")},
    TRANSITION_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(go_to_location_at, JW_CALL("go-to-location-at", ask_for_point, 3, 0),
  .name = "go-to-location-at", .label = N_("Go to Location At"),
  .reading = N_("Take the player to ({x}, {y}) on the map{transition:|, with a cut|, with a "
                "fade|, with a slide}"),
  .help = N_("Puts the player at a position on the map when this frame ends, in the location there."),
  .search_words = N_("change room level warp teleport checkpoint respawn point"),
  .category = JW_CATEGORY_PLACES, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(JW_RUN, {MAP_X, JW_FIELD_INPUT}, {MAP_Y, JW_FIELD_INPUT}, TRANSITION_FIELD),
  .outputs = JW_OUTPUTS(JW_NEXT));

#define MARKER_FIELD \
  {"marker", N_("Marker"), N_("Which marker."), JW_NAME_OF(MARKER), .is_required = true}

JW_NODE(marker_position, JW_CALL("marker-position", find_marker, 2, 2),
  .name = "marker-position", .label = N_("Marker Position"),
  .reading = N_("the {@} of the marker {marker}[ in {location}]"),
  .help = N_("Gives the place of a marker in its room."),
  .search_words = N_("point spot spawn start where waypoint"),
  .category = JW_CATEGORY_PLACES,
  .fields = JW_FIELDS(MARKER_FIELD, JW_LOCATION_FIELD(N_("The location whose room has the marker."))),
  .outputs = JW_OUTPUTS({ROOM_X}, {ROOM_Y}));

JW_NODE(has_marker, JW_CALL("has-marker", test_for_marker, 2, 1),
  .name = "has-marker", .label = N_("Has Marker"),
  .reading = N_("?[{location}|this room] has the marker {marker}"),
  .help = N_("Tells whether a room has a marker, for logic that runs in many rooms."),
  .search_words = N_("exists point spot is there"),
  .category = JW_CATEGORY_PLACES,
  .fields = JW_FIELDS(MARKER_FIELD, JW_LOCATION_FIELD(N_("The location whose room to look in."))),
  .outputs = JW_ANSWER(N_("Yes if the room has a marker of that name.")));

JW_NODE(transport_to_marker, JW_CALL("transport-to-marker", put_at_marker, 3, 0),
  .name = "transport-to-marker", .label = N_("Transport to Marker"),
  .reading = N_("Put {object} at the marker {marker}[ of {location}]"),
  .help = N_("Puts an object at a marker at once, through any wall."),
  .search_words = N_("teleport warp respawn checkpoint place point"),
  .category = JW_CATEGORY_MOVING, .role = JW_ROLE_ACTION,
  .fields = JW_FIELDS(
    JW_RUN, JW_OBJECT_FIELD, MARKER_FIELD,
    JW_LOCATION_FIELD(N_("Another location, for a map object. A player goes when this frame ends."))),
  .outputs = JW_OUTPUTS(JW_NEXT));

JW_NODE(room_to_map, JW_CALL("room-to-map", onto_map, 3, 2),
  .name = "room-to-map", .label = N_("Room to Map"),
  .reading = N_("the {@} on the map of ({x}, {y}) in [{location}|this room]"),
  .help = N_("Turns a position in a room into the same place on the map."),
  .search_words = N_("convert world global coordinates position"),
  .category = JW_CATEGORY_PLACES,
  .fields = JW_FIELDS({ROOM_X, JW_FIELD_INPUT}, {ROOM_Y, JW_FIELD_INPUT},
                      JW_LOCATION_FIELD(N_("The location that the position is in."))),
  .outputs = JW_OUTPUTS({MAP_X}, {MAP_Y}));

JW_NODE(map_to_room, JW_CALL("map-to-room", into_room, 3, 2),
  .name = "map-to-room", .label = N_("Map to Room"),
  .reading = N_("the {@} in [{location}|this room] of ({x}, {y}) on the map"),
  .help = N_("Turns a position on the map into the same place, measured from a room's corner."),
  .search_words = N_("convert world local coordinates position"),
  .category = JW_CATEGORY_PLACES,
  .fields = JW_FIELDS({MAP_X, JW_FIELD_INPUT}, {MAP_Y, JW_FIELD_INPUT},
                      JW_LOCATION_FIELD(N_("The location to measure from."))),
  .outputs = JW_OUTPUTS({ROOM_X}, {ROOM_Y}));
/* clang-format on */

JW_CATEGORY(place, &room_entered, &room_exited, &change_location, &current_location, &get_location,
            &location_at, &go_to_location_at, &marker_position, &has_marker, &transport_to_marker,
            &room_to_map, &map_to_room);
