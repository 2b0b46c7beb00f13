/* How objects lie against each other, and how they came to. */
#include "nodes/catalogue/node.h"
#include "runtime/core/calls.h"
#include "runtime/core/nearby.h"
#include "runtime/core/overlaps.h"
#include "runtime/core/physics/blocks.h"

enum { OVERLAPPING, STANDING, IN_CONTACT, HOW_COUNT };
enum { ANYONE, PLAYERS, COLLIDING, WHO_COUNT };

/* How much further than `object` the other has gone in this frame. */
static int64_t gained_across(const JwObject *other, const JwObject *object) {
  return other->slots[JW_SLOT_X] - other->was_x - (object->slots[JW_SLOT_X] - object->was_x);
}

static int64_t gained_down(const JwObject *other, const JwObject *object) {
  return other->slots[JW_SLOT_Y] - other->was_y - (object->slots[JW_SLOT_Y] - object->was_y);
}

/* Whether the other is right up against that side of the object, which is solid to it there. */
static bool is_against(const JwObject *other, const JwObject *object, unsigned side) {
  if (!(jw_body_faces(object) & jw_side_opposite(side)) ||
      !(other->flags & JW_OBJECT_COLLIDES_WITH_TILES) || other->body.dropping_from == object->self)
    return false;
  /* One that is jumping up through a top is level with it only in passing. */
  return !jw_box_gap(jw_object_hitbox(object), jw_object_hitbox(other), side) &&
         (side != JW_SIDE_UP || gained_down(other, object) >= 0);
}

static bool touches(const JwObject *other, const JwObject *object, uint32_t how) {
  if (how == STANDING)
    return is_against(other, object, JW_SIDE_UP);
  for (unsigned side = JW_SIDE_UP; how == IN_CONTACT && side <= JW_SIDE_RIGHT; side <<= 1)
    if (is_against(other, object, side))
      return true;
  return jw_boxes_overlap(jw_object_hitbox(object), jw_object_hitbox(other));
}

static bool counts(const JwGame *game, const JwObject *other, const JwObject *object,
                   uint32_t who) {
  if (who == COLLIDING)
    return other->flags & JW_OBJECT_COLLIDES_WITH_TILES;
  return jw_overlaps_notices(game, object, other) &&
         (who == ANYONE || other->flags & JW_OBJECT_IS_PLAYER);
}

static void list_touching(const JwCallContext *context) {
  enum { HOW, WHO, OBJECT };
  JwGame *game = context->game;
  const JwObject *object = jw_call_subject(context, OBJECT);
  if (!object)
    return;
  JwList near =
      jw_nearby_find(game, object->location, jw_box_grown(jw_object_hitbox(object), 1, 1));
  JwValue *items = jw_texts_room(game, near.count * sizeof *items);
  size_t count = 0;
  for (uint32_t i = 0; items && i < near.count; i++) {
    const JwObject *other = jw_state_object(&game->state, near.items[i]);
    if (other != object && counts(game, other, object, jw_call_choice(context, WHO, WHO_COUNT)) &&
        touches(other, object, jw_call_choice(context, HOW, HOW_COUNT)))
      items[count++] = other->self;
  }
  context->results[0] = jw_call_make_list(context, items, count);
  context->results[1] = jw_number_from_whole((int64_t)count);
}

static void find_origin(const JwCallContext *context) {
  enum { OTHER, MARGIN, OBJECT };
  const JwObject *other = jw_call_subject(context, OTHER);
  const JwObject *object = jw_call_subject(context, OBJECT);
  if (!other || !object)
    return;
  int64_t across = gained_across(other, object), down = gained_down(other, object);
  JwBox own = jw_object_hitbox(object), was = jw_body_seen_by(context->game, object, other);
  was.x -= across;
  was.y -= down;
  JwNumber rim_x = jw_least(context->arguments[MARGIN], own.width / 2);
  JwNumber rim_y = jw_least(context->arguments[MARGIN], own.height / 2);
  const bool results[] = {down > 0 && was.y + was.height <= own.y + rim_y,
                          down < 0 && was.y >= own.y + own.height - rim_y,
                          across > 0 && was.x + was.width <= own.x + rim_x,
                          across < 0 && was.x >= own.x + own.width - rim_x,
                          jw_boxes_overlap(own, was)};
  for (size_t i = 0; i < sizeof results / sizeof *results; i++)
    context->results[i] = jw_number_from_truth(results[i]);
}

