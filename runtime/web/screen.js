// The canvas: scaled by whole numbers of the device's own pixels, so that it stays crisp.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

class GameScreen {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.stage = element("stage");
    this.canvas = /** @type {HTMLCanvasElement} */ (element("game"));
    this.canvas.width = core.width;
    this.canvas.height = core.height;
    this.context = /** @type {CanvasRenderingContext2D} */ (
      this.canvas.getContext("2d", { alpha: false })
    );
    new ResizeObserver(() => this.fit()).observe(this.stage);
    this.followDensity();
    this.draw();
  }

  /** A window that moves to another monitor keeps its size but not its density. */
  followDensity() {
    this.fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", () => this.followDensity(), { once: true });
  }

  fit() {
    const { width, height } = this.canvas;
    const box = this.stage.getBoundingClientRect();
    const [across, down] = [box.width, box.height].map((n) => Math.round(n * devicePixelRatio));
    const most = Math.min(across / width, down / height);
    // A game that is larger than its frame shrinks, as that is better than losing its edges.
    const scale = most >= 1 ? Math.floor(most) : most;
    /** @param {number} devicePixels */
    const length = (devicePixels) => `${Math.floor(devicePixels) / devicePixelRatio}px`;
    Object.assign(this.canvas.style, {
      width: length(width * scale),
      height: length(height * scale),
      left: length((across - width * scale) / 2),
      top: length((down - height * scale) / 2),
    });
  }

  /**
   * The game's pixel under a pointer, which may be outside the picture.
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  pixelAt(event) {
    const box = this.canvas.getBoundingClientRect();
    return [
      Math.floor(((event.clientX - box.left) * this.canvas.width) / box.width),
      Math.floor(((event.clientY - box.top) * this.canvas.height) / box.height),
    ];
  }

  draw() {
    this.context.putImageData(this.core.draw(), 0, 0);
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}
