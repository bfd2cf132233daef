import type { Point } from 'palaver';
import type * as Phaser from 'phaser';
import { distance, type WalkGrid } from './walk-grid.js';

/** The rows of a sheet in assets/art/people. */
const facings = ['down', 'up', 'right', 'left'] as const;
const framesPerRow = 4;
const sheet = { frameWidth: 20, frameHeight: 30 };
const footRow = 27;

export function loadPerson(scene: Phaser.Scene, id: string): void {
  scene.load.spritesheet(id, `art/people/${id}.png`, sheet);
}

/** Someone who walks about. The position is exact, and the sprite keeps to whole pixels. */
export class Person implements Point {
  readonly sprite: Phaser.GameObjects.Sprite;
  x: number;
  y: number;
  protected readonly grid: WalkGrid;
  readonly #speed: number;
  #facing: (typeof facings)[number] = 'down';
  #route: Point[] = [];

  /** `speed` is in pixels a second. */
  constructor(scene: Phaser.Scene, grid: WalkGrid, id: string, { x, y }: Point, speed: number) {
    this.x = x;
    this.y = y;
    this.grid = grid;
    this.#speed = speed;
    this.sprite = scene.add.sprite(x, y, id).setName(id).setDepth(y);
    this.sprite.setOrigin(0.5, footRow / sheet.frameHeight);
    for (const [row, key] of facings.entries()) {
      const frames = [1, 2, 3, 0].map((step) => ({ key: id, frame: row * framesPerRow + step }));
      this.sprite.anims.create({ key, frames, frameRate: 4 + speed / 14, repeat: -1 });
    }
  }

  /** Where the present walk ends, if there is one. */
  get destination(): Point | undefined {
    return this.#route.at(-1);
  }

  walkTo(place: Point): void {
    this.#route = this.grid.route(this, place);
  }

  /** Goes on along the route that `walkTo` found. */
  followRoute(seconds: number): void {
    let reach = this.#speed * seconds;
    for (let next = this.#route[0]; next; next = this.#route[0]) {
      const gap = distance(this, next);
      if (gap > reach) {
        this.#turn(next.x - this.x, next.y - this.y);
        this.#stepTo(this.x + ((next.x - this.x) * reach) / gap, this.y + ((next.y - this.y) * reach) / gap);
        return;
      }
      reach -= gap;
      this.#stepTo(next.x, next.y);
      this.#route.shift();
    }
    this.stand();
  }

  /** Walks in a direction, sliding along whatever is in the way. */
  steer(direction: Point, seconds: number): void {
    const scale = (this.#speed * seconds) / Math.hypot(direction.x, direction.y);
    const [wantedX, wantedY] = [this.x + direction.x * scale, this.y + direction.y * scale];
    const x = this.grid.isFree(wantedX, this.y) ? wantedX : this.x;
    this.#route = [];
    this.#turn(direction.x, direction.y);
    this.#stepTo(x, this.grid.isFree(x, wantedY) ? wantedY : this.y);
  }

  /** Stops, and turns to look at something if it is given. */
  stand(lookAt?: Point): void {
    this.#route = [];
    if (lookAt) this.#turn(lookAt.x - this.x, lookAt.y - this.y);
    this.sprite.stop().setFrame(facings.indexOf(this.#facing) * framesPerRow);
  }

  #turn(x: number, y: number): void {
    // Sideways wins a near tie, so that a diagonal walk doesn't flicker between two views.
    if (Math.abs(x) * 1.2 > Math.abs(y)) this.#facing = x > 0 ? 'right' : 'left';
    else this.#facing = y < 0 ? 'up' : 'down';
  }

  #stepTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.sprite.setPosition(Math.round(x), Math.round(y)).setDepth(y).play(this.#facing, true);
  }
}
