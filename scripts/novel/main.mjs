// Draws and plays the visual novel's art and sound into web/examples/novel.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.mjs';
import { ines, orenSheet } from './cast.mjs';
import { hall, platform } from './places.mjs';
import { sounds } from './score.mjs';

const faces = /** @type {const} */ (['calm', 'glad', 'worried', 'startled', 'wry']);
const files = {
  ...Object.fromEntries(faces.map((face) => [`art/ines-${face}.svg`, ines(face)])),
  'art/oren.svg': orenSheet(faces.slice(0, 4)),
  'art/hall.svg': hall(),
  'art/platform.svg': platform(false),
  'art/train.svg': platform(true),
  ...sounds(),
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(root, 'web/examples/novel', name), content);
