#include <math.h>

#include "tests/runtime/sound/band.h"

enum { SECOND = JW_SOUND_RATE, PEAK = 10000 };

static const JwStereo *listen_to(Band *band, int frames) {
  band_play(band, "Sound", false);
  return band_listen(band, frames);
}

/* From the first to the last time that it rises through 0. */
static double hertz_of(const JwStereo *heard, int from, int to) {
  double first = 0, last = 0;
  int rises = 0;
  for (int i = from + 1; i < to; i++)
    if (heard[i - 1].left < 0 && heard[i].left >= 0) {
      last = i - (double)heard[i].left / (heard[i].left - heard[i - 1].left);
      first = rises++ ? first : last;
    }
  return rises < 2 ? 0 : (rises - 1) * SECOND / (last - first);
}

static void expect_pitch(const JwStereo *heard, double from, double to, double hertz) {
  g_assert_cmpfloat_with_epsilon(hertz_of(heard, (int)(from * SECOND), (int)(to * SECOND)), hertz,
                                 hertz / 200 + 0.001);
}

static int peak_of(const JwStereo *heard, double from, double to) {
  int peak = 0;
  for (int i = (int)(from * SECOND); i < to * SECOND; i++)
    peak = MAX(peak, ABS(heard[i].left));
  return peak;
}

static double ideal(JwWave wave, double phase) {
  switch (wave) {
  case JW_WAVE_SQUARE:
    return phase < 0.5 ? 6000 : -6000;
  case JW_WAVE_PULSE:
    return phase < 0.25 ? 9000 : -3000;
  case JW_WAVE_TRIANGLE:
    return PEAK * asin(sin(2 * G_PI * phase)) * 2 / G_PI;
  case JW_WAVE_SAW:
    return 6000 * (1 - 2 * phase);
  default:
    return PEAK * sin(2 * G_PI * phase);
  }
}

static void test_each_wave_has_its_shape(void) {
  for (JwWave wave = 0; wave < JW_WAVE_NOISE; wave++) {
    g_autoptr(Band) band = band_new();
    JwSound *sound = band_add(band, "Sound");
    sound->wave = wave;
    sound->pitch = 441 * JW_ONE;
    const JwStereo *heard = listen_to(band, 2);
    for (int i = 0; i < 2 * FRAME; i++) {
      g_assert_cmpint(heard[i].left, ==, heard[i].right);
      if (i % 25) /* A sample on an edge is half way up it. */
        g_assert_cmpfloat_with_epsilon(heard[i].left, ideal(wave, i % 100 / 100.0), 4);
    }
  }
}

static void test_noise_takes_eight_levels_a_cycle(void) {
  g_autoptr(Band) band = band_new();
  JwSound *sound = band_add(band, "Sound");
  sound->wave = JW_WAVE_NOISE;
  sound->pitch = 500 * JW_ONE;
  const JwStereo *heard = listen_to(band, FPS);
  int changes = 0, rises = 0;
  double sum = 0;
  for (int i = 1; i < SECOND; i++) {
    changes += heard[i].left != heard[i - 1].left;
    rises += heard[i].left > heard[i - 1].left;
    sum += heard[i].left;
  }
  g_assert_cmpfloat_with_epsilon(changes, 4000, 4);
  g_assert_cmpfloat_with_epsilon(rises, 2000, 100);
  g_assert_cmpfloat_with_epsilon(sum / SECOND, 0, 400);
}

static void test_raising_is_within_a_cent(void) {
  for (JwNumber semitones = -120 * JW_ONE; semitones <= 240 * JW_ONE; semitones += 77777)
    g_assert_cmpfloat_with_epsilon(
        1200 * log2((double)jw_tone_raise(INT32_MAX, semitones) / INT32_MAX),
        (double)semitones / 1e4, 0.25);
}

static void test_an_effect_slides_leaps_and_repeats(void) {
  g_autoptr(Band) band = band_new();
  JwSound *sound = band_add(band, "Sound");
  sound->wave = JW_WAVE_SINE;
  sound->pitch = 1000 * JW_ONE;
  sound->slide = -12 * JW_ONE;
  sound->second_note = 7 * JW_ONE;
  sound->second_note_at = 50 * JW_ONE;
  sound->repeats = 2;
  const JwStereo *heard = listen_to(band, FPS + 1);
  for (int tenth = 0; tenth < 20; tenth++) {
    double through = (tenth % 10 + 0.5) / 10, at = (tenth + 0.5) / 20;
    expect_pitch(heard, at - 0.005, at + 0.005,
                 1000 * pow(2, -through + (through > 0.5) * 7 / 12.0));
  }
  g_assert_cmpint(peak_of(heard, 1, 1.02), ==, 0);
}

