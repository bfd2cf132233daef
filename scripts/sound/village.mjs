// Synthesises the village's music and effects into assets/sound: `node scripts/sound/village.mjs`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hash } from '../art/noise.mjs';
import { root } from '../shell.mjs';
import { bell, fiddle, flute, pluck, singer, Tape } from './synth.mjs';

const quaver = 0.215;
/** Holds the fiddle's harmonics that matter, and keeps the loop near half a megabyte. */
const musicRate = 14000;

/** A jig of sixteen bars in G: the fiddle has the first strain, and the flute answers. */
function fair() {
  const first = `G4:2 B4 D5:2 B4 | C5:2 E5 D5:3 | B4 C5 D5 G4:2 B4 | A4:2 F#4 D4:3 |
    G4:2 B4 D5:2 G5 | E5:2 C5 D5:2 B4 | C5 B4 A4 D5:2 F#4 | G4:5 -`;
  const second = `E5:2 G5 E5:2 B4 | C5 D5 E5 G5:3 | D5:2 G5 D5:2 B4 | A4 B4 C5 D5:3 |
    E5:2 G5 B5:2 G5 | A5 G5 E5 D5:2 B4 | C5 E5 C5 A4:2 F#4 | G4:4 - D4`;
  const chords = { G: ['G2', 'B3+D4'], C: ['C3', 'C4+E4'], D: ['D3', 'A3+F#4'], E: ['E3', 'B3+G4'] };
  const backing = [...'GCGDGCDGECGDECDG'].map((name) => {
    const [bass, chord] = chords[/** @type {keyof typeof chords} */ (name)];
    return `${bass}:2 ${chord} ${bass}:2 ${chord}`;
  });
  return new Tape(96 * quaver, musicRate)
    .play(fiddle, first, quaver, 0.8)
    .play(flute, `-:48 ${second}`, quaver, 0.7)
    .play(fiddle, '-:48 G4:6 E4:6 B3:6 F#4:6 G4:6 E4:6 D4:6 B3:4', quaver, 0.3)
    .play(pluck, backing.join(' '), quaver, 0.55)
    .echo(0.12);
}

/** A church bell's partials: hum, prime, minor third, fifth and nominal. @param {number} time */
const toll = (time) =>
  [0.5, 1, 1.19, 1.5, 2, 2.51, 3.01].reduce(
    (sum, ratio) => sum + Math.sin(2 * Math.PI * 233 * ratio * time) * Math.exp(-time * (1.2 + ratio * 0.7)),
    0,
  ) * Math.min(1, time * 400, (2.6 - time) * 2);

/** @param {number} time */
const splash = (time) =>
  (hash(Math.floor(time * (5000 - time * 4000)), 0) - 0.5) * Math.sin((time / 0.5) ** 0.4 * Math.PI);

const tune = fair();
const files = {
  fair: tune.wav(0.42),
  'fair-muffled': tune.muffled(420).wav(0.26),
  coin: new Tape(1.4, 8000).play(bell, 'B5 E6', 0.08).wav(0.4),
  chime: new Tape(1.6, 8000).play(bell, 'G5 B5 D6', 0.09).wav(0.4),
  bell: new Tape(2.6, 8000).add(0, 2.6, toll).wav(0.85),
  bellow: new Tape(2, 8000).play(singer, 'A2', 1.3).echo(0.3).wav(0.8),
  splash: new Tape(0.5, 8000).add(0, 0.5, splash).wav(0.3),
};
const folder = join(root, 'assets/sound');
mkdirSync(folder, { recursive: true });
for (const [name, wav] of Object.entries(files)) writeFileSync(join(folder, `${name}.wav`), wav);
