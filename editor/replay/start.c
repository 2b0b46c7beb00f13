#include "editor/replay/start.h"

#include <glib/gi18n.h>

#include "editor/export/steering.h"
#include "runtime/core/places/cells.h"
#include "runtime/core/places/travel.h"
#include "runtime/core/world.h"

/* How far up a player who would start inside the ground is lifted out of it. */
enum { MOST_TILES_LIFTED = 3 };

/* The start, or else the first, of the locations that use the room. */
static int64_t location_of(const JwProject *project, int room) {
  if (jw_project_start(project)->room == room)
    return project->start;
  for (guint i = 0; i < project->locations->len; i++)
    if (g_array_index(project->locations, JwLocation, i).room == room)
      return i;
  return JW_NOWHERE;
}

/* A game of one room often has nothing marked as its player. */
static JwObject *player_of(const JwGame *game) {
  JwObject *player = jw_world_player(game);
  if (player)
    return player;
  guint most = 0;
  JW_EACH_OBJECT (object, game) {
    guint steering = jw_type_steering(jw_object_type(game, object));
    if (object->location == game->state.location && steering > most) {
      player = object;
      most = steering;
    }
  }
  return player;
}

static bool is_in_ground(const JwGame *game, JwBox box) {
  const JwGrid *grid = &jw_game_room(game)->grid;
  JwNumber cell = grid->tile_size * JW_ONE;
  int64_t columns = jw_least(jw_ceiling_divide(box.x + box.width, cell), grid->columns);
  int64_t rows = jw_least(jw_ceiling_divide(box.y + box.height, cell), grid->rows);
  for (int64_t row = jw_greatest(jw_floor_divide(box.y, cell), 0); row < rows; row++)
    for (int64_t column = jw_greatest(jw_floor_divide(box.x, cell), 0); column < columns;
         column++) {
      JwSquare square = {game->state.location, column, row};
      if (jw_cells_faces(game, square) || jw_cells_slope(game, square))
        return true;
    }
  return false;
}

static void put_player(JwGame *game, JwObject *player, JwStartPlace place) {
  JwBox own = player->body.hitbox, box = own;
  box.x = jw_floor_divide(place.x - own.width / 2, JW_ONE) * JW_ONE;
  box.y = jw_floor_divide(place.y - own.height / 2, JW_ONE) * JW_ONE;
  JwNumber cell = game->pack->tile_size * JW_ONE, floor = jw_floor_divide(box.y + box.height, cell);
  JwBox lifted = box;
  for (int tiles = 0; tiles < MOST_TILES_LIFTED && is_in_ground(game, lifted); tiles++)
    lifted.y = (floor - tiles) * cell - box.height;
  if (!is_in_ground(game, lifted))
    box = lifted;
  jw_travel_put(game, player, game->state.location, box.x - own.x, box.y - own.y);
}

static bool plays_on(const JwPack *pack, int64_t screen) {
  return ((const JwScreenPart *)pack->screens[screen].part)->world == JW_WORLD_PLAYS;
}

static void pass_the_title(JwGame *game) {
  if (game->state.screen == JW_NOWHERE || plays_on(game->pack, game->state.screen))
    return;
  for (uint32_t i = game->pack->screen_count; i-- > 0;)
    if (plays_on(game->pack, i))
      game->state.screen = i;
}

/* Before any flow runs, so that the player's On Start flows find it where it starts. */
static char *go_to(JwReplay *replay, JwStartPlace place) {
  JwGame *game = replay->game;
  int64_t location = location_of(replay->edition->project, place.room);
  if (location == JW_NOWHERE)
    return g_strdup(_("This room is in no location, so it cannot be played. Add it to the Map."));
  jw_need_memory(jw_game_reset(game, location));
  JwObject *player = player_of(game);
  if (!player)
    return g_strdup(_("There is no player to start here. Select an object and turn on Player."));
  put_player(game, player, place);
  JW_EACH_OBJECT (other, game)
    if (other->flags & JW_OBJECT_IS_PLAYER)
      put_player(game, other, place);
  pass_the_title(game);
  return NULL;
}

char *jw_start_refusal(JwEdition *edition, JwStartPlace place) {
  g_auto(JwReplay) trial = {0};
  jw_replay_prepare(&trial, edition);
  return go_to(&trial, place);
}

/* Many games begin by asking for their title screen, their first level or their last save. */
static void stay_here(JwGame *game) {
  JwState *state = &game->state;
  if (state->next_screen && !plays_on(game->pack, state->next_screen - 1))
    state->next_screen = 0;
  state->travel.asked = state->saves.afterwards = (JwJourney){0};
  state->saves.must_load = state->saves.slot_to_load = 0;
}

void jw_replay_start(JwReplay *replay, JwEdition *edition, const JwPool *saves, JwStartPlace place,
                     JwListener listener) {
  jw_replay_prepare(replay, edition);
  g_autofree char *refusal = place.is_set ? go_to(replay, place) : NULL;
  if (refusal)
    jw_replay_prepare(replay, edition);
  JwGame *game = replay->game;
  jw_need_memory(jw_pool_reserve(&game->state.pools[JW_POOL_SAVES], saves->count));
  jw_pool_copy(&game->state.pools[JW_POOL_SAVES], saves);
  game->listener = listener;
  jw_game_start(game);
  game->listener = (JwListener){0};
  if (place.is_set && !refusal)
    stay_here(game);
}
