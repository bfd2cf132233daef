// The parts that buildings are made of.
import { hash } from './noise.mjs';
import { amber, blossom, leaf, plaster, red, stone, straw, tone, wood } from './palette.mjs';

/** @typedef {import('./picture.mjs').Picture} Picture */
/** @typedef {import('./palette.mjs').Ramp} Ramp */

/**
 * How light a pixel of a stone wall is.
 * @type {(x: number, y: number) => number}
 */
export function masonry(x, y) {
  const row = Math.floor(y / 5);
  const along = x + row * 4 + Math.floor(hash(row, 1) * 3);
  if (y % 5 === 4 || along % 8 === 0) return 2;
  return 2.7 + hash(along >> 3, row) * 1.2 + (y % 5 === 0 ? 0.7 : 0);
}

/** @type {(p: Picture, x: number, y: number, width: number, height: number) => void} */
export function stoneWall(p, x, y, width, height) {
  p.rect(x, y, width, height, (i, j) => tone(stone, masonry(i, j) + (i < 2 ? 0.8 : i > width - 4 ? -1 : 0)));
}

/** @type {(p: Picture, x: number, y: number, width: number, height: number, bays: number) => void} */
export function timberWall(p, x, y, width, height, bays) {
  p.rect(x, y, width, height, (i, j) => (hash((x + i) >> 1, y + j) > 0.95 ? plaster[2] : plaster[3]));
  for (let bay = 0; bay <= bays; bay++) {
    const post = x + Math.round((bay * (width - 3)) / bays);
    if (bay < bays) p.rect(post + 3, y, 1, height, plaster[2]).line(post + 3, y + 6, post + 7, y + 2, wood[2]);
    if (bay > 0) p.line(post - 1, y + 6, post - 5, y + 2, wood[2]);
    p.rect(post, y, 3, height, (i) => wood[3 - i]);
  }
  p.rect(x, y, width, 2, wood[2]).rect(x, y + height - 2, width, 2, (_, j) => wood[2 - j]);
}

/** @type {(ramp: Ramp, x: number, y: number) => number} */
function roofing(ramp, x, y) {
  if (ramp === straw) {
    const lie = (y + Math.floor(hash(x >> 1, 0) * 3)) % 9;
    return (lie < 1 ? 1.2 : lie < 3 ? 2.1 : 2.8) + (hash(x, y >> 2) - 0.4) * 1.3;
  }
  const row = Math.floor(y / 5);
  const along = x + 60 + row * 3;
  const [i, j, grain] = [along % 6, y % 5, hash(Math.floor(along / 6), row)];
  if (j === 4 || (i === 0 && j > 0) || (j === 3 && i === 5)) return 1;
  return 2 + (grain > 0.8 ? 0.8 : 0) + (j === 3 || (j === 2 && i < 3) ? 0.7 : 0);
}

/**
 * A roof whose ridge runs across the picture, `hip` shorter than the eaves at each end.
 * @type {(p: Picture, x: number, y: number, width: number, height: number, ramp: Ramp, hip: number) => void}
 */
export function roof(p, x, y, width, height, ramp, hip) {
  p.shade(x, y + height, width, 4);
  p.rect(x, y, width, height, (i, j) => {
    const inset = Math.round(hip * (1 - j / height) ** 1.3);
    const [left, right] = [i - inset, width - 1 - i - inset];
    if (left < 0 || right < 0) return undefined;
    if (j === height - 1) return ramp[0];
    if (j < 4) return tone(ramp, j === 3 ? 1 : i % 7 === 0 ? 2 : 4 - j / 2);
    if (left < 2 || right < 2) return left < 2 ? ramp[4 - left] : ramp[1];
    return tone(ramp, roofing(ramp, i, j + 1) + 0.55 - (0.5 * j) / height - (0.7 * i) / width);
  });
}

/**
 * A gable that faces the viewer, with its peak at x and y, and its roof running back by `depth`.
 * @type {(p: Picture, x: number, y: number, half: number, depth: number, ramp: Ramp) => void}
 */
