// Starts the game, and keeps it running while it can be seen.

class Page {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.screen = new GameScreen(core);
    this.touch = new TouchControls(core);
    this.speaker = new Speaker(core);
    this.gamepads = new Gamepads(core);
    this.about = /** @type {HTMLDialogElement} */ (element("about"));
    /** The animation frame that has been asked for, or 0 while the game is paused. */
    this.request = 0;
    /** A simulation's last frame stays on show. */
    this.simulated = false;

    listenToKeyboard(core, () => !this.about.open && !core.hasQuit);
    listenToMouse(core, this.screen);
    this.listenToTools();
    document.addEventListener("visibilitychange", () => this.pauseOrResume());
    addEventListener("pagehide", () => core.flushSaves());
    addEventListener("focus", () => this.showFocus());
    addEventListener("blur", () => {
      this.releaseAll();
      this.showFocus();
    });
    // Until the game is clicked the wheel is the outer page's, so that a reader can scroll past.
    const keepWheel = (/** @type {WheelEvent} */ event) => {
      if (!document.hasFocus() || this.about.open || event.ctrlKey) return;
      event.preventDefault();
      if (event.deltaY) core.turnWheel(event.deltaY < 0);
    };
    addEventListener("wheel", keepWheel, { passive: false });
    this.showFocus();
    this.pauseOrResume();
  }

  listenToTools() {
    element("full-screen").hidden = !document.fullscreenEnabled;
    element("full-screen").addEventListener("click", () => {
      toggleFullScreen();
      // A button that kept the focus would be pressed again by the next jump.
      element("full-screen").blur();
    });
    element("show-about").addEventListener("click", () => {
      listControls(this.core);
      this.about.showModal();
      this.pauseOrResume();
    });
    this.about.addEventListener("close", () => {
      element("show-about").blur();
      this.pauseOrResume();
    });
    element("again").addEventListener("click", () => this.playAgain());
    element("tools").hidden = false;
  }

  /** A page cannot close itself, so Quit stops the game and offers it again. */
  showEnd() {
    element("ended").hidden = false;
    this.pauseOrResume();
    if (document.hasFocus()) element("again").focus();
  }

  playAgain() {
    element("again").blur();
    element("ended").hidden = true;
    try {
      this.core.restart();
    } catch (fault) {
      showFault(fault);
    }
    this.pauseOrResume();
  }

  showFocus() {
    document.body.classList.toggle("unfocused", !document.hasFocus());
  }

  releaseAll() {
    this.touch.releaseAll();
    this.core.releaseAll();
  }

  pauseOrResume() {
    cancelAnimationFrame(this.request);
    this.request = 0;
    if (document.hidden || this.about.open || this.simulated || !element("ended").hidden) {
      this.releaseAll();
      this.speaker.hush();
      this.core.flushSaves();
      return;
    }
    this.request = requestAnimationFrame((now) => {
      this.core.resume(now);
      this.tick(now);
    });
  }

  /** @param {number} now */
  tick(now) {
    if (document.hasFocus()) this.gamepads.poll();
    if (this.core.advance(now)) this.screen.draw();
    this.speaker.follow();
    this.request = requestAnimationFrame((later) => this.tick(later));
    if (this.core.hasQuit) this.showEnd();
  }

  /** @param {Simulation} simulation */
  simulate(simulation) {
    const trace = this.core.simulate(simulation);
    this.simulated = true;
    element("ended").hidden = true;
    this.pauseOrResume();
    this.screen.draw();
    return trace;
  }
}

/** @param {unknown} fault */
function showFault(fault) {
  element("fault").textContent = fault instanceof Error ? fault.message : String(fault);
  document.body.className = "faulty";
}

/** Resolves to what a script, or someone at the browser's console, can ask of the game. */
async function start() {
  // The data comes last in the file, so that a page that was cut short can still say so.
  await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [module, pack] = ["module", "pack"].map((id) => element(id)?.textContent ?? "");
  const page = new Page(await Core.load(module, pack));
  return {
    frame: () => page.core.frame,
    simulate: (/** @type {Simulation} */ simulation) => page.simulate(simulation),
  };
}

window.jumpwire = start();
window.jumpwire.catch(showFault);
