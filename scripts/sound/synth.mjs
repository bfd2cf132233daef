/** @typedef {(time: number, hertz: number, seconds: number) => number} Instrument A note's sample, `time` after it starts. */

const TURN = 2 * Math.PI;
/** How long any note may ring on after its written length. */
const RING_SECONDS = 1.2;

/** @param {string} note Such as `F#4` or `Bb3`. */
function hertzOf(note) {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note such as F#4.`);
  const semitone = 'C D EF G A B'.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
  return 440 * 2 ** (Number(octave) - 4 + (semitone - 9) / 12);
}

/** Mono sound being put together. What runs past the end comes in at the start, so a loop has no seam. */
export class Tape {
  /**
   * @param {number} seconds
   * @param {number} [rate]
   */
  constructor(seconds, rate = 16000) {
    this.rate = rate;
    this.samples = new Float32Array(Math.round(seconds * rate));
  }

  /** @type {(start: number, seconds: number, wave: (time: number) => number) => this} */
  add(start, seconds, wave) {
    const first = Math.round(start * this.rate);
    for (let step = 0; step < seconds * this.rate; step++) {
      this.samples[(first + step) % this.samples.length] = this.at(first + step) + wave(step / this.rate);
    }
    return this;
  }

  /** @param {number} index */
  at(index) {
    return this.samples.at(index % this.samples.length) ?? 0;
  }

  /**
   * Plays notes such as `D4:2 F#4+A4 -`: a length in beats follows a colon, `+` makes a chord and `-` is a rest.
   * Bar lines are ignored.
   * @type {(instrument: Instrument, notes: string, secondsPerBeat: number, volume?: number) => this}
   */
  play(instrument, notes, secondsPerBeat, volume = 1) {
    let start = 0;
    for (const token of notes.match(/[^\s|]+/g) ?? []) {
      const [chord = '', beats = 1] = token.split(':');
      const seconds = Number(beats) * secondsPerBeat;
      for (const hertz of chord === '-' ? [] : chord.split('+').map(hertzOf)) {
        this.add(start, seconds + RING_SECONDS, (time) => volume * instrument(time, hertz, seconds));
      }
      start += seconds;
    }
    return this;
  }

  /** Adds a room's echoes. @param {number} amount */
  echo(amount) {
    const delays = [0.043, 0.071, 0.113, 0.167, 0.229, 0.311, 0.419].map((seconds) => Math.round(seconds * this.rate));
    this.samples = this.samples.map((sample, index) =>
      delays.reduce((sum, delay, order) => sum + amount * (-0.75) ** order * this.at(index - delay), sample),
    );
    return this;
  }

  /** The same sound through a wall, at half the rate. @param {number} cutoff In hertz. */
  muffled(cutoff) {
    const tape = new Tape(this.samples.length / this.rate, this.rate / 2);
    // A centred window delays nothing, so the two mixes stay in phase.
    const reach = Math.round(this.rate / cutoff / 2);
    tape.samples = tape.samples.map((_, index) => {
      let sum = 0;
      for (let offset = -reach; offset <= reach; offset++)
        sum += this.at(2 * index + offset) * (1 + Math.cos((Math.PI * offset) / reach));
      return sum;
    });
    return tape;
  }

  /** A 16-bit WAV file, which unlike MP3 loops with no gap. @param {number} peak From 0 to 1. */
  wav(peak) {
    const loudest = this.samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1e-9);
    const file = Buffer.alloc(44 + 2 * this.samples.length);
    file.write('RIFF....WAVEfmt ');
    file.writeUInt32LE(file.length - 8, 4);
    // The format's size, PCM in one channel, samples and bytes a second, and 16 bits in 2 bytes.
    for (const [index, field] of [16, 0x10001, this.rate, 2 * this.rate, 0x100002].entries())
      file.writeUInt32LE(field, 16 + 4 * index);
    file.write('data', 36);
    file.writeUInt32LE(file.length - 44, 40);
    for (const [index, sample] of this.samples.entries())
      file.writeInt16LE(Math.round((sample / loudest) * peak * 32767), 44 + 2 * index);
    return file;
  }
}

/** @type {(time: number, attack: number, seconds: number, release: number) => number} */
const envelope = (time, attack, seconds, release) =>
  Math.min(1, time / attack) * Math.exp(-Math.max(0, time - seconds) / release);

/** Harmonics stop below 7 kHz, which the default rate can hold. @type {(cycles: number, hertz: number, strength: (harmonic: number) => number) => number} */
function harmonics(cycles, hertz, strength) {
  let sum = 0;
  for (let harmonic = 1; harmonic <= 12 && harmonic * hertz < 7000; harmonic++)
    sum += strength(harmonic) * Math.sin(TURN * harmonic * cycles);
  return sum;
}

/** The cycles gone by in a note whose vibrato sets in gradually. @type {(time: number, hertz: number) => number} */
const wavering = (time, hertz) => hertz * (time + 0.00022 * Math.min(1, time * 2.5) * Math.sin(TURN * 5.4 * time));

/** @type {Instrument} */
export const fiddle = (time, hertz, seconds) =>
  envelope(time, 0.06, seconds * 0.9, 0.06) * harmonics(wavering(time, hertz), hertz, (n) => n ** -1.6);

/** @type {Instrument} */
export const pluck = (time, hertz, seconds) =>
  envelope(time, 0.005, seconds, 0.15) *
  harmonics(hertz * time, hertz, (n) => Math.exp(-time * (2 + 2.5 * n)) / n ** 1.3);

/** @type {Instrument} */
export const bell = (time, hertz) =>
  envelope(time, 0.002, 0, 0.24) *
  (Math.sin(TURN * hertz * time) + 0.3 * Math.exp(-8 * time) * Math.sin(TURN * 2.76 * hertz * time));

/** @type {Instrument} */
export const flute = (time, hertz, seconds) =>
  envelope(time, 0.08, seconds * 0.9, 0.08) * harmonics(wavering(time, hertz), hertz, (n) => n ** -3);

/** A voice singing "la": the vowel's resonances open as the tongue drops. @type {Instrument} */
export function singer(time, hertz, seconds) {
  const open = Math.min(1, time / 0.09);
  /** @type {(frequency: number, centre: number, width: number) => number} */
  const resonance = (frequency, centre, width) => 1 / (1 + ((frequency - centre) / width) ** 2);
  const vowel = (/** @type {number} */ n) =>
    (0.35 / n +
      resonance(n * hertz, 380 + 440 * open, 130) +
      0.7 * open * resonance(n * hertz, 1220, 140) +
      0.3 * resonance(n * hertz, 2850, 220)) /
    n;
  return (
    envelope(time, 0.05, seconds * 0.88, 0.04) *
    harmonics(wavering(time, hertz) + hertz * 0.003 * Math.exp(-time * 20), hertz, vowel)
  );
}
