#include "runtime/desktop/audio-device.h"
#include "runtime/desktop/speaker.h"
#include "tests/runtime/sound/band.h"

enum { SECOND = JW_SOUND_RATE };

/* Of the last sample of the next frame, by when any change of volume is complete. */
static int next_level(Band *band) {
  return band_listen(band, 1)[FRAME - 1].left;
}

static void test_sounds_add_up_and_stop_at_the_ends_of_the_range(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Up", SECOND, 300, 0, 100);
  band_add_ramp(band, "Flat", SECOND, 600, 10000, 0);
  band_play(band, "Up", false);
  band_play(band, "Flat", false);
  const JwStereo *heard = band_listen(band, 1);
  for (int i = 0; i < FRAME; i++)
    g_assert_cmpint(heard[i].right, ==, MIN((i < 300) * i * 100 + (i < 600) * 10000, 32767));
  g_assert_true(jw_mixer_is_silent(band->mixer));
}

static void test_other_rates_and_pitches_lie_between_the_samples(void) {
  static const int rows[][4] = {{11025, 0, 1, 4},   {88200, 0, 2, 1},   {48000, 0, 160, 147},
                                {SECOND, 12, 2, 1}, {22050, -24, 1, 8}, {SECOND, 99, 4, 1}};
  FOR_EACH_ROW (row, rows) {
    g_autoptr(Band) band = band_new();
    band_add_ramp(band, "Up", rows[row][0], 4000, 0, 8);
    JwVoice voice = band_voice(band, "Up", 100, rows[row][1], false);
    g_assert_cmpint(voice.until, ==, (4000 * rows[row][3] - 1) / (rows[row][2] * FRAME) + 1);
    jw_voices_play_effect(&band->state, voice);
    const JwStereo *heard = band_listen(band, 1);
    for (int i = 0; i < FRAME; i++)
      g_assert_cmpfloat_with_epsilon(heard[i].left, 8.0 * i * rows[row][2] / rows[row][3], 1.01);
  }
}

static void test_a_loop_has_no_gap_and_stops_without_a_click(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Up", SECOND, 333, 20000, 1);
  band_play(band, "Up", true);
  band_listen(band, 1);
  band_play(band, "Up", true);
  const JwStereo *heard = band_listen(band, 2);
  for (int i = 0; i < 2 * FRAME; i++)
    g_assert_cmpint(heard[i].left, ==, 20000 + (FRAME + i) % 333);
  jw_voices_stop_effects(&band->state, jw_value_of("Another"));
  g_assert_true(jw_voices_are_playing(&band->state, jw_value_of("Up"), band->frame));
  jw_voices_stop_effects(&band->state, jw_value_of("Up"));
  heard = band_listen(band, 1);
  for (int i = 0; i < FRAME; i++)
    g_assert_cmpint(heard[i].left, ==, (20000 + (3 * FRAME + i) % 333) * MAX(256 - i, 0) / 256);
}

static void test_volumes_multiply(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Effect", SECOND, 10, 1600, 0)->volume = 200 * JW_ONE;
  band_add_ramp(band, "Music", SECOND, 10, 64, 0);
  jw_voices_play_effect(&band->state, band_voice(band, "Effect", 25, 0, true));
  jw_voices_play_music(&band->state, band_voice(band, "Music", 401, 0, true), 0);
  g_assert_cmpint(next_level(band), ==, 800 + 256);
  jw_voices_set_volume(&band->state, JW_VOLUME_EFFECTS, 50 * JW_ONE);
  g_assert_cmpint(next_level(band), ==, 400 + 256);
  jw_voices_set_volume(&band->state, JW_VOLUME_ALL, 25 * JW_ONE);
  g_assert_cmpint(next_level(band), ==, 100 + 64);
  jw_voices_set_volume(&band->state, JW_VOLUME_MUSIC, -JW_NUMBER_MAX);
  jw_voices_set_volume(&band->state, JW_VOLUME_ALL, 101 * JW_ONE);
  g_assert_cmpint(next_level(band), ==, 400);
}

static void test_music_goes_on_or_fades_across(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Day", SECOND, 10 * FRAME, 0, 1);
  band_add_ramp(band, "Dusk", SECOND, 10, 8000, 0);
  band_add_ramp(band, "Night", SECOND, 10, -800, 0);
  for (int frame = 1; frame <= 3; frame++) {
    jw_voices_play_music(&band->state, band_voice(band, "Day", 100, 0, true), 0);
    g_assert_cmpint(next_level(band), ==, frame * FRAME - 1);
  }
  jw_voices_play_music(&band->state, band_voice(band, "Dusk", 100, 0, true), 0);
  g_assert_cmpint(next_level(band), ==, 8000);
  jw_voices_play_music(&band->state, band_voice(band, "Night", 100, 0, true), 4);
  for (int frame = 0; frame <= 5; frame++)
    g_assert_cmpint(next_level(band), ==, 8000 - MIN(frame, 4) * (2000 + 200));
  jw_voices_stop_music(&band->state, band->frame, 2);
  for (int frame = 0; frame <= 3; frame++)
    g_assert_cmpint(next_level(band), ==, -800 + MIN(frame, 2) * 400);
  g_assert_true(jw_mixer_is_silent(band->mixer));
}

