#include "runtime/core/saves/owners.h"

#include "runtime/core/physics/body.h"
#include "runtime/core/picture/looks.h"
#include "runtime/core/saves/naming.h"
#include "runtime/core/saves/paths.h"
#include "runtime/core/saves/slots.h"
#include "runtime/core/world.h"

static const struct {
  const char *name;
  int64_t bit;
} FLAGS[] = {
    {"collide-tiles", JW_OBJECT_COLLIDES_WITH_TILES},
    {"visible", JW_OBJECT_IS_VISIBLE},
    {"active", JW_OBJECT_IS_ACTIVE},
    {"player", JW_OBJECT_IS_PLAYER},
    {"on-map", JW_OBJECT_IS_ON_MAP},
    {"ghost", JW_OBJECT_IS_GHOST},
};

/* The words of a look are never trusted and a body is settled, so any value will do. */
static const struct {
  const char *name;
  size_t offset;
  JwValueType type;
} PROPERTIES[] = {
    {"on-layers", offsetof(JwObject, on_layers), JW_LIST_OF | JW_VALUE_TEXT},
    {"checks-layers", offsetof(JwObject, checks_layers), JW_LIST_OF | JW_VALUE_TEXT},
    {"animation-speed", offsetof(JwObject, look.speed)},
    {"tint", offsetof(JwObject, look.tint)},
    {"mirrored", offsetof(JwObject, look.is_mirrored)},
    {"flipped", offsetof(JwObject, look.is_flipped)},
    {"scale-x", offsetof(JwObject, look.scale_x)},
    {"scale-y", offsetof(JwObject, look.scale_y)},
    {"draw-order", offsetof(JwObject, look.draw_order)},
    {"hitbox-x", offsetof(JwObject, body.as_drawn.x)},
    {"hitbox-y", offsetof(JwObject, body.as_drawn.y)},
    {"hitbox-width", offsetof(JwObject, body.as_drawn.width)},
    {"hitbox-height", offsetof(JwObject, body.as_drawn.height)},
    {"solid", offsetof(JwObject, body.solid)},
    {"steepest", offsetof(JwObject, body.steepest)},
    {"follows-slopes", offsetof(JwObject, body.follows_slopes)},
    {"stands-on", offsetof(JwObject, body.stands_on), JW_VALUE_TEXT},
};

static JwValue *property_of(const JwObject *object, size_t row) {
  return (JwValue *)((const char *)object + PROPERTIES[row].offset);
}

bool jw_owner_is_saved(const JwGame *game, const JwObject *owner) {
  const JwPackObject *placed = jw_object_placement(game, owner);
  return placed ? placed->settings->keep == JW_KEEP_ALL || jw_object_travels(owner)
                : !jw_object_is_in_world(game, owner);
}

/* One that has yet to be initialised again is still without those that the last save lost. */
static bool loses_objects(const JwGame *game, const JwObject *owner, uint32_t slot,
                          JwValueType type) {
  return jw_item_type(type) == JW_VALUE_OBJECT &&
         (jw_naming_loses_objects(game, owner->slots[slot], type) ||
          (owner->flags & JW_OBJECT_IS_LOADED && jw_slot_lost_objects(game, owner, slot)));
}

void jw_owner_put_variables(JwSaveWriter *out, const JwObject *owner, const JwNumber *first_slots,
                            bool stored) {
  const JwPackType *type = jw_object_type(out->game, owner);
  bool is_game = owner == jw_game_owner(out->game);
  for (uint32_t i = 0, slot = JW_SLOT_FIRST_VARIABLE; i < type->variable_count; i++, slot++) {
    const JwPackVariable *variable = &type->variables[i];
    if ((is_game && variable->is_stored) != stored)
      continue;
    jw_record_start(out, JW_RECORD_VARIABLE);
    jw_record_put_name(out, variable->name);
    jw_naming_put_value(out, owner->slots[slot], variable->type);
    jw_record_put_whole(out, owner->slots[slot] == first_slots[slot]);
    if (loses_objects(out->game, owner, slot, variable->type))
      jw_record_put_whole(out, true);
  }
}

uint32_t jw_owner_read_variable(JwGame *game, JwObject *owner, JwReader *record, bool stored) {
  const JwPackType *type = jw_object_type(game, owner);
  int64_t place = jw_pack_find_variable(game->pack, type, jw_record_name(record));
  JwValue value = 0;
  if (place < 0 || (owner == jw_game_owner(game) && type->variables[place].is_stored) != stored ||
      !jw_naming_value(game, record, type->variables[place].type, &value))
    return 0;
  uint32_t slot = JW_SLOT_FIRST_VARIABLE + (uint32_t)place;
  if (!jw_reader_u32(record))
    owner->slots[slot] = value;
  return slot;
}

