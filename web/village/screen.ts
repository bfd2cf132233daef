import type * as Phaser from 'phaser';

/** The side of a square with about as many of the art's pixels as a window shows. */
const viewSide = 330;
/** No view is larger than the map. */
const largestView = { width: 768, height: 608 };
/** Any smaller, and a villager is hard to hit with a finger. */
const smallestZoom = 2;

/**
 * Keeps the canvas at the art's own resolution, which is cheap to draw, and has the browser enlarge it by a whole
 * number of device pixels, which keeps it crisp.
 */
export function fillWindow(game: Phaser.Game): void {
  const fit = () => {
    const [width, height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
    const zoom = Math.max(
      Math.round(Math.sqrt(width * height) / viewSide),
      Math.round(smallestZoom * devicePixelRatio),
      Math.ceil(Math.max(width / largestView.width, height / largestView.height)),
    );
    game.scale.resize(Math.ceil(width / zoom), Math.ceil(height / zoom));
    game.scale.setZoom(zoom / devicePixelRatio);
  };
  addEventListener('resize', fit);
  fit();
}
