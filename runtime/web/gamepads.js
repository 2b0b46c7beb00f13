// Gamepads in the browser's standard layout, whose order JwPadButton follows.

const PAD_BUTTON_COUNT = 16;
const PAD_AXIS_COUNT = 4;
const STICK_THRESHOLD = 0.5;
const MOST_PLAYERS = 4;

function listGamepads() {
  try {
    return [...navigator.getGamepads()];
  } catch {
    // The page around a frame may forbid gamepads, and an insecure page may have none.
    return [];
  }
}

/**
 * Gives bits, as 1 << JwPadButton.
 * @param {Gamepad} pad
 */
function heldOn(pad) {
  const buttons = Array.from({ length: PAD_BUTTON_COUNT }, (_, i) => pad.buttons[i]?.pressed);
  const leans = pad.axes
    .slice(0, PAD_AXIS_COUNT)
    .flatMap((axis) => [axis < -STICK_THRESHOLD, axis > STICK_THRESHOLD]);
  return [...buttons, ...leans].reduce((bits, down, i) => bits | (Number(down) << (i + 1)), 0);
}

/** Each takes the first free number and keeps it while plugged in. A fifth shares the first. */
class Gamepads {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    /** @type {(number | null)[]} For each number, a place in the browser's list. */
    this.seats = [];
  }

  poll() {
    const pads = listGamepads();
    this.seats = this.seats.map((place) => (place !== null && pads[place] ? place : null));
    for (const [place, pad] of pads.entries())
      if (pad && !this.seats.includes(place))
        this.seats[[...this.seats, null].indexOf(null)] = place;
    const held = new Array(MOST_PLAYERS).fill(0);
    for (const [seat, place] of this.seats.entries()) {
      const pad = place === null ? null : pads[place];
      if (pad) held[seat % MOST_PLAYERS] |= heldOn(pad);
    }
    for (const [number, buttons] of held.entries()) this.core.setPad(number, buttons);
  }
}
