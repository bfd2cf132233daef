// The pictures that the page shows by themselves: the endings, the fishing game and the things in the player's bag.
import { masonry } from './architecture.mjs';
import { hash, noise } from './noise.mjs';
import * as palette from './palette.mjs';
import { Picture } from './picture.mjs';

const { amber, blossom, dirt, grass, ink, leaf, pine, plaster, plum, red, slate, stone, straw, tone, water, wood } =
  palette;

/** Breaks the edge between two shades into a chequer. @type {(x: number, y: number) => number} */
const dither = (x, y) => ((x + y) & 1) * 0.3;

const bird = '......bbb.. b....bbkbo. bb..bbbbb.. .bbbbbccc.. .bdddbccc.. ..bbcccc... ....o.o....';
const feathers = { b: wood[3], d: wood[2], c: plaster[3], k: ink, o: amber[4] };

/**
 * The bell in its arch. It is square, with the bell above the middle, so that any screen's crop shows it.
 * @param {boolean} ringing By day and swinging, or else still at dusk, with the nest.
 */
function drawBelfry(ringing) {
  const sky = ringing ? water.slice(2) : [...plum.slice(1, 3), tone(blossom, 2), ...amber.slice(3, 5)];
  const p = new Picture(240, 240).rect(0, 0, 240, 240, (x, y) => tone(stone, masonry(x, y) - (ringing ? 0.6 : 2)));
  for (const left of [-14, 76, 166]) {
    p.arch(left, 52, 88, 124, stone[ringing ? 5 : 2]).arch(left + 4, 56, 80, 116, (i, j) => {
      const x = left + 18 + i;
      if (j > 92 + noise(x, 0, 8, 256) * 8)
        return tone(ringing ? leaf : pine, (ringing ? 2 : 0) + noise(x, j, 4, 256) * 2);
      if (j > 74 + noise(x, 9, 32, 256) * 18) return ringing ? grass[4] : plum[1];
      if (ringing && noise(x, j * 3, 32, 256, 3) > 0.72) return plaster[4];
      if (!ringing && j < 34 && hash(x, j) > 0.988) return plaster[4];
      return tone(sky, (j / 80) * (sky.length - 1) + dither(i, j) - 0.3);
    });
  }
  p.rect(0, 68, 240, 6, (_, j) => tone(wood, 3.4 - j / 2));
  const tilt = ringing ? 0.35 : 0;
  const bell = new Picture(240, 240).rect(60, 66, 120, 80, (i, j) => {
    const [x, y] = [i - 60, j - 6];
    const [across, down] = [x * Math.cos(tilt) - y * Math.sin(tilt), x * Math.sin(tilt) + y * Math.cos(tilt)];
    const half = down < 4 ? 3 : Math.min(14, Math.sqrt(down - 3) * 5) + (down / 44) ** 4 * 10;
    if (ringing && down > 44 && Math.hypot(across + 9, down - 48) < 5) return slate[across < -10 ? 2 : 1];
    if (down < 0 || down > 44 || Math.abs(across) > half) return undefined;
    const band = [13, 37, 40].includes(Math.round(down)) ? 1 : 0;
    return tone(straw, (ringing ? 4.2 : 3.4) - Math.abs(across / half + 0.4) * 2 - band + dither(i, j));
  });
  if (ringing) {
    for (const [x = 0, y = 0] of [
      [88, 84],
      [184, 92],
      [204, 82],
      [36, 96],
    ])
      bell.stamp(x, y, bird, feathers);
  } else {
    for (let chick = 0; chick < 5; chick++) {
      bell.stamp(105 + chick * 6, 120 - (chick % 2) * 2, '.o.o. .ooo. bkbkb bbbbb bbbbb bbbbb', feathers);
    }
    bell.oval(120, 125, 18, 8, (u, v) =>
      v < 0 ? undefined : tone(dirt, hash(Math.round(u * 6), Math.round(v * 8)) * 3.5),
    );
    bell.rect(80, 133, 80, 3, (_, j) => wood[3 - j]).stamp(89, 126, bird, feathers);
  }
  return p.paste(0, 0, bell.outlined());
}

