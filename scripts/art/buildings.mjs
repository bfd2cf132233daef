import { casement, chimney, door, gable, ivy, lantern, masonry, roof, stoneWall, timberWall } from './architecture.mjs';
import { amber, ink, leaf, plaster, plum, red, slate, stone, straw, teal, tone, wood } from './palette.mjs';
import { Picture } from './picture.mjs';
import { plain, standing } from './prop.mjs';

/** @typedef {import('./palette.mjs').Ramp} Ramp */

/** @param {Picture} p */
function drawInn(p) {
  stoneWall(p, 14, 72, 104, 30);
  timberWall(p, 11, 46, 110, 27, 5);
  p.shade(14, 73, 104, 3);
  roof(p, 6, 10, 120, 39, red, 9);
  chimney(p, 98, 2);
  gable(p, 66, 30, 24, 17, red);
  timberWall(p, 45, 48, 42, 25, 1);
  p.oval(66, 42, 4, 4, wood[1]).oval(66, 42, 3, 3, (u, v) => (u + v < 0 ? amber[5] : amber[4]));
  for (const x of [19, 104]) casement(p, x, 55, teal);
  for (const x of [54, 69]) casement(p, x, 56);
  for (const x of [27, 96]) casement(p, x, 81, teal);
  door(p, 66, 102, 18, wood);
  for (const x of [47, 80]) lantern(p, x, 80);
  ivy(p, 13, 72, 10, 30);
  p.rect(118, 72, 14, 1, wood[1]).dot(122, 73, stone[1]).dot(129, 73, stone[1]);
  p.rect(120, 74, 12, 12, wood[3]).rect(121, 75, 10, 10, teal[1]);
  p.stamp(122, 76, '.www.... wwwww... yyyyyww. ayyyy.w. ayyyy.w. ayyyyww. yyyyy...', {
    w: plaster[4],
    y: amber[3],
    a: amber[5],
  });
}

/** @param {Picture} p */
function drawTower(p) {
  stoneWall(p, 5, 66, 42, 58);
  stoneWall(p, 8, 40, 36, 26);
  p.arch(15, 44, 22, 22, stone[5]).arch(17, 46, 18, 20, slate[0]).rect(18, 50, 16, 2, wood[2]);
  const bell = '....ab.... ...abbc... ..abbbcc.. ..abbbcc.. ..abbbcc.. ..abbbcc.. .abbbbccc. aabbbbbccc .dddddddd.';
  p.stamp(21, 52, bell, { a: straw[4], b: straw[3], c: straw[2], d: straw[0] });
  p.rect(3, 64, 46, 4, (_, j) => tone(stone, 5 - j)).shade(5, 68, 42, 2);
  roof(p, 3, 10, 46, 32, slate, 22);
  p.rect(25, 1, 1, 10, straw[2]).stamp(21, 1, 'a....aa. aa..aaaa .aaaaa.. ..aaa...', { a: straw[3] });
  p.oval(26, 82, 9, 9, wood[1]).oval(26, 82, 8, 8, straw[3]).oval(26, 82, 7, 7, plaster[4]);
  for (let hour = 0; hour < 8; hour++) {
    p.dot(25.5 + Math.cos((hour * Math.PI) / 4) * 5.4, 81.5 + Math.sin((hour * Math.PI) / 4) * 5.4, plaster[1]);
  }
  p.line(26, 82, 26, 77, ink).line(26, 82, 23, 84, ink);
  for (const x of [2, 43]) {
    stoneWall(p, x, 104, 7, 20);
    p.rect(x, 102, 7, 2, stone[5]);
  }
  door(p, 26, 124, 14, slate);
  ivy(p, 36, 90, 12, 34);
}

