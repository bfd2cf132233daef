import { hash } from './noise.mjs';
import { amber, blossom, grass, leaf, pine, plaster, plum, red, stone, straw, tone, water, wood } from './palette.mjs';
import { plain, standing } from './prop.mjs';

/** @typedef {import('./picture.mjs').Picture} Picture */
/** @typedef {import('./palette.mjs').Ramp} Ramp */

/**
 * A mass of leaves, built from overlapping clumps that are each lit from the upper left.
 * @type {(p: Picture, x: number, y: number, radiusX: number, radiusY: number, ramp: Ramp) => void}
 */
function foliage(p, x, y, radiusX, radiusY, ramp) {
  const size = Math.min(8.5, radiusY * 0.6);
  // From the back of the crown to the front: where each clump is, from -1 to 1.
  const clumps = [
    [-0.42, -0.85],
    [0.38, -0.92],
    [-0.95, -0.15],
    [0.92, -0.28],
    [1, 0.5],
    [-0.92, 0.62],
    [0.42, 0.98],
    [-0.3, 1],
    [0.42, 0.22],
    [-0.35, 0.3],
    [0.2, -0.45],
    [-0.4, -0.35],
  ];
  p.oval(x, y, radiusX - 5, radiusY - 4, ramp[1]);
  for (const [u = 0, v = 0] of clumps) {
    p.oval(x + u * (radiusX - size - 1), y + v * (radiusY - size), size + 1.5, size, (i, j) => {
      const scallop = Math.abs(Math.sin(Math.atan2(j, i) * 4.5 + u * 9));
      if (Math.hypot(i, j) > 0.8 + scallop * 0.2) return undefined;
      const dapple = hash(Math.round(i * size * 0.6 + u * 50), Math.round(j * size * 0.7 + v * 50)) - 0.5;
      return tone(ramp, 2.75 - u * 0.5 - v * 0.85 - i * 0.55 - j * 1.35 + dapple * 0.85);
    });
  }
}

/** @type {(ramp: Ramp, size: number, fruit?: Ramp) => import('./prop.mjs').Prop} */
function tree(ramp, size, fruit) {
  const height = size * 2 + 10;
  /** @param {Picture} p */
  const draw = (p) => {
    p.rect(size - 7, height - 20, 14, 20, (i, j) => {
      const half = 3.2 + Math.max(0, j - 15) ** 1.5 * 0.4;
      if (Math.abs(i - 6.5) > half) return undefined;
      return tone(wood, (j < 9 ? 1 : 2.2) - (i - 6.5) / half - (hash(i, j >> 2) > 0.75 ? 1 : 0));
    });
    foliage(p, size, size - 1, size, size - 2, ramp);
    for (let i = 1; fruit && i < 10; i++) {
      const reach = Math.sqrt(i / 10) * size * 0.72;
      const legend = { a: fruit[4], b: fruit[2], c: fruit[1] };
      p.stamp(size - 1 + Math.cos(i * 2.4) * reach, size - 2 + Math.sin(i * 2.4) * reach, 'ab bc', legend);
    }
  };
  return standing(size * 2, height, draw, { base: [10, 8], spread: size * 0.8 });
}

/** @param {Picture} p */
function drawPine(p) {
  p.rect(15, 46, 6, 10, (i) => tone(wood, 2.4 - i / 3));
  for (let tier = 3; tier >= 0; tier--) {
    const half = 7.5 + tier * 3.4;
    p.rect(0, tier * 10, 36, 21, (x, y) => {
      const across = (x - 17.5) / half;
      const hem = 18 - across * across * 4 + ([0, 1, 2, 1][x % 4] ?? 0) - (3 - tier);
      if (Math.abs(across) > (y + 1 + tier) / (14 + tier * 2) || Math.abs(across) > 1 || y > hem) return undefined;
      if (y > hem - 1.5) return pine[across < -0.2 ? 2 : 1];
      return tone(pine, (tier ? 0.3 + y / 5.5 : 3) - across * 1.3 + (hash(x, (y >> 1) + tier * 9) - 0.5) * 1.1);
    });
  }
}

