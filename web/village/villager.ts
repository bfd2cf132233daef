import type { Npc, Point } from 'palaver';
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
  readonly #npc: Npc;
  #restSeconds = Phaser.Math.FloatBetween(0, 2);

  constructor(scene: Phaser.Scene, grid: WalkGrid, id: string, home: Home) {
    super(scene, grid, id, home, speed);
    this.#home = home;
    // Wider than the sprite, for fingers.
    const hitArea = new Phaser.Geom.Rectangle(-2, 0, this.sprite.width + 4, this.sprite.height + 2);
    this.sprite.setInteractive({ hitArea, hitAreaCallback: Phaser.Geom.Rectangle.Contains, useHandCursor: true });
    this.#npc = scene.palaver.addNpc(this.sprite, id);
  }

  notices(player: Point): boolean {
    return distance(this, player) < noticeDistance;
  }

  update(seconds: number, player: Point): void {
    if (this.#npc.isChatting) this.stand();
    else if (this.notices(player)) this.stand(player);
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
