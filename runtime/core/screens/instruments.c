#include "runtime/core/screens/instruments.h"

#include "runtime/core/objects.h"
#include "runtime/core/texts.h"

enum { READING_WORDS = sizeof(JwShownValue) / sizeof(int64_t), LEAST_AREA = 7 };

const JwInstrument *jw_instrument_find(const JwGame *game, JwValue name) {
  const JwPack *pack = game->pack;
  const JwInstrument *found = NULL;
  for (uint32_t i = 0; !found && i < pack->screen_count; i++)
    found = jw_pack_child(pack->screens[(game->state.screen + i) % pack->screen_count].part,
                          JW_PART_INSTRUMENT, name);
  return found;
}

static JwShownValue *changes_under(const JwGame *game, JwValue name) {
  const JwPool *pool = &game->state.pools[JW_POOL_INSTRUMENTS];
  for (uint32_t at = 0; at < pool->count; at += READING_WORDS)
    if (pool->words[at] == name)
      return (JwShownValue *)(pool->words + at);
  return NULL;
}

JwShownValue *jw_instrument_changes(JwGame *game, JwValue name) {
  JwShownValue *changes = changes_under(game, name);
  if (!changes)
    changes =
        (JwShownValue *)jw_pool_append(&game->state.pools[JW_POOL_INSTRUMENTS], READING_WORDS);
  if (changes)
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