/** @param {number | undefined} bloom */
function bush(bloom) {
  /** @param {Picture} p */
  const draw = (p) => {
    foliage(p, 11, 9, 11, 8, leaf);
    for (let i = 0; i < 7; i++) p.stamp(3 + i * 2.3, 3 + hash(i, 4) * 9, '.a aa', { a: bloom });
  };
  return standing(22, 16, draw, { base: [16, 8] });
}

/** @type {(petal: number | undefined, seed: number) => import('./prop.mjs').Prop} */
function flowers(petal, seed) {
  const legend = { p: petal, o: amber[4], g: grass[1], l: grass[5] };
  /** @type {(p: Picture, frame: number) => void} */
  const draw = (p, frame) => {
    for (let i = 0; i < 4; i++) {
      const [x, y] = [1 + i * 4, Math.floor(hash(i, seed) * 4) + (i % 2) * 5];
      p.stamp(x, y + 3, 'lg. .gg', legend).stamp(x + (frame === i ? 1 : 0), y, '.p. pop .p.', legend);
    }
  };
  return plain(18, 14, draw, { frames: 4, frameRate: 2, flat: true });
}

/** @type {(stem: Ramp, head: Ramp, count: number) => import('./prop.mjs').Prop} */
function stalks(stem, head, count) {
  /** @type {(p: Picture, frame: number) => void} */
  const draw = (p, frame) => {
    for (let i = 0; i < count; i++) {
      const [x, y] = [1 + i * 2, Math.floor(hash(i, count) * 3)];
      const top = x + ((frame + (i >> 2)) % 4 > 1 ? 1 : 0);
      p.line(x, 15, top, y + 4, stem[2 + (i % 2)]).stamp(top, y, 'a. ab ab bc .c', {
        a: head[4],
        b: head[3],
        c: head[2],
      });
    }
  };
  return plain(count * 2 + 2, 16, draw, { frames: 4, frameRate: 2 });
}

/** @type {(ramp: Ramp) => import('./prop.mjs').Prop} */
const vegetable = (ramp) =>
  standing(10, 9, (p) => {
    p.oval(5, 5, 5, 4, (u, v) =>
      tone(ramp, 3 - u * 0.8 - v - (Math.abs(Math.abs(u) - 0.35 + v * v * 0.2) < 0.1 ? 1 : 0)),
    );
    p.stamp(4, 0, '.a aa', { a: leaf[3] });
  });

/** @param {Picture} p */
function drawRock(p) {
  p.oval(7, 7, 7, 6, (u, v) => tone(stone, v < -0.1 - u * 0.4 ? 3.7 - u : 2 - u));
  p.oval(13, 9, 3, 2.5, (u, v) => tone(stone, 3 - u - v)).stamp(2, 2, '.aaa aab. b...', { a: leaf[4], b: leaf[3] });
}

/** @param {Picture} p */
function drawLilies(p) {
  p.oval(4, 4, 4, 2.5, water[1]).oval(4, 3, 4, 2.5, leaf[4]).rect(5, 3, 3, 1, water[1]).oval(11, 7, 3, 2, leaf[3]);
  p.stamp(2, 0, 'a.a bab', { a: blossom[5], b: blossom[3] });
}

export const plants = {
  oak: tree(leaf, 25),
  apple: tree(leaf, 19, red),
  cherry: tree(blossom, 22),
  maple: tree(amber, 21),
  pine: standing(36, 56, drawPine, { base: [10, 8], spread: 14 }),
  bush: bush(undefined),
  roses: bush(blossom[3]),
  daisies: flowers(plaster[4], 1),
  poppies: flowers(red[3], 2),
  violets: flowers(plum[4], 3),
  wheat: stalks(straw, straw, 8),
  reeds: stalks(leaf, wood, 4),
  cabbage: vegetable(leaf),
  pumpkin: vegetable(amber),
  rock: standing(16, 11, drawRock, { base: [14, 7] }),
  lilies: plain(14, 10, drawLilies, { flat: true }),
};
