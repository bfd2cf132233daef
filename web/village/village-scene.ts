import type { Point } from 'palaver';
import * as Phaser from 'phaser';
import { Camera } from './camera.js';
import { addGround } from './ground.js';
import { type GameMap, places } from './map.js';
import { loadPerson } from './person.js';
import { Player } from './player.js';
import { populate } from './populate.js';
import { addProps } from './props.js';
import type { Villager } from './villager.js';
import { WalkGrid } from './walk-grid.js';

/** No step is long enough to cross the thinnest fence. */
const longestStepSeconds = 0.05;

/** One of the `places`, and where in it. With no position, it is the map's own. */
export interface PlayerPosition extends Partial<Point> {
  place: string;
}

/** Shows one map at a time, and starts again to show another. */
export class VillageScene extends Phaser.Scene {
  /** Resolves when the map last asked for is showing, or rejects if a file did not load. */
  arrival: Promise<void>;
  #onArrival = () => {};
  #onFailure = (_cause: Error) => {};
  #place = 'village';
  #map!: GameMap;
  #player!: Player;
  #camera!: Camera;
  #villagers: Villager[] = [];

  constructor() {
    super('village');
    this.arrival = this.#nextArrival();
  }

  get playerPosition(): PlayerPosition {
    return { place: this.#place, x: this.#player.x, y: this.#player.y };
  }

  goTo({ place, x, y }: PlayerPosition): Promise<void> {
    this.scene.restart({ place, x, y });
    this.arrival = this.#nextArrival();
    return this.arrival;
  }

  /** Turns the camera on a person or a prop until the conversation ends. */
  lookAt(name: string): void {
    this.#camera.subject = this.children.getByName(name) as Phaser.GameObjects.Sprite | null;
  }

  preload(): void {
    if (this.textures.exists('props')) return;
    this.load.setPath('assets');
    this.load.image('terrain', 'art/terrain.png').atlas('props', 'art/props.png', 'art/props.json');
    loadPerson(this, 'player');
    for (const place of places) {
      this.load.json(place, `maps/${place}.json`);
      this.load.once(`filecomplete-json-${place}`, (_key: string, _type: string, map: GameMap) => {
        for (const id of Object.keys(map.villagers)) loadPerson(this, id);
      });
    }
  }

  create({ place = '', x = -1, y = -1 }: Partial<PlayerPosition>): void {
    // A file that arrives damaged is not counted as failed, so each is looked for.
    const people = places.flatMap((name) => Object.keys(this.cache.json.get(name)?.villagers ?? { [name]: null }));
    const missing = ['terrain', 'props', 'player', ...people].find((key) => !this.textures.exists(key));
    if (missing) {
      this.#onFailure(new Error(`The village's "${missing}" did not load.`));
      this.scene.stop();
      return;
    }
    this.#place = places.includes(place) ? place : 'village';
    this.#map = this.cache.json.get(this.#place);
    const map = this.#map;
    const grid = new WalkGrid(map);
    addGround(this, map, grid);
    addProps(this, map, grid);
    // A save may be older than the map.
    this.#player = new Player(this, grid, grid.isFree(x, y) ? { x, y } : map.player);
    this.#villagers = populate(this, map, grid, this.#player);
    this.#camera = new Camera(this, map, this.#player.sprite);
    this.palaver.engine.playMusic('fair', map.mix);
    this.events.once('create', this.#onArrival);
  }

  override update(_time: number, delta: number): void {
    const seconds = Math.min(delta / 1000, longestStepSeconds);
    this.#player.update(seconds);
    for (const villager of this.#villagers) villager.update(seconds, this.#player);
    const { area, to } = this.#map.door;
    const doorway = new Phaser.Geom.Rectangle(...area);
    // Someone on their way past the door does not go in.
    const stops = [this.#player, this.#player.destination ?? this.#player];
    if (stops.every(({ x, y }) => doorway.contains(x, y))) void this.goTo(to);
  }

  #nextArrival(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#onArrival = resolve;
      this.#onFailure = reject;
    });
  }
}
