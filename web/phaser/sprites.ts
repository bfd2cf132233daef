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
  // Phaser 4's matrix scrolls everything in full, and Phaser 3's scrolls nothing.
  const scrolled = camera.matrixCombined ? 1 : 0;
  const matrix = camera.matrixCombined ?? (Reflect.get(camera, 'matrix') as typeof camera.matrixCombined);
  const x = bounds.x + camera.scrollX * (scrolled - outermost.scrollFactorX);
  const y = bounds.y + camera.scrollY * (scrolled - outermost.scrollFactorY);
  const corners = [x, x + bounds.width].flatMap((across) =>
    [y, y + bounds.height].map((down) => matrix.transformPoint(across, down) as Phaser.Math.Vector2),
  );
  return Phaser.Geom.Rectangle.FromPoints(corners);
}

/** Below this alpha, a pixel is a shadow or a soft edge, and what lies behind it is what the player sees. */
const solidAlpha = 128;

/** Whether the point of the latest hit test is on the picture. Whatever has no picture to read counts as solid. */
function isSolidWhereHit(sprite: Sprite): boolean {
  const isPicture = sprite instanceof Phaser.GameObjects.Sprite || sprite instanceof Phaser.GameObjects.Image;
  if (!isPicture || !sprite.input) return true;
  const { texture, frame, input } = sprite;
  if (!frame.source.isCanvas && !(frame.source.image instanceof HTMLImageElement)) return true;
  const x = Math.floor(sprite.flipX ? sprite.width - input.localX : input.localX);
  const y = Math.floor(sprite.flipY ? sprite.height - input.localY : input.localY);
  return (texture.manager.getPixelAlpha(x, y, texture.key, frame.name) ?? 0) >= solidAlpha;
}

/** Phaser gives a press to the front hit area, even where that sprite is clear and another shows through it. */
export function seenAt(pointer: Phaser.Input.Pointer, front: Sprite, sprites: Sprite[]): Sprite {
  const { input } = front.scene;
  // Without `topOnly`, each of them gets the press in turn.
  if (!input.topOnly) return front;
  const hit: Sprite[] = input.manager.hitTest(pointer, sprites, pointer.camera, []);
  if (hit.length < 2) return front;
  input.sortGameObjects(hit, pointer);
  return hit.find(isSolidWhereHit) ?? front;
}
