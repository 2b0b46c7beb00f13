/* A sound of the editor's, and the samples that the core makes of it. */
#pragma once

#include <math.h>

#include "editor/project/sound-kit.h"
#include "editor/ui/sound/take.h"
#include "runtime/core/sound/sounds.h"
#include "tests/support/expect.h"
#include "tests/support/games.h"

typedef const JwPart Sound;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sound, jw_part_unref)

/* `rest` is what follows the sound's name in a file. */
static inline Sound *sound_of(const char *rest) {
  g_autofree char *text =
      g_strdup_printf("<sound name='S' %s</sound><room name='R' columns='1' rows='1'/>", rest);
  g_autoptr(JwProject) project = game_of(text);
  return jw_part_ref(((const JwAsset *)project->assets[JW_ASSET_SOUND]->pdata[0])->part);
}

/* All of it if `count` is 0. */
static inline GArray *listen_from(Sound *sound, gint64 at, guint count) {
  g_autoptr(JwTake) take = jw_take_new(sound);
  GArray *heard = g_array_new(FALSE, TRUE, sizeof(JwStereo));
  g_array_set_size(heard, count ? count : (guint)jw_take_length(take));
  jw_take_start(take, at, count > 0);
  jw_take_mix(take, &g_array_index(heard, JwStereo, 0), heard->len);
  return heard;
}

static inline int level(const GArray *heard, guint at) {
  return g_array_index(heard, JwStereo, at).left;
}

typedef struct {
  double hertz, loudness;
  double unevenness; /* Of each cycle's length against the next's. A tone has next to none. */
  int peak;
} Measure;

/* Between two shares of its length. */
static inline Measure measure(const GArray *heard, double from, double to) {
  Measure found = {0};
  guint start = (guint)(from * heard->len) + 1, end = (guint)(to * heard->len), first = 0, last = 0;
  double cycles = 0, last_cycle = 0;
  for (guint i = start; i < end; i++) {
    found.peak = MAX(found.peak, ABS(level(heard, i)));
    found.loudness += (double)ABS(level(heard, i)) / (end - start);
    if (level(heard, i - 1) >= 0 || level(heard, i) < 0)
      continue;
    double cycle = last ? i - last : 0;
    found.unevenness += last_cycle > 0 ? fabs(cycle - last_cycle) / (cycle + last_cycle) : 0;
    cycles += last > 0;
    first = first ? first : i;
    last = i;
    last_cycle = cycle;
  }
  found.hertz = cycles > 0 ? cycles * JW_SOUND_RATE / (last - first) : 0;
  found.unevenness /= fmax(cycles - 1, 1);
  return found;
}
