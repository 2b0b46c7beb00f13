/* Screens and their instruments, and what the state knows of them. */
#pragma once

#include "runtime/core/bounds.h"
#include "runtime/core/part.h"

enum { JW_WORLD_PLAYS, JW_WORLD_IS_STILL, JW_WORLD_IS_HIDDEN };

/* clang-format off */
#define JW_ON_SCREEN(fallback) JW_A_WHOLE(-JW_MAX_SCREEN_SIDE, JW_MAX_SCREEN_SIDE, fallback)
#define JW_SCREEN_SIZE(fallback) JW_A_WHOLE(0, JW_MAX_SCREEN_SIDE, fallback)

/* It holds the instruments. */
#define JW_SCREEN_SETTINGS(S) \
  S(world, "game-window", JW_A_CHOICE(3), N_("Game window"), \
    N_("Whether the room shows on this screen, and whether it goes on playing."), \
    .choices = JW_CHOICES({"playing", N_("playing")}, {"paused", N_("paused")}, \
                          {"none", N_("none")})) \
  S(window_x, "window-x", JW_ON_SCREEN(0), N_("Window X"), N_("From the screen's left edge."), \
    .unit = N_("pixels"), .only_for = "game-window=playing paused") \
  S(window_y, "window-y", JW_ON_SCREEN(0), N_("Window Y"), N_("From the screen's top edge."), \
    .unit = N_("pixels"), .only_for = "game-window=playing paused") \
  S(window_width, "window-width", JW_SCREEN_SIZE(0), N_("Window width"), \
    N_("0 reaches to the screen's right edge."), .unit = N_("pixels"), \
    .only_for = "game-window=playing paused") \
  S(window_height, "window-height", JW_SCREEN_SIZE(0), N_("Window height"), \
    N_("0 reaches to the screen's bottom edge."), .unit = N_("pixels"), \
    .only_for = "game-window=playing paused")
JW_PART(JwScreenPart, JW_SCREEN_SETTINGS);

#define JW_INSTRUMENT_SETTINGS(S) \
  S(kind, "kind", JW_A_CHOICE(6), N_("Kind"), N_("What it shows."), \
    .choices = JW_CHOICES({"text", N_("text")}, {"number", N_("number")}, {"tile", N_("tile")}, \
                          {"bar", N_("bar")}, {"icons", N_("row of icons")}, \
                          {"key", N_("key name")})) \
  S(x, "x", JW_ON_SCREEN(0), N_("X"), N_("From the screen's left edge."), .unit = N_("pixels")) \
  S(y, "y", JW_ON_SCREEN(0), N_("Y"), N_("From the screen's top edge."), .unit = N_("pixels")) \
  S(variable, "variable", JW_A_NAME(SHOWN_VARIABLE), N_("Shows"), \
    N_("A variable that it follows, with no wiring.")) \
  S(text, "text", JW_A_TEXT, N_("Text"), \
    N_("What it says. A variable's name in braces, like {score}, shows its value."), \
    .only_for = "kind=text")
JW_PART(JwInstrument, JW_INSTRUMENT_SETTINGS);
/* clang-format on */

/* Words only. The dialogue box or menu that is open. */
typedef struct {
  int64_t is_open;
} JwDialogueState;
