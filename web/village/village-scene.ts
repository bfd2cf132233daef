import type { Engine } from 'palaver';
import * as Phaser from 'phaser';
import { followPlayer } from './camera.js';
import { addGround } from './ground.js';
import type { GameMap } from './map.js';
import { loadPerson } from './person.js';
import { Player } from './player.js';
import { addProps } from './props.js';
import { connectTalk } from './talk.js';
import { Villager } from './villager.js';
import { WalkGrid } from './walk-grid.js';

/** No step is long enough to cross the thinnest fence. */
const longestStepSeconds = 0.05;

export class VillageScene extends Phaser.Scene {
  readonly #engine: Engine;
  #player!: Player;
  #villagers: Villager[] = [];

  constructor(engine: Engine) {
    super('village');
    this.#engine = engine;
  }

  preload(): void {
    this.load.setPath('assets');
    this.load.image('terrain', 'art/terrain.png').atlas('props', 'art/props.png', 'art/props.json');
    this.load.json('village', 'maps/village.json');
    this.load.once('filecomplete-json-village', (_key: string, _type: string, map: GameMap) => {
      for (const id of ['player', ...Object.keys(map.villagers)]) loadPerson(this, id);
    });
  }

  create(): void {
    const map: GameMap = this.cache.json.get('village');
    const grid = new WalkGrid(map);
    addGround(this, map, grid);
    addProps(this, map, grid);
    this.#player = new Player(this, grid, map.player);
    this.#villagers = Object.entries(map.villagers).map(([id, home]) => new Villager(this, grid, id, home));
    connectTalk(this, this.#engine, this.#player, this.#villagers);
    followPlayer(this, map, this.#player.sprite);
  }

  override update(_time: number, delta: number): void {
    const seconds = Math.min(delta / 1000, longestStepSeconds);
    this.#player.update(seconds);
    for (const villager of this.#villagers) villager.update(seconds, this.#player);
  }
}
