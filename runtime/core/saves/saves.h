/* Saved games: slots, and what a game keeps by itself from play to play.
 *
 * With no JwStorage from its shell, a game keeps them in its own state. */
#pragma once

#include "runtime/core/saves/records.h"

typedef enum { JW_SAVED, JW_SAVE_WAS_REFUSED, JW_SAVE_IS_TOO_LARGE } JwSaveOutcome;

/* A slot is a text. While something that was loaded is initialised again, saving, loading and
 * deleting succeed and do nothing. So does saving while a load is to come. */
JwSaveOutcome jw_saves_save(JwGame *game, JwValue slot);
bool jw_saves_delete(JwGame *game, JwValue slot);
JwSaveHealth jw_saves_check(JwGame *game, JwValue slot);

/* A sound save is loaded at the end of the frame, even if it is deleted before then. */
JwSaveHealth jw_saves_load(JwGame *game, JwValue slot);

/* Once, before any flow runs: reads the stored variables and the rebound keys. */
void jw_saves_start(JwGame *game);

/* At the end of each frame. Gives whether it reset the game to load one. */
bool jw_saves_settle(JwGame *game);

/* Stored variables and keys are written at most once a second. This writes any change now. */
void jw_saves_flush(JwGame *game);

/* Runs the On Start flows of something that was loaded, so that its loops and music start again.
 * Then it puts back what they changed of what was loaded, and runs the Game Loaded flows. */
void jw_saves_initialise(JwGame *game, JwObject *object);
