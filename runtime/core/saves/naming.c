#include "runtime/core/saves/naming.h"

#include "runtime/core/table.h"
#include "runtime/core/texts.h"
#include "runtime/core/world.h"

/* What a placed object was. These numbers are in saves, so they never change. */
enum { WAS_PASSING = 0, WAS_KEPT = 1, WAS_ON_MAP = 2, WAS_PLAYER = 3 };

static const JwObjectPart *settings_of(const JwGame *game, JwPlacing placing) {
  return jw_game_room_at(game, placing.home)->objects[placing.placement].settings;
}

static uint32_t standing(const JwObjectPart *settings) {
  if (settings->is_player)
    return WAS_PLAYER;
  if (settings->is_on_map)
    return WAS_ON_MAP;
  return settings->keep == JW_KEEP_NOTHING ? WAS_PASSING : WAS_KEPT;
}

void jw_naming_put_placed(JwSaveWriter *out, JwPlacing placing) {
  const JwObjectPart *settings = settings_of(out->game, placing);
  jw_record_put_name(out, out->game->pack->locations[placing.home].name);
  jw_record_put_text(out, settings->part.name);
  jw_record_put_whole(out, standing(settings));
}

static JwPlacing find_in_room(const JwGame *game, int64_t home, JwValue name) {
  int64_t place =
      home == JW_NOWHERE ? -1 : jw_pack_find_placed(game->pack, jw_game_room_at(game, home), name);
  return place < 0 ? (JwPlacing){JW_NOWHERE} : (JwPlacing){home, place};
}

/* JW_SCRATCH_ON_MAP is a table of the first map object of each name, and of the player if there is
 * just one. */
enum { LONE_PLAYER = -1 };

static JwPlacing find_on_map(const JwGame *game, JwValue name, bool was_player) {
  const JwPool *on_map = &game->scratch[JW_SCRATCH_ON_MAP];
  JwValue player = was_player ? jw_table_get(on_map, LONE_PLAYER, 0) : 0;
  const JwObject *object = jw_state_object(&game->state, jw_table_get(on_map, name, player));
  return object ? (JwPlacing){object->home, object->placement} : (JwPlacing){JW_NOWHERE};
}

JwPlacing jw_naming_placed(const JwGame *game, JwReader *record, bool if_kept) {
  int64_t home = jw_pack_find_location(game->pack, jw_record_name(record));
  JwValue name = jw_record_name(record);
  uint32_t was = jw_reader_u32(record);
  JwPlacing none = {JW_NOWHERE}, placing = find_in_room(game, home, name);
  if (record->failed)
    return none;
  if (placing.home == JW_NOWHERE)
    return was >= WAS_ON_MAP ? find_on_map(game, name, was == WAS_PLAYER) : none;
  uint32_t now = standing(settings_of(game, placing));
  if (now >= WAS_ON_MAP)
    return jw_naming_object(game, placing) ? placing : find_on_map(game, name, false);
  return if_kept && now == WAS_PASSING && was != WAS_PASSING ? none : placing;
}

static int64_t key_of(int64_t home, int64_t placement) {
  return (home + 1) << 32 | placement;
}

void jw_naming_add(JwGame *game, const JwObject *object) {
  if (object && object->self && object->home != JW_NOWHERE)
    jw_table_set(&game->scratch[JW_SCRATCH_PLACED], key_of(object->home, object->placement),
                 object->self, 0);
}

void jw_naming_begin(JwGame *game) {
  game->scratch[JW_SCRATCH_PLACED].count = 0;
  for (int64_t i = 0; i < game->state.object_count; i++)
    jw_naming_add(game, game->state.objects[i]);
  JwPool *on_map = &game->scratch[JW_SCRATCH_ON_MAP];
  on_map->count = 0;
  int players = 0;
  JW_EACH_OBJECT (object, game) {
    if (object->name && jw_object_travels(object) && !jw_table_get(on_map, object->name, 0))
      jw_table_set(on_map, object->name, object->self, 0);
    if (object->flags & JW_OBJECT_IS_PLAYER)
      jw_table_set(on_map, LONE_PLAYER, players++ ? 0 : object->self, 0);
  }
}

JwObject *jw_naming_object(const JwGame *game, JwPlacing placing) {
  if (placing.home == JW_NOWHERE)
    return NULL;
  return jw_state_object(&game->state, jw_table_get(&game->scratch[JW_SCRATCH_PLACED],
                                                    key_of(placing.home, placing.placement), 0));
}

static uint32_t letter_of(JwValueType type) {
  static const char letters[] = {
      [JW_VALUE_NUMBER] = 'n', [JW_VALUE_TRUTH] = 'y',    [JW_VALUE_TEXT] = 't',
      [JW_VALUE_OBJECT] = 'o', [JW_VALUE_LOCATION] = 'l', [JW_LIST_OF - 1] = 0};
  return (uint32_t)letters[jw_item_type(type) % JW_LIST_OF] - (type & JW_LIST_OF ? 'a' - 'A' : 0);
}

