// Head and shoulders for the dialogue box, dressed from the same looks as the walking figures.
import { hash } from './noise.mjs';
import { ink, plaster, red, stone, straw, tone, wood } from './palette.mjs';
import { Picture } from './picture.mjs';

/** @typedef {import('./palette.mjs').Ramp} Ramp */
/** @typedef {(p: Picture, colours: { skin: Ramp, hair: Ramp, trim: Ramp }) => unknown} Piece */

const size = 48;

/** Shades an oval as a ball lit from the upper left. @type {(ramp: Ramp, level?: number) => (u: number, v: number) => number} */
const ball =
  (ramp, level = 2.2) =>
  (u, v) =>
    tone(ramp, level + 0.75 - Math.hypot(u + 0.35, v + 0.45) * 1.15);

/** The same, in strands. @type {(ramp: Ramp) => (u: number, v: number) => number} */
const locks = (ramp) => (u, v) => ball(ramp, 2 + hash(Math.round(u * 9), Math.round(v * 1.5)) * 0.7)(u, v);

/** @type {(paint: (u: number, v: number) => number, below: number) => (u: number, v: number) => number | undefined} */
const dome = (paint, below) => (u, v) => (v < below ? paint(u, v) : undefined);

/** What lies behind the head. @type {Record<string, Piece>} */
const behind = {
  longHair: (p, { hair }) => p.oval(24, 28, 16, 15, locks(hair)),
  shortHair: (p, { hair }) => p.oval(24, 20, 14, 12, locks(hair)),
  bun: (p, { hair, trim }) => p.oval(24, 6, 6, 5, locks(hair)).rect(19, 8, 10, 2, trim[3]),
  pigtails: (p, { hair, trim }) => {
    for (const side of [-1, 1]) p.oval(24 + side * 17, 17, 5, 6, locks(hair)).oval(24 + side * 13.5, 15, 2, 3, trim[3]);
  },
};

/** @type {Record<string, Piece>} */
const inFront = {
  apron: (p) => p.rect(17, 43, 14, 5, plaster[4]).rect(17, 39, 2, 4, plaster[3]).rect(29, 39, 2, 4, plaster[3]),
  scarf: (p, { trim }) => p.oval(24, 39.5, 10, 2.5, ball(trim, 2.6)).rect(27, 41, 4, 7, (i) => trim[i > 2 ? 1 : 2]),
  shortHair: (p, { hair }) =>
    p.oval(24, 18, 13, 9, (u, v) =>
      v < -0.35 + Math.abs(u - 0.2) ** 2 * 0.9 + (Math.round(u * 13 + 13) % 4) * 0.07 ? locks(hair)(u, v) : undefined,
    ),
  fringe: (p, { hair, skin }) => {
    for (const x of [12, 36]) p.oval(x, 20, 3, 5, locks(hair));
    p.rect(19, 13, 4, 1, skin[4]).rect(18, 14, 2, 1, skin[4]);
  },
  beard: (p, { hair }) =>
    p.oval(24.5, 32, 12, 11, (u, v) => (v > -0.2 - u * u * 0.4 ? locks(hair)(u, v - 0.4) : undefined)),
  moustache: (p, { hair }) =>
    p.stamp(15, 28, 'h..................h hh...HHHh..Hhhh...hg .hhHHhhhhhhhhhhhhgg. ..gghhgg....gggggg..', {
      H: hair[3],
      h: hair[2],
      g: hair[1],
    }),
  helmet: (p, { trim }) =>
    p
      .oval(25, 4, 4, 3, ball(trim, 3))
      .oval(24, 16, 13, 11, dome(ball(stone, 4), 0))
      .oval(24, 16, 17, 2, ball(stone, 3)),
  brimmedHat: (p, { trim }) =>
    p
      .oval(24, 14, 22, 4, ball(straw, 3))
      .oval(24, 12, 11, 9, dome(ball(straw, 3.3), 0))
      .rect(13, 10, 22, 3, trim[2]),
  cap: (p) => p.oval(22, 10, 15, 6, ball(plaster, 3.8)).rect(12, 13, 24, 3, (_, j) => plaster[j ? 3 : 2]),
  headscarf: (p, { trim }) => {
    p.oval(31, 5, 5, 4, ball(trim)).oval(24, 16, 14, 10, dome(ball(trim, 2.5), 0));
    p.line(14, 14, 30, 8, trim[1]).oval(25, 14, 2, 2, red[2]);
    for (const x of [11.5, 36.5]) p.oval(x, 31, 2.5, 3, (u, v) => (u * u + v * v > 0.3 ? straw[4] : undefined));
  },
  featheredCap: (p, { trim }) =>
    p.oval(22, 11, 15, 5, ball(trim, 2.6)).line(30, 9, 40, 1, plaster[4]).oval(37, 5, 4, 2, ball(plaster, 4)),
  fiddle: (p) =>
    p
      .oval(37, 44, 6, 5, ball(wood, 3.4))
      .line(38, 42, 44, 29, wood[1])
      .line(39, 42, 45, 29, wood[2])
      .oval(45, 28, 2, 2, wood[3]),
};

