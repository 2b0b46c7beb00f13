#include "runtime/desktop/play.h"

#include <SDL.h>

#include "runtime/desktop/gamepads.h"
#include "runtime/desktop/window.h"
#include "runtime/shell/pacer.h"

/* Scancodes are places on the keyboard, so WASD is the same four keys on every layout. */
static const struct {
  SDL_Scancode scancode;
  JwButton button;
  JwSource source;
} KEYS[] = {
    {SDL_SCANCODE_LEFT, JW_BUTTON_LEFT, JW_SOURCE_MAIN_KEY},
    {SDL_SCANCODE_RIGHT, JW_BUTTON_RIGHT, JW_SOURCE_MAIN_KEY},
    {SDL_SCANCODE_UP, JW_BUTTON_UP, JW_SOURCE_MAIN_KEY},
    {SDL_SCANCODE_DOWN, JW_BUTTON_DOWN, JW_SOURCE_MAIN_KEY},
    {SDL_SCANCODE_SPACE, JW_BUTTON_JUMP, JW_SOURCE_MAIN_KEY},
    {SDL_SCANCODE_A, JW_BUTTON_LEFT, JW_SOURCE_LETTER_KEY},
    {SDL_SCANCODE_D, JW_BUTTON_RIGHT, JW_SOURCE_LETTER_KEY},
    {SDL_SCANCODE_W, JW_BUTTON_UP, JW_SOURCE_LETTER_KEY},
    {SDL_SCANCODE_S, JW_BUTTON_DOWN, JW_SOURCE_LETTER_KEY},
};

typedef struct {
  JwGameWindow window;
  JwController controller;
  bool unfocused, needs_drawing, closed;
} Session;

static void print_controls(void) {
  static const SDL_Scancode letters[] = {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S,
                                         SDL_SCANCODE_D};
  fputs("Move with the arrow keys or", stderr);
  for (size_t i = 0; i < SDL_arraysize(letters); i++)
    fprintf(stderr, " %s", SDL_GetKeyName(SDL_GetKeyFromScancode(letters[i])));
  fputs(", and jump with Space. F11 is full screen.\n", stderr);
}

static void handle_key(Session *session, const SDL_KeyboardEvent *key) {
  bool down = key->state == SDL_PRESSED;
  for (size_t i = 0; i < SDL_arraysize(KEYS); i++)
    if (KEYS[i].scancode == key->keysym.scancode)
      jw_controller_set(&session->controller, KEYS[i].button, KEYS[i].source, down);
  if (!down || key->repeat)
    return;
  SDL_Keycode symbol = key->keysym.sym;
  if (symbol == SDLK_F11 || (symbol == SDLK_RETURN && key->keysym.mod & KMOD_ALT))
    jw_game_window_set_full_screen(&session->window, !session->window.full_screen);
  else if (symbol == SDLK_ESCAPE)
    jw_game_window_set_full_screen(&session->window, false);
  else if (symbol == SDLK_q && key->keysym.mod & KMOD_CTRL)
    session->closed = true;
}

static void handle_event(Session *session, const SDL_Event *event) {
  if (event->type == SDL_QUIT) {
    session->closed = true;
  } else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
    handle_key(session, &event->key);
  } else if (event->type == SDL_WINDOWEVENT) {
    session->needs_drawing = true;
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
      session->unfocused = true;
      jw_controller_release_all(&session->controller);
    } else if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
      session->unfocused = false;
    }
  }
}

static void read_input(Session *session, JwGamepads *gamepads) {
  SDL_PumpEvents();
  jw_gamepads_poll(gamepads, &session->controller);
  SDL_Event event;
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
    handle_event(session, &event);
  if (session->unfocused) /* Gamepads are heard even then. */
    jw_controller_release_all(&session->controller);
}

static int64_t microseconds(void) {
  uint64_t ticks = SDL_GetPerformanceCounter(), rate = SDL_GetPerformanceFrequency();
  return (int64_t)(ticks / rate * 1000000 + ticks % rate * 1000000 / rate);
}

static void run(Session *session, JwGame *game, JwScript *recording) {
  JwGamepads *gamepads = jw_gamepads_open();
  JwPacer pacer = jw_pacer_start(game->pack->fps, microseconds());
  while (!session->closed) {
    read_input(session, gamepads);
    for (uint32_t due = jw_pacer_frames_due(&pacer, microseconds()); due > 0; due--) {
      jw_game_step(game, jw_controller_sample(&session->controller));
      if (recording && !jw_script_record(recording, game->state.frame, game->state.input.held)) {
        fputs("The recording stops here, as there is no more memory for it.\n", stderr);
        recording = NULL;
      }
      session->needs_drawing = true;
    }
    if (session->needs_drawing)
      jw_game_window_draw(&session->window, game);
    else
      SDL_Delay(1);
    session->needs_drawing = false;
  }
  jw_gamepads_close(gamepads);
}

bool jw_play(JwGame *game, const uint8_t *icon, JwScript *recording) {
  Session session = {.needs_drawing = true};
  bool opened = jw_game_window_open(&session.window, game->pack);
  if (opened) {
    if (icon)
      jw_game_window_set_icon(&session.window, icon);
    print_controls();
    run(&session, game, recording);
  } else {
    fprintf(stderr, "Could not open a window (%s). Start the game from a desktop.\n",
            SDL_GetError());
  }
  jw_game_window_close(&session.window);
  SDL_Quit();
  return opened;
}
