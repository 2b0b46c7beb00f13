#include "runtime/core/input/input.h"

void jw_input_start(JwGame *game) {}

void jw_game_step(JwGame *game, JwButtons held) {
  game->state.input.held_before = game->state.input.held;
  game->state.input.held = held;
  jw_game_run_frame(game);
}
