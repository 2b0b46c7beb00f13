/* Carrying a play over an edit: its state is made to fit another edition of the game.
 *
 * Things are matched by their ids, and variables by name. Whatever the maker changed takes its new
 * value, unless play had moved it from the old one. docs/preview.md has the rules. The core trusts
 * its state, so every index into a pack that JwState holds must be mended here. */
#pragma once

#include "editor/replay/replay.h"

/* Between frames. The listener hears the On Start flows of objects that are newly placed. An
 * edition that plays alike leaves the hash as it was. */
void jw_replay_carry(JwReplay *replay, JwEdition *to, JwListener listener);

/* Makes input that was recorded in one game name the same actions in another. */
JwSample jw_carry_sample(const JwReplay *from, const JwReplay *to, const JwSample *sample);