/** @type {(roofing: Ramp, paint: Ramp) => import('./prop.mjs').Prop} */
function cottage(roofing, paint) {
  /** @param {Picture} p */
  const draw = (p) => {
    timberWall(p, 5, 38, 70, 28, 3);
    stoneWall(p, 5, 65, 70, 5);
    roof(p, 0, 6, 80, 36, roofing, 10);
    chimney(p, 54, 0);
    gable(p, 27, 21, 11, 8, roofing);
    p.rect(24, 26, 6, 4, (i) => (i === 2 ? wood[1] : amber[4]));
    for (const x of [13, 58]) casement(p, x, 49, paint);
    door(p, 40, 70, 12, paint);
  };
  return standing(80, 70, draw, { base: [70, 40], cast: 'block', parts: [{ kind: 'smoke', x: 18, y: -69 }] });
}

/** @type {(roofing: Ramp, paint: Ramp) => import('./prop.mjs').Prop} */
function townHouse(roofing, paint) {
  /** @param {Picture} p */
  const draw = (p) => {
    timberWall(p, 4, 52, 56, 28, 2);
    stoneWall(p, 4, 79, 56, 5);
    gable(p, 32, 29, 32, 28, roofing);
    chimney(p, 44, 8);
    casement(p, 27, 39);
    casement(p, 41, 61, paint);
    door(p, 19, 84, 12, paint);
  };
  return standing(64, 84, draw, { base: [56, 44], cast: 'block', parts: [{ kind: 'smoke', x: 16, y: -75 }] });
}

/** @param {Picture} p */
function drawMill(p) {
  p.rect(0, 22, 56, 68, (x, y) => {
    const across = (x - 27.5) / (16 + y * 0.15);
    const course = y + Math.round(across * across * 4);
    if (Math.abs(across) > 1 || course > 67) return undefined;
    const light = 0.6 - Math.abs(across + 0.35) ** 2 * 1.5 + ((x + y) & 1) * 0.15;
    if (course > 30 && course < 34) return tone(wood, 2 + light);
    return course > 33 ? tone(stone, masonry(x, course) + light) : tone(plaster, 3.1 + light);
  });
  roof(p, 7, 0, 42, 26, red, 17);
  casement(p, 23, 39);
  door(p, 28, 90, 12, wood);
  p.stamp(6, 82, '.a.a ab.b bbab', { a: leaf[4], b: leaf[2] });
}

/** @type {(p: Picture, frame: number) => void} */
function drawSails(p, frame) {
  const sails = new Picture(92, 92).rect(0, 0, 92, 92, (x, y) => {
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((arm + frame / 16) * Math.PI) / 2;
      const along = (x - 45.5) * Math.cos(angle) + (y - 45.5) * Math.sin(angle);
      const aside = (y - 45.5) * Math.cos(angle) - (x - 45.5) * Math.sin(angle);
      if (along < 0 || along > 42) continue;
      if (Math.abs(aside) < 1.2) return wood[2];
      if (along < 11 || aside < 0 || aside > 11) continue;
      return aside > 10 || (along - 11) % 6 < 1 ? wood[4] : plaster[aside < 4 ? 3 : 4];
    }
    return undefined;
  });
  p.paste(0, 0, sails.oval(46, 46, 4, 4, wood[1]).oval(45.5, 45.5, 2, 2, wood[4]).outlined());
}

export const buildings = {
  inn: standing(132, 102, drawInn, { base: [104, 52], cast: 'block', parts: [{ kind: 'smoke', x: 36, y: -99 }] }),
  tower: standing(52, 124, drawTower, { base: [46, 36], cast: 'block' }),
  'thatched-cottage': cottage(straw, teal),
  'slate-cottage': cottage(slate, red),
  'teal-house': townHouse(teal, red),
  'plum-house': townHouse(plum, teal),
  mill: standing(56, 90, drawMill, { base: [48, 26], spread: 28, parts: [{ kind: 'sails', x: 0, y: -69 }] }),
  sails: plain(92, 92, drawSails, { frames: 16, frameRate: 7, foot: [46, 46] }),
};
