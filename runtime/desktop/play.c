#include "runtime/desktop/play.h"

#include <SDL.h>

#include "runtime/core/input/input.h"
#include "runtime/desktop/gamepads.h"
#include "runtime/desktop/keyboard.h"
#include "runtime/desktop/speaker.h"
#include "runtime/desktop/window.h"
#include "runtime/shell/language.h"
#include "runtime/shell/pacer.h"

typedef struct {
  JwGame *game;
  JwGameWindow window;
  JwController controller;
  bool unfocused, needs_drawing, closed;
} Session;

/* Gives whether the press is the window's alone. Escape is the game's as well. */
static bool run_shortcut(Session *session, const SDL_KeyboardEvent *event) {
  SDL_Keycode symbol = event->keysym.sym;
  bool with_ctrl = event->keysym.mod & KMOD_CTRL, with_alt = event->keysym.mod & KMOD_ALT;
  if (symbol != SDLK_F11 && jw_key_owner(session->game, jw_keyboard_key(event->keysym.scancode),
                                         with_ctrl, with_alt) == JW_KEY_IS_THE_GAMES)
    return false;
  if (symbol == SDLK_F11 || (symbol == SDLK_RETURN && with_alt)) {
    if (!event->repeat)
      jw_game_window_set_full_screen(&session->window, !session->window.full_screen);
    return true;
  }
  if (symbol == SDLK_ESCAPE && !event->repeat)
    jw_game_window_set_full_screen(&session->window, false);
  session->closed |= symbol == SDLK_q && with_ctrl;
  return session->closed;
}

static void point_at(Session *session, int x, int y) {
  SDL_Point pixel = jw_game_window_pixel_at(&session->window, x, y);
  jw_controller_point(&session->controller, pixel.x, pixel.y);
}

static void handle_input(Session *session, const SDL_Event *event) {
  JwController *controller = &session->controller;
  if (event->type == SDL_KEYUP ||
      (event->type == SDL_KEYDOWN && !run_shortcut(session, &event->key))) {
    jw_controller_set(controller, jw_keyboard_key(event->key.keysym.scancode),
                      event->type == SDL_KEYDOWN);
  } else if (event->type == SDL_KEYMAPCHANGED) {
    jw_keyboard_read_labels(controller);
  } else if (event->type == SDL_MOUSEMOTION) {
    point_at(session, event->motion.x, event->motion.y);
  } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
    point_at(session, event->button.x, event->button.y);
    if (event->button.button <= SDL_BUTTON_RIGHT)
      jw_controller_set(controller, JW_KEY_MOUSE_LEFT + event->button.button - SDL_BUTTON_LEFT,
                        event->type == SDL_MOUSEBUTTONDOWN);
  } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y) {
    jw_controller_turn_wheel(controller, event->wheel.y > 0);
  }
}

static void handle_event(Session *session, const SDL_Event *event) {
  if (event->type == SDL_QUIT) {
    session->closed = true;
  } else if (event->type == SDL_WINDOWEVENT) {
    session->needs_drawing = true;
    if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
      session->unfocused = true;
      jw_controller_release_all(&session->controller);
    } else if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
      session->unfocused = false;
    }
  } else {
    handle_input(session, event);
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
  JwSpeaker *speaker = jw_speaker_new(jw_sounds_bank(game->pack));
  jw_speaker_follow(speaker, game); /* This opens the device, which is not time to make up. */
  JwPacer pacer = jw_pacer_start(game->pack->fps, microseconds());
  while (!session->closed && !game->state.has_quit) {
    read_input(session, gamepads);
    uint32_t due = jw_pacer_frames_due(&pacer, microseconds());
    for (uint32_t i = 0; i < due && !game->state.has_quit; i++) {
      jw_controller_step(&session->controller, game);
      if (recording && !jw_script_record(recording, game)) {
        fputs(jw_translate("The recording stops here, as there is no more memory for it.\n"),
              stderr);
        recording = NULL;
      }
    }
    if (due)
      jw_speaker_follow(speaker, game);
    if (due || session->needs_drawing)
      jw_game_window_draw(&session->window, game);
    else
      SDL_Delay(1);
    session->needs_drawing = false;
  }
  jw_speaker_free(speaker);
  jw_gamepads_close(gamepads);
}

bool jw_play(JwGame *game, const uint8_t *icon, JwScript *recording) {
  Session session = {game, .needs_drawing = true};
  bool opened = jw_game_window_open(&session.window, game->pack);
  if (opened) {
    if (icon)
      jw_game_window_set_icon(&session.window, icon);
    session.window.needs_pointer = jw_input_uses_mouse(game);
    jw_keyboard_read_labels(&session.controller);
    jw_controller_lend_labels(&session.controller, game);
    jw_keyboard_print_controls(game);
    run(&session, game, recording);
    game->key_labels = NULL;
  } else {
    fprintf(stderr, jw_translate("Could not open a window (%s). Start the game from a desktop.\n"),
            SDL_GetError());
  }
  jw_game_window_close(&session.window);
  SDL_Quit();
  return opened;
}
