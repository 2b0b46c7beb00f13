#include "editor/ui/sound/turntable.h"

static void fill(void *data, JwStereo *samples, uint32_t count) {
  const JwTurntable *self = data;
  JwTake *const takes[] = {self->sound, self->old_sound, self->note, self->old_note};
  memset(samples, 0, count * sizeof *samples);
  for (gsize i = 0; i < G_N_ELEMENTS(takes); i++)
    if (takes[i])
      jw_take_mix(takes[i], samples, count);
}

/* Packing and freeing are done outside the lock, so that the device never waits for them. */
static void replace(JwTurntable *self, JwTake **current, JwTake **old, JwTake *take) {
  JwTake *oldest = *old;
  jw_audio_device_lock(&self->device);
  if (*current)
    jw_take_stop(*current);
  *old = *current;
  *current = take;
  jw_audio_device_unlock(&self->device);
  jw_take_free(oldest);
}

static JwTake *started(JwTurntable *self, const JwPart *sound, gint64 at, bool loops) {
  if (!self->device.fill)
    self->device = (JwAudioDevice){.fill = fill, .data = self};
  JwTake *take = jw_audio_device_open(&self->device) ? jw_take_new(sound) : NULL;
  if (take)
    jw_take_start(take, at, loops);
  return take;
}

bool jw_turntable_play(JwTurntable *self, const JwPart *sound, gint64 at, bool loops) {
  JwTake *take = started(self, sound, at, loops);
  if (self->device.id)
    replace(self, &self->sound, &self->old_sound, take);
  return self->device.id;
}

bool jw_turntable_play_note(JwTurntable *self, const JwPart *sound) {
  JwTake *take = started(self, sound, 0, false);
  if (self->device.id)
    replace(self, &self->note, &self->old_note, take);
  return self->device.id;
}

void jw_turntable_stop(JwTurntable *self) {
  if (self->sound)
    replace(self, &self->sound, &self->old_sound, NULL);
}

gint64 jw_turntable_position(JwTurntable *self) {
  if (!self->sound)
    return -1;
  jw_audio_device_lock(&self->device);
  gint64 position = jw_take_position(self->sound);
  jw_audio_device_unlock(&self->device);
  return position;
}

void jw_turntable_clear(JwTurntable *self) {
  jw_audio_device_close(&self->device);
  g_clear_pointer(&self->sound, jw_take_free);
  g_clear_pointer(&self->old_sound, jw_take_free);
  g_clear_pointer(&self->note, jw_take_free);
  g_clear_pointer(&self->old_note, jw_take_free);
}
