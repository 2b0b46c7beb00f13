/* The sequencer, judged by the samples that the core makes of its tunes. */
#include "editor/export/packer.h"
#include "runtime/shell/vorbis.h"
#include "tests/editor/listening.h"
#include "tests/support/sound_length.h"

enum { C4 = 60, E4 = 64, G4 = 67 };

static void expect_heard_alike(Sound *sound, const char *typed) {
  g_autoptr(Sound) expected = sound_of(typed);
  g_autoptr(GArray) a = listen_from(sound, 0, 0), b = listen_from(expected, 0, 0);
  g_assert_cmpuint(a->len, >, 0);
  g_assert_cmpmem(a->data, a->len * sizeof(JwStereo), b->data, b->len * sizeof(JwStereo));
}

static const char *text_of(Sound *sound, guint channel, const char *attribute) {
  return jw_part_get(sound->children->pdata[channel], attribute);
}

static void expect_note(const JwSong *song, int channel, int step, JwNote expected) {
  JwNote note = jw_song_note_at(song, channel, step);
  g_assert_cmpmem(&note, sizeof note, &expected, sizeof expected);
}

static void test_patterns_play_in_their_order_as_they_do_in_a_game(void) {
  g_autoptr(JwProject) project = game_in_file("formats/format-1-songs.jumpwire");
  Sound *waltz = ((const JwAsset *)project->assets[JW_ASSET_SOUND]->pdata[0])->part;
  expect_heard_alike(waltz, "tempo='150'><track steps='4' notes='D F# A - B . . . . D F# A'/>"
                            "<track wave='drums' steps='4' notes='K H H'/>");
  g_autofree char *saved = saved_text(project);
  expect_match(saved, "*beats=\"3\" key=\"d\" scale=\"major\"*| G4\" order=\"1 2 0 1\"*");

  /* Past its end, to take in the loop. Four bars of three beats are 4.8 seconds. */
  enum { FRAME = JW_SOUND_RATE / 60, FRAMES = 300 };
  g_autoptr(GArray) problems = jw_problems_new(), heard = listen_from(waltz, 0, FRAMES * FRAME);
  g_autoptr(JwPack) pack = jw_pack_from_project(project, problems);
  g_assert_cmpuint(problems->len, ==, 0);
  JwSoundBank bank = jw_sounds_bank(pack);
  g_assert_cmpfloat_with_epsilon((double)sound_seconds(&bank, jw_value_of("Waltz")) / JW_ONE, 4.8,
                                 0.001);
  JwSoundState state = {0};
  uint64_t work = 0;
  jw_voices_play_music(
      &state, jw_voice_new(&bank, jw_value_of("Waltz"), 1, 100 * JW_ONE, 0, true, &work), 0);
  JwMixer *mixer = jw_mixer_new(bank, jw_vorbis_decoder());
  for (gsize frame = 0; frame < FRAMES; frame++) {
    JwStereo played[FRAME];
    jw_mixer_follow(mixer, &state, (int64_t)frame + 1);
    jw_mixer_mix(mixer, played, FRAME);
    g_assert_cmpmem(played, sizeof played, heard->data + frame * sizeof played, sizeof played);
  }
  jw_mixer_free(mixer);
}

