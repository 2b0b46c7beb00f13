/* What is done with whatever a reader accepts. */
#include "editor/play-throughs/verdict.h"
#include "editor/project/reader.h"
#include "editor/project/writer.h"
#include "runtime/core/render.h"
#include "runtime/core/saves/saves.h"
#include "runtime/core/sound/mixer.h"
#include "runtime/core/sound/sounds.h"
#include "runtime/shell/warning.h"
#include "tests/fuzz/fuzz.h"

/* More is as sound, but would take all of a run's time. The tests of the limits go further. */
enum { FRAMES = 8, MUCH_WORK = 1000000, MOST_PIXELS = 320 * 240, MOST_REPLAYED = 20, SAMPLES = 64 };

void check_message(const char *message) {
  g_assert_true(message && *message && g_utf8_validate(message, -1, NULL));
}

static void word_warning(const JwWarning *warning, void *unused) {
  g_assert_cmpuint(strlen(jw_warning_text(warning).text), >, 0);
}

JwGame *start_game(const JwPack *pack, const struct JwStorage *storage) {
  JwGame *game = jw_game_new(pack, (JwListener){word_warning, NULL, word_warning, storage});
  g_assert_nonnull(game);
  return game;
}

void run_frames(JwGame *game, int count) {
  static const JwButtons HELD[] = {RIGHT, RIGHT | JUMP, 0, DOWN, JUMP, LEFT | UP, JUMP};
  for (; count && game->steps < MUCH_WORK; count--)
    jw_game_step(game, HELD[game->state.frame % G_N_ELEMENTS(HELD)]);
}

/* stb_vorbis is not the project's, and is known not to be proof against crafted files. */
static void *decline_ogg(JwBlob file) {
  return NULL;
}

void draw_and_mix(JwGame *game) {
  const JwPack *pack = game->pack;
  if (pack->width * pack->height <= MOST_PIXELS) {
    g_autofree JwColour *pixels = g_new(JwColour, pack->width * pack->height);
    uint64_t hash = jw_state_hash(&game->state);
    jw_render_game(game, &(JwSurface){pack->width, pack->height, pixels});
    g_assert_cmpuint(jw_state_hash(&game->state), ==, hash);
  }
  JW_EACH_CHILD (JwPackPart, sound, &pack->settings->part, JW_PART_SOUND)
    jw_sounds_play(game, sound->name);
  JwMixer *mixer = jw_mixer_new(jw_sounds_bank(pack), (JwDecoder){decline_ogg});
  JwStereo samples[SAMPLES];
  for (int later = 0; later < 2; later++) {
    jw_mixer_follow(mixer, &game->state.sound, game->state.frame + 3 * later);
    jw_mixer_mix(mixer, samples, SAMPLES);
    jw_mixer_hush(mixer);
  }
  jw_mixer_free(mixer);
}

static void rewind_to_here(JwGame *game) {
  JwState copy = {0};
  g_assert_true(jw_state_copy(&copy, &game->state));
  g_assert_cmpuint(jw_state_hash(&copy), ==, jw_state_hash(&game->state));
  g_assert_true(jw_state_copy(&game->state, &copy));
  jw_state_clear(&copy);
}

bool try_pack(const JwPack *pack) {
  JwGame *game = start_game(pack, NULL);
  run_frames(game, FRAMES);
  draw_and_mix(game);
  rewind_to_here(game);
  bool would_save = !game->state.saves.must_load;
  if (would_save && jw_saves_save(game, 0) == JW_SAVED)
    g_assert_cmpint(jw_saves_load(game, 0), ==, JW_SAVE_IS_SOUND);
  run_frames(game, 2);
  bool is_light = game->steps < MUCH_WORK;
  jw_game_free(game);
  return is_light;
}

static void ignore_frame(void *unused, const JwGame *game) {}

static void ignore_flow(void *unused, const JwObject *self, JwNumber *const *banks, uint32_t at,
                        bool resumes) {}

static void ignore_step(void *unused, uint32_t from, JwWent how, uint32_t to) {}

/* An observed game is run by other code, which must agree on whatever the compiler emits. */
static void compare_with_observed(const JwPack *pack) {
  static const JwObserver IDLE = {ignore_frame, ignore_frame, ignore_flow, ignore_step};
  JwGame *plain = start_game(pack, NULL);
  JwGame *observed = jw_game_new(pack, (JwListener){.observer = &IDLE});
  run_frames(plain, FRAMES / 2);
  run_frames(observed, FRAMES / 2);
  g_assert_cmpuint(jw_state_hash(&observed->state), ==, jw_state_hash(&plain->state));
  g_assert_cmpuint(observed->steps, ==, plain->steps);
  jw_game_free(plain);
  jw_game_free(observed);
}

JwPack *checked_pack(const JwProject *project) {
  g_autoptr(GArray) problems = jw_problems_new();
  g_autoptr(GBytes) bytes = jw_pack_write(project, problems);
  JW_EACH (const JwProblem, problem, problems)
    check_message(problem->message);
  g_assert_cmpint(!bytes, ==, jw_problems_count(problems, JW_ERROR) > 0);
  JwPack *pack = bytes ? jw_pack_from_bytes(bytes, problems) : NULL;
  if (bytes && !pack)
    g_error("The loader refuses what the packer wrote");
  return pack;
}

void try_saving(const JwProject *project) {
  g_autoptr(GBytes) saved = jw_write_game(project);
  g_auto(JwReading) reading = jw_read_game(saved);
  JW_EACH (const JwProblem, problem, reading.problems)
    if (problem->severity == JW_BROKEN)
      g_error("What was saved does not open. Line %d: %s", problem->place.line, problem->message);
  g_autoptr(GBytes) again = jw_write_game(reading.project);
  if (g_bytes_equal(saved, again))
    return;
  g_autofree char *first = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
  g_autofree char *second = g_strndup(g_bytes_get_data(again, NULL), g_bytes_get_size(again));
  size_t line = 0;
  for (size_t at = 0; first[at] && first[at] == second[at]; at++)
    line = first[at] == '\n' ? at : line;
  g_error("Saving twice changes%.300s\ninto%.300s", first + line, second + line);
}

bool try_project(const JwProject *project) {
  try_saving(project);
  g_autoptr(JwPack) pack = checked_pack(project);
  if (pack && try_pack(pack)) {
    compare_with_observed(pack);
    JW_EACH_POINTER (const JwPlayThrough, play_through, project->play_throughs)
      if (play_through->frames <= MOST_REPLAYED)
        jw_verdict_free(jw_verdict_new(play_through, pack, true, NULL));
  }
  return pack != NULL;
}