static void test_an_effect_wobbles_and_fades(void) {
  g_autoptr(Band) band = band_new();
  JwSound *sound = band_add(band, "Sound");
  sound->wave = JW_WAVE_SINE;
  sound->pitch = 2000 * JW_ONE;
  sound->vibrato = 2 * JW_ONE;
  sound->vibrato_rate = 5 * JW_ONE;
  sound->fade_in = 20 * JW_ONE;
  sound->fade_out = 40 * JW_ONE;
  const JwStereo *heard = listen_to(band, FPS);
  expect_pitch(heard, 0.248, 0.252, 2000 * pow(2, 2 / 12.0));
  expect_pitch(heard, 0.348, 0.352, 2000 * pow(2, -2 / 12.0));
  static const double loudness[][2] = {{0.05, 0.25}, {0.2, 1}, {0.6, 1}, {0.7, 0.75}, {0.96, 0.1}};
  FOR_EACH_ROW (i, loudness)
    g_assert_cmpfloat_with_epsilon(peak_of(heard, loudness[i][0] - 0.001, loudness[i][0] + 0.001),
                                   PEAK * loudness[i][1], 100);
}

static void test_muffling_closes_a_share_of_the_gap(void) {
  g_autoptr(Band) band = band_new();
  JwSound *sound = band_add(band, "Sound");
  sound->pitch = 20 * JW_ONE;
  sound->muffle = 40 * JW_ONE;
  const JwStereo *heard = listen_to(band, 1);
  for (int i = 0; i < 50; i++)
    g_assert_cmpfloat_with_epsilon(heard[i].left, 6000 * (1 - pow(0.75, i)), 2);
}

/* A step is a tenth of a second. */
static JwSound *add_tune(Band *band) {
  JwSound *sound = band_add(band, "Sound");
  sound->tempo = 150 * JW_ONE;
  return sound;
}

static void test_a_track_plays_its_notes_in_time(void) {
  g_autoptr(Band) band = band_new();
  band_add_track(band, add_tune(band), JW_WAVE_SINE, "A - . C5 C")->steps = 2;
  g_assert_cmpint(band_voice(band, "Sound", 100, 0, false).until, ==, FPS);
  band_play(band, "Sound", true);
  const JwStereo *heard = band_listen(band, FPS + 5);
  for (int i = 100; i < 0.39 * SECOND; i++)
    g_assert_cmpfloat_with_epsilon(heard[i].left, PEAK / 2.0 * sin(2 * G_PI * 440 * i / SECOND), 4);
  g_assert_cmpint(peak_of(heard, 0.4001, 0.6), ==, 0);
  expect_pitch(heard, 0.61, 0.79, 523.25);
  g_assert_cmpint(peak_of(heard, 0.7999, 0.8001), <, 500); /* The same note is struck again. */
  expect_pitch(heard, 0.81, 0.99, 523.25);
  g_assert_cmpmem(heard, 5 * FRAME * sizeof *heard, heard + SECOND, 5 * FRAME * sizeof *heard);
}

static void test_tracks_add_up_and_short_ones_start_over(void) {
  g_autoptr(Band) band = band_new();
  JwSound *tune = add_tune(band);
  band_add_track(band, tune, JW_WAVE_SINE, "A .")->volume = 50 * JW_ONE;
  band_add_track(band, tune, JW_WAVE_SINE, ".:4 A");
  band_add_track(band, tune, JW_WAVE_SINE, "A A A A A A wrong");
  while (tune->part.child_count < JW_MAX_TRACKS - 1)
    band_add_track(band, tune, JW_WAVE_SINE, "");
  band_add_track(band, tune, JW_WAVE_SINE, ".:3 A .")->volume = 20 * JW_ONE;
  band_add_track(band, tune, JW_WAVE_SINE, "A:99");
  const JwStereo *heard = listen_to(band, FPS);
  static const int peaks[] = {2500, 0, 2500, 1000, 7500, 0, 0};
  FOR_EACH_ROW (i, peaks)
    g_assert_cmpfloat_with_epsilon(peak_of(heard, i / 10.0 + 0.01, i / 10.0 + 0.09), peaks[i], 5);
}

