/* What a player of one game can press: the actions, keys and mouse that its nodes read.
 *
 * It is worked out from the graphs. Where a name comes down a wire, all that it could be is listed,
 * so no action that the game reads is ever left out. */
#pragma once

#include "editor/project/project.h"
#include "runtime/core/game.h"

enum { JW_MOST_INPUTS = 64 };

typedef struct {
  guint count;
  JwSwitch switches[JW_MOST_INPUTS];
  JwSample remembered; /* The actions of which a node asks whether they were held a frame ago. */
  guint64 for_menus;   /* The bits of those that only screens, menus and dialogue read. */
  guint width, height; /* Of the picture, or 0 if it does not matter where the mouse is. */
} JwInputs;

/* The input of one frame. */
typedef struct {
  guint64 down; /* A bit for each of the inputs. */
  guint16 mouse_x, mouse_y;
} JwHeld;

/* `game` is the project, started. */
JwInputs jw_inputs_of(const JwProject *project, const JwGame *game);

/* Its bit, or 0 if the game does not read it. */
guint64 jw_inputs_bit(const JwInputs *inputs, JwSwitch which);

/* Runs one frame. */
void jw_inputs_step(const JwInputs *inputs, JwGame *game, JwHeld held);

static inline bool jw_held_equal(JwHeld a, JwHeld b) {
  return a.down == b.down && a.mouse_x == b.mouse_x && a.mouse_y == b.mouse_y;
}
