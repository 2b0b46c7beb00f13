/* The game in which a jump is measured: one object, alone on a long and level floor. */
#pragma once

#include "editor/project/project.h"

/* JwPlacedObject *, the likeliest first, and at most a few: the players, and then one object of
 * each type that reads the controls. Those of `room` come before others. */
GPtrArray *jw_jump_candidates(const JwProject *project, const JwRoom *room);

/* The object is in the start location, near its left end, and nothing else there is active. Only
 * its own logic runs, and perhaps the game's. NULL if that has an error. */
JwPack *jw_jump_trial_pack(const JwProject *project, const JwPlacedObject *jumper,
                           bool with_game_logic);

/* Two projects give the same text only if their jumps are alike. It holds addresses, so the earlier
 * project must be kept, and neither may be a draft. */
char *jw_jump_fingerprint(const JwProject *project, const JwRoom *room);