static void test_notes_and_drums_die_away(void) {
  g_autoptr(Band) band = band_new();
  JwSound *tune = add_tune(band);
  band_add_track(band, tune, JW_WAVE_SINE, "A7:3 .:12")->fade = JW_ONE / 5;
  band_add_track(band, tune, JW_WAVE_DRUMS, ".:3 K:3 S:3 H:3 O:3");
  const JwStereo *heard = listen_to(band, 2 * FPS);
  g_assert_cmpfloat_with_epsilon(peak_of(heard, 0.1, 0.101), PEAK / 2.0 / 4, 20);
  g_assert_cmpint(peak_of(heard, 0.2, 0.3), ==, 0);
  for (int drum = 1; drum <= 4; drum++) {
    g_assert_cmpint(peak_of(heard, 0.3 * drum, 0.3 * drum + 0.02), >, 2000);
    g_assert_cmpint(peak_of(heard, 0.3 * drum + 0.25, 0.3 * drum + 0.3), ==, 0);
  }
  g_assert_cmpfloat(hertz_of(heard, SECOND * 3 / 10, SECOND * 4 / 10), <, 150);
  g_assert_cmpfloat(hertz_of(heard, SECOND * 9 / 10, SECOND), >, 5000);
}

static void test_a_tune_is_taken_up_part_way(void) {
  g_autoptr(Band) band = band_new();
  JwSound *tune = add_tune(band);
  band_add_track(band, tune, JW_WAVE_SINE, "A3 A4 A5");
  band_add_track(band, tune, JW_WAVE_SINE, ".:10");
  band->frame = 1;
  band_play(band, "Sound", true);
  band->frame += 7 * FPS + 4 * FPS / 10 + 1;
  const JwStereo *heard = band_listen(band, 10);
  expect_pitch(heard, 0.01, 0.07, 440);
  expect_pitch(heard, 0.09, 0.17, 880);
}

static void randomise(GRand *random, JwPackPart *part) {
  uint32_t count = 0;
  const JwShape *shapes = jw_part_shapes(part->kind, &count);
  for (uint32_t i = 0; i < count; i++)
    if (shapes[i].kind != JW_SETTING_TEXT)
      ((int64_t *)(part + 1))[i] =
          shapes[i].least + (shapes[i].most - shapes[i].least) * random_in(random, 0, 2) / 2;
}

static void test_the_ends_of_every_range_play_and_stop(void) {
  g_autoptr(GRand) random = seeded_random();
  for (int round = 0; round < 200; round++) {
    g_autoptr(Band) band = band_new();
    JwSound *sound = band_add(band, "Sound");
    randomise(random, &sound->part);
    if (round % 2)
      randomise(
          random,
          &band_add_track(band, sound, 0, round % 8 > 1 ? "- B#8 (Cb0:999)x999" : "K O")->part);
    jw_voices_play_effect(&band->state, band_voice(band, "Sound", 400, round % 3 * 24 - 24, true));
    band->frame = round % 5 ? 0 : UINT32_MAX;
    band_listen(band, 1);
    jw_voices_stop_effects(&band->state, 0);
    band_listen(band, 5);
    g_assert_true(jw_mixer_is_silent(band->mixer));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("synth", each_wave_has_its_shape);
  ADD_TEST("synth", noise_takes_eight_levels_a_cycle);
  ADD_TEST("synth", raising_is_within_a_cent);
  ADD_TEST("synth", an_effect_slides_leaps_and_repeats);
  ADD_TEST("synth", an_effect_wobbles_and_fades);
  ADD_TEST("synth", muffling_closes_a_share_of_the_gap);
  ADD_TEST("synth", a_track_plays_its_notes_in_time);
  ADD_TEST("synth", tracks_add_up_and_short_ones_start_over);
  ADD_TEST("synth", notes_and_drums_die_away);
  ADD_TEST("synth", a_tune_is_taken_up_part_way);
  ADD_TEST("synth", the_ends_of_every_range_play_and_stop);
  return g_test_run();
}
