// The game itself: the C core as WebAssembly. player.h is the other side of these calls.

/**
 * The options of `jumpwire simulate`, except that `input` is the script's text.
 * @typedef {{frames: number, input?: string, watch?: string, every?: number, hash?: boolean}}
 *   Simulation
 */

const LAST_FRAME = 2000000000;
/** As JwButton and JwJumpUse have them. */
const [JUMP, JUMP_DOES_NOTHING, JUMP_CONFIRMS] = [4, 0, 1];

/**
 * The compressed stream ends in a checksum, so damage anywhere in it is noticed.
 * @param {string} base64
 */
async function unpack(base64) {
  const inflater = new DecompressionStream("deflate");
  try {
    const stream = new Blob([bytesOf(base64)]).stream().pipeThrough(inflater);
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Error(
      translate("The game's data is damaged or cut short. Get a fresh copy of the game."),
    );
  }
}

/** Stands in for an operating system, of which the core needs only two streams to write to. */
class Streams {
  constructor() {
    this.memory = new WebAssembly.Memory({ initial: 0 });
    /** @type {Uint8Array[][]} What waits to be taken, by file descriptor. */
    this.written = [[], [], []];
  }

  imports() {
    const BAD_DESCRIPTOR = 8;
    const refuse = () => BAD_DESCRIPTOR;
    const calls = { fd_close: refuse, fd_seek: refuse, fd_fdstat_get: refuse };
    return { wasi_snapshot_preview1: { ...calls, fd_write: this.write.bind(this) } };
  }

  /**
   * @param {number} descriptor
   * @param {number} pieces The address of pairs of an address and a size.
   * @param {number} count
   * @param {number} totalAddress
   */
  write(descriptor, pieces, count, totalAddress) {
    const view = new DataView(this.memory.buffer);
    let total = 0;
    for (let piece = pieces; piece < pieces + 8 * count; piece += 8) {
      const start = view.getUint32(piece, true);
      const size = view.getUint32(piece + 4, true);
      this.written[descriptor].push(new Uint8Array(view.buffer, start, size).slice());
      total += size;
    }
    view.setUint32(totalAddress, total, true);
    return 0;
  }

  /** @param {number} descriptor */
  take(descriptor) {
    const decoder = new TextDecoder();
    const pieces = this.written[descriptor].splice(0);
    return pieces.map((piece) => decoder.decode(piece, { stream: true })).join("");
  }

  takeOutput() {
    return this.take(1);
  }

  takeMessages() {
    return this.take(2).trim();
  }
}

class Core {
  /**
   * Fails with a message for the person who is playing.
   * @param {string} module The player, compressed and in base64.
   * @param {string} pack Likewise.
   */
  static async load(module, pack) {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined")
      throw new Error(
        translate("This browser is too old for the game. Update it, or try another."),
      );
    const streams = new Streams();
    const imports = { ...streams.imports(), ...new SavedGames(streams).imports() };
    const { instance } = await WebAssembly.instantiate(await unpack(module), imports);
    streams.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    return new Core(instance, streams, await unpack(pack));
  }

  /**
   * @param {WebAssembly.Instance} instance
   * @param {Streams} streams
   * @param {Uint8Array} pack
   */
  constructor(instance, streams, pack) {
    this.c = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
    this.streams = streams;
    this.c._initialize();
    const language = languageTable();
    this.c.jw_web_use_language(this.give(language), language.length);
    this.player = this.lend([pack], ([bytes]) => this.c.jw_web_open(bytes, pack.length));
    if (!this.player) throw new Error(streams.takeMessages());
    this.width = this.c.jw_web_width(this.player);
    this.height = this.c.jw_web_height(this.player);
    this.playerCount = this.c.jw_web_player_count(this.player);
    this.usesMouse = Boolean(this.c.jw_web_uses_mouse(this.player));
    const jumpUse = this.c.jw_web_jump_use(this.player);
    /** The first five are left, right, up, down and jump. */
    this.actions = this.texts((i) => this.c.jw_web_action_name(this.player, i)).map((name, i) => ({
      title: actionTitle(name, i, jumpUse),
      isOffered: i !== JUMP || jumpUse !== JUMP_DOES_NOTHING,
      isOnTouchScreens: Boolean(this.c.jw_web_is_on_touch_screens(this.player, i)),
    }));
    /** The JwKey for each of the browser's codes. */
    this.keys = new Map(
      this.texts((i) => this.c.jw_web_key_code(i + 1)).map((code, i) => [code, i + 1]),
    );
  }

