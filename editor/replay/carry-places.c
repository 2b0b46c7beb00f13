/* Changed cells, touched tiles, journeys and the view. */
#include "editor/replay/carrying.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/places/touches.h"
#include "runtime/core/table.h"

enum { TOUCH_WORDS = sizeof(JwTouch) / sizeof(int64_t) };

/* As a cell holds it, so 0 if it has gone. */
static uint32_t carry_tile(const JwCarrying *carrying, int64_t tile) {
  return tile ? (uint32_t)(carrying->tiles[tile - 1] + 1) : 0;
}

static JwValue layer_name(const JwCarrying *carrying, const JwPackRoom *room, JwValue name) {
  return jw_layer_named(room, name) == JW_NOWHERE ? jw_carry_name(carrying, JW_PART_LAYER, name)
                                                  : name;
}

static int64_t carry_layer(const JwCarrying *carrying, int64_t location, int64_t layer) {
  const JwPackRoom *room = jw_game_room_at(carrying->game, carrying->locations[location]);
  JwValue name = layer_name(carrying, room, jw_layer_name(carrying->old, location, layer));
  bool has_stayed = layer < room->layer_count && room->layers[layer].settings->part.name == name;
  return has_stayed ? layer : jw_layer_named(room, name);
}

/* What the maker has just painted must show, whatever play had done to that square. */
static bool is_as_painted_before(const JwCarrying *carrying, int64_t location, int64_t column,
                                 int64_t row) {
  const JwPackRoom *old = jw_game_room_at(carrying->old, location);
  const JwPackRoom *room = jw_game_room_at(carrying->game, carrying->locations[location]);
  if (column >= room->grid.columns || row >= room->grid.rows)
    return false;
  for (uint32_t i = 0; i < old->layer_count; i++) {
    int64_t layer = carry_layer(carrying, location, i);
    if (layer != JW_NOWHERE &&
        carry_tile(carrying, old->layers[i].cells[row * old->grid.columns + column]) !=
            room->layers[layer].cells[row * room->grid.columns + column])
      return false;
  }
  return true;
}

static bool hold_the_same(const JwPool *a, const JwPool *b) {
  uint32_t at = 0;
  for (int64_t key; (key = jw_table_next(a, &at));)
    if (jw_table_get(a, key, -1) != jw_table_get(b, key, -1))
      return false;
  return true;
}

static void carry_cells(const JwCarrying *carrying) {
  const JwPool *old = &carrying->old->state.pools[JW_POOL_CELLS];
  JwPool *cells = &carrying->game->state.pools[JW_POOL_CELLS];
  cells->count = 0;
  JwCellChange change;
  for (uint32_t at = 0; jw_cells_next_change(carrying->old, &at, &change);) {
    int64_t before = jw_pack_find_location(carrying->from->pack, change.location);
    int64_t location = carrying->locations[before];
    if (location == JW_NOWHERE ||
        !is_as_painted_before(carrying, before, change.column, change.row))
      continue;
    change.location = jw_location_name(carrying->game, location);
    change.layer = layer_name(carrying, jw_game_room_at(carrying->game, location), change.layer);
    change.tile = jw_carry_name(carrying, JW_PART_TILE, change.tile);
    jw_cells_restore(carrying->game, &change);
  }
  /* The table's layout follows the order in which it was filled, and is part of the hash. */
  if (hold_the_same(old, cells) && hold_the_same(cells, old))
    jw_pool_copy(cells, old);
}

static void carry_touches(const JwCarrying *carrying) {
  JwPool *pool = &carrying->game->state.pools[JW_POOL_TOUCHES];
  JwTouch *touches = (JwTouch *)pool->words;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < pool->count / TOUCH_WORDS; i++) {
    JwTouch touch = touches[i];
    if (carrying->locations[touch.location] == JW_NOWHERE || !carry_tile(carrying, touch.tile))
      continue;
    touch.first = jw_carry_object(carrying, touch.first);
    touch.depth = -carry_layer(carrying, touch.location, -touch.depth);
    touch.location = carrying->locations[touch.location];
    touch.tile = carry_tile(carrying, touch.tile);
    touches[kept++] = touch;
  }
  pool->count = kept * TOUCH_WORDS;
  jw_pool_sort(pool, TOUCH_WORDS);
}

static void carry_journey(const JwCarrying *carrying, JwJourney *journey) {
  if (!journey->arrival)
    return;
  journey->location = carrying->locations[journey->location];
  journey->player = jw_carry_object(carrying, journey->player);
  if (journey->location == JW_NOWHERE)
    *journey = (JwJourney){0};
}

void jw_carry_places(const JwCarrying *carrying) {
  JwState *state = &carrying->game->state;
  carry_cells(carrying);
  carry_touches(carrying);
  state->location = carrying->locations[state->location];
  JwTravelState *travel = &state->travel;
  carry_journey(carrying, &travel->asked);
  carry_journey(carrying, &travel->begun);
  carry_journey(carrying, &state->saves.afterwards);
  travel->from = carrying->locations[travel->from];
  if (travel->from == JW_NOWHERE || state->location == JW_NOWHERE)
    *travel = (JwTravelState){.asked = travel->begun.arrival ? travel->begun : travel->asked};
  JwViewState *view = &state->view;
  view->set_in = view->set_in ? 1 + carrying->locations[view->set_in - 1] : 0;
  view->shown_in = view->shown_in ? 1 + carrying->locations[view->shown_in - 1] : 0;
  view->player = jw_carry_object(carrying, view->player);
}
