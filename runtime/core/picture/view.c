#include "runtime/core/picture/view.h"

#include "runtime/core/objects.h"
#include "runtime/core/screens/screens.h"
#include "runtime/core/world.h"

static bool is_player_here(const JwGame *game, const JwObject *object) {
  return object && object->location == game->state.location &&
         (object->flags & (JW_OBJECT_IS_PLAYER | JW_OBJECT_IS_GONE)) == JW_OBJECT_IS_PLAYER;
}

static const JwObject *first_player_here(const JwGame *game) {
  JW_EACH_OBJECT_FROM (object, game, game->first_player)
    if (is_player_here(game, object))
      return object;
  return NULL;
}

static bool is_settled(const JwGame *game) {
  return game->state.view.shown_in == 1 + game->state.location;
}

/* Any number of objects may ask for the view in a frame, so it searches only on arriving. */
static const JwObject *followed(const JwGame *game) {
  if (!is_settled(game))
    return first_player_here(game);
  const JwObject *player = jw_state_object(&game->state, game->state.view.player);
  return is_player_here(game, player) ? player : NULL;
}

/* The position and the hitbox are rounded apart, so the two never round different ways. */
static int64_t centred(JwNumber position, JwNumber offset, JwNumber size, int64_t window) {
  return jw_floor_divide(position, JW_ONE) +
         jw_floor_divide(2 * offset + size - window * JW_ONE, 2 * JW_ONE);
}

static JwArea kept_inside(JwArea view, const JwGrid *grid) {
  view.x = jw_between(view.x, 0, (int64_t)grid->columns * grid->tile_size - view.width);
  view.y = jw_between(view.y, 0, (int64_t)grid->rows * grid->tile_size - view.height);
  return view;
}

JwArea jw_view(const JwGame *game) {
  const JwViewState *state = &game->state.view;
  JwArea window = jw_screens_window(game), view = {0, 0, window.width, window.height};
  const JwObject *player = followed(game);
  if (state->set_in == 1 + game->state.location) {
    view.x = jw_floor_divide(state->set_x, JW_ONE);
    view.y = jw_floor_divide(state->set_y, JW_ONE);
    if (state->may_leave_room)
      return view;
  } else if (player) {
    const JwBox *box = &jw_object_type(game, player)->hitbox;
    view.x = centred(player->slots[JW_SLOT_X], box->x, box->width, view.width);
    view.y = centred(player->slots[JW_SLOT_Y], box->y, box->height, view.height);
  } else if (is_settled(game)) {
    view.x = state->shown_x;
    view.y = state->shown_y;
  }
  return kept_inside(view, &jw_game_room(game)->grid);
}

JwArea jw_view_for_call(JwGame *game) {
  if (!is_settled(game) && !is_player_here(game, jw_world_seek_player(game)))
    game->steps += game->state.pools[JW_POOL_TURNS].count - game->first_player;
  return jw_view(game);
}

void jw_view_set(JwGame *game, JwNumber x, JwNumber y, bool may_leave_room) {
  JwViewState *state = &game->state.view;
  state->set_in = 1 + game->state.location;
  state->set_x = x;
  state->set_y = y;
  state->may_leave_room = may_leave_room;
}

void jw_view_hand_back(JwGame *game) {
  game->state.view.set_in = 0;
}

void jw_view_screen_to_room(const JwGame *game, JwNumber *x, JwNumber *y) {
  JwArea window = jw_screens_window(game), view = jw_view(game);
  *x = jw_number_limit(*x + (view.x - window.x) * JW_ONE);
  *y = jw_number_limit(*y + (view.y - window.y) * JW_ONE);
}

void jw_view_settle(JwGame *game) {
  JwViewState *state = &game->state.view;
  const JwObject *player = first_player_here(game);
  state->player = player ? player->self : 0;
  if (!is_settled(game)) {
    state->left_x = state->shown_x;
    state->left_y = state->shown_y;
  }
  if (state->set_in != 1 + game->state.location)
    jw_view_hand_back(game);
  JwArea view = jw_view(game);
  state->shown_in = 1 + game->state.location;
  state->shown_x = view.x;
  state->shown_y = view.y;
}