static void read_solid(const JwCallContext *context) {
  const JwObject *object = jw_call_subject(context, 0);
  context->results[0] = jw_number_from_truth(object && object->body.solid);
  context->results[1] = jw_number_from_truth(object && object->body.solid == JW_SOLID_ON_TOP);
}

/* clang-format off */
#define YES_IF(name, label, help) {name, label, help, .type = JW_VALUE_TRUTH}

JW_NODE(objects_touching, JW_CALL("objects-touching", list_touching, 3, 2),
  .name = "objects-touching", .label = N_("Objects Touching"),
  .reading = N_("the {who:objects|players|colliding objects} {how:that overlap|that stand on|in "
                "contact with} {object}; count=the number of {who:objects|players|colliding "
                "objects} {how:that overlap|that stand on|in contact with} {object}"),
  .help = N_("Lists the objects that overlap this one just now, or that stand on it."),
  .search_words = N_("all overlap inside riders passengers weight pressure plate contact"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(
    {"how", N_("How"), N_("In contact is overlapping it, or right up against a solid side of it."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"overlapping", N_("overlapping")}, {"standing", N_("standing on it")},
                           {"contact", N_("in contact")})},
    {"who", N_("Who"), N_("Those that collide count on any layer, and the rest on one that it checks."),
     JW_FIELD_CHOICE,
     .choices = JW_CHOICES({"anyone", N_("anyone")}, {"players", N_("players")},
                           {"colliding", N_("those that collide")})},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    {"objects", N_("Objects"), N_("The active ones, from the oldest."),
     .type = JW_LIST_OF | JW_VALUE_OBJECT},
    {"count", N_("Count"), N_("How many there are.")}));

JW_NODE(came_from, JW_CALL("came-from", find_origin, 3, 5),
  .name = "came-from", .label = N_("Came From"),
  .reading = N_("?{other} came from {@} {object}; left right=?{other} came from the {@} of "
                "{object}; inside=?{other} was inside {object} already"),
  .help = N_("Tells from which side another object has come toward this one in this frame."),
  .search_words = N_("hit direction stomp head land on top approach"),
  .category = JW_CATEGORY_OBJECTS,
  .fields = JW_FIELDS(
    {"other", N_("Other"), N_("The object that came, as from Object Hit."), JW_FIELD_INPUT,
     .type = JW_VALUE_OBJECT, .is_required = true},
    {"margin", N_("Margin"),
     N_("How many pixels past a side it may have begun, up to half this one's size."),
     JW_FIELD_INPUT},
    JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    YES_IF("above", N_("Above"), N_("Yes if it began the frame over this one's top, and came down.")),
    YES_IF("below", N_("Below"), N_("Yes if it began under this one's bottom, and came up.")),
    YES_IF("left", N_("Left"), N_("Yes if it began off this one's left side, and came right.")),
    YES_IF("right", N_("Right"), N_("Yes if it began off this one's right side, and came left.")),
    YES_IF("inside", N_("Inside"), N_("Yes if they overlapped already, or it was transported here."))));

JW_NODE(is_solid, JW_CALL("is-solid", read_solid, 1, 2),
  .name = "is-solid", .label = N_("Is Solid"),
  .reading = N_("?{object} is solid; top-only=?{object} is solid only on top"),
  .help = N_("Tells whether an object stops and carries others, as its type or Set Physics says."),
  .search_words = N_("get physics platform one way"), .category = JW_CATEGORY_MOVING,
  .fields = JW_FIELDS(JW_OBJECT_FIELD),
  .outputs = JW_OUTPUTS(
    YES_IF("solid", N_("Solid"), N_("Yes if it is solid all round, or on top.")),
    YES_IF("top-only", N_("Only on top"), N_("Yes if others pass it from below and from the sides."))));
/* clang-format on */

JW_CATEGORY(contact, &objects_touching, &came_from, &is_solid);
