#include "runtime/core/sound/sounds.h"
#include "runtime/core/sound/mixer.h"
#include "runtime/shell/vorbis.h"
#include "tests/support/play.h"

enum { FRAME = JW_SOUND_RATE / 60 };

/* Square waves so slow that a frame's first samples are flat, at 6,000 and at 600. */
#define SOUNDS                                                                       \
  "<sound name='Loud' pitch='20' length='0.5' fade-out='0' muffle='0'/>"             \
  "<sound name='Soft' pitch='20' length='0.5' fade-out='0' muffle='0' volume='10'/>" \
  "<room name='Room' columns='4' rows='3'/>"

/* Node 2 runs at the start, and node 3 on each frame that Jump is held. */
static Play *play_sounds(const char *nodes) {
  g_autofree char *text =
      g_strdup_printf(SOUNDS "[[on=0; %s; 1 initialise; 1.next>2.run; 4 always; 5 controller-input;"
                             "6 if test=not-equal; 4.next>6.run; 5.jump>6.a; 6.true>3.run; 7 late;"
                             "8 set-variable variable=on; 7.next>8.run; 9.result>8.value]]",
                      nodes);
  return play_new(text);
}

/* The highest level in the next frame, after the first half, in which any change of gain is made.
 */
static int peak_of_frame(Play *play, JwMixer *mixer, JwButtons held) {
  play_frames(play, 1, held);
  JwStereo heard[FRAME];
  jw_mixer_follow(mixer, &play->game->state.sound, play->game->state.frame);
  jw_mixer_mix(mixer, heard, FRAME);
  int peak = 0;
  for (int i = FRAME / 2; i < FRAME; i++)
    peak = MAX(peak, ABS(heard[i].left));
  return peak;
}

static void test_what_each_node_makes_heard(void) {
  static const struct {
    const char *nodes;
    int peaks[4]; /* Jump is held on the second frame. */
  } rows[] = {
      {"2 play-sound sound=Loud volume=50; 3 stop-sound sound=Soft", {3000, 3000, 3000, 3000}},
      {"2 play-sound sound=Loud; 3 stop-sound sound=Loud", {6000, 0, 0, 0}},
      {"2 play-sound sound=Soft loop=yes; 3 stop-sound", {600, 0, 0, 0}},
      {"2 play-music sound=Loud; 3 stop-sound", {6000, 6000, 6000, 6000}},
      {"2 play-music sound=Loud; 3 stop-music", {6000, 0, 0, 0}},
      {"2 play-music sound=Loud; 3 stop-music fade=0.033", {6000, 6000, 3000, 0}},
      {"2 play-music sound=Loud; 3 play-music sound=Soft", {6000, 600, 600, 600}},
      {"2 play-music sound=Loud; 3 play-music sound=Loud volume=25", {6000, 1500, 1500, 1500}},
      {"2 play-music sound=Loud fade=0.066; 3 stop-sound", {1500, 3000, 4500, 6000}},
      {"2 play-music sound=Loud; 3 set-volume volume=50", {6000, 3000, 3000, 3000}},
      {"2 play-music sound=Loud; 3 set-volume of=effects volume=0", {6000, 6000, 6000, 6000}},
      {"2 set-volume of=music volume=25; 3 play-music sound=Loud", {0, 1500, 1500, 1500}},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *nodes = g_strconcat(rows[i].nodes, "; 9 is-sound-playing", NULL);
    g_autoptr(Play) play = play_sounds(nodes);
    JwMixer *mixer = jw_mixer_new(jw_sounds_bank(play->pack), jw_vorbis_decoder());
    FOR_EACH_ROW (frame, rows[i].peaks)
      g_assert_cmpfloat_with_epsilon(peak_of_frame(play, mixer, frame == 1 ? JUMP : 0),
                                     rows[i].peaks[frame], 1.5);
    g_assert_cmpuint(play->warnings->len, ==, 0);
    jw_mixer_free(mixer);
  }
}

static void test_a_sound_plays_for_its_length_with_no_mixer(void) {
  static const struct {
    const char *node;
    int frames;
  } rows[] = {
      {"play-sound sound=Loud", 30},
      {"play-sound sound=Loud pitch=12", 15},
      {"play-sound sound=Loud pitch=-25", 120},
      {"play-sound sound=Loud loop=yes", 200},
      {"play-music sound=Loud loop=no", 30},
      {"play-music sound=Loud", 200},
      {"play-sound sound=Soft", 0},
  };
  FOR_EACH_ROW (i, rows) {
    g_autofree char *nodes =
        g_strdup_printf("2 stop-sound; 3 %s; 9 is-sound-playing sound=Loud", rows[i].node);
    g_autoptr(Play) play = play_sounds(nodes);
    for (int frame = 0; frame < 200; frame++)
      expect_play(play_frames(play, 1, frame ? 0 : JUMP), "game:on",
                  frame < rows[i].frames ? "1" : "0");
  }
}

static void test_a_reset_stops_everything_and_keeps_the_volumes(void) {
  g_autoptr(Play) play = play_sounds("2 stop-sound; 3 play-music sound=Loud; 9 is-sound-playing");
  jw_voices_set_volume(&play->game->state.sound, JW_VOLUME_ALL, 50 * JW_ONE);
  JwMixer *mixer = jw_mixer_new(jw_sounds_bank(play->pack), jw_vorbis_decoder());
  jw_sounds_play(play->game, jw_value_of("Soft"));
  g_assert_cmpfloat_with_epsilon(peak_of_frame(play, mixer, JUMP), 3300, 1.5);
  play->game->state.must_reset = true;
  g_assert_cmpint(peak_of_frame(play, mixer, 0), ==, 0);
  g_assert_cmpint(peak_of_frame(play, mixer, JUMP), ==, 3000);
  jw_mixer_free(mixer);
}

static void test_a_fade_stops_at_an_hour(void) {
  g_autoptr(Play) play =
      play_sounds("2 play-music sound=Loud; 3 stop-music fade=3601; 9 is-sound-playing");
  g_assert_cmpint(play_frames(play, 1, JUMP)->game->state.sound.old_music.until, ==, 1 + 3600 * 60);
}

static void test_a_wired_name_that_is_no_sound_warns(void) {
  g_autoptr(Play) play = play_sounds("name:text=Lound; 2 play-music sound=Soft; 3 play-music;"
                                     "10 get-variable variable=name; 10.value>3.sound;"
                                     "9 is-sound-playing sound=Soft");
  expect_play(play_frames(play, 2, JUMP), "game:on", "1");
  expect_warning(play, "*Play Music*found no sound called “Lound”*");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sounds", what_each_node_makes_heard);
  ADD_TEST("sounds", a_sound_plays_for_its_length_with_no_mixer);
  ADD_TEST("sounds", a_reset_stops_everything_and_keeps_the_volumes);
  ADD_TEST("sounds", a_fade_stops_at_an_hour);
  ADD_TEST("sounds", a_wired_name_that_is_no_sound_warns);
  return g_test_run();
}
