#include "runtime/desktop/gamepads.h"

#include <SDL.h>

enum { MOST_GAMEPADS = 16, STICK_THRESHOLD = SDL_JOYSTICK_AXIS_MAX / 2 };

typedef struct {
  SDL_GameController *device; /* NULL for a free place. */
  SDL_JoystickID id;
  uint32_t buttons; /* 1 << SDL_GameControllerButton. */
  int axes[SDL_CONTROLLER_AXIS_MAX];
} Gamepad;

struct JwGamepads {
  Gamepad pads[MOST_GAMEPADS];
};

JwGamepads *jw_gamepads_open(void) {
  /* Whether the game has the focus is the shell's business; beside GTK, SDL cannot tell. */
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (!SDL_WasInit(SDL_INIT_EVENTS))
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  /* A browser knows the face buttons by their places, and so must every other shell. */
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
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
  } else if (event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
    pad->axes[event->caxis.axis] = event->caxis.value;
  }
}

static uint32_t held_on(const Gamepad *pad) {
  static const uint8_t BUTTONS[][2] = {
      {SDL_CONTROLLER_BUTTON_A, JW_PAD_A},
      {SDL_CONTROLLER_BUTTON_B, JW_PAD_B},
      {SDL_CONTROLLER_BUTTON_X, JW_PAD_X},
      {SDL_CONTROLLER_BUTTON_Y, JW_PAD_Y},
      {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, JW_PAD_LEFT_SHOULDER},
      {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, JW_PAD_RIGHT_SHOULDER},
      {SDL_CONTROLLER_BUTTON_BACK, JW_PAD_BACK},
      {SDL_CONTROLLER_BUTTON_START, JW_PAD_START},
      {SDL_CONTROLLER_BUTTON_LEFTSTICK, JW_PAD_STICK_CLICK},
      {SDL_CONTROLLER_BUTTON_RIGHTSTICK, JW_PAD_RIGHT_STICK_CLICK},
      {SDL_CONTROLLER_BUTTON_DPAD_UP, JW_PAD_UP},
      {SDL_CONTROLLER_BUTTON_DPAD_DOWN, JW_PAD_DOWN},
      {SDL_CONTROLLER_BUTTON_DPAD_LEFT, JW_PAD_LEFT},
      {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, JW_PAD_RIGHT},
  };
  /* What each axis presses below its middle, and above it. */
  static const uint8_t AXES[SDL_CONTROLLER_AXIS_MAX][2] = {
      [SDL_CONTROLLER_AXIS_LEFTX] = {JW_PAD_STICK_LEFT, JW_PAD_STICK_RIGHT},
      [SDL_CONTROLLER_AXIS_LEFTY] = {JW_PAD_STICK_UP, JW_PAD_STICK_DOWN},
      [SDL_CONTROLLER_AXIS_RIGHTX] = {JW_PAD_RIGHT_STICK_LEFT, JW_PAD_RIGHT_STICK_RIGHT},
      [SDL_CONTROLLER_AXIS_RIGHTY] = {JW_PAD_RIGHT_STICK_UP, JW_PAD_RIGHT_STICK_DOWN},
      [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {JW_NO_PAD_BUTTON, JW_PAD_LEFT_TRIGGER},
      [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {JW_NO_PAD_BUTTON, JW_PAD_RIGHT_TRIGGER},
  };
  uint32_t held = 0;
  for (size_t i = 0; i < SDL_arraysize(BUTTONS); i++)
    held |= (pad->buttons >> BUTTONS[i][0] & 1) << BUTTONS[i][1];
  for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
    if (SDL_abs(pad->axes[axis]) > STICK_THRESHOLD)
      held |= 1U << AXES[axis][pad->axes[axis] > 0];
  return held;
}

static void report(const JwGamepads *gamepads, JwController *controller) {
  for (uint32_t number = 0; number < JW_MOST_PLAYERS; number++) {
    uint32_t held = 0;
    for (uint32_t i = number; i < MOST_GAMEPADS; i += JW_MOST_PLAYERS)
      held |= held_on(&gamepads->pads[i]);
    jw_controller_set_pad(controller, number, held);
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
