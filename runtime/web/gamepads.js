// The direction pad and the left stick steer, and the two lower face buttons jump.

/** @type {Record<Button, {buttons: number[], axis?: number, sign?: number}>} */
const STANDARD_GAMEPAD = {
  left: { buttons: [14], axis: 0, sign: -1 },
  right: { buttons: [15], axis: 0, sign: 1 },
  up: { buttons: [12], axis: 1, sign: -1 },
  down: { buttons: [13], axis: 1, sign: 1 },
  jump: { buttons: [0, 1] },
};
const STICK_THRESHOLD = 0.5;

function connectedGamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad ? [pad] : []));
  } catch {
    // The page around a frame may forbid gamepads, and an insecure page may have none.
    return [];
  }
}

/** @param {Core} core */
function pollGamepads(core) {
  const pads = connectedGamepads();
  for (const button of BUTTON_NAMES) {
    const { buttons, axis = 0, sign = 0 } = STANDARD_GAMEPAD[button];
    const held = pads.some(
      (pad) =>
        buttons.some((index) => pad.buttons[index]?.pressed) ||
        pad.axes[axis] * sign > STICK_THRESHOLD,
    );
    core.setButton(button, "gamepads", held);
  }
}
