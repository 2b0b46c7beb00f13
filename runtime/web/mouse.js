// The mouse, or the first finger on the game's picture.

/** The bits of a pointer event's `buttons`, in the order of the core's left, middle and right. */
const MOUSE_BUTTONS = [1, 4, 2];

/**
 * @param {Core} core
 * @param {GameScreen} screen
 */
function listenToMouse(core, screen) {
  if (!core.usesMouse) return;
  document.body.classList.add("mouse");
  // A second button goes down with a pointermove, so every event tells all three.
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (!event.isPrimary) return;
    if (event.type !== "pointercancel") core.point(...screen.pixelAt(event));
    for (const [button, bit] of MOUSE_BUTTONS.entries())
      core.setMouseButton(button, document.hasFocus() && (event.buttons & bit) !== 0);
  };
  screen.stage.addEventListener("pointerdown", (event) => {
    screen.stage.setPointerCapture(event.pointerId);
    window.focus();
    follow(event);
  });
  screen.stage.addEventListener("pointermove", follow);
  screen.stage.addEventListener("pointerup", follow);
  screen.stage.addEventListener("pointercancel", follow);
  screen.stage.addEventListener("contextmenu", (event) => event.preventDefault());
}
