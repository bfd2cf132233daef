import type { Point } from 'palaver';
import * as Phaser from 'phaser';
import { type GameMap, sizeOf } from './map.js';

/** The camera looks at a head rather than the feet. */
const eyeHeight = 16;
/** The share of the view's height by which the speakers rise to clear the dialogue box. */
const talkLift = 0.14;
const glideMilliseconds = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : 160;

/** Follows the player, or glides to whatever a cutscene looks at. */
export class Camera {
  subject: Phaser.GameObjects.Sprite | null = null;

  constructor(scene: Phaser.Scene, map: GameMap, player: Point) {
    const camera = scene.cameras.main;
    const size = sizeOf(map);
    const offset = new Phaser.Math.Vector2(0, -eyeHeight);
    let lift = 0;
    /** A room smaller than the view stands in the middle of it. */
    const scrollFor = (centre: number, view: number, whole: number, spare = 0) =>
      Math.round(
        whole < view ? (whole - view) / 2 + spare : Phaser.Math.Clamp(centre - view / 2 + spare, 0, whole - view),
      );

    const glide = (_time: number, delta: number) => {
      const isTalking = scene.sys.isPaused();
      if (!isTalking) this.subject = null;
      const centre = this.subject?.getCenter() ?? { x: player.x, y: player.y - eyeHeight };
      const share = 1 - Math.exp(-delta / glideMilliseconds);
      offset.lerp(new Phaser.Math.Vector2(centre.x - player.x, centre.y - player.y), share);
      lift += ((isTalking ? camera.height * talkLift : 0) - lift) * share;
      camera.setScroll(
        scrollFor(player.x + Math.round(offset.x), camera.width, size.width),
        scrollFor(player.y + Math.round(offset.y), camera.height, size.height, Math.round(lift)),
      );
    };
    glide(0, 0);
    // On the game's clock, as the scene's own stands still during a talk.
    scene.game.events.on('poststep', glide);
    scene.events.once('shutdown', () => scene.game.events.off('poststep', glide));
  }
}