/** The river from the side, with the bank at the left. web/village/fishing-view.ts draws on it. */
function drawRiver() {
  const p = new Picture(160, 96).rect(0, 0, 160, 96, (x, y) => {
    if (x < 20 + (y - 30) / 5 + noise(x, y, 8, 256) * 5 && y > 29)
      return y < 35 ? grass[y < 32 ? 4 : 2] : tone(dirt, noise(x, y, 4, 256) * 1.8);
    if (y > 86 + noise(x, 0, 8, 256) * 6) return tone(slate, hash(x >> 1, y >> 1) * 1.6);
    if (y > 34) return y === 35 ? water[5] : tone(water, 3.3 - (y - 35) / 17 + dither(x, y));
    if (y > 14 + noise(x, 0, 8, 256) * 12) return tone(leaf, 1.4 + noise(x, y, 4, 256) * 2.4);
    return noise(x, y * 3, 16, 256) > 0.7 ? plaster[4] : water[4];
  });
  for (let weed = 0; weed < 14; weed++) {
    const [x, height] = [40 + weed * 9 + hash(weed, 1) * 5, 6 + hash(weed, 2) * 14];
    for (let y = 0; y < height; y++) p.rect(x + Math.sin(y / 2 + weed), 91 - y, 2, 1, (i) => pine[3 - i]);
  }
  return p;
}

/** The Alderman in three frames: two of swimming, and one of outrage. */
function drawPike() {
  const sheet = new Picture(56 * 3, 24);
  for (const [frame, flick] of [-1, 1, 3].entries()) {
    const p = new Picture(56, 24);
    for (let x = 0; x < 10; x++) p.rect(44 + x, 11 - x * 0.6 + (flick * x) / 8, 1, 2 + x * 1.2, amber[x % 3 ? 2 : 1]);
    p.oval(36, 7, 5, 4, amber[2]).oval(34, 18, 4, 3, amber[2]);
    p.oval(26, 12, 21, 6.5, (u, v) => {
      if (v > 0.45) return plaster[3];
      return u > -0.4 && hash(Math.round(u * 11), Math.round(v * 5)) > 0.8 ? leaf[5] : tone(leaf, 3.2 + v * 1.6);
    });
    p.rect(2, 10, 8, 3, leaf[3])
      .line(2, 13 + (frame > 1 ? 4 : 1), 11, 15, plaster[3])
      .line(2, 13, 12, 13, ink);
    p.stamp(11, 7, frame > 1 ? '...k kkk. wrw. www.' : '.... kkkk wkw. .w..', { k: ink, w: plaster[4], r: red[2] });
    // His chain of office.
    p.line(19, 6, 20, 17, straw[4]).oval(20.5, 19, 2, 2, straw[3]);
    sheet.paste(frame * 56, 0, p.outlined());
  }
  return sheet;
}

/** @type {Record<string, (p: Picture) => unknown>} */
const items = {
  gold: (p) => p.oval(7, 7, 5, 5, (u, v) => tone(straw, 3.4 - u - v)).rect(6, 5, 2, 4, straw[1]),
  soup: (p) =>
    p
      .oval(7, 7, 6, 5, (u, v) => (v < 0 ? undefined : wood[u < 0 ? 4 : 3]))
      .oval(7, 6.5, 6, 2, leaf[4])
      .stamp(5, 5, 'a.a .a.', { a: amber[2] }),
  turnip: (p) =>
    p
      .stamp(4, 1, 'a.a.a .aaa. ..a..', { a: leaf[4] })
      .oval(6.5, 8, 4.5, 4, (_, v) => (v < 0 ? plum[3] : plaster[4]))
      .dot(6, 12, plaster[4]),
  gloves: (p) => p.oval(8, 6, 3.5, 5, wood[4]).oval(3.5, 7, 2, 2, wood[3]).rect(4, 10, 8, 3, red[2]),
  clapper: (p) =>
    p
      .rect(6, 3, 2, 6, stone[3])
      .rect(5, 1, 4, 2, stone[2])
      .oval(7, 10, 3.5, 3, (u) => stone[u < 0 ? 4 : 2]),
  rumour: (p) =>
    p
      .oval(7, 6, 6, 4.5, plaster[4])
      .stamp(3, 5, 'k..k..k ....... ....... ....... ....... .ww.... .w.....', { k: red[2], w: plaster[4] }),
};

/** By path below assets/art. @type {Record<string, Picture>} */
export const scenes = {
  'scenes/ringing': drawBelfry(true),
  'scenes/nesting': drawBelfry(false),
  'scenes/river': drawRiver(),
  'scenes/pike': drawPike(),
};
for (const [name, draw] of Object.entries(items)) {
  const picture = new Picture(14, 14);
  draw(picture);
  scenes[`items/${name}`] = picture.outlined();
}