const openEye = '.kk. wwkk wkkk .kk.';
/** A left brow and eye, which are mirrored, and a mouth. In the order of `faces` in assets/dialogue/hearsay.json. */
const faces = [
  { brow: '..... .bbb. b....', eye: openEye, mouth: '........ .k....k. ..kkkk..' },
  { brow: '.bbb. b...b', eye: '.... .kk. k..k k..k', mouth: 'kkkkkkkk kwwwwwwk .kkrrkk. ..kkkk..' },
  { brow: '..... bb... .bbb. ...bb', eye: '.... kkkk wwkk .kk.', mouth: '........ ..kkkk.. .k....k.' },
  { brow: '...bb .bbb. bb...', eye: '.... .kkk kwkk wkkk', mouth: '........ ...kk... ..k..k..' },
  { brow: '.bbb. b...b', eye: '.ww. wwww wwkw wwww .ww.', mouth: '..kkkk.. .kkkkkk. .kkrrkk. ..krrk.. ...kk...' },
];

/** @type {(look: import('./people.mjs').Look, face: (typeof faces)[number]) => Picture} */
function drawFace({ colours: [skin, hair, clothes, trim], wears, short }, { brow, eye, mouth }) {
  const p = new Picture(size, size);
  const legend = { k: ink, w: 0xffffff, r: red[3], b: hair[1] };
  for (const name of wears) behind[name]?.(p, { skin, hair, trim });
  p.oval(24, 48, short ? 13 : 18, 11, ball(clothes, 2.3)).oval(24, 38, 5, 4, skin[1]);
  for (const x of [12, 36]) p.oval(x, 25, 2.5, 3, skin[2]);
  p.oval(24, 24, 12, 13, (u, v) => skin[Math.hypot(u + 0.2, v + 0.2) > 1.02 ? 2 : 3]);
  for (const x of [16, 33]) p.oval(x, 28, 2.5, 1.5, skin[2]);
  for (const name of wears) inFront[name]?.(p, { skin, hair, trim });
  const brows = new Picture(5, 4).stamp(0, 0, brow, legend);
  p.paste(17, 17, brows).paste(28, 17, brows.mirrored()).stamp(18, 22, eye, legend).stamp(28, 22, eye, legend);
  p.stamp(24, 25, '.a. .ab bbb', { a: skin[4], b: skin[2] }).stamp(
    21,
    wears.includes('moustache') ? 32 : 31,
    mouth,
    legend,
  );
  return new Picture(size, size).paste(0, short ? 4 : 0, p).outlined();
}

/** @param {import('./people.mjs').Look} look */
export function drawPortraits(look) {
  const sheet = new Picture(size * faces.length, size);
  for (const [index, face] of faces.entries()) sheet.paste(index * size, 0, drawFace(look, face));
  return sheet;
}
