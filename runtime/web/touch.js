// Controls for thumbs: a direction pad that can be slid across, and a button for each other action.

/** The first actions, as JwButton has them. */
const DIRECTIONS = ["left", "right", "up", "down"];
/** With more buttons than this, all are small. */
const MOST_LARGE_BUTTONS = 5;
/** A thumb nearer the pad's middle than this share of its width steers nowhere. */
const PAD_DEAD_ZONE = 0.1;
/** A direction counts within 60 degrees of the thumb's own, which leaves narrow diagonals. */
const PAD_LEAST_COSINE = 0.5;

/**
 * @param {PointerEvent} event
 * @param {HTMLElement} pad
 */
function directionsUnder(event, pad) {
  const box = pad.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  const reach = Math.hypot(x, y);
  return [-x, x, -y, y].flatMap((lean, action) =>
    reach > PAD_DEAD_ZONE && lean / reach > PAD_LEAST_COSINE ? [action] : [],
  );
}

class TouchControls {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    /** @type {Map<number, number[]>} The actions that each finger holds. */
    this.fingers = new Map();
    this.listen(element("pad"), (event) => directionsUnder(event, element("pad")));
    const steers = DIRECTIONS.some((_, action) => core.actions[action].isOnTouchScreens);
    element("pad").style.visibility = steers ? "" : "hidden";
    /** What lights up for each action. */
    this.lights = core.actions.map((_, action) =>
      action < DIRECTIONS.length ? element(DIRECTIONS[action]) : this.addButton(action),
    );
    const shown = this.lights.slice(DIRECTIONS.length).filter((button) => !button.hidden);
    element("buttons").classList.toggle("many", shown.length > MOST_LARGE_BUTTONS);

    // They show on a phone from the start, and elsewhere from the first touch.
    const show = () => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) show();
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && show());
  }

  /** @param {number} action */
  addButton(action) {
    const { title, isOffered, isOnTouchScreens } = this.core.actions[action];
    const button = element("buttons").appendChild(document.createElement("div"));
    button.textContent = title;
    button.hidden = !isOffered || !isOnTouchScreens;
    if (action === JUMP) button.id = "jump";
    this.listen(button, () => [action]);
    return button;
  }

  /**
   * @param {HTMLElement} control
   * @param {(event: PointerEvent) => number[]} buttonsUnder
   */
  listen(control, buttonsUnder) {
    /** @param {PointerEvent} event */
    const hold = (event) => {
      this.fingers.set(event.pointerId, buttonsUnder(event));
      this.report();
    };
    /** @param {PointerEvent} event */
    const lift = (event) => {
      this.fingers.delete(event.pointerId);
      this.report();
    };
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      window.focus();
      hold(event);
    });
    control.addEventListener("pointermove", (e) => this.fingers.has(e.pointerId) && hold(e));
    control.addEventListener("pointerup", lift);
    control.addEventListener("pointercancel", lift);
    control.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari would take a quick second tap, or a long one, as a wish to zoom.
    control.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  report() {
    const held = [...this.fingers.values()].flat();
    for (const [action, light] of this.lights.entries()) {
      this.core.setAction(action, held.includes(action));
      light.classList.toggle("held", held.includes(action));
    }
  }

  releaseAll() {
    this.fingers.clear();
    this.report();
  }
}