static void put_details(JwSaveWriter *out, const JwObject *object, const JwObject *fresh) {
  if (object->flags & JW_OBJECT_IS_PLAYER || object->location != fresh->location ||
      object->slots[JW_SLOT_X] != fresh->slots[JW_SLOT_X] ||
      object->slots[JW_SLOT_Y] != fresh->slots[JW_SLOT_Y]) {
    jw_record_start(out, JW_RECORD_POSITION);
    jw_record_put_name(out, out->game->pack->locations[object->location].name);
    jw_record_put_number(out, object->slots[JW_SLOT_X]);
    jw_record_put_number(out, object->slots[JW_SLOT_Y]);
  }
  for (size_t row = 0; row < sizeof FLAGS / sizeof *FLAGS; row++)
    if ((object->flags ^ fresh->flags) & FLAGS[row].bit) {
      jw_record_start(out, JW_RECORD_FLAG);
      jw_record_put_name(out, FLAGS[row].name);
      jw_record_put_whole(out, (object->flags & FLAGS[row].bit) != 0);
    }
  for (size_t row = 0; row < sizeof PROPERTIES / sizeof *PROPERTIES; row++)
    if (*property_of(object, row) != *property_of(fresh, row)) {
      jw_record_start(out, JW_RECORD_PROPERTY);
      jw_record_put_name(out, PROPERTIES[row].name);
      jw_naming_put_value(out, *property_of(object, row), PROPERTIES[row].type);
    }
}

static void put_animation(JwSaveWriter *out, const JwLookState *look, const JwLookState *fresh) {
  if (look->sprite == fresh->sprite && look->animation == fresh->animation && !look->step &&
      !look->is_finished)
    return;
  jw_record_start(out, JW_RECORD_ANIMATION);
  jw_record_put_text(out, look->sprite == fresh->sprite ? 0 : look->sprite);
  jw_record_put_text(out, look->animation);
  jw_record_put_whole(out, (uint32_t)look->step);
  jw_record_put_whole(out, look->is_finished != 0);
}

void jw_owner_put_object(JwSaveWriter *out, const JwObject *object) {
  /* A twin, made for a moment, shows how it starts. */
  JwObject *fresh = jw_world_place(out->game, object->home, (uint32_t)object->placement);
  if (!fresh) {
    out->failed = true;
    return;
  }
  put_details(out, object, fresh);
  put_animation(out, &object->look, &fresh->look);
  jw_saved_path_put(out, object);
  jw_owner_put_variables(out, object, fresh->slots, false);
  jw_state_remove_object(&out->game->state, fresh);
}

static void read_position(JwGame *game, JwObject *object, JwReader *record) {
  int64_t location = jw_pack_find_location(game->pack, jw_record_name(record));
  JwNumber x = jw_reader_number(record), y = jw_reader_number(record);
  if (location != JW_NOWHERE && !record->failed)
    jw_object_transport(game, object, location, x, y);
}

static void read_flag(JwObject *object, JwReader *record) {
  JwValue name = jw_record_name(record);
  bool is_set = jw_reader_u32(record);
  for (size_t row = 0; row < sizeof FLAGS / sizeof *FLAGS; row++)
    if (name == jw_value_of(FLAGS[row].name) && !record->failed)
      object->flags = is_set ? object->flags | FLAGS[row].bit : object->flags & ~FLAGS[row].bit;
}

static void read_property(JwGame *game, JwObject *object, JwReader *record) {
  JwValue name = jw_record_name(record);
  for (size_t row = 0; row < sizeof PROPERTIES / sizeof *PROPERTIES; row++)
    if (name == jw_value_of(PROPERTIES[row].name))
      jw_naming_value(game, record, PROPERTIES[row].type, property_of(object, row));
}

/* The events of the step that it was on have happened already. */
static void read_animation(const JwGame *game, JwObject *object, JwReader *record) {
  JwValue sprite = jw_record_name(record), animation = jw_record_name(record);
  uint32_t step = jw_reader_u32(record), is_finished = jw_reader_u32(record);
  if (record->failed || jw_looks_play(game, object, sprite, animation, step, true) != JW_PLAYS)
    return;
  object->look.is_new = false;
  object->look.is_finished = is_finished != 0;
}

void jw_owner_read_detail(JwGame *game, JwObject *object, int kind, JwReader *record) {
  if (kind == JW_RECORD_POSITION)
    read_position(game, object, record);
  else if (kind == JW_RECORD_FLAG)
    read_flag(object, record);
  else if (kind == JW_RECORD_PROPERTY)
    read_property(game, object, record);
  else if (kind == JW_RECORD_ANIMATION)
    read_animation(game, object, record);
  else if (kind == JW_RECORD_PATH)
    jw_saved_path_read(game, object, record);
  jw_body_settle(game, object);
}

void jw_owner_copy_details(JwGame *game, JwObject *object, const JwObject *copy) {
  jw_object_transport(game, object, copy->location, copy->slots[JW_SLOT_X], copy->slots[JW_SLOT_Y]);
  for (size_t row = 0; row < sizeof FLAGS / sizeof *FLAGS; row++)
    object->flags ^= (object->flags ^ copy->flags) & FLAGS[row].bit;
  for (size_t row = 0; row < sizeof PROPERTIES / sizeof *PROPERTIES; row++)
    *property_of(object, row) = *property_of(copy, row);
  object->look = copy->look;
  jw_body_settle(game, object);
  jw_saved_path_copy(game, object, copy);
}
