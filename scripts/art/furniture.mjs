// What the villagers have built or left out of doors.
import { lantern, masonry, roof } from './architecture.mjs';
import { hash } from './noise.mjs';
import { amber, leaf, plaster, plum, red, slate, stone, straw, teal, tone, water, wood } from './palette.mjs';
import { shadow } from './picture.mjs';
import { plain, standing } from './prop.mjs';

/** @typedef {import('./picture.mjs').Picture} Picture */

/** @type {(p: Picture, x: number, y: number, height: number) => Picture} */
export const post = (p, x, y, height) => p.rect(x, y, 3, height, (i, j) => (j ? wood[3 - i] : wood[4]));

/** @type {(p: Picture, x: number, y: number, width: number, height: number) => Picture} */
export const planks = (p, x, y, width, height) =>
  p.rect(x, y, width, height, (i, j) => tone(wood, j % 4 === 3 ? 1.6 : 3.1 + hash(i >> 2, j) * 0.55));

/** @type {(cloth: number[]) => import('./prop.mjs').Prop} */
function stall(cloth) {
  /** @param {Picture} p */
  const draw = (p) => {
    for (const x of [2, 43]) post(p, x, 14, 32);
    planks(p, 3, 36, 42, 10).shade(3, 37, 42, 2).rect(1, 30, 46, 7, wood[4]);
    for (const [bin, goods] of [red, leaf, amber, plum].entries()) {
      p.rect(4 + bin * 10, 29, 9, 7, wood[1]).rect(4 + bin * 10, 34, 9, 2, wood[3]);
      for (let i = 0; i < 5; i++) {
        const legend = { a: goods[4], b: goods[3], c: goods[2] };
        p.stamp(4 + bin * 10 + i * 1.5, i % 2 ? 28 : 31, 'ab. bbc .c.', legend);
      }
    }
    p.rect(0, 0, 48, 21, (x, y) => {
      const inset = Math.max(0, 3 - y / 4);
      if (x < inset || x > 47 - inset || (y > 18 && Math.abs((x % 6) - 2.5) > 21.5 - y - 0.5)) return undefined;
      const stripe = Math.floor(((x - inset) / (48 - inset * 2)) * 8) % 2;
      return tone(stripe ? plaster : cloth, (stripe ? 1 : 0) + (y > 15 ? 1.2 : y < 3 ? 2 : 3));
    });
  };
  return standing(48, 46, draw, { base: [44, 14], cast: 'block' });
}

/** @param {Picture} p */
function drawWell(p) {
  p.rect(2, 28, 26, 14, (x, y) => {
    const across = (x - 12.5) / 13;
    const course = y + Math.round(across * across * 5);
    return course > 13 ? undefined : tone(stone, masonry(x, course) - across - 0.4);
  });
  p.oval(15, 28, 13, 6, stone[4]).oval(15, 28, 10, 4, stone[0]).oval(15, 30, 7, 2, water[1]);
  for (const x of [2, 25]) post(p, x, 10, 20);
  p.rect(5, 17, 20, 2, wood[2]).rect(13, 17, 4, 2, straw[3]).rect(15, 19, 1, 4, straw[3]);
  p.rect(13, 22, 5, 4, (i, j) => (j === 1 ? stone[1] : tone(wood, 4 - i / 2)));
  roof(p, 0, 0, 30, 14, red, 3);
}

/** @param {Picture} p */
function drawBarrel(p) {
  p.rect(0, 2, 12, 13, (x, y) => {
    if ((x === 0 || x === 11) && y > 10) return undefined;
    const hoop = [4, 10].includes(y + (x < 2 || x > 9 ? 1 : 0));
    return tone(hoop ? stone : wood, 3.4 - x / 5 - (x % 3 === 2 ? 0.6 : 0));
  });
  p.oval(6, 2.5, 6, 2.5, wood[4]).oval(6, 2.5, 4, 1.5, wood[2]);
}

/** @param {Picture} p */
function drawCrate(p) {
  planks(p, 0, 0, 13, 5).rect(0, 5, 13, 10, wood[3]).rect(2, 7, 9, 6, wood[1]);
  p.line(2, 12, 10, 7, wood[3]).line(2, 11, 9, 7, wood[2]).rect(0, 4, 13, 1, wood[4]);
}