/* An object is one of these, and then the name that a variable starts with (none is nothing), or
 * a placed object, or no more if it was spawned or is gone. */
enum { BY_NAME = 0, BY_PLACING = 1, LOST = 2 };

static uint32_t way_to_name(const JwGame *game, JwValue value) {
  const JwObject *object = jw_state_object(&game->state, value);
  if (object && object->home != JW_NOWHERE && !(object->flags & JW_OBJECT_IS_GONE))
    return BY_PLACING;
  return !value || jw_game_text(game, value).size ? BY_NAME : LOST;
}

bool jw_naming_loses_objects(const JwGame *game, JwValue value, JwValueType type) {
  JwList list = type & JW_LIST_OF ? jw_game_list(game, value) : (JwList){&value, 1};
  for (uint32_t i = 0; jw_item_type(type) == JW_VALUE_OBJECT && i < list.count; i++)
    if (way_to_name(game, list.items[i]) == LOST)
      return true;
  return false;
}

static void put_object(JwSaveWriter *out, JwValue value) {
  const JwObject *object = jw_state_object(&out->game->state, value);
  uint32_t way = way_to_name(out->game, value);
  jw_record_put_whole(out, way);
  if (way == BY_PLACING)
    jw_naming_put_placed(out, (JwPlacing){object->home, object->placement});
  else if (way == BY_NAME)
    jw_record_put_text(out, value);
}

/* False, and nothing, for one that is no longer there. */
static bool read_object(JwGame *game, JwReader *record, JwValue *value) {
  uint32_t way = jw_reader_u32(record);
  JwValue name = way == BY_NAME ? jw_record_name(record) : 0;
  const JwObject *object =
      way == BY_PLACING ? jw_naming_object(game, jw_naming_placed(game, record, false)) : NULL;
  *value = jw_store_text(&game->pack->store, name).size ? name : 0;
  if (object)
    *value = object->self;
  return *value || (way == BY_NAME && !name);
}

void jw_naming_put_value(JwSaveWriter *out, JwValue value, JwValueType type) {
  jw_record_put_whole(out, letter_of(type));
  JwList list = type & JW_LIST_OF ? jw_game_list(out->game, value) : (JwList){&value, 1};
  if (type & JW_LIST_OF)
    jw_record_put_whole(out, list.count);
  for (uint32_t i = 0; i < list.count && !out->failed; i++)
    if (jw_item_type(type) == JW_VALUE_NUMBER || jw_item_type(type) == JW_VALUE_TRUTH)
      jw_record_put_number(out, list.items[i]);
    else if (jw_item_type(type) == JW_VALUE_OBJECT)
      put_object(out, list.items[i]);
    else
      jw_record_put_text(out, list.items[i]);
}

static JwValue read_item(JwGame *game, JwReader *record, JwValueType type) {
  if (type == JW_VALUE_NUMBER || type == JW_VALUE_TRUTH)
    return jw_reader_number(record);
  JwValue value;
  if (type == JW_VALUE_OBJECT)
    return read_object(game, record, &value) ? value : 0;
  JwText text = jw_record_text(record);
  value = jw_value_of_text(text.bytes, text.size);
  if (!value || jw_store_text(&game->pack->store, value).size)
    return value;
  return jw_game_make_text(game, text.bytes, jw_text_fitting(text, JW_MAX_TEXT_BYTES));
}

static JwValue read_list(JwGame *game, JwReader *record, JwValueType type) {
  JwPool *items = &game->scratch[JW_SCRATCH_SAVES];
  items->count = 0;
  for (uint32_t count = jw_reader_u32(record); count && !record->failed; count--) {
    JwValue item = type == JW_VALUE_OBJECT ? 0 : read_item(game, record, type);
    if (type != JW_VALUE_OBJECT || read_object(game, record, &item))
      jw_reader_require(record, jw_pool_push(items, item));
  }
  JwValue list =
      record->failed || !items->count ? 0 : jw_game_make_list(game, items->words, items->count);
  items->count = 0;
  return list;
}

bool jw_naming_value(JwGame *game, JwReader *record, JwValueType type, JwValue *value) {
  if (jw_reader_u32(record) != letter_of(type))
    return false;
  JwValue read = type & JW_LIST_OF ? read_list(game, record, jw_item_type(type))
                                   : read_item(game, record, type);
  if (record->failed ||
      (type == JW_VALUE_LOCATION && read && jw_pack_find_location(game->pack, read) == JW_NOWHERE))
    return false;
  *value = read;
  return true;
}
