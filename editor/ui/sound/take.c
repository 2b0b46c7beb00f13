#include "editor/ui/sound/take.h"

#include "editor/export/packer.h"
#include "editor/project/assets.h"
#include "runtime/core/sound/sounds.h"
#include "runtime/shell/vorbis.h"

#define NAME "Take"

enum { BLOCK = 1024 };

struct JwTake {
  JwPack *pack;
  JwMixer *mixer;
  JwVoice voice; /* As it starts on frame 1. */
  gint64 length, at;
  bool is_playing;
};

JwTake *jw_take_new(const JwPart *sound) {
  g_autoptr(JwProject) alone = jw_project_new_game();
  JwAsset *asset = jw_project_append(alone, JW_ASSET_SOUND, NAME);
  jw_part_unref(asset->part);
  asset->part = jw_part_ref(sound);
  jw_part_renew(&asset->part, asset->id);
  /* A setting that cannot be read would stop the packing. */
  JwPart *own = jw_part_own(&asset->part);
  for (guint i = 0; i <= own->children->len; i++) {
    JwPart *part = i ? jw_part_own(jw_part_child_slot(own, i - 1)) : own;
    JW_EACH_SETTING (setting, part->form)
      if (jw_setting_is_word(setting) && jw_part_get(part, setting->attribute))
        jw_part_set_word(part, setting->attribute, jw_part_word(part, setting->attribute));
  }
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(JwTake) take = g_new0(JwTake, 1);
  take->pack = jw_pack_from_project(alone, problems);
  if (!take->pack)
    return NULL;
  /* With a frame for each sample, the mixer can take a sound up at any sample. */
  JwSoundBank bank = jw_sounds_bank(take->pack);
  bank.fps = JW_SOUND_RATE;
  uint64_t work = 0;
  take->voice = jw_voice_new(&bank, jw_value_of(NAME), 1, 100 * JW_ONE, 0, false, &work);
  take->length = take->voice.until - take->voice.since;
  take->mixer = jw_mixer_new(bank, jw_vorbis_decoder());
  return take->mixer ? g_steal_pointer(&take) : NULL;
}

void jw_take_free(JwTake *take) {
  if (!take)
    return;
  jw_mixer_free(take->mixer);
  g_clear_pointer(&take->pack, jw_pack_free);
  g_free(take);
}

gint64 jw_take_length(const JwTake *take) {
  return take->length;
}

void jw_take_start(JwTake *take, gint64 at, bool loops) {
  JwSoundState state = {.music = take->voice};
  state.music.loops = take->voice.loops = loops;
  state.music.until = loops ? INT64_MAX : take->voice.until;
  take->at = loops && take->length ? at % take->length : at;
  take->is_playing = true;
  jw_mixer_hush(take->mixer);
  jw_mixer_follow(take->mixer, &state, 1 + take->at);
}

void jw_take_stop(JwTake *take) {
  take->is_playing = false;
  jw_mixer_hush(take->mixer);
}

void jw_take_mix(JwTake *take, JwStereo *samples, guint count) {
  for (guint done = 0; done < count && !jw_mixer_is_silent(take->mixer); done += BLOCK) {
    JwStereo block[BLOCK], *sum = samples + done;
    guint size = MIN(count - done, BLOCK);
    jw_mixer_mix(take->mixer, block, size);
    for (guint i = 0; i < size; i++)
      sum[i] = (JwStereo){jw_sample_limit(sum[i].left + block[i].left),
                          jw_sample_limit(sum[i].right + block[i].right)};
  }
  take->at += count;
}

gint64 jw_take_position(const JwTake *take) {
  if (!take->is_playing || !take->length || (!take->voice.loops && take->at >= take->length))
    return -1;
  return take->at % take->length;
}

const JwPart *jw_tune_excerpt(const JwPart *tune, guint silent, int bar) {
  const JwPart *excerpt = jw_part_ref(tune);
  JwPart *own = jw_part_own(&excerpt);
  g_autoptr(JwSong) song = jw_song_read(tune);
  for (int i = 0; i < song->channel_count; i++) {
    /* One that cannot be shown cannot be cut to a bar either. */
    if (bar >= 0 && song->channels[i].fault)
      g_free(jw_part_set(jw_part_own(jw_part_child_slot(own, (guint)i)), "notes", NULL));
    if (silent >> i & 1)
      jw_part_set_word(jw_part_own(jw_part_child_slot(own, (guint)i)), "volume", 0);
  }
  if (bar >= 0) {
    jw_song_swap_bars(song, 0, MIN(bar, song->bar_count - 1));
    song->bar_count = 1;
    jw_song_write(song, own);
  }
  return excerpt;
}

const JwPart *jw_tune_one_note(const JwPart *tune, int channel, JwNote note) {
  const JwPart *sound = jw_part_ref(tune), *shared = jw_part_ref(tune->children->pdata[channel]);
  JwPart *own = jw_part_own(&sound), *track = jw_part_own(&shared);
  g_autofree char *pitch = jw_pitch_text(note.pitch, jw_part_word(track, "wave") == JW_WAVE_DRUMS);
  g_free(jw_part_set(track, "notes", pitch));
  g_free(jw_part_set(track, "order", NULL));
  jw_part_set_word(track, "steps", CLAMP(note.length, 2, JW_STEPS_IN_BEAT));
  g_ptr_array_set_size(own->children, 0);
  g_ptr_array_add(own->children, track);
  return sound;
}

double jw_tune_step_length(const JwPart *tune) {
  return 60.0 * JW_SOUND_RATE / JW_STEPS_IN_BEAT * JW_ONE / (double)jw_part_word(tune, "tempo");
}

bool jw_sounds_are_alike(const JwPart *a, const JwPart *b) {
  if (!a || !b || a == b)
    return a == b;
  bool alike = a->data == b->data && a->children->len == b->children->len;
  for (guint i = 0; alike && i < a->form->setting_count; i++)
    alike = g_strcmp0(a->texts[i], b->texts[i]) == 0;
  for (guint i = 0; alike && i < a->children->len; i++)
    alike = jw_sounds_are_alike(a->children->pdata[i], b->children->pdata[i]);
  return alike;
}
