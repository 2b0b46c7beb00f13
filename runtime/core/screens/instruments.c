#include "runtime/core/screens/instruments.h"

#include "runtime/core/objects.h"
#include "runtime/core/table.h"
#include "runtime/core/texts.h"

enum { READING_WORDS = sizeof(JwShownValue) / sizeof(int64_t), LEAST_AREA = 7 };

static const JwInstrument *find_on(const JwPack *pack, int64_t screen, JwValue name) {
  return screen < 0 ? NULL
                    : jw_pack_child(pack, pack->screens[screen].part, JW_PART_INSTRUMENT, name);
}

const JwInstrument *jw_instrument_find(const JwGame *game, JwValue name) {
  const JwInstrument *shown = find_on(game->pack, game->state.screen, name);
  return shown ? shown : find_on(game->pack, jw_pack_screen_with(game->pack, name), name);
}

static JwShownValue *changes_under(const JwGame *game, JwValue name) {
  const JwPool *pools = game->state.pools;
  int64_t at = jw_table_get(&pools[JW_POOL_INSTRUMENT_PLACES], name, -1);
  return at < 0 ? NULL : (JwShownValue *)(pools[JW_POOL_INSTRUMENTS].words + at);
}

JwShownValue *jw_instrument_changes(JwGame *game, JwValue name) {
  JwShownValue *changes = changes_under(game, name);
  JwPool *all = &game->state.pools[JW_POOL_INSTRUMENTS];
  if (changes || !name || !jw_pool_reserve(all, all->count + READING_WORDS) ||
      !jw_table_set(&game->state.pools[JW_POOL_INSTRUMENT_PLACES], name, all->count, -1))
    return changes;
  changes = (JwShownValue *)jw_pool_append(all, READING_WORDS);
  changes->name = name;
  return changes;
}

/* A yes is 1 already, and a list counts as its length. */
static JwNumber amount_of(const JwGame *game, JwValue value, JwValueType type) {
  if (type & JW_LIST_OF)
    return jw_game_list(game, value).count * JW_ONE;
  return type == JW_VALUE_NUMBER || type == JW_VALUE_TRUTH ? value : 0;
}

static JwShownValue as_it_starts(const JwInstrument *instrument) {
  JwShownValue reading = {instrument->part.name, 0,
                          instrument->value,     JW_VALUE_NUMBER,
                          instrument->maximum,   instrument->colour,
                          instrument->is_visible};
  if (instrument->kind == JW_SHOWS_TEXT || instrument->kind == JW_SHOWS_KEY) {
    reading.value = instrument->kind == JW_SHOWS_TEXT ? instrument->text : instrument->action;
    reading.type = JW_VALUE_TEXT;
  } else if (instrument->kind == JW_SHOWS_TILE) {
    reading.value = JW_ONE;
    reading.type = JW_VALUE_TRUTH;
  }
  return reading;
}

JwShownValue jw_instrument_read(const JwGame *game, int64_t screen,
                                const JwInstrument *instrument) {
  JwShownValue reading = as_it_starts(instrument);
  const JwShownValue *changes = changes_under(game, reading.name);
  reading.sets = changes ? changes->sets : 0;
  if (reading.sets & JW_SETS_VALUE) {
    reading.value = changes->value;
    reading.type = changes->type;
  }
  if (reading.sets & JW_SETS_MAXIMUM)
    reading.maximum = changes->maximum;
  if (reading.sets & JW_SETS_COLOUR)
    reading.colour = changes->colour;
  if (reading.sets & JW_SETS_VISIBLE)
    reading.is_visible = changes->is_visible;

  JwObject *owner = jw_screen_owner(game, screen);
  JwValueType type;
  const JwValue *value = jw_game_variable(game, owner, instrument->variable, &type);
  if (value && instrument->kind != JW_SHOWS_KEY) {
    bool is_counted = instrument->kind == JW_SHOWS_BAR ||
                      (instrument->kind == JW_SHOWS_NUMBER && type & JW_LIST_OF) ||
                      (instrument->kind == JW_SHOWS_ICONS && type != (JW_LIST_OF | JW_VALUE_TEXT));
    reading.value = is_counted ? amount_of(game, *value, type) : *value;
    reading.type = is_counted ? JW_VALUE_NUMBER : type;
    reading.is_followed = true;
  }
  if ((value = jw_game_variable(game, owner, instrument->maximum_variable, &type)))
    reading.maximum = amount_of(game, *value, type);
  return reading;
}

JwArea jw_instrument_area(const JwGame *game, const JwInstrument *instrument) {
  JwArea area = jw_instrument_draw(game, game->state.screen, instrument, NULL);
  area.width = jw_greatest(area.width, LEAST_AREA);
  area.height = jw_greatest(area.height, LEAST_AREA);
  return area;
}