/** @param {Picture} p */
function drawSack(p) {
  p.oval(5, 8, 5, 5, (u, v) => tone(plaster, 2.8 - u - v * 0.6));
  p.stamp(3, 0, 'a.aa .aa. .bb.', { a: plaster[3], b: wood[2] }).rect(1, 8, 8, 1, slate[3]);
}

/** @param {Picture} p */
function drawLamp(p) {
  p.rect(3, 6, 2, 24, (i) => slate[2 - i]).rect(2, 26, 4, 4, (i) => tone(slate, 2.4 - i / 2));
  lantern(p, 1, 0);
}

/** @param {Picture} p */
function drawBench(p) {
  for (const x of [2, 21]) post(p, x, 0, 15);
  planks(p, 0, 1, 26, 4);
  planks(p, 0, 8, 26, 4);
}

/** @param {Picture} p */
function drawSignpost(p) {
  planks(post(p, 7, 0, 22), 1, 2, 15, 8).rect(16, 4, 1, 4, wood[3]);
  p.stamp(3, 4, 'aa.aaa.a.aa ........... a.aaa.aa...', { a: wood[1] });
}

/** @param {Picture} p */
function drawHaystack(p) {
  p.arch(0, 2, 24, 20, (x, y) => tone(straw, 4 - x / 12 - y / 14 - hash(x, y >> 2) * 0.9 + (y % 6 < 5 ? 0.4 : -0.3)));
  p.rect(11, 0, 2, 3, wood[2]);
}

/** @param {Picture} p */
function drawBridge(p) {
  p.rect(6, 38, 84, 7, shadow);
  p.rect(0, 4, 96, 34, (x, y) => {
    const row = y - Math.round(((x - 47.5) / 48) ** 2 * 4);
    if (row < 0 || row > 31) return undefined;
    if (row > 28) return wood[1];
    return tone(
      wood,
      x % 6 === 5 ? 1.8 : row < 3 ? 2 : 2.8 + hash(Math.floor(x / 6), 0) * 0.6 + hash(x, y >> 2) * 0.35,
    );
  });
}

/** @param {Picture} p */
function drawRail(p) {
  /** @param {number} x */
  const drop = (x) => Math.round(((x - 47.5) / 48) ** 2 * 4);
  for (let x = 0; x < 96; x++) p.rect(x, 2 + drop(x), 1, 2, (_, j) => red[3 - j]).dot(x, 7 + drop(x), red[1]);
  for (let i = 0; i <= 6; i++) {
    const x = Math.round(i * 15.5);
    p.rect(x, drop(x), 3, 12, (column, row) => (row < 2 ? straw[4 - row] : red[3 - column]));
  }
}

/** @type {(p: Picture, frame: number) => void} */
function drawBunting(p, frame) {
  const cloths = [red, straw, teal, plaster, plum];
  /** @param {number} x */
  const sag = (x) => Math.round(10 - ((x - 64) / 64) ** 2 * 10);
  for (let x = 0; x < 128; x++) p.dot(x, sag(x), wood[1]);
  for (let flag = 0; flag < 15; flag++) {
    const cloth = cloths[flag % cloths.length] ?? red;
    const shape = (flag + frame) % 3 ? 'aaaab aaaab .aab. .aab. ..b..' : 'aaaab aaaab .aaab ..ab. ...b.';
    p.stamp(5 + flag * 8, sag(7 + flag * 8) + 1, shape, { a: cloth[3], b: cloth[2] });
  }
}

/** @type {(p: Picture, frame: number) => void} */
function drawWashing(p, frame) {
  for (const x of [0, 43]) post(p, x, 0, 26);
  p.rect(3, 2, 40, 1, plaster[1]);
  for (const [i, cloth] of [plaster, slate, red].entries()) {
    for (let y = 0; y < 14 - i * 2; y++) {
      const sway = Math.round((Math.sin(frame * 1.57 + i - y / 5) * y) / 9);
      p.rect(6 + i * 12 + sway, 2 + y, 10, 1, (x) => cloth[x % 4 === 3 || y === 8 ? 3 : 4]);
    }
  }
}

