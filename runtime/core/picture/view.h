/* The view: the part of the current location that the game window shows.
 *
 * It is in whole pixels, and is worked out from the player's position as that is drawn, so a
 * player that is followed never jitters. */
#pragma once

#include "runtime/core/game.h"
#include "runtime/core/picture/draw.h"

/* As it would be if the frame ended now. */
JwArea jw_view(const JwGame *game);

/* Likewise, and counts the work toward the flow's limit. */
JwArea jw_view_for_call(JwGame *game);

/* Holds the view's top left corner there, until it is handed back or the location changes. */
void jw_view_set(JwGame *game, JwNumber x, JwNumber y, bool may_leave_room);

void jw_view_hand_back(JwGame *game);

/* Turns a position on the screen into the position in the room that is drawn there. */
void jw_view_screen_to_room(const JwGame *game, JwNumber *x, JwNumber *y);

/* Before the first frame, and at the end of each. */
void jw_view_settle(JwGame *game);
