// The game's sound, through Web Audio. speaker.h is the other side of these calls.

/** As JW_SOUND_RATE. At the context's own rate, pieces join to the sample. */
const SOUND_RATE = 44100;
/** How far ahead the sound is mixed, in samples. It grows each time that it proves too little. */
const LEAD = { least: 2560, step: 512, most: 8192 };
/** The browser may already be working on this much of what lies ahead of its clock. */
const SAMPLES_UNDER_WAY = 512;

class Speaker {
  /** @param {Core} core */
  constructor(core) {
    this.core = core;
    this.speaker = core.c.jw_web_speaker_new(core.game);
    this.lead = LEAD.least;
    /** The sample at which what has been handed over ends. */
    this.end = 0;
    this.isSounding = false;
    try {
      if (this.speaker) this.context = new AudioContext({ sampleRate: SOUND_RATE });
    } catch {
      // With no audio the game plays on in silence.
    }
    // A browser holds sound back until a key is pressed or the page is touched.
    const wake = () => this.context?.state !== "running" && this.context?.resume().catch(() => {});
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, wake, true);
  }

  /** After the frames that were due have run. */
  follow() {
    if (this.context?.state !== "running") {
      this.hush();
      return;
    }
    const isSounding = Boolean(this.core.c.jw_web_speaker_follow(this.speaker, this.core.game));
    const now = Math.ceil(this.context.currentTime * SOUND_RATE) + SAMPLES_UNDER_WAY;
    if (this.isSounding && this.end < now) this.lead = Math.min(this.lead + LEAD.step, LEAD.most);
    this.isSounding = isSounding;
    this.end = Math.max(this.end, now);
    if (isSounding) this.play(now + this.lead - this.end);
  }

  /** For a pause or a restart. The next `follow` takes the sounds up where the game is. */
  hush() {
    if (this.speaker) this.core.c.jw_web_speaker_hush(this.speaker);
    // They take a moment to die away, as stopping dead would click.
    if (this.isSounding) this.play(SAMPLES_UNDER_WAY);
    this.isSounding = false;
  }

  /** @param {number} count */
  play(count) {
    if (!this.context || count <= 0) return;
    const address = this.core.c.jw_web_speaker_mix(this.speaker, count) >>> 0;
    const samples = new Int16Array(this.core.streams.memory.buffer, address, 2 * count);
    const buffer = this.context.createBuffer(2, count, SOUND_RATE);
    for (const side of [0, 1]) {
      const levels = buffer.getChannelData(side);
      for (let i = 0; i < count; i++) levels[i] = samples[2 * i + side] / 32768;
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(this.end / SOUND_RATE);
    this.end += count;
  }
}
