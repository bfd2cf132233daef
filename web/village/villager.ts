import type { Point } from 'palaver';
import * as Phaser from 'phaser';
import type { Home } from './map.js';
import { Person } from './person.js';
import { distance, type WalkGrid } from './walk-grid.js';

const speed = 24;
/** A villager waits for a player who comes this near, and so is easy to click. */
const noticeDistance = 36;

/** Strolls about near home, with a rest after each stroll. */
export class Villager extends Person {
  readonly #home: Home;
  #restSeconds = Phaser.Math.FloatBetween(0, 2);

  constructor(scene: Phaser.Scene, grid: WalkGrid, id: string, home: Home) {
    super(scene, grid, id, home, speed);
    this.#home = home;
  }

  update(seconds: number, player: Point): void {
    if (distance(this, player) < noticeDistance) this.stand(player);
    else if (this.destination) this.followRoute(seconds);
    else if (this.#restSeconds > 0) this.#restSeconds -= seconds;
    else this.#stroll();
  }

  #stroll(): void {
    const { x, y, roam } = this.#home;
    const place = new Phaser.Geom.Circle(x, y, roam).getRandomPoint();
    if (!this.grid.isFree(place.x, place.y)) return;
    this.walkTo(place);
    this.#restSeconds = Phaser.Math.FloatBetween(1, 4);
  }
}
