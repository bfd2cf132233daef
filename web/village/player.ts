import type { Point } from 'palaver';
import type * as Phaser from 'phaser';
import { Person } from './person.js';
import { addProp } from './props.js';
import type { WalkGrid } from './walk-grid.js';

const speed = 76;

/** Walks by the arrows or WASD, or to where the ground is clicked or tapped. */
export class Player extends Person {
  readonly #keys: Record<string, Phaser.Input.Keyboard.Key>;
  readonly #marker: Phaser.GameObjects.Sprite;
  /** A faint copy in front of everything, which shows only where a roof or a tree hides the player. */
  readonly #ghost: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene, grid: WalkGrid, start: Point) {
    super(scene, grid, 'player', start, speed);
    // Captured keys would be kept from the dialogue box too.
    const capture = false;
    this.#keys = { ...scene.input.keyboard?.addKeys('UP,DOWN,LEFT,RIGHT,W,A,S,D', capture) };
    this.#marker = addProp(scene, 'destination', 0, 0).setVisible(false);
    this.#ghost = scene.add.image(0, 0, 'player').setAlpha(0.45).setDepth(Number.MAX_SAFE_INTEGER);
    scene.input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) => this.walkTo({ x: worldX, y: worldY }));
  }

  update(seconds: number): void {
    const held = (...names: string[]) => Number(names.some((name) => this.#keys[name]?.isDown));
    const direction = { x: held('RIGHT', 'D') - held('LEFT', 'A'), y: held('DOWN', 'S') - held('UP', 'W') };
    if (direction.x || direction.y) this.steer(direction, seconds);
    else this.followRoute(seconds);
    const { destination, sprite } = this;
    this.#ghost.setFrame(sprite.frame.name).setOrigin(sprite.originX, sprite.originY).setPosition(sprite.x, sprite.y);
    this.#marker.setVisible(Boolean(destination)).setPosition(destination?.x, destination?.y);
  }
}