/** @param {Picture} p */
function drawScarecrow(p) {
  post(p, 9, 10, 20).rect(0, 12, 21, 2, straw[3]);
  p.rect(3, 11, 15, 4, slate[3]).rect(6, 11, 9, 10, (x, y) => (y > 8 && x % 2 ? straw[3] : slate[x > 6 ? 2 : 3]));
  p.rect(8, 16, 3, 3, red[3]).oval(10.5, 7.5, 4.5, 4, (u) => amber[u > 0.4 ? 2 : 3]);
  p.stamp(8, 7, 'k...k ..... .kkk.', { k: wood[0] }).rect(7, 0, 7, 4, wood[2]).rect(4, 4, 13, 1, wood[3]);
}

/** @type {(p: Picture, frame: number) => void} */
function drawBoat(p, frame) {
  p.oval(17, 8 + frame, 16, 7, (_, v) => teal[v > 0.7 ? 1 : 2]).oval(17, 6 + frame, 17, 6, wood[4]);
  p.oval(17, 6 + frame, 14, 4.4, (_, v) => wood[v < -0.3 ? 1 : 2]);
  for (const x of [10, 21]) p.rect(x, 2 + frame, 3, 8, wood[3]);
}

/** @type {(p: Picture, frame: number) => void} */
function drawRod(p, frame) {
  p.line(0, 22, 20, 1, wood[1]).line(1, 22, 12, 10, wood[3]).line(20, 1, 27, 19, water[5]);
  p.oval(27.5, 22, 3 + frame, 1.5, water[4]).stamp(27, 19 + frame, 'rr ww', { r: red[3], w: plaster[4] });
}

/** @param {Picture} p */
function drawPlanter(p) {
  const blooms = [plaster[4], red[3], amber[4]];
  planks(p, 1, 8, 18, 7).shade(1, 8, 18, 2);
  p.oval(10, 5, 10, 4.5, (u, v) => tone(leaf, 2.8 - v - u / 2));
  for (let i = 0; i < 5; i++) p.stamp(1 + i * 3.6, (i % 2) * 4, '.a. aba .a.', { a: blooms[i % 3], b: straw[2] });
}

export const furniture = {
  scarecrow: standing(21, 30, drawScarecrow, { base: [4, 4], spread: 6 }),
  boat: standing(34, 16, drawBoat, { frames: 2, frameRate: 1, spread: 0 }),
  rod: plain(33, 24, drawRod, { frames: 2, frameRate: 1.5, foot: [0, 22] }),
  planter: standing(20, 15, drawPlanter, { base: [18, 6], cast: 'block' }),
  'red-stall': stall(red),
  'teal-stall': stall(teal),
  well: standing(30, 42, drawWell, { base: [26, 16] }),
  barrel: standing(12, 15, drawBarrel, { base: [12, 8], spread: 7 }),
  crate: standing(13, 15, drawCrate, { base: [12, 8], spread: 8 }),
  sack: standing(10, 12, drawSack, { base: [8, 6] }),
  lamp: standing(8, 30, drawLamp, { base: [4, 4] }),
  bench: standing(26, 15, drawBench, { base: [26, 6], cast: 'block' }),
  signpost: standing(17, 22, drawSignpost, { base: [4, 4], spread: 5 }),
  haystack: standing(24, 22, drawHaystack, { base: [22, 10], spread: 14 }),
  washing: standing(46, 26, drawWashing, { base: [46, 4], cast: 'block', frames: 4, frameRate: 3 }),
  fence: standing(16, 13, (p) => post(p.rect(0, 3, 16, 2, wood[4]).rect(0, 8, 16, 2, wood[3]), 7, 0, 13), {
    base: [16, 4],
    spread: 0,
  }),
  'fence-side': standing(
    3,
    27,
    (p) =>
      post(
        p.rect(1, 0, 2, 16, (i) => wood[4 - i]),
        0,
        14,
        13,
      ),
    {
      base: [4, 16],
      spread: 0,
    },
  ),
  bridge: plain(96, 46, drawBridge, { flat: true, foot: [48, 22], deck: [-48, -16, 96, 32] }),
  rail: standing(96, 16, drawRail, { base: [96, 8], spread: 0 }),
  bunting: plain(128, 18, drawBunting, { frames: 3, frameRate: 3, foot: [64, 40] }),
  pole: standing(3, 41, (p) => post(p, 0, 0, 41), { base: [4, 4], spread: 3 }),
};
