/* A game's sound, through the audio device.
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
