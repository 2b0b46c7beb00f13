#include "runtime/core/places/touches.h"

#include "runtime/core/interpreter.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/places/map.h"
#include "runtime/core/places/proportion.h"

typedef JwTouch Touch;

enum { WORDS = sizeof(Touch) / sizeof(int64_t), KEY_WORDS = WORDS - 1 };

typedef struct {
  Touch *all;
  uint32_t count;
} Touches;

static Touches touches_in(const JwPool *pool) {
  return (Touches){(Touch *)pool->words, pool->count / WORDS};
}

static int compare(const Touch *a, const Touch *b) {
  for (int i = 0; i < KEY_WORDS; i++)
    if (((const int64_t *)a)[i] != ((const int64_t *)b)[i])
      return ((const int64_t *)a)[i] < ((const int64_t *)b)[i] ? -1 : 1;
  return 0;
}

/* Where the first that is not before `wanted` is. */
static uint32_t place_of(Touches sorted, const Touch *wanted) {
  JwPool pool = {(int64_t *)sorted.all, sorted.count * WORDS};
  return jw_pool_first_from(&pool, (const int64_t *)wanted, KEY_WORDS, WORDS) / WORDS;
}

static void add(JwPool *pool, Touch touch) {
  Touch *added = pool->count < JW_MAX_TOUCHES * WORDS ? (Touch *)jw_pool_append(pool, WORDS) : NULL;
  if (added)
    *added = touch;
}

typedef struct {
  JwGame *game;
  JwObject *object;
  const JwFlows *flows;
  JwPool *found;
  int64_t across, down; /* Its travel in this frame. */
} Search;

static bool suits(const Search *search, const JwFlow *flow, int64_t tile) {
  return !flow->filter || jw_tile_has_tag(search->game->pack, (uint32_t)tile, flow->filter);
}

static bool is_wanted(const Search *search, uint32_t tile) {
  for (uint32_t i = 0; tile && i < search->flows->count; i++)
    if (suits(search, &search->flows->flows[i], tile))
      return true;
  return false;
}

static void find_own_square(const Search *search, const Touch *touch, int64_t *column,
                            int64_t *row) {
  const JwPack *pack = search->game->pack;
  JwBox box = jw_map_box_from(pack, search->object->location, touch->location);
  *column = jw_map_own_line(pack, box.x, touch->column);
  *row = jw_map_own_line(pack, box.y, touch->row);
}

static int64_t sign_of(int64_t number) {
  return (number > 0) - (number < 0);
}

/* With a `face`, it is touched only if it has that face. `box` is measured from its corner. */
static void look_in(const Search *search, JwSquare square, JwBox box, unsigned face, bool is_past) {
  const JwPackRoom *room = jw_game_room_at(search->game, square.location);
  if (face && !(jw_cells_faces(search->game, square) & face))
    return;
  for (uint32_t layer = 0; layer < room->layer_count; layer++) {
    uint32_t tile = jw_cell_in(search->game, square, layer).tile;
    const JwSlope *slope = jw_tile_slope(search->game->pack, tile);
    if (!is_wanted(search, tile) || (slope && !jw_slope_touches(slope, box)) ||
        !(face ? room->layers[layer].is_solid : jw_layer_is_in_place(&room->layers[layer])))
      continue;
    Touch touch = {0, square.location, square.row, square.column, -(int64_t)layer, tile, is_past};
    int64_t column, row;
    find_own_square(search, &touch, &column, &row);
    touch.first = sign_of(search->across) * column + sign_of(search->down) * row;
    add(search->found, touch);
  }
}

/* What a box passes over, within the stretch from `top` to `bottom`, as it goes in a line. */
static JwBox passed_between(JwBox box, int64_t across, int64_t down, JwNumber top,
                            JwNumber bottom) {
  if (!across || !down)
    return jw_box_stretched(box, across, 0);
  int64_t length = (int64_t)jw_magnitude(down);
  int64_t enters = down > 0 ? top - box.y - box.height : box.y - bottom;
  int64_t leaves = enters + box.height + bottom - top;
  int64_t first = jw_proportion(across, jw_greatest(enters, 0), length);
  box.x += first;
  return jw_box_stretched(box, jw_proportion(across, jw_least(leaves, length), length) - first, 0);
}

/* Looks at every square that a box overlaps as it goes in a line. */
static void look_along(const Search *search, JwBox box, int64_t across, int64_t down,
                       unsigned face) {
  const JwPack *pack = search->game->pack;
  JwNumber cell = pack->tile_size * JW_ONE;
  JwBox bounds = jw_box_stretched(box, across, down);
  JwList met = jw_map_met_by(search->game, search->object, bounds);
  for (uint32_t i = 0; i < met.count; i++) {
    JwBox room = jw_map_box_from(pack, search->object->location, met.items[i]);
    JwNumber bottom = jw_least(bounds.y + bounds.height - room.y, room.height);
    for (int64_t row = jw_greatest(bounds.y - room.y, 0) / cell; row * cell < bottom; row++) {
      JwBox span =
          passed_between(box, across, down, room.y + row * cell, room.y + (row + 1) * cell);
      JwNumber right = jw_least(span.x + span.width - room.x, room.width);
      for (int64_t column = jw_greatest(span.x - room.x, 0) / cell; column * cell < right; column++)
        look_in(search, (JwSquare){met.items[i], (uint32_t)column, (uint32_t)row},
                (JwBox){span.x - room.x - column * cell, bounds.y - room.y - row * cell, span.width,
                        bounds.height},
                face, across || down);
    }
  }
}

