// A ground tile sits where four map cells meet, and is picked by which of them have its terrain: that rounds off every
// edge. The sheet has a row for each terrain and a column for each of the 16 cases. Each holds 4 by 4 tiles of a
// pattern that repeats, so that neighbours differ and still join.
import { blend, hash, noise } from './noise.mjs';
import { dirt, grass, paving, tone, water, wood } from './palette.mjs';
import { Picture } from './picture.mjs';

const tile = 16;
const period = 64;

/**
 * `cover` is above 0.5 inside the terrain. It takes how many pixels further north to look.
 * @typedef {(x: number, y: number, cover: (north?: number) => number) => number | undefined} Terrain
 */

/**
 * Whether a pixel belongs to one of the small marks scattered one to a square.
 * @type {(x: number, y: number, shape: string[], chance: number, seed: number) => boolean}
 */
function speckled(x, y, shape, chance, seed) {
  const [column, row] = [x >> 3, y >> 3];
  if (hash(column, row, seed) > chance) return false;
  const [left, top] = [Math.floor(hash(column, row, seed + 1) * 5), Math.floor(hash(column, row, seed + 2) * 6)];
  return shape[(y & 7) - top]?.[(x & 7) - left] === '#';
}

/** @type {(x: number, y: number, level: number) => number} */
function turf(x, y, level) {
  if (speckled(x, y, ['#..#', '.##.'], 0.2, 1) || speckled(x, y, ['..#', '#.#'], 0.2, 4)) return tone(grass, level - 1);
  return tone(grass, speckled(x, y, ['#..', '#.#'], 0.3, 8) ? level + 1 : level);
}

/** @type {Terrain} */
const meadow = (x, y) => turf(x, y, 3);

/** @type {Terrain} */
const longGrass = (x, y, cover) => (cover() + (hash(x, y >> 1) - 0.5) * 0.4 > 0.5 ? turf(x, y, 2) : undefined);

/** @type {Terrain} */
function path(x, y, cover) {
  const depth = cover() + (hash(x, y >> 1, 3) - 0.5) * 0.12;
  if (depth < 0.36) return undefined;
  if (depth < 0.44) return cover(2) < cover() ? grass[2] : grass[4];
  if (depth < 0.53 || cover(2) < 0.45) return dirt[2];
  if (speckled(x, y, ['##'], 0.35, 11) || speckled(x, y, ['...', '.##'], 0.15, 15)) return dirt[2];
  return speckled(x, y, ['.##'], 0.15, 15) || noise(x, y * 2, 8, period, 5) + hash(x, y) * 0.1 > 0.8
    ? dirt[4]
    : dirt[3];
}

/** @type {Terrain} */
function cobbles(x, y, cover) {
  const row = Math.floor(y / (16 / 3));
  const [top, bottom] = [Math.ceil((row * 16) / 3), Math.ceil(((row + 1) * 16) / 3) - 1];
  const along = (x + (row % 2) * 4 + Math.floor(hash(row, 0) * 3)) % period;
  const [i, grain] = [along & 7, hash(along >> 3, row, 21)];
  if (cover() < 0.4 + grain * 0.35) return path(x, y, (north) => cover(north) + 0.1 * Math.min(1, cover() * 3));
  const corner = (i === 0 || i === 6) && (y === top || y === bottom - 1);
  if (i === 7 || y === bottom || corner) return noise(x, y, 8, period, 9) > 0.8 ? grass[2] : paving[1];
  return tone(paving, 1.8 + grain * 1.5 + (y === top ? 1 : 0));
}

/** @type {Terrain} */
function soil(x, y, cover) {
  if (cover() < 0.35) return undefined;
  if (cover() < 0.45) return dirt[2];
  const furrow = (y + Math.round(noise(x, y, 4, period))) % 8;
  return furrow < 2 ? dirt[0] : furrow === 3 && hash(x, y) > 0.4 ? dirt[2] : dirt[1];
}

/** @type {Terrain} */
function river(x, y, cover) {
  const depth = cover();
  if (depth < 0.2) return undefined;
  if (depth < 0.27) return grass[4];
  if (depth < 0.33) return grass[1];
  if (depth < 0.42 || cover(4) < 0.36) return depth < 0.37 || hash(x, y >> 2) > 0.7 ? wood[2] : dirt[2];
  if (depth < 0.47 || cover(5) < 0.38) return wood[1];
  if (depth < 0.53 || cover(6) < 0.4) return hash(x >> 1, y >> 1) > 0.4 ? water[5] : water[4];
  if (depth < 0.8 + ((x + y) & 1) * 0.08) return water[3];
  if (speckled(x, y, ['####'], 0.25, 31)) return water[3];
  return speckled(x, y, ['.###', '##..'], 0.2, 35) ? water[1] : water[2];
}

/** In the order of `terrains` in web/village/ground.ts. */
const terrains = [meadow, longGrass, soil, path, cobbles, river];

export function drawTerrain() {
  const sheet = new Picture(period * 16, period * terrains.length);
  for (const [row, terrain] of terrains.entries()) {
    for (let filled = 0; filled < 16; filled++) {
      const corners = [0, 1, 2, 3].map((bit) => (filled >> bit) & 1);
      sheet.rect(filled * period, row * period, period, period, (x, y) =>
        terrain(x, y, (north = 0) => {
          const even = blend(corners, ((x % tile) + 0.5) / tile, Math.max(0, (y % tile) + 0.5 - north) / tile);
          return even + (noise(x, y, 8, period, row) + noise(x, y, 16, period, row + 9) - 1) * 1.15 * even * (1 - even);
        }),
      );
    }
  }
  return sheet;
}
