// Codes are places on the keyboard, so WASD is the same four keys on every layout.

/** As JwKeyOwner. */
const KEY_OWNERS = { shortcut: 0, shared: 1, game: 2 };

/** In a frame, these would scroll the page around the game. */
const SCROLLING_KEYS = /^(Arrow.*|Space|PageUp|PageDown|Home|End)$/;

/** Reload, full screen and the developer's tools stay the browser's, whatever a game binds. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

/**
 * Only some browsers tell the layout. The others give each letter away as its key is pressed.
 * @param {Core} core
 */
function learnLabels(core) {
  navigator.keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, printed] of layout) core.labelKey(code, printed);
    },
    () => {}, // The page around a frame may forbid it.
  );
  addEventListener("keydown", (event) => {
    const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
    if (isPlain && !event.getModifierState("AltGraph") && event.key.length === 1)
      core.labelKey(event.code, event.key);
  });
}

/**
 * @param {Core} core
 * @param {() => boolean} isPlaying
 */
function listenToKeyboard(core, isPlaying) {
  learnLabels(core);
  addEventListener("keydown", (event) => {
    // On a Mac, no key's release is heard while Command is down.
    if (event.key === "Meta") core.releaseAll();
    const owner = core.keyOwner(event.code, event.ctrlKey, event.altKey);
    if (event.altKey && event.key === "Enter" && owner !== KEY_OWNERS.game && !event.repeat)
      toggleFullScreen();
    const pressesAButton =
      ["Enter", " "].includes(event.key) && event.target instanceof HTMLButtonElement;
    // The key that ended the game may still be down, and must not start it again.
    if (pressesAButton && event.repeat) event.preventDefault();
    if (owner === KEY_OWNERS.shortcut || event.metaKey || pressesAButton || !isPlaying()) return;
    if (BROWSER_KEYS.includes(event.code)) return;
    core.setKey(event.code, true);
    if (owner === KEY_OWNERS.game || SCROLLING_KEYS.test(event.code)) event.preventDefault();
  });
  addEventListener("keyup", (event) => core.setKey(event.code, false));
}
