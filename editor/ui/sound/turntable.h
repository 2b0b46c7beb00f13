/* Plays a sound through the audio device, and single notes over it. */
#pragma once

#include "editor/ui/sound/take.h"
#include "runtime/desktop/audio-device.h"

/* All zeros is a silent one. It must not move. */
typedef struct {
  JwAudioDevice device;
  JwTake *sound, *old_sound, *note, *old_note; /* The old ones die away under the new. */
} JwTurntable;

/* Both give false if there is no device, whose `fault` then says why. */
bool jw_turntable_play(JwTurntable *self, const JwPart *sound, gint64 at, bool loops);
bool jw_turntable_play_note(JwTurntable *self, const JwPart *sound);

void jw_turntable_stop(JwTurntable *self);

/* In samples, or -1 if the sound is not playing. */
gint64 jw_turntable_position(JwTurntable *self);

/* Lets go of the device and all else. It can still be used. */
void jw_turntable_clear(JwTurntable *self);
