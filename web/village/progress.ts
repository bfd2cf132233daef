import type { Engine } from 'palaver';
import { drawHud } from './hud.js';
import { Store } from './store.js';
import type { PlayerPosition, VillageScene } from './village-scene.js';

interface Save extends PlayerPosition {
  story: string;
}

/** Starts, saves and continues a game. A save is the engine's own, and where the player stands. */
export class Progress {
  readonly store = new Store<Save>('hearsay-save');
  readonly #engine: Engine;
  readonly #scene: VillageScene;
  readonly #beginning: Save;
  #isPlaying = false;

  constructor(engine: Engine, scene: VillageScene) {
    this.#engine = engine;
    this.#scene = scene;
    this.#beginning = { place: 'village', story: engine.save() };
    for (const name of ['line', 'change', 'resume'] as const) engine.on(name, () => this.#save());
    scene.events.on('create', () => this.#save());
    // A phone may discard a hidden page without another event.
    document.addEventListener('visibilitychange', () => this.#save());
    addEventListener('pagehide', () => this.#save());
  }

  async startOver(): Promise<void> {
    await this.#open(this.#beginning);
    document.body.classList.add('is-new');
    this.#engine.start('opening');
  }

  /** Rejects if the save is damaged, and leaves it in the store. */
  continue(): Promise<void> {
    return this.#open(this.store.value ?? this.#beginning);
  }

  /** Saves, and then saves nothing of what the village gets up to behind the title. */
  suspend(): void {
    this.#save();
    this.#isPlaying = false;
  }

  async #open(save: Save): Promise<void> {
    await this.#scene.goTo(save);
    this.#engine.restore(save.story);
    this.#isPlaying = true;
    drawHud(this.#engine);
  }

  #save(): void {
    // A save made during the fishing would skip it, so the one from the line before stands.
    if (!this.#isPlaying || this.#engine.waiting === 'host') return;
    this.store.value = { ...this.#scene.playerPosition, story: this.#engine.save() };
  }
}
