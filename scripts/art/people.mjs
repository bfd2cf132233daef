import * as palette from './palette.mjs';
import { Picture, shadow } from './picture.mjs';
import { wardrobe } from './wardrobe.mjs';

const { amber, darkSkin, fairSkin, ink, leaf, plaster, plum, red, slate, stone, straw, tanSkin, teal, wood } = palette;

/** @typedef {import('./palette.mjs').Ramp} Ramp */
/** @typedef {'front' | 'back' | 'side'} View */
/**
 * @typedef {object} Look
 * @property {[skin: Ramp, hair: Ramp, clothes: Ramp, trim: Ramp]} colours
 * @property {(keyof typeof wardrobe)[]} wears From the innermost layer out.
 * @property {boolean} [short]
 */

const [width, height] = [20, 30];
const white = stone.slice(2);
const brown = wood;
const black = [ink, ink, ...slate];

/** @type {Record<string, Look>} */
export const looks = {
  player: { colours: [fairSkin, brown, slate.slice(1), red], wears: ['pack', 'scarf', 'shortHair'] },
  marigold: { colours: [fairSkin, red, leaf.slice(1), straw], wears: ['skirt', 'apron', 'shortHair', 'bun'] },
  odo: { colours: [tanSkin, [ink, ...white.slice(1), 0xffffff], wood, red], wears: ['skirt', 'fringe', 'beard'] },
  zinnia: { colours: [darkSkin, black, plum, amber.slice(1)], wears: ['skirt', 'shortHair', 'longHair', 'headscarf'] },
  bram: { colours: [tanSkin, brown, teal, red], wears: ['apron', 'shortHair', 'beard', 'cap'] },
  pip: { colours: [darkSkin, black, amber.slice(1), red], wears: ['shortHair', 'pigtails'], short: true },
  thistle: { colours: [fairSkin, amber, red, teal], wears: ['shortHair', 'moustache', 'helmet'] },
  lark: { colours: [tanSkin, straw, leaf.slice(1), plum], wears: ['shortHair', 'featheredCap', 'fiddle'] },
  nettle: {
    colours: [fairSkin, [ink, ...white], teal, plum],
    wears: ['skirt', 'scarf', 'shortHair', 'longHair', 'brimmedHat'],
  },
};

/** @param {Look} look */
function legendOf({ colours: [skin, hair, clothes, trim] }) {
  return {
    ...{ S: skin[4], s: skin[3], z: skin[2], r: skin === fairSkin ? red[4] : skin[2], e: ink },
    ...{ H: hair[3], h: hair[2], g: hair[1], C: clothes[3], c: clothes[2], d: clothes[1] },
    ...{ T: trim[3], t: trim[2], u: trim[1], w: plaster[4], v: plaster[2], K: wood[3], k: wood[1] },
    ...{ Y: straw[4], y: straw[3], x: straw[2], M: stone[5], m: stone[3], n: stone[1], l: slate[0] },
  };
}

/**
 * @param {Look} look
 * @param {View} view
 * @param {number} stride 0 standing, and 1 or -1 for which foot leads.
 */
function drawPose(look, view, stride) {
  const legend = legendOf(look);
  const figure = new Picture(width, height);
  const drop = 2 + Math.abs(stride) + (look.short ? 2 : 0);
  /** @param {import('./wardrobe.mjs').Layer} layer */
  const wear = (layer) => {
    // A layer with only a front, such as a hat, is the same from all sides.
    const rows = layer.side ? layer[view] : layer.front;
    figure.stamp(3, layer.top + drop, rows ?? '', legend);
  };
  for (const side of [-1, 1]) {
    const lifted = stride === side ? 1 : 0;
    if (view === 'side')
      figure.stamp(8.5 + side * stride * 2, 23, side < 0 ? 'll. ll. kk. kkk' : 'll. ll. Kk. KKk', legend);
    else figure.stamp(side < 0 ? 7 : 10, 23 - lifted, 'lll lll Kkk kkk', legend);
  }
  wear(wardrobe.tunic);
  wear(wardrobe.head);
  if (view !== 'side') {
    for (const side of [-1, 1]) {
      const arm = stride === side ? 'cc ss' : 'cc cd ss';
      figure.stamp(9 + side * 5, 16 + drop, side < 0 ? arm.replace('cc', '.C') : arm.replace('cc', 'd.'), legend);
    }
  }
  for (const name of look.wears) wear(wardrobe[name]);
  if (view === 'side')
    figure.stamp(9 + stride, 17 + drop, 'Cd Cd', legend).stamp(9 + stride * 2, 19 + drop, 'ss', legend);
  return new Picture(width, height).oval(10, 27, 7, 2.6, shadow).paste(0, 0, figure.outlined());
}

/**
 * A row of four steps for each of down, up, right and left. The first step is also the standing pose.
 * @param {Look} look
 */
export function drawPerson(look) {
  const sheet = new Picture(width * 4, height * 4);
  for (const [step, stride] of [0, 1, 0, -1].entries()) {
    const side = drawPose(look, 'side', stride);
    const poses = [drawPose(look, 'front', stride), drawPose(look, 'back', stride), side, side.mirrored()];
    for (const [row, pose] of poses.entries()) sheet.paste(step * width, row * height, pose);
  }
  return sheet;
}
