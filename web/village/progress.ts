import type { Engine } from 'palaver';
import { drawHud } from './hud.js';
import { Store } from './store.js';
import type { PlayerPosition, VillageScene } from './village-scene.js';

interface Save extends PlayerPosition {
  story: string;
  /** How the fishing went, if the story has yet to hear. */
  hasLanded?: boolean;
}

/** Starts, saves and continues a game. A save is the engine's own, and where the player stands. */
export class Progress {
  readonly store = new Store<Save>('hearsay-save');
  /** Called when another tab has saved. This one has then stopped saving, so that it cannot undo that. */
  onOvertaken = (): void => {};
  readonly #engine: Engine;
  readonly #scene: VillageScene;
  readonly #beginning: Save;
  #isPlaying = false;
  #hasLanded: boolean | undefined;

  constructor(engine: Engine, scene: VillageScene) {
    this.#engine = engine;
    this.#scene = scene;
    this.#beginning = { place: 'village', story: engine.save() };
    for (const name of ['line', 'change', 'resume'] as const) engine.on(name, () => this.#save());
    scene.events.on('create', () => this.#save());
    // A phone may discard a hidden page without another event.
    document.addEventListener('visibilitychange', () => this.#save());
    addEventListener('pagehide', () => this.#save());
    addEventListener('storage', () => this.#yieldToOtherTab());
  }

  async startOver(): Promise<void> {
    await this.#open(this.#beginning);
    this.#engine.start('opening');
  }

  /** Rejects if the save is damaged, and leaves it in the store. */
  async continue(): Promise<void> {
    const save = this.store.value;
    if (!save) throw new Error('The save cannot be read.');
    await this.#open(save);
  }

  /** Runs the fishing game. Its outcome is saved at once, as the story hears of it only when the card has closed. */
  async fish(play: (onOutcome: (hasLanded: boolean) => void) => Promise<boolean>): Promise<boolean> {
    const keep = (hasLanded: boolean) => {
      this.#hasLanded = hasLanded;
      this.#save();
    };
    const hasLanded = this.#hasLanded ?? (await play(keep));
    this.#hasLanded = undefined;
    return hasLanded;
  }

  /** Saves, and then saves nothing of what the village gets up to behind the title. */
  suspend(): void {
    this.#save();
    this.#isPlaying = false;
  }

  async #open(save: Save): Promise<void> {
    await this.#scene.goTo(save);
    this.#hasLanded = save.hasLanded;
    this.#engine.restore(save.story);
    this.#isPlaying = true;
    this.#save();
    drawHud(this.#engine);
  }

  #yieldToOtherTab(): void {
    if (!this.store.refresh()) return;
    this.#isPlaying = false;
    this.onOvertaken();
  }

  #save(): void {
    this.#yieldToOtherTab();
    // A save made while the last card shows would skip it, so the one from the line before stands.
    if (!this.#isPlaying || (this.#engine.waiting === 'host' && this.#hasLanded === undefined)) return;
    this.store.value = { ...this.#scene.playerPosition, story: this.#engine.save(), hasLanded: this.#hasLanded };
  }
}
