// Codes are places on the keyboard, so WASD is the same four keys on every layout.

/** @type {Record<string, [Button, Source] | undefined>} */
const KEYS = {
  ArrowLeft: ["left", "mainKey"],
  ArrowRight: ["right", "mainKey"],
  ArrowUp: ["up", "mainKey"],
  ArrowDown: ["down", "mainKey"],
  Space: ["jump", "mainKey"],
  KeyA: ["left", "letterKey"],
  KeyD: ["right", "letterKey"],
  KeyW: ["up", "letterKey"],
  KeyS: ["down", "letterKey"],
};

/** In a frame, these would scroll the page around the game. */
const OTHER_SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

/**
 * @param {Core} core
 * @param {() => boolean} isPlaying
 */
function listenToKeyboard(core, isPlaying) {
  addEventListener("keydown", (event) => {
    const key = KEYS[event.code];
    // On a Mac, no key's release is heard while Command is down.
    if (event.key === "Meta") core.releaseAll();
    if (event.altKey && event.key === "Enter" && !event.repeat) toggleFullScreen();
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    const pressesAButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
    if (isShortcut || pressesAButton || !isPlaying()) return;
    if (key) core.setButton(...key, true);
    if (key || OTHER_SCROLLING_KEYS.includes(event.key)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    const key = KEYS[event.code];
    if (key) core.setButton(...key, false);
  });
}
