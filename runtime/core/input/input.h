/* Turns a shell's sample into what nodes see, and runs a frame with it.
 *
 * The state keeps only what the game's nodes can tell apart: for a game that reads no keys by name,
 * just the actions that they stood for. So a recording of it says "right" and not which key, and
 * holds nothing else that was typed. */
#pragma once

#include "runtime/core/game.h"

/* What a game's nodes ask for, beyond actions. */
enum {
  JW_READS_KEYS = 1, /* All of them, and the gamepads' buttons. */
  JW_READS_MOUSE = 2,
  JW_READS_REPLIES = 4, /* What works a dialogue box: Enter, Escape, clicks, and B or Back. */
  JW_READS_POINTER = 8, /* Where the mouse is. */
  JW_READS_NEW_BINDINGS = 16,
};

typedef enum { JW_HELD, JW_NOT_HELD, JW_JUST_PRESSED, JW_JUST_RELEASED, JW_MODE_COUNT } JwInputMode;

/* Once, before any flow runs. */
void jw_input_start(JwGame *game);

/* Runs one frame. Any sample is safe. */
void jw_game_step_sample(JwGame *game, const JwSample *sample);

/* The player's actions for which the mode holds, as bits. Players count from 0. */
uint32_t jw_input_actions(const JwGame *game, uint32_t player, JwInputMode mode);

/* JW_NO_KEY stands for any key. */
bool jw_input_key(const JwGame *game, JwKey key, JwInputMode mode);

/* What was let go while the world stood still. For a location or an object, but not for the game or
 * a screen, that is just released on the first frame in which it runs again. */
uint32_t jw_input_missed_actions(const JwGame *game, const JwObject *owner, uint32_t player);
bool jw_input_missed_key(const JwGame *game, const JwObject *owner, JwKey key);

/* On any gamepad. */
bool jw_input_pad(const JwGame *game, JwPadButton button, JwInputMode mode);

/* What went down on this frame is from now on hidden, until it is let go. */
void jw_input_take_presses(JwGame *game);

/* Whether anything that the game pays heed to is down. */
bool jw_input_is_any_down(const JwGame *game);

/* Whether the game heeds the mouse at all, and whether it does so outside dialogue boxes. */
bool jw_input_uses_mouse(const JwGame *game);
bool jw_input_aims_with_mouse(const JwGame *game);

/* To be called on every frame until it gives the switch that was pressed: a key, a button of the
 * player's gamepad, or an action pressed directly. Nodes do not see that press. */
JwSwitch jw_input_listen(JwGame *game, uint32_t player);