static void test_one_sound_has_four_voices_and_starts_once_a_frame(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Flat", 1000, 1000, 100, 0);
  for (int frame = 1; frame <= 6; frame++) {
    band_play(band, "Flat", false);
    band_play(band, "Flat", false);
    g_assert_cmpint(next_level(band), ==, 100 * MIN(frame, JW_MAX_ALIKE));
  }
}

static void test_with_no_room_the_sound_nearest_its_end_gives_way(void) {
  g_autoptr(Band) band = band_new();
  int sum = 0;
  for (int i = 1; i <= JW_MAX_EFFECTS + 1; i++) {
    const char name[] = {(char)('A' + i), 0};
    band_add_ramp(band, name, 1000, i == 5 ? 500 : i == 1 ? 1 : 1000, i, 0);
    band_play(band, name, i == 1);
    sum += i;
    g_assert_cmpint(next_level(band), ==, i > JW_MAX_EFFECTS ? sum - 5 : sum);
  }
}

static void test_an_earlier_state_is_heard_from_where_it_was(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Up", SECOND, 20 * FRAME, 0, 1);
  band_add_ramp(band, "Blip", SECOND, FRAME, 5000, 0);
  band->frame = 1;
  band_play(band, "Up", false);
  band_play(band, "Blip", false);
  band_listen(band, 5);
  JwSoundState earlier = band->state;
  band_listen(band, 30);
  g_assert_cmpmem(&earlier, sizeof earlier, &band->state, sizeof earlier);
  band->frame = 6;
  g_assert_cmpint(next_level(band), ==, 6 * FRAME - 1);
  g_assert_cmpint(next_level(band), ==, 7 * FRAME - 1);

  jw_mixer_hush(band->mixer);
  JwStereo paused[3 * FRAME];
  jw_mixer_mix(band->mixer, paused, G_N_ELEMENTS(paused));
  g_assert_cmpint(paused[FRAME].left, ==, 0);
  g_assert_cmpint(next_level(band), ==, 8 * FRAME - 1);
}

static void test_a_slow_game_does_not_slow_its_music(void) {
  g_autoptr(Band) band = band_new();
  band_add_ramp(band, "Up", SECOND, 20 * FRAME, 0, 1);
  band_play(band, "Up", false);
  JwStereo heard[3 * FRAME];
  for (int frame = 1; frame <= 4; frame++) {
    jw_mixer_follow(band->mixer, &band->state, frame);
    jw_mixer_mix(band->mixer, heard, G_N_ELEMENTS(heard));
    g_assert_cmpint(heard[0].left, ==, (frame - 1) * 3 * FRAME);
  }
}

static void count_samples(void *count, JwStereo *samples, uint32_t wanted) {
  memset(samples, 0, wanted * sizeof *samples);
  g_atomic_int_add((int *)count, (int)wanted);
}

static void test_a_device_asks_for_samples_or_says_why_not(void) {
  g_autoptr(Band) band = band_new();
  g_assert_null(jw_speaker_new(band->bank));

  int count = 0;
  g_setenv("SDL_AUDIODRIVER", "none-such", true);
  JwAudioDevice device = {count_samples, &count};
  g_assert_false(jw_audio_device_open(&device));
  expect_match(device.fault, "*none-such*");
  jw_audio_device_close(&device);

  g_setenv("SDL_AUDIODRIVER", "dummy", true);
  g_assert_true(jw_audio_device_open(&device));
  for (int tries = 0; tries < 2000 && !g_atomic_int_get(&count); tries++)
    g_usleep(5000);
  jw_audio_device_close(&device);
  g_assert_cmpint(count, >, 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("mixer", sounds_add_up_and_stop_at_the_ends_of_the_range);
  ADD_TEST("mixer", other_rates_and_pitches_lie_between_the_samples);
  ADD_TEST("mixer", a_loop_has_no_gap_and_stops_without_a_click);
  ADD_TEST("mixer", volumes_multiply);
  ADD_TEST("mixer", music_goes_on_or_fades_across);
  ADD_TEST("mixer", one_sound_has_four_voices_and_starts_once_a_frame);
  ADD_TEST("mixer", with_no_room_the_sound_nearest_its_end_gives_way);
  ADD_TEST("mixer", an_earlier_state_is_heard_from_where_it_was);
  ADD_TEST("mixer", a_slow_game_does_not_slow_its_music);
  ADD_TEST("mixer", a_device_asks_for_samples_or_says_why_not);
  return g_test_run();
}