export function gable(p, x, y, half, depth, ramp) {
  const eaves = y + Math.round(half * 0.75);
  for (let i = -half; i < half; i++) {
    const out = i < 0 ? -i - 1 : i;
    const edge = y + Math.round(out * 0.75);
    if (out < half - 3) {
      p.rect(x + i, edge, 1, eaves - edge + 2, (_, j) => (out < 1 || edge + j >= eaves ? wood[2] : plaster[3]));
    }
    p.shade(x + i, edge + 2, 1, 3);
    p.rect(x + i, edge - depth, 1, depth, (_, j) => {
      if (j === 0 || out === half - 1) return ramp[0];
      return out < 1 ? ramp[4] : tone(ramp, roofing(ramp, j, out) + (i < 0 ? 0.8 : -0.7));
    });
    p.rect(x + i, edge - 1, 1, 3, (_, j) => wood[(i < 0 ? 4 : 3) - j]);
  }
}

/** @type {(p: Picture, x: number, y: number, shutters?: Ramp) => void} */
export function casement(p, x, y, shutters) {
  p.rect(x, y, 9, 10, wood[1]).rect(x + 1, y + 1, 7, 8, (i, j) => {
    if (i === 3 || j === 4) return wood[2];
    return j === 0 ? amber[2] : i + j < 5 ? amber[5] : amber[4];
  });
  p.rect(x - 1, y + 10, 11, 1, wood[4]).shade(x - 1, y + 11, 11, 1);
  if (!shutters) return;
  for (const left of [x - 3, x + 9]) p.rect(left, y, 3, 10, (i, j) => shutters[j % 3 === 2 ? 1 : i ? 2 : 3]);
  p.rect(x - 1, y + 11, 11, 3, (_, j) => wood[3 - j]);
  const blooms = [leaf[3], blossom[3], leaf[2], red[3], leaf[4], plaster[4]];
  p.rect(x - 1, y + 9, 11, 2, (i, j) => blooms[Math.floor(hash(x + i, j) * blooms.length)]);
}

/**
 * A door centred on x that stands on y.
 * @type {(p: Picture, x: number, y: number, width: number, ramp: Ramp) => void}
 */
export function door(p, x, y, width, ramp) {
  const left = x - width / 2;
  p.arch(left - 2, y - 24, width + 4, 24, (i, j) => (j % 4 === 3 || i % 5 === 4 ? stone[2] : stone[4]));
  p.arch(left, y - 22, width, 22, wood[0]);
  p.arch(left + 1, y - 20, width - 2, 19, (i, j) => (j === 6 || j === 14 ? ramp[0] : ramp[[3, 2, 1][i % 3] ?? 2]));
  p.rect(left + width - 4, y - 11, 2, 2, (_, j) => straw[4 - j * 2]);
  p.rect(left - 2, y - 2, width + 4, 2, (_, j) => stone[5 - j * 2]);
}

/** @type {(p: Picture, x: number, y: number) => void} */
export function chimney(p, x, y) {
  p.shade(x + 3, y + 6, 10, 13);
  stoneWall(p, x, y + 4, 9, 13);
  p.rect(x - 1, y, 11, 5, (_, j) => (j < 4 ? stone[4] : stone[1])).rect(x + 1, y + 1, 7, 2, wood[0]);
}

/** @type {(p: Picture, x: number, y: number, width: number, height: number) => void} */
export function ivy(p, x, y, width, height) {
  for (let i = 0; i < (width * height) / 7; i++) {
    const up = hash(i, x);
    const [left, top] = [x + hash(i, y) * width * (1 - up * 0.7), y + height - 3 - up * height];
    p.stamp(left, top, '.a. abb .c.', { a: leaf[4], b: leaf[3], c: leaf[1] });
  }
}

/** @type {(p: Picture, x: number, y: number) => void} */
export function lantern(p, x, y) {
  p.stamp(x, y, '..k.. .kkk. kkkkk kabbk kabbk kbbck .kkk.', { k: stone[0], a: amber[5], b: amber[4], c: amber[3] });
}