  /**
   * Reads a list of the core's texts, which ends with an empty one.
   * @param {(index: number) => number} addressOf
   */
  texts(addressOf) {
    /** @type {string[]} */
    const texts = [];
    for (;;) {
      const address = addressOf(texts.length) >>> 0;
      const bytes = new Uint8Array(this.streams.memory.buffer, address);
      if (!bytes[0]) return texts;
      texts.push(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
    }
  }

  /**
   * Copies bytes into the core's memory, with a zero after them, and gives their address.
   * @param {Uint8Array} bytes
   */
  give(bytes) {
    const address = this.c.calloc(bytes.length + 1, 1) >>> 0;
    if (!address)
      throw new Error(translate("There is not enough memory for this game. Close other tabs."));
    new Uint8Array(this.streams.memory.buffer).set(bytes, address);
    return address;
  }

  /**
   * Gives each array for the length of one call.
   * @param {Uint8Array[]} arrays
   * @param {(addresses: number[]) => number} call
   */
  lend(arrays, call) {
    const addresses = arrays.map((bytes) => this.give(bytes));
    const result = call(addresses);
    for (const address of addresses) this.c.free(address);
    return result;
  }

  get game() {
    return this.c.jw_web_game(this.player);
  }

  flushSaves() {
    this.c.jw_web_flush_saves(this.game);
  }

  get frame() {
    return this.c.jw_web_frame(this.player);
  }

  get hasQuit() {
    return Boolean(this.c.jw_web_has_quit(this.player));
  }

  restart() {
    if (!this.c.jw_web_restart(this.player)) throw new Error(this.streams.takeMessages());
  }

  /**
   * @param {string} code
   * @param {boolean} down
   */
  setKey(code, down) {
    this.c.jw_web_set_key(this.player, this.keys.get(code) ?? 0, Number(down));
  }

  /**
   * @param {string} code
   * @param {boolean} withCtrl
   * @param {boolean} withAlt
   */
  keyOwner(code, withCtrl, withAlt) {
    const key = this.keys.get(code) ?? 0;
    return this.c.jw_web_key_owner(this.player, key, Number(withCtrl), Number(withAlt));
  }

  /**
   * @param {string} code
   * @param {string} typed What the key types with no other held.
   */
  labelKey(code, typed) {
    const capital = typed.toUpperCase();
    const label = new TextEncoder().encode(capital.length === typed.length ? capital : typed);
    this.lend([label], ([text]) =>
      this.c.jw_web_label_key(this.player, this.keys.get(code) ?? 0, text),
    );
  }

  /**
   * @param {number} player
   * @param {number} action
   */
  keysOf(player, action) {
    return this.texts((place) => this.c.jw_web_bound_key(this.player, player, action, place));
  }

  /**
   * @param {number} action
   * @param {boolean} down
   */
  setAction(action, down) {
    this.c.jw_web_set_action(this.player, action, Number(down));
  }

  /**
   * @param {number} pad
   * @param {number} buttons
   */
  setPad(pad, buttons) {
    this.c.jw_web_set_pad(this.player, pad, buttons);
  }

  /**
   * @param {number} button
   * @param {boolean} down
   */
  setMouseButton(button, down) {
    this.c.jw_web_set_mouse_button(this.player, button, Number(down));
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  point(x, y) {
    this.c.jw_web_point(this.player, x, y);
  }

  /** @param {boolean} up */
  turnWheel(up) {
    this.c.jw_web_turn_wheel(this.player, Number(up));
  }

  releaseAll() {
    this.c.jw_web_release_all(this.player);
  }

  /** @param {number} milliseconds */
  resume(milliseconds) {
    this.c.jw_web_resume(this.player, milliseconds);
  }

  /**
   * Gives whether any frame was due.
   * @param {number} milliseconds
   */
  advance(milliseconds) {
    const frames = this.c.jw_web_advance(this.player, milliseconds);
    this.logWarnings();
    return frames > 0;
  }

  logWarnings() {
    const warnings = this.streams.takeMessages();
    if (warnings) console.warn(warnings);
  }

  /** The view is made anew each time, because memory that grows leaves the old one empty. */
  draw() {
    const address = this.c.jw_web_draw(this.player) >>> 0;
    const size = this.width * this.height * 4;
    const pixels = new Uint8ClampedArray(this.streams.memory.buffer, address, size);
    return new ImageData(pixels, this.width, this.height);
  }

  /**
   * Gives the CSV trace.
   * @param {Simulation} simulation
   */
  simulate({ frames, input = "", watch = "", every = 1, hash = false }) {
    if (![frames, every - 1].every((n) => Number.isInteger(n) && n >= 0 && n <= LAST_FRAME))
      throw new Error(translate("frames takes a whole number from 0, and every takes one from 1."));
    const texts = [input, watch].map((text) => new TextEncoder().encode(text));
    const sound = this.lend(texts, ([script, list]) =>
      this.c.jw_web_simulate(this.player, frames, script, list, every, Number(hash)),
    );
    if (!sound) throw new Error(this.streams.takeMessages());
    this.logWarnings();
    return this.streams.takeOutput();
  }
}
