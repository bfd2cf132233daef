import type { Point } from 'palaver';
import type { Area } from 'palaver/element';
import * as Phaser from 'phaser';

/** A sprite, an image, a shape, a zone or a container. */
export type Sprite = Phaser.GameObjects.GameObject &
  Point & {
    visible: boolean;
    scrollFactorX: number;
    scrollFactorY: number;
    getBounds(): Phaser.Geom.Rectangle;
  };

export function positionOf(sprite: Sprite): Point {
  return sprite.parentContainer?.getWorldTransformMatrix().transformPoint(sprite.x, sprite.y) ?? sprite;
}

/** Where the first camera that shows the sprite has just drawn it. */
export function areaOf(sprite: Sprite): Area | null {
  let outermost = sprite;
  while (outermost.visible && outermost.parentContainer) outermost = outermost.parentContainer;
  const camera = sprite.scene.cameras.cameras.find(({ id, visible }) => visible && !(outermost.cameraFilter & id));
  if (!camera || !outermost.visible) return null;
  const bounds = sprite.getBounds();
  // The matrix scrolls everything in full.
  const x = bounds.x + camera.scrollX * (1 - outermost.scrollFactorX);
  const y = bounds.y + camera.scrollY * (1 - outermost.scrollFactorY);
  const corners = [x, x + bounds.width].flatMap((across) =>
    [y, y + bounds.height].map((down) => camera.matrixCombined.transformPoint(across, down) as Phaser.Math.Vector2),
  );
  return Phaser.Geom.Rectangle.FromPoints(corners);
}
