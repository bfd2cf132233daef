// Redraws the sheets in assets/art: `node scripts/art/draw.mjs`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../shell.mjs';
import { buildings } from './buildings.mjs';
import { furniture } from './furniture.mjs';
import { interior } from './interior.mjs';
import { life } from './life.mjs';
import { drawPerson, looks } from './people.mjs';
import { Picture } from './picture.mjs';
import { plants } from './plants.mjs';
import { drawPortraits } from './portraits.mjs';
import { scenes } from './scenes.mjs';
import { drawTerrain } from './terrain.mjs';

const folder = join(root, 'assets/art');
const atlasWidth = 1024;

/**
 * Packs every frame into one sheet, in shelves. The index is a Phaser atlas, with each prop's facts under `props`.
 * @param {Record<string, import('./prop.mjs').Prop>} props
 */
function pack(props) {
  const pictures = Object.entries(props)
    .flatMap(([kind, { frames }]) => frames.map((picture, index) => ({ name: `${kind}/${index}`, picture })))
    .sort((a, b) => b.picture.height - a.picture.height);
  let [x, y, bottom] = [0, 0, 0];
  const placed = pictures.map(({ name, picture }) => {
    if (x + picture.width > atlasWidth) [x, y] = [0, bottom];
    const frame = { x, y, w: picture.width, h: picture.height };
    x += frame.w + 1;
    bottom = Math.max(bottom, y + frame.h + 1);
    return { name, picture, frame };
  });
  const sheet = new Picture(atlasWidth, bottom);
  for (const { picture, frame } of placed) sheet.paste(frame.x, frame.y, picture);
  const facts = Object.entries(props).map(([kind, prop]) => [kind, { ...prop, frames: prop.frames.length }]);
  const frames = Object.fromEntries(placed.map(({ name, frame }) => [name, { frame }]));
  return { sheet, index: { frames, props: Object.fromEntries(facts) } };
}

/** @type {(name: string, picture: Picture) => void} */
function write(name, picture) {
  const file = join(folder, `${name}.png`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, picture.toPng());
}

const { sheet, index } = pack({ ...buildings, ...furniture, ...interior, ...plants, ...life });
write('props', sheet);
writeFileSync(join(folder, 'props.json'), `${JSON.stringify(index)}\n`);
write('terrain', drawTerrain());
for (const [name, picture] of Object.entries(scenes)) write(name, picture);
for (const [id, look] of Object.entries(looks)) {
  write(`people/${id}`, drawPerson(look));
  if (id !== 'player') write(`portraits/${id}`, drawPortraits(look));
}