static void test_a_new_tune_is_drawn_arranged_and_written_readably(void) {
  g_autoptr(Sound) sound = sound_of(">");
  jw_sound_make_tune(jw_part_own(&sound));
  g_autoptr(JwSong) song = jw_song_read(sound);
  g_assert_cmpint(song->channel_count, ==, 4);
  g_assert_true(song->channels[3].is_drums);
  jw_song_put_note(song, 0, (JwNote){0, 8, C4});
  jw_song_put_note(song, 0, (JwNote){6, 2, E4});
  jw_song_put_note(song, 0, (JwNote){12, 4, G4 + 1});
  jw_song_set_pattern(song, 0, 1, 1);
  jw_song_set_pattern(song, 0, 3, 1);
  jw_song_own_pattern(song, 0, 3, song->channels[0].patterns[1]);
  jw_song_erase_note(song, 0, 3 * 16 + 13);
  jw_song_put_note(song, 0, (JwNote){16 + 10, 4, G4});
  expect_note(song, 0, 11, (JwNote){10, 4, G4});
  jw_song_put_note(song, 3, (JwNote){63, 9, JW_DRUM_SNARE});
  jw_song_add_bar(song, 3, true);
  jw_song_swap_bars(song, 2, 3);
  jw_song_remove_bar(song, 0);
  jw_song_write(song, jw_part_own(&sound));
  g_assert_cmpstr(text_of(sound, 0, "notes"), ==, "C4:3 E4 . G4 - . | C4:3 E4 .:4");
  g_assert_cmpstr(text_of(sound, 0, "steps"), ==, "2");
  g_assert_cmpstr(text_of(sound, 0, "order"), ==, "1 2 0 2");
  g_assert_cmpstr(text_of(sound, 3, "notes"), ==, ".:15 S");
  g_assert_cmpstr(text_of(sound, 1, "order"), ==, "0 0 0 0");

  jw_tune_set_voicing(jw_part_own(&sound), 3, &JW_VOICINGS[0]);
  g_assert_cmpstr(text_of(sound, 3, "notes"), ==, ".:15 G3");
  g_assert_true(jw_voicing_of(sound->children->pdata[3]) == &JW_VOICINGS[0]);
  jw_sound_make_effect(jw_part_own(&sound));
  g_autoptr(Sound) plain = sound_of(">");
  g_assert_true(jw_sounds_are_alike(sound, plain));
}

static void test_an_edit_leaves_the_other_typed_tracks_as_they_were(void) {
  g_autoptr(Sound) sound = sound_of("><track steps='4' notes='c e g | - a . | c e g'/>"
                                    "<track wave='drums' steps='6' notes='(K H)x1'/>"
                                    "<track notes='C4 oops'/>");
  g_autoptr(JwSong) song = jw_song_read(sound);
  g_assert_cmpint(song->bar_steps, ==, 12);
  g_assert_cmpmem(song->channels[0].order, 3, "\1\2\1", 3);
  g_assert_cmpmem(song->channels[1].order, 3, "\1\1\1", 3);
  g_assert_nonnull(song->channels[2].fault);
  expect_note(song, 0, 13, (JwNote){8, 8, G4});
  jw_song_erase_note(song, 0, 17);
  jw_song_write(song, jw_part_own(&sound));
  g_assert_cmpstr(text_of(sound, 0, "notes"), ==, "C4 E4 G4 | - . .");
  g_assert_cmpstr(text_of(sound, 1, "notes"), ==, "(K H)x1");
  g_assert_cmpstr(text_of(sound, 2, "notes"), ==, "C4 oops");
  expect_heard_alike(sound, "><track steps='4' notes='C E G - . . C E G'/>"
                            "<track wave='drums' steps='6' notes='K H'/>");
}

/* Where each note starts and ends and what it is, as the core itself goes through a tune. */
static GArray *notes_played(Sound *sound, guint channel, int steps) {
  g_autoptr(Sound) track = jw_track_as_played(sound, sound->children->pdata[channel]);
  g_autofree char *text = jw_part_text(track, "notes");
  GArray *played = g_array_new(FALSE, TRUE, sizeof(JwNote));
  for (int step = 0; *text && step < steps;) {
    JwNotes notes = jw_notes_start((JwText){text, (uint32_t)strlen(text)},
                                   jw_part_word(track, "wave") == JW_WAVE_DRUMS);
    bool sounds = false;
    for (JwMark mark; step < steps && jw_notes_next(&notes, &mark);) {
      int length = MIN(mark.places * (int)jw_part_word(track, "steps"), steps - step);
      sounds = mark.kind == JW_MARK_NOTE || (sounds && mark.kind == JW_MARK_HOLD);
      if (mark.kind == JW_MARK_NOTE)
        g_array_append_vals(played, &(JwNote){step, 0, mark.note}, 1);
      if (sounds)
        g_array_index(played, JwNote, played->len - 1).length += length;
      step += length;
    }
  }
  return played;
}

