/* Screens, and the boxes that open over them. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/draw.h"

/* Whether the world must stand still. It is asked just before jw_dialogue_step. */
bool jw_screens_hold_world(const JwGame *game);

/* Where on the display the game window of the screen that shows is. With no screen it is the whole
 * display. It is never empty, so there is a view even where none is shown. */
JwArea jw_screens_window(const JwGame *game);

bool jw_screens_show_world(const JwGame *game);

/* Draws all of a frame, with or without screens. Every pixel of the display comes out opaque. */
void jw_screens_draw(const JwGame *game, const JwEasel *easel);
