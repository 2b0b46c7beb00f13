// Controls for thumbs: a direction pad that can be slid across, and a jump button.

/** A thumb nearer the pad's middle than this share of its width steers nowhere. */
const PAD_DEAD_ZONE = 0.1;
/** A direction counts within 60 degrees of the thumb's own, which leaves narrow diagonals. */
const PAD_LEAST_COSINE = 0.5;

/**
 * @param {PointerEvent} event
 * @param {HTMLElement} pad
 * @returns {Button[]}
 */
function directionsUnder(event, pad) {
  const box = pad.getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  const reach = Math.hypot(x, y);
  const lean = { left: -x, right: x, up: -y, down: y, jump: 0 };
  return BUTTON_NAMES.filter((b) => reach > PAD_DEAD_ZONE && lean[b] / reach > PAD_LEAST_COSINE);
}

class TouchControls {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    /** @type {Map<number, Button[]>} What each finger holds. */
    this.fingers = new Map();
    this.listen(element("pad"), (event) => directionsUnder(event, element("pad")));
    this.listen(element("jump"), () => ["jump"]);

    // They show on a phone from the start, and elsewhere from the first touch.
    const show = () => document.body.classList.add("touch");
    if (matchMedia("(pointer: coarse)").matches) show();
    addEventListener("pointerdown", (event) => event.pointerType === "touch" && show());
  }

  /**
   * @param {HTMLElement} control
   * @param {(event: PointerEvent) => Button[]} buttonsUnder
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
    for (const button of BUTTON_NAMES) {
      this.core.setButton(button, "touch", held.includes(button));
      element(button).classList.toggle("held", held.includes(button));
    }
  }

  releaseAll() {
    this.fingers.clear();
    this.report();
  }
}
