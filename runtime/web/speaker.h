/* The mixer, for the page. speaker.js is the other side, and calls these by name. */
#pragma once

#include "runtime/core/sound/mixer.h"
#include "runtime/web/player.h"

enum { JW_WEB_MOST_SAMPLES = 16384 };

/* It lasts as long as the page, whichever game of the pack it follows. */
typedef struct JwWebSpeaker JwWebSpeaker;

/* NULL for a game with no sounds. */
JW_WEB_EXPORT JwWebSpeaker *jw_web_speaker_new(const JwGame *game);

/* Gives whether there is anything to hear. */
JW_WEB_EXPORT bool jw_web_speaker_follow(JwWebSpeaker *speaker, const JwGame *game);
JW_WEB_EXPORT void jw_web_speaker_hush(JwWebSpeaker *speaker);

/* The next samples, of which there may be JW_WEB_MOST_SAMPLES. */
JW_WEB_EXPORT const JwStereo *jw_web_speaker_mix(JwWebSpeaker *speaker, uint32_t count);
