import type * as Phaser from 'phaser';
import { type GameMap, sizeOf } from './map.js';

/** The camera looks at the player's head rather than the feet. */
const eyeHeight = 16;
/** The share of the view's height by which the speakers rise to clear the dialogue box. */
const talkLift = 0.14;
const liftMilliseconds = matchMedia('(prefers-reduced-motion: reduce)').matches ? 1 : 90;

export function followPlayer(scene: Phaser.Scene, map: GameMap, player: Phaser.GameObjects.Sprite): void {
  const camera = scene.cameras.main;
  const { width, height } = sizeOf(map);
  camera.setBounds(0, 0, width, height).startFollow(player, true, 1, 1, 0, eyeHeight);

  let offset = eyeHeight;
  const glide = (_time: number, delta: number) => {
    const wanted = scene.sys.isPaused() ? -camera.height * talkLift : eyeHeight;
    offset += (wanted - offset) * (1 - Math.exp(-delta / liftMilliseconds));
    camera.setFollowOffset(0, Math.round(offset));
  };
  // On the game's clock, as the scene's own stands still during a talk.
  scene.game.events.on('step', glide);
  scene.events.once('shutdown', () => scene.game.events.off('step', glide));
}
