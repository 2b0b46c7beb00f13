/* An input script is played, and a recording of that must read back as the same input. */
#include "runtime/shell/script.h"

#include "tests/fuzz/fuzz.h"

enum { FRAMES = 6 };

static void gather(Stock *stock) {
  stock_add_files(stock, "cases", "*.input");
  stock_add_text(stock,
                 "\uFEFF1 – 3, LEFT\u3000a # both\r\n2 p2:jump p4: \"let \"\"go\"\"\"\r3 “猫”");
  stock_add_text(stock, "1-2 key:a key:left-shift key:space\n2-2000000000 pad:a pad4:stick-left\n");
  stock_add_text(stock, "1 mouse:3,4\n1-4 mouse:left mouse:middle\n3 mouse: 65535 0 mouse:right\n");
}

static bool parse(JwScript *script, const JwGame *game, const char *text, gsize size) {
  static FILE *errors;
  errors = errors ? errors : tmpfile();
  rewind(errors);
  bool is_sound = jw_script_parse(script, game, text, size, "script", errors);
  g_assert_cmpint(is_sound, ==, ftell(errors) == 0);
  return is_sound;
}

static void play(JwScript *script, JwGame *game) {
  JwScript recording = {0}, replay = {0};
  JwSample given[FRAMES];
  for (int i = 0; i < FRAMES; i++) {
    jw_script_step(script, game);
    g_assert_true(jw_script_record(&recording, game));
    given[i] = game->state.input.given;
  }
  draw_and_mix(game);
  g_autofree char *text = jw_script_text(&recording, game);
  if (!parse(&replay, game, text, strlen(text)))
    g_error("The recording is refused:\n%s", text);
  for (uint32_t i = 0; i < FRAMES; i++)
    g_assert_cmpmem(jw_script_play(&replay, i + 1), sizeof *given, &given[i], sizeof *given);
  jw_script_play(script, JW_MAX_FRAME);
  jw_script_clear(&recording);
  jw_script_clear(&replay);
}

static bool try_bytes(const guint8 *bytes, gsize size) {
  JwGame *game = start_game(world_pack(), NULL);
  JwScript script = {0};
  bool is_sound = parse(&script, game, (const char *)bytes, size);
  if (is_sound)
    play(&script, game);
  jw_script_clear(&script);
  jw_game_free(game);
  return is_sound;
}

const Harness SCRIPT_HARNESS = {"script", gather, mutate_text, try_bytes, 1500};
