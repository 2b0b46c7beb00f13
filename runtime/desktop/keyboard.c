#include "runtime/desktop/keyboard.h"

#include <stdio.h>

#include "runtime/core/input/bindings.h"
#include "runtime/shell/language.h"

#define SCANCODE(id, name, label, code, usb, ...) usb,
static const uint8_t SCANCODES[JW_KEY_COUNT] = {0, JW_KEYS(SCANCODE)};

JwKey jw_keyboard_key(SDL_Scancode scancode) {
  for (JwKey key = 1; scancode != SDL_SCANCODE_UNKNOWN && key < JW_KEY_COUNT; key++)
    if (SCANCODES[key] == scancode)
      return key;
  return JW_NO_KEY;
}

void jw_keyboard_read_labels(JwController *controller) {
  for (JwKey key = 1; jw_key_varies(key); key++)
    jw_controller_label(controller, key, SDL_GetKeyName(SDL_GetKeyFromScancode(SCANCODES[key])));
}

static const JwButton STEERING[] = {JW_BUTTON_UP, JW_BUTTON_LEFT, JW_BUTTON_DOWN, JW_BUTTON_RIGHT};

static void print_steering(const JwGame *game, uint32_t player) {
  static const JwKey ARROWS[] = {JW_KEY_UP, JW_KEY_LEFT, JW_KEY_DOWN, JW_KEY_RIGHT};
  for (int place = 0; place < JW_MOST_BOUND; place++) {
    JwKey keys[SDL_arraysize(STEERING)];
    for (size_t i = 0; i < SDL_arraysize(STEERING); i++)
      keys[i] = jw_bound(game, JW_KEYBOARD, player, STEERING[i], place);
    if (!(keys[0] | keys[1] | keys[2] | keys[3])) {
      fputs(place ? "" : jw_translate(" a gamepad"), stderr);
      return;
    }
    fputs(place ? jw_translate(" or") : "", stderr);
    if (SDL_memcmp(keys, ARROWS, sizeof keys) == 0)
      fputs(jw_translate(" the arrow keys"), stderr);
    else
      for (size_t i = 0; i < SDL_arraysize(keys); i++)
        fprintf(stderr, "%s%s", keys[i] ? " " : "", jw_key_label(game, keys[i]));
  }
}

static void print_actions(const JwGame *game, uint32_t player) {
  JwJumpUse use = game->pack->jump_use;
  const char *jump = use == JW_JUMP_CONFIRMS ? jw_translate("confirm") : jw_translate("jump");
  int first = JW_BUTTON_JUMP + (use == JW_JUMP_DOES_NOTHING), last = JW_BUTTON_JUMP;
  for (int action = first; action < jw_action_count(game); action++)
    if (jw_bound(game, JW_KEYBOARD, player, action, 0))
      last = action;
  for (int action = first; action <= last; action++)
    for (int place = 0; jw_bound(game, JW_KEYBOARD, player, action, place); place++) {
      if (!place)
        fprintf(stderr, action == last ? jw_translate(", and %s with") : jw_translate(", %s with"),
                action == JW_BUTTON_JUMP ? jump : jw_action_name(game, action).bytes);
      fprintf(stderr, "%s %s", place ? jw_translate(" or") : "",
              jw_key_label(game, jw_bound(game, JW_KEYBOARD, player, action, place)));
    }
}

void jw_keyboard_print_controls(const JwGame *game) {
  for (uint32_t player = 0; player < jw_player_count(game); player++) {
    if (jw_player_count(game) > 1)
      fprintf(stderr, jw_translate("Player %u: "), (unsigned)player + 1);
    /* Translators: with the pieces near it, "Move with the arrow keys, and jump with Space." */
    fputs(jw_translate("Move with"), stderr);
    print_steering(game, player);
    print_actions(game, player);
    fputs(jw_player_count(game) > 1 ? ".\n" : ". ", stderr);
  }
  fputs(jw_translate("F11 is full screen.\n"), stderr);
}
