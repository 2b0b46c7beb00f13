#include "nodes/catalogue/node.h"
#include "runtime/core/maths.h"

static void find_sine(const JwCallContext *context) {
  context->results[0] = jw_maths_sine(context->arguments[0]);
}

static void find_cosine(const JwCallContext *context) {
  context->results[0] = jw_maths_cosine(context->arguments[0]);
}

enum { FROM_X, FROM_Y, TO_X, TO_Y };

static void find_angle(const JwCallContext *context) {
  const JwNumber *line = context->arguments;
  context->results[0] = jw_maths_angle(line[TO_X] - line[FROM_X], line[TO_Y] - line[FROM_Y]);
}

static void find_distance(const JwCallContext *context) {
  const JwNumber *line = context->arguments;
  context->results[0] = jw_maths_length(line[TO_X] - line[FROM_X], line[TO_Y] - line[FROM_Y]);
}

static void find_direction(const JwCallContext *context) {
  enum { LEFT, RIGHT, UP, DOWN, HAS_DIAGONALS };
  static const int four[3][3] = {{3, 4, 1}, {3, 0, 1}, {3, 2, 1}};
  static const int eight[3][3] = {{6, 7, 8}, {5, 0, 1}, {4, 3, 2}};
  const JwNumber *held = context->arguments;
  int column = 1 + !!held[RIGHT] - !!held[LEFT], row = 1 + !!held[DOWN] - !!held[UP];
  context->results[0] = jw_number_from_whole((held[HAS_DIAGONALS] ? eight : four)[row][column]);
}

/* clang-format off */
#define ANGLE {"angle", N_("Angle"), N_("In degrees: 0 is right, and 90 is down."), JW_FIELD_INPUT}
#define LINE \
  {"from-x", N_("X 1"), N_("The X of the place to measure from."), JW_FIELD_INPUT}, \
  {"from-y", N_("Y 1"), N_("The Y of the place to measure from."), JW_FIELD_INPUT}, \
  {"to-x", N_("X 2"), N_("The X of the place to measure to."), JW_FIELD_INPUT}, \
  {"to-y", N_("Y 2"), N_("The Y of the place to measure to."), JW_FIELD_INPUT}
#define WAY(name, label) {name, label, N_("Any number but 0 counts as held."), JW_FIELD_INPUT}

JW_NODE(sine, JW_CALL("sine", find_sine, 1, 1),
  .name = "sine", .label = N_("Sine"),
  .reading = N_("the sine of {angle}"),
  .help = N_("Gives how far down one step at an angle goes. It makes a smooth wave."),
  .search_words = N_("sin wave bob float circle wobble"),
  .category = JW_CATEGORY_ANGLES,
  .fields = JW_FIELDS(ANGLE),
  .outputs = JW_RESULT(N_("From -1 to 1.")));

JW_NODE(cosine, JW_CALL("cosine", find_cosine, 1, 1),
  .name = "cosine", .label = N_("Cosine"),
  .reading = N_("the cosine of {angle}"),
  .help = N_("Gives how far to the right one step at an angle goes."),
  .search_words = N_("cos wave circle orbit"),
  .category = JW_CATEGORY_ANGLES,
  .fields = JW_FIELDS(ANGLE),
  .outputs = JW_RESULT(N_("From -1 to 1.")));

JW_NODE(angle, JW_CALL("angle", find_angle, 4, 1),
  .name = "angle", .label = N_("Angle"),
  .reading = N_("the angle from ({from-x}, {from-y}) to ({to-x}, {to-y})"),
  .help = N_("Gives the way from one place to another, in degrees."),
  .search_words = N_("aim toward point face heading atan"),
  .category = JW_CATEGORY_ANGLES,
  .fields = JW_FIELDS(LINE),
  .outputs = JW_RESULT(N_("0 is right, 90 down, 180 left and 270 up. It is always below 360.")));

JW_NODE(distance, JW_CALL("distance", find_distance, 4, 1),
  .name = "distance", .label = N_("Distance"),
  .reading = N_("the distance from ({from-x}, {from-y}) to ({to-x}, {to-y})"),
  .help = N_("Gives how far it is from one place to another, in a straight line."),
  .search_words = N_("near close length range away"),
  .category = JW_CATEGORY_ANGLES,
  .fields = JW_FIELDS(LINE),
  .outputs = JW_RESULT(N_("In pixels, if the places are.")));

JW_NODE(direction, JW_CALL("direction", find_direction, 5, 1),
  .name = "direction", .label = N_("Direction"),
  .reading = N_("the direction that the buttons point, of {ways}"),
  .help = N_("Turns four buttons into one number for the way that they point."),
  .search_words = N_("facing arrows way animation compass"),
  .category = JW_CATEGORY_ANGLES,
  .fields = JW_FIELDS(
    WAY("left", N_("Left")), WAY("right", N_("Right")), WAY("up", N_("Up")),
    WAY("down", N_("Down")),
    {"ways", N_("Ways"), N_("With four, a diagonal counts as left or right."), JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"four", N_("four ways")}, {"eight", N_("eight ways")})}),
  .outputs = JW_RESULT(N_("0 for no way. Right is 1, and the rest count on clockwise.")));
/* clang-format on */

JW_CATEGORY(angle, &sine, &cosine, &angle, &distance, &direction);
