import type * as Phaser from 'phaser';
import { type GameMap, sizeOf, tileSize } from './map.js';
import type { WalkGrid } from './walk-grid.js';

const water = '~';
/**
 * The map's letters for each row of assets/art/terrain.png: grass, long grass, soil, path, cobbles and water.
 * Any other is bare.
 */
const terrains = [`.,:=#${water}`, ',', ':', '=#', '#', water];
/** Each of the sheet's patterns is this many tiles across. */
const patternTiles = 4;

export const depths = { ground: -2, flat: -1 };

/** Lays the tiles once into a single texture, so that a frame draws one picture rather than six layers. */
export function addGround(scene: Phaser.Scene, map: GameMap, grid: WalkGrid): void {
  const { width, height } = sizeOf(map);
  const [columns, rows] = [width / tileSize, height / tileSize];
  const letterAt = (column: number, row: number) =>
    map.terrain[Math.min(row, rows - 1)]?.[Math.min(column, columns - 1)] ?? '.';
  const sheet = scene.textures.get('terrain').getSourceImage() as HTMLImageElement;
  const key = `${scene.sys.settings.key}-ground`;
  const texture = scene.textures.createCanvas(key, width, height) as Phaser.Textures.CanvasTexture;
  scene.events.once('shutdown', () => scene.textures.remove(key));

  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const [x, y] = [column * tileSize, row * tileSize];
      if (letterAt(column, row) === water) grid.block([x, y, tileSize, tileSize]);
      // A drawn tile is centred on the point where four cells of the map meet.
      const [left, above] = [Math.max(0, column - 1), Math.max(0, row - 1)];
      const corners = [letterAt(left, above), letterAt(column, above), letterAt(left, row), letterAt(column, row)];
      for (const [layer, letters] of terrains.entries()) {
        const filled = corners.reduce((bits, letter, corner) => bits | (Number(letters.includes(letter)) << corner), 0);
        if (!filled) continue;
        const sheetX = (filled * patternTiles + (column % patternTiles)) * tileSize;
        const sheetY = (layer * patternTiles + (row % patternTiles)) * tileSize;
        const half = tileSize / 2;
        texture.context.drawImage(sheet, sheetX, sheetY, tileSize, tileSize, x - half, y - half, tileSize, tileSize);
      }
    }
  }
  texture.refresh();
  scene.add.image(0, 0, key).setOrigin(0).setDepth(depths.ground);
}