static void find_touches(const Search *search) {
  JwBox box = jw_object_hitbox(search->object);
  search->found->count = 0;
  look_along(search, box, 0, 0, 0);
  look_along(search, (JwBox){box.x, box.y + box.height, box.width, 1}, 0, 0, JW_FACE_TOP);
  look_along(search, (JwBox){box.x, box.y - 1, box.width, 1}, 0, 0, JW_FACE_BOTTOM);
  look_along(search, (JwBox){box.x + box.width, box.y, 1, box.height}, 0, 0, JW_FACE_LEFT);
  look_along(search, (JwBox){box.x - 1, box.y, 1, box.height}, 0, 0, JW_FACE_RIGHT);

  /* One that collides goes along x and then along y, and so round corners that a line would cut. */
  int64_t across = search->across, down = search->down;
  if (across && down && search->object->flags & JW_OBJECT_COLLIDES_WITH_TILES) {
    look_along(search, box, 0, -down, 0);
    box.y -= down;
    down = 0;
  }
  if (across || down)
    look_along(search, box, -across, -down, 0);
  jw_pool_sort(search->found, WORDS);
}

static bool is_among(Touches before, JwValue object, Touch touch) {
  touch.first = object;
  uint32_t at = place_of(before, &touch);
  return at < before.count && compare(&before.all[at], &touch) == 0;
}

static bool touched_any(const Search *search, const JwFlow *flow, Touches before) {
  JwValue self = search->object->self;
  for (uint32_t i = place_of(before, &(Touch){self, JW_NOWHERE});
       i < before.count && before.all[i].first == self; i++)
    if (suits(search, flow, before.all[i].tile))
      return true;
  return false;
}

static bool is_repeat(Touches found, uint32_t index) {
  return index && compare(&found.all[index - 1], &found.all[index]) == 0;
}

/* Gives false if the flow put the object somewhere else, so that it never got to the rest. */
static bool tell(const Search *search, const JwFlow *flow, Touches before) {
  JwGame *game = search->game;
  JwObject *object = search->object;
  const JwObject was = *object;
  Touches found = touches_in(search->found);
  bool is_first = true;
  for (uint32_t i = 0; i < found.count; i++) {
    const Touch *touch = &found.all[i];
    uint32_t layer = (uint32_t)-touch->depth;
    JwSquare square = {touch->location, (uint32_t)touch->column, (uint32_t)touch->row};
    if (is_repeat(found, i) || !suits(search, flow, touch->tile) ||
        jw_cell_in(game, square, layer).tile != touch->tile)
      continue;
    bool is_new = !is_among(before, object->self, *touch);
    if (!is_new && (touch->is_past || !is_first))
      continue;
    bool is_entry = is_first && !touched_any(search, flow, before);
    int64_t column, row;
    find_own_square(search, touch, &column, &row);
    const JwValue outputs[JW_TOUCH_OUTPUT_COUNT] = {
        [JW_TOUCH_TILE] = jw_tile_name(game->pack, (uint32_t)touch->tile),
        [JW_TOUCH_COLUMN] = jw_number_from_whole(column),
        [JW_TOUCH_ROW] = jw_number_from_whole(row),
        [JW_TOUCH_LAYER] = jw_layer_name(game, touch->location, layer),
        [JW_TOUCH_MODES] =
            jw_number_from_whole(is_new << JW_TOUCH_BEGINS | is_entry << JW_TOUCH_ENTERS |
                                 is_first << JW_TOUCH_EVERY_FRAME)};
    is_first = false;
    const JwStart *start =
        jw_object_flows(game, object, JW_EVENT_TOUCH_TILE)->first + (flow - search->flows->flows);
    jw_fire_flows(game, object, start, start + 1, flow->filter, outputs, JW_TOUCH_OUTPUT_COUNT);
    if (!jw_object_is_active(object) || object->location != was.location ||
        object->was_x != was.was_x || object->was_y != was.was_y)
      return false;
  }
  return true;
}

static void remember(const Search *search, JwPool *now) {
  Touches found = touches_in(search->found);
  for (uint32_t i = 0; i < found.count; i++) {
    Touch touch = found.all[i];
    touch.first = search->object->self;
    if (!touch.is_past && !is_repeat(found, i))
      add(now, touch);
  }
}

/* The overlaps have finished with their working room by now, and no flow uses it. */
void jw_touches_step(JwGame *game) {
  JwPool *before = &game->state.pools[JW_POOL_TOUCHES], *now = &game->scratch[JW_SCRATCH_PAIRS];
  if (!jw_game_listens(game, JW_EVENT_TOUCH_TILE) && !before->count)
    return;
  now->count = 0;
  JW_EACH_OBJECT (object, game) {
    if (!jw_object_has_turn(object) || object->flags & JW_OBJECT_IS_GHOST ||
        !jw_object_listens(game, object, JW_EVENT_TOUCH_TILE))
      continue;
    const Search search = {game,
                           object,
                           &jw_object_type(game, object)->program.events[JW_EVENT_TOUCH_TILE],
                           &game->scratch[JW_SCRATCH_CHANGES],
                           object->slots[JW_SLOT_X] - object->was_x,
                           object->slots[JW_SLOT_Y] - object->was_y};
    find_touches(&search);
    remember(&search, now);
    for (uint32_t i = 0; i < search.flows->count; i++)
      if (!tell(&search, &search.flows->flows[i], touches_in(before)))
        break;
  }
  jw_pool_sort(now, WORDS);
  if (jw_pool_reserve(before, now->count))
    jw_pool_copy(before, now);
}
