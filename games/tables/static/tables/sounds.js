// Quiet sounds, made on the spot so that there is nothing to download.

/** The notes of each chime, in hertz. */
const CHIMES = {
  turn: [660],
  highlight: [587, 880],
  won: [523, 659, 784],
  lost: [392, 330],
  hurry: [880, 880],
};
/** The pitch and length of each brush of card on cloth. */
const BRUSHES = { card: [1800, 0.06], gather: [900, 0.2], deal: [2400, 0.3] };

/** @typedef {keyof typeof CHIMES | keyof typeof BRUSHES} Sound */

/** @type {AudioContext | null} */
let audio = null;

/** Browsers allow sound only once the player has touched the page. */
export function allowSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {Sound} name */
export function playSound(name) {
  if (audio?.state !== "running") return;
  if (name in CHIMES) chime(audio, CHIMES[/** @type {keyof typeof CHIMES} */ (name)]);
  else brush(audio, BRUSHES[/** @type {keyof typeof BRUSHES} */ (name)]);
}

/**
 * @param {AudioContext} context
 * @param {number[]} notes
 */
function chime(context, notes) {
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * 0.12;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(fading(context, 0.04, start, 0.4));
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/**
 * @param {AudioContext} context
 * @param {number[]} shape
 */
function brush(context, [frequency, seconds]) {
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(sampleRate * seconds), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
    .connect(fading(context, 0.15, context.currentTime, seconds));
  noise.start();
}

/**
 * @param {AudioContext} context
 * @param {number} volume
 * @param {number} start
 * @param {number} seconds
 */
function fading(context, volume, start, seconds) {
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
  fader.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
  fader.connect(context.destination);
  return fader;
}
