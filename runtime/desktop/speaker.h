/* A game's sound, through SDL's audio device. It needs none of SDL's video, so it works beside GTK.
 *
 * The device is opened only for a game that has sounds. If it cannot be, the game plays on in
 * silence. Every function takes NULL for the speaker. */
#pragma once

#include "runtime/core/sound/sounds.h"

typedef struct JwSpeaker JwSpeaker;

/* SDL's own thread reads the bank's sounds, so free the speaker before them. */
JwSpeaker *jw_speaker_new(JwSoundBank bank);
void jw_speaker_free(JwSpeaker *speaker);

/* After running the frames that were due. */
void jw_speaker_follow(JwSpeaker *speaker, const JwGame *game);

/* For a pause or a restart. The next jw_speaker_follow takes the sounds up where the game is. */
void jw_speaker_hush(JwSpeaker *speaker);

/* Plays one sound once, in place of all else. Gives NULL, or why no device could be opened. */
const char *jw_speaker_audition(JwSpeaker *speaker, const char *name);

/* Whether all that it was playing is over. */
bool jw_speaker_is_silent(JwSpeaker *speaker);
