#include "runtime/desktop/gamepads.h"

#include <SDL.h>

enum { MOST_GAMEPADS = 16, STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2 };

typedef struct {
  SDL_GameController *device; /* NULL for a free place. */
  SDL_JoystickID id;
  uint32_t buttons; /* 1 << SDL_GameControllerButton. */
  int stick_x, stick_y;
} Gamepad;

struct JwGamepads {
  Gamepad pads[MOST_GAMEPADS];
};

JwGamepads *jw_gamepads_open(void) {
  /* Whether the game has the focus is the shell's business; beside GTK, SDL cannot tell. */
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (!SDL_WasInit(SDL_INIT_EVENTS))
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
    return NULL;
  return SDL_calloc(1, sizeof(JwGamepads));
}

static Gamepad *find_pad(JwGamepads *gamepads, SDL_JoystickID id) {
  for (int i = 0; i < MOST_GAMEPADS; i++)
    if (gamepads->pads[i].device && gamepads->pads[i].id == id)
      return &gamepads->pads[i];
  return NULL;
}

static void plug_in(JwGamepads *gamepads, int device_index) {
  SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  for (int i = 0; i < MOST_GAMEPADS && !find_pad(gamepads, id); i++)
    if (!gamepads->pads[i].device)
      gamepads->pads[i] = (Gamepad){.device = SDL_GameControllerOpen(device_index), .id = id};
}

static void apply_event(JwGamepads *gamepads, const SDL_Event *event) {
  if (event->type == SDL_CONTROLLERDEVICEADDED) {
    plug_in(gamepads, event->cdevice.which);
    return;
  }
  /* Every gamepad event starts with the same fields. */
  Gamepad *pad = find_pad(gamepads, event->cdevice.which);
  if (!pad)
    return;
  if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
    SDL_GameControllerClose(pad->device);
    *pad = (Gamepad){0};
  } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
    pad->buttons |= 1U << event->cbutton.button;
  } else if (event->type == SDL_CONTROLLERBUTTONUP) {
    pad->buttons &= ~(1U << event->cbutton.button);
  } else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
    pad->stick_x = event->caxis.value;
  } else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
    pad->stick_y = event->caxis.value;
  }
}

static bool holds(const Gamepad *pad, JwButton button) {
  static const uint32_t pad_buttons[JW_BUTTON_COUNT] = {
      [JW_BUTTON_LEFT] = 1U << SDL_CONTROLLER_BUTTON_DPAD_LEFT,
      [JW_BUTTON_RIGHT] = 1U << SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
      [JW_BUTTON_UP] = 1U << SDL_CONTROLLER_BUTTON_DPAD_UP,
      [JW_BUTTON_DOWN] = 1U << SDL_CONTROLLER_BUTTON_DPAD_DOWN,
      [JW_BUTTON_JUMP] = 1U << SDL_CONTROLLER_BUTTON_A | 1U << SDL_CONTROLLER_BUTTON_B,
  };
  const int lean[JW_BUTTON_COUNT] = {
      [JW_BUTTON_LEFT] = -pad->stick_x,
      [JW_BUTTON_RIGHT] = pad->stick_x,
      [JW_BUTTON_UP] = -pad->stick_y,
      [JW_BUTTON_DOWN] = pad->stick_y,
  };
  return pad->buttons & pad_buttons[button] || lean[button] > STICK_THRESHOLD;
}

static void report(const JwGamepads *gamepads, JwController *controller) {
  for (JwButton button = 0; button < JW_BUTTON_COUNT; button++) {
    bool held = false;
    for (int i = 0; i < MOST_GAMEPADS; i++)
      held |= holds(&gamepads->pads[i], button);
    jw_controller_set(controller, button, JW_SOURCE_GAMEPADS, held);
  }
}

void jw_gamepads_poll(JwGamepads *gamepads, JwController *controller) {
  if (!gamepads)
    return;
  SDL_PumpEvents();
  SDL_Event event;
  while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_CONTROLLERAXISMOTION,
                        SDL_CONTROLLERDEVICEREMOVED) > 0) {
    apply_event(gamepads, &event);
    report(gamepads, controller);
  }
  /* Beside GTK nothing else empties SDL's queue of the raw events behind these. */
  SDL_FlushEvents(SDL_JOYAXISMOTION, SDL_CONTROLLERAXISMOTION - 1);
  SDL_FlushEvents(SDL_CONTROLLERDEVICEREMAPPED, SDL_FINGERDOWN - 1);
  report(gamepads, controller);
}

int jw_gamepads_count(const JwGamepads *gamepads) {
  int count = 0;
  for (int i = 0; gamepads && i < MOST_GAMEPADS; i++)
    count += gamepads->pads[i].device != NULL;
  return count;
}

void jw_gamepads_close(JwGamepads *gamepads) {
  if (!gamepads)
    return;
  for (int i = 0; i < MOST_GAMEPADS; i++)
    if (gamepads->pads[i].device)
      SDL_GameControllerClose(gamepads->pads[i].device);
  SDL_free(gamepads);
  SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}