static void expect_kept(Sound *typed) {
  g_autoptr(JwSong) song = jw_song_read(typed);
  g_autoptr(Sound) sound = jw_part_ref(typed);
  jw_song_write(song, jw_part_own(&sound));
  g_assert_true(jw_sounds_are_alike(sound, typed));
  jw_song_add_bar(song, song->bar_count - 1, false);
  jw_song_write(song, jw_part_own(&sound));
  for (guint i = 0; i < typed->children->len; i++) {
    g_assert_nonnull(text_of(sound, i, "order"));
    g_autoptr(GArray) before = notes_played(typed, i, song->length);
    g_autoptr(GArray) after = notes_played(sound, i, jw_song_steps(song));
    g_assert_cmpmem(after->data, after->len * sizeof(JwNote), before->data,
                    before->len * sizeof(JwNote));
  }
}

static void test_every_example_tune_opens_unchanged_and_keeps_its_notes_as_patterns(void) {
  g_autoptr(GDir) folder =
      g_dir_open(g_test_get_filename(G_TEST_DIST, "../projects", NULL), 0, NULL);
  int tunes = 0;
  for (const char *name; (name = g_dir_read_name(folder));) {
    if (!g_str_has_suffix(name, ".jumpwire"))
      continue;
    g_autofree char *path = g_strconcat("../projects/", name, NULL),
                    *text = contents_of(path, NULL);
    g_autoptr(JwProject) project = strstr(text, "<track") ? game_from(text) : NULL;
    for (guint i = 0; project && i < project->assets[JW_ASSET_SOUND]->len; i++) {
      Sound *sound = ((const JwAsset *)project->assets[JW_ASSET_SOUND]->pdata[i])->part;
      tunes += sound->children->len > 0;
      if (sound->children->len)
        expect_kept(sound);
    }
  }
  g_test_message("%d tunes", tunes);
  g_assert_cmpint(tunes, >=, 15);
}

static void edit_at_random(JwSong *song, GRand *random) {
  int channel = random_in(random, 0, 3), bar = random_in(random, 0, song->bar_count - 1);
  int step = random_in(random, -2, jw_song_steps(song) + 2);
  switch (random_in(random, 0, 11)) {
  case 0:
    jw_song_erase_note(song, channel, step);
    break;
  case 1:
    jw_song_set_pattern(song, channel, bar, random_in(random, -1, 9));
    break;
  case 2:
    jw_song_own_pattern(song, channel, bar, song->channels[channel].patterns[1]);
    break;
  case 3:
    jw_song_add_bar(song, bar, g_rand_boolean(random));
    break;
  case 4:
    jw_song_remove_bar(song, bar);
    break;
  case 5:
    jw_song_set_beats(song, random_in(random, 1, 8));
    break;
  case 6:
    jw_song_set_drums(song, channel, g_rand_boolean(random));
    break;
  default:
    jw_song_put_note(song, channel,
                     (JwNote){step, random_in(random, 0, 20), random_in(random, 0, 127)});
  }
}

static void test_whatever_is_drawn_is_what_the_core_reads(void) {
  g_autoptr(GRand) random = seeded_random();
  g_autoptr(Sound) sound = sound_of(">");
  jw_sound_make_tune(jw_part_own(&sound));
  for (int round = 0; round < 400; round++) {
    g_autoptr(JwSong) song = jw_song_read(sound);
    edit_at_random(song, random);
    jw_song_write(song, jw_part_own(&sound));
    for (int i = 0; i < song->channel_count; i++) {
      g_autoptr(GArray) played = notes_played(sound, (guint)i, jw_song_steps(song));
      int step = 0;
      JW_EACH (const JwNote, note, played) {
        g_assert_cmpint(jw_song_next_note(song, i, step).step, ==, note->step);
        int pitch = note->pitch + (song->channels[i].is_drums ? 0 : 69);
        expect_note(song, i, note->step, (JwNote){note->step, note->length, pitch});
        step = note->step + note->length;
      }
      g_assert_cmpint(jw_song_next_note(song, i, step).length, ==, 0);
    }
  }
}

