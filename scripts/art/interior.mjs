// The inside of the inn.
import { casement, lantern, stoneWall, timberWall } from './architecture.mjs';
import { planks, post } from './furniture.mjs';
import { hash } from './noise.mjs';
import { amber, ink, leaf, plaster, plum, red, slate, stone, straw, teal, tone, wood } from './palette.mjs';
import { plain, standing } from './prop.mjs';

/** @typedef {import('./picture.mjs').Picture} Picture */

/** @type {(p: Picture, x: number, y: number) => Picture} */
const tankard = (p, x, y) =>
  p.stamp(x, y, 'www.. yayy. yay.y yayy. yyy..', { w: plaster[4], y: amber[3], a: amber[4] });

/** @param {Picture} p */
function drawRoom(p) {
  p.rect(0, 0, 192, 164, wood[0]).rect(2, 2, 188, 160, wood[1]);
  p.rect(6, 48, 180, 110, (x, y) => {
    const along = x + Math.floor(hash(0, Math.floor(y / 7)) * 40);
    if (y % 7 === 6 || along % 40 === 0) return wood[2];
    return hash(along >> 2, y) > 0.94 ? wood[4] : wood[3];
  });
  timberWall(p, 6, 6, 180, 32, 6);
  stoneWall(p, 6, 38, 180, 10);
  p.shade(6, 48, 180, 3).shade(6, 6, 180, 3).shade(6, 51, 3, 107);
  casement(p, 106, 17, teal);
  for (const x of [90, 174]) lantern(p, x, 15);
  for (const y of [20, 33]) {
    p.rect(14, y, 66, 2, wood[1]);
    for (let bottle = 0; bottle < 9; bottle++) {
      const glass = [teal, red, amber, plum, leaf][Math.floor(hash(bottle, y) * 5)] ?? teal;
      p.stamp(17 + bottle * 7, y - 7, '.k.. .a.. .ab. aabb cabb aabb aabb', {
        k: wood[1],
        a: glass[3],
        b: glass[2],
        c: glass[4],
      });
    }
  }
  p.rect(70, 100, 52, 38, (x, y) => {
    const edge = Math.min(x, y, 51 - x, 37 - y);
    if (edge < 5) return edge === 2 ? straw[3] : red[1];
    return (Math.abs(x - 25.5) + Math.abs(y - 18.5)) % 9 < 2 ? straw[2] : red[2];
  });
  // Daylight through the open door.
  p.rect(82, 150, 28, 22, (x, y) => (y < 8 ? straw[(x + y) % 2 ? 2 : 3] : straw[y < 16 || (x + y) % 2 ? 4 : 3]));
  for (const x of [79, 110]) post(p, x, 154, 18);
}

/** @type {(p: Picture, frame: number) => void} */
function drawHearth(p, frame) {
  stoneWall(p, 5, 0, 30, 20);
  stoneWall(p, 0, 20, 40, 30);
  p.rect(0, 19, 40, 3, (_, j) => wood[4 - j]).arch(8, 26, 24, 24, ink);
  for (let x = 0; x < 20; x++) {
    const height = Math.round(5 + hash(x >> 1, frame) * 9 - Math.abs(x - 10) / 3);
    p.rect(10 + x, 49 - height, 1, height, (_, j) => tone(amber, 2 + (j / height) * 3.5));
  }
  p.rect(19, 27, 1, 6, stone[1])
    .oval(20, 37, 7, 5, (u) => slate[u < -0.3 ? 2 : 1])
    .oval(20, 34, 6, 1.5, leaf[4]);
  tankard(p.dot(17 + frame * 2, 33, leaf[5]), 8, 14);
}

/** @param {Picture} p */
function drawCounter(p) {
  planks(p, 0, 10, 60, 12)
    .shade(0, 10, 60, 12)
    .rect(0, 4, 60, 7, (_, j) => wood[j > 5 ? 2 : 4]);
  for (const x of [0, 28, 57]) post(p, x, 11, 11);
  for (const x of [6, 14, 44]) tankard(p, x, 2);
}

/** @param {Picture} p */
function drawTable(p) {
  for (const x of [5, 22]) post(p, x, 12, 11);
  p.oval(15, 11, 15, 7, wood[1]).oval(15, 9, 15, 7, (_, v) => wood[v > 0.75 ? 3 : 4]);
  tankard(p, 5, 5).oval(22, 10, 4, 2, plaster[4]).oval(22, 9.5, 2.5, 1, leaf[3]);
  p.stamp(14, 0, '.a ab ww ww ww kk', { a: amber[5], b: amber[3], w: plaster[4], k: wood[1] });
}

/** @param {Picture} p */
function drawStool(p) {
  for (const x of [1, 7]) p.rect(x, 4, 2, 6, wood[1]);
  p.oval(5, 3, 5, 3, (_, v) => teal[v > 0.4 ? 1 : 3]);
}

export const interior = {
  'inn-room': plain(192, 172, drawRoom, { flat: true, foot: [0, 0] }),
  hearth: standing(40, 50, drawHearth, { base: [40, 10], spread: 0, frames: 4, frameRate: 6 }),
  counter: standing(60, 22, drawCounter, { base: [60, 10], cast: 'block' }),
  table: standing(30, 23, drawTable, { base: [26, 12] }),
  stool: standing(10, 10, drawStool, { base: [6, 4] }),
};
