#include "runtime/shell/controller.h"

/* Taps beyond these, made while the game is paused or stalled, would only play back as lag. */
enum { MOST_WAITING_CHANGES = 3 };

void jw_controller_set(JwController *controller, JwButton button, JwSource source, bool down) {
  uint8_t before = controller->sources[button];
  uint8_t after = (uint8_t)(down ? before | 1U << source : before & ~(1U << source));
  controller->sources[button] = after;
  if (!before != !after && ++controller->waiting_changes[button] > MOST_WAITING_CHANGES)
    controller->waiting_changes[button] -= 2;
}

void jw_controller_release_all(JwController *controller) {
  *controller = (JwController){0};
}

JwButtons jw_controller_sample(JwController *controller) {
  for (int button = 0; button < JW_BUTTON_COUNT; button++)
    if (controller->waiting_changes[button]) {
      controller->waiting_changes[button]--;
      controller->sampled ^= 1U << button;
    }
  return controller->sampled;
}