static void test_an_order_with_a_mistake_is_named_and_silent(void) {
  static const char *const cases[][2] = {
      {"notes='C | D' order='1 3'", "*Track 1*silent. Its order names a pattern*"},
      {"notes='C | D' order='1 two'", "*Its order names a pattern*"},
      {"notes='C:17' order='1'", "*longer than a bar*"},
      {"notes='(C | D)x2' order='1'", "*bracket is still open*"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *text = g_strdup_printf(
        "<sound name='S'><track %s/></sound><room name='R' columns='1' rows='1'/>", cases[i][0]);
    g_autoptr(JwProject) project = game_of(text);
    g_autoptr(GArray) problems = jw_problems_new();
    g_autoptr(JwPack) pack = jw_pack_from_project(project, problems);
    g_assert_cmpuint(problems->len, ==, 1);
    expect_match(g_array_index(problems, JwProblem, 0).message, cases[i][1]);
    JwSoundBank bank = jw_sounds_bank(pack);
    g_assert_cmpint(sound_seconds(&bank, jw_value_of("S")), ==, 0);
  }
}

static void test_a_scale_keeps_notes_in_tune(void) {
  g_autoptr(Sound) sound = sound_of("key='a' scale='easy-minor'>"); /* A C D E G */
  g_assert_cmpint(jw_scale_step(sound, E4, 1), ==, G4);
  g_assert_cmpint(jw_scale_step(sound, C4, -1), ==, C4 - 3);
  g_assert_cmpint(jw_scale_nearest(sound, E4 + 1.4), ==, E4);
  g_assert_cmpint(jw_scale_nearest(sound, E4 + 1.6), ==, G4);
  g_assert_cmpint(jw_scale_nearest(sound, G4), ==, G4);
  g_assert_cmpint(jw_scale_nearest(sound, -500), ==, JW_LOWEST_PITCH);
  g_assert_cmpint(jw_scale_nearest(sound, 500), ==, JW_HIGHEST_PITCH - 2);
}

static void test_a_tune_is_heard_in_part_and_from_any_place(void) {
  g_autoptr(Sound) sound = sound_of("tempo='600'><track steps='16' fade='0' notes='A4 A5'/>"
                                    "<track wave='saw' steps='16' notes='C3 .'/>");
  g_autoptr(Sound) lead = jw_tune_excerpt(sound, 2, -1), bass = jw_tune_excerpt(sound, 1, 0);
  g_autoptr(Sound) note = jw_tune_one_note(sound, 1, (JwNote){0, 3, G4});
  expect_heard_alike(lead, "tempo='600'><track steps='16' fade='0' notes='A4 A5'/>");
  expect_heard_alike(bass, "tempo='600'><track wave='saw' notes='C3:16'/>");
  expect_heard_alike(note, "tempo='600'><track wave='saw' notes='G4:3'/>");
  guint bar = (guint)(16 * jw_tune_step_length(sound));
  g_autoptr(GArray) heard = listen_from(lead, bar, 2 * bar);
  g_assert_cmpfloat_with_epsilon(measure(heard, 0.05, 0.45).hertz, 880, 2);
  g_assert_cmpfloat_with_epsilon(measure(heard, 0.55, 0.95).hertz, 440, 2);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("sounds", a_new_tune_is_drawn_arranged_and_written_readably);
  ADD_TEST("sounds", patterns_play_in_their_order_as_they_do_in_a_game);
  ADD_TEST("sounds", an_edit_leaves_the_other_typed_tracks_as_they_were);
  ADD_TEST("sounds", every_example_tune_opens_unchanged_and_keeps_its_notes_as_patterns);
  ADD_TEST("sounds", whatever_is_drawn_is_what_the_core_reads);
  ADD_TEST("sounds", an_order_with_a_mistake_is_named_and_silent);
  ADD_TEST("sounds", a_scale_keeps_notes_in_tune);
  ADD_TEST("sounds", a_tune_is_heard_in_part_and_from_any_place);
  return g_test_run();
}
