/* The game's window and its event loop, on SDL's driver that needs no display. */
#include "runtime/desktop/window.h"
#include "runtime/desktop/play.h"
#include "tests/support/stage.h"

static void use_no_display(void) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
}

/* The game is 64x48 and blue, with a red box of 12x16 at (1, 2). */
static void expect_scaled(JwGameWindow *window, const JwGame *game, int width, int height,
                          int scale) {
  SDL_SetWindowSize(window->window, width, height);
  jw_game_window_draw(window, game);
  g_autofree JwColour *pixels = g_new0(JwColour, width * height);
  g_assert_cmpint(
      SDL_RenderReadPixels(window->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels, width * 4), ==,
      0);
  SDL_Rect screen = {(width - 64 * scale) / 2, (height - 48 * scale) / 2, 64 * scale, 48 * scale};
  SDL_Rect box = {screen.x + scale, screen.y + 2 * scale, 12 * scale, 16 * scale};
  for (int inside = 0; inside < scale; inside++) {
    SDL_Point pixel = jw_game_window_pixel_at(window, box.x + inside, box.y + inside);
    g_assert_true(pixel.x == 1 && pixel.y == 2);
  }
  for (int i = 0; i < width * height; i++) {
    SDL_Point point = {i % width, i / width};
    JwColour inside = SDL_PointInRect(&point, &box) ? 0xFF0000 : 0x0000FF;
    g_assert_cmphex(pixels[i] & 0xFFFFFF, ==, SDL_PointInRect(&point, &screen) ? inside : 0);
  }
}

static void test_scales_by_whole_numbers_with_crisp_pixels(void) {
  use_no_display();
  g_autoptr(Stage) stage = stage_play(".", 1, 2, "");
  stage->pack.background = 0xFF0000FF;
  stage->types[0].look.colour = 0xFFFF0000;
  JwGameWindow window;
  g_assert_true(jw_game_window_open(&window, &stage->pack));
  g_assert_cmpstr(SDL_GetWindowTitle(window.window), ==, "Stage");
  expect_scaled(&window, stage->game, 64, 48, 1);
  expect_scaled(&window, stage->game, 192, 144, 3);
  expect_scaled(&window, stage->game, 191, 300, 2);
  expect_scaled(&window, stage->game, 400, 143, 2);
  jw_game_window_close(&window);
  SDL_Quit();
}

/* A player who makes each move once the game has shown the effect of the one before. However slow
 * the computer, the game then sees the same series of changes. */
typedef struct {
  JwButtons after;
  SDL_Event event;
} Cue;

static const Cue *next_cue;
static JwButtons last_seen;
static GString *changes_seen;

static void watch_frame(const JwCallContext *context) {
  JwButtons held = context->game->state.input.held;
  if (held != last_seen)
    g_string_append_printf(changes_seen, "%u ", held);
  last_seen = held;
  g_assert_cmpuint(context->game->state.frame, <, 20000);
  for (; next_cue->event.type && next_cue->after == held; next_cue++) {
    SDL_Event event = next_cue->event;
    SDL_PushEvent(&event);
  }
}

static void expect_changes(const Cue *cues, const char *changes) {
  use_no_display();
  g_autoptr(Stage) stage = stage_new(".");
  uint32_t type =
      stage_add_type(stage, "Player", sketch("1 always; 2 move-object x=0; 1.next>2.run"));
  stage_place(stage, "player", type, 0, 0);
  JwCall spy = {"spy", watch_frame, 2, 0};
  stage->types[type].program.calls = &spy;
  stage->pack.fps = 1000;
  stage_start(stage);
  g_autoptr(GString) seen = changes_seen = g_string_new(NULL);
  next_cue = cues;
  last_seen = 0;
  JwScript recording = {0};
  g_assert_true(jw_play(stage->game, NULL, &recording));
  g_assert_cmpstr(seen->str, ==, changes);

  g_string_truncate(seen, 0);
  for (uint32_t frame = 1, before = 0; frame <= stage->game->state.frame; frame++) {
    JwButtons held = jw_sample_group(jw_script_play(&recording, frame), JW_FIRST_ACTION_SWITCH);
    if (held != before)
      g_string_append_printf(seen, "%u ", held);
    before = held;
  }
  g_assert_cmpstr(seen->str, ==, changes);
  jw_script_clear(&recording);
}

static SDL_Event key(SDL_Scancode place, SDL_Keycode label, bool down) {
  return (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                             .keysym = {place, label}}};
}

static SDL_Event window_event(SDL_WindowEventID what) {
  return (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = what}};
}

static void test_letter_keys_go_by_place_as_on_azerty(void) {
  const Cue cues[] = {{0, key(SDL_SCANCODE_Q, SDLK_a, true)},
                      {0, key(SDL_SCANCODE_W, SDLK_z, true)},
                      {UP, key(SDL_SCANCODE_A, SDLK_q, true)},
                      {UP | LEFT, key(SDL_SCANCODE_S, SDLK_s, true)},
                      {UP | LEFT | DOWN, key(SDL_SCANCODE_D, SDLK_d, true)},
                      {UP | LEFT | DOWN | RIGHT, {SDL_QUIT}},
                      {0}};
  expect_changes(cues, "4 5 13 15 ");
}

static void test_losing_focus_releases_the_keys(void) {
  const Cue cues[] = {{0, key(SDL_SCANCODE_RIGHT, SDLK_RIGHT, true)},
                      {RIGHT, window_event(SDL_WINDOWEVENT_FOCUS_LOST)},
                      {0, window_event(SDL_WINDOWEVENT_FOCUS_GAINED)},
                      {0, key(SDL_SCANCODE_LEFT, SDLK_LEFT, true)},
                      {LEFT, {SDL_QUIT}},
                      {0}};
  expect_changes(cues, "2 0 1 ");
}

static void test_focus_that_is_lost_and_back_between_frames_still_releases(void) {
  const Cue cues[] = {{0, key(SDL_SCANCODE_RIGHT, SDLK_RIGHT, true)},
                      {RIGHT, window_event(SDL_WINDOWEVENT_FOCUS_LOST)},
                      {RIGHT, window_event(SDL_WINDOWEVENT_FOCUS_GAINED)},
                      {0, {SDL_QUIT}},
                      {0}};
  expect_changes(cues, "2 0 ");
}

static void test_a_tap_between_frames_is_one_press_and_one_release(void) {
  const Cue cues[] = {{0, key(SDL_SCANCODE_SPACE, SDLK_SPACE, true)},
                      {0, key(SDL_SCANCODE_SPACE, SDLK_SPACE, false)},
                      {JUMP, key(SDL_SCANCODE_F1, SDLK_F1, true)},
                      {0, {SDL_QUIT}},
                      {0}};
  expect_changes(cues, "16 0 ");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD_TEST("window", scales_by_whole_numbers_with_crisp_pixels);
  ADD_TEST("window", letter_keys_go_by_place_as_on_azerty);
  ADD_TEST("window", losing_focus_releases_the_keys);
  ADD_TEST("window", focus_that_is_lost_and_back_between_frames_still_releases);
  ADD_TEST("window", a_tap_between_frames_is_one_press_and_one_release);
  return g_test_run();
}
