import { bell, fiddle, flute, pluck, singer, Tape } from '../sound/synth.mjs';

const BEAT = 0.38;

const TUNE = `A4 D5 E5 | F#5:2 E5:.5 D5:.5 | B4 D5 G5 | F#5:2 E5 | D5:1.5 C#5:.5 B4 | A4 F#4 A4 | B4:1.5 C#5:.5 D5 | E5:3 |
  A4 D5 E5 | F#5:2 A5 | B5:1.5 A5:.5 G5 | G5 D5 Bb4 | A4 D5 F#5 | E5:1.5 D5:.5 C#5 | D5:4 | -:2`;

/** Each bar's bass note, and the chord on its other two beats. */
const BARS =
  `D3 F#3+A3+D4, B2 F#3+B3+D4, G2 G3+B3+D4, A2 A3+C#4+E4, B2 F#3+B3+D4, F#2 F#3+A3+C#4, G2 G3+B3+E4, A2 G3+A3+C#4,
  D3 F#3+A3+D4, C3 F#3+A3+D4, B2 G3+B3+D4, Bb2 G3+Bb3+D4, A2 F#3+A3+D4, A2 G3+C#4+E4, D3 F#3+A3+D4, A2 G3+A3+C#4`
    .split(/,\s+/)
    .map((bar) => bar.split(' '));

function waltz() {
  return new Tape(BARS.length * 3 * BEAT)
    .play(fiddle, TUNE, BEAT, 0.5)
    .play(pluck, BARS.map(([bass]) => `${bass}:3`).join(' '), BEAT, 0.9)
    .play(pluck, BARS.map(([, chord]) => `- ${chord} ${chord}`).join(' '), BEAT, 0.24)
    .play(flute, '-:24 F#4:3 A4:3 G4:6 F#4:3 G4:3 F#4:3', BEAT, 0.2)
    .play(bell, '-:22 A5:.5 C#6:.5 E6:.5 -:20.5 A6:.5 F#6:.5 E6 C#6', BEAT, 0.2)
    .echo(0.22);
}

export function sounds() {
  const song = waltz();
  return {
    'sound/waltz.wav': song.wav(0.55),
    'sound/waltz-muffled.wav': song.muffled(420).wav(0.3),
    'sound/ines-sings.wav': new Tape(2.7).play(singer, 'A3 D4 E4 F#4:2 E4:.5 D4:1.5', 0.32).echo(0.08).wav(0.6),
    'sound/whistle.wav': new Tape(2.6, 8000).play(flute, 'D4+F4+A4+B4 -:.4 D4+F4+A4+B4:3', 0.36).echo(0.4).wav(0.4),
    'sound/chime.wav': new Tape(1.6, 8000).play(bell, 'D5 F#5 A5 D6', 0.09).wav(0.4),
    'sound/oren-blip.wav': new Tape(0.08).add(0, 0.08, (time) => pluck(time, 165, 0) * (1 - time / 0.08)).wav(0.2),
  };
}
